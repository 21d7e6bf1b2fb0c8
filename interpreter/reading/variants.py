"""A variant's `change`, `add` and `remove`, applied to a ruleset in the order written."""

from ..faults import Report, error, nearest
from .document import Node
from .schema import Schema, below, schema


def touched_paths(variant: Node) -> list[tuple[str, Node]]:
    """Every path that a variant touches, with the node that names it."""
    prefixes = {"change": "", "add": "", "set": "settings.", "data": "data."}
    found = [
        (prefix + path, node.key or node) for part, prefix in prefixes.items() for path, node in variant[part].items()
    ]
    return found + [(node.text, node) for node in variant["remove"]]


def overlap(one: str, other: str) -> bool:
    return f"{one}.".startswith(f"{other}.") or f"{other}.".startswith(f"{one}.")


def apply_variant(rules: Node, variant: Node, report: Report) -> None:
    for operation, entries in variant.items():
        if operation == "remove":
            for path in entries:
                with report.catching():
                    parent, _, name = _find(rules, path, must_exist=True)
                    parent.value.pop(name, None)
        elif operation in ("change", "add"):
            for _, value in entries.items():
                with report.catching():
                    (_change if operation == "change" else _add)(rules, value.key or value, value)


def _find(rules: Node, path: Node, must_exist: bool) -> tuple[Node, Schema, str]:
    """The mapping that holds a path's last name, its schema, and that name."""
    parent, part, offset = rules, schema("ruleset"), 0
    names = path.text.split(".")
    if names[0] in ("format", "id"):
        raise error("fixed_path", path.place, name=names[0])
    for depth, name in enumerate(names, 1):
        last = depth == len(names)
        if not parent.is_mapping:
            raise error("path_too_deep", path.at(offset), path=".".join(names[: depth - 1]))
        optional = part.get("properties", {})
        if name not in parent and name not in optional and (must_exist or not last):
            known = list(dict.fromkeys([*parent.keys(), *optional]))
            raise error("no_path", path.at(offset), name=name, near=nearest(name, known), known=", ".join(known))
        if last:
            break
        if not parent[name]:
            parent.value[name] = path.holding({})
        parent, part, offset = parent[name], below(part, name), offset + len(name) + 1
    return parent, part, names[-1]


def _change(rules: Node, path: Node, value: Node) -> None:
    parent, _, name = _find(rules, path, must_exist=True)
    parent.value[name] = value


def _add(rules: Node, path: Node, entry: Node) -> None:
    parent, part, name = _find(rules, path, must_exist=False)
    if name in parent:
        raise error("path_exists", path.place, path=path.text, other=parent[name].key_place)
    optional = part.get("properties", {})
    names = [each for each in parent.keys() if each not in optional]
    sides = [side for side in ("before", "after") if side in entry]
    if sides and entry[sides[0]].text in names and "value" not in entry:
        raise error("needs_key", entry[sides[0]].key_place, key=sides[0], other="value")
    if "value" not in entry:
        sides = []
    elif strays := [key for key in entry.keys() if key not in ("value", *sides[:1])]:
        raise error("does_not_go_with", entry[strays[0]].key_place, key=strays[0], other=(*sides, "value")[0])
    if not sides and part.get("x-ordered") and names and name not in optional:
        raise error("needs_position", path.place, known=", ".join(names))
    items = parent.items()
    position = len(items)
    for side in sides:
        anchor = entry[side]
        if anchor.text not in parent:
            near = nearest(anchor.text, names)
            raise error("no_path", anchor.place, name=anchor.text, near=near, known=", ".join(names))
        position = parent.keys().index(anchor.text) + (side == "after")
    items.insert(position, (name, (entry["value"] if "value" in entry else entry).named(path)))
    parent.value = dict(items)

"""A variant's `change`, `add` and `remove`, applied to a ruleset in the order written."""

from collections.abc import Iterator
from itertools import accumulate
from typing import NamedTuple

from .. import limits
from ..faults import AutomaError, Report, error, nearest
from .document import Node
from .schema import Schema, below, schema

WRAPPER = ("before", "after", "value")


class Touch(NamedTuple):
    """One operation that was done. `dropped` are the names that went with it.

    A change that only repeats some of the old keys was probably meant to keep the others: it `looks_partial`.
    """

    operation: str
    path: Node
    dropped: list[str]
    looks_partial: bool = False


def _touched(variant: Node) -> list[tuple[str, Node]]:
    """Every path that a variant touches, with the node that names it."""
    prefixes = {"change": "", "add": "", "set": "settings.", "data": "data."}
    found = [
        (prefix + path, node.key or node) for part, prefix in prefixes.items() for path, node in variant[part].items()
    ]
    return found + [(node.text, node) for node in variant["remove"]]


def overlap(one: Node, other: Node) -> tuple[str, Node, Node] | None:
    """A path that both variants touch, and where each names it or something within it."""
    for outer, inner in ((one, other), (other, one)):
        touched = dict(_touched(outer))
        for path, node in _touched(inner):
            for above in accumulate(path.split(".")[: limits.YAML_DEPTH], "{}.{}".format):
                if above in touched:
                    return (above, touched[above], node) if outer is one else (above, node, touched[above])
    return None


def apply_variant(rules: Node, variant: Node, report: Report) -> list[Touch]:
    operations = {"change": _change, "add": _add, "remove": _remove}
    touches = []
    for operation, entries in variant.items():
        if operation in operations and entries.style != "broken":
            for entry in entries if operation == "remove" else entries.children():
                path = entry if operation == "remove" else entry.key or entry
                with report.catching():
                    if path.style != "broken":
                        touches.append(operations[operation](rules, path, entry))
    return touches


def _paths(node: Node, above: tuple[str, ...] = ()) -> Iterator[tuple[str, ...]]:
    for name, child in node.items():
        yield (*above, name)
        yield from _paths(child, (*above, name))


def _leads_through(path: tuple[str, ...], names: list[str]) -> bool:
    remaining = iter(path)
    return list(path[-1:]) == names[-1:] and all(name in remaining for name in names)


def _no_path(rules: Node, path: Node, at: int, known: list[str]) -> AutomaError:
    """The cure is a name close to the wrong one, or else a path that has the typed names with others between."""
    names = path.text.split(".")
    place = path.at(sum(len(name) + 1 for name in names[:at]))
    if " " in path.text.strip():
        return error("one_path_a_line", path.at(path.text.index(" ") + 1))
    near = nearest(names[at], known)
    for wanted in (names, names[:-1]) if not near else ():
        fitting = [each for each in _paths(rules) if _leads_through(each, wanted)]
        if fitting and len(wanted) > at and not near:
            near = ".".join([*min(fitting, key=len), *names[len(wanted) :]])
    return error("no_path", place, name=names[at], near=near, known=", ".join(known) or "none")


def _find(rules: Node, path: Node, must_exist: bool) -> tuple[Node, Schema, str]:
    """The mapping that holds a path's last name, its schema, and that name."""
    parent, part = rules, schema("ruleset")
    names = path.text.split(".")
    if names[0] in ("format", "id"):
        raise error("fixed_path", path.place, name=names[0])
    for at, name in enumerate(names):
        last = at == len(names) - 1
        if not parent.is_mapping:
            raise error("path_too_deep", path.at(len(".".join(names[:at])) + 1), path=".".join(names[:at]))
        optional = part.get("properties", {})
        if (
            name not in parent
            and name not in optional
            and (must_exist or not last or part.get("additionalProperties") is False)
        ):
            raise _no_path(rules, path, at, list(dict.fromkeys([*parent.keys(), *optional])))
        if last:
            break
        if not parent[name]:
            parent.value[name] = path.holding({})
        parent, part = parent[name], below(part, name)
    return parent, part, names[-1]


def _remove(rules: Node, path: Node, entry: Node) -> Touch:
    parent, _, name = _find(rules, path, must_exist=True)
    if name not in parent:
        raise error("no_path", path.at(len(path.text) - len(name)), name=name, known=", ".join(parent.keys()) or "none")
    gone: Node = parent.value.pop(name)
    return Touch("remove", path, gone.keys() if "." not in path.text else [])


def _change(rules: Node, path: Node, value: Node) -> Touch:
    parent, _, name = _find(rules, path, must_exist=True)
    if parent is rules["settings"] and not value.is_mapping:
        raise error("belongs_under_set", path.place, name=name, value=value.text)
    old, parent.value[name] = parent[name], value
    while len(value.keys()) == 1 and not set(old.keys()) - set(value.keys()):
        old, value = old[value.keys()[0]], value[value.keys()[0]]
    dropped = [key for key in old.keys() if key not in value] if value.is_mapping else []
    return Touch("change", path, dropped, looks_partial=bool(value.keys()) and set(value.keys()) < set(old.keys()))


def _add(rules: Node, path: Node, entry: Node) -> Touch:
    parent, part, name = _find(rules, path, must_exist=False)
    if name in parent:
        raise error("path_exists", path.place, path=path.text, other=parent[name].key_place)
    optional = part.get("properties", {})
    names = [each for each in parent.keys() if each not in optional]
    sides = [side for side in WRAPPER[:2] if side in entry and ("value" in entry or entry[side].text in names)]
    wrapped = bool(sides) or "value" in entry
    for key in [key for key in entry.keys() if wrapped and key not in ("value", *sides[:1])]:
        if near := nearest(key, (each for each in WRAPPER if each not in entry)) if key not in WRAPPER else "":
            raise error("unknown_key", entry[key].key_place, key=key, near=near, known=", ".join(WRAPPER))
        raise error(
            "does_not_go_with" if key in WRAPPER else "under_value", entry[key].key_place, key=key, other="before"
        )
    if wrapped and "value" not in entry:
        raise error("needs_key", entry[sides[0]].key_place, key=sides[0], other="value")
    if not sides and part.get("x-ordered") and names and name not in optional:
        raise error("needs_position", path.place, known=", ".join(names))
    items = parent.items()
    position = len(items)
    for side in sides:
        anchor = entry[side]
        if anchor.text not in parent:
            near = nearest(anchor.text, names)
            raise error("no_path", anchor.place, name=anchor.text, near=near, known=", ".join(names) or "none")
        position = parent.keys().index(anchor.text) + (side == "after")
    items.insert(position, (name, (entry["value"] if wrapped else entry).named(path)))
    parent.value = dict(items)
    return Touch("add", path, [])

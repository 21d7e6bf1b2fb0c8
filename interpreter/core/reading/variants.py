"""A variant's `change`, `add`, `remove` and `reword`, applied to a ruleset in the order written."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from itertools import accumulate
from typing import Any, NamedTuple

import yaml

from .. import limits
from ..faults import AutomaError, Mend, Report, error, nearest
from .document import Node
from .rewording import reword
from .schema import Schema, below, schema
from .yaml_hints import quoted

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
    found += [(f'reword "{old}"'.replace(".", ""), node.key or node) for old, node in variant["reword"].items()]
    return found + [(node.text, node) for node in variant["remove"]]


class Claim(NamedTuple):
    path: str
    node: Node


class Claims:
    """The paths that the variants so far have touched."""

    def __init__(self) -> None:
        self.exact: dict[str, list[Claim]] = {}
        self.inner: dict[str, list[Claim]] = {}

    def add(self, variant: Node) -> None:
        for path, node in _touched(variant):
            self.exact.setdefault(path, []).append(Claim(path, node))
            for above in _way_to(path)[:-1]:
                self.inner.setdefault(above, []).append(Claim(above, node))

    def overlaps(self, variant: Node) -> Iterator[tuple[Claim, Node]]:
        """Each earlier claim on a path that this variant touches too, with the node that does."""
        for path, node in _touched(variant):
            for claims in (*(self.exact.get(above, ()) for above in _way_to(path)), self.inner.get(path, ())):
                yield from ((claim, node) for claim in claims)


def _way_to(path: str) -> list[str]:
    return list(accumulate(path.split(".")[: limits.YAML_DEPTH], "{}.{}".format))


class _Order:
    """Where the new entries of one mapping go. They are put there all at once, since each move rebuilds it."""

    def __init__(self) -> None:
        self.beside: dict[str, dict[str, list[str]]] = {"before": {}, "after": {}}

    def applied(self, entries: dict[str, Node]) -> dict[str, Node]:
        before, after = self.beside["before"], self.beside["after"]
        moved = {name for side in (before, after) for names in side.values() for name in names}
        waiting = [name for name in reversed(entries) if name not in moved]
        ordered = {}
        while waiting:
            name = waiting.pop()
            if name in before or name in after:
                waiting += [*after.pop(name, ()), name, *reversed(before.pop(name, ()))]
            else:
                ordered[name] = entries[name]
        return ordered


def apply_variant(rules: Node, variant: Node, report: Report) -> list[Touch]:
    orders: dict[Node, _Order] = {}
    operations: dict[str, Callable[[Node, Node, Node], Touch]] = {
        "change": _change,
        "add": partial(_add, orders),
        "remove": _remove,
    }
    touches = []
    for operation, entries in variant.items():
        if operation in operations and not entries.broken:
            for entry in entries if operation == "remove" else entries.children():
                path = entry if operation == "remove" else entry.key or entry
                with report.catching():
                    if not path.broken:
                        touches.append(operations[operation](rules, path, entry))
        for entry in entries.children() if operation == "reword" else ():
            with report.catching():
                if not entry.broken:
                    reword(rules, entry)
        while orders:
            parent, order = orders.popitem()
            parent.value = order.applied(parent.value)
    return touches


def _paths(node: Node, above: tuple[str, ...] = ()) -> Iterator[tuple[str, ...]]:
    for name, child in node.items():
        yield (*above, name)
        yield from _paths(child, (*above, name))


def _leads_through(path: tuple[str, ...], names: list[str]) -> bool:
    remaining = iter(path)
    return list(path[-1:]) == names[-1:] and all(name in remaining for name in names)


def _rewritten(node: Node, text: str) -> Mend | None:
    span = node.span
    return Mend(span, text if re.fullmatch(r"[\w.-]+", text) else quoted(text)) if span and span.end else None


def _no_path(rules: Node, path: Node, at: int, known: list[str]) -> AutomaError:
    """The cure is a name close to the wrong one, or else a path that has the typed names with others between."""
    names = path.text.split(".")
    place = path.at(sum(len(name) + 1 for name in names[:at]))
    if " " in path.text.strip():
        return error("one_path_a_line", path.at(path.text.index(" ") + 1))
    near = nearest(names[at], known)
    meant = ".".join([*names[:at], near, *names[at + 1 :]])
    for wanted in (names, names[:-1]):
        if (
            not near
            and len(wanted) > at
            and (fitting := [each for each in _paths(rules) if _leads_through(each, wanted)])
        ):
            near = meant = ".".join([*min(fitting, key=len), *names[len(wanted) :]])
    mend = _rewritten(path, meant) if near else None
    return error("no_path", place, name=names[at], near=near, known=", ".join(known) or "none", mend=mend)


def _check_head_start(rules: Node, path: Node, value: Node) -> None:
    """`state.track.left` is how play names a part of a value, but a path leads through the value's declaration."""
    if not path.text.startswith("state."):
        return
    _, name, *parts = path.text.split(".")
    declared = rules["state"][name]
    if not declared or not parts:
        return
    keys = below(below(schema("ruleset"), "state"), name).get("properties", {})
    if parts[0] == "start" and len(parts) > 1 and not declared["start"].is_mapping:
        parts = parts[1:]
    elif parts[0] in keys or (nearest(parts[0], keys) and len(parts) == 1):
        return
    if not set(parts) <= set(re.findall(r"\w+", rules["types"].text + declared.text + rules["data"].text)):
        return
    start = declared["start"].plain() if declared["start"].is_mapping else {}
    inner = start
    for part in parts[:-1]:
        inner[part] = inner[part] if isinstance(inner.get(part), dict) else {}
        inner = inner[part]
    inner[parts[-1]] = value.plain()
    if declared.is_mapping:
        line = f"state.{name}.start: {_in_braces(start)}"
    else:
        line = f"state.{name}: {_in_braces({'type': declared.value, 'start': start})}"
    place = path.place
    mend = Mend(replace(place, end=value.end), line) if place and value.end else None
    raise error("head_start", path.at(len(f"state.{name}.")), state=name, line=line, mend=mend)


def _in_braces(plain: dict[str, Any]) -> str:
    return yaml.safe_dump(plain, default_flow_style=True, sort_keys=False, allow_unicode=True, width=10_000).strip()


def _find(rules: Node, path: Node, must_exist: bool) -> tuple[Node, Schema, str]:
    """The mapping that holds a path's last name, its schema, and that name."""
    parent, part = rules, schema("ruleset")
    names = path.text.split(".")
    if names[0] in ("format", "id", "include"):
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
    _check_head_start(rules, path, value)
    parent, _, name = _find(rules, path, must_exist=True)
    if parent is rules["settings"] and not value.is_mapping:
        raise error("belongs_under_set", path.place, name=name, value=value.text)
    old, parent.value[name] = parent[name], value
    while len(value.keys()) == 1 and not set(old.keys()) - set(value.keys()):
        old, value = old[value.keys()[0]], value[value.keys()[0]]
    dropped = [key for key in old.keys() if key not in value] if value.is_mapping else []
    return Touch("change", path, dropped, looks_partial=bool(value.keys()) and set(value.keys()) < set(old.keys()))


def _add(orders: dict[Node, _Order], rules: Node, path: Node, entry: Node) -> Touch:
    _check_head_start(rules, path, entry)
    parent, part, name = _find(rules, path, must_exist=False)
    if name in parent:
        raise error("path_exists", path.place, path=path.text, other=parent[name].key_place)
    optional = part.get("properties", {})
    names = (each for each in parent.value if each not in optional)  # only a fault lists them all
    anchors = {side: entry[side].text for side in WRAPPER[:2] if side in entry}
    sides = [
        side for side, anchor in anchors.items() if "value" in entry or (anchor in parent and anchor not in optional)
    ]
    wrapped = bool(sides) or "value" in entry
    for key in [key for key in entry.keys() if wrapped and key not in ("value", *sides[:1])]:
        if near := nearest(key, (each for each in WRAPPER if each not in entry)) if key not in WRAPPER else "":
            raise error("unknown_key", entry[key].key_place, key=key, near=near, known=", ".join(WRAPPER))
        raise error(
            "does_not_go_with" if key in WRAPPER else "under_value", entry[key].key_place, key=key, other="before"
        )
    if wrapped and "value" not in entry:
        raise error("needs_key", entry[sides[0]].key_place, key=sides[0], other="value")
    if not sides and part.get("x-ordered") and name not in optional and (known := ", ".join(names)):
        raise error("needs_position", path.place, known=known)
    for side in sides:
        anchor = entry[side]
        if anchor.text not in parent:
            others = list(names)
            near = nearest(anchor.text, others)
            mend = _rewritten(anchor, near) if near else None
            raise error(
                "no_path", anchor.place, name=anchor.text, near=near, known=", ".join(others) or "none", mend=mend
            )
        orders.setdefault(parent, _Order()).beside[side].setdefault(anchor.text, []).append(name)
    parent.value[name] = (entry["value"] if wrapped else entry).named(path)
    return Touch("add", path, [])

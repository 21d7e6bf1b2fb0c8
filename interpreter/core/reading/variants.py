"""A variant's `change`, `add`, `remove` and `reword`, applied to a ruleset in the order written."""

import re
from collections.abc import Callable
from dataclasses import fields
from typing import NamedTuple

from .. import effort
from ..faults import AutomaError, Report, error, listed, nearest
from .document import Node
from .schema import Schema, below, schema
from .sentences import sentences_in
from .spans import offer_yaml
from .yaml_writer import as_yaml, quoted

WRAPPER = ("before", "after", "value")
LOOP_KEYS = ("times", "counter", "until", "turns", "repeat")
MOST_QUOTED = 3


class Edit(NamedTuple):
    """One operation that was done. `dropped` are the names that went with it.

    A change that only repeats some of the old keys was probably meant to keep the others: it `looks_partial`.
    """

    operation: str
    path: Node
    dropped: list[str]
    looks_partial: bool = False


# Where the new entries of one mapping go: their names, by `before` or `after` and their neighbour.
Beside = dict[tuple[str, str], list[str]]


def _in_order(entries: dict[str, Node], beside: Beside) -> dict[str, Node]:
    """They are put there all at once, since each move would rebuild the mapping."""
    moved = {name for names in beside.values() for name in names}
    waiting, ordered = [name for name in reversed(entries) if name not in moved], {}
    while waiting:
        name = waiting.pop()
        before, after = beside.pop(("before", name), []), beside.pop(("after", name), [])
        if before or after:
            waiting += [*after, name, *reversed(before)]
        else:
            ordered[name] = entries[name]
    return ordered


def apply_variant(rules: Node, variant: Node, report: Report) -> list[Edit]:
    edits = []
    for operation, entries in variant.items():
        orders: dict[Node, Beside] = {}
        sentences = _Sentences(rules) if operation == "reword" else None
        for entry in entries if operation == "remove" else entries.children():
            path = entry if operation == "remove" else entry.key or entry
            with report.catching():
                if sentences and not entry.broken:
                    sentences.reword(entry)
                elif entries.broken or path.broken:
                    continue
                elif operation == "change":
                    edits.append(_change(rules, path, entry))
                elif operation == "add":
                    edits.append(_add(rules, path, entry, orders))
                elif operation == "remove":
                    edits.append(_remove(rules, path))
        for parent, beside in orders.items():
            parent.value = _in_order(parent.value, beside)
    return edits


def drop_replaced_loops(rules: Node, report: Report) -> None:
    """Where `loops_were_steps`, a new `do` replaces its phase's loop too, unless a variant restates some of that."""
    if rules["loops_were_steps"].value is not True:
        return
    for name, phase in rules["flow"].items():
        steps, keys = phase["do"], [key for key in LOOP_KEYS if phase[key]]
        if not keys or not steps.source.variant or any(n.source.variant for key in keys for n in phase[key].walk()):
            continue
        if not any(step["go"] for step in steps.walk()):
            key, value = ("repeat.from", phase["repeat"]["from"]) if phase["repeat"] else (keys[0], phase[keys[0]])
            report.warn("loop_replaced", steps.key_place, name=name, entry=f"flow.{name}.{key}: {value.text}")
        for key in keys:
            del phase.value[key]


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
    meant = ".".join([*names[:at], near, *names[at + 1 :]])
    for wanted in (names, names[:-1]):
        if near or len(wanted) <= at:
            break
        if fitting := [each for each, _ in rules.paths() if _leads_through(each, wanted)]:
            near = meant = ".".join([*min(fitting, key=len), *names[len(wanted) :]])
    mend = path.mend(as_yaml(meant, path.in_brackets)) if near else None
    return error("no_path", place, name=names[at], near=near, known=listed(known), mend=mend)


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
        line = f"state.{name}.start: {as_yaml(start)}"
    else:
        line = f"state.{name}: {as_yaml({'type': declared.value, 'start': start})}"
    mend = path.mend(line, value.end) if value.end else None
    raise error("head_start", path.at(len(f"state.{name}.")), state=name, line=line, mend=mend)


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
        may_be_new = last and not must_exist and part.get("additionalProperties") is not False
        if name not in parent and name not in optional and not may_be_new:
            raise _no_path(rules, path, at, list(dict.fromkeys([*parent.keys(), *optional])))
        if last:
            break
        if not parent[name]:
            parent.value[name] = path.holding({})
        parent, part = parent[name], below(part, name)
    return parent, part, names[-1]


def _remove(rules: Node, path: Node) -> Edit:
    parent, _, name = _find(rules, path, must_exist=True)
    if name not in parent:
        raise error("no_path", path.at(len(path.text) - len(name)), name=name, known=listed(parent.keys()))
    gone: Node = parent.value.pop(name)
    return Edit("remove", path, gone.keys() if "." not in path.text else [])


def _change(rules: Node, path: Node, value: Node) -> Edit:
    _check_head_start(rules, path, value)
    parent, _, name = _find(rules, path, must_exist=True)
    if parent is rules["settings"] and not value.is_mapping:
        raise error("belongs_under_set", path.place, name=name, value=value.text)
    old, parent.value[name] = parent[name], value
    while len(value.keys()) == 1 and not set(_keys(old)) - set(value.keys()):
        old, value = old[value.keys()[0]], value[value.keys()[0]]
    dropped = [key for key in _keys(old) if key not in value] if value.is_mapping else []
    return Edit("change", path, dropped, looks_partial=bool(value.keys()) and set(value.keys()) < set(_keys(old)))


def _keys(node: Node) -> list[str]:
    return [key for key, child in node.items() if not child.is_former]


def _add(rules: Node, path: Node, entry: Node, orders: dict[Node, Beside]) -> Edit:
    _check_head_start(rules, path, entry)
    parent, part, name = _find(rules, path, must_exist=False)
    if name in parent and not parent[name].is_former:
        raise error("path_exists", path.place, path=path.text, other=parent[name].key_place)
    optional = part.get("properties", {})
    others = (each for each in parent.value if each not in optional)  # only a fault lists them all
    side = _side_of(entry, lambda anchor: anchor in parent and anchor not in optional)
    if side:
        anchor = entry[side]
        if anchor.text not in parent:
            near = nearest(anchor.text, known := list(others))
            raise error("no_path", anchor.place, name=anchor.text, near=near, known=listed(known))
        orders.setdefault(parent, {}).setdefault((side, anchor.text), []).append(name)
    elif part.get("x-ordered") and name not in optional and (known := list(others)):
        raise error("needs_position", path.place, known=", ".join(known))
    parent.value[name] = (entry["value"] if "value" in entry else entry).named(path)
    return Edit("add", path, [])


def _side_of(entry: Node, is_neighbour: Callable[[str], bool]) -> str:
    """`before`, `after` or nothing. Without `value`, such a key is the entry's own unless it names a neighbour."""
    given = [side for side in ("before", "after") if side in entry]
    side = next((side for side in given if "value" in entry or is_neighbour(entry[side].text)), "")
    if not side and "value" not in entry:
        return ""
    for key, stray in entry.items():
        if key in ("value", side):
            continue
        if key in WRAPPER:
            raise error("does_not_go_with", stray.key_place, key=key, other="before")
        if near := nearest(key, (each for each in WRAPPER if each not in entry)):
            raise error("unknown_key", stray.key_place, key=key, near=near, known=", ".join(WRAPPER))
        raise error("under_value", stray.key_place, key=key)
    if "value" not in entry:
        raise error("needs_key", entry[side].key_place, key=side, other="value")
    return side


def evened(text: str) -> str:
    """A sentence as `reword` knows it."""
    return " ".join(text.split())


class _Sentences:
    """Those of the rules, by their text. They are gathered once, since a variant may reword them all."""

    def __init__(self, rules: Node) -> None:
        self.former = rules["former_sentences"].items()
        self.in_looks = set(sentences_in(rules["looks"], "looks"))
        self.nodes: dict[str, list[Node]] = {}
        for node in sentences_in(rules):
            self.nodes.setdefault(evened(node.text), []).append(node)

    def _having(self, part: str) -> list[str]:
        effort.spend(len(self.nodes) + len(self.former) + sum(map(len, self.nodes)) // 100)
        return [text for text in self.nodes if part in text]

    def _is_current(self, text: str) -> bool:
        return not all(node.is_former for node in self.nodes[text])

    def reword(self, entry: Node) -> None:
        """The entry's key is the old sentence, or a part that no other sentence has."""
        old = evened((entry.key or entry).text)
        found = [old] if old in self.nodes else self._having(old)
        for former, today in self.former if not found else ():
            if former in old or old in former:
                if not today.text:
                    return  # it is no longer said
                found = self._having(today.text)
        # The looks may say the same in other words.
        found = [text for text in found if self.in_looks.isdisjoint(self.nodes[text])] or found
        found = [text for text in found if self._is_current(text)] or found
        if not found:
            near = nearest(old, filter(self._is_current, self.nodes))
            offer = offer_yaml(entry.key, quoted(near)) if near and entry.key else {}
            raise error("no_sentence", entry.key_place, text=old, near=near, **offer)
        if len(found) > 1:
            some = "; ".join(f'"{text}"' for text in found[:MOST_QUOTED])
            raise error("many_sentences", entry.key_place, text=old, count=len(found), quoted=some)
        for node in self.nodes.pop(found[0]):
            effort.spend(effort.ENTRY)
            for field in fields(Node):
                setattr(node, field.name, getattr(entry, field.name))
            node.value = entry.text
            self.nodes.setdefault(evened(node.text), []).append(node)

"""A priority list's `then`: it goes on with the rungs of another.

They are copied in before any variant is applied, so each list's rungs have paths and counts of their own.
"""

import re
from dataclasses import replace

from .. import limits
from ..faults import Report, error, unknown
from . import bounds
from .document import Node

THEN = re.compile(r"\s*(?P<list>\w+)(?:\s+from\s+(?P<first>\w+))?(?:\s+to\s+(?P<last>\w+))?\s*")


def borrow_rungs(rules: Node, report: Report) -> None:
    lists, room = rules["priorities"], limits.MERGED_VALUES

    def complete(name: str, waiting: list[str]) -> None:
        nonlocal room
        node = lists[name]
        if not node["then"]:
            return
        then = node.value.pop("then")
        found = THEN.fullmatch(then.text)
        if not found:
            raise error("bad_then", then.place)
        other = found["list"]
        if other not in lists:
            raise unknown("priority list", other, [each for each in lists.keys() if each != name], then.place)
        if other in waiting:
            raise error("circle", then.place, chain=" > ".join([*waiting[waiting.index(other) :], other]))
        if len(waiting) > limits.CALL_DEPTH:
            raise bounds.RULE_DEPTH.fault(then.place)
        complete(other, [*waiting, other])
        if not node["prefer"]:
            node.value["prefer"] = then.holding({}).named(then.key)
        for rung in _stretch(lists[other]["prefer"].keys(), found, then) if node["prefer"].is_mapping else ():
            if rung in node["prefer"]:
                raise error("rung_twice", node["prefer"][rung].key_place, name=rung, other=other)
            node["prefer"].value[rung] = copy = _copied(lists[other]["prefer"][rung])
            room -= sum(1 for _ in copy.walk())
            if room < 0:
                raise bounds.MERGED_VALUES.fault(then.place)

    for name in lists.keys():
        with report.catching():
            if room >= 0:
                complete(name, [name])


def _stretch(rungs: list[str], found: re.Match[str], then: Node) -> list[str]:
    if first := found["first"]:
        if first not in rungs:
            raise unknown(f"rung of `{found['list']}`", first, rungs, then.at(found.start("first")))
        rungs = rungs[rungs.index(first) :]
    if last := found["last"]:
        if last not in rungs:
            what = f"rung from `{first}` on" if first else f"rung of `{found['list']}`"
            raise unknown(what, last, rungs, then.at(found.start("last")))
        rungs = rungs[: rungs.index(last) + 1]
    return rungs


def _copied(node: Node) -> Node:
    if node.is_mapping:
        return replace(node, value={key: _copied(part) for key, part in node.items()})
    return replace(node, value=[_copied(item) for item in node] if node.is_list else node.value)

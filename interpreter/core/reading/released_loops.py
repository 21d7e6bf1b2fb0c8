"""`loops_were_steps`: the rules once had each loop as a `go` among its phase's steps, and variants rely on that."""

from ..faults import Report
from .document import Node

LOOP_KEYS = ("times", "counter", "until", "turns", "repeat")


def drop_replaced_loops(rules: Node, report: Report) -> None:
    """Steps that replace a phase's `do` replace its loop too, unless a variant restates some of the loop."""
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

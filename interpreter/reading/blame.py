"""Makes one cause give one message, at the line that the author wrote."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from ..faults import Fault
from .variants import Touch

MOST_ALIKE = 3


def blamed(faults: Sequence[Fault], touches: Sequence[Touch]) -> list[Fault]:
    """A variant can break a rule that it never mentions, by removing or changing something that the rule uses."""
    found: list[Fault] = []
    caused: dict[int, list[Fault]] = {}
    for fault in faults:
        culprit = next((at for at, touch in enumerate(touches) if _caused(touch, fault)), None)
        (found if culprit is None else caused.setdefault(culprit, [])).append(fault)
    for at, (first, *others) in caused.items():
        touch = touches[at]
        more = f" (and {len(others)} more)" if others else ""
        values = {"path": touch.path.text, "done": touch.operation.removesuffix("e") + "ed", "more": more}
        problem = first.message.split(" Did you mean")[0]
        found.append(
            Fault(
                "caused_here",
                touch.path.place,
                values | {"place": first.place, "problem": problem},
                all(each.warning for each in (first, *others)),
            )
        )
    for touch in touches:
        if touch.looks_partial or (touch.dropped and any(fault.place == touch.path.place for fault in found)):
            values = {"path": touch.path.text, "dropped": ", ".join(touch.dropped)}
            found.append(Fault("replaces_whole", touch.path.place, values, warning=True))
    return _without_repeats(found)


def _caused(touch: Touch, fault: Fault) -> bool:
    if fault.place is None or fault.place.file == touch.path.source.name or touch.operation == "add":
        return False
    names = touch.path.text.split(".")
    words = {
        word for key in ("name", "key", "text", "other") for word in re.findall(r"\w+", str(fault.values.get(key, "")))
    }
    if touch.operation == "change":
        return bool(words & {*names[1:2], *touch.dropped})
    return bool(words & ({*names[-2:]} if fault.warning else {names[-1], *touch.dropped}))


def _without_repeats(faults: list[Fault]) -> list[Fault]:
    """A declaration that is misspelt makes every use of it an unknown name."""

    def cause(fault: Fault) -> object:
        return (fault.values.get("kind"), fault.values["name"]) if fault.id in ("no_name", "unknown") else id(fault)

    counts, kept = Counter(map(cause, faults)), []
    for fault in faults:
        count = counts[cause(fault)]
        if count > MOST_ALIKE:
            counts[cause(fault)] = 0
            kept.append(replace(fault, values={**fault.values, "again": count - 1}))
        elif count:
            kept.append(fault)
    return kept

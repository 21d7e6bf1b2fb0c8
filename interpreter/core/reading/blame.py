"""Which variant is at fault. One cause gives one message, at the line that its author wrote."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import replace
from itertools import accumulate

from .. import limits
from ..faults import Fault, error
from ..messages import Message, Name, phrase, spaced
from .document import Node
from .files import RulesFile
from .variants import Edit

MOST_ALIKE = 3
# By a word in a fault and whether that is a warning: each file's first edit that could cause it.
Suspects = dict[tuple[str, bool], dict[str, int]]


def blamed(faults: Sequence[Fault], edits: Sequence[Edit]) -> list[Fault]:
    """A variant can break a rule that it never mentions, by removing or changing something that the rule uses."""
    found: list[Fault] = []
    caused: dict[int, list[Fault]] = {}
    suspects = _suspects(edits) if faults else {}
    for fault in faults:
        culprit = _culprit(fault, suspects)
        (found if culprit is None else caused.setdefault(culprit, [])).append(fault)
    for at, (first, *others) in caused.items():
        edit = edits[at]
        more = phrase("and_more_places", count=len(others)) if others else None
        values: dict[str, object] = {"path": edit.path.text, "done": phrase(f"done_{edit.operation}")}
        values["problem"] = first.statement if first.values.get("near") else first
        values |= {"place": first.place, "spot": spaced(first.place, more)}
        is_warning = all(each.warning for each in (first, *others))
        found.append(Fault("caused_here", edit.path.place, values, is_warning))
    places = {fault.place for fault in found}
    for edit in edits:
        if edit.looks_partial or (edit.dropped and edit.path.place in places):
            values = {"path": edit.path.text, "dropped": ", ".join(edit.dropped)}
            found.append(Fault("replaces_whole", edit.path.place, values, warning=True))
    return _without_repeats(found)


def _suspects(edits: Sequence[Edit]) -> Suspects:
    suspects: Suspects = {}
    for at, edit in enumerate(edits):
        names = edit.path.text.split(".")
        for is_warning in (False, True) if edit.operation != "add" else ():
            if edit.operation == "change":
                words = [*names[1:2], *edit.dropped]
            else:
                words = names[-2:] if is_warning else [names[-1], *edit.dropped]
            for word in words:
                suspects.setdefault((word, is_warning), {}).setdefault(edit.path.source.name, at)
    return suspects


def _culprit(fault: Fault, suspects: Suspects) -> int | None:
    if fault.place is None:
        return None
    named = " ".join(str(fault.values.get(key, "")) for key in ("name", "key", "text", "other"))
    by_file = (suspects.get((word, fault.warning), {}) for word in re.findall(r"\w+", named))
    return min((at for each in by_file for file, at in each.items() if file != fault.place.file), default=None)


def _without_repeats(faults: list[Fault]) -> list[Fault]:
    """A declaration that is misspelt makes every use of it an unknown name."""

    def cause(fault: Fault) -> object:
        return (fault.id, fault.values["name"]) if fault.id in ("no_name", "unknown") else id(fault)

    counts, kept = Counter(map(cause, faults)), []
    for fault in faults:
        count = counts[cause(fault)]
        if count > MOST_ALIKE:
            counts[cause(fault)] = 0
            kept.append(replace(fault, values={**fault.values, "again": count - 1}))
        elif count:
            kept.append(fault)
    return kept


def check_overlaps(layers: Sequence[RulesFile]) -> None:
    """Two variants may not touch one rule, unless one extends the other."""
    ids = {layer.document.source: _variant_name(layer.document) for layer in layers}
    exact: dict[str, list[Node]] = defaultdict(list)  # by path, the nodes that touch it
    inner: dict[str, list[Node]] = defaultdict(list)  # and those that touch something below it
    for layer in layers[1:]:
        touched, extended = _touched(layer.document), {each.document.source for each in layer.ancestors}
        for path, node in () if layer.overriding else touched:
            earlier = [(above, each) for above in _way_to(path) for each in exact[above]]
            for shared, other in earlier + [(path, each) for each in inner[path]]:
                if other.source not in extended:
                    names = {"one": ids[other.source], "other": ids[layer.document.source]}
                    raise error("overlap", node.place, path=shared, first=other.place, **names)
        for path, node in touched:
            exact[path].append(node)
            for above in _way_to(path)[:-1]:
                inner[above].append(node)


def _variant_name(variant: Node) -> Message | Name:
    title = variant["title"].text.strip()
    return Message(title, {}) if title else Name(variant["id"].text)


def _touched(variant: Node) -> list[tuple[str, Node]]:
    """Every path that a variant touches, with the node that names it."""
    found = []
    for part, prefix in (("change", ""), ("add", ""), ("set", "settings."), ("data", "data.")):
        found += [(prefix + path, node.key or node) for path, node in variant[part].items()]
    found += [(f'reword "{old}"'.replace(".", ""), node.key or node) for old, node in variant["reword"].items()]
    return found + [(node.text, node) for node in variant["remove"]]


def _way_to(path: str) -> list[str]:
    return list(accumulate(path.split(".")[: limits.YAML_DEPTH], "{}.{}".format))

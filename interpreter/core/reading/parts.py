"""A ruleset's `include`: the sections of other files, joined to its own so that no later stage notices."""

from collections.abc import Callable

from .. import limits
from ..faults import AlreadyReportedError, Report, error
from ..messages import phrase
from . import bounds
from .document import Node
from .schema import check_format

ONLY_IN_THE_MAIN_FILE = ("id", "include", "extends")


def join_parts(rules: Node, folder: str, read_part: Callable[[Node], Node], report: Report) -> None:
    """Each part's entries go after those that are there. `read_part` gives the document for a name."""
    if "include" not in rules:
        return
    named = rules.value.pop("include")
    if not named or not all(isinstance(each.value, str) and each.text for each in named):
        raise error("bad_include", named.key_place, folder=folder)
    if len(list(named)) > limits.PARTS:
        raise bounds.PARTS.fault(named.key_place)
    lost = len(list(named))
    for name in named:
        with report.catching():
            _join(rules, _checked(read_part(name)), (), report)
            lost -= 1
    if lost:
        raise AlreadyReportedError()  # or else every name that the lost part declares would be a fault


def _checked(part: Node) -> Node:
    check_format(part, phrase("noun_part"))
    part.value.pop("format", None)
    for key in ONLY_IN_THE_MAIN_FILE:
        if key in part:
            raise error("not_in_a_part", part[key].key_place, key=key)
    return part


def _join(whole: Node, part: Node, above: tuple[str, ...], report: Report) -> None:
    """A section may be spread over files, and so may the sections of `looks`. An entry stands whole in one."""
    for name, node in part.items():
        if name not in whole:
            whole.value[name] = node
        elif above in ((), ("looks",)) and node.is_mapping and whole[name].is_mapping:
            _join(whole[name], node, (*above, name), report)
        else:
            report.error("parts_overlap", node.key_place, path=".".join((*above, name)), first=whole[name].key_place)

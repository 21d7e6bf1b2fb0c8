"""Finding a path in the outline of the rules in force, and listing what lies below it."""

from collections.abc import Iterator

from ..core.faults import unknown
from ..core.tree.outline import Outline
from ..core.tree.ruleset import Ruleset


def at_path(rules: Ruleset, path: str) -> Outline:
    entry = rules.outline
    for name in path.split(".") if path else ():
        if name not in entry:
            raise unknown("path", entry[name].path, [each.path for each in entry.children if each.name], None)
        entry = entry[name]
    return entry


def entries(top: Outline, depth: int) -> Iterator[Outline]:
    """Each entry before its children. A data table's rows, which may be thousands, come only if they are the top."""
    yield top
    for child in top.children if depth > 0 else ():
        is_data = top.kind == "data table" and child.name == "rows"
        yield from entries(child, 0 if is_data else depth - 1)

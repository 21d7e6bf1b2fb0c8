"""Where a cursor stands in YAML. It goes by indentation, since a text that is being typed seldom parses."""

import re
from dataclasses import dataclass

QUOTED = r""""(?:\\.|[^"\\])*"|'[^']*'"""
LEAD = re.compile(r" *(?:- +)*")
KEY = re.compile(rf"""({QUOTED}|[^\s"'{{\[#][^#:]*(?::[^\s#:][^#:]*)*):(?: +|$)""")
IN_BRACKETS = re.compile(rf"{QUOTED}|\([^()]*\)|[\w.-]+:(?= )|[][{{}},]")


@dataclass(frozen=True)
class Position:
    """`keys` lead to the value that it is in, or to the mapping whose key it may be in."""

    keys: tuple[str, ...]
    may_be_key: bool
    before: str  # on its line
    after: str

    @property
    def in_comment(self) -> bool:
        return bool(re.search(r"(^|\s)#", re.sub(QUOTED, "", self.before)))

    def word(self, letters: str = r"\w") -> tuple[str, str]:
        """Its parts before and after the cursor."""
        back, on = (re.split(f"[^{letters}]", side, maxsplit=1)[0] for side in (self.before[::-1], self.after))
        return back[::-1], on


def position_in(text: str, line: int, column: int) -> Position:
    """Lines and columns count from 1."""
    *above, own = text.split("\n")[: max(line, 1)]
    before, after = own[: max(column - 1, 0)], own[max(column - 1, 0) :]
    written = [each for each in above if each.strip() and not each.lstrip().startswith("#")]
    open_keys: list[tuple[int, str]] = []
    for each in [*written, before]:
        indent = len(each) - len(LEAD.sub("", each, count=1))
        open_keys = [(depth, key) for depth, key in open_keys if depth < indent]
        if found := KEY.match(each, indent):
            open_keys.append((indent, found[1].strip("\"' ")))
    keys, rest = tuple(key for _, key in open_keys), before[found.end() if found else indent :]
    if not rest.startswith(("{", "[")):
        return Position(keys, found is None and " " not in rest, before, after)
    inner, may_be_key = _within_brackets(rest)
    return Position(keys + inner, may_be_key, before, after)


def _within_brackets(text: str) -> tuple[tuple[str, ...], bool]:
    levels: list[tuple[str, str]] = []  # each open bracket, with the key that it has come to
    for token in IN_BRACKETS.findall(text):
        if token in ("{", "["):
            levels.append((token, ""))
        elif token in ("}", "]"):
            levels = levels[:-1]
        elif levels and (token == "," or token.endswith(":")):
            levels[-1] = (levels[-1][0], token[:-1])
    return tuple(key for _, key in levels if key), levels[-1:] == [("{", "")]

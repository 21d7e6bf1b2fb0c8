"""Works out which slip lies behind a YAML parser's complaint, and how the line was probably meant."""

import re
from itertools import takewhile
from typing import Any, NamedTuple

import yaml

from .. import limits
from ..faults import MOST_REPORTED
from . import bounds
from .sentences import sentence_keys
from .yaml_loader import parse
from .yaml_writer import quoted

KEY_AND_VALUE = re.compile(r"( *(?:- +)*(?:([\w.-]+): +)?)(\S.*?)(\s+# .*)?\s*")
FLOW_VALUE = re.compile(r"""[{,\[]\s*(\w+): +([^\s"'\[{][^\n]*?)(?=, \w+: |[}\]]+\s*(#.*)?$)""")
KEY_WITHOUT_COMMA = re.compile(r"[^,{\[\s] +(when|do|then|type|default|gives|needs|order|ruling|about|min|max|show): ")
DOUBLE_QUOTED = re.compile(r'(?<![^\s\[{,])"([^"]*\\[^"]*)"')
INDENTING_TAB = re.compile(r" *(-(?: +-)* *)?\t(?=\s*[^\s#])")
FILE_NAME = re.compile(r".*\.(csv|tsv|txt|xlsx|ya?ml)", re.IGNORECASE)


class Diagnosis(NamedTuple):
    """`end` is set if the text from `column` up to it is one value, which can be skipped to find further faults.

    That value takes up `more_rows` below. `mended` is what should stand in its place, or else in that of one character.
    """

    id: str
    row: int
    column: int
    values: dict[str, Any] = {}  # noqa: RUF012 - never changed
    end: int = 0
    mended: str = ""
    more_rows: int = 0


def without_escapes(text: str) -> str:
    """What stood between double quotes, written so that its backslashes mean no more than they show."""
    return quoted(re.sub(r"\\+", "/", text) if FILE_NAME.fullmatch(text) else text)


def _parses(text: str) -> bool:
    try:
        return all(parse(text))
    except yaml.YAMLError:
        return False


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip())


def diagnose(problem: yaml.MarkedYAMLError, lines: list[str]) -> list[Diagnosis]:
    """The parser may notice a slip many lines late, so the lines above its complaint are tried too."""
    marks = [mark for mark in (problem.context_mark, problem.problem_mark) if mark]
    first, last = (min(mark.line, len(lines) - 1) for mark in (marks[0], marks[-1]))
    if tabs := _tabs(lines, last):
        return tabs[:MOST_REPORTED]
    if re.search("escape|hexa?decimal", str(problem.problem)):
        for text in DOUBLE_QUOTED.finditer(lines[last]):
            if not _parses(text[0]):
                mended = without_escapes(text[1])
                return [Diagnosis("backslash", last, text.start(), {"quoted": mended}, text.end(), mended)]
    written = [row for row in range(max(0, last - 40), last + 1) if lines[row].strip()[:1] not in ("", "#")]
    for row in dict.fromkeys([first, *written[::-1]]):
        opens_more = row < last and lines[row].rstrip().endswith((",", "[", "{"))
        if not opens_more and not _in_block_text(lines, row) and (found := _in_line(lines[row], row)):
            return [_with_rest(found, lines)]
    for above, row in zip([-1, *written][-7:-1], written[-6:], strict=False):
        if above >= 0 and not _in_block_text(lines, row) and (found := _between_lines(lines, above, row)):
            return [found]
    return [Diagnosis("layout", last, _indent(lines[last]))]


def _tabs(lines: list[str], last: int) -> list[Diagnosis]:
    """A tab is to blame if it indents this line, or the item that holds it. Those below are then reported too."""
    holder = next((row for row in range(last, -1, -1) if _indent(lines[row]) < _indent(lines[last])), last)
    tabs = {row: found for row in (holder, *range(last, len(lines))) if (found := INDENTING_TAB.match(lines[row]))}
    if last not in tabs and not (holder in tabs and tabs[holder][1]):
        return []
    return [Diagnosis("tab_after_dash" if found[1] else "tab", row, found.end() - 1) for row, found in tabs.items()]


def _with_rest(found: Diagnosis, lines: list[str]) -> Diagnosis:
    """A text that lacks its quotes may go on below, and then they belong around all of it."""
    parts = KEY_AND_VALUE.fullmatch(lines[found.row]) if found.id in ("colon_in_text", "mark_begins_text") else None
    if not parts or parts[2] not in sentence_keys():
        return found
    below = lines[found.row + 1 : found.row + 40]
    rest = list(takewhile(lambda line: _indent(line) > parts.start(2) and line.strip()[:1] not in "#", below))
    if not rest:
        return found
    mended = quoted(" ".join([parts[3], *map(str.strip, rest)]))
    values = found.values | {"quoted": mended}
    return found._replace(values=values, end=len(rest[-1]), mended=mended, more_rows=len(rest))


def _in_block_text(lines: list[str], row: int) -> bool:
    owners = (line for line in lines[row::-1] if line.strip() and _indent(line) < _indent(lines[row]))
    return bool(re.search(r"[|>][+-]?\s*$", next(owners, "")))


def _in_line(line: str, row: int) -> Diagnosis | None:
    if len(line) > 2 * limits.TEXT_LENGTH:
        return Diagnosis("limit", row, 0, bounds.SCALAR_LENGTH.values)
    if glued := re.match(r"\s*(?:- )?[\w.-]+(:)[^\s:/]", line):
        return Diagnosis("colon_space", row, glued.start(1), mended=": ")
    if bare := re.match(r"\s*\w+( )\{\w+: ", line):
        return Diagnosis("missing_colon", row, bare.start(1), mended=": ")
    parts = KEY_AND_VALUE.fullmatch(line)
    if parts is None or _parses(line.strip()):
        return None
    key, value, start = parts[2], parts[3], parts.start(3)
    if value[0] in "\"'" and value.count(value[0]) == 1:
        return Diagnosis("open_quote", row, start)
    is_expression = re.match(r"\[[^:]*\] *[-+*\[.a-z=!]", value) and not re.search(r" [-+]?= ", value)
    is_list = value[0] == "[" and key not in sentence_keys() and not is_expression
    if is_list or re.match(r"\{\s*\w+:", value):
        return _between_brackets(line, row, start)
    if key and key not in sentence_keys() and re.match(r"[\w.]+: ", value):
        indented = "\n" + " " * (parts.start(2) + 2) + value
        return Diagnosis("next_line", row, start, {"text": value}, parts.end(3), indented)
    kind = "colon_in_text" if value[0].isalnum() or not value[0].isascii() else "mark_begins_text"
    meant = value[1:-1] if value[0] + value[-1] in ("''", "“”", "„“") else value
    return Diagnosis(kind, row, start, {"quoted": quoted(meant), "mark": value[0]}, parts.end(3), quoted(meant))


def _between_brackets(line: str, row: int, start: int) -> Diagnosis:
    code = re.sub(r'"[^"]*"', lambda text: '"' + "_" * (len(text[0]) - 2) + '"', line)
    if code.count('"') % 2:
        return Diagnosis("open_quote", row, code.rindex('"'))
    if comment := re.search(r" #.*[}\]]", code):
        return Diagnosis("comment_in_braces", row, comment.start() + 1)
    code, opened = code.split(" #")[0], []
    for bracket in re.finditer(r"[{}\[\]]", code):
        if bracket[0] in "[{":
            opened.append(bracket)
        elif opened and opened[-1][0] + bracket[0] in ("[]", "{}"):
            opened.pop()
        elif not opened:
            return Diagnosis("never_opened", row, bracket.start(), {"bracket": bracket[0]})
        else:
            break
    if opened:
        return Diagnosis("never_closed", row, opened[-1].start(), {"bracket": opened[-1][0]})
    if joined := KEY_WITHOUT_COMMA.search(code[start:]):
        return Diagnosis("comma_before_key", row, start + joined.start(1), {"key": joined[1]})
    for entry in FLOW_VALUE.finditer(code):
        end = entry.end(2)
        while _is_left_open(code[entry.start(2) : end]):
            end += 1
        if mark := re.search(r"[\[{?]|: ", code[entry.start(2) : end]):
            values = {"mark": mark[0].strip(), "quoted": quoted(line[entry.start(2) : end])}
            return Diagnosis("mark_in_braces", row, entry.start(2), values, end, values["quoted"])
    return Diagnosis("brackets", row, start)


def _is_left_open(code: str) -> bool:
    return code.count("[") + code.count("{") > code.count("]") + code.count("}")


def _between_lines(lines: list[str], above: int, row: int) -> Diagnosis | None:
    upper, line = lines[above], lines[row]
    is_entry = re.match(r"\s*(- |-$|[^:]*:(\s|$))", line)
    if not is_entry and (upper.rstrip().endswith(":") or _indent(line) <= _indent(upper)):
        return Diagnosis("missing_colon", row, _indent(line))
    known = {_indent(each) for each in lines[:row] if each.strip()}
    known |= {_indent(each) + 2 for each in lines[:row] if each.lstrip().startswith("- ")}
    if _indent(line) < _indent(upper) and _indent(line) not in known:
        return Diagnosis("layout", row, _indent(line))
    return None

"""The documentation's pages, taken apart into samples, headings and links."""

import re
import textwrap
from pathlib import Path
from typing import NamedTuple

from support import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
FENCED = r"^(?P<indent> *)```(?P<info>[^\n]*)\n(?P<body>.*?)^(?P=indent)```$"
EXPRESSION_TABLE = r"^\| Expression \| Gives \|[^\n]*\n[^\n]*\n(?P<rows>(?:\|[^\n]*\n)+)"


class Sample(NamedTuple):
    line: int
    language: str
    argument: str
    text: str


def samples(page: str) -> list[Sample]:
    """Each fenced block, and each row of a table of expressions."""
    found = []
    for match in re.finditer(f"{FENCED}|{EXPRESSION_TABLE}", page, re.MULTILINE | re.DOTALL):
        line = page.count("\n", 0, match.start()) + 1
        if match["rows"]:
            for number, row in enumerate(match["rows"].splitlines(), line + 2):
                expression, gives = cells(row)[:2]
                found.append(Sample(number, "expression", expression, gives))
        else:
            language, _, argument = match["info"].partition(" ")
            found.append(Sample(line, language, argument, textwrap.dedent(match["body"])))
    return found


def cells(row: str) -> list[str]:
    return [cell.strip().strip("`").replace("\\|", "|") for cell in re.split(r"(?<!\\)\|", row)[1:-1]]


def prose(page: Path) -> str:
    return re.sub(FENCED, "", page.read_text("utf-8"), flags=re.MULTILINE | re.DOTALL)


def anchors(page: Path) -> set[str]:
    """As GitHub makes them."""
    headings = re.findall(r"^#+ (.*)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def links(page: Path) -> list[str]:
    targets = re.findall(r"\]\(([^)\s]+)\)", re.sub(r"`[^`\n]*`", "", prose(page)))
    return [target for target in targets if "://" not in target]

"""Plain data as YAML that the reader gives back unchanged."""

import json
import re
from typing import Any

KEYWORDS = {"true": True, "false": False, "null": None, "~": None, "": None}
WHOLE_NUMBER = re.compile(r"-?(0|[1-9][0-9]{0,17})")
NEVER_PLAIN = re.compile(r"""^[\[\]{},#&*!|>'"%@` ]|^[-?:]( |$)|:( |$)| #| $|^<<$""")
NOT_PLAIN_IN_BRACKETS = re.compile(r"[\[\]{},?:]")


def is_plain(text: str, in_brackets: bool) -> bool:
    """Whether it is one value without quotes, though that may be a number or a keyword."""
    return text.isprintable() and not (NEVER_PLAIN.search(text) or (in_brackets and NOT_PLAIN_IN_BRACKETS.search(text)))


def escaped(text: str, style: str) -> str:
    if style == '"':
        spelt = (char if char.isprintable() and char != "\\" else ascii(char)[1:-1] for char in text)
        return "".join(spelt).replace('"', '\\"')
    return text.replace("'", "''") if style == "'" else text


def quoted(text: str) -> str:
    style = "'" if ('"' in text or "\\" in text) and text.isprintable() else '"'
    return style + escaped(text, style) + style


def as_yaml(plain: Any, in_brackets: bool = False) -> str:
    """On one line."""
    if isinstance(plain, dict):
        return "{" + ", ".join(f"{as_yaml(key, True)}: {as_yaml(part, True)}" for key, part in plain.items()) + "}"
    if isinstance(plain, list):
        return "[" + ", ".join(as_yaml(item, True) for item in plain) + "]"
    if not isinstance(plain, str):
        return json.dumps(plain)
    is_misread = plain.lower() in KEYWORDS or WHOLE_NUMBER.fullmatch(plain)
    return plain if is_plain(plain, in_brackets) and not is_misread else quoted(plain)

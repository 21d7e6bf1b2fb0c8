"""Names and ids, made of the words that someone has typed."""

import re
import unicodedata
from collections.abc import Iterable

from interpreter.authoring.files import numbered_names
from interpreter.core.checker.syntax_advice import RESERVED

LETTERS = "[A-Za-z0-9À-ÖØ-öø-ɏ]+"
LONGEST_NAME = 40
SPOKEN_FOR = {*RESERVED, "total", "it", "answer", "about", "ruling", "unchecked", "null"}


def tidy(text: str) -> str:
    return " ".join(unicodedata.normalize("NFC", text).split())


def words_in(text: str) -> list[str]:
    return re.findall(LETTERS, tidy(text))


def name_for(words: str, taken: Iterable[str], otherwise: str) -> str:
    """One that is free. A `_` in front makes a name of what could not be one, and is not shown."""
    name = "_".join(words_in(words))[:LONGEST_NAME].strip("_") or otherwise
    if name[:1].isdigit() or name.casefold() in SPOKEN_FOR:
        name = f"_{name}"
    used = {each.casefold() for each in taken}
    return next(each for each in numbered_names(name, "_") if each.casefold() not in used)

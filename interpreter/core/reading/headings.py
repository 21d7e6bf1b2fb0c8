"""Which column a spreadsheet's heading means: by its name, or by what the app calls it in any language."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import cached_property
from typing import NamedTuple

from ..faults import AutomaError, Report
from .document import Node
from .yaml_reader import read_yaml


class Heading(NamedTuple):
    column: str
    language: str


def folded_heading(text: str) -> str:
    """Without case, accents, spaces and signs."""
    return re.sub(r"[\W_]", "", unicodedata.normalize("NFKD", text.casefold()))


class Columns:
    """Of one data table, as merged rules declare them. `translations` are each language's file names and texts."""

    def __init__(self, rules: Node, table: str, translations: Mapping[str, Sequence[tuple[str, str]]]) -> None:
        declared = rules["data"][table]["columns"]
        self.types = {name: " ".join(node.main("type").text.split()) for name, node in declared.items()}
        self.named_types = {name: node.text.casefold() for name, node in rules["types"].items()}
        self.by_name = {folded_heading(name): Heading(name, "en") for name in self.types}
        self._labels = {name: rules["looks"]["types"][table]["fields"][name]["label"].text for name in self.types}
        self._translations = translations

    @cached_property
    def by_any_heading(self) -> dict[str, Heading]:
        """A column's own name comes first. Translations take time to read, so try `by_name` before this."""
        shown = [(label, Heading(name, "en")) for name, label in self._labels.items()]
        for language, files in self._translations.items():
            for file, text in files:
                with suppress(AutomaError):  # `check` tells of a faulty translation
                    words = read_yaml(file, text, Report())
                    for name, label in self._labels.items():
                        heading = Heading(name, language)
                        shown += [(words["texts"][label.strip()].text, heading), (words["names"][name].text, heading)]
        return {folded_heading(text): heading for text, heading in shown[::-1] if folded_heading(text)} | self.by_name

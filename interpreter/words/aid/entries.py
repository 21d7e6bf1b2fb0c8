"""Gives a rule's words their marks, and turns them into a record."""

from collections.abc import Iterable, Sequence

from ...core.messages import capitalised
from ...core.tree.ruleset import Ruleset
from ...play.views.values import ValueViews
from ..wording import Wording
from .records import AidEntry, AidLine, AidRemark
from .steps import run_together
from .voice import Paragraph, Voice


class AidWriter(Voice):
    def __init__(self, rules: Ruleset, wording: Wording) -> None:
        super().__init__(rules, wording)
        self.values = ValueViews(wording, rules.looks)
        self.remarks: dict[str, AidRemark] = {}

    def own_words(self, path: str) -> list[Paragraph] | None:
        """The rule's `about`, or None if words must be made for it."""
        about = self.dependencies.about(path)
        if about is None or (about.value is False and path in self.named):  # what other words name cannot be left out
            return None
        return [] if about.value is False else [Paragraph(self.about(about))]

    def entry(
        self,
        path: str,
        *cells: Sequence[Paragraph],
        label: str | None = None,
        also: Iterable[str] = (),
        alone: bool = False,
    ) -> AidEntry:
        """It bears the changes and rulings of what it uses, unless it stands `alone`, and those of `also`."""
        covered = [*(self.dependencies.covered(path) if path and not alone else ()), *also]
        if path and (about := self.dependencies.about(path)):
            covered += self.dependencies.shown_by(about)
        paths = list(dict.fromkeys(filter(None, [path, *covered])))
        name = self.wording.label(path.rpartition(".")[2])
        return {
            "path": path,
            "label": capitalised(name) if label is None else label,
            "look": self.values.look(path) if path else {},
            "cells": [[self._view(line) for line in run_together(cell)] for cell in cells],
            "covers": [each for each in paths if each != path],
            "changed_by": self._changed_by(paths),
            "remarks": [self._number(each, *remark) for each in paths for remark in self.origins.remarks(each)],
        }

    def _view(self, line: Paragraph) -> AidLine:
        return {"depth": line.depth, "parts": self.values.parts(self.message(line.words))}

    def _changed_by(self, paths: list[str]) -> list[str]:
        variants = [variant for path in paths for variant in self.dependencies.writers(path)]
        return self._named_changes(variants, self.origins.changes_among(paths).settings)

    def changes_behind(self, path: str) -> list[str]:
        """To anything that the rule's condition reads. A last resort is not marked for the rows above it."""
        siblings = path.rpartition(".")[0] + "."
        reads = self.origins.reads(path)
        is_last_resort = any(each.startswith(siblings) for each in reads)
        return [] if is_last_resort else self._named_changes(*self.origins.changes_among(reads))

    def _named_changes(self, variants: Iterable[str], settings: Iterable[str]) -> list[str]:
        own = [self.wording.phrase("mark_setting", name=self.wording.label(name)) for name in settings]
        return list(dict.fromkeys([*map(self.wording.variant, variants), *own]))

    def _number(self, path: str, mark: str, source: str) -> int:
        text, (section, _, name) = self.wording.text(source), path.partition(".")
        if section == "settings":  # its remark speaks of "this"
            label = self.wording.label(name)
            text = self.wording.phrase("reason_remark_on", name=capitalised(label), text=text)
        label = self.wording.phrase(f"mark_{mark}")
        self.remarks.setdefault(
            text, {"mark": "ruling" if mark == "ruling" else "unchecked", "label": label, "text": text}
        )
        return list(self.remarks).index(text) + 1

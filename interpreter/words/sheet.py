"""The rules in force as a rule sheet: sections of small tables, which can be laid out as text or as a page."""

from collections.abc import Callable
from typing import NamedTuple

from ..core.tree.origins import Origins
from ..core.tree.outline import Outline
from ..core.tree.reasons import SENTENCES
from ..core.tree.ruleset import REMARKS, Ruleset
from .sheet_yaml import as_yaml, on_one_line
from .wording import Wording

AT_THE_TABLE = ("grids", "tables", "priorities", "score")
IN_DETAIL = (
    "actions",
    "flow",
    "terms",
    "questions",
    "commands",
    "checks",
    "types",
    "state",
    "dice",
    "decks",
    "data",
    "levels",
)


class SheetRow(NamedTuple):
    """One row. `remarks` are its rulings, and `variant` is the one that changed it."""

    path: str
    cells: list[str]
    remarks: list[str]
    variant: str
    indent: int = 0


class SheetTable(NamedTuple):
    head: SheetRow
    columns: list[str]
    entries: list[SheetRow]
    numbered: bool = False


NO_HEAD = SheetRow("", [], [], "")


class RuleSheet:
    def __init__(self, rules: Ruleset, wording: Wording) -> None:
        self.rules = rules
        self.wording = wording

    def sections(self, names: tuple[str, ...] = (*AT_THE_TABLE, "settings", *IN_DETAIL)) -> dict[str, list[SheetTable]]:
        own: dict[str, Callable[[Outline], SheetTable]] = {
            "grids": self._grid,
            "tables": self._table,
            "priorities": self._priority,
        }
        own |= dict.fromkeys(("actions", "flow", "questions", "commands"), self._steps)
        found, outline = {}, self.rules.outline
        for section in names:
            if section in own:
                parts = [own[section](each) for each in outline[section].children]
            else:
                parts = [self._list(outline[section])] if outline[section].names else []
            found[self.wording.phrase(f"section_{section}")] = parts
        removed = [SheetRow(path, [], [], variant) for path, variant in self.rules.merged.removed]
        if removed:
            found[self.wording.phrase("section_removed")] = [SheetTable(NO_HEAD, [], removed)]
        return {title: parts for title, parts in found.items() if parts}

    def at_the_table(self, wanted: str) -> dict[str, list[SheetTable]]:
        """The parts that a player consults or, given a name, every rule that has it in its path."""
        if not wanted:
            return self.sections(AT_THE_TABLE)
        word = wanted.lower().replace(" ", "_")

        def is_wanted(entry: SheetRow) -> bool:
            return word in entry.path or word in self.wording.name(entry.path).lower()

        found: dict[str, list[SheetTable]] = {}
        for title, parts in self.sections().items():
            for part in parts:
                entries = part.entries if is_wanted(part.head) else list(filter(is_wanted, part.entries))
                if entries or is_wanted(part.head):
                    found.setdefault(title, []).append(part._replace(entries=entries))
        return found

    def _entry(self, rule: Outline, *cells: str) -> SheetRow:
        words = self.wording
        remarks = [words.remark(mark, text) for mark, text in rule.remarks]
        return SheetRow(rule.path, list(cells), remarks, rule.variant_within)

    def _head(self, rule: Outline, *cells: str) -> SheetRow:
        """A variant's change to one of its rows marks only that row."""
        takes = f"({', '.join(map(self.wording.name, rule['takes'].names))})" if rule["takes"] else ""
        variants = [rule.variant, *(rule[mark].variant for mark, _ in rule.remarks)]
        entry = self._entry(rule, self.wording.label(rule.name) + takes, *cells)
        return entry._replace(variant=next(filter(None, variants), ""))

    def _condition(self, row: Outline) -> str:
        parts = [self.wording.formula(row[key].text) + end for key, end in (("when", ""), ("confirm", "?")) if row[key]]
        return ", ".join(parts) or self.wording.phrase("otherwise")

    def _grid(self, grid: Outline) -> SheetTable:
        label, entries = self.wording.label, []
        heads = {name: f"{number} {label(name)}" for number, name in enumerate(grid["scenarios"].names, 1)}

        def add(row: Outline, head: str, condition: str) -> None:
            actions = " > ".join(label(action.text) for action in row["do"])
            entries.append(self._entry(row, head, condition, actions, heads[row["then"].text]))

        for scenario in grid["scenarios"].children:
            for number, row in enumerate(scenario.children):
                add(row, "" if number else heads[scenario.name], self._condition(row))
        if grid["stuck"]:
            add(grid["stuck"], "-", self.wording.phrase("when_stuck"))
        return SheetTable(self._head(grid), self.wording.phrase("grid_columns").split(", "), entries)

    def _table(self, table: Outline) -> SheetTable:
        rows = [row for row in table.children if row.kind == "table row"]
        entries = [self._entry(row, self._condition(row), self.wording.formula(row["gives"].text)) for row in rows]
        return SheetTable(self._head(table), self.wording.phrase("table_columns").split(", "), entries)

    def _priority(self, priority: Outline) -> SheetTable:
        entries = [self._entry(rung, self._details(rung)) for rung in priority["prefer"].children]
        among = self.wording.phrase("among", formula=self.wording.formula(priority["among"].text))
        head = self._head(priority, among)._replace(variant=priority["among"].variant)
        last = "share_the_win" if Origins(self.rules).names_winners(priority.path) else "leftmost"
        return SheetTable(head, [], [*entries, SheetRow("", [self.wording.phrase(last)], [], "")], numbered=True)

    def _list(self, section: Outline) -> SheetTable:
        if section.name == "settings":
            return SheetTable(NO_HEAD, [], [self._setting(each) for each in section.children])
        entries = [self._entry(each, self.wording.name(each.name), self._details(each)) for each in section.children]
        return SheetTable(NO_HEAD, [], entries)

    def _setting(self, rule: Outline) -> SheetRow:
        words, setting = self.wording, self.rules.settings[rule.name]
        value = words.plain(setting.type, self.rules.start[setting.slot])
        entry = self._entry(rule, words.name(rule.name), value, words.text(setting.about))
        return entry._replace(variant=setting.set_by) if setting.set_by in self.rules.merged.variants else entry

    def _details(self, rule: Outline) -> str:
        if not rule.is_mapping:
            return on_one_line(rule, self.wording)
        return "; ".join(f"{self.wording.name(part.name)}: {self._detail(part)}" for part in _bare(rule).children)

    def _detail(self, part: Outline) -> str:
        if part.name == "rows" and part.is_list:
            return str(len(part.children))  # they are data, which `export` writes out
        return on_one_line(part, self.wording)

    def _steps(self, rule: Outline) -> SheetTable:
        """As block YAML, so that an author can copy them. The remarks stand under the head."""
        entries = [
            SheetRow("", [line.lstrip(" ")], [], variant, (len(line) - len(line.lstrip(" "))) // 2)
            for line, variant in as_yaml(_bare(rule), self.wording)
        ]
        return SheetTable(self._head(rule), [], entries)


def _bare(rule: Outline) -> Outline:
    """Without its remarks and its sentences for `why`. A level's keys are settings, which may have any name."""
    return rule.without(*REMARKS, *(() if rule.path.startswith("levels.") else SENTENCES))

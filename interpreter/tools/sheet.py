"""The rules in force as a rule sheet: sections of small tables, which can be laid out as text or as a page."""

from typing import NamedTuple

from ..compiler.sections.tables import table_rows
from ..model.ruleset import REMARKS, Ruleset
from ..reading.document import Node
from ..text.wording import Wording
from .printing import as_yaml, on_one_line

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


class Entry(NamedTuple):
    """One row. `remarks` are its rulings, and `variant` is the one that changed it."""

    path: str
    cells: list[str]
    remarks: list[str]
    variant: str
    indent: int = 0


class Part(NamedTuple):
    head: Entry
    columns: list[str]
    entries: list[Entry]
    numbered: bool = False


NO_HEAD = Entry("", [], [], "")


class Sheet:
    def __init__(self, rules: Ruleset, wording: Wording) -> None:
        self.rules = rules
        self.wording = wording

    def sections(self, names: tuple[str, ...] = (*AT_THE_TABLE, "settings", *IN_DETAIL)) -> dict[str, list[Part]]:
        own = {"grids": self._grid, "tables": self._table, "priorities": self._priority}
        found = {}
        for section in names:
            node = self.rules.merged.rules[section]
            if section in own:
                parts = [own[section](f"{section}.{name}", each) for name, each in node.items()]
            elif section in ("actions", "flow", "questions", "commands"):
                parts = [self._steps(f"{section}.{name}", each) for name, each in node.items()]
            else:
                parts = [self._list(section, node)] if node.keys() else []
            found[self.wording.phrase(f"section_{section}")] = parts
        removed = [Entry(path, [], [], variant) for path, variant in self.rules.merged.removed]
        if removed:
            found[self.wording.phrase("section_removed")] = [Part(NO_HEAD, [], removed)]
        return {title: parts for title, parts in found.items() if parts}

    def at_the_table(self, wanted: str) -> dict[str, list[Part]]:
        """The parts that a player consults or, given a name, every rule that has it in its path."""
        if not wanted:
            return self.sections(AT_THE_TABLE)
        word = wanted.lower().replace(" ", "_")

        def is_wanted(entry: Entry) -> bool:
            return word in entry.path or word in self.wording.name(entry.path).lower()

        found: dict[str, list[Part]] = {}
        for title, parts in self.sections().items():
            for part in parts:
                entries = part.entries if is_wanted(part.head) else list(filter(is_wanted, part.entries))
                if entries or is_wanted(part.head):
                    found.setdefault(title, []).append(part._replace(entries=entries))
        return found

    def _entry(self, path: str, node: Node, *cells: str, whole: bool = True, indent: int = 0) -> Entry:
        words = self.wording
        marks = [mark for mark in REMARKS if isinstance(node[mark].value, str)]
        remarks = [f"{words.phrase('mark_' + mark)}: {words.text(node[mark].text.strip())}" for mark in marks]
        variants = (each.source.variant for each in (node.walk() if whole else [node, *map(node.__getitem__, marks)]))
        return Entry(path, list(cells), remarks, next(filter(None, variants), ""), indent)

    def _head(self, path: str, node: Node, *cells: str) -> Entry:
        takes = f"({', '.join(map(self.wording.name, node['takes'].keys()))})" if node["takes"] else ""
        return self._entry(path, node, self.wording.label(path.split(".")[-1]) + takes, *cells, whole=False)

    def _condition(self, row: Node) -> str:
        parts = [self.wording.formula(row[key].text) + end for key, end in (("when", ""), ("confirm", "?")) if row[key]]
        return ", ".join(parts) or self.wording.phrase("otherwise")

    def _grid(self, path: str, grid: Node) -> Part:
        label, entries = self.wording.label, []
        heads = {name: f"{number} {label(name)}" for number, name in enumerate(grid["scenarios"].keys(), 1)}

        def add(row_path: str, row: Node, head: str, condition: str) -> None:
            actions = " > ".join(label(action.text) for action in row["do"])
            entries.append(self._entry(row_path, row, head, condition, actions, heads[row["then"].text]))

        for scenario, rows in grid["scenarios"].items():
            for number, (name, row) in enumerate(rows.items()):
                add(f"{path}.scenarios.{scenario}.{name}", row, "" if number else heads[scenario], self._condition(row))
        if grid["stuck"]:
            add(f"{path}.stuck", grid["stuck"], "-", self.wording.phrase("when_stuck"))
        return Part(self._head(path, grid), self.wording.phrase("grid_columns").split(", "), entries)

    def _table(self, path: str, table: Node) -> Part:
        rows = table_rows(table)
        entries = [
            self._entry(f"{path}.{name}", row, self._condition(row), self.wording.formula(row["gives"].text))
            for name, row in rows
        ]
        return Part(self._head(path, table), self.wording.phrase("table_columns").split(", "), entries)

    def _priority(self, path: str, priority: Node) -> Part:
        entries = [
            self._entry(f"{path}.prefer.{name}", rung, self._details(rung)) for name, rung in priority["prefer"].items()
        ]
        among = self.wording.phrase("among", formula=self.wording.formula(priority["among"].text))
        head = self._head(path, priority, among)._replace(variant=priority["among"].source.variant)
        return Part(head, [], [*entries, Entry("", [self.wording.phrase("leftmost")], [], "")], numbered=True)

    def _list(self, section: str, node: Node) -> Part:
        entries = []
        for name, each in node.items():
            cells = [self.wording.name(name), self._details(each)]
            variant = None
            if section == "settings":
                setting = self.rules.settings[name]
                cells[1:] = [
                    self.wording.plain(setting.type, self.rules.start[setting.slot]),
                    self.wording.text(each["about"].text.strip()),
                ]
                variant = setting.set_by if setting.set_by in self.rules.merged.variants else None
            entry = self._entry(f"{section}.{name}", each, *cells)
            entries.append(entry._replace(variant=variant or entry.variant))
        return Part(NO_HEAD, [], entries)

    def _details(self, node: Node) -> str:
        if not node.is_mapping:
            return on_one_line(node, self.wording)
        shown = {key: part for key, part in node.items() if key not in REMARKS}
        if node["rows"].is_list:
            shown["rows"] = Node(len(node["rows"].value))  # they are data, which `export` writes out
        return "; ".join(
            f"{self.wording.name(key)}: {on_one_line(part, self.wording, key, node)}" for key, part in shown.items()
        )

    def _steps(self, path: str, node: Node) -> Part:
        """As block YAML, so that an author can copy them. The remarks stand under the head."""
        body = Node({key: part for key, part in node.items() if key not in REMARKS}) if node.is_mapping else node
        entries = [
            Entry("", [line.lstrip(" ")], [], variant, (len(line) - len(line.lstrip(" "))) // 2)
            for line, variant in as_yaml(body, self.wording)
        ]
        return Part(self._head(path, node), [], entries)

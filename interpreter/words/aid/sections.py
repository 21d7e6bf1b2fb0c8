"""The sections of the aid that follow a section of the rules. Each is a function that gives blocks."""

from collections.abc import Iterator

from ...core.checker.value_codec import decode, whole_calls
from ...core.reading.document import Node
from ...core.tree.types import Typed
from ..plain_phrases import Words
from .entries import AidWriter
from .records import AidBlock, AidEntry, Style
from .steps import confirmed, each_of, speech, steps, under
from .voice import Paragraph, capital, spaced


def block(style: Style, entries: list[AidEntry], head: AidEntry | None = None, columns: str = "") -> list[AidBlock]:
    heads = columns.split(", ") if columns else []
    return [{"style": style, "head": head, "columns": heads, "entries": entries}] if entries or head else []


def _rules_of(aid: AidWriter, path: str) -> Iterator[tuple[str, Node]]:
    return ((f"{path}.{name}", node) for name, node in aid.origins.node(path).items())


def _cell(words: Words) -> list[Paragraph]:
    return [Paragraph(words)] if words else []


def _around(aid: AidWriter, node: Node, lines: list[Paragraph]) -> list[Paragraph]:
    return [*steps(aid, node["before"]), *lines, *steps(aid, node["after"])]


def _loop(aid: AidWriter, node: Node) -> list[Paragraph]:
    lines = aid.line("aid_turns", **each_of(aid, node["turns"])) if node["turns"] else []
    if node["times"]:
        lines += aid.line("aid_times", times=aid.value(node["times"]))
    if node["counter"]:
        lines += aid.line("aid_counter", name=aid.quoted(node["counter"].text))
    if node["until"]:
        has_formula = node["until"] in aid.rules.parsed
        condition = aid.condition(node["until"]) if has_formula else aid.say("aid_all_passed")
        lines += aid.line("aid_ends", condition=condition)
    return lines


def _phase(aid: AidWriter, path: str, node: Node) -> list[Paragraph]:
    if (own := aid.own_words(path)) is not None:
        return _around(aid, node, own)
    lines = [*_loop(aid, node), *_around(aid, node, [*speech(aid, node), *steps(aid, node["do"])])]
    if node["when"]:
        lines = [*aid.line("aid_needs", condition=aid.because(path) or aid.condition(node["when"])), *lines]
    if start := node["repeat"]["from"]:
        lines += [*aid.line("aid_round", phase=aid.quoted(start.text)), *_loop(aid, node["repeat"])]
    return lines


def flow(aid: AidWriter) -> list[AidBlock]:
    phases = [(path, _phase(aid, path, node)) for path, node in _rules_of(aid, "flow")]
    return block("list", [aid.entry(path, lines) for path, lines in phases if lines])


def condition(aid: AidWriter, path: str, key: str) -> Words:
    """What a row or an action asks for."""
    node = aid.origins.node(path)
    own = aid.because(path) or aid.condition(node[key])
    return aid.joined("plain_and", [own, confirmed(aid, node)]) if node["confirm"] else own


def _row_condition(aid: AidWriter, path: str, node: Node) -> Words:
    if not node["when"] and not node["confirm"]:
        return aid.because(path) or aid.say("otherwise")
    part = aid.rules.parsed[node["when"]].root if node["when"] else None
    if part and not node["confirm"] and part.meaning == "builtin" and part.words[0] == "can" and not aid.because(path):
        action = part.parts[0].ungrouped
        if action.kind == "name" and (own := aid.because(f"actions.{action.words[0]}")):
            return own
    return condition(aid, path, "when")


def _row(aid: AidWriter, path: str, *cells: list[Paragraph], label: str = "") -> AidEntry:
    """A row is marked for its condition, and not for what the actions that it names do or are ruled to do."""
    entry = aid.entry(path, *cells, label=label, alone=True)
    entry["changed_by"] = list(dict.fromkeys([*entry["changed_by"], *aid.changes_behind(path)]))
    return entry


def grids(aid: AidWriter) -> list[AidBlock]:
    return [each for path, node in _rules_of(aid, "grids") for each in _grid(aid, path, node)]


def _grid(aid: AidWriter, path: str, grid: Node) -> list[AidBlock]:
    heads = {name: f"{at} {aid.wording.label(name)}" for at, name in enumerate(grid["scenarios"].keys(), 1)}

    def row(path: str, node: Node, label: str, when: Words) -> AidEntry:
        actions = spaced((aid.action(each.text) for each in whole_calls(node["do"])), " > ")
        return _row(aid, path, _cell(when), _cell(actions), _cell((heads[node["then"].text],)), label=label)

    head, entries = aid.entry(path, []), []
    for name, label in heads.items():
        for at, (each, node) in enumerate(_rules_of(aid, f"{path}.scenarios.{name}")):
            entries.append(row(each, node, "" if at else label, _row_condition(aid, each, node)))
    if grid["stuck"]:
        entries.append(row(f"{path}.stuck", grid["stuck"], aid.wording.phrase("aid_any"), aid.say("aid_stuck")))
    return block("grid", entries, head, aid.wording.phrase("grid_columns"))


def _takes(aid: AidWriter, node: Node) -> list[Paragraph]:
    names = aid.joined("plain_and", map(aid.quoted, node["takes"].keys()))
    return aid.line("aid_takes", names=names) if names else []


def tables(aid: AidWriter) -> list[AidBlock]:
    blocks = []
    for path, table in _rules_of(aid, "tables"):
        rows = [(each, node) for each, node in _rules_of(aid, path) if "gives" in node]
        head, entries = aid.entry(path, []), []
        for each, node in rows:
            gives = aid.own_words(each) or _cell(aid.value(node["gives"]))
            when = _row_condition(aid, each, node)
            entries.append(_row(aid, each, _cell(when), gives))
        is_worded = all(aid.dependencies.about(each) for each, _ in rows)
        head["cells"] = aid.entry("", [] if is_worded else _takes(aid, table))["cells"]
        blocks += block("table", entries, head, aid.wording.phrase("table_columns"))
    return blocks


def _rung(aid: AidWriter, path: str, node: Node) -> list[Paragraph]:
    if (own := aid.own_words(path)) is not None:
        return own
    # A clause may leave an order to the values in its brackets, which the aid does not have.
    sentence = aid.origins.sentence(path, holds=True)
    hides_order = node["order"] and sentence and "(" in sentence.node.text
    words = () if hides_order else aid.because(path)
    if not words:
        for part in node.children():
            for formula in aid.dependencies.formulas_of(part):
                aid.mention(formula.root)
    return _cell(words or aid.rung(path))


def priorities(aid: AidWriter) -> list[AidBlock]:
    blocks = []
    for path, node in _rules_of(aid, "priorities"):
        among = aid.own_words(path)
        if among is None:
            among = [*_takes(aid, node), *aid.line("aid_among", items=aid.value(node["among"]))]
        head = aid.entry(path, among)
        rungs = [(each, _rung(aid, each, rung)) for each, rung in _rules_of(aid, f"{path}.prefer")]
        entries = [_row(aid, each, lines) for each, lines in rungs if lines]
        if aid.origins.names_winners(path):
            entries.append(aid.entry("", _cell(aid.say("share_the_win"))))
        blocks += block("ladder", entries, head)
    return blocks


def action(aid: AidWriter, path: str) -> AidEntry | None:
    node, lines = aid.origins.node(path), aid.own_words(path)
    if lines is None:
        lines = _takes(aid, node)
        for name, choice in node["choose"].items():
            lines += aid.line("aid_choose", name=aid.quoted(name), priority=aid.use(aid.rules.parsed[choice].root))
        lines += [*speech(aid, node), *steps(aid, node["do"])] or aid.line("aid_nothing")
    lines = _around(aid, node, lines)
    if lines and (needs := condition(aid, path, "needs")):
        lines = [*aid.line("aid_needs", condition=needs), *lines]
    lines = [*lines, *under(aid, "aid_if_impossible", steps(aid, node["otherwise"]))]
    return aid.entry(path, lines) if lines else None


def term(aid: AidWriter, path: str) -> AidEntry | None:
    node, lines = aid.origins.node(path), aid.own_words(path)
    if lines is None:
        lines = [*_takes(aid, node), Paragraph(capital((*aid.value(node.main("is")), ".")))]
        lines += _whose(aid, node["side"])
    return aid.entry(path, lines) if lines else None


def _whose(aid: AidWriter, sides: Node) -> list[Paragraph]:
    if not sides:
        return []
    if sides.text == "all":
        return aid.line("aid_every_side")
    kind = aid.rules.types["side"]
    return aid.line("aid_sides", sides=aid.joined("plain_and", [(Typed(kind, decode(kind, each)),) for each in sides]))


def score(aid: AidWriter) -> list[AidBlock]:
    return block("list", [entry for path, _ in _rules_of(aid, "score") if (entry := term(aid, path))])


def levels(aid: AidWriter) -> list[AidBlock]:
    """A table, with a column for each setting that some level changes."""
    rules, label = aid.rules, aid.wording.label
    settings = [each for name, each in rules.settings.items() if any(name in given for given in rules.levels.values())]
    entries = []
    for level, given in rules.levels.items() if settings else ():
        cells = [_cell((Typed(each.type, given.get(each.name, each.usual)),)) for each in settings]
        name = aid.wording.phrase("aid_chosen", name=label(level)) if level == rules.level else label(level)
        entries.append(aid.entry(f"levels.{level}", *cells, label=name, alone=True))
    blocks = block("table", entries)
    for each in blocks:
        each["columns"] = ["", *(label(setting.name) for setting in settings)]
    return blocks

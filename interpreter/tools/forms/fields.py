"""The form of each kind of rule."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from itertools import chain
from typing import Any

from ...model.formulas import Formula
from ...model.ruleset import Die
from ...model.types import YES_NO, Choice, List, Maybe, Number, Type
from ...reading.document import Node
from ...reading.sentences import sentences_in
from ...text.value_codec import decode, encode
from .bench import Bench, capital
from .names import Locals, item_of, of_item, taken_by
from .offers import written_list
from .pieces import pieces, word
from .records import FormField, FormLabel, RuleForm

OPPOSITES = (("lowest", "highest"), ("favour", "avoid"))
REASONS = ("because", "because_not")
MOST_SIDES = 100
MOST_COPIES = 999
SPEAKING = ("flow", "actions", "questions", "commands")


@dataclass
class Field:
    """`key` leads from the rule to the value. It is empty where the rule is no more than that value."""

    key: str
    label: FormLabel
    kind: Type | None = None
    value: Any = None
    note: FormLabel | None = None
    is_formula: bool = False
    formula: Formula | None = None
    locals: Locals = field(default_factory=dict)
    optional: bool = False
    sentence: str | None = None
    options: tuple[str, ...] = ()


def _formula(bench: Bench, path: str, key: str, label: FormLabel | None = None, optional: bool = False) -> Field:
    node, label = bench.node(f"{path}.{key}" if key else path), label or word(key)
    if node and node not in bench.rules.parsed:
        return Field(key, label, note=word("unusual"))
    formula, local = bench.rules.parsed.get(node), taken_by(bench.rules, path)
    return Field(key, label, is_formula=True, formula=formula, locals=local, optional=optional)


def _value(key: str, label: FormLabel, kind: Type, value: Any) -> Field:
    return Field(key, label, kind, encode(kind, value))


def _names(name: str, values: list[str]) -> Choice:
    return Choice(name, values, [[] for _ in values])


def _setting(bench: Bench, path: str, node: Node) -> Iterator[Field]:
    setting = bench.rules.settings[path.partition(".")[2]]
    about: FormLabel = {"text": bench.wording.text(setting.about)} if setting.about else word("value")
    made = _value("default", about, setting.type, bench.rules.start[setting.slot])
    if any(setting.name in level for level in bench.rules.levels.values()):
        made.note = word("every_level")
    yield made


def _level(bench: Bench, path: str, node: Node) -> Iterator[Field]:
    """The settings that some level changes come first."""
    levels, settings = bench.base.levels.values(), bench.rules.settings
    for name in sorted(bench.node("settings").keys(), key=lambda name: not any(name in level for level in levels)):
        setting = settings[name]
        value = bench.rules.levels[path.partition(".")[2]].get(name, setting.usual)
        label = bench.wording.text(setting.about) or bench.label(name)
        yield _value(name, {"text": label}, setting.type, value)


def _default_level(bench: Bench, path: str, node: Node) -> Iterator[Field]:
    levels = _names("level", list(bench.rules.levels))
    yield Field("", word("default_level"), levels if bench.base.level else Maybe(levels), bench.rules.level)


def _state(bench: Bench, path: str, node: Node) -> Iterator[Field]:
    state = bench.rules.declared[path.partition(".")[2]]
    if node["is"]:
        yield _formula(bench, path, "is")
    elif node["start"] in bench.rules.parsed:
        yield _formula(bench, path, "start")
    else:
        yield _value("start", word("start"), state.type, bench.rules.start[state.slot])


def candidates(bench: Bench, path: str) -> Type | None:
    among = bench.rules.parsed.get(bench.node(".".join(path.split(".")[:2]))["among"])
    return item_of(among.type) if among else None


def _order(bench: Bench, path: str, node: Node) -> Field:
    """An order that is worked out starts from the setting behind it, or else from the values as they are listed."""
    order, key = bench.rules.parsed.get(node["order"]), bench.rules.parsed.get(node["by"])
    kind = key.type if key else candidates(bench, path)
    if not isinstance(kind, Choice):
        return _formula(bench, path, "order")
    if order and (items := written_list(order.root)) is not None:
        return Field("order", word("order"), List(kind), items)
    behind = bench.voice.origins.through(order.uses) if order else []
    settings = [each for name, each in bench.rules.settings.items() if f"settings.{name}" in behind]
    first = next((bench.rules.start[each.slot] for each in settings if item_of(each.type) is kind), ())
    made = _value("order", word("order"), List(kind), tuple(dict.fromkeys([*first, *range(len(kind.values))])))
    if order:
        made.note = {"word": "own_order", "text": bench.voice.formula(order)}
    return made


def _own_words(bench: Bench, path: str, node: Node) -> Iterator[Field]:
    if bench.is_new(path):
        yield Field("name", word("name"), sentence=bench.wording.label(path.rpartition(".")[2]))
        if not path.startswith("score."):
            for key in REASONS:
                note = word("keep_true") if node[key] else None
                yield Field(key, word(key), note=note, sentence=bench.wording.text(node[key].text))


def _rung(bench: Bench, path: str, node: Node) -> Iterator[Field]:
    local = taken_by(bench.rules, path) | of_item(candidates(bench, path))
    for pair in OPPOSITES:
        for key in (key for key in pair if key in node):
            yield Field("kind", word("kind"), value=key, options=pair)
            made = _formula(bench, path, key, word("candidates" if key in OPPOSITES[1] else "by"))
            made.locals = local
            yield made
    if node["by"]:
        made = _formula(bench, path, "by")
        made.locals = local
        yield made
    if node["by"] or node["order"]:
        yield _order(bench, path, node)
    yield _formula(bench, path, "when", optional=True)
    yield from _own_words(bench, path, node)


def _priority(bench: Bench, path: str, node: Node) -> Iterator[Field]:
    yield _formula(bench, path, "among")


def _grid_row(bench: Bench, path: str, node: Node) -> Iterator[Field]:
    actions, scenarios = bench.rules.action_type, bench.node(".".join(path.split(".")[:2]))["scenarios"].keys()
    if node["when"]:
        yield _formula(bench, path, "when")
    rows = (row for grid in bench.rules.grids.values() for row in chain(*grid.rows, [grid.stuck]))
    row = next(row for row in rows if row and row.site.path == path)
    yield _value("do", word("do"), List(actions), tuple(row.actions))
    yield Field("then", word("leads_to"), _names("scenario", scenarios), node["then"].text)
    if node["when"]:
        yield from _own_words(bench, path, node)


def _table_row(bench: Bench, path: str, node: Node) -> Iterator[Field]:
    yield from (_formula(bench, path, key) for key in ("when", "gives") if node[key])
    yield from _own_words(bench, path, node)


def _steps(key: str) -> Callable[[Bench, str, Node], Iterator[Field]]:
    def fields(bench: Bench, path: str, node: Node) -> Iterator[Field]:
        yield _formula(bench, path, key, word("needs"), optional=True)
        if node["do"]:
            yield Field("do", word("do"), note=word("steps"))

    return fields


def _term(bench: Bench, path: str, node: Node) -> Iterator[Field]:
    yield _formula(bench, path, "is" if node.is_mapping else "", word("is"))
    if path.startswith("score."):
        yield from _own_words(bench, path, node)


def _deck(bench: Bench, path: str, node: Node) -> Iterator[Field]:
    deck = next(each for each in bench.rules.decks if each.declared_as == path.partition(".")[2])
    cards, kind = node["cards"], item_of(getattr(deck.type, "fields", {}).get("discards"))
    if kind and cards.is_list and node["of"]:
        yield _value("cards", word("cards"), List(kind), decode(List(kind), cards))
    elif kind and cards.is_mapping:
        for name in kind.values if isinstance(kind, Choice) and set(cards.keys()) <= {*kind.values} else cards.keys():
            label: FormLabel = {"text": capital(bench.wording.plain(kind, decode(kind, Node(name))))}
            if isinstance(cards[name].value, str):
                yield _formula(bench, path, f"cards.{name}", label)
            else:
                yield Field(f"cards.{name}", label, Number(0, MOST_COPIES), cards[name].value or 0)
    else:
        yield _formula(bench, path, "cards")
    if node["quantity"]:
        made = _formula(bench, path, "quantity")
        made.locals = of_item(kind)
        yield made


def die_at(bench: Bench, path: str) -> Die:
    """Of a die that each bot has, the first bot's."""
    return next(die for name, die in bench.rules.dice.items() if name.split(".")[-1] == path.partition(".")[2])


def _die(bench: Bench, path: str, node: Node) -> Iterator[Field]:
    die = die_at(bench, path)
    if node["faces"] in bench.rules.parsed:
        yield _formula(bench, path, "faces")
    elif isinstance(die.faces, range):
        yield Field("faces", word("sides"), Number(die.faces[0], max(MOST_SIDES, die.faces[-1])), die.faces[-1])
    else:
        kind = Number() if isinstance(die.type, Number) and not node["type"] else die.type
        yield _value("faces", word("faces"), List(kind), tuple(die.faces))


def messages(bench: Bench) -> Iterator[tuple[str, str, str, str]]:
    """Each once: its path, the rule that says it, the sentence before any `reword`, and the sentence in force."""
    written, seen = Node.of(bench.new), set[str]()
    for section in SPEAKING:
        for name, node in written[section].items():
            in_force = sentences_in(bench.node(f"{section}.{name}"))
            for at, (old, new) in enumerate(zip(sentences_in(node), in_force, strict=False)):
                is_said = old.key is None or old.key.text in ("say", "note", "text", "else", "confirm")
                if is_said and (text := " ".join(old.text.split())) and text not in seen:
                    seen.add(text)
                    yield f"messages.{section}.{name}.{at}", f"{section}.{name}", text, new.text.strip()


def _message(bench: Bench, path: str, node: Node) -> Iterator[Field]:
    for each, _, _, text in messages(bench):
        if each == path:
            yield Field("", word("message"), sentence=bench.wording.text(text))


Builder = Callable[[Bench, str, Node], Iterator[Field]]
FORMS: dict[tuple[str, int], Builder] = {  # by a path's section and length
    ("settings", 2): _setting,
    ("levels", 2): _level,
    ("default_level", 1): _default_level,
    ("state", 2): _state,
    ("priorities", 2): _priority,
    ("priorities", 4): _rung,
    ("grids", 3): _grid_row,
    ("grids", 5): _grid_row,
    ("tables", 3): _table_row,
    ("actions", 2): _steps("needs"),
    ("flow", 2): _steps("when"),
    ("terms", 2): _term,
    ("score", 2): _term,
    ("decks", 2): _deck,
    ("dice", 2): _die,
    ("messages", 4): _message,
}


def fields_of(bench: Bench, path: str) -> list[Field]:
    names, node = path.split("."), bench.node(path)
    build = FORMS.get((names[0], len(names)))
    exists = node or names[0] in ("messages", "default_level")
    return list(build(bench, path, node)) if build and exists else []


def _view(bench: Bench, path: str, made: Field) -> FormField:
    is_changed = not bench.is_new(path) and bench.differs(f"{path}.{made.key}")
    view: FormField = {"key": made.key, "label": made.label, "changed": is_changed}
    if made.note:
        view["note"] = made.note
    if made.kind:
        view["editor"] = {"type": bench.voice.values.type(made.kind, path), "value": made.value}
    elif made.is_formula:
        formula = made.formula
        is_test = formula and formula.type is YES_NO
        view["formula"] = {
            "words": capital(bench.voice.formula(formula)) if formula else "",
            "text": formula.text.strip() if formula else "",
            "pieces": [piece.view for piece in pieces(bench, formula)] if formula else [],
            "start": "true",
            "optional": made.optional and bool(is_test or not formula),
        }
    elif made.sentence is not None:
        view["sentence"] = made.sentence
    elif made.options:
        view["options"], view["chosen"] = [{"label": word(each), "value": each} for each in made.options], made.value
    return view


def title_of(bench: Bench, path: str) -> FormLabel:
    if path == "default_level" or (path.startswith("grids.") and path.count(".") == 2):
        return word(path.rpartition(".")[2])
    return {"text": bench.label(path.rpartition(".")[0] if path.startswith("messages.") else path)}


def rule_form(bench: Bench, path: str) -> RuleForm | None:
    fields = [_view(bench, path, each) for each in fields_of(bench, path)]
    return {"path": path, "title": title_of(bench, path), "fields": fields} if fields else None

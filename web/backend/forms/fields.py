"""The form of each kind of rule."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from itertools import chain
from typing import Any

from interpreter.core.checker.value_codec import decode, encode
from interpreter.core.messages import capitalised
from interpreter.core.reading.document import Node
from interpreter.core.reading.sentences import sentences_in
from interpreter.core.tree.formulas import Formula
from interpreter.core.tree.ruleset import Die
from interpreter.core.tree.types import YES_NO, Choice, List, Maybe, Number, Type

from .house_rule import OpenHouseRule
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


def _formula(
    house: OpenHouseRule, path: str, key: str, label: FormLabel | None = None, optional: bool = False
) -> Field:
    node, label = house.node(f"{path}.{key}" if key else path), label or word(key)
    if node and node not in house.rules.parsed:
        return Field(key, label, note=word("unusual"))
    formula, local = house.rules.parsed.get(node), taken_by(house.rules, path)
    return Field(key, label, is_formula=True, formula=formula, locals=local, optional=optional)


def _value(key: str, label: FormLabel, kind: Type, value: Any) -> Field:
    return Field(key, label, kind, encode(kind, value))


def _names(name: str, values: list[str]) -> Choice:
    return Choice(name, values, [[] for _ in values])


def _setting(house: OpenHouseRule, path: str, node: Node) -> Iterator[Field]:
    setting = house.rules.settings[path.partition(".")[2]]
    about: FormLabel = {"text": house.wording.text(setting.about)} if setting.about else word("value")
    made = _value("default", about, setting.type, setting.usual)
    if any(setting.name in level for level in house.rules.levels.values()):
        made.note = word("own_levels" if house.sets_by_level(setting.name) else "every_level")
    yield made


def _level(house: OpenHouseRule, path: str, node: Node) -> Iterator[Field]:
    """The settings that some level changes come first. No level can change one that an earlier house rule has set."""
    levels, settings = house.base.levels.values(), house.rules.settings
    values, fixed = house.rules.settings_at(path.partition(".")[2]), dict(house.base.merged.settings)
    for name in sorted(house.node("settings").keys(), key=lambda name: not any(name in level for level in levels)):
        if name not in fixed:
            label = house.wording.text(settings[name].about) or house.label(name)
            yield _value(name, {"text": label}, settings[name].type, values[name])


def _default_level(house: OpenHouseRule, path: str, node: Node) -> Iterator[Field]:
    levels = _names("level", list(house.rules.levels))
    yield Field("", word("default_level"), levels if house.base.level else Maybe(levels), house.rules.level)


def _state(house: OpenHouseRule, path: str, node: Node) -> Iterator[Field]:
    state = house.rules.declared[path.partition(".")[2]]
    if node["is"]:
        yield _formula(house, path, "is")
    elif node["start"] in house.rules.parsed:
        yield _formula(house, path, "start")
    else:
        yield _value("start", word("start"), state.type, house.rules.start[state.slot])


def candidates(house: OpenHouseRule, path: str) -> Type | None:
    among = house.rules.parsed.get(house.node(".".join(path.split(".")[:2]))["among"])
    return item_of(among.type) if among else None


def _order(house: OpenHouseRule, path: str, node: Node) -> Field:
    """An order that is worked out starts from the setting behind it, or else from the values as they are listed."""
    order, key = house.rules.parsed.get(node["order"]), house.rules.parsed.get(node["by"])
    kind = key.type if key else candidates(house, path)
    if not isinstance(kind, Choice):
        return _formula(house, path, "order")
    if order and (items := written_list(order.root)) is not None:
        return Field("order", word("order"), List(kind), items)
    behind = house.voice.origins.through(order.uses) if order else []
    settings = [each for name, each in house.rules.settings.items() if f"settings.{name}" in behind]
    first = next((house.rules.start[each.slot] for each in settings if item_of(each.type) is kind), ())
    made = _value("order", word("order"), List(kind), tuple(dict.fromkeys([*first, *range(len(kind.values))])))
    if order:
        made.note = {"word": "own_order", "text": house.voice.formula(order)}
    return made


def _own_words(house: OpenHouseRule, path: str, node: Node) -> Iterator[Field]:
    if house.is_new(path):
        yield Field("name", word("name"), sentence=house.wording.label(path.rpartition(".")[2]))
        if not path.startswith("score."):
            for key in REASONS:
                note = word("keep_true") if node[key] else None
                yield Field(key, word(key), note=note, sentence=house.wording.text(node[key].text))


def _rung(house: OpenHouseRule, path: str, node: Node) -> Iterator[Field]:
    local = taken_by(house.rules, path) | of_item(candidates(house, path))
    for pair in OPPOSITES:
        for key in (key for key in pair if key in node):
            yield Field("kind", word("kind"), value=key, options=pair)
            made = _formula(house, path, key, word("candidates" if key in OPPOSITES[1] else "by"))
            made.locals = local
            yield made
    if node["by"]:
        made = _formula(house, path, "by")
        made.locals = local
        yield made
    if node["by"] or node["order"]:
        yield _order(house, path, node)
    yield _formula(house, path, "when", optional=True)
    yield from _own_words(house, path, node)


def _priority(house: OpenHouseRule, path: str, node: Node) -> Iterator[Field]:
    yield _formula(house, path, "among")


def _grid_row(house: OpenHouseRule, path: str, node: Node) -> Iterator[Field]:
    actions, scenarios = house.rules.action_type, house.node(".".join(path.split(".")[:2]))["scenarios"].keys()
    if node["when"]:
        yield _formula(house, path, "when")
    rows = (row for grid in house.rules.grids.values() for row in chain(*grid.rows, [grid.stuck]))
    row = next(row for row in rows if row and row.site.path == path)
    yield _value("do", word("do"), List(actions), tuple(row.actions))
    yield Field("then", word("leads_to"), _names("scenario", scenarios), node["then"].text)
    if node["when"]:
        yield from _own_words(house, path, node)


def _table_row(house: OpenHouseRule, path: str, node: Node) -> Iterator[Field]:
    yield from (_formula(house, path, key) for key in ("when", "gives") if node[key])
    yield from _own_words(house, path, node)


def _steps(key: str) -> Callable[[OpenHouseRule, str, Node], Iterator[Field]]:
    def fields(house: OpenHouseRule, path: str, node: Node) -> Iterator[Field]:
        yield _formula(house, path, key, word("needs"), optional=True)
        if node["do"]:
            yield Field("do", word("do"), note=word("steps"))

    return fields


def _term(house: OpenHouseRule, path: str, node: Node) -> Iterator[Field]:
    yield _formula(house, path, "is" if node.is_mapping else "", word("is"))
    if path.startswith("score."):
        yield from _own_words(house, path, node)


def _deck(house: OpenHouseRule, path: str, node: Node) -> Iterator[Field]:
    deck = next(each for each in house.rules.decks if each.declared_as == path.partition(".")[2])
    cards, kind = node["cards"], item_of(getattr(deck.type, "fields", {}).get("discards"))
    if kind and cards.is_list and node["of"]:
        yield _value("cards", word("cards"), List(kind), decode(List(kind), cards))
    elif kind and cards.is_mapping:
        for name in kind.values if isinstance(kind, Choice) and set(cards.keys()) <= {*kind.values} else cards.keys():
            label: FormLabel = {"text": capitalised(house.wording.plain(kind, decode(kind, Node(name))))}
            if isinstance(cards[name].value, str):
                yield _formula(house, path, f"cards.{name}", label)
            else:
                yield Field(f"cards.{name}", label, Number(0, MOST_COPIES), cards[name].value or 0)
    else:
        yield _formula(house, path, "cards")
    if node["quantity"]:
        made = _formula(house, path, "quantity")
        made.locals = of_item(kind)
        yield made


def die_at(house: OpenHouseRule, path: str) -> Die:
    """Of a die that each bot has, the first bot's."""
    return next(die for name, die in house.rules.dice.items() if name.split(".")[-1] == path.partition(".")[2])


def _die(house: OpenHouseRule, path: str, node: Node) -> Iterator[Field]:
    die = die_at(house, path)
    if node["faces"] in house.rules.parsed:
        yield _formula(house, path, "faces")
    elif isinstance(die.faces, range):
        yield Field("faces", word("sides"), Number(die.faces[0], max(MOST_SIDES, die.faces[-1])), die.faces[-1])
    else:
        kind = Number() if isinstance(die.type, Number) and not node["type"] else die.type
        yield _value("faces", word("faces"), List(kind), tuple(die.faces))


def messages(house: OpenHouseRule) -> Iterator[tuple[str, str, str, str]]:
    """Each once: its path, the rule that says it, the sentence before any `reword`, and the sentence in force."""
    written, seen = Node.of(house.new), set[str]()
    for section in SPEAKING:
        for name, node in written[section].items():
            in_force = sentences_in(house.node(f"{section}.{name}"))
            for at, (old, new) in enumerate(zip(sentences_in(node), in_force, strict=False)):
                is_said = old.key is None or old.key.text in ("say", "note", "text", "else", "confirm")
                if is_said and (text := " ".join(old.text.split())) and text not in seen:
                    seen.add(text)
                    yield f"messages.{section}.{name}.{at}", f"{section}.{name}", text, new.text.strip()


def reworded_by(house: OpenHouseRule, key: str) -> str | None:
    """The path of the message that a key of `reword` names: whole, or else by a part."""
    quoted, paths = " ".join(key.split()), {old: path for path, _, old, _ in messages(house)}
    return paths.get(quoted) or next((path for old, path in paths.items() if quoted in old), None)


def _message(house: OpenHouseRule, path: str, node: Node) -> Iterator[Field]:
    for each, _, _, text in messages(house):
        if each == path:
            yield Field("", word("message"), sentence=house.wording.text(text))


Builder = Callable[[OpenHouseRule, str, Node], Iterator[Field]]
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


def fields_of(house: OpenHouseRule, path: str) -> list[Field]:
    names, node = path.split("."), house.node(path)
    build = FORMS.get((names[0], len(names)))
    exists = node or names[0] in ("messages", "default_level")
    return list(build(house, path, node)) if build and exists else []


def _view(house: OpenHouseRule, path: str, made: Field) -> FormField:
    is_changed = not house.is_new(path) and house.differs(f"{path}.{made.key}")
    view: FormField = {"key": made.key, "label": made.label, "changed": is_changed}
    if made.note:
        view["note"] = made.note
    if made.kind:
        view["editor"] = {"type": house.voice.values.type(made.kind, path), "value": made.value}
    elif made.is_formula:
        formula = made.formula
        is_test = formula and formula.type is YES_NO
        view["formula"] = {
            "words": capitalised(house.voice.formula(formula)) if formula else "",
            "text": formula.text.strip() if formula else "",
            "pieces": [piece.view for piece in pieces(house, formula)] if formula else [],
            "start": "true",
            "optional": made.optional and bool(is_test or not formula),
        }
    elif made.sentence is not None:
        view["sentence"] = made.sentence
    elif made.options:
        view["options"], view["chosen"] = [{"label": word(each), "value": each} for each in made.options], made.value
    return view


def title_of(house: OpenHouseRule, path: str) -> FormLabel:
    if path == "default_level" or (path.startswith("grids.") and path.count(".") == 2):
        return word(path.rpartition(".")[2])
    return {"text": house.label(path.rpartition(".")[0] if path.startswith("messages.") else path)}


def rule_form(house: OpenHouseRule, path: str) -> RuleForm | None:
    fields = [_view(house, path, each) for each in fields_of(house, path)]
    return {"path": path, "title": title_of(house, path), "fields": fields} if fields else None

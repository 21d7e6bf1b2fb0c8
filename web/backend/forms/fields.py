"""The form of each kind of rule."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from interpreter.core.checker.value_codec import encode
from interpreter.core.messages import capitalised
from interpreter.core.tree import rules as tree
from interpreter.core.tree.expressions import Constant, Function, Listed
from interpreter.core.tree.parts import Expr, Local, Path, Rule
from interpreter.core.tree.types import Choice, List, Map, Maybe, Number, Type
from interpreter.core.tree.walks import reads
from interpreter.words.briefs import told
from interpreter.words.formulas import Formulas

from .difference import at
from .formula_row import Clause, literal, pieces
from .house_rule import USUAL_LEVEL, OpenHouseRule, Said
from .records import FormField, RuleForm

OPPOSITES = (("lowest", "highest"), ("favour", "avoid"))
MOST_SIDES = 100
MOST_COPIES = 999


@dataclass
class Field:
    """`key` leads from the rule to the value. It is empty where the rule is no more than that value.

    `word` names the forms' own word for it, which a `label` from the rules replaces.
    """

    key: Path
    word: str
    kind: Type | None = None
    value: Any = None
    label: str = ""
    note: str = ""
    formula: Clause | None = None
    is_optional: bool = False  # a condition that the rule may do without
    sentence: str | None = None
    options: tuple[str, ...] = ()


def _formula(key: str, expr: Expr | None, local: tuple[Local, ...] = (), word: str = "") -> Field:
    return Field(Path.parse(key), word or key, formula=Clause(expr, local) if expr else None)


def _condition(key: str, expr: Expr | None, local: tuple[Local, ...] = ()) -> Field:
    return Field(Path.of(key), "when", formula=Clause(expr, local) if expr else None, is_optional=True)


def _value(key: str, kind: Type, value: Any, word: str = "", label: str = "", note: str = "") -> Field:
    return Field(Path.of(key), word or key, kind, encode(kind, value), label, note)


def _one_of(name: str, values: list[str]) -> Choice:
    return Choice(name, values, [[] for _ in values])


def _level(house: OpenHouseRule, level: tree.Level) -> Iterator[Field]:
    """The settings that some level changes come first. No level can change one that an earlier house rule has set."""
    values, fixed = house.rules.settings_at(level.name), dict(house.base.merged.settings)
    by_level = {name for each in house.base.levels.values() for name in each}
    for each in sorted(house.rules.settings.values(), key=lambda each: each.name not in by_level):
        if each.name not in fixed and not each.is_implied:
            label = house.wording.text(each.about) or house.title(each.path)
            yield _value(each.name, each.type, values[each.name], label=label)


def _order(house: OpenHouseRule, rung: tree.Rung, kind: Choice) -> Field:
    """An order that is worked out starts from the setting behind it, or else from the values as they are listed."""
    if rung.order and (items := literal(rung.order)) is not None:
        return Field(Path.of("order"), "order", List(kind), items)
    settings = (each for each in reads(rung.order) if isinstance(each, tree.Setting))
    lists = (each for each in settings if isinstance(each.type, List | Map) and each.type.item is kind)
    first = next((house.rules.start[each.slot] for each in lists), ())
    note = house.word("own_order", house.name_of(rung.order)) if rung.order else ""
    return _value("order", List(kind), tuple(dict.fromkeys([*first, *range(len(kind.values))])), note=note)


def _rung(house: OpenHouseRule, rung: tree.Rung, priority: tree.Priority) -> Iterator[Field]:
    local = (*priority.parameters, priority.item)
    for pair, word in zip(OPPOSITES, ("by", "candidates"), strict=True):
        if rung.kind in pair:
            yield Field(Path.of("kind"), "kind", value=rung.kind, options=pair)
            yield _formula(rung.kind, rung.key, local, word)
    if rung.kind == "by" and rung.key:
        if rung.key.span.text != "it":
            yield _formula("by", rung.key, local)
        if isinstance(rung.key.type, Choice):
            yield _order(house, rung, rung.key.type)
        elif rung.order:
            yield _formula("order", rung.order, priority.parameters)
    yield _condition("when", rung.when, priority.parameters)


def _deck(house: OpenHouseRule, deck: tree.Deck) -> Iterator[Field]:
    kind = deck.card
    match deck.cards:
        case Constant(value=cards):
            yield _value("cards", List(kind), cards)
        case Function(arguments=(Listed(items=lists),)) if isinstance(at(house.new, deck.path / "cards"), dict):
            written = [each.arguments for each in lists if isinstance(each, Function)]
            counts: dict[str, tuple[Any, Expr | None]]
            counts = {card.span.text: (card.value, count) for card, count in written if isinstance(card, Constant)}
            if isinstance(kind, Choice) and counts.keys() <= set(kind.values):  # also those of which it has none
                counts = {name: counts.get(name, (card, None)) for card, name in enumerate(kind.values)}
            for name, (card, count) in counts.items():
                field = Field(Path.of("cards", name), "cards", label=capitalised(house.wording.plain(kind, card)))
                if count is None or literal(count) is not None:
                    field.kind, field.value = Number(0, MOST_COPIES), literal(count) if count else 0
                else:
                    field.formula = Clause(count, ())
                yield field
        case cards:
            yield _formula("cards", cards)
    if deck.quantity:
        yield _formula("quantity", deck.quantity.body, deck.quantity.parameters)


def _fields(house: OpenHouseRule, rule: Rule) -> Iterator[Field]:
    rules, path = house.rules, rule.path
    holder = rules.by_path.get(Path(path[:2]))
    match rule:
        case tree.Setting():
            note = ""
            if any(rule.name in level for level in rules.levels.values()):
                note = house.word("own_levels" if house.sets_by_level(rule.name) else "every_level")
            yield _value("default", rule.type, rule.usual, "value", house.wording.text(rule.about), note)
        case tree.Level():
            yield from _level(house, rule)
        case Rule() if rule is USUAL_LEVEL:
            levels = _one_of("level", list(rules.levels))
            yield Field(Path(), "default_level", levels if house.base.level else Maybe(levels), rules.level)
        case tree.Deck():
            yield from _deck(house, rule)
        case tree.Variable() if rule.formula:
            yield _formula("is", rule.formula.body)
        case tree.Variable() if rule.starts_as and not isinstance(at(house.new, path / "start"), dict):
            yield _formula("start", rule.starts_as.body)
        case tree.Variable():
            yield _value("start", rule.type, rules.start[rules.declared[path.name].slot])
        case tree.Die() if rule.formula:
            yield _formula("faces", rule.formula.body)
        case tree.Die(faces=range() as faces):
            yield _value("faces", Number(faces[0], max(MOST_SIDES, faces[-1])), faces[-1], "sides")
        case tree.Die():
            yield _value("faces", List(rule.type if at(house.new, path / "type") else Number()), tuple(rule.faces))
        case tree.Priority():
            yield _formula("among", rule.among, rule.parameters)
        case tree.Rung() if isinstance(holder, tree.Priority):
            yield from _rung(house, rule, holder)
        case tree.GridRow() if isinstance(holder, tree.Grid):
            if rule.when:
                yield _formula("when", rule.when)
            yield _value("do", List(rules.action_type), tuple(rule.actions))
            yield _value("then", _one_of("scenario", [each.name for each in holder.scenarios]), rule.then, "leads_to")
        case tree.TableRow() if isinstance(holder, tree.Table):
            if rule.when:
                yield _formula("when", rule.when, holder.parameters)
            yield _formula("gives", rule.gives, holder.parameters)
        case tree.Action():
            yield _condition("needs", rule.needs, rule.parameters)
        case tree.Phase():
            yield _condition("when", rule.when)
        case tree.Term():
            yield _formula("is" if isinstance(at(house.new, path), dict) else "", rule.body, rule.parameters, "is")
        case Said():
            yield Field(Path(), "message", sentence=house.wording.text(rule.template.text))


def fields_of(house: OpenHouseRule, rule: Rule) -> list[Field]:
    fields = list(_fields(house, rule))
    if isinstance(rule, tree.Action | tree.Phase) and rule.body.steps:
        fields.append(Field(Path.of("do"), "do", note=house.word("steps")))
    decides = isinstance(rule, tree.Rung | tree.TableRow) or (isinstance(rule, tree.GridRow) and rule.when)
    if (decides or isinstance(rule, tree.ScoreLine)) and house.is_new(rule.path):
        fields.append(Field(Path.of("name"), "name", sentence=house.wording.label(rule.name)))
        for key in ("because", "because_not") if decides else ():
            text = house.wording.text(rule.because[key].text) if key in rule.because else ""
            fields.append(Field(Path.of(key), key, note=text and house.word("keep_true"), sentence=text))
    return fields


def _view(house: OpenHouseRule, path: Path, field: Field) -> FormField:
    is_changed = not house.is_new(path) and house.differs(Path(path + field.key))
    view: FormField = {"key": str(field.key), "label": field.label or house.word(field.word), "changed": is_changed}
    if field.note:
        view["note"] = field.note
    if field.kind:
        view["editor"] = {"type": house.values.type(field.kind, str(path)), "value": field.value}
    elif formula := field.formula:
        words = told(Formulas(house.rules, fills_in=False).within(*formula.local), formula.expr)
        view["formula"] = {
            "words": house.wording.say(words),
            "text": formula.whole.strip(),
            "pieces": [piece.view for piece in pieces(house, formula)],
            "optional": field.is_optional,
        }
    elif field.is_optional:
        view["formula"] = {"words": "", "text": "", "pieces": [], "optional": True}
    elif field.sentence is not None:
        view["sentence"] = field.sentence
    elif field.options:
        view["options"] = [{"label": house.word(each), "value": each} for each in field.options]
        view["chosen"] = field.value
    return view


def title_of(house: OpenHouseRule, rule: Rule) -> str:
    if rule is USUAL_LEVEL or any(rule is grid.stuck for grid in house.rules.grids.values()):
        return house.word(rule.name)
    if isinstance(rule, Said) and isinstance(rule.speaker, tree.Question):
        return house.word("question")  # no player sees its name, so that is seldom translated
    return house.title(rule.speaker.path if isinstance(rule, Said) else rule.path)


def rule_form(house: OpenHouseRule, rule: Rule) -> RuleForm:
    fields = [_view(house, rule.path, each) for each in fields_of(house, rule)]
    return {"path": str(rule.path), "title": title_of(house, rule), "fields": fields}

"""What may stand in the place of one piece of a formula. Each offer is a whole formula, and has the right type.

A thing that can be named is an `Expr`, so that the describer words it. Its span holds how it is written.
"""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Any

from interpreter.core.checker.names import fields_of, named
from interpreter.core.reading.spans import Span
from interpreter.core.tree import expressions as tree
from interpreter.core.tree.parts import Expr, Local, Path, Rule
from interpreter.core.tree.rules import Priority, Term, Variable
from interpreter.core.tree.types import NUMBER, TEXT, YES_NO, Choice, List, Map, Maybe, Number, Record, Type, common
from interpreter.core.tree.walks import locals_in, named_in, reads

from .formula_row import GAPS, Clause, Piece, bracketed, literal
from .house_rule import OpenHouseRule
from .records import FormChoices, FormOffer, FormOffers, FormValue

ARITHMETIC = {"+": "sum", "-": "sum", "*": "product", "//": "product", "%": "product"}
NUMERIC_SIGNS = (["==", "!=", "<", "<=", ">", ">="], list(ARITHMETIC))
OTHER_SIGNS = (["and", "or"], ["in", "not in"], ["+", "-"], ["==", "!="])
GROUPS = ("values", "go_on", "shorten", "locals", "state", "amounts", "possible", "terms", "settings")
MOST_VALUES = 60
MOST_KEYS = 12  # of a map whose entries are offered one by one
DEEPEST = 2


def as_formula(value: Any) -> str:
    """Of what a piece's editor gives."""
    return f"[{', '.join(map(as_formula, value))}]" if isinstance(value, list) else str(value)


def _span(text: str) -> Span:
    return Span.of_plain(text)


def _call(function: str, thing: Expr, kind: Type = NUMBER) -> Expr:
    return tree.Function(_span(f"{function}({thing.span.text})"), kind, function, (thing,))


def _fields(whole: Expr, prefix: str) -> Iterator[Expr]:
    kind = whole.type
    if not isinstance(kind, Maybe) and not (isinstance(kind, Map) and len(kind.key.values) > MOST_KEYS):
        for name, field in fields_of(whole).items():
            if name.isidentifier() and not (isinstance(kind, Record) and name in kind.hidden):
                yield replace(field, span=_span(prefix + name))


def _with_parts(whole: Expr, local: list[Expr], depth: int = DEEPEST) -> Iterator[Expr]:
    kind, text = whole.type, whole.span.text
    if kind is TEXT or (isinstance(kind, List) and kind.secret):
        return
    yield whole
    parts = [] if text == "it" else list(_fields(whole, f"{text}."))  # the fields of `it` are among the locals
    if isinstance(kind, Map):
        keys = (each for each in local if each.type is kind.key)
        parts[:0] = [tree.Index(_span(f"{text}[{key.span.text}]"), kind.item, whole, key) for key in keys]
    elif isinstance(kind, List) and text.isidentifier():
        item = Local(whole.span, kind.item, "it", 0)
        fields = (each for each in _fields(named(item), f"{text}.") if not isinstance(each.type, List))
        parts = [tree.Pass(each.span, List(each.type), item, whole, (), each) for each in fields]
    for part in parts if depth else ():
        yield from _with_parts(part, local, depth - 1)


def _leads_back(rule: Rule, path: Path) -> bool:
    """Naming it in the rule at that path would lead round in a circle."""
    start = rule.starts_as if isinstance(rule, Variable) else None
    return any(each.path[:2] == path[:2] for each in (rule, *reads(rule, start)))


def _in_reach(house: OpenHouseRule, path: Path, locals_: Iterable[Local], only_local: bool = False) -> list[Expr]:
    names: dict[str, Expr] = {}
    for each in locals_:
        if each.name == "it":
            names |= {field.span.text: field for field in _fields(named(each), "")}
        names[each.name] = replace(named(each), span=_span(each.name))
    local = list(names.values())
    found = list(local)
    for section in ("state", "terms", "settings"):
        for name, rule in house.rules.sections[section].items():
            things: list[Expr] = []
            if isinstance(rule, Term) and len(rule.parameters) == 1:
                given = (each for each in local if _fits(each.type, rule.parameters[0].type))
                things = [tree.Use(_span(f"{name}({each.span.text})"), rule.type, rule, (each,)) for each in given]
            elif isinstance(rule, Term) and not rule.parameters and not only_local:
                things = [tree.Use(_span(name), rule.type, rule)]
            elif isinstance(rule, Variable) and not rule.hidden and (isinstance(rule.type, Map) or not only_local):
                things = [tree.Read(_span(name), rule.type, rule)]
            if things and name not in names and not _leads_back(rule, path):
                found += things
    return [part for thing in found for part in _with_parts(thing, local)]


def _fits(given: Type, wanted: Type) -> bool:
    return isinstance(given, Maybe) == isinstance(wanted, Maybe) and common(given, wanted) is not None


def _first_test(thing: Expr) -> str:
    """A condition on it to start from, if there is one."""
    match thing.type:
        case Number():
            return f"{thing.span.text} >= 1"
        case Choice(values=[first, *_]):
            return f"{thing.span.text} == {first}"
        case Maybe():
            return f"{thing.span.text} != none"
    return thing.span.text if thing.type is YES_NO else ""


def new_rungs(house: OpenHouseRule, priority: Priority) -> list[FormOffers]:
    """From what the candidates have."""
    found: dict[str, list[FormOffer]] = {kind: [] for kind in ("favour", "avoid", "highest", "lowest", "order")}
    for thing in _in_reach(house, priority.path, [*priority.parameters, priority.item], only_local=True):
        if priority.item not in locals_in(thing):
            continue
        text, label, test = thing.span.text, house.name_of(thing), _first_test(thing)
        if isinstance(thing.type, Number):
            for kind in ("highest", "lowest"):
                found[kind].append({"label": label, "value": {kind: text}})
        elif thing.type is YES_NO:
            for kind in ("favour", "avoid"):
                found[kind].append({"label": label, "value": {kind: text}})
        elif isinstance(thing.type, Choice) and test:
            for kind in ("favour", "avoid"):
                found[kind].append({"label": f"{label} …", "value": {kind: test}, "next": len(test)})
            by = {} if text == "it" else {"by": text}
            found["order"].append({"label": label, "value": by | {"order": [*thing.type.values]}})
    for kind in ("favour", "avoid"):
        found[kind].append({"label": house.word("own_test"), "value": {kind: "true"}})
    found["order"].append({"label": house.word("random"), "value": {"random": True}})
    for kind, offers in found.items():
        for offer in offers:
            offer["name"] = offer["label"] if kind == "order" else house.word(kind, offer["label"])
    return [{"title": house.word(kind), "offers": offers} for kind, offers in found.items() if offers]


def _group_of(thing: Expr) -> str:
    if locals_in(thing):
        return "locals"
    return "amounts" if isinstance(thing, tree.Function) else named_in(thing)[0].path.section


def _takes_any_list(clause: Clause) -> bool:
    function = clause.outer.function if clause.outer else ""
    if clause.outer and function == "distinct":
        return _takes_any_list(clause.outer)
    return function in ("count", "any")


class _Offers:
    def __init__(self, house: OpenHouseRule, path: Path, clause: Clause) -> None:
        self.house, self.word, self.path, self.clause = house, house.word, path, clause
        self.groups: dict[str, list[FormOffer]] = {group: [] for group in GROUPS}
        self.things = _in_reach(house, path, clause.local)
        for each in list(self.things):
            if isinstance(each.type, List) and not isinstance(each, tree.Pass):
                self.things.append(_call("count", each))
            if isinstance(each.type, List) and isinstance(each.type.item, Number):
                self.things.append(_call("sum", each))

    def offer(self, group: str, label: str, text: str, old: Clause | None = None, on: bool = False) -> FormOffer:
        """The text replaces `old`, or else the piece's own clause. With `on`, its last piece is to be chosen next."""
        whole, end = (old or self.clause).replaced(text)
        made: FormOffer = {"label": label, "value": whole}
        if on:
            made["next"] = end
        if whole != self.clause.whole or group == "values":
            self.groups[group].append(made)
        return made

    def name_of(self, thing: Expr) -> str:
        return self.house.name_of(thing, self.clause.local)

    def named(self, things: Iterable[Expr]) -> None:
        for thing in things:
            self.offer(_group_of(thing), self.name_of(thing), thing.span.text)

    def signs(self, place: int) -> None:
        inner, signs = self.clause.inner, list(self.clause.signs)
        kinds = NUMERIC_SIGNS if all(isinstance(each.expr.type, Number) for each in inner) else OTHER_SIGNS
        for sign in next((kind for kind in kinds if signs[place] in kind), []):
            signs[place] = sign
            text = " ".join(f"{each} {operand.written}" for each, operand in zip(signs, inner, strict=True))
            self.offer("values", self.word(sign), text.strip())

    def shorter(self) -> None:
        expr, inner = self.clause.expr, self.clause.inner
        if isinstance(expr, tree.Pass) and not expr.result:
            inner = inner[:1]
        elif not isinstance(expr, tree.Joined | tree.Arithmetic | tree.Not) and self.clause.function != "distinct":
            return
        for each in (each for each in inner if _fits(each.expr.type, expr.type)):
            self.offer("shorten", self.word("only", self.name_of(each.expr)), each.text)

    def longer(self) -> None:
        clause, kind = self.clause, self.clause.expr.type
        if isinstance(kind, Number):
            for sign, binding in ARITHMETIC.items():
                start = 1 if binding == "sum" else 2
                self.offer("go_on", self.word(sign), f"{bracketed(clause.text, binding)} {sign} {start}", on=True)
        elif isinstance(kind, List) and "where" not in [*clause.signs, *(clause.outer.signs if clause.outer else ())]:
            self.offer("go_on", self.word("where"), f"{bracketed(clause.text, 'where')} where true", on=True)
            if "distinct" not in (clause.function, clause.outer and clause.outer.function):
                self.offer("go_on", self.word("distinct"), f"distinct({clause.text})")

    def around(self, test: Clause | None) -> None:
        """A condition can be left out or made longer from any of its pieces."""
        while test and test.expr.type is not YES_NO:
            test = test.outer
        if test is None:
            return
        if (outer := test.outer) and isinstance(outer.expr, tree.Joined):
            others = f" {outer.expr.word} ".join(each.written for each in outer.inner if each is not test)
            self.offer("shorten", self.word("without"), others, outer)
        elif outer and outer.signs == ["", "where"] and isinstance(outer.inner[0].expr.type, List):
            self.offer("shorten", self.word("without"), outer.inner[0].text, outer)
        if test.text not in GAPS:
            self.offer("go_on", self.word("and"), f"{bracketed(test.text, 'both')} and true", test, on=True)
            self.offer("go_on", self.word("or"), f"{bracketed(test.text, 'either')} or false", test, on=True)
            if not isinstance(test.expr, tree.Not) and not test.is_in(tree.Not):
                self.offer("go_on", self.word("not"), f"not {bracketed(test.text, 'negation')}", test)

    def tests(self, old: Clause, but: Type | None = None) -> None:
        """Conditions in the place of `old`, on anything that is not of the type `but`."""
        house = self.house
        for thing in self.things:
            kind, text, label = thing.type, thing.span.text, self.name_of(thing)
            if (test := _first_test(thing)) and not (but and _fits(kind, but)):
                is_open = isinstance(kind, Number | Choice)
                self.offer(_group_of(thing), f"{label} …" if is_open else label, test, old, on=is_open)
            if isinstance(thing, tree.Pass):
                continue
            if isinstance(kind, List) and kind != List(YES_NO):
                self.offer("amounts", self.word("any", label), f"any({text})", old)
            if isinstance(kind, List | Map) and isinstance(kind.item, Record | Choice):
                narrowed = house.wording.phrase("brief_narrowed", items=label)
                self.offer("amounts", self.word("any", narrowed), f"any({text} where true)", old, on=True)
                if isinstance(kind, List):
                    self.offer("amounts", self.word("count", narrowed), f"count({text} where true) >= 2", old)
        if self.path.section in ("grids", "flow") or isinstance(old.expr, tree.Can):
            for name, action in house.rules.actions.items():
                if (action.needs or action.picks) and not action.parameters and not _leads_back(action, self.path):
                    self.offer("possible", house.label(action.path), f"can({name})", old)

    def values(self, kind: Choice) -> None:
        """A value is written with its type's name, unless that is clear or means something else here."""
        is_taken = not kind.name.isidentifier() or any(each.span.text == kind.name for each in self.things)
        for option in self.house.values.options(kind)[:MOST_VALUES]:
            is_plain = is_taken or self.clause.is_in(tree.Compare, 1) or not option["value"].isidentifier()
            text = option["value"] if is_plain else f"{kind.name}.{option['value']}"
            self.offer("values", option["label"], text)["look"] = option["look"]

    def alike(self) -> None:
        clause, kind = self.clause, self.clause.expr.type
        is_written_out = literal(clause.expr) is not None
        if isinstance(kind, Number) and not is_written_out:
            self.offer("values", self.word("a_number"), "1", on=True)
        if isinstance(kind, Choice) and (is_written_out or not clause.is_in(tree.Compare, 0)):
            self.values(kind)
        if isinstance(kind, List) and isinstance(kind.item, Choice) and clause.is_in(tree.Compare, 1):
            self.offer("values", self.word("a_list"), as_formula(kind.item.values[:1]), on=True)
        if isinstance(kind, List) and _takes_any_list(clause):
            self.named(each for each in self.things if isinstance(each.type, List))
        else:
            self.named(each for each in self.things if _fits(each.type, kind))
        for each in self.things if isinstance(kind, Number) else ():
            if isinstance(each, tree.Pass) and each.result and isinstance(each.result.type, Choice):
                self.named([_call("count", _call("distinct", each, each.type))])

    def editor(self) -> FormValue | None:
        kind, value = self.clause.expr.type, literal(self.clause.expr)
        if isinstance(kind, Number) and value is not None:
            return {"type": self.house.values.type(NUMBER), "value": value}
        if isinstance(kind, List) and isinstance(kind.item, Number | Choice) and value:
            item = NUMBER if isinstance(kind.item, Number) else kind.item
            return {"type": self.house.values.type(List(item)), "value": value}
        return None


def choices(house: OpenHouseRule, path: Path, piece: Piece) -> FormChoices:
    if (clause := piece.clause) is None:
        return {"editor": None, "groups": []}
    found = _Offers(house, path, clause)
    if piece.sign is not None:
        found.signs(piece.sign)
    found.shorter()
    found.longer()
    found.around(clause)
    if clause.expr.type is YES_NO:
        found.tests(clause)
    else:
        found.alike()
    if clause.outer and clause.is_in(tree.Compare, 0):
        found.tests(clause.outer, but=clause.expr.type)
    groups = [FormOffers(title=house.word(title), offers=each) for title, each in found.groups.items() if each]
    return {"editor": found.editor(), "groups": groups}

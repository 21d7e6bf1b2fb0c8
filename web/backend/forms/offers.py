"""What may stand in the place of one piece of a formula. Each offer is a whole formula, and has the right type."""

from collections.abc import Iterable, Iterator
from typing import Any

from interpreter.core.tree.formulas import Part
from interpreter.core.tree.types import NUMBER, YES_NO, Choice, List, Map, Maybe, Number, Record, Type, common

from .house_rule import OpenHouseRule
from .names import Locals, amounts, call, in_reach, is_local, item_of
from .pieces import GAPS, Piece, Spot, is_number, joints, label_of, operands, word
from .records import FormChoices, FormLabel, FormOffer, FormOffers, FormValue, Word

ARITHMETIC = {"+": "sum", "-": "sum", "*": "product", "//": "product", "%": "product"}
GROUPS: tuple[Word, ...] = ("locals", "state", "amounts", "possible", "terms", "settings")
MOST_VALUES = 60


def as_formula(value: Any) -> str:
    """Of what a piece's editor gives."""
    return f"[{', '.join(map(as_formula, value))}]" if isinstance(value, list) else str(value)


def written_list(part: Part) -> list[Any] | None:
    """The items of a list that is written out."""
    if part.kind != "list" or not all(is_number(each) or each.meaning == "value" for each in part.parts):
        return None
    return [int(each.text.replace(" ", "")) if each.meaning != "value" else each.words[-1] for each in part.parts]


def first_test(thing: Part) -> str | None:
    """A condition on it to start from."""
    if thing.type is YES_NO:
        return thing.text
    if isinstance(thing.type, Number):
        return f"{thing.text} >= 1"
    if isinstance(thing.type, Choice) and thing.type.values:
        return f"{thing.text} == {thing.type.values[0]}"
    return f"{thing.text} != none" if isinstance(thing.type, Maybe) else None


def _fits(given: Type | None, wanted: Type | None) -> bool:
    if given is None or wanted is None or isinstance(given, Maybe) != isinstance(wanted, Maybe):
        return False
    return common(given, wanted) is not None


def _group_of(thing: Part) -> Word:
    if is_local(thing):
        return "locals"
    if thing.meaning == "builtin":
        return "amounts"
    meanings = {each.meaning for each in thing.walk()}
    return next((group for group in GROUPS if group in meanings), "state")


def _function(spot: Spot | None) -> str:
    return spot.part.words[0] if spot and spot.part.kind == "call" and spot.part.meaning == "builtin" else ""


def _takes_any_list(spot: Spot) -> bool:
    if spot.parent and (spot.is_in("group") or _function(spot.parent) == "distinct"):
        return _takes_any_list(spot.parent)
    is_test = item_of(spot.part.type) is YES_NO
    return _function(spot.parent) == "count" or (_function(spot.parent) == "any" and not is_test)


class _Offers:
    def __init__(self, house: OpenHouseRule, path: str, spot: Spot, outermost: Locals) -> None:
        self.house, self.path, self.spot = house, path, spot
        self.things = in_reach(house, path, spot.locals(outermost))
        self.groups: dict[Word, list[FormOffer]] = {}

    def offer(self, group: Word, label: FormLabel, text: str, spot: Spot | None = None, on: bool = False) -> FormOffer:
        """With `on`, its last piece is only a start, and is chosen next."""
        whole, end = (spot or self.spot).replaced(text)
        made: FormOffer = {"label": label, "value": whole}
        if on:
            made["next"] = end
        if whole != self.spot.whole or group in ("signs", "values"):
            self.groups.setdefault(group, []).append(made)
        return made

    def named(self, things: Iterable[Part]) -> None:
        for thing in things:
            self.offer(_group_of(thing), {"text": label_of(self.house, thing)}, thing.text)

    def signs(self, joint: int) -> None:
        spot, signs = self.spot, joints(self.spot.part)
        is_numeric = all(isinstance(each.part.type, Number) for each in operands(spot))
        kinds = [["and", "or"], ["in", "not in"], ["+", "-"], ["==", "!="]]
        if is_numeric:
            kinds = [["==", "!=", "<", "<=", ">", ">="], list(ARITHMETIC)]
        for sign in next((kind for kind in kinds if signs[joint] in kind), []):
            first, *others = [each.part.text for each in operands(spot)]
            changed = [*signs[:joint], sign, *signs[joint + 1 :]]
            text = first + "".join(f" {each} {other}" for each, other in zip(changed, others, strict=True))
            self.offer("signs", word(sign), text)

    def shorter(self) -> None:
        spot, kind = self.spot, self.spot.part.kind
        if kind in ("both", "either", "sum", "product"):
            for kid in (kid for kid in spot.kids if _fits(kid.part.type, spot.part.type)):
                self.offer("shorten", {"word": "only", "text": label_of(self.house, kid.part)}, kid.part.text)
        elif kind in ("negation", "where") or _function(spot) == "distinct":
            inner = spot.kids[0]
            if isinstance(inner.part.type, List) or (kind == "negation" and not inner.names_its_items):
                self.offer("shorten", {"word": "only", "text": label_of(self.house, inner.part)}, inner.part.text)

    def without(self, test: Spot) -> None:
        """One of several conditions can go, as can the only one that narrows a list."""
        whole = test.parent
        if whole and whole.part.kind in ("both", "either"):
            others = f" {joints(whole.part)[0]} ".join(kid.part.text for kid in whole.kids if kid is not test)
            self.offer("shorten", word("without"), others, whole)
        elif whole and test.is_in("where", 1) and isinstance(whole.kids[0].part.type, List):
            self.offer("shorten", word("without"), whole.kids[0].part.text, whole)

    def longer(self) -> None:
        """A condition can be made longer or shorter from any of its pieces."""
        spot, kind = self.spot, self.spot.part.type
        if isinstance(kind, Number):
            for sign, binding in ARITHMETIC.items():
                start = 1 if binding == "sum" else 2
                self.offer("go_on", word(sign), f"{spot.as_operand(binding)} {sign} {start}", on=True)
        elif isinstance(kind, List) and spot.part.kind != "where" and not spot.is_in("where", 0):
            self.offer("go_on", word("where"), f"{spot.as_operand('where')} where true", on=True)
            if _function(spot) != "distinct" and _function(spot.parent) != "distinct":
                self.offer("go_on", word("distinct"), f"distinct({spot.part.text})")
        test: Spot | None = spot
        while test and (test.part.type is not YES_NO or test.names_its_items):
            test = test.parent
        if test:
            self.without(test)
        if test and test.part.text not in GAPS:
            self.offer("go_on", word("and"), f"{test.as_operand('both')} and true", test, on=True)
            self.offer("go_on", word("or"), f"{test.as_operand('either')} or false", test, on=True)
            if test.part.kind != "negation" and not test.is_in("negation"):
                self.offer("go_on", word("not"), f"not {test.as_operand('negation')}", test)

    def tests(self, spot: Spot, but: Type | None = None) -> None:
        """Conditions in the place of `spot`, on anything that is not of the type `but`."""
        for thing in [*self.things, *amounts(self.things)]:
            if (test := first_test(thing)) and not _fits(thing.type, but):
                is_open = isinstance(thing.type, Number | Choice)
                label = label_of(self.house, thing) + (" …" if is_open else "")
                self.offer(_group_of(thing), {"text": label}, test, spot, on=is_open)
        for thing in self.things:
            if isinstance(thing.type, List) and thing.kind != "field" and thing.type.item is not YES_NO:
                self.offer("amounts", {"word": "any", "text": label_of(self.house, thing)}, f"any({thing.text})", spot)
            if isinstance(thing.type, List | Map) and isinstance(thing.type.item, Record | Choice):
                label = self._narrowed(thing)
                self.offer("amounts", {"word": "any", "text": label}, f"any({thing.text} where true)", spot, on=True)
                if isinstance(thing.type, List) and thing.kind != "field":
                    label = self._narrowed(call("count", thing, NUMBER))
                    self.offer("amounts", {"text": label}, f"count({thing.text} where true) >= 2", spot)
        for action in self.actions() if self.path.startswith(("grids.", "flow.")) else ():
            self.offer("possible", {"text": self.house.wording.label(action)}, f"can({action})", spot)

    def _narrowed(self, thing: Part) -> str:
        voice = self.house.voice
        return voice.text(voice.say("plain_where", items=label_of(self.house, thing), condition="…"))

    def actions(self) -> Iterator[str]:
        for action in self.house.rules.outline["actions"].children:
            if not action["takes"] and (action["needs"] or action["choose"]) and action.path != self.path:
                yield action.name

    def values(self, kind: Choice) -> None:
        is_hinted = self.spot.is_in("comparison", 2)
        for option in self.house.voice.values.options(kind)[:MOST_VALUES]:
            is_plain = is_hinted or not option["value"].isidentifier() or not kind.name.isidentifier()
            text = option["value"] if is_plain else f"{kind.name}.{option['value']}"
            self.offer("values", {"text": option["label"]}, text)["look"] = option["look"]

    def others(self) -> None:
        spot, kind = self.spot, self.spot.part.type
        if _function(spot.parent) == "can":
            for action in self.actions():
                self.offer("possible", {"text": self.house.wording.label(action)}, action)
        elif kind is YES_NO:
            self.tests(spot)
        elif isinstance(kind, List) and _takes_any_list(spot):
            self.named(each for each in self.things if isinstance(each.type, List))
        else:
            self.alike(kind)
        if spot.parent and spot.is_in("comparison", 0) and not spot.parent.names_its_items:
            self.tests(spot.parent, but=kind)

    def alike(self, kind: Type | None) -> None:
        spot = self.spot
        if isinstance(kind, Number) and not is_number(spot.part):
            self.offer("values", word("a_number"), "1", on=True)
        if isinstance(kind, Choice) and (spot.part.meaning == "value" or not spot.is_in("comparison", 0)):
            self.values(kind)
        if isinstance(kind, List) and isinstance(kind.item, Choice) and spot.is_in("comparison", 2):
            self.offer("values", word("a_list"), as_formula(kind.item.values[:1]), on=True)
        self.named(each for each in [*self.things, *amounts(self.things)] if _fits(each.type, kind))
        if isinstance(kind, Number):
            lists = (each for each in self.things if each.kind == "field" and isinstance(item_of(each.type), Choice))
            kinds = (call("distinct", each, each.type) for each in lists if isinstance(each.type, List))
            self.named(call("count", each, NUMBER) for each in kinds)

    def editor(self) -> FormValue | None:
        part, values = self.spot.part, self.house.voice.values
        if is_number(part):
            return {"type": values.type(NUMBER), "value": int(part.text.replace(" ", ""))}
        items, kind = written_list(part), item_of(part.type)
        if items and kind:
            return {"type": values.type(List(NUMBER if isinstance(kind, Number) else kind)), "value": items}
        return None


def choices(house: OpenHouseRule, path: str, piece: Piece, outermost: Locals) -> FormChoices:
    if piece.spot is None:
        return {"editor": None, "groups": []}
    found = _Offers(house, path, piece.spot, outermost)
    if piece.joint is not None:
        found.signs(piece.joint)
    found.shorter()
    found.longer()
    found.others()
    order: tuple[Word, ...] = ("signs", "values", "go_on", "shorten", *GROUPS)
    groups: list[FormOffers] = [
        {"title": word(group), "offers": found.groups[group]} for group in order if group in found.groups
    ]
    return {"editor": found.editor(), "groups": groups}

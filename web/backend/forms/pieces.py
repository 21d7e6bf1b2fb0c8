"""A formula as a row of pieces to tap, and the text that results when one is replaced."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple, cast

from interpreter.core.checker.parser import tree_of
from interpreter.core.tree.formulas import Formula, Part
from interpreter.core.tree.syntax import Syntax
from interpreter.core.tree.types import Choice, Type

from .house_rule import OpenHouseRule
from .names import Locals, item_of, of_item
from .records import FormLabel, FormPiece, Word

# From the loosest to the tightest, as in the grammar. All else is tighter still.
BINDING = ("each", "where", "conditional", "either", "both", "negation", "comparison", "sum", "product", "signed")
JOINTS = {"both": ["and"], "either": ["or"], "where": ["where"], "conditional": ["if", "else"], "each": ["for"]}
FUNCTIONS = ("count", "any", "all", "sum", "min", "max", "distinct", "can")
GAPS = ("true", "false")  # what a new condition holds until something is chosen for it


def word(text: str) -> FormLabel:
    return {"word": cast(Word, text)}


def _binding(kind: str) -> int:
    return BINDING.index(kind) if kind in BINDING else len(BINDING)


@dataclass(eq=False)
class Spot:
    """A part of a formula, with where it is written and what it belongs to."""

    part: Part
    whole: str
    start: int
    end: int
    parent: Spot | None
    kids: list[Spot] = field(default_factory=list)

    @classmethod
    def of(cls, formula: Formula) -> Spot:
        def spot(part: Part, tree: Syntax, parent: Spot | None) -> Spot:
            made = cls(part, formula.text, tree.start, tree.end, parent)
            trees = tree.subtrees()
            made.kids = [spot(each, child, made) for each, child in zip(part.parts, trees, strict=True)]
            return made

        return spot(formula.root, formula.tree, None)

    @property
    def place(self) -> int:
        return self.parent.kids.index(self) if self.parent else 0

    def is_in(self, kind: str, place: int | None = None) -> bool:
        return self.parent is not None and self.parent.part.kind == kind and place in (None, self.place)

    @property
    def names_its_items(self) -> bool:
        """It is the `card in hand` of a pass over a list, and no comparison."""
        is_source = self.is_in("where", 0) or self.is_in("each", 1)
        return is_source and self.part.kind == "comparison" and self.part.passing()[0] is not None

    def locals(self, outermost: Locals) -> dict[str, Type]:
        if self.parent is None:
            return dict(outermost)
        found = self.parent.locals(outermost)
        if self.is_in("where", 1) or self.is_in("each", 0):
            called, items, _ = self.parent.kids[1 - self.place].part.passing()
            found |= of_item(item_of(items.type), called)
        return found

    def _loosest(self) -> int:
        """What may stand here without brackets."""
        kind = self.parent.part.kind if self.parent else "group"
        if kind in ("group", "call", "list") or self.is_in("index", 1):
            return 0
        keeps_level = kind in ("either", "both", "negation") or (
            self.place == 0 and kind in ("where", "sum", "product")
        )
        return _binding(kind) if keeps_level else min(_binding(kind) + 1, len(BINDING))

    def fitted(self, text: str) -> str:
        kind = tree_of(text).kind
        return f"({text})" if _binding(kind) < self._loosest() else text

    def replaced(self, text: str) -> tuple[str, int]:
        """The whole formula, and where the last word of the new text ends in it."""
        if self.parent and self.is_in("group"):
            return self.parent.replaced(text)
        ahead = self.whole[: self.start] + self.fitted(text)
        return ahead + self.whole[self.end :], len(ahead.rstrip(")"))

    def as_operand(self, kind: str) -> str:
        """Its text, fit to have a sign of that kind after it."""
        return f"({self.part.text})" if _binding(self.part.kind) < _binding(kind) else self.part.text


class Piece(NamedTuple):
    """`joint` counts the signs of a part that has several."""

    view: FormPiece
    spot: Spot | None = None
    joint: int | None = None


def is_number(part: Part) -> bool:
    return part.kind == "number" or (part.kind == "signed" and part.parts[0].kind == "number")


def joints(part: Part) -> list[str]:
    if part.kind == "comparison":
        return [" ".join(each.words) for each in part.parts[1::2]]
    if part.kind in ("both", "either"):
        return JOINTS[part.kind] * (len(part.parts) - 1)
    return list(part.words) if part.kind in ("sum", "product") else JOINTS.get(part.kind, [])


def operands(spot: Spot) -> list[Spot]:
    return spot.kids[::2] if spot.part.kind == "comparison" else spot.kids


def label_of(house: OpenHouseRule, part: Part) -> str:
    if part.kind == "name" and part.meaning != "value" and part.text != "it":
        return house.wording.label(part.text)
    return part.text if is_number(part) else house.labels.text(house.labels.noun(part))


def _plain(text: str) -> Piece:
    return Piece({"label": {"text": text}, "role": "word"})


def _thing(house: OpenHouseRule, spot: Spot) -> Piece:
    part = spot.part
    if part.text in GAPS:
        is_gap = not spot.is_in("comparison") and not spot.is_in("conditional")
        return Piece({"label": word(part.text), "role": "gap" if is_gap else "thing", "end": spot.end}, spot)
    view: FormPiece = {"label": {"text": label_of(house, part)}, "role": "thing", "end": spot.end}
    if part.meaning == "value" and isinstance(part.type, Choice):
        view["look"] = house.voice.values.value(part.type, part.type.values.index(part.words[-1])).get("look", {})
    return Piece(view, spot)


def _pieces(house: OpenHouseRule, spot: Spot) -> Iterator[Piece]:
    part = spot.part
    if spot.names_its_items:
        yield Piece({"label": {"text": f"{label_of(house, part.parts[0])}:"}, "role": "word"})
        yield from _pieces(house, spot.kids[2])
    elif signs := joints(part):
        first, *others = operands(spot)
        yield from _pieces(house, first)
        for at, (sign, other) in enumerate(zip(signs, others, strict=True)):
            yield Piece({"label": word(sign), "role": "joint"}, spot, at)
            yield from _pieces(house, other)
    elif part.kind == "negation":
        yield Piece({"label": word("not"), "role": "joint"}, spot)
        yield from _pieces(house, spot.kids[0])
    elif part.kind == "group" or (part.kind == "call" and part.meaning == "builtin" and part.words[0] in FUNCTIONS):
        if part.kind == "call":
            yield Piece({"label": word(part.words[0]), "role": "joint"}, spot)
        has_brackets = len(spot.kids) > 1 or bool(joints(spot.kids[0].part))
        for at, kid in enumerate(spot.kids):
            yield from [_plain("," if at else "(")] if has_brackets else []
            yield from _pieces(house, kid)
        yield from [_plain(")")] if has_brackets else []
    else:
        yield _thing(house, spot)


def pieces(house: OpenHouseRule, formula: Formula) -> list[Piece]:
    found = list(_pieces(house, Spot.of(formula)))
    for piece in found:
        if spot := piece.spot:
            inside = [
                at
                for at, each in enumerate(found)
                if each.spot and spot.start <= each.spot.start < each.spot.end <= spot.end
            ]
            piece.view["reach"] = (inside[0], inside[-1])
    return found

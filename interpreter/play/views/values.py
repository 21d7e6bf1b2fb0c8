"""Types, values and messages as views, in one language and with the ruleset's looks."""

from collections.abc import Mapping
from typing import Any

from ...core.checker.value_codec import encode
from ...core.messages import CUT, Message, Sentence
from ...core.tree.actions import Actions, Call
from ...core.tree.looks import Look, Looks
from ...core.tree.types import TEXT, Choice, List, Map, Maybe, Number, Record, Type, Typed, YesNo, present
from ...words.wording import Wording
from .records import (
    CallView,
    FieldView,
    FigureView,
    HelpView,
    LookView,
    MapType,
    OfferedValue,
    OptionView,
    PartView,
    TypeView,
    ValueView,
)

MOST_PARTS = 300  # of one value; a larger one is shown by its text alone
MOST_ROWS = 500  # of a data table to choose from
MOST_REMEMBERED = 200


def look_view(look: Look) -> LookView:
    view: LookView = {}
    for key in ("colour", "icon", "emoji", "image"):
        if getattr(look, key):
            view[key] = getattr(look, key)
    return view


class ValueViews:
    def __init__(self, wording: Wording, looks: Looks) -> None:
        self.wording = wording
        self.looks = looks
        self._types: dict[tuple[Type, str], TypeView] = {}
        self._shown: dict[tuple[Type, int, str], tuple[Any, ValueView]] = {}  # keeping a value keeps its id its own
        self._room = 0

    def type(self, kind: Type, path: str = "") -> TypeView:
        """`path` is the state, question, setting or field that has this type, whose look its numbers take."""
        if (kind, path) not in self._types:
            self._types[kind, path] = self._type(kind, path)
        return self._types[kind, path]

    def _type(self, kind: Type, path: str) -> TypeView:
        match kind:
            case Number():
                look = self.looks.of(path)
                return {
                    "kind": "number",
                    "min": kind.low,
                    "max": kind.high,
                    "usual": [*look.usual],
                    "shape": look.shape,
                }
            case Choice():
                shape = self._look_of_type(kind).shape
                calls: list[CallView] = [
                    {"value": encode(kind, it), "label": self.wording.word(kind, it), "look": self._look(kind, it)}
                    for it in (kind.written if isinstance(kind, Actions) else ())
                ]
                return {"kind": "choice", "name": kind.name, "options": [*self.options(kind), *calls], "shape": shape}
            case Record():
                rows = [self.offered(kind, row) for row in list(kind.by_key.values())[:MOST_ROWS]]
                shown = {name: part for name, part in kind.fields.items() if name not in kind.hidden}
                return {
                    "kind": "record",
                    "name": kind.name,
                    "fields": self.fields(shown, f"types.{kind.name}.fields"),
                    "shape": self._look_of_type(kind).shape,
                    "rows": rows or None,
                }
            case List():
                return {"kind": "list", "item": self.type(kind.item, path), "size": kind.size}
            case Map():
                item = self.type(kind.item, path)
                view: MapType = {"kind": "map", "item": item, "keys": self.options(kind.key), "as_list": kind.as_list}
                if kind.key.is_a_map:
                    view["spaces"] = self.wording.label(kind.key.name)
                return view
            case Maybe():
                return {"kind": "maybe", "item": self.type(kind.item, path)}
        return {"kind": "text" if kind is TEXT else "yes_or_no"}

    def fields(self, kinds: dict[str, Type], above: str) -> list[FieldView]:
        return [
            {
                "name": name,
                "label": self.label(f"{above}.{name}"),
                "look": self.look(f"{above}.{name}"),
                "type": self.type(kind, f"{above}.{name}"),
            }
            for name, kind in kinds.items()
        ]

    def look(self, path: str) -> LookView:
        return look_view(self.looks.of(path))

    def own_label(self, path: str) -> str:
        return self.wording.text(self.looks.of(path).label)

    def label(self, path: str) -> str:
        return self.own_label(path) or self.wording.label(path.rpartition(".")[2])

    def options(self, kind: Choice) -> list[OptionView]:
        return [
            {"value": value, "label": self.wording.word(kind, at), "look": self._look(kind, at)}
            for at, value in enumerate(kind.values)
        ]

    def _look_of_type(self, kind: Choice | Record) -> Look:
        return self.looks.of(f"types.{kind.name}")

    def _look(self, kind: Choice, at: int | Call) -> LookView:
        """What a value's look leaves open is as its type has it."""
        value = kind.name_of(at)
        general = self.looks.of(f"actions.{value}") if kind.name == "action" else self._look_of_type(kind)
        return look_view(self.looks.of(f"types.{kind.name}.values.{value}").over(general))

    def offered(self, kind: Type, value: Any, public: bool = False, path: str = "") -> OfferedValue:
        return {"value": encode(kind, value, public), "shown": self.value(kind, value, path)}

    def value(self, kind: Type, value: Any, path: str = "") -> ValueView:
        """A value never changes, and the same one is shown again and again. Hashing a large one would take too long."""
        key = (kind, id(value), path)
        if key not in self._shown:
            if len(self._shown) == MOST_REMEMBERED:
                self._shown.clear()
            self._room = MOST_PARTS
            self._shown[key] = (value, self._value(present(kind), value, self.looks.of(path).shape if path else None))
        return self._shown[key][1]

    def _value(self, kind: Type, value: Any, number_shape: Any) -> ValueView:
        view: ValueView = {"kind": "text", "text": self.wording.plain(kind, value)}
        shape, is_whole = None, not view["text"].endswith(CUT)
        match kind:
            case _ if value is None:
                view["kind"] = "none"
            case Number():
                view["kind"], view["value"], shape = "number", value, number_shape
            case YesNo():
                view["kind"], view["value"] = "yes_or_no", value
            case _ if kind is TEXT:
                view["text"] = self.wording.plain(kind, self.wording.retold(value))
            case Choice():
                view["kind"], view["value"], shape = "choice", kind.name_of(value), self._look_of_type(kind).shape
                view["look"] = self._look(kind, value)
            case List() if kind.secret:
                view["kind"], view["value"] = "face_down", len(value)
            case List() | Map() if is_whole and len(value) <= self._room:
                view["kind"] = "list" if isinstance(kind, List) else "map"
                view["parts"] = self._items(kind, value, number_shape)
            case Record() if is_whole and len(value) <= self._room:
                view["kind"], view["parts"], shape = "record", self._fields(kind, value), self._look_of_type(kind).shape
                looks = [part["value"].get("look", {}) for part in view["parts"]]
                colours: list[LookView] = [{"colour": look["colour"]} for look in looks if "colour" in look]
                view["look"] = look_view(self._look_of_type(kind)) | (colours[0] if colours else {})
        if shape:
            view["shape"] = shape
        return view

    def _items(self, kind: List | Map, items: tuple[Any, ...], number_shape: Any) -> list[PartView]:
        self._room -= len(items)
        values = [self._value(present(kind.item), item, number_shape) for item in items]
        if isinstance(kind, List):
            return [{"key": at, "label": str(at), "look": {}, "value": value} for at, value in enumerate(values, 1)]
        keys = zip(self.options(kind.key), values, strict=True)
        return [
            {"key": key["value"], "label": key["label"], "look": key["look"], "value": value} for key, value in keys
        ]

    def _fields(self, kind: Record, fields: tuple[Any, ...]) -> list[PartView]:
        self._room -= len(fields)
        parts: list[PartView] = []
        for (name, part), item in zip(kind.fields.items(), fields, strict=True):
            if name not in kind.hidden:
                path = f"types.{kind.name}.fields.{name}"
                value = self._value(present(part), item, self.looks.of(path).shape)
                parts.append({"key": name, "label": self.label(path), "look": self.look(path), "value": value})
        return parts

    def parts(self, message: Sentence, path: str = "") -> list[str | ValueView]:
        """A message's text, with the values that can be drawn set apart."""
        parts: list[str | ValueView] = []
        for text, value in self.wording.pieces(message):
            if isinstance(value, Typed) and isinstance(present(value.type), Choice | Record | List | Map):
                parts.append(self.value(*value, path) | {"text": text})
            elif parts and isinstance(parts[-1], str):
                parts[-1] += text
            else:
                parts.append(text)
        return parts

    def figures(self, figures: Mapping[str, int], section: str = "") -> list[FigureView]:
        labels = {name: self.own_label(f"{section}.{name}") or self.wording.label(name) for name in figures}
        return [{"name": name, "label": labels[name], "value": value} for name, value in figures.items()]

    def help(self, path: str) -> HelpView | None:
        found = self.looks.of(path).help
        if found is None:
            return None
        text, *points = (self.wording.say(Message(each, found.settings)) for each in (found.text, *found.points))
        return {"text": text, "points": points, "image": found.image}

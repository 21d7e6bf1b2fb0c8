"""The language's types. At run time a choice is its index, and a record, list or map is a tuple."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from typing import Any, NamedTuple, SupportsIndex

from .. import effort, limits


class Type:
    """Used bare for the item of `[]` and the content of `none`, which fit anything."""


@dataclass(frozen=True)
class Number(Type):
    low: int = -limits.NUMBER
    high: int = limits.NUMBER
    names: tuple[str, ...] = field(default=(), compare=False)  # of the types that it was declared by, for its look


class YesNo(Type):
    pass


class Text(Type):
    pass


class Ordinal(Type):
    """A number that is shown as a word such as `second`."""


class NameList(list[str]):
    """Names that never change, and are found at once however many they are."""

    def __init__(self, names: Iterable[str]) -> None:
        super().__init__(names)
        self._places = {name: at for at, name in reversed(list(enumerate(self)))}

    def __contains__(self, name: object) -> bool:
        return name in self._places

    def index(self, name: str, *bounds: SupportsIndex) -> int:
        return self._places[name] if name in self._places and not bounds else super().index(name, *bounds)


@dataclass(eq=False)
class Choice(Type):
    """One of some named values. `attributes` has a field's value for each of them."""

    name: str
    values: list[str]
    letters: list[list[str]]
    fields: dict[str, Type] = field(default_factory=dict)
    attributes: dict[str, tuple[Any, ...]] = field(default_factory=dict)
    paths: tuple[tuple[int, ...], ...] = ()  # on a map, each value's neighbours

    def __post_init__(self) -> None:
        self.values = NameList(self.values)

    @cached_property
    def is_numbered(self) -> bool:
        return any(value.isdigit() for value in self.values)

    @property
    def is_a_map(self) -> bool:
        return bool(self.paths) or self.is_numbered

    def name_of(self, value: Any) -> str:
        return self.values[int(value)]

    def first(self) -> Any:
        return 0


class GridPlaces(Choice):
    """Where a grid's marker can be. It has the grid's name."""


class Slot(NamedTuple):
    """A part of a typed form: a field, a fixed text, or a mark that makes a yes-or-no field true."""

    field: str
    text: str = ""


@dataclass(eq=False)
class Record(Type):
    name: str
    fields: dict[str, Type]
    forms: list[list[Slot]] = field(default_factory=list)
    shown: str = ""
    hidden: frozenset[str] = frozenset()
    is_row: bool = False  # of a data table, whose name it has
    by_key: dict[Any, tuple[Any, ...]] = field(default_factory=dict)  # a data table's rows, by what is typed for each


class Piles(Record):
    """A deck: its `pile` and its `discards`."""


@dataclass(frozen=True)
class List(Type):
    item: Type
    size: int | None = None
    secret: bool = False


@dataclass(frozen=True)
class Map(Type):
    item: Type
    key: Choice
    as_list: bool = False


@dataclass(frozen=True)
class Maybe(Type):
    item: Type


ANY, NUMBER, YES_NO, TEXT, ORDINAL = Type(), Number(), YesNo(), Text(), Ordinal()
# What arithmetic gives: it may lie past the limit on numbers, and is checked where it is stored.
SUM = Number(-limits.NUMBER - 1, limits.NUMBER + 1)


class Typed(NamedTuple):
    """A value with the type that is needed to show it."""

    type: Type
    value: Any


def present(kind: Type) -> Type:
    return kind.item if isinstance(kind, Maybe) else kind


def innermost(kind: Type | None) -> Type | None:
    """`card`, of `list of maybe card by side`."""
    return innermost(kind.item) if isinstance(kind, List | Map | Maybe) else kind


def answer_item(kind: Type) -> Type:
    """What is chosen, one at a time, to make an answer of this type."""
    whole = present(kind)
    return present(whole.item) if isinstance(whole, List | Map) else whole


def common(one: Type, other: Type) -> Type | None:
    """The type that holds the values of both, if there is one."""
    match one, other:
        case _ if one == other or other is ANY:
            return one
        case _ if one is ANY:
            return other
        case (Maybe(), _) | (_, Maybe()):
            item = common(present(one), present(other))
            return item and Maybe(item)
        case Number(), Number():
            return Number(min(one.low, other.low), max(one.high, other.high))
        case List(), List():
            item = common(one.item, other.item)
            return item and List(item)
        case Map(), Map() if one.key is other.key:
            item = common(one.item, other.item)
            return item and Map(item, one.key)
    return None


def always_fits(given: Type, wanted: Type) -> bool:
    """Of two types with something in common: whether no value needs checking."""
    match given, wanted:
        case Number(), Number():
            return wanted.low <= given.low and given.high <= wanted.high
        case List(), List():
            return wanted.size in (None, given.size) and always_fits(given.item, wanted.item)
        case Map(), Map():
            return always_fits(given.item, wanted.item)
        case _, Maybe():
            return always_fits(present(given), wanted.item)
    return not isinstance(given, Maybe)


def with_numbers(kind: Type, **changes: Any) -> Type:
    """The same type, with other bounds or names on the numbers that it holds."""
    if isinstance(kind, List | Map | Maybe):
        return replace(kind, item=with_numbers(kind.item, **changes))
    return replace(kind, **changes) if isinstance(kind, Number) else kind


def widened(kind: Type) -> Type:
    """The type of a name that starts with such a value and may be given others."""
    if isinstance(kind, List):
        return List(widened(kind.item))
    return with_numbers(kind, low=NUMBER.low, high=NUMBER.high, names=())


def fixed_size(kind: Type) -> int | None:
    """Of a map, or of a list that always has as many items."""
    if isinstance(kind, Map):
        return len(kind.key.values)
    return kind.size if isinstance(kind, List) else None


def named_parts(kind: Type) -> Mapping[str, Type]:
    """A record's fields, or a map's keys."""
    kind = present(kind)
    if isinstance(kind, Map):
        effort.spend(len(kind.key.values))
        return dict.fromkeys(kind.key.values, kind.item)
    return kind.fields if isinstance(kind, Record) else {}


def listed_values(kind: Type) -> Sequence[Any] | None:
    """All that it can hold. None for a text, and for a type whose values are made of parts."""
    match kind:
        case Choice():
            return range(len(kind.values))
        case Number():
            return range(kind.low, kind.high + 1)
        case Record() if kind.by_key:
            return list(kind.by_key.values())
    return (True, False) if kind is YES_NO else None


def parts(kind: Type) -> list[Type]:
    if isinstance(kind, Record):
        return list(kind.fields.values())
    return [kind.item] if isinstance(kind, List | Map | Maybe) else []


@lru_cache(maxsize=1024)
def depth(kind: Type) -> int:
    return (not isinstance(kind, Maybe)) + max(map(depth, set(parts(kind))), default=0)


@lru_cache(maxsize=1024)
def cells(kind: Type) -> int:
    """How many plain values one value holds, counting each list as its least size or one."""
    return max(1, (fixed_size(kind) or 1) * sum(map(cells, parts(kind))))


@lru_cache(maxsize=1024)
def is_bulky(kind: Type) -> bool:
    """Whether one value can be large, so that work on it must be counted by its size."""
    return isinstance(kind, List) or cells(kind) > 30 or any(map(is_bulky, parts(kind)))


@lru_cache(maxsize=1024)
def shown_width(kind: Type) -> int:
    """About how many characters show one value, counting lists as `cells` does."""
    match kind:
        case Choice():
            return max(map(len, kind.values), default=0) + 2
        case Record():
            return len(kind.shown) + sum(map(shown_width, parts(kind)))
        case Map():
            return len(kind.key.values) * (shown_width(kind.key) + shown_width(kind.item))
        case List():
            return (kind.size or 1) * shown_width(kind.item)
        case Maybe():
            return shown_width(kind.item)
    return 8


def blank(kind: Type) -> Any:
    """What a value is before anything is put in it."""
    match kind:
        case Number():
            return min(max(0, kind.low), kind.high)
        case Record():
            effort.spend(len(kind.fields))
            return tuple(map(blank, kind.fields.values()))
        case List():
            effort.spend((kind.size or 0) // 4)
            return (blank(kind.item),) * (kind.size or 0)
        case Map():
            return (blank(kind.item),) * len(kind.key.values)
        case Choice():
            return kind.first()
        case YesNo():
            return False
    return "" if kind is TEXT else None

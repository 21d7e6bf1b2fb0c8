"""State as JSON text, which is worked out again only where a line has changed it."""

from collections.abc import Callable, Iterable
from typing import Any, Generic, TypeVar

from ...core.checker.value_codec import encode
from ...core.tree.types import List, Map, Record, Type

Text = TypeVar("Text")


class _Remembered(dict[Any, Text]):
    def __init__(self, make: Callable[[Any], Text]) -> None:
        self._make = make

    def __missing__(self, item: Any) -> Text:
        made = self[item] = self._make(item)
        return made


class Encoder(Generic[Text]):
    """Follows `encode`, and has a subclass write each part. An item of a list, such as a card, is written once."""

    def __init__(self) -> None:
        self._items: dict[int, _Remembered[Text]] = {}
        self._latest: dict[str, tuple[Any, Text]] = {}

    def of_plain(self, plain: Any, is_item: bool) -> Text:
        raise NotImplementedError

    def of_list(self, items: Iterable[Text]) -> Text:
        raise NotImplementedError

    def of_mapping(self, parts: dict[str, Text]) -> Text:
        raise NotImplementedError

    def of_state(self, name: str, kind: Type, value: Any) -> Text:
        latest = self._latest.get(name)
        if latest is None or latest[0] is not value:
            latest = self._latest[name] = value, self._of_value(kind, value)
        return latest[1]

    def _of_value(self, kind: Type, value: Any) -> Text:
        match kind:
            case Record():
                fields = [each for each in zip(kind.fields.items(), value, strict=True) if each[1] is not None]
                return self.of_mapping({name: self._of_value(part, item) for (name, part), item in fields})
            case Map() if not kind.as_list:
                entries = zip(kind.key.values, value, strict=True)
                return self.of_mapping({key: self._of_value(kind.item, item) for key, item in entries})
            case List() | Map():
                if id(kind) not in self._items:  # the function holds on to the type, so its id stays its own
                    self._items[id(kind)] = _Remembered(lambda item: self.of_plain(encode(kind.item, item), True))
                return self.of_list(map(self._items[id(kind)].__getitem__, value))
        return self.of_plain(encode(kind, value), False)

"""State as JSON text, which is worked out again only where a line has changed it."""

import json
from collections.abc import Callable, Collection, Iterable
from hashlib import sha256
from typing import Any, Generic, TypeVar

from ...core.checker.value_codec import encode
from ...core.tree.types import List, Map, Record, Type
from ..history import Move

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


class Digests(Encoder[str]):
    """Of the named state, the random streams and the question that comes next."""

    def __init__(self, names: Collection[str]) -> None:
        super().__init__()
        self._keys = {name: f"{json.dumps(name)}: " for name in sorted(names)}

    def of(self, move: Move) -> str:
        now = dict(move.after.state.items())
        state = ", ".join(key + self.of_state(name, *now[name]) for name, key in self._keys.items() if name in now)
        rest = json.dumps([sorted(move.streams.items()), move.after.question and move.after.question.name])
        return sha256(f"[{{{state}}}, {rest[1:]}".encode()).hexdigest()[:16]

    def of_plain(self, plain: Any, is_item: bool) -> str:
        return json.dumps(plain)

    def of_list(self, items: Iterable[str]) -> str:
        return f"[{', '.join(items)}]"

    def of_mapping(self, parts: dict[str, str]) -> str:
        return "{" + ", ".join(f"{json.dumps(key)}: {part}" for key, part in parts.items()) + "}"

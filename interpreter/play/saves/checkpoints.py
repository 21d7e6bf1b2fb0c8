"""The state in a save: each move's digest, and checkpoints as records that cost what has changed.

A checkpoint's JSON is cut into pieces, about one for each item of a list. Its `changes` say which pieces of the
checkpoint written before it to take, and which are new. The next record holds those changes `again`, so that a damaged
line breaks no chain. A small checkpoint is always written whole, and a large one whenever the changes have outgrown it.
"""

import json
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from contextlib import suppress
from functools import cache
from hashlib import sha256
from itertools import chain, compress, count
from operator import ne
from typing import Any

from ...core import limits
from ...core.checker.value_codec import encode
from ...core.tree.types import List, Map, Record, Type, Typed
from ..history import Move
from .format import SaveRecord, compact, is_sound

SMALL = 1_500  # bytes of a checkpoint, or of an item that is one piece
LONG_TEXT = 40
CHAIN_TO_WHOLE = 4  # how many times its own size in records may follow a whole checkpoint
RECORD_BYTES = 150  # about what a move takes besides its checkpoint
MOST_COPIED = 100_000_000  # pieces, in following one chain
MOST_PIECES = 8 * limits.WORK
CONTEXT = 16  # pieces that tell one place in a repetitive list from another
GAP_AFTER = {"[": "", "{": "", ":": " "}
DIGITS = "0123456789abcdefghijklmnopqrstuvwxyz"


class Texts:
    """A long text of the rules, such as a card's, is written as `#` and its hash. Any other leading `#` is doubled."""

    def __init__(self, *rules: Any) -> None:
        self._marks: dict[str, str] = {}
        _with_texts(list(rules), self._learn)
        self._texts = {mark: text for text, mark in self._marks.items()}

    def _learn(self, text: str) -> str:
        if len(text := text.strip()) >= LONG_TEXT:
            self._marks[text] = "#" + sha256(text.encode("utf-8", "surrogatepass")).hexdigest()[:16]
        return text

    def shortened(self, value: Any) -> Any:
        return _with_texts(value, lambda text: self._marks.get(text) or "#" * text.startswith("#") + text)

    def written_out(self, value: Any) -> Any:
        """Raises KeyError for a text that the rules do not hold."""
        return _with_texts(value, self._text)

    def _text(self, text: str) -> str:
        if text.startswith("#") and not text.startswith("##"):
            return self._texts[text]
        return text.removeprefix("#")


def _with_texts(value: Any, change: Callable[[str], str]) -> Any:
    if isinstance(value, dict):
        return {key: _with_texts(part, change) for key, part in value.items()}
    if isinstance(value, list):
        return [_with_texts(item, change) for item in value]
    return change(value) if isinstance(value, str) else value


def _pieces(value: Any, is_item: bool = False) -> Iterator[str]:
    if not isinstance(value, dict | list):
        yield compact(value)
    elif is_item and len(text := compact(value)) <= SMALL:
        yield text
    elif isinstance(value, list):
        yield "["
        for item in value:
            yield from _pieces(item, is_item=True)
        yield "]"
    else:
        yield "{"
        for key, part in value.items():
            yield compact(key) + ":"
            yield from _pieces(part)
        yield "}"


class _Cutter:
    """Follows `encode`, but passes over what has not changed. An item of a list, such as a card, is written once."""

    def __init__(self, cut: Callable[[Any, bool], list[str]]) -> None:
        self._cut = cut
        self._items: dict[int, Callable[[Any], list[str]]] = {}
        self._latest: dict[str, tuple[Any, list[str]]] = {}

    def of_state(self, state: Mapping[str, Typed]) -> list[str]:
        for name, (kind, value) in state.items():
            if name not in self._latest or self._latest[name][0] is not value:
                self._latest[name] = value, [json.dumps(name) + ":", *self._of_value(kind, value)]
        return ["{", *chain.from_iterable(self._latest[name][1] for name in state), "}"]

    def _of_list(self, items: Iterable[str]) -> list[str]:
        return ["[", *items, "]"]

    def _of_value(self, kind: Type, value: Any) -> list[str]:
        match kind:
            case Record():
                fields = zip(kind.fields.items(), value, strict=True)
                parts = [(name, part, item) for (name, part), item in fields if item is not None]
            case Map() if not kind.as_list:
                parts = [(key, kind.item, item) for key, item in zip(kind.key.values, value, strict=True)]
            case List() | Map():
                if id(kind) not in self._items:  # the function holds on to the type, so its id stays its own
                    self._items[id(kind)] = cache(lambda item: self._cut(encode(kind.item, item), True))
                return self._of_list(chain.from_iterable(map(self._items[id(kind)], value)))
            case _:
                return self._cut(encode(kind, value), False)
        entries = ([json.dumps(key) + ":", *self._of_value(part, item)] for key, part, item in parts)
        return ["{", *chain.from_iterable(entries), "}"]


class Pieces(_Cutter):
    """Cuts a game's checkpoints as `_pieces` cuts those that are read back."""

    def __init__(self, texts: Texts) -> None:
        super().__init__(lambda plain, is_item: list(_pieces(texts.shortened(plain), is_item)))

    def of(self, state: Mapping[str, Typed], streams: dict[str, int]) -> list[str]:
        return ["{", '"state":', *self.of_state(state), '"streams":', *_pieces(streams), "}"]


class Digests(_Cutter):
    """Of the named state, the random streams and the question that comes next, as `json.dumps` writes them."""

    def __init__(self, names: Collection[str]) -> None:
        super().__init__(lambda plain, is_item: [json.dumps(plain)])
        self._names = sorted(names)

    def of(self, move: Move) -> str:
        now = dict(move.after.state.items())
        state = self.of_state({name: now[name] for name in self._names if name in now})
        rest = [sorted(move.streams.items()), move.after.question and move.after.question.name]
        return sha256(_joined(["[", *state, *map(json.dumps, rest), "]"]).encode()).hexdigest()[:16]

    def _of_list(self, items: Iterable[str]) -> list[str]:
        return [f"[{', '.join(items)}]"]


def _joined(pieces: list[str]) -> str:
    parts, before = list[str](), "["
    for piece in pieces:
        parts += "" if piece in ("]", "}") else GAP_AFTER.get(before[-1], ", "), piece
        before = piece
    return "".join(parts)


def _base_36(number: int) -> str:
    return (_base_36(number // 36) if number >= 36 else "") + DIGITS[number % 36]


def _alike(one: list[str], start: int, other: list[str], other_start: int) -> int:
    """For how many pieces two lists agree from these places on. A slice would copy all the rest."""
    ones, others = range(start, len(one)), range(other_start, len(other))
    differing = map(ne, map(one.__getitem__, ones), map(other.__getitem__, others))
    return next(compress(count(), differing), min(len(ones), len(others)))


def changes_between(old: list[str], new: list[str]) -> SaveRecord:
    """`take` lists runs of the old pieces followed by the `new` ones, as START or START+LENGTH in base 36."""
    pool, times, runs = list(old), Counter(old), list[list[int]]()
    places = dict(zip(reversed(old), reversed(range(len(old))), strict=True))
    # The places of a repeated piece are told apart by what follows it.
    in_context = {tuple(old[at : at + CONTEXT]): at for at in reversed(range(len(old))) if times[old[at]] > 1}
    at = 0
    while at < len(new):
        if places.setdefault(new[at], len(pool)) == len(pool):
            pool.append(new[at])
        place = in_context.get(tuple(new[at : at + CONTEXT]), places[new[at]])
        length = _alike(pool, place, new, at)
        if runs and sum(runs[-1]) == place:
            runs[-1][1] += length
        else:
            runs.append([place, length])
        at += length
    words = (_base_36(start) + (f"+{_base_36(length)}" if length > 1 else "") for start, length in runs)
    return {"take": " ".join(words), "new": pool[len(old) :]}


def changed(old: list[str], changes: SaveRecord) -> list[str]:
    pool, pieces = old + changes["new"], []
    for run in changes["take"].split():
        start, _, length = run.partition("+")
        pieces += pool[int(start, 36) : int(start, 36) + int(length or "1", 36)]
        if len(pieces) > MOST_PIECES:
            raise ValueError("too many pieces")
    return pieces


class Chain:
    """The checkpoints of one save, in the order written."""

    def __init__(self, written: Mapping[int, SaveRecord] | None = None, is_checked: bool = False) -> None:
        self._written = written or {}
        self._is_checked = is_checked
        self._lost: set[int] = set()
        self._copied_in_reading = 0
        self._serial = max(self._written, default=0)
        self._pieces, self._bytes, self._copied = self._follow(self._serial) or ([], 0, 0)
        self._changes = self._written[self._serial].get("changes") if self._pieces else None

    def record(self, phase: str, pieces: list[str]) -> SaveRecord:
        """The next checkpoint, from the pieces of its `state` and `streams`."""
        self._serial += 1
        record: SaveRecord = {"serial": self._serial, "phase": phase}
        size, again = sum(map(len, pieces)) + len(pieces) // 2, self._changes  # about half have a comma
        if size <= SMALL:
            self._pieces, self._changes = [], None
            return record | dict(json.loads(_joined(pieces)))
        old, self._pieces = self._pieces, pieces
        self._changes = changes_between(old, self._pieces) if old else None
        if self._changes:
            record["changes"] = self._changes
        self._bytes += RECORD_BYTES + 2 * len(compact(self._changes))
        self._copied += len(self._pieces)
        if again and self._bytes < CHAIN_TO_WHOLE * size and self._copied < MOST_COPIED // 4:
            return record | {"again": again}
        self._bytes = self._copied = 0
        return record | dict(json.loads(_joined(pieces)))

    def content(self, serial: int) -> SaveRecord | None:
        """None if too much is damaged."""
        pieces = (self._follow(serial) or ([],))[0]
        with suppress(ValueError, RecursionError, TypeError):
            if pieces and sum(map(len, pieces)) <= 4 * limits.SAVE_BYTES:
                content: SaveRecord = json.loads(_joined(pieces))
                fits = self._is_checked or is_sound({"checkpoint": {"phase": "", **content}})
                if fits and content.keys() == {"state", "streams"}:
                    return content
        return None

    def _follow(self, serial: int) -> tuple[list[str], int, int] | None:
        """A checkpoint's pieces, and the bytes and copied pieces that lie between it and a whole one."""
        steps, at = [], serial
        while "state" not in (record := self._written.get(at, {})):
            step = record.get("changes") or self._written.get(at + 1, {}).get("again")
            if not step or at in self._lost or self._copied_in_reading > MOST_COPIED:
                self._lost.update(range(at, serial + 1))
                return None
            steps.append(step)
            at -= 1
        pieces, copied = list(_pieces({"state": record["state"], "streams": record["streams"]})), 0
        self._copied_in_reading += len(pieces) + RECORD_BYTES * len(steps)
        for step in reversed(steps):
            if self._copied_in_reading > MOST_COPIED:
                return None
            try:
                self._copied_in_reading += len(pieces) + len(step["take"])
                pieces = changed(pieces, step)
            except ValueError:
                self._lost.add(serial)
                return None
            copied += len(pieces)
        return pieces, sum(RECORD_BYTES + 2 * len(compact(step)) for step in steps), copied

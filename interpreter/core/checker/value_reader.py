"""Values as people type them: `r6x` or `Red 6, rare`. Any case, accents or none, words or their beginnings."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from functools import lru_cache
from math import prod
from typing import Any

from .. import effort, limits
from ..faults import AutomaError, error, nearest
from ..messages import Name
from ..tree.actions import Actions, Call, holds_actions
from ..tree.types import TEXT, Choice, List, Map, Maybe, Number, Record, Slot, Type, YesNo, blank, present
from .lexicon import Lexicon

GAP = re.compile(r"[\s,;()\[\]]*")
LETTERS = re.compile(r"[^\W\d_]+")
INTEGER = re.compile(r"[+-]?[0-9]{1,18}")
SUM = re.compile(r"[+-]?[0-9]{1,9}(?: ?[-+*x×] ?[0-9]{1,9}){1,20}(?![0-9])")
TERM = re.compile(r"[+-]?[0-9*x×]+")
PAIRS = re.compile(r"\w+(: *| +)\w+( *[,;] *\w+(: *| +)\w+)+ *")
QUOTED = re.compile(r"""["'](.*)["']""")
MOST_TRIES = 20_000
Readings = Iterator[tuple[Any, int]]


@lru_cache(maxsize=4096)
def fold(text: str) -> str:
    """Character for character, so that a place in the folded text is a place in the typed one."""
    plain = (unicodedata.normalize("NFKD", char.lower())[0] if char.isalpha() else char for char in text)
    return "".join(plain).replace("_", " ").replace("−", "-")


def folded(value: Any) -> Any:
    return fold(value) if isinstance(value, str) else value


def readings(
    kinds: Sequence[Type], text: str, lexicon: Lexicon, sums: bool = False, some_keys: bool = False
) -> Iterator[tuple[Any, ...]]:
    """Each way to read the text as one value of each type, the likeliest first. Raises if there is none.

    With `sums`, a number may be typed as `4+6`. Not so where there is a list, in which `4+6` may be two items.
    With `some_keys`, a `T by K` may name only those of its keys that hold something.
    """
    reader = _Reader(text, lexicon, sums and not any(map(_has_list, kinds)), some_keys)
    found = False
    for values, end in reader.sequence(kinds, 0):
        if (end := reader.skip(end)) == len(text):
            found = True
            yield values
        reader.miss(end, "left_over")
    if not found:
        raise reader.failure()


def read(kind: Type, text: str, lexicon: Lexicon, sums: bool = False, some_keys: bool = False) -> Any:
    return next(readings([kind], text, lexicon, sums, some_keys))[0]


def _has_list(kind: Type) -> bool:
    return isinstance(kind, List) or (isinstance(kind, Map | Maybe) and _has_list(kind.item))


def can_be_nothing(kind: Type) -> bool:
    return blank(kind) in (0, (), None) and not isinstance(kind, Choice)


def _closing(text: str, at: int) -> int:
    """Where the brackets end that begin here, or 0."""
    depth = 0
    for bracket in re.compile("[()]").finditer(text, at) if text[at:].lstrip().startswith("(") else ():
        depth += 1 if bracket[0] == "(" else -1
        if depth == 0:
            return bracket.end()
        if depth > limits.TYPE_DEPTH:
            break
    return 0


def _worked_out(text: str) -> int:
    return sum(prod(map(int, re.split("[*x×]", term))) for term in TERM.findall(text.replace(" ", "")))


class _Reader:
    """A backtracking reader. Each method yields the values that it can read at a place, with where each ends."""

    def __init__(self, text: str, lexicon: Lexicon, sums: bool, some_keys: bool) -> None:
        self.sums = sums
        self.some_keys = some_keys
        self.typed = text
        self.text = fold(text)
        self.lexicon = lexicon
        self.tries = 0
        self.misses: dict[int, tuple[str, dict[str, Any]]] = {}  # the first thing that failed at each place
        self.too_few: dict[str, int] = {}

    def skip(self, at: int) -> int:
        gap = GAP.match(self.text, at)
        return gap.end() if gap else at

    def inside_word(self, at: int) -> bool:
        return 0 < at < len(self.text) and self.text[at - 1].isalpha() and self.text[at].isalpha()

    def miss(self, at: int, fault_id: str, **values: Any) -> None:
        self.misses.setdefault(at, (fault_id, values))

    def failure(self) -> AutomaError:
        """What failed furthest on. A word whose first letter happened to fit is blamed as a whole."""
        at = max(self.misses, default=0)
        if self.misses.get(at, ("",))[0] == "left_over" and self.inside_word(at):
            at = max((place for place in self.misses if not self.inside_word(place)), default=at)
        fault_id, values = self.misses.get(at, ("left_over", {}))
        start = len(self.typed[:at]) - len(re.split(r"[\s,;]", self.typed[:at])[-1])
        word = re.split(r"[\s,;]", self.typed[start:])[0]
        if at >= len(self.text) and (lacking := [each for each in self.misses.values() if each[0] == "needs_values"]):
            return error(lacking[-1][0], **lacking[-1][1])
        if at >= len(self.text) and fault_id != "out_of_range":
            return error("too_few", **self.too_few) if self.too_few else error("too_short")
        if "kind" in values:
            kind = values["kind"]
            known = [self.lexicon.word(kind, index) for index in range(len(kind.values))]
            values = {"known": self.lexicon.choices(kind), "near": nearest(word, known)}
        return error(fault_id, word=word[:40], **values)

    def attempt(self) -> None:
        effort.spend(effort.TYPED_VALUE)
        self.tries += 1
        if self.tries > MOST_TRIES:
            raise self.failure()

    def value(self, kind: Type, at: int) -> Readings:
        self.attempt()
        at = self.skip(at)
        match kind:
            case Number():
                is_sum = self.sums and SUM.match(self.text, at)
                yield from self.number(kind, SUM if is_sum else INTEGER, at)
            case YesNo():
                yield from self.word(self.lexicon.options("yes"), True, at)
                yield from self.word(self.lexicon.options("no"), False, at)
                self.miss(at, "not_one_of", known=self.lexicon.choices(kind))
            case Actions():
                yield from self.call(kind, at)
                yield from self.choice(kind, at)
            case Choice():
                yield from self.choice(kind, at)
            case Record() if kind.by_key:
                yield from self.row(kind, at)
            case Record():
                for form in kind.forms:
                    for fields, end in self.form(kind, form, at):
                        yield tuple(fields.get(name, blank(part)) for name, part in kind.fields.items()), end
            case Maybe():
                yield from self.word(self.lexicon.options("none"), None, at)
                yield from self.value(kind.item, at)
            case Map():
                # `1 2, 3 4` names two numbered keys, even where there are just four.
                if not (kind.key.is_numbered and can_be_nothing(kind.item) and PAIRS.fullmatch(self.text, at)):
                    yield from self.repeated(kind.item, len(kind.key.values), at, digits=True)
                if len(kind.key.values) <= limits.FIELDS or self.some_keys:
                    yield from self.keyed(kind, at, {})
                if self.some_keys and can_be_nothing(kind.item):
                    yield from self.word(self.lexicon.options("none"), blank(kind), at)
            case List():
                if not kind.size:
                    yield from self.word(self.lexicon.options("none"), (), at)
                yield from self.groups(kind, at)
                yield from self.repeated(kind.item, kind.size, at)
            case _ if kind is TEXT and at < len(self.text):
                yield self.typed[at:].strip(), len(self.text)
            case _:
                self.miss(at, "left_over")

    def sequence(self, kinds: Sequence[Type], at: int) -> Readings:
        """A `maybe` may be left out."""
        if not kinds:
            yield (), at
            return
        for value, middle in self.value(kinds[0], at):
            yield from (((value, *rest), end) for rest, end in self.sequence(kinds[1:], middle))
        if isinstance(kinds[0], Maybe):
            yield from (((None, *rest), end) for rest, end in self.sequence(kinds[1:], at))

    def number(self, kind: Number, pattern: re.Pattern[str], at: int) -> Readings:
        found = pattern.match(self.text, at)
        if not found:
            self.miss(at, "not_a_number")
        elif kind.low <= (value := _worked_out(found[0])) <= kind.high:
            yield value, found.end()
        else:
            self.miss(found.end(), "out_of_range", value=value, low=kind.low, high=kind.high)

    def word(self, words: Sequence[str], value: Any, at: int) -> Readings:
        for word in map(fold, words):
            end = at + len(word)
            if word.isdigit() and self.text[end:][:1].isdigit():
                continue
            if self.text.startswith(word, at) and not self.inside_word(at) and not self.inside_word(end):
                yield value, end

    def choice(self, kind: Choice, at: int) -> Readings:
        """Whole words come first, then letters, then the beginning of a word if only one begins so."""
        indexes = range(len(kind.values))
        self.tries += len(indexes) // 20
        effort.spend(effort.TYPED_VALUE * len(indexes))
        languages = [[fold(self.lexicon.word(kind, index)) for index in indexes], list(map(fold, kind.values))]
        whole = [found for words in languages for index in indexes for found in self.word([words[index]], index, at)]
        letters = [
            (index, at + len(mark))
            for index in indexes
            for mark in map(fold, self.lexicon.letters(kind, index))
            if self.text.startswith(mark, at) and not (mark.isdigit() and self.text[at + len(mark) :][:1].isdigit())
        ]
        for found in (whole, letters):
            yield from sorted(dict.fromkeys(found), key=lambda reading: -reading[1])
        run = LETTERS.match(self.text, at)
        if run and not self.inside_word(at) and not any(end == run.end() for _, end in whole + letters):
            # A lone letter of another language must not pass for the beginning of an English word.
            for words in languages[: 1 + (len(run[0]) > 2)]:
                begun = [index for index in indexes if words[index].startswith(run[0])]
                if len(begun) == 1:
                    yield begun[0], run.end()
                if begun:
                    break
        self.miss(at, "not_one_of", kind=kind)

    def form(self, kind: Record, slots: Sequence[Slot], at: int) -> Readings:
        if not slots:
            yield {}, at
            return
        self.attempt()
        (name, mark), is_apart, at = slots[0], self.skip(at) > at, self.skip(at)
        options: Any = []
        if not mark:
            options = ((value, end) for (value,), end in self.sequence([kind.fields[name]], at))
        else:
            options += self.word([self.lexicon.name(name), name] if name else [], True, at)
            # In `3 e8`, the mark clings to what follows it, so it is not the 3's.
            clings_on = name and len(slots) == 1 and is_apart and self.text[at + len(mark) :][:1].isalnum()
            if self.text.startswith(fold(mark), at) and not clings_on:
                options.append((True, at + len(mark)))
            if name:
                options.append((False, at))
            if not options:
                self.miss(at, "not_one_of", known=mark)
        for value, middle in options:
            yield from (({name: value} | rest, end) for rest, end in self.form(kind, slots[1:], middle))

    def row(self, kind: Record, at: int) -> Readings:
        """A text would take the rest of the line, so each place where it may end is tried, the furthest first."""
        key_type = present(kind.fields[kind.forms[0][0].field])
        ends = [gap.start() for gap in re.compile(r"[\s,;]|$").finditer(self.text, at)][:20]
        keys = [(self.text[at:end], end) for end in ends[::-1]] if key_type is TEXT else self.value(key_type, at)
        yield from ((kind.by_key[key], end) for key, end in keys if key in kind.by_key)
        self.misses[at] = ("no_such_row", {"name": Name(kind.name)})

    def keyed(self, kind: Map, at: int, found: dict[int, Any]) -> Readings:
        """Each value after its key, in any order: `red 6, blue 5`."""
        if len(found) == len(kind.key.values):
            yield tuple(value for _, value in sorted(found.items())), at
            return
        if (kind.key.is_numbered or LETTERS.match(self.text, self.skip(at))) and len(found) < limits.FIELDS:
            for key, middle in self.value(kind.key, at):
                if key in found or isinstance(key, Call):
                    continue
                for (value,), end in self.sequence([kind.item], middle + self.text.startswith(":", middle)):
                    if not (kind.key.is_numbered and self._lacks_comma(kind, end)):
                        yield from self.keyed(kind, end, found | {key: value})
        if found and self.some_keys and can_be_nothing(kind.item):
            yield tuple(found.get(key, blank(kind.item)) for key in range(len(kind.key.values))), at

    def _lacks_comma(self, kind: Map, at: int) -> bool:
        """Numbers that merely follow each other are values in order, of which some may have been forgotten."""
        after = self.skip(at)
        return isinstance(kind.item, Number) and self.text[after:][:1].isdigit() and not self.text[at:after].strip()

    def call(self, kind: Actions, at: int) -> Readings:
        """`eggs(2)` or `eggs 2`. An action within an action needs the brackets."""
        self.tries += len(kind.with_values) // 20
        for index, name in enumerate(kind.with_values, len(kind.values)):
            for _, middle in self.word(list(dict.fromkeys([self.lexicon.word(kind, index), name])), None, at):
                kinds = list(kind.takes(name).values())
                if close := _closing(self.text, middle):
                    inner = self.typed[middle:close].strip()[1:-1]
                    given = text[1] if (text := QUOTED.fullmatch(inner)) and kinds == [TEXT] else inner
                    yield kind.call(name, next(readings(kinds, given, self.lexicon))), close
                elif not any(map(holds_actions, kinds)):
                    yield from ((kind.call(name, values), end) for values, end in self.sequence(kinds, middle))
                self.miss(at, "needs_values", name=Name(name), example=self._sample_call(kind, name))

    def _sample_call(self, kind: Actions, name: str) -> str:
        call = Call(kind.names.index(name), tuple(map(blank, kind.takes(name).values())))
        return self.lexicon.example(kind, next((each for each in kind.written if each.action == call.action), call))

    def groups(self, kind: List, at: int) -> Readings:
        """In a list of lists, commas are first taken to say where each one ends."""
        chunks = [chunk for chunk in re.split("[,;]", self.typed[at:]) if chunk.strip()]
        if isinstance(kind.item, List) and len(chunks) > 1 and kind.size in (None, len(chunks)):
            try:
                yield tuple(read(kind.item, chunk, self.lexicon) for chunk in chunks), len(self.text)
            except AutomaError:
                return

    def repeated(self, kind: Type, size: int | None, at: int, digits: bool = False) -> Readings:
        """The longest reading first. It keeps a stack of its own, since a line can hold hundreds of items."""

        def items(start: int) -> Readings:
            if digits and not self.sums and isinstance(kind, Number) and kind.low >= 0 and kind.high <= 9:
                yield from self.number(kind, re.compile("[0-9]"), self.skip(start))
            else:
                yield from self.value(kind, start)
            if start > at:
                for _, joined in self.word(self.lexicon.options("word_and"), None, self.skip(start)):
                    yield from self.value(kind, joined)

        stack: list[tuple[tuple[Any, ...], int, Readings]] = [((), at, items(at))]
        seen = set()
        while stack:
            values, end, following = stack[-1]
            step = next(following, None) if len(values) != size else None
            if step is None:
                stack.pop()
                if values and size in (None, len(values)) and not self.inside_word(end):
                    yield values, end
                elif values and size and len(values) < size and self.skip(end) == len(self.text):
                    self.too_few = self.too_few or {"needed": size, "count": len(values)}
            elif step[1] > end and (step[1], len(values)) not in seen:
                seen.add((step[1], len(values)))
                stack.append(((*values, step[0]), step[1], items(step[1])))

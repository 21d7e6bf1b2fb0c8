"""Reads corrections, such as `coins +2, goods red = 3`, in one language."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cached_property
from itertools import islice
from typing import Any

from ..core.checker.value_codec import encode, sample_value
from ..core.checker.value_reader import read
from ..core.faults import AutomaError, error, nearest
from ..core.messages import Name
from ..core.tree.types import List, Map, Number, Type, named_parts, present
from ..words.wording import ENGLISH, Wording
from .corrections import operand_at, part_type
from .history import History
from .line_writer import LineWriter
from .spellings import MOST_WORDS, Spellings, words_of

PATH = r"[^\W\d][\w .\[\]]*?"
CORRECTION = re.compile(rf"\s*({PATH})\s*(=|[+\-−–]=?)\s*(.*)", re.DOTALL)
NEXT_CORRECTION = re.compile(rf"[;,](?=\s*{PATH}\s*[=+\-−–])")
MOST_CUTS = 2 * MOST_WORDS
# For each section whose names are not state, what a player hears who tries to correct one. The first that has it wins.
NOT_STATE = {
    "settings": "is_a_setting",
    "terms": "derived",
    "score": "is_a_score_line",
    "measures": "derived",
    "tables": "derived",
    "priorities": "derived",
    "data": "is_a_data_table",
    "questions": "is_a_question",
    "levels": "is_a_level",
    "dice": "is_a_rule",
    "actions": "is_a_rule",
    "flow": "is_a_rule",
    "checks": "is_a_rule",
    "types": "is_a_rule",
}

Correction = dict[str, Any]  # a `path`, a `sign` and a `value`, as a save holds them


class CorrectionReader:
    def __init__(self, history: History, wording: Wording) -> None:
        self.rules = history.rules
        self.wording = wording
        self.writer = LineWriter(history, wording)
        self.state = Spellings.of(self.rules.state, wording)

    def read(self, line: str) -> list[tuple[str, Correction]]:
        """Each correction of the line, with the words that it was typed in."""
        found = []
        for rest in map(str.strip, NEXT_CORRECTION.split(line)):
            while True:
                text, correction, rest = self._first(rest)
                found.append((text, correction))
                if not rest:
                    break
        return found

    def _first(self, text: str) -> tuple[str, Correction, str]:
        """One correction if the text can be that. Or else its first, and the rest: the comma may be left out."""
        try:
            return text, self._one(text), ""
        except AutomaError:
            cuts = sorted(islice(self._cuts(text), MOST_CUTS), key=lambda cut: not self.fits(cut[1]))
            for first, rest in cuts:
                with suppress(AutomaError):
                    return first, self._one(first), rest
            raise

    def _cuts(self, text: str) -> Iterator[tuple[str, str]]:
        whole = CORRECTION.fullmatch(text)
        joining = "|".join(map(re.escape, self.wording.options("word_and")))
        for gap in re.compile(rf"(?i) (?:(?:{joining}) )?").finditer(text, whole.start(3)) if whole else ():
            following = CORRECTION.match(text, gap.end())
            if following and len(words_of(following[1])) <= MOST_WORDS:
                yield text[: gap.start()], text[gap.end() :]

    def _one(self, text: str) -> Correction:
        found = CORRECTION.fullmatch(text)
        if not found:
            raise error("not_a_command", word=text[:40])
        sign, operand = found[2][0] if found[2][0] in "+=" else "-", found[3].strip()
        try:
            path = self.path(found[1])
        except AutomaError as caught:
            raise self.not_state(text) or caught from None
        kind = operand_at(self.rules, path, sign)
        try:
            value = () if sign == "=" and not operand and isinstance(kind, List) else read(kind, operand, self.wording)
        except AutomaError as caught:
            with suppress(AutomaError):
                if sign == "-" and isinstance(kind, Number) and not found[2].endswith("="):
                    sign, operand = "+", f"-{operand}"  # `coins -4+6` gains two
                return {"path": path, "sign": sign, "value": encode(kind, read(kind, operand, self.wording, sums=True))}
            example = f"{found[1]} {found[2][0]} {self.wording.example(kind, sample_value(kind))}"
            raise error("unreadable_answer", reason=caught.faults[0], example=example) from None
        return {"path": path, "sign": sign, "value": encode(kind, value)}

    def fits(self, line: str) -> bool:
        """Whether the line begins with a piece of state and a sign."""
        with suppress(AutomaError):
            return bool((found := CORRECTION.fullmatch(line)) and self.path(found[1]))
        return False

    @cached_property
    def _sections(self) -> dict[str, str]:
        return {name: section for section in reversed(NOT_STATE) for name in self.rules.sections[section]}

    @cached_property
    def _others(self) -> Spellings:
        return Spellings.of(self._sections, self.wording)

    def not_state(self, line: str) -> AutomaError | None:
        """What the line tries to change, if that is another part of the rules. Without a sign, only a setting."""
        found = CORRECTION.fullmatch(line)
        words = words_of(found[1] if found else line)
        name, left = self._others.take(words)
        if (
            name is None
            or (self.rules.bots and name in self.rules.declared)
            or len(left) >= len(self.state.take(words)[1])
        ):
            return None
        if name in self.rules.settings:
            value = self._for_a_shell(name, found[3]) if found and found[2] == "=" and not left else "..."
            return error("is_a_setting", name=Name(name), command=f"automa resume --reload --set {name}={value}")
        if not found:
            return None
        return error(NOT_STATE[self._sections[name]], name=Name(name), word=self.wording.options("word_state")[0])

    def _for_a_shell(self, setting: str, typed: str) -> str:
        """The value as `--set` takes it, if no shell would need it in quotes."""
        kind = self.rules.settings[setting].type
        with suppress(AutomaError):
            value = ENGLISH.example(kind, read(kind, typed, self.wording), whole_words=True)
            if re.fullmatch(r"[\w-]+", value):
                return value
        return "..."

    def path(self, text: str) -> list[str | int]:
        """`goods.red`, `goods red` and `hand[2].price` are all paths."""
        name, words = self.state.take(words_of(text), 3)
        if name is None:
            own, _ = Spellings.of(self.rules.declared if self.rules.bots else (), self.wording).take(words, 3)
            if own and self.rules.declared[own].bot:
                raise error(
                    "which_bot", name=Name(own), example=self.writer.sample_correction(self.rules.declared[own].name)
                )
            known = self.state.every()
            near = nearest(text, known) or nearest(words[0] if words else "", known)
            raise error("no_state", word=text[:40], near=near)
        path: list[str | int] = [name]
        kind = self.rules.state[name].type
        while words:
            step, words = self._step(kind, words)
            path.append(step)
            kind = part_type(kind, step)
        return path

    def _step(self, kind: Type, words: Sequence[str]) -> tuple[str | int, Sequence[str]]:
        if isinstance(present(kind), List) and re.fullmatch("[0-9]{1,9}", words[0]):
            return int(words[0]), words[1:]
        parts = self._parts(kind)
        step, words = parts.take(words, 1)
        if step is None:
            known = [each[0] for each in parts.values()]
            raise error("no_part", word=words[0], known=", ".join(known) or "1, 2, ...", near=nearest(words[0], known))
        return step, words

    def _parts(self, kind: Type) -> Spellings:
        whole = present(kind)
        if not isinstance(whole, Map):
            return Spellings.of(named_parts(whole), self.wording)
        words, key = self.wording, whole.key
        return Spellings(
            {
                name: [words.word(key, at), name, *words.letters(key, at), str(at + 1)]
                for at, name in enumerate(key.values)
            }
        )

"""Formulas and a ruleset's messages in words that hold for a whole game. It notes each rule that the words name."""

import re
from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from ...core.checker.value_codec import decode
from ...core.messages import BRACES, Placeholder, capitalised, placeholders
from ...core.reading.document import Node
from ...core.tree.formulas import Formula, Part
from ...core.tree.ruleset import Ruleset
from ...core.tree.types import YES_NO, Choice, Map, Record, Typed, present
from ..plain_phrases import Filling, Words, chosen_wording
from ..plain_words import PlainWords, Reading
from ..wording import Wording
from .dependencies import Dependencies

SENTENCE = re.compile(rf"(?:{BRACES.pattern}|[^.!?]|[.!?](?!\s))+[.!?]?")
LONGEST_HEADING = 3  # words: "Round {round}." only says how far a game has come


class Paragraph(NamedTuple):
    """Whole sentences. No other is added to a `closed` line, where it would seem to depend on the line's condition."""

    words: Words
    depth: int = 0
    closed: bool = False


def spaced(several: Iterable[Words], between: str = " ") -> Words:
    return tuple(piece for words in several if words for piece in (between, *words))[1:]


def capital(words: Words) -> Words:
    first, *rest = [piece for piece in words if piece != ""] or [""]
    return (capitalised(first), *rest) if isinstance(first, str) else words


def _runs_on(part: Part) -> bool:
    is_count = part.meaning == "builtin" and part.words[0] == "count" and part.parts[0].kind == "name"
    return part.kind == "call" and not is_count


class Voice(PlainWords):
    def __init__(self, rules: Ruleset, wording: Wording) -> None:
        super().__init__(rules, wording)
        self.dependencies = Dependencies(rules, self.origins)
        self.named: list[str] = []  # these need an entry, so that the reader can look them up

    def line(self, phrase_id: str, /, **values: Filling) -> list[Paragraph]:
        return [Paragraph(capital(self.say(phrase_id, **values)))]

    def mention(self, part: Part) -> Part:
        self.named += self.dependencies.named_in(part)
        for each in part.walk():
            if each.meaning == "builtin" and each.words[0] == "every":
                self.named.append(f"types.{each.parts[0].text}")
        return part

    def part(self, node: Node) -> Part:
        return self.mention(self.rules.parsed[node].root)

    def value(self, node: Node) -> Words:
        return self.operand(self.part(node))

    def condition(self, node: Node, holds: bool = True) -> Words:
        return self.clause(self.part(node), holds) if node else ()

    def quoted(self, name: str) -> Words:
        return self._label(name, quoted=True)

    def _arithmetic(self, part: Part, at: Reading | None) -> Words:
        """With no values beside them, "the lowest of a times 5" needs its brackets."""
        *first, last = part.parts
        grouped = [each._replace(kind="group", parts=(each,), meaning="") if _runs_on(each) else each for each in first]
        return super()._arithmetic(part._replace(parts=(*grouped, last)), at)

    def _named(self, part: Part, at: Reading | None, quoted: bool = False) -> Words:
        return super()._named(part, at, quoted or isinstance(part.type, Map))

    def written(self, text: str) -> Words:
        """Values as a key has them, such as `you, automa` or `2..4`."""
        return (self.wording.formula(text).replace("_", " ").replace("..", "\N{EN DASH}"),)

    def action(self, name: str) -> Words:
        kind = self.rules.action_type
        if "(" in name:
            return (Typed(kind, decode(kind, Node(name))),)
        self.named.append(f"actions.{name}")
        return (Typed(kind, kind.values.index(name)),) if name in kind.values else self.quoted(name)

    def use(self, part: Part) -> Words:
        """An action or a priority list, with what it is given."""
        name = self.quoted(part.words[0])
        given = self.joined("plain_and", map(self.operand, self.mention(part).parts))
        return self.say("plain_for", name=name, given=given) if given else name

    def because(self, path: str) -> Words:
        """The rule's own clause, if it is true and needs no value of a game."""
        own = self._without_values(self.origins.sentence(path, holds=True))
        if own:  # it may speak of what a piece is, such as a good token
            self.named += [
                each for each in self.dependencies.named_by(path, ("do", "gives")) if each.startswith("types.")
            ]
        return own

    def about(self, about: Node) -> Words:
        settings = {slot.key: self.rules.settings[slot.key] for slot in placeholders(about.text)}
        values = {name: Typed(each.type, self.rules.start[each.slot]) for name, each in settings.items()}
        return self.filled(about.text.strip(), values)

    def spoken(self, node: Node, is_narration: bool = False) -> list[Paragraph]:
        """A message, with each value described. Narration of values is left out, since the steps say the same."""
        formulas, kept = self.rules.spoken.get(node, {}), []
        for sentence in (found[0].strip() for found in SENTENCE.finditer(self.wording.text(node.text.strip()))):
            slots = [slot for slot in placeholders(sentence) if slot.key in formulas]
            is_open = any(not self._setting(formulas[slot.key].root) for slot in slots)
            is_heading = len(BRACES.sub("x", sentence).split()) <= LONGEST_HEADING and sentence != node.text.strip()
            if not (is_open and (is_narration or (is_heading and node.key and node.key.text == "text"))):
                kept.append(tuple(self._described(sentence, formulas)))
        return [Paragraph(spaced(kept))] if kept else []

    def _described(self, text: str, formulas: Mapping[str, Formula]) -> Iterator[str | Typed]:
        done, counted = 0, {slot.key for slot in placeholders(text) if slot.choices}
        for found in BRACES.finditer(text):
            yield text[done : found.start()]
            done = found.end()
            slot = next(placeholders(found[0]), None)
            if slot is None:
                yield found[0][0]
            elif slot.key not in formulas:
                continue  # a translation's slip, which `check` reports
            elif setting := self._setting(formulas[slot.key].root):
                if "{" in found[1]:
                    yield from self._described(chosen_wording(setting, slot.choices), formulas)
                else:
                    yield from self.filled(found[0], {slot.key: setting})
            elif slot.choices:
                yield from self._either(slot, formulas)
            elif slot.key not in counted or formulas[slot.key].type is YES_NO:
                yield from self._stand_for(self.mention(formulas[slot.key].root))
        yield text[done:]

    def _either(self, slot: Placeholder, formulas: Mapping[str, Formula]) -> Words:
        part = formulas[slot.key].root
        choices = [self.text(tuple(self._described(choice, formulas))) for choice in slot.choices]
        if isinstance(part.type, Choice):
            return (" / ".join(dict.fromkeys(filter(None, choices))),)
        if part.type is not YES_NO:
            return self.say("plain_with_value", name=choices[-1], value=self.noun(self.mention(part)))
        cases = [
            self.say("aid_if", condition=self.clause(self.mention(part), holds), steps=choice)
            for holds, choice in zip((True, False), choices, strict=False)
            if choice
        ]
        return ("(", *spaced(cases), ")")

    def _stand_for(self, part: Part) -> Words:
        words, kind = self.operand(part), present(part.type) if part.type else None
        if part.kind == "name" and isinstance(kind, Choice | Record):
            # "Take a meal" reads well, and "Move it to space camp" does not.
            is_a_place = isinstance(kind, Choice) and kind.is_a_map and part.words[0] != kind.name
            return self.quoted(part.words[0]) if is_a_place or part.meaning == "state" else words
        if isinstance(kind, Choice | Record):
            return self.say("plain_with_value", name=self.wording.label(kind.name), value=words)
        return self.quoted(part.words[0]) if part.kind == "name" else ("(", *words, ")")

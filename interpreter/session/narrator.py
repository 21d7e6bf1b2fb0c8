"""Puts a game into words: its events, its question, and the answers to `help`, `state`, `score`, `log` and the like."""

from collections.abc import Iterable, Sequence
from itertools import chain

from ..compiler.checker import choice_in
from ..engine.history import History, Move, Situation
from ..model.types import Choice, List, Map, Number, Typed, YesNo
from ..text.value_codec import encode
from ..text.value_reader import legend
from ..text.wording import CUT, LONGEST_REPLY, LONGEST_SHOWN, Message, Wording, cut, fitting
from .line_reader import BUILT_IN, LineReader, count_in
from .reply import Event, Question, described
from .sheet import AT_THE_TABLE, Sheet, as_text, in_force
from .why import explain


def info(lines: Iterable[str]) -> list[Event]:
    return [Event(line, "info") for line in fitting(lines)]


class Narrator:
    def __init__(self, history: History, wording: Wording) -> None:
        self.history = history
        self.rules = history.rules
        self.wording = wording
        self.reader = LineReader(history, wording)

    def _worded(self, events: Sequence[tuple[str, Message]]) -> list[Event]:
        texts = fitting(self.wording.say(message) for _, message in events)
        return [Event(text, kind) for (kind, _), text in zip(events, texts, strict=False) if text]

    def events(self, *moves: Move) -> list[Event]:
        return self._worded([event for move in moves for event in move.events]) + self._ending(moves[-1].after)

    def _ending(self, after: Situation) -> list[Event]:
        events: list[Event] = []
        if after.question is None:
            winner = (
                self.wording.phrase("winner", side=after.winner) if after.winner else self.wording.phrase("the_end")
            )
            events += info(f"{self.wording.label(name)}: {value}" for name, value in (after.measures or {}).items())
            events += [*info(self._score_lines(after.score or {})), Event(winner, "say")]
        return events

    def question(self) -> Question | None:
        now, words = self.history.now, self.wording
        if now.question is None or now.text is None:
            return None
        kind, offered = now.question.type, self.reader.offered()
        hints = legend(kind, words) if kind else []
        is_plain = isinstance(kind.item if isinstance(kind, List) and not kind.size else kind, Number | Choice | YesNo)
        if kind and (now.question.example is not None or not (now.default or is_plain)):
            hints.append(words.phrase("for_example", example=self.reader.example(now.question)))
        if now.question.die:
            hints.append(words.phrase("may_roll", word=words.options("word_roll")[0]))
        if offered or now.default or not kind:
            enter = [words.plain(*now.default)] if now.default else [] if offered else [words.phrase("go_on")]
            hints.append(words.phrase("enter_gives", value=", ".join(enter + [text for text, _ in offered])))
        if offered:
            hints.append(words.phrase("may_decline", word=words.options("none")[0]))
        choices = choice_in(kind) if kind and not isinstance(kind, Map) else None
        return Question(
            id=now.question.name,
            text=words.say(now.text),
            hint=cut(" | ".join(hints)),
            type=described(kind) if kind else None,
            choices=list(choices.values) if choices else None,
            default=encode(*now.default, public=True) if now.default else None,
        )

    def taken_back(self, moves: Sequence[Move]) -> list[Event]:
        said = self._worded([event for move in moves[::-1] for event in move.events[::-1] if event.kind != "note"])
        read = " ".join(event.text for event in said[::-1] if event.kind == "read")
        taken = (self.wording.phrase("take_back", text=event.text) for event in said if event.kind == "say")
        instructions = [Event(text, "say") for text in fitting(taken, LONGEST_REPLY - 2 * LONGEST_SHOWN)]
        undone = self.wording.phrase("undone", count=len(moves))
        return info([f"{undone} {self.wording.phrase('undone_read', text=read)}" if read else undone]) + instructions

    def why(self, argument: str) -> list[str]:
        decided, back, lines = [move for move in self.history.moves if move.traces], count_in(argument, 1), []
        if back <= len(decided):
            lines += explain(decided[-back].traces, self.wording)
            lines += [event.text for event in self.events(decided[-back]) if event.kind == "say"]
        if back == 1 and self.history.now.traces:
            lines += [self.wording.phrase("why_question"), *explain(self.history.now.traces, self.wording)]
        return lines or [self.wording.phrase("nothing_decided")]

    def state(self, argument: str) -> list[str]:
        shown = {name: value for name, value in self.history.now.state.items() if not self.rules.state[name].hidden}
        width = max(map(len, map(self.wording.name, shown)), default=0)
        lines = (f"{self.wording.name(name):<{width}}  {self.wording.plain(*value)}" for name, value in shown.items())
        return list(fitting(lines))

    def score(self, argument: str) -> list[str]:
        return self._score_lines(self.history.score()) or [self.wording.phrase("no_score")]

    def _score_lines(self, score: dict[str, int]) -> list[str]:
        rows = [
            *((self.wording.label(name), points) for name, points in score.items()),
            (self.wording.phrase("total"), sum(score.values())),
        ]
        width = max(len(name) for name, _ in rows)
        return (
            [self.wording.phrase("score_title"), *(f"  {name:<{width}} {points:>4}" for name, points in rows)]
            if score
            else []
        )

    def log(self, argument: str) -> list[str]:
        """A log that is too long loses its beginning."""
        moves = self.history.moves[-count_in(argument, 0) :]
        ending = [event.text for event in self._ending(moves[-1].after)]
        said = (self.wording.say(message) for move in moves[::-1] for _, message in move.events[::-1])
        return list(fitting(chain(ending[::-1], filter(None, said)), LONGEST_REPLY - 2 * len(CUT)))[::-1]

    def rules_text(self, argument: str) -> list[str]:
        sheet, wanted = Sheet(self.rules, self.wording), argument.lower().replace(" ", "_")
        if not wanted:
            rest = self.wording.phrase(
                "more_rules",
                word=self.wording.options("word_rules")[0],
                name=self.wording.name(next(iter(self.rules.phases))),
            )
            return [
                *in_force(self.rules, self.wording),
                *fitting(as_text(sheet.sections(AT_THE_TABLE), self.wording, 100, paths=False)),
                "",
                rest,
            ]

        def is_wanted(path: str) -> bool:
            return wanted in path or wanted in self.wording.name(path).lower()

        found = {
            title: kept
            for title, parts in sheet.sections().items()
            if (
                kept := [
                    part if is_wanted(part.head.path) else part._replace(entries=entries)
                    for part in parts
                    if (entries := [entry for entry in part.entries if is_wanted(entry.path)])
                    or is_wanted(part.head.path)
                ]
            )
        }
        return list(fitting(as_text(found, self.wording, 100, paths=False))) or [
            self.wording.phrase("no_such_rule", word=argument)
        ]

    def help(self, argument: str) -> list[str]:
        words, reader, asked, question = self.wording, self.reader, self.history.now.question, self.question()
        lines = []
        if asked and question:
            example = (
                [words.phrase("for_example", example=reader.example(asked))]
                if asked.type and asked.example is None
                else []
            )
            lines += [
                words.phrase("help_answer"),
                *(f"  {hint}" for hint in dict.fromkeys(question.hint.split(" | ") + example) if hint),
            ]
            stored = sorted(
                (each for each in self.rules.state.values() if not each.formula and not each.hidden),
                key=lambda each: not each.show,
            )
            kinds = {type(each.type): each.name for each in stored[::-1] if isinstance(each.type, Number | List | Map)}
            examples = [reader.correction_example(name) for name in [*sorted(kinds.values()), *self.rules.grids]]
            if examples:
                lines += [
                    words.phrase("help_corrections", word=words.options("word_state")[0]),
                    "  " + ";  ".join(examples),
                ]
            commands = [each for each in self.rules.commands.values() if not each.at or asked.name in each.at]
            lines += _listing(
                words.phrase("help_commands"), {reader.usage(each): words.text(each.about) for each in commands}
            )
        return lines + _listing(
            words.phrase("help_built_in"),
            {words.options(f"word_{name}")[0]: words.phrase(f"about_{name}") for name in BUILT_IN},
        )

    def completions(self) -> list[str]:
        reader = self.reader
        return [words[0] for names in (reader.built_in, reader.commands, reader.state) for words in names.values()]

    def public_state(self) -> dict[str, object]:
        state: dict[str, Typed] = self.history.now.state
        return {name: encode(*value, public=True) for name, value in state.items() if not self.rules.state[name].hidden}


def _listing(title: str, entries: dict[str, str]) -> list[str]:
    width = min(max(map(len, entries), default=0), 24)
    return [title, *(f"  {usage:<{width}}  {about}" for usage, about in entries.items())] if entries else []

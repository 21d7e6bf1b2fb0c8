"""All the views of one game, as it stands."""

from collections.abc import Sequence
from functools import cached_property

from ...core.checker.value_codec import encode
from ...core.checker.value_reader import legend
from ...core.engine.recorder import Trace
from ...core.tree.ruleset import Command, Question
from ...core.tree.types import YES_NO, Maybe, Number, Type, Typed, answer_item, present
from ..allowed import Allowed, allowed_for, allowed_now
from ..deck_commands import deck_names, usable_decks
from ..hints import hints
from ..history import Move
from ..line_reader import LineReader
from ..line_writer import as_typed
from ..old_lines import OldLine
from ..reasons.answers import AnswerLine, Answers, Topic
from ..revisions import Revisions
from ..why import step_views
from .events import RECENT_MOVES, EventViews, within_reason
from .records import (
    CommandView,
    EndingView,
    EventView,
    FigureView,
    GameView,
    GridView,
    Json,
    MoveView,
    OfferedValue,
    QuestionView,
    ScenarioView,
    ScoreView,
    StateView,
    StepView,
    WhyView,
)
from .set_up import in_force
from .standing import grid_view, scenario_views, state_view
from .values import ValueViews

DOUBT = "fix.keep"  # no question of a ruleset has a dot in its name


class Views:
    def __init__(self, reader: LineReader, revisions: Revisions, graphical: bool) -> None:
        self.reader = reader
        self.revisions = revisions
        self.history = reader.history
        self.rules = reader.rules
        self.wording = reader.wording
        self.graphical = graphical
        self.values = ValueViews(self.wording, self.rules.looks)
        self.answers = Answers(self.rules, self.wording)
        self.events = EventViews(self.history, self.values, self.answers, graphical)
        self._recent: dict[int, tuple[Move, MoveView]] = {}
        self._state: dict[str, tuple[tuple[Typed, Typed], StateView]] = {}

    def game(self) -> GameView:
        rules, words, history = self.rules, self.wording, self.history
        return {
            "game": rules.id,
            "title": words.text(rules.title),
            "look": self.values.look(""),
            "level": {"value": rules.level, "label": words.label(rules.level), "look": {}} if rules.level else None,
            "variants": list(rules.merged.variants),
            "variant_labels": [self.wording.variant(variant) for variant in rules.merged.variants],
            "seed": history.seed,
            "lang": words.code,
            "in_force": self.in_force(),
            "progress": self.progress(),
            "lines": len(history.moves) - 1,
            "recent": self._recent_moves(),
            "question": self.question(),
            "commands": self.commands(),
            "state": self.state(history.moves[-2:][0]),
            "grids": self.grids(),
            "undo": self._to_undo(),
            "redo": self._to_redo(),
            "ending": self.ending(),
        }

    def in_force(self) -> list[str]:
        return in_force(self.rules, self.wording)

    def progress(self) -> list[FigureView]:
        """How far the game has come. Unless the looks say what tells that, it is a number called `round`."""
        state = self.history.now.state
        names = [name for name in self.rules.looks.progress or ["round"] if name in state]
        shown = [name for name in names if isinstance(state[name].type, Number) and not self.rules.state[name].hidden]
        return self._figures({name: state[name].value for name in shown})

    def question(self) -> QuestionView | None:
        now = self.history.now
        if now.question is None or now.text is None:
            return None
        if line := self.revisions.doubt:
            return self._doubt(line)
        kind, path = now.question.type, f"questions.{now.question.name}"
        allowed = self._allowed(now.question)
        return {
            "id": now.question.name,
            "text": self.wording.say(now.text),
            "parts": self.values.parts(now.text) if self.graphical else [],
            "label": self.values.own_label(path),
            "type": self.values.type(kind, path) if kind else None,
            "allowed": self._offered(allowed, kind, path) if kind else None,
            "sizes": allowed.sizes,
            "default": self.values.offered(*now.default, public=True, path=path) if now.default else None,
            "offers": [text for text, _ in self.reader.offers.pending()],
            "may_roll": now.question.die is not None,
            "has_why": self.graphical and bool(self.answers.of_question(now)),
            "help": self.values.help(path),
            "hints": hints(self.reader, now.question),
        }

    def _doubt(self, line: OldLine) -> QuestionView:
        words, given = self.wording, self.events.in_words(line)
        if tried := self.revisions.other_effect(line):
            text = words.phrase("acts_otherwise", line=given, effect=self._effect(tried))
        else:
            cause = line.cause(self.revisions.occasion)
            text = words.phrase("still_holds" if cause else "still_holds_at_all", line=given, cause=cause)
        return {
            "id": DOUBT,
            "text": text,
            "parts": [],
            "label": "",
            "type": self.values.type(YES_NO),
            "allowed": None,
            "sizes": None,
            "default": None,
            "offers": [],
            "may_roll": False,
            "has_why": False,
            "help": None,
            "hints": legend(YES_NO, words),
        }

    def _effect(self, tried: Move) -> str:
        words, now = self.wording, self.history.now.state
        seen = (each.name for each in self.rules.state.values() if not each.hidden and not each.formula)
        changed = ((name, after) for name in seen if (after := tried.after.state[name]) != now[name])
        return "; ".join(f"{words.label(name)}: {words.plain(*after)}" for name, after in changed) or words.phrase(
            "table_stays"
        )

    def _allowed(self, question: Question) -> Allowed:
        if self.graphical and question.type and question.checks:
            return allowed_now(self.history.machine)
        return Allowed()

    def _offered(self, allowed: Allowed, kind: Type, path: str) -> list[OfferedValue] | None:
        if allowed.values is None:
            return None
        offered = [self.values.offered(answer_item(kind), value, path=path) for value, _ in allowed.values]
        for each, (_, times) in zip(offered, allowed.values, strict=True):
            if times:
                each["times"] = times
        return offered

    def commands(self) -> list[CommandView]:
        """Those that may be used at this question."""
        question = None if self.revisions.doubt else self.history.now.question
        return [
            {
                "name": name,
                "label": self.values.label(f"commands.{name}"),
                "look": self.values.look(f"commands.{name}"),
                "about": self.wording.text(command.about),
                "parameters": self.values.fields(self._to_fill_in(command), f"commands.{name}.takes"),
                "usage": self.reader.usage(command),
            }
            for name, command in self.rules.every_command.items()
            if question and (not command.at or question.name in command.at)
            if name not in self.rules.deck_commands or usable_decks(self.rules, command)
        ]

    def _to_fill_in(self, command: Command) -> dict[str, Type]:
        is_lone_deck = command.name in self.rules.deck_commands and isinstance(command.parameters["deck"], Maybe)
        return {} if is_lone_deck else dict(command.parameters)

    def command_allows(self, name: str) -> dict[str, list[OfferedValue]]:
        command = self.rules.every_command[name]
        allowed = allowed_for(self.history.machine, command)
        if name in self.rules.deck_commands and self.rules.stacked:
            allowed["deck"] = list(map(deck_names(command).values.index, usable_decks(self.rules, command)))
        return {
            parameter: [
                self.values.offered(
                    present(command.parameters[parameter]), value, path=f"commands.{name}.takes.{parameter}"
                )
                for value in values
            ]
            for parameter, values in allowed.items()
        }

    def state(self, since: Move, in_picture: bool = False) -> list[StateView]:
        """All that is not hidden, or all that the ruleset says to show, with its changes since that move."""
        now, before = self.history.now.state, since.after.state
        wanted = [each for each in self.rules.state.values() if (each.show if in_picture else not each.hidden)]
        for each in wanted:
            values = (now[each.name], before[each.name])
            if each.name not in self._state or self._state[each.name][0] != values:
                self._state[each.name] = (values, state_view(each, *values, self.values, self.rules.types.get("side")))
        return [self._state[each.name][1] for each in wanted]

    def state_values(self) -> dict[str, Json]:
        state = self.history.now.state
        return {name: encode(*value, public=True) for name, value in state.items() if not self.rules.state[name].hidden}

    @cached_property
    def _scenarios(self) -> dict[str, list[ScenarioView]]:
        return {name: scenario_views(grid, self.answers.facts) for name, grid in self.rules.grids.items()}

    def grids(self) -> list[GridView]:
        state, grids = self.history.now.state, self.rules.grids
        markers = [each for each in self.rules.state.values() if each.declared_as in grids and not each.hidden]
        return [
            grid_view(
                grids[each.declared_as]._replace(marker=each),
                self._scenarios[each.declared_as],
                state[each.name].value,
                self.values,
            )
            for each in markers
        ]

    def scores(self) -> list[ScoreView]:
        return [
            {"side": side, "title": title.rstrip(":"), "lines": self._figures(lines), "total": sum(lines.values())}
            for side, title, lines in self.events.titled_scores(self.history.score(), self.history.scores())
        ]

    def _figures(self, figures: dict[str, int]) -> list[FigureView]:
        return [{"name": name, "label": self.wording.label(name), "value": value} for name, value in figures.items()]

    def ending(self) -> EndingView | None:
        now = self.history.now
        if now.question:
            return None
        return {
            "text": self.wording.phrase("you_win") if now.sole_winner == "you" else self.events.last_words(now),
            "winner": now.sole_winner,
            "winner_label": self.wording.show(*now.winner) if now.winner and now.winner.value != () else None,
            "scores": self.scores(),
            "measures": self._figures(now.measures or {}),
        }

    def log(self) -> list[MoveView]:
        return [self._move(number) for number in range(len(self.history.moves))]

    def _move(self, number: int) -> MoveView:
        move = self.history.moves[number]
        typed = self.typed(number) if number else ""
        events = self.events.of_recent_move(number)
        between = move.in_between
        return {"number": number, "question": move.question, "in_between": between, "typed": typed, "events": events}

    def typed(self, number: int) -> str:
        before, move = self.history.moves[number - 1 : number + 1]
        return as_typed(move.input, before.after.question, self.reader)

    def _recent_moves(self) -> list[MoveView]:
        moves, known = self.history.moves, self._recent
        self._recent = {}
        for number in range(len(moves))[-RECENT_MOVES:]:
            is_known = number in known and known[number][0] is moves[number]
            self._recent[number] = known[number] if is_known else (moves[number], self._move(number))
        return [view for _, view in self._recent.values()]

    def _to_undo(self) -> str | None:
        """The last instruction is what a player remembers a line by."""
        number = len(self.history.moves) - 1
        if not number:
            return None
        if fixed := self.revisions.mend_to_undo:
            is_whole = not self.revisions.unfinished or self.history.fixes[-1].replaced
            return self.wording.phrase("the_fix" if is_whole else "step_of_fix", number=fixed)
        events = self._recent[number][1]["events"]
        texts = [event["text"] for kind in ("say", "read") for event in events if event["kind"] == kind]
        return texts[0] if texts else self.typed(number)

    def _to_redo(self) -> str | None:
        if not self.history.undone:
            return None
        entry = self.history.undone[-1]
        if "fix" not in entry:
            return as_typed(entry, self.history.now.question, self.reader)
        if self.revisions.unfinished:
            return self.wording.phrase("step_of_fix", number=self.revisions.latest_mend)
        return self.wording.phrase("the_fix", number=entry["fix"])

    def why(self, number: int, event: int | None = None) -> WhyView:
        """Of a move, or of one of its events. The steps are all that came before that event."""
        move = self.history.moves[number]
        if event is None:
            return self._why(self.answers.of_move(move), move.traces)
        said = move.events[event]
        return self._why(self.answers.of_event(said, move.events[:event]), move.traces[: said.traces])

    def why_question(self) -> WhyView:
        return self._why(self.answers.of_question(self.history.now), self.history.now.traces)

    def _why(self, topics: list[Topic], traces: Sequence[Trace]) -> WhyView:
        return {
            "reasons": self.reasons(self.answers.lines(topics)),
            "rules": list(dict.fromkeys(path for topic in topics for path in topic.rules)),
            "steps": self.steps(traces),
        }

    def steps(self, traces: Sequence[Trace]) -> list[StepView]:
        return step_views(traces, self.values, self.answers.facts)

    def reasons(self, lines: Sequence[AnswerLine]) -> list[EventView]:
        """A reason is an `info` event, one level below its instruction if that is shown."""
        events, depth = [], 0
        for said, is_reason in lines:
            event = self.events.view(said)
            events.append(event | {"kind": "info", "depth": depth} if is_reason else event)
            depth = depth if is_reason else 1
        return within_reason(events)

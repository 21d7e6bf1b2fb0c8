"""All the views of one game, as it stands."""

from copy import copy
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING, Any

from ...core.checker.value_codec import encode
from ...core.messages import Capital
from ...core.tree.looks import Looks
from ...core.tree.rules import Command
from ...core.tree.types import TEXT, YES_NO, List, Maybe, Number, Type, Typed, answer_item, named_parts, present
from ..allowed import Allowed, allowed_for, allowed_now, fillings, is_possible, suggested_now, usable_decks
from ..correction_reader import Correction
from ..corrections import own_words
from ..history import Move
from ..line_reader import LineReader
from ..line_writer import PlainWriter
from ..revisions import Doubt, Revisions
from .events import RECENT_MOVES, EventViews
from .records import (
    CommandView,
    EndingView,
    Filling,
    FittingCommand,
    GameView,
    GridView,
    Json,
    MoveView,
    OfferedValue,
    PauseView,
    QuestionView,
    ScenarioView,
    StateView,
    SuggestionsView,
)
from .set_up import in_force, variant_label
from .standing import grid_view, scenario_views, state_view
from .turns import TurnViews
from .values import ValueViews

if TYPE_CHECKING:
    from .why import WhyViews

DOUBT = "fix.keep"  # no question of a ruleset has a dot in its name


class Views:
    def __init__(self, reader: LineReader, revisions: Revisions, graphical: bool) -> None:
        self.reader = reader
        self.revisions = revisions
        self.history = reader.history
        self.rules = reader.rules
        self.wording = copy(reader.wording)
        if graphical and any(each.keeps for each in self.rules.questions.values()):
            self.wording.retold = lru_cache(self._retold)
        self.graphical = graphical
        self.values = ValueViews(self.wording, self.rules.looks)
        self.plain = PlainWriter(self.history, self.wording, self.rules.looks if graphical else Looks())
        self.events = EventViews(self.plain, self.values, lambda: self.why.why, graphical)
        self.turns = TurnViews(self.history, self.values)
        self._writer = self.plain if graphical else reader.writer
        self._state: dict[str, tuple[tuple[Typed, Typed], StateView]] = {}

    @cached_property
    def why(self) -> "WhyViews":
        """The terminal starts without the describer."""
        from .why import WhyViews

        return WhyViews(self.history, self.values)

    def game(self) -> GameView:
        rules, words, history = self.rules, self.wording, self.history
        return {
            "game": rules.id,
            "title": words.text(rules.title),
            "look": self.values.look(""),
            "level": {"value": rules.level, "label": words.label(rules.level), "look": {}} if rules.level else None,
            "variants": list(rules.merged.variants),
            "variant_labels": [variant_label(rules, words, variant) for variant in rules.merged.variants],
            "seed": history.seed,
            "lang": words.code,
            "in_force": self.in_force(),
            "progress": self.values.figures(self.progress()),
            "turns": self.turns.view(),
            "lines": len(history.moves) - 1,
            "recent": self.log(RECENT_MOVES),
            "question": self.question(),
            "commands": self.commands(),
            "state": self.state(history.moves[-2:][0]),
            "in_sight": self._in_sight(f"questions.{asked.name}") if (asked := history.now.question) else None,
            "pause": self._pause(),
            "grids": self.grids(),
            "undo": self._to_undo(),
            "redo": self._to_redo(),
            "ending": self.ending(),
        }

    def in_force(self) -> list[str]:
        return in_force(self.rules, self.wording)

    def progress(self, move: Move | None = None) -> dict[str, int]:
        """How far the game has come. Unless the looks say what tells that, it is a number called `round`."""
        state = (move.after if move else self.history.now).state
        names = [name for name in self.rules.looks.progress or ["round"] if name in state]
        shown = [name for name in names if isinstance(state[name].type, Number) and not self.rules.state[name].hidden]
        return {name: state[name].value for name in shown}

    def question(self) -> QuestionView | None:
        now = self.history.now
        if now.question is None or now.text is None:
            return None
        if doubt := self.revisions.doubt:
            return self._doubt(doubt)
        kind, name, words, offers = now.question.type, now.question.name, self.wording, self.reader.offers
        path, pending, keeping = f"questions.{name}", offers.pending(), offers.keeping()
        reminders = [words.phrase("only_words", note=note) for note in offers.reminders()]
        hints = self.reader.writer.hints(now.question, [self._offer_hint(*each) for each in pending]) + reminders
        if keeping:
            hints.append(words.phrase("may_keep", word=words.options("word_keep")[0]))
        view = self._bare_question(name, words.say(now.text), kind, hints)
        view["default"] = self.values.offered(*now.default, public=True, path=path) if now.default else None
        view["offers"] = [{"text": self.plain.effect(each), "correction": each} for _, each in pending]
        view["may_roll"] = now.question.die is not None
        if not self.graphical:
            return view
        if kind:
            allowed = allowed_now(self.history.machine) if now.question.checks else Allowed()
            view["suggestions"], allowed = self._suggestions(kind, allowed)
            view["allowed"], view["sizes"] = self._offered(allowed, kind, path), allowed.sizes
        return view | {
            "parts": self.values.parts(now.text),
            "keeps": [{"value": at, "shown": self.values.value(*each[0])} for at, each in keeping.items()],
            "reminders": reminders,
            "has_changed": offers.is_begun(),
            "buttons": self._buttons(path),
            "has_why": any(self.why.why.is_worth_asking(each) for each in now.traces[-1:]),
        }

    def _bare_question(self, name: str, text: str, kind: Type | None, hints: list[str]) -> QuestionView:
        path = f"questions.{name}"
        return {
            "id": name,
            "text": text,
            "parts": [],
            "label": self.values.own_label(path),
            "type": self.values.type(kind, path) if kind else None,
            "allowed": None,
            "sizes": None,
            "suggestions": [],
            "default": None,
            "offers": [],
            "changes": list(self.rules.looks.of(path).changes),
            "keeps": [],
            "reminders": [],
            "has_changed": False,
            "buttons": [],
            "may_roll": False,
            "has_why": False,
            "help": self.values.help(path),
            "hints": hints,
        }

    def _offer_hint(self, typed: str, correction: Correction) -> str:
        if self.graphical:
            return self.plain.effect(correction)
        said = own_words(self.rules, correction)
        return f"{typed} ({self.wording.say(said)})" if said else typed

    def _retold(self, note: str) -> str:
        return ", ".join(self.plain.effect(each) for _, each in self.reader.offers.read(note)) or note

    def _buttons(self, path: str) -> list[str]:
        wanted = [each for each in self.usable_commands() if each.name in self.rules.looks.of(path).buttons]
        return [each.name for each in wanted if each.takes or is_possible(self.history.machine, each)]

    def _suggestions(self, whole: Type, allowed: Allowed) -> tuple[list[SuggestionsView], Allowed]:
        """Of a list's items, only the suggested ones get a button."""
        machine, times = self.history.machine, dict(allowed.values or ())
        suggested = suggested_now(machine)
        if machine.asking and machine.asking[0].suggests and isinstance(whole, List):
            items = [each.answer for _, _, found in suggested for each in found]
            kept = [(item, times.get(item, 1)) for item in items if allowed.values is None or item in times]
            is_one = [count for _, count in kept] == [1]  # which is then a single tap
            return [], Allowed(kept, allowed.sizes or ([0, 1] if is_one else None))
        rows: list[SuggestionsView] = []
        for row, label, found in suggested:
            kind, values = named_parts(whole).get(row.field, whole), list[OfferedValue]()
            for item, answer, text in found:
                face = (TEXT, self.wording.say(text)) if text else (row.item.type, item)
                values.append({"value": encode(kind, answer), "shown": self.values.value(*face)})
            rows.append({"field": row.field, "label": self.wording.say(label) if label else "", "values": values})
        return rows, allowed

    def _doubt(self, doubt: Doubt) -> QuestionView:
        line, tried = doubt
        words, given = self.wording, self.plain.line(line.move.input, line.occasion.at.question)
        if tried:
            text = words.phrase("acts_otherwise", line=given, effect=self._effect(tried))
        else:
            cause = line.cause(self.revisions.occasion)
            text = words.phrase("still_holds" if cause else "still_holds_at_all", line=given, cause=cause)
        return self._bare_question(DOUBT, text, YES_NO, words.legend(YES_NO))

    def _effect(self, tried: Move) -> str:
        words, now = self.wording, self.history.now.state
        seen = (each.name for each in self.rules.state.values() if not each.hidden and not each.formula)
        changed = ((name, after) for name in seen if (after := tried.after.state[name]) != now[name])
        effects = [f"{self.plain.caption(name)}: {words.plain(*after)}" for name, after in changed]
        return "; ".join(effects) or words.phrase("table_stays")

    def _offered(self, allowed: Allowed, kind: Type, path: str) -> list[OfferedValue] | None:
        if allowed.values is None:
            return None
        offered = [self.values.offered(answer_item(kind), value, path=path) for value, _ in allowed.values]
        for each, (_, times) in zip(offered, allowed.values, strict=True):
            if times:
                each["times"] = times
        return offered

    def usable_commands(self) -> list[Command]:
        question = self.history.now.question
        if question is None or self.revisions.doubt:
            return []
        return [
            command
            for name, command in self.rules.every_command.items()
            if not command.at or question.name in command.at
            if name not in self.rules.deck_commands or usable_decks(self.rules, command)
        ]

    def commands(self) -> list[CommandView]:
        return [self._command(each, f"commands.{each.name}") for each in self.usable_commands()]

    def _command(self, command: Command, path: str) -> CommandView:
        is_lone_deck = command.name in self.rules.deck_commands and isinstance(command.parameters["deck"], Maybe)
        return {
            "name": command.name,
            "label": self.plain.command(command.name),
            "look": self.values.look(path),
            "about": self.wording.about(command),
            "parameters": [] if is_lone_deck else self.values.fields(dict(command.parameters), f"{path}.takes"),
        }

    def command_allows(self, name: str) -> dict[str, list[OfferedValue]]:
        command = self.rules.every_command[name]
        allowed = allowed_for(self.history.machine, command)
        if name in self.rules.deck_commands and self.rules.stacked:
            allowed["deck"] = list(usable_decks(self.rules, command).values())
        offered = {}
        for parameter, values in allowed.items():
            kind, path = answer_item(command.parameters[parameter]), f"commands.{name}.takes.{parameter}"
            offered[parameter] = [self.values.offered(kind, value, path=path) for value in values]
        return offered

    def touched(self, name: str, place: int) -> list[FittingCommand]:
        """The commands for the item at that place, from 1, of a list in the state."""
        holder, (whole, items) = self.rules.state[name], self.history.now.state[name]
        kind = present(whole)
        if holder.hidden or not isinstance(kind, List) or kind.secret or not 1 <= place <= len(items or ()):
            return []
        found: list[FittingCommand] = []
        for command in self.usable_commands():
            piece = Typed(present(kind.item), items[place - 1])
            if filled := fillings(self.history.machine, command, holder, place, piece):
                found.append({"name": command.name, "fillings": [self._filling(command, each) for each in filled]})
        return found

    def _filling(self, command: Command, given: dict[str, Any]) -> Filling:
        typed = {name: Typed(command.parameters[name], value) for name, value in given.items()}
        shown = [self.values.value(*each) for each in typed.values() if each.value is not None][1:]
        return {
            "arguments": {name: encode(*each) for name, each in typed.items()},
            "shown": shown[0] if shown else None,
        }

    def state(self, since: Move, in_picture: bool = False) -> list[StateView]:
        """All that is not hidden, or all that the ruleset says to show, with its changes since that move."""
        now, before = self.history.now.state, since.after.state
        wanted = [each for each in self.rules.state.values() if (each.show if in_picture else not each.hidden)]
        for each in wanted:
            values = (now[each.name], before[each.name])
            if each.name not in self._state or self._state[each.name][0] != values:
                self._state[each.name] = (values, state_view(each, *values, self.values, self.plain))
        return [self._state[each.name][1] for each in wanted]

    def _pause(self) -> PauseView | None:
        moves, looks = self.history.moves, self.rules.looks
        answered = next((at for at in range(len(moves) - 1, 0, -1) if not moves[at].in_between), 0)
        if not (answered and self.graphical and (question := self.history.now.question)) or self.revisions.doubt:
            return None
        # A command may have made its question needless, and so have led on to the pause.
        for number in range(len(moves) - 1, max(answered - 1, len(moves) - 1 - RECENT_MOVES), -1):
            rules = [event.get("rule", "") for event in self.events.of_recent_move(number)]
            for at, rule in reversed(list(enumerate(rules, 1))):
                if not (rule and (look := looks.of(rule)).pause):
                    continue
                if at == len(rules) and not question.type:  # a question that only waits is pause enough
                    return None
                return {
                    "move": number,
                    "events": at,
                    "label": self.wording.text(look.pause),
                    "text": self.wording.text(look.heading) or self.wording.say(Capital(self.values.label(rule))),
                    "progress": self.values.figures(self.progress(moves[number - 1])),
                    "in_sight": self._in_sight(rule),
                }
        return None

    def _in_sight(self, path: str) -> list[str] | None:
        names = self.rules.looks.of(path).show
        if names is None:
            return None
        return [each.name for each in self.rules.state.values() if each.path.name in names]

    def state_values(self) -> dict[str, Json]:
        state = self.history.now.state
        return {name: encode(*value, public=True) for name, value in state.items() if not self.rules.state[name].hidden}

    @cached_property
    def _scenarios(self) -> dict[str, list[ScenarioView]]:
        return {name: scenario_views(grid, self.rules, self.wording) for name, grid in self.rules.grids.items()}

    def grids(self) -> list[GridView]:
        state, grids = self.history.now.state, self.rules.grids
        markers = [each for each in self.rules.state.values() if each.path.name in grids and not each.hidden]
        return [
            grid_view(grids[each.path.name], self._scenarios[each.path.name], each.name, state, self.plain)
            for each in markers
        ]

    def ending(self) -> EndingView | None:
        now = self.history.now
        if now.question:
            return None
        return {
            "text": self.events.verdict(),
            "result": self.events.result(),
            "tie_break": self.events.tie_break(),
            "winner": now.sole_winner,
            "winner_label": self.wording.show(*now.winner) if now.winner and now.winner.value != () else None,
            "scores": self.events.scores(),
            "measures": self.values.figures(now.measures or {}),
        }

    def log(self, count: int = 0) -> list[MoveView]:
        """The last `count` moves, or all."""
        moves, events = self.history.moves, self.events.of_recent_move
        return [
            {"number": at, "question": moves[at].question, "in_between": moves[at].in_between, "events": events(at)}
            for at in range(len(moves))[-count:]
        ]

    def typed(self, number: int) -> str:
        """An accepted line as it could be typed or, for one who taps, in words."""
        before, move = self.history.moves[number - 1 : number + 1]
        return self._writer.line(move.input, before.after.question)

    def _to_undo(self) -> str | None:
        """The last instruction is what a player remembers a line by."""
        number = len(self.history.moves) - 1
        if not number:
            return None
        if fixed := self.revisions.mend_to_undo:
            is_whole = not self.revisions.unfinished or self.history.fixes[-1].replaced
            return self.wording.phrase("the_fix" if is_whole else "step_of_fix", number=fixed)
        events = self.events.of_recent_move(number)
        texts = [event["text"] for kind in ("say", "read") for event in events if event["kind"] == kind]
        return texts[0] if texts else self.typed(number)

    def _to_redo(self) -> str | None:
        if not self.history.undone:
            return None
        entry = self.history.undone[-1]
        if "fix" not in entry:
            return self._writer.line(entry, self.history.now.question)
        if self.revisions.unfinished:
            return self.wording.phrase("step_of_fix", number=self.revisions.latest_mend)
        return self.wording.phrase("the_fix", number=entry["fix"])

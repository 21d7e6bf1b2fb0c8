"""One session at a game: it takes inputs, has them saved, and says what came of each."""

import os
import re
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from ..core import limits
from ..core.engine.chance import Chance
from ..core.faults import AutomaError, error
from ..core.tree.ruleset import Ruleset
from ..words.translations import changed_letters, nearest_language, wording_for
from ..words.wording import Wording
from . import lookups
from .history import History, Input, Move
from .line_reader import BuiltIn, LineReader, count_in
from .mend_report import report
from .revisions import Replayed, Revisions
from .saves.journal import Journal, reopen
from .saves.restore import Restored
from .saves.store import Store
from .views.events import info, warnings
from .views.game import Views
from .views.records import EventView, RefusalView
from .views.set_up import own_data_advice


class Outcome(NamedTuple):
    """What came of an input. A front end asks the session's views for whatever else it shows.

    A `refusal` has changed nothing. `look` is what a typed line asked to see, for a front end that can do better
    than the events. `since` is set if the Automa's standing is worth showing: the move to compare it with.
    """

    events: list[EventView]
    refusal: RefusalView | None = None
    look: BuiltIn | None = None
    since: Move | None = None


class Session:
    """`graphical` is for a front end that draws values and controls, which takes longer than wording them."""

    def __init__(
        self, history: History, wording: Wording, journal: Journal | None = None, graphical: bool = False
    ) -> None:
        self.history = history
        self.wording = wording.for_taps(history.rules.looks.texts) if graphical else wording
        self.reader = LineReader(history, self.wording)
        self.revisions = Revisions(history)
        self.views = Views(self.reader, self.revisions, graphical)
        self.opening = Outcome([])
        self.rules_failed = False
        self.closed = False
        self._journal = journal

    def act(self, given: Mapping[str, Any]) -> Outcome:
        """One input as data: any that a history takes, or `undo`, `redo`, `back`, `fix` or a typed `line`."""
        try:
            if self.closed:
                raise error("closed")
            return self._act(given)
        except AutomaError as caught:
            self.rules_failed |= caught.faults[0].place is not None
            return Outcome([], self.views.events.refusal(caught.faults[0]))

    def send(self, line: str) -> Outcome:
        return self.act({"line": line})

    def stand_in(self) -> Outcome:
        """A fault is raised, since nobody is there to mend it."""
        if len(self.history.moves) > limits.UNATTENDED_QUESTIONS and (question := self.history.now.question):
            raise self.history.machine.endless(question)
        return self._play({"auto": True})

    def before(self, number: int) -> "Session":
        """At the question of that accepted line, to look at. Nothing that is done to it touches this game."""
        self.history.need_line(number)
        return Session(self.history.before(number), self.wording, graphical=self.views.graphical)

    def close(self) -> None:
        self.closed = True
        if self._journal:
            self._journal.store.close()

    def _act(self, given: Mapping[str, Any]) -> Outcome:
        if "undo" in given:
            return self._undo(max(1, given["undo"]))
        if "redo" in given:
            return self._redo(max(1, given["redo"]))
        if "back" in given:
            table = self.revisions.table
            self.revisions.go_back(given["back"])
            return self._mended(self.wording.phrase("gone_back", number=given["back"]), table)
        if "fix" in given:
            return self._fix(given["fix"], given["input"])
        meaning = self.reader.reply_to_doubt(given) if self.revisions.doubt else self.reader.meaning(given)
        return self._built_in(meaning) if isinstance(meaning, BuiltIn) else self._play(meaning)

    def _play(self, entry: Input) -> Outcome:
        unfinished, number = self.revisions.unfinished, len(self.history.moves)
        replayed = self.revisions.play(entry)
        if unfinished:
            read = self.views.events.of_move(number) if number < len(self.history.moves) else ()
            outcome = self._mended(self._mend_heading(), unfinished.table, replayed)
            return outcome._replace(events=[each for each in read if each["kind"] == "read"] + outcome.events)
        return Outcome(self.views.events.of_moves(number) + self._save(), since=self._worth_showing())

    def _undo(self, count: int) -> Outcome:
        table = self.revisions.table
        number = self.revisions.undo(count)
        if number is None:
            return Outcome(self.views.events.taken_back(table[len(self.history.moves) :]) + self._save())
        if self.revisions.unfinished:
            return self._mended(self.wording.phrase("undone", count=count), table)
        return self._mended(self.wording.phrase("fix_undone", number=number), table)

    def _redo(self, count: int) -> Outcome:
        table = self.revisions.table
        if replayed := self.revisions.redo(count):
            return self._mended(self._mend_heading(), table, replayed)
        return Outcome(self.views.events.of_moves(len(table)) + self._save(), since=self._worth_showing())

    def _fix(self, number: int, given: Mapping[str, Any]) -> Outcome:
        """The new line is read at the question that the old one was given at."""
        meaning, table = self.before(number).reader.meaning(given), self.revisions.table
        if isinstance(meaning, BuiltIn):
            raise error("no_line_for_fix", word=self.wording.options("word_fix")[0])
        replayed = self.revisions.mend(number, meaning)
        return self._mended(self._mend_heading(), table, replayed)

    def _mend_heading(self) -> str:
        number = self.revisions.latest_mend
        if self.views.graphical and self.revisions.unfinished:
            return self.wording.phrase("being_fixed", number=number)
        return self.wording.phrase("fixed", number=number, line=self.views.typed(number))

    def _mended(self, heading: str, table: list[Move], replayed: Replayed | None = None) -> Outcome:
        events = report(self.views, heading, table, replayed) + self._save()
        is_settled = self.history.now.question and not self.revisions.unfinished
        return Outcome(events, since=self.history.moves[-1] if is_settled else None)

    def _built_in(self, command: BuiltIn) -> Outcome:
        if command.name in ("undo", "redo", "back"):
            return self._act({command.name: count_in(command.argument, 1)})
        if command.name == "fix" and command.argument:
            number, _, line = command.argument.partition(" ")
            if not re.fullmatch("[0-9]{1,9}[.:]?", number):
                word = self.wording.options("word_fix")[0]
                raise error("fix_needs_number", word=word, log=self.wording.options("word_log")[0])
            return self._fix(int(number.rstrip(".:")), {"line": line})
        if command.name == "quit":
            farewell = self._farewell()
            self.close()
            return Outcome(farewell, look=command)
        return Outcome(lookups.look_up(self.views, command), look=command)

    def _worth_showing(self) -> Move | None:
        """After a play on a grid. Without a grid, whenever the rules have changed something that is shown."""
        rules, (before, move) = self.history.rules, self.history.moves[-2:]
        if move.after.question is None or move.input.keys() == {"corrections"}:
            return None
        if rules.grids:
            return before if any(trace.kind == "marker" for trace in move.traces) else None
        shown = [name for name, variable in rules.state.items() if variable.show]
        return before if any(move.after.state[name] != before.after.state[name] for name in shown) else None

    def _farewell(self) -> list[EventView]:
        if self._journal is None:
            return []
        trouble = self._save()
        if self._journal.unsaved:
            return warnings([self.wording.phrase("left_unsaved")])
        return trouble + info([self.wording.phrase("goodbye", path=self._journal.store.name)])

    def _save(self) -> list[EventView]:
        if self._journal is None:
            return []
        return warnings(map(self.wording.say, self._journal.save(self.views.progress())))

    def _introduction(self) -> list[EventView]:
        words, rules = self.wording, self.history.rules
        values = {"title": words.text(rules.title), "seed": self.history.seed, "word": words.options("word_help")[0]}
        advice = [] if self.views.graphical else own_data_advice(rules, words)
        return info([words.phrase("title", **values), *self.views.in_force(), *advice])


def start(
    rules: Ruleset, seed: int | None, lang: str, new_store: Callable[[], Store | None], graphical: bool = False
) -> Session:
    """The store is made last, so that rules which cannot start leave no save behind."""
    seed = int.from_bytes(os.urandom(3)) if seed is None else seed
    history, wording = History(rules, Chance(seed)), wording_for(rules, lang)
    history.begin(history.opening)
    store = new_store()
    session = Session(history, wording, Journal(store, history, lang) if store else None, graphical)
    session.opening = Outcome(session._introduction() + session._save() + session.views.events.of_moves(0))
    return session


def resume(
    store: Store,
    lang: str | None = None,
    reload: bool = False,
    level: str | None = None,
    settings: Mapping[str, Any] | None = None,
    graphical: bool = False,
) -> Session:
    try:
        return _resumed(*reopen(store, reload, level, settings or {}), lang, graphical)
    except BaseException:
        store.close()
        raise


def _resumed(restored: Restored, journal: Journal, lang: str | None, graphical: bool) -> Session:
    history = restored.history
    # The app asks every game for one language, which an address may have named and these rules may lack.
    code = lang if lang and not graphical else nearest_language(history.rules, lang or journal.first_lang)
    wording = wording_for(history.rules, code)
    session = Session(history, wording, journal, graphical)
    events = session._introduction() + warnings(map(session.views.events.notice, restored.notices))
    events += warnings(changed_letters(history.rules, journal.lang, wording))
    journal.lang = wording.code
    if restored.taken_back:
        events += session.views.events.taken_back(restored.taken_back)
    events += session._save()
    unfinished, views = session.revisions.unfinished, session.views
    events += report(views, session._mend_heading(), unfinished.table) if unfinished else views.events.reminder()
    session.opening = Outcome(events, since=history.moves[-1])
    return session

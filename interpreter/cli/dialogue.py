"""A session as typed lines and replies of text: what the terminal prints, and what programs get."""

import os
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from ..authoring.files import path_to_write
from ..core.engine.chance import check_seed
from ..core.messages import LONGEST_SHOWN, cut, fitting
from ..core.tree.ruleset import Ruleset
from ..play import session as sessions
from ..play.session import Outcome, Session
from ..play.views.events import info
from ..play.views.records import EventView, QuestionView
from ..words.sheet import RuleSheet
from . import layout
from .picture import changes, picture
from .reply import Event, Prompt, Refusal, Reply, choices_in, described
from .saved_games import DiskStore

SHEET_WIDTH = 100


class Dialogue:
    """`drawing` is what a terminal prints in place of the latest reply's whole picture."""

    def __init__(self, session: Session) -> None:
        self.session = session
        self.drawing: list[str] = []
        self.reply = self._reply(session.opening)
        self.drawing = self.reply.picture

    def send(self, line: str) -> Reply:
        self.reply = self._reply(self.session.send(line))
        return self.reply

    def stand_in(self) -> Reply:
        self.reply = self._reply(self.session.stand_in())
        return self.reply

    def _reply(self, outcome: Outcome) -> Reply:
        views, now = self.session.views, self.session.history.now
        events, question = outcome.events, views.question()
        if outcome.look and outcome.look.name == "rules":
            events = info(fitting(self._rules(outcome.look.argument)))
        pictured, self.drawing, nothing = [], [], self.session.wording.options("none")[0]
        if outcome.since:
            standing = views.grids(), views.state(outcome.since, in_picture=True), nothing
            pictured, self.drawing = picture(*standing), changes(*standing)
        elif outcome.look and outcome.look.name == "state":
            self.drawing = picture(views.grids(), [], nothing)
        return Reply(
            events=list(_laid_out(events)),
            question=_prompt(question) if question else None,
            state=views.state_values(),
            error=Refusal(**outcome.refusal) if outcome.refusal else None,
            winner=now.sole_winner,
            winners=now.winners if now.winner and now.sole_winner is None else None,
            scores=dict(now.scores) if now.scores else None,
            score=dict(now.score) if now.score else None,
            total=sum(now.score.values()) if now.score else None,
            picture=pictured,
            hints=list(fitting(question["hints"], LONGEST_SHOWN)) if question else [],
        )

    def _rules(self, wanted: str) -> Iterator[str]:
        rules, words = self.session.history.rules, self.session.wording
        sections = RuleSheet(rules, words).at_the_table(wanted)
        if not wanted:
            yield from self.session.views.in_force()
        yield from layout.sheet(sections, words, SHEET_WIDTH, paths=False)
        if not wanted:
            name = words.name(next(iter(rules.phases)))
            yield from ("", words.phrase("more_rules", word=words.options("word_rules")[0], name=name))
        elif not sections:
            yield words.phrase("no_such_rule", word=wanted)


def start(rules: Ruleset, seed: int | None, lang: str, save: str | os.PathLike[str] | bool) -> Dialogue:
    def new_store() -> DiskStore | None:
        if isinstance(save, bool):
            return DiskStore.new(None, rules.id) if save else None
        return DiskStore.new(path_to_write(os.fspath(save)), rules.id)

    check_seed(seed)
    return Dialogue(sessions.start(rules, seed, lang, new_store))


def resume(
    save: str | os.PathLike[str] | None,
    lang: str | None,
    reload: bool,
    level: str | None = None,
    settings: Mapping[str, Any] | None = None,
) -> Dialogue:
    return Dialogue(sessions.resume(DiskStore.open(save), lang, reload, level, settings))


def _laid_out(events: Iterable[EventView]) -> Iterator[Event]:
    return (Event(line, event["kind"]) for event in events for line in layout.event(event))


def _prompt(question: QuestionView) -> Prompt:
    kind, default = question["type"], question["default"]
    return Prompt(
        id=question["id"],
        text=question["text"],
        hint=cut(layout.BETWEEN_HINTS.join(question["hints"])),
        type=described(kind) if kind else None,
        choices=choices_in(kind) if kind and kind["kind"] != "map" else None,
        default=default["value"] if default else None,
    )

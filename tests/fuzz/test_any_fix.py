"""A fixed game is a fresh game that is given the mended lines. Undo takes a fix back, also after a resume."""

from functools import cache

import pytest
from fuzz.fuzzing import BOTS, MILL, RANDOMS, Player, effort, send_checked
from hypothesis import given, note
from support import send, shipped, standing

import interpreter
from interpreter.cli.dialogue import Dialogue
from interpreter.saves.store import MemoryStore
from interpreter.session import session as sessions


class Model:
    """A game that never goes back. Its `lines` are inputs, each with the question that it was given at."""

    def __init__(self, rules, seed, lines=()):
        self.game, self.lines = Dialogue(sessions.start(rules, seed, "en", lambda: None)), []
        for question, entry in lines:
            if not (self.question and self.question.id == question and self._takes(entry)):
                break

    @property
    def question(self):
        return self.game.reply.question

    def type(self, line):
        """A bare Enter says that the table is as the default has it, and so stands for that value."""
        return self._takes({"answer": self.question.default} if line == "" else {"line": line})

    def _takes(self, entry):
        question = self.question.id
        if is_accepted := not self.game.session.act(entry).refusal:
            self.lines.append((question, entry))
            self.game.send("/log 1")  # for a reply
        return is_accepted


class Evening:
    """`past` has the lines that stood after each change, so an undo is a step back in it."""

    def __init__(self, rules, random):
        self.rules, self.random, self.player = rules, random, Player(rules, random)
        self.seed, self.store, self.save = random.randrange(1000), MemoryStore(), b""
        self.game = Dialogue(sessions.start(rules, self.seed, "en", lambda: self.store))
        self.model, self.past = Model(rules, self.seed), [[]]

    def send(self, line):
        note(line)
        return send_checked(self.game, line)

    def any_line(self, model):
        line = self.random.choice([self.player.command(), self.player.correction(), *[None] * 8])
        line = self.player.answer(model.question) if line in (None, "help") else line
        return "none" if line == "" and model.game.session.views.question()["offers"] else line

    def play_on(self):
        for _ in range(30):
            if self.model.question is None:
                return
            line = self.any_line(self.model)
            assert self.model.type(line) == (is_accepted := not self.send(line).error)
            if is_accepted:
                self.past.append(list(self.model.lines))
                return

    def fix(self):
        if not (lines := self.past[-1]):
            return
        at = self.random.randrange(len(lines))
        earlier = Model(self.rules, self.seed, lines[:at])
        for _ in range(10):
            line = self.any_line(earlier)
            reply = self.send(f"/fix {at + 1} {line}")
            assert earlier.type(line) == (not reply.error)
            if not reply.error:
                self.model = Model(self.rules, self.seed, earlier.lines + lines[at + 1 :])
                self.past.append(list(self.model.lines))
                is_warned = any(event.kind == "warning" for event in reply.events)
                assert is_warned == (len(self.model.lines) < len(lines))
                return

    def undo_and_redo(self):
        if undos := self.random.randint(0, min(3, len(self.past) - 1)):
            redos = self.random.randint(0, undos)
            send(self.game, f"/undo {undos}")
            if self.random.random() < 0.2:
                self.resume()
            send(self.game, *["/redo"] * redos)
            del self.past[len(self.past) - undos + redos :]
            self.model = Model(self.rules, self.seed, self.past[-1])

    def resume(self):
        news = self.store.news()
        self.save = news.content if news.whole else self.save + news.content
        self.store = MemoryStore(self.save)
        self.game = Dialogue(sessions.resume(self.store))
        assert not [event for event in self.game.reply.events if event.kind == "warning"]

    def check(self):
        assert standing(self.game.reply) == standing(self.model.game.reply)
        assert self.game.send("/log").events == self.model.game.send("/log").events


@cache
def rules_of(name):
    path = {path.stem: path for path in (*BOTS, MILL)}.get(name)
    return interpreter.load(path) if path else shipped(*name.split())


@pytest.mark.parametrize("name", ["bruges", "libertalia program-deck", "fishers", "dragon", "mill"])
@effort(0.03)
@given(random=RANDOMS)
def test_any_mix_of_fixes(name, random):
    evening = Evening(rules_of(name), random)
    weights = {evening.play_on: 20, evening.fix: 5, evening.undo_and_redo: 3, evening.resume: 0.5}
    for move in [*random.choices(list(weights), list(weights.values()), k=30), evening.fix, evening.resume]:
        move()
        evening.check()
    for lines in evening.past[-2:-5:-1]:
        assert standing(send(evening.game, "/undo")) == standing(Model(evening.rules, evening.seed, lines).game.reply)

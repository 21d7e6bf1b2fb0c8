"""Whatever is mended, the game is the one that its log would give. Undo takes a mend back, also after a resume."""

from functools import cache

import pytest
from fuzz.fuzzing import BOTS, MILL, RANDOMS, Player, effort, send_checked
from hypothesis import given, note
from support import said, send, shipped, standing

import interpreter
from interpreter import Game
from interpreter.play import session as sessions
from interpreter.play.saves.store import MemoryStore


class Evening:
    """`past` has what stood after each line and each finished mend, so an undo is a step back in it."""

    def __init__(self, rules, random):
        self.rules, self.random, self.player = rules, random, Player(rules, random)
        self.seed, self.store, self.save = random.randrange(1000), MemoryStore(), b""
        self.game = Game(sessions.start(rules, self.seed, "en", lambda: self.store))
        self.past = [self.standing()]

    def standing(self):
        return said(self.game.send("/log")), standing(self.game.reply)

    def fresh(self, count=None):
        """A game that never went back, after that many of this one's lines."""
        game = Game(sessions.start(self.rules, self.seed, "en", lambda: None))
        for move in self.game._session.history.moves[1:][:count]:
            game._session.history.apply(move.input)
        game.send("/log 1")  # for a reply
        return game

    def accepts_one(self, question, prefix=""):
        for _ in range(30):
            line = self.random.choice([self.player.command(), self.player.correction(), *[None] * 8])
            if question.id == "fix.keep":
                line = self.random.choice(["yes", "no"])
            line = prefix + (self.player.answer(question) if line in (None, "help") else line)
            note(line)
            if not send_checked(self.game, line).error:
                return True
        return False

    def play_on(self):
        if self.game.reply.question and self.accepts_one(self.game.reply.question):
            self.past.append(self.standing())

    def fix(self):
        count = len(self.game._session.history.moves) - 1
        at = self.random.randrange(count or 1)
        if not count or not self.accepts_one(self.fresh(at).reply.question, f"/fix {at + 1} "):
            return
        while "the later lines follow" in said(self.game.reply):
            if self.random.random() < 0.1:
                self.resume()
            if not self.accepts_one(self.game.reply.question):
                while "the later lines follow" in said(send(self.game, "/undo")):
                    pass
                return
        self.past.append(self.standing())

    def undo_and_redo(self):
        if undos := self.random.randint(0, min(3, len(self.past) - 1)):
            redos = self.random.randint(0, undos)
            send(self.game, f"/undo {undos}")
            if self.random.random() < 0.2:
                self.resume()
            send(self.game, *["/redo"] * redos)
            del self.past[len(self.past) - undos + redos :]

    def resume(self):
        news, before = self.store.news(), standing(self.game.reply)
        self.save = news.content if news.whole else self.save + news.content
        self.store = MemoryStore(self.save)
        self.game = Game(sessions.resume(self.store))
        assert not [event for event in self.game.reply.events if event.kind == "warning"]
        assert standing(self.game.reply) == before

    def check(self):
        fresh = self.fresh()
        assert self.standing() == self.past[-1] == (said(fresh.send("/log")), standing(fresh.reply))


@cache
def rules_of(name):
    path = {path.stem: path for path in (*BOTS, MILL)}.get(name)
    return interpreter.load(path) if path else shipped(*name.split())


@pytest.mark.parametrize("name", ["bruges", "libertalia program-deck", "fishers", "dragon", "mill", "corsair"])
@effort(0.03)
@given(random=RANDOMS)
def test_any_mix_of_fixes(name, random):
    evening = Evening(rules_of(name), random)
    weights = {evening.play_on: 20, evening.fix: 5, evening.undo_and_redo: 3, evening.resume: 0.5}
    for move in [*random.choices(list(weights), list(weights.values()), k=30), evening.fix, evening.resume]:
        move()
        evening.check()
    for before in evening.past[-2:-5:-1]:
        send(evening.game, "/undo")
        assert evening.standing() == before

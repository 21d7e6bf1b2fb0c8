"""The Bruges ruleset beside the plain Python Bruges of the benchmarks, which shares no code with it."""

from dataclasses import asdict
from functools import cache
from math import sqrt
from random import Random
from statistics import fmean, variance

import pytest
from fuzz.fuzzing import LONG
from support import json_lines, run, send

import interpreter
from benchmarks.plain_bruges import COLOURS, HAND_SIZE, MAJORITIES, SYMBOLS, TURNS, Automa, Card, StandInTable

GAMES_OF_A_KIND = 50 if LONG else 12
# Fair games seldom see a fire in a lived-in house or a grid that loops, so most kinds are loaded.
KINDS = {
    "fair": ("123456", (0, 3, 6, 9, 12), 7),
    "threats": ("1355666", (0, 3, 6, 9, 12), 7),
    "ties": ("2255", (3, 6), 6),
    "poor": ("1112", (0, 1, 2, 12), 5),
    "dear persons": ("3444", (9, 12, 20), 9),
    "long": ("23444456", (0, 3, 6, 9, 12), 12),
}


@cache
def rules():
    return interpreter.load("bruges", settings={"own_die": True})


def plain_state(automa):
    numbers = ("guilders", "workers", "busy_workers", "points", "reputation", "houses")
    return {name: getattr(automa, name) for name in (*numbers, "threats", "dice", "statues")} | {
        "hand": automa.hand,
        "persons": automa.persons,
        "canals": [asdict(canal) for canal in automa.canals],
        "flipped": automa.flipped,
    }


class BothGames:
    """Gives the same dice and cards to both, and compares them after each."""

    def __init__(self, kind, seed):
        self.faces, self.prices, self.rounds = KINDS[kind]
        self.random = Random(f"{kind} {seed}")
        self.seed = seed
        self.game = interpreter.start(rules(), seed=seed)
        self.automa = Automa()
        self.typed = []

    def answer(self, question, line):
        assert self.asked == question, self.transcript()
        self.typed.append(line)
        send(self.game, line)
        while self.asked in ("effect", "statue"):  # no card has an effect, and no human takes a statue
            self.typed.append("")
            send(self.game, "")

    @property
    def asked(self):
        return self.game.reply.question and self.game.reply.question.id

    def transcript(self):
        return f"seed {self.seed}, with own_die, after the lines {self.typed}"

    def compare(self):
        expected, state = plain_state(self.automa), self.game.reply.state
        actual = {name: state[name] for name in expected} | {"flipped": set(state["flipped"])}
        for name in ("hand", "persons"):
            actual[name] = [Card(card["colour"], card["price"], card["symbol"]) for card in state[name]]
        assert actual == expected, self.transcript()

    def play_round(self):
        random, automa = self.random, self.automa
        dice = random.choices(self.faces, k=len(COLOURS))
        self.answer("dice", "".join(dice))
        automa.begin_round(dict(zip(COLOURS, map(int, dice), strict=True)))
        self.compare()

        wanted = HAND_SIZE - len(automa.hand)
        cards = [Card(*map(random.choice, (COLOURS, self.prices, SYMBOLS))) for _ in range(wanted)]
        self.answer("drawn", ", ".join(f"{card.colour} {card.price} {card.symbol}" for card in cards))
        automa.hand += cards
        self.compare()

        for turn in range(TURNS):
            self.answer("turn", "")
            if turn == 0:
                die = random.randint(1, 6)
                self.answer("automa_die", str(die))
                automa.begin_turns(die)
            automa.play_card()
            if self.asked == "dice":  # with every marker flipped, the next round has begun
                automa.busy_workers = 0
            self.compare()

        if still_open := [name for name in MAJORITIES if name not in automa.flipped]:
            won = [name for name in still_open if random.random() < 0.15]
            self.answer("majorities", " ".join(won))
            automa.flipped.update(won)

    def play(self):
        self.answer("first", "")
        for _ in range(self.rounds):
            self.play_round()
        self.answer("dice", "end")
        laurels, track = 0, self.random.randint(0, 12)
        if any(person.symbol == "laurel" for person in self.automa.persons):
            laurels = self.random.randint(1, 9)
            self.answer("laurels", str(laurels))
        self.answer("track", str(track))
        self.answer("rival", "999")
        assert self.game.reply.score == self.automa.score(laurels, track), self.transcript()


@pytest.mark.parametrize("kind", KINDS)
def test_both_agree_after_every_play_and_on_every_score_line(kind):
    for seed in range(GAMES_OF_A_KIND):
        BothGames(kind, seed).play()


def test_unattended_games_score_the_same_on_average():
    """Their random numbers differ, so each mean may be out by four standard errors of a difference."""
    games = 3000
    [simulated] = json_lines(run("simulate", "bruges", "--games", games, "--jobs", 1, "--json"))
    scores = [StandInTable(seed).play()[0] for seed in range(games)]
    lines = {name: [score[name] for score in scores] for name in scores[0]}
    lines["total"] = [sum(score.values()) for score in scores]
    assert simulated["score"] | {"total": simulated["mean"]} == {
        name: pytest.approx(fmean(values), abs=4 * sqrt(2 * variance(values) / games)) for name, values in lines.items()
    }
    assert simulated["sd"] == pytest.approx(sqrt(variance(lines["total"])), rel=0.08)

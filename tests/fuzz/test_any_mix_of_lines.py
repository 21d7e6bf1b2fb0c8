"""Any mix of answers, commands, corrections, undo, redo and resume keeps a game sound, and lets it be finished."""

import re
from collections import Counter
from itertools import count

import pytest
from fuzz.fuzzing import LOOKS, RANDOMS, Player, effort, send_checked
from hypothesis import given, note
from support import send, shipped, standing

import interpreter

SAVE_NUMBERS = count()


def numbers_in(value):
    if isinstance(value, dict | list):
        return [each for part in (value.values() if isinstance(value, dict) else value) for each in numbers_in(part)]
    return [value] if isinstance(value, int) else []


def bruges_is_sound(before, line, after, cards_corrected):
    """A card comes only by being typed, and goes only with an instruction to lay it as a house or to discard it."""
    assert min(numbers_in(after.state)) >= 0
    assert len(after.state["persons"]) <= after.state["houses"]
    assert max(after.state["threats"].values()) <= 2
    if not cards_corrected:
        old, new = (
            Counter((card["colour"], card["price"], card["symbol"]) for card in state["hand"] + state["persons"])
            for state in (before.state, after.state)
        )
        read = " ".join(event.text for event in after.events if event.kind == "read")
        typed = Counter((colour, int(price), symbol) for colour, price, symbol in re.findall(CARD, read))
        said = "\n".join(event.text for event in after.events if event.kind == "say")
        going = "\n".join(re.findall(r"(?m)^(?:Lay the|Discard the \w+ card|Discard its \w+ person).*", said))
        gone = Counter((colour, int(price), symbol) for colour, price, symbol in re.findall(CARD, going))
        assert old + typed == new + gone


CARD = r"(\w+) (\d+) \((once|worker|always|laurel)\)"


def libertalia_is_sound(before, line, after, cards_corrected):
    """Her cards come six at a time and never leave, and the program's deck holds all the others."""

    def held(state):
        return [card["rank"] for place in ("hand", "ship", "graveyard") for card in state[place]]

    def total(state):
        return len(held(state)) + sum(card["owner"] == "automa" for card in state["island"])

    state = after.state
    scores = ("banked", "voyage_results")  # relics can leave a side in debt
    assert min(numbers_in({name: value for name, value in state.items() if name not in scores})) >= 0
    assert state["spaces"]["you"] != state["spaces"]["automa"]
    if "hand" in state and not cards_corrected:
        assert len(set(held(state))) == len(held(state))
        if "solo" in state:
            assert total(state) + state["solo"]["pile"] + len(state["solo"]["discards"]) == 39
        else:
            dealt = before.question.id == "dealt" and after.question.id != "dealt"
            assert total(state) == total(before.state) + 6 * dealt


INVARIANTS = {"bruges": bruges_is_sound, "libertalia": libertalia_is_sound}
CARD_PLACES = ("hand", "persons", "ship", "graveyard", "island", "solo")


class Table:
    """A saved game, with a list of the lines that stand. That list is the model for undo, redo and resume."""

    def __init__(self, rules, random, save):
        self.rules, self.random, self.save = rules, random, save
        self.seed, self.player = random.randrange(1000), Player(rules, random)
        self.game = interpreter.start(rules, seed=self.seed, save=save)
        self.lines, self.standings = [], [standing(self.game.reply)]
        self.cards_corrected = False

    def type(self, line):
        before, after = self.game.reply, send_checked(self.game, line)
        if not after.error:
            note(f"{before.question.id}: {line}")
            self.cards_corrected |= line.startswith(CARD_PLACES)
            INVARIANTS[self.rules.id](before, line, after, self.cards_corrected)
            self.lines.append(line)
            self.standings.append(standing(after))
        return after

    def answer(self):
        for _ in range(1000):
            question = self.game.reply.question
            six_cards = " ".join(map(str, self.random.sample(range(1, 41), 6)))  # six new ones are rare by chance
            if not (reply := self.type(six_cards if question.id == "dealt" else self.player.answer(question))).error:
                return
            assert "fault in the rules" not in reply.error.text
        pytest.fail(f"No answer is accepted at {reply.question.id}: {reply.error.text}")

    def command(self):
        self.type(self.player.command())

    def correct(self):
        self.type(self.player.correction())

    def look(self):
        assert standing(send(self.game, "/" + self.random.choice(LOOKS))) == self.standings[-1]

    def resume(self):
        before = standing(self.game.reply)
        self.game.close()
        self.game = interpreter.resume(self.save)
        assert standing(self.game.reply) == before
        assert not [event for event in self.game.reply.events if event.kind == "warning"]

    def undo_and_redo(self):
        at = len(self.lines)
        undos = self.random.randint(0, min(4, at))
        for line in ["/undo"] * undos + ["/redo"] * self.random.randint(undos // 2, undos):
            at += 1 if line == "/redo" else -1
            assert standing(send(self.game, line)) == self.standings[at]
            if self.random.random() < 0.05:
                self.resume()
        del self.lines[at:], self.standings[at + 1 :]

    def finish_beside_a_twin(self):
        """The twin is told only the lines that stand, and must have the same future."""
        twin = interpreter.start(self.rules, seed=self.seed)
        for line in self.lines:
            send(twin, line)
        assert standing(twin.reply) == standing(self.game.reply)
        for _ in range(400):
            if self.game.reply.question is None:
                return
            if self.game.reply.state.get("last_round") is False:  # only the players can see that the cards run out
                assert not self.type("last").error
            else:
                self.answer()
            assert send(twin, self.lines[-1]).as_json() == self.game.reply.as_json()
        pytest.fail("The game does not end.")


@pytest.mark.parametrize(
    "choice",
    [("bruges",), ("bruges", "canal-race"), ("libertalia",), ("libertalia", "program-deck"), ("libertalia", "quick")],
    ids=" ".join,
)
@effort(0.02)
@given(random=RANDOMS)
def test_any_mix_of_lines(tmp_path, choice, random):
    table = Table(shipped(*choice), random, tmp_path / f"{next(SAVE_NUMBERS)}.automa")
    weights = {table.answer: 40, table.command: 15, table.correct: random.choice((0, 10, 40))}
    weights |= {table.look: 5, table.undo_and_redo: 8, table.resume: 1}
    try:
        for move in random.choices(list(weights), list(weights.values()), k=random.randrange(20, 120)):
            if table.game.reply.question:
                move()
        table.finish_beside_a_twin()
        table.resume()
    finally:
        table.game.close()

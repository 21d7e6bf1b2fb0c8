"""The Bruges Automa in plain Python, at the printed level: the baseline for speed, and a second opinion on the rules.

It shares no code with the interpreter. `Automa` holds the rules. `StandInTable` plays them unattended with the cards,
piles, human and answers of the `stand-ins` variant, from its own random numbers.
"""

from collections.abc import Callable
from dataclasses import dataclass, field
from random import Random
from typing import NamedTuple

COLOURS = ("blue", "yellow", "red", "brown", "purple")
RED_LAST = ("blue", "yellow", "brown", "purple", "red")
STRIKE_ORDER = ("blue", "yellow", "brown", "red", "purple")  # so that a fire can take the house that a plague emptied
SYMBOLS = ("once", "worker", "always", "laurel")
SCENARIOS = ("house", "person", "canal", "threat", "workers", "guilders")
MAJORITIES = ("reputation", "persons", "canals")
CANAL_COSTS = (1, 2, 3, 4, 5)
HAND_SIZE, TURNS, TOP_STATUE = 5, 4, 7
REPUTATION_LIMIT, GUILDER_LIMIT, WORKER_LIMIT = 4, 6, 2

Action = Callable[[], bool]


class Card(NamedTuple):
    colour: str
    price: int
    symbol: str


@dataclass
class Canal:
    built: int = 0
    completed: bool = False


@dataclass
class Automa:
    """An action gives False, and changes nothing, if it is not possible."""

    guilders: int = 5
    points: int = 5
    workers: int = 5
    busy_workers: int = 0
    reputation: int = 0
    houses: int = 0
    hand: list[Card] = field(default_factory=list)
    persons: list[Card] = field(default_factory=list)
    canals: list[Canal] = field(default_factory=lambda: [Canal(), Canal()])
    statues: list[int] = field(default_factory=list)
    flipped: set[str] = field(default_factory=set)
    threats: dict[str, int] = field(default_factory=lambda: dict.fromkeys(COLOURS, 0))
    dice: dict[str, int] = field(default_factory=dict)
    # The grid's marker: what is left of a row, and the scenario that follows it.
    row: list[Action] = field(default_factory=list)
    scenario: str = SCENARIOS[0]

    @property
    def spare_workers(self) -> int:
        return max(0, self.workers - self.busy_workers)

    @property
    def empty_houses(self) -> int:
        return self.houses - len(self.persons)

    @property
    def worker_persons(self) -> int:
        return sum(person.symbol == "worker" for person in self.persons)

    def begin_round(self, dice: dict[str, int]) -> None:
        self.dice = dice
        self.busy_workers = 0
        for colour in STRIKE_ORDER:
            if dice[colour] >= 5:
                self.gain_threat(colour)
        cost = sum(die for die in dice.values() if die <= 2)
        if 0 < cost <= min(REPUTATION_LIMIT, self.guilders):
            self.guilders -= cost
            self.reputation += 1

    def begin_turns(self, automa_die: int) -> None:
        self.busy_workers += min(self.worker_persons, self.spare_workers)
        self.row, self.scenario = [], SCENARIOS[automa_die - 1]

    def play_card(self) -> None:
        if not self.hand:
            return
        tested = set()
        while True:
            while self.row:
                if self.row.pop(0)():
                    return
            if self.scenario in tested:
                self.take_guilders()
                self.scenario = "person"
                return
            tested.add(self.scenario)
            self.row, self.scenario = self.choose_row()

    def choose_row(self) -> tuple[list[Action], str]:
        match self.scenario:
            case "house":
                if self.can_build_house():
                    return [self.build_house, self.house_person, self.earn, self.build_canal], "threat"
                return [], "person" if self.empty_houses else "workers"
            case "person":
                if not self.empty_houses:
                    return [self.build_canal], "house"
                if self.affordable_persons():
                    return [self.house_person, self.earn, self.build_canal], "house"
                return [self.earn, self.house_person, self.build_canal, self.return_threats], "house"
            case "canal":
                if self.affordable_sections():
                    return [self.build_canal, self.return_threats], "house"
                return [self.earn], "threat"
            case "threat":
                if any(self.threats.values()):
                    return [self.return_threats, self.build_canal], "house"
                return [], "person"
            case "workers":
                if self.spare_workers <= WORKER_LIMIT:
                    return [self.hire], "house"
                return [self.return_threats, self.earn], "person"
            case _:
                if self.guilders <= GUILDER_LIMIT:
                    return [self.earn], "person"
                return [], "canal"

    def can_build_house(self) -> bool:
        return not self.empty_houses and self.spare_workers > 0 and self.workers > self.worker_persons

    def affordable_persons(self) -> list[Card]:
        return [card for card in self.hand if card.price <= self.guilders]

    def affordable_sections(self) -> list[Canal]:
        return [canal for canal in self.canals if not canal.completed and CANAL_COSTS[canal.built] <= self.guilders]

    def build_house(self) -> bool:
        if not self.can_build_house():
            return False
        self.discard()
        self.workers -= 1
        self.houses += 1
        return True

    def house_person(self) -> bool:
        if not self.empty_houses or not (cards := self.affordable_persons()):
            return False
        card = min(cards, key=lambda card: (-card.price, -SYMBOLS.index(card.symbol), self.dice[card.colour]))
        self.hand.remove(card)
        self.persons.append(card)
        self.guilders -= card.price
        if card.symbol == "worker" and self.spare_workers:
            self.busy_workers += 1
        return True

    def build_canal(self) -> bool:
        if not (sections := self.affordable_sections()):
            return False
        canal = max(sections, key=lambda canal: canal.built)
        self.discard()
        self.guilders -= CANAL_COSTS[canal.built]
        canal.built += 1
        if canal.built == len(CANAL_COSTS):
            canal.completed = True
            self.statues.append(TOP_STATUE - len(self.statues))
        return True

    def return_threats(self) -> bool:
        if not any(self.threats.values()):
            return False
        order = RED_LAST if any(canal.completed for canal in self.canals) else COLOURS
        colour = max(order, key=lambda colour: self.threats[colour])
        self.discard()
        self.points += self.threats[colour]
        self.threats[colour] = 0
        return True

    def hire(self) -> bool:
        if self.spare_workers > WORKER_LIMIT:
            return False
        self.discard()
        self.workers += 2
        return True

    def earn(self) -> bool:
        if self.guilders > GUILDER_LIMIT:
            return False
        self.take_guilders()
        return True

    def take_guilders(self) -> None:
        card = min(self.hand, key=lambda card: (-self.dice[card.colour], *weakness(card), COLOURS.index(card.colour)))
        self.hand.remove(card)
        self.guilders += self.dice[card.colour]

    def discard(self) -> None:
        card = min(self.hand, key=lambda card: (self.dice[card.colour], *weakness(card), COLOURS.index(card.colour)))
        self.hand.remove(card)

    def gain_threat(self, colour: str) -> None:
        self.threats[colour] += 1
        if self.threats[colour] < 3:
            return
        self.threats[colour] = 0
        match colour:
            case "blue":
                self.workers = self.busy_workers = 0
            case "yellow":
                self.guilders = 0
            case "purple":
                self.points = max(0, self.points - 3)
            case "brown" if self.persons:
                self.lose_person()
            case "red":
                self.burn()

    def lose_person(self) -> Card:
        latest_first = reversed(range(len(self.persons)))
        return self.persons.pop(min(latest_first, key=lambda seat: weakness(self.persons[seat])))

    def burn(self) -> None:
        begun = [canal for canal in self.canals if canal.built]
        canal = min(begun, key=lambda canal: (not canal.completed, canal.built), default=None)
        if canal and (canal.completed or not self.empty_houses):
            canal.built -= 1
        elif self.empty_houses:
            self.houses -= 1
        elif self.persons:
            self.hand.append(self.lose_person())
            self.houses -= 1

    def standing(self) -> dict[str, int]:
        tiles = sum(canal.built for canal in self.canals)
        return {"reputation": self.reputation, "persons": len(self.persons), "canals": tiles}

    def score(self, laurels: int, track: int) -> dict[str, int]:
        return {
            "points": self.points,
            "persons": sum(person.price // 3 + 1 for person in self.persons),
            "houses": 2 * self.houses,
            "guilders": self.guilders,
            "workers": max(0, self.workers - self.worker_persons),
            "laurels": laurels,
            "majorities": 4 * len(self.flipped),
            "canals": 3 * sum(canal.built >= 3 for canal in self.canals),
            "statues": sum(self.statues),
            "reputation": track,
        }


def weakness(card: Card) -> tuple[int, int]:
    return card.price, SYMBOLS.index(card.symbol)


STAND_IN_CARDS = [Card(colour, n % 11 // 2 % 5 * 3, SYMBOLS[n % 4]) for n in range(33) for colour in COLOURS]
PILE_SIZE, REFILL_SIZE = 33, 20


class StandInTable:
    def __init__(self, seed: int) -> None:
        self.random = Random(seed)
        self.automa = Automa()
        self.human = dict.fromkeys(MAJORITIES, 0)
        self.set_aside = list(STAND_IN_CARDS)
        self.random.shuffle(self.set_aside)
        self.piles = [self.deal(PILE_SIZE), self.deal(PILE_SIZE)]
        self.round = 0
        self.last_round = False

    def deal(self, count: int) -> list[Card]:
        cards, self.set_aside = self.set_aside[:count], self.set_aside[count:]
        return cards

    def roll(self) -> int:
        return self.random.randint(1, 6)

    def refill(self, pile: list[Card]) -> None:
        if not pile:
            self.last_round = True
            pile.extend(self.deal(REFILL_SIZE))

    def human_round(self) -> None:
        picks = [self.random.randrange(2) for _ in range(HAND_SIZE if self.round == 1 else TURNS)]
        for side, pile in enumerate(self.piles):
            del pile[: picks.count(side)]
            self.refill(pile)
        self.human["reputation"] += self.roll() <= 3
        self.human["persons"] += self.roll() <= 5
        self.human["canals"] += self.roll() // 3

    def play_round(self) -> None:
        automa = self.automa
        self.round += 1
        self.human_round()
        automa.begin_round({colour: self.roll() for colour in COLOURS})
        while len(automa.hand) < HAND_SIZE:
            pile = max(self.piles, key=lambda pile: automa.dice[pile[0].colour])
            automa.hand.append(pile.pop(0))
            self.refill(pile)
        automa.begin_turns(self.roll())
        for _ in range(TURNS):
            automa.play_card()
        automa.flipped.update(name for name, level in automa.standing().items() if level > self.human[name])

    def play(self) -> tuple[dict[str, int], str]:
        """The Automa's score lines, and the winner."""
        while not self.last_round:
            self.play_round()
        automa, human = self.automa, self.human
        laurels = 4 * sum(person.symbol == "laurel" for person in automa.persons)
        score = automa.score(laurels, track=automa.reputation * 3 // 2)
        its = sum(score.values()), automa.guilders
        yours = 25 + 3 * human["persons"] + 2 * human["canals"] + human["reputation"] * 3 // 2, 3
        return score, "tie" if its == yours else "automa" if its > yours else "you"

"""Players who answer from what is true at their table, wherever in the game they are asked, and who may slip once."""

import re
from random import Random

from players import BAG, SELECTORS


class Evening:
    """`lines` gives all that the player types at a question. `slip` names the one answer that is mistyped."""

    def __init__(self, seed):
        self.seed, self.slip = seed, None

    def fact(self, *key):
        return Random(f"{self.seed} {key}")

    def lines(self, reply):
        where = self.where(reply)
        return self.answer(reply, self.fact(*where), Random(self.seed) if where == self.slip else None)


class Bruges(Evening):
    """Persons give guilders, and now and then the human's own card gives it a point."""

    steady, slips, pieces = ("dice", "turn"), ("dice", "drawn"), ("hand", "persons", "houses", "reputation")
    # Where the pieces lie of which the rules keep no state.
    piles = (
        ("house", r"Lay the (?:\w+ )?card, (.+?\)), face down"),
        ("discards", r"Discard (?:the|its) (?:\w+ )?(?:card|person), (.+?\))"),
        ("burnt", r"Discard (its empty house|the house of)"),
        ("steps", r"Move its reputation (pawn)"),
    )

    def where(self, reply):
        return reply.question.id, reply.state["round"], reply.state["play"] if reply.question.id == "turn" else 0

    def answer(self, reply, fact, slip):
        match reply.question.id:
            case "dice" if reply.state["round"] > 4:
                return ["end"]
            case "dice":
                dice = fact.choices("123456", k=5)
                if slip:
                    at = slip.randrange(5)
                    dice[at] = slip.choice("123456".replace(dice[at], ""))
                return ["".join(dice)]
            case "drawn":
                cards = [self.card(fact) for _ in range(5 - len(reply.state["hand"]))]
                if slip:
                    cards[slip.randrange(len(cards))] = self.card(slip)
                return [" ".join(cards)]
            case "turn":
                return ["points +1", ""] if fact.random() < 0.1 else [""]
            case "effect":
                gifts = [self.fact(card).randrange(3) for card in re.findall(r"\w+ \d+ \(\w+\)", reply.question.text)]
                return [*(f"guilders +{gift}" for gift in gifts if gift), ""]
            case "majorities":
                return ["canals" if fact.random() < 0.2 and "canals" not in reply.state["flipped"] else ""]
            case "laurels" | "track" | "rival" | "rival_guilders":
                return ["5"]
        return [""]

    def card(self, random):
        return "".join(map(random.choice, ("byrnp", ("0", "3", "6", "9", "12"), "owal")))

    def still_holds(self, reply):
        return '"points +1"' in reply.question.text


class Libertalia(Evening):
    """Some of her cards bank their rank, and some have no effect. A token that was taken stays taken if it can."""

    steady, slips, pieces = ("played", "doubloons"), ("played", "loot"), ("hand", "ship", "her_loot")
    piles = (("bag", r"The Pilferer takes the (\w+)"),)

    def __init__(self, seed):
        super().__init__(seed)
        self.deck = self.fact("deck").sample([rank for rank in range(1, 41) if rank not in (26, 37)], 38)
        self.taken = {}

    def where(self, reply):
        return reply.question.id, reply.state["voyage"], reply.state["day"]

    def her_rank(self, reply):
        return next((each["rank"] for each in reply.state["island"] if each["owner"] == "automa"), 0)

    def answer(self, reply, fact, slip):
        voyage, day, today = reply.state["voyage"], reply.state["day"], reply.state["today"]
        match reply.question.id:
            case "dealt":
                return [" ".join(f"{rank}{'e' * (rank % 3 == 0)}" for rank in self.deck[6 * voyage - 6 : 6 * voyage])]
            case "loot":
                tokens = fact.sample(BAG, 3 * (3 + voyage))
                if slip:
                    spare = [kind for kind in "chmsabr" if tokens.count(kind) < BAG.count(kind)]
                    tokens[slip.randrange(len(tokens))] = slip.choice(spare)
                return [" ".join("".join(tokens[at : at + 3]) for at in range(0, len(tokens), 3))]
            case "played":
                parts = [self.deck[6 * voyage - day], fact.choice(self.deck[18:]), fact.choice(SELECTORS)]
                if slip:
                    at = slip.randrange(3)
                    parts[at] = slip.choice(SELECTORS if at == 2 else self.deck)
                return [" ".join(map(str, parts))]
            case "no_effect":
                rank = self.her_rank(reply)
                return {0: [f"banked.automa +{rank}", ""], 1: [str(rank + 40)]}.get(rank % 5, [""])
            case "take":
                if self.taken.get((voyage, day)) not in today:
                    self.taken[voyage, day] = fact.choice(today)
                return [self.taken[voyage, day]]
            case "doubloons":
                return [f"{fact.randint(10, 40)} {fact.randint(10, 40)}"]
        return [""]

    def still_holds(self, reply):
        return f'+{self.her_rank(reply)}"' in reply.question.text


EVENINGS = {"bruges": Bruges, "libertalia": Libertalia}


def play(game, evening, until=None):
    """Gives each question that was asked, with the number of the first line that it got, and those lines."""
    asked, number = {}, 1
    while game.reply.question and (where := evening.where(game.reply)) != until:
        lines = evening.lines(game.reply)
        asked.setdefault(where, (number, lines))
        for line in lines:
            assert game.send(line).error is None, (line, game.reply.error)
        number += len(lines)
    return asked

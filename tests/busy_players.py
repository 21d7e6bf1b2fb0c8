"""Scripted players who also correct the state and use every command, in whole English words, which any language reads.

They know only what release 1.0 promised: question ids, state names and commands.
"""

from random import Random

COLOURS = ["blue", "yellow", "red", "brown", "purple"]
SYMBOLS = ["once", "worker", "always", "laurel"]
SUPPLY = {"chest": 4, "hook": 6, "map": 10, "saber": 6, "amulet": 6, "barrel": 8, "relic": 8}


class Bruges:
    def __init__(self, seed, rounds=7):
        self.random, self.rounds = Random(seed), rounds

    def card(self):
        return " ".join(self.random.choice(part) for part in (COLOURS, ["0", "3", "6", "9", "12"], SYMBOLS))

    def aside(self, state):
        random = self.random
        return random.choice(
            [
                f"guilders +{random.randint(1, 9)}",
                f"guilders = {random.randint(0, 12)}",
                f"workers = {random.randint(0, 4)}",
                f"houses +1, persons + {self.card()}",
                f"canals.{random.choice(['left', 'right'])}.built = {random.randint(3, 4)}",
                f"{random.choice(['person', 'canal', 'reputation'])}_discount = 1",
                f"turn = {random.randint(1, 6)}",
                f"threat {random.choice(COLOURS)}",
                f"threat {random.choice(COLOURS)}",
                f"lose {random.choice(['person', 'house', 'canal', 'card'])}",
                f"which {random.choice(COLOURS)} {random.choice(COLOURS)}",
                f"draw {self.card()}",
                f"note {len(state['persons']) + random.randint(0, 1) or 1} guilders +2",
                "extra",
            ]
        )

    def __call__(self, reply):
        random, state, asked = self.random, reply.state, reply.question.id
        if asked == "turn" and random.random() < 0.35:
            return self.aside(state)
        match asked:
            case "first":
                return random.choice(["you", "automa"])
            case "dice" if state["round"] > self.rounds:
                return "end"
            case "dice":
                return "".join(random.choices("123456", k=5))
            case "drawn":
                return ", ".join(self.card() for _ in range(5 - len(state["hand"])))
            case "automa_die":
                return str(random.randint(1, 6))
            case "majorities" if state["round"] == self.rounds and not state["last_round"] and random.random() < 0.5:
                return "last"
            case "majorities" if random.random() < 0.4:
                return random.choice([m for m in ("reputation", "persons", "canals") if m not in state["flipped"]])
            case "laurels" | "track" | "rival" | "rival_guilders":
                return str(random.randint(0, 9))
        return ""


class Libertalia:
    def __init__(self, seed):
        self.random = Random(seed)
        self.deck = self.random.sample([rank for rank in range(1, 41) if rank != 37], 39)
        self.hand = []

    def aside(self, state):
        random = self.random
        token = random.choice(list(SUPPLY))
        ranks = [card["rank"] for card in state["hand"] + state["ship"]] or [1]
        return random.choice(
            [
                f"move {random.choice(ranks)} {random.choice(['hand', 'island', 'ship', 'graveyard'])}",
                f"remove {random.choice(['you', 'pilferer'])}",
                f"replace {random.choice(['you', 'pilferer'])} {random.randint(1, 40)}",
                "gain",
                f"gain {token}",
                f"lose {token}",
                f"keep {random.choice([random.choice(ranks), token])}",
                f"tokens {random.randint(1, 4)} {token} map",
                f"priority {token}",
                "banked.automa +2",
            ]
        )

    def __call__(self, reply):
        random, state, asked = self.random, reply.state, reply.question.id
        if asked == "no_effect" and state["island"] and random.random() < 0.45:
            return self.aside(state)
        match asked:
            case "dealt":
                dealt = [self.deck.pop() for _ in range(6)]
                self.hand += dealt
                return " ".join(f"{rank}{random.choice(['', '', 'e'])}" for rank in dealt)
            case "loot":
                bag = [token for token, supply in SUPPLY.items() for _ in range(supply - 2)]
                tokens = random.sample(bag, 3 * (3 + state["voyage"]))
                return ", ".join(" ".join(tokens[at : at + 3]) for at in range(0, len(tokens), 3))
            case "played" if "solo" in state:
                return str(random.randint(1, 40))
            case "played":
                yours = self.hand.pop(random.randrange(len(self.hand)))
                way = random.choice(["left", "right", "eye_left", "eye_right"])
                return f"{yours} {self.deck.pop()} {way} {random.randint(1, 4)}"
            case "no_effect" if random.random() < 0.2:
                return str(random.randint(41, 50))
            case "take":
                return random.choice(state["today"])
            case "reputation":
                return " ".join(random.sample("123456", 2))
            case "doubloons":
                return f"{random.randint(10, 40)} {random.randint(10, 40)}"
        return ""


PLAYERS = {"bruges": Bruges, "libertalia": Libertalia}

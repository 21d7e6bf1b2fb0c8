"""Scripted players who answer from a reply's JSON alone, as another program would."""

from random import Random

BAG = "c" * 4 + "h" * 6 + "m" * 10 + "s" * 6 + "a" * 6 + "b" * 8 + "r" * 8
SELECTORS = [f"{way}{nth}" for way in ("l", "r", "el", "er") for nth in (1, 2, 3, 4)]


class BrugesPlayer:
    """Plays seven rounds with fair dice. One effect in four changes something."""

    def __init__(self, seed):
        self.random = Random(seed)

    def __call__(self, reply):
        random, state = self.random, reply["state"]
        match reply["question"]["id"]:
            case "dice":
                return "end" if state["round"] > 7 else "".join(random.choices("123456", k=5))
            case "drawn":
                parts = ("byrnp", ("0", "3", "6", "9", "12"), "owal")
                return " ".join("".join(map(random.choice, parts)) for _ in range(5 - len(state["hand"])))
            case "effect" if random.random() < 0.25:
                return "guilders +2"
            case "laurels" | "track" | "rival" | "rival_guilders":
                return "5"
        return ""


class LibertaliaPlayer:
    def __init__(self, seed):
        self.random = Random(seed)
        self.deck = self.random.sample([rank for rank in range(1, 41) if rank != 37], 39)
        self.hand = []

    def __call__(self, reply):
        random, state = self.random, reply["state"]
        match reply["question"]["id"]:
            case "dealt":
                dealt = [self.deck.pop() for _ in range(6)]
                self.hand += dealt
                return " ".join(f"{rank}{random.choice(['', '', 'e'])}" for rank in dealt)
            case "loot":
                tokens = random.sample(BAG, 3 * (3 + state["voyage"]))
                return " ".join("".join(tokens[at : at + 3]) for at in range(0, len(tokens), 3))
            case "played" if "solo" in state:
                return str(random.randint(1, 40))
            case "played":
                return f"{self.hand.pop(random.randrange(len(self.hand)))} {self.deck.pop()} {random.choice(SELECTORS)}"
            case "no_effect" if random.random() < 0.2:
                return str(random.randint(41, 50))
            case "take":
                return random.choice(state["today"])
            case "doubloons":
                return f"{random.randint(10, 40)} {random.randint(10, 40)}"
        return ""


PLAYERS = {"bruges": BrugesPlayer, "libertalia": LibertaliaPlayer}


def moves(game, player):
    """Plays to the end. Gives each line with the reply that it answered."""
    while game.reply.question:
        before = game.reply
        line = player(before.as_json())
        assert game.send(line).error is None, (line, game.reply.error)
        yield before, line

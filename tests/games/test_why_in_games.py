"""`why` over seeded games: it fits a phone, has no symbols, is true by the rulebooks, and can show every ruling."""

import re
from pathlib import Path

import pytest
from busy_players import PLAYERS
from support import said, send, shipped

import interpreter
from interpreter.core.tree.parts import REMARKS
from interpreter.play.session import start

BOTS = Path(__file__).parents[2] / "docs" / "examples"
SYMBOLS = re.compile(r"\w\(|==|!=|<|>|_|\[|\]|\{|\}|//|\*| \? ")
GAMES = [
    ("bruges",),
    ("bruges", "ambitious", "prose"),
    ("bruges", "canal-race"),
    ("libertalia",),
    ("libertalia", "cartographer"),
    ("libertalia", "program-deck"),
]


def turns(rules, seed, lang="en", look="why"):
    """The reply before each accepted line, the line, the reply to it, and `why` after it."""
    game, player = interpreter.start(rules, seed=seed, lang=lang), PLAYERS[rules.id](seed)
    before = game.reply
    for _ in range(300):
        if before.question is None:
            return
        after = game.send(line := player(before))
        if not after.error:
            yield before, line, after, said(send(game, look))
            before = after


def assert_plain(answers, lang, screens=1):
    """A translation may now and then run over, since it must not lose what decided."""
    assert len(set(answers)) > 5
    most = 600 * screens + (0 if lang == "en" else 160)
    assert [text for text in answers if len(text) >= most or SYMBOLS.search(text)] == []
    assert sum(len(text) >= 600 * screens for text in answers) < len(answers) / 10


@pytest.mark.parametrize("game", GAMES, ids="+".join)
@pytest.mark.parametrize(("seed", "lang"), [(1, "en"), (2, "it"), (3, "de")])
def test_an_answer_fits_a_phone_and_has_no_symbols(game, seed, lang):
    assert_plain([why for *_, why in turns(shipped(*game), seed, lang)], lang)


@pytest.mark.parametrize("bot", ["dragon", "fishers", "gardener", "shepherd", "smuggler"])
@pytest.mark.parametrize(("seed", "lang"), [(1, "en"), (2, "it"), (3, "de")])
def test_so_does_that_of_a_bot_without_sentences(bot, seed, lang):
    session, answers = start(interpreter.load(BOTS / f"{bot}.yaml"), seed, lang, lambda: None), []
    while session.history.now.question:
        session.stand_in()
        answers.append("\n".join(event["text"] for event in session.send("why").events))
    assert_plain(answers, lang, screens={"fishers": 3, "shepherd": 2}.get(bot, 1))  # three bots act, or one acts twice


def bruges_claims(state):
    """Each claim, and what makes it true by the printed sheet, from the state before the play."""
    hand, dice, guilders = state["hand"], state["dice"], state["guilders"]
    empty = state["houses"] - len(state["persons"])
    card = r"(\w+) (\d+) \(\w+\)"

    def held(colour, price):
        return any((each["colour"], each["price"]) == (colour.lower(), int(price)) for each in hand)

    def best(extreme):
        return lambda colour, price, die: (
            held(colour, price) and dice[colour] == int(die) == extreme(dice[each["colour"]] for each in hand)
        )

    def cost(price):
        return int(price) - state["person_discount"]

    return {
        rf"(?m)^(?!.*can afford).*Why {card}\? Because the die for \1 \((\d)\) is the highest": best(max),
        rf"keeps {card}, whose die is \w+ \((\d)\)": lambda c, price, die: held(c, price) and dice[c] == int(die),
        rf"{card} is too dear for its (\d+)": lambda c, price, n: held(c, price) and cost(price) > guilders == int(n),
        r"Why \w+ (\d+) \(\w+\)\? Because that is the dearest": lambda price: (
            int(price) == max(each["price"] for each in hand if cost(each["price"]) <= guilders)
        ),
        rf"(?s)^(?!.*can afford).*Why {card}\? Because the die for \1 \((\d)\) is the lowest": best(min),
        r"it has (no|an) empty house": lambda which: (empty > 0) == (which == "an"),
        r"it has (no|a) threat\b": lambda which: any(state["threats"].values()) == (which == "a"),
        r"(at most|more than) 6 guilders \((\d+)": lambda how, n: (
            int(n) == guilders and (how == "at most") == (guilders <= 6)
        ),
        r"Why (\w+)\? Because it has most threats": lambda c: state["threats"][c] == max(state["threats"].values()),
    }


def test_what_it_says_of_bruges_is_true():
    met = set()
    for seed in range(4):
        for before, line, after, why in turns(shipped("bruges"), seed):
            is_play = before.question.id == "turn" and not line and len(after.state["hand"]) < len(before.state["hand"])
            housed = len(after.state["persons"]) > len(before.state["persons"])
            for pattern, is_true in bruges_claims(before.state).items() if is_play else ():
                for found in re.finditer(pattern, why) if not (housed and "lowest" in pattern) else ():
                    assert is_true(*found.groups()), (found[0], before.state)
                    met.add(pattern)
    assert met == bruges_claims(before.state).keys()


def test_what_it_says_of_libertalia_is_true():
    good, rows = {"chest", "hook", "map"}, set()
    for seed in range(3):
        for before, _, _, why in turns(shipped("libertalia"), seed):
            if before.question.id != "played" or not (found := re.search(r"Back row: (\d), because (.*) \(", why)):
                continue
            today = before.state["today"]
            goods, bads = sum(token in good for token in today), today.count("relic")
            is_true = {
                "one category": 3 in (goods, bads, len(today) - goods - bads),
                "exactly two bad": bads == 2,
                "a bad token and a good one": bads and goods,
                "has a good token": goods and not bads,
                "has no good token": not goods,
            }
            claim = list(is_true)[int(found[1]) - 1]
            assert claim in found[2] and is_true[claim], (found[0], today)
            rows.add(found[1])
    assert len(rows) >= 4


def remarks(node):
    for key, child in node.items():
        yield from [child.text.strip()] if key in REMARKS else remarks(child)


DEALT = ["", "33333", "r12l b12l r12o p12l y12l"]
RARE = {  # settings and lines that lead where a seeded game seldom goes
    "bruges": [
        ({}, [*DEALT, "threats.red = 2", "houses = 1, persons + red 3 once", "threat red"]),
        ({}, [*DEALT, "hand = none", "extra"]),
        ({}, [*DEALT, "canals.left.built = 1, canals.right.built = 1", "lose canal"]),
        ({}, [*DEALT, "houses = 1, guilders = 0, turn = 2", "extra"]),
        ({"worker_limit": -1, "canal_costs": [20]}, [*DEALT, "workers = 0, guilders = 9, turn = 1", "extra"]),
        ({"canal_costs": [20]}, [*DEALT, "workers = 9, guilders = 9, houses = 1, turn = 1", "extra"]),
        ({"reputation_track": [1]}, ["", "reputation = 1", "13333"]),
    ],
    "libertalia": [({"her_start": 8}, ["3 8e 12 17e 25 31", "chr sab mmr hab", "hand = none", "14 22 r2"])],
    "program-deck": [({"her_start": 8}, ["chr sab mmr hab", "hand = none", "14"])],
}


@pytest.mark.parametrize("game", [("bruges",), ("libertalia",), ("libertalia", "program-deck")], ids="+".join)
def test_every_ruling_can_appear(game):
    rules, heard = shipped(*game), set()
    for seed in range(2):
        heard |= {why for *_, why in turns(rules, seed, look="why more")}
    for settings, lines in RARE[game[-1]]:
        rare = interpreter.start(interpreter.load(game[0], variants=game[1:], settings=settings), seed=1)
        heard |= {said(send(rare, "why more"))} | {said(send(rare, line, "why more")) for line in lines}
    everything = "\n".join(heard)
    assert not "\n".join(remark for remark in remarks(rules.merged.rules) if remark not in everything)

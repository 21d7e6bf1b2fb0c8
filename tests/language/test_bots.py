"""Several bots, a result for every side, and what is fixed at the start."""

import pytest
from invented import begin, faults_of, flow, ruleset, told, write

import interpreter
from interpreter.authoring.examples import run_examples
from interpreter.authoring.gathering import load_rules
from interpreter.authoring.simulation import Simulation
from interpreter.core.engine.chance import Chance
from interpreter.core.reading.merge import Selection
from interpreter.play import session
from interpreter.play.views.set_up import levels_view, settings_view
from interpreter.words.wording import ENGLISH

RIVALS = """
bots: {names: [red, green, blue], own: [coins, deck, turn, d6, income]}
types: {colour: {values: [red, pink]}}
settings: {income: {default: 1}}
default_level: easy
levels: {easy: {income: 1}, hard: {income: 3, about: For old hands., ruling: The sheet has no such level.}}
state:
  coins: {start: income * 2, show: true}
  yours: {start: 0}
  rich: {is: coins > 5, show: true}
  drawn: {type: list of number by side}
decks: {deck: {cards: [1, 2, 3, 4, 5, 6]}}
dice: {d6: {faces: 1..6}}
checks: {modest: {needs: coins < 50, else: Too much.}}
grids:
  turn:
    scenarios:
      first: {poor: {when: not rich, do: [earn], then: second}, other: {do: [earn], then: first}}
      second: {always: {do: [look], then: first}}
actions:
  earn: {say: "{bot} takes {income}.", do: coins += income}
  look: {do: [{draw: deck, into: card}, roll: d6, "drawn[bot] += [card, d6]"]}
questions: {points: {text: Your points?, type: number, default: 0}}
commands:
  rob: {about: Rob one., takes: {victim: side}, do: victim.coins -= 1}
  tax: {about: Tax all., do: {each: bot in bots where coins > 2, do: earn}}
flow:
  ask: {do: {ask: points, into: yours}}
  act: {turns: bot in bots, do: {play: turn}, repeat: {from: ask, times: 2}}
  end: {do: {winner: best}}
score: {coins: coins, points: {is: yours, side: you}}
priorities:
  best: {among: "[you] + bots", prefer: {most: {highest: total}}}
looks: {state: {coins: {colour: red}}}
"""
MIXED = {"green_level": "hard"}


def coins(reply):
    return {name: value for name, value in reply.state.items() if name.endswith("coins")}


def test_each_bot_has_its_own_state_level_and_marker(tmp_path):
    reply = begin(tmp_path, RIVALS, settings=MIXED).send("0")
    assert told(reply) == ["red takes 1.", "green takes 3.", "blue takes 1."]
    assert coins(reply) == {"red.coins": 2 + 1, "green.coins": 6 + 3, "blue.coins": 2 + 1}
    assert [reply.state[f"{bot}.turn"] for bot in ("red", "green")] == ["second", "first"]
    assert [reply.state[f"{bot}.rich"] for bot in ("red", "green")] == [False, True]


def test_a_bots_chance_is_its_own(tmp_path):
    game = begin(tmp_path, RIVALS, seed=7)
    game.send("0")
    drawn, chance = game.send("0").state["drawn"], Chance(7)
    for bot in ("red", "green", "blue"):
        card = chance.shuffled(f"{bot}.deck", (1, 2, 3, 4, 5, 6))[0]
        assert drawn[bot] == [card, chance.lots(f"dice.{bot}.d6", 1)[0] % 6 + 1]


def test_only_those_in_play_are_shown_and_set_up(tmp_path):
    rules = interpreter.load(ruleset(tmp_path, RIVALS), settings={"bot_count": 2})
    assert list(coins(interpreter.start(rules, seed=1).send("0"))) == ["red.coins", "green.coins"]
    views = session.start(rules, 1, "en", lambda: None, graphical=True).views
    assert [grid["label"] for grid in views.grids()] == ["red turn", "green turn"]
    assert [score["side"] for score in views.events.scores()] == ["you", "red", "green"]
    offered = [each["name"] for each in settings_view(rules, views.values) if each["prominent"]]
    assert offered == ["bot_count", "red_level", "green_level"]


def test_corrections_and_why_name_the_bot(tmp_path):
    game = begin(tmp_path, RIVALS)
    assert coins(game.send("green coins +4, blue.coins = 0")) == {"red.coins": 2, "green.coins": 6, "blue.coins": 0}
    assert "red.coins +" in game.send("coins +1").error.text
    assert "Too much" in game.send("blue coins = 60").error.text
    game.send("0")
    *_, instruction, reason = (event.text for event in game.send("why").events)
    assert "blue" in instruction and "coins (0)" in reason
    for line in ("why more", "help", "state", "rules", "score", "log"):
        assert game.send(line).error is None


def test_steps_reach_another_bot_and_give_the_turn_back(tmp_path):
    game = begin(tmp_path, RIVALS, settings=MIXED)
    assert coins(game.send("rob blue"))["blue.coins"] == 1
    assert "you is no bot" in game.send("rob you").error.text
    reply = game.send("tax")
    assert (told(reply), reply.state["bot"]) == (["green takes 3."], "red")


@pytest.mark.parametrize(
    ("points", "winner", "winners"), [(4, "you", None), (3, None, ["you", "red", "green"]), (2, None, ["red", "green"])]
)
def test_those_still_tied_share_the_win(tmp_path, points, winner, winners):
    game = begin(tmp_path, RIVALS, settings={"bot_count": 2})
    game.send("0")
    reply = game.send(str(points))
    assert (reply.winner, reply.as_json().get("winners"), reply.total) == (winner, winners, 3)
    assert reply.scores == {"you": {"points": points}, "red": {"coins": 3}, "green": {"coins": 3}}
    assert f"The win goes to {winner or winners[0]}" in " ".join(each.text for each in game.send("why").events)


def test_a_shared_win_counts_for_each_in_a_simulation(tmp_path):
    rules = interpreter.load(ruleset(tmp_path, RIVALS), settings={"green_level": "hard", "blue_level": "hard"})
    sums = Simulation([rules]).play(range(4)).sides[0]
    assert (sums.part("wins"), sums["measures.green.total"]) == ({"green": 4, "blue": 4}, 4 * 12)


def test_the_automas_score_is_that_of_the_bot_in_the_lead(tmp_path):
    rules = interpreter.load(ruleset(tmp_path, RIVALS), settings={"green_level": "hard"})
    game = interpreter.start(rules)
    game.send("0")
    reply = game.send("0")
    assert (reply.scores["red"], reply.score, reply.total) == ({"coins": 3}, {"coins": 12}, 12)
    assert Simulation([rules]).play(range(4)).sides[0].histogram("totals") == {12: 4}


def test_a_saved_game_goes_on(tmp_path):
    save = tmp_path / "game.automa"
    game = interpreter.start(interpreter.load(ruleset(tmp_path, RIVALS), settings=MIXED), seed=1, save=save)
    for line in ("0", "shuffle green deck", "0"):
        last = game.send(line)
    game.close()
    assert interpreter.resume(save).reply.as_json()["state"] == last.as_json()["state"]


def test_an_example_sets_levels_and_expects_each_sides_result(tmp_path):
    path = ruleset(tmp_path, RIVALS)
    write(
        tmp_path / "toy/examples.yaml",
        """
        format: 1
        examples:
          tie:
            set: {bot_count: 2, red_level: hard, green_level: hard}
            lines: ["0", "1"]
            expect: {red.coins: 12, blue.coins: 2}
            score: {you.total: 1, green.coins: 12}
            winner: [red, green]
        """,
    )
    assert run_examples(interpreter.load(path)).faults == []


def test_a_bot_that_does_not_score(tmp_path):
    sides = "types: {side: {values: [you, automa]}}\nscore: {points: {is: 355, side: you}}"
    reply = begin(tmp_path, sides, flow("- winner: you if you.total > total else automa")).reply
    assert (reply.winner, reply.score, reply.scores) == ("you", None, {"you": {"points": 355}})
    assert not any("Automa's score" in event.text for event in reply.events)


def test_one_line_for_all_sides(tmp_path):
    sides = """
    types: {side: {values: [you, automa]}}
    state: {track: {type: number by side, start: {you: lead, automa: 5}}}
    settings: {lead: {default: 2}}
    score: {track: {is: "track[side] * 2", side: all}, bonus: 1}
    """
    assert begin(tmp_path, sides, flow("- say: Done.")).reply.scores == {
        "you": {"track": 4},
        "automa": {"track": 10, "bonus": 1},
    }


def test_a_start_is_a_value_first_and_reads_settings_otherwise(tmp_path):
    rules = """
    types: {hue: {values: [red, lead]}}
    settings: {lead: {default: 2}}
    state: {b: {start: a + 1}, a: {start: lead * 10}, hue: {type: hue, start: lead}}
    """
    assert begin(tmp_path, rules, settings={"lead": 4}).reply.state == {"b": 41, "a": 40, "hue": "lead"}
    assert [each.id for each in faults_of(ruleset(tmp_path, "state: {a: {start: b}, b: {start: a}}"))] == ["circle"]


def test_a_level_has_words_unless_a_setting_has_that_name(tmp_path):
    rules = interpreter.load(ruleset(tmp_path, RIVALS))
    about = levels_view(rules, ENGLISH)[1]["about"]
    assert about.startswith("For old hands.") and "no such level" in about
    assert "For old hands." in dict(rules.sentences())
    old = "settings: {about: {default: 1}}\nlevels: {hard: {about: 7}}"
    assert told(begin(tmp_path, old, flow("- say: '{about}'"), level="hard").reply) == ["7"]


def test_a_quantity_column(tmp_path):
    cards = """
    data:
      cards:
        columns: {n: number, copies: number}
        rows: [{n: 1, copies: 3}, {n: 5, copies: 0}, {n: 7, copies: 2}]
    decks: {deck: {cards: cards, quantity: copies}}
    """
    assert told(begin(tmp_path, cards, flow("- say: '{count(deck.pile)} {sum(deck.pile.n)}'")).reply) == ["5 17"]


DECK = """
decks: {deck: {cards: [1, 2, 3, 4, 5, 6]}}
state: {last: {start: 0}}
questions: {wait: {text: Go on.}}
flow: {main: {times: 9, do: [ask: wait, {draw: deck, into: last}]}}
"""


def test_a_player_looks_at_the_top_card_and_shuffles(tmp_path):
    game = begin(tmp_path, DECK)
    top, before = Chance(1).shuffled("deck", (1, 2, 3, 4, 5, 6))[0], game.reply.state
    assert (told(game.send("peek")), game.reply.state) == ([f"On top of deck: {top}."], before)
    drawn = game.send("").state
    assert drawn["last"] == top
    assert game.send("shuffle deck").state["deck"] == before["deck"]
    assert game.send("undo").state == drawn


def test_the_rules_own_commands_win(tmp_path):
    own = "commands: {shuffle: {about: A., say: Mine.}, person: {about: B., say: Person.}}"
    game = begin(tmp_path, DECK, own)
    assert [told(game.send(line)) for line in ("shuffle", "pe")] == [["Mine."], ["Person."]]


def test_a_variant_on_top_that_needs_a_player_says_so():

    with pytest.raises(interpreter.AutomaError) as caught:
        load_rules(Selection("libertalia", unattended=True, on_top="quick"))
    assert [fault.id for fault in caught.value.faults] == ["never_unattended"]


def test_a_piece_moves_among_the_bots_own_places(tmp_path):
    rules = """
    bots: {names: [red, green], own: [hand, table]}
    state: {hand: {type: list of number, start: "[1, 2] if bot == red else [2, 3]"}, table: {type: list of number}}
    places: {cards: [hand, table]}
    """
    state = begin(tmp_path, rules, flow("- {each: bot in bots, do: 'move hand[1] to table'}")).reply.state
    assert [state[name] for name in ("red.hand", "red.table", "green.hand", "green.table")] == [[2], [1], [3], [2]]


def test_turns_under_another_name_and_terms_among_bots(tmp_path):
    rules = """
    bots: {names: [fox, owl, hare], own: [coins]}
    state: {coins: {start: 9 if bot == fox else 5 if bot == hare else 1}}
    terms: {wealth: coins * 2, rivals: bots where it != bot}
    priorities: {rich: {among: bots, prefer: {other: {favour: it in rivals}, most: {highest: wealth}}}}
    actions: {rob: {choose: {v: rich}, say: "{who} robs {v}: {v.wealth} of {sum(bots.wealth)}", do: v.coins -= 1}}
    flow: {act: {turns: who in bots, do: rob}}
    """
    assert told(begin(tmp_path, rules).reply) == [
        "fox robs hare: 10 of 30",
        "owl robs fox: 18 of 28",
        "hare robs fox: 16 of 26",
    ]

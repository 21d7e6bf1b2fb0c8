"""`among`, and the buttons that come from it and from checks."""

from itertools import product

import pytest
from invented import begin, only_fault, ruleset
from page import Page, ask

import interpreter
from interpreter.core.engine.chance import Chance
from interpreter.play.allowed import allowed_now
from interpreter.play.history import History

RULES = """
types:
  hue: {values: [red, green, blue]}
  side: {values: [you, bot]}
state:
  row: {type: list of hue, start: [red, blue, red], show: true}
flow:
  main: {do: [ask: pick, go: main]}
"""


def question(kind, *keys):
    return "questions:\n  pick:\n    text: Pick.\n" + "".join(f"    {key}\n" for key in (f"type: {kind}", *keys))


def checking(*conditions):
    return "checks: {" + ", ".join(f"c{at}: {{needs: '{each}', else: No.}}" for at, each in enumerate(conditions)) + "}"


def waiting(folder, *sections):
    history = History(interpreter.load(ruleset(folder, RULES, *sections)), Chance(1))
    history.begin(history.opening)
    return history


@pytest.mark.parametrize(
    ("kind", "taken", "refused", "wrong"),
    [
        ("hue", ["red", "blue"], "green", "green"),
        ("maybe hue", ["none", "blue"], "green", "green"),
        ("list of hue", ["none", "red red", "blue red red"], "blue blue", "blue"),
        ("list of 2 hue", ["red red"], "green blue", "green"),
        ("hue by side", ["blue blue"], "red green", "green"),
    ],
)
def test_an_answer_comes_from_the_list(tmp_path, kind, taken, refused, wrong):
    game = begin(tmp_path, RULES, question(kind, "among: row"))
    assert [game.send(line).error for line in taken] == [None] * len(taken)
    error = game.send(refused).error
    assert error.id == "refused" and error.text.startswith(f"Not possible now: {wrong}. Choose from: red, blue")


@pytest.mark.parametrize(("lang", "words"), [("de", "Es steht nichts zur Wahl"), ("it", "nulla da scegliere")])
def test_the_refusal_is_translated(tmp_path, lang, words):
    rules = interpreter.load(ruleset(tmp_path, RULES, question("hue", "among: row - row")))
    assert words in interpreter.start(rules, lang=lang).send("red").error.text


def test_it_follows_a_correction_and_guards_the_checks(tmp_path):
    game = begin(tmp_path, RULES, question("number", "among: numbers(1, count(row))", checking("row[answer] == red")))
    assert [game.send(line).error.text for line in ("4", "2")] == ["Not possible now: 4. Choose from: 1, 2, 3.", "No."]
    game.send("row + red")
    assert game.send("4").error is None


def test_it_must_give_the_answers_kind_of_value(tmp_path):
    assert "hue" in only_fault(ruleset(tmp_path, RULES, question("hue", "among: numbers(1, 3)"))).message


@pytest.mark.parametrize(
    ("kind", "keys", "values", "sizes"),
    [
        ("hue", ["among: row"], [(0, None), (2, None)], None),
        ("number 1..500", ["among: [300, 700, 4]", checking("answer > 4")], [(300, None)], None),
        ("list of hue", ["among: row"], [(0, 2), (2, 1)], [0, 1, 2, 3]),
        ("list of 2 hue", ["among: row", checking("answer == distinct(answer)")], [(0, 1), (2, 1)], None),
        ("hue by side", ["among: row"], [(0, None), (2, None)], None),
        ("list of hue", [checking("count(answer) == 2 and all(answer where it in row)")], [(0, None), (2, None)], [2]),
        ("list of hue", [checking("count(answer) != 1")], None, None),
    ],
)
def test_the_buttons(tmp_path, kind, keys, values, sizes):
    assert allowed_now(waiting(tmp_path, question(kind, *keys)).machine) == (values, sizes)


@pytest.mark.parametrize(
    "condition",
    [
        "answer == [red] or answer == [green, green, blue]",
        "count(answer where it == red) == count(answer where it == blue)",
        "count(answer where it == red) <= count(answer) - 2",
        "count(answer where it == red) <= 1",
        "not any(row - answer)",
        "not any(answer - row) and count(answer) >= 2",
        "not any(h in answer where h == green and count(answer) < 3)",
        "any(answer where it == blue)",
        "count(distinct(answer)) == count(answer)",
        "count(distinct(answer)) == 3",
        "count(answer) in [1, 4] and answer[1] != red",
    ],
)
def test_no_button_is_missing_for_an_answer_that_would_pass(tmp_path, condition):
    history = waiting(tmp_path, question("list of hue", checking(condition)))
    values, sizes = allowed_now(history.machine)
    passing = [answer for size in range(6) for answer in product(range(3), repeat=size) if history.allows(answer)]
    assert passing
    for answer in passing:
        assert sizes is None or len(answer) in sizes
        for item in answer if values is not None else ():
            assert answer.count(item) <= (dict(values)[item] or len(answer))


def test_trying_answers_changes_nothing_and_hides_none_when_it_is_too_much_work(tmp_path):
    table = "tables:\n  toil:\n    only: {gives: 'sum(n for n in numbers(1, 9000))'}"
    history = waiting(tmp_path, table, question("number 1..100", checking("toil > 0 and answer % 2 == 0")))
    machine = history.machine
    before = machine.budget.left, list(machine.hits), list(machine.state)
    offered = [value for value, _ in allowed_now(machine).values]
    assert (machine.budget.left, machine.hits, machine.state) == before
    assert 1 not in offered and 99 in offered and set(range(2, 101, 2)) <= set(offered)


def test_cards_that_have_been_dealt_are_not_offered_again():
    page = Page("libertalia")
    page.type("hand = 3 8e")
    offered = {(each["value"]["rank"], each["value"]["eye"]) for each in page.question["allowed"]}
    assert offered == set(product(set(range(1, 41)) - {3, 8}, (True, False)))


def test_a_command_offers_what_its_checks_leave():
    page = Page("libertalia")
    page.type("3 8e 12 17e 25 31", "chr sab mmr hab", "gain map")

    def left(name):
        found = ask("command_allows", game=page.game, name=name)
        return {parameter: [each["value"] for each in values] for parameter, values in found.items()}

    assert left("lose") == {"token": ["map"]}
    assert left("move") == {"number": [3, 8, 12, 17, 25, 31]}
    assert left("tokens") == {"number": [1, 2, 3, 4]}
    assert left("gain") == left("keep").get("number", {}) == {}  # with her map named, any rank passes

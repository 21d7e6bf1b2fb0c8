"""A card's effect by taps, and what else the Bruges dialogue spares a player."""

import pytest
from page import Page

import interpreter

WORKER = {"colour": "red", "price": 0, "symbol": "worker"}
FOURTH = "Play your fourth card now."
CARD = {"colour": "blue", "price": 12, "symbol": "once"}


def change(name, amount):
    return {"corrections": [{"path": [name], "sign": "+" if amount > 0 else "-", "value": abs(amount)}]}


def state(page, name):
    return next(each for each in page.view["state"] if each["name"] == name)


def said(page):
    return [event["text"] for event in page.reply["events"]]


def play_to(page, wanted):
    answers = {"dice": [3, 3, 3, 3, 3]}
    while (question := page.view["question"])["id"] != wanted:
        answers["drawn"] = [CARD] * max(question["sizes"] or [0])
        page.act(**({"answer": answers[question["id"]]} if question["id"] in answers else {"default": True}))
    return question


def activating(*persons, lang="en"):
    page = Page("bruges", lang=lang)
    page.act(corrections=[{"path": [name], "sign": "=", "value": value} for name, value in rich(persons).items()])
    play_to(page, "effect")
    return page


def rich(persons):
    return {"houses": len(persons), "persons": list(persons)}


@pytest.mark.parametrize(("lang", "words"), [("en", "It gains 3 guilders"), ("de", "Sie erhält 3 Gulden")])
def test_an_effect_is_said_as_a_player_would_and_kept_for_every_time(lang, words):
    page = activating(WORKER, lang=lang)
    assert page.view["question"]["keeps"] == []
    page.act(**change("guilders", 3))
    assert said(page) == [f"{words}."] and state(page, "guilders")["value"] == 8
    page.act(keep=1)
    assert page.view["question"]["id"] != "effect"
    assert words in state(page, "persons")["shown"]["text"] and "+" not in state(page, "persons")["shown"]["text"]
    play_to(page, "dice")
    assert [offer["text"] for offer in play_to(page, "effect")["offers"]] == [words]
    page.act(default=True)
    assert said(page)[0] == f"{words}."


def test_several_taps_add_up_and_each_person_keeps_its_own():
    page = activating(WORKER, WORKER)
    for given in (change("points", 6), change("points", 1), change("guilders", -1), {"keep": 2}):
        page.act(**given)
    assert page.view["question"]["offers"] == page.view["question"]["keeps"] == []
    page.act(**change("workers", 1))
    page.act(keep=1)
    play_to(page, "dice")
    offers = {offer["text"] for offer in play_to(page, "effect")["offers"]}
    assert offers == {"It gains 1 worker", "It scores 7 points", "It pays 1 guilder"}


def test_a_note_that_is_only_words_is_no_offer_and_is_not_replaced():
    page = activating(WORKER | {"note": "a guilder for each house"})
    page.act(**change("guilders", 1))
    question = page.view["question"]
    assert question["offers"] == question["keeps"] == []
    assert "nothing is applied" in question["reminders"][0]
    assert page.try_(keep=1)["refusal"]


def test_the_terminal_keeps_an_effect_too():
    game = interpreter.start(interpreter.load("bruges"), seed=3)
    for line in ("houses = 1, persons = r0w", "", "33333", "b12o " * 5, "", "points +2"):
        reply = game.send(line)
    assert reply.events[0].text == "It scores 2 points: from 5 to 7." and "every time" in reply.question.hint
    assert game.send("every time").state["persons"][0]["note"] == "points +2"


@pytest.mark.parametrize(
    ("at", "lines", "last"),
    [("dice", [], 1), ("drawn", [], 1), ("turn", ["yes"], 1), ("turn", ["no"], 2), ("majorities", [], 2)],
)
def test_a_pile_that_runs_out_ends_this_round_in_the_draw_and_the_next_in_the_turns(at, lines, last):
    page = Page("bruges")
    assert play_to(page, at)["buttons"] == ["ran_out"]
    for line in ("ran out", *lines):
        page.act(line=line)
    assert page.view["question"]["buttons"] == []
    play_to(page, "track")
    assert state(page, "round")["value"] == last


def test_each_of_the_players_cards_is_called_for_when_the_automa_starts():
    page, calls = Page("bruges"), []
    page.act(answer="automa")
    play_to(page, "turn")
    while page.view["question"]["id"] != "dice":
        calls += [text for text in [*said(page), page.view["question"]["text"]] if "lay your" in text]
        page.act(default=True)
    assert calls == [f"Your turn: play your {nth} card." for nth in ("first", "second", "third")] + [FOURTH]


def test_only_open_markers_with_something_to_count_are_offered_and_others_stay_accepted():
    page = Page("bruges")
    play_to(page, "majorities")
    page.act(line="houses = 1, persons = r0o, flipped = canals, canals left built = 2, reputation = 0")
    assert [each["value"] for each in page.view["question"]["allowed"]] == ["persons"]
    page.act(line="reputation")


def test_laurel_points_are_suggested_until_some_are_known():
    page = Page("bruges")
    for line in ("", "houses = 1, persons = r0l", "end"):
        page.act(line=line)
    (row,) = page.view["question"]["suggestions"]
    assert [each["value"] for each in row["values"]] == list(range(1, 16))
    page.act(line="laurels +4")
    assert (page.view["question"]["suggestions"], page.view["question"]["default"]["value"]) == ([], 4)
    page.act(line="")


@pytest.mark.parametrize(("lang", "call"), [("en", "play card 1 of 4"), ("de", "deine 1. Karte"), ("it", "1ª carta")])
def test_the_player_who_starts_is_called_first(lang, call):
    assert call in play_to(Page("bruges", lang=lang), "turn")["text"]


def test_a_mend_marks_the_instruction_that_no_longer_holds_and_the_one_that_does():
    page = Page("bruges", seed=87)
    for line in ("", "34444", "b9l y9l r12l p12l n12l", "", "", "fix 2 43444"):
        page.act(line=line)
    facts = [event for event in page.reply["events"] if event["text"].startswith(("No longer so", "Now so"))]
    marks = {(event["text"].partition(":")[0], event["look"]["icon"]) for event in facts}
    assert marks == {("No longer so", "cross"), ("Now so", "check")}

"""Each house rule that ships or stands in the recipes is made by forms, or the forms say why it needs text."""

import re
from functools import cache

import pytest
from forms.tapping import ROOT, SAMPLES, Workshop
from page import put

from interpreter.authoring.simulation import Simulation
from web.backend.choosing import rules_for
from web.backend.forms.difference import entries_in
from web.backend.yaml_text import YamlText

WRITTEN = {name: text for name, text in SAMPLES if re.search("^extends: (bruges|libertalia)$", text, re.MULTILINE)}
SHIPPED = {path.stem: path.read_text("utf-8") for path in ROOT.glob("rulesets/*/variants/*.yaml")}
del SHIPPED["stand-ins"]  # no house rule, and not offered as one
KNOWN = WRITTEN | SHIPPED
TURN = "grids.turn.scenarios"


def proud(shop):
    shop.open("settings.reputation_limit").put("default", 6)


def canal_first(shop):
    shop.open(f"{TURN}.threat.some").put("do", ["canal", "threat"])


def laurels(shop):
    for name in ("discard", "guilders"):
        shop.add(f"priorities.{name}.prefer", "Avoid", "symbol …", name="Keep laurels")
        shop.tap("avoid", "once").pick("laurel")


def ambitious(shop):
    proud(shop)
    laurels(shop)
    shop.put("because", "that card has no laurel")


def seventh(shop):
    shop.add(TURN, name="dig").put("do", ["canal", "canal"]).put("then", "guilders")
    shop.open("dice.automa_die").put("faces", 7)


def colourful(shop):
    shop.add("score", name="colours").tap("", "1").pick(2, "times", "number colours persons repeats")


def maps_first(shop):
    shop.open("priorities.her_pick.prefer.usual")
    order = shop.field("order")["editor"]["value"]
    assert order == ["chest", "hook", "map", "saber", "amulet", "barrel", "relic"]
    shop.put("order", ["map", *order[:2], *order[3:]])


def two_good(shop):
    shop.open("tables.back_row.a_good").tap("when", "is among").pick("number today's …", 2)
    shop.tap("when", "today's").pick("for which", "category …")
    assert shop.field("when")["formula"]["text"] == "count(today where category == good) >= 2"


def long_trip(shop):
    shop.open("settings.voyage_days").put("default", [4, 5, 6, 6])


def polite(shop):
    path = next(path for path, rule in shop.rules.items() if "Give her the [token" in str(rule["lines"]))
    shop.open(path).put("", "Kindly hand her the {token}.")


def canal_race(shop):
    shop.open(f"{TURN}.house.can_build").put("do", ["canal", "house", "guilders", "canal"])
    shop.open(f"{TURN}.person.can_house").put("then", "canal")
    shop.add(f"{TURN}.canal", name="nearly there").put("do", ["guilders", "canal", "canal"]).put("then", "house")
    shop.tap("when", "always").pick("any canals …", "tiles …", 3, "and", "completed")
    shop.tap("when", "completed").pick("not")
    shop.press("remove", "priorities.threat.prefer.red_last")


def prose(shop):
    shop.open(f"{TURN}.threat.some").put("do", ["threat", "guilders"]).put("then", "person")
    shop.open(f"{TURN}.workers.few").put("then", "person")


def cartographer(shop):
    shop.add("priorities.her_pick.prefer", "Prefer", "token …", name="complete a set")
    shop.tap("favour", "chest").pick("map").tap("favour", "map").pick("and", "her tokens map …")
    shop.tap("favour", "her tokens map").pick("remainder by", 3)
    shop.press("later", "priorities.her_pick.prefer.complete_a_set")
    shop.add("tables.back_row", name="two maps").tap("gives", "5").pick(2)
    shop.tap("when", "always").pick("how many today's …")
    shop.tap("when", "always").pick("token …", "map")


def short_trip(shop):
    shop.open("settings.voyage_days").put("default", [4, 5])
    shop.open("tables.back_row.two_bad").tap("when", "is")
    shop.chosen = "when", len(shop.field("when")["formula"]["pieces"]) - 2
    shop.pick("is at least").press("remove", "tables.back_row.one_category")


MAKERS = [proud, canal_first, laurels, ambitious, seventh, colourful, maps_first, two_good, long_trip, polite]
MAKERS += [canal_race, prose, cartographer, short_trip]
BY_FORMS = {make.__name__.replace("_", "-"): make for make in MAKERS}


def game_of(name):
    return YamlText(KNOWN[name]).root["extends"].text


def games(game, *variants):
    rules = rules_for({"game": game, "variants": list(variants)}, unattended=True)
    (side,) = Simulation([rules]).play(range(25)).sides
    said = [text for text, _ in rules.sentences() if "{token}" in text]
    return side, said


as_printed = cache(games)


@pytest.mark.parametrize("name", BY_FORMS)
def test_the_forms_make_the_same_games_with_no_more_entries(name):
    game = game_of(name)
    shop = Workshop(game)
    BY_FORMS[name](shop)
    shop.keep()
    if name in WRITTEN:
        put({f"{game}/variants/{name}.yaml": WRITTEN[name]})
    assert games(game, "mine") == games(game, name) != as_printed(game), shop.text
    assert len([*entries_in(YamlText(shop.text).root)]) <= len([*entries_in(YamlText(KNOWN[name]).root)])
    assert [change for change in shop.view["changes"] if change["needs_text"]] == []
    while shop.view["changes"]:
        shop.edit("take_back", shop.view["changes"][-1]["path"])
    assert shop.body == ""


@pytest.mark.parametrize("name", sorted(KNOWN.keys() - BY_FORMS.keys()))
def test_each_other_one_opens_and_says_why_it_needs_text(name):
    game = game_of(name)
    shop = Workshop(game, text=KNOWN[name].replace(f"id: {name}", "id: mine")) if name in WRITTEN else None
    shop = shop or Workshop(game, like=name)
    if f"extends: {name}" in shop.text:  # it has files of its own, so it is built upon and not copied
        assert "file:" in KNOWN[name]
        assert shop.view["builds_on"] == {"title": name, "needs_text": shop.view["needs_text"]}
        assert shop.open("settings.her_start").put("default", 3).body == "set:\n  her_start: 3\n"
    else:
        assert shop.view["builds_on"] is None
        assert {change["needs_text"] for change in shop.view["changes"]} & set(shop.view["needs_text"])

import random
import re
from pathlib import Path

import pytest
from forms.tapping import SAMPLES, Workshop
from page import Page, ask, fault_ids, put, reply_to

from web.backend.yaml_text import YamlText

HEAD = "format: 1\nid: mine\nextends: bruges\n"
DISCARD = "priorities.discard.prefer"
EXAMPLES = Path(__file__).parents[2] / "docs/examples"


def example(name):
    files = [EXAMPLES / f"{name}.yaml", *(EXAMPLES / name).rglob("*.*")]
    put({path.relative_to(EXAMPLES).as_posix(): path.read_text("utf-8") for path in files})
    return Workshop(name)


def rungs(shop):
    return [rule["path"].rpartition(".")[2] for rule in shop.groups[DISCARD]["rules"][1:]]


def test_comments_and_layout_stay_through_edits():
    shop = Workshop(
        "bruges",
        text=f"# Ours\n{HEAD}\nset:\n    # Anna's idea\n    reputation_limit: 5   # was 4\n"
        "add:\n    score.bonus: 3  # for luck\n"
        "change:\n    grids.turn.scenarios.threat.some.do:  # swapped\n    - canal  # first\n    - threat\n# end\n",
    )
    shop.open("settings.reputation_limit").put("default", 6).open("score.bonus").tap("", "3").pick(-4)
    shop.open("grids.turn.scenarios.threat.some").put("do", ["canal"])
    assert shop.body == (
        "\nset:\n    # Anna's idea\n    reputation_limit: 6   # was 4\n"
        "add:\n    score.bonus: -4  # for luck\n"
        "change:\n    # first\n    grids.turn.scenarios.threat.some.do: [canal]  # swapped\n# end\n"
    )


@pytest.mark.parametrize(
    "text",
    [
        "{format: 1, id: mine, extends: bruges, set: {humans: 2}}",
        "\ufeff" + (HEAD + "set: {humans: 2}  # two\nremove: []\nchange:\n").replace("\n", "\r\n"),
        HEAD + "about: >-\n  Long\n  words.\nadd:\n  score.bonus: 1\nremove: [score.statues]\nset:\n  humans: 2",
    ],
)
def test_a_text_in_any_style_takes_edits(text):
    shop = Workshop("bruges", text=text)
    shop.open("settings.guilder_limit").put("default", 9).press("later", f"{DISCARD}.low_die")
    shop.edit("about", "", value="Ours: #1").open("grids.turn.scenarios.threat.some").put("then", "canal")
    assert YamlText(shop.text).root["set"].plain() == {"humans": 2, "guilder_limit": 9}
    assert (rungs(shop)[:2], shop.view["listing"]["about"]) == (["cheap", "low_die"], "Ours: #1")


def test_any_moves_give_that_order_and_moving_back_leaves_nothing():
    shop, chance = Workshop("bruges"), random.Random(1)
    shop.add(DISCARD, "Prefer the highest", "price", name="highest price")
    order = rungs(shop)
    first = list(order)
    for _ in range(12):
        at = chance.randrange(len(order) - 1)
        button, moved = chance.choice([("later", at), ("earlier", at + 1)])
        shop.press(button, f"{DISCARD}.{order[moved]}")
        order[at : at + 2] = order[at + 1], order[at]
        assert rungs(shop) == order
    for at, name in enumerate(first):
        while rungs(shop).index(name) > at:
            shop.press("earlier", f"{DISCARD}.{name}")
    assert shop.press("remove", f"{DISCARD}.highest_price").body == ""


def test_a_rung_that_is_switched_off_stays_in_view_and_comes_back_in_its_place():
    shop = Workshop("bruges")
    order = rungs(shop)
    shop.add(DISCARD, "In an order, the favourite first", "draw lots", name="random").press(
        "later", f"{DISCARD}.random"
    ).press("remove", f"{DISCARD}.cheap")
    assert shop.rules[f"{DISCARD}.cheap"]["mark"] == "removed"
    assert rungs(shop) == ["low_die", "cheap", "random", "weak_symbol", "left_die"]
    assert sorted(change["what"] for change in shop.view["changes"]) == ["added", "removed"]
    shop.press("take_back", f"{DISCARD}.cheap").press("take_back", f"{DISCARD}.random")
    assert (rungs(shop), shop.body) == (order, "")


def test_a_rung_that_moves_and_changes_loses_the_words_that_are_no_longer_true():
    shop = Workshop("bruges").press("earlier", f"{DISCARD}.cheap")
    assert "dearer" in shop.text
    assert "dearer" not in shop.open(f"{DISCARD}.cheap").put("kind", "highest").text


def test_a_condition_that_is_begun_can_be_left_out_again():
    shop = Workshop("libertalia").open("tables.back_row.a_good").tap("when", "good").pick("or")
    assert shop.field("when")["formula"]["text"] == "good in today.category or false"
    assert shop.pick("without").body == ""


def test_two_changes_to_one_row_are_listed_and_taken_back_as_one():
    shop = Workshop("bruges").open("grids.turn.scenarios.threat.some").put("do", ["canal"]).put("then", "person")
    (change,) = shop.view["changes"]
    assert shop.edit("take_back", change["path"]).body == ""


def test_a_look_is_listed_by_its_translated_name():
    shop = Workshop("bruges", text=f"{HEAD}change:\n  looks.state.guilders.icon: star\n", lang="de")
    assert shop.view["changes"][0]["where"].startswith("Gulden")


def test_a_table_row_points_to_what_it_gives():
    assert Workshop("libertalia", lang="it").rules["tables.back_row.two_bad"]["lines"][1] == ["→ 2"]


@pytest.mark.parametrize(
    ("path", "opened"),
    [
        (f"{DISCARD}.cheap", f"{DISCARD}.cheap"),
        ("grids.turn.scenarios.threat.some.when", "grids.turn.scenarios.threat.some"),
        ("grids.turn.scenarios.threat", "grids.turn.scenarios.threat.some"),
        ("grids.turn", "grids.turn.scenarios.house.can_build"),
        ("actions.house.choose.card", "actions.house"),
        ("dice.automa_die", "dice.automa_die"),
        ("questions.first", "messages.questions.first.0"),
    ],
)
def test_any_rules_path_opens_the_nearest_form(path, opened):
    assert Workshop("bruges").ask("form", path=path)["path"] == opened


def test_levels_and_starts():
    shop = Workshop("bruges").open("levels.hard").put("house_points", 4).open("state.guilders").put("start", 8)
    shop.add("levels", name="Sehr schwer!").put("person_bonus", 5)
    assert shop.body == (
        "change:\n  levels.hard.house_points: 4\n  state.guilders.start: 8\n"
        "add:\n  levels.sehr_schwer:\n    person_bonus: 5\n"
    )


def house_points(shop):
    """At each level: what its form shows, what the set-up says, and what a house scores."""
    shop.keep()
    rules, found = {"game": "bruges", "variants": [shop.rule["file"]]}, {}
    for level in ask("set_up", rules=rules, lang="en")["levels"]:
        game = Page(**rules, level=level["name"])
        game.type("houses = 1")
        (score,) = [each for each in ask("score", game=game.game) if each["side"] == "automa"]
        lines = {line["name"]: line["value"] for line in score["lines"]}
        shown = shop.open(f"levels.{level['name']}").field("house_points")["editor"]["value"]
        assert shown == lines["houses"] and f"Final points for each house: {shown}" in level["about"]
        found[level["name"]] = shown
    return found


def test_a_level_can_differ_from_a_setting_that_was_changed_for_all():
    shop = Workshop("bruges").open("settings.house_points").put("default", 4)
    assert house_points(shop) == {"easy": 4, "normal": 4, "hard": 4}
    assert house_points(shop.open("levels.hard").put("house_points", 9)) == {"easy": 4, "normal": 4, "hard": 9}


def test_a_level_that_was_changed_keeps_its_value_when_the_setting_changes():
    shop = Workshop("bruges").open("levels.hard").put("house_points", 9).open("settings.house_points").put("default", 4)
    assert house_points(shop) == {"easy": 1, "normal": 4, "hard": 9}
    assert shop.rules["settings.house_points"]["lines"] == [["4"], ["easy: 1, hard: 9"]]


def test_a_written_set_wins_over_a_level_and_the_forms_show_that():
    shop = Workshop("bruges", text=HEAD + "set: {house_points: 4}\nchange: {levels.hard.house_points: 9}\n")
    assert house_points(shop) == {"easy": 4, "normal": 4, "hard": 4}
    assert house_points(shop.open("levels.hard").put("house_points", 9)) == {"easy": 4, "normal": 4, "hard": 9}


@pytest.mark.parametrize(
    ("choice", "about"),
    [({}, "It earns three."), ({"settings": {"pay": 5}}, "pay: 5"), ({"variants": ["more"]}, "pay: 7")],
)
def test_a_levels_own_words_give_way_once_they_may_be_untrue(choice, about):
    game = "settings: {pay: {default: 1}}\nlevels: {hard: {pay: 3, about: It earns three.}}\nflow: {a: {say: '{pay}'}}"
    more = "extends: toy\nchange: {levels.hard.pay: 7}"
    put({"toy.yaml": f"format: 1\nid: toy\n{game}", "more.yaml": f"format: 1\nid: more\n{more}"})
    assert ask("set_up", rules={"game": "toy", **choice}, lang="en")["levels"][0]["about"] == about


def test_a_renamed_score_line_counts_once_and_keeps_its_place_and_comment():
    shop = Workshop("bruges", text=HEAD + "add:\n  score.bonsu: 10  # for luck\n  score.other: 1\n")
    shop.open("score.bonsu").put("name", "Bonus")
    assert shop.body == "add:\n  score.bonus: 10  # for luck\n  score.other: 1\n"


def test_a_map_setting_names_only_what_differs():
    shop = Workshop("libertalia").open("settings.worth")
    shop.put("default", shop.field("default")["editor"]["value"] | {"relic": -5})
    assert shop.body == "set:\n  worth:\n    relic: -5\n"


def test_copies_of_a_card():
    shop = example("smuggler").open("decks.deck").put("cards.storm", 3)
    assert shop.body == "change:\n  decks.deck.cards.storm: 3\n"


def test_a_message_is_reworded_from_its_translation_and_taken_back():
    shop = Workshop("bruges", lang="de")
    path = next(path for path in shop.rules if path.startswith("messages.actions.flood"))
    german = shop.open(path).field("")["sentence"]
    assert shop.put("", "Alle weg: ja").body == 'reword:\n  It loses all its workers.: "Alle weg: ja"\n'
    assert shop.put("", german).body == ""


def test_an_edit_that_breaks_the_rules_gives_the_fault():
    rule = Workshop("bruges").rule
    edit = {"do": "put", "path": "score.points", "field": "", "value": "hand"}
    assert fault_ids("form_edit", rule=rule, lang="en", edit=edit)
    assert fault_ids("form_edit", rule=rule, lang="en", edit=edit | {"path": "no.such"}) == ["bad_request"]


def test_a_name_never_takes_the_place_of_another():
    shop = Workshop("bruges")
    shop.keep()
    ids = [ask("new_house_rule", game="bruges", name=name)["id"] for name in ("Prose", "../Più canali", "Моё")]
    assert ids == ["prose-2", "più-canali", "house-rule"]
    assert ask("new_house_rule", game="bruges", name="mine")["id"] == "mine-2"


@pytest.mark.parametrize("name", [name for name, text in SAMPLES if "\nflow:" in text])
def test_any_ruleset_has_forms_and_a_value_that_is_put_back_leaves_nothing(name):
    put({f"{name}.yaml": dict(SAMPLES)[name]})
    shop = Workshop(name)
    for path in shop.rules:
        for field in shop.open(path).view["form"]["fields"]:
            if "editor" in field and "note" not in field and field["key"] != "order":
                assert shop.put(field["key"], field["editor"]["value"]).body == ""
            for at, _ in enumerate(field.get("formula", {}).get("pieces", [])):
                shop.ask("form_choices", path=path, field=field["key"], piece=at)


@pytest.mark.parametrize("game", ["bruges", "libertalia", "smuggler", "shepherd", "gardener"])
def test_every_rule_has_a_form_and_what_is_offered_is_well_typed(game):
    shop, chance = Workshop(game) if game in ("bruges", "libertalia") else example(game), random.Random(game)
    spots = []
    for path in shop.rules:
        for field in shop.open(path).view["form"]["fields"]:
            pieces = field.get("formula", {}).get("pieces", [])
            spots += [(path, field["key"], at) for at, piece in enumerate(pieces) if "reach" in piece]
    for path, key, at in chance.sample(spots, 10):
        if groups := shop.ask("form_choices", path=path, field=key, piece=at)["groups"]:
            value = chance.choice(chance.choice(groups)["offers"])["value"]
            edit = {"do": "put", "path": path, "field": key, "value": value}
            assert fault_ids("form_edit", rule=shop.rule, lang="en", edit=edit) == [], edit


@pytest.mark.parametrize("do", ["earlier", "later", "remove"])
@pytest.mark.parametrize("path", ["", "priorities."])
def test_a_path_that_names_no_rule_is_refused(do, path):
    reply = reply_to("form_edit", rule=Workshop("bruges").rule, lang="en", edit={"do": do, "path": path})
    assert [fault["id"] for fault in reply["faults"]] == ["bad_request"]


@pytest.mark.parametrize("name", ["2nd place", "move", "Più città"])
def test_a_new_name_is_shown_as_it_was_typed_and_the_old_one_is_gone(name):
    shop = Workshop("bruges")
    shop.edit("add", "score", name="Bonsu")
    shop.edit("put", "score.bonsu", field="name", value=name)
    assert shop.rules[shop.view["path"]]["label"].lower() == name.lower()
    assert "bonsu" not in shop.text


@pytest.mark.parametrize(("lang", "words"), [("en", "is open"), ("de", "ist offen")])
def test_a_term_that_is_named_as_a_predicate_follows_its_subject(lang, words):
    pieces = Workshop("bruges", lang=lang).open("priorities.section").field("among")["formula"]["pieces"]
    assert any(each["label"].endswith(f" {words}") for each in pieces)


@pytest.mark.parametrize("lang", ["en", "de"])
@pytest.mark.parametrize("game", ["bruges", "libertalia"])
def test_no_code_is_shown_to_someone_who_taps(game, lang):
    shop, shown = Workshop(game, lang=lang), []
    for path, rule in shop.rules.items():
        shown += [rule["label"]]
        shown += [part if isinstance(part, str) else part["text"] for line in rule["lines"] for part in line]
        for field in shop.open(path).view["form"]["fields"]:
            formula = field.get("formula", {"words": "", "pieces": []})
            shown += [formula["words"], *(each["label"] for each in formula["pieces"])]
    assert [text for text in shown if re.search(r"[_`{}]|==|\w\.\w|\w\(|that one", text)] == []


@pytest.mark.parametrize("name", ["Total", "total", "2 each", "if", "null"])
def test_a_score_line_may_be_called_anything(name):
    shop = Workshop("bruges").add("score", name=name)
    assert shop.view["form"]["title"].lower() == name.lower()

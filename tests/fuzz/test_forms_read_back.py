"""An edit by forms, followed by reading the forms again, gives that edit and no other. What they show is played."""

import re

import pytest
from forms.tapping import Workshop
from fuzz.fuzzing import BOTS, MILL, RANDOMS, effort, files_of
from fuzz.test_any_form_edit import any_edit, any_offer, any_value, is_made
from hypothesis import given, note
from page import put, reply_to

from web.backend.choosing import rules_for

NAMES = ["bonsu", "bonus", "late", "più", "extra cards", "first", "second"]
# Settings of each type, with levels that name some of them, or some of their keys; sentences within others.
DIALS = """\
format: 1
id: dials
types: {hue: {values: [red, blue]}}
settings:
  pay: {default: 2}
  worth: {default: {red: 1, blue: 2}, type: number by hue}
  liked: {default: red, type: maybe hue}
  steps: {default: [1, 2]}
default_level: mild
levels: {mild: {steps: [2]}, plain: {}, harsh: {pay: 3, worth: {blue: 5}, liked: blue}}
state:
  gift: {type: maybe hue, start: red, show: true}
  coins: {start: 1}
  sizes: {start: [1, 2]}
  goods: {type: number by hue, start: {red: 1}}
dice: {die: {faces: 1..3}, coin: {faces: [0, 1]}, paint: {faces: [red, blue], type: hue}}
decks: {bag: {of: hue, cards: {red: 2}}, row: {of: hue, cards: [red, blue]}}
flow:
  first: {say: More, note: More of it.}
  second: {say: "{pay} {worth} {liked} {steps} {coins}", note: It rests. More of it.}
"""


def content(field):
    if "editor" in field:
        return field["editor"]["value"]
    return field["formula"]["text"] if "formula" in field else field.get("sentence", field.get("chosen"))


def reading(shop):
    """Each rule in force, in the order shown, with what its form holds. An order that follows a setting is left out."""
    forms = {path: shop.ask("form", path=path) for path, rule in shop.rules.items() if rule["mark"] != "removed"}
    return {
        path: {
            field["key"]: content(field)
            for field in (form["fields"] if form else [])
            if field["key"] != "order" or "note" not in field
        }
        for path, form in forms.items()
    }


def without(read, *paths):
    return [(path, fields) for path, fields in read.items() if path not in paths]


def evened(value):
    """Spaces do not count, and a record leaves out a field that is empty."""
    if isinstance(value, dict):
        return {key: evened(part) for key, part in value.items() if part not in (None, "")}
    if isinstance(value, list):
        return [evened(item) for item in value]
    return " ".join(value.split()) if isinstance(value, str) else value


def check_setting(name, before, after, original):
    """A level follows a setting, keeps its value, or has the game's again. All else stays."""
    for path in (path for path in after if path.startswith("levels.")):
        given = [after[f"settings.{name}"]["default"], before[path][name], original.get(path, before[path])[name]]
        if isinstance(value := after[path][name], dict):
            assert all(value[key] in [each[key] for each in given] for key in value)
        else:
            assert value in given
        before[path] = before[path] | {name: value}


def check_put(edit, path, before, after):
    key, value, old = edit["field"], edit["value"], before[edit["path"]]
    if key == "name":
        assert list(after) == [path if each == edit["path"] else each for each in before]
        assert value not in NAMES or re.fullmatch(rf"{value.replace(' ', '_')}(_\d+)?", path.rpartition(".")[2])
    elif key == "kind":
        old = {value if name == old["kind"] else name: each for name, each in old.items()}
    if (path, key) == ("state.store", "start"):  # it is kept in order of size
        value = sorted(value, key=lambda sack: sack["size"])
    is_taken_back = value == "" and path.startswith("messages.")
    is_plain_now = isinstance(value, str) and isinstance(after[path][key], int | list)  # a formula that got a control
    if not (key == "name" or "piece" in edit or is_taken_back or is_plain_now):
        assert evened(after[path][key]) == evened(value)
    assert without(after, path) == without(before, edit["path"])
    assert {**after[path], key: None} == {**old, key: None}


def check(edit, shop, before, after, original):
    path, (section, _, name) = edit["path"], edit["path"].partition(".")
    if section == "settings":
        check_setting(name, before, after, original)
    match edit["do"]:
        case "put":
            check_put(edit, shop.view["path"], before, after)
        case "add":
            assert shop.view["path"] in after.keys() - before.keys()
            new = (shop.view["path"], "default_level")  # the first level brings that choice
            assert without(after, *new) == without(before, *new)
        case "earlier" | "later":
            order = without(before)
            at = list(before).index(path) - (edit["do"] == "earlier")
            order[at : at + 2] = order[at + 1], order[at]
            assert without(after) == order
        case "remove":
            assert without(after) == without(before, path)
        case "take_back":
            assert without(after, path, "default_level") == without(before, path, "default_level")
            if path != "default_level" or path in original:
                assert (path in after) == (path in original)
                assert section == "levels" or after.get(path) == original.get(path)


def assert_played_as_shown(shop, read):
    shop.keep()
    rules = {"game": shop.rule["game"], "variants": [shop.rule["file"]]}
    for path in (path for path in read if path.startswith("levels.")):
        reply = reply_to("set_up", rules=rules | {"level": path.partition(".")[2]}, lang="en")
        if "faults" in reply:  # such as for a start below its least
            assert shop.view["faults"], reply
        else:
            assert read[path].items() <= {each["name"]: each["value"] for each in reply["result"]["settings"]}.items()
    if lines := [path for path in read if path.startswith("score.")]:
        assert [f"score.{name}" for name in rules_for(rules).merged.rules["score"].keys()] == lines


def edit_of_a_new_rule(shop, read, random):
    """Any edit seldom meets a rule that was added, and only those can be renamed."""
    named = [path for path, fields in read.items() if "name" in fields]
    if named and random.random() < 0.6:
        return {"do": "put", "path": random.choice(named), "field": "name", "value": random.choice(NAMES)}
    kinds = {group["adds"]: group for group in random.sample([*shop.groups.values()], len(shop.groups))}
    group = kinds[random.choice(sorted(filter(None, kinds)))]
    offer = any_offer(group["offers"], random)
    return {"do": "add", "path": group["path"], "value": offer, "name": random.choice(NAMES)}


def edit_of_a_dial(shop, read, random):
    path = random.choice([path for path in read if path.startswith(("settings.", "levels.", "state.", "messages."))])
    if shop.rules[path]["can"] and random.random() < 0.2:
        return {"do": "take_back", "path": path}
    field = random.choice(shop.ask("form", path=path)["fields"])
    if "sentence" in field:  # perhaps that of another message
        value = random.choice([*NAMES, *(fields[""] for each, fields in read.items() if each.startswith("messages."))])
    else:
        value = any_value(field["editor"]["type"], random)
    return {"do": "put", "path": path, "field": field["key"], "value": value}


def edit_and_read(game, random, edits, special=edit_of_a_new_rule):
    shop = Workshop(game, lang=random.choice(["en", "de"]))
    original = before = reading(shop)
    for _ in range(edits):
        edit = special(shop, before, random) if random.random() < 0.5 else any_edit(shop, random)
        if edit and is_made(shop, edit):
            note(shop.text)
            after = reading(shop)
            check(edit, shop, dict(before), after, original)
            before = after
    assert_played_as_shown(shop, before)


@pytest.mark.parametrize("group", ["score", "priorities.best.prefer", "tables.mood", "grids.work.scenarios.grinding"])
def test_each_kind_of_rule_is_renamed_in_its_place(group):
    put(files_of(MILL))
    shop = Workshop("mill")
    original = reading(shop)
    for name in ("first", "second", "third"):
        shop.edit("add", group, name=name, value={"random": True} if "prefer" in group else None)
    for old, new in (("second", "bonsu"), ("bonsu", "bonus"), ("first", "second"), ("third", "bonus")):
        before, edit = reading(shop), {"do": "put", "path": f"{group}.{old}", "field": "name", "value": new}
        check(edit, shop.edit(**edit), before, reading(shop), original)
    assert_played_as_shown(shop, reading(shop))


@effort(0.2)
@given(RANDOMS)
def test_edits_to_a_small_bot(random):
    main = random.choice([*BOTS, MILL])
    put(files_of(main))
    edit_and_read(main.stem, random, edits=12)


@effort(0.3)
@given(RANDOMS)
def test_edits_to_settings_and_levels(random):
    put({"dials.yaml": DIALS})
    edit_and_read("dials", random, edits=16, special=edit_of_a_dial)


@pytest.mark.parametrize("game", ["bruges", "libertalia"])
@effort(0.01)
@given(random=RANDOMS)
def test_edits_to_a_shipped_game(game, random):
    edit_and_read(game, random, edits=4)

"""Any edits that the forms offer give a variant that the terminal plays, and that can be taken back to nothing."""

import json
from pathlib import Path

import pytest
from forms.tapping import Workshop
from fuzz.fuzzing import BOTS, MILL, RANDOMS, assert_worded, effort, files_of
from fuzz.invented_nouns import NounAuthor
from fuzz.invented_rules import invented
from fuzz.uses import put_to_use
from hypothesis import given, note
from page import put, reply_to

import interpreter
from web.backend.yaml_text import YamlText

WORDS = [
    "More",
    "più",
    "no",
    "true",
    "null",
    "7 up",
    "a: b # c",
    '"it\'s"',
    "- x",
    "when",
    "before",
    "🐟",
    "*",
    "é\n",
    "",
]


def any_value(kind, random):
    """What the page's control for that type can give."""
    match kind["kind"]:
        case "number":
            return min(max(random.randint(-2, 12), kind["min"]), kind["max"])
        case "yes_or_no":
            return random.random() < 0.5
        case "choice":
            return random.choice(kind["options"])["value"]
        case "record" if kind["rows"]:
            return random.choice(kind["rows"])["value"]
        case "record":
            return {field["name"]: any_value(field["type"], random) for field in kind["fields"]}
        case "list":
            return [any_value(kind["item"], random) for _ in range(kind["size"] or random.randrange(4))]
        case "map":
            return {key["value"]: any_value(kind["item"], random) for key in kind["keys"]}
        case "maybe":
            return random.choice([None, any_value(kind["item"], random)])
    return random.choice(WORDS)


def any_offer(groups, random):
    return random.choice(random.choice(groups)["offers"])["value"] if groups else None


def field_edit(shop, path, field, random):
    edit = {"do": "put", "path": path, "field": field["key"]}
    if "editor" in field:
        return edit | {"value": any_value(field["editor"]["type"], random)}
    if "options" in field:
        return edit | {"value": random.choice(field["options"])["value"]}
    if "sentence" in field:
        return edit | {"value": random.choice([field["sentence"] + " ", ""]) + random.choice(WORDS)}
    if "formula" not in field:
        return None
    formula = field["formula"]
    pieces = [at for at, piece in enumerate(formula["pieces"]) if "reach" in piece]
    if not pieces or (formula["optional"] and random.random() < 0.2):
        return edit | {"value": "" if pieces else "true"}
    piece = random.choice(pieces)
    choices = shop.ask("form_choices", path=path, field=field["key"], piece=piece)
    if choices["editor"] and (not choices["groups"] or random.random() < 0.5):
        return edit | {"piece": piece, "value": any_value(choices["editor"]["type"], random)}
    return edit | {"value": any_offer(choices["groups"], random)} if choices["groups"] else None


def any_edit(shop, random):
    """Half the time it stays with the last rule's group, since edits that meet are the hard ones."""
    last = [
        group for group in shop.groups.values() if any(rule["path"] == shop.view["path"] for rule in group["rules"])
    ]
    sections = [section["groups"] for section in shop.view["sections"] if section["groups"]]
    group = random.choice(last if last and random.random() < 0.6 else random.choice(sections))
    if group["adds"] and random.random() < 0.25:
        name = "" if group["offers"] else random.choice(WORDS)
        return {"do": "add", "path": group["path"], "value": any_offer(group["offers"], random), "name": name}
    if not group["rules"]:
        return None
    rule = random.choice(group["rules"])
    if rule["can"] and random.random() < 0.4:
        return {"do": random.choice(rule["can"]), "path": rule["path"]}
    form = shop.ask("form", path=rule["path"])
    return field_edit(shop, form["path"], random.choice(form["fields"]), random) if form and form["fields"] else None


def is_made(shop, edit):
    """The rules may object, as to taking out a scenario that a row leads to. The request itself is always sound."""
    note(json.dumps(edit))
    reply = reply_to("form_edit", rule=shop.rule, lang=shop.lang, edit=edit)
    for fault in reply.get("faults", []):
        assert fault["id"] != "bad_request" and not fault["id"].startswith("yaml"), (edit, fault, shop.text)
        assert_worded(fault["message"])
    if "result" in reply:
        shop.view, shop.rule["text"] = reply["result"], reply["result"]["text"]
    return "result" in reply


def edit_and_take_back(game, random, edits):
    shop = Workshop(game, lang=random.choice(["en", "de", "it"]))
    for _ in range(edits):
        if edit := any_edit(shop, random):
            is_made(shop, edit)
    note(edited := shop.text)
    shop.keep()
    put_to_use(interpreter.load(game, variants=[Path(shop.rule["file"]).stem]), random, lines=5)
    for _ in range(3 * edits):
        changes = random.sample(shop.view["changes"], len(shop.view["changes"]))
        if not any(is_made(shop, {"do": "take_back", "path": change["path"]}) for change in changes):
            break
    assert set(YamlText(shop.text).root.keys()) == {"format", "id", "title", "extends"}, (edited, shop.text)


@effort(0.15)
@given(RANDOMS)
def test_any_edits_to_a_small_bot(random):
    main = random.choice([*BOTS, MILL])
    put(files_of(main))
    edit_and_take_back(main.stem, random, edits=8)


@pytest.mark.parametrize("game", ["bruges", "libertalia"])
@effort(0.02)
@given(random=RANDOMS)
def test_any_edits_to_a_shipped_game(game, random):
    edit_and_take_back(game, random, edits=4)


@effort(0.03)
@given(RANDOMS)
def test_any_edits_to_invented_rules(random):
    put({"invented.yaml": invented(NounAuthor(random))})
    edit_and_take_back("invented", random, edits=4)

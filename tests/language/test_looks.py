"""The section `looks`, from the file to what the page is given."""

import re
import shutil
from base64 import b64decode, b64encode
from itertools import combinations
from math import dist

import pytest
from invented import faults_of, only_fault, ruleset, variant, write
from page import Page, ask, put
from support import ROOT

import interpreter
from interpreter.authoring import scaffold
from interpreter.authoring.translations import check_translations
from interpreter.core import limits
from interpreter.core.checker.looks import icon_names
from interpreter.core.faults import Report
from interpreter.core.reading.images import data_url
from interpreter.core.tree.looks import PALETTE

PNG = b"\x89PNG\r\n\x1a\n" + bytes(20)
SVG = "<?xml version='1.0'?>\n<!-- drawn -->\n<svg xmlns='http://www.w3.org/2000/svg'></svg>"
RULES = """
settings:
  wage: {default: 2}
types:
  rank: number 1..9
  high: rank
  hue: {values: [red, blue]}
  card: {fields: {hue: hue, rank: high}}
state:
  day: {start: 3, show: true}
  hand: {type: list of card, start: [{hue: blue, rank: 4}], show: true}
actions:
  work: {note: It works., do: [say: Pay it., day += wage]}
flow:
  main: {do: [work, ask: bid]}
questions:
  bid: {text: Bid., type: list of 2 rank}
"""
LOOKS = """
looks:
  game: {colour: "#AABBCC", icon: 🏴‍☠️}
  set_up: wage
  progress: [day]
  types:
    rank: {shape: token, usual: [1, 5]}
    hue: {icon: gem, values: {blue: {colour: Blue}}}
    card: {shape: card, fields: {rank: {usual: [9]}}}
  state:
    hand: {icon: cards}
  actions:
    work: {icon: hammer, help: "It earns {wage}."}
  questions:
    bid: {help: Think first., points: [Look., "Add {wage}."]}
"""


def page_for(tmp_path, looks=LOOKS, files=(), **choice):
    put({"toy.yaml": ruleset(tmp_path, RULES, looks).read_text("utf-8"), **dict(files)})
    return Page("toy", **choice)


def test_the_page_is_given_each_look(tmp_path):
    page = page_for(tmp_path)
    assert page.view["look"] == {"colour": "#aabbcc", "emoji": "🏴‍☠️"}
    assert [(each["name"], each["value"]) for each in page.view["progress"]] == [("day", 5)]
    hand = next(each for each in page.view["state"] if each["name"] == "hand")
    card = hand["shown"]["parts"][0]["value"]
    assert (hand["look"], card["shape"], card["look"]) == ({"icon": "cards"}, "card", {"colour": PALETTE["blue"]})
    assert card["parts"][0]["value"]["look"] == {"colour": PALETTE["blue"], "icon": "gem"}
    assert [each["prominent"] for each in ask("set_up", rules={"game": "toy"}, lang="en")["settings"]] == [True]


def test_a_number_has_the_look_of_its_types_name(tmp_path):
    page = page_for(tmp_path)
    bid = page.question["type"]["item"]
    field = next(each for each in page.view["state"] if each["name"] == "hand")["type"]["item"]["fields"][1]["type"]
    assert (bid["shape"], bid["usual"], field["shape"], field["usual"]) == ("token", [1, 5], "token", [9])


def test_a_commands_values_have_labels(tmp_path):
    command = "commands: {pay: {about: Pay., takes: {n: rank, hue: hue}, do: day += n}}"
    page = page_for(tmp_path, command + LOOKS + "  commands: {pay: {takes: {n: {label: How much}}}}")
    labelled, plain = page.view["commands"][0]["parameters"]
    assert (labelled["label"], labelled["type"]["shape"], plain["label"]) == ("How much", "token", "hue")


def test_a_variant_is_named_in_the_players_language():
    offered = ask("set_up", rules={"game": "bruges"}, lang="it")["variants"]
    assert {each["id"]: each["label"] for each in offered}["canal-race"] == "Corsa ai canali"
    assert Page("bruges", lang="it", variants=["canal-race"]).view["variant_labels"] == ["Corsa ai canali"]


def test_help_is_translated_and_goes_with_the_instruction(tmp_path):
    words = 'format: 1\ntexts: {"It earns {wage}.": "Lohn: {wage}.", Look.: Schau.}'
    page = page_for(tmp_path, files={"toy/translations/de.yaml": words}, lang="de", settings={"wage": 7})
    helped = [(each["text"], each["help"]["text"]) for each in page.view["recent"][0]["events"] if "help" in each]
    assert helped == [("Pay it.", "Lohn: 7.")]
    assert page.question["help"] == {"text": "Think first.", "points": ["Schau.", "Add 7."], "image": None}


def test_help_that_a_translation_lacks_is_reported(tmp_path):
    path, report = ruleset(tmp_path, RULES, LOOKS), Report()
    texts = (
        "{It works.: a, Pay it.: b, Bid.: c, 'It earns {wage}.': '{wage}', Think first.: d, 'Add {wage}.': '{wage}'}"
    )
    write(tmp_path / "toy/translations/xx.yaml", f"format: 1\ntexts: {texts}")
    check_translations(interpreter.load(path), report)
    (fault,) = (each for each in report.faults if each.id != "untranslated_values")
    assert fault.id == "untranslated" and fault.place.text[fault.place.column - 1 :].startswith("Look.")


def test_the_terminals_help_shows_the_waiting_questions(tmp_path):
    reply = interpreter.start(interpreter.load(ruleset(tmp_path, RULES, LOOKS))).send("help")
    assert [event.text.strip() for event in reply.events[:3]] == ["Think first.", "1. Look.", "2. Add 2."]


@pytest.mark.parametrize(
    "change",
    [
        "remove: [state.hand, types.card, types.high, types.hue]",
        "change: {types.hue.values: [green], state.hand: {start: 1, show: true}, types.rank: number 2..4}",
        "change: {types.rank: {values: [low, top]}, state.hand.start: []}",
        "change: {types.high: hue, types.card: high, state.hand.start: []}",
        "change: {actions.work.do: [say: Rest.], state.day: {start: true, show: true}}\nremove: [settings.wage]",
    ],
)
def test_a_variant_may_take_away_what_the_looks_name(tmp_path, change):
    ruleset(tmp_path, RULES, LOOKS)
    assert [each for each in interpreter.load(variant(tmp_path, "v", change)).warnings if "look" in str(each)] == []
    dressed = [each.id for each in interpreter.load(tmp_path / "v.yaml").warnings]
    ruleset(tmp_path, RULES)
    assert dressed == [each.id for each in interpreter.load(tmp_path / "v.yaml").warnings]


@pytest.mark.parametrize(
    ("change", "shown"),
    [
        ("change: {actions.work.do: [day += 1]}", None),
        ("remove: [actions.work.note]", None),
        ("add: {actions.work.after: [day += 1]}", "It earns {wage}."),
        ("change: {actions.work.do: [day += 1], looks.actions.work.help: It earns 1.}", "It earns 1."),
    ],
)
def test_help_for_a_rule_that_a_variant_has_changed_is_not_shown(tmp_path, change, shown):
    ruleset(tmp_path, RULES, LOOKS)
    look = interpreter.load(variant(tmp_path, "v", change)).looks.of("actions.work")
    assert (look.icon, look.help and look.help.text) == ("hammer", shown)


def test_a_variants_new_text_does_not_bring_back_the_old_points(tmp_path):
    ruleset(tmp_path, RULES, LOOKS)
    change = "change: {questions.bid.text: Pass., looks.questions.bid.help: Just pass.}"
    assert interpreter.load(variant(tmp_path, "v", change)).looks.of("questions.bid").help[:2] == ("Just pass.", [])


def test_a_text_stands_for_a_tables_shown_and_never_for_an_empty_one(tmp_path):
    table = "data: {goods: {columns: {name: text}, shown: '{name}!', rows: [{name: rye}]}}"
    looks = "looks: {types: {goods: {text: 'Some {name}'}, card: {text: A card}}}"
    rules = interpreter.load(ruleset(tmp_path, RULES, table, looks))
    assert rules.looks.texts == {"{name}!": "Some {name}"}
    assert [each.values["key"] for each in rules.warnings if each.id == "idle_key"] == ["text"]


def test_a_colour_without_its_quotes_is_explained(tmp_path):
    faults = faults_of(ruleset(tmp_path, "looks:\n  game:\n    colour: #aabbcc"))
    assert "quote" in " ".join(each.hint for each in faults).lower()


@pytest.mark.parametrize(
    ("content", "kind"),
    [
        (PNG, "png"),
        (b"\xff\xd8\xff\xe0", "jpeg"),
        (b"GIF87a", "gif"),
        (b"RIFF\n\0\0\0WEBPVP8", "webp"),
        (SVG.encode(), "svg+xml"),
    ],
)
def test_an_image_is_known_by_its_content(tmp_path, content, kind):
    write(tmp_path / "a.jpg", content)
    (url,) = interpreter.load(ruleset(tmp_path, "looks: {game: {icon: a.jpg}}")).looks.images.values()
    assert url == f"data:image/{kind};base64,{b64encode(content).decode()}"


@pytest.mark.parametrize("content", [b"<html><svg></svg></html>", b"", b"<!--" * 100_000, b"GIF89a" + bytes(600_000)])
def test_a_save_brings_in_nothing_but_images(content):
    assert data_url(b64encode(content).decode()) == data_url('"><b>') == ""


def test_an_image_may_not_lie_outside_the_rules_folder(tmp_path):
    write(tmp_path / "private.png", PNG)
    assert only_fault(ruleset(tmp_path / "rules", "looks: {game: {icon: ../private.png}}")).id == "outside"


@pytest.mark.parametrize(("count", "size"), [(limits.IMAGES + 1, 0), (7, limits.IMAGE_BYTES - len(PNG))])
def test_images_are_limited_in_number_and_in_all(tmp_path, count, size):
    for at in range(count):
        write(tmp_path / f"{at}.png", PNG + bytes(size))
    values = ", ".join(f"v{at}: {{icon: {at}.png}}" for at in range(count))
    assert only_fault(ruleset(tmp_path, f"looks: {{types: {{t: {{values: {{{values}}}}}}}}}")).id == "limit"


def test_a_game_keeps_its_images(tmp_path):
    files = {"toy/a.svg": SVG, "toy/variants/toy/a.svg": "<svg />"}
    files["toy/variants/v.yaml"] = "format: 1\nid: v\nextends: toy\nadd: {looks.questions.bid: {image: toy/a.svg}}"
    save = page_for(tmp_path, "looks: {game: {icon: toy/a.svg}}", files, variants=["v"]).save
    assert len(ask("images_of", rules={"game": "toy"})) == 1
    ask("remove_files", names=["toy.yaml", *files])
    page = Page(save=save)
    urls = ask("images", game=page.game)
    keys = page.view["look"]["image"], page.question["help"]["image"]
    assert [b64decode(urls[key].split(",")[1]).decode() for key in keys] == [SVG, "<svg />"]


def test_a_copy_has_its_own_images(tmp_path):
    old = tmp_path / "old"
    for at, name in enumerate(["a.png", "toy/a.png", "art/a.png", "b b.png"]):
        write(old / name, PNG + bytes([at]))
    looks = "looks:\n  game:\n    icon: a.png  # ours\n  state: {day: {icon: 'toy/a.png'}, hand: {icon: art/a.png}}"
    source = ruleset(old, RULES, looks)
    variant(old / "toy/variants", "v", "add:\n  looks.flow.main: {icon: ../../b b.png}")
    scaffold.write(scaffold.draft(str(tmp_path / "new/mine"), None, str(source)))
    shutil.rmtree(old)
    rules = interpreter.load(tmp_path / "new/mine.yaml", variants=["v"])
    urls = [rules.looks.images[rules.looks.of(path).image] for path in ("", "state.day", "state.hand", "flow.main")]
    assert [b64decode(url.split(",")[1])[-1] for url in urls] == [0, 1, 2, 3]


def test_the_manual_lists_the_icons():
    listed = (ROOT / "docs/icons.md").read_text("utf-8").split("\n\n")[-1]
    assert re.findall(r"`(\w+)`", listed) == list(icon_names())


# The simulation of Machado, Oliveira and Fernandes (2009), in linear RGB.
SIGHTS = {
    "usual": ((1, 0, 0), (0, 1, 0), (0, 0, 1)),
    "protan": ((0.152, 1.053, -0.205), (0.115, 0.786, 0.099), (-0.004, -0.048, 1.052)),
    "deutan": ((0.367, 0.861, -0.228), (0.280, 0.673, 0.047), (-0.012, 0.043, 0.969)),
    "tritan": ((1.256, -0.077, -0.179), (-0.078, 0.931, 0.148), (0.005, 0.691, 0.304)),
}
TO_XYZ = ((0.434, 0.376, 0.190), (0.213, 0.715, 0.072), (0.018, 0.109, 0.873))  # as shares of white


def lab(colour, sight):
    values = [((byte / 255 + 0.055) / 1.055) ** 2.4 for byte in bytes.fromhex(colour[1:])]
    for matrix in (sight, TO_XYZ):
        values = [min(1, max(0, sum(a * b for a, b in zip(row, values, strict=True)))) for row in matrix]
    x, y, z = (value ** (1 / 3) for value in values)
    return 116 * y - 16, 500 * (x - y), 200 * (y - z)


@pytest.mark.parametrize("sight", SIGHTS)
def test_any_two_named_colours_differ_plainly(sight):
    seen = {name: lab(colour, SIGHTS[sight]) for name, colour in PALETTE.items()}
    assert [(one, other) for one, other in combinations(seen, 2) if dist(seen[one], seen[other]) < 18] == []

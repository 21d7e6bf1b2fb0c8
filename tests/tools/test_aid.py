"""The player aid: its limits in every language, its marks, and that a rule's own words are never stale."""

import json
import re
import shutil
import subprocess
from functools import cache
from pathlib import Path

import pytest
from click.testing import CliRunner

from interpreter.authoring.gathering import load_rules
from interpreter.cli.aid_layout import aid_lines
from interpreter.cli.author_commands import show
from interpreter.core.faults import AutomaError
from interpreter.core.reading.merge import Selection
from interpreter.words.aid import player_aid
from interpreter.words.aid.changed import only_changed
from interpreter.words.aid.page import aid_page
from interpreter.words.aid.records import text_of
from interpreter.words.aid.voice import Voice
from interpreter.words.translations import wording_for
from web import backend as bridge

ROOT = Path(__file__).parents[2]
LANGUAGES = ("en", "it", "de")
GAMES = [(game,) for game in ("bruges", "libertalia")]
VARIED = [(path.parts[-3], path.stem) for path in sorted(ROOT.glob("rulesets/*/variants/*.yaml"))]
PLAYED = [each for each in GAMES + VARIED if "stand-ins" not in each]
BOTS = [(str(path),) for path in sorted(ROOT.glob("docs/examples/*.yaml"))]
CHROMIUM = shutil.which("chromium") or shutil.which("google-chrome")

TOY = """
format: 1
id: toy
settings: {limit: {default: 4}, wage: {default: 2}}
state: {coins: {start: 3, show: true}}
terms: {price: 5}
questions: {wait: {text: Take your turn.}}
flow:
  turn:
    about: It shops, or else it earns {wage}.
    do:
      - ask: wait
      - try: shop
        otherwise: earn
actions:
  shop: {about: It pays 5., needs: coins > limit, do: coins -= price}
  earn: {do: coins += wage, ruling: The sheet gives no wage.}
score: {coins: coins}
"""


@cache
def loaded(game, *variants):
    return load_rules(Selection(game, list(variants)))


def aid_of(rules, lang="en"):
    return player_aid(rules, wording_for(rules, lang))


def entries(aid):
    blocks = [block for section in aid["sections"] for block in section["blocks"]]
    return {each["path"]: each for block in blocks for each in (block["head"], *block["entries"]) if each}


def words(entry):
    return " | ".join(" ".join(text_of(line["parts"]) for line in cell) for cell in entry["cells"])


@pytest.fixture
def toy(tmp_path):
    def load(variant="", text=TOY, **settings):
        (tmp_path / "toy.yaml").write_text(text)
        (tmp_path / "own.yaml").write_text(f"format: 1\nid: own\nextends: toy\nabout: Ours.\n{variant}")
        variants = [str(tmp_path / "own.yaml")] if variant else []
        return aid_of(load_rules(Selection(str(tmp_path / "toy.yaml"), variants, None, settings)))

    return load


@pytest.mark.parametrize("choice", PLAYED + BOTS, ids=lambda choice: Path(choice[-1]).stem)
def test_it_keeps_to_150_lines_of_words_in_every_language(choice):
    for lang in LANGUAGES:
        aid = aid_of(loaded(*choice), lang)
        for width in (None, 80):
            lines = aid_lines(aid, width)
            assert len(lines) <= 150, (lang, width)
            assert max(map(len, lines)) <= (width or 100)
            assert [line for line in lines if re.search(r"[_{}]|==|\+=|\w\(|\w\[", line)] == []


@pytest.mark.parametrize("choice", PLAYED, ids="-".join)
def test_the_shipped_rules_keep_their_own_words(choice):
    rules = loaded(*choice)
    dependencies = Voice(rules, wording_for(rules, "en")).dependencies
    paths = [each.path for section in ("flow", "score") for each in rules.outline[section].children]
    assert [path for path in paths if dependencies.about(path) is None] == []


@pytest.mark.parametrize("game", ["bruges", "libertalia"])
def test_every_row_rung_and_ruling_of_a_game_is_there(game):
    rules = loaded(game)
    aid = aid_of(rules)
    paths = {site.path for site in rules.sites if site.path.startswith(("grids.", "tables.", "priorities."))}
    assert paths - entries(aid).keys() == set()
    nodes = rules.merged.rules.walk()
    remarks = {node[mark].text.strip() for node in nodes for mark in ("ruling", "unchecked") if node[mark]}
    assert [text for text in remarks if not any(text in each["text"] for each in aid["remarks"])] == []


def test_rows_read_as_the_rulebooks_have_them():
    bruges, libertalia = entries(aid_of(loaded("bruges"))), entries(aid_of(loaded("libertalia")))
    assert words(bruges["grids.turn.scenarios.threat.some"]) == "it has a threat | threat > canal | 1 house"
    assert words(bruges[""]) == "guilders (5), workers (5), points (5)."
    assert words(libertalia["levels.captain"]) == "0 | 8"
    categories = "chest, hook, map: good; saber, amulet, barrel: average; relic: bad."
    assert words(libertalia["types.token.fields.category"]) == categories


def test_only_what_a_variant_changed_is_marked():
    aid = aid_of(loaded("bruges", "ambitious"))
    marked = {path for path, entry in entries(aid).items() if entry["changed_by"]}
    rungs = {f"priorities.{name}.prefer.keep_laurels" for name in ("discard", "guilders")}
    assert marked == {"actions.advance", *rungs}
    assert "at most 6 guilders" in words(entries(aid)["actions.advance"])
    assert [section["id"] for section in only_changed(aid)["sections"]] == ["actions", "priorities"]
    assert "priorities.person" not in entries(only_changed(aid))


def test_own_words_speak_for_what_a_rule_uses(toy):
    aid = toy()
    found = entries(aid)
    assert words(found["flow.turn"]) == "It shops, or else it earns 2."
    assert words(found["actions.shop"]) == "Only if coins are above limit (4). It pays 5."
    assert "actions.earn" not in found
    assert [aid["remarks"][at - 1]["text"] for at in found["flow.turn"]["remarks"]] == ["The sheet gives no wage."]


def test_own_words_give_way_to_a_changed_term(toy):
    found = entries(toy("change: {terms.price: 6}"))
    assert words(found["actions.shop"]) == 'Only if coins are above limit (4). Take price from "coins".'
    assert (words(found["terms.price"]), found["actions.shop"]["changed_by"]) == ("6.", ["own"])
    assert found["flow.turn"]["changed_by"] == []


def test_own_words_give_way_to_a_changed_action_that_they_speak_for(toy):
    found = entries(toy("change: {actions.earn.do: coins += 9}"))
    assert words(found["flow.turn"]) == 'Take your turn. Do "shop" if that is possible. Failing that: Do "earn".'
    assert words(found["actions.earn"]) == 'Add 9 to "coins".'


def test_own_words_follow_a_setting_that_they_show_and_no_other(toy):
    turn = entries(toy(wage=7))["flow.turn"]
    assert (words(turn), turn["changed_by"]) == ("It shops, or else it earns 7.", ["your setting wage"])
    assert "earns 2" not in words(entries(toy(text=TOY.replace("{wage}", "2"), wage=7))["flow.turn"])


def test_steps_that_a_variant_adds_come_beside_own_words(toy):
    turn = entries(toy("add: {flow.turn.after: coins += 1}"))["flow.turn"]
    assert (words(turn), turn["changed_by"]) == ('It shops, or else it earns 2. Add 1 to "coins".', ["own"])


def test_a_variant_may_remove_a_setting_that_own_words_show(toy):
    found = entries(toy("change: {actions.earn.do: coins += 9}\nremove: [settings.wage]"))
    assert "earns" not in words(found["flow.turn"])


def test_own_words_name_only_settings(toy):
    with pytest.raises(AutomaError, match="coins"):
        toy(text=TOY.replace("{wage}", "{coins}"))


def test_an_authors_text_stays_text(toy):
    aid = toy(text=TOY.replace("It pays 5.", '"<script>\\e[2J"'))
    assert "<script>" not in aid_page(aid, "en")
    assert "\x1b" not in "".join(aid_lines(aid, None))


def test_the_command_and_the_bridge_give_the_same_aid():
    printed = CliRunner().invoke(show, ["libertalia", "--aid", "--lang", "it"]).output
    reply = json.loads(bridge.handle(json.dumps({"call": "aid", "rules": {"game": "libertalia"}, "lang": "it"})))
    assert printed.split() == " ".join(aid_lines(reply["result"], None)).split()


@pytest.mark.skipif(not CHROMIUM, reason="needs Chromium to print")
@pytest.mark.parametrize("lang", LANGUAGES)
def test_the_longest_aid_prints_on_two_pages(lang, tmp_path):
    page, pdf = tmp_path / "aid.html", tmp_path / "aid.pdf"
    page.write_text(aid_page(aid_of(loaded("bruges", "ambitious", "canal-race", "prose"), lang), lang), "utf-8")
    options = ["--headless", "--no-sandbox", f"--user-data-dir={tmp_path / 'profile'}", f"--print-to-pdf={pdf}"]
    subprocess.run([CHROMIUM, *options, page.as_uri()], check=True, capture_output=True, timeout=120)
    assert len(re.findall(rb"/Type\s*/Page\b", pdf.read_bytes())) == 2

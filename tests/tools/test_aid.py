"""The player aid: its limits in every language, its marks, and that a rule's own words are never stale."""

import json
import re
import shutil
import subprocess
from functools import cache
from pathlib import Path

import pytest
import yaml
from click.testing import CliRunner

from interpreter.authoring.gathering import load_rules
from interpreter.cli.commands import show
from interpreter.core.faults import AutomaError
from interpreter.core.messages import Label
from interpreter.core.reading.merge import Selection
from interpreter.core.tree.rules import Scenario
from interpreter.words import own_words
from interpreter.words.aid import player_aid
from interpreter.words.catalogue import MESSAGES
from interpreter.words.document import Line, lines_in, remarks_in
from interpreter.words.layout import TextLayout, rules_in_play
from interpreter.words.page import Page
from interpreter.words.translations import wording_for
from interpreter.words.wording import ENGLISH, Wording
from web import backend as bridge

ROOT = Path(__file__).parents[2]
LANGUAGES = ("en", "it", "de")
GAMES = [(game,) for game in ("bruges", "libertalia")]
VARIED = [(path.parts[-3], path.stem) for path in sorted(ROOT.glob("rulesets/*/variants/*.yaml"))]
PLAYED = [each for each in GAMES + VARIED if "stand-ins" not in each]
BOTS = [(str(path),) for path in sorted(ROOT.glob("docs/examples/*.yaml"))]
DECKS = [(str(path),) for path in sorted(ROOT.glob("tests/language/decks/*.yaml"))]
QUOTES = '"„“”«»'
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
BARE = re.sub(r"about: .*?\.[,\n] *", "", TOY)


@cache
def loaded(game, *variants):
    return load_rules(Selection(game, list(variants)))


def entries(aid):
    return {str(line.rule): line for line in lines_in(aid) if line.rule}


def words(entry):
    return " ".join(filter(None, (ENGLISH.say(line.words) for line in lines_in(entry))))


@pytest.fixture
def toy(tmp_path):
    def load(variant="", text=TOY, **settings):
        (tmp_path / "toy.yaml").write_text(text)
        (tmp_path / "own.yaml").write_text(f"format: 1\nid: own\nextends: toy\nabout: Ours.\n{variant}")
        variants = [str(tmp_path / "own.yaml")] if variant else []
        return entries(player_aid(load_rules(Selection(str(tmp_path / "toy.yaml"), variants, None, settings))))

    return load


@pytest.mark.parametrize("choice", PLAYED + BOTS, ids=lambda choice: Path(choice[-1]).stem)
def test_it_is_words_in_every_language(choice):
    rules = loaded(*choice)
    for lang in LANGUAGES:
        lines = list(TextLayout(player_aid(rules), wording_for(rules, lang), 80).sections())
        assert max(map(len, lines)) <= 80
        assert [line for line in lines if re.search(r"[_{}]|==|\+=|\w\(|that one| \?", line)] == []


@pytest.mark.parametrize("choice", PLAYED, ids="-".join)
def test_no_shipped_variant_leaves_the_words_of_a_phase_stale(choice):
    rules = loaded(*choice)
    assert [phase for phase in rules.phases.values() if phase.about and not own_words.is_current(rules, phase)] == []


@pytest.mark.parametrize("game", ["bruges", "libertalia"])
def test_every_row_rung_and_ruling_of_a_game_is_there(game):
    rules = loaded(game)
    aid = player_aid(rules)
    assert {str(rule.path) for rule in rules.counted if rule.path.section != "actions"} <= entries(aid).keys()
    assert {remark for rule in rules.by_path.values() for remark in rule.remarks.items()} == set(remarks_in(aid))


@pytest.mark.parametrize("choice", GAMES + BOTS, ids=lambda choice: Path(choice[-1]).stem)
def test_in_full_it_has_the_path_of_every_rule(choice):
    rules = loaded(*choice)
    declared = [rule for rule in rules.by_path.values() if not getattr(rule, "is_implied", False)]
    shown = entries(player_aid(rules, in_full=True))
    assert [rule for rule in declared if str(rule.path) not in shown and not isinstance(rule, Scenario)] == []


@pytest.mark.parametrize("choice", PLAYED + BOTS, ids=lambda choice: Path(choice[-1]).stem)
@pytest.mark.parametrize("lang", ["de", "it"])
def test_every_name_in_it_is_translated(choice, lang):
    rules = loaded(*choice)
    wording, aid = wording_for(rules, lang), player_aid(rules)
    told = [each for line in lines_in(aid) for each in (line.label, line.words, line.columns)]
    names = {value for each in told for _, value in wording.pieces(each) if isinstance(value, Label)}
    assert sorted(names - wording.names.keys()) == []


@pytest.mark.parametrize("choice", PLAYED + BOTS + DECKS, ids=lambda choice: Path(choice[-1]).stem)
def test_no_name_stands_in_quotes(choice):
    rules = loaded(*choice)
    for wording in (Wording(code=lang) for lang in LANGUAGES):
        for line in lines_in(player_aid(rules)):
            for before, name, after in zip(*(wording.pieces(line.words)[at:] for at in range(3)), strict=False):
                assert not (isinstance(name.value, Label) and before.text[-1] in QUOTES and after.text[0] in QUOTES)


@pytest.mark.parametrize("lang", LANGUAGES)
def test_our_words_quote_only_questions(lang):
    told = [path for name in ("aid", "formulas", "steps", "why") if (path := MESSAGES / lang / f"{name}.yaml")]
    texts = " ".join(text for path in told for text in yaml.safe_load(path.read_text("utf-8")).values())
    assert set(re.findall(rf"[{QUOTES}`]{{(\w+)}}[{QUOTES}`]", texts)) == {"question", "word"}  # `word` was typed


def test_state_that_only_the_looks_use_is_left_out(toy):
    text = BARE.replace("state: {", "state: {seat: {start: 1, hidden: true}, next_seat: {start: 2, hidden: true}, ")
    text = text.replace("- ask: wait", "- ask: wait\n      - {if: coins > 1, do: [seat = next_seat, next_seat = 7]}")
    assert "seat" not in words(Line(below=list(toy(text=text).values())))
    found = toy(text=text.replace("coins > limit", "seat > limit"))
    assert "Set the seat to the next seat. Set the next seat to 7." in words(found["flow.turn"])


@pytest.mark.parametrize("game", ["bruges", "libertalia"])
def test_the_turn_counter_is_not_in_a_games_aid(game):
    rules = loaded(game)
    text = " ".join(TextLayout(player_aid(rules), ENGLISH, 10_000).sections()).lower()
    assert [name for name in rules.looks.turns if ENGLISH.label(name) in text] == []


def test_only_what_a_variant_changed_is_marked():
    found = entries(player_aid(loaded("bruges", "ambitious")))
    rungs = {f"priorities.{name}.prefer.keep_laurels" for name in ("discard", "guilders")}
    assert {path for path, entry in found.items() if entry.changed_by} == {"actions.advance", *rungs}
    assert "at most 6" in words(found["actions.advance"])


def test_own_words_speak_for_what_a_rule_uses(toy):
    found = toy()
    assert words(found["flow.turn"]) == "It shops, or else it earns 2."
    assert words(found["actions.shop"]) == "Only if it has more than 4 coins. It pays 5."
    assert "actions.earn" not in found
    assert found["flow.turn"].remarks == [("ruling", "The sheet gives no wage.")]


@pytest.mark.parametrize(("old", "new"), [("price: 5", "price: 17"), ("coins += wage", "coins += wage + 15")])
def test_an_edited_number_shows_though_own_words_were_left(toy, old, new):
    assert "17" in words(toy(text=TOY.replace(old, new))["numbers"])


def test_own_words_give_way_to_a_changed_term(toy):
    shop = toy("change: {terms.price: 6}")["actions.shop"]
    assert (words(shop), shop.changed_by) == ("Only if it has more than 4 coins. It loses 6 coins.", ["own"])


def test_own_words_give_way_to_a_changed_action_that_they_speak_for(toy):
    found = toy("change: {actions.earn.do: coins += 9}")
    assert "earns" not in words(found["flow.turn"])
    assert words(found["actions.earn"]) == "It gains 9 coins."


def test_own_words_follow_a_setting_that_they_show_and_no_other(toy):
    turn = toy(wage=7)["flow.turn"]
    assert (words(turn), turn.changed_by) == ("It shops, or else it earns 7.", ["command line"])
    assert "earns 2" not in words(toy(text=TOY.replace("{wage}", "2"), wage=7)["flow.turn"])


def test_steps_that_a_variant_adds_come_beside_own_words(toy):
    turn = toy("add: {flow.turn.after: coins += 1}")["flow.turn"]
    assert (words(turn), turn.changed_by) == ("It shops, or else it earns 2. It gains 1 coin.", ["own"])


def test_a_variant_may_remove_a_setting_that_own_words_show(toy):
    assert "earns" not in words(toy("change: {actions.earn.do: coins += 9}\nremove: [settings.wage]")["flow.turn"])


def test_own_words_name_only_settings(toy):
    with pytest.raises(AutomaError, match="coins"):
        toy(text=TOY.replace("{wage}", "{coins}"))


def test_short_names_of_state_are_told_apart(toy):
    text = BARE.replace("state: {", "state: {a: {start: 0}, b: {start: 0}, ").replace("coins > limit", "a > b")
    assert words(toy(text=text)["actions.shop"]).startswith("Only if a is above b.")


def test_a_label_is_said_once_for_every_sentence(toy):
    text = BARE.replace("price: 5", "price: coins // 2")
    found = toy(text=text + "looks: {state: {coins: {label: bonus tokens}}, terms: {price: {label: toll}}}")
    assert words(found["actions.shop"]).endswith("more than 4 bonus tokens. It loses bonus tokens equal to the toll.")


@pytest.mark.parametrize(
    ("steps", "is_spelt_out"),
    [("[let n = price, coins -= n]", True), ("[let n = coins, coins = 1, coins += n]", False)],
)
def test_a_let_is_spelt_out_only_while_its_value_holds(toy, steps, is_spelt_out):
    shop = toy(text=BARE.replace("coins -= price", steps))["actions.shop"]
    assert ("Note " not in words(shop)) == is_spelt_out


def test_an_authors_text_stays_text(tmp_path):
    (tmp_path / "toy.yaml").write_text(TOY.replace("It pays 5.", '"<script>\\e[2J"'))
    rules = loaded(str(tmp_path / "toy.yaml"))
    assert "<script>" not in Page(player_aid(rules), ENGLISH, rules.looks).html([])
    assert "\x1b" not in "".join(TextLayout(player_aid(rules), ENGLISH, 80).sections())


def test_the_command_and_the_bridge_give_the_same_aid():
    printed = " ".join(CliRunner().invoke(show, ["libertalia", "--aid", "--lang", "it"]).output.split())
    reply = json.loads(bridge.handle(json.dumps({"call": "aid", "rules": {"game": "libertalia"}, "lang": "it"})))
    (flow,) = (each for each in reply["result"]["sections"] if each["rule"] == "flow")
    for phase in flow["below"]:
        assert "".join(part if isinstance(part, str) else part["text"] for part in phase["parts"]) in printed


def test_rules_finds_a_rule_by_its_name_with_its_formula_and_path():
    found = "\n".join(rules_in_play(loaded("bruges"), ENGLISH, "low die", 200))
    assert "`lowest: dice[colour]`  [priorities.discard.prefer.low_die]" in found
    assert "grids" not in found


@pytest.mark.skipif(not CHROMIUM, reason="needs Chromium to print")
@pytest.mark.parametrize("lang", LANGUAGES)
def test_the_longest_aid_prints_on_two_pages(lang, tmp_path):
    page, pdf = tmp_path / "aid.html", tmp_path / "aid.pdf"
    rules = loaded("bruges", "ambitious", "canal-race", "prose")
    page.write_text(Page(player_aid(rules), wording_for(rules, lang), rules.looks).html([]), "utf-8")
    options = ["--headless", "--no-sandbox", f"--user-data-dir={tmp_path / 'profile'}", f"--print-to-pdf={pdf}"]
    subprocess.run([CHROMIUM, *options, page.as_uri()], check=True, capture_output=True, timeout=120)
    assert len(re.findall(rb"/Type\s*/Page\b", pdf.read_bytes())) == 2


def test_a_setting_that_is_none_may_be_compared_behind_a_guard(tmp_path):
    (tmp_path / "toy.yaml").write_text(
        "format: 1\nid: toy\nsettings: {cap: {type: maybe number, default: none}}\n"
        "flow: {turn: {do: {if: cap != none and cap > 3, say: It pays.}}}\n"
    )
    text = "".join(TextLayout(player_aid(loaded(str(tmp_path / "toy.yaml"))), ENGLISH, 200).sections())
    assert "cap" in text and "It pays." in text

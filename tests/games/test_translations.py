"""The shipped translations stay complete and current as the rules and the program are reworded."""

import re

import pytest
import yaml
from support import ROOT, ruleset_files, said, send, shipped

import interpreter
from interpreter.authoring.translations import check_translations
from interpreter.core.faults import Report

LANGUAGES = ["de", "it"]
GAMES = ["bruges", "libertalia"]
RULES = [(game,) for game in GAMES] + [(path.parts[-3], path.stem) for path in ROOT.glob("rulesets/*/variants/*.yaml")]


def translation(game, code):
    return yaml.load((ROOT / f"rulesets/{game}/translations/{code}.yaml").read_text("utf-8"), yaml.BaseLoader)


@pytest.mark.parametrize("names", sorted(RULES), ids=" ".join)
def test_no_text_or_value_is_missing_or_stale(names):
    report = Report()
    check_translations(shipped(*names), report)
    assert [str(fault) for fault in report.faults] == []


@pytest.mark.parametrize("code", LANGUAGES)
@pytest.mark.parametrize("game", GAMES)
def test_every_name_that_a_player_meets_is_translated_and_none_is_stale(game, code):
    names, met = translation(game, code)["names"], set()
    for rules in (shipped(*each) for each in RULES if each[0] == game and "stand-ins" not in each):
        met |= {*rules.state, *rules.settings, *rules.commands, *rules.score, *rules.phases}
        met |= {*rules.merged.rules["terms"].keys(), *rules.merged.rules["levels"].keys()}
        met |= {
            rule.name for rule in (*rules.counted, *rules.grids.values(), *rules.sections["priorities"].values())
        } - {"stuck"}
    variants = {each[1] for each in RULES if each[0] == game and each[1:]} - {"stand-ins"}
    assert (met | variants) - names.keys() == set()
    files = [*ruleset_files(game), *ROOT.glob(f"rulesets/{game}/variants/*.yaml")]
    words = {word for path in files for word in re.findall(r"\w+", path.read_text("utf-8"))}
    assert names.keys() - words - variants == set()


@pytest.mark.parametrize("code", LANGUAGES)
@pytest.mark.parametrize("game", GAMES)
def test_a_commands_form_names_its_values_in_the_players_language(game, code):
    rules, names = shipped(game), translation(game, code)["names"]
    values = [(name, value) for name, command in rules.commands.items() for value in command.parameters]
    unlabelled = {value for name, value in values if not rules.looks.of(f"commands.{name}.takes.{value}").label}
    assert unlabelled - names.keys() == set()


@pytest.mark.parametrize(
    ("code", "cards"),
    [
        ("en", "r6w b0l y3o n9a p12l"),
        ("it", "rosso 6 l, blu 0 alloro, giallo 3 once, marrone 9 always, viola 12 laurel"),
        ("de", "r6h b0l g3e n9d v12l"),
        ("de", "red 6 worker, blue 0 laurel, yellow 3 once, brown 9 always, purple 12 laurel"),
    ],
)
def test_each_language_has_its_own_letters_and_english_words_work_too(code, cards):
    hand = send(interpreter.start(shipped("bruges"), lang=code), "", "33444", cards).state["hand"]
    assert [card["symbol"] for card in hand] == ["worker", "laurel", "once", "always", "laurel"]
    assert [card["colour"] for card in hand] == ["red", "blue", "yellow", "brown", "purple"]


@pytest.mark.parametrize(("code", "shown"), [("en", "l = laurel"), ("it", "l = lavoratore"), ("de", "l = Lorbeer")])
def test_the_question_shows_the_letters(code, shown):
    assert shown in send(interpreter.start(shipped("bruges"), lang=code), "", "33444").question.hint


@pytest.mark.parametrize(("count", "words"), [(1, "1 minaccia"), (2, "2 minacce")])
def test_plurals_follow_the_number(count, words):
    game = interpreter.start(shipped("bruges"), lang="it")
    assert words in said(send(game, "hand = red 6 worker", f"threats.red = {count}", "turn = 4", "extra"))


def test_umlauts_may_be_written_out():
    game = interpreter.start(shipped("libertalia"), lang="de")
    assert send(game, "erhaelt Saebel").state["her_loot"] == ["saber"]


def test_a_game_can_be_resumed_in_another_language(tmp_path):
    with interpreter.start(shipped("libertalia"), save=tmp_path / "game") as game:
        state = send(game, "3 8e 12 17e 25 31", "chr sab mmr hab").state
    with interpreter.resume(tmp_path / "game", lang="de") as game:
        assert game.reply.state == state
        assert "Plünderer" in game.reply.question.text

"""The editor's calls, made as the page makes them."""

from base64 import b64decode
from pathlib import Path

import pytest
from page import ask, fault_ids, packed_texts, put, store

DOCS = Path(__file__).parents[2] / "docs/examples"
BOTS = {
    path.relative_to(DOCS).as_posix(): path.read_text("utf-8")
    for path in DOCS.rglob("*")
    if path.suffix in (".yaml", ".csv", ".svg")
}
RULES = """format: 1
id: mine
title: Mine
settings:
  wage: {default: 2, about: What a day pays}
state:
  coins: {start: 0, show: true}
flow:
  days:
    times: 3
    do:
      - ask: hours
      - coins += wage * hours
      - note: It has {coins} coins.
questions:
  hours: {text: How long?, type: number 0..9}
score:
  coins: coins
"""
VARIANT = "mine/variants/rich.yaml"
HEAD = "format: 1\nid: rich\nextends: mine\n"


@pytest.fixture(autouse=True)
def mine(home):
    put({"mine.yaml": RULES})


def review(file, drafts):
    return ask("review", file=file, drafts=packed_texts(drafts), lang="en")


def at(call, marked, file="mine.yaml"):
    before = marked.split("‸")[0].split("\n")
    return ask(call, file=file, text=marked.replace("‸", ""), line=len(before), column=len(before[-1]) + 1)


def offered(marked, file="mine.yaml"):
    return {option["word"] for option in at("completions", marked, file)["options"]}


def trial(played=(), file="mine.yaml", lang="en", level=None):
    return ask("trial", file=file, lang=lang, seed=4, level=level, played=list(played))["reply"]


def played(*answers):
    game = trial()["game"]
    for answer in answers:
        assert ask("act", game=game, input={"answer": answer})["save"] is None
    return game


def coins(reply):
    return next(each["value"] for each in reply["view"]["state"] if each["name"] == "coins")


def keep(new):
    store(new["files"])
    return {name: b64decode(content) for name, content in new["files"].items()}


def test_a_faulty_draft_is_marked_with_a_mend_and_games_keep_the_sound_rules():
    reviewed = review("mine.yaml", {"mine.yaml": RULES.replace("+= wage", "+= wgae")})
    (fault,) = [fault for fault in reviewed["faults"] if fault["severity"] == "error"]
    assert (fault["span"]["file"], fault["span"]["line"], fault["mend"]["text"]) == ("mine.yaml", 13, "wage")
    assert (reviewed["sound"], reviewed["playable"]) == ([], False)
    assert ask("file_text", file="mine.yaml") == RULES
    assert trial()["view"]["question"]["id"] == "hours"


def test_faulty_examples_hold_back_only_themselves():
    drafts = {VARIANT: HEAD + "set: {wage: 5}", "mine/variants/rich/examples.yaml": "x: 1"}
    reviewed = review("mine/variants/rich/examples.yaml", drafts)
    assert (reviewed["main"], reviewed["sound"]) == (VARIANT, [VARIANT])
    assert {fault["span"]["file"] for fault in reviewed["faults"]} == {"mine/variants/rich/examples.yaml"}


def test_a_part_is_checked_with_its_ruleset():
    drafts = {"mine.yaml": RULES + "include: mine/more.yaml\n", "mine/more.yaml": "measures:\n  rich: cions\n"}
    reviewed = review("mine/more.yaml", drafts)
    assert [fault["span"]["file"] for fault in reviewed["faults"]] == ["mine/more.yaml"]


def test_inputs_are_replayed_under_the_edited_rules_for_as_long_as_they_fit():
    inputs = ask("trial_inputs", game=played(3, 8))
    review("mine.yaml", {"mine.yaml": RULES.replace("default: 2", "default: 10")})
    assert coins(trial(inputs)) == 110
    review("mine.yaml", {"mine.yaml": RULES.replace("0..9", "0..5")})
    reply = trial(inputs)
    assert (reply["view"]["lines"], coins(reply)) == (1, 6)


def test_a_kept_game_passes_until_the_rules_change():
    assert ask("review_examples", file="mine.yaml", drafts={}) is None
    text = ask("trial_as_example", game=played(3), text="", title="Game")["text"]
    second = ask("trial_as_example", game=played(1, 1, 0), text=text, title="Game")
    assert second["text"].split("\n")[second["line"] - 1] == "  Game 2:"
    drafts = {"mine/examples.yaml": second["text"]}
    run = ask("review_examples", file="mine.yaml", drafts=packed_texts(drafts))
    assert (run["passed"], run["failed"]) == (2, 0)
    review("mine.yaml", {"mine.yaml": RULES.replace("default: 2", "default: 3")})
    assert ask("review_examples", file="mine.yaml", drafts=packed_texts(drafts))["failed"] == 2


def test_keys_come_from_the_schema_and_names_from_the_rules():
    assert {"start", "show"} <= offered("state:\n  coins: {min: 0, s‸")
    assert "flow" in offered("format: 1\nfl‸")
    assert {"say", "coins"} <= offered("flow:\n  days:\n    do:\n    - ‸")
    assert {"wage", "coins", "first"} <= offered("score:\n  x: 1 + wa‸")
    assert offered("flow:\n  days:\n    do:\n      - note: It has wa‸") == set()
    assert "wage" in offered("flow:\n  days:\n    do:\n      - note: It has {wa‸")
    assert offered("score:\n  x: 1  # wa‸") == set()


def test_a_variant_is_offered_paths_settings_and_the_keys_of_what_it_adds():
    assert at("completions", HEAD + "change:\n  flow.da‸", VARIANT)["typed"] == "flow.da"
    assert "flow.days.times" in offered(HEAD + "change:\n  flow.da‸", VARIANT)
    assert offered(HEAD + "set:\n  ‸", VARIANT) == {"wage"}
    assert {"start", "before"} <= offered(HEAD + "add:\n  state.gems:\n    ‸", VARIANT)


def test_a_word_is_explained_with_its_declaration():
    wage = at("meaning_at", RULES.replace("+= wage", "+= wa‸ge"))
    assert (wage["about"], wage["span"]["line"]) == ("What a day pays", 5)
    assert at("meaning_at", RULES.replace("coins: coins", "coins: co‸ins"))["span"]["line"] == 7
    assert at("meaning_at", RULES.replace("times", "ti‸mes"))["role"] == "key"
    assert at("meaning_at", HEAD + "change:\n  flow.da‸ys.times: 2", VARIANT)["span"]["line"] == 10


@pytest.mark.parametrize("text", ["", "\n", ":", "- ", "a: }", "{[,", "change:\n  .:\n    then: ", '"'])
def test_any_text_and_position_gets_an_answer(text):
    for line, column in [(0, 0), (1, 2), (99, 99)]:
        for file in ("mine.yaml", VARIANT):
            assert fault_ids("completions", file=file, text=text, line=line, column=column) == []
            assert fault_ids("meaning_at", file=file, text=text, line=line, column=column) == []


@pytest.mark.parametrize("starter", [None, *(name for name in sorted(BOTS) if "/" not in name)])
def test_a_new_automa_is_sound_and_its_trial_can_be_kept(starter):
    ask("put_used_ids", ids=["mine-2"])
    new = ask("new_ruleset", name="mine", starter=starter, files=BOTS)
    assert new["file"] == "mine-3.yaml"
    assert not any(b"yaml-language-server" in content for content in keep(new).values())
    assert review(new["file"], {})["playable"]
    game = trial(file=new["file"], lang="de")["game"]
    for given in ({"default": True}, {"roll": True}, {"line": "1"}) * 3:
        ask("act", game=game, input=given)
    old = ask("file_text", file="mine-3/examples.yaml")
    drafts = {"mine-3/examples.yaml": ask("trial_as_example", game=game, text=old, title="Game")["text"]}
    run = ask("review_examples", file=new["file"], drafts=packed_texts(drafts))
    assert (run["faults"], run["passed"] > 0) == ([], True)


def test_starters_are_named_in_the_pages_language():
    titles = {each["file"]: each["title"] for each in ask("starters", files=BOTS, lang="de")}
    assert titles["shepherd.yaml"] == "Der Schäfer"


@pytest.mark.parametrize(
    ("file", "copy"),
    [
        ("bruges/translations/de.yaml", "my-bruges/translations/de.yaml"),
        ("bruges/variants/prose.yaml", "bruges/variants/my-prose.yaml"),
    ],
)
def test_a_shipped_file_is_copied_with_its_rules(file, copy):
    assert file in ask("shipped_files", game="bruges")
    new = ask("copy_shipped", file=file, name="Ours")
    assert new["file"] == copy
    assert copy in keep(new)
    assert review(copy, {})["playable"]


def test_a_new_translation_is_sound_as_it_comes():
    file = "mine/translations/it.yaml"
    text = ask("file_text", file=file)
    assert '"How long?":' in text
    assert review(file, {file: text})["sound"] == [file]


def test_a_reused_parse_gives_the_same_faults_and_a_broken_text_is_never_taken_for_whole():
    for text in (RULES.replace("+= wage", "+= wgae"), RULES + "measures: {a: [1\n"):
        first, second = (review("mine.yaml", {"mine.yaml": text}) for _ in range(2))
        assert first == second
        assert not second["playable"]


def test_a_key_is_explained_in_the_pages_language():
    english, german = (
        ask("meaning_at", file="mine.yaml", text=RULES, line=10, column=7, page_lang=lang) for lang in ("en", "de")
    )
    assert english["word"] == german["word"] == "times" and "" != english["about"] != german["about"] != ""


def test_a_file_of_words_is_offered_paths_and_its_own_keys():
    put({"mine.yaml": f"{RULES}include: mine/words.yaml\n", "mine/words.yaml": "words:\n  flow.days: {about: Work.}\n"})
    assert "flow.days" in offered("words:\n  flow.‸", "mine/words.yaml")
    assert {"about", "because"} <= offered("words:\n  flow.days:\n    ‸", "mine/words.yaml")


@pytest.mark.parametrize(
    "text",
    [
        "# Ours\n",
        "format: 1\nexamples: {}\n",
        "format: 1\nexamples: {First: {lines: ['3']}}\n",
        "format: 1\n'examples':\n    First: {lines: ['3']}  # ours\n",
        "examples:\r\n  First: {lines: ['3']}\r\nformat: 1\r\n",
    ],
)
def test_a_game_is_kept_in_a_file_of_any_style(text):
    kept = ask("trial_as_example", game=played(3), text=text, title="Game")
    assert kept["text"].split("\n")[kept["line"] - 1].strip() == "Game 1:"
    run = ask("review_examples", file="mine.yaml", drafts=packed_texts({"mine/examples.yaml": kept["text"]}))
    assert (run["passed"], run["failed"]) == (1 + ("First" in text), 0)


def test_a_game_is_not_kept_in_a_file_that_cannot_be_read():
    assert fault_ids("trial_as_example", game=played(3), text="examples: {First: [", title="Game") != []

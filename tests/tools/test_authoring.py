"""`automa new`, `show` and `test`, and `check` on a translation."""

import html
import re
from functools import reduce
from html.parser import HTMLParser
from operator import getitem

import pytest
from invented import ruleset, variant, write
from support import run_here

import interpreter
from interpreter.authoring.examples import run_examples
from interpreter.authoring.scaffold import draft
from interpreter.authoring.scaffold import write as write_new

TOY = """
    state:
      coins: {start: 1}
    dice:
      die: {faces: 1..6}
    tables:
      wage:
        poor: {when: coins < 3, gives: 5, ruling: Three is our limit.}
        rich: {gives: 0}
    priorities:
      best:
        among: "[coins, 4]"
        prefer: {even: {favour: it % 2 == 0}, high: {highest: it}}
    actions:
      earn:
        choose: {bonus: best}
        say: Pay it {wage} {wage|coin|coins}.
        do: [roll: die, coins += wage + bonus + die]
    grids:
      turn:
        scenarios:
          work:
            always: {when: coins >= 0, do: [earn], then: work}
            never: {then: work}
    flow:
      main: {do: [play: turn]}
"""


@pytest.fixture(autouse=True)
def toy(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return ruleset(tmp_path, TOY)


@pytest.mark.parametrize(
    "flags", ["", "--extends bruges", "--extends libertalia", "--extends toy.yaml", "--copy libertalia"]
)
def test_a_new_file_passes_check_and_plays(flags):
    assert run_here("new", "mine", *flags.split()).returncode == 0
    assert run_here("check", "mine.yaml").stdout == "No faults.\n"
    assert "The game is over." in run_here("play", "mine.yaml", "--auto").stdout


@pytest.mark.parametrize("game", ["bruges", "libertalia"])
def test_each_line_that_a_new_variant_offers_works(tmp_path, game):
    run_here("new", "mine", "--extends", game)
    text = (tmp_path / "mine.yaml").read_text("utf-8")
    head, body = text.split("\nset:")
    assert body.count("\n#  ") > 5
    write(tmp_path / "mine.yaml", head + "\nset:" + body.replace("\n#  ", "\n  "))
    assert "head_start" in interpreter.load("mine.yaml").score


def test_a_copy_brings_its_examples_variants_and_translations():
    run_here("new", "mine", "--copy", "bruges")
    assert run_here("test", "mine.yaml", "--variant", "prose").returncode == 0
    assert "Wer beginnt?" in run_here("play", "mine.yaml", "--lang", "de").stdout


@pytest.mark.parametrize(("there", "flags"), [("mine.yaml", []), ("mine/examples.yaml", ["--copy", "bruges"])])
def test_new_never_overwrites_and_then_writes_nothing(tmp_path, there, flags):
    write(tmp_path / there, "precious")
    before = sorted(tmp_path.rglob("*"))
    result = run_here("new", "mine", *flags)
    assert result.returncode == 1 and "exists already" in result.stderr
    assert (sorted(tmp_path.rglob("*")), (tmp_path / there).read_text()) == (before, "precious")


@pytest.mark.parametrize(
    ("name", "fault"),
    [("toy", "file_exists"), ("toy.yaml/mine", "unwritable"), ("my rules", "bad_name"), ("bruges", "name_in_use")],
)
def test_a_name_that_cannot_be_used(name, fault):
    with pytest.raises(interpreter.AutomaError) as caught:
        write_new(draft(name, None, None))
    assert caught.value.faults[0].id == fault


def test_the_sheet_has_grids_numbered_lists_rulings_paths_and_what_a_variant_changed(tmp_path):
    variant(tmp_path, "mine", "change: {tables.wage.rich.gives: 1}\nremove: [priorities.best.prefer.even]")
    sheet = run_here("show", "mine.yaml").stdout
    for pattern in (
        r"1 work \| .*`coins >= 0` \| earn \| 1 work +\[grids.turn.scenarios.work.always\]",
        r"1\. .*`highest: it` +\[priorities.best.prefer.high\]",
        r"`coins < 3` \| 5 .*our ruling: Three is our limit.",
        r"otherwise \| 1 .*\* mine \*",
        r"REMOVED BY VARIANTS\n.*priorities.best.prefer.even",
    ):
        assert re.search(pattern, sheet), pattern
    assert sheet.count("* mine *") == 3


@pytest.mark.parametrize("game", ["bruges", "libertalia"])
def test_every_path_on_the_sheet_can_be_copied_into_a_variant(game):
    written = interpreter.load(game).merged.rules.plain()
    paths = re.findall(r"  \[(\w+(?:\.\w+)+)\]$", run_here("show", game, "--lang", "it").stdout, re.MULTILINE)
    assert len(paths) > 80
    assert all(reduce(getitem, path.split("."), written) is not None for path in paths)


def test_the_page_is_self_contained_and_an_authors_text_stays_text(tmp_path):
    text = "<script>alert(1)</script> & <img src=//x> é"
    variant(
        tmp_path,
        "mine",
        f"about: {text}\nchange:\n  title: {text}\n  actions.earn.say: {text}\n  tables.wage.poor.ruling: {text}",
    )
    page, tags, parser = run_here("show", "mine.yaml", "--format", "html").stdout, [], HTMLParser()
    parser.handle_starttag = lambda tag, attributes: tags.extend([tag, *dict(attributes)])
    parser.feed(page)
    assert {"table", "ol", "mark"} <= set(tags) and not {"script", "img", "link", "src", "href"} & set(tags)
    assert html.unescape(page).count(text) == 5


def test_a_failing_example_shows_expected_actual_and_why(tmp_path):
    examples = "format: 1\nexamples:\n  right: {rolls: {die: [2]}, expect: {coins: 12}}\n"
    write(tmp_path / "toy/examples.yaml", examples + "  wrong: {rolls: {die: [2]}, expect: {coins: 11}}\n")
    result = run_here("test", "toy.yaml")
    assert result.returncode == 1
    for words in (
        "examples.yaml:4:39: ",
        "expected: 11",
        "actual: 12",
        "Row poor fits: it has fewer than 3 coins (1).",
        "1 example passed, 1 failed.",
    ):
        assert words in result.stdout
    unreached = result.stdout.split("No example reached:\n")[1].split()[:3]
    assert sorted(unreached) == ["grids.turn.scenarios.work.never", "priorities.best.prefer.high", "tables.wage.rich"]


@pytest.mark.parametrize(
    "expectation",
    [
        "says: Pay it 4",
        "never_says: Pay",
        "asks: more",
        "reaches: tables.wage.rich",
        "lines: [x]",
        "refuses: No",
        "winner: you",
        "expect: {cions: 1}",
    ],
)
def test_each_kind_of_expectation_can_fail(toy, tmp_path, expectation):
    path = write(tmp_path / "some.yaml", f"format: 1\nexamples:\n  one:\n    {expectation}\n")
    outcome = run_examples(interpreter.load(toy), path)
    assert (outcome.passed, outcome.failed, outcome.faults[0].place.line) == (0, 1, 4)


@pytest.mark.parametrize(
    ("entry", "status", "words"),
    [
        ('"Pay it {wage} {wage|coin|coins}.": "Betaal {wage} {wage|munt|munten}."', 0, "No faults.\n"),
        ("", 0, "missing from the translation `nl`"),
        ('"Pay it {wage} coins.": Betaal.', 0, "The rules no longer have this."),
        ('"Pay it {wage} {wage|coin|coins}.": "Betaal {wage} {loon}."', 1, "no placeholder called `loon`"),
        ('"Pay it {wage} {wage|coin|coins}.": Betaal.', 1, "leaves out {wage}"),
    ],
)
def test_a_player_adds_a_language_and_check_reads_it(tmp_path, entry, status, words):
    write(tmp_path / "toy/translations/nl.yaml", f"format: 1\ntexts:\n  Three is our limit.: Drie.\n  {entry}\n")
    result = run_here("check", "toy.yaml")
    assert result.returncode == status and words in result.stdout

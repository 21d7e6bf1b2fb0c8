"""The manual is complete, its links lead somewhere, and its bots work."""

import json
import re

import pytest
from doc_pages import PAGES, anchors, cells, links, prose, samples
from doc_runner import automa
from support import ROOT

from interpreter.core import limits
from interpreter.core.checker.functions import BUILTINS
from interpreter.core.checker.steps import VERBS
from interpreter.core.checker.syntax_advice import RESERVED

REFERENCE = prose(ROOT / "docs/reference.md")
QUOTED = re.findall(r"`([^`\n]+)`", REFERENCE)
BOTS = sorted((ROOT / "docs/examples").glob("*.yaml"))


def keys_in(schema):
    if isinstance(schema, dict):
        yield from schema.get("properties", ())
        for part in schema.values():
            yield from keys_in(part)


@pytest.mark.parametrize("kind", ["ruleset", "variant", "examples", "translation"])
def test_the_reference_names_every_key(kind):
    keys = set(keys_in(json.loads((ROOT / f"schema/{kind}.schema.json").read_text("utf-8"))))
    assert "format" in keys
    assert keys - {text.split(":")[0] for text in QUOTED} == set()


def test_the_reference_has_a_sample_of_every_function():
    page = (ROOT / "docs/reference.md").read_text("utf-8")
    tried = " ".join(sample.argument for sample in samples(page) if sample.language == "expression")
    assert set(BUILTINS) - set(re.findall(r"(\w+)\(", tried)) == set()


def test_the_reference_has_a_row_for_every_verb():
    assert set(VERBS) - set(re.findall(r"^\| `(\w+): ", REFERENCE, re.MULTILINE)) == set()


def test_the_reference_lists_the_reserved_words():
    listed = re.search(r"words of the language[^`]*`([^`]+)`", REFERENCE)
    assert set(listed[1].split()) == RESERVED


def test_the_table_of_limits_matches_the_code():
    rows = [cells(row) for row in REFERENCE.partition("\n## Limits\n")[2].splitlines() if row.endswith("` |")]
    listed = {name: int(value.replace(",", "")) for _, value, name in rows}
    assert listed == {name: value for name, value in vars(limits).items() if name.isupper() and name != "FORMAT"}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_resolve(page):
    def resolves(link):
        file, _, anchor = link.partition("#")
        target = page.parent / file if file else page
        return target.exists() and (not anchor or anchor in anchors(target))

    assert [link for link in links(page) if not resolves(link)] == []


@pytest.mark.parametrize("bot", BOTS, ids=lambda bot: bot.stem)
class TestBot:
    def test_it_has_no_fault_or_warning(self, bot):
        assert automa("check", bot) == (0, "No faults.\n", "")

    def test_its_examples_pass_and_reach_every_rule(self, bot):
        status, out, _ = automa("test", bot)
        assert status == 0 and "The examples reach every" in out, out

    def test_it_plays_to_the_end(self, bot):
        status, out, _ = automa("play", bot, "--auto", "--seed", 1)
        assert status == 0 and "The game is over." in out

    def test_every_rule_fires_in_a_simulation(self, bot):
        level = ["--level", "hard"] * ("\nlevels:" in bot.read_text("utf-8"))
        figures = json.loads(automa("simulate", bot, "--games", 50, "--json", *level)[1])
        assert figures["never_fired"] == [] and figures["sd"] > 0

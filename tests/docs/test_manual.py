"""The manual is complete, its links lead somewhere, and its bots work."""

import json
import re
import tomllib

import pytest
from doc_pages import PAGES, anchors, links, prose, samples
from doc_runner import automa
from support import ROOT

from interpreter.core import limits
from interpreter.core.checker.functions import BUILTINS
from interpreter.core.checker.steps import VERBS
from interpreter.core.checker.syntax_advice import RESERVED

REFERENCE = prose(ROOT / "docs/reference.md")
QUOTED = re.findall(r"`([^`\n]+)`", REFERENCE)
SOURCES = {".py", ".yaml", ".json", ".ts", ".tsx"}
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


def test_the_limits_match_the_code():
    listed = {name: int(value.replace(",", "")) for value, name in re.findall(r"([\d,]+)<!--(\w+)-->", REFERENCE)}
    assert listed == {name: value for name, value in vars(limits).items() if name.isupper() and name != "FORMAT"}


def resolves(link, page):
    file, _, anchor = link.partition("#")
    target = page.parent / file if file else page
    return target.exists() and (not anchor or anchor in anchors(target))


@pytest.mark.parametrize("page", [*PAGES, ROOT / "CHANGELOG.md"], ids=lambda page: page.name)
def test_links_resolve(page):
    assert [link for link in links(page) if not resolves(link, page)] == []


def test_the_pages_that_code_and_messages_name_are_there():
    folders = ["interpreter", "rulesets", "schema", "web/src", "web/backend", "benchmarks"]
    files = [file for folder in folders for file in (ROOT / folder).rglob("*.*") if file.suffix in SOURCES]
    named = {link for file in files for link in re.findall(r"docs/\w+\.md(?:#[\w-]+)?", file.read_text("utf-8"))}
    assert "docs/reference.md" in named
    assert [link for link in named if not resolves(link, ROOT / "README.md")] == []


def test_the_package_and_the_app_have_the_changelogs_latest_version():
    latest = re.search(r"^## (\d\S*)", prose(ROOT / "CHANGELOG.md"), re.MULTILINE)[1]
    assert tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["version"] == latest
    assert json.loads((ROOT / "web/package.json").read_text("utf-8"))["version"] == latest


def test_the_readme_leads_to_every_page():
    assert {f"docs/{page.name}" for page in PAGES[1:]} <= set(links(ROOT / "README.md"))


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

"""What `show` prints reads back as the rule that it shows."""

import json

import pytest
from support import ROOT, shipped
from tabletop import edited

import interpreter
from interpreter.cli import layout
from interpreter.core.faults import Report
from interpreter.core.messages import harmless
from interpreter.core.reading.yaml_reader import read_yaml
from interpreter.core.tree.ruleset import REMARKS
from interpreter.words.sheet import RuleSheet
from interpreter.words.wording import ENGLISH

RULES = [(path.stem,) for path in ROOT.glob("rulesets/*.yaml")]
RULES += [(path.parts[-3], path.stem) for path in ROOT.glob("rulesets/*/variants/*.yaml")]
AWKWARD = [
    *(f"{mark} nearest planet" for mark in "-?:,[]#&*!|>%@`'\""),
    *("true", "Null", "~", "12", "-3", "007", "1.50", "---", "a: b", "a #1", "ends:", "{coins} coins", "<<"),
    *("two  spaces", "two\nlines", "a\ttab", 'it\'s "both"', "back\\slash: x", "no\xa0break", "é → 🎲", "\x1b[2J"),
    "long " * 300 + "text",
]


def pasted(text):
    report = Report()
    value = read_yaml("pasted", text, report).plain()
    assert report.faults == [], text
    return value


def printed(rules, section):
    """Each rule of the section, as the lines under its head."""
    for parts in RuleSheet(rules, ENGLISH).sections((section,)).values():
        for part in (each for each in parts if each.head.path):
            bare = part._replace(entries=[entry._replace(variant="") for entry in part.entries])
            lines = list(layout.sheet({"": [bare]}, ENGLISH, 100))[-len(part.entries) :]
            yield part.head.path.split(".")[1], "\n".join(map(harmless, lines))


def one_line(value):
    """A long expression may have been written over several lines."""
    if isinstance(value, dict):
        return {key: one_line(part) for key, part in value.items()}
    if isinstance(value, list):
        return list(map(one_line, value))
    return " ".join(value.split()) if isinstance(value, str) else value


def without_remarks(node):
    plain = node.plain()
    return (
        {key: part for key, part in plain.items() if key not in (*REMARKS, "because", "because_not")}
        if node.is_mapping
        else plain
    )


@pytest.mark.parametrize("names", sorted(RULES), ids=" ".join)
def test_every_shipped_action_phase_question_and_command(names):
    rules = shipped(*names)
    for section in ("actions", "flow", "questions", "commands"):
        shown = {name: one_line(pasted(text)) for name, text in printed(rules, section)}
        assert shown == {name: one_line(without_remarks(node)) for name, node in rules.merged.rules[section].items()}


def test_awkward_texts(tmp_path):
    steps = [{"say": text} for text in AWKWARD]
    rules = interpreter.load(edited(tmp_path, ("{note: It rests.}", json.dumps({"do": steps}, ensure_ascii=False))))
    assert pasted(dict(printed(rules, "actions"))["rest"]) == {"do": steps}


@pytest.mark.parametrize("start", [["a, b", "- c", "12", "[d]", "e: f", "two  spaces", ""], []])
def test_the_values_of_a_declaration(tmp_path, start):
    declared = f"state:\n  names: {{type: list of text, start: {json.dumps(start)}}}\n"
    rules = interpreter.load(edited(tmp_path, ("state:\n", declared)))
    entry = RuleSheet(rules, ENGLISH).sections(("state",))["State"][0].entries[0]
    assert pasted(entry.cells[1].replace("; ", "\n")) == {"type": "list of text", "start": start}

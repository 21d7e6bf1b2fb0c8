"""The app has no libyaml, and must read a file as the terminal does."""

import random
import re

import pytest
import yaml
from invented import at, flow, only_fault, ruleset, told

import interpreter
from interpreter.core.faults import AutomaError, Report
from interpreter.core.reading import yaml_loader
from interpreter.core.reading.yaml_reader import read_yaml

needs_libyaml = pytest.mark.skipif(not yaml.__with_libyaml__, reason="There is only one parser here.")
FRAMES = ["@", "k: @", "k: [@]", "k: {@}", "k: {a: @}", "k:\n  - @\n", "k: |@\n  x\n", 'k: "@"', "k:\n  j: x@\nz: 1"]
PIECES = [
    *"aé😀1:-?#[]{},'\"|>!%`\\ \t\t\n\n\xa0",
    *(": ", "- ", "? ", ", ", " #", "k: ", "k:\n  ", "\n ", "\n  ", "\n\t", "\n  \t", "|-", "|2", "&x ", "*x", "!t"),
    *("---", "...", "%YAML 1.1\n", "%YAML 1.3\n", "\\u00e9", "\\ud83d", "\\ude00", "\\U00110000", "\\UFFFFFFFF"),
]


@pytest.fixture(params=["terminal", "app"])
def either_parser(request, monkeypatch):
    if request.param == "app":
        monkeypatch.setattr(yaml_loader, "FAST_LOADER", yaml_loader.PureLoader)


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("q: {text: How many?, type: number}", {"q": {"text": "How many?", "type": "number"}}),
        ("q: [Is it? Really?, b]", {"q": ["Is it? Really?", "b"]}),
        ("a:\tb\t\nc: d\t# a remark\n", {"a": "b", "c": "d"}),
        ("a: {b:\t1,\t c: 2}\t\nd: 'e'\t\n", {"a": {"b": 1, "c": 2}, "d": "e"}),
        ("a: one\ttwo", {"a": "one\ttwo"}),
        ("a: [\n\tb,\n\t{c: 1,\n\t\td: 2}\n\t]", {"a": ["b", {"c": 1, "d": 2}]}),
        ("a: one\n  \ttwo", {"a": "one two"}),
        ("a: |\t# a remark\n  -\tone\n  \ttwo\n", {"a": "-\tone\n\ttwo\n"}),
        ("a: {b:}", {"a": {"b": None}}),
        ("a: {b:, c:[1], d:{e: 2}}", {"a": {"b": None, "c": [1], "d": {"e": 2}}}),
        ('a: "\\ud83c\\udfb2"', {"a": "🎲"}),
    ],
)
def test_both_read_what_was_meant(either_parser, text, meant):
    report = Report()
    assert read_yaml("", text, report).plain() == meant and not report.faults


@pytest.mark.parametrize(
    ("steps", "fault_id", "place"),
    [
        ("- when: true\n\tsay: Hello.", "tab", (7, 7)),
        ("-\twhen: true\n    say: Hello.", "tab_after_dash", (6, 8)),
        ('- say: "\\ud83c"', "backslash", (6, 14)),
        ('- say: "\\U00110000"', "backslash", (6, 14)),
        ("- do: [\n\tsay: One.]\n- say: Phase 2: draw", "colon_in_text", (8, 14)),
    ],
)
def test_both_name_the_slip(either_parser, tmp_path, steps, fault_id, place):
    fault = only_fault(ruleset(tmp_path, flow(steps)))
    assert (fault.id, at(fault)) == (fault_id, place)


@pytest.mark.parametrize("gap", ["\t", " \t", "\t "])
def test_a_tab_after_a_dash_is_named_and_the_rules_still_play(either_parser, tmp_path, gap):
    rules = interpreter.load(ruleset(tmp_path, flow(f"-{gap}say: Hello.")))
    assert told(interpreter.start(rules).reply) == ["Hello."]
    assert [(fault.id, at(fault)) for fault in rules.warnings] == [("tab_after_dash", (6, 8 + gap.index("\t")))]


def texts(count):
    chance = random.Random(1)
    for _ in range(count):
        yield chance.choice(FRAMES).replace("@", "".join(chance.choices(PIECES, k=chance.randint(1, 6))))


def reading(text):
    """With every place, since the forms edit a file by them."""
    report, nodes = Report(), []
    try:
        nodes = [(node.text, node.style, node.span, node.key_place) for node in read_yaml("", text, report).walk()]
    except AutomaError as caught:
        report.add(*caught.faults)
    return nodes, report.faults


@needs_libyaml
def test_any_text_gives_the_same_values_places_and_faults(monkeypatch):
    in_the_terminal = {text: reading(text) for text in texts(6000)}
    monkeypatch.setattr(yaml_loader, "FAST_LOADER", yaml_loader.PureLoader)
    assert [text for text, read in in_the_terminal.items() if reading(text) != read] == []
    assert sum(not faults for _, faults in in_the_terminal.values()) > 1000


@needs_libyaml
def test_the_pure_parser_takes_whatever_libyaml_takes():
    for text in texts(6000):
        try:
            events = list(yaml.parse(text, yaml.CBaseLoader))
        except yaml.YAMLError:
            continue
        # Rules may have no tag. After a `?` with no key, libyaml drops a mark by mistake.
        if not any(getattr(event, "tag", None) for event in events) and not re.search(r"\?\s*[,:]", text):
            pure = yaml.parse(text, yaml_loader.PureLoader)
            assert [getattr(each, "value", type(each)) for each in pure] == [
                getattr(each, "value", type(each)) for each in events
            ], text

"""The app has no libyaml, and must read a file as the terminal does."""

import pytest
import yaml

from interpreter.yaml_loader import PureLoader


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("q: {text: How many?, type: number}", {"q": {"text": "How many?", "type": "number"}}),
        ("q: [Is it? Really?, b]", {"q": ["Is it? Really?", "b"]}),
        ("a:\tb\t\nc: d\t# a remark\n", {"a": "b", "c": "d"}),
        ("a: {b:\t1,\t c: 2}\t\nd: 'e'\t\n", {"a": {"b": "1", "c": "2"}, "d": "e"}),
        ("a: one\ttwo", {"a": "one\ttwo"}),
    ],
)
def test_both_read_what_was_meant(text, meant):
    for loader in (PureLoader, getattr(yaml, "CBaseLoader", PureLoader)):
        assert yaml.load(text, loader) == meant


@pytest.mark.parametrize("text", ["a:\n\tb: c", "a:\n b: c\n\td: e"])
def test_a_tab_is_still_no_indent(text):
    with pytest.raises(yaml.YAMLError):
        yaml.load(text, PureLoader)

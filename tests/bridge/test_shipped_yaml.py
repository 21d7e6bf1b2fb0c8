"""What the build has parsed reads as the text does."""

from functools import partial

import yaml

from interpreter.core.faults import Report
from interpreter.core.reading import yaml_loader
from interpreter.core.reading.yaml_reader import read_yaml
from web.backend.shipped_yaml import recorded, replayed

TEXT = "a: &one [1, '2', {b: yes}]\nc: *one\nd: |\n  two\n  lines\ne:\n"


def read():
    nodes = read_yaml("x", TEXT, Report()).walk()
    places = [(node.text, node.style, node.line, node.column, node.end) for node in nodes]
    return places, yaml.load(TEXT, yaml_loader.PureLoader)


def test_a_recorded_text_is_read_alike_and_is_not_scanned(monkeypatch):
    monkeypatch.setattr(yaml_loader, "FAST_LOADER", yaml_loader.PureLoader)
    expected = read()
    monkeypatch.setitem(yaml_loader.RECORDED, yaml_loader.digest(TEXT), partial(replayed, recorded(TEXT)))
    monkeypatch.setattr(yaml_loader.PureLoader, "fetch_more_tokens", None)
    assert read() == expected

"""What is written as YAML is read back as it was, by either parser."""

import random

import pytest
from reading.test_both_parsers import PIECES

from interpreter.core.reading import yaml_loader
from interpreter.core.reading.files import read_plain
from interpreter.core.reading.yaml_writer import as_yaml

WORDS = [*PIECES, "true", "Null", "~", "7", "-7", "07", "<<", "\x00", "\x85", "\u200d", "\ufeff", "\ue001"]


@pytest.mark.parametrize("parser", ["FAST_LOADER", "PureLoader"])
def test_any_text_comes_back_as_a_key_a_value_and_an_item(parser, monkeypatch):
    monkeypatch.setattr(yaml_loader, "FAST_LOADER", getattr(yaml_loader, parser))
    chance = random.Random(1)
    for _ in range(1500):
        text = "".join(chance.choices(WORDS, k=chance.randrange(4)))
        within = {text: None, "list": [text, 7, True, None]}
        written = f"alone: {as_yaml(text)}\nwithin: {as_yaml(within)}\nkeyed:\n  {as_yaml(text)}: 1\n"
        assert read_plain(written) == {"alone": text, "within": within, "keyed": {text: 1}}, written

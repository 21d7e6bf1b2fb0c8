"""A variant that changes a rule where it stands changes it wherever the rule is used."""

import pytest
from support import send

import interpreter

ROUND = ["", "33333", "b0o y0w r3l n3l p3l", "play = 2"]


def after(tmp_path, changes, *lines):
    (tmp_path / "mine.yaml").write_text(f"format: 1\nid: mine\nextends: bruges\n{changes}\n", "utf-8")
    return send(interpreter.start(interpreter.load(tmp_path / "mine.yaml")), *ROUND, *lines).state


@pytest.mark.parametrize(
    ("change", "lines", "expected"),
    [
        ("actions.workers.needs: spare_workers <= 5", ["turn = workers"], {"workers": 7}),
        # The row `enough` follows: a threat is returned.
        ("actions.workers.needs: workers == 0", ["workers = 2", "threat red", "turn = workers"], {"points": 6}),
        ("actions.guilders.needs: guilders <= 9", ["guilders = 9", "turn = guilders"], {"guilders": 12}),
        # The row `rich` follows: it builds a tile, and does not house a person.
        ("actions.guilders.needs: guilders == 0", ["houses = 1", "turn = guilders"], {"guilders": 4, "persons": []}),
        # The row `no_threat` follows: it houses a person, and does not build a tile.
        (
            "priorities.threat.among: every(colour) where threats[it] == 2",
            ["houses = 1", "threat red", "turn = threat"],
            {"guilders": 2, "points": 5},
        ),
    ],
)
def test_the_grid_follows_an_action_that_was_changed(tmp_path, change, lines, expected):
    state = after(tmp_path, f"change:\n  {change}", *lines, "")
    assert {name: state[name] for name in expected} == expected


@pytest.mark.parametrize(
    ("lines", "pile"),
    [
        (["lose card"], "hand"),
        (["turn = guilders", ""], "hand"),
        (["houses = 2, persons = y0w b0o", "lose person"], "persons"),
    ],
)
def test_one_order_of_symbols_serves_every_list_that_gives_a_card_up(tmp_path, lines, pile):
    symbols = [
        card["symbol"] for card in after(tmp_path, "set:\n  symbol_order: [worker, once, always, laurel]", *lines)[pile]
    ]
    assert "worker" not in symbols and "once" in symbols

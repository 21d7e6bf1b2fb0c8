"""The YAML is the rules: an edit to a copy of it, as in Notepad, changes the play."""

import shutil

import pytest
from support import ROOT, said, send

import interpreter

ROUND = ["", "33444", "r6w b0a r9l p3o y0w", "play = 2"]
DAY = ["3 8e 12 17e 25 31", "chr sab mmr hab"]
EDITS = {
    "a row's order": (
        ("bruges", "do: [threat, canal]", "do: [canal, threat]"),
        [*ROUND, "threats.red = 1", "turn = threat", ""],
        ("returns 1 red threat", "build the left canal's first tile"),
    ),
    "a priority's rung": (
        ("bruges", "low_die: {lowest:", "low_die: {highest:"),
        [*ROUND, "lose card"],
        ("yellow 0 (worker)", "purple 3 (once)"),
    ),
    "a symbol row": (
        ("libertalia", "category == bad) == 2", "category == bad) == 1"),
        [*DAY, "14 22 r2"],
        ("(row 3)", "(row 2)"),
    ),
}


@pytest.mark.parametrize(("edit", "lines", "outcomes"), EDITS.values(), ids=EDITS)
def test_an_edit_changes_the_play(tmp_path, edit, lines, outcomes):
    game, old, new = edit
    text = (ROOT / "rulesets" / f"{game}.yaml").read_text("utf-8")
    shutil.copytree(ROOT / "rulesets" / game, tmp_path / game)
    for content, outcome in zip((text, text.replace(old, new, 1)), outcomes, strict=True):
        (tmp_path / "copy.yaml").write_text(content, "utf-8")
        assert outcome in said(send(interpreter.start(interpreter.load(tmp_path / "copy.yaml"), seed=1), *lines))

"""The shipped examples pass, and reach every row, rung and action."""

import pytest
from support import ROOT, run_here, shipped

from interpreter.authoring.examples import read_examples, run_examples
from interpreter.authoring.files import File
from interpreter.words.faults import worded

RULESETS = ROOT / "rulesets"
GAMES = [(path.stem,) for path in sorted(RULESETS.glob("*.yaml"))]
VARIANTS = [
    (path.parent.parent.name, path.stem)
    for path in sorted(RULESETS.glob("*/variants/*.yaml"))
    if path.stem != "stand-ins"
]


@pytest.mark.parametrize("names", GAMES + VARIANTS, ids=" ".join)
def test_the_examples_pass_and_leave_nothing_unreached(names):
    assert (RULESETS / "/variants/".join(names) / "examples.yaml").exists()
    outcome = run_examples(shipped(*names))
    assert [worded(fault).message for fault in outcome.faults] == []
    assert [site.path for site in outcome.unreached] == []
    assert outcome.passed > 0


@pytest.mark.parametrize("names", GAMES + VARIANTS, ids=" ".join)
def test_the_shipped_rules_load_without_a_warning(names):
    assert [fault.message for fault in shipped(*names).warnings] == []


def test_the_command_finds_a_variants_own_examples():
    result = run_here("test", "bruges", "--variant", "prose")
    assert result.returncode == 0
    assert "2 examples passed" in result.stdout


@pytest.mark.parametrize("names", GAMES, ids=" ".join)
def test_every_table_command_is_typed_in_an_example(names):
    examples = read_examples(File(RULESETS / names[0] / "examples.yaml"))
    typed = {line.text.split(" ")[0] for example in examples for line in example.lines}
    assert shipped(*names).commands.keys() - typed == set()

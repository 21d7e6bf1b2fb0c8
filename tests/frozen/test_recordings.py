"""Games, simulations and faults come out as they were recorded, in all but their wording.

This shows only that nothing has changed, and not that it is right. recorder.py says how to record again.
Every setup, sample and case is compared each time. AUTOMA_FUZZ=long adds the other seeds, simulations and mutants.
"""

import os

import pytest
from frozen import recorder

IS_LONG = os.environ.get("AUTOMA_FUZZ") == "long"
GAMES, SIMULATIONS, FAULTS, MUTANTS = (
    recorder.read(recorder.RECORDINGS / f"{name}.json.gz") for name in ("games", "simulations", "faults", "mutants")
)


def sampled(names, every):
    return list(names)[:: 1 if IS_LONG else every]


def differences(then, now, path=""):
    if isinstance(then, dict) and isinstance(now, dict):
        for key in then | now:
            yield from differences(then.get(key, "(nothing)"), now.get(key, "(nothing)"), f"{path}.{key}".lstrip("."))
    elif then != now:
        yield f"{path}: recorded {then!r}, now {now!r}"


def assert_same(then, now, what):
    if found := list(differences(then, now)):
        pytest.fail("\n  ".join([f"{what} differs:", *found[:20]]), pytrace=False)


def assert_same_faults(then, now, what):
    then, now = ({f"fault {number}": fault for number, fault in enumerate(each, 1)} for each in (then, now))
    assert_same(then, now, what)


@pytest.mark.parametrize("name", sampled(GAMES, 6))
def test_a_game(name):
    then = GAMES[name]
    now = recorder.played(then["setup"], then["seed"], then["lines"])
    for number, line in enumerate([None, *then["lines"]]):
        where = f"after line {number}, {line!r}" if number else "at the start"
        assert_same(then["steps"][number], now["steps"][number], f"The game `{name}`, {where},")
    assert_same(then["end"], now["end"], f"The end of the game `{name}`")


@pytest.mark.parametrize("setup", [name for name in SIMULATIONS if IS_LONG or not {"@", "="} & set(name)])
def test_a_simulation(setup):
    then = SIMULATIONS[setup]
    now = recorder.simulated(setup, then["games"])
    assert_same(then["figures"], {key: now[key] for key in now if key in then["figures"] or key == "error"}, setup)


@pytest.mark.parametrize("name", FAULTS["samples"])
def test_a_faulty_sample(name):
    assert_same_faults(FAULTS["samples"][name], recorder.sample_faults(name, FAULTS["texts"]), f"The sample {name}")


@pytest.mark.parametrize("name", FAULTS["cases"])
def test_a_faulty_case(name):
    assert_same_faults(FAULTS["cases"][name], recorder.case_faults(name), f"The case {name}")


@pytest.mark.parametrize("name", sampled(MUTANTS, 8))
def test_a_mutant(name):
    then = MUTANTS[name]
    now = recorder.mutant_faults(then["file"], then["edits"])
    assert_same_faults(then["faults"], now, f"The mutant {name}, with the edits {str(then['edits'])[:400]},")

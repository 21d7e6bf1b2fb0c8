"""Rules that pass the checks never meet a name or type error, whatever is done with them."""

import re
from random import Random

from fuzz.fuzzing import RANDOMS, effort, load_or_none, put_to_use
from fuzz.invented_rules import invented
from hypothesis import given, note

import interpreter
from interpreter.compiler.functions import BUILTINS
from interpreter.compiler.steps import VERBS


def written(tmp_path, text):
    note(text)
    (tmp_path / "invented.yaml").write_text(text)
    return tmp_path / "invented.yaml"


def test_the_grammar_uses_every_function_and_step():
    text = "".join(invented(Random(seed))[0] for seed in range(40))
    assert BUILTINS.keys() <= set(re.findall(r"(\w+)\(", text))
    assert VERBS.keys() <= set(re.findall(r'"(\w+)":', text))


@effort(0.3)
@given(RANDOMS)
def test_well_typed_rules_load_and_play(tmp_path, random):
    put_to_use(interpreter.load(written(tmp_path, invented(random)[0])), random, lines=40)


@effort(0.4)
@given(RANDOMS)
def test_a_slip_of_type_is_caught_or_does_no_harm(tmp_path, random):
    if rules := load_or_none(written(tmp_path, invented(random, slips=0.004)[0])):
        put_to_use(rules, random)


@effort(0.3)
@given(RANDOMS)
def test_names_may_be_the_format_s_own_keys_or_python_s_words(tmp_path, random):
    if rules := load_or_none(written(tmp_path, invented(random, awkward=12)[0])):
        put_to_use(rules, random)

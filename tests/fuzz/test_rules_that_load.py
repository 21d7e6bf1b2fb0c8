"""Rules that pass the checks never meet a name or type error, whatever is done with them."""

import json
import re
from random import Random

from fuzz.edits import edited_document
from fuzz.fuzzing import RANDOMS, effort, load_or_none
from fuzz.invented_nouns import NounAuthor
from fuzz.invented_rules import invented
from fuzz.uses import put_to_use
from hypothesis import given, note

import interpreter
from interpreter.core.checker.functions import BUILTINS
from interpreter.core.checker.steps import VERBS


def written(tmp_path, text):
    note(text)
    (tmp_path / "invented.yaml").write_text(text, "utf-8")
    return tmp_path / "invented.yaml"


def test_the_grammar_uses_every_function_and_step():
    text = "".join(invented(NounAuthor(Random(seed))) for seed in range(40))
    assert BUILTINS.keys() <= set(re.findall(r"(\w+)\(", text))
    assert VERBS.keys() <= set(re.findall(r'"(\w+)":', text))


@effort(0.2)
@given(RANDOMS)
def test_well_typed_rules_load_and_play(tmp_path, random):
    put_to_use(interpreter.load(written(tmp_path, invented(NounAuthor(random)))), random, lines=40)


@effort(0.15)
@given(RANDOMS)
def test_a_slip_of_type_is_caught_or_does_no_harm(tmp_path, random):
    if rules := load_or_none(written(tmp_path, invented(NounAuthor(random, slips=0.003)))):
        put_to_use(rules, random)


@effort(0.15)
@given(RANDOMS)
def test_names_may_be_the_format_s_own_keys_or_python_s_words(tmp_path, random):
    if rules := load_or_none(written(tmp_path, invented(NounAuthor(random), awkward=8))):
        put_to_use(rules, random)


@effort(0.15)
@given(RANDOMS)
def test_a_slip_of_structure_is_caught_or_does_no_harm(tmp_path, random):
    edited = edited_document(json.loads(invented(NounAuthor(random))), random)
    if rules := load_or_none(written(tmp_path, json.dumps(edited, indent=1))):
        put_to_use(rules, random)


@effort(0.05)
@given(RANDOMS)
def test_a_ruleset_in_parts_is_the_same_ruleset(tmp_path, random):
    whole = json.loads(text := invented(NounAuthor(random)))
    main, part = {"include": ["part.yaml"]} | whole, {}
    for section in ("types", "state", "actions", "flow", "questions", "priorities", "dice", "decks"):
        entries, cut = list(whole[section].items()), random.randrange(len(whole[section]))
        main[section], part[section] = dict(entries[:cut]), dict(entries[cut:])
    (tmp_path / "part.yaml").write_text(json.dumps(part), "utf-8")
    in_parts = interpreter.load(written(tmp_path, json.dumps({key: each for key, each in main.items() if each})))
    merged = in_parts.merged.rules.plain()
    for section, entries in interpreter.load(written(tmp_path, text)).merged.rules.plain().items():
        assert json.dumps(merged[section]) == json.dumps(entries)

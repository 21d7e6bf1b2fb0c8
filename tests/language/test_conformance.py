"""The quick check of a schema gives jsonschema's answers."""

import copy
import json
import random

import pytest
from jsonschema import Draft202012Validator
from support import ROOT, shipped

import interpreter
from interpreter.core.reading.conformance import conforms
from interpreter.core.reading.schema import schema

NAMES = sorted(path.name.split(".")[0] for path in (ROOT / "schema").glob("*.schema.json"))
ONE_SCHEMA = ("items", "additionalProperties", "propertyNames", "not", "if", "then")
NAMED_SCHEMAS = ("properties", "$defs", "dependentSchemas")
LISTED_SCHEMAS = ("anyOf", "prefixItems")
PLAIN = ("type", "const", "enum", "pattern", "minimum", "minItems", "maxItems", "minProperties", "required")
NO_CHECK = ("$schema", "$comment", "$ref", "title", "description", "x-ordered")
KNOWN = {*ONE_SCHEMA, *NAMED_SCHEMAS, *LISTED_SCHEMAS, *PLAIN, *NO_CHECK, "dependentRequired"}
ODD = [None, True, False, -1, 0, 1, 2, 0.5, "", "a b", "word", "random", [], [1], ["a", "b"], {}, {"a": 1}, {"a b": {}}]


def subschemas(part, seen):
    if isinstance(part, dict) and id(part) not in seen:
        seen.add(id(part))
        yield part
        below = [part[key] for key in ONE_SCHEMA if key in part]
        below += [each for key in NAMED_SCHEMAS for each in part.get(key, {}).values()]
        below += [each for key in LISTED_SCHEMAS for each in part.get(key, ())]
        for each in below:
            yield from subschemas(each, seen)


def agree(value, part):
    expected = Draft202012Validator(part).is_valid(value)
    assert conforms(value, part) == expected, value
    return expected


@pytest.mark.parametrize("name", NAMES)
def test_every_keyword_in_use_is_one_that_it_knows(name):
    # `x-icons` and its like are notes of ours, which no validator reads.
    used = {key for part in subschemas(schema(name), set()) for key in part if not key.startswith("x-")}
    assert used <= KNOWN


@pytest.mark.parametrize("name", NAMES)
def test_each_part_of_a_schema_on_odd_values(name):
    chance, answers = random.Random(1), set()
    for part in subschemas(schema(name), set()):
        keys = list(part.get("properties", ()))
        mappings = [{key: chance.choice(ODD) for key in chance.sample(keys, min(len(keys), 2))} for _ in keys]
        answers |= {agree(value, part) for value in [*ODD, *mappings]}
    assert answers == {True, False}


def spoilt(value, chance):
    """A copy with one entry taken out, renamed or given another value."""
    value = holder = copy.deepcopy(value)
    while True:
        key = chance.choice(list(holder) if isinstance(holder, dict) else range(len(holder)))
        if not (isinstance(holder[key], dict | list) and holder[key] and chance.random() < 0.8):
            break
        holder = holder[key]
    taken, way = holder.pop(key), chance.randrange(3)
    if way and isinstance(holder, list):
        holder.insert(key, chance.choice(ODD))
    elif way == 1:
        holder[key] = chance.choice(ODD)
    elif way == 2:
        holder[chance.choice(["if", "say", "repeat", "keep", "a b"])] = taken
    return value


@pytest.mark.parametrize("game", ["bruges", "libertalia"])
def test_spoilt_rules(game):
    chance, answers = random.Random(2), set()
    for section, entries in shipped(game).merged.rules.plain().items():
        part = schema("ruleset")["properties"][section]
        assert agree(entries, part)
        for name in entries if isinstance(entries, dict) else ():
            answers |= {agree(spoilt({name: entries[name]}, chance), part) for _ in range(3)}
    assert answers == {True, False}


def test_spoilt_records_of_a_save(tmp_path):
    with interpreter.start(shipped("bruges"), seed=3, save=tmp_path / "game.automa") as game:
        for line in ("", "52614", "guilders +3", "undo", "fix 2 33343"):
            game.send(line)
    chance, answers = random.Random(3), set()
    for line in (tmp_path / "game.automa").read_text().splitlines():
        record = json.loads(line)
        del record["crc"]
        if "rules" in record:
            record |= {"rules": {}, "places": record["places"][:6], "translations": {}}
        assert agree(record, schema("save"))
        answers |= {agree(spoilt(record, chance), schema("save")) for _ in range(60)}
    assert answers == {True, False}

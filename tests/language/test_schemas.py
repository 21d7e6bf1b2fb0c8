"""The grammar and the schemas are sound by themselves, and the schemas serve an editor as they are."""

import json
import shutil
import subprocess
import sys

import pytest
import yaml
from jsonschema import Draft202012Validator
from referencing import Registry
from support import ROOT, ruleset_files, run, shipped

import interpreter
from interpreter.core.checker import parser
from interpreter.core.checker.steps import VERBS
from interpreter.core.reading.schema import validator

SCHEMAS = {
    path.name.split(".")[0]: json.loads(path.read_text("utf-8")) for path in (ROOT / "schema").glob("*.schema.json")
}
PARTS = [part for main in sorted(ROOT.glob("rulesets/*.yaml")) for part in ruleset_files(main.stem)[1:]]
PARTS = [part for part in PARTS if part.name != "words.yaml"]  # it has a schema of its own
SHIPPED = sorted(set((ROOT / "rulesets").rglob("*.yaml")) - set(PARTS))


class EditorLoader(getattr(yaml, "CSafeLoader", yaml.SafeLoader)):
    """Editors read YAML 1.2, in which `no` and `on` are words."""

    def truth_or_word(self, node):
        return {"true": True, "false": False}.get(node.value.lower(), node.value)

    def construct_mapping(self, node, deep=False):
        return {str(key): value for key, value in super().construct_mapping(node, deep).items()}


EditorLoader.add_constructor("tag:yaml.org,2002:bool", EditorLoader.truth_or_word)


def parts(schema):
    yield schema
    for child in schema.values() if isinstance(schema, dict) else schema:
        if isinstance(child, dict | list):
            yield from parts(child)


def test_the_grammar_has_no_conflicts():
    assert parser.grammar(strict=True).parse("a or b", "expression").kind == "either"


def test_larks_tables_lie_with_the_bytecode_and_are_made_anew_if_damaged(tmp_path):
    env = {"PYTHONPYCACHEPREFIX": str(tmp_path), "PYTHONDONTWRITEBYTECODE": ""}
    assert run("check", "bruges", env=env).stdout == "No faults.\n"
    (tables,) = tmp_path.rglob("*.lark")
    tables.write_bytes(half := tables.read_bytes()[:10_000])
    assert run("check", "bruges", env=env).stdout == "No faults.\n"
    assert len(tables.read_bytes()) > len(half)


@pytest.mark.parametrize("name", sorted(SCHEMAS))
def test_a_schema_is_valid_and_needs_no_network(name):
    schema = SCHEMAS[name]
    assert schema["$schema"] == "https://json-schema.org/draft/2020-12/schema"
    Draft202012Validator.check_schema(schema)
    references = {part["$ref"] for part in parts(schema) if isinstance(part, dict) and "$ref" in part}
    assert references <= {f"#/$defs/{each}" for each in schema.get("$defs", {})}


@pytest.mark.parametrize("name", sorted(SCHEMAS))
def test_every_key_has_a_description(name):
    schema = SCHEMAS[name]

    def description(part):
        return part.get("description") or ("$ref" in part and description(schema["$defs"][part["$ref"].split("/")[-1]]))

    keys = [entry for part in parts(schema) if isinstance(part, dict) for entry in part.get("properties", {}).items()]
    assert keys
    assert [key for key, part in keys if not description(part)] == []


def test_the_schema_describes_every_verb():
    assert set(VERBS) <= set(SCHEMAS["ruleset"]["$defs"]["steps"]["properties"])


@pytest.mark.parametrize("path", SHIPPED, ids=lambda path: path.relative_to(ROOT / "rulesets").as_posix())
def test_a_shipped_file_names_its_schema_and_passes_it(path):
    text = path.read_text("utf-8")
    first = text.split("\n")[0]
    assert first.startswith("# yaml-language-server: $schema=")
    schema = json.loads((path.parent / first.split("=")[1]).read_text("utf-8"))
    findings = Draft202012Validator(schema, registry=Registry()).iter_errors(yaml.load(text, EditorLoader))
    assert [finding.message for finding in findings] == []


@pytest.mark.parametrize("path", PARTS, ids=lambda path: path.relative_to(ROOT / "rulesets").as_posix())
def test_a_shipped_part_passes_the_schema_of_the_sections_that_it_has(path):
    validator = Draft202012Validator(SCHEMAS["ruleset"] | {"required": []}, registry=Registry())
    assert [
        finding.message for finding in validator.iter_errors(yaml.load(path.read_text("utf-8"), EditorLoader))
    ] == []


@pytest.mark.parametrize(
    "change", [{"flwo": {}}, {"format": 2}, {"flow": {"main": {"do": [{"sya": "Hello"}]}}}, {"state": {"a b": {}}}]
)
def test_the_schema_alone_refuses_a_wrong_key(change):
    validator = Draft202012Validator(SCHEMAS["ruleset"], registry=Registry())
    sound = {"format": 1, "id": "toy", "flow": {"main": {"say": "Hello"}}}
    assert validator.is_valid(sound)
    assert not validator.is_valid(sound | change)


def test_each_record_that_is_written_fits_the_schema_of_a_save(tmp_path):
    with interpreter.start(shipped("bruges"), seed=3, save=tmp_path / "game.automa") as game:
        for line in ("", "52614", "guilders +3", "undo", "fix 2 33343", "undo"):
            game.send(line)
    for line in (tmp_path / "game.automa").read_text().splitlines():
        validator("save").validate(json.loads(line))
    assert not validator("save").is_valid({"at": 1.0})


def test_the_shipped_games_start_without_the_validator():
    """If this fails, run `make passed`: importing it adds a fifth to the start."""
    code = "import sys, interpreter as it; it.load('bruges'), it.load('libertalia'); exit('jsonschema' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], cwd=ROOT).returncode == 0


def test_rules_that_have_passed_are_checked_again_once_they_are_edited(tmp_path):
    shutil.copytree(ROOT / "rulesets", tmp_path, dirs_exist_ok=True)
    interpreter.load(path := tmp_path / "bruges.yaml")
    path.write_text(path.read_text("utf-8").replace("printed: true", "prinetd: true"), "utf-8")
    with pytest.raises(interpreter.AutomaError) as caught:
        interpreter.load(path)
    assert [fault.id for fault in caught.value.faults] == ["unknown_key"]

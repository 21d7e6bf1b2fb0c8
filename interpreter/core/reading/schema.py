"""The JSON Schema gate. Its findings are worded for authors, and what fails is marked so that later stages skip it."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import TYPE_CHECKING, Any

from .. import effort, limits
from ..faults import AutomaError, Fault, Report, error, nearest
from ..messages import Phrase, Sentence, or_list, phrase, spaced
from . import bounds
from .document import Node
from .spans import offer_yaml

if TYPE_CHECKING:
    from jsonschema import ValidationError

Schema = dict[str, Any]
PACKAGE = Path(__file__).resolve().parents[2]
TRUTH = dict.fromkeys(("yes", "on", "1", "true"), "true") | dict.fromkeys(("no", "off", "0", "false"), "false")


def shipped(folder: str) -> Path:
    """A wheel holds `rulesets` and `schema` inside the package, and a checkout beside it."""
    return PACKAGE / folder if (PACKAGE / folder).is_dir() else PACKAGE.parent / folder


def _parts(part: Any, path: str) -> Iterator[tuple[str, Schema]]:
    if isinstance(part, dict):
        yield path, part
    for key, child in part.items() if isinstance(part, dict) else enumerate(part):
        if isinstance(child, dict | list):
            yield from _parts(child, path if key == "properties" else f"{path}.{key}")


@cache
def _text(name: str) -> str:
    return (shipped("schema") / name).read_text("utf-8")


@cache
def parts_of(name: str) -> list[tuple[str, Schema]]:
    """A schema and all within it, each after the id that its description has as a sentence.

    References are resolved once, here, which halves the time that validation takes.
    """
    root = json.loads(_text(f"{name}.schema.json"))
    parts = list(_parts(root, name))
    root.get("$defs", {}).get("sentence", {})["is_sentence"] = True
    for path, part in parts:
        if isinstance(part.get("description"), str):
            part["phrase"] = path
    for _, part in parts:
        while "$ref" in part:
            target = root["$defs"][part.pop("$ref").rsplit("/", 1)[1]]
            part.update({**target, **part})
    return parts


def schema(name: str) -> Schema:
    return parts_of(name)[0][1]


def descriptions() -> dict[str, str]:
    """The English of those sentences. It stands in the schemas, where authors' editors find it."""
    names = ("ruleset", "variant", "examples", "translation", "words")
    return {part["phrase"]: part["description"] for name in names for _, part in parts_of(name) if "phrase" in part}


@cache
def validator(name: str) -> Any:
    """Importing jsonschema is slow, so it waits until now. It would take `1.0` for a whole number."""
    from jsonschema import Draft202012Validator, validators
    from referencing import Registry

    strict = Draft202012Validator.TYPE_CHECKER.redefine("integer", lambda _, value: type(value) is int)
    kind = validators.extend(Draft202012Validator, type_checker=strict)  # type: ignore[no-untyped-call]
    return kind(schema(name), registry=Registry())


@cache
def passed() -> set[str]:
    """The digests of what is known to fit. The shipped rules' are listed, and no longer match once one is edited."""
    return set(_text("passed.txt").split())


def _fits(plain: Any, name: str) -> bool:
    digest = sha256((_text(f"{name}.schema.json") + json.dumps(plain)).encode()).hexdigest()[:32]
    if digest not in passed() and validator(name).is_valid(plain):
        passed().add(digest)
    return digest in passed()


def description(part: Schema) -> Phrase | None:
    return phrase(part["phrase"]) if "description" in part else None


def below(part: Schema, key: str) -> Schema:
    """The schema of one key's value."""
    found = part.get("properties", {}).get(key, part.get("additionalProperties"))
    return found if isinstance(found, dict) else {}


def check_format(document: Node, kind: Phrase) -> None:
    if not document.is_mapping:
        raise error("not_rules", document.place, kind=kind)
    version = document["format"]
    if type(version.value) is int and version.value > limits.FORMAT:
        raise error("newer_format", version.place, found=version.value, known=limits.FORMAT)


def validate(document: Node, name: str, report: Report) -> None:
    """A misspelt key is reported and then read as it was meant, so that what it holds is checked too."""
    check_format(document, phrase(f"noun_{name}"))
    _check_size(document)
    if _fits(document.plain(), name):
        return
    for _ in range(limits.YAML_DEPTH):
        effort.spend(effort.SCHEMA_VALUE * len(document.walk()))
        findings = [(_node_at(document, found), found) for found in validator(name).iter_errors(document.plain())]
        strays = [(node, found) for node, found in findings if found.validator == "additionalProperties"]
        for node, found in strays:
            _mend_keys(node, found.schema, report)
        if not strays:
            break
    _report(findings, report)


def _report(findings: list[tuple[Node, ValidationError]], report: Report) -> None:
    """One message for each value and for each key."""
    findings = [(node, found) for node, found in findings if not node.broken]
    seen: set[tuple[Node, str | None]] = set()
    worded: list[Fault] = []
    for node, found in findings:
        key = str(found.instance) if "propertyNames" in found.relative_schema_path else None
        if (node, key) not in seen:
            seen.add((node, key))
            worded += _worded(node, found).faults
    for node, found in findings:
        if "propertyNames" in found.relative_schema_path and len(found.absolute_path) == 1:
            node.value.pop(found.instance, None)  # one bad name need not silence its whole section
        else:
            node.broken = True
    for fault in worded:
        report.add(fault)


def _check_size(document: Node) -> None:
    """The reader has seen to each file, but variants add up, and a save's rules have met no reader."""
    level, count = [document], 0
    for _ in range(limits.YAML_DEPTH + 1):
        for node in level:
            if isinstance(node.value, str) and len(node.value) > limits.TEXT_LENGTH:
                raise bounds.SCALAR_LENGTH.fault(node.place)
        level = [child for node in level for child in node.children()]
        if (count := count + len(level)) > limits.MERGED_VALUES:
            raise bounds.MERGED_VALUES.fault(document.place)
    if level:
        raise bounds.NESTING.fault(level[0].place)


def _node_at(node: Node, found: ValidationError) -> Node:
    for step in found.absolute_path:
        node = node.value[step]
    return node


def _mend_keys(node: Node, part: Any, report: Report) -> None:
    allowed, entries = list(part["properties"]), node.items()
    for at, (key, child) in enumerate(entries):
        if key in allowed:
            continue
        del node.value[key]
        near = nearest(key, (each for each in allowed if each not in node))
        empty = [above for above, value in entries[:at] if above in allowed][-1:]
        if empty and not near and not node[empty[0]]:
            report.error("not_indented", child.key_place, key=key, above=empty[0])
            node[empty[0]].broken = True
        else:
            report.error("unknown_key", child.key_place, key=key, near=near, known=", ".join(allowed))
        if near:
            node.value[near] = child
        else:
            node.broken = True


def _wrong_shape(node: Node, kinds: list[str], part: Schema) -> AutomaError:
    shapes = ["string"] if kinds[:2] == ["string", "integer"] else [kind for kind in kinds if kind != "null"]
    needed = or_list(phrase(f"shape_{shape}") for shape in shapes)
    keys = [*part.get("required", ()), *part.get("properties", ())]
    cure: Sentence | None = phrase("cure_keys", keys=list(dict.fromkeys(keys))) if keys else description(part)
    if not node:
        return error("no_value", node.key_place, needed=needed, about=cure)
    offer = {}
    if "object" in kinds and node.is_list and all(item.is_mapping for item in node):
        cure = phrase("cure_dashes")
    elif "object" in kinds and (pair := re.match(r"([\w.]+)(?::| *= *| +)(\S+)", node.text)) and not keys:
        entry = f"{pair[1]}: {pair[2]}"
        if node.key and node.key.line == node.line:
            entry = f"{{{entry}}}"  # a line holds only one key, unless braces are used
        cure = phrase("cure_colon", entry=entry)
        offer = offer_yaml(node, entry) if pair[0] == node.text else {}
    elif "object" in kinds and len(required := part.get("required", ())) == 1:
        cure = spaced(phrase("cure_under", key=required[0]), cure)
    elif kinds == ["boolean"]:
        cure = phrase("cure_truth")
        offer = offer_yaml(node, TRUTH[node.text.lower()]) if node.text.lower() in TRUTH else {}
    elif kinds == ["string"] and not node.children():
        cure = spaced(cure, phrase("cure_number"))
    found: str | Phrase = f"`{node.text[:60]}`"
    if node.is_list or node.is_mapping:
        found = phrase("shape_array" if node.is_list else "shape_object")
    return error("wrong_shape", node.place, needed=needed, found=found, about=cure, **offer)


def _worded(node: Node, found: ValidationError) -> AutomaError:
    part: Any = found.schema
    rule: Any = found.validator_value
    if "propertyNames" in found.relative_schema_path:
        key = str(found.instance)
        if found.validator == "not":
            verb = found.relative_schema_path[found.relative_schema_path.index("dependentSchemas") + 1]
            if key == "otherwise" and ("if" in node or "confirm" in node) and "else" not in node:
                offer = offer_yaml(node[key].key or node, "else")
                return error("spelling", node[key].key_place, found=key, ours="else", **offer)
            return error("does_not_go_with", node[key].key_place, key=key, other=verb)
        return error("bad_name", node[key].key_place, name=key)
    if found.validator == "required":
        missing = [key for key in rule if key not in node]
        cure = spaced(*(description(below(part, key)) for key in missing))
        return error("missing_key", node.key_place, key="`, `".join(missing), about=cure)
    if found.validator == "dependentRequired":
        key, other = next((key, other) for key in rule for other in rule[key] if key in node and other not in node)
        return error("needs_key", node[key].key_place, key=key, other=other)
    about = description(part)
    if found.validator == "type":
        return _wrong_shape(node, [rule] if isinstance(rule, str) else rule, part)
    if found.validator in ("enum", "const"):
        choices = [Node(choice).text for choice in (rule if isinstance(rule, list) else [rule])]
        near, offer = nearest(node.text, choices), offer_yaml(node, choices[0]) if len(choices) == 1 else {}
        return error("not_a_choice", node.place, known=", ".join(choices), near=near, **offer)
    if found.validator in ("minItems", "minProperties"):
        return error("no_value", node.key_place, needed=phrase("shape_not_empty"), about=about)
    return error("not_allowed", node.place, found=node.text[:60], about=about)

"""Whether plain data passes one of our schemas: only yes or no.

Importing jsonschema takes longer than loading a game, so it is asked only to say what is wrong. This knows just the
keywords that our schemas use, and a test holds its answers to jsonschema's.
"""

import re
from collections.abc import Callable
from typing import Any

Schema = dict[str, Any]
TYPES: dict[str, tuple[type, ...]] = {
    "string": (str,),
    "integer": (int,),
    "number": (int, float),
    "boolean": (bool,),
    "array": (list,),
    "object": (dict,),
    "null": (type(None),),
}


def conforms(value: Any, schema: Schema | bool) -> bool:
    """The schema's references must have been resolved."""
    if isinstance(schema, bool):
        return schema
    if "type" in schema and not _has_type(value, schema["type"]):
        return False
    choices = [schema["const"]] if "const" in schema else schema.get("enum")
    if choices and not any(value == choice and type(value) is type(choice) for choice in choices):
        return False
    if "not" in schema and conforms(value, schema["not"]):
        return False
    if "if" in schema and conforms(value, schema["if"]) and not conforms(value, schema["then"]):
        return False
    if "anyOf" in schema and not any(conforms(value, each) for each in schema["anyOf"]):
        return False
    return type(value) not in _BY_TYPE or _BY_TYPE[type(value)](value, schema)


def _has_type(value: Any, names: str | list[str]) -> bool:
    if isinstance(names, str):
        return type(value) in TYPES[names]
    return any(type(value) in TYPES[name] for name in names)


def _text(text: str, schema: Schema) -> bool:
    return "pattern" not in schema or bool(re.search(schema["pattern"], text))


def _number(number: float, schema: Schema) -> bool:
    return not number < schema.get("minimum", number)


def _list(items: list[Any], schema: Schema) -> bool:
    first, rest = schema.get("prefixItems", ()), schema.get("items", True)
    return (
        schema.get("minItems", 0) <= len(items) <= schema.get("maxItems", len(items))
        and all(map(conforms, items, first))
        and (rest is True or all(conforms(item, rest) for item in items[len(first) :]))
    )


def _mapping(entries: dict[str, Any], schema: Schema) -> bool:
    known, others = schema.get("properties", {}), schema.get("additionalProperties", True)
    needs, implies = schema.get("dependentRequired", {}), schema.get("dependentSchemas", {})
    names = schema.get("propertyNames", True)
    return (
        len(entries) >= schema.get("minProperties", 0)
        and all(key in entries for key in schema.get("required", ()))
        and all(conforms(key, names) and conforms(value, known.get(key, others)) for key, value in entries.items())
        and all(other in entries for key in needs if key in entries for other in needs[key])
        and all(conforms(entries, implies[key]) for key in implies if key in entries)
    )


_BY_TYPE: dict[type, Callable[[Any, Schema], bool]] = {
    str: _text,
    int: _number,
    float: _number,
    list: _list,
    dict: _mapping,
}

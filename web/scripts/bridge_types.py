"""Prints web/src/engine/bridge.ts, the bridge's calls and records as TypeScript. A test holds that file to this."""

import inspect
import json
from types import NoneType, UnionType
from typing import Any, Literal, NotRequired, Union, get_args, get_origin, get_type_hints, is_typeddict

from interpreter.play.views.records import TypeView
from web.backend import every_call
from web.backend.fault_views import FaultView
from web.backend.playing import Input

HEAD = """// Written by web/scripts/bridge_types.py from the Python bridge. Change that, and run `make bridge-types`.

export type Json = null | boolean | number | string | Json[] | { [key: string]: Json };
export type Reply<Result> = { result: Result } | { faults: FaultView[] };
"""
PLAIN = {str: "string", int: "number", float: "number", bool: "boolean", NoneType: "null", Any: "Json"}
UNIONS = {"TypeView": TypeView, "Input": Input}


class Writer:
    def __init__(self) -> None:
        self.records: dict[str, str] = {}

    def type(self, kind: Any) -> str:
        origin, parts = get_origin(kind), get_args(kind)
        if is_typeddict(kind):
            return self.record(kind)
        if origin is Literal:
            return " | ".join(map(json.dumps, parts))
        if origin in (Union, UnionType):
            return self.union(parts)
        if origin is list:
            item = self.type(parts[0])
            return f"({item})[]" if " | " in item else f"{item}[]"
        if origin is tuple:
            return f"[{', '.join(map(self.type, parts))}]"
        if origin is dict:
            return f"Record<string, {self.type(parts[1])}>"
        return PLAIN[kind]

    def union(self, parts: tuple[Any, ...]) -> str:
        for name, union in UNIONS.items():
            if set(get_args(union)) <= set(parts):
                return " | ".join([name, *(self.type(part) for part in parts if part not in get_args(union))])
        return " | ".join(map(self.type, parts))

    def record(self, kind: Any) -> str:
        name: str = kind.__name__
        if name not in self.records:
            self.records[name] = ""  # a record may hold itself
            extras = get_type_hints(kind, include_extras=True)
            optional = {key for key in extras if get_origin(extras[key]) is NotRequired or not kind.__total__}
            fields = [
                f"  {key}{'?' if key in optional else ''}: {self.type(hint)};"
                for key, hint in get_type_hints(kind).items()
            ]
            self.records[name] = "\n".join([*comment(kind), f"export interface {name} {{", *fields, "}"])
        return name

    def call(self, name: str, function: Any) -> str:
        hints = get_type_hints(function)
        parameters = [
            f"{key}{'' if parameter.default is parameter.empty else '?'}: {self.type(hints[key])}"
            for key, parameter in inspect.signature(function).parameters.items()
        ]
        arguments = f"{{ {'; '.join(parameters)} }}" if parameters else "Record<string, never>"
        line = f"{name}: {{ arguments: {arguments}; result: {self.type(hints['return'])} }};"
        return "\n".join(f"  {each}" for each in (*comment(function), line))


def comment(thing: Any) -> list[str]:
    text = inspect.cleandoc(thing.__doc__ or "")
    return ["/**", *(f" * {line}".rstrip() for line in text.splitlines()), " */"] if text else []


def typescript() -> str:
    writer = Writer()
    calls = [writer.call(name, function) for name, function in sorted(every_call().items())]
    writer.record(FaultView)
    unions = [f"export type {name} = {' | '.join(map(writer.type, get_args(each)))};" for name, each in UNIONS.items()]
    blocks = [HEAD + "\n".join(unions), "\n".join(["export interface Calls {", *calls, "}"]), *writer.records.values()]
    return "\n\n".join(blocks) + "\n"


if __name__ == "__main__":
    print(typescript(), end="")

"""The list of calls. A request reaches a function only if it fits that function's annotations."""

import inspect
from collections.abc import Callable
from functools import cache
from types import UnionType
from typing import Any, Literal, NotRequired, TypeVar, Union, get_args, get_origin, get_type_hints, is_typeddict

from interpreter.core import limits
from interpreter.core.faults import error

Function = TypeVar("Function", bound=Callable[..., object])
# What data of the wrong shape can raise, where checking its shape first would cost more than using it.
MISSHAPEN = (LookupError, ArithmeticError, ValueError, TypeError, AttributeError, RecursionError, StopIteration)
CALLS: dict[str, Callable[..., object]] = {}


def call(function: Function) -> Function:
    CALLS[function.__name__.removesuffix("_")] = function  # `open_` leaves Python's own name alone
    return function


def perform(request: object) -> object:
    if not isinstance(request, dict) or not isinstance(name := request.pop("call", None), str) or name not in CALLS:
        raise error("bad_request", where="`call`")
    kinds, needed = _keys(CALLS[name])
    for key in {**dict.fromkeys(needed), **request}:
        if key not in request or key not in kinds or not _fits(request[key], kinds[key]):
            raise error("bad_request", where=f"`{name}.{key[:40]}`")
    return CALLS[name](**request)


@cache
def _keys(thing: Any) -> tuple[dict[str, Any], set[str]]:
    """A function's parameters or a record's fields with their types, and those that must be given."""
    kinds = get_type_hints(thing)
    if not is_typeddict(thing):
        parameters = inspect.signature(thing).parameters
        needed = {key for key, each in parameters.items() if each.default is each.empty}
        return {key: kinds[key] for key in parameters}, needed
    marked = get_type_hints(thing, include_extras=True)
    return kinds, {key for key in kinds if thing.__total__ and get_origin(marked[key]) is not NotRequired}


def _fits(value: Any, kind: Any) -> bool:
    origin, parts = get_origin(kind), get_args(kind)
    if kind is Any:
        return _is_plain(value, limits.YAML_DEPTH)
    if origin in (Union, UnionType):
        return any(_fits(value, part) for part in parts)
    if origin is Literal:
        return any(value == part and type(value) is type(part) for part in parts)
    if origin is list:
        return isinstance(value, list) and all(_fits(item, parts[0]) for item in value)
    if origin is dict:
        return isinstance(value, dict) and all(_fits(item, parts[1]) for item in value.values())
    if is_typeddict(kind):
        kinds, needed = _keys(kind)
        has_its_keys = isinstance(value, dict) and needed <= value.keys() <= kinds.keys()
        return has_its_keys and all(_fits(item, kinds[key]) for key, item in value.items())
    return type(value) is kind


def _is_plain(value: Any, depth: int) -> bool:
    """The language has no fractions, and nothing that nests without end."""
    if isinstance(value, dict | list):
        items = value.values() if isinstance(value, dict) else value
        return depth > 0 and all(_is_plain(item, depth - 1) for item in items)
    return not isinstance(value, float)

"""All that a formula may name in one place, each with its type."""

from collections.abc import Iterator, Mapping

from interpreter.core.tree.formulas import Part
from interpreter.core.tree.ruleset import Ruleset
from interpreter.core.tree.types import NUMBER, TEXT, YES_NO, Choice, List, Map, Number, Record, Type, present

from .house_rule import OpenHouseRule

Locals = Mapping[str, Type]
MOST_KEYS = 12  # of a map whose entries are offered one by one
DEEPEST = 2


def name(text: str, kind: Type | None, meaning: str) -> Part:
    return Part("name", text, (), (text,), kind, meaning)


def call(function: str, given: Part, kind: Type, meaning: str = "builtin") -> Part:
    return Part("call", f"{function}({given.text})", (given,), (function,), kind, meaning)


def item_of(kind: Type | None) -> Type | None:
    return kind.item if isinstance(kind, List | Map) else None


def fields_of(kind: Type | None) -> dict[str, Type]:
    if isinstance(kind, Record):
        return {field: part for field, part in kind.fields.items() if field not in kind.hidden}
    return dict(kind.fields) if isinstance(kind, Choice) else {}


def of_item(kind: Type | None, called: str | None = None) -> dict[str, Type]:
    """What a pass over a list, or a rung, calls each item."""
    if kind is None:
        return {}
    return {called: kind} if called else {**fields_of(present(kind)), "it": kind}


def taken_by(rules: Ruleset, path: str) -> dict[str, Type]:
    """The values that the rule is given, as far as their types have names."""
    section, entry = [*path.split("."), ""][:2]
    known: dict[str, Type] = {"number": NUMBER, "yes or no": YES_NO, **rules.types}
    takes = rules.outline[section][entry]["takes"].children
    return {each.name: known[each.text] for each in takes if each.text in known}


def _field(whole: Part, field: str, kind: Type) -> Part:
    return Part("field", f"{whole.text}.{field}", (whole,), (field,), kind, "")


def _parts(whole: Part, local: Locals) -> Iterator[Part]:
    kind = whole.type
    if isinstance(kind, Map):
        for text in (text for text, each in local.items() if each is kind.key):
            yield Part("index", f"{whole.text}[{text}]", (whole, name(text, kind.key, "local")), (), kind.item, "")
        if len(kind.key.values) <= MOST_KEYS:
            yield from (_field(whole, key, kind.item) for key in kind.key.values if key.isidentifier())
    elif isinstance(kind, List):
        fields = fields_of(kind.item).items() if whole.kind == "name" else ()
        yield from (_field(whole, field, List(each)) for field, each in fields if not isinstance(each, List))
    elif whole.text != "it":  # its fields have names of their own
        yield from (_field(whole, field, each) for field, each in fields_of(kind).items())


def _with_parts(whole: Part, local: Locals, depth: int = DEEPEST) -> Iterator[Part]:
    is_open = not (isinstance(whole.type, List) and whole.type.secret)
    if is_open and whole.type is not TEXT:
        yield whole
    for part in _parts(whole, local) if depth and is_open else ():
        yield from _with_parts(part, local, depth - 1)


def _roots(house: OpenHouseRule, path: str, local: Locals) -> Iterator[Part]:
    rules, rule = house.rules, ".".join(path.split(".")[:2])

    def leads_back(other: str) -> bool:
        return other == rule or any(f"{each}.".startswith(f"{rule}.") for each in house.voice.origins.reads(other))

    yield from (name(text, kind, "local") for text, kind in local.items())
    for text, state in rules.declared.items():
        is_declared = text in rules.outline["state"]
        if is_declared and not state.hidden and text not in local and not leads_back(f"state.{text}"):
            yield name(text, state.type, "state")
    for term in rules.outline["terms"].children:
        if term.type is None or term.name in local or leads_back(term.path):
            continue
        if not term["takes"]:
            yield name(term.name, term.type, "terms")
        elif len(term["takes"].names) == 1:
            wanted = taken_by(rules, term.path).values()
            fitting = (name(text, kind, "local") for text, kind in local.items() if kind in wanted)
            yield from (call(term.name, each, term.type, "terms") for each in fitting)
    yield from (name(text, each.type, "settings") for text, each in rules.settings.items() if text not in local)


def in_reach(house: OpenHouseRule, path: str, local: Locals) -> list[Part]:
    """A name that rests on the rule itself is left out, since it would lead round in a circle."""
    return [part for root in _roots(house, path, local) for part in _with_parts(root, local)]


def amounts(things: list[Part]) -> Iterator[Part]:
    for each in (each for each in things if isinstance(each.type, List)):
        if each.kind != "field":
            yield call("count", each, NUMBER)
        if isinstance(item_of(each.type), Number):
            yield call("sum", each, NUMBER)


def is_local(part: Part) -> bool:
    return any(each.meaning == "local" for each in part.walk())

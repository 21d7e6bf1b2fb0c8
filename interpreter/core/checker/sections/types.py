"""`types`: named values, and records with the forms in which they are typed and shown."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import combinations

from ... import limits
from ...faults import AlreadyReportedError, AutomaError, Fault, error, unknown
from ...messages import BRACES, placeholders
from ...reading import bounds
from ...reading.document import Node
from ...tree.types import YES_NO, Choice, List, Maybe, Record, Slot, Type, blank, parts, present
from .. import nouns
from ..maps import read_paths
from ..scope import wordings_for
from ..symbols import Symbols, sound, value_names
from ..type_names import modest, type_from, typed_names
from ..value_codec import decode
from ..value_reader import fold


def declare_type(symbols: Symbols, name: str, node: Node) -> Type:
    if not sound(node).is_mapping:
        return type_from(symbols, node)
    if node["values"]:
        return _choice(symbols, name, node)
    if node["paths"]:
        raise error("needs_key", node["paths"].key_place, key="paths", other="values")
    if not node["fields"]:
        raise error("missing_key", node.key_place, key="values", about="A type has `values`, `fields` or both.")
    return record(symbols, name, node["fields"], node)


def _choice(symbols: Symbols, name: str, node: Node) -> Choice:
    entries = node["values"].items()
    for item in node["values"] if not entries else ():
        if not (names := value_names(item)):
            raise error("bad_range", item.place, most=limits.NUMBER)
        entries += [(value, Node(None, key=item)) for value in names]
        if len(names) > 1:
            bounds.LIST_LENGTH.check(len(entries), item)
    letters = [[mark.text for mark in entry.main("typed")] for _, entry in entries]
    kind = Choice(name, [value for value, _ in entries], letters)
    symbols.announce(nouns.TYPE, name, kind)  # so that its own fields may be of this type
    taken: dict[str, int] = {}
    for at, (value, entry) in enumerate(entries):
        for word in (value, *letters[at]):
            if not word.strip() or taken.setdefault(fold(word), at) != at:
                other = kind.values[taken.get(fold(word), at)]
                symbols.report.error("same_letters", entry.key_place, word=word, one=other, other=value)
    if node["paths"]:
        kind.paths = read_paths(symbols, kind, node["paths"])
    kind.fields = typed_names(symbols, node["fields"])
    fields, rows = Record(name, kind.fields), []
    for _, entry in entries if kind.fields or any(set(entry.keys()) - {"typed"} for _, entry in entries) else ():
        given = replace(entry.key or entry, value={key: each for key, each in entry.items() if key != "typed"})
        row = None
        with symbols.report.catching():
            row = decode(fields, given)
        rows.append(blank(fields) if row is None else row)
    kind.attributes = dict(zip(kind.fields, zip(*rows, strict=True), strict=True))
    return kind


def record(symbols: Symbols, name: str, fields: Node, node: Node) -> Record:
    hidden = frozenset(key for key, entry in fields.items() if entry["hidden"].value is True)
    kind = Record(name, typed_names(symbols, fields), shown=node["shown"].text.strip(), hidden=hidden)
    bounds.FIELDS.check(len(kind.fields), fields.key_place)
    if faults := [fault for template in (node["shown"], *node["typed"]) for fault in _slot_faults(kind, template)]:
        raise AutomaError(*faults)
    bounds.TEXT_LENGTH.check(shown_length(kind), node.key_place)
    forms = []
    for template in node["typed"]:
        with symbols.report.catching():
            forms.append((_form(kind, template), template))
    for (one, first), (other, second) in combinations(forms[: limits.FIELDS], 2):
        if one != other and len(one) == len(other) and all(map(_alike, [kind] * len(one), one, other)):
            symbols.report.error("forms_confused", second.place, one=first.text, other=second.text)
    if len(forms) < len(list(node["typed"])):
        raise AlreadyReportedError()
    kind.forms = [form for form, _ in forms] or [[Slot(key) for key in kind.fields if key not in hidden]]
    return modest(kind, node)


def _slot_faults(kind: Record, template: Node) -> Iterator[Fault]:
    for slot in placeholders(template.text):
        if slot.key not in kind.fields:
            yield from unknown("field", slot.key, kind.fields, template.at(slot.offset)).faults
        elif slot.choices and len(slot.choices) != (needed := wordings_for(kind.fields[slot.key])):
            values = {"key": slot.key, "found": kind.fields[slot.key], "needed": needed or "no"}
            yield Fault("wordings", template.at(slot.offset), values)


@lru_cache(maxsize=1024)
def shown_length(kind: Type) -> int:
    """Of a value's wording, without the values. Records that repeat their fields could multiply it at each level."""
    if isinstance(kind, Record) and kind.shown:
        return len(kind.shown) + sum(shown_length(kind.fields[slot.key]) for slot in placeholders(kind.shown))
    return sum(map(shown_length, parts(kind)))


def _form(kind: Record, template: Node) -> list[Slot]:
    form: list[Slot] = []
    for at, piece in enumerate(BRACES.split(template.text)):
        key, *marks = [part.strip() for part in (piece or "").split("|")]
        if at % 2 and marks and (kind.fields[key] is not YES_NO or not marks[0] or marks[1]):
            raise error("bad_mark", template.place)
        if key.strip(" ,;()[]"):
            form.append(Slot(key, "".join(marks)) if at % 2 else Slot("", piece.strip(" ,;()[]")))
    typed = [slot.field for slot in form if slot.field]
    lacking = [
        key
        for key, part in kind.fields.items()
        if key not in typed and not isinstance(part, Maybe | List | type(YES_NO))
    ]
    if lacking or len(set(typed)) < len(typed) or not form:
        raise error("form_fields", template.place, name=(lacking or typed or list(kind.fields))[0])
    return form


def _alike(kind: Record, one: Slot, other: Slot) -> bool:
    def spellings(slot: Slot) -> set[str]:
        part = present(kind.fields[slot.field]) if not slot.text else None
        if isinstance(part, Choice):
            return set(map(fold, [*part.values, *(mark for marks in part.letters for mark in marks)]))
        return {fold(slot.text or str(part))}

    return bool(spellings(one) & spellings(other))


BUILDERS = [nouns.TYPE.built_by(declare_type)]

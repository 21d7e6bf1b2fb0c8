"""What to tell an author whose expression can be parsed, and has a wrong name or type."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING

from ..faults import AutomaError, error, nearest, unknown
from ..tree.syntax import Syntax
from ..tree.types import ANY, Choice, List, Map, Maybe, Number, Record, Type, YesNo, common, present
from .codegen import Code

if TYPE_CHECKING:
    from .checker import Checker

MISSPELT = {"yes": "true", "no": "false", "true": "true", "false": "false", "none": "none", "null": "none"}
NO_VALUES = {
    "questions": "questions_are_no_values",
    "priorities": "priorities_are_no_values",
    "dice": "dice_are_no_values",
    "actions": "actions_are_no_values",
}
TIGHT = ("name", "call", "field", "index", "group", "list", "number", "text", "constant")
# What may stand before and after a comparison, or an `a if b else c`, that has no brackets of its own.
AROUND_COMPARISON = (
    r"(^|[(\[,]|(?<![=!<>])=|\b(and|or|if|else|where))\s*$",
    r"\s*($|[)\],]|(and|or|if|else|where|for)\b)",
)
AROUND_CONDITIONAL = (r"(^|[(\[,]|(?<![=!<>])=)\s*$", r"\s*($|[)\],])")


class Item(Code):
    """The item of a pass over a list, under the name that its author gave it."""


def choice_in(kind: Type) -> Choice | None:
    while isinstance(kind, List | Map | Maybe):
        kind = kind.item
    return kind if isinstance(kind, Choice) else None


def tight(checker: Checker, tree: Syntax) -> str:
    """The text of a part, in brackets if what is put beside it would otherwise bind to only some of it."""
    return checker.quote(tree) if tree.kind in TIGHT else f"({checker.quote(tree)})"


def enclosed(checker: Checker, tree: Syntax, cure: str, around: tuple[str, str] = AROUND_COMPARISON) -> str:
    before, after = checker.text[: tree.start], checker.text[tree.end :]
    return cure if re.search(around[0], before) and re.match(around[1], after) else f"({cure})"


def mismatch(checker: Checker, code: Code, wanted: Type | str, tree: Syntax) -> AutomaError:
    text, given, place = checker.quote(tree), present(code.type), checker.place(tree)
    values = {"text": text, "found": code.type, "needed": wanted}
    if tree.kind == "text" and isinstance(wanted, Type) and (choice := choice_in(wanted)):
        word = text[1:-1]
        if word in choice.values:
            return error("quoted_value", place, word=word, **values, **checker.offer(tree, word))
        near = nearest(word, choice.values)
        return unknown(choice.name, word, choice.values, place, **(checker.offer(tree, near) if near else {}))
    if text in checker.symbols.rules["decks"] and isinstance(given, Record) and "pile" in given.fields:
        cure = _deck_cure(text, given.fields["pile"], wanted)
    else:
        cure = _cure(checker, tree, given, present(wanted)) if isinstance(wanted, Type) else ""
    if not cure:
        return error("wrong_type", place, **values)
    return error("wrong_type_try", place, cure=cure, **values, **checker.offer(tree, cure))


def negated_list(checker: Checker, tree: Syntax) -> AutomaError:
    """In `not hand where price > 2`, the `not` holds only `hand`."""
    text = checker.quote(tree).removeprefix("not").strip()
    cure = f"not any({text})"
    values = {"text": text, "found": "a list", "needed": YesNo(), "cure": cure}
    return error("wrong_type_try", checker.place(tree), **values, **checker.offer(tree, cure))


def _deck_cure(deck: str, pile: Type, wanted: Type | str) -> str:
    match wanted:
        case Number():
            return f"count({deck}.pile)"
        case YesNo():
            return f"any({deck}.pile)"
        case Type():
            return f"{deck}.pile" if common(pile, wanted) else ""
    return f"{deck}.pile" if wanted == "a list" else ""


def _cure(checker: Checker, tree: Syntax, given: Type, wanted: Type) -> str:
    """The likeliest way from what was written to what is needed."""
    text = checker.quote(tree)
    match given, wanted:
        case Number(), Choice(is_numbered=True, name=name) if tree.kind != "number":
            return f"{name}({text})"
        case _, Choice(values=values) if tree.kind == "name" and (near := nearest(text, values)) not in ("", text):
            return near
        case Number(), YesNo():
            return enclosed(checker, tree, f"{text if tree.kind in ('sum', 'product') else tight(checker, tree)} > 0")
        case List(), YesNo():
            return f"any({text})"
        case Choice() as choice, YesNo():
            return _test_of(checker, tree, choice)
        case Map(item=Number()), Number():
            return f"sum({text})"
        case List(), Number():
            return f"count({text})"
        case YesNo(), Number():
            condition = tight(checker, tree) if tree.kind == "conditional" else text
            return enclosed(checker, tree, f"1 if {condition} else 0", AROUND_CONDITIONAL)
        case _, List(item) if common(item, given):
            return f"[{text}]"
        case Map(item, key), _ if common(item, wanted):
            return f"{tight(checker, tree)}[{holder(checker, key) or key.values[0]}]"
        case Record(fields=fields), _:
            return next((f"{tight(checker, tree)}.{name}" for name, part in fields.items() if common(part, wanted)), "")
    return ""


def _test_of(checker: Checker, tree: Syntax, kind: Choice) -> str:
    text = checker.quote(tree)
    if text not in kind.values:
        return enclosed(checker, tree, f"{tight(checker, tree)} == {kind.values[0]}") if kind.values else ""
    if kind is checker.symbols.action_type:
        return f"can({text})"
    name = holder(checker, kind)
    return name and enclosed(checker, tree, f"{name} == {text}")


def holder(checker: Checker, kind: Choice) -> str:
    """A name that holds a value of this type: the newest local, or else a piece of state."""
    local = [name for name, code in checker.names.items() if code and code.type is kind]
    stored = [name for name, node in checker.symbols.rules["state"].items() if node["type"].text == kind.name]
    return next(iter(local[::-1] + stored), "")


def whole_changed(checker: Checker, target: Syntax, kind: Type, wanted: Type) -> AutomaError:
    """A step puts one value into, or counts up, something that it does not fit."""
    text, place = checker.quote(target), checker.place(target)
    values = {"text": text, "found": kind, "needed": wanted}
    match present(kind):
        case Map(item, key) if common(item, wanted):
            cure = f"{text}[{holder(checker, key) or key.values[0]}]"
            known = ", ".join(key.values[:24])
            return error(
                "which_one", place, kind=key.name, known=known, cure=cure, **values, **checker.offer(target, cure)
            )
        case Record(fields=fields) if parts := [name for name, part in fields.items() if common(part, wanted)]:
            cure = f"{text}.{parts[0]}"
            return error("wrong_type_try", place, cure=cure, **values, **checker.offer(target, cure))
    return error("cannot_hold", place, **values)


def counted_on(checker: Checker, target: Syntax, kind: Choice, sign: str, steps: Syntax) -> AutomaError:
    """`pawn += 2` means two steps along a track."""
    text = checker.quote(target)
    far = checker.quote(steps) if sign == "+=" else f"-{tight(checker, steps)}"
    cure = f"{text} = ahead({text}, every({kind.name}), {far})"
    offer = checker.locator.offer(target.start, steps.end, cure)
    return error("not_counted", checker.place(target), text=text, found=kind, cure=cure, **offer)


def unknown_name(checker: Checker, tree: Syntax, hint: Type) -> AutomaError:
    name, place, symbols = checker.quote(tree), checker.place(tree), checker.symbols
    known, expected = [*checker.names, *symbols.sections], choice_in(hint)
    if name in ("otherwise", "always") and checker.text.strip() == name:
        return error("leave_when_out", place)
    if ours := MISSPELT.get(name.lower()):
        return error("spelling", place, found=name, ours=ours, **checker.offer(tree, ours))
    if ours := _by_its_name(checker, name):
        return error("item_has_name", place, name=name, item=ours.split(".")[0], ours=ours, **checker.offer(tree, ours))
    if ending := _ending(checker, name):
        block, line = ending
        return error("loop_is_over" if block == "item" else "out_of_reach", place, name=name, block=block, line=line)
    if (unnamed := checker.names.get("it")) and name == getattr(unnamed.type, "name", None):
        return error("no_name", place, name=name, near="it")
    if expected and (nearest(name, expected.values) or not nearest(name, known)):
        return unknown(expected.name, name, expected.values, place)
    if owners := symbols.owners.get(name):
        offer = checker.offer(tree, f"{owners[0]}.{name}")
        return error("ambiguous", place, name=name, types=" and ".join(owners), first=owners[0], **offer)
    for section, fault_id in NO_VALUES.items():
        if name in symbols.rules[section]:
            return error(fault_id, place, name=name, near=nearest(name, known))
    if any(name == local for local, _ in symbols.locals.values()) and not nearest(name, known):
        return error("made_elsewhere", place, name=name)
    return error("no_name", place, name=name, near=nearest(name, [*known, *symbols.owners]))


def _by_its_name(checker: Checker, name: str) -> str:
    """How to say `it`, or a field that stands alone, where the item has a name."""
    for item, code in reversed(checker.names.items()):
        if isinstance(code, Item) and name == "it":
            return item
        if isinstance(code, Item) and code.type is not ANY and name in checker.fields(code):
            return f"{item}.{name}"
    return ""


def _ending(checker: Checker, name: str) -> tuple[str, int] | None:
    """The key and the line of the block with which a name ended, if earlier steps of this rule made it.

    The key is "item" for the name of a loop's own item.
    """
    made = {variable for variable, (local, _) in checker.symbols.locals.items() if local == name}
    outside = None  # once the making is found, only a line with less indent can be the head of its block
    for line in reversed(checker.function.lines):
        words = line.text.lstrip()
        indent, key = len(line.text) - len(words), line.node.key.text if line.node.key else ""
        if outside is None and key == "each" and line.node.text.split()[:2] == [name, "in"]:
            return "item", line.node.line
        if outside is None and words.split(" = ")[0] in made:
            outside = indent
        elif outside is not None and indent < outside and key in ("if", "else", "each", "repeat", "until", "try"):
            return key, line.node.line
    return None

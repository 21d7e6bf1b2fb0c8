"""What to tell an author whose expression can be parsed, and has a wrong name or type."""

import re
from typing import Any

from ..faults import AutomaError, Mend, error, nearest, unknown
from ..messages import Phrase, and_list, phrase
from ..reading.document import Node
from ..reading.sentences import sentences_in
from ..tree.expressions import Named
from ..tree.types import YES_NO, Choice, List, Map, Number, Record, Type, YesNo, common, innermost, present
from .names import Names, fields_of
from .parser import Syntax
from .value_codec import value_of

A_LIST = phrase("a_list")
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


def choice_in(kind: Type) -> Choice | None:
    item = innermost(kind)
    return item if isinstance(item, Choice) else None


def tight(tree: Syntax) -> str:
    """The text of a part, in brackets if what is put beside it would otherwise bind to only some of it."""
    return tree.text if tree.kind in TIGHT else f"({tree.text})"


def _enclosed(tree: Syntax, cure: str, around: tuple[str, str] = AROUND_COMPARISON) -> str:
    whole, formula, span = tree.formula.whole, tree.formula, tree.span
    before, after = whole[formula.start : span.start], whole[span.end : formula.end]
    return cure if re.search(around[0], before) and re.match(around[1], after) else f"({cure})"


def _cured(fault_id: str, tree: Syntax, cure: str, /, **values: Any) -> AutomaError:
    return error(fault_id, tree.place, cure=cure, **values, **tree.span.offer(cure))


def mismatch(scope: Names, found: Type, wanted: Type | Phrase, tree: Syntax) -> AutomaError:
    text, given = tree.text, present(found)
    values = {"text": text, "found": found, "needed": wanted}
    if tree.kind == "text" and isinstance(wanted, Type) and (choice := choice_in(wanted)):
        word = text[1:-1]
        if word in choice.values:
            return error("quoted_value", tree.place, word=word, **values, **tree.span.offer(word))
        near = nearest(word, choice.values)
        return unknown(value_of(choice), word, choice.values, tree.place, **(tree.span.offer(near) if near else {}))
    if text in scope.symbols.rules["decks"] and isinstance(given, Record) and "pile" in given.fields:
        cure = _deck_cure(text, given.fields["pile"], wanted)
    else:
        cure = _cure(scope, tree, given, present(wanted)) if isinstance(wanted, Type) else ""
    return _cured("wrong_type_try", tree, cure, **values) if cure else error("wrong_type", tree.place, **values)


def negated_list(tree: Syntax) -> AutomaError:
    """In `not hand where price > 2`, the `not` holds only `hand`."""
    text = tree.text.removeprefix("not").strip()
    return _cured("wrong_type_try", tree, f"not any({text})", text=text, found=A_LIST, needed=YES_NO)


def chained(tree: Syntax) -> AutomaError:
    parts = [part.text for part in tree.parts]
    cure = _enclosed(tree, " and ".join(" ".join(parts[at : at + 3]) for at in range(0, len(parts) - 1, 2)))
    return error("chained", tree.parts[3].place, cure=cure, **tree.span.offer(cure))


def _deck_cure(deck: str, pile: Type, wanted: Type | Phrase) -> str:
    match wanted:
        case Number():
            return f"count({deck}.pile)"
        case YesNo():
            return f"any({deck}.pile)"
        case Type():
            return f"{deck}.pile" if common(pile, wanted) else ""
    return f"{deck}.pile" if wanted is A_LIST else ""


def _cure(scope: Names, tree: Syntax, given: Type, wanted: Type) -> str:
    """The likeliest way from what was written to what is needed."""
    text = tree.text
    match given, wanted:
        case Number(), Choice(is_numbered=True, name=name) if tree.kind != "number":
            return f"{name}({text})"
        case _, Choice(values=values) if tree.kind == "name" and (near := nearest(text, values)) not in ("", text):
            return near
        case Number(), YesNo():
            return _enclosed(tree, f"{text if tree.kind in ('sum', 'product') else tight(tree)} > 0")
        case List(), YesNo():
            return f"any({text})"
        case Choice() as choice, YesNo():
            return _test_of(scope, tree, choice)
        case Map(item=Number(), key=key), Number():
            is_for_one = (candidate := scope.names.get("it")) and candidate.type is key
            return f"{tight(tree)}[it]" if is_for_one else f"sum({text})"
        case List(), Number():
            return f"count({text})"
        case YesNo(), Number():
            condition = tight(tree) if tree.kind == "conditional" else text
            return _enclosed(tree, f"1 if {condition} else 0", AROUND_CONDITIONAL)
        case _, List(item) if common(item, given):
            return f"[{text}]"
        case Map(item, key), _ if common(item, wanted):
            return f"{tight(tree)}[{_holder(scope, key) or key.values[0]}]"
        case Record(fields=fields), _:
            return next((f"{tight(tree)}.{name}" for name, part in fields.items() if common(part, wanted)), "")
    return ""


def _test_of(scope: Names, tree: Syntax, kind: Choice) -> str:
    if tree.text not in kind.values:
        return _enclosed(tree, f"{tight(tree)} == {kind.values[0]}") if kind.values else ""
    if kind is scope.symbols.action_type:
        return f"can({tree.text})"
    name = _holder(scope, kind)
    return name and _enclosed(tree, f"{name} == {tree.text}")


def _holder(scope: Names, kind: Choice) -> str:
    """A name that holds a value of this type: the newest local, or else a piece of state."""
    local = [name for name, value in scope.names.items() if value and value.type is kind]
    stored = [name for name, node in scope.symbols.rules["state"].items() if node["type"].text == kind.name]
    return next(iter(local[::-1] + stored), "")


def whole_changed(scope: Names, target: Syntax, kind: Type, wanted: Type) -> AutomaError:
    """A step puts one value into, or counts up, something that it does not fit."""
    values = {"text": target.text, "found": kind, "needed": wanted}
    match present(kind):
        case Map(item, key) if common(item, wanted):
            cure = f"{target.text}[{_holder(scope, key) or key.values[0]}]"
            return _cured("which_one", target, cure, kind=key.name, known=", ".join(key.values[:24]), **values)
        case Record(fields=fields) if parts := [name for name, part in fields.items() if common(part, wanted)]:
            return _cured("wrong_type_try", target, f"{target.text}.{parts[0]}", **values)
    return error("cannot_hold", target.place, **values)


def counted_on(step: Syntax, kind: Choice) -> AutomaError:
    """`pawn += 2` means two steps along a track."""
    target, sign, steps = step.parts
    far = steps.text if sign.text == "+=" else f"-{tight(steps)}"
    cure = f"{target.text} = ahead({target.text}, every({kind.name}), {far})"
    return error("not_counted", target.place, text=target.text, found=kind, cure=cure, **step.span.offer(cure))


def needs_name(fault_id: str, tree: Syntax, name: str) -> AutomaError:
    ours = f"{name} in {tight(tree)}"
    return error(fault_id, tree.place, ours=ours, **tree.span.offer(ours))


def record_indexed(tree: Syntax, kind: Record, key: Type) -> AutomaError:
    """`card[points]` means a field, and `card[season]` the field that has the name of that value."""
    base, index = tight(tree.parts[0]), tree.parts[1].text.strip("\"'")
    if isinstance(key, Choice) and set(key.values) <= set(kind.fields):
        cases = [f"{base}.{value} if {index} == {value} else " for value in key.values[:-1]]
        cure = _enclosed(tree, "".join(cases) + f"{base}.{key.values[-1]}", AROUND_CONDITIONAL)
        return _cured("record_indexed", tree, cure, text=base)
    if index in kind.fields:
        return _cured("record_indexed", tree, f"{base}.{index}", text=base)
    return error("record_indexed", tree.place, text=base, cure=f"{base}.{next(iter(kind.fields))}")


def warn_of_unnamed_cards(scope: Names, steps: Node) -> None:
    """After a `draw` with no `into`, `{deck}` is meant to show the card."""
    drawn: dict[str, Node] = {}
    for step in steps:
        drawn |= {step["draw"].text: step} if step["draw"] and not step["into"] else {}
        for sentence in sentences_in(step) if drawn else ():
            for deck in [name for name in drawn if f"{{{name}}}" in sentence.text and name not in scope.names]:
                name = "drawn" if scope.has("card") else "card"
                place, mend = sentence.at(sentence.text.index(f"{{{deck}}}")), _naming(drawn.pop(deck), sentence, name)
                scope.symbols.report.warn("deck_shown", place, deck=deck, name=name, mend=mend)


def _naming(draw: Node, sentence: Node, name: str) -> Mend | None:
    """One edit, from the draw to the end of the sentence."""
    deck, end = draw["draw"], sentence.end
    if not (deck.end and end and deck.key and deck.end < end and deck.source is sentence.source and deck.source.lines):
        return None
    lines = list(deck.source.lines[deck.end[0] - 1 : end[0]])
    lines[-1] = lines[-1][: end[1] - 1]
    between = "\n".join(lines)[deck.end[1] - 1 :].replace(f"{{{deck.text}}}", f"{{{name}}}")
    is_in_braces = deck.source.lines[draw.line - 1][draw.column - 1 :].startswith("{")
    apart = ", " if is_in_braces else "\n" + " " * (deck.key.column - 1)
    return deck.mend(f"{deck.text}{apart}into: {name}{between}", end)


def unknown_name(scope: Names, tree: Syntax, hint: Type) -> AutomaError:
    name, place, symbols = tree.text, tree.place, scope.symbols
    known, expected = [*scope.names, *symbols.sections], choice_in(hint)
    if name in ("otherwise", "always") and tree.formula.text == name:
        return error("leave_when_out", place)
    if ours := MISSPELT.get(name.lower()):
        return error("spelling", place, found=name, ours=ours, **tree.span.offer(ours))
    for item, value in reversed(scope.names.items()):
        if isinstance(value, Named) and value.local in symbols.items and (name == "it" or name in fields_of(value)):
            ours = item if name == "it" else f"{item}.{name}"
            return error("item_has_name", place, name=name, item=item, ours=ours, **tree.span.offer(ours))
    if ending := scope.made_in.get(name):
        block, line = ending
        return error("loop_is_over" if block == "item" else "out_of_reach", place, name=name, block=block, line=line)
    if (unnamed := scope.names.get("it")) and name == getattr(unnamed.type, "name", None):
        return error("no_name", place, name=name, near="it")
    if expected and (nearest(name, expected.values) or not nearest(name, known)):
        return unknown(value_of(expected), name, expected.values, place)
    if owners := symbols.owners.get(name):
        offer = tree.span.offer(f"{owners[0]}.{name}")
        return error("ambiguous", place, name=name, types=and_list(owners), first=owners[0], **offer)
    for section, fault_id in NO_VALUES.items():
        if name in symbols.rules[section]:
            return error(fault_id, place, name=name, near=nearest(name, known))
    if symbols.rules["types"][name]["values"]:
        return _cured("types_are_no_values", tree, f"every({name})", name=name)
    if any(name == local.name for local in symbols.made) and not nearest(name, known):
        return error("made_elsewhere", place, name=name)
    return error("no_name", place, name=name, near=nearest(name, [*known, *symbols.owners]))

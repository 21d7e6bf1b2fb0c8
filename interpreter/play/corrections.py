"""Setting any part of the state to what lies on the table."""

from collections.abc import Mapping, Sequence
from typing import Any

from ..core.checker.value_codec import from_plain
from ..core.engine.operations import fitted, joined, offset, sort_by
from ..core.faults import error
from ..core.messages import Message, Name, Phrase, phrase
from ..core.tree.rules import Variable
from ..core.tree.ruleset import Ruleset
from ..core.tree.types import ANY, NUMBER, List, Number, Record, Type, Typed, named_parts, present

Path = Sequence[str | int]
NOTHING = Typed(List(ANY), ())  # it is shown as "none", where `none` itself leaves a gap


class PartName(Name):
    """A part of the state in a sentence. It keeps its path, so that the app can say it in words."""

    path: Path

    def __new__(cls, path: Path) -> "PartName":
        name = super().__new__(cls, ".".join(map(str, path)))
        name.path = path
        return name


def part_type(kind: Type, step: str | int) -> Type:
    whole = present(kind)
    if isinstance(whole, List) and type(step) is int:
        return whole.item
    if step not in named_parts(kind):
        raise error("no_part", word=step, known=", ".join(named_parts(kind)) or "1, 2, ...")
    return named_parts(kind)[str(step)]


def index_of(kind: Type, whole: Any, step: str | int) -> int:
    """Within the tuple that holds that part."""
    return offset(whole, step) if isinstance(step, int) else list(named_parts(kind)).index(step)


def target(rules: Ruleset, path: Path) -> tuple[Variable, Type]:
    variable = rules.state.get(str(path[0]))
    if variable is None or variable.formula:
        raise error("derived", name=Name(path[0]))
    kind = variable.type
    for step in path[1:]:
        kind = part_type(kind, step)
    return variable, kind


def value_at(state: Mapping[str, Typed], path: Path) -> Any:
    """None if there is no such part now."""
    kind, value = state[str(path[0])]
    for step in path[1:]:
        if value is None or (type(step) is int and not 1 <= abs(step) <= len(value)):
            return None
        kind, value = part_type(kind, step), value[index_of(kind, value, step)]
    return value


def operand_at(rules: Ruleset, path: Path, sign: str) -> Type:
    """The type of what follows the sign in a correction."""
    return operand_type(target(rules, path)[1], sign, PartName(path))


def operand_type(kind: Type, sign: str, name: Name) -> Type:
    if named_parts(kind) and (sign != "=" or (isinstance(kind, Record) and not kind.forms)):
        raise error("only_parts", name=name, known=", ".join(f"{name}.{part}" for part in named_parts(kind)))
    if sign == "=":
        return NUMBER if isinstance(kind, Number) else kind
    whole = present(kind)
    if not isinstance(whole, Number | List) or sign not in ("+", "-"):
        raise error("only_equals", name=name)
    return List(whole.item) if isinstance(whole, List) else NUMBER


def correct(rules: Ruleset, state: list[Any], entry: Mapping[str, Any]) -> Phrase:
    """`entry` has a `path`, a `sign` and a `value`, as a save holds them."""
    path, sign = entry["path"], entry["sign"]
    (variable, kind), name = target(rules, path), PartName(path)
    operand = from_plain(operand_type(kind, sign, name), entry["value"])
    wholes, places, along = [state[variable.slot]], [], variable.type
    is_secret = variable.hidden
    for step in path[1:]:
        is_secret |= isinstance(along, List) and along.secret
        if wholes[-1] is None:
            raise error("is_none", text=name)
        places.append(index_of(along, wholes[-1], step))
        wholes.append(wholes[-1][places[-1]])
        along = part_type(along, step)
    old = wholes.pop()
    value = new = fitted(_changed(old, sign, operand, present(kind), name), kind, name)
    for whole, at in zip(wholes[::-1], places[::-1], strict=True):
        value = (*whole[:at], value, *whole[at + 1 :])
    state[variable.slot] = value if variable.sorted_by is None else sort_by(value, variable.sorted_by)
    if not is_secret and (said := own_words(rules, entry)):
        return phrase("effect_made", effect=said, old=old, new=new)
    if new and _is_kept_effect(rules, path) and entry.get("lang"):
        return phrase("effect_kept")
    shown = "corrected_number" if isinstance(kind, Number) else "corrected"
    now = Typed(kind, new if places else state[variable.slot]) if new is not None else NOTHING
    return phrase("corrected_secret" if is_secret else shown, name=name, old=Typed(kind, old), new=now)


def amount_of(correction: Mapping[str, Any]) -> int:
    """What it adds to a number."""
    value = correction["value"]
    return {"+": value, "-": -value, "=": 0}[correction["sign"]] if type(value) is int else 0


def own_words(rules: Ruleset, correction: Mapping[str, Any]) -> Message | None:
    """A gain or a loss as the ruleset's looks say it."""
    look, amount = rules.looks.of(str(rules.state[correction["path"][0]].path)), amount_of(correction)
    text = look.on_gain if amount > 0 else look.on_loss
    return Message(text, {"n": Typed(NUMBER, abs(amount))}) if text and amount else None


def _is_kept_effect(rules: Ruleset, path: Path) -> bool:
    kept = (each.keeps for each in rules.questions.values() if each.keeps)
    return any((each.holder.name, each.field) == (path[0], path[-1]) for each in kept)


def _changed(old: Any, sign: str, operand: Any, kind: Type, name: Name) -> Any:
    if sign == "=":
        return operand
    if not isinstance(kind, List):
        return (old or 0) + (operand if sign == "+" else -operand)
    if sign == "+":
        return joined(old or (), operand)
    items = list(old or ())
    for gone in operand:
        alike = [item for item in items if item == gone] or [item for item in items if _meant(gone, item, kind.item)]
        if not alike:
            raise error("not_there", name=name, value=Typed(kind.item, gone))
        items.remove(alike[0])
    return tuple(items)


def _meant(typed: Any, item: Any, kind: Type) -> bool:
    """A record is recognised without the marks and optional fields that were left out."""
    return isinstance(kind, Record) and all(
        one is None or one is False or one == other for one, other in zip(typed, item, strict=True)
    )

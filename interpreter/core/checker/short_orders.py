"""The warning about a priority list that ends in an order which leaves values out."""

from ..reading.document import Node
from ..reading.schema import mended
from ..tree.syntax import Syntax
from ..tree.types import Choice, List, Type
from . import nouns
from .symbols import Symbols


def warn_of_short_order(symbols: Symbols, priority: str, order: Node, tree: Syntax, kind: Type) -> None:
    """What is left out comes last, where nothing but its place among the candidates decides."""
    node = symbols.rules["priorities"][priority]
    last = node["prefer"][node["prefer"].keys()[-1]]
    if last["order"] is not order or not isinstance(kind, Choice) or kind is symbols.action_type:
        return
    named = _values(symbols, tree, kind)
    if named is None:
        return
    candidates = [item.text for item in node["among"]]
    if not node["among"].is_list or last["by"] or not set(candidates) <= set(kind.values):
        candidates = kind.values
    if left_out := [value for value in dict.fromkeys(candidates) if value not in named]:
        touches = [each for each in symbols.merged.touches if each.operation == "remove" and not order.source.variant]
        removals = [each.path for each in touches if each.path.text.startswith(f"priorities.{priority}.prefer.")]
        cause = removals[-1] if removals else order
        mend = mended(order, f"[{', '.join([*named, *left_out])}]") if cause is order and order.is_list else None
        symbols.report.warn("short_order", cause.place, name=priority, values=", ".join(left_out), mend=mend)


def _values(symbols: Symbols, tree: Syntax, kind: Choice) -> list[str] | None:
    """Of a list that is written out, or of a setting. Any other order is known only in play."""
    if tree.kind == "name" and symbols.sections.get(tree.children[0]) == "settings":
        setting = symbols.get(nouns.SETTING, tree.children[0].value)
        is_plain = isinstance(setting.type, List) and setting.type.item is kind
        return [kind.values[at] for at in symbols.start[setting.slot]] if is_plain else None
    if tree.kind != "list" or any(item.kind not in ("name", "field") for item in tree.children):
        return None
    names = [item.children[-1].value for item in tree.children]
    return names if all(name in kind.values for name in names) else None

"""What variants change, rule by rule, for someone who is asked to keep them."""

from ..model.ruleset import Ruleset
from ..reading.document import Node
from ..session.views.set_up import settings_view
from ..session.views.values import ValueViews
from .choosing import nearest_wording
from .import_records import RuleChange


def _at(rules: Ruleset, path: str) -> Node:
    node = rules.merged.rules
    for name in path.split("."):
        node = node[name]
    return node


def _settings(rules: Ruleset, lang: str) -> dict[str, tuple[str, str]]:
    """Each one's sentence and value."""
    views = settings_view(rules, ValueViews(nearest_wording(rules, lang), rules.looks))
    return {each["name"]: (each["about"] or each["label"], each["shown"]["text"]) for each in views}


def _written(node: Node, indent: str = "") -> str:
    if node.is_mapping:
        lines = []
        for key, child in node.items():
            inner = _written(child, indent + "  ")
            is_block = child.is_mapping or "\n" in inner
            lines.append(f"{indent}{key}:\n{inner}" if is_block else f"{indent}{key}: {inner.strip()}")
        return "\n".join(lines)
    if node.is_list and any(item.is_mapping for item in node):
        return "\n".join(_written(item, indent) for item in node)
    return indent + ", ".join(item.text for item in node)


def changes_of(plain: Ruleset, changed: Ruleset, lang: str) -> list[RuleChange]:
    wording = nearest_wording(changed, lang)
    before, after = _settings(plain, lang), _settings(changed, lang)
    changes: list[RuleChange] = [
        {"rule": f"settings.{name}", "title": after[name][0], "before": before[name][1], "after": after[name][1]}
        for name in dict(changed.merged.settings)
        if name in before and name in after
    ]
    paths = [touch.path.text for touch in changed.merged.touches]
    paths += [
        f"data.{name}.rows"
        for name, table in plain.data.items()
        if name in changed.data and table.rows != changed.data[name].rows
    ]
    for path in dict.fromkeys(paths):
        title = " › ".join(map(wording.label, path.split(".")))
        changes.append(
            {"rule": path, "title": title, "before": _written(_at(plain, path)), "after": _written(_at(changed, path))}
        )
    return changes

"""An author's tools: checking, examples and the outline of the rules in force."""

from interpreter.authoring.check import check as faults_in
from interpreter.authoring.examples import run_examples
from interpreter.authoring.outline import at_path, entries
from interpreter.core import limits
from interpreter.core.tree.outline import Outline

from .calls import call
from .choosing import rules_for, selection
from .fault_views import fault_view, span_view
from .records import ExamplesView, FaultView, OutlineEntry, RulesChoice


@call
def check(rules: RulesChoice) -> list[FaultView]:
    """The rules can be played if all of these are warnings."""
    return [fault_view(fault) for fault in faults_in(selection(rules))]


@call
def examples(rules: RulesChoice) -> ExamplesView:
    outcome = run_examples(rules_for(rules))
    return {
        "passed": outcome.passed,
        "failed": outcome.failed,
        "faults": [fault_view(fault) for fault in outcome.faults],
        "unreached": [site.path for site in outcome.unreached],
    }


@call
def outline(rules: RulesChoice, path: str = "", depth: int = limits.YAML_DEPTH) -> list[OutlineEntry]:
    """The entry at `path` and those below it, in order, each before its children."""
    return [_outline_entry(entry) for entry in entries(at_path(rules_for(rules), path), depth)]


def _outline_entry(entry: Outline) -> OutlineEntry:
    children, place, key_place = entry.children, entry.place, entry.key_place
    is_flat = not entry.is_mapping and not any(child.is_mapping or child.is_list for child in children)
    return {
        "path": entry.path,
        "name": entry.name,
        "kind": entry.kind,
        "type": str(entry.type) if entry.type else None,
        "text": entry.text if is_flat else "",
        "remarks": dict(entry.remarks),
        "span": span_view(place) if place else None,
        "key_span": span_view(key_place) if key_place and entry.name else None,
        "variant": entry.variant,
        "children": [child.path for child in children],
    }

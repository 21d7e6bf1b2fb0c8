"""The outline of the rules in force, for the player aid, forms and an editor's completion."""

from .. import limits
from ..model.outline import Outline
from ..tools.outline import at_path, entries
from .calls import call
from .choosing import rules_for
from .fault_views import span_view
from .records import OutlineEntry, RulesChoice


@call
def outline(rules: RulesChoice, path: str = "", depth: int = limits.YAML_DEPTH) -> list[OutlineEntry]:
    """The entry at `path` and those below it, in order, each before its children."""
    return [_view(entry) for entry in entries(at_path(rules_for(rules), path), depth)]


def _view(entry: Outline) -> OutlineEntry:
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

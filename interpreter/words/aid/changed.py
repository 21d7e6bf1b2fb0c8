"""The part of an aid that variants and settings changed."""

from .records import AidBlock, AidEntry, AidView


def only_changed(aid: AidView) -> AidView:
    sections = [
        section | {"lead": "", "blocks": blocks}
        for section in aid["sections"]
        if (blocks := [part for block in section["blocks"] if (part := _changed_part(block))])
    ]
    return aid | {"sections": sections, "remarks": []}


def _changed_part(block: AidBlock) -> AidBlock | None:
    """A row means little without its scenario, and a rung without its list, so those stay whole."""
    head, groups = block["head"], list[list[AidEntry]]()
    for entry in block["entries"]:
        if entry["label"] or not groups:
            groups.append([])
        groups[-1].append(entry | {"remarks": []})
    is_whole = head and head["changed_by"]
    kept = [entry for group in groups if is_whole or any(each["changed_by"] for each in group) for entry in group]
    return block | {"head": head | {"remarks": []} if head else None, "entries": kept} if kept or is_whole else None

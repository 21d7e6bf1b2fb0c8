"""The player aid: the rules in force in words, as records that the terminal, a page and the app lay out."""

from ...core.tree.ruleset import Ruleset
from ...play.views.set_up import of_the_bots
from ..wording import Wording
from . import sections
from .entries import AidWriter
from .pieces import at_the_start, mentioned
from .records import AidSection, AidView

ALWAYS = {
    "flow": sections.flow,
    "grids": sections.grids,
    "tables": sections.tables,
    "priorities": sections.priorities,
    "score": sections.score,
    "levels": sections.levels,
}
ORDER = ("pieces", "flow", "grids", "tables", "actions", "priorities", "terms", "score", "levels")
TITLES = {"pieces": "aid_section_pieces", "grids": "aid_section_grids"}
LEADS = {"grids": "aid_lead_grids", "tables": "aid_lead_tables", "priorities": "aid_lead_priorities"}


def player_aid(rules: Ruleset, wording: Wording) -> AidView:
    aid = AidWriter(rules, wording)
    blocks = {name: build(aid) for name, build in ALWAYS.items()}
    named = mentioned(aid)
    named["pieces"] = at_the_start(aid) + named.get("pieces", [])
    blocks |= {name: sections.block("list", entries) for name, entries in named.items()}
    shown: list[AidSection] = [
        {
            "id": name,
            "title": wording.phrase(TITLES.get(name, f"section_{name}")),
            "lead": wording.phrase(LEADS[name]) if name in LEADS else "",
            "blocks": blocks[name],
        }
        for name in ORDER
        if blocks.get(name)
    ]
    order = _number_remarks(shown)
    remarks = list(aid.remarks.values())
    return {
        "game": rules.id,
        "title": wording.text(rules.title),
        "about": wording.text(rules.about),
        "look": aid.values.look(""),
        "in_force": _in_force(rules, wording),
        "sections": shown,
        "remarks_title": wording.phrase("aid_remarks"),
        "remarks": [remarks[number - 1] for number in order],
    }


def _number_remarks(shown: list[AidSection]) -> list[int]:
    """Anew, in the order of reading. Gives the numbers that they had."""
    new: dict[int, int] = {}
    for block in (block for section in shown for block in section["blocks"]):
        for entry in filter(None, (block["head"], *block["entries"])):
            entry["remarks"] = sorted({new.setdefault(number, len(new) + 1) for number in entry["remarks"]})
    return list(new)


def _in_force(rules: Ruleset, wording: Wording) -> list[str]:
    lines = [wording.phrase("level", level=wording.label(rules.level))] if rules.level else []
    for name, about in rules.merged.variants.items():
        lines.append(wording.phrase("variant", name=wording.variant(name), about=wording.text(about.strip()) or "-"))
    for name, setting in rules.settings.items():
        if setting.set_by == "command line":
            value = wording.plain(setting.type, rules.start[setting.slot])
            lines.append(wording.phrase("aid_setting", name=wording.label(name), value=value))
    # The rest of a stand-in's notice tells how to load one's own table, which is no rule.
    notices = (wording.text(table.stand_in) for table in rules.data.values() if table.stand_in)
    lines += of_the_bots(rules, wording)
    return lines + [notice.partition(". ")[0].rstrip(".") + "." for notice in notices]

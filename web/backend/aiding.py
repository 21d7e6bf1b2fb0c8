"""The player aid, of rules that are chosen or of those that a game began with."""

from typing import Literal, TypedDict

from interpreter.core.tree.ruleset import Ruleset
from interpreter.play.views.records import LookView, ValueView
from interpreter.play.views.set_up import in_force
from interpreter.play.views.values import ValueViews
from interpreter.words.aid import FINE_PRINT, player_aid
from interpreter.words.document import Line, remarks_in
from interpreter.words.layout import variants_of
from interpreter.words.wording import Wording

from .calls import call
from .choosing import RulesChoice, kept_wording, rules_for
from .playing import session_of


class AidLine(TypedDict):
    """A line of the describer's document. A table has `columns`, and below it a line for each row, which has the cells.

    `remarks` count from 1 in the aid's own.
    """

    rule: str
    label: str
    look: LookView
    parts: list[str | ValueView]
    style: Literal["plain", "points", "numbered", "run_on"]
    columns: list[str]
    below: list["AidLine"]
    covers: list[str]
    changed_by: list[str]
    remarks: list[int]


class AidView(TypedDict):
    """`in_force` names the level, the house rules and any stand-in data. The `fine_print` is seldom needed."""

    title: str
    about: str
    in_force: list[str]
    sections: list[AidLine]
    fine_print: list[AidLine]
    remarks_title: str
    remarks: list[str]


def aid_view(rules: Ruleset, wording: Wording) -> AidView:
    document, values = player_aid(rules), ValueViews(wording, rules.looks)
    remarks = remarks_in(document)

    def view(line: Line) -> AidLine:
        return {
            "rule": str(line.rule or ""),
            "label": wording.say(line.label),
            "look": values.look(str(line.rule)),
            "parts": values.parts(line.words),
            "style": line.style,
            "columns": [wording.say(each) for each in line.columns],
            "below": [view(each) for each in line.below],
            "covers": [str(each) for each in line.covers],
            "changed_by": variants_of(line, wording),
            "remarks": [remarks[each] for each in line.remarks],
        }

    sections = [view(each) for each in document.below]
    return {
        "title": wording.say(document.label),
        "about": wording.say(document.words),
        "in_force": in_force(rules, wording),
        "sections": [each for each in sections if each["rule"] not in FINE_PRINT],
        "fine_print": [each for each in sections if each["rule"] in FINE_PRINT],
        "remarks_title": wording.phrase("aid_remarks"),
        "remarks": [wording.footnote(*each) for each in remarks],
    }


@call
def aid(rules: RulesChoice, lang: str) -> AidView:
    loaded = rules_for(rules)
    return aid_view(loaded, kept_wording(loaded, lang).for_taps(loaded.looks.texts))


@call
def game_aid(game: int) -> AidView:
    session = session_of(game)
    return aid_view(session.history.rules, session.wording)

"""Checks every entry of a merged document, and assembles the Ruleset."""

from dataclasses import replace

from ..faults import AutomaError, Report, error, unknown
from ..model.ruleset import Deck, Ruleset
from ..model.types import NUMBER
from ..reading.merge import Merged
from . import components, conduct, decisions, declarations
from .idle_keys import warn_of_idle_keys
from .parser import RESERVED
from .symbols import READABLE, Builder, Symbols, singular
from .warnings import warn

BUILDERS: dict[str, Builder] = {
    "types": declarations.declare_type,
    "settings": declarations.declare_setting,
    "state": declarations.declare_state,
    "state/formula": decisions.formula("state"),
    "dice": components.declare_die,
    "data": components.declare_data,
    "data/rows": components.data_rows,
    "decks": components.declare_deck,
    "decks/when_empty": components.deck_when_empty,
    "terms": decisions.formula("terms"),
    "tables": decisions.declare_table,
    "priorities": decisions.declare_priority,
    "grids": decisions.declare_marker,
    "grids/rows": decisions.declare_grid,
    "actions": conduct.declare_action,
    "actions/site": conduct.action_site,
    "actions/can": conduct.can_action,
    "actions/body": conduct.action_body,
    "flow": conduct.declare_phase,
    "questions": conduct.declare_question,
    "questions/auto": conduct.question_auto,
    "commands": conduct.declare_command,
    "score": decisions.formula("score", NUMBER),
    "measures": decisions.formula("measures", NUMBER),
}
ONLY_IF_USED = ("state/formula", "actions/can")


def compile_rules(merged: Merged, report: Report) -> Ruleset:
    symbols, rules = Symbols(merged, report, BUILDERS), merged.rules
    _check_names(symbols)
    built = {kind: symbols.every(kind) for kind in BUILDERS if kind not in ONLY_IF_USED}
    checks, each_check = conduct.game_checks(symbols)
    warn(symbols)
    if report.failed:
        raise AutomaError()
    warn_of_idle_keys(symbols)
    return Ruleset(
        id=rules["id"].text,
        title=rules["title"].text or rules["id"].text,
        level=declarations.chosen_level(symbols),
        merged=merged,
        program=symbols.program,
        start=tuple(symbols.start),
        types=built["types"],
        settings=built["settings"],
        state=built["state"] | built["grids"] | built["decks"],
        decks=[entry for entry in symbols.built.values() if isinstance(entry, Deck)],  # each after those that it reads
        dice=built["dice"],
        data=built["data"],
        grids=built["grids/rows"],
        action_type=symbols.action_type,
        actions=[built["actions/body"][name] for name in symbols.action_type.values],
        phases=built["flow"],
        questions=built["questions"],
        commands=built["commands"],
        checks=checks,
        each_check=each_check,
        score={name: line.function.name for name, line in built["score"].items()},
        measures={name: measure.function.name for name, measure in built["measures"].items()},
        sites=symbols.sites,
    )


def _check_names(symbols: Symbols) -> None:
    rules, report = symbols.rules, symbols.report
    for section in (*READABLE, "actions", "questions", "priorities"):
        for name, node in rules[section].items():
            other = symbols.sections[name] if section in READABLE else section
            if name in RESERVED:
                report.error("reserved", node.key_place, name=name)
            elif other != section:
                place = rules[other][name].key_place
                report.error("name_taken", node.key_place, name=name, kind=singular(other), place=place)
    settings = [entry for _, level in rules["levels"].items() for entry in level.items()] + symbols.merged.settings
    for name, node in settings:
        if name not in rules["settings"]:
            with report.catching():
                if name in rules["state"] or name == "level":
                    path = "default_level" if name == "level" else f"state.{name}.start"
                    raise error("not_a_setting", node.key_place, name=name, path=path)
                (fault,) = unknown("setting", name, rules["settings"].keys(), node.key_place).faults
                if any(other == fault.values["near"] and each.source is node.source for other, each in settings):
                    fault = replace(fault, values={**fault.values, "mend": None})  # it would be set twice
                raise AutomaError(fault)
    if "total" in rules["score"]:
        report.error("reserved", rules["score"]["total"].key_place, name="total")
    for level, place in (
        (symbols.merged.choice.level, None),
        (rules["default_level"].text or None, rules["default_level"].place),
    ):
        if level is not None and level not in rules["levels"]:
            report.unknown("level", level, rules["levels"].keys(), place)

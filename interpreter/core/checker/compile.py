"""Checks every entry of a merged document, and assembles the Ruleset."""

from dataclasses import replace

from ..faults import AlreadyReportedError, AutomaError, Report, error, unknown
from ..reading.merge import Merged
from ..tree.outline import singular
from ..tree.ruleset import Deck, Loop, Ruleset
from . import nouns
from .idle_keys import warn_of_idle_keys
from .nouns import READABLE
from .parser import RESERVED
from .reasons import reasons
from .sections import BUILDERS
from .sections.actions import finish_actions
from .sections.bots import (
    bots_in,
    declare_bots,
    each_bots_dice,
    each_bots_measures,
    each_bots_own,
    for_every_bot,
    in_order_of_need,
)
from .sections.checks import game_checks
from .sections.decks import deck_commands
from .sections.loops import find_loops
from .sections.score import score_lines
from .sections.settings import chosen_level, level_values
from .symbols import Symbols
from .warnings import warn


def compile_rules(merged: Merged, report: Report) -> Ruleset:
    symbols, rules = Symbols(merged, report, dict(BUILDERS)), merged.rules
    declare_bots(symbols)
    symbols.loops = find_loops(symbols)
    _check_names(symbols)
    for noun, _ in BUILDERS:
        if not noun.only_if_used:
            symbols.every(noun)
    checks, each_check = game_checks(symbols)
    explained = reasons(symbols)
    gates = finish_actions(symbols)
    warn(symbols)
    if report.failed:
        raise AlreadyReportedError()
    warn_of_idle_keys(symbols)
    state = each_bots_own(
        symbols, {**symbols.every(nouns.STATE), **symbols.every(nouns.MARKER), **symbols.every(nouns.DECK)}
    )
    by_need = in_order_of_need(symbols, state)
    (score, scores), measures = score_lines(symbols), each_bots_measures(symbols)
    checks = for_every_bot(symbols, checks)
    return Ruleset(
        id=rules["id"].text,
        title=rules["title"].text or rules["id"].text,
        about=rules["about"].text.strip(),
        level=chosen_level(symbols),
        levels=level_values(symbols),
        unattended=rules["unattended"].text,
        merged=merged,
        program=symbols.program.finished(),
        start=tuple(symbols.start),
        types=symbols.every(nouns.TYPE),
        settings=symbols.every(nouns.SETTING),
        state=state,
        starts=[each for each in by_need if each.starts_as],
        decks=[each for each in by_need if isinstance(each, Deck)],
        deck_commands=deck_commands(symbols, state),
        stacked=[name for name, each in state.items() if each.declared_as in symbols.stacked],
        bots=bots_in(symbols),
        dice=each_bots_dice(symbols, symbols.every(nouns.DIE)),
        data=symbols.every(nouns.DATA),
        grids=symbols.every(nouns.GRID),
        action_type=symbols.action_type,
        actions=[symbols.get(nouns.ACTION_BODY, name) for name in symbols.action_type.names],
        gates=gates,
        phases=symbols.every(nouns.PHASE),
        loops=[Loop(each.first, each.last, each.resets) for each in symbols.loops],
        questions=symbols.every(nouns.QUESTION),
        commands=symbols.every(nouns.COMMAND),
        checks=checks,
        each_check=each_check,
        score=score,
        scores=scores,
        measures=measures,
        sites=symbols.sites,
        formulas=symbols.formulas(),
        parsed=symbols.parsed,
        spoken=symbols.spoken,
        reasons=explained,
        local_sources=symbols.local_sources,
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
    settings = [
        entry for _, level in rules["levels"].items() for entry in symbols.set_by(level)
    ] + symbols.merged.settings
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

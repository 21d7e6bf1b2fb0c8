"""Checks every entry of a merged document, and puts the rule tree together."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from ..faults import AlreadyReportedError, AutomaError, Report, error, unknown
from ..reading.document import Node
from ..reading.merge import Merged
from ..reading.spans import Span
from ..tree.parts import Formula, Path, types_of
from ..tree.rules import Bots, Command, Deck, Phase, Term, Variable
from ..tree.ruleset import Change, Ruleset
from ..tree.types import NUMBER, Choice, Maybe
from ..tree.walks import is_about_a_bot
from . import bots, flow, pieces, questions, rules, sides, stores, types, warnings
from . import symbols as stages
from .looks import read_looks
from .scope import Scope
from .symbols import READABLE, Builder, Stage, Symbols, complete, noun
from .syntax_advice import RESERVED

PHASE = Stage[Phase]("flow")
# An entry is built when another needs it, or else in this order.
BUILDERS: dict[Stage[Any], Builder[Any]] = {
    stages.TYPE: types.named_type,
    stages.SETTING: pieces.setting,
    stages.STATE: pieces.state,
    stages.DIE: pieces.die,
    stages.ROWS: pieces.rows,
    stages.DATA: pieces.data_table,
    stages.DECK: pieces.deck,
    Stage("decks"): pieces.deck_in_play,
    stages.PLACES: stores.places,
    stages.TERM: rules.term,
    stages.TABLE: rules.table,
    stages.PRIORITY: rules.priority,
    stages.MARKER: rules.marker,
    stages.GRID: rules.grid,
    stages.ACTION: rules.action,
    Stage("actions"): rules.action_body,
    PHASE: partial(flow.phase, []),
    stages.QUESTION: questions.question,
    Stage("commands"): questions.command,
    Stage("questions"): questions.stand_in,
    stages.SCORE_LINE: rules.score_line,
    Stage("measures"): partial(rules.term, kind=NUMBER),
}
WHEN_NEEDED: dict[Stage[Any], Builder[Any]] = {rules.GATE: rules.action_gate, stages.CAN: rules.possible_action}
WHEN_SOUND: dict[Stage[Any], Builder[Any]] = {Stage("levels"): pieces.level, Stage("types"): types.as_rule}


def check(merged: Merged, report: Report, more: Sequence[Node] = ()) -> tuple[Ruleset, list[Formula]]:
    """Gives the rules, and any `more` expressions as formulas over them. Its faults go into the report."""
    symbols = Symbols(merged, report, BUILDERS | WHEN_NEEDED | WHEN_SOUND)
    several = bots.declare_bots(symbols)
    symbols.builders[PHASE] = partial(flow.phase, flow.find_loops(symbols))
    _check_names(symbols)
    for stage in BUILDERS:
        symbols.every(stage)
    checks = questions.checks(symbols, Path.of("checks"), symbols.rules["checks"])
    scope, formulas = Scope(symbols, Path.of("state")), []
    for node in more:
        with report.catching():
            formulas.append(Formula(Span(node), (), scope.check(scope.parsed(node))))
    for later in symbols.last:
        later()
    if symbols.tests_any_action:
        symbols.every(stages.CAN)
    warnings.warn(symbols)
    if report.failed:
        raise AlreadyReportedError()
    tree = _assembled(symbols, several)
    tree.sections["checks"] = {each.name: each for each in checks.checks} if checks else {}
    complete(tree, checks=checks, looks=read_looks(tree, report))
    return tree, formulas


def _assembled(symbols: Symbols, several: Bots | None) -> Ruleset:
    document, every, kind = symbols.rules, symbols.every, symbols.action_type
    # Of a section's stages, the last gives its rules.
    sections: dict[str, Any] = {stage.section: every(stage) for stage in (*BUILDERS, *WHEN_SOUND)}
    # The type `action` must stand without the checker.
    takes = {name: types_of(action.parameters) for name, action in sections["actions"].items()}
    kind.takes, kind.is_finished = takes.__getitem__, True

    state: dict[str, Variable] = {**sections["state"], **every(stages.MARKER), **sections["decks"]}
    state = bots.with_each_bots_state(symbols, several, state) if several else state
    order = {each.path: at for at, each in enumerate(symbols.built.values()) if isinstance(each, Variable)}
    by_need = sorted(state.values(), key=lambda each: order[each.path])
    score, scores = _score(symbols, several, sections["score"])
    return Ruleset(
        id=document["id"].text,
        title=document["title"].text or document["id"].text,
        about=document["about"].text.strip(),
        is_printed=document["printed"].value is True,
        level=pieces.chosen_level(symbols),
        unattended=document["unattended"].text,
        merged=symbols.merged,
        changes=_changes(symbols.merged),
        sections=sections,
        start=tuple(symbols.start),
        levels={name: level.values for name, level in sections["levels"].items()},
        types=every(stages.TYPE),
        settings=sections["settings"],
        state=state,
        starts=[each for each in by_need if each.starts_as],
        decks=[each for each in by_need if isinstance(each, Deck)],
        stacked=[name for name, each in state.items() if each.path.name in symbols.stacked],
        dice=bots.with_each_bots_dice(several, sections["dice"]) if several else sections["dice"],
        data=sections["data"],
        grids=sections["grids"],
        action_type=kind,
        actions={name: sections["actions"][name] for name in kind.names},
        phases=sections["flow"],
        questions=sections["questions"],
        commands=sections["commands"],
        deck_commands=_deck_commands(symbols, state),
        checks=None,
        score=score,
        scores=scores,
        measures=_measures(symbols, several, sections["measures"]),
        bots=several,
    )


Lines = Mapping[str, Formula]


def _score(symbols: Symbols, several: Bots | None, lines: dict[str, Any]) -> tuple[Lines, dict[str, Lines]]:
    if not symbols.has_sides:
        return lines, {}
    by_side: dict[str, Lines] = {
        side: {name: Formula(value.span, (), value) for name, value in own.items()}
        for side, own in sides.lines_by_side(symbols, lines).items()
        if not several or side in several.in_play or side not in several.names
    }
    return next((by_side.get(side, {}) for side in sides.automas(symbols)), {}), by_side


def _measures(symbols: Symbols, several: Bots | None, measures: dict[str, Term]) -> Lines:
    found: dict[str, Formula] = {}
    for name, measure in measures.items():
        if several and is_about_a_bot(measure):
            found |= {f"{bot}.{name}": bots.for_bot(symbols, measure, measure, bot) for bot in several.in_play}
        else:
            found[name] = measure
    return found


def _deck_commands(symbols: Symbols, state: Mapping[str, Variable]) -> dict[str, Command]:
    """For the player. A bag has no top card, and a lone deck need not be named."""
    decks, commands = [each for each in state.values() if isinstance(each, Deck) and not each.hidden], {}
    for name, usable in (("shuffle", decks), ("peek", [deck for deck in decks if not deck.bag])):
        if usable and name not in symbols.rules["commands"]:
            kind, span = Choice("deck", [deck.name for deck in usable], [[] for _ in usable]), usable[0].span
            deck = symbols.local(span, kind if len(usable) > 1 else Maybe(kind), "deck")
            commands[name] = Command(span, (deck,), path=Path.of("commands", name))
    return commands


def _changes(merged: Merged) -> list[Change]:
    def written(node: Node, path: Path, above: str) -> Iterator[Change]:
        for key, child in node.items():
            within = child.walk() if child.is_list else [child]
            for variant in dict.fromkeys(each.source.variant for each in within):
                if variant not in ("", above):
                    yield Change(path / key, variant)
            yield from written(child, path / key, child.source.variant or above)

    found = [Change(Path.parse(path), variant, is_removal=True) for path, variant in merged.removed]
    for name, section in merged.rules.items() if merged.variants else ():
        if section.is_mapping:  # a variant that adds its first entry has not written all the others
            found += written(section, Path.of(name), "")
        elif section.source.variant:
            found.append(Change(Path.of(name), section.source.variant))
    return found


def _check_names(symbols: Symbols) -> None:
    document, report = symbols.rules, symbols.report
    for section in (*READABLE, "actions", "questions", "priorities", "score"):
        for name, node in document[section].items():
            other = symbols.sections[name] if section in READABLE else section
            if name in (["total"] if section == "score" else RESERVED):
                report.error("reserved", node.key_place, name=name)
            elif other != section:
                place = document[other][name].key_place
                report.error("name_taken", node.key_place, name=name, kind=noun(other), place=place)
    given = [entry for level in document["levels"].children() for entry in symbols.set_by(level)]
    given += symbols.merged.settings
    for name, node in given:
        if name not in document["settings"]:
            report.add(*_no_such_setting(document, name, node, given).faults)
    default = document["default_level"]
    for level, place in ((symbols.merged.choice.level, None), (default.text or None, default.place)):
        if level is not None and level not in document["levels"]:
            report.unknown(noun("levels"), level, document["levels"].keys(), place)


def _no_such_setting(document: Node, name: str, node: Node, given: list[tuple[str, Node]]) -> AutomaError:
    if name in document["state"] or name == "level":
        path = "default_level" if name == "level" else f"state.{name}.start"
        return error("not_a_setting", node.key_place, name=name, path=path)
    (fault,) = unknown(noun("settings"), name, document["settings"].keys(), node.key_place).faults
    if any(other == fault.values["near"] and each.source is node.source for other, each in given):
        fault = replace(fault, values={**fault.values, "mend": None})  # it would be set twice
    return AutomaError(fault)

"""An author's `about` and `because`: what they speak for, and whether they still hold."""

import re
from collections import defaultdict
from collections.abc import Container, Iterator
from typing import Any

from ..core.messages import Capital, Message, phrase, placeholders
from ..core.tree import rules as r
from ..core.tree import steps as s
from ..core.tree.actions import Actions, Call, holds_actions
from ..core.tree.changes import author_of, changed_by, is_stale
from ..core.tree.expressions import Arithmetic, Constant, Field, Index, Joined, Negative, Not, Read
from ..core.tree.parts import Expr, Local, Part, Rule, Step, Template
from ..core.tree.ruleset import Ruleset
from ..core.tree.types import YES_NO, Choice, List, Map, Number, Record, Type, Typed, innermost, present
from ..core.tree.walks import holder_of, named_in, once_each, walk
from .document import Words
from .steps import StepWords

BESIDE = ("before", "after", "auto", "needs", "confirm", "otherwise", "prefer")  # keys that get words of their own
HAVE_ABOUT = (r.Phase, r.Action, r.Term, r.Priority, r.Rung, r.TableRow)


def _actions_in(rules: Ruleset, kind: Type, value: Any) -> Iterator[r.Action]:
    if value is None or not holds_actions(kind := present(kind)):
        return
    if isinstance(kind, Actions):
        yield rules.actions[kind.name_of(value)]
        held = kind.given(value) if isinstance(value, Call) else []
    elif isinstance(kind, Record):
        held = list(zip(kind.fields.values(), value, strict=True))
    else:
        held = [(kind.item, each) for each in value] if isinstance(kind, List | Map) else []
    for each in held:
        yield from _actions_in(rules, *each)


def used_by(rules: Ruleset, *parts: Any) -> list[Rule]:
    """The rules that these name, also a type whose fields they read, and the actions in their values."""
    found = named_in(*parts)
    for each in walk(*parts):
        match each:
            case Constant():
                found += _actions_in(rules, each.type, each.value)
            case r.GridRow():
                found += _actions_in(rules, List(rules.action_type), each.actions)
            case Field(whole=whole) if isinstance(kind := whole.type, Choice) and kind.name in rules.sections["types"]:
                found.append(rules.sections["types"][kind.name])
                found += _actions_in(rules, List(each.type), kind.attributes[each.name])
    return list(dict.fromkeys(found))


def bookkeeping(rules: Ruleset) -> set[Part]:
    """State that is kept out of sight, and only for how the game is drawn or what a question offers."""
    state, turns = rules.sections["state"].values(), rules.looks.turns or ()
    unseen = {each for each in state if getattr(each, "hidden", False) or each.name in turns}
    stores = defaultdict[Part, list[Part]](list)
    for step in walk(*rules.by_path.values()):
        if isinstance(step, s.Assign) and holder_of(step.target) in unseen:
            stores[holder_of(step.target)].append(step)

    def below(part: Part) -> list[Part]:
        """A store counts once what it stores into is read."""
        held = (each for each in part.held() if not (isinstance(each, s.Assign) and holder_of(each.target) in unseen))
        return [*(each for each in held if not isinstance(each, r.Suggestions)), *stores.get(part, ())]

    played = tuple(each for each in rules.by_path.values() if each not in unseen and each.path.section != "terms")
    return set[Part](unseen) - set(once_each(played, below))


def own_parts(rule: Rule) -> list[Any]:
    """The parts of a rule for which its `about` stands."""
    match rule:
        case r.Phase():
            loops = [part for loop in rule.loops for part in (loop.times, loop.until, loop.turns)]
            return [rule.when, *loops, *rule.body.steps]
        case r.Action():
            return [*rule.picks, *rule.body.steps]
        case r.Priority(among=value) | r.TableRow(gives=value):
            return [value]
        case r.Rung():
            return [rule.key, rule.order]
    return [rule]


def spoken_for(rules: Ruleset, rule: Rule) -> list[Rule]:
    """The settings, actions, terms and questions that its `about` speaks for, since they have none of their own."""
    found: dict[Rule, None] = {}
    waiting = used_by(rules, *own_parts(rule))
    while waiting:
        each = waiting.pop(0)
        if each in found or each is rule or each.path.section == "score":
            continue
        if isinstance(each, r.Setting | r.NamedType):
            found[each] = None
        elif isinstance(each, r.Action | r.Term | r.Question) and not (each.about or each.is_left_out):
            found[each] = None
            waiting += used_by(rules, *played_parts(each))
    return list(found)


def played_parts(rule: Rule) -> list[Any]:
    if isinstance(rule, r.Question):
        return [rule.when, rule.among, rule.checks, rule.default if rule.when else None]
    return [rule]


def is_current(rules: Ruleset, rule: Rule) -> bool:
    """Whether it has an `about`, or `about: false`, that no variant or level has overtaken."""
    shown = {slot.key for slot in placeholders(rule.about)}
    if not isinstance(rule, HAVE_ABOUT) or not (rule.about or rule.is_left_out) or shown - rules.settings.keys():
        return False
    changers = changed_by(rules, rule.path, without=("before", "after") if isinstance(rule, r.Phase) else BESIDE)
    for each in spoken_for(rules, rule):
        if not isinstance(each, r.Setting):
            changers += changed_by(rules, each.path, without=("auto",))
        elif each.name not in shown:
            changers += changed_by(rules, each.path)
            changers += ["level"] if each.set_by == "level" and rules.start[each.slot] != each.usual else []
    return not is_stale(rules, author_of(rules, rule.path / "about"), changers)


def about(rules: Ruleset, rule: Rule) -> Message:
    settings = (rules.settings[slot.key] for slot in placeholders(rule.about) if slot.key in rules.settings)
    values = {each.name: Typed(each.type, rules.start[each.slot]) for each in settings}
    return Message(rule.about, values, str(rule.path))


def unsaid_numbers(words: StepWords, part: Part, rule: Rule, shown: Container[str]) -> Iterator[Words]:
    """Each formula or simple step that holds a number. An `about` may be left as it was when one is edited.

    `shown` are the settings that some `about` shows.
    """
    if isinstance(part, Template | s.Say | Local) or (isinstance(part, Rule) and not part.path.is_within(rule.path)):
        return
    if isinstance(part, Expr) and isinstance(part := words.plain(part), Constant) and part.type is YES_NO:
        return
    is_simple = isinstance(part, Expr | s.Assign | s.Do | s.Roll | s.Draw | s.OneOf | s.Move | s.Start)
    if not is_simple or isinstance(part, Joined | Not) or (isinstance(part, s.Let) and part.value.type is YES_NO):
        for each in [part.value] if isinstance(part, s.Let) else part.held():
            yield from unsaid_numbers(words, each, rule, shown)
    elif _has_a_number(words, part, rule, shown):
        if isinstance(part, Expr):
            is_fixed = bool(words.known(part)) and isinstance(part.type, Number)
            yield Capital(phrase("aid_goes_by", value=words.noun(part), test=part.type is YES_NO, fixed=is_fixed))
        elif isinstance(part, Step):
            yield from (line.words for line in words.told(part))


def _has_a_number(words: StepWords, part: Part, rule: Rule, shown: Container[str]) -> bool:
    """The usual ones do not count, unless the `about` names any."""
    if any(isinstance(each, r.Variable) and each.hidden for each in named_in(part)):
        return False
    parts = list(walk(part.value if isinstance(part, s.Assign) else part))
    usual = {one for each in (part, *parts) for one in _usual_numbers(each) if not re.search(r"\d", rule.about)}
    numbers = (each for each in parts if isinstance(each, Constant) and isinstance(innermost(each.type), Number))
    settings = (
        each for each in parts if isinstance(each, Read) and isinstance(each.type, Number) and words.known(each)
    )
    return any(each not in usual for each in numbers) or any(each.variable.name not in shown for each in settings)


def _usual_numbers(part: Part) -> list[Constant]:
    """A 1 that is counted with, and a 0 anywhere else."""
    counts = isinstance(part, Arithmetic | Index | Negative) or (isinstance(part, s.Assign) and part.sign != "=")
    held = [part.value] if isinstance(part, s.Assign) else part.held()
    values = [each.bare for each in held if isinstance(each, Expr)]
    return [each for each in values if isinstance(each, Constant) and each.value == int(counts)]

"""Why one condition held or failed: in its rule's own sentence, or in the describer's words with the game's values."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from enum import IntEnum
from functools import cached_property
from typing import Any, NamedTuple

from ...core.engine.evaluator import UNKNOWN, Evaluator
from ...core.engine.recorder import Moment, Trace
from ...core.messages import and_list, phrase
from ...core.tree import expressions as x
from ...core.tree import rules as r
from ...core.tree import steps as s
from ...core.tree.changes import CONDITIONS, PLAYER, changed_behind, changed_by, is_stale
from ...core.tree.parts import Expr, Formula, Local, Part, Path, Rule, Step
from ...core.tree.ruleset import Ruleset
from ...core.tree.types import YES_NO, List, Record, Typed, present, shown_width
from ...core.tree.walks import holder_of, reads, worked_out
from ..document import Words
from ..labels import label_of_field, name_of
from ..nouns import beside, conjunction, named
from ..steps import StepWords, times
from ..wording import Wording
from .sources import Secrets

DEEPEST_TERM = 3  # a term that lies deeper goes by its name
WIDEST_TYPE = 2000  # characters; such a value is not even worded to see how long it is
LONGEST_VALUE, LONGEST_DRAW = 90, 200


class Weight(IntEnum):
    """How much a sentence matters, when the answer has to fit a screen."""

    CHOICE = 0  # what a priority list or a table gave
    WAY = 1  # how it came to this action: a card, a die, a condition, or what was skipped
    POSSIBLE = 2  # that the action itself could be done
    EARLIER = 3  # the way before that
    PASSED_OVER = 4
    REMARK = 5
    ASIDE = 6
    IN_FULL = 7  # only for `why more`


class Point(NamedTuple):
    """One sentence of an answer. `rule` is the one to change, for a player who dislikes it."""

    weight: Weight
    words: Words
    rule: Path
    trace: Trace | None = None


class Facts:
    def __init__(self, rules: Ruleset, wording: Wording) -> None:
        self.rules, self.wording, self.secrets = rules, wording, Secrets(rules)
        self.read: list[Rule] = []  # by the deciding conditions, so that their remarks bear on the decision
        self.marked: list[Words] = []  # the variants and settings that have been named

    @cached_property
    def evaluator(self) -> Evaluator:
        return Evaluator(self.rules)

    def at(self, trace: Trace) -> Reading:
        return Reading(self, trace.moment)

    def name(self, rule: Rule) -> Words:
        return name_of(self.rules, rule)

    def point(self, weight: Weight, trace: Trace, phrase_id: str, *on: Part, **values: Words) -> Point:
        """It rests `on` these parts, or else on that of the trace. The last is the one that decided."""
        parts, key = on or (trace.part,), "reason" if "reason" in values else "actions"
        if key in values and (changed := self.marks(*parts)):
            self.marked += changed
            values[key] = beside(values[key], and_list(changed))
        rule = parts[-1].path if isinstance(parts[-1], Rule) else trace.owner.path
        return Point(weight, phrase(phrase_id, **values), rule, trace)

    def conditions(self, part: Part) -> list[Part]:
        """What decides whether it holds. A row that has no condition rests on those of the other rows."""
        if isinstance(part, r.TableRow | r.GridRow) and not part.when:
            return [row.when for row in getattr(self.rules.by_path.get(part.path.parent), "rows", ()) if row.when]
        return [each for each in part.held() if isinstance(each, Expr | r.Pick | Formula)]

    def changers(self, part: Part, shown: Collection[Rule] = ()) -> list[str]:
        """The variants that changed when it holds."""
        conditions = self.conditions(part)
        own = [each.span.variant for each in conditions if each.span.variant]
        if isinstance(part, Rule):
            own = changed_by(self.rules, part.path, only=CONDITIONS)
        return own + changed_behind(self.rules, *conditions, shown=shown)

    def marks(self, *parts: Part) -> list[Words]:
        """The variants and the player's settings that changed anything about these parts."""
        changers = [each for part in parts for each in self.changers(part)]
        for rule in (each for each in parts if isinstance(each, Rule)):
            changers += changed_by(self.rules, rule.path, without=("prefer", "scenarios", "before", "after"))
        variants = (self.wording.variant(each) for each in dict.fromkeys(changers) if each != PLAYER)
        read = reads(*(each for part in parts for each in self.conditions(part))) if PLAYER in changers else []
        settings = (self.name(each) for each in read if isinstance(each, r.Setting) and each.set_by == PLAYER)
        marks = [phrase("mark_variant", name=each) for each in variants]
        return marks + [phrase("mark_setting", name=each) for each in settings]

    def remarks(self, rule: Rule, weight: Weight) -> Iterator[Point]:
        is_named = rule.path.section in ("settings", "terms", "state")
        for kind, remark in rule.remarks.items():
            phrase_id = f"reason_{kind}_on" if is_named else f"reason_{kind}"
            words = phrase(phrase_id, name=self.name(rule), text=self.wording.text(remark.strip()))
            yield Point(weight, words, rule.path)

    def gate(self, test: Trace, depth: int = 0) -> Words | None:
        """Why a row or an action passed its test, or did not. Questions are no part of the test."""
        rule, at = test.part, Reading(self, test.moment, depth)
        assert isinstance(rule, r.Action | r.GridRow | r.TableRow)
        condition = rule.needs if isinstance(rule, r.Action) else rule.when
        if empty := found_nothing(test):
            return (None if condition else at.own(rule, False)) or self._nothing_to_choose(empty)
        made = [at.clause(condition, test.result)] if condition else []
        if test.kind == "can" and test.result and isinstance(rule, r.Action):
            lists = [pick.priority.among for pick in rule.picks]
            sifted = [each for each in lists if isinstance(each.bare, x.Pass)]
            made += [at.has_any(each, True) for each in sifted or ([] if made or depth > 1 else lists)]
        return at.own(rule, test.result) or all_of(made)

    def _nothing_to_choose(self, among: Trace) -> Words:
        priority, at = among.part, self.at(among)
        assert isinstance(priority, r.Priority)
        left_out = at.in_order(priority, at.left_out(priority, ()))
        own = [at.with_local(priority.item, item).own(priority, False) for item in left_out[-3:]]
        if not own or not all(own):
            return at.has_any(priority.among, False)
        return all_of(own) if len(own) < 3 else phrase("reason_none_such", reason=own[-1])

    def answers(self, confirmed: Trace) -> Iterator[Words]:
        at = self.at(confirmed)
        for number, (asked, answer) in enumerate(confirmed.answers, 1):
            if isinstance(asked, x.Answer):
                when = asked.question.when
                was_asked = not when or at.calling(when, asked.arguments).value(when.body)
                phrase_id = "reason_answer" if was_asked else "reason_unasked"
                yield phrase(phrase_id, question=at.question(asked), answer=Typed(YES_NO, answer))
            elif answer == confirmed.result or number == len(confirmed.answers):  # else it spoke against the outcome
                yield at.clause(asked, answer)

    def condition(self, step: Trace) -> Words | None:
        """Of a phase, an `if`, a `case`, one pass of an `each`, a `repeat` or a `winner`."""
        at = self.at(step)
        match step.part:
            case r.Phase(as_soon_as=Formula(body=condition)) if at.value(condition) is True:
                return at.clause(condition, True)
            case r.Phase(when=Expr() as condition) | s.If(condition=Expr() as condition):
                return at.clause(condition, step.result)
            case s.Case() as case if step.result is not None:
                return at.clause(case.branches[step.result].condition, True)
            case s.Case(subject=Expr() as subject) as case:
                listed = tuple(value for each in case.branches for value in each.values)
                values = x.Constant(case.span, List(subject.type), listed)
                return at.clause(x.Compare(case.span, YES_NO, subject, "in", values), False)
            case s.Case() as case:
                return all_of(at.clause(each.condition, False) for each in case.branches)
            case s.Each(items=x.Pass() as items) if items.only_selects and step.kind == "each":
                return at.with_local(items.item, step.result).clause(conjunction(items.conditions), True)
            case s.Repeat(times=Expr() as count) if not isinstance(count.bare, x.Constant | x.Named):
                if step.result > 1:
                    return phrase("reason_times", count=step.result, source=times(at.words.briefly(count), count))
            case s.Winner():
                return at.branch(step.part.sides)
        return None

    def came_up(self, got: Trace) -> tuple[Words, Rule]:
        """A card, a die, a lot or an answer, with the rule that it came from."""
        step, at = got.part, self.at(got)
        assert isinstance(step, s.Ask | s.Roll | s.Draw | s.OneOf)
        value = self._with_field_names(Typed(step.result.type, got.result))
        if isinstance(step, s.OneOf):
            return phrase("reason_picked", value=at.unless_secret(step.result, value)), got.owner
        source: Rule
        if not isinstance(step, s.Ask):
            source = step.deck if isinstance(step, s.Draw) else step.die
        elif (source := step.answer.question.die or step.answer.question) is step.answer.question:
            return phrase("reason_answered", value=value, question=at.question(step.answer)), source
        is_told = step.into and got.result in self.secrets.told.get(holder_of(step.into.target), ())
        ending = "" if is_told or not at.is_secret(step.result) else "_hidden"
        values = {"value": value, "name": self.name(source), "named": len(self.rules.sections[source.path.section]) > 1}
        if not isinstance(step, s.Draw):
            return phrase(f"reason_rolled{ending}", **values), source
        ending = ending or ("_long" if len(self.wording.say(value)) > LONGEST_DRAW else "")
        return phrase(f"reason_drawn{ending}", one=not step.count, **values), source

    def _with_field_names(self, value: Typed) -> Words:
        """For a record that the rules give no way to show."""
        if not isinstance(kind := present(value.type), Record) or kind.shown or not value.value or len(kind.fields) < 2:
            return value
        items = zip(kind.fields, map(Typed, kind.fields.values(), value.value), strict=True)
        shown = {name: item for name, item in items if name not in kind.hidden and item.value is not None}
        return named([label_of_field(self.rules, kind, name) for name in shown], shown.values())


@dataclass(frozen=True)
class Reading:
    """The game at one moment, as the describer asks for it. A very long move keeps only its first moments."""

    facts: Facts
    moment: Moment | None
    depth: int = 0

    @property
    def words(self) -> StepWords:
        return StepWords(self.facts.rules, self)

    def with_local(self, local: Local, value: Any) -> Reading:
        return Reading(self.facts, self.moment and self.moment.with_local(local, value), self.depth)

    def calling(self, formula: Formula, arguments: Sequence[Expr]) -> Reading:
        inner = Reading(self.facts, self.moment, self.depth + 1)
        for local, argument in zip(formula.parameters, arguments, strict=False):
            inner = inner.with_local(local, self.value(argument))
        return inner

    def value(self, expr: Expr) -> Any:
        """Lots would fall otherwise if they were drawn again."""
        has_lots = any(isinstance(each, x.Shuffled) or getattr(each, "is_random", False) for each in worked_out(expr))
        if self.moment is None or (has_lots and expr.type is not YES_NO):
            return UNKNOWN
        return self.facts.evaluator.value(expr, self.moment)

    def is_secret(self, part: Part) -> bool:
        return self.facts.secrets.is_secret(part, self.moment)

    def unless_secret(self, source: Part, value: Words) -> Words:
        return phrase("reason_hidden") if self.is_secret(source) else value

    def holds(self, part: Expr) -> bool | None:
        value = UNKNOWN if self._gives_away(part) else self.value(part)
        return None if value is UNKNOWN else bool(value)

    def _gives_away(self, test: Expr) -> bool:
        """That something hidden is more, less or there at all, the player learns from the move itself."""
        match test.bare:
            case x.Joined() | x.Not() | x.Can() | x.Compare(sign="<" | "<=" | ">" | ">="):
                return False
            case x.Function(name="any", arguments=(items,)) if not isinstance(items.bare, x.Pass):
                return False
        return self.is_secret(test)

    def shown(self, part: Expr) -> Typed | None:
        is_fixed = not any(isinstance(each, Local | Rule | x.Rows) for each in worked_out(part))  # its words say it
        if is_fixed or self.is_secret(part) or shown_width(part.type) > WIDEST_TYPE:
            return None
        value = self.value(part)
        if value is UNKNOWN or value is None or len(self.facts.wording.show(part.type, value)) > LONGEST_VALUE:
            return None
        return Typed(part.type, value)

    def behind(self, part: Expr, holds: bool) -> Words | None:
        if isinstance(part, x.Can):
            return self._gate(part)
        given = part.arguments[0].bare if isinstance(part, x.Function) and part.name in ("any", "can") else part
        if isinstance(part, x.Function) and part.name == "can":
            reason = None if self.is_secret(given) else self._gate(part)
            return phrase("reason_can", action=self.words.operand(given), holds=holds, reason=reason, bare=not reason)
        rule, formula = _defined(given)
        if holds or not formula:  # a term's remarks are about when it holds
            self.facts.read += reads(part)
        if rule and formula and self.depth < DEEPEST_TERM:
            inner = self.calling(formula, getattr(given, "arguments", ()))
            is_telling = given is part and not isinstance(formula.body.bare, x.Constant)  # else its name says more
            if words := inner.own(rule, holds) or (is_telling and inner.clause(formula.body, holds)):
                return words
        return phrase("reason_hidden_decides") if self._gives_away(part) else None

    def _gate(self, can: Expr) -> Words | None:
        test = self.facts.evaluator.last_trace(can, self.moment) if self.moment and self.depth < DEEPEST_TERM else None
        return self.facts.gate(test, self.depth + 1) if test and test.kind == "can" else None

    def clause(self, condition: Expr, holds: bool) -> Words:
        words = self.words
        words.fills_in = not words.known(condition)  # where settings alone decide, they are the reason
        return words.clause(condition, holds)

    def branch(self, expr: Expr) -> Words | None:
        """For what is written as `a if condition else b`."""
        clauses = []
        while isinstance(expr := expr.bare, x.Conditional) and (holds := self.value(expr.condition)) is not UNKNOWN:
            clauses.append(self.clause(expr.condition, bool(holds)))
            expr = expr.then if holds else expr.otherwise
        return all_of(clauses)

    def has_any(self, items: Expr, holds: bool) -> Words:
        return self.clause(x.Function(items.span, YES_NO, "any", (items,)), holds)

    def own(self, part: Rule | Step, holds: bool, is_tie: bool = False) -> Words | None:
        """The author's sentence, unless there is none, it is stale, or one of its values cannot be worked out."""
        facts = self.facts
        sentence = part.because.get("because_tie" if is_tie else "because" if holds else "because_not")
        if not sentence or is_stale(facts.rules, sentence.span.variant, facts.changers(part, reads(sentence))):
            return None
        message = self.value(sentence)
        return None if message is UNKNOWN else message

    def question(self, asked: x.Answer) -> Words:
        """As the player read it."""
        message = self.calling(asked.question.text, asked.arguments).value(asked.question.text.body)
        return self.words.name(asked.question) if message is UNKNOWN else message

    def left_out(self, priority: r.Priority, candidates: Iterable[Any]) -> list[Any]:
        """What the `where` of a priority list kept from being a candidate."""
        among = priority.among.bare
        if not isinstance(among, x.Pass) or among.result or self.is_secret(among):
            return []
        every, kept = self.value(among.items), set(candidates)
        return [] if every is UNKNOWN else [item for item in dict.fromkeys(every) if item not in kept]

    def keys(self, priority: r.Priority, items: Sequence[Any]) -> list[tuple[Any, ...]]:
        """Each item's, for each rung. They are equal where a rung does not apply, draws lots or would fault."""
        by_rung = []
        for rung in priority.rungs:
            keys = UNKNOWN
            if self.moment and rung.key and (not rung.when or self.holds(rung.when)):
                keys = self.facts.evaluator.keys(priority, rung, items, self.moment)
            by_rung.append([0] * len(items) if keys is UNKNOWN else keys)
        return [tuple(keys[at] for keys in by_rung) for at in range(len(items))]

    def in_order(self, priority: r.Priority, items: Sequence[Any]) -> list[Any]:
        keys = self.keys(priority, items)
        return [items[at] for at in sorted(range(len(items)), key=keys.__getitem__)]


def found_nothing(test: Trace) -> Trace | None:
    """The priority list that had no candidate, if that is why an action is not possible."""
    last = test.inner[-1] if test.inner and not test.result else None
    return last if last and last.kind == "among" and not last.result else None


def all_of(clauses: Iterable[Words]) -> Words | None:
    """What repeats is said once."""
    given = [each for each in clauses if each]
    distinct = [each for at, each in enumerate(given) if each not in given[:at]]
    return and_list(distinct) if distinct[1:] else next(iter(distinct), None)


def _defined(expr: Expr) -> tuple[Rule | None, Formula | None]:
    """The term or the derived state that it names, and what that stands for."""
    match expr:
        case x.Use(rule=r.Term() as term, whose=None):
            return term, term
        case x.Read(variable=variable, whose=None) if not variable.hidden:
            return variable, variable.formula
    return None, None

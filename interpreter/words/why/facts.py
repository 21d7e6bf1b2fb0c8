"""Why one condition held or failed: in its rule's own sentence, or in the describer's words with the game's values."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from ...core.engine.evaluator import UNKNOWN, Evaluator
from ...core.engine.recorder import Moment, Trace
from ...core.messages import BRACES, Message, Sentence, and_list, phrase
from ...core.tree import expressions as x
from ...core.tree.changes import CONDITIONS, changed_behind, changed_by, is_stale
from ...core.tree.parts import Expr, Formula, Local, Part, Rule, Step
from ...core.tree.rules import Action, GridRow, Pick, Priority, TableRow, Term
from ...core.tree.ruleset import Ruleset
from ...core.tree.steps import Roll
from ...core.tree.types import YES_NO, Typed, shown_width
from ...core.tree.walks import holder_of, reads, walk
from ..document import Words
from ..formulas import Formulas
from ..labels import Noun
from ..wording import Wording
from .secrets import Secrets, Told

DEEPEST_TERM = 3  # a term that lies deeper goes by its name
WIDEST_TYPE = 2000  # characters; such a value is not even worded to see how long it is
LONGEST_VALUE = 90
NOWHERE = Moment((), {})  # stands in for a moment that was not kept


class Facts:
    """`read` gathers the rules that the deciding conditions read, whose remarks bear on the decision."""

    def __init__(self, rules: Ruleset, wording: Wording) -> None:
        self.rules, self.wording = rules, wording
        self.read: list[Rule] = []
        self.marked: list[Words] = []  # the variants and settings that have been named
        self.told: Told = {}

    @cached_property
    def evaluator(self) -> Evaluator:
        return Evaluator(self.rules)

    @cached_property
    def secrets(self) -> Secrets:
        return Secrets(self.rules)

    @cached_property
    def rolls(self) -> dict[Local, Noun]:
        """A roll that goes by its die's name, such as `d6`, is "the roll"."""
        steps = (each for each in walk(*self.rules.by_path.values()) if isinstance(each, Roll) and each.into)
        held = ((holder_of(each.into.target), each.die) for each in steps if each.into)
        return {
            local: phrase("kind_roll") for local, die in held if isinstance(local, Local) and local.name == die.name
        }

    def at(self, moment: Moment | None) -> Reading:
        return Reading(self, moment or NOWHERE)

    def has_words(self, sentence: Sentence) -> bool:
        """A message may be huge, so it is worded only if it may come to nothing."""
        is_plain = not isinstance(sentence, Message) or BRACES.sub("", sentence.text).strip()
        return bool(is_plain or self.wording.say(sentence))

    def changers(self, part: Part, shown: Collection[Rule] = ()) -> list[str]:
        """The variants that changed when it holds."""
        conditions = conditions_of(self.rules, part)
        own = [each.span.variant for each in conditions if each.span.variant]
        if isinstance(part, Rule):
            own = changed_by(self.rules, part.path, only=CONDITIONS)
        return own + changed_behind(self.rules, *conditions, shown=shown)

    def gate(self, test: Trace, depth: int = 0) -> Words:
        """Why a row or an action passed its test, or did not. Questions are no part of the test."""
        rule, at = test.part, Reading(self, test.moment or NOWHERE, depth)
        assert isinstance(rule, Action | GridRow | TableRow)
        condition = rule.needs if isinstance(rule, Action) else rule.when
        if empty := found_nothing(test):
            return (None if condition else at.own(rule, False)) or self._nothing_to_choose(empty)
        made = [at.clause(condition, test.result)] if condition else []
        if test.kind == "can" and test.result and isinstance(rule, Action):
            lists = [pick.priority.among for pick in rule.picks]
            sifted = [each for each in lists if isinstance(each.bare, x.Pass)]
            made += [at.clause(_any_of(each), True) for each in sifted or ([] if made or depth > 1 else lists)]
        return at.own(rule, test.result) or all_of(made)

    def _nothing_to_choose(self, among: Trace) -> Words:
        priority, at = among.part, self.at(among.moment)
        assert isinstance(priority, Priority)
        left_out = at.left_out(priority, ())
        own = [at.with_local(priority.item, item).own(priority, False) for item in left_out[:3]]
        if not own or not all(own):
            return at.clause(_any_of(priority.among), False)
        if len(own) < 3:
            return all_of(own)
        least = at.with_local(priority.item, at.in_order(priority, left_out)[-1])
        return phrase("reason_none_such", reason=least.own(priority, False) or own[0])

    def answers(self, confirmed: Trace) -> Iterator[Words]:
        at = self.at(confirmed.moment)
        for asked, answer in confirmed.answers:
            if not isinstance(asked, x.Answer):
                yield at.clause(asked, answer)
                continue
            when = asked.question.when
            was_asked = not when or at.calling(when.parameters, asked.arguments).holds(when.body) is not False
            phrase_id = "reason_answer" if was_asked else "reason_unasked"
            yield phrase(phrase_id, question=at.question(asked), answer=Typed(YES_NO, answer))


@dataclass(frozen=True)
class Reading:
    """The game at one moment, as the describer asks for it."""

    facts: Facts
    moment: Moment
    depth: int = 0

    @property
    def words(self) -> Formulas:
        words = Formulas(self.facts.rules, self)
        words.names |= self.facts.rolls
        return words

    def with_local(self, local: Local, value: Any) -> Reading:
        return Reading(self.facts, self.moment.with_local(local, value), self.depth)

    def calling(self, parameters: Sequence[Local], arguments: Sequence[Expr]) -> Reading:
        moment = self.moment
        for local, argument in zip(parameters, arguments, strict=False):
            moment = moment.with_local(local, self.value(argument))
        return Reading(self.facts, moment, self.depth + 1)

    def value(self, expr: Expr) -> Any:
        return UNKNOWN if self.moment.state is NOWHERE.state else self.facts.evaluator.value(expr, self.moment)

    def holds(self, part: Expr) -> bool | None:
        value = self.value(part)
        return None if value is UNKNOWN else bool(value)

    def is_secret(self, part: Part) -> bool:
        return self.facts.secrets.is_secret(part, self.moment, self.facts.told)

    def shown(self, part: Expr) -> Typed | None:
        if not any(isinstance(each, x.Named | x.Read | x.Use | x.Rows) for each in walk(part)):
            return None  # its words say it
        if (
            self.is_secret(part)
            or shown_width(part.type) > WIDEST_TYPE
            or (value := self.value(part)) in (UNKNOWN, None)
        ):
            return None
        return Typed(part.type, value) if len(self.facts.wording.show(part.type, value)) <= LONGEST_VALUE else None

    def behind(self, part: Expr, holds: bool) -> Words | None:
        facts = self.facts
        if isinstance(part, x.Can) or (isinstance(part, x.Function) and part.name == "can"):
            return self._possible(part, holds)
        named = part.arguments[0].bare if isinstance(part, x.Function) and part.name == "any" else part
        rule, formula = _defined(named)
        if holds or not formula:  # a term's remarks are about when it holds
            facts.read += reads(part)
        if rule and formula and self.depth < DEEPEST_TERM:
            inner = self.calling(formula.parameters, getattr(named, "arguments", ()))
            is_telling = named is part and not isinstance(formula.body.bare, x.Constant)  # else its name says more
            if words := inner.own(rule, holds) or (is_telling and inner.clause(formula.body, holds)):
                return words
        is_rough = isinstance(part, x.Compare) and part.sign[0] in "<>"  # most tests would give the value away
        is_rough |= named is not part and not isinstance(named, x.Pass)
        return phrase("reason_hidden_decides") if not is_rough and self.is_secret(part) else None

    def _possible(self, can: x.Can | x.Function, holds: bool) -> Words | None:
        is_known = self.depth < DEEPEST_TERM and self.holds(can) is holds
        test = self.facts.evaluator.last_trace(can, self.moment) if is_known and not self._is_unknown(can) else None
        reason = self.facts.gate(test, self.depth + 1) if test and test.kind == "can" else None
        if isinstance(can, x.Can):
            return reason
        action = self.words.operand(can.arguments[0])
        return phrase("reason_can", action=action, holds=holds, reason=reason, bare=not reason)

    def _is_unknown(self, can: x.Can | x.Function) -> bool:
        """Why it is possible would give a hidden action away."""
        return isinstance(can, x.Function) and self.is_secret(can.arguments[0])

    def clause(self, condition: Expr, holds: bool) -> Words:
        words = self.words
        words.fills_in = not words.known(condition)  # where settings alone decide, they are the reason
        return words.clause(condition, holds)

    def own(self, part: Rule | Step, holds: bool, is_tie: bool = False) -> Words | None:
        """The author's sentence, unless there is none, it is stale, or one of its values cannot be worked out."""
        sentence = part.because.get("because_tie" if is_tie else "because" if holds else "because_not")
        if sentence is None:
            return None
        if is_stale(self.facts.rules, sentence.span.variant, self.facts.changers(part, reads(sentence))):
            return None
        message = self.value(sentence) if sentence.placeholders else self.words.sentence(sentence)
        return None if message is UNKNOWN else message

    def question(self, asked: x.Answer) -> Words:
        """As the player read it."""
        text = asked.question.text
        message = self.calling(text.parameters, asked.arguments).value(text.body)
        return self.words.name(asked.question) if message is UNKNOWN else message

    def left_out(self, priority: Priority, candidates: Iterable[Any]) -> list[Any]:
        """What the `where` of a priority list kept from being a candidate."""
        among = priority.among.bare
        if not isinstance(among, x.Pass) or among.result or self.is_secret(among):
            return []
        every, kept = self.value(among.items), set(candidates)
        return [] if every is UNKNOWN else [item for item in dict.fromkeys(every) if item not in kept]

    def keys(self, priority: Priority, items: Sequence[Any]) -> list[tuple[Any, ...]]:
        """Each item's, for each rung. They are equal where a rung does not apply, draws lots or would fault."""
        by_rung = []
        for rung in priority.rungs:
            applies = rung.key and (not rung.when or self.holds(rung.when)) and self.moment is not NOWHERE
            keys = self.facts.evaluator.keys(priority, rung, items, self.moment) if applies else UNKNOWN
            by_rung.append([0] * len(items) if keys is UNKNOWN else keys)
        return [tuple(keys[at] for keys in by_rung) for at in range(len(items))]

    def in_order(self, priority: Priority, items: Sequence[Any]) -> list[Any]:
        keys = self.keys(priority, items)
        return [items[at] for at in sorted(range(len(items)), key=keys.__getitem__)]


def conditions_of(rules: Ruleset, part: Part) -> list[Part]:
    """What decides whether it holds. A row that has no condition rests on those of the other rows."""
    if isinstance(part, TableRow | GridRow) and not part.when:
        return [row.when for row in getattr(rules.by_path.get(part.path.parent), "rows", ()) if row.when]
    found = (each for each in part.held() if isinstance(each, Expr | Pick) or type(each) is Formula)
    return [each for each in found if not isinstance(each, Local)]


def found_nothing(test: Trace) -> Trace | None:
    """The priority list that had no candidate, if that is why an action is not possible."""
    last = test.inner[-1] if test.inner else None
    return last if last and last.kind == "among" and not last.result and not test.result else None


def all_of(clauses: Iterable[Words]) -> Words | None:
    """What repeats is said once."""
    given = [each for each in clauses if each]
    distinct = [each for at, each in enumerate(given) if each not in given[:at]]
    return and_list(distinct) if distinct[1:] else next(iter(distinct), None)


def _defined(expr: Expr) -> tuple[Rule | None, Formula | None]:
    """The term or the derived state that it names, and what that stands for."""
    match expr:
        case x.Use(rule=Term() as term, whose=None):
            return term, term
        case x.Read(variable=variable, whose=None) if not variable.hidden:
            return variable, variable.formula
    return None, None


def _any_of(items: Expr) -> Expr:
    return x.Function(items.span, YES_NO, "any", (items,))

"""What lies behind one instruction, question or win: each step on the way to it that decided something."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise, takewhile

from ...core.engine.recorder import Trace
from ...core.messages import and_list, phrase, spaced
from ...core.tree import expressions as x
from ...core.tree import rules as r
from ...core.tree import steps as s
from ...core.tree.parts import Expr, Part, Rule, Step
from ...core.tree.types import YES_NO, List, Number, Typed
from ...core.tree.walks import holder_of, locals_in, named_in, reads, walk
from ..document import Words
from ..entries import actions_of, parameters_of
from ..labels import label_of_field, label_of_local, without_article
from ..nouns import beside, named
from ..shortening import applied
from ..steps import StepWords
from .choices import Choice
from .facts import Facts, Point, Weight, all_of
from .sources import Source, Sources, forks_before, read_by, shown_by

# What is said when its test is passed, failed or waits for an answer. A box of a flowchart has an `otherwise`.
OF_AN_ACTION = ("reason_action", "reason_skipped", "reason_pending")
OF_A_BOX = ("reason_yes_branch", "reason_no_branch", "reason_branch_pending")
ON_THE_WAY = (Weight.WAY, Weight.POSSIBLE, Weight.EARLIER)
CONDITIONAL = ("phase", "if", "case", "each", "repeat", "winner")


class Reasons:
    def __init__(self, facts: Facts, sources: Sources, end: Trace) -> None:
        self.facts, self.sources, self.end, self.trail = facts, sources, end, end.trail
        self._clauses: list[Words] = []  # those that have been given
        self._lets: list[Trace] = []  # those that the trail reads

    def points(self) -> list[Point]:
        """In the order of play. What was chosen is worked out first, since the rest then needs less to be said."""
        self.facts.read, self.facts.marked = [], []
        behind = self.sources.behind(self.trail)
        self._lets = [
            each.trace for sources in behind.values() for each in sources if isinstance(each.trace.part, s.Let)
        ]
        told = {step: list(self._step(at, step, behind[step])) for at, step in enumerate(self.trail)}
        has_choice = any(each.weight == Weight.CHOICE for points in told.values() for each in points)
        for step, condition in self._conditions(has_choice, is_decided=any(told.values())):
            told[step].append(condition)
        for step, fallback in self._fallback(told):
            told[step].append(fallback)
        points: list[Point] = []
        for step in self.trail:
            points += [each for source in behind[step] for each in self._source(source, step, has_choice)] + told[step]
        for at, (one, other) in enumerate(pairwise(points)):  # what came up to be chosen from leads with the choice
            if one.trace and one.trace.kind == "got" and other.trace and other.trace.kind == "among":
                points[at] = one._replace(weight=other.weight)
        if all(each.trace and isinstance(each.trace.part, s.Ask) for each in points):  # the player knows those
            points = [each for shown in shown_by(self.end) for each in self._figure(self.end, shown)] or points
        went = self.trail[0].past
        if not points and went and went.kind == "went" and self.end.kind != "went":  # what led to this phase
            points = [each for each in Reasons(self.facts, self.sources, went).points() if each.weight < Weight.REMARK]
        return [*points, *self._booked(), *self._remarks(is_decided=bool(points))]

    def _is_news(self, clause: Words) -> bool:
        is_news = bool(clause) and clause not in self._clauses
        self._clauses.append(clause)
        return is_news

    def _step(self, at: int, step: Trace, sources: Sequence[Source]) -> Iterator[Point]:
        for source in (each for each in sources if each.is_direct and not self._is_secret(each.trace)):
            if source.trace.kind != "test":
                yield from self._look_ups(source.trace, reads(source.part))
            elif source.trace not in self.trail:
                yield from self._choices(source.trace)
        if step.kind == "test" and isinstance(step.part, r.Action):
            yield from self._action(at, step, step.part)
        elif isinstance(step.part, r.Grid):
            yield from self._marker(at, step, step.part)
        elif step.kind == "stuck" and isinstance(step.part, r.GridRow):
            self.facts.read.append(step.part)
            actions = actions_of(self.facts.rules, step.part) or phrase("thing_nothing")
            yield self.facts.point(Weight.WAY, step, "reason_stuck", actions=actions)
        elif step.kind in ("if", "case", "items", "repeat", "try") or step is self.end:
            yield from self._look_ups(step, [each.part for each in step.inner])
        if isinstance(step.part, s.Try | s.DoAll):
            yield from self._tried(at, step, step.part)

    # Actions, tables and grids

    def _confirmation(self, test: Trace) -> Trace | None:
        return next((each for each in self.trail if each.kind == "confirmed" and each.before is test), None)

    def _passed(self, test: Trace) -> bool:
        return bool((self._confirmation(test) or test).result)

    def _gate(self, test: Trace) -> Words | None:
        """If the player ruled it out, that alone is the reason."""
        confirmed = self._confirmation(test)
        own = None if confirmed and not confirmed.result else self.facts.gate(test)
        return all_of([own, *(self.facts.answers(confirmed) if confirmed else ())])

    def _weight(self, at: int) -> Weight:
        """What lies before the last scenario or list of actions matters less."""
        for step in self.trail[at + 1 :]:
            if step.kind == "try" or (isinstance(step.part, r.Grid) and not step.part.cells[step.result].row):
                return Weight.EARLIER
        return Weight.WAY

    def _action(self, at: int, test: Trace, action: r.Action) -> Iterator[Point]:
        facts, passed, reason = self.facts, self._passed(test), self._gate(test)
        facts.read.append(action)
        if passed:
            yield from self._choices(test)
        phrase_ids = OF_AN_ACTION if action.otherwise is None else OF_A_BOX
        if passed and action.confirm and not self._confirmation(test):
            yield facts.point(Weight.WAY, test, phrase_ids[2], name=facts.name(action))
        elif self._is_news(reason) or not passed:
            phrase_id = "reason_alone" if action.is_left_out else phrase_ids[not passed]  # its name would say nothing
            weight = Weight.POSSIBLE if passed and action.otherwise is None else self._weight(at)
            yield facts.point(weight, test, phrase_id, name=facts.name(action), reason=reason)

    def _fallback(self, told: dict[Trace, list[Point]]) -> Iterator[tuple[Trace, Point]]:
        """What is done only because the action before it was not possible has no reason of its own."""
        ways = [step for step, points in told.items() if any(each.weight in ON_THE_WAY for each in points)]
        last = ways[-1] if ways and self.end.kind == "said" else None
        if last and last.kind == "test" and isinstance(last.part, r.Action) and not self._passed(last):
            later = self.trail[self.trail.index(last) + 1 :]
            if action := next((each.owner for each in later if each.kind == "doing"), None):
                yield last, self.facts.point(Weight.WAY, last, "reason_instead", name=self.facts.name(action))
            elif sum(each.kind == "test" for each in self.trail) > 1:
                yield last, self.facts.point(Weight.WAY, last, "reason_nothing_left")

    def _choices(self, test: Trace) -> Iterator[Point]:
        """In the order in which the player read them."""
        lists = [at for at, each in enumerate(test.inner) if each.kind == "among" and each.result]
        choices = [Choice(self.facts, test.inner[at], test.inner[at + 1 :]) for at in lists]
        shown = list(self.end.result.values.values()) if self.end.kind == "said" else []
        for choice in sorted(choices, key=lambda each: [*shown, each.chosen].index(each.chosen)):
            yield from choice.picked()

    def _why_row(self, tests: Sequence[Trace]) -> Words:
        """The last row was taken. One with no condition is taken because the others were not."""
        *failed, taken = tests
        if own := self._gate(taken):
            reasons = [*(self._gate(each) for each in failed if self._confirmation(each)), own]
        else:
            reasons = [self._gate(each) for each in failed[-1:] if failed[3:]]
            reasons = [phrase("reason_no_other_row"), *reasons] if reasons else [*map(self._gate, failed)]
        self._clauses += reasons
        return all_of(reasons) or phrase("reason_no_other_row" if failed else "clause_always", holds=True, sub=False)

    def _look_ups(self, step: Trace, wanted: Sequence[Part]) -> Iterator[Point]:
        """The tables and priority lists that a step went by."""
        for at, each in enumerate(step.inner):
            if each.part not in wanted:
                continue
            if each.kind == "ordered":
                yield from Choice(self.facts, each).ordered()
            elif each.kind == "among" and each.result and step.kind == "winner":
                yield from Choice(self.facts, each, step.inner[at + 1 :]).picked(wins=True)
            elif each.kind == "gives" and isinstance(each.part, r.TableRow):
                tests = list(takewhile(lambda test: test.kind == "row", reversed(step.inner[:at])))
                yield from self._table_row(each, each.part, tests[::-1], type(step.part) is s.Try)

    def _table_row(self, gives: Trace, row: r.TableRow, tests: Sequence[Trace], is_tried: bool) -> Iterator[Point]:
        facts, at, table = self.facts, self.facts.at(gives), self.facts.rules.by_path[row.path.parent]
        facts.read += [table, row]
        reason, value = self._why_row(tests), at.unless_secret(row.gives, Typed(row.gives.type, gives.result))
        if is_tried and isinstance(value, Typed) and value.type == List(facts.rules.action_type) and value.value[1:]:
            first, *others = (Typed(facts.rules.action_type, each) for each in value.value)
            value = phrase("reason_or_else", one=first, other=others)
        name = facts.name(table)
        given = {each: at.shown(x.Named(each.span, each.type, each)) for each in parameters_of(table)}
        # What the table was given tells more than each row that did not fit.
        if not (row.when or row.because) and tests[1:] and given and all(given.values()):
            name = beside(name, named(map(label_of_local, given), given.values()))
            reason = reason if reads(*facts.conditions(row)) else phrase("reason_no_other_row")
        yield facts.point(Weight.CHOICE, gives, "reason_row", table=name, value=value, reason=reason)
        if not at.own(row, True):
            yield from self._figure(gives, row.gives)

    def _marker(self, at: int, marker: Trace, grid: r.Grid) -> Iterator[Point]:
        facts, (scenario, row, step, _) = self.facts, grid.cells[marker.result]
        values = {"name": facts.name(grid.scenarios[scenario])}
        earlier = list(takewhile(lambda each: each.kind != "doing", reversed(self.trail[:at])))
        following = takewhile(lambda each: each.kind != "marker", self.trail[at + 1 :])
        tests = [each for each in following if each.kind == "test" and isinstance(each.part, r.GridRow)]
        if row and not any(each.kind == "marker" for each in earlier):
            values["actions"] = actions_of(facts.rules, row)
            values["action"] = Typed(facts.rules.action_type, row.actions[step])
            yield facts.point(self._weight(at), marker, "reason_mid_row", row, **values)
        elif row is None and tests and self._passed(tests[-1]):
            row = grid.scenarios[scenario].rows[len(tests) - 1]
            facts.read.append(row)
            values |= {"reason": self._why_row(tests), "next": facts.name(grid.scenarios[row.then])}
            values |= {"actions": actions_of(facts.rules, row), "count": len(row.actions)}
            phrase_id = "reason_scenario" if row.actions else "reason_scenario_on"
            yield facts.point(self._weight(at), marker, phrase_id, row, **values)
        if earlier and isinstance(earlier[0].part, r.Action) and not earlier[0].result:
            facts.read.append(grid)  # how a grid goes on past an action is the grid's own affair

    # Steps

    def _conditions(self, has_choice: bool, is_decided: bool) -> Iterator[tuple[Trace, Point]]:
        """An author's sentence speaks for the conditions around it too."""
        told, is_explained = [], False
        for step in reversed(self.trail):
            has_own_words = isinstance(step.part, Step | r.Phase) and bool(step.part.because)
            is_needless = is_explained or (is_decided and self._says_little(step))
            if (has_own_words or not is_needless) and self._is_news(reason := self._condition(step)):
                told.append((step, reason))
                is_decided |= not self._says_little(step)
            is_explained |= has_own_words
        phrase_id = "reason_alone" if has_choice or told[1:] else "reason_because"  # it would seem to explain a choice
        for at, (step, reason) in enumerate(told):
            weight = Weight.EARLIER if at + has_choice > 1 else Weight.WAY
            if step.kind == "repeat":  # nothing else says why it acts twice
                weight = Weight.CHOICE
            yield step, self.facts.point(weight, step, phrase_id, reason=reason)

    def _says_little(self, step: Trace) -> bool:
        """A phase's condition, whose turn it is, or that there is something to choose from."""
        match step.part:
            case s.If(condition=x.Function(name="any", arguments=(items,))):
                return step.result and not isinstance(items.bare, x.Pass)
            case s.If(condition=x.Compare(left=x.Read(variable=turn))) if self.facts.rules.bots:
                return turn.slot == self.facts.rules.bots.slot
        return isinstance(step.part, r.Phase) and not step.part.as_soon_as

    def _condition(self, step: Trace) -> Words | None:
        if step.kind == "confirmed" and isinstance(step.part, s.If):
            return self.facts.at(step).own(step.part, step.result) or all_of(self.facts.answers(step))
        if step.kind not in CONDITIONAL or not isinstance(step.part, Rule | Step):
            return None
        made = self._picked_out(step) or self.facts.condition(step)  # this also notes what was read
        match step.part:
            case s.If(condition=x.Use(rule=r.Term(body=x.Constant()))):  # a switch for variants, which never varies
                made = None
        return self.facts.at(step).own(step.part, step.kind != "if" or step.result) or made

    def _picked_out(self, step: Trace) -> Words | None:
        """If it goes only by what a piece shows anyway, what needs saying is how that piece came to be looked at."""
        fields = [each for each in walk(*read_by(step)) if isinstance(each, x.Field)]
        is_evident = fields and all(f"{{{each.name}}}" in getattr(each.whole.type, "shown", "") for each in fields)
        reads_no_more = all(isinstance(each, r.Action) for each in named_in(*read_by(step)))
        for let in self._lets if is_evident and reads_no_more else ():
            at, store = self.facts.at(let), let.part
            if isinstance(store, s.Let) and isinstance(store.value.bare, x.Index) and (piece := at.shown(store.value)):
                if locals_in(*read_by(step)) == {holder_of(store.target)}:
                    return phrase("clause_is", one=piece, relation=at.words.noun(store.value), many=False, sub=False)
        return None

    def _tried(self, at: int, trace: Trace, step: s.Try | s.DoAll) -> Iterator[Point]:
        """Where the list of actions came from, unless the rules spell it out or a table gave it."""
        reading, listed = self.facts.at(trace), step.actions.bare
        source = listed.items[0].bare if isinstance(listed, x.Listed) and len(listed.items) == 1 else listed
        is_looked_up = isinstance(source, x.Field | x.Index | x.Pass | x.Function)
        if isinstance(step, s.TryAtRandom):
            yield self.facts.point(Weight.WAY, trace, "reason_at_random", actions=reading.words.noun(step.actions))
        if reason := reading.own(step, True) or (not self._picked_out(trace) and reading.branch(source)):
            yield self.facts.point(Weight.WAY, trace, "reason_alone", reason=reason)
        elif is_looked_up and not isinstance(step, s.TryAtRandom) and (actions := reading.shown(listed)):
            words = reading.words.briefly(source)
            match source:
                case x.Pass(conditions=(), result=x.Field(whole=x.Named()) as field) if isinstance(step, s.Try):
                    name = label_of_field(self.facts.rules, field.whole.type, field.name)
                    phrase_id = "reason_try_each"
                    values = {"actions": actions, "name": name, "items": words.noun(source.items)}
                case _:
                    phrase_id = "reason_try_from" if isinstance(step, s.Try) else "reason_all_from"
                    values = {"actions": actions, "source": words.noun(source), "one": len(actions.value)}
            yield self.facts.point(self._weight(at), trace, phrase_id, **values)._replace(trace=None)  # once a move

    # Where values came from

    def _is_secret(self, trace: Trace) -> bool:
        return isinstance(trace.part, s.Assign) and self.facts.at(self.end).is_secret(trace.part.target)

    def _source(self, source: Source, reader: Trace, has_choice: bool) -> Iterator[Point]:
        step = source.trace.part
        if isinstance(step, s.Ask):  # the player knows the answer, so it is told only if nothing else says what it did
            is_one_die = step.answer.question.die and isinstance(source.trace.result, int)
            is_needed = is_one_die or (not has_choice and (step.answer.question.die or source.is_shown))
            if not is_needed or getattr(reader.part, "because", None):
                return
        if source.trace.kind == "got":
            words, rule = self.facts.came_up(source.trace)
            self.facts.read.append(rule)
            yield Point(Weight.WAY, words, rule.path, source.trace)
        elif isinstance(step, s.Assign) and source.part is step.result and source.is_direct and not has_choice:
            if source.is_shown or holder_of(step.target) not in self.sources.stocks:
                yield from self._stored(source, step)

    def _stored(self, source: Source, store: s.Assign) -> Iterator[Point]:
        trace, at = source.trace, self.facts.at(source.trace)
        value = at.words.known(store.result) or at.shown(store.result)
        has_come_up = trace.past and getattr(trace.past.part, "into", None) is store  # the card or the die tells it
        if not value or has_come_up or self._is_secret(trace):
            return
        if store.result.type is YES_NO and not at.words.known(store.result):
            reason = at.clause(store.result, value.value)
        else:
            forks = (each for each in forks_before(trace) if each not in self.trail and each.kind != "repeat")
            reasons = (self._gate(each) if each.kind == "test" else self._condition(each) for each in forks)
            reason = at.branch(store.result) or next(filter(None, reasons), None)
        if reason and not any(shown_by(each) for each in trace.trail):  # else that was an instruction of its own
            name = without_article(StepWords(self.facts.rules).noun(store.target))
            yield self.facts.point(Weight.WAY, trace, "reason_became", name=name, value=value, reason=reason)
        elif source.is_shown and isinstance(store.target, x.Named | x.Read) and not at.words.known(store.value):
            yield from self._figure(trace, store.result)

    def _figure(self, trace: Trace, expr: Expr) -> Iterator[Point]:
        """How a value was worked out, if that says more than its name."""
        at, expr = self.facts.at(trace), expr.bare
        if isinstance(expr, x.Use) and isinstance(term := expr.rule, r.Term) and term.parameters and not expr.whose:
            expr = applied(term, expr.arguments).bare
        is_plain = isinstance(expr, x.Index) and at.words.known(expr.key)
        if not isinstance(expr, x.Arithmetic | x.Function | x.Index | x.Use) or is_plain or isinstance(expr.type, List):
            return
        if not at.words.known(expr) and (value := at.shown(expr)):
            phrase_id, values = "reason_figure", {"source": at.words.noun(expr)}
            if isinstance(expr, x.Index) and isinstance(expr.whole.type, List) and at.words.known(expr.whole):
                if place := at.shown(expr.key):  # a track that the rules print
                    key, items = at.words.briefly(expr.key).noun(expr.key), at.words.noun(expr.whole)
                    phrase_id, values = "reason_on_a_track", {"key": key, "place": place, "items": items}
            yield self.facts.point(Weight.WAY, trace, phrase_id, value=value, **values)

    def _booked(self) -> Iterator[Point]:
        """The numbers that a card changes, right after an instruction that shows the card."""
        say, at = self.end.part, self.facts.at(self.end)
        steps = getattr(getattr(self.end.owner, "body", None), "steps", ())
        told = []
        for step in steps[steps.index(say) + 1 :] if say in steps else ():
            if type(step) is not s.Assign:
                break
            is_the_cards = isinstance(step.value.bare, x.Field) and locals_in(step.value) & locals_in(say)
            amount = at.shown(step.value) if is_the_cards and not at.is_secret(step.target) else None
            if amount and amount.value and isinstance(amount.type, Number) and step.sign != "=":
                is_more = (amount.value > 0) == (step.sign == "+=")
                value = x.Constant(step.span, amount.type, abs(amount.value))
                told += StepWords(self.facts.rules).told(replace(step, sign="+=" if is_more else "-=", value=value))
        if told:
            words = phrase("step_for_the_record", text=spaced(*(line.words for line in told)))
            yield Point(Weight.WAY, words, self.end.owner.path, self.end)

    def _remarks(self, is_decided: bool) -> Iterator[Point]:
        """Those of an enclosing phase or action may be about anything in it, so they give way to a decision."""
        facts, end = self.facts, self.end
        near = dict.fromkeys([*facts.read, *reads(*read_by(end))], Weight.REMARK)
        owners = dict.fromkeys(each.owner for each in reversed(self.trail))
        if changed := [each for each in facts.marks(end.owner, end.part) if each not in facts.marked]:
            yield Point(Weight.PASSED_OVER, phrase("reason_changed", marks=and_list(changed)), end.owner.path)
        for rule in {**near, **owners}:
            is_vague = is_decided or (end.kind == "asked" and isinstance(rule, r.Phase))
            yield from facts.remarks(rule, near.get(rule, Weight.IN_FULL if is_vague else Weight.ASIDE))

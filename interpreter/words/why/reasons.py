"""What lies behind one instruction, question or win: each step on the way to it that decided something."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import takewhile

from ...core.engine.recorder import Trace
from ...core.messages import Label, and_list, phrase
from ...core.tree import expressions as x
from ...core.tree import steps as s
from ...core.tree.parts import Expr, Part, Rule, Step
from ...core.tree.rules import Action, Grid, GridRow, Phase, TableRow
from ...core.tree.types import YES_NO, List, Typed
from ...core.tree.walks import holder_of, reads
from ..document import Words
from ..formulas import conjunction
from ..labels import label, without_article
from .choices import Choice
from .facts import Facts, all_of
from .points import Point, Weight, marks, point, rule_of, trail_of
from .sources import Read, Sources, forks_before, read_by, shown_by

# What is said when its test is passed, failed or waits for an answer. A box of a flowchart has an `otherwise`.
OF_AN_ACTION = ("reason_action", "reason_skipped", "reason_pending")
OF_A_BOX = ("reason_yes_branch", "reason_no_branch", "reason_branch_pending")
LONGEST_DRAW = 200  # characters


class Reasons:
    def __init__(self, facts: Facts, sources: Sources, end: Trace) -> None:
        self.facts, self.sources, self.end = facts, sources, end
        self.trail = trail_of(end)
        self._clauses: list[Words] = []  # those that have been given

    def points(self) -> list[Point]:
        self.facts.read, self.facts.marked = [], []
        behind = self.sources.behind(self.trail)
        told: dict[Trace, list[Point]] = {}
        for at, step in enumerate(self.trail):
            told[step] = [each for read in behind[step] if read.is_direct for each in self._worked_out(read)]
            told[step] += self._step(at, step)
        has_choice = any(each.weight == Weight.CHOICE for points in told.values() for each in points)
        for step, condition in self._conditions(has_choice, is_decided=any(told.values())):
            told[step].append(condition)
        points: list[Point] = []
        for step in self.trail:
            for read in behind[step]:
                if read.trace.kind == "got":
                    points += self._got(read, step, has_choice)
                elif read.trace.kind == "stored" and read.is_direct:
                    points += self._stored(read, has_choice)
            points += told[step]
        points = points or list(self._shown_values())
        return points + list(self._remarks(is_decided=bool(points)))

    def _name(self, rule: Rule) -> Words:
        return label(self.facts.rules, rule.path)

    def _is_news(self, clause: Words) -> bool:
        is_news = bool(clause) and clause not in self._clauses
        self._clauses.append(clause)
        return is_news

    def _step(self, at: int, step: Trace) -> Iterator[Point]:
        if step.kind == "test" and isinstance(step.part, Action):
            yield from self._action(at, step, step.part)
        elif isinstance(step.part, Grid):
            yield from self._marker(at, step, step.part)
        elif step.kind == "stuck" and isinstance(step.part, GridRow):
            self.facts.read.append(step.part)
            yield point(self.facts, Weight.WAY, step, "reason_stuck", actions=self._actions(step.part))
        elif step.kind in ("if", "case", "items", "repeat", "try") or step is self.end:
            yield from self._look_ups(step)
        if step.kind == "try":
            yield from self._tried(at, step)

    # Actions and rows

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
            if step.kind == "try" or (isinstance(step.part, Grid) and not step.part.cells[step.result].row):
                return Weight.EARLIER
        return Weight.WAY

    def _action(self, at: int, test: Trace, action: Action) -> Iterator[Point]:
        facts, passed, reason = self.facts, self._passed(test), self._gate(test)
        facts.read.append(action)
        if passed:
            yield from self._choices(test)
        phrase_ids = OF_AN_ACTION if action.otherwise is None else OF_A_BOX
        phrase_id = phrase_ids[not passed]
        if passed and action.confirm and not self._confirmation(test):
            yield point(facts, Weight.WAY, test, phrase_ids[2], name=self._name(action))
        elif self._is_news(reason) or not passed:
            phrase_id = "reason_alone" if action.is_left_out else phrase_id  # a player does not know it by its name
            weight = Weight.POSSIBLE if passed and action.otherwise is None else self._weight(at)
            yield point(facts, weight, test, phrase_id, name=self._name(action), reason=reason)

    def _choices(self, test: Trace) -> Iterator[Point]:
        """In the order in which the player read them."""
        shown = list(getattr(self.end.result, "values", {}).values())
        places: dict[Part, int] = {}
        for each in test.inner:
            if each.kind == "chosen" and (value := Typed(each.part.item.type, each.result)) in shown:  # type: ignore[attr-defined]
                places[each.part] = shown.index(value)
        lists = [(at, each) for at, each in enumerate(test.inner) if each.kind == "among" and each.result]
        for at, among in sorted(lists, key=lambda each: places.get(each[1].part, len(shown))):
            yield from Choice(self.facts, among).picked(test.inner[at + 1 :])

    def _why_row(self, tests: Sequence[Trace]) -> tuple[Words, list[Part]]:
        """The last row was taken. One with no condition is taken because the others were not."""
        *failed, taken = tests
        assert isinstance(taken.part, Rule)
        self.facts.read.append(taken.part)
        reasons, rows = [self._gate(each) for each in failed if self._confirmation(each)], [taken.part]
        if own := self._gate(taken):
            reasons.append(own)
        elif len(failed) < 4:
            reasons = [self._gate(each) for each in failed]
        self._clauses += reasons
        return all_of(reasons) or phrase("reason_no_other_row"), list(rows)

    def _look_ups(self, step: Trace, part: Part | None = None) -> Iterator[Point]:
        """The tables and priority lists that a step went by, or that this part of it did."""
        wanted = reads(part) if part else None
        for at, each in enumerate(step.inner):
            if wanted is not None and each.part not in wanted:
                continue
            if each.kind == "ordered":
                yield from Choice(self.facts, each).ordered()
            elif each.kind == "among" and each.result and step.kind == "winner":
                yield from Choice(self.facts, each).picked(step.inner[at + 1 :], wins=True)
            elif each.kind == "gives" and isinstance(each.part, TableRow):
                rows = list(takewhile(lambda row: row.kind == "row", reversed(step.inner[:at])))
                yield from self._table(rows[::-1], each, each.part)

    def _table(self, rows: Sequence[Trace], gives: Trace, row: TableRow) -> Iterator[Point]:
        facts, table, at = self.facts, self.facts.rules.by_path[row.path.parent], self.facts.at(gives.moment)
        facts.read.append(table)
        value = phrase("reason_hidden") if at.is_secret(row.gives) else Typed(row.gives.type, gives.result)
        reason, on = self._why_row(rows)
        yield point(facts, Weight.CHOICE, gives, "reason_row", on, table=self._name(table), value=value, reason=reason)
        if at.own(row, True):
            return
        if _is_worked_out(row.gives) and at.shown(row.gives):
            yield point(facts, Weight.WAY, gives, "reason_figure", value=value, source=at.words.noun(row.gives))
        for other in rows[:-1]:
            if isinstance(other.part, Rule) and self._is_news(reason := self._gate(other)):
                yield point(facts, Weight.ASIDE, other, "reason_row_not", name=self._name(other.part), reason=reason)

    # Grids

    def _actions(self, row: GridRow) -> Typed:
        return Typed(List(self.facts.rules.action_type), tuple(row.actions))

    def _marker(self, at: int, marker: Trace, grid: Grid) -> Iterator[Point]:
        facts, (scenario, row, step, _) = self.facts, grid.cells[marker.result]
        name, weight = self._name(grid.scenarios[scenario]), self._weight(at)
        earlier = list(takewhile(lambda each: each.kind != "doing", reversed(self.trail[:at])))
        if row and not any(each.kind == "marker" for each in earlier):
            action = Typed(facts.rules.action_type, row.actions[step])
            yield point(
                facts, weight, marker, "reason_mid_row", [row], actions=self._actions(row), name=name, action=action
            )
        elif row is None:
            following = takewhile(lambda each: each.kind != "marker", self.trail[at + 1 :])
            tests = [each for each in following if each.kind == "test" and isinstance(each.part, GridRow)]
            if tests and self._passed(tests[-1]):
                row = grid.scenarios[scenario].rows[len(tests) - 1]
                reason, on = self._why_row(tests)
                values = {"name": name, "reason": reason, "next": self._name(grid.scenarios[row.then])}
                values |= {"actions": self._actions(row), "count": len(row.actions)}
                yield point(
                    facts, weight, marker, "reason_scenario" if row.actions else "reason_scenario_on", on, **values
                )
        if earlier and isinstance(earlier[0].part, Action) and not earlier[0].result:
            facts.read.append(grid)  # how a grid goes on past an action is the grid's own affair

    # Steps

    def _conditions(self, has_choice: bool, is_decided: bool) -> Iterator[tuple[Trace, Point]]:
        """After a choice, "Because ..." would seem to explain that."""
        told, is_explained = [], False
        for step in reversed(self.trail):
            has_own_words = bool(getattr(step.part, "because", None))
            is_slight = is_explained or (is_decided and (_says_little(step) or self._asks_whose_turn(step)))
            if (has_own_words or not is_slight) and self._is_news(reason := self._condition(step)):
                told.append((step, reason))
                is_decided |= not _says_little(step)
            is_explained |= has_own_words and isinstance(step.part, Step)
        for at, (step, reason) in enumerate(told):
            phrase_id = "reason_because" if len(told) == 1 and not has_choice else "reason_alone"
            weight = Weight.EARLIER if at > 1 or (has_choice and at > 0) else Weight.WAY
            yield step, point(self.facts, weight, step, phrase_id, reason=reason)

    def _asks_whose_turn(self, step: Trace) -> bool:
        bots = self.facts.rules.bots
        return bool(bots and [getattr(each, "slot", None) for each in reads(*read_by(step))] == [bots.slot])

    def _condition(self, step: Trace) -> Words | None:
        if step.kind == "confirmed":
            is_of_a_step = isinstance(step.part, s.If)
            own = self.facts.at(step.moment).own(step.part, step.result) if isinstance(step.part, s.If) else None
            return (own or all_of(self.facts.answers(step))) if is_of_a_step else None
        if step.kind not in ("phase", "if", "case", "each", "repeat", "winner"):
            return None
        assert isinstance(step.part, Rule | Step)
        made = condition_in_words(self.facts, step)  # this also notes what was read
        return self.facts.at(step.moment).own(step.part, step.kind != "if" or step.result) or made

    def _tried(self, at: int, step: Trace) -> Iterator[Point]:
        """Where the list of actions came from, unless a table tells that."""
        assert isinstance(step.part, s.Try | s.DoAll)
        facts, reading, listed = self.facts, self.facts.at(step.moment), step.part.actions
        if reason := reading.own(step.part, True) or _branch(facts, step, listed):
            yield point(facts, Weight.WAY, step, "reason_because", reason=reason)
            return
        source = _single(listed)
        if isinstance(source, x.Listed | x.Constant | x.Named | x.Read | x.ActionCall) or step.inner:
            return
        if step.result and (actions := reading.shown(listed)):
            values = {"actions": actions, "source": reading.words.noun(source), "one": len(step.result)}
            phrase_id = "reason_try_from" if isinstance(step.part, s.Try) else "reason_all_from"
            yield point(facts, self._weight(at), step, phrase_id, **values)

    # Where values came from

    def _worked_out(self, read: Read) -> Iterable[Point]:
        if read.trace.kind == "test" and read.trace not in self.trail:
            return self._choices(read.trace)
        if read.trace.kind == "given" or (read.trace.kind == "stored" and not self._is_secret(read.trace)):
            return self._look_ups(read.trace, read.part)
        return ()

    def _is_secret(self, stored: Trace) -> bool:
        return isinstance(stored.part, s.Assign) and self.facts.at(self.end.moment).is_secret(stored.part.target)

    def _got(self, read: Read, reader: Trace, has_choice: bool) -> Iterator[Point]:
        """The player knows what they answered, so that is told only where nothing else says what it did."""
        if isinstance(step := read.trace.part, s.Ask):
            is_needed = step.answer.question.die or read.is_shown
            is_needless = has_choice and not (step.answer.question.die and isinstance(read.trace.result, int))
            if is_needless or getattr(reader.part, "because", None) or not is_needed:
                return
        phrase_id, values, rule = got_in_words(self.facts, read.trace)
        self.facts.read.append(rule)
        yield point(self.facts, Weight.WAY, read.trace, phrase_id, [rule], **values)

    def _stored(self, read: Read, has_choice: bool) -> Iterator[Point]:
        facts, trace, store = self.facts, read.trace, read.trace.part
        if not isinstance(store, s.Assign) or self._is_secret(trace) or trace.inner or has_choice:
            return
        if read.part is not store.result or (holder_of(store.target) in self.sources.stocks and not read.is_shown):
            return
        at = facts.at(trace.moment)
        is_result = trace.past and getattr(trace.past.part, "into", None) is store  # the card or the die tells it
        value = at.words.known(store.result) or at.shown(store.result)
        if not value or is_result:
            return
        values = {"name": without_article(facts.at(None).words.noun(store.target)), "value": value}
        if reason := _branch(facts, trace, store.result) or self._led_to(trace, store):
            yield point(facts, Weight.WAY, trace, "reason_became", reason=reason, **values)
        elif read.is_shown and _is_worked_out(store.result) and _is_news_in_itself(store):
            yield point(facts, Weight.WAY, trace, "reason_is", source=at.words.noun(store.result), **values)

    def _led_to(self, stored: Trace, store: s.Assign) -> Words | None:
        """The condition that it stored, or else the last on the way to it that the instruction does not share."""
        if store.result.type is YES_NO and not isinstance(store.result.bare, x.Constant):
            at = self.facts.at(stored.moment)
            return at.clause(store.result, bool(at.holds(store.result)))
        guards = [each for each in forks_before(stored) if each not in self.trail and not _says_little(each)]
        reasons = (self._gate(each) if each.kind == "test" else self._condition(each) for each in reversed(guards))
        return next(filter(None, reasons), None)

    def _shown_values(self) -> Iterator[Point]:
        at = self.facts.at(self.end.moment)
        for shown in shown_by(self.end):
            if _is_worked_out(shown) and not at.words.known(shown) and (value := at.shown(shown)):
                yield point(self.facts, Weight.WAY, self.end, "reason_figure", value=value, source=at.words.noun(shown))

    def _remarks(self, is_decided: bool) -> Iterator[Point]:
        """Those of an enclosing phase or action may be about anything in it, so they give way to a decision."""
        facts, end = self.facts, self.end
        shown = reads(*read_by(end))
        owners = [each.part for each in self.trail[::-1] if each.kind in ("asked", "doing", "phase")]
        near = [*facts.read, *shown]
        said = [each for each in marks(facts, [*owners[:1], end.part]) if each not in facts.marked]
        if said:
            yield Point(Weight.PASSED_OVER, phrase("reason_changed", marks=and_list(said)), rule_of(end))
        for rule in dict.fromkeys([*near, *owners]):
            weight = Weight.REMARK
            if rule not in near:
                is_vague = is_decided or (end.kind == "asked" and isinstance(rule, Phase))
                weight = Weight.IN_FULL if is_vague else Weight.ASIDE
            yield from remarks_on(facts, rule, weight)


def remarks_on(facts: Facts, rule: Part, weight: Weight) -> Iterator[Point]:
    assert isinstance(rule, Rule)
    is_named = rule.path.section in ("settings", "terms", "state")
    for kind, remark in rule.remarks.items():
        text = facts.wording.text(remark.strip())
        words = phrase(f"reason_{kind}_on" if is_named else f"reason_{kind}", name=Label(rule.name), text=text)
        yield Point(weight, words, rule.path, remark=text)


def condition_in_words(facts: Facts, step: Trace) -> Words | None:
    """Of a phase, an `if`, a `case`, a loop or a `winner`."""
    at = facts.at(step.moment)
    match step.part:
        case Phase(when=Expr() as condition) | s.If(condition=Expr() as condition):
            return at.clause(condition, step.result)
        case s.Case() as case if step.result is not None:
            return at.clause(case.branches[step.result].condition, True)
        case s.Case(subject=Expr() as subject) as case:
            values = tuple(value for branch in case.branches for value in branch.values)
            listed = x.Constant(subject.span, List(subject.type), values)
            return at.clause(x.Compare(subject.span, case.branches[0].condition.type, subject, "in", listed), False)
        case s.Case() as case:
            return all_of(at.clause(branch.condition, False) for branch in case.branches)
        case s.Each(items=x.Pass() as items) if items.conditions:
            return at.with_local(items.item, step.result).clause(conjunction(items.conditions), True)
        case s.Each(items=items):
            return phrase("reason_each", items=at.words.operand(items))
        case s.Repeat(times=Expr() as times) if step.result > 1 and not isinstance(times.bare, x.Constant):
            return phrase("reason_times", count=step.result, source=at.words.noun(times))
        case s.Winner(sides=sides):
            return _branch(facts, step, sides)
    return None


def got_in_words(facts: Facts, got: Trace) -> tuple[str, dict[str, Words], Rule]:
    """The phrase for a card, a die or an answer, its values, and the deck, the die or the question."""
    step, rules, at = got.part, facts.rules, facts.at(got.moment)
    assert isinstance(step, s.Ask | s.Roll | s.Draw)
    is_told = step.into and got.result in facts.told.get(holder_of(step.into.target), ())
    is_seen = isinstance(step, s.Ask) or is_told or not at.is_secret(step.result)
    values: dict[str, Words] = {"value": at.words.in_full(Typed(step.result.type, got.result))} if is_seen else {}
    rule: Rule
    if isinstance(step, s.Draw):
        phrase_id, rule = "reason_drawn" if is_seen else "reason_drawn_hidden", step.deck
        if is_seen and len(facts.wording.say(values["value"])) > LONGEST_DRAW:
            phrase_id = "reason_drawn_long"
        values |= {"named": len({each.path for each in rules.decks}) > 1, "one": not step.count}
    elif die := step.die if isinstance(step, s.Roll) else step.answer.question.die:
        phrase_id, rule = "reason_rolled" if is_seen else "reason_rolled_hidden", die
        values |= {"named": len({each.path for each in rules.dice.values()}) > 1}
    else:
        assert isinstance(step, s.Ask)
        phrase_id, rule = "reason_answered", step.answer.question
        values |= {"question": at.question(step.answer)}
    return phrase_id, {"name": label(rules, rule.path)} | values, rule


def _says_little(step: Trace) -> bool:
    """A phase's condition, a pass over all of a list, or that there is something to choose from."""
    if isinstance(step.part, s.If) and isinstance(test := step.part.condition, x.Function) and step.result:
        return test.name == "any" and not isinstance(test.arguments[0].bare, x.Pass)
    if isinstance(step.part, s.Each):
        return not getattr(step.part.items, "conditions", None)
    return step.kind == "phase"


def _is_worked_out(expr: Expr) -> bool:
    if isinstance(expr.bare, x.Index) and isinstance(expr.bare.key.bare, x.Constant):
        return False
    return isinstance(expr.bare, x.Arithmetic | x.Function | x.Index | x.Use) and not isinstance(expr.type, List)


def _is_news_in_itself(store: s.Assign) -> bool:
    """Not a count that goes up by one, nor one of several stores into the parts of a whole."""
    return not isinstance(store.value.bare, x.Constant) and isinstance(store.target, x.Named | x.Read)


def _single(listed: Expr) -> Expr:
    """One action stands for a list of one."""
    listed = listed.bare
    return listed.items[0].bare if isinstance(listed, x.Listed) and len(listed.items) == 1 else listed


def _branch(facts: Facts, step: Trace, expr: Expr) -> Words | None:
    """For what is written as `a if condition else b`."""
    at, expr, clauses = facts.at(step.moment), _single(expr), []
    while isinstance(expr, x.Conditional) and (holds := at.holds(expr.condition)) is not None:
        clauses.append(at.clause(expr.condition, holds))
        expr = (expr.then if holds else expr.otherwise).bare
    return all_of(clauses)

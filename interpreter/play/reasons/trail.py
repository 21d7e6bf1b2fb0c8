"""Reads the trail behind an instruction, from its phase or command inwards, and says what decided on the way."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, takewhile

from ...core.engine.recorder import Trace
from ...core.tree.ruleset import Cell, Grid, Row
from ...core.tree.types import List, Typed
from ...words.plain_phrases import Words
from .choices import PriorityChoice
from .facts import Facts
from .points import Point, Weight
from .steps import because, conditions, tried

LONGEST_TRAIL = 120
LOOK_UPS = ("gives", "ordered")
# What is said when its test is passed, failed or waits for an answer. A fork is an action that has an `otherwise`.
OF_AN_ACTION = ("reason_action", "reason_skipped", "reason_pending")
OF_A_FORK = ("reason_yes_branch", "reason_no_branch", "reason_branch_pending")


def steps_of(end: Trace | None) -> list[Trace]:
    steps: list[Trace] = []
    while end is not None and len(steps) < LONGEST_TRAIL:
        steps.append(end)
        end = end.before
    return steps[::-1]


class Trail:
    def __init__(self, facts: Facts, steps: list[Trace], uses: Sequence[str] = (), shown: Sequence[Typed] = ()) -> None:
        """`uses` has the paths of what the instruction's own words read, and `shown` their values, in order."""
        self.facts = facts
        self.shown = list(shown)
        last_said = max((at for at, step in enumerate(steps) if step.kind == "said"), default=-1)
        # What was looked up before an earlier instruction belongs to that one.
        self.steps = [step for at, step in enumerate(steps) if at > last_said or step.kind not in LOOK_UPS]
        self.uses = facts.origins.through(path for path in uses if not path.startswith("grids."))
        self._clauses: set[str] = set()
        self._named: set[str] = set()  # the rules whose changes have been named

    def points(self) -> Iterator[Point]:
        self.facts.read = []
        points = list(conditions(self.facts, self.steps))
        points += [point for at, step in enumerate(self.steps) for point in self._points(at, step)]
        has_choice = any(point.weight == Weight.MAIN for point in points)
        for point in points:
            yield point._replace(words=point.bare) if point.bare and has_choice else point
        yield from self._remarks(is_decided=bool(points))

    def has_points(self) -> bool:
        """It words no more than the first."""
        self.facts.read = []
        of_steps = (point for at, step in enumerate(self.steps) for point in self._points(at, step))
        return any(chain(of_steps, conditions(self.facts, self.steps), self._remarks(is_decided=False)))

    def _points(self, at: int, step: Trace) -> Iterable[Point]:
        match step.kind:
            case "test" if step.site.kind == "action":
                return self._action(at, step)
            case "gives":
                return self._table(at, step)
            case "among" if step.result.value and self._names_the_winner(at):
                return PriorityChoice(self.facts, step).picked(self.steps[at + 1 :], wins=True)
            case "ordered":
                return PriorityChoice(self.facts, step).ordered()
            case "marker" | "stuck":
                return self._grid(at, step)
            case "confirmed" if step.site.kind == "step":
                return self._answers(step)
            case "try":
                return tried(self.facts, step, self.steps[:at])
        return ()

    def _names_the_winner(self, at: int) -> bool:
        later = [step.kind for step in self.steps[at + 1 :]]
        return later[-2:] == ["chosen", "winner"] and "among" not in later

    def _answers(self, confirmed: Trace) -> Iterator[Point]:
        facts, path = self.facts, confirmed.site.path
        reason = facts.own(path, confirmed.result, confirmed.moment) or facts.joined(
            "plain_and", facts.answers(confirmed)
        )
        if self._is_news(reason):
            yield because(facts, self._marked(reason, path), confirmed)

    def _confirmation(self, at: int) -> Trace | None:
        following = self.steps[at + 1 : at + 2]
        return following[0] if following and following[0].kind == "confirmed" else None

    def _passed(self, at: int) -> bool:
        return bool((self._confirmation(at) or self.steps[at]).result)

    def _gate(self, at: int) -> Words:
        """If the player ruled it out, that alone is the reason."""
        confirmed = self._confirmation(at)
        own = () if confirmed and not confirmed.result else self.facts.gate(self.steps[at])
        return self.facts.joined("plain_and", [own, *(self.facts.answers(confirmed) if confirmed else ())])

    def _is_news(self, clause: Words) -> bool:
        text = self.facts.text(clause)
        is_news = bool(text) and text not in self._clauses
        self._clauses.add(text)
        return is_news

    def _marked(self, clause: Words, *paths: str) -> Words:
        self._named.update(paths)
        return self.facts.marked(clause, *paths)

    def _weight(self, at: int) -> Weight:
        """What lies before the last scenario or list of actions matters less."""
        later = (step for step in self.steps[at + 1 :] if step.kind in ("marker", "try"))
        is_earlier = any(step.kind == "try" or not self._cell(step).row for step in later)
        return Weight.EARLIER if is_earlier else Weight.WAY

    def _action(self, at: int, test: Trace) -> Iterator[Point]:
        facts, path = self.facts, test.site.path
        name, reason = facts.name(path), self._gate(at)
        facts.read.append(path)
        passed, failed, pending = OF_A_FORK if facts.origins.node(path)["otherwise"] else OF_AN_ACTION
        if facts.origins.node(path)["about"].value is False and facts.own(path, self._passed(at), test.moment):
            passed = failed = "reason_alone"  # a player does not know it by its name
        if not self._passed(at):
            self._is_news(reason)
            words = facts.say(failed, name=name, reason=self._marked(reason, path))
            yield Point(self._weight(at), words, path)
            return
        lists = [place for place, step in enumerate(test.inner) if step.kind == "among" and step.result.value]
        for place in sorted(lists, key=lambda place: self._place_in_instruction(test.inner[place:])):
            yield from PriorityChoice(facts, test.inner[place]).picked(test.inner[place + 1 :])
        if self._is_news(reason):
            is_waiting = facts.origins.node(path)["confirm"] and not self._confirmation(at)
            phrase_id = pending if is_waiting else passed
            yield Point(Weight.WAY, facts.say(phrase_id, name=name, reason=self._marked(reason, path)), path)

    def _place_in_instruction(self, choice: Sequence[Trace]) -> int:
        """Choices are explained in the order in which the player read them."""
        chosen = next((each for each in choice if each.kind == "chosen" and each.site == choice[0].site), None)
        return self.shown.index(chosen.result) if chosen and chosen.result in self.shown else len(self.shown)

    def _rows(self, places: Iterable[int], above: str) -> list[int]:
        """The tests, among those steps, of one table's or scenario's rows."""
        tests = (at for at in places if self.steps[at].kind == "test")
        return [at for at in tests if self.steps[at].site.path.rpartition(".")[0] == above]

    def _why_row(self, rows: list[int]) -> Words:
        """The last is the row that was taken. One with no condition is taken because the others were not."""
        *failed, taken = rows
        paths = [self.steps[at].site.path for at in rows]
        self.facts.read.append(paths[-1])
        reasons = [self._gate(at) for at in failed if self._confirmation(at)]
        if own := self._gate(taken):
            return self._marked(self._noted([*reasons, own]), paths[-1])
        reasons = [self._gate(at) for at in failed] if len(failed) < 3 else []
        return self._marked(self._noted(reasons) or self.facts.say("reason_no_other_row"), *paths)

    def _noted(self, reasons: list[Words]) -> Words:
        self._clauses.update(map(self.facts.text, reasons))
        return self.facts.joined("plain_and", reasons)

    def _table(self, at: int, gives: Trace) -> Iterator[Point]:
        facts, path = self.facts, gives.site.path
        table = path.rpartition(".")[0]
        since = takewhile(
            lambda place: self.steps[place].kind != "gives" or not self.steps[place].site.path.startswith(table + "."),
            range(at - 1, -1, -1),
        )
        rows = self._rows(since, table)[::-1]
        if not rows:
            return
        taken = self.steps[rows[-1]]
        facts.read.append(table)
        is_own = bool(facts.own(path, True, taken.moment))
        formula = facts.rules.reasons[path].formulas["gives"]
        value = facts.say("reason_hidden") if facts.origins.is_secret(formula.root, formula) else (gives.result,)
        name = facts.wording.label(table.partition(".")[2])
        words = facts.say("reason_row", table=name, value=value, reason=self._why_row(rows))
        yield Point(Weight.MAIN, words, path)
        for row in rows[:-1] if not is_own else ():
            other = self.steps[row].site.path
            if self._is_news(reason := self._gate(row)):
                words = facts.say("reason_row_not", name=facts.name(other), reason=self._marked(reason, other))
                yield Point(Weight.EARLIER, words, other)

    def _grid_of(self, step: Trace) -> Grid:
        return self.facts.rules.grids[step.site.path.split(".")[1]]

    def _cell(self, marker: Trace) -> Cell:
        return self._grid_of(marker).cells[int(marker.result.value)]

    def _actions(self, row: Row) -> Typed:
        return Typed(List(self.facts.rules.action_type), tuple(row.actions))

    def _grid(self, at: int, step: Trace) -> Iterator[Point]:
        facts, grid = self.facts, self._grid_of(step)
        if step.kind == "stuck" and grid.stuck:
            facts.read.append(step.site.path)
            yield Point(Weight.WAY, facts.say("reason_stuck", actions=self._actions(grid.stuck)), step.site.path)
            return
        names = facts.origins.node(grid.site.path)["scenarios"].keys()
        scenario, row, place, _ = self._cell(step)
        name = facts.name(names[scenario])
        earlier = list(takewhile(lambda each: each.kind != "doing", reversed(self.steps[:at])))
        is_first = not any(each.kind == "marker" for each in earlier)
        if row and is_first:
            action = facts.name(facts.rules.action_type.name_of(row.actions[place]))
            actions = self._marked((self._actions(row),), row.site.path)
            words = facts.say("reason_mid_row", name=name, actions=actions, action=action)
            yield Point(self._weight(at), words, row.site.path)
        elif row is None:
            following = takewhile(lambda each: self.steps[each].kind != "marker", range(at + 1, len(self.steps)))
            rows = self._rows(following, f"{grid.site.path}.scenarios.{names[scenario]}")
            if rows and self._passed(rows[-1]):
                row = grid.rows[scenario][len(rows) - 1]
                phrase_id = "reason_scenario" if row.actions else "reason_scenario_on"
                then, actions_left = facts.name(names[row.then]), self._actions(row)
                reason = self._why_row(rows)
                words = facts.say(
                    phrase_id, name=name, reason=reason, actions=actions_left, count=len(row.actions), next=then
                )
                yield Point(self._weight(at), words, row.site.path)
        if earlier and earlier[0].site.kind == "action" and not earlier[0].result:
            facts.read.append(grid.site.path)  # how a grid goes on past an action is the grid's own affair

    def _remarks(self, is_decided: bool) -> Iterator[Point]:
        """Those of an enclosing phase or action may be about anything in it, so they give way to a decision."""
        facts = self.facts
        near = [*facts.read, *self.uses, *(step.site.path for step in self.steps if step.kind == "uses")]
        owners = [step.site.path for step in reversed(self.steps) if step.kind in ("asked", "doing", "phase")]
        changed = facts.origins.changes_among(self.uses)
        own = facts.origins.changes(owners[0]).variants if owners else ()
        named = {variant for path in self._named for variant in facts.origins.changes(path).variants}
        variants = tuple(variant for variant in (*own, *changed.variants) if variant not in named)
        if marks := facts.marks(changed._replace(variants=variants)):
            yield Point(Weight.PASSED_OVER, facts.say("reason_changed", marks=marks), owners[0] if owners else "")
        weights = dict.fromkeys(owners, Weight.IN_FULL if is_decided else Weight.ASIDE)
        weights |= dict.fromkeys(near, Weight.REMARK)
        for path in dict.fromkeys([*near, *weights]):
            for kind, remark in facts.origins.remarks(path):
                quoted, is_named = facts.wording.text(remark), path.startswith(("settings.", "terms.", "state."))
                phrase_id = f"reason_{kind}_on" if is_named else f"reason_{kind}"
                words = facts.say(phrase_id, name=facts.name(path), text=quoted)
                yield Point(weights[path], words, path, is_slight=path not in near, remark=quoted)

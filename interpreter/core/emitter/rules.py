"""The functions of each kind of rule. Each method writes the lines of one, and gives its parameters."""

from collections.abc import Iterable, Sequence

from ..tree import rules as r
from ..tree.actions import Call
from ..tree.expressions import Named
from ..tree.parts import Expr, Formula, Local, Part
from ..tree.types import is_bulky
from ..tree.walks import can_fault, locals_in, named_in
from .steps import StepWriter
from .writer import packed, uncounted, variable

Parameters = Iterable[Local | str]


class RuleWriter(StepWriter):
    def formula(self, formula: Formula) -> Parameters:
        self.line(f"return {self.value(formula.body)}", formula.body.span)
        return formula.parameters

    def part_of_a_rule(self, expr: Expr) -> Parameters:
        """For `why`, which works it out again."""
        self.line(f"return {self.value(expr)}", expr.span)
        return in_order(locals_in(expr))

    def _tested(self, kind: str, rule: r.TableRow | r.GridRow | r.Action, condition: Expr | None) -> str:
        """Begins a test. Gives the variable with its result."""
        passed = self.fresh()
        self.current.cost += 5
        self.begin_trace(kind, rule)
        self.line(f"{passed} = {self.value(condition) if condition else True}", condition.span if condition else None)
        return passed

    def _fired(self, rule: r.TableRow | r.GridRow | r.Action | r.Rung) -> None:
        self.line(f"H[{self.counted[rule]}] += 1")

    def table(self, table: r.Table) -> Parameters:
        for row in table.rows:
            passed = self._tested("row", row, row.when)
            self.end_trace(passed)
            with self.block(f"if {passed}"):
                self._fired(row)
                self.line(f"return {self.traced('gives', row, self.value(row.gives))}", row.gives.span)
        self.line("no_row()")
        return table.parameters

    def _key(self, rung: r.Rung, key: Expr, size: str = "len(c)") -> str:
        """Of one of the candidates `c`, for all of which it is paid here. The lowest wins."""
        before = self.current.cost
        source = {"highest": "-", "favour": "not "}.get(rung.kind, "") + self.weighed(key)
        self.pay(f"{size} * {self.current.cost - before + 4}", key.span)
        self.current.cost = before
        return source

    def keys(self, priority: r.Priority, rung: r.Rung) -> str:
        if rung.key is None:
            return f"lots({self.constant(str(priority.path))}, len(c))"
        keys = f"[{self._key(rung, rung.key)} for {variable(priority.item)} in c]"
        return f"positions({keys}, {self.weighed(rung.order)})" if rung.order else keys

    def _narrow(self, priority: r.Priority, rung: r.Rung) -> None:
        """Keeps the candidates with the lowest key. The rung has fired if that leaves any out."""
        item, span = variable(priority.item), (rung.key or rung).span
        if rung.key and not rung.order:
            head, key = f"for {item} in c", self._key(rung, rung.key, "size")
        else:
            head, key = f"for {item}, k in zip(c, {self.keys(priority, rung)})", "k"
        self.line("g = None")
        with self.block(head, span):
            if key != "k":
                self.line(f"k = {key}", span)
            self.line(f"if g is None or k < least: least = k; g = [{item}]")
            self.line(f"elif k == least: g.append({item})")
        self.line(f"if len(g) < size: c = g; size = len(g); H[{self.counted[rung]}] += 1")

    def rung(self, rung: r.Rung) -> Parameters:
        """For `why`, which also ranks those that were no candidates."""
        priority = self.rules.by_path[rung.path.parent.parent]
        assert isinstance(priority, r.Priority)
        self.line(f"return {self.keys(priority, rung)}")
        return ("c", *priority.parameters)

    def _applies(self, rung: r.Rung) -> str:
        return f" and {self.value(rung.when)}" if rung.when else ""

    def best(self, priority: r.Priority) -> Parameters:
        """Gives the candidates that are still tied at the end."""
        self.current.cost += 10
        self.line(f"c = {self.value(priority.among)}", priority.among.span)
        self.line("size = len(c)")
        self.trace("among", priority, "c")
        for rung in priority.rungs:
            with self.block(f"if size > 1{self._applies(rung)}", rung.when.span if rung.when else rung.span):
                self._narrow(priority, rung)
                self.trace("kept", rung, "tuple(c)")
        self.watching(f"if c: trace('chosen', {self.constant(priority)}, c[0])")
        self.line("return c")
        return priority.parameters

    def any_candidate(self, priority: r.Priority) -> Parameters:
        self.line(f"if {self.sequence(priority.among)}: return True", priority.among.span)
        self.trace("among", priority, "()")
        self.line("return False")
        return priority.parameters

    def ranked(self, priority: r.Priority) -> Parameters:
        """`g` holds all candidates in groups of equals, and `c` those that are still tied."""
        self.current.cost += 10
        self.line(f"c = {self.value(priority.among)}", priority.among.span)
        self.line(f"g = [{'weigh(c)' if is_bulky(priority.item.type) else 'c'}] if c else []")
        self.line("if c and c.count(c[0]) == len(c): c = ()")
        for rung in priority.rungs:
            with self.block(f"if c{self._applies(rung)}", rung.when.span if rung.when else rung.span):
                keys = self.keys(priority, rung)
                self.line(f"g, c = split({self.counted[rung]}, g, {keys})", (rung.key or rung).span)
        self.line("c = g[0] if len(g) == 1 else ranking(g)")
        self.trace("ordered", priority, "c")
        self.line("return c")
        return priority.parameters

    def _gate(self, kind: str, action: r.Action, chosen: Sequence[r.Pick]) -> str:
        """An action is possible if its `needs` holds and each priority list has something to choose from."""
        passed = self._tested(kind, action, action.needs)
        for pick in action.picks:
            with self.block(f"if {passed}"):
                arguments = self.values(pick.arguments)
                if pick in chosen:
                    self.line(f"c = {self.call(pick.priority, arguments)}", pick.span)
                    self.line(f"if c: {variable(pick.local)} = c[0]")
                    self.line(f"else: {passed} = False")
                else:
                    self.line(f"{passed} = {self.call(pick.priority, arguments, 'any_candidate')}", pick.span)
        self.end_trace(passed)
        return passed

    def can(self, action: r.Action) -> Parameters:
        """It makes only the choices that a later one reads."""
        read = [pick for pick in action.picks if pick.local in locals_in(*action.picks)]
        self.line(f"return {action.otherwise is not None or self._gate('can', action, read)}")
        return action.parameters

    def action(self, action: r.Action) -> Parameters:
        if action.needs or action.picks or action.confirm:
            passed = self._gate("test", action, action.picks)
            self.confirm(action, action.confirm, passed)
            with self.block(f"if not {passed}"):
                self.steps(action.otherwise or ())
                self.line(f"return {action.otherwise is not None}")
        self._fired(action)
        self.trace("doing", action)
        self.body(action.body)
        self._cut_short()
        self.line("return True")
        return action.parameters

    def grid(self, grid: r.Grid) -> Parameters:
        """Moves the marker, which is in the slot `m`, until an action is done. Gives False if it goes round."""
        self.line("seen = set()")
        with self.block("while True"):
            self.line("at = S[m]")
            self.trace("marker", grid, "at", "place=m")
            self._cells(grid, range(len(grid.cells)))
        if grid.stuck:
            self.trace("stuck", grid.stuck)
            self._fired(grid.stuck)
            self.line(f"S[m] = {grid.stuck.then}")
            for action in grid.stuck.actions:
                self.line(f"if {self._done(action)}: return True")
        self.line(f"return {grid.stuck is not None}")
        return ("m",)

    def _cells(self, grid: r.Grid, places: range) -> None:
        """Finds the marker's cell by halving. The marker moves on first, since a command may interrupt the action."""
        if half := len(places) // 2:
            with self.block(f"if at < {places[half]}"):
                self._cells(grid, places[:half])
            with self.block("else"):
                self._cells(grid, places[half:])
            return
        scenario, row, step, following = grid.cells[places[0]]
        if row:
            self.line(f"S[m] = {following}")
            self.line(f"if {self._done(row.actions[step])}: return True")
        else:
            self.line("if at in seen: break")
            self.line("seen.add(at)")
            self.line(self.waiting(f"{self.function(grid.scenarios[scenario]).name}(d + 1, m, seen)"))

    def _done(self, action: int | Call) -> str:
        """Each action pays for itself, so the grid's size costs nothing."""
        steps = self.function(self.rules.actions[self.rules.action_type.name_of(action)])
        values = map(self.constant, action.values if isinstance(action, Call) else ())
        return self.waiting(f"{steps.name}({', '.join(['d + 1', *values])})")

    def scenario(self, scenario: r.Scenario) -> Parameters:
        """Puts the marker on the first row that applies, unless it was corrected while that asked for confirmation."""
        grid = self.rules.grids[scenario.path[1]]
        first_cells = {cell.row: at for at, cell in enumerate(grid.cells) if cell.step == 0}
        self.line("at = S[m]")
        for row in scenario.rows:
            passed = self._tested("test", row, row.when)
            self.end_trace(passed)
            self.confirm(row, row.confirm, passed)
            with self.block(f"if {passed}"):
                self._fired(row)
                self.line(f"if S[m] == at: S[m] = {first_cells.get(row, row.then)}")
                self.line("else: seen.clear()")
                self.line("return")
        self.line("no_row()")
        return "m", "seen"

    def draw(self, deck: r.Deck) -> Parameters:
        """Gives fewer cards than asked for if the deck stays empty."""
        self.line("cards = ()")
        with self.block("while len(cards) < count"):
            with self.block("if not S[deck.slot][0]"):
                if deck.when_empty is None:
                    self.line("shuffle(deck)")
                else:
                    self.line(f"try: {self.waiting(self.call(deck, 'd', 'when_empty'))}")
                    self.line("except Leave: laid(deck, cards, 'peek'); raise")  # the draw is off, so they go back
                self.line("if not S[deck.slot][0]: break")
            self.line("cards = dealt(deck, cards, count)")
        self.line("return cards")
        return "deck", "count"

    def when_empty(self, deck: r.Deck) -> Parameters:
        self.steps(deck.when_empty or ())
        return ()

    def phase(self, phase: r.Phase) -> Parameters:
        """Gives the number of the phase that follows."""
        at = list(self.rules.phases).index(phase.name)
        self.watching("R.trail = None")
        for loop in reversed(self.rules.loops):
            if loop.first <= at <= loop.last and (loop.counter or loop.turns):
                outer = phase.loops[1:] if loop in phase.loops and not loop.is_round else ()
                self.line(f"if not {self.call(loop, form='begin')}: return {self._onward(outer, loop.last)}")
        if phase.when:
            going_on = [loop for loop in phase.loops if _goes_on(loop, phase.when)]
            self.line(f"if not {self.value(phase.when)}: return {self._onward(going_on, at)}", phase.when.span)
        self._cut_short()
        self.trace("phase", phase)
        self.body(phase.body)
        self._cut_short()
        self.line(f"return {self._onward(phase.loops, at)}")
        return ()

    def _cut_short(self) -> None:
        if self.rules.sudden:
            self.line("cut_short()")

    def _onward(self, loops: Iterable[r.Loop], last: int) -> str:
        return "".join(f"{loop.first} if {self.call(loop, form='again')} else " for loop in loops) + str(last + 1)

    def begin(self, loop: r.Loop) -> Parameters:
        """Whether there is a pass to play."""
        if loop.times:
            self.line(f"if {self.value(loop.times)} < 1: return False", loop.times.span)
        if loop.counter and loop.start_count:
            with self.block(f"if S[{loop.counter.slot}] < 1"):
                self.steps((loop.start_count,))
        if loop.had_turns:
            with self.block(f"if not S[{loop.had_turns.slot}]"):
                if loop.passed:
                    self.line(f"S[{loop.passed.slot}] = ()")
                self.line(f"return {self.call(loop, form='next_turn')}")
        self.line("return True")
        return ()

    def again(self, loop: r.Loop) -> Parameters:
        """Moves on to the next pass, if there is one."""
        inner = [each for each in self.rules.loops[: self.rules.loops.index(loop)] if each.first >= loop.first]
        rewind = [f"S[{held.slot}] = {self._first_value(held)}" for each in inner for held in each.progress]
        go_on = "; ".join([*rewind, "return True"])
        self.current.cost += len(rewind)
        if loop.until:
            self.line(f"if {self.value(loop.until)}: return False", loop.until.span)
        if loop.had_turns and loop.whose:
            had = f"S[{loop.had_turns.slot}]"
            self.line(f"{had} = {had}[:-1] + (S[{loop.whose.slot}],)")  # it may have been corrected
            self.line(f"if {self.call(loop, form='next_turn')}: {go_on}")
            if not (loop.times or loop.until or loop.passed):
                self.line("return False")
        if loop.times and loop.counter:
            self.line(f"if S[{loop.counter.slot}] >= {self.value(loop.times)}: return False", loop.times.span)
        self.steps((loop.count_on,) if loop.count_on else ())
        if loop.had_turns:
            self.line(f"S[{loop.had_turns.slot}] = ()")
            self.line(f"if not {self.call(loop, form='next_turn')}: return False")
        self.line(go_on)
        return ()

    def _first_value(self, held: r.Variable) -> str:
        return self.call(held.starts_as) if held.starts_as else self.constant(self.rules.start[held.slot])

    def next_turn(self, loop: r.Loop) -> Parameters:
        """Reads the list again, and gives the turn to the first who has not had one."""
        assert loop.turns and loop.had_turns and loop.next_player
        self.line(f"c = less(weigh({self.value(loop.turns)}), weigh(S[{loop.had_turns.slot}]))", loop.turns.span)
        if loop.passed:
            self.line(f"c = less(c, weigh(S[{loop.passed.slot}]))")
        self.line("if not c: return False")
        self.line(f"{variable(loop.next_player)} = c[0]")
        self.steps(loop.give_turn)
        self.line(f"S[{loop.had_turns.slot}] += c[:1]")
        self.line("return True")
        return ()

    def question(self, question: r.Question) -> Parameters:
        """Gives its text."""
        self.line(f"return {self.traced('asked', question, self.value(question.text.body))}", question.text.span)
        return question.takes

    def answer(self, question: r.Question) -> Parameters:
        """Unattended, it is answered on the spot. What a player would see is tried, as far as it could fault."""
        asked, given = self.constant(question), [variable(each) for each in question.takes]
        self.line("if G.standing_in: G.refuse_asking()")
        self._cut_short()
        if question.when:
            self.line(f"if not {self.value(question.when.body)}: return G.default({asked}, {packed(given)})")
        self.line(f"G.before_asking({asked})")
        before = self.current.cost  # the budget begins anew there, so the caller pays no more
        has_stand_in = question.auto or question.at_random or question.die
        shown = (question.default if has_stand_in else None, question.offers, question.text)
        if risky := [self.call(each, given) for each in shown if each and can_fault(each)]:
            self.line(f"{uncounted(risky)}; G.renew_budget()")
        if question.auto:
            self.line(f"G.standing_in = {asked}")
            self.line(f"try: a = {self.call(question.auto, ['0', *given])}")
            self.line("except Leave: G.refuse_asking()")
            self.line("G.standing_in = None")
        else:
            self.line(f"a = G.stand_in({asked}, {packed(given)})" if question.type else "a = None")
        if question.checks:
            checked = ", ".join([self.constant(question.checks), "a", *given])
            self.line(f"if {self.call(question.checks, ['a', *given])}: G.check({checked})")
        self.line("return a")
        self.current.cost = before
        return question.takes

    def stand_in(self, stand_in: r.StandIn) -> Parameters:
        self.steps(stand_in.steps)
        self.line(f"return {self.value(stand_in.answer)}", stand_in.answer.span)
        return stand_in.parameters

    def checks(self, checks: r.Checks) -> Parameters:
        for each in checks.parameters:
            if among := checks.among.get(each.name):
                self.current.cost += 30
                given = f"{self.constant(each.type)}, {self.value(Named(checks.span, each.type, each))}"
                self.line(f"if c := not_among({given}, {self.value(among.body)}): return c", among.span)
        for check in checks.checks:
            with self.block(f"if not {self.value(check.needs)}", check.needs.span):
                self.line(f"return {self.value(check.otherwise)}", check.otherwise.span)
        return checks.parameters

    def command(self, command: r.Command) -> Parameters:
        assert command.body
        with self.own_trail():
            self.watching("R.trail = None")
            self.trace("doing", command)
            self.body(command.body)
        return command.takes


def _goes_on(loop: r.Loop, when: Expr) -> bool:
    """A `when` on its own loop's state skips one pass. Any other skips them all, and so ends a round with no end."""
    if loop.is_round:
        return bool(loop.times or loop.turns or loop.until)
    return any(each in (loop.counter, loop.whose) for each in named_in(when))


def in_order(some: Iterable[Local]) -> list[Local]:
    return sorted(some, key=lambda each: each.number)


# The usual form of each kind of part: the method that writes it.
FORMS: list[tuple[type[Part], str]] = [
    (Formula, "formula"),
    (Expr, "part_of_a_rule"),
    (r.Table, "table"),
    (r.Priority, "best"),
    (r.Rung, "rung"),
    (r.Action, "action"),
    (r.Grid, "grid"),
    (r.Scenario, "scenario"),
    (r.Phase, "phase"),
    (r.Question, "question"),
    (r.StandIn, "stand_in"),
    (r.Checks, "checks"),
    (r.Command, "command"),
]
WITH_STEPS = ("action", "grid", "scenario", "draw", "when_empty", "phase", "stand_in", "command")

"""The Python of each step. `d` is the depth of actions."""

from collections.abc import Iterator
from contextlib import contextmanager, nullcontext

from ..messages import Name
from ..reading.spans import Span
from ..tree import steps as s
from ..tree.expressions import ActionCall, Field, Fit, Index, Joined, Listed, Not, Read
from ..tree.parts import Expr, Local, Part, Steps
from ..tree.ranges import is_in_range
from ..tree.rules import Body, Deck, Die
from ..tree.types import List, Map, Maybe, Number, cells
from ..tree.walks import can_fault, is_counted
from .expressions import EMITTERS, ExpressionWriter, emits
from .writer import packed, variable


class StepWriter(ExpressionWriter):
    def steps(self, steps: Steps) -> None:
        for step in steps:
            EMITTERS[type(step)](self, step)

    def body(self, body: Body) -> None:
        self.steps(body.before)
        if not body.after:
            self.steps(body.steps)
            return
        self.line("left = None")
        self.watching("before_leaving = R.trail")
        with self.block("try"):
            self.steps(body.steps)
        self.line("except Leave as leave: left = leave")
        self.watching("if left: R.trail = before_leaving")
        self.steps(body.after)
        self.line("if left: raise left")

    def confirm(self, rule: Part, gate: Expr | None, passed: str) -> None:
        """Each question is asked only if the result still depends on it."""
        if gate is None:
            return
        answers = self.fresh()

        def source(part: Expr) -> str:
            if isinstance(part, Joined):
                return "(" + f" {part.word} ".join(map(source, part.conditions)) + ")"
            if isinstance(part, Not):
                return f"(not {source(part.condition)})"
            return f"noted({answers}, {self.constant(part)}, {self.value(part)})" if self.watched else self.value(part)

        with self.block(f"if {passed}"):
            self.watching(f"{answers} = []")
            self.line(f"{passed} = {source(gate)}", gate.span)
            self.trace("confirmed", rule, passed, f"answers={answers}")

    @emits(s.Say)
    def _say(self, step: s.Say) -> None:
        message = self.value(step.sentence)
        if self.watched:
            self.line(f"speak({step.kind!r}, {self.traced('said', step, message)})", step.span)
        elif message != "True":
            self.line(message, step.span)

    @emits(s.Assign, s.Let, s.Shuffle)
    def _assign(self, step: s.Assign) -> None:
        """Values never change in place: a store into a part builds the whole anew."""
        self.begin_trace("stored", step)
        target, source = step.target, self._in_range(step.result, step.span)
        while isinstance(target, Field | Index):
            if source != "n":
                self.line(f"n = {source}", step.span)
            self.line(f"c = [*{self._copied(target.whole)}]", step.span)
            self.line(f"c[{self.position(target)}] = n", step.span)
            source = "tuple(c)"
            target = target.whole.bare
        if isinstance(target, Read) and target.variable.sorted_by is not None:
            source = f"sort_by(over({source}, 2), {target.variable.sorted_by})"
        holder = self.value(target)
        self.line(f"{holder} = {source}", step.span)
        self.end_trace(holder, self.slot(target.variable, target.whose) if isinstance(target, Read) else repr(holder))

    def _copied(self, whole: Expr) -> str:
        if isinstance(whole.type, List):
            self.line(f"B.left -= len({self.value(whole)}) // 8")
        self.current.cost += cells(whole.type) // 8 if isinstance(whole.type, Map) else 0
        return self.value(whole)

    def _in_range(self, result: Expr, span: Span) -> str:
        """Most steps store a number, and most numbers fit. So that costs no call."""
        if not (isinstance(result, Fit) and isinstance(result.type, Number) and isinstance(result.value.type, Number)):
            return self.value(result)
        if is_in_range(result.value, result.type):
            return self.value(result.value)
        low, high = result.type.low, result.type.high
        self.line(f"n = {self.value(result.value)}", span)
        self.line(f"if not {low} <= n <= {high}: bounded(n, {low}, {high}, {self.constant(Name(result.name))})", span)
        return "n"

    @emits(s.Move)
    def _move(self, step: s.Move) -> None:
        self.steps(step.steps)

    @emits(s.Lift)
    def _lift(self, step: s.Lift) -> None:
        place, left = self.value(step.place), variable(step.left)
        self.line(f"{place}, {left} = lifted(weigh({place}), weigh({left}), {step.depth})", step.span)

    def _result(self, step: s.Ask | s.Roll | s.Draw | s.OneOf, source: str) -> None:
        self.line(f"{variable(step.result)} = {source}", step.span)
        self.trace("got", step, variable(step.result), f"place={variable(step.result)!r}")
        self.steps((step.into,) if step.into else ())

    @emits(s.Ask)
    def _ask(self, step: s.Ask) -> None:
        self._result(step, self.value(step.answer))

    def _piece(self, piece: Die | Deck, whose: Expr | None) -> str:
        if not piece.is_own:
            return self.constant(piece)
        copies = self.rules.dice if isinstance(piece, Die) else self.rules.state
        return self.own(piece.name, whose, lambda bot: copies[f"{bot}.{piece.name}"])

    @emits(s.Roll)
    def _roll(self, step: s.Roll) -> None:
        count = self.value(step.count) if step.count else "1"
        rolls = f"roll({self._piece(step.die, step.whose)}, {count}, {step.distinct})"
        self._result(step, rolls if step.count else f"{rolls}[0]")

    def _cards(self, step: s.Draw) -> str:
        deck, count = self._piece(step.deck, step.whose), self.value(step.count) if step.count else "1"
        depth = "d" if step.deck.when_empty is None else "d + 1"
        return f"laid({deck}, {self.waiting(self.call(step.deck, (depth, deck, count), 'draw'))}, {step.how!r})"

    def _marks(self, step: s.Draw) -> None:
        if step.how != "peek" and (step.deck.shuffle_after or step.deck.used_once):
            cards = variable(step.result) if step.count else packed([variable(step.result)])
            self.line(f"used({self._piece(step.deck, step.whose)}, {cards}, {step.how == 'keep'})", step.span)

    @emits(s.Draw)
    def _draw(self, step: s.Draw) -> None:
        cards = self._cards(step)
        self._result(step, cards if step.count else f"drawn({cards}, {self._piece(step.deck, step.whose)})")
        self._marks(step)

    @emits(s.DrawUntil)
    def _draw_until(self, step: s.DrawUntil) -> None:
        """The player is not asked twice about the same card."""
        draw, test, tried, passed = step.draw, step.test, self.fresh(), self.fresh()
        deck, card = self._piece(draw.deck, draw.whose), variable(draw.result)
        self.line(f"{tried}, {passed} = (), False")
        with self.own_trail() if test.then or test.otherwise else nullcontext():
            with self.block(f"while not {passed} and untried({deck}, {tried})", step.span):
                self.line(f"if not (c := {self._cards(draw)}): break", step.span)
                self._result(draw, "c[0]")
                fits = (
                    self.traced("if", test, self.value(test.condition)) if test.condition else f"{card} not in {tried}"
                )
                self.line(f"{passed} = {fits}", (test.condition or test).span)
                self.confirm(test, test.confirm, passed)
                self.line(f"{tried} += ({card},)")
                self.pay(str(self.current.cost), step.span)
            with self.block(f"if {passed}"):
                self._marks(draw)
                self.steps(test.then)
            with self.block("else"):
                self.steps(test.otherwise)
                if not test.otherwise:
                    self.line(f"none_fits({deck})", step.span)

    @emits(s.OneOf)
    def _one_of(self, step: s.OneOf) -> None:
        self._result(step, f"one_of({self.constant(step.stream)}, {self.value(step.items)})")

    @emits(s.ShuffleDeck)
    def _shuffle(self, step: s.ShuffleDeck) -> None:
        self.line(f"shuffle({self._piece(step.deck, step.whose)})", step.span)

    def _doing(self, call: s.Do | ActionCall) -> str:
        """Gives whether it was possible."""
        arguments = list(self.values(call.arguments))
        if arguments and self.watched:
            arguments = ["*" + self.traced("given", call, packed(arguments))]
        return self.waiting(self.call(call.action, ("d + 1", *arguments)))

    @emits(s.Do)
    def _do(self, step: s.Do) -> None:
        with self.own_trail():
            self.line(self._doing(step), step.span)

    @emits(s.Try, s.TryAtRandom)
    def _try(self, step: s.Try) -> None:
        listed, span = step.actions.items if isinstance(step.actions, Listed) else (), step.actions.span
        calls = [each for each in listed if isinstance(each, ActionCall)]
        with self.own_trail():
            if calls and len(calls) == len(listed) and not isinstance(step, s.TryAtRandom):
                self.trace("try", step, "None")
                otherwise = f"if not ({' or '.join(map(self._doing, calls))})"
            else:
                action, otherwise, actions = self.fresh(), "else", self.value(step.actions)
                if isinstance(step, s.TryAtRandom):
                    actions = f"shuffled({self.constant(step.stream)}, {actions})"
                with self.block(f"for {action} in {self.traced('try', step, actions)}", span):
                    self.line(f"if {self.waiting(f'doing(d + 1, {action})')}: break", span)
            with self.block(otherwise, span):
                self.steps(step.otherwise)

    @emits(s.DoAll)
    def _do_all(self, step: s.DoAll) -> None:
        done, action, span = self.fresh(), self.fresh(), step.actions.span
        self.line(f"{done} = False")
        with self.own_trail():
            actions = self.traced("try", step, self.over(step.actions, 2))
            with self.block(f"for {action} in {actions}", span), self.own_trail():
                self.line(f"{done} |= {self.waiting(f'doing(d + 1, {action})')}", span)
            with self.block(f"if not {done}", span):
                self.steps(step.otherwise)

    @emits(s.If)
    def _if(self, step: s.If) -> None:
        passed = self.traced("if", step, self.value(step.condition)) if step.condition else "True"
        only_speaks = not step.confirm and all(isinstance(each, s.Say) for each in (*step.then, *step.otherwise))
        if only_speaks and not self.watched and not can_fault(step) and not is_counted(step):
            return
        span = step.condition.span if step.condition else step.span
        with self.own_trail():
            if step.confirm:
                source, passed = passed, self.fresh()
                self.line(f"{passed} = {source}", span)
            self.confirm(step, step.confirm, passed)
            with self.block(f"if {passed}", span):
                self.steps(step.then)
            if step.otherwise:
                with self.block("else"):
                    self.steps(step.otherwise)

    @emits(s.Case)
    def _case(self, step: s.Case) -> None:
        """Not as `elif`, since Python cannot compile a long chain of them."""
        subject, taken = self.fresh(), self.fresh()
        with self.own_trail():
            self.begin_trace("case", step)
            self.line(f"{subject}, {taken} = {self.value(step.subject) if step.subject else None}, False", step.span)
            for at, branch in enumerate(step.branches):
                self.current.cost += 1
                if step.subject:
                    holds = f"{subject} in {self.constant(frozenset(branch.values))}"
                else:
                    holds = self.value(branch.condition)
                with self.block(f"if not {taken} and {holds}", branch.span):
                    self.line(f"{taken} = True")
                    self.end_trace(str(at))
                    self.steps(branch.steps)
            with self.block(f"if not {taken}"):
                self.end_trace("None")
                self.steps(step.otherwise)
                if step.subject and step.span_of_values:  # a later step of a loop may have put another number there
                    name = self.constant(Name(step.subject.span.text))
                    self.line("bounded({}, {}, {}, {})".format(subject, *step.span_of_values, name), step.span)

    @contextmanager
    def _loop(self, head: str, span: Span, step: s.Each | s.Repeat) -> Iterator[None]:
        """Each pass pays for itself. The price is known only once its steps are written, so it is filled in last."""
        function = self.current
        with self.block(head, span):
            toll, before = len(function.lines), function.cost
            self.pay("", step.span)
            with self.own_trail():
                yield
                self.steps(step.steps)
            if step.until:
                self.line(f"if {self.value(step.until)}: break", step.until.span)
        line = function.lines[toll]
        function.lines[toll], function.cost = line._replace(text=f"{line.text}{function.cost - before + 2}"), before

    @emits(s.Each)
    def _each(self, step: s.Each) -> None:
        item, earlier = variable(step.item) if isinstance(step.item, Local) else f"S[{step.item.slot}]", self.fresh()
        if not isinstance(step.item, Local):
            self.line(f"{earlier} = {item}")
        items = self.traced("items", step, self.sequence(step.items))
        with self.own_trail(), self._loop(f"for {item} in {items}", step.items.span, step):
            self.trace("each", step, item)
        if not isinstance(step.item, Local):
            self.line(f"{item} = {earlier}")

    @emits(s.Repeat)
    def _repeat(self, step: s.Repeat) -> None:
        head = f"for _ in range({self.traced('repeat', step, self.value(step.times))})" if step.times else "while True"
        with self.own_trail(), self._loop(head, (step.times or step.until or step).span, step):
            pass

    @emits(s.Play)
    def _play(self, step: s.Play) -> None:
        played = self.waiting(self.call(step.grid, ("d", self.slot(step.grid.marker, step.whose))))
        with self.own_trail():
            self.line(f"if not {played}: grid_loops({self.constant(Name(step.grid.name))})", step.span)

    @emits(s.Start)
    def _start(self, step: s.Start) -> None:
        slot = self.slot(step.grid.marker, step.whose)
        self.begin_trace("stored", step)
        self.line(f"start({self.constant(step.grid)}, {slot}, {self.value(step.number)})", step.span)
        self.end_trace(f"S[{slot}]", slot)

    @emits(s.Go)
    def _go(self, step: s.Go) -> None:
        self.trace("went", step)
        self.line(f"raise Leave({list(self.rules.phases).index(step.phase)})", step.span)

    @emits(s.Winner)
    def _winner(self, step: s.Winner) -> None:
        kind, sides = self.rules.types["side"], step.sides
        source = self.traced("winner", step, self.value(sides))
        is_shared = isinstance(sides.type, List) and not isinstance(kind, List | Maybe)
        self.line(f"{'share' if is_shared else 'finish'}({self.constant(kind)}, {source})", step.span)

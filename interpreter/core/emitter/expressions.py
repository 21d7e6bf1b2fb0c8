"""The Python of each kind of expression, with the work that it costs."""

from collections import Counter
from collections.abc import Callable, Iterable
from math import ceil
from typing import Any, TypeVar

from ..messages import Name, placeholders
from ..tree import expressions as e
from ..tree.parts import Expr, Formula, Part, Template
from ..tree.ranges import is_in_range
from ..tree.rules import ByBot, Priority, Setting, Variable
from ..tree.types import NUMBER, SUM, Choice, List, Map, Maybe, Number, Record, cells, fixed_size, is_bulky, shown_width
from ..tree.walks import can_fault, is_counted
from .writer import Writer, packed, uncounted, variable

FEW = 64  # a list that is known to have no more items is paid for when the code is written
# Most lists are short, and counting would take longer than a cheap pass over one. That pays a flat price, which
# makes any pass around it too dear to do the same.
SHORT, CHEAP = 8, 12
WORTH_INLINING = 70
# The Python of each built-in function, and the method that writes each of its arguments.
FUNCTIONS = {
    "count": ("len({})", "sequence"),
    "any": ("(not not {})", "sequence"),
    "any_true": ("any({})", "over"),
    "all_true": ("all({})", "over"),
    "sum": ("sum({})", "over"),
    "min": ("min(filled({}))", "over"),
    "max": ("max(filled({}))", "over"),
    "abs": ("abs({})", "value"),
    "reverse": ("{}[::-1]", "as_tuple"),
    "sorted": ("tuple(sorted({}))", "over"),
    "distinct": ("distinct({})", "weighed"),
    "flatten": ("flatten(weigh({}))", "value"),
    "shared": ("shared({}, {})", "weighed weighed"),
    "passage": ("passage({}, {}, {})", "weighed weighed weighed"),
    "ahead": ("ahead({}, {}, {})", "value weighed value"),
    "can": ("possible({})", "value"),
    **dict.fromkeys(("ordinal", "every", "is_stand_in"), ("{}", "value")),
    **{name: (name + "({}, {})", "as_tuple value") for name in ("first", "last", "without")},
    **{name: (name + "({}, {})", "value weighed") for name in ("place", "last_place", "starting_at")},
    **{name: (name + "({}, {})", "value value") for name in ("numbers", "copies")},
}

Emit = TypeVar("Emit", bound=Callable[..., Any])
EMITTERS: dict[type[Part], Callable[..., Any]] = {}


def emits(*kinds: type[Part]) -> Callable[[Emit], Emit]:
    def register(emit: Emit) -> Emit:
        EMITTERS.update(dict.fromkeys(kinds, emit))
        return emit

    return register


class ExpressionWriter(Writer):
    def value(self, expr: Expr) -> str:
        self.current.cost += 1
        source: str = EMITTERS[type(expr)](self, expr)
        return source

    def values(self, exprs: Iterable[Expr]) -> list[str]:
        return [self.value(each) for each in exprs]

    def sequence(self, expr: Expr) -> str:
        """A list that is only looked at need not be made a tuple."""
        return self._written_out(expr) or self._comprehension(expr) if isinstance(expr, e.Pass) else self.value(expr)

    def over(self, expr: Expr, each: int = 1, short: int = SHORT) -> str:
        """A list that is about to be gone through, at a cost for each item."""
        size = self._size_of(expr)
        if size is not None and (size <= FEW or isinstance(expr.type, Map)):
            self.current.cost += each * size
            return self.value(expr)
        source = self.sequence(expr)
        if _is_at_hand(expr) and each <= CHEAP:
            self.current.cost += each * SHORT // 2
            return f"({source} if len({source}) <= {short} else over({source}, {each}))"
        return source if each == 1 and _is_paid_for(expr) else f"over({source}, {each})"

    def _is_fixed(self, held: Variable) -> bool:
        """Only an example or a trial, which are watched, plays with other settings than were loaded."""
        return isinstance(held, Setting) and not held.is_own and not self.watched

    def _size_of(self, listed: Expr) -> int | None:
        match listed:
            case e.Listed(items=items) | e.Constant(value=tuple(items)):
                return len(items)
            case e.Function(name="every", arguments=(values,)) | e.Pass(conditions=(), items=values):
                return self._size_of(values)
            case e.Read(variable=held, type=List()) if self._is_fixed(held):
                return len(self.rules.start[held.slot])
        return fixed_size(listed.type)

    def weighed(self, expr: Expr) -> str:
        """A value that is about to be compared or shown in full."""
        kind = expr.type
        if not is_bulky(kind):
            self.current.cost += cells(kind) // 4
            return self.value(expr)
        if not isinstance(kind, List) or is_bulky(kind.item):
            return f"weigh({self.value(expr)})"
        return self.as_tuple(expr, 1 + cells(kind.item) // 4)

    def as_tuple(self, expr: Expr, each: int = 1) -> str:
        """For one of Python's own operations, which goes through a few items in no time."""
        source = self.over(expr, each, FEW)
        return f"tuple({source})" if isinstance(expr, e.Pass) else source

    def side(self, whose: Expr | None) -> str:
        assert self.rules.bots
        return self.value(whose) if whose else f"S[{self.rules.bots.slot}]"

    def own(self, name: str, whose: Expr | None, of_bot: Callable[[str], Any]) -> str:
        """Gives the side's one of something that each bot has."""
        bots = self.rules.bots
        assert bots
        table = ByBot(name, bots.kind, {bots.kind.values.index(bot): of_bot(bot) for bot in bots.names})
        return f"{self.constant(table)}[{self.side(whose)}]"

    def slot(self, held: Variable, whose: Expr | None) -> str:
        if not held.is_own:
            return str(held.slot)
        return self.own(held.name, whose, lambda bot: self.rules.state[f"{bot}.{held.name}"].slot)

    def _worked_out(self, rule: Part, arguments: tuple[Expr, ...], whose: Expr | None, form: str = "") -> str:
        given, function = self.values(arguments), self.function(rule, form)
        if whose and self.rules.bots:
            self.current.cost += function.toll
            return f"as_bot({', '.join([self.value(whose), function.name, *given])})"
        are_plain = all(map(_is_at_hand, arguments))
        if isinstance(rule, Formula) and not self.watched and function.cost <= WORTH_INLINING and are_plain:
            self.current.given.update(zip(rule.parameters, given, strict=True))
            source = self.value(rule.body)
            for each in rule.parameters:
                del self.current.given[each]
            return source
        return self.call(rule, given, form)

    @emits(e.Constant)
    def _constant(self, expr: e.Constant) -> str:
        return self.constant(expr.value)

    @emits(e.Named)
    def _named(self, expr: e.Named) -> str:
        return self.current.given.get(expr.local) or variable(expr.local)

    @emits(e.Read)
    def _read(self, expr: e.Read) -> str:
        held, bots = expr.variable, self.rules.bots
        if held.formula:
            return self._worked_out(held.formula, (), expr.whose)
        if self._is_fixed(held):
            return self.constant(self.rules.start[held.slot])
        if not (isinstance(held, Setting) and held.is_own and bots):
            return f"S[{self.slot(held, expr.whose)}]"
        # A bot at the game's level reads the setting itself, which an example may have changed.
        level = f"S[{self.own(held.name, expr.whose, lambda bot: bots.levels[bot].slot)}]"
        usual = list(self.rules.levels).index(self.rules.level) if self.rules.level else None
        return f"(S[{held.slot}] if {level} == {usual} else {self.constant(bots.own_settings[held.name])}[{level}])"

    @emits(e.Rows)
    def _rows(self, expr: e.Rows) -> str:
        return self.constant(expr.table.rows)

    @emits(e.Use)
    def _use(self, expr: e.Use) -> str:
        return self._worked_out(expr.rule, expr.arguments, expr.whose, "ranked" * isinstance(expr.rule, Priority))

    @emits(e.Best)
    def _best(self, expr: e.Best) -> str:
        return f"tuple({self.call(expr.priority, self.values(expr.arguments))})"

    @emits(e.Can)
    def _can(self, expr: e.Can) -> str:
        return self._worked_out(expr.action, expr.arguments, expr.whose, "can")

    @emits(e.ActionCall)
    def _action(self, expr: e.ActionCall) -> str:
        number = self.rules.action_type.names.index(expr.action.name)
        return f"called({number}, {packed(self.values(expr.arguments))})" if expr.arguments else str(number)

    @emits(e.Answer)
    def _answer(self, expr: e.Answer) -> str:
        given = self.values(expr.arguments)
        if self.watched:
            return f"(yield {self.constant(expr.question)}, {packed(given)})"
        return self.call(expr.question, given, "answer")

    @emits(e.Field)
    def _field(self, expr: e.Field) -> str:
        kind = expr.whole.type
        if isinstance(kind, Choice):
            return f"{self.constant(kind.attributes[expr.name])}[{self.value(expr.whole)}]"
        return f"{self.value(expr.whole)}[{self.position(expr)}]"

    @emits(e.Index)
    def _index(self, expr: e.Index) -> str:
        if isinstance(expr.whole.type, Map):
            return f"{self.value(expr.whole)}[{self.value(expr.key)}]"
        place = self.value(expr.key)
        items = self.sequence(_for_its_first(expr.whole) if place == "1" and not self.watched else expr.whole)
        if place == "1":
            return f"({items} or item((), 1))[0]"
        if _is_at_hand(expr.whole) and _is_at_hand(expr.key):
            return f"({items}[{place} - 1] if 0 < {place} <= len({items}) else item({items}, {place}))"
        return f"item({items}, {place})"

    def position(self, part: e.Field | e.Index) -> str:
        """Within the tuple that holds it."""
        kind = part.whole.type
        if isinstance(part, e.Field):
            assert isinstance(kind, Record)
            return str(list(kind.fields).index(part.name))
        key = self.value(part.key)
        return key if isinstance(kind, Map) else f"offset({self.value(part.whole)}, {key})"

    @emits(e.Listed)
    def _listed(self, expr: e.Listed) -> str:
        return packed(self.values(expr.items))

    @emits(e.Pass)
    def _pass(self, expr: e.Pass) -> str:
        return self._written_out(expr) or f"tuple({self._comprehension(expr)})"

    def _written_out(self, expr: e.Pass) -> str:
        """A pass over a few items that are known is quicker item by item."""
        size = self._size_of(expr.items)
        if self.watched or self.current.is_writing_out or not size or size > SHORT or not _is_at_hand(expr.items):
            return ""
        self.current.is_writing_out, items, parts = True, self.value(expr.items), []
        for at in range(size):
            self.current.given[expr.item] = f"{items}[{at}]"
            result = f"({self.value(expr.result) if expr.result else self.current.given[expr.item]},)"
            tests = " and ".join(self.values(expr.conditions))
            parts.append(f"({result} if {tests} else ())" if tests else result)
        self.current.is_writing_out = False
        del self.current.given[expr.item]
        return f"({' + '.join(parts)})"

    def _comprehension(self, expr: e.Pass) -> str:
        before, item = self.current.cost, variable(expr.item)
        tests = "".join(f" if {self.value(each)}" for each in expr.conditions)
        result = self.value(expr.result) if expr.result else item
        each, self.current.cost = self.current.cost - before + 2, before
        if not tests and not expr.result:
            return self.over(expr.items, each)
        return f"[{result} for {item} in {self.over(expr.items, each)}{tests}]"

    @emits(e.Conditional)
    def _conditional(self, expr: e.Conditional) -> str:
        return "({} if {} else {})".format(*self.values((expr.then, expr.condition, expr.otherwise)))

    @emits(e.Joined)
    def _joined(self, expr: e.Joined) -> str:
        return "(" + f" {expr.word} ".join(self.values(expr.conditions)) + ")"

    @emits(e.Not)
    def _not(self, expr: e.Not) -> str:
        return f"(not {self.value(expr.condition)})"

    @emits(e.Negative)
    def _negative(self, expr: e.Negative) -> str:
        return f"(-{self.value(expr.number)})"

    @emits(e.Compare)
    def _compare(self, expr: e.Compare) -> str:
        left = self.value(expr.left)
        if isinstance(expr.left.type, Map) and expr.sign in ("<=", ">="):
            return f"all([d {expr.sign} 0 for d in added({left}, -1, {self.over(expr.right)})])"
        return f"({left} {expr.sign} {self.weighed(expr.right)})"

    @emits(e.Arithmetic)
    def _arithmetic(self, expr: e.Arithmetic) -> str:
        first, *rest = expr.operands
        if isinstance(expr.type, List):
            return f"{'joined' if expr.signs == ('+',) else 'less'}({self.weighed(first)}, {self.weighed(rest[0])})"
        if isinstance(expr.type, Map):
            return f"added({self.value(first)}, {expr.signs[0]}1, {self.over(rest[0])})"
        source = self.value(first)
        for sign, operand in zip(expr.signs, rest, strict=True):
            source += f" {sign} {self.value(operand)}"
            if sign == "*" and not is_in_range(expr):
                source = f"bounded({source}, {NUMBER.low}, {NUMBER.high}, {self.constant(expr.span.text)})"
        return f"({source})"

    @emits(e.Fit)
    def _fit(self, expr: e.Fit) -> str:
        given, wanted = expr.value.type, expr.type
        if isinstance(given, Maybe) and not isinstance(wanted, Maybe):
            return f"need({self.value(expr.value)}, {self.constant(expr.name)})"
        if isinstance(given, Number) and isinstance(wanted, Choice):
            return f"numbered({self.constant(wanted)}, {self.value(expr.value)})"
        if wanted is SUM or is_in_range(expr.value, wanted):
            return self.value(expr.value)
        name = self.constant(Name(expr.name))
        if isinstance(wanted, Number):
            return f"bounded({self.value(expr.value)}, {wanted.low}, {wanted.high}, {name})"
        return f"fitted({self.weighed(expr.value)}, {self.constant(wanted)}, {name})"

    @emits(e.Shuffled)
    def _shuffled(self, expr: e.Shuffled) -> str:
        name = expr.stream
        stream = self.own(name, expr.whose, lambda bot: f"{bot}.{name}") if expr.is_own else self.constant(name)
        return f"shuffled({stream}, {self.value(expr.items)})"

    @emits(e.Function)
    def _function(self, expr: e.Function) -> str:
        match expr.name, expr.arguments, expr.type:
            case "max", (e.Constant() as least, e.Arithmetic() as number), _ if all(map(_is_at_hand, number.operands)):
                return "({1} if {1} > {0} else {0})".format(*self.values((least, number)))
            case "count", (items,), _ if _is_at_hand(items) and (size := self._size_of(items)) is not None:
                return str(size)
            case "max", (_, _), _:
                return "larger({}, {})".format(*self.values(expr.arguments))
            case "min" | "max", (items,), _ if self._size_of(items):
                return f"{expr.name}({self.over(items)})"
            case "min" | "max", (_, _, *_), _:
                return f"{expr.name}({', '.join(self.values(expr.arguments))})"
            case "all", (e.Pass() as passing,), _:
                return f"(len({self.sequence(passing)}) == len({self.value(passing.items)}))"
            case "current_bot", _, _:
                return self.side(None)
            case "counts", (items,), Map(key=key):
                self.current.cost += len(key.values)
                return f"counts({self.over(items)}, {len(key.values)})"
            case "spread", (pieces, spaces), Map(key=key):
                self.current.cost += len(key.values)
                return f"spread({self.value(pieces)}, {self.over(spaces)}, {len(key.values)})"
            case "neighbours", (Expr(type=Choice(paths=paths)) as space,), _:
                return f"{self.constant(paths)}[{self.value(space)}]"
            case "distance" | "toward", (Expr(type=Choice() as board) as space, goals), _:
                self.current.cost += 2 + (len(board.paths) + sum(map(len, board.paths))) // 16
                return f"{expr.name}({self.constant(board)}, {self.value(space)}, {self.weighed(goals)})"
        form, ways = FUNCTIONS[expr.name]
        given = zip(ways.split(), expr.arguments, strict=False)
        return form.format(*(getattr(self, way)(argument) for way, argument in given))

    @emits(Template)
    def _template(self, expr: Template) -> str:
        """Unattended, it is no message. Only those of its values are worked out that could fault."""
        self.current.cost += 20 + len(expr.text) // 4
        slots, values, sources = list(placeholders(expr.text)), expr.placeholders, {}
        for key, value in values.items():
            sources[key] = self.value(value)
            ways = {slot.within: None for slot in slots if slot.key == key}
            if () not in ways:  # only if its wording is chosen need it have an answer
                chosen = (" and ".join(self._chooses(values[outer], at) for outer, at in way) for way in ways)
                sources[key] = f"({sources[key]} if {' or '.join(chosen)} else None)"
        if not self.watched:
            risky = [source for key, source in sources.items() if can_fault(values[key])]
            if risky and is_counted(expr):
                return uncounted(risky)
            return packed(risky) if risky else "True"
        uses = Counter(slot.key for slot in slots)
        widths = (uses[key] * ceil(shown_width(each.type) / cells(each.type)) for key, each in values.items())
        width = max(widths, default=0)  # about how many characters are shown for each plain value
        return f"message({self.constant(expr)}, {packed(sources.values())}, {width})"

    def _chooses(self, chooser: Expr, wording: int) -> str:
        if isinstance(chooser.type, Choice):
            return f"{self.value(chooser)} == {wording}"
        return f"{self.value(chooser)} {'!=' if wording else '=='} 1"


def _for_its_first(listed: Expr) -> Expr:
    """With one rung, finding the best counts the same as ranking them all, and is much quicker."""
    match listed:
        case e.Use(rule=Priority(rungs=(only,)) as priority, whose=None):
            if not can_fault(only) and not is_counted(only):
                return e.Best(listed.span, listed.type, priority, listed.arguments)
    return listed


def _is_paid_for(listed: Expr) -> bool:
    """Whether making it was counted item by item."""
    if isinstance(listed, e.Use) and isinstance(listed.rule, Formula):
        return _is_paid_for(listed.rule.body)
    return isinstance(listed, e.Pass)


def _is_at_hand(value: Expr) -> bool:
    """Whether it is so quickly got that the code may get it twice."""
    match value:
        case e.Read(variable=held):
            return not (held.formula or held.is_own)
        case e.Listed():
            return all(isinstance(each, e.Constant) for each in value.items)
        case e.Function(name="every"):
            return True
        case e.Field():
            return _is_at_hand(value.whole)
        case e.Index():
            return isinstance(value.whole.type, Map) and _is_at_hand(value.whole) and _is_at_hand(value.key)
    return isinstance(value, e.Named | e.Constant)

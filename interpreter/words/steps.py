"""Steps in words: one function for each kind, which says what it means at the table."""

from collections import defaultdict
from collections.abc import Callable, Container, Mapping, Sequence
from dataclasses import replace
from itertools import groupby
from typing import Any

from ..core.messages import Capital, Phrase, or_list, phrase, spaced
from ..core.tree import steps as s
from ..core.tree.expressions import Best, Function, Named, Pass, Read
from ..core.tree.parts import Expr, Local, Part, Rule, Step, Steps
from ..core.tree.rules import Variable
from ..core.tree.types import YES_NO, List, Map, Number, Typed, blank, present
from ..core.tree.walks import holder_of, locals_in, reads, walk
from . import labels
from .document import Line, Words
from .formulas import Formulas
from .labels import is_plural, the, without_article
from .nouns import conjunction
from .shortening import applied, is_same, size, substituted

Telling = Callable[["StepWords", Any], Words | Line | list[Line]]
TELLINGS: dict[type, Telling] = {}
NESTING = s.If | s.Case | s.Each | s.Repeat | s.DrawUntil
FURTHEST_USE = 12  # steps; a `let` that is used later than that keeps its name
SMALL_VALUE = 3  # parts; a `let` that is no larger is told by its value, however often it is used


def tells(*kinds: type) -> Callable[[Telling], None]:
    return lambda telling: TELLINGS.update(dict.fromkeys(kinds, telling))


class StepWords(Formulas):
    """Without `fills_in`, each step keeps a line of its own, and none is left out."""

    own_words: Mapping[Rule, Words] = {}  # each `about` that is told in the place of what it stands for
    bookkeeping: Container[Part] = ()  # the state that no rule goes by

    def lines(self, steps: Steps) -> list[Line]:
        found: list[tuple[bool, Line]] = []
        before: Step | None = None
        uses = defaultdict[Local, list[int]](list)
        for at, each in ((at, each) for at, step in enumerate(steps) for each in walk(step) if isinstance(each, Named)):
            uses[each.local].append(at)
        for at, step in enumerate(steps):
            if not (self.fills_in and self._goes_without_saying(steps, at, uses)):
                told = self.told(step)
                if told and self.fills_in and (link := _link(before, step)):
                    told[0] = replace(told[0], words=phrase(link, text=told[0].words))
                before = step
                found += [(not isinstance(step, NESTING) and not told[1:], each) for each in told]
        lines = []
        for is_simple, group in groupby(found, key=lambda each: each[0] and self.fills_in and not each[1].below):
            run = [line for _, line in group]
            lines += [Line(spaced(*(line.words for line in run)))] if is_simple else run
        return lines

    def told(self, step: Step | Rule) -> list[Line]:
        told = TELLINGS[type(step)](self, step)
        if isinstance(told, Line):
            return [told]
        return told if isinstance(told, list) else [Line(Capital(told), source=_source(step))]

    def _goes_without_saying(self, steps: Steps, at: int, uses: Mapping[Local, list[int]]) -> bool:
        """`uses` has the numbers of the steps that name each local."""
        if isinstance(step := steps[at], s.Say):  # a note with a value in it tells again what the steps have said
            is_fixed = all(map(self.known, step.sentence.placeholders.values()))
            return step.kind == "note" and len(steps) > 1 and not is_fixed
        if isinstance(step, s.Let) and isinstance(local := holder_of(step.target), Local):
            later = [each for each in uses[local] if each > at]
            is_short = size(step.value) <= SMALL_VALUE and not isinstance(local.type, List | Map)
            is_near = later and later[-1] - at <= FURTHEST_USE
            if is_near and (is_short or not later[1:]) and _stays(step, local, steps[at + 1 : later[-1] + 1]):
                self.spelt_out[local] = substituted(step.value, self.spelt_out)
                return True
        return self._keeps_the_books(step) or (isinstance(step, s.Do) and step.action.is_left_out)

    def _keeps_the_books(self, step: Step) -> bool:
        if isinstance(step, s.If) and not step.confirm:
            return all(map(self._keeps_the_books, (*step.then, *step.otherwise)))
        return isinstance(step, s.Assign) and holder_of(step.target) in self.bookkeeping

    def under(self, head: Words, steps: Steps, source: str = "") -> Line:
        """Steps that depend on something. One paragraph of them follows on the same line."""
        before = dict(self.names)
        lines = self.lines(steps) or [Line(phrase("step_nothing"))]
        self.names = before
        is_nested = any(isinstance(step, NESTING) for step in steps)
        if self.fills_in and len(lines) == 1 and not lines[0].below and not is_nested:
            return Line(spaced(Capital(head), lines[0].words), source=source)
        return Line(Capital(head), lines, source=source)

    def branch(self, phrase_id: str, condition: Expr, steps: Steps) -> list[Line]:
        head = self.headed(phrase_id, condition)
        if head.below:
            return [head, self.under(phrase("step_then"), steps)]
        return [self.under(head.words, steps, head.source)]

    def otherwise(self, steps: Steps, phrase_id: str = "step_otherwise") -> list[Line]:
        return [self.under(phrase(phrase_id), steps)] if steps else []

    def result(self, words: Words, into: s.Assign | None, own_name: Phrase | None = None) -> Words:
        """With where a result goes. A new local that has `own_name` needs no introduction."""
        if into is None:
            return words
        if own_name and isinstance(into, s.Let) and isinstance(local := holder_of(into.target), Local):
            if own_name not in self.names.values() and self.bring(local, own_name) == own_name:
                return words
        return spaced(words, phrase("step_into", target=self.noun(into.target), answer=not own_name))


def _link(before: Step | None, step: Step) -> str:
    """An instruction and the change that the program keeps of it must not read as two things to do."""
    if isinstance(before, s.Say) and isinstance(step, s.Assign | s.Move) and not isinstance(step, s.Let):
        return "step_for_the_record"
    is_told = isinstance(before, s.Assign) and isinstance(step, s.Say) and holder_of(before.target) in reads(step)
    return "step_said" if is_told else ""


def _source(step: Step | Rule) -> str:
    match step:
        case s.Ask(answer=written) | s.Try(actions=written) | s.DoAll(actions=written) | s.Winner(sides=written):
            return written.span.text
    return step.span.text if type(step) in (s.Assign, s.Let, s.Move, s.Do) else ""


def _stays(let: s.Let, local: Local, until_used: Steps) -> bool:
    """Whether its value is still the same where it is last used."""
    basis = {*reads(let.value), *locals_in(let.value), local}
    for each in walk(*until_used):
        if isinstance(each, s.Assign):
            changed = {*reads(each.target), *locals_in(each.target)} & basis
            if local in changed or (changed and each is not until_used[-1]):
                return False
        elif isinstance(each, s.Do | s.Try | s.DoAll | s.Play | s.Draw | s.Ask | s.ShuffleDeck | s.Start | s.Lift):
            if each is not until_used[-1] or isinstance(each, s.Try | s.DoAll):
                return False
    return True


@tells(s.Say)
def _say(words: StepWords, step: s.Say) -> Words:
    return words.sentence(step.sentence)


@tells(s.Let)
def _let(words: StepWords, step: s.Let) -> Words:
    if isinstance(held := step.value.bare, Read) and isinstance(step.target, Named) and not words.known(held):
        words.bring(step.target.local, phrase("kind_earlier", noun=without_article(words.noun(held))))
    return phrase("step_let", value=words.noun(step.value), name=words.noun(step.target))


@tells(s.Assign)
def _assign(words: StepWords, step: s.Assign) -> Words:
    kind, value, is_more = present(step.target.type), words.known(step.value), step.sign == "+="
    if isinstance(kind, List):
        return _change_list(words, step)
    pieces, target = words.possession(step.target), words.operand(step.target)
    if pieces and step.sign != "=":
        amount = words.figure(step.value) if value else words.noun(step.value)
        phrase_id = "step_gain" if value else "step_gain_as_many"
        return phrase(phrase_id, amount=amount, more=is_more, target=target, **words.having(pieces, value))
    if pieces and value and value.value == 0:
        return phrase("step_lose_all", **words.having(pieces))
    if kind is YES_NO and value and value.value is not None:
        return phrase("step_from_now", condition=words.clause(step.target, value.value))
    if step.sign == "=":
        phrase_id = "step_goes_to" if labels.is_a_piece(step.target) else "step_set"
        return phrase(phrase_id, target=target, value=words.noun(step.value))
    return phrase("step_count", target=target, amount=words.noun(step.value), more=is_more, many=is_plural(target))


def _change_list(words: StepWords, step: s.Assign) -> Words:
    variable = step.target.variable if isinstance(step.target, Read) else None
    if step.sign == "+=" and variable and any(loop.passed is variable for loop in words.rules.loops):
        return phrase("step_pass", who=words.operand(step.value))
    target, value = words.operand(step.target), words.operand(step.value)
    if step.sign == "+=":
        return phrase("step_add", target=target, value=value, sorted=bool(variable and variable.sorted_by is not None))
    if step.sign == "-=":
        return phrase("step_take", target=target, value=value)
    rest = step.value.bare
    if isinstance(rest, Function) and rest.name == "without" and is_same(rest.arguments[0], step.target):
        return phrase("step_take_at", target=target, place=words.noun(rest.arguments[1]))
    if value == phrase("thing_nothing"):
        return phrase("step_empty", target=target)
    return phrase("step_set", target=target, value=words.noun(step.value))


@tells(s.Shuffle)
def _shuffle(words: StepWords, step: s.Shuffle) -> Words:
    return phrase("step_shuffle", items=words.noun(step.target))


def _deck(words: StepWords, step: s.ShuffleDeck | s.Draw) -> Words:
    return words.whose(the(words.name(step.deck), step.deck.type), step.whose)


@tells(s.ShuffleDeck)
def _shuffle_deck(words: StepWords, step: s.ShuffleDeck) -> Words:
    return phrase("step_shuffle_deck", deck=_deck(words, step))


@tells(s.Move)
def _move(words: StepWords, step: s.Move) -> Words:
    pieces, target = words.operand(step.pieces), words.known(step.target)
    if step.source:
        return phrase("step_move", pieces=pieces, source=words.operand(step.source), target=words.noun(step.target))
    places = [words.noun(each.place) for each in step.steps if isinstance(each, s.Lift)]
    is_out = bool(target and target.value is None)
    return phrase("step_move_to", pieces=pieces, places=or_list(places), out=is_out, target=words.noun(step.target))


@tells(s.Ask)
def _ask(words: StepWords, step: s.Ask) -> Words:
    question = step.answer.question
    when, default = (each and applied(each, step.answer.arguments) for each in (question.when, question.default))
    is_asked = words.known(when) if when else Typed(YES_NO, True)
    if is_asked and not is_asked.value and question.type:
        answer = words.noun(default) if default else Typed(question.type, blank(question.type))
        return phrase("step_let", value=answer, name=words.noun(step.into.target)) if step.into else []
    told = words.result(words.question(step.answer), step.into)
    if question.die:
        words.name(question.die)
    if when and not (is_asked and is_asked.value):
        return phrase("step_ask_when", question=told, condition=words.clause(when, sub=True))
    return told


@tells(s.Roll)
def _roll(words: StepWords, step: s.Roll) -> Words:
    name = words.name(step.die)
    die = phrase("step_die", name=name, ready=step.die.name.endswith(("die", "dice", "d6")))
    count = words.operand(step.count) if step.count else None
    told = phrase("step_roll", die=words.whose(the(die), step.whose), several=bool(count), count=count)
    rolled = phrase("step_rolled", name=name, several=bool(count))
    return words.result(spaced(told, phrase("step_distinct") if step.distinct else None), step.into, rolled)


@tells(s.Draw)
def _draw(words: StepWords, step: s.Draw) -> Words:
    deck, count = _deck(words, step), step.count and words.operand(step.count)
    kind = labels.kind_of(step.deck.card)
    cards = phrase("step_cards", several=bool(count), count=count, bag=step.deck.bag)
    drawn = phrase("step_drawn", kind=kind, kinds=labels.plural(kind), several=bool(count), seen=step.how == "peek")
    return words.result(phrase(f"step_draw_{step.how}", deck=deck, cards=cards, several=bool(count)), step.into, drawn)


@tells(s.DrawUntil)
def _draw_until(words: StepWords, step: s.DrawUntil) -> list[Line]:
    test = step.test
    fits = conjunction([each for each in (test.condition, test.confirm) if each])
    lines = [*words.told(step.draw), words.headed("step_draw_until", fits)]
    return [*lines, *words.otherwise(test.then, "step_then"), *words.otherwise(test.otherwise, "step_none_fits")]


@tells(s.OneOf)
def _one_of(words: StepWords, step: s.OneOf) -> Words:
    return words.result(phrase("step_one_of", items=words.noun(step.items)), step.into, phrase("step_picked"))


@tells(s.Do)
def _do(words: StepWords, step: s.Do) -> Words:
    action = step.action
    may_fail = action.otherwise is None and bool(action.needs or action.picks or action.confirm)
    return phrase("step_do", action=words.call(action, step.arguments), may_fail=may_fail)


@tells(s.Try, s.TryAtRandom, s.DoAll)
def _try(words: StepWords, step: s.Try | s.DoAll) -> list[Line]:
    listed = words.written_out(step.actions)
    if len(listed) == 1:
        told = phrase("step_do", action=listed[0], may_fail=True)
    else:
        phrase_id = {s.Try: "step_try", s.TryAtRandom: "step_try_at_random", s.DoAll: "step_do_all"}[type(step)]
        told = phrase(phrase_id, actions=listed or words.noun(step.actions), listed=bool(listed))
    return [Line(told, source=_source(step)), *words.otherwise(step.otherwise, "step_failing")]


@tells(s.If)
def _if(words: StepWords, step: s.If) -> list[Line]:
    condition = conjunction([each for each in (step.condition, step.confirm) if each])
    if value := words.known(condition):
        return words.lines(step.then if value.value else step.otherwise)
    return [*words.branch("step_if", condition, step.then), *words.otherwise(step.otherwise)]


@tells(s.Case)
def _case(words: StepWords, step: s.Case) -> list[Line]:
    lines: list[Line] = []
    for at, branch in enumerate(step.branches):
        if step.subject:
            lines.append(words.under(phrase("step_case", values=runs(step.subject.type, branch.values)), branch.steps))
        else:
            lines += words.branch("step_else_if" if at else "step_if", branch.condition, branch.steps)
    lines += words.otherwise(step.otherwise)
    if not step.subject:
        return lines
    head = phrase("step_cases", subject=words.noun(step.subject))
    return [Line(head, lines, style="points", source=step.subject.span.text)]


def runs(kind: Any, values: Sequence[Any]) -> list[Words]:
    """`1 to 4, 6`."""
    if not isinstance(kind, Number):
        return [phrase("thing_nothing") if value is None else Typed(kind, value) for value in values]
    found: list[Words] = []
    for _, group in groupby(enumerate(values), key=lambda each: each[1] - each[0]):
        run = [value for _, value in group]
        found += [phrase("call_numbers_short", a=run[0], b=run[-1])] if run[2:] else run
    return found


@tells(s.Each)
def _each(words: StepWords, step: s.Each) -> list[Line]:
    before, items = dict(words.names), step.items.bare
    assert isinstance(items, Pass)
    if isinstance(step.item, Variable):
        words.bring(items.item, words.name(step.item))
    words.bring(items.item)
    line = words.under(phrase("step_each", items=words.every(items)), step.steps, items.span.text)
    lines = [line, *_until(words, step.until, "step_stop_early")]
    words.names = before
    return lines


@tells(s.Repeat)
def _repeat(words: StepWords, step: s.Repeat) -> list[Line]:
    if not step.times:
        return [words.under(phrase("step_again"), step.steps), *_until(words, step.until, "step_until")]
    head = phrase("step_repeat", times=times(words, step.times))
    return [words.under(head, step.steps, step.times.span.text), *_until(words, step.until, "step_stop_early")]


def times(words: Formulas, count: Expr) -> Words:
    told = words.noun(count)
    if isinstance(keys := without_article(told), Phrase) and keys.id == "call_count_keys":
        return keys._replace(id="step_once_for_each")
    return phrase("step_times", count=told, known=bool(words.known(count)))


def _until(words: StepWords, condition: Expr | None, phrase_id: str) -> list[Line]:
    return [words.headed(phrase_id, condition)] if condition else []


@tells(s.Play, s.Start)
def _on_a_grid(words: StepWords, step: s.Play | s.Start) -> Words:
    name = words.name(step.grid) if len(words.rules.sections["grids"]) > 1 else None
    grid = words.whose(the(phrase("step_grid", name=name)), step.whose)
    if isinstance(step, s.Play):
        return phrase("step_play", grid=grid)
    return phrase("step_start", grid=grid, number=words.noun(step.number))


@tells(s.Go)
def _go(words: StepWords, step: s.Go) -> Words:
    return phrase("step_go", phase=words.name(words.rules.phases[step.phase]))


@tells(s.Winner)
def _winner(words: StepWords, step: s.Winner) -> Words:
    if isinstance(step.sides, Best):
        return phrase("step_winner_by", priority=words.call(step.sides.priority, step.sides.arguments))
    is_shared = isinstance(step.sides.type, List)
    return phrase("step_winner", side=words.noun(step.sides), shared=is_shared)

"""Rules in words: one function for each kind, which gives the lines of its entry."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from ..core.messages import Capital, Label, and_list, phrase, spaced
from ..core.tree import rules as r
from ..core.tree.expressions import Arithmetic, Field, Named, Pass
from ..core.tree.parts import Expr, Local, Rule
from ..core.tree.ruleset import Ruleset
from ..core.tree.types import YES_NO, Choice, List, Number, Typed, blank
from . import labels
from .document import Line, Words, table
from .formulas import source_of
from .labels import the, without_article
from .nouns import both
from .steps import StepWords, tells, times

Blocks = list[Line]


def value_line(words: StepWords, expr: Expr, phrase_id: str = "aid_sentence") -> Line:
    return Line(Capital(phrase(phrase_id, value=words.noun(expr))), source=source_of(expr))


def body(words: StepWords, steps: r.Body) -> list[Line]:
    lines = words.lines((*steps.before, *steps.steps))
    return lines + words.otherwise(steps.after, "aid_afterwards")


@tells(r.Phase)
def _phase(words: StepWords, phase: r.Phase) -> Blocks:
    lines = [words.headed("aid_as_soon_as", phase.as_soon_as.body)] if phase.as_soon_as else []
    lines += only_if(words, phase.when)
    lines += (line for loop in phase.loops if not loop.is_round for line in _loop(words, loop))
    lines += body(words, phase.body)
    for loop in phase.loops:
        if loop.is_round:
            first = words.name(list(words.rules.phases.values())[loop.first])
            lines += _loop(words, loop, phrase("aid_round", first=first))
        if loop.until:
            phrase_id = "step_stop_early" if loop.times else "aid_until"
            lines.append(words.headed(phrase_id, loop.until, round=loop.is_round))
    return lines


def _loop(words: StepWords, loop: r.Loop, *first: Words) -> Iterator[Line]:
    sentences = list(first)
    if loop.turns and loop.whose and isinstance(turns := loop.turns.bare, Pass):
        inner = words.within()
        inner.bring(turns.item, words.name(loop.whose))
        sentences.append(phrase("aid_turns", items=inner.every(turns)))
    if loop.times:
        count = times(words, loop.times)
        sentences.append(phrase("aid_times", times=count, turns=bool(loop.turns), round=loop.is_round))
    if loop.counter and loop.start_count:
        sentences.append(Capital(phrase("aid_counter", name=the(words.name(loop.counter), loop.counter.type))))
    if loop.passed:
        sentences.append(phrase("aid_until_all_passed"))
    if sentences:
        yield Line(spaced(*sentences), source=", ".join(each.span.text for each in (loop.turns, loop.times) if each))


def only_if(words: StepWords, condition: Expr | None) -> list[Line]:
    return [words.headed("aid_only_if", condition)] if condition else []


@tells(r.Action)
def _action(words: StepWords, action: r.Action) -> Blocks:
    gate = both(action.needs, action.confirm)
    if gate and action.otherwise and not (action.picks or action.body.after):  # a box of a flowchart
        steps = (*action.body.before, *action.body.steps)
        return [*words.branch("step_if", gate, steps), *words.otherwise(action.otherwise)]
    lines = only_if(words, action.needs if action.picks else gate)
    for pick in action.picks:
        priority, name = words.call(pick.priority, pick.arguments), labels.label_of_local(pick.local)
        words.bring(pick.local, phrase("kind_chosen", noun=name))
        lines.append(Line(phrase("aid_choose", name=the(name), priority=priority), source=pick.span.text))
    lines += only_if(words, action.confirm if action.picks else None)
    lines += body(words, action.body) or [Line(phrase("step_nothing"))]
    return lines + words.otherwise(action.otherwise or (), "aid_instead")


@tells(r.Term, r.ScoreLine)
def _term(words: StepWords, term: r.Term) -> Blocks:
    lines = [words.headed("aid_holds_if", term.body) if term.type is YES_NO else value_line(words, term.body)]
    if isinstance(term, r.ScoreLine) and (each := _points_for_each(words, term.body.bare)):
        lines = [replace(lines[0], words=each)]
    if isinstance(term, r.ScoreLine) and term.sides and isinstance(kind := words.rules.types["side"], Choice):
        sides = [Typed(kind, kind.values.index(side)) for side in term.sides]
        lines.append(Line(phrase("aid_counts_for", sides=and_list(sides))))
    return lines


def _points_for_each(words: StepWords, points: Expr) -> Words:
    """`2 for each house`."""
    things, factor = points.operands if isinstance(points, Arithmetic) and points.signs == ("*",) else (points, None)
    if not (each := words.known(factor) if factor else 1):
        return None
    if (name := words.possession(things.bare)) and labels.is_plural(name):
        return phrase("aid_points_for_each", points=each, **words.having(name))
    counted = words.counted(things.bare)
    return counted and phrase("aid_points_for_every", points=each, items=words.every(counted))


def when_cell(words: StepWords, row: r.TableRow | r.GridRow, is_first: bool = False) -> Line:
    if condition := both(row.when, row.confirm if isinstance(row, r.GridRow) else None):
        return replace(words.point(condition), rule=row.path, source=source_of(condition))
    return Line(phrase("aid_always" if is_first else "otherwise"), rule=row.path)


def actions_of(rules: Ruleset, row: r.GridRow) -> Typed | None:
    return Typed(List(rules.action_type), tuple(row.actions)) if row.actions else None


@tells(r.Table)
def _table(words: StepWords, rule: r.Table) -> Blocks:
    rows = []
    for at, row in enumerate(rule.rows):
        when = when_cell(words, row, not at)
        rows.append([when, Line(words.own_words.get(row) or words.noun(row.gives), source=row.gives.span.text)])
    return [table([phrase("aid_column_when"), phrase("aid_column_gives")], rows)]


@tells(r.Grid)
def _grid(words: StepWords, grid: r.Grid) -> Blocks:
    heads = [spaced(at, words.name(each)) for at, each in enumerate(grid.scenarios, 1)]
    rows: list[tuple[Words, Line, r.GridRow]] = []
    for head, scenario in zip(heads, grid.scenarios, strict=True):
        rows += [(None if at else head, when_cell(words, row, not at), row) for at, row in enumerate(scenario.rows)]
    if grid.stuck:
        rows.append((phrase("aid_anywhere"), Line(phrase("aid_stuck"), rule=grid.stuck.path), grid.stuck))
    cells = [
        [Line(label=head), when, Line(actions_of(words.rules, row)), Line(heads[row.then])] for head, when, row in rows
    ]
    return [table([phrase(f"aid_column_{name}") for name in ("scenario", "when", "actions", "then")], cells)]


@tells(r.Priority)
def _priority(words: StepWords, priority: r.Priority) -> Blocks:
    own = words.own_words.get(priority)
    among = Line(own) if own else value_line(words, priority.among, "aid_among")
    words.bring(priority.item)
    return [replace(among, below=[rung_line(words, rung) for rung in priority.rungs], style="numbered")]


def rung_line(words: StepWords, rung: r.Rung) -> Line:
    key, is_itself = rung.key, bool(rung.key and isinstance(rung.key.bare, Named))
    if rung in words.own_words and not rung.when:
        line = Line(words.own_words[rung])
    elif key is None:
        line = Line(phrase("aid_rung_random"))
    elif rung.kind in ("favour", "avoid"):
        item, liked = getattr(words.rules.by_path[rung.path.parent.parent], "item", key), rung.kind == "favour"
        if features := words.features(item, key, liked):
            line = Line(phrase("aid_rung_with", which=and_list(features)))
        else:
            line = words.headed("aid_rung_favour", key, holds=liked)
    elif rung.kind == "by":
        name = field_name(words, key) or words.operand(key)
        line = Line(phrase("aid_rung_by", itself=is_itself, key=name, order=_order(words, rung, key)))
    else:
        name = field_name(words, key) or without_article(words.operand(key))
        line = Line(phrase("aid_rung_extreme", lowest=rung.kind == "lowest", key=name, many=labels.is_plural(name)))
    parts = [(rung.kind, None if is_itself and rung.order else key), ("order", rung.order), ("when", rung.when)]
    source = ", ".join(f"{name}: {expr.span.text}" for name, expr in parts if expr)
    told = line.words
    if rung.when:
        told = phrase("aid_rung_when", rung=told, condition=words.clause(rung.when, sub=True))
    return replace(line, words=Capital(told), rule=rung.path, source=source)


def field_name(words: StepWords, key: Expr) -> Words:
    """A field of the candidate or the card needs only its name."""
    field = key.bare
    if isinstance(field, Field) and isinstance(field.whole, Named) and field.whole.local.name == "it":
        return labels.label_of_field(words.rules, field.whole.type, field.name)
    return None


def _order(words: StepWords, rung: r.Rung, key: Expr) -> Words:
    if rung.order:
        return words.known(rung.order) or words.noun(rung.order)
    if isinstance(key.type, Choice):
        return Typed(List(key.type), tuple(range(len(key.type.values))))
    return phrase("aid_rising")


def checks(words: StepWords, given: r.Checks | None) -> list[Line]:
    listed = given.checks if given else ()
    return [replace(words.headed("aid_refused", each.needs, holds=False), rule=each.path) for each in listed]


@tells(r.Check)
def _check(words: StepWords, check: r.Check) -> Blocks:
    line = words.headed("aid_check", check.needs, sub=False)
    return [replace(line, words=Capital(line.words))]


def _bring_alike(words: StepWords, *groups: Sequence[Local]) -> None:
    """Each formula of a question or a command has its own locals for the same things."""
    first: dict[str, Local] = {}
    for local in (each for group in groups for each in group):
        name = phrase("aid_answer") if local.name == "answer" else None
        words.names[local] = words.bring(first.setdefault(local.name, local), name)


@tells(r.Question)
def _question(words: StepWords, question: r.Question) -> Blocks:
    """What limits its answer. Its text stands where it is asked."""
    formulas = [question.text, question.when, question.default, question.among, question.checks, question.auto]
    _bring_alike(words, question.takes, *(each.parameters for each in formulas if each))
    lines = [] if words.fills_in else [value_line(words, question.text.body, "aid_text")]
    if question.type and question.when and not words.known(question.when.body):
        usual = words.noun(question.default.body) if question.default else Typed(question.type, blank(question.type))
        lines.append(words.headed("aid_not_asked", question.when.body, holds=False, value=usual))
    elif question.when:
        lines += [] if words.fills_in else only_if(words, question.when.body)
    elif question.default and not words.fills_in:
        lines.append(value_line(words, question.default.body, "aid_default"))
    if question.die:
        lines.append(Line(phrase("aid_real_die", die=words.name(question.die))))
    elif isinstance(kind := question.type, Number) and kind != Number():
        lines.append(Line(phrase("aid_answer_range", low=kind.low, high=kind.high)))
    if question.among:
        lines.append(value_line(words, question.among.body, "aid_answer_among"))
    if question.offers:
        lines.append(value_line(words, question.offers.body, "aid_offers"))
    if question.auto and not words.fills_in:
        lines += [*words.lines(question.auto.steps), value_line(words, question.auto.answer, "aid_unattended")]
    return lines + checks(words, question.checks)


@tells(r.Command)
def _command(words: StepWords, command: r.Command) -> Blocks:
    _bring_alike(words, command.takes, command.checks.parameters if command.checks else ())
    lines = [Line(phrase("aid_only_at", questions=[Label(name) for name in command.at]))] if command.at else []
    for name, among in command.among.items():
        lines.append(Line(Capital(phrase("aid_value_among", name=the(Label(name)), value=words.noun(among.body)))))
    return [*lines, *checks(words, command.checks), *(body(words, command.body) if command.body else ())]


def parameters_of(rule: Rule) -> Sequence[Local]:
    if isinstance(rule, r.Command | r.Question):
        return rule.takes
    return () if isinstance(rule, r.ScoreLine) else getattr(rule, "parameters", ())

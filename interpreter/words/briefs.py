"""A rule in a few short lines: as much of it as its form can change."""

from ..core.messages import Capital, Label, phrase, spaced
from ..core.tree import rules as r
from ..core.tree.parts import Expr, Formula, Part, Template
from ..core.tree.ruleset import Ruleset
from ..core.tree.types import YES_NO, Typed
from .document import Line, Words, outline
from .entries import actions_of, rung_line, when_cell
from .formulas import Formulas
from .nouns import named
from .pieces import counted_cards, in_full
from .steps import StepWords, runs


def told(words: Formulas, expr: Expr) -> Words:
    return Capital(words.clause(expr) if expr.type is YES_NO else words.noun(expr))


def _flat(top: Line) -> list[Words]:
    return [spaced("\N{EN DASH}" * depth, line.words) if depth else Capital(line.words) for depth, line in outline(top)]


def brief(rules: Ruleset, part: Part) -> list[Words]:
    words = StepWords(rules)
    if any(words.known(each) for each in part.held() if isinstance(each, Expr) and each.type is YES_NO):
        words.fills_in = False  # "never" would not say what the rule hangs on
    match part:
        case Template():
            return [words.sentence(part)]
        case r.Setting():
            values = {Label(level): given.get(part.name, part.usual) for level, given in rules.levels.items()}
            own = {level: in_full(words, part.type, value) for level, value in values.items() if value != part.usual}
            return [in_full(words, part.type, part.usual), named(own, own.values())]
        case r.Level():
            settings = [(rules.settings[name], value) for name, value in part.values.items()]
            return [[spaced(words.name(each), in_full(words, each.type, value)) for each, value in settings]]
        case r.Deck(cards=Expr() as cards) if counted := counted_cards(words, cards):
            return [[phrase("call_copies", a=Typed(part.card, card), b=count) for card, count in counted]]
        case r.Deck(cards=Expr() as body) | r.Variable(formula=Formula(body=body)) | r.Die(formula=Formula(body=body)):
            return [told(words, body)]
        case r.Variable(starts_as=Formula(body=body)) | r.Term(body=body) | r.Priority(among=body):
            return [told(words, body)]
        case r.Variable():
            return [in_full(words, part.type, rules.start[rules.declared[part.name].slot])]
        case r.Die():
            return [runs(part.type, part.faces)]
        case r.Rung():
            return _flat(rung_line(words, part))
        case r.GridRow():
            following = words.name(rules.grids[part.path[1]].scenarios[part.then])
            when = _flat(when_cell(words, part)) if part.when or part.confirm else ()
            return [*when, actions_of(rules, part), phrase("brief_gives", result=following)]
        case r.TableRow():
            return [*_flat(when_cell(words, part)), phrase("brief_gives", result=words.noun(part.gives))]
        case r.Action(needs=Expr() as test) | r.Phase(when=Expr() as test):
            return _flat(words.headed("aid_only_if", test))
    return []

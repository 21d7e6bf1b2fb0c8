"""A rule in a line or two: what its form can change."""

from ..core.messages import Capital, Label, and_list, phrase
from ..core.tree import rules as tree
from ..core.tree.parts import Expr, Formula, Part, Template
from ..core.tree.ruleset import Ruleset
from ..core.tree.types import YES_NO, List, Typed
from . import labels
from .document import Words
from .formulas import Formulas


def told(formulas: Formulas, expr: Expr | None) -> Words:
    if expr is None:
        return None
    return Capital(formulas.clause(expr) if expr.type is YES_NO else formulas.noun(expr))


def _with_values(pairs: list[tuple[Words, Typed]]) -> Words:
    return and_list(phrase("thing_with_value", name=name, value=value) for name, value in pairs) if pairs else None


def brief(rules: Ruleset, part: Part) -> list[Words]:
    formulas = Formulas(rules)
    lines: list[Words] = []
    match part:
        case Template():
            lines = [formulas.sentence(part)]
        case tree.Setting():
            values = {level: given.get(part.name, part.usual) for level, given in rules.levels.items()}
            own = [(Label(level), Typed(part.type, value)) for level, value in values.items() if value != part.usual]
            lines = [Typed(part.type, part.usual), _with_values(own)]
        case tree.Level():
            settings = [(rules.settings[name], value) for name, value in part.values.items()]
            lines = [_with_values([(formulas.name(each), Typed(each.type, value)) for each, value in settings])]
        case tree.Deck():
            lines = [told(formulas, part.cards)]
        case tree.Variable(formula=None, starts_as=None):
            lines = [Typed(part.type, rules.start[rules.declared[part.name].slot])]
        case tree.Variable(formula=Formula(body=body)) | tree.Variable(starts_as=Formula(body=body)):
            lines = [told(formulas, body)]
        case tree.Die(formula=Formula(body=body)) | tree.Term(body=body) | tree.Priority(among=body):
            lines = [told(formulas, body)]
        case tree.Die(faces=range() as faces):
            lines = [f"{faces[0]}\N{EN DASH}{faces[-1]}"]
        case tree.Die():
            lines = [Typed(List(part.type), tuple(part.faces))]
        case tree.Rung():
            lines = [[part.kind, told(formulas, part.key)]]
        case tree.GridRow():
            following = rules.grids[part.path[1]].scenarios[part.then]
            actions = Typed(List(rules.action_type), tuple(part.actions)) if part.actions else None
            lines = [
                told(formulas, part.when),
                actions,
                phrase("brief_gives", result=labels.label(rules, following.path)),
            ]
        case tree.TableRow():
            lines = [told(formulas, part.when), phrase("brief_gives", result=formulas.noun(part.gives))]
        case tree.Action(needs=test) | tree.Phase(when=test):
            lines = [told(formulas, test)]
    return [each for each in lines if each is not None]

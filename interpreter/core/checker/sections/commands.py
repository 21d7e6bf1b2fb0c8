"""`commands`: what the player may report between answers."""

from ...reading.document import Node
from ...tree.ruleset import Command
from ...tree.types import Record, Slot
from .. import nouns
from ..answers import names_checked
from ..reasons import own_trail, reached
from ..scope import Scope
from ..steps.bodies import body
from ..symbols import Symbols, sound
from ..type_names import typed_names
from ..value_codec import decode
from .checks import checks


def declare_command(symbols: Symbols, name: str, node: Node) -> Command:
    path, parameters = f"commands.{name}", typed_names(symbols, node["takes"])
    for question in node["at"]:
        if question.text not in symbols.rules["questions"] and not node["at"].broken:
            symbols.report.unknown("question", question.text, symbols.rules["questions"].keys(), question.place)
    scope = Scope.new(symbols, path, node, parameters)
    scope.explain(path, node)
    with own_trail(scope, afresh=True):
        reached(scope, "doing", path)
        body(scope, node)
    at, refusal = [question.text for question in node["at"]], checks(symbols, path, node["checks"], parameters)
    typed = Record(name, parameters, [[Slot(each) for each in parameters]])
    example = decode(typed, node["example"]) if sound(node["example"]) else None
    about, checked = node["about"].text.strip(), names_checked(node["checks"], parameters)
    return Command(name, about, parameters, at, example, refusal, checked, scope.function.close(steps=True))


BUILDERS = [nouns.COMMAND.built_by(declare_command)]

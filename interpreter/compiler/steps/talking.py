"""Steps that tell or ask the player something."""

from functools import partial

from ...faults import error
from ...reading.document import Node
from ..scope import Scope
from .blocks import verb
from .gates import asking
from .results import into


def speak(kind: str, scope: Scope, step: Node) -> None:
    if step[kind]:
        scope.function.emit(f"{kind}({scope.message(step[kind])})", step[kind], watched_only=True)


verb("say")(partial(speak, "say"))
verb("note")(partial(speak, "note"))


@verb("ask")
def _ask(scope: Scope, step: Node) -> None:
    source, question = asking(*scope.parsed(step["ask"]))
    source = f"(yield {source})"
    if question.type:
        into(scope, step, source, question.type, question.name)
    elif step["into"]:
        raise error("no_answer", step["into"].place, name=question.name)
    else:
        scope.function.emit(source, step)

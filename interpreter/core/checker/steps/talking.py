"""Steps that tell or ask the player something."""

import re
from functools import partial

from ...faults import error
from ...reading.document import Node
from ..scope import Scope
from .blocks import verb
from .gates import asking
from .results import into

SENTENCE = re.compile(r"([^\W\d]\w*|\{[^}]*\})[^(]*(\s|[.?!]$)")


def speak(kind: str, scope: Scope, step: Node) -> None:
    if step[kind]:
        scope.function.emit(f"{kind}({scope.message(step[kind])})", step[kind], watched_only=True)


verb("say")(partial(speak, "say"))
verb("note")(partial(speak, "note"))


@verb("ask")
def _ask(scope: Scope, step: Node) -> None:
    written = step["ask"]
    if (found := SENTENCE.match(written.text.strip())) and found[1] not in scope.symbols.rules["questions"]:
        raise error("ask_needs_name", written.place)
    source, question = asking(*scope.parsed(written))
    source = f"(yield {source})"
    if question.type:
        into(scope, step, source, question.type, question.name)
    elif step["into"]:
        raise error("no_answer", step["into"].place, name=question.name)
    else:
        scope.function.emit(source, step)

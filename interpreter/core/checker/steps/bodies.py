"""The steps of an action, a phase or a command: `before`, its words, `do` and `after`."""

from contextlib import ExitStack

from ...reading.document import Node
from ..scope import Scope
from .blocks import steps
from .talking import speak


def body(scope: Scope, node: Node) -> None:
    """The `after` steps also run when `go` or `winner` cuts the others short."""
    function = scope.function
    steps(scope.inner(), node["before"])
    with ExitStack() as guarded:
        if node["after"]:
            function.emit("left = None")
            function.emit("before_leaving = trail()", watched_only=True)
            guarded.enter_context(function.block("try"))
        speak("note", scope, node)
        speak("say", scope, node)
        steps(scope.inner(), node["do"])
    if node["after"]:
        function.emit("except Leave as leave: left = leave")
        function.emit("if left: back_to(before_leaving)", watched_only=True)
        steps(scope, node["after"])
        function.emit("if left: raise left")

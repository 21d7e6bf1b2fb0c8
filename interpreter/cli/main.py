"""The entry point. No fault leaves it as a traceback."""

import atexit
import gc
import io
import sys

import click

from ..faults import AutomaError
from ..phrases import harmless
from . import desk, table
from .terminal import echo_json


@click.group(invoke_without_command=True, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="automa-interpreter")
@click.pass_context
def automa(context: click.Context) -> None:
    """Run a board game's paper opponent from a YAML file. With no command, it offers to resume or to start a game."""
    if context.invoked_subcommand is None:
        table.menu(context)


for command in (
    table.list_all,
    table.play,
    table.resume,
    desk.check,
    desk.test,
    desk.show,
    desk.new,
    desk.data,
    desk.simulate,
):
    automa.add_command(command)


def main() -> None:
    # Loading makes many objects and hardly any garbage. Collecting less saves a fifth of the start-up.
    gc.set_threshold(200_000)
    atexit.register(gc.freeze)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    try:
        automa(prog_name="automa")
    except AutomaError as caught:
        print(harmless(str(caught)), file=sys.stderr)
        if "--json" in sys.argv:
            first = next((fault for fault in caught.faults if not fault.warning), caught.faults[0])
            echo_json(
                {"error": {"id": first.id, "text": str(caught)}, "faults": list(map(desk.fault_as_json, caught.faults))}
            )
        sys.exit(desk.exit_status(list(caught.faults)))
    except OSError as problem:
        print(harmless(f"{problem.filename or 'automa'}: {problem.strerror}."), file=sys.stderr)
        sys.exit(1)

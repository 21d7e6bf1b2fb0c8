"""All the commands under one name. No fault leaves them as a traceback."""

import sys
from contextlib import suppress

import click

from ..core.faults import AutomaError
from ..core.messages import harmless
from ..words.faults import report
from . import author_commands, options, play_commands, system
from .terminal import echo_json


@click.group(invoke_without_command=True, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="automa-interpreter")
@click.pass_context
def automa(context: click.Context) -> None:
    """Run a board game's paper opponent from a YAML file. With no command, it offers to resume or to start a game."""
    if context.invoked_subcommand is None:
        play_commands.menu(context)


for command in (
    play_commands.list_all,
    play_commands.play,
    play_commands.resume,
    author_commands.check,
    author_commands.test,
    author_commands.show,
    author_commands.new,
    author_commands.data,
    author_commands.simulate,
):
    automa.add_command(command)


def run() -> None:
    system.prepare_streams()
    try:
        _run_command()
    except KeyboardInterrupt:
        sys.exit(1)
    except OSError as problem:
        if not system.is_broken_pipe(problem):
            with suppress(OSError):
                print(harmless(f"{problem.filename or 'automa'}: {problem.strerror}."), file=sys.stderr)
        system.drop_unwritten()
        sys.exit(1)


def _run_command() -> None:
    given: dict[str, object] = {}
    try:
        # On Windows, click would take the `*` and `$` of a setting's value for a shell's.
        automa(prog_name="automa", windows_expand_args=False, obj=given)
    except AutomaError as caught:
        wording = options.fault_wording(given)
        print(harmless(report(caught.faults, wording)), file=sys.stderr)
        if "--json" in sys.argv:
            first = next((fault for fault in caught.faults if not fault.warning), caught.faults[0])
            echo_json(
                {
                    "error": {"id": first.id, "text": report(caught.faults, wording)},
                    "faults": [author_commands.fault_as_json(fault, wording) for fault in caught.faults],
                }
            )
        sys.exit(author_commands.exit_status(list(caught.faults)))
    finally:
        sys.stdout.flush()

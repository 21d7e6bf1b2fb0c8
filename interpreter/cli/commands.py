"""The command `automa`, and those under it that are for players. No fault leaves them as a traceback."""

import sys
from contextlib import closing, suppress
from dataclasses import replace

import click

from ..authoring.gathering import load_rules
from ..core.faults import AutomaError, reason_of
from ..core.messages import harmless
from ..core.reading.merge import Selection
from ..words.faults import report
from ..words.translations import best_wording
from . import api, author_commands, interrupts, options, system, usage
from .reply import reply_to
from .terminal import Terminal, echo, echo_json


@click.group(cls=usage.Group, invoke_without_command=True, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="automa-interpreter", message="%(prog)s %(version)s")
@click.pass_context
def automa(context: click.Context) -> None:
    if context.invoked_subcommand is None:
        from .menu import chosen_game

        terminal = Terminal()
        _converse(chosen_game(terminal), terminal)


@automa.command()
@options.rules
@click.option("--seed", metavar="number", type=int)
@options.lang
@click.option("--save", metavar="file")
@click.option("--auto", is_flag=True)
@options.against
@options.as_json
def play(choice: Selection, seed: int | None, save: str | None, auto: bool, against: str | None, as_json: bool) -> None:
    rules = load_rules(choice := replace(choice, unattended=auto))
    rules = load_rules(options.on_top(choice, rules, against)) if against else rules
    options.warn(rules)
    _converse(api.start(rules, seed=seed, lang=usage.language(rules), save=save or not auto), Terminal(as_json), auto)


@automa.command()
@click.argument("save", metavar="save", required=False)
@options.lang
@click.option("--reload", is_flag=True)
@options.level
@options.settings
@options.as_json
def resume(save: str | None, reload: bool, level: str | None, settings: dict[str, str], as_json: bool) -> None:
    game = api.resume(save, lang=usage.asked_language(), reload=reload, level=level, settings=settings)
    _converse(game, Terminal(as_json))


def _converse(game: api.Game, terminal: Terminal, auto: bool = False) -> None:
    session, words = game._session, game._session.wording
    with interrupts.CtrlC() as ctrl_c, closing(session):
        with suppress(KeyboardInterrupt), ctrl_c.stopping():
            terminal.show(game.reply)
            while auto and session.history.now.question:
                terminal.show(reply_to(session, session.stand_in()))
            while not auto and not session.closed:
                over = game.reply.question is None and not terminal.as_json
                if over and terminal.is_live:
                    terminal.write("hint", words.phrase("after_the_end", word=words.options("word_undo")[0]))
                line = terminal.read(session.reader.completions())
                if line is None or (over and not line.strip()):
                    break
                terminal.show(game.send(line), asking=not session.closed)
        if not session.closed and not terminal.as_json and session.history.now.question:
            terminal.show(game.send("/quit"), asking=False)
    sys.exit(1 if session.rules_failed else 0)


@automa.command("list")
@options.lang
def list_all() -> None:
    from .list_command import Listing

    echo(Listing(usage.language()).lines())


for name in ("check", "test", "show", "new", "data", "simulate"):
    automa.add_command(getattr(author_commands, name))


def run() -> None:
    system.prepare_streams()
    try:
        _run_command()
    except (KeyboardInterrupt, click.Abort):
        sys.exit(1)
    except OSError as problem:
        if not system.is_broken_pipe(problem):
            with suppress(OSError):
                reason = usage.wording().say(reason_of(problem))
                print(harmless(f"{problem.filename or 'automa'}: {reason}."), file=sys.stderr)
        system.drop_unwritten()
        sys.exit(1)


def _run_command() -> None:
    try:
        # On Windows, click would take the `*` and `$` of a setting's value for a shell's.
        sys.exit(automa(prog_name="automa", windows_expand_args=False, standalone_mode=False) or 0)
    except AutomaError as caught:
        wording = best_wording(caught.merged, usage.language())
        text = report(caught.faults, wording)
        print(harmless(text), file=sys.stderr)
        if "--json" in sys.argv:
            first = next((fault for fault in caught.faults if not fault.warning), caught.faults[0])
            faults = [author_commands.fault_as_json(fault, wording) for fault in caught.faults]
            echo_json({"error": {"id": first.id, "text": text}, "faults": faults})
        sys.exit(author_commands.exit_status(list(caught.faults)))
    finally:
        sys.stdout.flush()

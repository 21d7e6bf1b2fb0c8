"""The command `automa`, and those under it that are for players. No fault leaves them as a traceback."""

import sys
from contextlib import closing, suppress
from dataclasses import replace
from pathlib import Path

import click

from ..authoring.gathering import load_rules
from ..core.faults import AutomaError, reason_of
from ..core.messages import harmless
from ..core.reading.merge import Selection
from ..words.faults import report
from ..words.translations import best_wording, wording_for
from . import api, author_commands, interrupts, options, system
from .reply import reply_to
from .saved_games import saved_games, summary_of
from .terminal import Terminal, echo, echo_json


@click.group(invoke_without_command=True, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="automa-interpreter")
@click.pass_context
def automa(context: click.Context) -> None:
    """Run a board game's paper opponent from a YAML file. With no command, it offers to resume or to start a game."""
    if context.invoked_subcommand is None:
        _menu(context)


@automa.command()
@options.rules
@click.option("--seed", type=int, help="The same seed gives the same rolls and shuffles.")
@options.lang
@click.option("--save", metavar="FILE", help="Save here, and not in your saves folder.")
@click.option("--auto", is_flag=True, help="Play unattended, from the ruleset's stand-in answers.")
@click.option("--against", metavar="V", help="Put this on top of the rules, as `simulate` does.")
@options.as_json
def play(
    choice: Selection,
    seed: int | None,
    lang: str | None,
    save: str | None,
    auto: bool,
    against: str | None,
    as_json: bool,
) -> None:
    """Start a game. GAME is a name from `automa list`, or the path of a ruleset or a variant."""
    rules = load_rules(choice := replace(choice, unattended=auto))
    rules = load_rules(options.on_top(choice, rules, against)) if against else rules
    options.warn(rules)
    lang = lang or ("en" if as_json else options.system_language(rules))
    _converse(api.start(rules, seed=seed, lang=lang, save=save or not auto), Terminal(as_json), auto)


@automa.command()
@click.argument("save", required=False)
@click.option(
    "--lang",
    metavar="CODE",
    callback=options.remember,
    help="The language. Default: the one that the game was started in.",
)
@click.option("--reload", is_flag=True, help="Read the rules afresh from their files.")
@click.option("--level", metavar="L", help="Go on at this level. It implies --reload.")
@options.settings("Go on with this setting changed. It implies --reload.")
@options.as_json
def resume(
    save: str | None, lang: str | None, reload: bool, level: str | None, settings: dict[str, str], as_json: bool
) -> None:
    """Go on with the latest game, or with SAVE: a name from `automa list`, or a path."""
    lang = lang or ("en" if as_json else None)
    _converse(api.resume(save, lang=lang, reload=reload, level=level, settings=settings), Terminal(as_json))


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
def list_all(lang: str | None) -> None:
    """Show the games, their variants, levels and languages, and your saved games."""
    from .list_command import Listing

    echo(Listing(lang or options.system_language()).lines())


def _is_finished(path: Path) -> bool:
    with suppress(AutomaError):
        return summary_of(path).finished
    return False


def _menu(context: click.Context) -> None:
    """A pipe is asked for the game alone, and its next line goes to that game."""
    from ..authoring import inventory
    from .list_command import MOST_LISTED
    from .menu import SetUp, pick

    terminal, found = Terminal(), inventory.search().games
    words = wording_for(None, options.system_language())
    unfinished = next((path for path in saved_games()[:MOST_LISTED] if not _is_finished(path)), None)
    entries = {"resume": words.phrase("menu_resume", name=unfinished.stem)} if unfinished else {}
    entries |= {name: words.phrase("menu_new", title=game.title) for name, game in found.items()}
    name = pick(terminal, words, words.phrase("menu"), entries, "1") or next(iter(entries))
    if name not in found:
        context.invoke(resume, save=str(unfinished), settings={})
    set_up = SetUp(terminal, found[name])
    if terminal.is_live:
        set_up.run()
    _converse(api.start(set_up.rules, lang=set_up.words.code, save=True), terminal)


for name in ("check", "test", "show", "new", "data", "simulate"):
    automa.add_command(getattr(author_commands, name))


def run() -> None:
    system.prepare_streams()
    try:
        _run_command()
    except KeyboardInterrupt:
        sys.exit(1)
    except OSError as problem:
        if not system.is_broken_pipe(problem):
            with suppress(OSError):
                reason = options.wording().say(reason_of(problem))
                print(harmless(f"{problem.filename or 'automa'}: {reason}."), file=sys.stderr)
        system.drop_unwritten()
        sys.exit(1)


def _run_command() -> None:
    given: dict[str, object] = {}
    try:
        # On Windows, click would take the `*` and `$` of a setting's value for a shell's.
        automa(prog_name="automa", windows_expand_args=False, obj=given)
    except AutomaError as caught:
        wording = best_wording(caught.merged, options.language(given))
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

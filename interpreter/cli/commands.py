"""The command `automa`, and those under it. Each imports its tool when run, and no fault leaves it as a traceback."""

import sys
from contextlib import closing, suppress
from dataclasses import replace
from typing import Any

import click

from ..authoring import search_paths
from ..authoring.files import DISK, decode, typed_path
from ..authoring.gathering import load_rules
from ..core import limits
from ..core.engine.chance import check_seed
from ..core.faults import AutomaError, Fault, error, reason_of, unknown
from ..core.messages import harmless, phrase
from ..core.reading.merge import Selection
from ..play.views.set_up import in_force
from ..words.faults import report, worded
from ..words.translations import best_wording, wording_for
from ..words.wording import Wording
from . import api, interrupts, options, system
from .terminal import Terminal, echo, echo_json, width


@click.group(cls=options.Group, invoke_without_command=True, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="automa-interpreter", message="%(prog)s %(version)s")
@options.lang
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
    _converse(api.start(rules, seed=seed, lang=options.language(rules), save=save or not auto), Terminal(as_json), auto)


@automa.command()
@click.argument("save", metavar="save", required=False)
@options.lang
@click.option("--reload", is_flag=True)
@options.level
@options.settings
@options.as_json
def resume(save: str | None, reload: bool, level: str | None, settings: dict[str, str], as_json: bool) -> None:
    game = api.resume(save, lang=options.asked_language(), reload=reload, level=level, settings=settings)
    _converse(game, Terminal(as_json))


def _converse(game: api.Game, terminal: Terminal, auto: bool = False) -> None:
    session, words = game._session, game._session.wording
    with interrupts.CtrlC() as ctrl_c, closing(session):
        with suppress(KeyboardInterrupt), ctrl_c.stopping():
            terminal.show(game.reply)
            while auto and session.history.now.question:
                terminal.show(api.reply_to(session, session.stand_in()))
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

    echo(Listing(options.language()).lines())


@automa.command()
@options.rules
@options.lang
@options.as_json
def check(choice: Selection, as_json: bool) -> None:
    from ..authoring.check import check as find_faults

    faults, wording = find_faults(choice), options.wording()
    status = _exit_status(faults)
    warnings = sum(fault.warning for fault in faults)
    if as_json:
        echo_json({"ok": not status, "faults": [_fault_as_json(fault, wording) for fault in faults]})
    else:
        _print_faults(faults, wording)
        counts = [phrase("count_faults", count=len(faults) - warnings) if status else phrase("no_faults")]
        counts += [phrase("count_warnings", count=warnings)] if warnings else []
        print(f"{wording.say(counts)}.")
    sys.exit(status)


@automa.command()
@options.rules
@options.lang
@click.argument("file", metavar="file", required=False)
def test(choice: Selection, file: str | None) -> None:
    from ..authoring.examples import run_examples

    outcome = run_examples(load_rules(choice), typed_path(file) if file else None)
    wording = options.wording()
    _print_faults(outcome.faults, wording)
    reach = wording.phrase("unreached" if outcome.unreached else "all_reached")
    echo([reach, *(f"  {site.path}" for site in outcome.unreached)])
    echo([wording.phrase("examples_passed", count=outcome.passed, all=not outcome.failed, failed=outcome.failed)])
    if outcome.failed and outcome.own_file:
        echo([wording.phrase("not_its_examples", file=outcome.own_file)])
    sys.exit(1 if outcome.failed else 0)


@automa.command()
@options.rules
@options.lang
@click.option("--aid", is_flag=True)
@click.option("--format", "form", metavar="format", type=click.Choice(["text", "html"]), default="text")
def show(choice: Selection, aid: bool, form: str) -> None:
    from ..words.aid import player_aid
    from ..words.layout import TextLayout
    from ..words.page import Page

    rules = load_rules(choice)
    options.warn(rules)
    wording, terminal = wording_for(rules, options.language(rules)), Terminal()
    document, head = player_aid(rules, in_full=not aid), in_force(rules, wording)
    if form == "html":
        page = Page(document, wording, rules.looks, with_sources=not aid).html(head)
        print(page.encode("ascii", "xmlcharrefreplace").decode(), end="")
        return
    text = TextLayout(document, wording, width() or (100 if aid else 160), with_sources=not aid)
    for line in (*text.head(head), *text.sections()):
        terminal.write("changed" if line.endswith(" *") else "info", line)


@automa.command()
@click.argument("name", metavar="name")
@click.option("--extends", metavar="game")
@click.option("--copy", metavar="game")
@options.lang
def new(name: str, extends: str | None, copy: str | None) -> None:
    from ..authoring.scaffold import draft, write

    if extends and copy:
        raise error("extends_or_copy")
    files = draft(name, extends, copy, wording=options.wording())
    with interrupts.undisturbed():
        write(files)
    first, *others = files
    beside = {"alone": not others, "count": len(others), "folder": search_paths.companions(first)}
    echo([options.wording().phrase("wrote", file=first, **beside)])
    echo("  " + system.command_line(["automa", command, str(first)]) for command in ("check", "play"))


@automa.command()
@options.rules
@click.argument("name", metavar="name")
def data(choice: Selection, name: str) -> None:
    from ..authoring.cells import table_as_csv

    rules = load_rules(choice)
    for file in search_paths.beside(DISK, rules.merged.files[0], "variants"):  # the table may belong to one of them
        if name not in rules.data:
            with suppress(AutomaError):
                other = load_rules(replace(choice, variants=[*choice.variants, str(file.path)]))
                rules = other if name in other.data else rules
    if name not in rules.data:
        raise unknown(phrase("noun_data"), name, rules.data, None)
    options.warn(rules)
    table = rules.data[name]
    if table.stand_in:
        click.echo(harmless(best_wording(rules.merged, options.language()).text(table.stand_in)), err=True)
    content = table_as_csv(table, system.list_separator())
    sys.stdout.buffer.write(harmless(decode(content)).encode() if sys.stdout.isatty() else content)


@automa.command()
@options.rules
@options.against
@click.option("--games", metavar="number", type=click.IntRange(1), default=2000)
@click.option("--seed", metavar="number", type=int, default=1)
@click.option("--jobs", metavar="number", type=click.IntRange(1, 256))
@options.lang
@options.as_json
def simulate(choice: Selection, against: str | None, games: int, seed: int, jobs: int | None, as_json: bool) -> None:
    from ..authoring.simulation import GameFailedError, Tally, seeds_of
    from ..authoring.statistics import figures
    from . import workers
    from .figures import FiguresText

    check_seed(seed)
    if against and games < 2:
        raise error("too_few_games")
    sides = [load_rules(choice := replace(choice, unattended=True))]
    sides += [load_rules(options.on_top(choice, sides[0], against))] if against else []
    options.warn(sides[-1])
    wording = best_wording(sides[-1].merged, options.language())
    tally, batches = Tally(), workers.tallies(sides, seeds_of(seed, games), jobs or workers.cores())
    has_bar = 1000 <= games <= limits.NUMBER and sys.stderr.isatty()
    bar = click.progressbar(length=games, file=sys.stderr, hidden=not has_bar)
    with interrupts.CtrlC() as ctrl_c:
        try:
            with bar, closing(batches), suppress(KeyboardInterrupt), ctrl_c.stopping():
                for batch in batches:
                    tally += batch
                    bar.update(batch.games)
        except GameFailedError as failure:
            words = ["automa", "play", *options.as_typed(choice), "--auto", "--seed", str(failure.seed)]
            command = system.command_line([*words, "--against", against] if against and failure.side else words)
            raise AutomaError(*failure.faults, Fault("in_simulation", None, {"command": command})) from None
        if tally.games < games:
            played, wanted = (wording.digits(f"{count:,}") for count in (tally.games, games))
            click.echo(wording.phrase("stopped_after", count=played, games=wanted), err=True)
        if tally.games < len(sides):  # no game has no figures, and a comparison of one has no spread
            return
        if as_json:
            echo_json(figures(sides, tally))
        else:
            echo(FiguresText(figures(sides, tally), against or "", wording).lines())


def _fault_as_json(fault: Fault, wording: Wording) -> dict[str, Any]:
    fault = worded(fault, wording)
    place = {key: getattr(fault.place, key, None) for key in ("file", "line", "column")}
    return {
        "id": fault.id,
        "severity": "warning" if fault.warning else "error",
        **place,
        "message": fault.message,
        "hint": fault.hint,
    }


def _exit_status(faults: list[Fault]) -> int:
    """A fault with no place lies in the command line."""
    errors = [fault for fault in faults if not fault.warning]
    if not errors:
        return 0
    return 1 if any(fault.place for fault in errors) else 2


def _print_faults(faults: list[Fault], wording: Wording) -> None:
    if faults:
        print(harmless(report(faults, wording)), end="\n\n")


def run() -> None:
    system.prepare_streams()
    try:
        _run_command()
    except (KeyboardInterrupt, click.Abort):
        sys.exit(1)
    except OSError as problem:
        if not system.is_broken_pipe(problem):
            with suppress(OSError):
                reason = options.wording().say(reason_of(problem))
                print(harmless(f"{problem.filename or 'automa'}: {reason}."), file=sys.stderr)
        system.drop_unwritten()
        sys.exit(1)


def _run_command() -> None:
    try:
        # On Windows, click would take the `*` and `$` of a setting's value for a shell's.
        sys.exit(automa(prog_name="automa", windows_expand_args=False, standalone_mode=False) or 0)
    except AutomaError as caught:
        wording = best_wording(caught.merged, options.language())
        text = report(caught.faults, wording)
        print(harmless(text), file=sys.stderr)
        if "--json" in sys.argv:
            first = next((fault for fault in caught.faults if not fault.warning), caught.faults[0])
            faults = [_fault_as_json(fault, wording) for fault in caught.faults]
            echo_json({"error": {"id": first.id, "text": text}, "faults": faults})
        sys.exit(_exit_status(list(caught.faults)))
    finally:
        sys.stdout.flush()

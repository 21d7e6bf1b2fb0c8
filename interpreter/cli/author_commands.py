"""The commands for authors: `check`, `test`, `show`, `new`, `data` and `simulate`. Each imports its tool when run."""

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
from ..core.faults import AutomaError, Fault, error, unknown
from ..core.messages import harmless, phrase
from ..core.reading.merge import Selection
from ..play.views.set_up import in_force
from ..words.faults import report, worded
from ..words.translations import best_wording, wording_for
from ..words.wording import ENGLISH, Wording
from . import interrupts, options, system, usage
from .terminal import Terminal, echo, echo_json, width


def fault_as_json(fault: Fault, wording: Wording = ENGLISH) -> dict[str, Any]:
    fault = worded(fault, wording)
    place = {key: getattr(fault.place, key, None) for key in ("file", "line", "column")}
    return {
        "id": fault.id,
        "severity": "warning" if fault.warning else "error",
        **place,
        "message": fault.message,
        "hint": fault.hint,
    }


def exit_status(faults: list[Fault]) -> int:
    """A fault with no place lies in the command line."""
    errors = [fault for fault in faults if not fault.warning]
    if not errors:
        return 0
    return 1 if any(fault.place for fault in errors) else 2


def _print_faults(faults: list[Fault], wording: Wording) -> None:
    if faults:
        print(harmless(report(faults, wording)), end="\n\n")


@click.command(cls=usage.Command)
@options.rules
@options.lang
@options.as_json
def check(choice: Selection, as_json: bool) -> None:
    from ..authoring.check import check as find_faults

    faults, wording = find_faults(choice), usage.wording()
    status = exit_status(faults)
    warnings = sum(fault.warning for fault in faults)
    if as_json:
        echo_json({"ok": not status, "faults": [fault_as_json(fault, wording) for fault in faults]})
    else:
        _print_faults(faults, wording)
        counts = [phrase("count_faults", count=len(faults) - warnings) if status else phrase("no_faults")]
        counts += [phrase("count_warnings", count=warnings)] if warnings else []
        print(f"{wording.say(counts)}.")
    sys.exit(status)


@click.command(cls=usage.Command)
@options.rules
@options.lang
@click.argument("file", metavar="file", required=False)
def test(choice: Selection, file: str | None) -> None:
    from ..authoring.examples import run_examples

    outcome = run_examples(load_rules(choice), typed_path(file) if file else None)
    wording = usage.wording()
    _print_faults(outcome.faults, wording)
    reach = wording.phrase("unreached" if outcome.unreached else "all_reached")
    echo([reach, *(f"  {site.path}" for site in outcome.unreached)])
    echo([wording.phrase("examples_passed", count=outcome.passed, all=not outcome.failed, failed=outcome.failed)])
    if outcome.failed and outcome.own_file:
        echo([wording.phrase("not_its_examples", file=outcome.own_file)])
    sys.exit(1 if outcome.failed else 0)


@click.command(cls=usage.Command)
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
    wording, terminal = wording_for(rules, usage.language(rules)), Terminal()
    document, head = player_aid(rules, in_full=not aid), in_force(rules, wording)
    if form == "html":
        page = Page(document, wording, rules.looks, with_sources=not aid).html(head)
        print(page.encode("ascii", "xmlcharrefreplace").decode(), end="")
        return
    text = TextLayout(document, wording, width() or (100 if aid else 160), with_sources=not aid)
    for line in (*text.head(head), *text.sections()):
        terminal.write("changed" if line.endswith(" *") else "info", line)


@click.command(cls=usage.Command)
@click.argument("name", metavar="name")
@click.option("--extends", metavar="game")
@click.option("--copy", metavar="game")
@options.lang
def new(name: str, extends: str | None, copy: str | None) -> None:
    from ..authoring.scaffold import draft, write

    if extends and copy:
        raise error("extends_or_copy")
    files = draft(name, extends, copy, wording=usage.wording())
    with interrupts.undisturbed():
        write(files)
    first, *others = files
    beside = {"alone": not others, "count": len(others), "folder": search_paths.companions(first)}
    echo([usage.wording().phrase("wrote", file=first, **beside)])
    echo("  " + system.command_line(["automa", command, str(first)]) for command in ("check", "play"))


@click.command(cls=usage.Command)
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
        click.echo(harmless(best_wording(rules.merged, usage.language()).text(table.stand_in)), err=True)
    content = table_as_csv(table, system.list_separator())
    sys.stdout.buffer.write(harmless(decode(content)).encode() if sys.stdout.isatty() else content)


@click.command(cls=usage.Command)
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
    wording = best_wording(sides[-1].merged, usage.language())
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

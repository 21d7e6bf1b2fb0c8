"""The commands for the table: `play`, `resume`, `list`, and the menu of a bare `automa`."""

import sys
from collections.abc import Iterator, Mapping
from contextlib import closing, suppress
from dataclasses import replace
from datetime import datetime
from pathlib import Path

import click

from ..faults import AutomaError, Fault
from ..loading import load_rules
from ..reading import search_paths
from ..reading.files import display_name
from ..reading.merge import Selection
from ..saves.disk import saved_games, saves_folder, summary_of
from ..session.line_reader import matching
from ..text.translations import wording_for
from ..text.wording import Wording
from ..tools import catalogue
from . import dialogue, interrupts, options
from .dialogue import Dialogue
from .terminal import Terminal, echo

MOST_LISTED = 20


@click.command()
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
    _converse(dialogue.start(rules, seed, lang, save or not auto), Terminal(as_json), auto)


@click.command()
@click.argument("save", required=False)
@click.option("--lang", metavar="CODE", help="The language. Default: the one that the game was started in.")
@click.option("--reload", is_flag=True, help="Read the rules afresh from their files.")
@options.as_json
def resume(save: str | None, lang: str | None, reload: bool, as_json: bool) -> None:
    """Go on with the latest game, or with SAVE: a name from `automa list`, or a path."""
    _converse(dialogue.resume(save, lang or ("en" if as_json else None), reload), Terminal(as_json))


def _converse(game: Dialogue, terminal: Terminal, auto: bool = False) -> None:
    session, words = game.session, game.session.wording
    with interrupts.CtrlC() as ctrl_c, closing(session):
        with suppress(KeyboardInterrupt), ctrl_c.stopping():
            terminal.show(game.reply)
            while auto and game.reply.question:
                terminal.show(game.stand_in())
            while not auto and not session.closed:
                over = game.reply.question is None and not terminal.as_json
                if over and terminal.is_live:
                    terminal.write("hint", words.phrase("after_the_end", word=words.options("word_undo")[0]))
                line = terminal.read(session.reader.completions())
                if line is None or (over and not line.strip()):
                    break
                terminal.show(game.send(line), asking=not session.closed)
        if not session.closed and not terminal.as_json and game.reply.question:
            terminal.show(game.send("/quit"), asking=False)
    sys.exit(1 if session.rules_failed else 0)


def _progress(path: Path) -> str:
    """Where a saved game stands, read without running it."""
    with suppress(AutomaError):
        game = summary_of(path)
        if game.finished or game.question:
            return f"{game.lines} lines, " + ("finished" if game.finished else f"at `{game.question}`")
    return "damaged"


@click.command("list")
def list_all() -> None:
    """Show the games, their variants, levels and languages, and your saved games."""
    found = catalogue.search(loading=True)
    for game in found.games.values():
        levels = [f"{level} (default)" if level == game.default_level else level for level in game.levels]
        echo([f"{game.name}: {game.title}", f"  levels: {', '.join(levels) or 'none'}"])
        echo([f"  languages: {', '.join(game.languages)}"])
        echo(f"  --variant {variant.name}: {variant.about}" for variant in game.variants)
        print()
    echo(f"variant {variant.name}, for {variant.extends}: {variant.about}" for variant in found.other_variants)
    if found.unusable:
        echo(["These files cannot be used:"])
        for path, fault in found.unusable.items():
            echo(_why_unusable(path, fault))
        print()
    echo([f"Your own rules go in {search_paths.home() / 'rulesets'}", f"Saved games, in {saves_folder()}:"])
    saved = saved_games()
    for path in saved[:MOST_LISTED]:
        name = path.stem if path.parent == saves_folder() else display_name(path)
        echo([f"  {name}  {datetime.fromtimestamp(path.stat().st_mtime):%Y-%m-%d %H:%M}, {_progress(path)}"])
    if len(saved) > MOST_LISTED:
        echo([f"  and {len(saved) - MOST_LISTED} older ones"])
    elif not saved:
        echo(["  none"])


def _why_unusable(path: Path, fault: Fault) -> Iterator[str]:
    name, place = display_name(path), fault.place
    if place and place.file != name:  # the fault lies in a file that this one needs
        yield f"  {name}: {place}: {fault.message}"
    else:
        yield f"  {place if place and place.text else name}: {fault.message}"
    if fault.hint:
        yield f"    {fault.hint}"


def _pick(terminal: Terminal, words: Wording, title: str, entries: Mapping[str, str], default: str) -> str:
    spellings = {name: [str(at), name, words.name(name)] for at, name in enumerate(entries, 1)}
    while True:
        terminal.write("question", title)
        for at, text in enumerate(entries.values(), 1):
            terminal.write("note", f"{at}. {text}")
        terminal.write("hint", words.phrase("enter_gives", value=spellings[default][0]))
        sys.stdout.flush()
        line = terminal.read(list(entries))
        if line is None or matching(line.strip(), {"quit": words.options("word_quit")}, 1):
            sys.exit(0)
        if name := matching(line.strip() or default, spellings, 1):
            return name
        terminal.write("warning", words.phrase("not_a_command", word=line[:40]))


def menu(context: click.Context) -> None:
    terminal, found = Terminal(), catalogue.search().games
    words = wording_for(None, options.system_language())
    unfinished = next((path for path in saved_games()[:MOST_LISTED] if not _progress(path).endswith("finished")), None)
    entries = {"resume": words.phrase("menu_resume", name=unfinished.stem)} if unfinished else {}
    entries |= {name: words.phrase("menu_new", title=game.title) for name, game in found.items()}
    name = _pick(terminal, words, words.phrase("menu"), entries, next(iter(entries)))
    if name not in found:
        context.invoke(resume, save=str(unfinished))
    rules = load_rules(Selection(name))
    words = wording_for(rules, options.system_language(rules))
    levels = {level: words.label(level) for level in rules.merged.rules["levels"].keys()}
    level = (
        _pick(terminal, words, words.phrase("menu_level"), levels, rules.level or next(iter(levels)))
        if levels and terminal.is_live
        else None
    )
    _converse(dialogue.start(load_rules(Selection(name, level=level)), None, words.code, save=True), terminal)

"""Every fault in a choice of rules, in their data and translations, and in a trial game."""

from collections import defaultdict
from contextlib import suppress

from ..core.faults import AutomaError, Fault, Report
from ..core.reading.merge import Selection
from ..core.reading.sentences import sentences_in
from ..core.reading.yaml_reader import read_yaml
from ..core.tree.ruleset import Ruleset
from ..words.translations import compare_translations
from . import search_paths
from .files import DISK, Disk, File, display_name
from .trial import load_and_try


def check(choice: Selection, disk: Disk = DISK) -> list[Fault]:
    """In the order of their places. The rules can be played if all are warnings."""
    return load_and_check(choice, disk)[1]


def load_and_check(choice: Selection, disk: Disk = DISK) -> tuple[Ruleset | None, list[Fault]]:
    """The rules too, if they load."""
    report = Report()
    try:
        rules, stuck = load_and_try(choice, disk)
    except AutomaError as caught:
        report.faults += caught.faults
        return None, report.in_order()
    with suppress(AutomaError), report.catching():
        report.add(*stuck, *rules.warnings)
        check_translations(rules, report, disk)
    return rules, report.in_order()


def check_translations(rules: Ruleset, report: Report, disk: Disk = DISK) -> None:
    """A game's translation also covers its parts and the variants in its folder, whether or not they are in force."""
    game, *variants = rules.merged.files
    games_own = [File(path, disk) for path in (game, *rules.merged.parts)] + search_paths.beside(disk, game, "variants")
    written: set[str] = set()
    for file in games_own + [File(path, disk) for path in variants]:
        with suppress(AutomaError):
            written |= {node.text.strip() for node in sentences_in(read_yaml("", file.read_text(), Report()))}
    covered: dict[str, set[str]] = defaultdict(set)
    for path in rules.merged.files:
        for translation in search_paths.translations(disk, path):
            names = [file.name for file in games_own] if path == game else [display_name(path)]
            covered[translation.path.stem].update(names)
    compare_translations(rules, written, covered, report)

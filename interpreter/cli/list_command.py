"""What `automa list` prints: the games, the files that cannot be used, and where each saved game stands."""

from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime
from functools import cache
from pathlib import Path

from ..authoring import inventory
from ..authoring.files import DISK, display_name, home
from ..authoring.gathering import gather
from ..core.faults import AutomaError, Fault, Report
from ..core.reading.merge import Selection
from ..play.saves.format import Summary
from ..words.faults import worded
from ..words.translations import wording_for, wording_of
from ..words.wording import Wording
from .saved_games import saved_games, saves_folder, summary_of

MOST_LISTED = 20


def words_of(game: inventory.ListedGame | None, own: Wording) -> Wording:
    """In the language of our `own`, as the game has them today."""
    if game and own.code != "en":
        with suppress(AutomaError):
            return wording_of(gather(Selection(str(game.path)), DISK, Report()), own.code)
    return own


class Listing:
    def __init__(self, lang: str) -> None:
        self._words = wording_for(None, lang)
        self._found = inventory.search(loading=True)
        self._wording = cache(lambda game: words_of(self._found.games.get(game), self._words))

    def lines(self) -> Iterator[str]:
        words, found = self._words, self._found
        for game in found.games.values():
            yield from (*self._game(game), "")
        for variant in found.other_variants:
            yield words.phrase("list_variant", name=variant.name, game=variant.extends, about=variant.about)
        if found.unusable:
            yield words.phrase("list_unusable")
            for path, fault in found.unusable.items():
                yield from _why_unusable(path, fault, words.code)
            yield ""
        yield words.phrase("list_own_rules", path=str(home() / "rulesets"))
        yield words.phrase("list_saves", path=str(saves_folder()))
        saved = saved_games()
        yield from map(self._save, saved[:MOST_LISTED])
        if len(saved) > MOST_LISTED:
            yield "  " + words.phrase("list_older", count=len(saved) - MOST_LISTED)
        elif not saved:
            yield "  " + words.options("none")[0]

    def _game(self, game: inventory.ListedGame) -> Iterator[str]:
        words = self._wording(game.name)
        levels = [
            words.phrase("list_default", level=level) if level == game.default_level else level for level in game.levels
        ]
        yield f"{game.name}: {words.text(game.title)}"
        yield "  " + words.phrase("list_levels", names=", ".join(levels) or words.options("none")[0])
        yield "  " + words.phrase("list_languages", names=", ".join(game.languages))
        yield from (f"  --variant {variant.name}: {words.text(variant.about)}" for variant in game.variants)

    def _save(self, path: Path) -> str:
        name = path.stem if path.parent == saves_folder() else display_name(path)
        standing = self._words.phrase("list_damaged")
        with suppress(AutomaError):
            game = summary_of(path)
            if game.finished or game.question:
                standing = self._standing(game)
        return f"  {name}  {datetime.fromtimestamp(path.stat().st_mtime):%Y-%m-%d %H:%M}, {standing}"

    def _standing(self, game: Summary) -> str:
        words = self._wording(game.game)
        progress = [f"{words.label(name)} {value}" for name, value in game.progress if value]
        if not game.finished:
            return ", ".join([*progress, words.phrase("list_waiting", count=game.lines, question=game.question)])
        parts = [*progress, words.phrase("list_finished", count=game.lines)]
        winners = game.winner if isinstance(game.winner, list) else [game.winner]
        if names := [words.side(str(each)) for each in winners if each is not None]:
            parts.append(words.phrase("list_winner", side=", ".join(names)))
        if game.total is not None:
            parts.append(words.phrase("list_score", total=game.total))
        return ", ".join(parts)


def _why_unusable(path: Path, fault: Fault, language: str) -> Iterator[str]:
    name, place = display_name(path), fault.place
    full = worded(fault, Wording(code=language))
    message, hint = full.message, full.hint
    if place and place.file != name:  # the fault lies in a file that this one needs
        yield f"  {name}: {place}: {message}"
    else:
        yield f"  {place if place and place.text else name}: {message}"
    if hint:
        yield f"    {hint}"

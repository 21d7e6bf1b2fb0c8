"""Words in proportion: ten times the translations, and what there is to say."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from random import Random
from string import ascii_lowercase
from tempfile import TemporaryDirectory

import yaml

import interpreter
from interpreter.authoring.translations import check_translations
from interpreter.core.faults import Report

from .measuring import Row, best_times, both, peak_bytes

USUAL_TEXTS, USUAL_KEYS = 30, 9
ENDLESS = {"only": {"do": [{"ask": "turn"}, {"try": ["act"]}, {"go": "only"}]}}


def _growth(what: str, many: Callable[[], object], usual: Callable[[], object]) -> Iterator[Row]:
    slow, quick = best_times(many, lambda: [usual() for _ in range(10)], repeats=5)
    yield Row(f"{what}, time", 10 * slow / quick, 12, detail=both(slow, quick / 10))
    large, small = peak_bytes(many), peak_bytes(usual)
    yield Row(f"{what}, memory", large / small, 12, detail=f"{large // 1000} kB beside {small // 1000} kB at the peak")


def _loaded(sections: dict[str, object], texts: dict[str, str] | None = None) -> interpreter.Ruleset:
    rules = {"format": 1, "id": "wordy", "flow": ENDLESS, "questions": {"turn": {"text": "Go on."}}} | sections
    with TemporaryDirectory() as folder:
        Path(folder, "wordy.yaml").write_text(yaml.safe_dump(rules, sort_keys=False), "utf-8")
        if texts:
            Path(folder, "wordy", "translations").mkdir(parents=True)
            translation = yaml.safe_dump({"format": 1, "texts": texts})
            Path(folder, "wordy", "translations", "xx.yaml").write_text(translation, "utf-8")
        return interpreter.load(Path(folder, "wordy.yaml"))


def _checking(count: int, stale: bool) -> Callable[[], object]:
    chance = Random(1)
    words = ["".join(chance.choices(ascii_lowercase, k=6)) for _ in range(200)]
    texts = [" ".join(chance.choices(words, k=8)) for _ in range(count)]
    translated = {f"{text} then" if stale else text: text.upper() for text in texts}
    rules = _loaded({"actions": {"act": {"do": [{"say": text} for text in texts]}}}, translated)
    return lambda: check_translations(rules, Report())


def more_translations() -> Iterator[Row]:
    for stale, kind in ((False, "fresh"), (True, "stale")):
        many, usual = _checking(10 * USUAL_TEXTS, stale), _checking(USUAL_TEXTS, stale)
        yield from _growth(f"ten times the {kind} translations", many, usual)


def _talkative(keys: int) -> interpreter.Game:
    """Each line says 17 times a map of maps of cards, each of which is shown in 2,000 characters."""
    types = {
        "k": {"values": [f"k{number}" for number in range(keys)]},
        "card": {"fields": {"n": "number"}, "shown": "word " * 399 + "{n}"},
    }
    state = {"m": {"type": "card by k by k", "hidden": True}}
    actions = {"act": {"do": [{"say": f"{at} {{m}}"} for at in range(17)]}}
    game = interpreter.start(_loaded({"types": types, "state": state, "actions": actions}))
    game.send("")
    return game


def _fresh_log(game: interpreter.Game) -> interpreter.Reply:
    game._session.views.events._worded.cache_clear()
    return game.send("log")


def more_output() -> Iterator[Row]:
    games = _talkative(10 * USUAL_KEYS), _talkative(USUAL_KEYS)
    many, usual = (partial(_fresh_log, game) for game in games)
    yield from _growth("a hundred times as much to say", many, usual)
    long, short = (sum(len(event.text) for event in task().events) for task in (many, usual))
    yield Row("a hundred times as much to say, characters", long / short, 1.1, detail=f"{long} beside {short}")

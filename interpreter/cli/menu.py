"""The menu of a bare `automa`: which game, and in a terminal how it is set up. Enter always goes on."""

import sys
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from ..authoring import inventory
from ..authoring.gathering import load_rules
from ..core.checker.value_codec import encode
from ..core.checker.value_reader import read
from ..core.faults import AutomaError
from ..core.reading.merge import Selection
from ..core.tree.looks import USUAL_WAY
from ..play.spellings import Spellings
from ..play.views.records import SettingView
from ..play.views.set_up import settings_view, variant_label, ways_view
from ..play.views.values import ValueViews
from ..words.faults import refusal
from ..words.translations import languages, nearest_wording, wording_for
from ..words.wording import Wording
from . import api, options
from .list_command import MOST_LISTED, words_of
from .saved_games import saved_games, summary_of
from .terminal import Terminal

LANGUAGE_NAMES = {"en": "English", "de": "Deutsch", "it": "Italiano"}
Entries = Mapping[str, str]


def chosen_game(terminal: Terminal) -> api.Game:
    """A pipe is asked for the game alone, and its next line goes to that game."""
    found, words = inventory.search().games, options.wording()
    unfinished = next((path for path in saved_games()[:MOST_LISTED] if not _is_finished(path)), None)
    entries = {"resume": words.phrase("menu_resume", name=unfinished.stem)} if unfinished else {}
    for name, game in found.items():
        entries[name] = words.phrase("menu_new", title=words_of(game, words).text(game.title))
    spelt = {name: [words.name(name), name] for name in entries}
    name = _pick(terminal, words, words.phrase("menu"), entries, "1", spelt) or next(iter(entries))
    if name not in found:
        return api.resume(unfinished)
    set_up = SetUp(terminal, found[name])
    while terminal.is_live and set_up.change_something():
        pass
    return api.start(set_up.rules, lang=set_up.words.code, save=True)


def _is_finished(path: Path) -> bool:
    with suppress(AutomaError):
        return summary_of(path).finished
    return False


def _typed(terminal: Terminal, completions: Sequence[str] = ()) -> str:
    sys.stdout.flush()
    line = terminal.read(completions)
    if line is None:
        sys.exit(0)
    return line.strip()


def _pick(
    terminal: Terminal, words: Wording, title: str, entries: Entries, on_enter: str, spelt: Mapping[str, Sequence[str]]
) -> str | None:
    """The entry whose number or name is typed, or None for a bare Enter. `spelt` may also name unlisted ones."""
    numbers = {name: [str(at)] for at, name in enumerate(entries, 1)}
    spellings = Spellings({name: [*numbers.get(name, ()), *spelt.get(name, ())] for name in [*entries, *spelt]})
    completions = [ways[0] for ways in spelt.values()]
    refusal = ""
    while True:
        terminal.write("question", title)
        for at, text in enumerate(entries.values(), 1):
            terminal.write_entry(at, text)
        terminal.write("hint", words.phrase("enter_gives", value=on_enter))
        if refusal and terminal.is_live:  # above a long menu, it would be off the screen
            terminal.write("warning", refusal)
        line = _typed(terminal, completions)
        if not line:
            return None
        if not spellings.find(line) and Spellings({"quit": words.options("word_quit")}).find(line, 1):
            sys.exit(0)
        if name := spellings.find(line, 1):
            return name
        refusal = words.phrase("not_a_command", word=line[:40])
        if not terminal.is_live:
            terminal.write("warning", refusal)


class Topic(NamedTuple):
    """An entry of the set-up: how it stands, what can be chosen there, and what takes the name of a choice."""

    standing: str
    choices: Entries
    take: Callable[[str], None]


class SetUp:
    """A change is kept only if the rules load with it, so the game can always start."""

    def __init__(self, terminal: Terminal, game: inventory.ListedGame) -> None:
        self._terminal = terminal
        self._choice = Selection(game.name)
        self.rules = load_rules(self._choice)
        self.words = wording_for(self.rules, options.language(self.rules))
        self._variants = {each.name: each for each in game.variants if each.name != self.rules.unattended}
        self._ways = [name for name in self.rules.looks.ways if name in self._variants]
        self._chosen: list[str] = []  # variants, with the way to play first

    def change_something(self) -> bool:
        """False once the player wants to start. Any topic's choice can be named at once."""
        words, topics, settings = self.words, self._topics(), self._settings()
        entries = {kind: topic.standing for kind, topic in topics.items() if topic.choices and kind != "setting"}
        entries |= {f"setting {name}": _entry(each) for name, each in settings.items() if each["prominent"]}
        entries |= {"setting": topics["setting"].standing} if topics["setting"].choices else {}
        spelt = {kind: [text.partition(":")[0], kind] for kind, text in entries.items() if kind in topics}
        spelt |= {f"{kind} {name}": ways for kind in topics for name, ways in self._spelt(topics[kind].choices).items()}
        spelt |= {f"setting {name}": [words.name(name), name] for name in settings}
        title = words.phrase("menu_set_up", title=words.text(self.rules.title))
        if not (picked := self._pick(title, entries, "menu_start", spelt)):
            return False
        kind, _, named = picked.partition(" ")
        _, choices, take = topics[kind]
        try:
            if name := named or self._pick(words.phrase(f"menu_{kind}"), choices, "menu_back", self._spelt(choices)):
                take(name)
        except AutomaError as caught:
            self._terminal.write("warning", words.phrase("menu_refused", reason=caught.faults[0]))
        return True

    def _topics(self) -> dict[str, Topic]:
        rules, words, none = self.rules, self.words, self.words.options("none")[0]
        way = variant_label(rules, words, next((name for name in self._ways if name in self._chosen), USUAL_WAY))
        ways = {
            each["variant"] or USUAL_WAY: f"{each['label']}: {each['about']}".removesuffix(": ")
            for each in ways_view(rules, words)
            if self._ways and each["variant"] in (None, *self._ways)
        }
        levels = {level: words.label(level) for level in rules.levels}
        variants = {
            name: f"[{'x' if name in self._chosen else ' '}] {name}: {words.text(each.about)}".removesuffix(": ")
            for name, each in self._variants.items()
            if name not in self._ways
        }
        level, chosen = levels.get(rules.level or "", none), [name for name in variants if name in self._chosen]
        codes = {code: LANGUAGE_NAMES.get(code, code) for code in languages(rules)}
        settings = {name: each for name, each in self._settings().items() if not each["prominent"]}
        others = {name: f"{each['label']}: {each['shown']['text']}" for name, each in settings.items()}
        return {
            "way": Topic(words.phrase("menu_way_is", name=way), ways, self._take_way),
            "level": Topic(words.phrase("menu_level_is", level=level), levels, lambda name: self._load(level=name)),
            "variant": Topic(words.phrase("menu_variants_are", names=chosen or none), variants, self._toggle),
            "language": Topic(words.phrase("menu_language_is", name=codes[words.code]), codes, self._speak),
            "setting": Topic(words.phrase("menu_more"), others, self._set),
        }

    def _spelt(self, choices: Entries) -> dict[str, list[str]]:
        return {name: [self.words.name(name), name, text] for name, text in choices.items()}

    def _pick(self, title: str, entries: Entries, on_enter: str, spelt: dict[str, list[str]]) -> str | None:
        print()
        return _pick(self._terminal, self.words, title, entries, self.words.phrase(on_enter), spelt)

    def _settings(self) -> dict[str, SettingView]:
        """Those that matter come first, in the order that the ruleset gives them."""
        views = {each["name"]: each for each in settings_view(self.rules, ValueViews(self.words, self.rules.looks))}
        return {name: views[name] for name in (*self.rules.looks.set_up, *views) if name in views}

    def _load(self, **changes: Any) -> None:
        rules = load_rules(choice := replace(self._choice, **changes))
        self._choice, self.rules, self.words = choice, rules, nearest_wording(rules, self.words.code)

    def _choose(self, names: list[str]) -> None:
        """A level or a setting that only a variant has goes with it."""
        choice, paths = self._choice, [str(self._variants[name].path) for name in names]
        if choice.level or choice.settings:
            plain = load_rules(Selection(choice.game, paths))
            settings = {name: value for name, value in choice.settings.items() if name in plain.settings}
            choice = replace(choice, level=choice.level if choice.level in plain.levels else None, settings=settings)
        self._load(variants=paths, level=choice.level, settings=choice.settings)
        self._chosen = names

    def _take_way(self, way: str) -> None:
        others = [name for name in self._chosen if name not in self._ways]
        self._choose(others if way == USUAL_WAY else [way, *others])

    def _toggle(self, name: str) -> None:
        self._choose([each for each in self._chosen if each != name] if name in self._chosen else [*self._chosen, name])

    def _speak(self, code: str) -> None:
        self.words = wording_for(self.rules, code)

    def _set(self, name: str) -> None:
        terminal, words, setting, view = self._terminal, self.words, self.rules.settings[name], self._settings()[name]
        example = words.example(setting.type, self.rules.start[setting.slot])
        print()
        while True:
            terminal.write("question", view["about"] or view["label"])
            for hint in (*view["remarks"], *words.legend(setting.type), words.phrase("enter_gives", value=example)):
                terminal.write("hint", hint)
            if not (line := _typed(terminal)):
                return None
            try:
                value = encode(setting.type, read(setting.type, line, words))
                return self._load(settings={**self._choice.settings, name: value})
            except AutomaError as caught:
                terminal.write("warning", refusal(caught.faults[0], words))


def _entry(setting: SettingView) -> str:
    return f"{(setting['about'] or setting['label']).rstrip('.')}: {setting['shown']['text']}"

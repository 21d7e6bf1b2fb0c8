"""The menu of a bare `automa`: which game, and in a terminal how it is set up. Enter always goes on."""

import sys
from collections.abc import Mapping, Sequence
from dataclasses import replace

from ..authoring.gathering import load_rules
from ..authoring.inventory import ListedGame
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
from . import options
from .terminal import Terminal

LANGUAGE_NAMES = {"en": "English", "de": "Deutsch", "it": "Italiano"}
Entries = Mapping[str, str]


def _typed(terminal: Terminal, completions: Sequence[str] = ()) -> str:
    sys.stdout.flush()
    line = terminal.read(completions)
    if line is None:
        sys.exit(0)
    return line.strip()


def pick(
    terminal: Terminal,
    words: Wording,
    title: str,
    entries: Entries,
    on_enter: str,
    spelt: Mapping[str, Sequence[str]] | None = None,
) -> str | None:
    """The entry whose number or name is typed, or None for a bare Enter. `spelt` may also name unlisted ones."""
    spelt = {name: [words.name(name), name] for name in entries} if spelt is None else spelt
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
        if name := spellings.find(line):
            return name
        if Spellings({"quit": words.options("word_quit")}).find(line, 1):
            sys.exit(0)
        if name := spellings.find(line, 1):
            return name
        refusal = words.phrase("not_a_command", word=line[:40])
        if not terminal.is_live:
            terminal.write("warning", refusal)


class SetUp:
    """A change is kept only if the rules load with it, so the game can always start."""

    def __init__(self, terminal: Terminal, game: ListedGame) -> None:
        self._terminal = terminal
        self._choice = Selection(game.name)
        self.rules = load_rules(self._choice)
        self.words = wording_for(self.rules, options.system_language(self.rules))
        self._variants = {each.name: each for each in game.variants if each.name != self.rules.unattended}
        self._ways = {name: self._variants.pop(name) for name in self.rules.looks.ways if name in self._variants}

    def run(self) -> None:
        while name := self._ask():
            kind, _, value = name.partition(" ")
            try:
                self._change(kind, value)
            except AutomaError as caught:
                reason = caught.faults[0]
                self._terminal.write("warning", self.words.phrase("menu_refused", reason=reason))

    def _ask(self) -> str | None:
        """Each entry is a kind of change and, if that says all, its value."""
        words, entries = self.words, dict[str, str]()
        levels, settings = self._levels(), self._settings()
        if self._ways:
            way = next((name for name in self._ways if name in self.rules.merged.variants), USUAL_WAY)
            entries["way"] = words.phrase("menu_way_is", name=variant_label(self.rules, words, way))
        if levels:
            level = levels.get(self.rules.level or "", words.options("none")[0])
            entries["level"] = words.phrase("menu_level_is", level=level)
        if self._variants:
            names = ", ".join(self._chosen_variants()) or words.options("none")[0]
            entries["variant"] = words.phrase("menu_variants_are", names=names)
        entries["language"] = words.phrase("menu_language_is", name=LANGUAGE_NAMES.get(words.code, words.code))
        spelt = {name: [text.partition(":")[0], name] for name, text in entries.items()}
        entries |= {f"setting {each['name']}": _entry(each) for each in settings if each["prominent"]}
        if not all(each["prominent"] for each in settings):
            entries["setting"] = words.phrase("menu_more")
            spelt["setting"] = [entries["setting"]]
        spelt |= {f"level {name}": [label, name] for name, label in levels.items()}
        spelt |= {f"way {name}": [name] for name in self._ways}
        spelt |= {f"variant {name}": [name] for name in self._variants}
        spelt |= {f"language {code}": [name, code] for code, name in self._languages().items()}
        spelt |= {f"setting {each['name']}": [words.name(each["name"]), each["name"]] for each in settings}
        print()
        title = words.phrase("menu_set_up", title=words.text(self.rules.title))
        return pick(self._terminal, words, title, entries, words.phrase("menu_start"), spelt)

    def _change(self, kind: str, value: str) -> None:
        words = self.words
        if kind == "level" and (level := value or self._pick(words.phrase("menu_level"), self._levels())):
            self._load(replace(self._choice, level=level))
        elif kind == "way" and (name := value or self._pick(words.phrase("menu_way"), self._way_entries())):
            self._take_way(name)
        elif kind == "variant" and (name := value or self._pick(words.phrase("menu_variant"), self._variant_entries())):
            self._toggle(str(self._variants[name].path))
        elif kind == "language" and (code := value or self._pick(words.phrase("menu_language"), self._languages())):
            self.words = wording_for(self.rules, code)
        elif kind == "setting":
            settings = {each["name"]: each for each in self._settings()}
            others = {name: f"{each['label']}: {each['shown']['text']}" for name, each in settings.items()}
            others = {name: text for name, text in others.items() if not settings[name]["prominent"]}
            if name := value or self._pick(words.phrase("menu_setting"), others):
                self._set(settings[name])

    def _pick(self, title: str, entries: Entries) -> str | None:
        spelt = {name: [self.words.name(name), name, text] for name, text in entries.items()}
        print()
        return pick(self._terminal, self.words, title, entries, self.words.phrase("menu_back"), spelt)

    def _load(self, choice: Selection) -> None:
        rules = load_rules(choice)
        self.words = nearest_wording(rules, self.words.code)
        self._choice, self.rules = choice, rules

    def _levels(self) -> Entries:
        return {level: self.words.label(level) for level in self.rules.levels}

    def _languages(self) -> Entries:
        return {code: LANGUAGE_NAMES.get(code, code) for code in languages(self.rules)}

    def _settings(self) -> list[SettingView]:
        """Those that matter come first, in the order that the ruleset gives them."""
        order = {name: at for at, name in enumerate(self.rules.looks.set_up)}
        settings = settings_view(self.rules, ValueViews(self.words, self.rules.looks))
        return sorted(settings, key=lambda each: order.get(each["name"], len(order)))

    def _way_entries(self) -> Entries:
        ways = {each["variant"] or USUAL_WAY: each for each in ways_view(self.rules, self.words)}
        offered = {name: way for name, way in ways.items() if name in (USUAL_WAY, *self._ways)}
        return {name: f"{way['label']}: {way['about']}".removesuffix(": ") for name, way in offered.items()}

    def _take_way(self, way: str) -> None:
        paths = {name: str(each.path) for name, each in self._ways.items()}
        others = [path for path in self._choice.variants if path not in paths.values()]
        self._load(replace(self._choice, variants=[paths[way], *others] if way in paths else others))

    def _chosen_variants(self) -> list[str]:
        return [name for name, each in self._variants.items() if str(each.path) in self._choice.variants]

    def _variant_entries(self) -> Entries:
        chosen = self._chosen_variants()
        return {
            name: f"[{'x' if name in chosen else ' '}] {name}: {self.words.text(each.about)}".removesuffix(": ")
            for name, each in self._variants.items()
        }

    def _toggle(self, path: str) -> None:
        chosen = self._choice.variants
        variants = [each for each in chosen if each != path] if path in chosen else [*chosen, path]
        self._load(replace(self._choice, variants=variants))

    def _set(self, view: SettingView) -> None:
        terminal, words, setting = self._terminal, self.words, self.rules.settings[view["name"]]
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
                return self._load(replace(self._choice, settings={**self._choice.settings, setting.name: value}))
            except AutomaError as caught:
                terminal.write("warning", refusal(caught.faults[0], words))


def _entry(setting: SettingView) -> str:
    return f"{(setting['about'] or setting['label']).rstrip('.')}: {setting['shown']['text']}"

"""The form's edits. Each changes only what it is about, so whatever else the author has written stays."""

import re
import unicodedata
from collections.abc import Collection, Iterable
from copy import deepcopy
from itertools import count, pairwise
from typing import Any

from interpreter.core.checker.syntax_advice import RESERVED
from interpreter.core.checker.value_codec import encode
from interpreter.core.faults import error
from interpreter.core.tree.parts import Path
from interpreter.words.catalogue import own_languages
from interpreter.words.wording import Wording

from ..forms.difference import at
from ..forms.records import FormEdit
from ..yaml_text import LONGEST_NAME, STEP, YamlText, inline, same
from .outline import Counter, Outline

SECTIONS = "format id title about settings default_level levels state dice decks flow commands score looks data".split()
SPOKEN_FOR = {*RESERVED, "total", "it", "answer", "about", "ruling", "unchecked", "null"}
LETTERS = "[A-Za-z0-9À-ÖØ-öø-ɏ]+"
WIDEST = 100
MOST_TURNS = 200
MOST = 9999  # of a counter's start or limit
HEAD_START = 5


def tidy(text: str) -> str:
    return " ".join(unicodedata.normalize("NFC", text).split())


def name_for(words: str, taken: Collection[str], otherwise: str) -> str:
    """One that is free, and as like the words as a name can be."""
    name = "_".join(re.findall(LETTERS, tidy(words)))[:LONGEST_NAME]
    if not name[:1].isalpha():
        name = f"{otherwise}_{name}".strip("_")
    used = {each.casefold() for each in (*taken, *SPOKEN_FOR)}
    numbered = (f"{name}_{number}" if number > 1 else name for number in count(1))
    return next(each for each in numbered if each.casefold() not in used)


def as_message(text: str) -> str:
    return text.replace("{", "{{").replace("}", "}}")


def as_typed(message: str) -> str:
    return message.replace("{{", "{").replace("}}", "}")


def by_hand(key: str, value: Any, indent: str) -> list[str]:
    """As an author lays it out: a short entry on one line, and a line for each step and each row."""
    head, inner = f"{indent}{inline(key)}:", indent + STEP
    if isinstance(value, list) and key == "rows":
        return [head, *(f"{inner}- {inline(row)}" for row in value)]
    if isinstance(value, list) and key == "do":
        return [head, *(line for step in value for line in _step(step, inner))]
    if isinstance(value, dict) and value and (not indent or "do" in value or len(head + inline(value)) > WIDEST):
        return [head, *(line for name, part in value.items() for line in by_hand(name, part, inner))]
    return [f"{head} {inline(value)}"]


def _step(step: Any, indent: str) -> list[str]:
    if not isinstance(step, dict) or not step:
        return [f"{indent}- {inline(step)}"]
    first, *others = [line for key, part in step.items() for line in by_hand(key, part, indent + STEP)]
    return [f"{indent}- {first.lstrip()}", *others]


def _number(typed: Any, low: int, high: int) -> int:
    text = str(typed).strip().replace("−", "-")
    if not re.fullmatch(r"[+-]?[0-9]{1,9}", text) or not low <= int(text) <= high:
        raise error("form_needs_number", low=low, high=high)
    return int(text)


def _new_words(typed: Any, others: Iterable[str]) -> str:
    words = tidy(str(typed))
    if not 0 < len(words) <= LONGEST_NAME:
        raise error("form_needs_name", most=LONGEST_NAME)
    if words.casefold() in (each.replace("_", " ").casefold() for each in others):
        raise error("form_name_taken")
    return words


def _rename(entries: Any, old: str, new: str) -> None:
    if isinstance(entries, dict) and old in entries:
        renamed = {new if key == old else key: value for key, value in entries.items()}
        entries.clear()
        entries.update(renamed)


class Making:
    """Where others build on the rules, a counter `keeps_its_name` in them, and only gets another label."""

    def __init__(self, outline: Outline, text: str, lang: str, keeps_its_name: bool = False) -> None:
        self.outline, self.text, self.keeps_its_name = outline, YamlText(text, by_hand), keeps_its_name
        self.rules: dict[str, Any] = self.text.root.plain()
        self.say = Wording(code=lang).phrase
        self.table, self.turn = outline.table.path, outline.turn.path
        self.steps: list[Any] = at(self.rules, self.turn / "do")
        self.command = outline.ending_command or self._free(self.say("made_command"))

    def edited(self, edit: FormEdit) -> str:
        """A path is a part of the form, and then the place of a counter or a level, from 0."""
        (part, _, place), key, value = edit["path"].partition("."), edit.get("field", ""), edit.get("value")
        rows = {"counters": self.outline.counters, "levels": self.rules.get("levels", {})}.get(part, ())
        row = int(place) if place in map(str, range(len(rows))) else None
        before = deepcopy(self.rules)
        match edit["do"], part, row:
            case "put", "title", None:
                self.rules["title"] = _new_words(value, ())
            case "put", "set_up", None:
                self._put_set_up(str(value))
            case "put", "turns", None:
                self._put(self.outline.turns.path / "default", _number(value, 1, MOST_TURNS))
            case "put", "when_empty", None:
                self._put_when_empty(bool(value))
            case "put", "on_request", None:
                self._put_command(bool(value))
            case "add", "counters", None:
                self._add_counter(str(value))
            case "put", "counters", int():
                self._put_counter(row, key, value)
            case "remove", "counters", int():
                self._remove_counter(row)
            case "add", "levels", None:
                self._add_level()
            case "put", "levels", int():
                self._put_level(list(self.rules["levels"])[row], key, value)
            case "remove", "levels", int():
                self._remove_level(list(self.rules["levels"])[row])
            case _:
                raise error("bad_request", where="`edit`")
        return self._written(before)

    def with_rows(self, rows: list[dict[str, Any]]) -> str:
        """A mark is written only where it is set. A die's rows are looked up in order, and the last gives its faces."""
        before, table = deepcopy(self.rules), self.outline.table
        rows = sorted(rows, key=lambda row: [row[name] for name in table.unique if self.outline.die])
        cells = [{name: encode(table.row.fields[name], value) for name, value in row.items()} for row in rows]
        self._put(
            self.table / "rows", [{name: cell for name, cell in row.items() if cell is not False} for row in cells]
        )
        self._put(self.table / "stand_in", None)
        if die := self.outline.die:
            self._put(die.path / "faces", f"1..{rows[-1][table.unique[0]]}")
        return self._written(before)

    def _written(self, before: dict[str, Any]) -> str:
        for key, entries in self.rules.items():
            later = SECTIONS[SECTIONS.index(key) + 1 :] if key in SECTIONS else ()
            if same(entries, before.get(key)):
                continue
            if key not in before or not isinstance(entries, dict):
                self.text.put(key, entries, later)
                continue
            for name, entry in entries.items():
                self.text.put_in(key, name, entry)
            for name in before[key].keys() - entries.keys():
                self.text.drop_in(key, name)
            for earlier, name in pairwise(entries):
                self.text.put_behind(name, earlier, key)
        for key in before.keys() - self.rules.keys():
            self.text.drop(key)
        return str(self.text)

    def _put(self, path: Path, value: Any) -> None:
        """None takes it out, with all that is empty then."""
        if value is not None:
            if at(self.rules, path.parent) is None:
                self._put(path.parent, {})
            at(self.rules, path.parent)[path.name] = value
        elif isinstance(holder := at(self.rules, path.parent), dict) and path.name in holder:
            del holder[path.name]
            if not holder and path.parent:
                self._put(path.parent, None)

    def _free(self, words: str, but: str = "") -> str:
        rules, shared = self.rules, ("settings", "state", "decks", "dice", "data", "terms", "score", "flow", "commands")
        taken = {name for section in shared for name in rules.get(section) or ()} | {*at(rules, self.table / "columns")}
        taken |= {self.outline.card, *self.outline.rules.state}
        return name_for(words, taken - {but}, self.say("made_counter"))

    def _put_set_up(self, text: str) -> None:
        """A line that has not changed keeps its placeholders."""
        kept = {as_typed(line): line for line in self.outline.set_up_lines}
        lines = [kept.get(line, as_message(line)) for line in map(tidy, text.splitlines()) if line]
        name = self.outline.set_up or self._free(self.say("made_set_up"))
        phase = {key: part for key, part in self.rules["flow"].pop(name, {}).items() if key != "say"}
        if lines:
            self.rules["flow"] = {name: phase | {"do": [{"say": line} for line in lines]}, **self.rules["flow"]}

    def _put_when_empty(self, is_wanted: bool) -> None:
        """The aid prints the turn's `about` in place of its rules, so that must say it too."""
        turn = at(self.rules, self.turn)
        self._put(self.turn / "until", self.outline.when_empty if is_wanted else None)
        turn["do"] = turn.pop("do")  # the steps stand last
        if isinstance(turn.get("about"), str):
            for code in own_languages():
                turn["about"] = turn["about"].removesuffix(" " + Wording(code=code).phrase("made_until_empty"))
            if is_wanted:
                turn["about"] += " " + self.say("made_until_empty")

    def _end(self) -> Path:
        return Path.of("flow", self.outline.end or self._free(self.say("made_end")))

    def _put_command(self, is_wanted: bool) -> None:
        end = self._end()
        command = {"about": self.say("made_command_about"), "do": {"go": end.name}}
        self._put(Path.of("commands", self.command), command if is_wanted else None)
        self._put_end(end)

    def _put_end(self, end: Path) -> None:
        """The phase is there for as long as anything leads to it."""
        self._put(end / "as_soon_as", self.outline.limits())
        is_wanted = at(self.rules, Path.of("commands", self.command)) is not None
        self._put(end, at(self.rules, end) or ({} if is_wanted else None))

    def _named(self) -> list[Path]:
        """The mappings in which a counter has an entry."""
        looks = [Path.of("looks", "state"), Path.of("looks", "types", self.table.name, "fields")]
        return [*looks, Path.of("state"), Path.of("score"), self.table / "columns"]

    def _label(self, counter: Counter) -> None:
        label = counter.label if counter.label != counter.name.replace("_", " ") else None
        for looks in self._named()[:2]:
            self._put(looks / counter.name / "label", label)
        if counter.setting:
            self._put(Path.of("looks", "settings", counter.setting, "label"), label and self._start_words(counter))

    def _start_words(self, counter: Counter) -> str:
        return self.say("made_start", name=counter.label)

    def _add_counter(self, typed: str) -> None:
        counters = self.outline.counters
        label = _new_words(typed, (each.label for each in counters))
        counter = Counter(self._free(label), label, 0)
        self._put(Path.of("state", counter.name), {"start": 0, "show": True})
        columns = at(self.rules, self.table / "columns")
        marks = {name: columns.pop(name) for name, kind in list(columns.items()) if kind == "yes or no"}
        columns |= {counter.name: "number", **marks}
        for row in at(self.rules, self.table / "rows"):
            row[counter.name] = 0
        self.steps.append(self.outline.step_of(counter))
        self._label(counter)
        if not counters:
            self._put(Path.of("score", counter.name), counter.name)

    def _put_counter(self, row: int, key: str, value: Any) -> None:
        counters = self.outline.counters
        old = counters[row]
        if key == "start":
            path = Path.of("settings", old.setting, "default") if old.setting else Path.of("state", old.name, "start")
            self._put(path, _number(value, -MOST, MOST))
        elif key == "scores":
            self._put(Path.of("score", old.name), old.name if value else None)
        elif key == "limit":
            counters[row] = old._replace(limit=_number(value, old.start + 1, MOST) if str(value).strip() else None)
        else:
            label = _new_words(value, (each.label for each in counters if each is not old))
            counters[row] = old._replace(
                label=label, name=old.name if self.keeps_its_name else self._free(label, old.name)
            )
            self._rename_counter(old, counters[row])
        self._put_end(self._end())

    def _rename_counter(self, old: Counter, new: Counter) -> None:
        for entries in (*(at(self.rules, path) for path in self._named()), *at(self.rules, self.table / "rows")):
            _rename(entries, old.name, new.name)
        self.steps[self.steps.index(self.outline.step_of(old))] = self.outline.step_of(new)
        if new.scores:
            self.rules["score"][new.name] = new.name
        if old.setting:
            words = self._start_words(new)
            setting = old.setting if self.keeps_its_name else self._free(words, old.setting)
            looks = at(self.rules, Path.of("looks", "settings"))
            for entries in (self.rules["settings"], looks, *self.rules.get("levels", {}).values()):
                _rename(entries, old.setting, setting)
            self.rules["settings"][setting]["about"] = as_message(words)
            self.rules["state"][new.name]["start"] = setting
            new = new._replace(setting=setting)
        self._label(new)

    def _remove_counter(self, row: int) -> None:
        gone = self.outline.counters.pop(row)
        settings = [Path.of("settings", gone.setting), Path.of("looks", "settings", gone.setting)]
        for path in (*(each / gone.name for each in self._named()), *settings):
            self._put(path, None)
        for cells in at(self.rules, self.table / "rows"):
            cells.pop(gone.name, None)
        for level in self.rules.get("levels", {}).values():
            level.pop(gone.setting, None)
        self.steps.remove(self.outline.step_of(gone))
        self._put_end(self._end())

    def _add_level(self) -> None:
        """The first comes with the usual one. Each is made different at once, so that it shows what a level can do."""
        if not self.rules.get("levels"):
            usual = self.say("made_usual_level")
            self.rules |= {"default_level": usual, "levels": {usual: {}}}
        levels, counters = self.rules["levels"], self.outline.counters
        more = len(levels)
        name = name_for(self.say("made_level", harder=more > 1), levels, "")
        levels[name] = {}
        if counters:
            self._put_level(name, "0", counters[0].start + HEAD_START * more)
        else:
            self._put_level(name, "turns", min(self.outline.turns.usual + 2 * more, MOST_TURNS))

    def _put_level(self, name: str, key: str, value: Any) -> None:
        """The key is `name`, `turns` or a counter's place. A level names only what it has different."""
        levels, counters = self.rules["levels"], self.outline.counters
        if key == "name":
            new = _new_words(value, levels.keys() - {name}).replace(" ", "_")
            if not re.fullmatch(f"{LETTERS}([_-]{LETTERS})*", new):
                raise error("form_needs_plain_name")
            _rename(levels, name, new)
            if self.rules.get("default_level") == name:
                self.rules["default_level"] = new
            return
        if key in map(str, range(len(counters))):
            counter = counters[int(key)]
            setting, usual, number = self._setting_for(counter), counter.start, _number(value, -MOST, MOST)
        else:
            setting, usual, number = self.outline.turns.name, self.outline.turns.usual, _number(value, 1, MOST_TURNS)
        levels[name] = (levels[name] or {}) | {setting: number}
        if number == usual:
            del levels[name][setting]

    def _setting_for(self, counter: Counter) -> str:
        if counter.setting:
            return counter.setting
        words = self._start_words(counter)
        name = self._free(words)
        self.rules["settings"][name] = {"default": counter.start, "about": as_message(words)}
        self.rules["state"][counter.name]["start"] = name
        self._label(counter._replace(setting=name))
        return name

    def _remove_level(self, name: str) -> None:
        """A last one that changes nothing is no level."""
        levels = self.rules["levels"]
        del levels[name]
        if len(levels) < 2 and not any(levels.values()):
            del self.rules["levels"]
        if "levels" not in self.rules or self.rules.get("default_level") == name:
            self.rules.pop("default_level", None)

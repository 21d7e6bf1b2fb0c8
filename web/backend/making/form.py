"""The form's fields. Each says what it shows of the outline, and what an entry in it does to that."""

import re
from collections.abc import Callable, Iterable
from functools import partial
from typing import Any, Literal, TypedDict

from interpreter.core.faults import error
from interpreter.words.catalogue import own_languages
from interpreter.words.wording import Wording

from ..forms.records import FormEdit
from ..naming import LETTERS, LONGEST_NAME, name_for, tidy
from .outline import Amount, Counter, Level, Outline
from .writing import as_message

MOST_TURNS = 200
MOST = 9999  # of a counter's start or limit
HEAD_START = 5
NAMED = ("settings", "state", "decks", "dice", "data", "terms", "score", "flow", "commands")


class MadeField(TypedDict):
    """It sends its `edit`, with what is typed or ticked. `finish` only hands in the field beside it."""

    kind: Literal["name", "lines", "number", "mark", "add", "remove", "finish"]
    label: str
    value: str
    hint: str
    edit: FormEdit


class MadePart(TypedDict):
    title: str
    about: str
    rows: list[list[MadeField]]


def _as_typed(message: str) -> str:
    return message.replace("{{", "{").replace("}}", "}")


def _number(typed: Any, low: int, high: int) -> int:
    text = str(typed).strip().replace("−", "-")
    if not re.fullmatch(r"[+-]?[0-9]{1,9}", text) or not low <= int(text) <= high:
        raise error("form_needs_number", low=low, high=high)
    return int(text)


def _most(amount: Amount) -> int:
    """A counter that began at its limit would end the game before the first turn."""
    if not isinstance(amount, Counter):
        return MOST_TURNS
    return MOST if amount.limit is None else amount.limit - 1


def _new_words(typed: Any, others: Iterable[str]) -> str:
    words = tidy(str(typed))
    if not 0 < len(words) <= LONGEST_NAME:
        raise error("form_needs_name", most=LONGEST_NAME)
    if words.casefold() in (each.replace("_", " ").casefold() for each in others):
        raise error("form_name_taken")
    return words


class Form:
    """Where others build on the rules, a counter `keeps_its_name` in them, and only gets another label."""

    def __init__(self, outline: Outline, lang: str, keeps_its_name: bool = False) -> None:
        self.outline, self.keeps_its_name, self.say = outline, keeps_its_name, Wording(code=lang).phrase
        self._takers: dict[str, Callable[[Any], object]] = {}
        outline.set_up = outline.set_up or self._free(self.say("made_set_up"))
        outline.end = outline.end or self._free(self.say("made_end"))
        self.parts: list[MadePart] = [{"title": "", "about": "", "rows": self._head()}]
        for name, rows in (("counters", self._counters()), ("ending", self._ending()), ("levels", self._levels())):
            self.parts.append(
                {"title": self.say(f"form_{name}"), "about": self.say(f"form_{name}_about"), "rows": rows}
            )

    def take(self, edit: FormEdit) -> None:
        taker = self._takers.get(f"{edit['do']} {edit['path']} {edit.get('field', '')}".strip())
        if taker is None:
            raise error("bad_request", where="`edit`")
        taker(edit.get("value"))

    def _field(
        self, kind: Any, edit: str, label: str, taker: Callable[[Any], object], value: object = "", hint: str = ""
    ) -> MadeField:
        """The `edit` is a verb, a path and perhaps a field. Counters and levels go by their places."""
        self._takers[edit] = taker
        do: Any
        do, path, *key = edit.split()
        text = "x" * bool(value) if kind == "mark" else str(value)
        sent: FormEdit = {"do": do, "path": path, "field": "".join(key)}
        return {"kind": kind, "label": label, "value": text, "hint": hint, "edit": sent}

    def _free(self, words: str, but: str = "") -> str:
        outline = self.outline
        taken = {name for section in NAMED for name in outline.plain.get(section) or ()}
        taken |= {outline.card, *outline.table.row.fields, *outline.rules.state}
        return name_for(words, taken - {but}, self.say("made_counter"))

    def _head(self) -> list[list[MadeField]]:
        outline, say = self.outline, self.say
        lines = {_as_typed(line): line for line in outline.set_up_lines}

        def name(typed: Any) -> None:
            outline.title = _new_words(typed, ())

        def set_up(typed: Any) -> None:
            """A line that has not changed keeps its placeholders."""
            outline.set_up_lines = [
                lines.get(each, as_message(each)) for each in map(tidy, str(typed).splitlines()) if each
            ]

        shown = "\n".join(map(_as_typed, outline.set_up_lines))
        return [
            [self._field("name", "put title", say("form_title"), name, outline.title)],
            [self._field("lines", "put set_up", say("form_set_up"), set_up, shown, say("form_set_up_hint"))],
        ]

    def _counters(self) -> list[list[MadeField]]:
        say, counters = self.say, self.outline.counters

        def add(typed: Any) -> None:
            label = _new_words(typed, (each.label for each in counters))
            cells = [0] * len(self.outline.table.rows)
            counters.append(Counter("", 0, self._free(label), label, cells, scores=not counters))

        hint = say("form_counter_hint", more=bool(counters))
        finish = self._field("finish", "put counters", say("form_add"), bool)
        new = self._field("name", "add counters", say("form_new_counter"), add, hint=hint)
        return [*(self._counter(f"counters.{at}", each) for at, each in enumerate(counters)), [new, finish]]

    def _counter(self, path: str, counter: Counter) -> list[MadeField]:
        say, counters = self.say, self.outline.counters

        def rename(typed: Any) -> None:
            counter.label = _new_words(typed, (each.label for each in counters if each is not counter))
            if not self.keeps_its_name:
                counter.name = self._free(counter.label, counter.name)
                counter.setting = counter.setting and self._setting_for(counter)

        def score(is_wanted: Any) -> None:
            counter.scores = bool(is_wanted)

        remove, start = say("form_remove", name=counter.label), partial(self._put, counter, None)
        return [
            self._field("name", f"put {path} name", say("form_counter"), rename, counter.label),
            self._field("remove", f"remove {path}", remove, lambda _: counters.remove(counter)),
            self._field("number", f"put {path} start", say("form_starts_with"), start, counter.usual),
            self._field("mark", f"put {path} scores", say("form_scores"), score, counter.scores),
        ]

    def _setting_for(self, counter: Counter) -> str:
        return self._free(self.say("made_start", name=counter.label), counter.setting)

    def _put(self, amount: Amount, level: Level | None, typed: Any) -> None:
        """A level names only what it has different."""
        number = _number(typed, 0 if isinstance(amount, Counter) else 1, _most(amount))
        if level is None:
            amount.usual = number
        elif number == amount.usual:
            level.values.pop(amount, None)
        else:
            level.values[amount] = number
            if isinstance(amount, Counter) and not amount.setting:
                amount.setting = self._setting_for(amount)

    def _ending(self) -> list[list[MadeField]]:
        outline, say, turns = self.outline, self.say, self.outline.turns

        def limit(counter: Counter, typed: Any) -> None:
            start = max([counter.usual, *(level.values.get(counter, 0) for level in outline.levels)])
            counter.limit = _number(typed, start + 1, MOST) if str(typed).strip() else None

        def when_empty(is_wanted: Any) -> None:
            """The aid prints the turn's `about` in place of its rules, so that must say it too."""
            outline.ends_when_empty, about = bool(is_wanted), outline.turn_about
            for code in own_languages():
                about = about and about.removesuffix(" " + Wording(code=code).phrase("made_until_empty"))
            outline.turn_about = f"{about} {say('made_until_empty')}" if about and is_wanted else about

        def on_request(is_wanted: Any) -> None:
            outline.command = (outline.command or self._free(say("made_command"))) if is_wanted else ""

        found = [self._field("number", "put turns", say("form_turns"), partial(self._put, turns, None), turns.usual)]
        for at, each in enumerate(outline.counters):
            label, shown = say("form_limit", name=each.label), "" if each.limit is None else each.limit
            found.append(self._field("number", f"put counters.{at} limit", label, partial(limit, each), shown, "–"))
        if outline.is_deck:
            label = say("form_when_empty")
            found.append(self._field("mark", "put when_empty", label, when_empty, outline.ends_when_empty))
        found.append(self._field("mark", "put on_request", say("form_on_request"), on_request, outline.command))
        return [[each] for each in found]

    def _levels(self) -> list[list[MadeField]]:
        say, levels, first = self.say, self.outline.levels, self.outline.amounts[0]

        def add(_: Any) -> None:
            """The first comes with the usual one. Each is made different at once, to show what a level can do."""
            if not levels:
                levels.append(Level(say("made_usual_level"), is_default=True))
            more = len(levels)
            levels.append(Level(name_for(say("made_level", harder=more > 1), [each.name for each in levels], "")))
            step = HEAD_START if isinstance(first, Counter) else 2
            self._put(first, levels[-1], min(first.usual + step * more, _most(first)))

        rows = [self._level(f"levels.{at}", each) for at, each in enumerate(levels)]
        return [*rows, [self._field("add", "add levels", say("form_add_level"), add)]]

    def _level(self, path: str, level: Level) -> list[MadeField]:
        """The usual level is what the form says above, unless the author has given it values of its own."""
        say, levels, is_usual = self.say, self.outline.levels, level.is_default and not level.values

        def rename(typed: Any) -> None:
            level.name = _new_words(typed, (each.name for each in levels if each is not level)).replace(" ", "_")
            if not re.fullmatch(f"{LETTERS}([_-]{LETTERS})*", level.name):
                raise error("form_needs_plain_name")

        def remove(_: Any) -> None:
            levels.remove(level)
            if len(levels) == 1 and not self.outline.rules.levels[levels[0].name]:  # it changes nothing
                levels.clear()

        label = level.name.replace("_", " ")
        row = [self._field("name", f"put {path} name", say("form_level", usual=is_usual), rename, label)]
        if is_usual:
            return row
        row.append(self._field("remove", f"remove {path}", say("form_remove", name=label), remove))
        for at, each in enumerate(self.outline.amounts):
            key, label = (
                (at, say("made_start", name=each.label))
                if isinstance(each, Counter)
                else ("turns", say("made_turns_about"))
            )
            value = level.values.get(each, each.usual)
            row.append(self._field("number", f"put {path} {key}", label, partial(self._put, each, level), value))
        return row

"""What the fuzz tests share: how hard to try, what counts as a sound refusal, and a player who types at random."""

import json
import os
from contextlib import contextmanager

from hypothesis import settings
from hypothesis import strategies as st
from support import ROOT, standing

import interpreter
from interpreter import AutomaError
from interpreter.core.tree.actions import Actions
from interpreter.core.tree.types import TEXT, YES_NO, Choice, List, Map, Maybe, Number, Record, YesNo
from interpreter.words.faults import worded
from interpreter.words.translations import wording_for

LONG = os.environ.get("AUTOMA_FUZZ") == "long"
MILL = ROOT / "tests" / "fuzz" / "mill.yaml"
BOTS = sorted([*ROOT.glob("docs/examples/*.yaml"), *ROOT.glob("tests/language/decks/*.yaml")])
LOOKS = ("why", "why 2", "why more", "state", "score", "log", "log 3", "rules", "rules e", "help")
# Hypothesis picks the seed. Drawing each of the thousands of choices through it would take most of the time.
RANDOMS = st.randoms(use_true_random=True)


def effort(times):
    """A multiple of the profile's number of examples."""
    return settings(max_examples=max(1, round(settings().max_examples * times)))


def files_of(main):
    """A ruleset with all that lies in its folder, by the names that they have among a user's files."""
    paths = [main, *sorted(path for path in main.with_suffix("").rglob("*") if path.is_file())]
    return {path.relative_to(main.parent).as_posix(): path.read_text("utf-8") for path in paths}


def assert_worded(text):
    assert text.strip()
    assert not any(leak in text for leak in ("Message(text=", "Typed(type=", " object at 0x", "Node(value=")), text


@contextmanager
def result_or_fault():
    """Swallows an AutomaError that can be put into words. Any other exception fails the test."""
    try:
        yield
    except AutomaError as caught:
        assert any(not fault.warning for fault in caught.faults)
        for fault in caught.faults:
            assert_worded(worded(fault).text)


def any_value(kind, random, length=None):
    match kind:
        case Number():
            low = min(max(kind.low, -1), kind.high)
            return random.randint(low, min(kind.high, low + random.choice((5, 40))))
        case Choice():
            return random.randrange(len(kind.values))
        case YesNo():
            return random.random() < 0.5
        case Record():
            return tuple(any_value(part, random) for part in kind.fields.values())
        case List():
            return tuple(any_value(kind.item, random) for _ in range(kind.size or length or random.randrange(4)))
        case Map():
            return tuple(any_value(kind.item, random) for _ in kind.key.values)
        case Maybe() if random.random() < 0.5:
            return any_value(kind.item, random)
    return "some words" if kind is TEXT else None


class Player:
    """Makes up lines of the right shape, in one language. The rules may still refuse them."""

    def __init__(self, rules, random, lang="en"):
        self.rules, self.random, self.wording = rules, random, wording_for(rules, lang)

    def _typed(self, kind, length=None):
        if isinstance(kind, Record) and not kind.forms:  # a deck as a whole has no spelling
            return "none"
        return self.wording.spell(kind, any_value(kind, self.random, length), self.random.random() < 0.3)

    def answer(self, question):
        if question.id == "fix.keep":
            return self._typed(YES_NO)
        asked = self.rules.questions[question.id]
        if asked.type is None or (asked.default and self.random.random() < 0.5):
            return ""
        if asked.die and self.random.random() < 0.5:
            return "roll"
        # A question often says how many things it wants.
        counts = [int(word) for word in question.text.split() if word in "1 2 3 4 5 6".split()]
        return self._typed(asked.type, self.random.choice([*counts, *counts, 1, None]))

    def command(self):
        if not self.rules.every_command:
            return "help"
        command = self.random.choice(list(self.rules.every_command.values()))
        return " ".join([self.wording.name(command.name), *map(self._typed, command.parameters.values())])

    def correction(self):
        if not self.rules.state:
            return "help"
        path = self.random.choice(list(self.rules.state))
        kind = self.rules.state[path].type
        while isinstance(kind, Record | Map | List) and self.random.random() < 0.5:
            steps = kind.key.values if isinstance(kind, Map) else "12"
            parts = kind.fields if isinstance(kind, Record) else dict.fromkeys(steps, kind.item)
            step, kind = self.random.choice(list(parts.items()))
            path += f".{step}"
        sign = self.random.choice("=+-") if isinstance(kind, Number | List) else "="
        return f"{self.wording.name(path)} {sign} {self._typed(kind)}"

    def line(self, question):
        makers = [self.command, self.correction, lambda: self.random.choice((*LOOKS, "undo", "redo"))]
        return self.random.choice(makers + [lambda: self.answer(question)] * 4 * bool(question))()


def fits(kind, value):
    """Whether a value of a reply's `state` is of the type that the checker found for it."""
    match kind:
        case Maybe():
            return value is None or fits(kind.item, value)
        case Number():
            return type(value) is int and (kind.low <= value <= kind.high or kind.high > Number().high)
        case Actions():  # with values it is `eggs(2)` or `{"either": [...]}`
            return (list(value) if isinstance(value, dict) else value.split("("))[0] in kind.names
        case Choice():
            return value in kind.values
        case YesNo():
            return type(value) is bool
        case Record():
            return all(fits(part, value.get(name)) for name, part in kind.fields.items() if name not in kind.hidden)
        case List() if kind.secret:
            return type(value) is int
        case List():
            return kind.size in (None, len(value)) and all(fits(kind.item, item) for item in value)
        case Map():
            items = value if kind.as_list else value.values()
            return len(items) == len(kind.key.values) and all(fits(kind.item, item) for item in items)
    return kind is not TEXT or type(value) is str


def send_checked(game, line):
    """Whatever the line is, the reply can be shown, and a refusal changes nothing."""
    before = standing(game.reply)
    reply = game.send(line)
    json.dumps(reply.as_json())
    for text in [event.text for event in reply.events if event.text.strip()]:
        assert_worded(text)
    if reply.error:
        assert_worded(reply.error.text)
        assert standing(reply) == before, line
    return reply


def load_or_none(path, **options):
    rules = None
    with result_or_fault():
        rules = interpreter.load(path, **options)
        for warning in rules.warnings:
            assert_worded(str(warning))
    return rules

"""Numbers, comparisons, logic and `if` mean what they mean in Python, brackets or none."""

import json

from fuzz.fuzzing import RANDOMS, effort
from hypothesis import given
from hypothesis import strategies as st

import interpreter

NAMES = ("a", "b", "c")


class AidWriter:
    """One method for each level of Python's grammar, so that most operators meet without brackets."""

    def __init__(self, random):
        self.random = random

    def chain(self, part, signs, depth):
        more = self.random.choice((0, 0, 1, 2)) if depth > 0 else 0
        return part(depth - bool(more)) + "".join(self.random.choice(signs) + part(depth - 1) for _ in range(more))

    def conditional(self, part, depth):
        if depth <= 0 or self.random.random() < 0.7:
            return part(depth)
        return f"{part(depth - 1)} if {self.either(depth - 1)} else {self.conditional(part, depth - 1)}"

    def number(self, depth):
        return self.conditional(self.sum, depth)

    def condition(self, depth):
        return self.conditional(self.either, depth)

    def either(self, depth):
        return self.chain(self.both, [" or "], depth)

    def both(self, depth):
        return self.chain(self.negation, [" and "], depth)

    def negation(self, depth):
        return "not " * self.random.choice((0, 0, 1, 2)) + self.comparison(depth)

    def comparison(self, depth):
        pick, inner = self.random.choice, depth - 1
        forms = [
            lambda: pick(("true", "false", "ready")),
            lambda: f"{self.sum(inner)} {pick(('<', '<=', '>', '>=', '==', '!='))} {self.sum(inner)}",
            lambda: f"{self.sum(inner)} {pick(('in', 'not in'))} [{self.number(inner)}, {self.number(inner)}]",
            lambda: f"({self.condition(inner)})",
            lambda: f"({self.condition(inner)}) {pick(('==', '!='))} ready",
        ]
        return pick(forms if depth > 0 else forms[:2])()

    def sum(self, depth):
        return self.chain(self.product, [" + ", " - ", "-"], depth)

    def product(self, depth):
        return self.chain(self.signed, [" * ", " // ", " % "], depth)

    def signed(self, depth):
        return self.random.choice(("", "", "", "-", "+", "--")) + self.atom(depth)

    def atom(self, depth):
        pick, inner = self.random.choice, depth - 1
        forms = [
            lambda: str(self.random.randrange(10)),
            lambda: pick(NAMES),
            lambda: f"({self.number(inner)})",
            lambda: f"abs({self.number(inner)})",
            lambda: f"{pick(('min', 'max'))}({self.number(inner)}, {self.number(inner)})",
        ]
        return pick(forms if depth > 0 else forms[:2])()


def in_python(text, values):
    try:
        return eval(text, {"true": True, "false": False, **values})
    except ZeroDivisionError:
        return "divided_by_zero"


@effort(1)
@given(RANDOMS, st.fixed_dictionaries({"ready": st.booleans()} | dict.fromkeys(NAMES, st.integers(-9, 9))))
def test_an_expression_gives_what_cpython_gives(tmp_path, random, values):
    writer = AidWriter(random)
    texts = {f"number{at}": writer.number(3) for at in range(6)} | {f"flag{at}": writer.condition(3) for at in range(6)}
    results = {"number": {"start": 0}, "flag": {"start": False}}
    rules = {
        "format": 1,
        "id": "sums",
        "state": results | {name: {"start": value} for name, value in values.items()},
        "commands": {name: {"about": "Work it out.", "do": f"{name[:-1]} = {text}"} for name, text in texts.items()},
        "questions": {"wait": {"text": "Wait."}},
        "flow": {"only": {"do": {"ask": "wait"}}},
    }
    (tmp_path / "sums.yaml").write_text(json.dumps(rules, indent=1))
    game = interpreter.start(interpreter.load(tmp_path / "sums.yaml"))
    for name, text in texts.items():
        reply, expected = game.send(name), in_python(text, values)
        actual = reply.error.id if reply.error else reply.state[name[:-1]]
        assert (actual, type(actual)) == (expected, type(expected)), text

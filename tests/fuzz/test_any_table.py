"""Whatever a column can hold goes out as CSV and comes back the same, in the terminal and in the app."""

import json
from random import Random

import pytest
from click.testing import CliRunner
from fuzzing import LONG
from page import ask, put

import interpreter
from interpreter.cli.commands import data

TEXTS = ["Mill", "two words", "a, b", "a; b", "a|b", "a\tb", 'say "no"', '"', "'", "''", "'tis", "two\nlines", "c0"]
TEXTS += ["none", "-", "–", "N/A", "null", "true", "no", "007", "1", "-1", "=1+1", "'=1", "+2 coins", "@home", "\\n"]
TEXTS += ["[]", "{}", "[a, b]", "(a", "a)", "x: y #1", "#NAME?", "#N/A", "2026-01-02", "02-Jan", "1.00E+03"]
TEXTS += ["più “caffè” 🎲", "a\xa0b"]
COLOURS = ["red", "dark_red", "na", "no"]
SPACES = ["1", "2", "12"]
TOKENS = [{"name": "Gold bar", "worth": 3}, {"name": "Gold", "worth": 1}, {"name": "-", "worth": 0}]
ACTIONS = {
    "rest": {"say": "Rest."},
    "eggs": {"takes": {"n": "number"}, "say": "{n}"},
    "shout": {"takes": {"words": "text"}, "say": "{words}"},
    "paint": {"takes": {"colours": "list of colour", "n": "number"}, "say": "{colours} {n}"},
    "either": {"takes": {"one": "action", "other": "action"}, "do": [{"try": ["one", "other"]}]},
}


def any_action(random, depth=2):
    makers = [
        lambda: "rest",
        lambda: f"eggs({random.randint(-2, 12)})",
        lambda: {"shout": random.choice(TEXTS)},
        lambda: {"paint": [random.choices(COLOURS, k=random.randrange(3)), 2]},
        lambda: {"either": [any_action(random, depth - 1), any_action(random, depth - 1)]},
    ]
    return random.choice(makers if depth else makers[:-1])()


def any_type(random, types, depth):
    """A type's name, and what makes its values as programs get them. Any type that it needs is added to `types`."""
    plain = {
        "number": lambda: random.randint(-20, 120),
        "number 0..9": lambda: random.randint(0, 9),
        "yes or no": lambda: random.random() < 0.5,
        "text": lambda: random.choice(["", *TEXTS]),
        "colour": lambda: random.choice(COLOURS),
        "space": lambda: random.choice(SPACES),
        "token": lambda: random.choice(TOKENS),
        "action": lambda: any_action(random),
    }
    if not depth or random.random() < 0.25:
        return random.choice(list(plain.items()))
    inner, item = any_type(random, types, depth - 1)
    fields = {f"f{at}": any_type(random, types, depth - 1) for at in range(random.randint(1, 3))}
    record = {"fields": {key: {"type": kind, "hidden": random.random() < 0.1} for key, (kind, _) in fields.items()}}
    declared, make = random.choice(
        [
            (f"list of {inner}", lambda: [item() for _ in range(random.randrange(4))]),
            (f"list of 2 {inner}", lambda: [item(), item()]),
            (f"maybe {inner}", lambda: random.choice([None, None if (value := item()) == "" else value])),
            (f"{inner} by colour", lambda: {key: item() for key in COLOURS}),
            (f"{inner} by space", lambda: {key: item() for key in SPACES}),
            (record, lambda: {key: value for key, (_, part) in fields.items() if (value := part()) is not None}),
        ]
    )
    types[name := f"t{len(types)}"] = declared
    return name, make


def any_table(random):
    types = {"colour": {"values": dict(zip(COLOURS, "rdxy", strict=True))}, "space": {"values": SPACES}}
    columns = {f"c{at}": any_type(random, types, 3) for at in range(random.randint(1, 4))}
    rows = [{name: make() for name, (_, make) in columns.items()} for _ in range(6)]
    tables = {
        "token": {"columns": {"name": "text", "worth": "number"}, "unique": ["name"], "rows": TOKENS},
        "things": {"columns": {name: kind for name, (kind, _) in columns.items()}, "rows": rows},
    }
    rules = {"format": 1, "id": "toy", "types": types, "data": tables, "actions": ACTIONS}
    text = json.dumps(rules | {"flow": {"main": {"do": "rest"}}}, ensure_ascii=False, indent=1)
    return text.replace(" null", ' ""'), rows


@pytest.mark.parametrize("seed", range(1000 if LONG else 30))
def test_any_table_goes_out_and_comes_back(seed, tmp_path):
    random = Random(seed)
    text, rows = any_table(random)
    (toy := tmp_path / "toy.yaml").write_text(text, "utf-8")
    (saved := tmp_path / "out.csv").write_bytes(CliRunner().invoke(data, [str(toy), "things"]).stdout_bytes)
    again = interpreter.load(toy, data={"things": saved})
    assert again.data["things"].rows == interpreter.load(toy).data["things"].rows
    assert not [fault for fault in again.warnings if fault.place.file.endswith("out.csv")]

    put({"toy.yaml": text})
    table = {"rules": {"game": "toy"}, "table": "things"}
    cards = [{"id": at, "values": row, "unread": {}, "borrowed": False} for at, row in enumerate(rows, 2)]
    content = ask("write_cards", **table, cards=cards, separator=random.choice(",;"), ready=True)
    [found] = ask("import_file", name="out.csv", content=content, lang="en", table=table)["tables"]
    assert found["cards"] == cards and found["files"] and not found["notes"]

"""Files that go past each limit, with the words that their refusal must hold."""

from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

HEAD = "format: 1\nid: hostile\n"
IDLE = "flow: {main: {say: Hello.}}\n"


class Hostile(NamedTuple):
    words: str
    text: str
    beside: Mapping[str, str] = {}


def scoring(expression: str, more: str = "") -> str:
    return f'{HEAD}{IDLE}score: {{line: "{expression}"}}\n{more}'


def stepping(steps: str, more: str = "") -> str:
    state = "state: {n: {start: 2}, items: {start: [1]}, lists: {type: list of list of number}}"
    return f"{HEAD}{state}\nflow:\n  main:\n    do: {steps}\n{more}"


def doubling_terms(levels: int) -> str:
    return "terms:\n  t0: count(numbers(1, 2))\n" + "".join(f"  t{n + 1}: max(t{n}, t{n})\n" for n in range(levels))


def aliases(levels: int) -> str:
    return "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [{', '.join([f'*a{n}'] * 9)}]\n" for n in range(levels))


def repeating_records(levels: int) -> str:
    types = [f"t{n + 1}: {{fields: {{a: t{n}}}, shown: '{'{a}' * 40}'}}" for n in range(levels)]
    return f"types: {{t0: number, {', '.join(types)}}}"


def extending(name: str, parent: str) -> str:
    return f"format: 1\nid: {name}\nextends: {parent}\n"


NESTED_WHERE = "count(a in r where any(b in r where any(c in r where a + b + c < 0)))"
TABLE = "data: {rows: {columns: {n: number}, file: rows.csv}}\n"
SORTED = (
    "types: {card: {fields: {n: number}}}\n"
    "state: {pile: {type: list of 9999 card}, row: {type: list of card, sorted_by: n}, "
)
MARKS = (
    f"types: {{marked: {{fields: {{{', '.join(f'f{n}: yes or no' for n in range(30))}}}, "
    f"typed: ['{''.join(f'{{f{n}|x|}}' for n in range(30))}']}}}}\n"
    "state: {s: {type: marked, start: 'xxxxxxxxxxxxxxx?'}}"
)
HOSTILE = {
    "a large file": Hostile("size in bytes is past the limit", HEAD + "# padding\n" * 110_000),
    "deep nesting": Hostile("nesting is past the limit", HEAD + "flow: " + "[" * 200_000 + "]" * 200_000),
    "aliases that multiply": Hostile("values in a file is past the limit", HEAD + aliases(12)),
    "an alias within itself": Hostile("`*a` repeats a part", HEAD + "flow: &a [*a]"),
    "many values": Hostile("values in a file is past the limit", HEAD + "flow: [" + "1," * 400_000 + "]"),
    "a long expression": Hostile("an expression is past the limit", scoring("1 + " * 100_000 + "1")),
    "a deep expression": Hostile("depth of an expression is past the limit", scoring("(" * 900 + "1" + ")" * 900)),
    "a large number": Hostile("A number is past the limit", scoring("9" * 1900)),
    "a number that squares": Hostile("limit on numbers", stepping("{repeat: 99, do: n = n * n}")),
    "a list that doubles": Hostile("list has grown past the limit", stepping("{repeat: 99, do: items += items}")),
    "a long range": Hostile("past the limit of 500000 steps", scoring("count(numbers(1, 999999999))")),
    "lists that share a list": Hostile(
        "past the limit of 500000 steps", stepping('["lists = copies(numbers(1, 9999), 9999)", say: "{lists}"]')
    ),
    "nested where": Hostile("past the limit of 500000 steps", scoring(NESTED_WHERE, "terms: {r: 'numbers(1, 999)'}")),
    "terms that double": Hostile("past the limit of 500000 steps", scoring("t35", doubling_terms(35))),
    "a long chain of terms": Hostile("rules that use rules is past the limit", scoring("t900", doubling_terms(900))),
    "terms in a circle": Hostile("in a circle: a > b > a", scoring("a", "terms: {a: b + 1, b: a + 1}")),
    "an action that calls itself": Hostile("depth limit", stepping("again", "actions: {again: {do: again}}")),
    "a phase that loops": Hostile("flow.main does not come to an end", stepping("{go: main}")),
    "endless talk": Hostile(
        "flow.main does not come to an end", stepping("{repeat: 999999999, say: " + "la" * 900 + "}")
    ),
    "a type of many cells": Hostile(
        "one value is past the limit", scoring("1", "state: {s: {type: list of 9999 list of 9999 number}}")
    ),
    "a text that aliases repeat": Hostile(
        "aliases written out", HEAD + f"a: &a {'1 + ' * 400}1\nb: [{'*a, ' * 20_000}]"
    ),
    "a long faulty line": Hostile("an expression is past the limit", HEAD + "title: a: b" + " " * 60_000 + "c"),
    "sorting without end": Hostile(
        "does not come to an end", stepping("{repeat: 999999, do: row = pile}").replace("state: {", SORTED)
    ),
    "records that repeat their fields": Hostile("a text is past the limit", scoring("1", repeating_records(6))),
    "marks that can be read in many ways": Hostile("needs a marked", scoring("1", MARKS)),
    "loops within loops": Hostile(
        "past the limit of what can be run", stepping("{repeat: 1, do: " * 21 + "n += 1" + "}" * 21)
    ),
    "a sum past all numbers": Hostile(
        "past the limit of 500000 steps",
        scoring("count(numbers(1, " + "sum(copies(" * 3 + "999999999" + ", 9999))" * 3 + "))"),
    ),
    "a long table": Hostile(
        "list is past the limit", scoring("count(rows)", TABLE), {"rows.csv": "n\n" + "1\n" * 490_000}
    ),
    "a wide table": Hostile(
        "past the limit", scoring("count(rows)", TABLE), {"rows.csv": "n" + "," * 400_000 + "\n1" * 200_000}
    ),
    "a long chain of extends": Hostile(
        "`extends` is past the limit",
        extending("top", "v0"),
        {f"v{n}.yaml": extending(f"v{n}", f"v{n + 1}") for n in range(99)},
    ),
}


def many(section: str, count: int, entry: str) -> str:
    """Each entry has its number in the place of `#`."""
    return f"{section}:\n" + "".join(f"  {entry.replace('#', str(n))}\n" for n in range(count))


def slow(text: str, beside: Mapping[str, str] = {}) -> Hostile:
    return Hostile("units of work", HEAD + IDLE + text, beside)


# Each is within every other limit, and would take from several seconds to hours.
PARTS = {f"part{n}.yaml": many("settings", 9_000, f"s{n}_#: {{default: 1}}") for n in range(10)}
ROWS = {"rows.csv": "n\n" + "1\n" * 9_999}
COSTLY = "checks: {c: {needs: 'count(k in numbers(1, 60) where k > n) >= 0', else: No.}}"
SLOW = {
    "long formulas": slow(many("score", 450, "s#: #" + "+1" * 990)),
    "many formulas": slow(many("score", 24_000, "s#: # * 2 + 1")),
    "many placeholders": slow(many("actions", 500, "a#: {say: '" + "{1}" * 600 + "'}")),
    "many parts": slow(f"include: [{', '.join(PARTS)}]", PARTS),
    "one file for many tables": slow(many("data", 300, "t#: {columns: {n: number}, file: rows.csv}"), ROWS),
    "costly checks of rows": slow(many("data", 9, f"t#: {{columns: {{n: number}}, file: rows.csv, {COSTLY}}}"), ROWS),
    "long typed starts": slow(many("state", 500, "s#: {type: list of number, start: " + "1 " * 900 + "}")),
    "large blank starts": slow(many("state", 7_000, "s#: {type: list of 9999 number}")),
    "many ranges": slow(many("types", 9_000, "t#: {values: [0..999]}")),
    "many loops": Hostile("units of work", HEAD + many("flow", 5_000, "p#: {times: 2, counter: c#}")),
    "many rewordings by a part": Hostile(
        "units of work",
        extending("top", "base") + many("reword", 3_000, "Say # now: Tell #."),
        {"base.yaml": HEAD + IDLE + many("actions", 3_000, "a#: {say: Say # now.}")},
    ),
}


def written(name: str, folder: Path) -> Path:
    hostile = (HOSTILE | SLOW)[name]
    for file, text in {"hostile.yaml": hostile.text, **hostile.beside}.items():
        (folder / file).write_text(text, "utf-8", newline="\n")  # with CRLF, some would be past another limit
    return folder / "hostile.yaml"

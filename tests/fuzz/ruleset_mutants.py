"""Every way of breaking a ruleset in one place that an author's slip could.

Wording is left alone, and so are the ranges of what may be typed (`type`, `min` and `max`).
"""

import copy
import json
import re
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

RULES = ("checks", "terms", "flow", "tables", "priorities", "grids", "actions", "questions", "commands", "score")
REASONS = ("because", "because_not", "because_tie")
NOT_RULES = ("say", "note", "text", "about", "ruling", "unchecked", "example", "type", "takes", *REASONS)
NOT_RULES += ("suggests",)  # buttons, which no typed example can see
STEP_LISTS = ("do", "else", "otherwise", "before", "after")
OPPOSITE_RUNGS = {"lowest": "highest", "highest": "lowest", "favour": "avoid", "avoid": "favour"}
NEAR_OPERATORS = {"<": "<=", "<=": "<", ">": ">=", ">=": ">", "==": "!=", "!=": "==", "and": "or", "or": "and"}
OPERATOR_OR_NUMBER = re.compile(r"[<>]=?|[=!]=|\b(?:and|or|\d+)\b")


@dataclass(frozen=True)
class Mutant:
    path: tuple[str | int, ...]
    change: str
    value: Any

    @property
    def name(self):
        """It has no positions in it, so that it outlives an edit elsewhere."""
        return ".".join(key for key in self.path if isinstance(key, str)) + ": " + self.change

    def applied_to(self, rules):
        parent = changed = copy.deepcopy(rules)
        for key in self.path[:-1]:
            parent = parent[key]
        parent[self.path[-1]] = self.value
        return changed


def mutants_of(rules):
    for path, value in parts(rules, ()):
        for change, mutated in changes(rules, path, value):
            yield Mutant(path, change, mutated)


def parts(value, path):
    yield path, value
    children = value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ()
    for key, child in children:
        is_wording = (len(path) > 1 and key in NOT_RULES) or (key == "else" and "checks" in path)
        if not is_wording:
            yield from parts(child, (*path, key))


def changes(rules, path, value):
    match path, value:
        case ("priorities", _, "prefer"), dict():
            yield from swapped_entries(value)
            yield from dropped_keys(value, value)
        case ("priorities", _, "prefer", _), dict():
            for kind in OPPOSITE_RUNGS.keys() & value.keys():
                yield f"flip {kind}", {OPPOSITE_RUNGS[key] if key == kind else key: each for key, each in value.items()}
        case ((("grids", _, "scenarios", _) | ("tables", _)), dict()):
            yield from swapped_entries(value)
        case ("grids", grid, *_, "then"), str():
            yield from ((f"go to {other}", other) for other in rules["grids"][grid]["scenarios"] if other != value)
        case ((("grids", *_, "do") | ("types", _, "values", _, _)), list()) if "typed" not in path:
            yield from swapped_items(value)
            yield from dropped_steps(value)
        case ((("priorities", *_, "order") | ("settings", _, "default")), list()):
            yield from swapped_items(value)
        case ("settings", _, "default"), bool():
            yield "flip", not value
        case ((("settings" | "levels" | "types", *_) | ("state", _, "start", *_)), int()) if type(value) is int:
            yield from ((f"{value} to {value + step}", value + step) for step in (-1, 1))
        case (section, _, *_), _ if section in RULES:
            yield from changed_rule(path, value)


def changed_rule(path, value):
    if len(path) > 2 and path[-1] in STEP_LISTS:
        yield from dropped_steps(value if isinstance(value, list) else [value])
    if isinstance(value, dict) and path[-1] == "checks":
        yield from dropped_keys(value, value)
    elif isinstance(value, dict) and path[-1] in ("case", "of"):
        yield from changed_cases(value, are_conditions=path[-1] == "case")
    elif isinstance(value, dict) and (len(path) == 2 or path[0] == "priorities") and path[0] != "checks":
        yield from dropped_keys(value, ("say", "note", "needs", "when", "times", "until", "repeat"))
    elif type(value) in (str, int):
        yield from changed_expression(str(value))


def changed_cases(cases, are_conditions):
    for key in cases:
        yield f"empty {key}", cases | {key: []}
        if isinstance(cases[key], list):
            yield from ((change, cases | {key: steps}) for change, steps in dropped_steps(cases[key]))
        for change, new in changed_expression(key) if are_conditions else ():
            yield change, {new if each == key else each: steps for each, steps in cases.items()}


def changed_expression(text):
    for found in OPERATOR_OR_NUMBER.finditer(text):
        old = found[0]
        for new in (int(old) - 1, int(old) + 1) if old.isdigit() else (NEAR_OPERATORS[old],):
            before, after = text[: found.start()], text[found.end() :]
            yield f"{before[-24:]}«{old} to {new}»{after[:12]}", f"{before}{new}{after}"


def swapped_items(items):
    for at, (one, other) in enumerate(pairwise(items)):
        yield f"swap {one} and {other}", [*items[:at], other, one, *items[at + 2 :]]


def swapped_entries(entries):
    for change, names in swapped_items([name for name in entries if name not in NOT_RULES]):
        yield change, {name: entries[name] for name in entries if name in NOT_RULES} | {n: entries[n] for n in names}


def dropped_steps(steps):
    for at, step in enumerate(steps):
        text = step if isinstance(step, str) else re.sub(r'["{}]', "", json.dumps(step, ensure_ascii=False))
        yield f"drop {text[:50].strip()}", steps[:at] + steps[at + 1 :]


def dropped_keys(entries, keys):
    for gone in keys:
        if gone in entries:
            yield f"drop {gone}", {key: value for key, value in entries.items() if key != gone}

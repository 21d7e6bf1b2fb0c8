# ruff: noqa: E501
"""Every key of the schemas is tried: empty, and beside the other keys. A new key fails here until it has a case."""

import copy
import dataclasses
import json
import re
from contextlib import suppress
from functools import cache

import pytest
import yaml

import interpreter
from interpreter.authoring.examples import run_examples
from interpreter.authoring.translations import check_translations
from interpreter.core.faults import Report
from interpreter.core.reading.schema import below, schema
from interpreter.core.tree.types import Type

BASE = """
format: 1
id: toy
types: {hue: {values: [red, blue]}, side: {values: [you, bot]}}
state: {n: {start: 1, show: true}, row: {start: [1, 2], show: true}}
flow: {main: {do: [ask: wait]}}
questions: {wait: {text: Go on.}}
"""
MARKS = "ruling: So., unchecked: Perhaps."
WHY = "because: it is, because_not: it is not"
BODY = "before: n += 1, note: One., say: Two., do: n += 2, after: n += 3"
CHECK = f"{{ok: {{needs: n > 0, else: No., {MARKS}}}}}"
PAIR = "pair: {fields: {a: number, b: number}}"
# Each case adds to BASE. A key with dots is a path.
CASES = [
    "include: [part.yaml]",
    "{title: Toy, about: A toy., unattended: false}",
    f"{{settings: {{s: {{default: 1, type: number 0..9, about: Size., {MARKS}}}}}, levels: {{a: {{s: 2}}}}, default_level: a}}",
    f"types.t: {{values: {{x: {{typed: k, w: 1}}}}, fields: {{w: {{type: number}}}}, {MARKS}}}",
    "types.t: {fields: {w: {type: number, hidden: true}}, typed: ['w{w}'], shown: '{w} wide'}",
    f"dice: {{d: {{faces: [1, 2], type: number, {MARKS}}}, e: {{faces: 1..6}}}}",
    f"data.t: {{columns: {{a: number}}, unique: [a], rows_needed: 1, checks: {CHECK}, rows: [{{a: 1}}], shown: 'No. {{a}}', stand_in: Made up., {MARKS}}}",
    "data.t: {columns: {a: number}, file: t.csv}",
    f"decks.d: {{cards: {{red: 2, blue: 1}}, of: hue, bag: true, show: true, when_empty: n += 1, {MARKS}}}",
    "decks.d: {cards: [1, 2]}",
    "decks.d: {cards: [1, 2], quantity: 2}",
    "decks.d: {cards: [1, 2], stacked_by: it, shuffle_after: it > 1, used_once: it < 2}",
    "flow.more: {as_soon_as: n > 5, say: Hi.}",
    "flow.main.do: [{ask: How many., type: number 0..9, default: 1, among: row, auto: 2, into: n}]",
    "{actions.a: {say: A.}, flow.main.do: [{one_of: [a], otherwise: n += 1}, {one_of: row, into: n}]}",
    "bots: {names: [bot], own: [row]}",
    "score.s: {is: n, side: [you]}",
    f"state.s: {{start: {{red: 1}}, type: number by hue, min: 0, max: 5, hidden: true, as_list: true, {MARKS}}}",
    f"{{types.{PAIR}, state.s: {{type: list of pair, sorted_by: a}}, state.t: {{is: n + 1}}}}",
    f"checks: {CHECK}",
    f"terms.t: {{is: a + 1, takes: {{a: number}}, type: number 0..9, {MARKS}}}",
    f"flow.more: {{when: n > 0, {BODY}, {MARKS}}}",
    f"tables.t: {{takes: {{a: number}}, type: number 0..9, {MARKS}, one: {{when: a > 0, gives: a, {MARKS}}}, two: {{gives: 2}}}}",
    f"priorities.p: {{takes: {{a: number}}, among: row, {MARKS}, prefer: {{a: {{when: n > 0, lowest: it, {MARKS}}}, b: {{highest: it}}}}}}",
    "priorities.p: {among: row, prefer: {c: {favour: it > 1}, d: {avoid: it > 1}}}",
    "priorities.p: {among: row, prefer: {e: {by: it + 1, order: [2, 1]}, f: {random: true}}}",
    f"{{actions.a: {{say: A.}}, questions.q: {{text: Q, type: yes or no}}, grids.g: {{{MARKS}, stuck: {{do: [a], then: s, {MARKS}}},"
    f" scenarios: {{s: {{r: {{when: n > 0, confirm: q, do: [a], then: s, {MARKS}}}, z: {{then: s}}}}}}}},"
    " flow.main.do: [{start: g, at: 1}, play: g]}",
    "{priorities.p: {among: row}, questions.q: {text: Q, type: yes or no},"
    f" actions.a: {{takes: {{k: number}}, needs: n > 0, choose: {{c: p}}, confirm: q, {BODY}, {MARKS}}}}}",
    "{dice.d: {faces: 1..2}, questions.q: {takes: {k: number}, when: n > 0, text: Q, type: number, default: 1, example: 2, among: row,"
    f""" roll: d, offers: '["n +1"]', checks: {CHECK}, auto: 1, {MARKS}}}}}""",
    "{types.t: {fields: {w: maybe text}}, state.s: {type: list of t},"
    " questions.q: {text: Q, type: number, suggests: row, keeps: {in: s, at: row, field: w}}}",
    f"commands.c: {{about: C., at: [wait], takes: {{k: number}}, among: {{k: row}}, example: 1, checks: {CHECK}, {BODY}, {MARKS}}}",
    f"{{score.s: {{is: n, {MARKS}}}, measures.m: {{is: n, {MARKS}}}}}",
    "flow.main.do: [{each: k in row, if: k > 1, do: n += k, else: n += 1}, {repeat: 2, until: n > 0, say: Hi.}]",
    "{dice.d: {faces: 1..6}, flow.main.do: [{roll: d, count: 2, distinct: true, into: row}, {roll: d, into: n}]}",
    "{decks.d: {cards: [1, 2]}, flow.main.do: [{draw: d, keep: true, into: n}, {peek: d, into: n}, shuffle: d]}",
    "{actions.a: {say: A.}, flow.end: {say: End.}, flow.main.do: [{try: a, otherwise: n += 1}, note: Hi., go: end]}",
    "flow.main.do: [ask: wait, winner: you]",
    "priorities: {p: {among: row, prefer: {a: {lowest: it}}}, q: {among: row, then: p}}",
    "types.t: {values: [1, 2], paths: [1-2]}",
    "{actions.a: {say: A.}, flow.main.do: [{do_all: [a], otherwise: n += 1}]}",
    "{places.pieces: [row], flow.main.do: [move 1 to row]}",
    "flow.main.do: [{confirm: n > 0 and free, question: 'Free?', do: n += 1, else: n += 2}]",
    "{actions.a: {confirm: free, question: 'Free?', otherwise: n += 1},"
    " grids.g.scenarios.s: {r: {confirm: open, question: 'Open?', do: [a], then: s}, z: {then: s}}}",
    "{auto: random, questions.q: {text: Q, type: hue}, questions.r: {text: R, type: number by side, auto: {you: 3}}}",
    "flow.more: {times: 2, counter: k, turns: who in row, until: n > 5, say: Hi.}",
    "flow.more: {say: Hi., repeat: {from: main, times: 2, counter: k, turns: who in row, until: n > 5}}",
    "flow.main.do: [{case: n, of: {1: n += 1}, otherwise: n += 2}, {case: {n > 1: n += 1}}]",
    f"{{printed: true, loops_were_steps: true, terms.t: {{about: A., is: n > 0, {WHY}}}, score.s: {{about: A., is: n, because: it is}},"
    f" actions.a: {{about: A., needs: t, say: A., {WHY}}},"
    f" flow.main: {{about: A., when: t, because: it is, do: [{{if: t, {WHY}, do: a}}, ask: wait]}}}}",
    f"{{tables.t: {{one: {{about: A., when: n > 0, gives: 1, {WHY}}}, two: {{gives: 2}}}},"
    f" grids.g.scenarios.s: {{r: {{when: n > 0, then: s, {WHY}}}, z: {{then: s}}}},"
    f" priorities.p: {{about: A., among: row, {WHY},"
    f" prefer: {{a: {{about: A., lowest: it, {WHY}, because_tie: it is first}}}}}}}}",
    "{settings.s: {default: 1}, commands.c: {about: C., takes: {v: number}},"
    " looks: {game: {colour: red, icon: star}, set_up: [s], progress: [n],"
    " state: {n: {colour: red, icon: coin, label: N, shape: die, usual: [1], on_gain: More, on_loss: Less}}, settings: {s: {usual: [2]}},"
    " questions: {wait: {changes: [n], buttons: [c]}}, commands: {c: {colour: red, icon: eye, label: C, takes: {v: {label: V}}}}}}",
    f"{{types.{PAIR}, types.size: number 1..9, looks.types: {{size: {{colour: red, icon: star, shape: card, usual: [1]}},"
    " hue: {values: {red: {colour: red}}}, pair: {fields: {a: {icon: coin}}}}}",
    "{terms.t: n + 1, looks: {terms: {t: {label: T}}}}",
    "{types.pair: {fields: {a: number, b: number}, shown: '{a}, {b}'},"
    " questions.q: {text: Q, type: pair, suggests: [{field: a, label: A, among: row, gives: it + 1, text: 'No. {it}'}]},"
    " looks.types: {pair: {text: '{a} and {b}', fields: {a: {colour: red, label: A, shape: die}}}}}",
    "{state.seats: {type: list of side}, settings.s: {default: 1}, actions.a: {say: A.}, looks: {turns: {order: seats, at: n},"
    " ways: {w: {label: W, help: So.}}, state: {n: {points: [One.]}}, settings: {s: {colour: red, label: S, shape: die}},"
    " actions: {a: {pause: Done, heading: A, show: [n]}}, flow: {main: {pause: Done, show: [n]}}, questions: {wait: {show: [n]}}}}",
    "{actions.a: {say: A.}, questions.q: {text: Q, type: number}, looks: {flow: {main: {help: So.}},"
    " actions: {a: {colour: red, icon: star, help: So., points: [One.], image: i.svg}},"
    " questions: {q: {text: Well., label: On we go, shape: die, usual: [1], help: So., points: [One.], image: i.svg}}}}",
]
OTHER_FILES = {
    "variant": "{format: 1, id: v, title: W, extends: toy, about: V., set: {s: 2}, data: {t: t.csv}, change: {state.n.start: 2},"
    " add: {flow.a: {before: main, value: {say: A.}}, flow.b: {after: main, value: {say: B.}}}, reword: {Go on.: Well.}, remove: [state.row]}",
    "examples": "{format: 1, examples: {one: {set: {s: 2}, level: a, seed: 1, phase: main, given: {n: 2}, rolls: {d: [1]}, shuffles: {row: [2]},"
    " lines: [n +1], expect: {n: 3}, says: [n], never_says: [zzz], asks: wait, reaches: [actions.a], score: {s: 3}},"
    " two: {lines: [zzz], refuses: Enter}, three: {lines: [''], winner: you}}}",
    "translation": "{format: 1, about: X., texts: {Go on.: Og.}, names: {n: m}, values: {hue: {red: [der, d]}}}",
}
AROUND_THEM = (
    "{settings.s: {default: 1}, levels.a: {s: 2}, data.t: {columns: {a: number}, rows: []}, dice.d: {faces: 1..2},"
    " actions.a: {note: A.}, score.s: n, flow.main.do: [a, ask: wait, winner: you]}"
)
# For people to read, so the compiled rules need not change.
PROSE = {"ruling", "unchecked", "about", "title", "because", "because_not", "because_tie", "printed"}
PROSE |= {"loops_were_steps"}  # only a variant shows what it does


@cache
def document(case):
    rules = yaml.safe_load(BASE)
    for path, value in yaml.safe_load(case).items():
        *parents, last = path.split(".")
        holder = rules
        for name in parents:
            holder = holder.setdefault(name, {})
        holder[last] = value
    return rules


def described(value, part, path=()):
    """Each mapping in a document, with its path and its schema."""
    part = part.get("then", part)
    if isinstance(value, dict):
        yield path, value, part
        for key, child in value.items():
            yield from described(child, below(part, key), (*path, key))
    elif isinstance(value, list):
        for at, child in enumerate(value):
            yield from described(child, part.get("items", {}), (*path, at))


def keys_of(part, seen):
    """Each key that a schema names. Parts that come from one definition share their `properties`."""
    if isinstance(part, dict) and id(part) not in seen:
        seen.add(id(part))
        for key, child in part.get("properties", {}).items():
            yield id(part["properties"]), key
            yield from keys_of(child, seen)
        for inner in ("additionalProperties", "items", "then"):
            yield from keys_of(part.get(inner), seen)


def keys_in(documents, name):
    """The value that each of the schema's keys has where the documents first use it."""
    found = {}
    for each in documents:
        for _, mapping, part in described(each, schema(name)):
            for key in mapping.keys() & part.get("properties", {}).keys():
                found.setdefault((id(part["properties"]), key), mapping[key])
    return found


@cache
def sample_values():
    return keys_in(map(document, CASES), "ruleset")


def paths(value, path=()):
    for key, child in value.items() if isinstance(value, dict) else enumerate(value):
        yield (*path, key)
        if isinstance(child, dict | list):
            yield from paths(child, (*path, key))


def own_paths(case):
    """Those that a case adds. The first case also stands for BASE."""
    rules = document(case)
    known = set() if case == CASES[0] else set(paths(yaml.safe_load(BASE)))
    return [path for path in paths(rules) if path not in known or path[:3] == ("flow", "main", "do")]


def changed(whole, path, *value):
    """With a value at the path, or without the path."""
    holder = whole = copy.deepcopy(whole)
    for step in path[:-1]:
        holder = holder[step]
    if value:
        holder[path[-1]] = value[0]
    else:
        del holder[path[-1]]
    return whole


def written(path, content):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.unlink(missing_ok=True)  # ext4 writes an overwritten file to the disk at once
    path.write_text(json.dumps(content, indent=1), "utf-8")
    return path


@pytest.fixture
def load(tmp_path):
    """Gives the rules, or None, and the faults. Rules that load must play without a traceback."""
    (tmp_path / "t.csv").write_text("a\n1\n", "utf-8")
    (tmp_path / "part.yaml").write_text("title: Toy", "utf-8")
    (tmp_path / "i.svg").write_text("<svg></svg>", "utf-8")

    def loaded(content, name="toy"):
        try:
            rules = interpreter.load(written(tmp_path / f"{name}.yaml", content))
        except interpreter.AutomaError as caught:
            assert caught.faults
            return None, [fault.id for fault in caught.faults]
        with suppress(interpreter.AutomaError):
            game = interpreter.start(rules, seed=1)
            for line in ("state", "rules", "help", ""):
                game.send(line)
        return rules, [fault.id for fault in rules.warnings if fault.id != "unused"]

    return loaded


def essence(thing, seen=None):
    """The rule tree, without places and without the text that it came from."""
    seen = {} if seen is None else seen
    if dataclasses.is_dataclass(thing):
        if id(thing) in seen:
            return seen[id(thing)]
        seen[id(thing)] = len(seen)
        left_out = ("merged", "span", "warnings", "programs", "takes" if isinstance(thing, Type) else "")
        fields = {
            each.name: getattr(thing, each.name) for each in dataclasses.fields(thing) if each.name not in left_out
        }
        return type(thing), essence(fields, seen)
    if isinstance(thing, dict):
        return [(key, essence(part, seen)) for key, part in thing.items()]
    return [essence(part, seen) for part in thing] if isinstance(thing, list | tuple) else thing


def test_every_key_has_a_case():
    documents = {name: [yaml.safe_load(text)] for name, text in OTHER_FILES.items()}
    for name, each in (documents | {"ruleset": map(document, CASES)}).items():
        assert [key for _, key in set(keys_of(schema(name), set())) - keys_in(each, name).keys()] == [], name


def short(case):
    return re.sub(r"\W+", "-", case)[:30]


@pytest.mark.parametrize("case", CASES, ids=short)
def test_no_empty_value_slips_through(case, load):
    whole = document(case)
    assert load(whole)[1] == []
    slipped = []
    for path in own_paths(case):
        is_bare_name = path[0] == "levels" and len(path) == 2  # a level may change nothing
        for empty in (None, ""):
            is_real_data = path[-1] == "stand_in" and empty is None
            if not load(changed(whole, path, empty))[1] and not (is_bare_name or is_real_data):
                slipped.append((path, empty))
        load(changed(whole, path, []))  # no entries is a value, wherever it is accepted
        load(changed(whole, path, {}))
    assert slipped == []


@pytest.mark.parametrize("case", CASES, ids=short)
def test_no_key_is_ignored(case, load):
    """Each key is taken out of each entry that has it, and put into each entry that could have it."""
    whole, samples = document(case), sample_values()
    own, before, ignored = set(own_paths(case)), essence(load(whole)[0]), []
    for path, mapping, part in described(whole, schema("ruleset")):
        for key in part.get("properties", ()) if path in own else ():
            value = () if key in mapping else (samples[id(part["properties"]), key],)
            rules, faults = load(changed(whole, (*path, key), *value))
            if not faults and key not in PROSE and essence(rules) == before:
                ignored.append((*path, key))
    assert ignored == []


@pytest.mark.parametrize("name", OTHER_FILES)
def test_an_empty_value_in_another_kind_of_file_is_refused_or_harmless(name, load, tmp_path):
    rules, whole = load(document(AROUND_THEM))[0], yaml.safe_load(OTHER_FILES[name])

    def faults(content):
        if name == "variant":
            return load(content, "v")[1]
        report = Report()
        with report.catching():
            if name == "examples":
                return run_examples(rules, written(tmp_path / "examples.yaml", content)).faults
            written(tmp_path / "toy" / "translations" / "xx.yaml", content)
            check_translations(interpreter.load(tmp_path / "toy.yaml"), report)
        return [fault for fault in report.faults if not fault.id.startswith("untranslated")]

    assert faults(whole) == []
    slipped = {".".join(map(str, path)) for path in paths(whole) if not faults(changed(whole, path, None))}
    assert slipped <= MAY_BE_EMPTY[name]


MAY_BE_EMPTY = {
    "variant": {"set", "data", "change", "add", "remove", "reword"},  # headings with nothing under them yet
    "examples": {"examples.three.lines.0", "examples.one.rolls.d"},  # a bare Enter, and a die that rolls freely
    "translation": {"texts", "names", "values", "texts.Go on.", "names.n"},  # not yet translated
}

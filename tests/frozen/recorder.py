"""Records what the program does, without its wording, for test_recordings.py.

    PYTHONPATH=.:tests .venv/bin/python -m frozen.recorder [games] [simulations] [faults] [mutants]

The recordings show only that nothing has changed, and not that it was ever right. Record again only for a change
that is meant, only the part that it touches, and give the reason in the commit.
"""

import gzip
import hashlib
import importlib
import inspect
import json
import os
import re
import shutil
import sys
import tempfile
from contextlib import chdir, contextmanager
from functools import cache
from pathlib import Path

from frozen import inputs
from support import ROOT, run_here

import interpreter


# These two functions hold all that is not public. Point them elsewhere when the insides move.
def hidden_state(game):
    """The state with what a reply leaves out: hidden entries and fields, and the cards of each deck."""
    from interpreter.core.checker.value_codec import encode

    return {name: encode(*value) for name, value in game._session.history.now.state.items()}


def end_of(place):
    return list(place.end) if place.end else None


RECORDINGS = Path(__file__).with_name("recordings")


def read(path):
    return json.loads(gzip.decompress(path.read_bytes()))


def write(path, content):
    path.write_bytes(gzip.compress(json.dumps(content, separators=(",", ":")).encode(), mtime=0))


def digest(value):
    return hashlib.sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()[:6]


def located(game):
    return str(ROOT / game) if game.endswith(".yaml") else game


@cache
def rules_of(setup):
    """A setup is a game, then `+variant`, `@level` and `setting=value` in any number."""
    game, *words = setup.split()
    return interpreter.load(
        located(game),
        variants=[word[1:] for word in words if word[0] == "+"],
        level=next((word[1:] for word in words if word[0] == "@"), None),
        settings=dict(word.split("=") for word in words if "=" in word),
    )


def step_of(game):
    reply, question = game.reply, game.reply.question
    kinds = [event.kind for event in reply.events]
    return {
        "question": question and question.id,
        "default": question and question.default,
        "allowed": question and digest([question.type, question.choices]),
        "error": reply.error and reply.error.id,
        "says": kinds.count("say"),
        "notes": kinds.count("note"),
        "state": digest(reply.state),
        "hidden_state": digest(hidden_state(game)),
    }


def standing_of(reply):
    """Where a game stands, in public terms only."""
    result = {key: getattr(reply, key) for key in ("state", "winner", "winners", "score", "scores", "total")}
    return {"question": reply.question and reply.question.id, **result}


def played(setup, seed, lines):
    game = interpreter.start(rules_of(setup), seed=seed)
    steps = [step_of(game)]
    for line in lines:
        game.send(line)
        steps.append(step_of(game))
    return {"steps": steps, "end": {**standing_of(game.reply), "hidden_state": hidden_state(game)}}


def simulated(setup, games):
    game, *words = setup.split()
    flags = {"+": "--variant=", "@": "--level=", "/": "--against="}
    options = [flags[word[0]] + word[1:] if word[0] in flags else f"--set={word}" for word in words]
    result = run_here("simulate", located(game), *options, "--games", games, "--seed", 1, "--jobs", 1, "--json")
    assert result.stdout, result.stderr
    # The last digits of a sum depend on its order.
    figures = json.loads(result.stdout, parse_float=lambda text: round(float(text), 7))
    if "error" in figures:
        return {"error": figures["error"]["id"]}
    for side in (figures, figures.get("against", {})):
        side.pop("stand_ins", None)
        side.get("never_fired", []).sort()
    return figures


@contextmanager
def folder_of(files):
    with tempfile.TemporaryDirectory() as name, chdir(name):
        for file, text in files.items():
            Path(file).write_bytes(text.encode())
        yield Path(name).resolve()


def faults_of(attempt, folder):
    """Each as [id, severity, file, start, end]. A shipped file may be laid out anew, so it has no span."""
    try:
        faults = list(attempt() or ())
    except interpreter.AutomaError as caught:
        faults = caught.faults

    def where(place):
        path = Path(place.file).resolve()
        is_ours = path.is_relative_to(folder) and os.path.lexists(path)
        return [path.name, [place.line, place.column], end_of(place)] if is_ours else [path.name]

    return [
        [fault.id, "warning" if fault.warning else "error", *(where(fault.place) if fault.place else [])]
        for fault in faults
    ]


def sample_faults(name, samples):
    with folder_of(samples) as folder:
        return faults_of(lambda: interpreter.load(folder / name).warnings, folder)


def case_faults(name):
    module, function = name.split(".")
    case = getattr(importlib.import_module(f"faulty.{module}"), function)
    with folder_of({}) as folder:
        return faults_of(lambda: case(folder), folder)


def mutant_faults(file, edits):
    """`file` is below release-2/. Each edit is [first line, line after the last, new lines], counted from 0."""
    lines = (inputs.RELEASE / file).read_text("utf-8").split("\n")
    for first, after, new in reversed(edits):
        lines[first:after] = new
    top, name, *rest = Path(file).parts
    with folder_of({}) as folder:
        shutil.copytree(inputs.RELEASE / top, folder / top)
        (folder / file).write_bytes("\n".join(lines).encode())
        main, variants = folder / top / f"{Path(name).stem}.yaml", [folder / file] if "variants" in rest else []
        return faults_of(lambda: interpreter.load(main, variants=variants).warnings, folder)


def games():
    found = {}
    for setup, seed in inputs.games():
        lines = inputs.typed_lines(interpreter.start(rules_of(setup), seed=seed), setup, seed)
        found[f"{setup} #{seed}"] = {"setup": setup, "seed": seed, "lines": lines, **played(setup, seed, lines)}
    return found


def simulations():
    return {setup: {"games": count, "figures": simulated(setup, count)} for setup, count in inputs.simulations()}


def faults():
    """The samples' texts are kept too, so that tests/faulty/ is free to change."""
    paths = sorted((ROOT / "tests/faulty").glob("*.yaml"))
    samples = {path.name: re.sub("  #> .*", "", path.read_text("utf-8")) for path in paths}
    cases = [
        f"{module}.{name}"
        for module in inputs.CASE_FILES
        for name, case in inspect.getmembers(importlib.import_module(f"faulty.{module}"), inspect.isfunction)
        if case.__module__ == f"faulty.{module}" and not name.startswith("_")
    ]
    return {
        "texts": samples,
        "samples": {name: sample_faults(name, samples) for name in samples},
        "cases": {name: case_faults(name) for name in cases},
    }


def mutants():
    return {
        f"{file} #{number}": {"file": file, "edits": edits, "faults": mutant_faults(file, edits)}
        for file, number, edits in inputs.mutants()
    }


if __name__ == "__main__":
    parts = {part.__name__: part for part in (games, simulations, faults, mutants)}
    with tempfile.TemporaryDirectory() as home:
        os.environ["AUTOMA_HOME"] = home  # the user's own rules must not stand in for the shipped ones
        for name in sys.argv[1:] or parts:
            write(RECORDINGS / f"{name}.json.gz", parts[name]())

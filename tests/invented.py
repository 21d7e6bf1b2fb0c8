"""Small invented rulesets, written to a test's folder as an author would write them."""

from textwrap import dedent, indent

import pytest

import interpreter

HEAD = "format: 1\nid: toy\n"
WAIT = "flow:\n  main:\n    do: [ask: wait]\nquestions:\n  wait: {text: Go on.}\n"


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(text if isinstance(text, bytes) else dedent(text).lstrip("\n").encode())
    return path


def ruleset(folder, *sections, name="toy"):
    """A ruleset with no flow of its own waits at one question."""
    text = "".join(dedent(section).strip("\n") + "\n" for section in sections)
    return write(folder / f"{name}.yaml", HEAD + text + WAIT * ("\nflow:" not in "\n" + text))


def variant(folder, name, text="", extends="toy"):
    return write(folder / f"{name}.yaml", f"format: 1\nid: {name}\nextends: {extends}\n" + dedent(text).lstrip("\n"))


def flow(steps):
    return "flow:\n  main:\n    do:\n" + indent(dedent(steps).strip("\n"), " " * 6)


def begin(folder, *sections, seed=1, **choice):
    return interpreter.start(interpreter.load(ruleset(folder, *sections), **choice), seed=seed)


def told(reply):
    """What the rules said, without the program's own remarks."""
    texts = [event.text for event in reply.events if event.kind in ("say", "note")]
    return texts if reply.question else texts[:-1]


def faults_of(path, **choice):
    with pytest.raises(interpreter.AutomaError) as caught:
        interpreter.load(path, **choice)
    return list(caught.value.faults)


def only_fault(path, **choice):
    faults = faults_of(path, **choice)
    assert len(faults) == 1, "\n".join(map(str, faults))
    return faults[0]


def position(path, text):
    """The line and column at which a text stands in a file."""
    content = path.read_text("utf-8")
    assert content.count(text) == 1, text
    before = content[: content.index(text)].split("\n")
    return len(before), len(before[-1]) + 1


def at(fault):
    return fault.place.line, fault.place.column

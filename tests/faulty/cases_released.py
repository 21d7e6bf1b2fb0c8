"""Faults of files, saves, data tables, variants, translations and tools. tests/language/test_faulty.py runs each."""

from unittest.mock import patch

import interpreter
from interpreter.authoring.examples import run_examples
from interpreter.authoring.translations import check_translations
from interpreter.cli.commands import new, simulate
from interpreter.core.faults import Report

RULES = """\
format: 1
id: small
types:
  colour: {values: [red, green]}
state:
  coins: {start: 1}
  shade: {type: colour}
questions:
  more: {text: "More than {coins}?", type: yes or no}
flow:
  main:
    do: [ask: more, {if: more, do: coins += 1}, say: Done.]
"""
TABLE = RULES + "data:\n  goods: {columns: {name: text, cost: number}, file: goods.csv}\n"


def _write(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())


def _load(folder, rules=RULES, files=None, **choices):
    _write(folder, {"small.yaml": rules, **(files or {})})
    return interpreter.load(folder / "small.yaml", **choices)


def _table(folder, content):
    return _load(folder, TABLE, {"goods.csv": content}).warnings


def _variant(name, body, base="small.yaml"):
    return {f"{name}.yaml": f"format: 1\nid: {name}\nextends: {base}\n{body}\n"}


def _translated(folder, body):
    report = Report()
    check_translations(_load(folder, files={"small/translations/xx.yaml": f"format: 1\n{body}\n"}), report)
    return report.faults


def unreadable(folder):
    """The system's refusal is a stand-in, since no file is closed to an administrator."""
    _load(folder)
    with patch("os.open", side_effect=PermissionError(13, "Permission denied")):
        interpreter.load(folder / "small.yaml")


def not_text(folder):
    _load(folder, b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR")


def no_saves(folder):
    interpreter.resume()


def not_a_save(folder):
    _write(folder, {"list.automa": "milk\neggs\n"})
    interpreter.resume(folder / "list.automa")


def save_ruined(folder):
    with interpreter.start(_load(folder), save=folder / "game.automa") as game:
        game.send("yes")
    _, rest = (folder / "game.automa").read_bytes().split(b"\n", 1)
    _write(folder, {"game.automa": b"garbled\n" + rest})
    interpreter.resume(folder / "game.automa")


def save_exists(folder):
    _write(folder, {"game.automa": "mine"})
    interpreter.start(_load(folder), save=folder / "game.automa")


def save_in_use(folder):
    with interpreter.start(_load(folder), save=folder / "game.automa"):
        interpreter.resume(folder / "game.automa")


def too_nested(folder):
    step = "coins += 1"
    for _ in range(21):
        step = f"{{repeat: 1, do: {step}}}"
    _load(folder, RULES + f"  last: {{do: {step}}}\n")


def empty_table(folder):
    _table(folder, "name,cost\n")


def not_a_workbook(folder):
    _table(folder, b"PK\x03\x04 and no more")


def missing_column(folder):
    _table(folder, "name\nrye\n")


def repeated_column(folder):
    _table(folder, "name,cost,cost\nrye,1,2\n")


def extra_column(folder):
    return _table(folder, "name,cost,weight\nrye,1,2\n")


def row_too_long(folder):
    _table(folder, "name,cost\nrye,1,2\n")


def no_table(folder):
    _load(folder, files={"goods.csv": "name\nrye\n"}, data={"goods": folder / "goods.csv"})


def overlap(folder):
    files = _variant("one", "change: {state.coins.start: 2}") | _variant("two", "change: {state.coins.start: 3}")
    _load(folder, files=files, variants=[folder / name for name in files])


def other_game(folder):
    _load(folder, files=_variant("one", "", "bruges"), variants=[folder / "one.yaml"])


def untranslated(folder):
    return _translated(folder, "texts: {Done.: Fatto.}")


def untranslated_values(folder):
    return _translated(folder, "values: {colour: {red: rosso}}")


def stale_translation(folder):
    return _translated(folder, "texts: {Gone.: Andato.}")


def lost_placeholder(folder):
    return _translated(folder, 'texts: {"More than {coins}?": "Di più?"}')


def _command(command, *arguments):
    command.main(list(arguments), standalone_mode=False)


def _simulated(folder, rules):
    _write(folder, {"small.yaml": rules})
    _command(simulate, "small.yaml", "--games", "1", "--jobs", "1")


def _example(folder, body):
    examples = f"format: 1\nexamples:\n  one: {body}\n"
    return run_examples(_load(folder, files={"small/examples.yaml": examples})).faults


def name_in_use(folder):
    _command(new, "bruges")


def file_exists(folder):
    _write(folder, {"mine.yaml": "mine"})
    _command(new, "mine")


def unwritable(folder):
    _write(folder, {"notes": "a file, where a folder is needed"})
    _command(new, "notes/mine")


def too_few_rows(folder):
    _load(folder, RULES + "data:\n  goods: {columns: {name: text}, rows_needed: 2, rows: [{name: rye}]}\n")


def never_unattended(folder):
    _simulated(folder, RULES + "unattended: false\n")


def no_auto(folder):
    _simulated(folder, RULES)


def in_simulation(folder):
    _simulated(folder, RULES.replace("yes or no", "yes or no, default: true").replace("+= 1", "= 1 // (coins - 1)"))


def auto_asks(folder):
    _simulated(folder, RULES.replace("yes or no", "yes or no, auto: [{go: main}]"))


def endless(folder):
    _simulated(folder, RULES.replace("yes or no", "yes or no, default: false").replace("say: Done.", "go: main"))


def no_examples(folder):
    run_examples(_load(folder))


def example_failed(folder):
    return _example(folder, "{lines: [yes], expect: {coins: 5}}")


def example_input(folder):
    return _example(folder, "{given: {pearls: 1}, lines: [yes], expect: {coins: 2}}")

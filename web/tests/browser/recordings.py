"""Prints what CPython's bridge replies to whole games, faulty files or tables, for the browser to repeat."""

import base64
import io
import json
import os
import re
import sys
import tempfile
from functools import cache
from pathlib import Path

ROOT = Path(__file__).parents[3]
sys.path[:0] = [str(ROOT), str(ROOT / "tests")]

import openpyxl  # noqa: E402
from players import PLAYERS, moves  # noqa: E402

import interpreter  # noqa: E402
from web.backend import handle  # noqa: E402

TABLE_RULES = b"""format: 1
id: tabled
decks: {pile: {cards: cards}}
flow: {turn: {do: [{draw: pile, into: card}, say: 'It draws {card}.', ask: wait, go: turn]}}
questions: {wait: {text: Go on.}}
data:
  cards:
    columns: {name: text, cost: number}
    rows: [{name: plain, cost: 1}]
"""
SEED = 1
exchanges = []


def call(call, **arguments):
    reply = json.loads(handle(json.dumps({"call": call, **arguments})))
    exchanges.append({"call": call, "arguments": arguments, "reply": reply})
    return reply.get("result")


def encoded(content):
    return base64.b64encode(content).decode()


def lines_of(game, seed):
    return [line for _, line in moves(interpreter.start(interpreter.load(game), seed=seed), PLAYERS[game](seed))]


def whole_game(game, lang, inputs):
    """Gives the inputs again as values, which read the same in every language."""
    call("catalogue", lang=lang)
    call("set_up", rules={"game": game}, lang=lang)
    first = call("start", rules={"game": game}, lang=lang, seed=SEED)
    number, save, values = first["game"], first["save"]["text"], []
    for line, given in enumerate(inputs, 1):
        for each in [given] if line % 9 else [{"line": "?!"}, given, {"undo": 1}, {"redo": 1}]:
            if change := call("act", game=number, input=each)["save"]:
                save = change["text"] if change["whole"] else save + change["text"]
        if line % 5 == 0:
            call("why", game=number, move=line)
        if lang == "en":
            values.append(call("earlier_line", game=number, number=line)["input"])
    call("log", game=number)
    call("score", game=number)
    call("close", game=number)
    reopened = call("open", save=save)
    assert reopened["view"]["ending"]
    call("close", game=reopened["game"])
    return values


def games():
    for game in PLAYERS:
        values = whole_game(game, "en", [{"line": line} for line in lines_of(game, SEED)])
        for lang in ("it", "de"):
            whole_game(game, lang, values)


def faulty():
    samples = sorted((ROOT / "tests" / "faulty").glob("*.yaml"))
    unmarked = {sample.name: re.sub("  #> .*", "", sample.read_text("utf-8")) for sample in samples}
    call("put_files", files={name: encoded(text.encode()) for name, text in unmarked.items()})
    for name in unmarked:
        call("review", file=name, drafts={}, lang="en")


def workbook(rows):
    book, content = openpyxl.Workbook(), io.BytesIO()
    for row in rows:
        book.active.append(row)
    book.save(content)
    return content.getvalue()


def tables():
    text = "Name;Cost\r\nBrügge;3\r\n"
    files = {f"{encoding}.csv": text.encode(encoding) for encoding in ("utf-8-sig", "utf-16", "cp1252")}
    files["sheet.xlsx"] = workbook([["Name", "Cost"], ["Brügge", 3]])
    files["faulty.xlsx"] = workbook([["Name", "Cost"], ["Brügge", "dear"]])
    files["cut.xlsx"] = files["sheet.xlsx"][:900]
    call("put_files", files={"tabled.yaml": encoded(TABLE_RULES)})
    call("put_files", files={name: encoded(content) for name, content in files.items()})
    for name in files:
        call("start", rules={"game": "tabled", "data": {"cards": name}}, lang="en", seed=1)


@cache
def view_after(save):
    opened = call("open", save=save)
    assert opened, exchanges[-1]["reply"]
    call("close", game=opened["game"])
    return opened["view"]


with tempfile.TemporaryDirectory() as home:
    os.environ["AUTOMA_HOME"] = home
    if sys.argv[1] == "lines":
        print(json.dumps(lines_of(sys.argv[2], int(sys.argv[3]))))
    elif sys.argv[1] == "replay":
        for line in sys.stdin:
            print(json.dumps(view_after(json.loads(line))), flush=True)
    else:
        {"games": games, "faulty": faulty, "tables": tables}[sys.argv[1]]()
        print(json.dumps(exchanges))

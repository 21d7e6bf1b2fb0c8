"""Any text to the expression parser, the line reader and the table reader gives a result or a fault."""

import io
import json
import zipfile
from functools import cache
from random import Random

import openpyxl
import pytest
from fuzz.edits import edited_text
from fuzz.fuzzing import MILL, RANDOMS, Player, effort, load_or_none, send_checked
from fuzz.uses import put_to_use
from hypothesis import given
from hypothesis import strategies as st
from support import shipped

import interpreter
from interpreter.core.checker.functions import BUILTINS
from interpreter.core.checker.parser import parse
from interpreter.core.checker.syntax_advice import RESERVED
from interpreter.core.faults import AutomaError
from interpreter.core.reading.document import Node, Source
from interpreter.core.reading.spans import Span
from interpreter.words.translations import languages

SIGNS = [
    *"()[],.+-*%<>=!&|/'\"{}:;?",
    "//",
    "==",
    "!=",
    "<=",
    "+=",
    "-=",
    "0",
    "1",
    "007",
    "1.5",
    "9" * 30,
    "“",
    "−",
    "²",
    "٣",
]
MILL_NAMES = "coins store flour rye grain sack size it worth mood best grind road work buyers total side pile".split()
ANY_TEXT = st.text(st.characters(exclude_categories=()), max_size=30)  # with lone surrogates, as `sys.argv` can hold
GAMES = [(game, lang) for game in ("bruges", "libertalia") for lang in languages(shipped(game))]


def soup(words):
    pieces = st.lists(st.sampled_from(words), min_size=1, max_size=10)
    return st.builds(str.join, st.sampled_from([" ", ""]), pieces)


EXPRESSIONS = soup([*SIGNS, *sorted(RESERVED), *BUILTINS, *MILL_NAMES]) | ANY_TEXT


@effort(3)
@given(EXPRESSIONS, st.sampled_from(["expression", "step"]))
def test_the_parser_gives_a_tree_or_points_into_the_text(text, start):
    try:
        assert parse(Span.of(Node(text, Source("text", tuple(text.split("\n"))))), start).parts
    except AutomaError as caught:
        place = caught.faults[0].place
        assert place.line <= text.count("\n") + 1 and 1 <= place.column <= len(place.text) + 1


@effort(0.2)
@given(st.lists(EXPRESSIONS, min_size=1, max_size=8))
def test_any_text_as_a_term_a_step_a_message_or_a_type(tmp_path, texts):
    added = {}
    for at, text in enumerate(texts):
        added[f"terms.new{at}"] = text
        added[f"state.held{at}"] = {"type": text}
        added[f"actions.new{at}"] = {"say": f"{{{text}}}", "do": text}
    variant = {"format": 1, "id": "soup", "extends": "mill", "about": "Anything.", "add": added}
    (tmp_path / "soup.yaml").write_text(json.dumps(variant, indent=1))
    if rules := load_or_none(MILL, variants=[tmp_path / "soup.yaml"]):
        put_to_use(rules, Random(0), lines=3)


@pytest.mark.parametrize(("name", "lang"), GAMES)
@effort(0.1)
@given(random=RANDOMS, texts=st.lists(ANY_TEXT | soup(SIGNS), min_size=5, max_size=10))
def test_any_line_at_any_question(name, lang, random, texts):
    rules = shipped(name, *random.choice([(), ("stand-ins",)]))
    game, player = interpreter.start(rules, seed=1, lang=lang), Player(rules, random, lang)
    for _ in range(25):
        question, junk = game.reply.question, random.choice(texts)
        line = player.line(question)
        send_checked(game, random.choice([junk, f"{line} {junk}", f"{line}; {player.correction()}"]))
        send_checked(game, edited_text(line or "roll", random))
        send_checked(game, player.answer(game.reply.question) if game.reply.question else "undo")


def read_table(folder, content):
    (folder / "table").write_bytes(content)
    if rules := load_or_none(MILL, data={"buyers": folder / "table"}):
        assert rules.data["buyers"].rows


HEADER = "name,wants,pays,eager,brings\n"
CELLS = soup([*',,,,;\t|"\n\r', "rye", "o", "3", "-1", "2,0", "x", "r2w", "=1+1", "'", "\0", "\ufeff", "name", HEADER])


@effort(0.4)
@given(
    st.binary(max_size=60)
    | st.builds(
        lambda start, rows, encoding: (start + "\n".join(rows)).encode(encoding, "replace"),
        st.sampled_from(["", HEADER, HEADER + "Ann,rye,1,,\n"]),
        st.lists(CELLS | ANY_TEXT, max_size=4),
        st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1252"]),
    )
)
def test_any_bytes_as_a_table(tmp_path, content):
    read_table(tmp_path, content)


@cache
def workbook_parts():
    book, out = openpyxl.Workbook(), io.BytesIO()
    for row in (HEADER.strip().split(","), ["Ann", "rye", 3, True, "r2"], ["=A2", "oat", 1.0, None, None]):
        book.active.append(row)
    book.save(out)
    with zipfile.ZipFile(out) as archive:
        return {name: archive.read(name).decode() for name in archive.namelist()}


@effort(0.2)
@given(RANDOMS)
def test_a_damaged_workbook_as_a_table(tmp_path, random):
    parts, out = workbook_parts(), io.BytesIO()
    damaged = random.choice([*parts, *["xl/worksheets/sheet1.xml"] * len(parts)])
    with zipfile.ZipFile(out, "w") as archive:
        for name, text in parts.items():
            archive.writestr(name, edited_text(text, random) if name == damaged else text)
    read_table(tmp_path, out.getvalue()[: random.choice([None, None, None, -30])])

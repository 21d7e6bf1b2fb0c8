"""Each sentence of ours is in every language, and the code and the catalogue agree."""

import ast
from functools import cache

import pytest
from invented import ruleset
from support import ROOT

import interpreter
from interpreter.authoring.check import check
from interpreter.core.checker.lexicon import WORDS
from interpreter.core.messages import placeholders
from interpreter.core.reading.merge import Selection
from interpreter.core.reading.schema import descriptions
from interpreter.words import catalogue as catalogues
from interpreter.words.catalogue import catalogue, fault_catalogue, own_languages
from interpreter.words.wording import ENGLISH, Wording

ADDED_LATER = ("rule", "many")  # by the engine, and by `labels.plural`
FORMS_OF_A_NAME = {"singular", "several", "kinds", "keys", "same"}  # each language shows those that its grammar can use
TAKE_AN_ID = ("phrase", "Phrase", "error", "Fault", "warn")


def sentences(code="en"):
    return catalogue(code) | fault_catalogue(code)


def slots(texts, name):
    """Those of a sentence and of its hint."""
    return list(placeholders(texts.get(name, "") + texts.get(f"{name}.hint", "")))


def shown(texts, name):
    return {slot.key for slot in slots(texts, name) if not slot.choices} - {"bare"}  # a value without its article


@cache
def source():
    files = [path for top in ("interpreter", "web/backend") for path in (ROOT / top).rglob("*.py")]
    return [node for path in files for node in ast.walk(ast.parse(path.read_text("utf-8")))]


def alternatives(node):
    if isinstance(node, ast.IfExp):
        return alternatives(node.body) + alternatives(node.orelse)
    return [node.value] if isinstance(node, ast.Constant) else []


def uses():
    """Each call that names a sentence, with the function's name and each id that it can have."""
    for node in source():
        called = isinstance(node, ast.Call) and node.args and getattr(node.func, "id", getattr(node.func, "attr", ""))
        if called in TAKE_AN_ID:
            yield from ((name, called, node) for name in alternatives(node.args[0]))


@pytest.mark.parametrize("code", own_languages()[1:])
def test_a_language_has_every_sentence_and_shows_the_same_values(code):
    own, english = sentences(code), sentences()
    assert own.keys() ^ english.keys() == set()
    ids = {each.removesuffix(".hint") for each in own}
    ids = {each for each in ids if not FORMS_OF_A_NAME & {slot.key for slot in slots(english, each)}}
    assert [each for each in ids if shown(own, each) != shown(english, each)] == []


def test_no_id_comes_twice():
    lines = [
        line for path in (catalogues.MESSAGES / "en").rglob("*.yaml") for line in path.read_text("utf-8").split("\n")
    ]
    ids = sorted(line.partition(":")[0] for line in lines if line[:1].isalpha())
    assert [one for one, other in zip(ids, ids[1:], strict=False) if one == other] == []


def test_every_id_in_the_code_is_worded_and_is_given_its_values():
    every = [sentences(code) for code in own_languages()]
    assert {name for name, _, _ in uses()} - every[0].keys() == set()
    lacking = []
    for name, called, call in uses():
        given = {*ADDED_LATER, *(keyword.arg for keyword in call.keywords)}
        if called.islower() and None not in given:
            lacking += [(name, slot.key) for texts in every for slot in slots(texts, name) if slot.key not in given]
    assert sorted(set(lacking)) == []


def test_no_sentence_is_unused():
    """An id is in the code whole, or is put together from a beginning such as `limit_`."""
    texts = {node.value for node in source() if isinstance(node, ast.Constant) and isinstance(node.value, str)}
    beginnings = tuple(text for text in texts if text.endswith("_") and len(text) > 2)
    ids = {each.removesuffix(".hint").removeprefix("by_taps_") for each in sentences().keys() - descriptions().keys()}
    assert sorted(each for each in ids - texts if not each.startswith(beginnings)) == []


def test_the_checker_and_the_table_read_the_same_english():
    assert {each: ENGLISH.options(each) for each in WORDS} == WORDS


def test_an_author_translates_our_sentences_by_their_english(tmp_path):
    path = ruleset(tmp_path)
    (folder := path.with_suffix("") / "translations").mkdir(parents=True)
    (folder / "fr.yaml").write_text("format: 1\ntexts: {There is nothing to redo.: Rien à refaire.}", "utf-8")
    assert interpreter.start(interpreter.load(path), lang="fr").send("redo").error.text == "Rien à refaire."
    assert "stale_translation" not in [fault.id for fault in check(Selection(str(path)))]


def test_the_english_of_a_release_still_names_a_sentence_that_is_reworded(monkeypatch):
    texts = {"There is nothing to redo.": "Rien à refaire.", "Level: {level}.": "Niveau : {level}."}
    monkeypatch.setitem(catalogue(), "nothing_to_redo", "No line can be put back.")
    monkeypatch.setitem(catalogue(), "level", "The level is {name}.")
    monkeypatch.setattr("interpreter.words.catalogue.ids_by_english", catalogues.ids_by_english.__wrapped__)
    french = Wording([{"texts": texts}], "fr")
    assert french.phrase("nothing_to_redo") == "Rien à refaire."
    assert french.phrase("level", name="x") == "The level is x."  # the translation shows a value that is gone

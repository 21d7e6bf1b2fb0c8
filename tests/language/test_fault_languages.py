"""Faults in Italian and German are whole, and no English comes in through their values."""

import json
import re

import pytest
from support import ROOT
from test_faulty import CASES, SAMPLES, faults_in, faults_of  # noqa: F401 - a fixture

from interpreter.cli.commands import _run_command
from interpreter.core.faults import Fault
from interpreter.core.messages import catalogue, placeholders
from interpreter.core.tree.types import NUMBER, List, Maybe
from interpreter.words.fault_language import translated
from web.backend import handle

LANGUAGES = ["it", "de"]
QUOTED = re.compile(r"`[^`]*`|\"[^\"]*\"|\S*[/_]\S*")
ENGLISH = re.compile(
    r"\b(the|this|that|these|is|are|and|or|of|with|not|none|nothing|for|from|to|has|have|by|be|it|its|there|more"
    r"|list|number|piece|state|yes|lines?|write|row|column|value|needs?|warning|table|setting|mean|each)\b",
    re.IGNORECASE,
)
UNKNOWN_KIND = re.compile(r"`\w+( \w+)+`-Wert")  # it was taken for an author's type, whose name has no space
# Values that are copied from the author's files, or that list the language's keys.
COPIED = ("known", "quoted", "in_quotes", "values", "dropped", "chain", "command", "details", "joined", "example")
AUTHORS_REASON = ("bad_row", "settings_refused", "opening_refused")


def english_in(fault, language):
    words = f"{fault.message_in(language)} {fault.hint_in(language)}"
    copied = [*COPIED, "reason"] if fault.id in AUTHORS_REASON else COPIED
    for key in copied:
        if (text := str(fault.values.get(key, ""))) not in ("", "none"):
            words = words.replace(text, " ")
    words = re.sub(r"(chiavi sono|Schlüssel sind): .*", "", words)
    return [words] if ENGLISH.search(QUOTED.sub(" ", words)) or UNKNOWN_KIND.search(words) else []


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_sample_leaks_english(language, faults_in):  # noqa: F811
    assert [words for sample in SAMPLES for fault in faults_in(sample) for words in english_in(fault, language)] == []


@pytest.mark.parametrize("case", CASES, ids=lambda case: case.__name__)
def test_no_case_leaks_english(case, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    faults = faults_of(case, tmp_path)
    assert [words for fault in faults for language in LANGUAGES for words in english_in(fault, language)] == []


def slots(sentences):
    return len(sentences), {slot.key for sentence in sentences for slot in placeholders(sentence)}


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_fault_is_translated_with_the_same_placeholders(language):
    own = catalogue(f"fault_translations/{language}/faults")
    assert {id: slots(entry) for id, entry in own.items()} == {
        id: slots(entry) for id, entry in catalogue("faults").items()
    }


@pytest.mark.parametrize("language", LANGUAGES)
def test_phrases_keep_their_placeholders_and_cover_the_limits(language):
    sections = catalogue(f"fault_translations/{language}/phrases")
    assert set(sections["limit.what"]) == set(catalogue("limits").values())
    for name, phrases in sections.items():
        assert list(phrases) == list(catalogue("fault_translations/it/phrases")[name])
        assert [each for each, own in phrases.items() if slots([each]) != slots([own])] in ([], ["{description}"])


def test_a_type_is_translated_part_by_part():
    kind = str(Maybe(List(List(NUMBER))))
    assert translated(kind, "it", "found") == "una lista di liste di numeri o `none`"
    assert translated(kind, "de", "found") == "eine Liste von Listen von Zahlen oder `none`"


def test_an_authors_words_are_not_translated():
    assert "`a number`" in Fault("spelling", None, {"found": "a number", "ours": "number"}).message_in("de")


@pytest.mark.parametrize("language", ["fr", "../faults", ""])
def test_any_other_language_gets_english(language):
    fault = Fault("unknown", None, {"kind": "deck", "name": "x", "known": "none", "near": "y"}, warning=True)
    assert fault.text_in(language) == "warning: There is no deck called `x`. Did you mean `y`?\n  There are: none."


def test_the_pages_language_lasts_for_one_request():
    def message(**request):
        return json.loads(handle(json.dumps({"call": "no_such_call", **request})))["faults"][0]["message"]

    assert message(page_lang="it") == "Il motore non può usare `call`."
    assert message() == "The engine cannot use `call`."


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_translated_description_has_left_the_schemas(language):
    schemas = "".join(path.read_text("utf-8") for path in (ROOT / "schema").glob("*.schema.json"))
    described = set(map(json.loads, re.findall(r'"description": ("(?:[^"\\]|\\.)*")', schemas)))
    assert set(catalogue(f"fault_translations/{language}/descriptions")) - described == set()


def test_descriptions_are_translated_in_a_row_and_an_unknown_one_leads_to_the_reference():
    assert translated("The game's name. The rows.", "de", "about") == "Der Name des Spiels. Die Zeilen."
    assert "docs/reference.md" in translated("The rows. Something new.", "it", "about")


@pytest.mark.parametrize(
    ("system", "flags", "words"),
    [
        ("it_IT.UTF-8", ["check"], "\n\n1 errore.\n"),
        ("it_IT.UTF-8", ["check", "--lang", "de"], "\n\n1 Fehler.\n"),
        ("it_IT.UTF-8", ["check", "--json"], "This file is empty."),
        ("C", ["check", "--json", "--lang", "de"], "Diese Datei ist leer."),
        ("de_DE.UTF-8", ["simulate"], "Diese Datei ist leer."),
        ("de_DE.UTF-8", ["play", "--json"], "This file is empty."),
        ("C", ["test", "--lang", "it"], "Questo file è vuoto."),
    ],
)
def test_the_terminals_language(system, flags, words, tmp_path, monkeypatch, capsys):
    (rules := tmp_path / "empty.yaml").write_text("")
    monkeypatch.setenv("LANG", system)
    monkeypatch.setattr("sys.argv", ["automa", *flags, str(rules)])
    with pytest.raises(SystemExit):
        _run_command()
    assert words in "".join(capsys.readouterr())

"""In which language a fault is shown."""

import json

import pytest

from interpreter.cli.commands import _run_command
from interpreter.core.faults import Fault
from interpreter.core.messages import phrase
from interpreter.words.faults import worded
from interpreter.words.wording import Wording
from web.backend import handle


def test_an_authors_words_are_not_translated():
    assert "`a number`" in Wording(code="de").say(Fault("spelling", None, {"found": "a number", "ours": "number"}))


@pytest.mark.parametrize("language", ["fr", "../faults", ""])
def test_any_other_language_gets_english(language):
    fault = Fault("unknown", None, {"kind": phrase("noun_decks"), "name": "x", "known": "y", "near": "y"}, warning=True)
    text = worded(fault, Wording(code=language)).text
    assert text == "warning: There is no deck called `x`. Did you mean `y`?\n  There are: y."


def test_the_pages_language_lasts_for_one_request():
    def message(**request):
        return json.loads(handle(json.dumps({"call": "no_such_call", **request})))["faults"][0]["message"]

    assert message(page_lang="it") == "Il motore non può usare `call`."
    assert message() == "The engine cannot use `call`."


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
        ("C", ["check", "--help", "--lang=de"], "Aufruf: automa check [OPTIONEN] SPIEL"),
        ("C", ["--help", "--lang", "de"], "Aufruf: automa [OPTIONEN]"),
        ("C", ["--lang", "de", "check"], "Diese Datei ist leer."),
        ("C", ["play", "--sed", "3", "--lang", "it"], "Non esiste un'opzione di nome `--sed`."),
        ("de_DE.UTF-8", ["simulate", "--games", "0"], "`--games ZAHL`. Wie viele Partien: 1 oder mehr"),
        ("C", ["data"], "Something is missing from this call."),
        ("C", ["check", "bruges"], "This call has a word too many."),
    ],
)
def test_the_terminals_language(system, flags, words, tmp_path, monkeypatch, capsys):
    (rules := tmp_path / "empty.yaml").write_text("")
    monkeypatch.setenv("LANG", system)
    monkeypatch.setattr("sys.argv", ["automa", *flags, str(rules)])
    with pytest.raises(SystemExit):
        _run_command()
    assert words in "".join(capsys.readouterr())

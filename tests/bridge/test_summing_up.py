"""A save's summary is what opening it would show, also where it is not played through."""

import gzip
import json

import pytest
from page import Page, ask, fault_ids
from support import ROOT

from interpreter.play import session as sessions
from interpreter.play.saves.format import as_line

FROZEN = sorted((ROOT / "tests/frozen/format-2").glob("*.automa.gz"))


def assert_as_opened(save, summary):
    view = ask("open", save=save, lang="de")["view"]
    if view["ending"] and not view["ending"]["result"]:
        summary["ending"]["result"] = None
    for key in summary.keys() - {"first_lang"}:
        assert summary[key] == view[key], key


def played():
    page = Page("bruges", lang="it")
    for _ in range(2):
        page.act(**{"roll" if page.question["may_roll"] else "default": True})
    page.act(corrections=[{"path": ["guilders"], "sign": "+", "value": 2}])
    return page.save


@pytest.mark.parametrize("path", FROZEN, ids=lambda path: path.name)
def test_a_released_save_is_summed_up_as_it_opens(path):
    save = gzip.decompress(path.read_bytes()).decode()
    assert_as_opened(save, ask("sum_up", save=save, lang="de"))


def test_a_sound_save_is_not_played_through(monkeypatch):
    save = played()
    with monkeypatch.context() as patch:
        patch.delattr(sessions, "resume")
        summary = ask("sum_up", save=save, lang="de")
    assert (summary["lines"], summary["first_lang"]) == (3, "it")
    assert_as_opened(save, summary)


@pytest.mark.parametrize("wrong", [{"input": 7}, {"move": "x"}, {"checkpoint": [1]}])
def test_a_last_record_that_is_wrong_does_not_count(wrong):
    *lines, last = played().splitlines(keepends=True)
    record = {key: value for key, value in json.loads(last).items() if key != "crc"}
    assert ask("sum_up", save="".join(lines) + as_line(record | wrong).decode(), lang="en")["lines"] == 2


def test_what_is_no_save_is_refused():
    assert fault_ids("sum_up", save="a\nb\nc", lang="en") == ["not_a_save"]

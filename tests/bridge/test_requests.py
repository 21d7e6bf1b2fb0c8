"""The bridge's other calls, and what it refuses."""

import json
import runpy

import pytest
from invented import HEAD, WAIT
from page import Page, ask, fault_ids, figures, put, reply_to
from support import ROOT, run

from interpreter.core.reading import schema
from web.backend import handle

MINE = "format: 1\nid: mine\nextends: bruges\nabout: Richer.\nchange:\n  state.guilders.start: 9\n"


def test_the_pages_types_are_the_bridges():
    written = runpy.run_path(str(ROOT / "web" / "scripts" / "bridge_types.py"))["typescript"]()
    assert (ROOT / "web" / "src" / "engine" / "bridge.ts").read_text("utf-8") == written, "run `make bridge-types`"


@pytest.mark.parametrize(
    "request_",
    [
        "",
        "[" * 100_000,
        "[]",
        '{"call": ["log"]}',
        '{"call": "__import__", "name": "os"}',
        '{"call": "log"}',
        '{"call": "log", "game": true}',
        '{"call": "log", "game": 1, "more": 1}',
        '{"call": "act", "game": 1, "input": {"answer": 1.5}}',
        '{"call": "act", "game": 1, "input": {"answer": 1, "auto": true}}',
        '{"call": "start", "rules": {"game": "bruges", "within": "x"}, "lang": "en"}',
        '{"call": "put_files", "files": {"a.yaml": "not base64"}}',
        '{"call": "comparison", "sides": [{"game": "bruges"}], "tally": "{}", "lang": "en"}',
    ],
    ids=lambda text: text[:70],
)
def test_a_request_that_is_not_one_gets_a_fault(request_):
    assert [fault["id"] for fault in json.loads(handle(request_))["faults"]] == ["bad_request"]


def test_own_files_are_played_until_they_are_removed():
    put({"mine.yaml": MINE})
    assert Page("bruges", variants=["mine"]).state["guilders"] == 9
    put({"mine.yaml": MINE.replace("9", "7")})
    assert Page("mine").state["guilders"] == 7
    ask("remove_files", names=["mine.yaml"])
    assert fault_ids("start", rules={"game": "mine"}, lang="en") == ["unknown"]


def test_rules_that_passed_in_an_earlier_visit_need_no_validator(monkeypatch):
    known = ask("put_passed", digests=[])
    put({"mine.yaml": MINE.replace("9", "37")})
    Page("mine")
    news = ask("put_passed", digests=known)
    schema.passed().difference_update(news)
    assert news and ask("put_passed", digests=[*known, *news]) == []
    monkeypatch.delattr(schema, "validator")
    put({"other.txt": "so that the rules are loaded again"})
    assert Page("mine").state["guilders"] == 37


def test_no_file_outside_its_own_is_read_or_written(tmp_path, monkeypatch):
    secret = tmp_path / "secret.yaml"
    secret.write_text(HEAD + "title: Hush\n" + WAIT, "utf-8")
    monkeypatch.chdir(tmp_path)
    put({"sly.yaml": "format: 1\nid: sly\nextends: ../../secret.yaml\n"})
    for name in (str(secret), "secret", "secret.yaml", "../../secret.yaml", "~/secret.yaml", "sly"):
        reply = reply_to("set_up", rules={"game": name}, lang="en")
        assert "result" not in reply and "Hush" not in json.dumps(reply), name
    table = {"game": "libertalia", "variants": ["program-deck"], "data": {"solo_deck": str(secret)}}
    assert fault_ids("start", rules=table, lang="en") == ["bad_file_name"]
    for name in ("../x.yaml", "/x.yaml", "a/../../x.yaml", "a\\..\\x.yaml", "c:x.yaml", ""):
        assert fault_ids("put_files", files={name: ""}) == ["bad_file_name"]


def test_a_fault_has_its_span_and_its_mend():
    put({"mine.yaml": MINE.replace("state.guilders.start: 9", "actions.workers.needs: guilder > 6")})
    (fault,) = ask("review", file="mine.yaml", drafts={}, lang="en")["faults"]
    span = {"file": "mine.yaml", "line": 6, "column": 26, "end_line": 6, "end_column": 33}
    assert (fault["span"], fault["mend"]) == (span, {"span": span, "text": "guilders"})


def test_the_set_up_has_the_levels_and_settings():
    view = ask("set_up", rules={"game": "libertalia", "level": "captain", "settings": {"two_maps": 8}}, lang="en")
    settings = {each["name"]: each for each in view["settings"]}
    assert (settings["her_start"]["default"], settings["her_start"]["value"], settings["two_maps"]["value"]) == (
        0,
        8,
        8,
    )
    assert {each["name"]: each["settings"] for each in view["levels"]}["arrrgh"] == {"her_start": 34}


def test_examples_run():
    result = ask("review_examples", file="bruges/variants/prose.yaml", drafts={})
    assert result["passed"] > 0 and (result["failed"], result["faults"]) == (0, [])


def test_batches_add_up_to_the_terminals_figures():
    sides = [{"game": "bruges"}, {"game": "bruges", "level": "hard"}]
    running = ask("simulate", sides=sides, seed=4, first=0, games=3)
    running = ask("simulate", sides=sides, seed=4, first=3, games=5, tally=running)
    running = ask("simulate", sides=sides, seed=4, first=8, games=4, tally=running)
    whole = run("simulate", "bruges", "--against", "hard", "--games", 12, "--seed", 4, "--json")
    assert figures(sides, running) == json.loads(whole.stdout)

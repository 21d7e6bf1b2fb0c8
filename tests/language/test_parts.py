"""A ruleset in parts is the ruleset that one file would be."""

import pytest
from invented import write

import interpreter
from interpreter.authoring import gathering, inventory, scaffold, search_paths
from interpreter.authoring.bundles import Bundle
from interpreter.authoring.check import check
from interpreter.authoring.gathering import load_rules
from interpreter.core import loading
from interpreter.core.faults import AutomaError
from interpreter.core.reading.merge import Selection, from_record, to_record

FILES = {
    "toy.yaml": "format: 1\nid: toy\ninclude: [toy/play.yaml, extra.yaml]\nstate: {coins: {start: 0}}\n"
    "actions:\n  earn: {do: coins += 2}\nlooks: {state: {coins: {colour: red}}}\n",
    "toy/play.yaml": "flow:\n  first: {do: [earn, greet]}\nactions:\n  greet: {do: {say: Good day.}}\n"
    "data:\n  cards: {columns: {n: number}, file: cards.csv}\nlevels: {easy: {}}\n",
    "toy/cards.csv": "n\n4\n5\n",
    "extra.yaml": "format: 1\nflow:\n  last: {do: gems = count(cards)}\nstate: {gems: {start: 0}}\n"
    "looks: {state: {gems: {colour: blue}}}\n",
}


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("AUTOMA_HOME", str(tmp_path / "home"))
    for name, text in FILES.items():
        write(tmp_path / "home/rulesets" / name, text)
    return tmp_path / "home/rulesets"


def faults(*variants):
    return check(Selection("toy", variants))


def test_entries_follow_the_order_of_the_files(folder):
    rules = load_rules(Selection("toy")).merged.rules
    assert [rules[name].keys() for name in ("flow", "state", "actions")] == [
        ["first", "last"],
        ["coins", "gems"],
        ["earn", "greet"],
    ]
    assert rules["looks"]["state"].keys() == ["coins", "gems"]
    assert rules["data"]["cards"]["rows"].text == "[{n: 4}, {n: 5}]"


def test_a_variant_reaches_into_a_part_and_a_save_needs_no_files(folder):
    write(folder / "toy/variants/rich.yaml", "format: 1\nid: rich\nextends: toy\nchange: {flow.last.do: gems = 9}\n")
    merged = load_rules(Selection("toy", ["rich"])).merged
    (folder / "extra.yaml").unlink()
    assert (
        loading.load_rules(from_record(to_record(merged), merged.choice)).merged.rules["flow"]["last"]["do"].text
        == "gems = 9"
    )


def test_a_clash_names_both_places(folder):
    write(folder / "extra.yaml", FILES["extra.yaml"] + "actions:\n  earn: {do: coins += 3}\n")
    (fault,) = faults()
    assert (fault.place.file[-10:], fault.place.line) == ("extra.yaml", 7)
    assert fault.values["path"] == "actions.earn" and "toy.yaml:6" in str(fault.values["first"])


def test_a_lost_part_is_one_fault(folder):
    (folder / "toy/play.yaml").unlink()
    assert [fault.id for fault in faults()] == ["no_file"]


def test_a_part_may_not_lie_outside(folder, tmp_path):
    write(tmp_path / "far.yaml", "terms: {one: 1}")
    write(folder / "toy.yaml", FILES["toy.yaml"].replace("extra.yaml", "../../far.yaml"))
    assert [fault.id for fault in faults()] == ["outside"]


def test_parts_are_neither_games_nor_unusable(folder):
    found = inventory.search()
    assert found.games["toy"].levels == ["easy"]
    assert (found.unusable, found.other_variants, "extra" in found.games) == ({}, [], False)
    with pytest.raises(AutomaError, match=r"part of .*toy\.yaml"):
        interpreter.load(str(folder / "toy/play.yaml"))


def test_a_translation_covers_the_parts(folder):
    write(folder / "toy/translations/de.yaml", "format: 1\nnames: {coins: Geld}\n")
    assert [fault.place.file[-9:] for fault in faults() if fault.id == "untranslated"] == ["play.yaml"]
    write(folder / "toy/translations/de.yaml", "format: 1\ntexts: {Good day.: Guten Tag.}\n")
    assert faults() == []


def test_a_copy_has_parts_of_its_own(folder, tmp_path):
    scaffold.write(scaffold.draft(str(tmp_path / "mine.yaml"), None, "toy"))
    parts = load_rules(Selection(str(tmp_path / "mine.yaml"))).merged.parts
    assert parts == [tmp_path / "mine/play.yaml", tmp_path / "mine/extra.yaml"]


def test_a_bundle_takes_the_parts_along():
    bundle = Bundle({name: text.encode() for name, text in FILES.items()})
    assert (bundle.rules, set(bundle.files_of("toy.yaml"))) == (["toy.yaml"], set(FILES))


def test_a_lone_copy_of_a_shipped_file_plays_with_the_shipped_parts(folder, tmp_path, monkeypatch):
    for module in (gathering, search_paths):
        monkeypatch.setattr(module, "shipped", lambda name: folder)
    write(tmp_path / "desk/mine.yaml", FILES["toy.yaml"])
    write(tmp_path / "desk/extra.yaml", FILES["extra.yaml"])
    assert [(each.id, each.warning) for each in check(Selection(str(tmp_path / "desk/mine.yaml")))] == [
        ("shipped_part", True)
    ]

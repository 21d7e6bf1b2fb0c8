"""Rule files as people write and keep them, and advice that works when it is followed."""

import random

import pytest
from invented import faults_of, ruleset, variant, write

import interpreter
from interpreter.authoring.inventory import search
from interpreter.core.faults import Report
from interpreter.core.reading.yaml_reader import read_yaml

TABLE = "data:\n  cards: {columns: {cost: number}, rows: [{cost: 1}]}"
MINE = "format: 1\nid: mine\nextends: bruges\n"


def parsed(text):
    report = Report()
    return read_yaml("x.yaml", text, report).plain(), report.faults


def mended(text, fault):
    lines, place = text.split("\n"), fault.mend.place
    before = [*lines[: place.line - 1], lines[place.line - 1][: place.column - 1]]
    after = [lines[place.end[0] - 1][place.end[1] - 1 :], *lines[place.end[0] :]]
    return "\n".join(before) + fault.mend.text + "\n".join(after)


def follow(path):
    [fault] = faults_of(path)
    return interpreter.load(write(path, mended(path.read_text("utf-8"), fault)))


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("say: &2 more coins", {"say": "&2 more coins"}),
        ("say: &more", {"say": "&more"}),
        ("- &co get paid", ["&co get paid"]),
        ("say: #1 wins", {"say": "#1 wins"}),
        ("say: Take card  #3", {"say": "Take card  #3"}),
        ("say: Roll that # of dice", {"say": "Roll that # of dice"}),
        ("a: {say: One, two, three, do: x}", {"a": {"say": "One, two, three", "do": "x"}}),
        ("a: {say: Pay {coins}, do: x}", {"a": {"say": "Pay {coins}", "do": "x"}}),
        ("say: Phase 2: draw\n  a card\nb: 1", {"say": "Phase 2: draw a card", "b": 1}),
        ("needs: !done and x", {"needs": "not done and x"}),
        ("say: !Warning ahead", {"say": "!Warning ahead"}),
        ("a: b: 1", {"a": {"b": 1}}),
        *((f'a: "decks\\{name}.csv"', {"a": f"decks/{name}.csv"}) for name in ("mine", "new", "two", "base", "us")),
    ],
)
def test_what_yaml_would_lose_is_named_and_the_mend_gives_what_was_meant(text, meant):
    _, [fault] = parsed(text)
    assert parsed(mended(text, fault)) == (meant, [])


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("a: &1 x\nb: *1", {"a": "x", "b": "x"}),
        ("a: &limit 5", {"a": 5}),
        ("a: 1\n\t\nb:\n \t \n  c: 2\n\t# remark\n", {"a": 1, "b": {"c": 2}}),
        ('say: "One\\ntwo"  # a remark', {"say": "One\ntwo"}),
        ("a: &a {x: 1, y: 2}\nb: {<<: *a, y: 3}", {"a": {"x": 1, "y": 2}, "b": {"x": 1, "y": 3}}),
        ("b: {y: 3, <<: [{x: 1, y: 2}, {x: 4, z: 5}]}", {"b": {"x": 1, "y": 3, "z": 5}}),
        ('"<<": 1', {"<<": 1}),
    ],
)
def test_sound_yaml_is_read_without_a_word(text, meant):
    assert parsed(text) == (meant, [])


@pytest.mark.parametrize("name", ["mine", "new"])
def test_a_windows_path_in_double_quotes_gives_one_fault_whose_advice_works(tmp_path, name):
    ruleset(tmp_path, TABLE)
    write(tmp_path / "decks" / f"{name}.csv", "cost\n7\n")
    assert follow(variant(tmp_path, "v", f'data:\n  cards: "decks\\{name}.csv"')).data["cards"].rows == ((7,),)


@pytest.mark.parametrize(
    ("part", "path"), [("change", "left.built"), ("add", "left.built"), ("change", "start.left.built")]
)
def test_the_advice_for_a_head_start_gives_one(tmp_path, part, path):
    rules = follow(write(tmp_path / "mine.yaml", f"{MINE}{part}:\n  state.canals.{path}: 1\n"))
    assert rules.merged.rules["state"]["canals"]["start"].plain() == {"left": {"built": 1}}


@pytest.mark.parametrize("path", ["actions.canl.say", "canal.say"])
def test_a_path_that_is_offered_loads(tmp_path, path):
    rules = follow(write(tmp_path / "mine.yaml", f"{MINE}change:\n  {path}: Dig.\n"))
    assert rules.merged.rules["actions"]["canal"]["say"].text == "Dig."


def test_added_entries_stand_where_inserting_them_one_by_one_puts_them(tmp_path):
    ruleset(tmp_path, "score: {a: 1, b: 1}")
    chance, order, lines = random.Random(1), ["a", "b"], []
    for name in (f"n{at}" for at in range(80)):
        side, anchor = chance.choice(["before", "after", None]), chance.choice(order)
        order.insert(order.index(anchor) + (side == "after") if side else len(order), name)
        lines.append(f"  score.{name}: " + (f"{{{side}: {anchor}, value: 1}}" if side else "1"))
    rules = interpreter.load(variant(tmp_path, "v", "add:\n" + "\n".join(lines)))
    assert rules.merged.rules["score"].keys() == order


@pytest.mark.parametrize(
    "name",
    [
        *("._de.yaml", ".#de.yaml", "~$de.yaml", "#de.yaml#", "de.yaml~", "de.yaml.bak", ".de.yaml.swp"),
        *("de (Ann's conflicted copy 2026-01-02).yaml", "de.sync-conflict-20260102-1-A.yaml", "de_BASE_12.yaml"),
        *("de - Copy.yaml", "de - Kopie (2).yaml", "de copy.yaml", "de 2.yaml", "de (1).yaml"),
    ],
)
def test_side_files_are_no_translations(tmp_path, name):
    toy = ruleset(tmp_path, TABLE)
    write(tmp_path / "toy" / "translations" / "de.yaml", "format: 1\n")
    write(tmp_path / "toy" / "translations" / name, b"\0\5\26\7")
    assert list(interpreter.load(toy).merged.translations) == ["de"]


def test_each_file_of_the_users_is_usable_or_has_its_reason(tmp_path, monkeypatch):
    monkeypatch.setenv("AUTOMA_HOME", str(tmp_path))
    files = {
        "good.yaml": (MINE, None),
        "loud.YAML": (MINE, None),
        "tab.yaml": (MINE + "set:\n\tperson_bonus: 1\n", "tab"),
        "empty.yaml": ("", "empty_file"),
        "lost.yaml": (MINE.replace("bruges", "brugs"), "unknown"),
        "name.yaml": (MINE + "add: {score.x: nonsense}\n", "no_name"),
        "mine.yaml.txt": (MINE, "wrong_ending"),
        "plain.txt": (MINE, "wrong_ending"),
        "zip/deep.yaml": (MINE, "wrong_folder"),
        "good.yml": (MINE, "name_hidden"),
    }
    for name, (text, _) in files.items():
        write(tmp_path / "rulesets" / name, text)
    for name in ("._good.yaml", "__MACOSX/good.yaml", "good.yaml~", "good.yaml.bak", "notes.txt", "deck.csv"):
        write(tmp_path / "rulesets" / name, MINE if "good" in name else "cost\n")
    found = search(loading=True)
    sound = [each for game in found.games.values() for each in (game, *game.variants)] + found.other_variants
    reasons = {each.path: None for each in sound if each.path.is_relative_to(tmp_path)}
    reasons |= {path: fault.id for path, fault in found.unusable.items()}
    assert reasons == {tmp_path / "rulesets" / name: reason for name, (_, reason) in files.items()}

"""What `automa list` finds. No file of the user's is left out."""

import pytest
from click.testing import CliRunner
from invented import ruleset, variant, write

import interpreter
from interpreter.authoring import inventory
from interpreter.authoring.scaffold import draft
from interpreter.cli.commands import automa

SOUND = "format: 1\nid: mine\nextends: bruges\nabout: Ours.\n"
UNUSABLE = {
    "a tab": ("mine.yaml", SOUND + "set:\n\treputation_limit: 3\n", "tab"),
    "Notepad's ending": ("mine.yaml.txt", SOUND, "`mine.yaml`"),
    "empty": ("mine.yaml", "", "empty"),
    "a picture": ("mine.yaml", b"\x89PNG\r\n\x1a\n\0", "picture"),
    "a misspelt game": ("mine.yaml", SOUND.replace("bruges", "brugges"), "Did you mean `bruges`?"),
    "a wrong setting": ("mine.yaml", SOUND + "set: {reputation_limit: sei}\n", "sei"),
    "a newer format": ("mine.yaml", SOUND.replace("1", "9"), "format 9"),
    "a faulty game": ("mine.yaml", "format: 1\nid: mine\nflow: {main: {do: [go: nowhere]}}\n", "nowhere"),
    "a shipped game's name": ("bruges.yaml", "format: 1\nid: bruges\nflow: {main: {say: Hi.}}\n", "name"),
}


def listed():
    return CliRunner().invoke(automa, ["list"], catch_exceptions=False).stdout


@pytest.mark.parametrize("kind", UNUSABLE)
def test_a_file_that_cannot_be_used_is_listed_with_its_reason(home, kind):
    name, content, reason = UNUSABLE[kind]
    path = write(home / "rulesets" / name, content)
    usable, unusable = listed().split("Your own rules go")[0].split("These files cannot be used:")
    assert str(path) in unusable and reason in unusable.replace(str(path), "")
    assert "mine" not in usable and "bruges: Bruges" in usable


def test_side_files_are_neither_games_nor_languages_nor_unusable(home):
    ruleset(home / "rulesets")
    write(home / "rulesets/toy/translations/nl.yaml", "format: 1\ntexts: {Go on.: Verder.}\n")
    before = listed()
    for name in ("._toy.yaml", ".#toy.yaml", "toy.yaml~", "toy.yaml.bak", ".DS_Store", "toy/translations/._nl.yaml"):
        write(home / "rulesets" / name, b"\0\5\26\7")
    assert listed() == before and "en, nl" in before and "cannot be used" not in before


def test_a_variant_is_found_with_its_game_at_any_remove(home):
    folder = home / "rulesets"
    ruleset(folder, "settings: {n: {default: 1}}\ndefault_level: mild\nlevels: {mild: {}, fierce: {n: 2}}")
    variant(folder, "v0", extends="./toy.yaml")
    for at in range(1, 6):
        variant(folder, f"v{at}", extends=f"v{at - 1}")
    found = inventory.search(loading=True)
    toy = found.games["toy"]
    assert (toy.levels, toy.default_level, toy.languages) == (["mild", "fierce"], "mild", ["en"])
    assert [each.name for each in toy.variants] == [f"v{at}" for at in range(6)]
    assert not found.other_variants and not found.unusable


def test_new_does_not_take_the_name_of_a_file_that_is_merely_faulty(home, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write(home / "rulesets/mine.yaml", "")
    with pytest.raises(interpreter.AutomaError, match="name_in_use"):
        draft("mine", None, None)


def test_a_copy_leaves_side_files_behind(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    ruleset(tmp_path)
    variant(tmp_path / "toy/variants", "other")
    write(tmp_path / "toy/variants/._other.yaml", b"\0\5\26\7")
    assert [path.name for path in draft("mine", None, "toy.yaml")] == ["mine.yaml", "other.yaml"]

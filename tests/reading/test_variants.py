"""Variants: each operation, where they are found, and how several go together."""

import pytest
from invented import at, faults_of, only_fault, position, ruleset, told, variant, write
from support import not_on_windows, said

import interpreter
from interpreter.authoring.gathering import load_rules
from interpreter.core.reading.merge import Selection

TOY = """
    settings:
      size: {default: 1}
    levels:
      big: {size: 2}
    state:
      n: {start: 5}
    tables:
      word:
        small: {when: n < 3, gives: 1}
        large: {when: n < 9, gives: 2}
        huge: {gives: 3}
    actions:
      greet: {say: "Size {size}, word {word}."}
    flow:
      main: {do: greet}
"""
OTHER_ROW = "add:\n  tables.word.five:\n    {}\n    value: {{when: n == 5, gives: 55}}"


@pytest.fixture
def toy(tmp_path):
    return ruleset(tmp_path, TOY)


def heard(game, **choice):
    return " ".join(told(interpreter.start(interpreter.load(game, **choice)).reply))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("set:\nchange:\nadd:\nremove:", "Size 1, word 2."),
        ("set: {size: 7}", "Size 7, word 2."),
        ("change: {tables.word.large.gives: 20}", "Size 1, word 20."),
        ("change: {actions.greet.say: Hello.}", "Hello."),
        ("change: {actions.greet.needs: n > 5}", ""),
        ("change: {flow.main.do: [n = 0, greet]}", "Size 1, word 1."),
        (OTHER_ROW.format("before: large"), "Size 1, word 55."),
        (OTHER_ROW.format("after: small"), "Size 1, word 55."),
        (OTHER_ROW.format("after: large"), "Size 1, word 2."),
        ("add: {actions.greet.before: [n = 9], flow.main.after: [say: Bye.]}", "Size 1, word 3. Bye."),
        ("add: {flow.last: {after: main, value: {say: Bye.}}}", "Size 1, word 2. Bye."),
        ("remove: [tables.word.large]", "Size 1, word 3."),
        (
            "remove: [tables.word.small]\nadd: {tables.word.small: {before: large, value: {when: n < 6, gives: 1}}}",
            "Size 1, word 1.",
        ),
    ],
)
def test_each_operation(toy, tmp_path, text, expected):
    assert heard(variant(tmp_path, "mine", text)) == expected


def test_default_then_level_then_variant_then_set(toy, tmp_path):
    mine = [variant(tmp_path, "mine", "set: {size: 3}")]
    choices = [{}, {"level": "big"}, {"level": "big", "variants": mine}, {"variants": mine, "settings": {"size": 4}}]
    assert [heard(toy, **choice)[5] for choice in choices] == ["1", "2", "3", "4"]
    assert "overrides the level big" in said(interpreter.start(interpreter.load(toy, **choices[2])).reply)


@pytest.mark.parametrize(
    "folder", ["toy/variants", "home", "home/rulesets", "home/variants", "home/rulesets/toy/variants"]
)
def test_a_variant_is_found_by_name(toy, tmp_path, folder):
    variant(tmp_path / folder, "mine", "set: {size: 7}")
    assert heard(toy, variants=["mine"]) == "Size 7, word 2."


def test_several_at_once(toy, tmp_path):
    both = [variant(tmp_path, "one", "set: {size: 7}"), variant(tmp_path, "two", "change: {state.n.start: 0}")]
    assert heard(toy, variants=both) == heard(toy, variants=both[::-1]) == "Size 7, word 1."


@pytest.mark.parametrize(
    ("one", "two", "first", "second"),
    [
        ("set: {size: 7}", "set: {size: 8}", "size", "size"),
        ("change: {tables.word.huge.gives: 4}", "remove: [tables.word.huge]", "tables", "tables"),
        ("change: {settings.size.default: 2}", "set: {size: 8}", "settings", "size"),
    ],
)
def test_an_overlap_names_both_places_unless_one_extends_the_other(toy, tmp_path, one, two, first, second):
    both = [variant(tmp_path, "one", one), variant(tmp_path, "two", two)]
    fault = only_fault(toy, variants=both)
    assert (fault.id, at(fault)) == ("overlap", position(both[1], second))
    assert "one.yaml:{}:{}".format(*position(both[0], first)) in fault.message
    assert heard(variant(tmp_path, "two", two, extends="one")) == heard(toy, variants=both)


def test_a_name_that_only_begins_like_another_is_no_overlap(toy, tmp_path):
    both = [variant(tmp_path, "one", "add: {score.a: 1}"), variant(tmp_path, "two", "add: {score.ab: 2}")]
    assert interpreter.start(interpreter.load(toy, variants=both)).reply.total == 3


def test_a_cycle_names_every_place(tmp_path):
    for name, extends in ("ab", "bc", "ca"):
        variant(tmp_path, name, extends=extends)
    fault = only_fault(tmp_path / "a.yaml")
    assert fault.id == "extends_circle"
    assert all(f"{name}.yaml:3:10" in fault.message for name in "abc")


def test_a_variant_of_another_game_is_refused(toy):
    assert only_fault(toy, variants=["prose"]).id == "other_game"


def test_a_variant_that_needs_a_player_says_so(toy, tmp_path):
    with pytest.raises(interpreter.AutomaError) as caught:
        load_rules(Selection(str(variant(tmp_path, "mine", "change: {unattended: false}")), unattended=True))
    assert caught.value.faults[0].id == "never_unattended"


@pytest.mark.parametrize(
    "scalar",
    ["1 + oops", '"1 + oops"', "'1 +\n    oops'", ">-\n    1 +\n\n    oops", "|\n    1 + oops", '"\\x31 + oops"'],
)
def test_a_fault_is_placed_inside_any_kind_of_scalar(toy, tmp_path, scalar):
    path = variant(tmp_path, "mine", "add:\n  score.x: " + scalar)
    assert at(only_fault(path)) == position(path, "oops")


@pytest.mark.parametrize("name", ["no", "on", "yes", "off", "größe"])
def test_a_word_that_yaml_would_turn_into_something_else_is_a_name(toy, tmp_path, name):
    assert heard(variant(tmp_path, "mine", f"change:\n  tables.word:\n    {name}: {{gives: 8}}")) == "Size 1, word 8."


@pytest.mark.parametrize("text", ["3:1", "010", "2024-13-45", "no", "1e3", "Take “it”, please."])
def test_a_text_stays_as_it_was_written(toy, tmp_path, text):
    assert heard(variant(tmp_path, "mine", f"change:\n  actions.greet.say: {text}")) == text


@pytest.mark.parametrize("named", ["../secret.yaml", "{outside}/secret.yaml", "link.yaml", "link", "..\\secret.yaml"])
@not_on_windows("Links need a privilege there.")
def test_a_shared_file_cannot_name_a_file_outside_its_folder(tmp_path, named):
    secret = ruleset(tmp_path, name="secret")
    path = variant(tmp_path / "downloads", "mine", extends=named.format(outside=tmp_path))
    (path.parent / "link.yaml").symlink_to(secret)
    fault = only_fault(path)
    assert fault.id == "outside" and "rulesets" in fault.hint


def test_a_folder_that_is_merely_called_variants_reaches_no_further(tmp_path):
    ruleset(tmp_path, name="secret")
    assert only_fault(variant(tmp_path / "downloads/variants", "mine", extends="../../secret.yaml")).id == "outside"


def test_nor_can_a_table_but_the_command_line_can(tmp_path):
    secret = write(tmp_path / "secret.csv", "word\nhush\n")
    path = ruleset(tmp_path / "downloads", "data:\n  words: {columns: {word: text}, file: ../secret.csv}")
    assert [fault.id for fault in faults_of(path) if not fault.warning] == ["outside"]
    assert interpreter.load(path, data={"words": secret}).data["words"].rows == (("hush",),)

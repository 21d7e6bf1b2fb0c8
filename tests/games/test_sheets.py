"""Each shipped ruleset's main file is the printed sheet: short, and with its loops said as loops."""

import pytest
from support import ROOT, ruleset_files, said, send, shipped

import interpreter

DEALT = ["", "33333", "r12l b12l r12o p12l y12l", "play = 2"]
DAY = ["3 8e 12 17e 25 31", "chr sab mmr hab"]


def lines_of(*files):
    return [line for file in files for line in file.read_text("utf-8").splitlines()]


@pytest.mark.parametrize("game", ["bruges", "libertalia"])
def test_all_its_files_are_shorter_than_in_the_second_release(game):
    lines = lines_of(*ruleset_files(game))
    assert len(lines) < len(lines_of(*ruleset_files(game, ROOT / "tests/frozen/release-2/rulesets")))
    assert [line for line in lines if len(line) > 120] == []


@pytest.mark.parametrize("game", ["bruges", "libertalia"])
def test_the_sheet_has_at_most_250_lines_and_no_phase_jumps(game):
    assert len(lines_of(ROOT / f"rulesets/{game}.yaml")) <= 250
    assert [step["go"].text for step in shipped(game).merged.rules["flow"].walk() if step["go"]] == []


@pytest.mark.parametrize(
    "lines", [["turn = canal", ""], ["canals.left.built = 1, canals.right.built = 1", "lose canal"]]
)
def test_a_tie_between_canals_is_told_in_the_sheets_words(lines):
    game = interpreter.start(shipped("bruges"), seed=1)
    assert "both canals are equally long and a tie goes to the left one" in said(send(game, *DEALT, *lines, "why"))


@pytest.mark.parametrize(
    "change",
    [
        "change: {priorities.section.prefer.longer.highest: tile_cost(it)}",
        "add: {priorities.section.prefer.cheap: {after: longer, value: {lowest: tile_cost(it)}}}",
    ],
)
def test_those_words_give_way_when_the_tie_is_in_something_else(tmp_path, change):
    (tmp_path / "mine.yaml").write_text(f"format: 1\nid: mine\nextends: bruges\n{change}\n", "utf-8")
    why = said(send(interpreter.start(interpreter.load(tmp_path / "mine.yaml")), *DEALT, "turn = canal", "", "why"))
    assert "tied with right" in why and "equally long" not in why


@pytest.mark.parametrize(
    ("selector", "reason"),
    [
        ("r2", "Her card: 25, because the back names the second card from the right."),
        (
            "l7",
            "the seventh card from the left, but she has only 6, so counting stops at the last.",
        ),
        ("e1", "Her card: 8e, because the back names the first eye card from the left."),
        ("er3", "names the third eye card from the right, but she has only 2, so counting stops at the last."),
    ],
)
def test_her_card_is_explained_as_the_back_shows_it(selector, reason):
    assert reason in said(send(interpreter.start(shipped("libertalia"), seed=1), *DAY, f"14 22 {selector}", "why"))


def test_many_threats_leave_room_for_why_it_does_not_advance():
    why = said(send(interpreter.start(shipped("bruges"), seed=1), "", "63565", "why"))
    assert "Why not advance? Because no die shows 1 or 2." in why


def test_her_raised_rank_is_told_before_whose_pick_it_is():
    game = interpreter.start(shipped("libertalia"), seed=1)
    why = said(send(game, DAY[0], "abr sab mmr hab", "14 22 l1", "38", "why"))
    assert "her card rises to rank 38" in why and "Why amulet?" in why and "Why barrel?" in why


def test_a_voyages_end_says_why_one_map_gives_nothing():
    game = interpreter.start(interpreter.load("libertalia", settings={"voyage_days": [1]}), seed=1)
    why = said(send(game, DAY[0], "mrr", "14 22 r1", "", "why"))
    assert "only sets of 2 or 3 maps" in why and "have abilities" not in why


def test_a_variant_may_remove_one_of_her_places(tmp_path):
    lines = [
        "remove: [state.graveyard, commands.move]",
        "change:",
        "  terms.ranks_dealt: her_cards.rank",
        "  flow.voyage_end.do: [bank_doubloons]",
        "add:",
        "  commands.board: {about: A card boards., do: 'move hand[1] to ship'}",
    ]
    (tmp_path / "mine.yaml").write_text("\n".join(["format: 1", "id: mine", "extends: libertalia", *lines]), "utf-8")
    state = send(interpreter.start(interpreter.load(tmp_path / "mine.yaml")), *DAY, "board").state
    assert ([card["rank"] for card in state["ship"]], len(state["hand"])) == ([3], 5)

"""`resume --reload`, and saves that this release would replay differently."""

import pytest
from support import said, send, standing
from tabletop import WHOLE_GAME, edited, of_kind, orchard, refused, saved

import interpreter
from interpreter.cli import saved_games as disk
from interpreter.play import history

FIVE_TREES = ("trees += 1", "trees += 5")


@pytest.fixture
def save(tmp_path):
    return tmp_path / "evening.automa"


@pytest.fixture
def reloaded(tmp_path, save):
    """Plays the lines, edits the ruleset and reloads."""

    def reloaded(lines, *changes):
        saved(save, *lines, rules=interpreter.load(edited(tmp_path)))
        edited(tmp_path, *changes)
        return interpreter.resume(save, reload=True)

    return reloaded


def test_a_slip_in_a_house_rule_does_not_end_the_evening(tmp_path, save):
    variant = tmp_path / "mine.yaml"
    text = "format: 1\nid: mine\nextends: orchard.yaml\nabout: Cheap.\n"
    text += "change:\n  actions.plant.do: [coins -= {}, trees += 1]\n"
    edited(tmp_path)
    variant.write_text(text.format(50))
    with orchard(*WHOLE_GAME[:3], rules=interpreter.load(variant), save=save) as game:
        refusal = refused(game, "")
        assert "mine.yaml:6:" in refusal.text
        assert "--reload" in refusal.text
        before = standing(game.reply)
    variant.write_text(text.format(5))
    with interpreter.resume(save, reload=True) as game:
        assert standing(game.reply) == before
        assert send(game, "").state["coins"] == 3


def test_the_past_stays_as_it_was_played_and_the_future_follows_the_new_rules(reloaded):
    with reloaded(WHOLE_GAME[:4], FIVE_TREES) as game:
        assert standing(game.reply) == standing(orchard(*WHOLE_GAME[:4]).reply)
        assert of_kind(game.reply, "warning")
        assert send(game, "coins = 6", "", "").state["trees"] == 1 + 5


def test_the_rolls_to_come_are_unchanged(reloaded):
    with reloaded(WHOLE_GAME[:2], ("It rests.", "It naps.")) as game:
        assert send(game, *WHOLE_GAME[2:]).state == orchard(*WHOLE_GAME).reply.state


def test_corrections_and_commands_since_the_phase_began_are_kept_and_undo_stops_there(reloaded):
    with reloaded(["a3", "coins +10", "gift 2"], FIVE_TREES) as game:
        assert game.reply.state["coins"] == 15
        assert send(game, "undo", "undo").state["coins"] == 3
        assert refused(game, "undo").id == "nothing_to_undo"


def test_a_line_that_now_gives_something_else_is_reported(reloaded):
    with reloaded(["a3", "gift 2"], ("coins += amount", "coins += amount * 2")) as game:
        assert game.reply.state["coins"] == 3
        assert "1 line" in " ".join(of_kind(game.reply, "warning"))


def test_the_reloaded_rules_are_in_the_save_from_then_on(reloaded, save, tmp_path):
    reloaded(WHOLE_GAME[:3], FIVE_TREES).close()
    (tmp_path / "orchard.yaml").unlink()
    with interpreter.resume(save) as game:
        assert not of_kind(game.reply, "warning")
        assert send(game, "").state["trees"] == 5


@pytest.mark.parametrize("kept", [0.2, 0.6, 0.97])
def test_a_crash_while_reloading_leaves_the_game(reloaded, save, kept):
    with reloaded(WHOLE_GAME[:3], FIVE_TREES):
        *old, rules, move = save.read_bytes().splitlines(keepends=True)
    save.write_bytes(b"".join(old) + (rules + move)[: int(len(rules + move) * kept)])
    with interpreter.resume(save) as game:
        assert standing(game.reply) == standing(orchard(*WHOLE_GAME[:3]).reply)


def test_a_crash_in_the_midst_of_a_reloads_moves_loses_no_accepted_line(reloaded, save, monkeypatch):
    write = disk._write

    def crashing(path, mode, content):
        is_reload = b"trees += 5" in content
        write(path, mode, content[:-20] if is_reload else content)
        if is_reload:
            raise KeyboardInterrupt

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(disk, "_write", crashing)
        reloaded(["a3", "coins +10", "coins +20"], FIVE_TREES)
    with interpreter.resume(save) as game:
        assert game.reply.state["coins"] == 33


def test_the_level_and_settings_are_chosen_again(tmp_path, save):
    saved(save, "", rules=interpreter.load(edited(tmp_path), level="hard", settings={"rounds": 1}))
    with interpreter.resume(save, reload=True) as game:
        assert send(game, "").score == {"trees": 5, "coins": 1}


def test_reload_finds_a_relative_path_from_another_folder(tmp_path, monkeypatch, home):
    edited(tmp_path)
    monkeypatch.chdir(tmp_path)
    saved(True, *WHOLE_GAME[:3], rules=interpreter.load("orchard.yaml"))
    edited(tmp_path, FIVE_TREES)
    monkeypatch.chdir(home)
    with interpreter.resume(reload=True) as game:
        assert send(game, "").state["trees"] == 5


def test_new_state_takes_its_starting_value(reloaded):
    with reloaded(WHOLE_GAME[:2], ("state:\n", "state:\n  bees: {start: 9}\n")) as game:
        assert (game.reply.state["bees"], game.reply.state["coins"]) == (9, 8)


def test_renamed_state_is_not_reset_in_silence(reloaded):
    with reloaded(WHOLE_GAME[:2], ("coins", "ducats")) as game:
        warnings = " ".join(of_kind(game.reply, "warning"))
        assert "coins" in warnings or "ducats" in warnings
        assert game.reply.state["stall"] == [{"fruit": "apple", "weight": 3}]


def test_a_value_that_no_longer_fits_is_named(reloaded):
    with reloaded(WHOLE_GAME[:2], ("max: 99", "max: 7")) as game:
        assert game.reply.state["coins"] == 3
        assert "coins" in " ".join(of_kind(game.reply, "warning"))


def test_values_are_kept_by_name_when_a_type_is_reordered(reloaded):
    with reloaded(["a3 u1"], ("{apple: a, pear: p, plum: u}", "{plum: u, fig: f, apple: a, pear: p}")) as game:
        assert [crate["fruit"] for crate in game.reply.state["stall"]] == ["apple", "plum"]


def test_other_phases_may_be_renamed_and_added(reloaded):
    with reloaded(["a3"], ("morning", "dawn"), ("flow:\n", "flow:\n  set_up: {do: [coins = 50]}\n")) as game:
        assert standing(game.reply) == standing(orchard("a3").reply)


@pytest.mark.parametrize(("change", "named"), [(("noon", "midday"), "noon"), (("trees += 1", "tres += 1"), "tres")])
def test_a_reload_that_cannot_work_says_why_and_leaves_the_game(reloaded, save, change, named):
    with pytest.raises(interpreter.AutomaError, match=named):
        reloaded(["a3"], change)
    with interpreter.resume(save) as game:
        assert standing(game.reply) == standing(orchard("a3").reply)
        assert not of_kind(game.reply, "warning")


def test_a_finished_game_is_scored_afresh(reloaded):
    with reloaded(WHOLE_GAME, ("trees * 5", "trees * 50")) as game:
        assert game.reply.total == 56


def test_a_release_that_replays_differently_says_so_and_goes_on_from_the_checkpoint(save, monkeypatch):
    correct = history.correct
    with monkeypatch.context() as old_release:  # in which a correction counted twice
        old_release.setattr(history, "correct", lambda *given: correct(*given) and correct(*given))
        left = saved(save, "coins +1", *WHOLE_GAME[:3])
    assert left.state["coins"] == 3 + 2 + 5
    with interpreter.resume(save) as game:
        assert standing(game.reply) == standing(left)
        assert "cannot be replayed" in said(game.reply)
        assert refused(game, "undo").id == "nothing_to_undo"
        last = send(game, "")
    with interpreter.resume(save) as game:
        assert standing(game.reply) == standing(last)
        assert not of_kind(game.reply, "warning")

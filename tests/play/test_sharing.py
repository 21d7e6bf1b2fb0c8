"""What is worked out only for a line's changes is what working it all out would give."""

import json
from hashlib import sha256

import pytest
from busy_players import PLAYERS
from hypothesis import given, settings
from hypothesis import strategies as st
from support import shipped

import interpreter
from interpreter.core import limits
from interpreter.core.checker.value_codec import encode
from interpreter.core.engine.budget import Budget
from interpreter.play.history import stored_names
from interpreter.play.saves.checkpoints import Digests, Pieces, Texts, _pieces
from interpreter.play.situations import Snapshot, Weights

VALUES = st.recursive(
    st.integers() | st.text(max_size=20) | st.none(), lambda parts: st.lists(parts, max_size=4).map(tuple)
)


@settings(derandomize=True, max_examples=25, deadline=None)
@given(st.lists(VALUES, max_size=4))
def test_a_remembered_weight_is_the_budgets(values):
    weights = Weights()
    for count in range(len(values) + 1):
        budget, state = Budget(), (*values[:count], *values[:1])
        budget.weigh(state)
        assert weights.of_all(state) == limits.WORK - budget.left


@settings(derandomize=True, max_examples=25, deadline=None)
@given(st.lists(st.dictionaries(st.sampled_from("abcdefgh"), st.tuples(st.integers()), max_size=3)))
def test_later_changes_leave_each_snapshot_as_it_was(lines):
    states = [dict.fromkeys("abcdefgh", (0,))]
    snapshots = [Snapshot(dict(states[0]))]
    for changes in lines:
        states.append(states[-1] | changes)
        snapshots.append(snapshots[-1].changed(changes))
    assert [dict(each) for each in snapshots] == states
    assert [list(each.items()) for each in snapshots] == [list(each.items()) for each in states]


@pytest.mark.parametrize(("name", "variants"), [("bruges", ()), ("libertalia", ("program-deck",))])
def test_digests_and_pieces_are_those_of_the_whole_state(name, variants):
    game, player = interpreter.start(shipped(name, *variants), seed=1), PLAYERS[name](1)
    for _ in range(60):
        game.send(player(game.reply))
    history = game._session.history
    names, texts = sorted(stored_names(history.rules)), Texts(history.rules.merged.rules.plain())
    digests, pieces = Digests(names), Pieces(texts)
    assert len(history.moves) > 20
    for move in history.moves:
        state = {name: move.after.state[name] for name in names}
        plain = {name: encode(*typed) for name, typed in state.items()}
        whole = json.dumps([plain, sorted(move.streams.items()), move.after.question and move.after.question.name])
        assert digests.of(move) == sha256(whole.encode()).hexdigest()[:16]
        content = {"state": texts.shortened(plain), "streams": move.streams}
        assert pieces.of(state, move.streams) == list(_pieces(content))

"""Brings a game back from its records: by replay, or else from the last checkpoint."""

import json
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from ...core.checker.value_codec import from_plain
from ...core.engine.chance import Chance
from ...core.engine.game import Checkpoint
from ...core.faults import AutomaError, Place, error, unknown
from ...core.loading import load_rules
from ...core.messages import Phrase, phrase
from ...core.reading.merge import Selection, from_record
from ...core.tree.ruleset import Ruleset
from ..history import Fix, History, Move, stored_names
from .checkpoints import Chain, Digests, Texts
from .format import Log, SaveRecord, compact
from .store import Store


@dataclass
class Restored:
    """`restarted`: the history is not the one that the records hold. `reloaded`: nor are its rules."""

    history: History
    notices: list[Phrase] = field(default_factory=list)
    taken_back: Sequence[Move] = ()
    restarted: bool = False
    reloaded: bool = False


def restore(log: Log, chain: Chain, store: Store, reload: Mapping[str, Any] | None) -> Restored:
    """`reload` holds what is to change in the choice of rules, which may be nothing."""
    if log.header is None:
        raise error("save_ruined", Place(store.name))
    seed, old = log.header["seed"], None
    if log.rules:
        try:
            old = History(load_rules(from_record(log.rules, Selection(**log.choice))), Chance(seed))
        except AutomaError:
            if reload is None:
                raise
    whole = old is not None and _replays(old, log, chain)
    if old and whole and reload is None:
        _restore_stacks(old, log)
        return Restored(old)
    if old and reload is None:
        history = old
    else:
        history = History(store.reload_rules(Selection(**log.choice | dict(reload or {}))), Chance(seed))
    first, notices = _restart(history, log, chain, (old or history).rules)
    restored = Restored(history, restarted=True, reloaded=history is not old)
    restored.notices = [phrase("reloaded" if restored.reloaded else "restarted"), *notices]
    if (kept := first + len(history.moves)) <= log.at:
        restored.notices.append(phrase("lines_lost", count=log.at + 1 - kept))
        restored.taken_back = old.moves[kept:] if old and whole else ()
    if log.fixes and log.fixes[-1]["last"] == log.at and (waiting := log.fixes[-1].get("waiting")):
        restored.notices.append(phrase("waiting_lost", count=waiting))
    return restored


def from_last_checkpoint(rules: Ruleset, log: Log) -> History | None:
    """Only the latest moves, which tell where the game stands. None unless they give what they gave then."""
    history = History(rules, Chance((log.header or {})["seed"]))
    first, notices = _restart(history, log, Chain(log.checkpoints, is_checked=True), rules)
    return history if first + len(history.moves) == log.at + 1 and not notices else None


def _restart(history: History, log: Log, chain: Chain, recorded_by: Ruleset) -> tuple[int, list[Phrase]]:
    """Go on from the last checkpoint. Gives the number of its move, and what could not be kept."""
    moves = log.in_force
    at, stored = _last_checkpoint(moves, chain)
    checkpoint, notices = _checkpoint_from(history, stored, log)
    history.begin(checkpoint)
    first = moves[at]["move"] if stored else 0
    later = [move for move in moves if move["move"] > first]
    _follow(history, later, first, Digests(stored_names(recorded_by)), strict=False)
    return first, notices


def _replays(history: History, log: Log, chain: Chain) -> bool:
    moves, digests = log.in_force, Digests(stored_names(history.rules))
    first = moves[0] if moves and moves[0]["move"] == 0 else None
    with suppress(AutomaError):
        move = history.begin(_checkpoint_from(history, first and _stored(first, chain), log)[0])
        if moves and (not first or digests.of(move) == first["digest"]):
            _follow(history, moves[1:] if first else moves, 0, digests, strict=True)
            return len(history.moves) == log.at + 1
    return False


def _follow(history: History, records: Sequence[SaveRecord], first: int, digests: Digests, strict: bool) -> None:
    """Apply recorded moves for as long as each gives what it gave then. A correction is right whatever it gives."""
    for number, record in enumerate(records, first + 1):
        question = history.now.question
        if record["move"] != number or question is None or question.name != record["question"]:
            return
        try:
            move = history.apply(record["input"])
        except AutomaError:
            return
        if digests.of(move) != record["digest"] and (strict or move.input.keys() != {"corrections"}):
            history.cut(len(history.moves) - 1)
            return


def _restore_stacks(history: History, log: Log) -> None:
    ahead = enumerate((move for move in log.moves if move["move"] > log.at), log.at + 1)  # as format 1 has them
    history.undone = [*log.redo] or [move["input"] for number, move in ahead if move["move"] == number][::-1]
    history.fixes = [Fix(**fix) for fix in log.fixes]
    if history.fixes and history.fixes[-1].last > log.at:  # the record that took it back is lost
        history.fixes.clear()


def _stored(move: SaveRecord, chain: Chain) -> SaveRecord | None:
    checkpoint = move["checkpoint"]
    if not checkpoint:
        return None
    if "line" in checkpoint:
        whole = json.loads(checkpoint["line"])["checkpoint"]
        return whole if "state" in whole else None
    content = chain.content(checkpoint["serial"])
    return content and {"serial": checkpoint["serial"], "phase": checkpoint["phase"], **content}


def _last_checkpoint(moves: Sequence[SaveRecord], chain: Chain) -> tuple[int, SaveRecord | None]:
    for at in reversed(range(len(moves))):
        if stored := _stored(moves[at], chain):
            return at, stored
    return 0, None


def _checkpoint_from(history: History, stored: SaveRecord | None, log: Log) -> tuple[Checkpoint, list[Phrase]]:
    """Goes by names, so that it also serves edited rules. The notices name the values that could not be kept."""
    rules, state, unfit = history.rules, list(history.opening.state), []
    if not stored:
        return history.opening, []
    if stored["phase"] not in rules.phases:
        raise unknown(phrase("noun_flow"), stored["phase"], rules.phases, rules.merged.at("flow").key.origin)
    has_marks = '"#' in compact(stored["state"])  # finding the rules' texts takes longer than all the rest
    texts = Texts(log.rules and log.rules["rules"], rules.merged.plain()) if has_marks else Texts()
    for name in sorted(stored["state"].keys() & set(stored_names(rules))):
        try:
            value = texts.written_out(stored["state"][name]) if "serial" in stored else stored["state"][name]
            state[rules.state[name].slot] = from_plain(rules.state[name].type, value)
        except (AutomaError, KeyError, RecursionError):
            unfit.append(phrase("reset", name=name))
    gone = [phrase("dropped", name=name) for name in sorted(stored["state"].keys() - rules.state.keys())]
    streams = history.opening.streams | stored["streams"]
    return Checkpoint(list(rules.phases).index(stored["phase"]), tuple(state), streams), unfit + gone

"""What programs may use. The package gives these names out, and imports this file when one is first asked for."""

import os
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import asdict, dataclass, field, replace
from typing import Any, Self

from ..authoring.files import path_to_write
from ..authoring.gathering import load_rules
from ..core.engine.chance import check_seed
from ..core.faults import AutomaError
from ..core.messages import LONGEST_SHOWN, cut, fitting
from ..core.reading import bounds
from ..core.reading.merge import Selection
from ..core.tree.ruleset import Ruleset
from ..play import session as sessions
from ..play.session import Outcome, Session
from ..play.views.events import info
from ..play.views.records import EventView, QuestionView, TypeView
from ..words.faults import report, worded
from . import picture
from .saved_games import DiskStore

__all__ = ["AutomaError", "Game", "Reply", "Ruleset", "load", "resume", "start"]
BETWEEN_HINTS = " | "
INDENT = "  "
RULES_WIDTH = 100
WIDEST_TERM = 24  # in a list with a title; a longer one pushes only its own text aside


class WordedError(AutomaError):
    """Its faults have a `message` and a `hint`, in English."""

    def __str__(self) -> str:
        return report(self.faults)


@contextmanager
def _in_words() -> Iterator[None]:
    try:
        yield
    except AutomaError as caught:
        raise WordedError(*map(worded, caught.faults)) from None


@_in_words()
def load(
    game: str | os.PathLike[str],
    *,
    variants: Iterable[str | os.PathLike[str]] = (),
    level: str | None = None,
    settings: Mapping[str, object] | None = None,
    data: Mapping[str, str | os.PathLike[str]] | None = None,
) -> Ruleset:
    """Read and check a game's rules, by name or path. Raises `AutomaError` with every fault that it finds."""
    files = {name: os.fspath(path) for name, path in (data or {}).items()}
    rules = load_rules(
        Selection(os.fspath(game), [os.fspath(each) for each in variants], level, _checked(settings), files)
    )
    return replace(rules, warnings=[worded(fault) for fault in rules.warnings])


@dataclass(frozen=True)
class Event:
    """`kind` is `say` for what to do on the table, `note` for narration, `read` for what was understood of a line,
    `info` for what the program itself has to say, and `warning` for a save that is in trouble."""

    text: str
    kind: str


@dataclass(frozen=True)
class Prompt:
    """`type` is None if only Enter is awaited. `hint` gives the letters and an example, or what Enter does."""

    id: str
    text: str
    hint: str
    type: dict[str, Any] | None
    choices: list[str] | None
    default: Any


@dataclass(frozen=True)
class Refusal:
    id: str
    text: str


@dataclass(frozen=True)
class Reply:
    """What a game answers to a line. `picture`, `hints` and `turn` are for a terminal, and not in the JSON."""

    events: list[Event]
    question: Prompt | None  # None once the game is over
    state: dict[str, Any]
    error: Refusal | None = None
    winner: str | None = None
    score: dict[str, int] | None = None
    total: int | None = None
    picture: list[str] = field(default_factory=list)
    hints: list[str] = field(default_factory=list)
    turn: str = ""
    winners: list[str] | None = None  # those who share a win, for which `winner` is None
    scores: dict[str, dict[str, int]] | None = None  # by side, if the rules tell them apart

    def as_json(self) -> dict[str, Any]:
        keys = ["events", "question", "state", "error"]
        if self.question is None:
            keys += ["winner", "score", "total"] if self.score else ["winner"]
            keys += [key for key in ("winners", "scores") if getattr(self, key) is not None]
        return {key: value for key, value in asdict(self).items() if key in keys}


class Game:
    """Made by `start` or `resume`. Close it, or use `with`, to release its save."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self._reply = reply_to(session, session.opening)

    @property
    def reply(self) -> Reply:
        """The latest reply."""
        return self._reply

    def send(self, line: str) -> Reply:
        """Take one typed line. A line that is refused changes nothing, and the reply's `error` says why."""
        self._reply = reply_to(self._session, self._session.send(line))
        return self._reply

    def close(self) -> None:
        """Lets another program open the save, which holds every accepted line already. Later lines are refused."""
        self._session.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()


@_in_words()
def start(
    rules: Ruleset, *, seed: int | None = None, lang: str = "en", save: str | os.PathLike[str] | bool = False
) -> Game:
    """Begin a game. `save` is a new file's path, True for the user's saves folder, or False for no save."""

    def new_store() -> DiskStore | None:
        if isinstance(save, bool):
            return DiskStore.new(None, rules.id) if save else None
        return DiskStore.new(path_to_write(os.fspath(save)), rules.id)

    check_seed(seed)
    return Game(sessions.start(rules, seed, lang, new_store))


@_in_words()
def resume(
    save: str | os.PathLike[str] | None = None,
    *,
    lang: str | None = None,
    reload: bool = False,
    level: str | None = None,
    settings: Mapping[str, object] | None = None,
) -> Game:
    """Go on with a saved game, by path or name, or with the latest. `reload` reads the rules' files afresh.

    Another `level` or other `settings` imply a reload, and are kept for later ones.
    """
    settings = _checked(settings)
    return Game(sessions.resume(DiskStore.open(save), lang, reload, level, settings))


def _checked(settings: Mapping[str, object] | None) -> dict[str, object]:
    """Settings are read as their text, and Python writes out no number of more than 4,300 digits."""
    try:
        str(settings)
    except ValueError:
        raise bounds.NUMBER.fault(None) from None
    return dict(settings or {})


def reply_to(session: Session, outcome: Outcome) -> Reply:
    views, now, look = session.views, session.history.now, outcome.look
    events, question, drawn = outcome.events, views.question(), list[str]()
    if outcome.since:
        drawn = picture.whole(views) if outcome is session.opening else picture.changes(views, outcome.since)
    elif look and look.name == "state":
        drawn = picture.grids(views)
    elif look and look.name == "rules":
        events = info(fitting(_rules(session, look.argument)))
    turns = views.turns.view()
    return Reply(
        events=[Event(line, event["kind"]) for event in events for line in _lines(event)],
        question=_prompt(question) if question else None,
        state=views.state_values(),
        error=Refusal(**outcome.refusal) if outcome.refusal else None,
        winner=now.sole_winner,
        winners=now.winners if now.winner and now.sole_winner is None else None,
        scores=dict(now.scores) if now.scores else None,
        score=dict(now.score) if now.score else None,
        total=sum(now.score.values()) if now.score else None,
        picture=drawn,
        turn=turns["text"] if turns and turns["at"] and any(turns["sides"]) else "",
        hints=list(fitting(question["hints"], LONGEST_SHOWN)) if question else [],
    )


def _rules(session: Session, wanted: str) -> Iterator[str]:
    from ..words.layout import rules_in_play  # a game starts without the aid

    rules, words = session.history.rules, session.wording
    sections = rules_in_play(rules, words, wanted, RULES_WIDTH)
    if not wanted:
        yield from session.views.in_force()
    yield from sections
    if not wanted:
        name = words.name(next(iter(rules.phases)))
        yield from ("", words.phrase("more_rules", word=words.options("word_rules")[0], name=name))
    elif not sections:
        yield words.phrase("no_such_rule", word=wanted)


def _lines(view: EventView) -> Iterator[str]:
    """Its text, and below that its rows in columns."""
    indent, rows = INDENT * view.get("depth", 0), view.get("rows")
    if view["text"] or rows is None:
        yield indent + view["text"]
    width = max((len(name) for name, _ in rows or ()), default=0)
    for name, value in rows or ():
        if isinstance(value, int):
            yield f"{indent}{INDENT}{name:<{width}} {value:>4}"
        elif view["text"]:
            yield f"{indent}{INDENT}{name:<{min(width, WIDEST_TERM)}}  {value}"
        else:
            yield f"{indent}{name:<{width}}  {value}"


def _prompt(question: QuestionView) -> Prompt:
    kind, default = question["type"], question["default"]
    return Prompt(
        id=question["id"],
        text=question["text"],
        hint=cut(BETWEEN_HINTS.join(question["hints"])),
        type=_described(kind) if kind else None,
        choices=_choices_in(kind) if kind and kind["kind"] != "map" else None,
        default=default["value"] if default else None,
    )


def _described(kind: TypeView) -> dict[str, Any]:
    """The part of a type's view that programs are promised."""
    match kind["kind"]:
        case "number":
            return {"kind": "number", "min": kind["min"], "max": kind["max"]}
        case "choice":
            return {"kind": "choice", "name": kind["name"], "choices": _choices_in(kind)}
        case "record":
            fields = {each["name"]: _described(each["type"]) for each in kind["fields"]}
            return {"kind": "record", "name": kind["name"], "fields": fields}
        case "list":
            return {"kind": "list", "item": _described(kind["item"]), "size": kind["size"]}
        case "map":
            return {"kind": "map", "item": _described(kind["item"]), "keys": [key["value"] for key in kind["keys"]]}
        case "maybe":
            return {"kind": "maybe", "item": _described(kind["item"])}
    return {"kind": kind["kind"]}


def _choices_in(kind: TypeView) -> list[str] | None:
    match kind["kind"]:
        case "list" | "map" | "maybe":
            return _choices_in(kind["item"])
        case "choice":
            return [option["value"] for option in kind["options"] if isinstance(option["value"], str)]
    return None

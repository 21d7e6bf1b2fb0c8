"""What a game answers to a line. `Reply.as_json` is the object that `--json` writes."""

from collections.abc import Iterator
from dataclasses import asdict, dataclass, field
from typing import Any

from ..core.messages import LONGEST_SHOWN, cut, fitting
from ..play.session import Outcome, Session
from ..play.views.events import info
from ..play.views.records import EventView, QuestionView, TypeView
from ..words.layout import rules_in_play
from . import picture

BETWEEN_HINTS = " | "
INDENT = "  "
RULES_WIDTH = 100
WIDEST_TERM = 24  # in a list with a title; a longer one pushes only its own text aside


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
    """`question` is None once the game is over. `picture`, `hints` and `turn` are for a terminal, not the JSON."""

    events: list[Event]
    question: Prompt | None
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

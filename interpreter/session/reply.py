"""What a game answers to a line. `Reply.as_json` is the object that `--json` writes."""

from dataclasses import asdict, dataclass, field
from typing import Any

from ..model.types import TEXT, Choice, List, Map, Maybe, Number, Record, Type


@dataclass(frozen=True)
class Event:
    """`kind` is `say` for what to do on the table, `note` for narration, `read` for what was understood of a line,
    `info` for what the program itself has to say, and `warning` for a save that is in trouble."""

    text: str
    kind: str


@dataclass(frozen=True)
class Question:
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
    """`question` is None once the game is over. `picture` is for a terminal, and is no part of the JSON."""

    events: list[Event]
    question: Question | None
    state: dict[str, Any]
    error: Refusal | None = None
    winner: str | None = None
    score: dict[str, int] | None = None
    total: int | None = None
    picture: list[str] = field(default_factory=list)

    def as_json(self) -> dict[str, Any]:
        ending = ("winner", "score", "total")[: 0 if self.question else 3 if self.score else 1]
        return {
            key: value
            for key, value in asdict(self).items()
            if key in ("events", "question", "state", "error", *ending)
        }


def described(kind: Type) -> dict[str, Any]:
    """Enough to draw a form from."""
    match kind:
        case Number():
            return {"kind": "number", "min": kind.low, "max": kind.high}
        case Choice():
            return {"kind": "choice", "name": kind.name, "choices": list(kind.values)}
        case Record():
            fields = {name: described(part) for name, part in kind.fields.items() if name not in kind.hidden}
            return {"kind": "record", "name": kind.name, "fields": fields}
        case List():
            return {"kind": "list", "item": described(kind.item), "size": kind.size}
        case Map():
            return {"kind": "map", "item": described(kind.item), "keys": list(kind.key.values)}
        case Maybe():
            return {"kind": "maybe", "item": described(kind.item)}
    return {"kind": "text" if kind is TEXT else "yes_or_no"}

"""What a game answers to a line. `Reply.as_json` is the object that `--json` writes."""

from dataclasses import asdict, dataclass, field
from typing import Any

from ..play.views.records import TypeView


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
    """`question` is None once the game is over. `picture` and `hints` are for a terminal, and not in the JSON."""

    events: list[Event]
    question: Prompt | None
    state: dict[str, Any]
    error: Refusal | None = None
    winner: str | None = None
    score: dict[str, int] | None = None
    total: int | None = None
    picture: list[str] = field(default_factory=list)
    hints: list[str] = field(default_factory=list)
    winners: list[str] | None = None  # those who share a win, for which `winner` is None
    scores: dict[str, dict[str, int]] | None = None  # by side, if the rules tell them apart

    def as_json(self) -> dict[str, Any]:
        keys = ["events", "question", "state", "error"]
        if self.question is None:
            keys += ["winner", "score", "total"] if self.score else ["winner"]
            keys += [key for key in ("winners", "scores") if getattr(self, key) is not None]
        return {key: value for key, value in asdict(self).items() if key in keys}


def described(kind: TypeView) -> dict[str, Any]:
    """The part of a type's view that programs are promised."""
    match kind["kind"]:
        case "number":
            return {"kind": "number", "min": kind["min"], "max": kind["max"]}
        case "choice":
            return {"kind": "choice", "name": kind["name"], "choices": choices_in(kind)}
        case "record":
            fields = {each["name"]: described(each["type"]) for each in kind["fields"]}
            return {"kind": "record", "name": kind["name"], "fields": fields}
        case "list":
            return {"kind": "list", "item": described(kind["item"]), "size": kind["size"]}
        case "map":
            return {"kind": "map", "item": described(kind["item"]), "keys": [key["value"] for key in kind["keys"]]}
        case "maybe":
            return {"kind": "maybe", "item": described(kind["item"])}
    return {"kind": kind["kind"]}


def choices_in(kind: TypeView) -> list[str] | None:
    match kind["kind"]:
        case "list" | "map" | "maybe":
            return choices_in(kind["item"])
        case "choice":
            return [option["value"] for option in kind["options"] if isinstance(option["value"], str)]
    return None

"""What the page gets for a file or a link that comes in, and for rules that go out."""

from __future__ import annotations

from typing import Literal, NotRequired, TypedDict

from interpreter.words.aid.records import AidView

from .card_records import ImportedTable
from .records import FaultView, Listing


class RuleLine(TypedDict):
    """`key` is one of the language's, such as `when`, or a name. It is empty where the text is the whole rule."""

    key: str
    text: str


class RuleChange(TypedDict):
    """One thing that a variant does. `rule` is its path, and a side is empty where there is no such rule."""

    rule: str
    section: str
    title: str
    before: list[RuleLine]
    after: list[RuleLine]


class ImportedRules(TypedDict):
    """`title` is its game's. `wanted_id` is the id that it came with, which is taken if it is `renamed`."""

    id: str
    wanted_id: str
    file: str
    listing: Listing
    title: str
    outcome: Literal["new", "known", "replaces", "renamed"]
    changes: list[RuleChange]
    in_words: NotRequired[AidView]  # the part of the player aid that a variant changes


class Imported(TypedDict):
    """What came in. Nothing has changed yet: the page keeps `files`, which are in base64, and opens the `saves`.

    If one of the `faults` is an error there is nothing to keep, and `drafts` has the files for the editor, by the names
    that the faults use. `origins` gives for such a name the one that the file came with. `left_out` are the files that
    nothing has a use for.
    """

    rules: list[ImportedRules]
    tables: list[ImportedTable]
    saves: list[str]
    files: dict[str, str]
    left_out: list[str]
    faults: list[FaultView]
    drafts: dict[str, str]
    origins: dict[str, str]


class Admitted(TypedDict):
    """`refused` are the files that no import would have let in. `listings` hold what the others say of themselves."""

    refused: list[str]
    listings: dict[str, Listing]


class Shared(TypedDict):
    """The `files` in base64, and a link that holds them unless it is too large."""

    files: dict[str, str]
    link: str | None

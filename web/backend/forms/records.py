"""The forms as plain records. The page has the words for each `Word`, and hands every `value` back as it got it."""

from typing import Any, Literal, NotRequired, TypedDict, cast

from interpreter.play.views.records import LookView, TypeView, ValueView

Parts = list[str | ValueView]

# fmt: off
Word = Literal[
    # sections
    "settings", "levels", "state", "priorities", "grids", "tables", "actions", "flow", "terms", "score", "decks",
    "dice", "messages", "other",
    # rules and their fields
    "default_level", "stuck", "among", "when", "do", "leads_to", "gives", "is", "start", "order", "by", "kind",
    "lowest", "highest", "favour", "avoid", "random", "because", "because_not", "faces", "sides", "cards",
    "quantity", "message", "question",
    "name", "value", "candidates", "own_test",
    # what can be added
    "add_rung", "add_row", "add_scenario", "add_line", "add_level",
    # notes, and why something needs text
    "every_level", "own_levels", "keep_true", "own_order", "steps", "questions", "looks", "pieces", "unusual",
    # the pieces of a formula
    "==", "!=", "<", "<=", ">", ">=", "in", "not in", "+", "-", "*", "//", "%", "and", "or", "not", "where", "if",
    "else", "for", "count", "any", "all", "sum", "min", "max", "distinct", "true", "false",
    # what a piece can become
    "values", "locals", "amounts", "possible", "go_on", "shorten", "a_number", "a_list", "only",
    "without",
    # changes
    "added", "removed", "moved", "changed",
]
# fmt: on


class FormLabel(TypedDict, total=False):
    """A word of the page's own, and then a text from the rules."""

    word: Word
    text: str


def word(text: str) -> FormLabel:
    return {"word": cast(Word, text)}


class FormOffer(TypedDict):
    """`next` is the `end` of the piece that is to be chosen after this."""

    label: FormLabel
    value: Any
    look: NotRequired[LookView]
    next: NotRequired[int]


class FormOffers(TypedDict):
    title: FormLabel
    offers: list[FormOffer]


class FormValue(TypedDict):
    type: TypeView
    value: Any


class FormPiece(TypedDict):
    """A word or two of a formula. One with a `reach` can be tapped, and stands for that stretch of the pieces."""

    label: FormLabel
    role: Literal["word", "joint", "thing", "gap"]
    look: NotRequired[LookView]
    reach: NotRequired[tuple[int, int]]
    end: NotRequired[int]


class FormChoices(TypedDict):
    """What may stand in the place of one piece."""

    editor: FormValue | None
    groups: list[FormOffers]


class FormFormula(TypedDict):
    """It has no pieces if the rule does without it."""

    words: str
    text: str
    pieces: list[FormPiece]
    optional: bool


class FormField(TypedDict):
    """It has an `editor`, a `formula`, a `sentence` or `options`. With none it needs text, and `note` says why."""

    key: str
    label: FormLabel
    changed: bool
    note: NotRequired[FormLabel]
    editor: NotRequired[FormValue]
    formula: NotRequired[FormFormula]
    sentence: NotRequired[str]
    options: NotRequired[list[FormOffer]]
    chosen: NotRequired[str]


class RuleForm(TypedDict):
    path: str
    title: FormLabel
    fields: list[FormField]


class FormRule(TypedDict):
    """`can` lists the edits that it takes besides those of its form."""

    path: str
    label: FormLabel
    look: LookView
    lines: list[Parts]
    mark: Literal["", "changed", "added", "removed"]
    can: list[Literal["earlier", "later", "remove", "take_back"]]


class FormGroup(TypedDict):
    """If it `adds` something, that is one of its `offers`, or needs only a name if it has none."""

    path: str
    title: str
    rules: list[FormRule]
    adds: Word | None
    offers: list[FormOffers]


class FormSection(TypedDict):
    id: Word
    groups: list[FormGroup]


class FormChange(TypedDict):
    """`rule` is the path of the form that shows it. If it has none, `needs_text` says why."""

    path: str
    rule: str
    what: Word
    where: list[FormLabel]
    words: Parts
    needs_text: Word | None


class FormParent(TypedDict):
    """Another house rule that this one extends, and why parts of that need text."""

    title: str
    needs_text: list[Word]


class FormEdit(TypedDict):
    """`path` is that of a rule, of a group to `add` to, or of a change to `take_back`."""

    do: Literal["put", "earlier", "later", "remove", "take_back", "add", "about", "title"]
    path: str
    field: NotRequired[str]
    piece: NotRequired[int]
    value: NotRequired[Any]
    name: NotRequired[str]

"""The forms as plain records. The page hands every `value` back as it got it."""

from typing import Any, Literal, NotRequired, TypedDict

from interpreter.play.views.records import LookView, TypeView, ValueView

Parts = list[str | ValueView]


class FormOffer(TypedDict):
    """`next` is the `end` of the piece that is to be chosen after this. `name` is for the rule that it adds."""

    label: str
    value: Any
    name: NotRequired[str]
    look: NotRequired[LookView]
    next: NotRequired[int]


class FormOffers(TypedDict):
    title: str
    offers: list[FormOffer]


class FormValue(TypedDict):
    type: TypeView
    value: Any


class FormPiece(TypedDict):
    """A word or two of a formula. One with a `reach` can be tapped, and stands for that stretch of the pieces."""

    label: str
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
    label: str
    changed: bool
    note: NotRequired[str]
    editor: NotRequired[FormValue]
    formula: NotRequired[FormFormula]
    sentence: NotRequired[str]
    options: NotRequired[list[FormOffer]]
    chosen: NotRequired[str]


class RuleForm(TypedDict):
    path: str
    title: str
    fields: list[FormField]


class FormRule(TypedDict):
    """`can` lists the edits that it takes besides those of its form."""

    path: str
    label: str
    look: LookView
    lines: list[Parts]
    mark: Literal["", "changed", "added", "removed"]
    can: list[Literal["earlier", "later", "remove", "take_back"]]


class FormGroup(TypedDict):
    """`adds` labels the button for a new rule, if any. That is one of its `offers`, or else needs only a name."""

    path: str
    title: str
    rules: list[FormRule]
    adds: str
    offers: list[FormOffers]


class FormSection(TypedDict):
    title: str
    about: str
    groups: list[FormGroup]


class FormChange(TypedDict):
    """`rule` is the path of the form that shows it. If it has none, `needs_text` says why."""

    path: str
    rule: str
    what: Literal["added", "removed", "moved", "changed"]
    where: str
    words: Parts
    needs_text: str


class FormParent(TypedDict):
    """Another house rule that this one extends, and why parts of that need text."""

    title: str
    needs_text: list[str]


class FormEdit(TypedDict):
    """`path` is that of a rule, of a group to `add` to, or of a change to `take_back`."""

    do: Literal["put", "earlier", "later", "remove", "take_back", "add", "about", "title"]
    path: str
    field: NotRequired[str]
    piece: NotRequired[int]
    value: NotRequired[Any]
    name: NotRequired[str]

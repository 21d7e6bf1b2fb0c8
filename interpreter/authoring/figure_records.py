"""The shape of a simulation's figures, as `simulate --json` promises it."""

from typing import Literal, NotRequired, TypedDict

Figure = Literal["wins", "length", "score"]


class Estimate(TypedDict):
    """A mean with its 95% interval."""

    mean: float
    low: float
    high: float


class Length(Estimate):
    """`counter` is the state that counts the rounds. Without one, a game's length is the number of its questions."""

    counter: str | None
    histogram: dict[str, int]


class Verdict(Estimate):
    """What a change does to one figure. It is `clear` if its interval leaves out zero. `side` says whose wins."""

    figure: Figure
    side: str | None
    before: float
    after: float
    clear: bool


class SideFigures(TypedDict):
    """The games under one set of rules."""

    mean: float
    sd: float
    quantiles: dict[str, int]
    histogram: dict[str, int]
    score: dict[str, float]
    measures: dict[str, float]
    fired: dict[str, float]
    never_fired: list[str]
    wins: dict[str, float]
    wins_intervals: dict[str, Estimate]
    length: Length


class Figures(SideFigures):
    """A comparison has all the keys. Of its `verdicts`, the first tells most."""

    games: int
    stand_ins: list[str]
    against: NotRequired[SideFigures]
    difference: NotRequired[Estimate]
    differences: NotRequired[dict[str, Estimate]]
    wins_differences: NotRequired[dict[str, Estimate]]
    length_difference: NotRequired[Estimate]
    verdicts: NotRequired[list[Verdict]]

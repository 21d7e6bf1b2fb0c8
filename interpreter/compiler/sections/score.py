"""`score` and `measures`: the numbers that a game ends with."""

from ...model.types import NUMBER
from .. import nouns
from .terms import formula

BUILDERS = [nouns.SCORE_LINE.built_by(formula("score", NUMBER)), nouns.MEASURE.built_by(formula("measures", NUMBER))]

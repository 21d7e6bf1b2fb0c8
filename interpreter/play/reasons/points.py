"""One sentence of an answer, and how much it matters when the answer has to fit a screen."""

from enum import IntEnum
from typing import NamedTuple

from ...words.plain_phrases import Words


class Weight(IntEnum):
    MAIN = 0
    WAY = 1  # how it came to this action
    PASSED_OVER = 2
    EARLIER = 3  # the way before that
    REMARK = 4
    ASIDE = 5
    IN_FULL = 6  # only for `why more`


class Point(NamedTuple):
    """`is_choice` is for a sentence that names what was chosen, and so needs no instruction above it.

    One that `is_slight` is no reason to bring up its instruction in a move that holds a real decision.
    `bare` is the wording for when it follows a choice, which "Because ..." would seem to explain.
    """

    weight: Weight
    words: Words
    rule: str
    is_choice: bool = False
    is_slight: bool = False
    remark: str = ""  # the ruling or the unchecked fact that it quotes
    bare: Words = ()

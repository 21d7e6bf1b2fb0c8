"""What `why` knows of a rule: its parsed conditions, and the sentences that its author gave it."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from ..reading.document import Node
from .formulas import Formula

SENTENCES = ("because", "because_not", "because_tie")  # the rule holds; it does not; a last rung leaves a tie


class Sentence(NamedTuple):
    """A message that is worked out only when someone asks, so that it costs a game nothing and cannot fault."""

    node: Node
    placeholders: Mapping[str, Formula]


class Reason(NamedTuple):
    """`keys` is a rung's code, which gives a key to each candidate in the list `c`. The lowest key wins."""

    node: Node
    formulas: Mapping[str, Formula]
    sentences: Mapping[str, Sentence]
    keys: str = ""
    uses: Sequence[str] = ()  # what the words of a question name

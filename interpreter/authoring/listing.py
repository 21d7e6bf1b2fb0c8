"""For maintainers: the generated code, with each line's rule and the names of its slots. It is never run.

python -m interpreter.authoring.listing GAME [VARIANT ...] [--unwatched]
"""

import re
import sys
from collections.abc import Iterator
from typing import Any

from ..core.faults import AutomaError
from ..core.messages import harmless
from ..core.reading.merge import Selection
from ..core.tree.ruleset import Ruleset, Template
from ..core.tree.types import Type
from ..words.faults import report
from .gathering import load_rules

REFERENCE = re.compile(r"\b[SKH]\[\d+\]|\bf\d+\b")
LONGEST_NAME = 60


def listing(rules: Ruleset, watched: bool = True) -> Iterator[str]:
    names = _names(rules)
    for function in rules.program.functions.values():
        yield f"# {function.path}"
        for line in function.lines:
            text = line.text if watched else line.unwatched
            if text.strip() not in ("", "pass"):
                notes = [f"{each} {names[each]}" for each in dict.fromkeys(REFERENCE.findall(text))]
                yield f"{text}  # " + "; ".join([str(line.node.place or function.path), *notes])
        yield ""


def _names(rules: Ruleset) -> dict[str, str]:
    names = {f"S[{each.slot}]": name for name, each in {**rules.settings, **rules.state}.items()}
    names |= {f"K[{at}]": _described(value) for at, value in enumerate(rules.program.constants)}
    names |= {f"H[{site.number}]": site.path for site in rules.sites}
    return names | {name: function.path for name, function in rules.program.functions.items()}


def _described(constant: Any) -> str:
    if isinstance(constant, Template):
        return repr(constant.text[:LONGEST_NAME])
    if isinstance(constant, Type):
        return str(constant)
    return getattr(constant, "name", None) or repr(constant)[:LONGEST_NAME]


def main(arguments: list[str]) -> None:
    names = [each for each in arguments if each != "--unwatched"]
    if not names:
        sys.exit(__doc__)
    try:
        rules = load_rules(Selection(names[0], names[1:]))
    except AutomaError as caught:
        sys.exit(harmless(report(caught.faults)))
    print(harmless("\n".join(listing(rules, watched="--unwatched" not in arguments))))


if __name__ == "__main__":
    main(sys.argv[1:])

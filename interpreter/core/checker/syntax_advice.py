"""Why a text cannot be parsed, in its author's terms. A correction is offered only if it gets the parser further."""

import re
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from itertools import chain, islice
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from ..faults import AutomaError, error
from ..reading.spans import Span

Stuck = Callable[[str], int | None]  # where the parser stops in a text, if it does
RESERVED = set("and or not in if else for where true false none let move from to".split())
CONDITIONS = ("when", "needs", "if", "until")
MOST_TRIED = 40
TARGET = r"(?<![\w.])[\w.]+(?:\[[^\[\]]*\][\w.]*)*"
COUNTING = r"\b(count|sum|any|all|min|max|can) +(?:of +)?(?!(?:and|or|in|if|else)\b)"
# Spellings from other languages and from word processors: a pattern, the fault, and our way to say it.
SPELLINGS = [
    (r"&&?", "spelling", "and"),
    (r"\|\|?", "spelling", "or"),
    (r"=>|≥|> +=", "spelling", ">="),
    (r"=<|≤|< +=", "spelling", "<="),
    (r"<>|≠|!==|=!|=/=|! +=", "spelling", "!="),
    (r"===|= +=", "spelling", "=="),
    (r"!(?!=)|\b(NOT|Not)\b", "spelling", "not"),
    (r"\b(AND|And)\b", "spelling", "and"),
    (r"\b(OR|Or)\b", "spelling", "or"),
    (rf"({TARGET}) *\*= *([\w.]+)\s*$", "spelling", r"\1 = \1 * \2"),
    (rf"({TARGET}) *\*= *(.+)", "spelling", r"\1 = \1 * (\2)"),
    (rf"({TARGET}) *//?= *([\w.]+)\s*$", "spelling", r"\1 = \1 // \2"),
    (rf"({TARGET}) *//?= *(.+)", "spelling", r"\1 = \1 // (\2)"),
    (r"(?<!/)/(?!/)|÷", "division", "//"),
    (r"[×·]", "spelling", "*"),
    (r"[–—−]", "spelling", "-"),
    (r"\b(\w+) *\.\. *(\w+)", "spelling", r"numbers(\1, \2)"),
    (rf"({TARGET}) *([+-])\2\s*$", "spelling", r"\1 \2= 1"),
    (rf"{COUNTING}({TARGET} +where .+)", "spelling", r"\1(\2)"),
    (rf"{COUNTING}({TARGET})", "spelling", r"\1(\2)"),
    (rf"({TARGET})( *[<>]=? *\w+ +(?:and|or) +)([<>]=?)", "spelling", r"\1\2\1 \3"),
    (rf"({TARGET}) +(?:is +|è +|ist +)?(?:between|tra|fra|zwischen) +(\w+) +(?:and|e|und) +(\w+)", "spelling",
     r"(\1 >= \2 and \1 <= \3)"),
    (rf"({TARGET}) +(?:is empty|è vuot[oa]|ist leer)\b", "spelling", r"count(\1) == 0"),
    (rf"({TARGET}) +(?:is not empty|non è vuot[oa]|ist nicht leer)\b", "spelling", r"count(\1) > 0"),
    (rf"({TARGET}) +(?:contains|includes|contiene|enthält) +({TARGET})", "spelling", r"\2 in \1"),
    (r"(\{)([^{}]*)\}", "leave_out", r"\2"),
    (r"^\s*(if|else)\b\s*|[{}]|[?;.:]\s*$", "leave_out", ""),
]  # fmt: skip
CHANGES = {"==": "=", "+": "+=", "-": "-="}  # what a sign means at the head of a step


class Correction(NamedTuple):
    fault: str
    start: int
    end: int
    found: str
    ours: str

    def fitted(self, text: str) -> str:
        """Our words, kept apart from their neighbours: `a&&b` must not become `aandb`."""
        before = " " if re.fullmatch(r"\w\w", text[self.start - 1 : self.start] + self.ours[:1]) else ""
        after = " " if re.fullmatch(r"\w\w", self.ours[-1:] + text[self.end : self.end + 1]) else ""
        return before + self.ours + after

    def error(self, text: str, formula: Span) -> AutomaError:
        offer = formula.part(self.start, self.end).offer(self.fitted(text))
        return error(self.fault, formula.part(self.start, self.end).place, found=self.found, ours=self.ours, **offer)


def explain(formula: Span, at: int, is_step: bool, stuck: Stuck) -> AutomaError:
    code = _without_texts(text := formula.written)
    if found := re.search(r"[“”„‘’«»]", code):
        return error("curly_quotes", formula.part(*found.span()).place, found=found[0])
    verb = re.fullmatch(r"\s*(say|note|ask|roll|draw|play|go|try|shuffle|winner)[ :]+(\w.*?)\s*", text, re.DOTALL)
    if verb and is_step:
        offer = formula.offer_step(verb[1], verb[2])
        return error("spelling", formula.part(0, verb.end(2)).place, found=text.strip(), **offer)
    corrections = list(
        islice(chain(_number_first(text, code), _spellings(text, code), _words(code, is_step)), MOST_TRIED)
    )
    if correction := _best(text, at, corrections, stuck):
        return correction.error(text, formula)
    if found := re.search(r"\b[0-9]+\.[0-9]+|^[^(\[]*\b[0-9]+,[0-9]+", code):
        return error("fraction", formula.part(*found.span()).place)
    for correction in corrections:
        if correction.ours[:1] in ("<", ">") and correction.start <= at <= correction.end + 1:
            return _sign_alone(correction, formula)
    return _brackets(code, formula) or _at_the_word(text, code, at, formula, is_step)


def or_more(formula: Span, at: int) -> AutomaError | None:
    """`coins == 3 or more` can be parsed, with `more` as a name. `at` is where that name stands."""
    text = formula.written
    for correction in _number_first(text, _without_texts(text)):
        if correction.start <= at < correction.end:
            has_subject = re.search(r"(\w+|[)\]])\s*$", text[: correction.start])
            if has_subject and has_subject[1] not in RESERVED:
                return correction.error(text, formula)
            return _sign_alone(correction, formula)
    return None


def _sign_alone(correction: Correction, formula: Span) -> AutomaError:
    place = formula.part(correction.start, correction.end).place
    return error("sign_alone", place, found=correction.found, sign=correction.ours.split()[0])


def _without_texts(text: str) -> str:
    return re.sub(r"\"[^\"]*\"|(?<!\w)'[^']*'", lambda quoted: "_" * len(quoted[0]), text)


def _best(text: str, at: int, corrections: list[Correction], stuck: Stuck) -> Correction | None:
    """The first that mends the whole text, or else the first that lets the parser pass the place where it stopped."""
    helpful = []
    for correction in corrections:
        head = text[: correction.start] + correction.fitted(text)
        stop = stuck(head + text[correction.end :])
        if stop is None:
            return correction
        if stop > len(head) and stop - len(head) > at - correction.end:
            helpful.append(correction)
    return helpful[0] if helpful else None


def _spellings(text: str, code: str) -> Iterator[Correction]:
    for pattern, fault, ours in SPELLINGS:
        for found in islice(re.finditer(pattern, code), 3):
            # The groups are filled from the text itself, since `code` has lost what stood in quotes.
            parts = [text[slice(*found.span(group))] for group in range(found.re.groups + 1)]
            shown = "{" if parts[0].startswith("{") else parts[0].strip()
            pieces = re.split(r"\\(\d)", ours)
            pieces[1::2] = [parts[int(group)] for group in pieces[1::2]]
            yield Correction(fault, *found.span(), shown, "".join(pieces))


def _one_of(phrases: Iterable[str]) -> str:
    longest_first = sorted(phrases, key=len, reverse=True)
    return "|".join(r"\s+".join(map(re.escape, phrase.split())) for phrase in longest_first)


@cache
def _signs(position: str) -> dict[str, str]:
    return {phrase: sign for sign, phrases in _sign_words()[position].items() for phrase in phrases}


def _sign_for(phrase: str, position: str) -> str:
    return _signs(position).get(" ".join(phrase.lower().split()), "")


def _number_first(text: str, code: str) -> Iterator[Correction]:
    """`coins is 3 or more`"""
    leading = rf"(?:[<>=]=?\s*|\b(?:{_one_of([*_sign_words()['leading'], 'equals'])})\s+)?"
    for found in re.finditer(rf"(?i){leading}(?<![\w.])([\w.]+)\s+({_one_of(_signs('after'))})(?![\w.(\[])", code):
        if sign := _sign_for(found[2], "after"):
            yield Correction("spelling", *found.span(), text[slice(*found.span())], f"{sign} {found[1]}")


def _words(code: str, is_step: bool) -> Iterator[Correction]:
    """`coins is less than 3`, `coins is < 3`, `coins plus 1`"""
    leading = rf"(?:(?:{_one_of(_sign_words()['leading'])})\s+(?!not\s+in\b))"
    phrases = _one_of(_signs("before"))
    for found in re.finditer(rf"(?i)(?<![\w.])(?:{leading}([<>=!]=|[<>])|{leading}?({phrases})(?!\w))", code):
        if sign := found[1] or _sign_for(found[2], "before"):
            yield Correction("spelling", *found.span(), found[0], sign)
        if is_step and sign in CHANGES:
            yield Correction("spelling", *found.span(), found[0], CHANGES[sign])


def _brackets(code: str, formula: Span) -> AutomaError | None:
    opened = []
    for bracket in re.finditer(r"[()\[\]]", code):
        if bracket[0] in "([":
            opened.append(bracket)
        elif not opened or opened.pop()[0] + bracket[0] not in ("()", "[]"):
            return error("never_opened", formula.part(*bracket.span()).place, bracket=bracket[0])
    return error("never_closed", formula.part(*opened[-1].span()).place, bracket=opened[-1][0]) if opened else None


def _at_the_word(text: str, code: str, at: int, formula: Span, is_step: bool) -> AutomaError:
    found_here = re.match(r"\w+|==|\S", text[at:])
    if not found_here:
        return error("no_else" if re.search(r"\bif\b(?!.*\belse\b)", code) else "cut_short", formula.at(at))
    word = found_here[0]
    place = formula.part(at, at + len(word)).place
    if not is_step and not code[:at].strip() and (sign := re.match(r"[<>=!]=|[<>]", code[at:])):
        return error("nothing_compared", formula.part(at, at + len(sign[0])).place, sign=sign[0])
    if word == "=" and (not is_step or "=" in code[:at]):
        return error("single_equals", place, **formula.part(at, at + 1).offer("=="))
    if word == "==" and is_step and "=" not in code[:at]:
        return Correction("spelling", at, at + 2, word, "=").error(text, formula)
    if word == "," and not is_step and not re.search(r"[(\[]", code[:at]):
        is_condition = formula.node.key is not None and formula.node.key.text in CONDITIONS
        if is_condition or not re.fullmatch(r"[\w.]+(\s*,\s*[\w.]+)+", text.strip()):
            return Correction("spelling", at, at + 1, word, "and").error(text, formula)
        listed = f"[{text.strip()}]"
        return error("spelling", place, found=word, ours=listed, **formula.part(0, len(text.rstrip())).offer(listed))
    pair = re.search(r"\b([^\W\d]\w*) +$", code[:at])
    if pair and word.isidentifier() and not RESERVED & {pair[1], word}:
        return error("two_words", place, one=pair[1], other=word)
    if word in RESERVED and not re.search(r"[\w)\]]\s*$", code[:at]):
        return error("reserved", place, name=word)
    return error("not_a_step" if is_step and "=" not in code.replace("==", "") else "unexpected", place, word=word)


@cache
def _sign_words() -> Any:
    return yaml.safe_load(Path(__file__).with_name("signs.yaml").read_text("utf-8"))

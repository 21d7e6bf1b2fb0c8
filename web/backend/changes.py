"""What variants change, for someone who is asked to keep them: the difference of two rulesets in words, by path."""

from collections.abc import Iterator
from difflib import SequenceMatcher
from typing import NamedTuple, TypedDict

from interpreter.core.messages import phrase
from interpreter.core.tree.ruleset import Ruleset
from interpreter.words.aid import player_aid
from interpreter.words.document import Line
from interpreter.words.translations import nearest_wording
from interpreter.words.wording import Wording


class RuleChange(TypedDict):
    """`rule` is its path. Each side has only the lines that the other lacks."""

    rule: str
    section: str
    title: str
    before: list[str]
    after: list[str]


class _Text(NamedTuple):
    """`place` tells where a line stands. That alone is no change, since a new line moves all those after it."""

    place: str
    text: str


class _Entry(NamedTuple):
    section: str
    title: str
    texts: list[_Text]


def _texts(block: Line, wording: Wording, place: str = "") -> Iterator[_Text]:
    if block.columns:
        heading = ""
        for number, row in enumerate(block.below, 1):
            heading = wording.say(row.below[0].label) or heading
            cells = (" ".join(each.text for each in _texts(cell, wording)) for cell in row.below)
            named = (
                f"{wording.say(column)}: {cell}" for column, cell in zip(block.columns, cells, strict=True) if cell
            )
            yield _Text(f"{heading} ›" if heading else f"{number}.", "; ".join(named))
        return
    if text := wording.say(block.words):
        yield _Text(place, text)
    for number, each in enumerate(block.below, 1):
        within = f"{place} {text}".strip() if text.endswith(":") else place
        yield from _texts(each, wording, f"{number}." if block.style == "numbered" else within)


def _entries(rules: Ruleset, lang: str) -> dict[str, _Entry]:
    wording, found = nearest_wording(rules, lang).for_taps(rules.looks.texts), {}
    for section in player_aid(rules, in_full=True).below:
        if section.rule == ("removed",):
            continue
        name, entries = wording.say(section.label), section.below
        if section.style == "numbered":
            order = [_Text(f"{at}.", wording.say(each.label)) for at, each in enumerate(entries, 1)]
            found[str(section.rule)] = _Entry(name, wording.say(phrase("aid_order")), order)
        for entry in entries:
            rule = rules.by_path.get(entry.rule) if entry.rule else None
            title = wording.about(rule) if rule and rule.path.section == "settings" else ""
            found[str(entry.rule)] = _Entry(name, title or wording.say(entry.label), list(_texts(entry, wording)))
    return found


def changes_of(plain: Ruleset, changed: Ruleset, lang: str) -> list[RuleChange]:
    old, new, changes = _entries(plain, lang), _entries(changed, lang), list[RuleChange]()
    for path, entry in (old | new).items():
        before, after = (side[path].texts if path in side else [] for side in (old, new))
        matcher = SequenceMatcher(None, [each.text for each in before], [each.text for each in after], autojunk=False)
        edits = [edit for kind, *edit in matcher.get_opcodes() if kind != "equal"]
        gone = [" ".join(each).strip() for start, end, _, _ in edits for each in before[start:end]]
        come = [" ".join(each).strip() for _, _, start, end in edits for each in after[start:end]]
        if edits:
            changes.append(
                {"rule": path, "section": entry.section, "title": entry.title, "before": gone, "after": come}
            )
    return changes

"""What helps to type an answer: the letters, an example, and what a bare Enter does."""

from ..core.checker.value_reader import can_be_nothing, legend
from ..core.tree.ruleset import Question
from ..core.tree.types import Choice, List, Map, Number, YesNo
from .allowed import allowed_now
from .line_reader import LineReader


def _on_offer(reader: LineReader, question: Question) -> list[str]:
    """A choice that `among` narrows lists only what would be accepted, unless its letters need explaining."""
    kind = question.type
    if not question.among or not isinstance(kind, Choice) or any(kind.letters):
        return []
    allowed = allowed_now(reader.history.machine).values
    return [", ".join(reader.wording.plain(kind, value) for value, _ in allowed)] if allowed else []


def hints(reader: LineReader, question: Question) -> list[str]:
    words, kind, default = reader.wording, question.type, reader.history.now.default
    offers = [text for text, _ in reader.offers.pending()]
    found = _on_offer(reader, question) or (legend(kind, words) if kind else [])
    if isinstance(kind, Map) and kind.key.is_a_map and isinstance(kind.item, Number) and can_be_nothing(kind.item):
        ends = dict.fromkeys(words.word(kind.key, at) for at in (0, len(kind.key.values) - 1))
        found.append(words.phrase("or_some_keys", pairs=", ".join(f"{key}: 1" for key in ends)))
    is_plain = isinstance(kind.item if isinstance(kind, List) and not kind.size else kind, Number | Choice | YesNo)
    if kind and (question.example is not None or not (default or is_plain)):
        found.append(words.phrase("for_example", example=reader.example(question)))
    if question.die:
        found.append(words.phrase("may_roll", word=words.options("word_roll")[0]))
    enter = [words.plain(*default), *offers] if default else offers
    if enter or not kind:
        found.append(words.phrase("enter_gives", value=", ".join(enter) or words.phrase("go_on")))
    if offers:
        found.append(words.phrase("may_decline", word=words.options("none")[0]))
    return found

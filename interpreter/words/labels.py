"""What things are called. The guesses at grammar go by the rules' own names, and only English relies on them."""

import re
from collections import Counter
from functools import lru_cache

from ..core.messages import Label, Message, Phrase, phrase
from ..core.tree.expressions import Read
from ..core.tree.parts import Expr, Local, Path, Rule
from ..core.tree.rules import Variable
from ..core.tree.ruleset import Ruleset
from ..core.tree.types import Choice, List, Map, Number, Piles, Record, Type, innermost, present
from .document import Words
from .wording import Inflected

Noun = Label | Message | Phrase
NO_ARTICLE = re.compile(
    r"(your?|yours|hers?|his|its|my|our|their|the|an|[a-z]\d?|today|today's|now|each|every|have|too|yet|out)([ _]|$)",
    re.I,
)
SAYS_NOTHING = re.compile(r"[a-z]\d?|it|at|in|on|of|to|now|who|what|which|one|this|that|next|nth")
MEASURE = re.compile(
    r"(position|level|track|round|turn|phase|step|space|stage|day|age|era|year|time|marker|die|roll|size|price|cost"
    r"|value|count|number|limit|score|rank|total|row|column|speed|range|distance|index)$"
)
HEADS = {
    "the": "noun",
    "thing_for": "name",
    "thing_of": "part",
    "thing_its": "part",
    "thing_all": "several",
    "thing_parts": "several",
    "thing_with_value": "name",
}
AFTER_THE_HEAD = re.compile(r"[ _](?:of|in|on|at|to|per|for|before|after|left|ahead|yet)(?:[ _].*)?$")


def label(rules: Ruleset, path: Path) -> Label | Message:
    """The one that `looks` gives, or else the name."""
    own = rules.looks.of(str(path)).label
    return Message(own, {}) if own and path.section != "questions" else Label(path.name)  # a question's is a button's


def label_of_field(rules: Ruleset, whole: Type, name: str) -> Label | Message:
    return label(rules, Path.of("types", getattr(present(whole), "name", ""), "fields", name))


def fields_of(rules: Ruleset, kind: Record | Choice) -> list[Words]:
    return [label_of_field(rules, kind, name) for name in kind.fields]


def kind_of(kind: Type) -> Noun:
    """`card`, for one card."""
    kind = present(kind)
    if isinstance(kind, Record) and kind.is_row:
        return phrase("kind_row") if kind.name.endswith(("deck", "table", "list")) else singular(Label(kind.name))
    if isinstance(kind, Choice | Record):
        return phrase("kind_action") if kind.name == "action" else Label(kind.name)
    if isinstance(kind, List | Map):
        return phrase("kind_list")
    return phrase("kind_number" if isinstance(kind, Number) else "kind_entry")


def telling(name: Noun, kind: Type) -> Noun:
    """A name such as `c` or `at` gives way to the kind of thing that it holds."""
    if not isinstance(name, Label):
        return name
    if not SAYS_NOTHING.fullmatch(name) and not (name in ("yours", "hers", "his") and isinstance(kind, Record)):
        return name
    if isinstance(kind, Map):
        return phrase("kind_by_key", noun=kind_of(kind.item), key=kind_of(kind.key))
    return kind_of(kind)


def name_of(rules: Ruleset, rule: Rule) -> Noun:
    """The name of state says more than `number` does, and so it does if other state could be taken for it."""
    name = label(rules, rule.path)
    if not isinstance(rule, Variable):
        return name
    if any(loop.passed is rule for loop in rules.loops):
        return phrase("thing_passed")
    if not isinstance(innermost(rule.type), Choice | Record) or isinstance(rule.type, List):
        return name
    better = telling(name, rule.type)
    return better if better != name and _state_by_name(rules)[better] <= 1 else name


@lru_cache(maxsize=4)
def _state_by_name(rules: Ruleset) -> Counter[Noun]:
    return Counter(telling(Label(each.path.name), each.type) for each in rules.declared.values())


def is_a_piece(expr: Expr) -> bool:
    """State that is a space of a map."""
    return isinstance(expr, Read) and isinstance(expr.type, Choice) and bool(expr.type.paths)


def label_of_local(local: Local) -> Noun:
    if re.fullmatch(r"d\d+", local.name):
        return phrase("kind_roll")
    return telling(Label(local.name or "it"), local.type)


def _text(name: Words) -> str:
    if isinstance(name, Phrase):
        return _text(name.values[HEADS[name.id]]) if name.id in HEADS else ""
    return name.text if isinstance(name, Message) else name if isinstance(name, Label) else ""


def is_plural(name: Words) -> bool:
    head = AFTER_THE_HEAD.sub("", _text(name))
    return head.endswith(("s", "dice", "sheep", "people")) and not head.endswith(("ss", "us", "is", "ours", "hers"))


def is_a_plural_name(words: Words) -> bool:
    """Unlike one that we made, it is a plural in any language."""
    return is_plural(words) and has_no_owner(words) and not isinstance(without_article(words), Phrase)


def is_worked_out(words: Words) -> bool:
    """The words for a sum or a built-in function, which end in those for one of its parts."""
    name = without_article(words)
    return isinstance(name, Phrase) and name.id.startswith(("call_", "thing_bracketed"))


def is_a_name(words: Words) -> bool:
    """And not a longer phrase."""
    name = without_article(words)
    return not isinstance(name, Phrase) or name.id == "thing_its" or name.id.startswith("kind_")


def is_a_statement(name: Words) -> bool:
    return bool(re.search(r"[ _](is|are|was|has|have|can|ran)[ _]", _text(name)))


def has_no_owner(name: Words) -> bool:
    return not NO_ARTICLE.match(_text(name))


def can_be_had(name: Words) -> bool:
    """As gold can, and a position cannot."""
    return has_no_owner(name) and not MEASURE.search(_text(name))


def singular(name: Noun) -> Noun:
    if not is_plural(name):
        return name
    head = AFTER_THE_HEAD.sub("", text := _text(name))
    for many, one in (("dice", "die"), ("ies$", "y"), ("(?<=ss|ch|sh)es$", ""), ("xes$", "x"), ("s$", "")):
        if re.search(many, head):
            return Inflected.of(name, re.sub(many, one, head) + text[len(head) :])
    return name


def plural(name: Noun) -> Words:
    if isinstance(name, Phrase):
        return name._replace(values={**name.values, "many": True})
    if not isinstance(name, Label) or is_plural(name):
        return name
    text = re.sub("(?<=[^aeiou])y$", "ie", name)
    return Inflected.of(name, text + ("es" if text.endswith(("s", "x", "ch", "sh")) else "s"))


def the(noun: Words, kind: Type | None = None, piece: bool = False) -> Phrase:
    """Where a language does not know the noun's gender, it puts a word for its `sort` before it: "der Wert Wolle"."""
    held = kind and present(kind)
    sorts = {Number: "number", Piles: "deck", List: "list", Map: "list", Choice: "thing", Record: "thing"}
    sort = "piece" if piece else next((name for each, name in sorts.items() if isinstance(held, each)), "")
    article = has_no_owner(noun) and getattr(noun, "id", "") != "thing_its"
    return phrase("the", noun=noun, article=article, sort=sort, many=bool(sort) and is_plural(noun))


def without_article(words: Words) -> Words:
    return words.values["noun"] if isinstance(words, Phrase) and words.id == "the" else words

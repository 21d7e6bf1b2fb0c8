"""What things are called. The guesses at grammar go by the rules' own names, and only English relies on them."""

import re

from ..core.messages import Label, Message, Phrase, phrase
from ..core.tree.parts import Local, Path
from ..core.tree.ruleset import Ruleset
from ..core.tree.types import Choice, List, Map, Number, Record, Type, innermost, present
from .document import Words

Noun = Label | Message | Phrase
NO_ARTICLE = re.compile(r"(your?|yours|hers?|his|its|my|our|their|the|an?|today|today's|now|each|every)([ _]|$)", re.I)
SAYS_NOTHING = re.compile(r"[a-z]\d?|it|at|in|on|of|to")
AFTER_THE_HEAD = re.compile(r"[ _](?:of|in|on|at|to|per|for|before|after|left|ahead)(?:[ _].*)?$")


def label(rules: Ruleset, path: Path) -> Label | Message:
    """The one that `looks` gives, or else the name."""
    own = rules.looks.of(str(path)).label
    return Message(own, {}) if own and path.section != "questions" else Label(path.name)  # a question's is a button's


def label_of_field(rules: Ruleset, whole: Type, name: str) -> Label | Message:
    return label(rules, Path.of("types", getattr(present(whole), "name", ""), "fields", name))


def kind_of(kind: Type) -> Noun:
    """`card`, for one card."""
    kind = present(kind)
    if isinstance(kind, Choice | Record):
        return phrase("kind_action") if kind.name == "action" else Label(kind.name)
    if isinstance(kind, List | Map):
        return phrase("kind_list")
    return phrase("kind_number" if isinstance(kind, Number) else "kind_entry")


def telling(name: Noun, kind: Type) -> Noun:
    """A name such as `c` or `at` gives way to the kind of thing that it holds."""
    if not isinstance(name, Label) or not SAYS_NOTHING.fullmatch(name):
        return name
    return kind_of(innermost(kind) or kind) if isinstance(kind, Map) else kind_of(kind)


def label_of_local(local: Local) -> Noun:
    return telling(Label(local.name or "it"), local.type)


def _text(name: Words) -> str:
    if isinstance(name, Phrase):
        return _text(name.values["noun"]) if name.id == "the" else ""
    return name.text if isinstance(name, Message) else name if isinstance(name, Label) else ""


def is_plural(name: Words) -> bool:
    if isinstance(inner := without_article(name), Phrase) and inner.id in ("thing_for", "thing_of", "thing_its"):
        return is_plural(inner.values.get("name") or inner.values["part"])
    head = AFTER_THE_HEAD.sub("", _text(name))
    return head.endswith(("s", "dice")) and not head.endswith(("ss", "us", "is", "ours", "hers"))


def has_no_owner(name: Words) -> bool:
    return not NO_ARTICLE.match(_text(name))


def singular(name: Noun) -> Noun:
    if not is_plural(name):
        return name
    head = AFTER_THE_HEAD.sub("", text := _text(name))
    for many, one in (("dice", "die"), ("ies$", "y"), ("(?<=ss|ch|sh)es$", ""), ("xes$", "x"), ("s$", "")):
        if re.search(many, head):
            return Label(re.sub(many, one, head) + text[len(head) :])
    return name


def plural(name: Noun) -> Words:
    if not isinstance(name, Label):
        return phrase("kind_several", noun=name)
    text = re.sub("(?<=[^aeiou])y$", "ie", name)
    return name if is_plural(name) else Label(text + ("es" if text.endswith(("s", "x", "ch", "sh")) else "s"))


def the(noun: Words) -> Phrase:
    """A language that inflects leaves the article out, since gender and case are not known."""
    return phrase("the", noun=noun, article=has_no_owner(noun))


def without_article(words: Words) -> Words:
    return words.values["noun"] if isinstance(words, Phrase) and words.id == "the" else words

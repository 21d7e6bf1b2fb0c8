"""A parsed expression in plain words. All phrases are in messages/play/plain.yaml.

Any name may have any gender and number, so a language that inflects quotes the name and treats it as one thing.
"""

import re
from typing import Protocol

from ..core.messages import placeholders
from ..core.tree.formulas import Formula, Part
from ..core.tree.origins import Origins
from ..core.tree.reasons import Sentence
from ..core.tree.ruleset import Ruleset
from ..core.tree.types import YES_NO, Choice, List, Map, Number, Typed, present, shown_width
from .catalogue import catalogue
from .plain_phrases import Phrases, Words
from .wording import Wording

COMPARISONS = {"==": "equal", "!=": "unequal", "<": "below", ">=": "at_least", ">": "above", "<=": "at_most"}
COMPARISONS |= {"in": "among", "not in": "not_among"}
OPPOSITES = {"==": "!=", "<": ">=", ">": "<=", "in": "not in"}
OPPOSITES |= {other: one for one, other in OPPOSITES.items()}
SIGNS = {"+": "plus", "-": "minus", "*": "times", "//": "divided", "%": "remainder"}
RUNGS = ("lowest", "highest", "favour", "avoid", "by")
ASIDE = re.compile(r" \((?:\{[^{}]*\}|[^(){}])*\)")  # round brackets, whose placeholders may hold calls
WIDEST_TYPE = 2000  # characters; such a value is not even worded to see how long it is
LONGEST_VALUE = 90  # characters; a longer one is left to `why more`


def is_its_own_key(rung: str, key: Part) -> bool:
    """As in `lowest: it`, among numbers or numbered spaces."""
    return rung in ("lowest", "highest") and key.text == "it"


class Reading(Protocol):
    """A formula at one moment of a game."""

    def holds(self, part: Part) -> bool | None:
        """None if it cannot be worked out."""

    def shown(self, part: Part) -> Typed | None:
        """None also if the player may not see it."""

    def told(self, part: Part, holds: bool) -> Words:
        """Is told of each part that decided. It gives what lies behind a term or a `can`, if it knows."""


class PlainWords(Phrases):
    def __init__(self, rules: Ruleset, wording: Wording) -> None:
        super().__init__(wording)
        self.rules = rules
        self.origins = Origins(rules)

    def formula(self, formula: Formula) -> str:
        """A condition as a clause, and anything else as a noun."""
        return self.text(self.noun(formula.root))

    def rule(self, path: str) -> str:
        """What a row, an action, a phase or a term asks for, a list chooses among, a rung likes or a line scores.

        It is empty for a rule that always holds.
        """
        if own := self._without_values(self.origins.sentence(path, holds=True)):
            return self.text(own)
        formulas = self.rules.reasons[path].formulas
        if ".prefer." in path:
            return self.text(self.rung(path))
        key = next((key for key in ("needs", "when", "among", "is") if key in formulas), None)
        return self.formula(formulas[key]) if key else ""

    def _without_values(self, sentence: Sentence | None) -> Words:
        """Settings are known before any game. Brackets that need more are left out, and else it cannot be used."""
        if sentence is None:
            return ()
        values = {key: self._setting(formula.root) for key, formula in sentence.placeholders.items()}
        known = {key: value for key, value in values.items() if value}

        def is_known(text: str) -> bool:
            return all(slot.key in known for slot in placeholders(text))

        text = self.wording.text(sentence.node.text.strip())
        text = ASIDE.sub(lambda found: found[0] if is_known(found[0]) else "", text)
        return self.filled(text, known) if is_known(text) else ()

    def _setting(self, part: Part) -> Typed | None:
        if part.meaning != "settings" or (self.rules.bots and part.words[0] in self.rules.bots.own_settings):
            return None
        setting = self.rules.settings[part.words[0]]
        return Typed(setting.type, self.rules.start[setting.slot])

    def rung(self, path: str) -> Words:
        formulas = self.rules.reasons[path].formulas
        kind = next((kind for kind in RUNGS if kind in formulas), None)
        key = self.noun(formulas[kind].root) if kind else ()
        if kind and is_its_own_key(kind, formulas[kind].root):
            key = self.say("plain_its_number")
        if "order" in formulas:
            order = self.operand(formulas["order"].root)
            words = self.say("plain_rung_order_by" if key else "plain_rung_order", key=key, order=order)
        else:
            words = self.say(f"plain_rung_{kind or 'random'}", key=key)
        if "when" in formulas:
            return self.say("plain_rung_when", rung=words, condition=self.clause(formulas["when"].root))
        return words

    def clause(self, part: Part, holds: bool = True, at: Reading | None = None) -> Words:
        """That the condition holds, or that it does not. With a reading, only what decided it, and its values."""
        part = part.ungrouped
        if part.kind == "negation":
            return self.clause(part.parts[0], not holds, at)
        if part.kind in ("both", "either"):
            return self._several(part, holds, at)
        if part.kind == "conditional" and at and (first := at.holds(part.parts[1])) is not None:
            branch = self.clause(part.parts[0 if first else 2], holds, at)
            return self.joined("plain_and", [self.clause(part.parts[1], first, at), branch])
        if at and (behind := at.told(part, holds)):
            return behind
        if part.kind == "comparison":
            return self._comparison(part, holds, at)
        if part.kind == "constant":
            return self.say("plain_always", holds=holds == (part.text == "true"))
        if part.meaning == "builtin" and part.words[0] in ("any", "all", "can", "is_stand_in"):
            return self._test(part, holds, at)
        return self.say("plain_applies", name=self._thing(part, at, quoted=True), holds=holds)

    def _several(self, part: Part, holds: bool, at: Reading | None) -> Words:
        if holds == (part.kind == "both"):
            return self.joined("plain_and", (self.clause(each, holds, at) for each in part.parts))
        for each in part.parts if at else ():
            if at and at.holds(each) is holds:  # the first that settles it, so the rest were never read
                return self.clause(each, holds, at)
        *first, last = (self.clause(each, holds) for each in part.parts)
        return self.say("plain_either", one=self.joined("plain_or", first), other=last)

    def _comparison(self, part: Part, holds: bool, at: Reading | None) -> Words:
        left, comparator, right = part.parts
        sign = " ".join(comparator.words)
        sign = sign if holds else OPPOSITES[sign]
        if right.text == "none" and sign in ("==", "!="):
            words = self.operand(left, at) if sign == "!=" else self.noun(left, at)
            return self.say("plain_missing", name=words, missing=sign == "==", many=is_plural(left))
        # What equals a value that is written out needs no value of its own beside it.
        is_evident = sign == "==" and _is_written_out(right)
        if sign in ("<=", ">=") and _is_written_out(right) and at and (value := at.shown(left)):
            sign = "==" if str(value.value) == right.text else sign
            is_evident = sign == "=="
        if left.meaning == "local" and _is_written_out(right) and not is_evident:
            one = self._with_value(self._thing(left, None), left, at)
        elif is_evident:
            one = self.noun(left, None if left.meaning == "local" else at)
        else:
            one = self.operand(left, at)
        return self.say(f"plain_{COMPARISONS[sign]}", one=one, other=self.operand(right, at), many=is_plural(left))

    def _test(self, part: Part, holds: bool, at: Reading | None) -> Words:
        name, given = part.words[0], part.parts[0].ungrouped
        if name == "can" and not at and not given.parts:
            if own := self._without_values(self.origins.sentence(f"actions.{given.words[0]}", holds)):
                return own
        if name in ("can", "is_stand_in"):
            return self.say(f"plain_{name}", name=self._thing(given, at, quoted=True), holds=holds)
        if given.kind == "where":
            items, condition = self._filter(given, at)
            return self.say(f"plain_{name}_where", items=items, condition=condition, holds=holds)
        if getattr(present(given.type or YES_NO), "item", None) is YES_NO:
            return self.say(f"plain_{name}_true", items=self.noun(given, at), holds=holds)
        return self.say("plain_any", items=self.operand(given, at) if holds else self.noun(given, at), holds=holds)

    def _filter(self, part: Part, at: Reading | None) -> tuple[Words, Words]:
        _, items, conditions = part.passing()
        return self.operand(items, at), self.joined("plain_and", map(self.clause, conditions))

    def operand(self, part: Part, at: Reading | None = None) -> Words:
        """A noun, with its value after it if that is known and tells something."""
        return self._with_value(self.noun(part, at), part, at)

    def _with_value(self, words: Words, part: Part, at: Reading | None) -> Words:
        value = at.shown(part) if at else self._setting(part)
        if value is None or _is_written_out(part) or words == (value,) or part.ungrouped.words[:1] == ("every",):
            return words
        if shown_width(value.type) > WIDEST_TYPE or len(self.wording.show(*value)) > LONGEST_VALUE:
            return words
        return self.say("plain_with_value", name=words, value=value)

    def noun(self, part: Part, at: Reading | None = None) -> Words:
        if part.kind == "group":
            return self.noun(part.parts[0], at)
        is_named_test = part.type is YES_NO and part.meaning in ("builtin", "terms", "settings", "state", "local")
        if is_named_test or part.kind in ("both", "either", "negation", "comparison"):
            return self.clause(part)
        return self._thing(part, at)

    def _thing(self, part: Part, at: Reading | None, quoted: bool = False) -> Words:
        inner = part.parts
        match part.kind:
            case _ if part.meaning == "value" and isinstance(part.type, Choice):
                return (Typed(part.type, part.type.values.index(part.words[-1])),)
            case "number" | "text":
                return (part.text,)
            case "constant":
                return (self.wording.options({"true": "yes", "false": "no"}.get(part.text, "none"))[0],)
            case "call" if part.meaning == "builtin":
                return self._call(part, at)
            case "name" | "call":
                return self._named(part, at, quoted)
            case "field":
                return self._field(part, at, quoted)
            case "index":
                return self._index(part, at)
            case "list":
                items = [piece for each in inner for piece in (", ", *self.noun(each, at))]
                return tuple(items[1:]) or self.say("plain_empty_list")
            case "where":
                source, condition = self._filter(part, None)
                return self.say("plain_where", items=source, condition=condition)
            case "each":
                name, source_part, conditions = inner[1].passing()
                over = self.noun(inner[1] if conditions else source_part)
                return self.say("plain_each", result=self.noun(inner[0]), name=self._label(name or "it"), items=over)
            case "conditional" if at and (first := at.holds(inner[1])) is not None:
                return self.noun(inner[0 if first else 2], at)
            case "conditional":
                one, other = self.noun(inner[0]), self.noun(inner[2])
                return self.say("plain_if", one=one, condition=self.clause(inner[1]), other=other)
            case "signed":
                return self.say("plain_negative", one=self._term(inner[0], at), minus=part.words[0] == "-")
            case "sum" | "product":
                return self._arithmetic(part, at)
        return self.joined("plain_and", (self.noun(each, at) for each in inner))

    def _arithmetic(self, part: Part, at: Reading | None) -> Words:
        words, on_lists = self._enclosed(part.parts[0], at), isinstance(part.type, List)
        for sign, other in zip(part.words, part.parts[1:], strict=True):
            phrase_id = f"plain_list_{SIGNS[sign]}" if on_lists else f"plain_{SIGNS[sign]}"
            words = self.say(phrase_id, one=words, other=self._enclosed(other, at))
        return words

    def _enclosed(self, part: Part, at: Reading | None) -> Words:
        """Words have no precedence, and a clause has no visible end."""
        words = self._term(part, at)
        is_open = part.kind == "product" or any(each.kind in ("where", "each", "sum") for each in part.walk())
        return ("(", *words, ")") if is_open and part.kind != "group" else words

    def _term(self, part: Part, at: Reading | None) -> Words:
        words = self.noun(part, at) if at else self.operand(part)
        return ("(", *words, ")") if part.kind == "group" else words

    def _label(self, name: str, quoted: bool = False) -> Words:
        if name == "it":
            return self.say("plain_it")
        return self.say("plain_quoted" if quoted else "plain_name", plain_name=self.wording.label(name))

    def _named(self, part: Part, at: Reading | None, quoted: bool = False) -> Words:
        is_thing = not isinstance(part.type, Number | List | Map) and part.type is not YES_NO
        if at and part.meaning == "local" and is_thing and part.source.isidentifier() and (value := at.shown(part)):
            return (value,) if value.value is not None else self._label(part.words[0])
        name = self._label(part.words[0], quoted)
        if not part.parts:
            return name
        given = self.joined("plain_and", (self._term(each, at) for each in part.parts))
        if self.wording.code == "en" and part.words[0].endswith(("_of", "_for", "_at", "_in", "_to")):
            return (*name, " ", *given)
        return self.say("plain_for", name=name, given=given)

    def _field(self, part: Part, at: Reading | None, quoted: bool) -> Words:
        base, name = part.parts[0], part.words[0]
        kind = present(base.type) if base.type else None
        if isinstance(kind, Map) and name in kind.key.values:
            key = Typed(kind.key, kind.key.values.index(name))
            return self.say("plain_for", name=self._term(base, at), given=key)
        return self.say("plain_field", field=self._label(name, quoted), whole=self._term(base, at))

    def _index(self, part: Part, at: Reading | None) -> Words:
        base, index = part.parts
        if base.type and isinstance(present(base.type), Map):
            key = at.shown(index) if at and index.meaning == "local" else None
            return self.say("plain_for", name=self._term(base, at), given=key or self.noun(index, at))
        phrase_id = {"1": "plain_first_item", "-1": "plain_last_item"}.get(index.text, "plain_item")
        return self.say(phrase_id, items=self._term(base, at), place=self.noun(index, at))

    def _call(self, part: Part, at: Reading | None) -> Words:
        """A built-in function has the phrase `plain_call_NAME`, in which {a}, {b} and {c} are what it was given."""
        name = part.words[0]
        given = [self._term(each.ungrouped, at) for each in part.parts]
        if name in ("min", "max") and len(given) > 1:
            return self.say(f"plain_{name}_of", numbers=self.joined("plain_and", given))
        if f"plain_call_{name}" not in catalogue():
            return self.say("plain_for", name=self._label(name), given=self.joined("plain_and", given))
        return self.say(f"plain_call_{name}", many=is_plural(part.parts[0]), **dict(zip("abc", given, strict=False)))


def is_plural(part: Part) -> bool:
    """A guess from the name, which only English relies on."""
    part = part.ungrouped
    if part.kind in ("where", "index"):
        return part.kind == "where" and is_plural(part.passing()[1])
    name = part.words[0] if part.kind == "name" and part.meaning != "value" else ""
    return name.endswith("s") and not name.endswith(("ss", "us", "is"))


def _is_written_out(part: Part) -> bool:
    if part.kind in ("list", "signed", "group"):
        return all(map(_is_written_out, part.parts))
    return part.kind in ("number", "text", "constant") or part.meaning == "value"

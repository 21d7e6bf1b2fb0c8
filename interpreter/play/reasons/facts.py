"""Why one condition held or failed: in its rule's own sentence, or in words made from the formula and its values."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from ...core.engine.recorder import Moment, Trace
from ...core.tree.formulas import Formula, Part
from ...core.tree.origins import Changes
from ...core.tree.ruleset import Ruleset
from ...core.tree.types import YES_NO, Typed
from ...words.plain_phrases import Words
from ...words.plain_words import PlainWords
from ...words.wording import Wording
from .evaluator import UNKNOWN, Evaluator

DEEPEST_TERM = 3  # a term that lies deeper goes by its name


@dataclass(frozen=True)
class FormulaAt:
    """A formula at a moment. `items` holds the variables of the passes over lists that it is within."""

    facts: Facts
    formula: Formula
    moment: Moment | None
    depth: int = 0
    items: Mapping[str, Any] = field(default_factory=dict)

    @property
    def _variables(self) -> dict[str, Any]:
        known = self.moment.locals if self.moment else {}
        return {each: known[name] for name, each in self.formula.variables.items() if name in known} | {**self.items}

    def with_item(self, variable: str, item: Any) -> FormulaAt:
        return replace(self, items={**self.items, variable: item})

    def run(self, source: str) -> Any:
        return self.facts.evaluator.value(source, self.moment.state, self._variables) if self.moment else UNKNOWN

    def value(self, part: Part) -> Any:
        return self.run(part.ungrouped.source)

    def holds(self, part: Part) -> bool | None:
        value = self.value(part)
        return None if value is UNKNOWN else bool(value)

    def is_secret(self, part: Part) -> bool:
        origins, path = self.facts.origins, self.formula.path
        if path.startswith("priorities.") and origins.is_secret_rule(path):
            return True  # the candidates are
        return origins.is_secret(part, self.formula)

    def shown(self, part: Part) -> Typed | None:
        kind, value = part.ungrouped.type, UNKNOWN if self.is_secret(part) else self.value(part)
        return None if value is UNKNOWN or kind is None else Typed(kind, value)

    def told(self, part: Part, holds: bool) -> Words:
        facts = self.facts
        is_can = part.meaning == "builtin" and part.words[0] == "can"
        is_idle_term = part.meaning == "terms" and not holds  # its remarks are about when it holds
        if not is_can and not is_idle_term:
            facts.read += facts.origins.through(facts.origins.named_in(part))
        if self.moment is None or self.depth >= DEEPEST_TERM:
            return ()
        if is_can:
            test = facts.evaluator.last_trace(part.source, self.moment.state, self._variables)
            return facts.gate(test, self.depth + 1) if test else ()
        if part.meaning == "builtin" and part.words[0] == "any" and (items := part.parts[0]).meaning == "terms":
            return () if items.parts else facts.own(f"terms.{items.words[0]}", holds, self.moment)
        path = f"{part.meaning}.{part.words[0]}" if part.meaning in ("terms", "state") else ""
        if path not in facts.rules.reasons or self.is_secret(part):
            return ()
        if facts.rules.reasons[path].formulas["is"].root.kind == "constant":
            return facts.own(path, holds, self.moment)  # its name says more than `true` does
        given = dict(zip(facts.origins.node(path)["takes"].keys(), map(self.value, part.parts), strict=True))
        if any(value is UNKNOWN for value in given.values()):
            return ()
        return facts.condition(path, "is", holds, Moment(self.moment.state, given), self.depth + 1)

    def read_parts(self, part: Part) -> Iterator[Part]:
        """Those that were worked out, which leaves out what `and`, `or` and `if` never came to."""
        yield part
        inner = list(part.parts)
        if part.kind in ("both", "either"):
            settling = (at for at, each in enumerate(inner) if self.holds(each) is (part.kind == "either"))
            inner = inner[: next(settling, len(inner)) + 1]
        elif part.kind == "conditional":
            inner = [inner[1], inner[0 if self.holds(inner[1]) else 2]]
        elif part.kind in ("where", "each"):
            inner = []
        for each in inner:
            yield from self.read_parts(each)


class Facts(PlainWords):
    """`read` gathers the paths of what the deciding conditions read, whose remarks bear on the decision."""

    def __init__(self, rules: Ruleset, wording: Wording) -> None:
        super().__init__(rules, wording)
        self.evaluator = Evaluator(rules)
        self.read: list[str] = []

    def at(self, path: str, key: str, moment: Moment | None, depth: int = 0) -> FormulaAt | None:
        formula = self.rules.reasons[path].formulas.get(key)
        return FormulaAt(self, formula, moment, depth) if formula else None

    def name(self, path: str) -> Words:
        return self.say("plain_quoted", plain_name=self.wording.label(path.rpartition(".")[2]))

    def own(self, path: str, holds: bool, moment: Moment | None, is_tie: bool = False) -> Words:
        """The rule's own sentence, unless it has none, it is stale, or one of its values cannot be worked out."""
        sentence = self.origins.sentence(path, holds, is_tie)
        if sentence is None:
            return ()
        values = {}
        for key, formula in sentence.placeholders.items():
            value = FormulaAt(self, formula, moment).value(formula.root)
            if value is UNKNOWN or formula.root.type is None:
                return ()
            values[key] = Typed(formula.root.type, value)
        return self.filled(sentence.node.text.strip(), values)

    def condition(self, path: str, key: str, holds: bool, moment: Moment | None, depth: int = 0) -> Words:
        at = self.at(path, key, moment, depth)
        made = self.clause(at.formula.root, holds, at) if at else ()  # this also notes what was read
        return self.own(path, holds, moment) or made

    def gate(self, test: Trace, depth: int = 0) -> Words:
        """Why a row or an action passed its test, or did not. Questions are no part of the test."""
        path, key = test.site.path, "needs" if test.site.kind == "action" else "when"
        last = test.inner[-1] if test.inner else None
        if test.result or last is None or last.kind != "among" or last.result.value:
            return self.condition(path, key, test.result, test.moment, depth)
        own = () if self.at(path, key, None) else self.own(path, False, test.moment)
        return own or self._nothing_to_choose(last)

    def _nothing_to_choose(self, among: Trace) -> Words:
        path = among.site.path
        left_out = self.left_out(among)
        own = [self.own(path, False, with_it(among.moment, item)) for item in left_out[:3]]
        if own and all(own) and len(own) < 3:
            return self.joined("plain_and", own)
        if own and all(own):
            least = self.in_order(among, left_out)[-1]
            return self.say("reason_none_such", reason=self.own(path, False, with_it(among.moment, least)) or own[0])
        return self.say("reason_nothing_in", items=self.noun(self.rules.reasons[path].formulas["among"].root))

    def left_out(self, among: Trace) -> list[Any]:
        """What the `where` of a priority list kept from being a candidate."""
        at = self.at(among.site.path, "among", among.moment)
        if at is None or at.formula.root.kind != "where" or at.is_secret(at.formula.root):
            return []
        every, kept = at.value(at.formula.root.passing()[1]), set(among.result.value)
        return [] if every is UNKNOWN else [item for item in dict.fromkeys(every) if item not in kept]

    def rungs(self, among: Trace) -> list[str]:
        """Those of its list that applied."""
        above = f"{among.site.path}.prefer"
        paths = [f"{above}.{name}" for name in self.origins.node(above).keys()]
        gates = {path: self.at(path, "when", among.moment) for path in paths}
        return [path for path, at in gates.items() if at is None or at.holds(at.formula.root)]

    def keys(self, among: Trace, rung: str, items: Iterable[Any]) -> list[Any]:
        """From the rung's own code. All are equal if it draws lots or cannot be worked out."""
        candidates, reason = tuple(items), self.rules.reasons[rung]
        at = self.at(among.site.path, "among", among.moment)
        keys = at.with_item("c", candidates).run(reason.keys) if at and not reason.node["random"] else UNKNOWN
        return [0] * len(candidates) if keys is UNKNOWN else list(keys)

    def in_order(self, among: Trace, items: list[Any]) -> list[Any]:
        keys = [self.keys(among, rung, items) for rung in self.rungs(among)]
        return [items[at] for at in sorted(range(len(items)), key=lambda at: [each[at] for each in keys])]

    def answers(self, confirmed: Trace) -> Iterator[Words]:
        for put, answer in confirmed.answers:
            if isinstance(put, str):
                yield self.condition(put, "if", answer, confirmed.moment)
                continue
            question, arguments = put
            state, given = confirmed.moment.state if confirmed.moment else self.rules.start, {"given": arguments}
            text = self.evaluator.value(f"[{question.text}(*given)]", state, given)
            was_asked = not question.when or self.evaluator.value(f"{question.when}(*given)", state, given)
            wording = self.wording.label(question.name) if text is UNKNOWN else self.wording.say(text[0])
            phrase_id = "reason_answer" if was_asked else "reason_unasked"
            yield self.say(phrase_id, question=wording, answer=Typed(YES_NO, answer))

    def marks(self, changes: Changes) -> Words:
        marks = [self.say("mark_variant", name=self.wording.variant(variant)) for variant in changes.variants]
        marks += [self.say("mark_setting", name=self.name(setting)) for setting in changes.settings]
        return self.joined("plain_and", marks)

    def marked(self, reason: Words, *paths: str) -> Words:
        """With the variants and settings that changed those rules."""
        changes = [self.origins.changes(path) for path in paths]
        marks = self.marks(Changes(*(sum(each, ()) for each in zip(*changes, strict=True))))
        return self.say("reason_marked", reason=reason, marks=marks) if marks and reason else reason


def with_it(moment: Moment | None, item: Any) -> Moment | None:
    return Moment(moment.state, {**moment.locals, "it": item}) if moment else None

"""The player aid: the rules in force as one document. In full, it has every rule as it is written."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import chain

from ..core.messages import Capital, Message, phrase, placeholders, spaced
from ..core.tree import rules as r
from ..core.tree.changes import changed_by
from ..core.tree.expressions import Compare, Function
from ..core.tree.parts import Expr, Path, Rule
from ..core.tree.ruleset import Ruleset
from ..core.tree.types import Choice, blank, innermost
from ..core.tree.walks import named_in, walk
from . import entries, labels, own_words, pieces
from .document import Line, Words, lines_in
from .entries import Blocks
from .nouns import beside, both
from .steps import TELLINGS, StepWords

SECTIONS = "settings state decks dice data types places flow grids tables actions priorities terms".split()
SECTIONS += "score levels questions commands checks measures".split()
ALWAYS = "decks dice data flow grids tables priorities score levels commands checks".split()
RUN_ON = ("settings", "state", "dice", "score", "levels", "numbers")  # their entries are a few words each
LEADS = ("flow", "grids", "tables", "actions", "priorities", "commands", "checks", "numbers")
DETAILS = ("types", "actions", "terms", "questions")  # they join the fine print if only that names them
FINE_PRINT = ("commands", "checks", "details", "numbers")  # what a player seldom needs


def player_aid(rules: Ruleset, in_full: bool = False) -> Line:
    """The game's title and its `about`, with a line for each section below it, and in those one for each rule."""
    return _Aid(rules, in_full).document()


def title_of(rules: Ruleset, path: Path) -> list[Words]:
    """The names that lead to a rule, such as a list's and its rung's."""
    paths = (Path(path[:length]) for length in range(2, len(path) + 1))
    return [labels.label(rules, each) for each in paths if each in rules.by_path or each == path]


def _heading(words: StepWords, rule: Rule) -> Words:
    given = [words.bring(each) for each in entries.parameters_of(rule)]
    return Capital(beside(labels.name_of(words.rules, rule), given))


def _entry(rule: Rule, heading: Words, blocks: Blocks) -> Line:
    """Its first paragraph stands beside its name, and so does the head of a list that is all there is."""
    first, *rest = blocks or [Line()]
    if first.rule or first.columns or (first.below and (rest or first.style == "plain")):
        return Line(label=heading, rule=rule.path, below=blocks)
    return replace(first, label=heading, rule=rule.path, below=[*first.below, *rest])


class _Aid:
    def __init__(self, rules: Ruleset, in_full: bool) -> None:
        self.rules, self.in_full = rules, in_full
        current = [rule for rule in rules.by_path.values() if own_words.is_current(rules, rule)]
        # The rules that their author's words stand for, each with the other rules that those speak for.
        self.spoken = {rule: own_words.spoken_for(rules, rule) for rule in current}
        self.covered = {each for others in self.spoken.values() for each in others}
        self.own_words = {rule: own_words.about(rules, rule) for rule in self.spoken if rule.about and not in_full}
        self.bookkeeping = set() if in_full else own_words.bookkeeping(rules)
        self.entries: dict[Rule, Line] = {}

    def document(self) -> Line:
        due = [rule for name in SECTIONS for rule in self.rules.sections.get(name, {}).values() if self._is_due(rule)]
        unnamed = {rule for rule in due if isinstance(rule, r.Action) and rule not in self.spoken}
        self._describe([rule for rule in due if rule not in unnamed and rule.path.section not in FINE_PRINT])
        main = set(self.entries)
        self._describe([rule for rule in due if rule not in unnamed])
        details = {rule for rule in self.entries.keys() - main if rule.path.section in DETAILS and not self.in_full}
        self._describe(due)
        sections = {name: self._listed(name, details) for name in SECTIONS}
        if self.in_full:
            sections["removed"] = self._removed()
        else:
            told = [each for each in self.rules.by_path.values() if each in details and not self._is_evident(each, "")]
            sections |= {"details": [self.entries[each] for each in told], "numbers": self._numbers()}
        below = [self._section(name, lines) for name, lines in sections.items() if lines]
        return Line(Message(self.rules.about, {}), below, Message(self.rules.title, {}))

    def _describe(self, waiting: list[Rule]) -> None:
        """These, and all that their words name."""
        while waiting:
            if (rule := waiting.pop()) not in self.entries and type(rule) in TELLINGS:
                words = StepWords(self.rules, fills_in=not self.in_full)
                words.own_words, words.bookkeeping = self.own_words, self.bookkeeping
                self.entries[rule] = self._marked(_entry(rule, _heading(words, rule), self._blocks(words, rule)))
                waiting += [*words.mentioned, *self._needed_by(rule)]

    def _is_due(self, rule: Rule) -> bool:
        """Whether it gets an entry though no other names it."""
        if self.in_full:
            return not getattr(rule, "is_implied", False)
        if rule in self.spoken or rule in self.bookkeeping:
            return rule in self.spoken and not rule.is_left_out
        if rule.is_left_out:  # until a variant changed it
            return True
        if isinstance(rule, r.Action):
            return rule not in self.covered
        if type(rule) is r.Variable and not (rule.show or rule.formula):
            return bool(self.rules.start[self.rules.declared[rule.name].slot] != blank(rule.type))
        if type(rule) is r.Variable:
            return rule.show
        return rule.path.section in ALWAYS

    def _needed_by(self, rule: Rule) -> Iterator[Rule]:
        """The actions that its values name, and the types whose order, fields or paths it may go by."""
        hidden = set(walk(*own_words.own_parts(rule))) if rule in self.spoken else set()
        parts = [each for each in walk(*own_words.played_parts(rule)) if each not in hidden]
        values = [each for each in parts if isinstance(each, Expr)]
        rows = [each for each in parts if isinstance(each, r.GridRow)]
        yield from (each for each in own_words.used_by(self.rules, *rows, *values) if isinstance(each, r.Action))
        in_order = {each.left for each in values if isinstance(each, Compare) and each.sign[0] in "<>"}
        in_order |= {each for each in values if isinstance(each, Function) and each.name in ("every", "sorted")}
        for value in values:
            kind = innermost(value.type)
            if isinstance(kind, Choice) and (named := self.rules.sections["types"].get(kind.name)):
                yield from [named] if kind.paths or kind.fields or value in in_order else []

    def _blocks(self, words: StepWords, rule: Rule) -> Blocks:
        if rule in self.own_words and not isinstance(rule, r.Priority):
            lines = [Line(self.own_words[rule])]
            if isinstance(rule, r.Phase | r.Action):
                lines = [*words.lines(rule.body.before), *lines, *words.lines(rule.body.after)]
            if isinstance(rule, r.Action):
                gate = entries.only_if(words, both(rule.needs, rule.confirm))
                lines = [*gate, *lines, *words.otherwise(rule.otherwise or (), "aid_instead")]
            return lines
        blocks = words.told(rule)
        is_help = isinstance(rule, r.Command | r.Setting)  # its `about` stands for nothing
        is_due = self.in_full or (isinstance(rule, r.Command) and rule.body)
        if not (is_due and rule.about and (is_help or rule in self.spoken)):
            return blocks
        about = Line(own_words.about(self.rules, rule))
        return [*blocks, about] if isinstance(rule, r.Setting) else [about, *blocks]

    def _marked(self, line: Line) -> Line:
        """With the remarks and the variants of each rule in it."""
        line = replace(line, below=[self._marked(each) for each in line.below])
        if not (rule := self.rules.by_path.get(line.rule or Path())):
            return line
        covered = [] if self.in_full else self.spoken.get(rule, [])
        told = [rule, *covered, *self._filled_in(rule)]
        variants = dict.fromkeys(each for part in told for each in changed_by(self.rules, part.path))
        shown_within = {variant for each in lines_in(*line.below) for variant in each.changed_by}
        return replace(
            line,
            changed_by=[each for each in variants if each not in shown_within],
            remarks=list(dict.fromkeys(each for part in told for each in part.remarks.items())),
            covers=[each.path for each in covered],
        )

    def _filled_in(self, rule: Rule) -> list[Rule]:
        """The settings whose values its words show, and the terms that they may spell out."""
        if self.in_full or isinstance(rule, r.Grid | r.Table):
            return []
        used = named_in(rule.among if isinstance(rule, r.Priority) else rule)
        terms = [each for each in used if isinstance(each, r.Term) and not each.about]
        return [*(each for each in used if isinstance(each, r.Setting)), *terms]

    def _listed(self, name: str, elsewhere: set[Rule]) -> list[Line]:
        rules = [each for each in self.rules.sections.get(name, {}).values() if each in self.entries]
        if name == "terms" and not self.in_full:
            rules += [each for each in self.entries if type(each) is r.Variable and each.formula]
        lines = [self.entries[each] for each in rules if each not in elsewhere and not self._is_evident(each, name)]
        return pieces.summed_up(self.rules, lines) if name == "state" and not self.in_full else lines

    def _section(self, name: str, lines: list[Line]) -> Line:
        is_short = name in RUN_ON and not self.in_full and not any(line.below for line in lines)
        lead = phrase(f"aid_lead_{name}") if name in LEADS else None
        section = Line(lead, lines, phrase(f"section_{name}"), "run_on" if is_short else "plain", Path.of(name))
        return replace(section, style="numbered") if name == "flow" else section

    def _is_evident(self, rule: Rule, section: str) -> bool:
        """Whether its entry would say nothing new there."""
        line = self.entries[rule]
        if isinstance(rule, r.NamedType) and isinstance(kind := rule.type, Choice) and not kind.paths:
            decks = (each for each in self.rules.sections["decks"].values() if getattr(each, "card", None) is kind)
            tables = [each for deck in decks for each in self.entries[deck].below if each.columns]
            return not self.in_full and any(len(each.below) == len(kind.values) for each in tables)
        if section == "state" and isinstance(rule, r.Variable):
            return not self.in_full and bool(rule.formula or rule.is_implied)
        return not (line.words or line.below or isinstance(rule, r.Phase))

    def _removed(self) -> list[Line]:
        gone = [each for each in self.rules.changes if each.is_removal]
        return [Line(label=title_of(self.rules, each.path), rule=each.path, changed_by=[each.variant]) for each in gone]

    def _numbers(self) -> list[Line]:
        lines, hidden = [], self.covered - set(self.entries)
        shown = {slot.key for rule in self.rules.by_path.values() for slot in placeholders(rule.about)}
        for rule in self.rules.by_path.values():
            if rule in self.own_words or (rule in hidden and isinstance(rule, r.Action | r.Term)):
                words = StepWords(self.rules)
                heading = _heading(words, rule)
                parts = own_words.own_parts(rule) if rule in self.spoken else own_words.played_parts(rule)
                told = (own_words.unsaid_numbers(words, part, rule, shown) for part in parts if part)
                if found := list(chain(*told)):
                    lines.append(Line(spaced(*found), label=heading))
        return lines

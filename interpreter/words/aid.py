"""The player aid: the rules in force as one document. In full, it has every rule as it is written."""

from collections.abc import Iterator
from dataclasses import replace

from ..core.messages import Capital, Message, phrase, spaced
from ..core.tree import rules as r
from ..core.tree.changes import changed_by
from ..core.tree.expressions import Compare, Function
from ..core.tree.parts import Expr, Path, Rule
from ..core.tree.ruleset import Ruleset
from ..core.tree.types import Choice, blank, innermost
from ..core.tree.walks import named_in, walk
from . import entries, labels, own_words, pieces
from .document import Line, Table, Words, lines_in
from .entries import ENTRIES, Blocks
from .steps import StepWords

SECTIONS = "settings state decks dice data types places flow grids tables actions priorities terms".split()
SECTIONS += "score levels questions commands checks measures".split()
ALWAYS = "decks dice data flow grids tables priorities score levels commands checks".split()
RUN_ON = ("settings", "state", "dice", "score", "levels")  # their entries are a few words each
LEADS = ("grids", "tables", "actions", "priorities", "commands", "checks")
DETAILS = ("types", "actions", "terms", "questions")  # they join the fine print if only that names them
FINE_PRINT = ("commands", "checks", "details", "numbers")  # what a player seldom needs


def player_aid(rules: Ruleset, in_full: bool = False) -> Line:
    """The game's title and its `about`, with a line for each section below it, and in those one for each rule."""
    return _Aid(rules, in_full).document()


def rule_in_words(rules: Ruleset, rule: Rule, fills_in: bool = True) -> Line:
    """One rule by itself, also a row or a rung, in words that are made from it."""
    words = StepWords(rules, fills_in=fills_in)
    if isinstance(rule, r.Rung):
        return entries.rung_line(words, rule)
    if isinstance(rule, r.TableRow | r.GridRow):
        return entries.when_cell(words, rule, is_first=False)
    return _entry(words, rule, _heading(words, rule), ENTRIES[type(rule)](words, rule) if type(rule) in ENTRIES else ())


def title_of(rules: Ruleset, path: Path) -> list[Words]:
    """The names that lead to a rule, such as a list's and its rung's."""
    paths = (Path(path[:length]) for length in range(2, len(path) + 1))
    return [labels.label(rules, each) for each in paths if each in rules.by_path or each == path]


def _heading(words: StepWords, rule: Rule) -> Words:
    name = words.name(rule) if type(rule) is r.Variable else labels.label(words.rules, rule.path)
    given = [words.bring(each) for each in entries.parameters_of(rule)]
    return Capital(phrase("thing_call", name=name, given=given) if given else name)


def _entry(words: StepWords, rule: Rule, heading: Words, blocks: Blocks) -> Line:
    """Its first paragraph stands beside its name."""
    first = blocks[0] if blocks else None
    if isinstance(first, Line) and not first.rule and (not first.below or (first.style != "plain" and not blocks[1:])):
        return replace(first, label=heading, rule=rule.path, below=[*first.below, *blocks[1:]])
    return Line(label=heading, rule=rule.path, below=blocks)


class _Aid:
    def __init__(self, rules: Ruleset, in_full: bool) -> None:
        self.rules, self.in_full = rules, in_full
        told = (rule for rule in rules.by_path.values() if not isinstance(rule, r.Command))
        # The rules that their author's words stand for, each with the other rules that those speak for.
        self.spoken = {rule: own_words.spoken_for(rules, rule) for rule in told if own_words.is_current(rules, rule)}
        self.own_words = {rule: own_words.about(rules, rule) for rule in self.spoken if rule.about and not in_full}
        self.entries: dict[Rule, Line] = {}

    def document(self) -> Line:
        due = [rule for name in SECTIONS for rule in self.rules.sections.get(name, {}).values() if self._is_due(rule)]
        unnamed = {rule for rule in due if isinstance(rule, r.Action) and rule not in self.spoken}
        self._describe([rule for rule in due if rule not in unnamed and rule.path.section not in FINE_PRINT])
        main = set(self.entries)
        self._describe([rule for rule in due if rule not in unnamed])
        details = [
            rule for rule in self.entries if rule not in main and rule.path.section in DETAILS and not self.in_full
        ]
        self._describe(due)
        sections = [self._section(name, details) for name in SECTIONS]
        sections += [self._removed()] if self.in_full else [self._details(details), self._numbers()]
        title, about = Message(self.rules.title, {}), Message(self.rules.about, {})
        return Line(about, [each for each in sections if each.below], title)

    def _describe(self, waiting: list[Rule]) -> None:
        """These, and all that their words name."""
        while waiting:
            if (rule := waiting.pop()) not in self.entries and type(rule) in ENTRIES:
                words = StepWords(self.rules, fills_in=not self.in_full)
                words.own_words = self.own_words
                self.entries[rule] = self._marked(self._rule(words, rule))
                waiting += [*words.mentioned, *self._needed_by(rule)]

    def _is_due(self, rule: Rule) -> bool:
        """Whether it gets an entry though no other names it."""
        if self.in_full:
            return not getattr(rule, "is_implied", False)
        if rule in self.spoken:
            return not rule.is_left_out
        if rule.is_left_out:  # until a variant changed it
            return True
        if isinstance(rule, r.Action):
            return not any(rule in others for others in self.spoken.values())
        if type(rule) is r.Variable:
            return rule.show or (
                not rule.formula and self.rules.start[self.rules.declared[rule.name].slot] != blank(rule.type)
            )
        return rule.path.section in ALWAYS

    def _needed_by(self, rule: Rule) -> Iterator[Rule]:
        """The actions that its values name, and the types whose order, fields or paths it may go by."""
        hidden = set(walk(*own_words.own_parts(rule))) if rule in self.spoken else set()
        parts = [
            each
            for each in walk(*own_words.played_parts(rule))
            if each not in hidden and isinstance(each, Expr | r.GridRow)
        ]
        yield from (each for each in own_words.used_by(self.rules, *parts) if isinstance(each, r.Action))
        in_order: list[Expr] = [
            each for each in parts if isinstance(each, Function) and each.name in ("every", "sorted")
        ]
        in_order += [each.left for each in parts if isinstance(each, Compare) and each.sign[0] in "<>"]
        for part in parts:
            kind = innermost(part.type) if isinstance(part, Expr) else None
            if isinstance(kind, Choice) and (named := self.rules.sections["types"].get(kind.name)):
                yield from [named] if kind.paths or kind.fields or part in in_order else []

    def _rule(self, words: StepWords, rule: Rule) -> Line:
        heading = _heading(words, rule)
        is_help = isinstance(rule, r.Command | r.Setting)  # its `about` stands for nothing
        has_about = rule.about and (rule in self.spoken or (is_help and self.in_full))
        own = [Line(own_words.about(self.rules, rule))] if has_about else []
        if self.in_full or not own:
            blocks = ENTRIES[type(rule)](words, rule)
            return _entry(words, rule, heading, [*blocks, *own] if isinstance(rule, r.Setting) else [*own, *blocks])
        if isinstance(rule, r.Priority):
            words.bring(rule.item)
            own = [replace(own[0], below=[entries.rung_line(words, each) for each in rule.rungs], style="numbered")]
        if isinstance(rule, r.Phase | r.Action):
            own = [*words.lines(rule.body.before), *own, *words.lines(rule.body.after)]
        if isinstance(rule, r.Action):
            own = [*entries.gates(words, rule), *own, *words.otherwise(rule.otherwise or (), "aid_instead")]
        return _entry(words, rule, heading, own)

    def _marked(self, line: Line) -> Line:
        """With the remarks and the variants of each rule in it."""
        below = [
            Table(each.columns, [[*map(self._marked, row)] for row in each.rows])
            if isinstance(each, Table)
            else self._marked(each)
            for each in line.below
        ]
        rule = self.rules.by_path.get(line.rule or Path())
        if not rule:
            return replace(line, below=below)
        covered = [] if self.in_full else self.spoken.get(rule, [])
        # The words show the values of its settings, and may spell out its terms.
        told = None if self.in_full or isinstance(rule, r.Grid | r.Table) else getattr(rule, "among", rule)
        used = named_in(told)
        settings = [each for each in used if isinstance(each, r.Setting)]
        terms = [each for each in used if isinstance(each, r.Term) and not each.about]
        variants = [each for part in (rule, *covered, *settings, *terms) for each in changed_by(self.rules, part.path)]
        remarks = [each for part in (rule, *covered, *settings, *terms) for each in part.remarks.items()]
        shown_within = {variant for each in lines_in(*below) for variant in each.changed_by}
        return replace(
            line,
            below=below,
            changed_by=[each for each in dict.fromkeys(variants) if each not in shown_within],
            remarks=list(dict.fromkeys(remarks)),
            covers=[each.path for each in covered],
        )

    def _section(self, name: str, elsewhere: list[Rule]) -> Line:
        rules = [each for each in self.rules.sections.get(name, {}).values() if each in self.entries]
        if name == "terms" and not self.in_full:
            rules += [each for each in self.entries if type(each) is r.Variable and each.formula]
        lines = [self.entries[each] for each in rules if each not in elsewhere and not self._is_evident(each, name)]
        if name == "state" and not self.in_full:
            lines = pieces.summed_up(self.rules, lines)
        is_short = name in RUN_ON and not self.in_full and not any(line.below for line in lines)
        lead = phrase(f"aid_lead_{name}") if name in LEADS else None
        section = Line(lead, lines, phrase(f"section_{name}"), "run_on" if is_short else "plain", Path.of(name))
        return replace(section, style="numbered") if name == "flow" else section

    def _is_evident(self, rule: Rule, section: str) -> bool:
        """Whether its entry would say nothing new there."""
        line = self.entries[rule]
        if isinstance(rule, r.NamedType) and isinstance(kind := rule.type, Choice) and not kind.paths:
            decks = [self.entries[each] for each in self.entries if isinstance(each, r.Deck) and each.card is kind]
            tables = [each for deck in decks for each in deck.below if isinstance(each, Table)]
            return not self.in_full and any(len(each.rows) == len(kind.values) for each in tables)
        if section == "state" and isinstance(rule, r.Variable):
            return not self.in_full and bool(rule.formula or rule.is_implied)
        return not (line.words or line.below or isinstance(rule, r.Phase))

    def _details(self, rules: list[Rule]) -> Line:
        lines = [
            self.entries[each]
            for each in self.rules.by_path.values()
            if each in rules and not self._is_evident(each, "")
        ]
        return Line(None, lines, phrase("section_details"), rule=Path.of("details"))

    def _removed(self) -> Line:
        gone = [each for each in self.rules.changes if each.is_removal]
        lines = [
            Line(label=title_of(self.rules, each.path), rule=each.path, changed_by=[each.variant]) for each in gone
        ]
        return Line(None, lines, phrase("section_removed"), rule=Path.of("removed"))

    def _numbers(self) -> Line:
        lines, hidden = [], {each for others in self.spoken.values() for each in others} - set(self.entries)
        for rule in self.rules.by_path.values():
            if rule in self.spoken or (rule in hidden and not isinstance(rule, r.Setting | r.NamedType)):
                words = StepWords(self.rules)
                heading = _heading(words, rule)
                parts = own_words.own_parts(rule) if rule in self.spoken else own_words.played_parts(rule)
                if found := [each for part in parts if part for each in own_words.unsaid_numbers(words, part, rule)]:
                    lines.append(Line(spaced(*found), label=heading))
        return Line(phrase("aid_lead_numbers"), lines, phrase("section_numbers"), "run_on", Path.of("numbers"))

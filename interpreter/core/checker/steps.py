"""Steps. Each verb is a function under `@verb`, which gives the checked steps."""

import re
from collections.abc import Callable
from dataclasses import replace
from typing import Any, Literal

from ..faults import AlreadyReportedError, AutomaError, error, nearest, unknown
from ..messages import and_list, phrase
from ..reading.document import Node
from ..reading.sentences import is_a_question, is_in_words
from ..reading.spans import Span, offer_yaml
from ..reading.tables import are_texts
from ..tree import steps as s
from ..tree.expressions import Answer, Best, Compare, Constant, Listed, Shuffled
from ..tree.parts import BECAUSE, Expr, Step, Steps, Template, types_of
from ..tree.rules import Body
from ..tree.types import ANY, SUM, TEXT, YES_NO, Choice, List, Number, Type, Typed, common, present
from . import cases, stores
from .advice import choice_in, mismatch, needs_name, warn_of_unnamed_cards
from .gates import answer, confirm, in_place
from .names import named
from .scope import Scope, refuse_question
from .symbols import BOT, DECK, DIE, GRID, PRIORITY, STATE, TYPE, name_of, noun, words_in

Verb = Callable[[Scope, Node], Step | Steps]
VERBS: dict[str, Verb] = {}
OTHERWISE = "otherwise"
PLAIN = ("say", "note", "do")  # these go together
OF_A_QUESTION = ("type", "default", "among", "auto")
AS_TYPED = re.compile(r"([\w.\[\]]+) *(?:([+-])|=([+-]) ) *(\w[^=]*)")


def verb(*names: str) -> Callable[[Verb], None]:
    return lambda check: VERBS.update(dict.fromkeys(names, check))


def steps(scope: Scope, node: Node) -> Steps:
    found: list[Step] = []
    for step in node:
        known = dict(scope.names)
        with scope.symbols.report.catching():
            if step.broken:
                raise AlreadyReportedError()
            found += _mapping(scope, step) if step.is_mapping else [_line(scope, step)]
            continue
        # What the faulty step would have named stays quiet, so that one fault gives one message.
        for name in re.findall(r"(?:\blet|into:|ask:|roll:) (\w+)", step.text):
            if scope.symbols.sections.get(name) != "state":
                scope.names[name] = known.get(name)
    warn_of_unnamed_cards(scope, node)
    return tuple(found)


def body(scope: Scope, rule: Node) -> Body:
    before = steps(scope.inner(), rule["before"])
    own = (*_speech(scope, rule, "note"), *_speech(scope, rule, "say"), *steps(scope.inner(), rule["do"]))
    return Body(name_of(rule), before, own, steps(scope.inner(), rule["after"]))


def _line(scope: Scope, step: Node) -> Step:
    whole = Span.of(step)
    if as_typed := AS_TYPED.fullmatch(step.text):
        ours = f"{as_typed[1]} {as_typed[2] or as_typed[3]}= {as_typed[4]}"
        place = whole.part(as_typed.end(1), whole.end).place
        raise error("spelling", place, found=step.text, ours=ours, **whole.offer(ours))
    tree = scope.parsed(step, "step")
    if tree.kind == "let":
        name, _, value = tree.parts
        return stores.let(scope, step, name.text, scope.check(value), value)
    if change := {"assign": stores.assign, "move": stores.move, "move_to": stores.move_to}.get(tree.kind):
        return change(scope, tree)
    if not tree.name or (tree.name not in scope.symbols.rules["actions"] and tree.name in scope.names):
        if choice_in(scope.check(tree).type) is scope.symbols.action_type:
            raise error("needs_try", tree.place, text=step.text, **whole.offer_step("try", step.text))
        raise error("not_a_step", tree.place, word=step.text)
    call = scope.action(tree)
    return s.Do(whole, call.action, call.arguments)


def _mapping(scope: Scope, step: Node) -> Steps:
    """A loop, and within it `if`, wrap the one verb. A `note` may stand beside any."""
    verbs = [key for key in step.keys() if key in VERBS]
    if step["draw"] and step["until"] and _seeks_a_card(scope, step):
        return (_draw_until(scope, step),)
    if not verbs and step.keys():
        raise error("no_verb", step.place, key=step.keys()[0])
    if not verbs or (len(set(verbs) - {"note"}) > 1 and not set(verbs) <= set(PLAIN)):
        raise error("one_verb", step.place, found=and_list(verbs or [phrase("none_of_them")]), known=", ".join(VERBS))
    if step["else"] and "if" not in step and "confirm" not in step:
        if "case" in step:
            raise _else_for_otherwise(step["else"].key or step)
        raise error("needs_key", step["else"].key_place, key="else", other="if")
    refuse_question(step["if"])
    if step["each"]:
        return (_each(scope.inner(("each", step["each"].line)), step),)
    if step["repeat"] or step["until"]:
        # `until` alone runs at least once, so what its verb names stays in reach.
        scope = scope.inner(("repeat", step["repeat"].line)) if step["repeat"] else scope
        times, within = scope.optional(step["repeat"], SUM), _guarded(scope, step)
        return (s.Repeat(Span(step), times, within, scope.optional(step["until"])),)
    return _guarded(scope, step)


def _each(scope: Scope, step: Node) -> s.Each:
    tree = scope.parsed(step["each"])
    name = tree.passing()[0]
    if not name:
        raise needs_name("each_needs_name", tree, "item")
    listed = scope.passing(tree, ANY)
    scope.made_in[name] = "item", step["each"].line
    if name == BOT and scope.symbols.bots:  # each has the turn, so that the actions within are that bot's too
        turn = scope.symbols.get(STATE, BOT)
        scope.names.pop(BOT, None)
        items, at_start = scope.fit(listed, List(turn.type), tree), scope.inner()
        each = s.Each(Span(step), turn, items, _guarded(scope, step), scope.optional(step["until"]))
    else:
        scope.bring(listed.item)
        at_start = scope.inner()
        each = s.Each(Span(step), listed.item, listed, _guarded(scope, step), scope.optional(step["until"]))
    return each if step["if"] or step["confirm"] else at_start.explained(each, step)


def _guarded(scope: Scope, step: Node) -> Steps:
    if not step["if"] and not step["confirm"]:
        return _verbs(scope, step)
    condition, gate = scope.optional(step["if"]), None
    if step["confirm"]:
        gate = confirm(scope, step, scope.path.name)
    then = _verbs(scope.inner(("if", step["if"].line) if step["if"] else None), step)
    otherwise = steps(scope.inner(("else", step["else"].line)), step["else"])
    return (scope.explained(s.If(Span(step), condition, gate, then, otherwise), step),)


def _verbs(scope: Scope, step: Node) -> Steps:
    """In the order written, except that nothing could come after `go` or `winner`."""
    found: list[Step] = []
    for key in sorted(step.keys(), key=lambda each: each in ("go", "winner")):
        checked = VERBS[key](scope, step) if key in VERBS else ()
        found += checked if isinstance(checked, tuple) else [checked]
        if isinstance(checked, s.Try | s.Winner) and not (step["if"] or step["confirm"] or step["each"]):
            scope.explained(checked, step)
    return tuple(found)


def _speech(scope: Scope, step: Node, kind: Literal["say", "note"]) -> Steps:
    return (s.Say(Span(step[kind]), kind, scope.sentence(step[kind])),) if step[kind] else ()


verb("do")(lambda scope, step: steps(scope, step["do"]))
verb("say")(lambda scope, step: _speech(scope, step, "say"))
verb("note")(lambda scope, step: _speech(scope, step, "note"))


@verb("ask")
def _ask(scope: Scope, step: Node) -> Step:
    written = step["ask"]
    details, words = {key: step[key] for key in OF_A_QUESTION if step[key]}, re.findall(r"\w+", written.text)
    declared = scope.symbols.merged.rules["questions"]
    if written.text.isalpha() and written.text.istitle() and not declared.keys():
        raise error("ask_one_word", written.place, word=written.text, **offer_yaml(written, f"{written.text}."))
    if not is_in_words(written.text) or (words and words[0] in declared and written.text[-1] not in ".?!:"):
        asked = answer(scope, scope.parsed(written))
        for key, node in details.items():
            raise error("belongs_to_question", node.key_place, key=key, name=asked.question.name)
    elif (name := "_".join(words)) in declared:
        raise error("spelling", written.place, found=written.text, ours=name, **offer_yaml(written, name))
    else:
        asked = _in_place(scope, step, details)
    question, result = asked.question, scope.symbols.local(asked.span, asked.type)
    if step["into"] and not question.type:
        raise error("no_answer", step["into"].place, name=question.name)
    return s.Ask(Span(step), asked, result, stores.into(scope, step, result, question.name) if question.type else None)


def _in_place(scope: Scope, step: Node, details: dict[str, Node]) -> Answer:
    """Without a `type`, it has that of what it goes into."""
    into, kind = step["into"], None
    if step["type"] and not into:
        raise error("needs_key", step["type"].key_place, key="type", other="into")
    if into and not step["type"]:
        if not scope.is_known(tree := scope.parsed(into)):
            raise error("needs_key", into.key_place, key="into", other="type")
        kind = scope.check(tree).type
    return in_place(scope, into.text if into.text.isidentifier() else scope.path[1], step["ask"], details, kind)


@verb("roll")
def _roll(scope: Scope, step: Node) -> Step:
    die, count = scope.symbols.use(DIE, step["roll"].text, step["roll"].place), scope.optional(step["count"], SUM)
    result, whose = scope.symbols.local(Span(step), List(die.type) if count else die.type), scope.whose
    into = stores.into(scope, step, result, die.name)
    return s.Roll(Span(step), die, whose, count, step["distinct"].value is True, result, into)


def _draw(scope: Scope, step: Node) -> s.Draw:
    name = step["peek"] or step["draw"]
    deck, count = scope.symbols.use(DECK, name.text, name.place), scope.optional(step["count"], SUM)
    result = scope.symbols.local(Span(step), List(deck.card) if count else deck.card)
    how: Any = "keep" if step["keep"].value is True else "discard"
    how = "peek" if "peek" in step else how
    return s.Draw(Span(step), deck, scope.whose, count, how, result, stores.into(scope, step, result))


verb("draw", "peek")(_draw)


def _seeks_a_card(scope: Scope, step: Node) -> bool:
    """Any other `until` just repeats the draw: one that does not test the card alone, or whose deck may be refilled."""
    deck, until = scope.symbols.rules["decks"][step["draw"].text], words_in(step["until"])
    if is_a_question(step["until"].text) or any(key in step for key in (*PLAIN, OTHERWISE)):
        return True
    tests_the_card = step["into"].text in until and step["draw"].text not in until and len(step.keys()) == 3
    return tests_the_card and bool(not deck["when_empty"] or deck["shuffle_after"] or deck["used_once"])


def _draw_until(scope: Scope, step: Node) -> Step:
    for key in step.keys():
        if key not in ("draw", "into", "until", OTHERWISE, *PLAIN, *BECAUSE):
            raise error("does_not_go_with", step[key].key_place, key=key, other="until")
    if not step["into"]:
        raise error("needs_key", step["until"].key_place, key="until", other="into")
    otherwise = steps(scope.inner(), step[OTHERWISE])
    draw, until = _draw(scope, step), step["until"]
    gate = confirm(scope, replace(step, value={"confirm": until}), scope.path[1]) if is_a_question(until.text) else None
    condition = None if is_a_question(until.text) else scope.value(until, YES_NO)
    then = _verbs(scope.inner(), replace(step, value={key: node for key, node in step.items() if key in PLAIN}))
    test = scope.explained(s.If(Span(step), condition, gate, then, otherwise), step)
    if step[OTHERWISE] and isinstance(draw.into, s.Let):  # there may be no card, so only its own steps can read it
        del scope.names[step["into"].text]
        scope.made_in[step["into"].text] = "draw", step.line
    return s.DrawUntil(Span(step), draw, test)


@verb("one_of")
def _one_of(scope: Scope, step: Node) -> Step | Steps:
    """With no `into`, an action is done and a text is said."""
    written, stream, span = step["one_of"], f"one_of.{scope.path}", Span(step)
    is_local = any(each.text.partition(" ")[0].partition(".")[0] in scope.names for each in written)
    if written.is_list and not is_local and are_texts(scope.symbols.rules, written):
        items: Expr = Constant(Span.of(written), List(TEXT), tuple(each.text for each in written))
        kind: Type = TEXT
    elif step["into"]:
        items, kind = scope.listed(scope.parsed(written))
    else:
        actions = scope.one_or_more(scope.parsed(written), List(scope.symbols.action_type))
        return s.TryAtRandom(span, actions, steps(scope.inner(), step[OTHERWISE]), stream)
    if step[OTHERWISE]:
        raise error("does_not_go_with", step[OTHERWISE].key_place, key=OTHERWISE, other="one_of")
    result = scope.symbols.local(span, kind, "pick")
    picked = s.OneOf(span, items, stream, result, stores.into(scope, step, result))
    if picked.into:
        return picked
    return picked, s.Say(span, "say", Template(span, TEXT, "{pick}", {"pick": named(result)}, scope.path))


@verb("shuffle")
def _shuffle(scope: Scope, step: Node) -> Step:
    node, symbols = step["shuffle"], scope.symbols
    if node.text in symbols.rules["decks"]:
        return s.ShuffleDeck(Span(step), symbols.use(DECK, node.text, node.place), scope.whose)
    tree = scope.parsed(node)
    items, stream = scope.check(tree), re.split(r"\W", node.text)[0]
    if not isinstance(items.type, List):
        raise mismatch(scope, items.type, phrase("a_deck_or_a_list"), tree)
    mixed = Shuffled(tree.span, items.type, items, stream, stream in symbols.own, scope.whose)
    return s.Shuffle(Span(step), stores.changeable(scope, tree, adds=False), "=", items, mixed)


@verb("try")
def _try(scope: Scope, step: Node) -> Step:
    tree, wanted, declared = scope.parsed(step["try"]), List(scope.symbols.action_type), scope.symbols.rules["actions"]
    entries = tree.parts if tree.kind == "list" else (tree,)
    is_given_values = any(each.kind == "call" and declared[each.name]["takes"] for each in entries)
    calls = map(scope.action, entries) if is_given_values and all(each.name in declared for each in entries) else None
    actions = Listed(tree.span, wanted, tuple(calls)) if calls else scope.one_or_more(tree, wanted)
    return s.Try(Span(step), actions, steps(scope.inner(("try", step["try"].line)), step[OTHERWISE]))


@verb("do_all")
def _do_all(scope: Scope, step: Node) -> Step:
    actions = scope.one_or_more(scope.parsed(step["do_all"]), List(scope.symbols.action_type))
    return s.DoAll(Span(step), actions, steps(scope.inner(), step[OTHERWISE]))


@verb("play")
def _play(scope: Scope, step: Node) -> Step:
    name = step["play"]
    return s.Play(Span(name), scope.symbols.use(GRID, name.text, name.place), scope.whose)


@verb("start")
def _start(scope: Scope, step: Node) -> Step:
    grid = scope.symbols.use(GRID, step["start"].text, step["start"].place)
    number = scope.number(scope.parsed(step["at"]))
    scope.symbols.grid_starts.append((grid.name, number))
    return s.Start(Span(step["at"]), grid, scope.whose, number)


@verb("go")
def _go(scope: Scope, step: Node) -> Step:
    if step["go"].text not in scope.symbols.phases:
        raise unknown(noun("flow"), step["go"].text, scope.symbols.phases, step["go"].place)
    return s.Go(Span(step["go"]), step["go"].text)


@verb("winner")
def _winner(scope: Scope, step: Node) -> Step:
    symbols = scope.symbols
    if "side" not in symbols.rules["types"]:
        raise error("no_sides", step["winner"].key_place, near=nearest("side", symbols.rules["types"].keys()))
    side, tree = symbols.use(TYPE, "side", step.place), scope.parsed(step["winner"])
    is_a_value = scope.has(tree.name) or (isinstance(side, Choice) and tree.name in side.values)
    if tree.name in symbols.rules["priorities"] and not is_a_value:
        priority = scope.entry(tree, PRIORITY)
        if common(priority.item.type, side) is None:
            raise mismatch(scope, priority.item.type, side, tree)
        arguments = scope.arguments(tree, types_of(priority.parameters))
        return s.Winner(Span(step), Best(tree.span, List(side), priority, arguments))
    sides = scope.check(tree, side)
    is_shared = isinstance(sides.type, List) and isinstance(side, Choice)
    return s.Winner(Span(step), scope.fit(sides, List(side) if is_shared else side, tree))


@verb("case")
def _case(scope: Scope, step: Node) -> Step:
    subject = step["case"]
    if subject.is_mapping and step["of"]:
        raise error("case_of_conditions", step["of"].key_place)
    if not subject.is_mapping and not step["of"]:
        raise error("needs_key", subject.key_place, key="case", other="of")
    if subject.broken or step["of"].broken:
        raise AlreadyReportedError()
    if not subject.is_mapping:
        return _case_by_value(scope, step)
    written, otherwise = _branches(step, subject, OTHERWISE in scope.symbols.sections)
    branches = []
    for key, branch in written:
        refuse_question(key)
        branches.append(s.Branch(Span.of(key), scope.value(key, YES_NO), steps(scope.inner(), branch)))
    return s.Case(Span(step), None, tuple(branches), steps(scope.inner(), otherwise))


def _case_by_value(scope: Scope, step: Node) -> Step:
    tree, report = scope.parsed(step["case"]), scope.symbols.report
    subject = scope.check(tree)
    kind, plain = subject.type, present(subject.type)
    if not isinstance(plain, Choice | Number) and plain not in (YES_NO, TEXT):
        raise mismatch(scope, kind, phrase("a_value_for_cases"), tree)
    written, otherwise = _branches(step, step["of"], isinstance(plain, Choice) and OTHERWISE in plain.values)
    covered: dict[Any, Node] = {}
    branches, faults_before, span_of_values = [], len(report.faults), None
    for key, branch in written:
        span, own = Span.of(key), []
        with report.catching():
            for value in (own := list(dict.fromkeys(cases.values_for(kind, key)))):
                if covered.setdefault(value, key) is not key:
                    raise error("case_twice", key.place, value=[Typed(kind, value)], place=covered[value].place)
        condition = Compare(span, YES_NO, subject, "in", Constant(span, List(kind), tuple(own)))
        if len(own) == 1:
            condition = Compare(span, YES_NO, subject, "==", Constant(span, kind, own[0]))
        branches.append(s.Branch(span, condition, steps(scope.inner(), branch), own))
    if not otherwise and len(report.faults) == faults_before:
        cases.check_covered(step["case"], kind := cases.narrowed(scope.symbols, subject), covered)
        span_of_values = (kind.low, kind.high) if isinstance(kind, Number) else None
    return s.Case(Span(step["case"]), subject, tuple(branches), steps(scope.inner(), otherwise), span_of_values)


def _branches(step: Node, listed: Node, is_a_name: bool) -> tuple[list[tuple[Node, Node]], Node]:
    """Each key with its steps, and the steps for `otherwise`, which may stand among the cases or beside them."""
    last = None if is_a_name else listed[OTHERWISE]
    if last and step[OTHERWISE]:
        raise error("case_twice", step[OTHERWISE].key_place, value=OTHERWISE, place=last.key_place)
    branches = [(each.key or each.holding(key), each) for key, each in listed.items() if each is not last]
    for key, _ in branches:
        if key.text == "else":
            raise _else_for_otherwise(key)
    return branches, last or step[OTHERWISE]


def _else_for_otherwise(key: Node) -> AutomaError:
    return error("spelling", key.place, found="else", ours=OTHERWISE, **offer_yaml(key, OTHERWISE))

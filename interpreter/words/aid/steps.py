"""Steps in words. A verb's words are a function under `@words_of`, which gives lines of whole sentences."""

from collections.abc import Callable, Iterable

from ...core.reading.document import Node
from ...core.reading.sentences import is_a_question
from ...core.tree.formulas import Part
from ..plain_phrases import Filling, Words
from .voice import Paragraph, Voice, capital, spaced

StepWords = Callable[[Voice, Node], list[Paragraph]]
VERBS: dict[str, StepWords] = {}
AROUND_A_VERB = (
    "each",
    "repeat",
    "until",
    "if",
    "confirm",
    "question",
    "else",
    "because",
    "because_not",
    "say",
    "note",
)
CHANGES = {"=": "aid_set", "+=": "aid_add", "-=": "aid_take"}


def words_of(*verbs: str) -> Callable[[StepWords], StepWords]:
    def register(words: StepWords) -> StepWords:
        VERBS.update(dict.fromkeys(verbs, words))
        return words

    return register


def run_together(lines: Iterable[Paragraph]) -> list[Paragraph]:
    merged: list[Paragraph] = []
    for line in lines:
        if merged and not merged[-1].closed and merged[-1].depth == line.depth == 0 and not line.closed:
            merged[-1] = Paragraph(spaced([merged[-1].words, line.words]))
        else:
            merged.append(line)
    return merged


def under(voice: Voice, phrase_id: str, lines: list[Paragraph], /, **values: Filling) -> list[Paragraph]:
    """A phrase that ends in `{steps}`, such as "If ...:", with the lines that depend on it."""
    lines = run_together(lines)
    if len(lines) == 1 and not lines[0].closed:
        return [Paragraph(capital(voice.say(phrase_id, steps=lines[0].words, **values)), closed=True)]
    head = Paragraph(capital(voice.say(phrase_id, steps="", **values)), closed=True)
    return [head, *(line._replace(depth=line.depth + 1) for line in lines)] if lines else []


def steps(voice: Voice, node: Node) -> list[Paragraph]:
    return run_together(line for step in node for line in (_mapping if step.is_mapping else _line)(voice, step))


def speech(voice: Voice, node: Node) -> list[Paragraph]:
    return [*voice.spoken(node["note"], is_narration=True), *voice.spoken(node["say"])]


def _mapping(voice: Voice, step: Node) -> list[Paragraph]:
    keys = [key for key in step.keys() if key not in AROUND_A_VERB]
    verb = next((VERBS[key] for key in keys if key in VERBS), _unworded)
    lines = []
    for key in step.keys():
        if key in ("say", "note"):
            lines += voice.spoken(step[key], is_narration=key == "note")
        elif [key] == keys[:1]:
            lines += verb(voice, step)
    if step["if"] or step["confirm"]:
        others = steps(voice, step["else"])
        if lines or (others and step["confirm"]):
            condition = voice.joined("plain_and", [voice.condition(step["if"]), confirmed(voice, step)])
            lines = under(voice, "aid_if", lines or voice.line("aid_nothing"), condition=condition)
            lines += under(voice, "aid_otherwise", others)
        elif others:
            lines = under(voice, "aid_if", others, condition=voice.condition(step["if"], holds=False))
    if lines and step["each"]:
        lines = under(voice, "aid_each", lines, **each_of(voice, step["each"]))
    elif lines and step["repeat"]:
        lines = under(voice, "aid_repeat", lines, times=voice.value(step["repeat"]))
    if lines and step["until"]:
        lines = under(voice, "aid_until", lines, condition=voice.condition(step["until"]))
    return lines


def each_of(voice: Voice, node: Node) -> dict[str, Words]:
    name, items, conditions = voice.part(node).passing()
    listed = voice.operand(items)
    if conditions:
        condition = voice.joined("plain_and", map(voice.clause, conditions))
        listed = voice.say("plain_where", items=listed, condition=condition)
    return {"name": voice.quoted(name or "it"), "items": listed}


def _unworded(voice: Voice, step: Node) -> list[Paragraph]:
    """A verb that has no words here is named with what it is given, so that no step goes missing."""
    given = [
        spaced([(voice.wording.label(key),), _given(voice, part)])
        for key, part in step.items()
        if key not in AROUND_A_VERB
    ]
    return [Paragraph(capital((*spaced(given, ", "), ".")))]


def _given(voice: Voice, node: Node) -> Words:
    if node in voice.rules.parsed:
        return voice.value(node)
    if node.is_list or node.is_mapping:
        return spaced((_given(voice, part) for part in node.children()), ", ")
    return (voice.wording.label(node.text),)


def _line(voice: Voice, step: Node) -> list[Paragraph]:
    part = voice.part(step)
    if part.kind == "let":
        return voice.line("aid_let", name=voice.quoted(part.words[0]), value=voice.operand(part.parts[0]))
    if part.kind == "assign":
        target, value = part.parts
        return voice.line(CHANGES[part.words[0]], target=_target(voice, target), value=voice.operand(value))
    if part.kind == "move":
        items, source, goal = map(voice.noun, part.parts)
        return voice.line("aid_move", items=items, source=source, target=goal)
    if part.kind == "move_to":
        items, goal = map(voice.noun, part.parts)
        return voice.line("aid_move_out" if part.parts[1].text == "none" else "aid_move_to", items=items, target=goal)
    return voice.line("aid_do", action=_action(voice, part))


def _target(voice: Voice, part: Part) -> Words:
    return voice.quoted(part.words[0]) if part.kind == "name" else voice.noun(part)


def _action(voice: Voice, part: Part) -> Words:
    if part.kind in ("name", "call") and part.meaning in ("value", "actions"):
        voice.named.append(f"actions.{part.words[0]}")
        return voice.use(part)
    return voice.noun(part)


@words_of("do")
def _do(voice: Voice, step: Node) -> list[Paragraph]:
    return steps(voice, step["do"])


@words_of("try")
def _try(voice: Voice, step: Node) -> list[Paragraph]:
    part = voice.part(step["try"])
    is_one = part.kind in ("name", "call") and part.meaning in ("value", "actions")
    actions = spaced((_action(voice, each) for each in (part.parts if part.kind == "list" else [part])), ", ")
    tried = voice.line("aid_try_one" if is_one else "aid_try", actions=actions)
    return tried + under(voice, "aid_if_impossible", steps(voice, step["otherwise"]))


@words_of("do_all")
def _do_all(voice: Voice, step: Node) -> list[Paragraph]:
    part = voice.part(step["do_all"])
    actions = spaced((_action(voice, each) for each in (part.parts if part.kind == "list" else [part])), ", ")
    done = voice.line("aid_do_all", actions=actions)
    return done + under(voice, "aid_if_impossible", steps(voice, step["otherwise"]))


@words_of("case")
def _case(voice: Voice, step: Node) -> list[Paragraph]:
    cases, lines = step["of"] or step["case"], list[Paragraph]()
    for key, branch in cases.items():
        body = steps(voice, branch) or voice.line("aid_nothing")
        if branch.key and branch.key in voice.rules.parsed and not step["of"]:
            lines += under(voice, "aid_else_if" if lines else "aid_if", body, condition=voice.condition(branch.key))
        elif key != "otherwise":
            condition = voice.say("plain_equal", one=voice.value(step["case"]), other=voice.written(key), many=False)
            lines += under(voice, "aid_if", body, condition=condition)
    return lines + under(voice, "aid_otherwise", steps(voice, step["otherwise"] or cases["otherwise"]))


def _kept_as(voice: Voice, step: Node) -> list[Paragraph]:
    if not step["into"]:
        return []
    part = voice.rules.parsed.get(step["into"])
    return voice.line("aid_into", name=_target(voice, part.root) if part else voice.quoted(step["into"].text))


@words_of("ask")
def _ask(voice: Voice, step: Node) -> list[Paragraph]:
    name = voice.part(step["ask"]).words[0]
    question = voice.origins.node(f"questions.{name}")
    lines = voice.spoken(question["text"])
    if question["roll"]:
        voice.named.append(f"dice.{question['roll'].text}")
    if step["into"]:
        lines += _kept_as(voice, step)
    elif voice.rules.questions[name].type:
        lines += voice.line("aid_into", name=voice.quoted(name))
    return under(voice, "aid_if", lines, condition=voice.condition(question["when"])) if question["when"] else lines


@words_of("roll")
def _roll(voice: Voice, step: Node) -> list[Paragraph]:
    voice.named.append(f"dice.{step['roll'].text}")
    die, count = voice.quoted(step["roll"].text), voice.value(step["count"]) if step["count"] else ()
    rolled = voice.line("aid_roll_times" if count else "aid_roll", die=die, count=count)
    return rolled + (voice.line("aid_roll_distinct") if step["distinct"].value is True else []) + _kept_as(voice, step)


@words_of("draw", "peek")
def _draw(voice: Voice, step: Node) -> list[Paragraph]:
    deck, count = (step["peek"] or step["draw"]).text, voice.value(step["count"]) if step["count"] else ("1",)
    voice.named.append(f"decks.{deck}")
    phrase_id = "aid_draw_keep" if step["keep"].value is True else "aid_draw"
    drawn = voice.line("aid_peek" if step["peek"] else phrase_id, deck=voice.quoted(deck), count=count)
    return drawn + _kept_as(voice, step)


@words_of("shuffle")
def _shuffle(voice: Voice, step: Node) -> list[Paragraph]:
    node = step["shuffle"]
    if node in voice.rules.parsed:
        return voice.line("aid_shuffle", items=voice.value(node))
    voice.named.append(f"decks.{node.text}")
    return voice.line("aid_shuffle_deck", deck=voice.quoted(node.text))


@words_of("play")
def _play(voice: Voice, step: Node) -> list[Paragraph]:
    return voice.line("aid_play", grid=voice.quoted(step["play"].text))


@words_of("start")
def _start(voice: Voice, step: Node) -> list[Paragraph]:
    return voice.line("aid_start", grid=voice.quoted(step["start"].text), number=voice.value(step["at"]))


@words_of("go")
def _go(voice: Voice, step: Node) -> list[Paragraph]:
    return voice.line("aid_go", phase=voice.quoted(step["go"].text))


@words_of("winner")
def _winner(voice: Voice, step: Node) -> list[Paragraph]:
    if (part := voice.part(step["winner"])).meaning == "priorities":
        return voice.line("aid_winner_by", priority=voice.use(part))
    return voice.line("aid_winner", side=voice.value(step["winner"]))


def confirmed(voice: Voice, rule: Node) -> Words:
    """A rule's `confirm`: questions about the table, joined with each other and with conditions."""
    if is_a_question(rule["confirm"].text):
        return _answer(voice, rule["confirm"], holds=True)
    return _gate(voice, voice.part(rule["confirm"]), rule["question"]) if rule["confirm"] else ()


def _gate(voice: Voice, part: Part, own_text: Node, holds: bool = True) -> Words:
    part = part.ungrouped
    if part.kind == "negation":
        return _gate(voice, part.parts[0], own_text, not holds)
    if part.kind in ("both", "either"):
        joint = "plain_and" if holds == (part.kind == "both") else "plain_or"
        inner = [
            (each.ungrouped.kind in ("both", "either"), _gate(voice, each, own_text, holds)) for each in part.parts
        ]
        return voice.joined(joint, (("(", *words, ")") if is_several else words for is_several, words in inner))
    if part.meaning == "questions":
        return _answer(voice, voice.origins.node(f"questions.{part.words[0]}")["text"], holds)
    return _answer(voice, own_text, holds) if part.kind == "name" and part.type is None else voice.clause(part, holds)


def _answer(voice: Voice, text: Node, holds: bool) -> Words:
    return voice.say("aid_answer", question=spaced(line.words for line in voice.spoken(text)), holds=holds)

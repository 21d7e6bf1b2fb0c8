"""Follows every hint: with its mend applied, the fault is gone and no other takes its place."""

import json
import random
import re
import shutil

import pytest
from support import ROOT, ruleset_files

import interpreter
from interpreter.words.catalogue import fault_catalogue

SAMPLES = sorted((ROOT / "tests" / "faulty").glob("*.yaml"))
OFFERS = re.compile(r"\b(Write|Try|Quote it|Did you mean)\b")
NO_ONE_EDIT = {
    "usage": "shows the pattern of a call",
    "name_needed": "says what kind of name; only the author knows which",
    "no_else": "shows a pattern; only the author knows the other value",
    "wordings": "shows patterns; only the author knows the words",
    "bad_faces": "shows examples; only the author knows the faces",
    "bad_mark": "shows an example; only the author knows the letter",
    "bad_then": "shows examples; only the author knows the list and its rungs",
    "move_from_where": "shows a pattern; only the author knows the lists",
    "circle": "asks for a rule to be thought out anew",
    "belongs_under_set": "moves an entry, which takes two edits",
    "no_sides": "asks for a type to be added or renamed elsewhere",
}
# Lines with two slips, where the second has no mend and shows only when the first is mended or would be.
TWO_SLIPS = {
    "actions.sell.needs: > 6": "once quoted, it still lacks what is compared",
    "- actions.sel": "once spelt right, it removes an action that is in use",
    "limti: 3": "once spelt right, it is set twice",
}


def faults_of(path, text, main=None):
    path.write_text(text, "utf-8", newline="\n")
    try:
        return interpreter.load(main or path).warnings
    except interpreter.AutomaError as caught:
        return caught.faults


def mended(text, mend):
    lines = text.split("\n")
    places = ((mend.place.line, mend.place.column), mend.place.end)
    start, end = (sum(len(each) + 1 for each in lines[: line - 1]) + column - 1 for line, column in places)
    return text[:start] + mend.text + text[end:]


def where(fault):
    return fault.place and (fault.place.file, fault.place.line, fault.place.column)


def left_by(fault, path, text):
    """The faults that stand at the fault's place once it is mended, or within the text that mended it."""
    place = fault.mend.place
    within = {(place.file, place.line, place.column + at) for at in range(len(fault.mend.text))}
    return [each for each in faults_of(path, mended(text, fault.mend)) if where(each) in {where(fault), *within}]


@pytest.fixture
def folder(tmp_path):
    for sample in SAMPLES:
        (tmp_path / sample.name).write_text(re.sub("  #> .*", "", sample.read_text("utf-8")), "utf-8")
    return tmp_path


@pytest.mark.parametrize("name", [sample.name for sample in SAMPLES])
def test_each_hint_in_a_sample_can_be_followed(name, folder):
    path, text = folder / name, (folder / name).read_text("utf-8")
    faults, failures = faults_of(path, text), []
    for fault in faults:
        if fault.place.text.strip() in TWO_SLIPS:
            continue
        if fault.mend:
            failures += [f"{fault}\nleads to\n{each}" for each in left_by(fault, path, text)]
        elif OFFERS.search(f"{fault.message} {fault.hint}") and fault.id not in NO_ONE_EDIT:
            failures.append(f"{fault.id} has no mend: {fault}")
    assert not failures, "\n".join(failures)


def test_each_exception_is_in_use():
    assert all(any(line in sample.read_text("utf-8") for sample in SAMPLES) for line in TWO_SLIPS)
    assert set(NO_ONE_EDIT) <= set(fault_catalogue())


CONDITIONS = {
    "coins less than 3": "coins < 3",
    "coins is less than 3": "coins < 3",
    "coins Fewer Than 3": "coins < 3",
    "coins is below limit": "coins < limit",
    "coins is at least 3": "coins >= 3",
    "coins at most 3": "coins <= 3",
    "coins is no more than 3": "coins <= 3",
    "coins is not less than 3": "coins >= 3",
    "coins more than 3": "coins > 3",
    "coins is greater than or equal to 3": "coins >= 3",
    "coins equals 3": "coins == 3",
    "coins is 3": "coins == 3",
    "coins is not 3": "coins != 3",
    "coins isn't 3": "coins != 3",
    "coins is not equal to 3": "coins != 3",
    "coins is > 3": "coins > 3",
    "coins is 3 or more": "coins >= 3",
    "coins 3 or fewer": "coins <= 3",
    "coins == 3 or more": "coins >= 3",
    "coins = 3 or more": "coins >= 3",
    "coins >= 3 or more": "coins >= 3",
    "coins is between 2 and 5": "(coins >= 2 and coins <= 5)",
    "coins plus 1 > 3": "coins + 1 > 3",
    "coins times 2 is more than limit minus 1": "coins * 2 > limit - 1",
    "coins divided by 2 > 1": "coins // 2 > 1",
    "coins è minore di 3": "coins < 3",
    "coins almeno 3 e non done": "coins >= 3 and not done",
    "coins è 3 o più": "coins >= 3",
    "coins ist größer als 3 oder done": "coins > 3 or done",
    "coins höchstens 3": "coins <= 3",
    "coins 3 oder mehr": "coins >= 3",
    "red is in hand.colour": "red in hand.colour",
    "red is not in hand.colour": "red not in hand.colour",
    "hand.colour contains red": "red in hand.colour",
    "hand is empty": "count(hand) == 0",
    "done&&done": "done and done",
    "done and !done": "done and not done",
    "done, done": "done and done",
    "count hand > 2": "count(hand) > 2",
    "any hand where price > 2": "any(hand where price > 2)",
    "coins > 1 and < 5": "coins > 1 and coins < 5",
    "not 1 < coins < 5": "not (1 < coins and coins < 5)",
    "1 < coins < limit < 9": "1 < coins and coins < limit and limit < 9",
    "coins + done > 1": "coins + (1 if done else 0) > 1",
    "done == coins": "done == (coins > 0)",
    "hand[1].colour": "hand[1].colour == red",
    "hand[0].price > 1": "hand[1].price > 1",
    'hand[1].colour == "Red"': "hand[1].colour == red",
    "worth > 2": "sum(worth) > 2",
    "any(card in hand where it.price > 1)": "any(card in hand where card.price > 1)",
    "if coins > 6?": "coins > 6",
    "coins > {limit}": "coins > limit",
}
STEPS = {
    "coins plus 1": "coins += 1",
    "coins equals 1": "coins = 1",
    "coins == 1": "coins = 1",
    "coins + 1": "coins += 1",
    "coins++": "coins += 1",
    "coins *= limit + 1": "coins = coins * (limit + 1)",
    "hand[1].price /= 2": "hand[1].price = hand[1].price // 2",
    "coins = sum(1..3)": "coins = sum(numbers(1, 3))",
    "done = coins = 1": "done = coins == 1",
    "hand[1] += 1": "hand[1].price += 1",
    "say It has {coins}, at last": {"say": "It has {coins}, at last"},
}
LAYOUTS = {
    "plain": lambda key, text: f"\n    {key}: {text}",
    "wrapped": lambda key, text: f"\n    {key}: " + text.replace(" ", "\n      "),
    "folded": lambda key, text: f"\n    {key}: >-\n      " + text.replace(" ", "\n      "),
    "double": lambda key, text: f" {{{key}: {json.dumps(text)}}}",
    "single": lambda key, text: f" {{{key}: '" + text.replace("'", "''") + "'}",
    "braces": lambda key, text: f" {{{key}: {json.dumps(text) if re.search(r'[][{},?]', text) else text}}}",
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_hints_lead_to_what_was_meant_however_the_yaml_is_written(layout, folder):
    """All the slips stand in one file, which is mended from its end until it loads."""
    slips = [("needs", *pair) for pair in CONDITIONS.items()] + [("do", *pair) for pair in STEPS.items()]
    text = "format: 1\nid: slips\nextends: sound\nadd:\n"
    text += "".join(f"  actions.a{at}:{LAYOUTS[layout](key, slip)}\n" for at, (key, slip, _) in enumerate(slips))
    for _ in range(4):
        faults = [fault for fault in faults_of(folder / "slips.yaml", text) if not fault.warning]
        assert all(fault.mend for fault in faults), "\n".join(str(fault) for fault in faults if not fault.mend)
        for fault in reversed(faults):
            text = mended(text, fault.mend)
    actions = interpreter.load(folder / "slips.yaml").merged.rules["actions"]
    assert {slip: actions[f"a{at}"][key].plain() for at, (key, slip, _) in enumerate(slips)} == CONDITIONS | STEPS


@pytest.mark.parametrize(
    ("slip", "meant"),
    [
        ("{type: list of 1-6}", "{type: list of number 1..6}"),
        ("{start: 0, show: 'yes'}", "{start: 0, show: true}"),
    ],
)
def test_a_slip_between_braces_is_mended(slip, meant, folder):
    text = f"format: 1\nid: slip\nextends: sound\nadd:\n  state.gems: {slip}\n"
    (fault,) = [each for each in faults_of(folder / "slip.yaml", text) if not each.warning]
    assert mended(text, fault.mend) == text.replace(slip, meant)


def swapped(found):
    word = found[0]
    return word[:2] + word[3] + word[2] + word[4:]


HABITS = [
    (r" < ", " is less than "),
    (r" >= ", " at least "),
    (r" > ", " größer als "),
    (r" == ", " = "),
    (r" == ", " is "),
    (r" != ", " <> "),
    (r" and ", " && "),
    (r" or ", " || "),
    (r" \+ ", " plus "),
    (r" \* ", " × "),
    (r" // ", " / "),
    (r" not in ", " is not in "),
    (r"\[1\]", "[0]"),
    (r"\bcount(?=\()", "len"),
    (r"\b[a-z]{2}([a-z])(?!\1)[a-z_]{4,}\b(?!:)", swapped),
]
CODE = re.compile(
    r"\b(?:when|needs|if|is|gives|among|lowest|highest|favour|each): ([^#\n]*?)(?=, \w+:|$)", re.MULTILINE
)


@pytest.mark.parametrize("game", ["bruges", "libertalia"])
@pytest.mark.parametrize("seed", range(3))
def test_hints_undo_slips_in_the_shipped_rules(game, seed, tmp_path):
    shutil.copytree(ROOT / "rulesets", tmp_path / "rules")
    files, chance = ruleset_files(game, tmp_path / "rules"), random.Random(seed)
    assert sum(slip_and_mend(path, files[0], chance) for path in files) > 10


def slip_and_mend(path, main, chance):
    """A slip hides those in the rules that use its rule, so hints are followed until none is left."""
    text = original = path.read_text("utf-8")
    slips = 0
    for code in reversed(list(CODE.finditer(original))):
        pattern, ours = chance.choice([habit for habit in HABITS if re.search(habit[0], code[1])] or HABITS)
        slipped = re.sub(pattern, ours, code[1], count=1)
        if slipped != code[1] and chance.random() < 0.5 and "#" not in original[: code.start()].rsplit("\n", 1)[-1]:
            text, slips = text[: code.start(1)] + slipped + text[code.end(1) :], slips + 1
    for _ in range(slips):
        faults = [fault for fault in faults_of(path, text, main) if not fault.warning]
        if not faults:
            break
        assert all(fault.mend for fault in faults), "\n".join(str(fault) for fault in faults if not fault.mend)
        for fault in reversed(faults):
            text = mended(text, fault.mend)
    assert text.split("\n") == original.split("\n")
    path.write_text(text, "utf-8", newline="\n")
    return slips


@pytest.mark.parametrize("made", ["ask: ready", "do: ready = coins > 2"])
def test_a_name_kept_in_state_outlives_its_if(made, folder):
    text = f"""format: 1
id: kept
extends: sound
change:
  actions.earn.do: [{{if: coins > 1, {made}}}, done = ready]
add:
  state.ready: {{start: false}}
  questions.ready: {{text: "Ready?", type: yes or no}}
"""
    assert [fault for fault in faults_of(folder / "kept.yaml", text) if not fault.warning] == []


THINGS = """coins done hand worth red earn hand[1] hand[1].colour hand.price piles deck spare 2 "red" none""".split()
THINGS += ["coins + 1", "not done", "hand where price > 1", "red if done else green", "coins > 1"]
USES = ["done = _", "coins += _", "coins = 2 * (_)", "hand += _", "hand = _", "done = not _", "coins = count(_)"]
USES += ["_ += 1", "_ = 1", "_ -= hand[1]", "done = red in (_)", "coins = worth[_]", "move hand[1] from _ to hand", "_"]
EXTRAS = """format: 1
id: mixed
extends: sound
add:
  state.piles: {type: list of card by colour}
  state.spare: {type: maybe card}
  decks.deck: {of: colour, cards: [red, green]}
"""


@pytest.mark.parametrize("use", USES)
def test_a_cure_for_a_wrong_type_fits_where_it_is_put(use, folder):
    """Each kind of value is put to each use, in an action of its own."""
    text = EXTRAS + "".join(f"  actions.a{at}:\n    do: {use.replace('_', thing)}\n" for at, thing in enumerate(THINGS))
    text = re.sub(r'do: (".*)', r"do: '\1'", text)
    faults = [fault for fault in faults_of(folder / "mixed.yaml", text) if not fault.warning]
    assert len(faults) > 5
    assert [str(each) for each in faults if OFFERS.search(each.hint) and not each.mend] == []
    cured = {fault.place.line: fault for fault in faults if fault.mend}
    for fault in reversed(cured.values()):
        text = mended(text, fault.mend)
    # What stands to the right of the cure may be a second slip.
    ends = {line: fault.mend.place.column + len(fault.mend.text) for line, fault in cured.items()}
    after = [each for each in faults_of(folder / "mixed.yaml", text) if not each.warning]
    left = [each for each in after if each.place.column < ends.get(each.place.line, 0)]
    assert not left, "\n".join(f"{cured[each.place.line]}\nleads to\n{each}" for each in left)

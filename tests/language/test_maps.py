"""Maps, and the small things that read as their authors mean them."""

from itertools import product
from random import Random

import pytest
from invented import begin, flow, told, write
from support import run_here, send

import interpreter
from interpreter.cli.picture import whole

BOARD = """
types:
  space: {values: [1..3, 11, keep, isle], paths: [1-2-3-keep, 2-11]}
  metal: {values: [tin, silver, gold]}
state:
  at: {type: space, start: 11}
  troops: {type: number 0..99 by space, start: {2: 1}, show: true}
  wares: {type: list of metal by space, start: {keep: [gold]}, show: true}
  a: {type: metal, start: silver}
  gift: {type: maybe number}
  n: {start: 2}
priorities:
  nearest: {among: every(space), prefer: {near: {lowest: "distance(it, keep)"}, high: {highest: it}}}
"""
ASKING = "questions: {seen: {text: Where, type: number 0..9 by space, example: '2 2, 11 4'}}\n" + flow(
    "- repeat: 9\n  do: [ask: seen, troops += seen]"
)


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("{neighbours(2)} / {neighbours(isle)}", "1, 3, 11 / none"),
        ("{distance(at, keep)} {distance(1, [keep, 11])} {distance(at, isle)}", "3 2 6"),
        ("{toward(at, keep)} {toward(keep, keep)} {toward(1, isle)}", "2 keep 1"),
        ("{ranked(nearest)}", "keep, 3, 2, 11, 1, isle"),
        ("{at == 11} {11 == at} {3 in neighbours(keep)} {troops[2]} {space(n + 1)} {2 == n}", "yes yes yes 1 3 yes"),
        ("{troops + spread(5, [11, 2])}", "1: 0, 2: 3, 3: 0, 11: 3, keep: 0, isle: 0"),
        ("{sum(troops + spread(5, []))} {sum(troops - troops - troops)}", "1 -1"),
        ("{a < gold} {gold <= a} {tin < gold} {at > 3} {3 > n}", "yes no yes yes yes"),
        ("{n > 0|{n} {n|worker|workers}|a coin}", "2 workers"),
        ("{gift != none|{gift + 1}|{a|x|{n}|{n // 0}}} {{n}}", "2 {n}"),
    ],
)  # fmt: skip
def test_what_is_shown(tmp_path, text, shown):
    assert told(begin(tmp_path, BOARD, flow(f"- say: '{text}'")).reply) == [shown]


def test_distances_agree_with_floyd_and_warshall(tmp_path):
    spaces, random = range(1, 13), Random(1)
    paths = [random.sample(spaces, 2) for _ in range(11)]
    far = {(a, b): 0 if a == b else 1 if [a, b] in paths or [b, a] in paths else 12 for a in spaces for b in spaces}
    for via, a, b in product(spaces, repeat=3):
        far[a, b] = min(far[a, b], far[a, via] + far[via, b])
    board = f"types: {{space: {{values: 1..12, paths: [{', '.join(f'{a}-{b}' for a, b in paths)}]}}}}"
    game = begin(tmp_path, board, flow("- each: a in every(space)\n  say: '{distance(a, b) for b in every(space)}'"))
    assert told(game.reply) == [", ".join(str(far[a, b]) for b in spaces) for a in spaces]


@pytest.mark.parametrize(
    ("line", "troops"),
    [
        ("2 2, 11 4", [0, 3, 0, 4, 0, 0]),
        ("keep 5", [0, 1, 0, 0, 5, 0]),
        ("1: 2, 2: 3, 3: 4", [2, 4, 4, 0, 0, 0]),
        ("1 2, 2 3, 3 4", [2, 4, 4, 0, 0, 0]),
        ("1 2 2 3 3 4", [1, 3, 2, 3, 3, 4]),
        ("none", [0, 1, 0, 0, 0, 0]),
    ],
)
def test_an_answer_may_name_only_some_keys(tmp_path, line, troops):
    assert list(send(begin(tmp_path, BOARD, ASKING), line).state["troops"].values()) == troops


@pytest.mark.parametrize("line", ["1 2 3 4", "2 1, 2 3", "12 1", "troops = keep 5"])
def test_what_may_be_a_slip_is_refused(tmp_path, line):
    assert begin(tmp_path, BOARD, ASKING).send(line).error


def test_no_key_may_be_left_out_where_nothing_is_no_value(tmp_path):
    asking = ASKING.replace("0..9", "1..6").replace(", example: '2 2, 11 4'", "")
    assert begin(tmp_path, BOARD, asking).send("keep 5").error


def test_the_terminal_shows_a_row_a_space(tmp_path):
    send(game := begin(tmp_path, BOARD, ASKING), "11 4")
    picture = whole(game._session.views)
    assert [line.split() for line in picture] == [
        ["space", "troops", "wares"],
        ["2", "1", "-"],
        ["11", "4", "-"],
        ["keep", "-", "gold"],
    ]


@pytest.mark.parametrize(
    ("die", "faces"),
    [
        ("{faces: 1..n}", {"1", "2"}),
        ("{faces: [7, n]}", {"7", "2"}),
        ("{faces: neighbours(3)}", {"2", "keep"}),
        ("{faces: 1..3, type: space}", {"1", "2", "3"}),
    ],
)
def test_a_dies_faces_may_depend_on_state(tmp_path, die, faces):
    game = begin(tmp_path, BOARD, f"dice: {{d: {die}}}", flow("- repeat: 40\n  do: [roll: d, say: '{d}']"))
    assert set(told(game.reply)) == faces


@pytest.mark.parametrize(("step", "fault"), [("roll: d", "no faces"), ("at = space(n + 5)", "no space 7")])
def test_what_is_not_there_is_a_fault_in_play(tmp_path, step, fault):
    more = "dice: {d: {faces: neighbours(isle)}}\nquestions: {wait: {text: Go on.}}"
    assert fault in begin(tmp_path, BOARD, more, flow(f"- ask: wait\n- {step}")).send("").error.text


def test_a_translation_may_nest_placeholders(tmp_path):
    text = "{n > 0|{n} workers|a coin}"
    begin(tmp_path, BOARD, flow(f"- say: '{text}'"))
    write(tmp_path / "toy/translations/de.yaml", f"format: 1\ntexts: {{'{text}': '{{n > 0|{{n}} Arbeiter|Geld}}'}}")
    assert told(interpreter.start(interpreter.load(tmp_path / "toy.yaml"), seed=1, lang="de").reply) == ["2 Arbeiter"]


def test_an_authors_own_distance_wins(tmp_path):
    term = "terms: {distance: {takes: {x: number}, is: x + 1}}"
    assert told(begin(tmp_path, term, flow("- say: '{distance(1)}'")).reply) == ["2"]


def test_the_player_aid_has_words_for_it_all(tmp_path):
    more = """
    dice: {d: {faces: 1..n}, e: {faces: neighbours(at)}}
    places: {metals: [wares]}
    actions: {dig: {takes: {m: metal, k: number}, say: "Dig {k > 1|{k} loads|once}. {n > 0|So. {m}.|}"}}
    grids: {g: {scenarios: {s: {r: {do: [dig(tin, 2)], then: s}}}}}
    """
    steps = "[roll: d, roll: e, play: g, do_all: [dig(gold, d)], 'move tin to wares[e]', move gold to none]"
    begin(tmp_path, BOARD, more, f"flow: {{main: {{do: {steps}}}}}")
    aid = " ".join(run_here("show", tmp_path / "toy.yaml", "--aid").stdout.split())
    for words in ("dig tin 2", "dig (gold, d roll)", "out of the game", "2 | 1, 3, 11", "loads"):
        assert words in aid
    assert "{" not in aid

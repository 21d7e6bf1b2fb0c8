"""Users' variants name parts of the shipped rulesets, so each part of release 1.0 must still fit today's rules.

A variant that restates a part as it was plays the games that the released ruleset plays: the same questions, state,
refusals and result. The wording may differ.
"""

import os
import shutil
from functools import cache
from pathlib import Path
from random import Random

import pytest
import yaml
from busy_players import PLAYERS
from click.testing import CliRunner
from support import ROOT, ruleset_files

import interpreter
from interpreter.cli.main import automa

RELEASED = Path(__file__).with_name("release-1.0") / "rulesets"
IS_LONG = os.environ.get("AUTOMA_FUZZ") == "long"
SEEDS = range(6 if IS_LONG else 2)
MOST_SINGLY, BATCHES = 16, 6
AS_RELEASED = {"bruges": {"reserve_workers": False}, "libertalia": {}}
VARIANTS = [(path.parts[-3], path.stem) for path in sorted(RELEASED.glob("*/variants/*.yaml"))]


def parts_of(node, above=()):
    for key, value in node.value if isinstance(node, yaml.MappingNode) else []:
        if above:
            yield ".".join((*above, key.value)), value
        yield from parts_of(value, (*above, key.value))


@cache
def parts(folder, game):
    """Every entry of a section, and all that is named within it, by path."""
    files = [yaml.compose(path.read_text("utf-8"), yaml.SafeLoader) for path in ruleset_files(game, folder)]
    return dict(part for file in files for part in parts_of(file))


def plain(node):
    if isinstance(node, yaml.MappingNode):
        return [(key.value, plain(value)) for key, value in node.value]
    return [plain(each) for each in node.value] if isinstance(node, yaml.SequenceNode) else node.value


def selections(game):
    """Lists of paths to restate together. Only a part that differs today can break, so those go singly."""
    then, today = parts(RELEASED, game), parts(ROOT / "rulesets", game)
    if IS_LONG:
        return [[path] for path in then]
    random = Random(0)
    differing = [path for path in then if path not in today or plain(today[path]) != plain(then[path])]
    singly = random.sample(differing, min(len(differing), MOST_SINGLY))
    rest = [path for path in then if path not in singly]
    random.shuffle(rest)
    batches = [[] for _ in range(BATCHES)]
    for path in rest:  # parts of one depth cannot contain each other
        batches[min(path.count("."), BATCHES) - 1].append(path)
    return [[path] for path in singly] + [batch for batch in batches if batch]


def restating(game, paths, folder):
    def text(value):
        return yaml.ScalarNode("tag:yaml.org,2002:str", value)

    def mapping(entries):
        return yaml.MappingNode("tag:yaml.org,2002:map", [(text(key), value) for key, value in entries.items()])

    change = mapping({path: parts(RELEASED, game)[path] for path in paths})
    body = yaml.serialize(mapping({"change": change}), allow_unicode=True, width=10_000)
    (folder / "restated.yaml").write_text(f"format: 1\nid: restated\nextends: {game}\n{body}", "utf-8")
    return folder / "restated.yaml"


def todays(game, *variants, **options):
    known = parts(ROOT / "rulesets", game)
    settings = {name: value for name, value in AS_RELEASED[game].items() if f"settings.{name}" in known}
    return interpreter.load(game, variants=variants, settings=settings, **options)


def outcome(reply, names):
    state = {name: reply.state.get(name) for name in names}
    return reply.question and reply.question.id, reply.error and reply.error.id, state, reply.winner, reply.score


@cache
def released_games(game, *variants):
    """For each seed, the typed lines and what came of each."""
    rules, games = interpreter.load(RELEASED / f"{game}.yaml", variants=variants), {}
    for seed in SEEDS:
        playing, player, moves = interpreter.start(rules, seed=seed), PLAYERS[game](seed), []
        while playing.reply.question and len(moves) < 200:
            line = player(playing.reply)
            moves.append((line, outcome(playing.send(line), playing.reply.state)))
        games[seed] = moves
    return games


def assert_plays(rules, games, lang="en"):
    for seed, moves in games.items():
        playing = interpreter.start(rules, seed=seed, lang=lang)
        for at, (line, expected) in enumerate(moves):
            assert outcome(playing.send(line), names=expected[2]) == expected, (seed, at, line)


@pytest.mark.parametrize("game", PLAYERS)
def test_the_released_games_reach_their_end(game):
    assert all(moves[-1][1][3] in ("you", "automa", "tie") for moves in released_games(game).values())


@pytest.mark.parametrize(
    ("game", "paths"),
    [
        pytest.param(game, paths, id=f"{game}-{paths[0]}" + (f"-and-{len(paths) - 1}-more" if paths[1:] else ""))
        for game in PLAYERS
        for paths in selections(game)
    ],
)
def test_a_part_restated_as_it_was_plays_the_same_games(game, paths, tmp_path):
    assert_plays(todays(game, restating(game, paths, tmp_path)), released_games(game))


@pytest.mark.parametrize(("game", "variant"), VARIANTS)
def test_a_copy_of_a_released_variant_plays_the_same_games(game, variant, tmp_path):
    folder = shutil.copytree(RELEASED / game / "variants", tmp_path / "mine")
    assert_plays(todays(game, folder / f"{variant}.yaml"), released_games(game, variant))


@pytest.mark.parametrize("game", PLAYERS)
@pytest.mark.parametrize("lang", ["it", "de"])
def test_a_copy_of_a_released_translation_still_serves(game, lang, tmp_path):
    (tmp_path / "mine" / "translations").mkdir(parents=True)
    shutil.copy(RELEASED / game / "translations" / f"{lang}.yaml", tmp_path / "mine" / "translations")
    (tmp_path / "mine.yaml").write_text(f"format: 1\nid: mine\nextends: {game}\n", "utf-8")
    assert_plays(todays(game, tmp_path / "mine.yaml"), released_games(game), lang)


@pytest.mark.parametrize("path", sorted(RELEASED.glob("**/examples.yaml")), ids=lambda path: path.parent.name)
def test_a_copy_of_the_released_examples_still_passes(path):
    game, *variant = path.relative_to(RELEASED).parts[:-1:2]
    arguments = ["test", game, *(f"--variant={name}" for name in variant), str(path)]
    result = CliRunner().invoke(automa, arguments, catch_exceptions=False)
    assert result.exit_code == 0, result.output


@pytest.mark.parametrize(
    ("change", "plays", "is_warned"),
    [
        ("flow.take_turn.do: [ask: turn, points += 1]", 1, True),
        ("flow.take_turn.do: {repeat: 3, do: [ask: turn, points += 1]}", 3, True),
        ("flow.take_turn.do: [ask: turn, points += 1, {if: play < 2, do: [play += 1, go: take_turn]}]", 2, False),
        ("flow.take_turn.do: [ask: turn, points += 1], flow.take_turn.times: 4", 4, False),
    ],
)
def test_steps_that_replace_a_released_loop_are_all_of_it(change, plays, is_warned, tmp_path):
    (tmp_path / "mine.yaml").write_text(f"format: 1\nid: mine\nextends: bruges\nchange: {{{change}}}\n", "utf-8")
    rules = interpreter.load(tmp_path / "mine.yaml")
    game = interpreter.start(rules, seed=1)
    asked = [game.send(line).question.id for line in ["you", "33333", "r6w b0a r9l p3o y0w", *[""] * plays]]
    assert asked[2:] == ["turn"] * plays + ["majorities"]
    assert ("loop_replaced" in [each.id for each in rules.warnings]) == is_warned

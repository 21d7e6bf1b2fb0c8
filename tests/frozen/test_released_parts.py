"""Users' variants name parts of the shipped rulesets, so each part of each release must still fit today's rules.

A variant that restates a part as it was plays the games that the released ruleset plays: the same questions, state,
refusals and result. The wording may differ.
"""

import json
import os
import re
import shutil
from functools import cache
from pathlib import Path
from random import Random

import pytest
import yaml
from busy_players import PLAYERS
from click.testing import CliRunner
from frozen.recorder import read
from support import ROOT, ruleset_files

import interpreter
from interpreter.authoring import scaffold
from interpreter.cli.commands import automa

FIRST, SECOND = RELEASES = [Path(__file__).with_name(name) / "rulesets" for name in ("release-1.0", "release-2")]
IS_LONG = os.environ.get("AUTOMA_FUZZ") == "long"
SEEDS = range(6 if IS_LONG else 1)
MOST_SINGLY = 3
AS_RELEASED = {(FIRST, "bruges"): {"reserve_workers": False}}
# Their `do` was a whole loop in the first release, so steps that replace it drop the loop. The last test covers that.
ONCE_LOOPS = ("take_turn", "next_round", "dusk", "night", "voyage_end")
VARIANTS = [(each, path.parts[-3], path.stem) for each in RELEASES for path in sorted(each.glob("*/variants/*.yaml"))]
SENTENCES = read(SECOND.with_name("sentences.json.gz"))  # by game, and by each variant that has its own


def named(value):
    return value.parent.name if isinstance(value, Path) else None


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


def variant_parts(folder, game, variant):
    """All that a variant adds or changes, by path."""
    file = yaml.compose((folder / game / "variants" / f"{variant}.yaml").read_text("utf-8"), yaml.SafeLoader)
    found = {}
    for section, entries in file.value:
        for key, value in entries.value if section.value in ("add", "change") else []:
            inner = {name.value: each for name, each in value.value} if isinstance(value, yaml.MappingNode) else {}
            is_positioned = section.value == "add" and "value" in inner and inner.keys() & {"before", "after"}
            found[key.value] = inner["value"] if is_positioned else value
            found.update(parts_of(found[key.value], (key.value,)))
    return found


def by_depth(paths):
    """Parts of one depth cannot contain each other."""
    depths = sorted({path.count(".") for path in paths})
    return [[path for path in paths if path.count(".") == depth] for depth in depths]


def plain(node):
    if isinstance(node, yaml.MappingNode):
        return [(key.value, plain(value)) for key, value in node.value]
    return [plain(each) for each in node.value] if isinstance(node, yaml.SequenceNode) else node.value


def selections(release, game):
    """Lists of paths to restate together. Only a part that differs today can break, so those go singly."""
    then, today = parts(release, game), parts(ROOT / "rulesets", game)
    # A list's `then` becomes rungs before any variant applies, so neither it nor its `prefer` restates what was there.
    borrowing = [path.removesuffix("then") for path in then if re.fullmatch(r"priorities\.\w+\.then", path)]
    left_out = {start + key for start in borrowing for key in ("then", "prefer")}
    if release == SECOND:
        left_out |= {f"flow.{phase}.do" for phase in ONCE_LOOPS}
    then = {path: part for path, part in then.items() if path not in left_out}
    random = Random(0)
    differing = [path for path in then if path not in today or plain(today[path]) != plain(then[path])]
    singly = differing if IS_LONG else random.sample(differing, min(len(differing), MOST_SINGLY))
    rest = [path for path in then if path not in singly]
    random.shuffle(rest)
    return [[path] for path in singly] + by_depth(rest)


def restating(extended, released, paths, folder):
    def text(value):
        return yaml.ScalarNode("tag:yaml.org,2002:str", value)

    def mapping(entries):
        return yaml.MappingNode("tag:yaml.org,2002:map", [(text(key), value) for key, value in entries.items()])

    change = mapping({path: released[path] for path in paths})
    body = yaml.serialize(mapping({"change": change}), allow_unicode=True, width=10_000)
    (folder / "restated.yaml").write_text(f"format: 1\nid: restated\nextends: {extended}\n{body}", "utf-8")
    return folder / "restated.yaml"


def todays(release, game, *variants, **options):
    known = parts(ROOT / "rulesets", game)
    settings = {
        name: value for name, value in AS_RELEASED.get((release, game), {}).items() if f"settings.{name}" in known
    }
    return interpreter.load(game, variants=variants, settings=settings, **options)


def outcome(reply, names):
    state = {name: reply.state.get(name) for name in names}
    return reply.question and reply.question.id, reply.error and reply.error.id, state, reply.winner, reply.score


@cache
def released_games(release, game, *variants):
    """For each seed, the typed lines and what came of each."""
    rules, games = interpreter.load(release / f"{game}.yaml", variants=variants), {}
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
@pytest.mark.parametrize("release", RELEASES, ids=named)
def test_the_released_games_reach_their_end(release, game):
    assert all(moves[-1][1][3] in ("you", "automa", "tie") for moves in released_games(release, game).values())


@pytest.mark.parametrize(
    ("release", "game", "paths"),
    [
        pytest.param(release, game, paths, id=f"{named(release)}-{game}-{paths[0]}-of-{len(paths)}")
        for release in RELEASES
        for game in PLAYERS
        for paths in selections(release, game)
    ],
)
def test_a_part_restated_as_it_was_plays_the_same_games(release, game, paths, tmp_path):
    mine = restating(game, parts(release, game), paths, tmp_path)
    assert_plays(todays(release, game, mine), released_games(release, game))


@pytest.mark.parametrize(("release", "game", "variant"), [each for each in VARIANTS if each[0] == SECOND], ids=named)
def test_a_variants_part_restated_as_it_was_plays_the_same_games(release, game, variant, tmp_path):
    released = variant_parts(release, game, variant)
    for table in (release / game / "variants").glob("*.csv"):
        shutil.copy(table, tmp_path)
    for paths in [[path] for path in released] if IS_LONG else by_depth(released):
        rules = todays(release, game, variant, restating(variant, released, paths, tmp_path))
        assert_plays(rules, released_games(release, game, variant))


def house_rule(extended, section, entries, folder):
    text = f"format: 1\nid: mine\nextends: {extended}\n{section}: {json.dumps(entries, ensure_ascii=False, indent=2)}\n"
    (folder / "mine.yaml").write_text(text, "utf-8")
    return folder / "mine.yaml"


@pytest.mark.parametrize("names", SENTENCES)
def test_each_released_sentence_can_be_reworded(names, tmp_path):
    game, *variant = names.split()
    mine = house_rule(names.split()[-1], "reword", {old: f"Psst: {old}" for old in SENTENCES[names]}, tmp_path)
    rules = todays(SECOND, game, *variant, mine)
    assert_plays(rules, released_games(SECOND, game, *variant))
    assert variant or "Psst: " in interpreter.start(rules, seed=1).reply.question.text


@pytest.mark.parametrize("game", PLAYERS)
@pytest.mark.parametrize("key", ["because", "because_not", "about"])
def test_each_released_remark_can_be_removed(game, key, tmp_path):
    paths = [path for path in parts(FIRST, game) | parts(SECOND, game) if path.endswith(f".{key}")]
    paths = [path for path in paths if not re.fullmatch(r"commands\.\w+\.about", path)]  # a command must have one
    assert paths
    for removed in [[path] for path in paths] if IS_LONG else [paths]:
        assert_plays(todays(SECOND, game, house_rule(game, "remove", removed, tmp_path)), released_games(SECOND, game))


@pytest.mark.parametrize("game", PLAYERS)
def test_a_reworded_sentence_stands_where_it_stood(game, tmp_path):
    """Also one that the rules no longer say by themselves."""
    mine = house_rule(game, "reword", {old: f"Psst: {old}" for old in SENTENCES[game]}, tmp_path)
    rules = todays(SECOND, game, mine).merged.rules
    for path, sentence in parts(SECOND, game).items():
        if path.rpartition(".")[2] in ("about", "because", "because_not") and sentence.value in SENTENCES[game]:
            assert rules.lookup(path).text == f"Psst: {sentence.value}", path


@pytest.mark.parametrize("game", PLAYERS)
def test_a_released_main_file_plays_with_todays_parts(game, tmp_path):
    assert_plays(interpreter.load(shutil.copy(SECOND / f"{game}.yaml", tmp_path)), released_games(SECOND, game))


@pytest.mark.parametrize(("release", "game", "variant"), VARIANTS, ids=named)
def test_a_copy_of_a_released_variant_plays_the_same_games(release, game, variant, tmp_path):
    folder = shutil.copytree(release / game / "variants", tmp_path / "mine")
    assert_plays(todays(release, game, folder / f"{variant}.yaml"), released_games(release, game, variant))


@pytest.mark.parametrize("game", PLAYERS)
@pytest.mark.parametrize("lang", ["it", "de"])
@pytest.mark.parametrize("release", RELEASES, ids=named)
def test_a_copy_of_a_released_translation_still_serves(release, game, lang, tmp_path):
    (tmp_path / "mine" / "translations").mkdir(parents=True)
    shutil.copy(release / game / "translations" / f"{lang}.yaml", tmp_path / "mine" / "translations")
    (tmp_path / "mine.yaml").write_text(f"format: 1\nid: mine\nextends: {game}\n", "utf-8")
    assert_plays(todays(release, game, tmp_path / "mine.yaml"), released_games(release, game), lang)


@pytest.mark.parametrize("path", sorted(FIRST.glob("**/examples.yaml")), ids=lambda path: path.parent.name)
def test_a_copy_of_the_released_examples_still_passes(path):
    game, *variant = path.relative_to(FIRST).parts[:-1:2]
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
@pytest.mark.parametrize("base", ["bruges", "copied"])
def test_steps_that_replace_a_released_loop_are_all_of_it(base, change, plays, is_warned, tmp_path):
    scaffold.write(scaffold.draft(str(tmp_path / "copied"), None, "bruges"))
    (tmp_path / "mine.yaml").write_text(f"format: 1\nid: mine\nextends: {base}\nchange: {{{change}}}\n", "utf-8")
    rules = interpreter.load(tmp_path / "mine.yaml")
    game = interpreter.start(rules, seed=1)
    asked = [game.send(line).question.id for line in ["you", "33333", "r6w b0a r9l p3o y0w", *[""] * plays]]
    assert asked[2:] == ["turn"] * plays + ["majorities"]
    assert ("loop_replaced" in [each.id for each in rules.warnings]) == is_warned

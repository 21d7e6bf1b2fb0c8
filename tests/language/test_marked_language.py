"""A made-up language writes all that is translated in Cyrillic. Any Latin word that still shows was not translated."""

import json
import re
from functools import cache
from pathlib import Path

import pytest
import yaml
from busy_players import PLAYERS
from click.testing import CliRunner
from forms.tapping import Workshop
from page import Page, ask, put, reply_to
from support import ROOT, said
from test_faulty import CASES, SAMPLES, faults_in, faults_of  # noqa: F401 - a fixture

import interpreter
from interpreter.authoring.gathering import load_rules
from interpreter.cli.commands import automa
from interpreter.core.checker.functions import BUILTINS
from interpreter.core.checker.syntax_advice import RESERVED
from interpreter.core.messages import segments
from interpreter.core.reading.merge import Selection
from interpreter.play import session as sessions
from interpreter.words.catalogue import Language, catalogue, fault_catalogue, own_languages
from interpreter.words.faults import worded
from interpreter.words.wording import Wording

CODE = "xx"
LATIN, CYRILLIC = "abcdefghijklmnopqrstuvwxyz", "абцдефгхийклмнопщрстувшжыз"
MARKS = str.maketrans(LATIN + LATIN.upper(), CYRILLIC + CYRILLIC.upper())
IN_BACKTICKS = re.compile("`[^`]*`")
TYPED = "zzz chr sab mmr hab rcs har mbb brm baa el er"  # letters that stand for values
# A file, a path, a flag, or a typed code such as r6w
IS_CODE = re.compile(r"\S*(?:[/_\\]|\w\.\w|--|[a-z]\d|\d[a-z])\S*")
VARIANT = "format: 1\nid: {}\nextends: bruges\nremove: [{}]\n"
AS_WRITTEN = {("formula", "text"), ("fields", "sentence"), ("offers", "value"), ("options", "value")}  # to be edited
GAMES = ["bruges", "libertalia"]
BOTS = sorted((ROOT / "docs" / "examples").glob("*.yaml"))


def marked(text):
    def one(segment):
        if isinstance(segment, str):
            return segment.translate(MARKS).replace("{", "{{").replace("}", "}}")
        return "{" + "|".join([segment.key, *map(marked, segment.choices)]) + "}"

    return "".join(map(one, segments(text)))


def scalars(part):
    if isinstance(part, dict):
        part = [*part, *part.values()]
    return [each for item in part for each in scalars(item)] if isinstance(part, list) else [str(part).strip()]


@cache
def authors_translation():
    """Of all the rules here, as complete as an author could make it."""
    files = [path for top in ("rulesets", "docs/examples") for path in (ROOT / top).rglob("*.yaml")]
    files = [path for path in files if path.parent.name != "translations" and path.stem != "examples"]
    texts = {text for path in files for text in scalars(yaml.load(path.read_text("utf-8"), yaml.BaseLoader))}
    names = {word for text in texts for word in re.findall(r"[A-Za-z_]\w*", text)} | {path.stem for path in files}
    texts -= {each for each in catalogue().values() if " " in each}  # a single word may be a label too
    return {"texts": {text: marked(text) for text in texts}, "names": {name: marked(name) for name in names}}


@pytest.fixture(autouse=True)
def made_up_language(monkeypatch):
    own_languages().append(CODE)
    for sentences in (catalogue, fault_catalogue):
        sentences(CODE).update({name: marked(text) for name, text in sentences().items()})
    begin = Language.__init__

    def with_the_authors_words(self, translations=(), code="en", titles=None):
        begin(self, translations, code, titles)
        if code == CODE:
            self.texts, self.names = authors_translation()["texts"], authors_translation()["names"] | self.names

    monkeypatch.setattr(Language, "__init__", with_the_authors_words)
    monkeypatch.setenv("LANG", CODE)
    yield
    own_languages().remove(CODE)


def unmarked(texts, allowed=()):
    """Each line that has such words, after them."""
    found = {}
    for line in (line for text in texts for line in IN_BACKTICKS.sub(" ", text).split("\n")):
        words = set(re.findall(r"[A-Za-z]{2,}", IS_CODE.sub(" ", line))) - set(allowed)
        if words:
            found.setdefault(" ".join(sorted(words)), line)
    return found


def words_in(*texts):
    return {word for text in texts for word in re.findall("[A-Za-z]+", text)}


@cache
def keywords():
    """What an author writes in English in any language: keys, functions and the words of formulas."""
    schemas = [json.loads(path.read_text("utf-8")) for path in (ROOT / "schema").glob("*.schema.json")]
    keys = [text for schema in schemas for text in scalars(schema) if " " not in text]
    return words_in(*keys, *BUILTINS, *RESERVED, "yes no of pile discards")


def unmarked_in_faults(faults, files):
    own = words_in(*(path.read_text("utf-8", "replace") for path in files if path.stat().st_size < 100_000))
    own |= words_in(
        *(each for fault in faults for key in ("known", "command") if type(each := fault.values.get(key)) is str)
    )
    faults = [worded(fault, Wording(code=CODE)) for fault in faults]
    return unmarked([f"{fault.message} {fault.hint}" for fault in faults], own | keywords())


def test_the_faults_of_every_sample(faults_in):  # noqa: F811
    found = {}
    for sample in SAMPLES:
        found |= unmarked_in_faults(faults_in(sample), {Path(each.place.file) for each in faults_in(sample)})
    assert found == {}


@pytest.mark.parametrize("case", CASES, ids=lambda case: case.__name__)
def test_the_faults_of_every_case(case, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    faults = faults_of(case, tmp_path)
    assert unmarked_in_faults(faults, [path for path in tmp_path.rglob("*") if path.is_file()]) == {}


def printed(*arguments, lines=()):
    result = CliRunner().invoke(automa, list(map(str, arguments)), "".join(f"{line}\n" for line in lines))
    assert result.exception is None or isinstance(result.exception, SystemExit), result.exc_info
    return result.output


LOOKS = ["why", "why more", "state", "score", "help", "log 3", "undo", "redo", "zzz", "zzz = 1"]


def evening(game):
    """The lines of a whole game, with a look at everything now and then."""
    played, player, lines = interpreter.start(interpreter.load(game), seed=2), PLAYERS[game](2), []
    while played.reply.question and len(lines) < 150:
        lines.append(player(played.reply))
        played.send(lines[-1])
    return lines


@pytest.mark.parametrize("game", GAMES)
def test_a_game_in_the_terminal(game):
    lines = [each for at, line in enumerate(evening(game)) for each in [line, *(LOOKS if at % 9 == 8 else ())]]
    screens = [printed("play", game, "--seed", 2, lines=[*lines, "rules", "fix", "fix 2 zzz"]), printed("resume")]
    assert unmarked(screens, words_in(*evening(game), TYPED)) == {}


@pytest.mark.parametrize("command", ["", *automa.commands])
def test_the_help_and_a_wrong_call(command):
    screens = [printed(*command.split(), "--help")]
    for words in (["zzz"] * 3, ["--zzz"], ["--lang"], ["--help=zzz"]):
        wrong = CliRunner().invoke(automa, [*command.split(), *words]).exception
        screens += [worded(fault, Wording(code=CODE)).text for fault in wrong.faults]
    assert unmarked(screens, ["automa", *automa.commands]) == {}


@pytest.mark.parametrize("flags", [[], ["--extends", "bruges"]])
def test_the_comments_of_a_new_file(flags, tmp_path):
    printed("new", tmp_path / "mine", *flags)
    comments = re.findall(r"# \w.*|#   automa.*", (tmp_path / "mine.yaml").read_text("utf-8"))[1:]  # after the schema's
    assert len(comments) > 5 and "new_file" not in "".join(comments)
    assert unmarked(comments, ["automa", *automa.commands]) == {}


def test_the_list_of_games():
    printed("play", "bruges", lines=[""])
    ids = [path.stem for path in (ROOT / "rulesets").rglob("*.yaml")]
    levels = [level for game in GAMES for level in interpreter.load(game).levels]
    assert unmarked([printed("list")], words_in(*ids, *levels, "en")) == {}


@pytest.mark.parametrize("rules", [*GAMES, *BOTS], ids=lambda rules: getattr(rules, "stem", rules))
def test_the_reports(rules):
    reports = [printed(command, rules) for command in ("check", "test")]
    reports += [
        printed("show", rules),
        printed("show", rules, "--aid"),
        printed("simulate", rules, "--games", 4, "--jobs", 1),
    ]
    assert unmarked(reports) == {}


def prose(view, key=""):
    """What the page shows as it is. All else in a view is an id."""
    if isinstance(view, dict):
        return [text for name, part in view.items() if (key, name) not in AS_WRITTEN for text in prose(part, name)]
    if isinstance(view, list):
        return [text for part in view for text in prose(part, key)]
    is_shown = key in ("text", "label", "title", "about", "parts", "message", "hint") or " " in str(view)
    return [f"{key}_: {view}"] if isinstance(view, str) and is_shown and key not in ("image", "save") else []


@pytest.mark.parametrize("game", GAMES)
def test_the_apps_views(game):
    page, rules = Page(game, seed=2, lang=CODE), {"game": game}
    views = [ask("catalogue", lang=CODE), ask("set_up", rules=rules, lang=CODE), ask("aid", rules=rules, lang=CODE)]
    for at, line in enumerate(evening(game)):
        views.append({**page.try_(line=line), "save": None})
        if at % 9 == 8:
            views += [ask(call, game=page.game) for call in ("why", "score")]
    views += [ask("log", game=page.game), ask("card_tables", game=game, lang=CODE)]
    sides = [rules, {**rules, "level": views[1]["levels"][0]["name"]}]
    views.append(
        ask("comparison", sides=sides, tally=ask("simulate", sides=sides, seed=1, first=0, games=3), lang=CODE)
    )
    assert unmarked(prose(views), words_in(TYPED)) == {}


def test_the_start_menu():
    screens = printed(lines=["1", "1", "", "2", "", "4", "", "5", "1", "zzz", "", ""])
    assert "?" in screens and unmarked([screens], words_in("zzz Bruges Libertalia: Winds of Galecrest")) == {}


@pytest.mark.parametrize("rules", BOTS, ids=lambda path: path.stem)
def test_why_in_an_unattended_game(rules):
    session = sessions.start(load_rules(Selection(str(rules), unattended=True)), 2, CODE, lambda: None)
    game, texts = interpreter.Game(session), []
    while game.reply.question and len(texts) < 60:
        session.stand_in()
        texts += [said(game.send(line)) for line in ("why", "why more")]
    assert unmarked(texts) == {}


@pytest.mark.parametrize("game", GAMES)
def test_the_forms(game):
    workshop = Workshop(game, lang=CODE)
    views = [workshop.view["sections"], *(workshop.ask("form", path=path) for path in list(workshop.rules)[::4])]
    assert unmarked(prose(views)) == {}


def test_the_editors_help():
    text = "format: 1\nid: mine\nextends: bruges\nchange:\n  actions.advance:\n    "
    options = ask("completions", file="mine.yaml", text=text, line=6, column=5, page_lang=CODE)["options"]
    assert options and unmarked(prose(options)) == {}


def test_faults_in_the_app_name_no_folder_and_no_command():
    put({"one.yaml": VARIANT.format("one", "flow.nothing"), "two.yaml": VARIANT.format("two", "actions.advance")})
    replies = [reply_to("set_up", rules={"game": "bruges", "variants": [name]}, lang="en") for name in ("one", "two")]
    texts = [f"{fault['message']} {fault['hint']}" for reply in replies for fault in reply["faults"]]
    assert len(texts) > 1 and [text for text in texts if re.search(r"automa |(^|\s)/", text)] == []


def test_a_conflict_in_the_set_up_has_the_names_of_the_buttons():
    files = {f"{name}.yaml": VARIANT.format(name, "score.statues") + f"title: My {name}\n" for name in ("one", "two")}
    put(files)
    (fault,) = reply_to("set_up", rules={"game": "bruges", "variants": ["one", "two"]}, lang="en")["faults"]
    assert (fault["values"]["one"], fault["values"]["other"]) == ("My one", "My two")

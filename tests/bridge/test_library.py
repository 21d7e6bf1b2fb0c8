"""Ids, names and what the page's library is told of the user's rules."""

import re
from base64 import b64decode

import pytest
from invented import HEAD, WAIT
from packing import keep, outcomes, packed, pick
from page import Page, ask, fault_ids, put, store
from support import ROOT

RICH = "format: 1\nid: rich\nextends: bruges\nchange:\n  state.guilders.start: 9\n"
TOY = f"{HEAD}title: Toy\nstate: {{guilders: {{start: 5, show: true}}}}\n{WAIT}"
FILE = "bruges/variants/rich.yaml"
NAMES = ["Paul's", "2 workers max", "Моё правило", "a: b #1", "007", "no", "{round} [x]", "my-rule_2", "🎲", '"Q"']
DOCS = ROOT / "docs/examples"
DRAGON = {path.relative_to(DOCS).as_posix(): path.read_text("utf-8") for path in DOCS.glob("**/*.yaml")}


def listing(file, lang="en"):
    return ask("listing", file=file, lang=lang)


@pytest.mark.parametrize(("game", "name"), [("bruges", NAMES[0]), *(("toy", name) for name in NAMES)])
def test_a_name_is_kept_as_typed_wherever_the_house_rule_goes(game, name):
    put({"toy.yaml": TOY})
    file = FILE.replace("bruges", game)
    rule = {"game": game, "file": file, "text": RICH.replace("bruges", game)}
    view = ask("form_edit", rule=rule, lang="en", edit={"do": "title", "path": "", "value": name})
    put({file: view["text"], f"{game}/variants/child.yaml": "format: 1\nid: child\nextends: rich\n"})
    assert view["listing"] == listing(file) and listing(file)["title"] == name
    page = Page(save=Page(game, variants=["child"]).save)
    assert (page.view["variant_labels"], page.state["guilders"]) == ([name, "child"], 9)
    assert any(name in line for line in ask("game_aid", game=page.game)["in_force"])
    entries = ask("open_link", link=ask("share", id="rich")["link"], lang="en")["rules"]
    assert [each["listing"]["title"] for each in entries] == ["Toy"] * (game == "toy") + [name]


def test_a_player_is_shown_the_title_and_never_the_id():
    text = RICH.replace("id: rich", "id: x-k3x9\ntitle: Ours") + "set: {reputation_limit: 6}\n"
    put({"bruges/variants/x-k3x9.yaml": text})
    page = Page("bruges", variants=["x-k3x9"])
    opening = page.reply["events"]
    page.type("you", "11345")
    shown = [opening, ask("game_aid", game=page.game), ask("why", game=page.game, move=2)]
    assert all("Ours" in str(each) for each in shown[1:])
    assert not re.search(r"(?<![/\w])x-k3x9(?!\.yaml)", str(shown))


@pytest.mark.parametrize("name", NAMES[:4])
def test_any_name_will_do_for_a_new_thing(name):
    new = ask("new_ruleset", name=name, starter=None, files={})
    rule = ask("new_house_rule", game="bruges", name=name)
    store(new["files"])
    put({rule["file"]: rule["text"]})
    for file in (new["file"], rule["file"]):
        assert (listing(file)["title"], listing(file)["fault"]) == (name, "")


def test_no_new_thing_gets_an_id_that_was_ever_used():
    put({FILE: RICH})
    link = ask("share", id="rich")["link"]
    ask("remove_files", names=[FILE])
    ask("put_used_ids", ids=["rich", "my-prose", "prose-2"])
    assert ask("new_house_rule", game="libertalia", name="Rich")["id"] == "rich-2"
    assert ask("new_ruleset", name="Rich", starter=None, files={})["game"] == "rich-2"
    assert ask("copy_shipped", file="bruges/variants/prose.yaml", name="x")["file"].endswith("/my-prose-2.yaml")
    assert outcomes(ask("open_link", link=link, lang="en")) == {"rich-2": "renamed"}
    assert outcomes(pick("x.yaml", RICH.replace("rich", "prose"))) == {"prose-3": "renamed"}


def test_two_phones_first_house_rules_do_not_pass_for_each_other():
    mine, theirs = (ask("new_house_rule", game="bruges", name="My rule", mark=mark) for mark in ("k3x9", "07ab"))
    put({mine["file"]: mine["text"]})
    assert outcomes(pick("theirs.yaml", theirs["text"] + "set: {humans: 2}\n")) == {"my-rule-07ab": "new"}


def test_a_link_brings_a_known_rule_again_if_what_it_builds_on_has_changed():
    put({FILE: RICH.replace("9", "20"), "bruges/variants/child.yaml": "format: 1\nid: child\nextends: rich\n"})
    link = ask("share", id="child")["link"]
    put({FILE: RICH})
    keep(ask("open_link", link=link, lang="en"))
    assert [Page("bruges", variants=[name]).state["guilders"] for name in ("child", "child-2")] == [9, 20]
    assert set(outcomes(ask("open_link", link=link, lang="en")).values()) == {"known"}


@pytest.mark.parametrize("id_", ["my-rule", "prose"])
def test_two_games_may_each_have_a_house_rule_of_one_id(id_):
    file = f"libertalia/variants/{id_}.yaml"
    put({"bruges/variants/my-rule.yaml": RICH.replace("rich", "my-rule")})
    put({file: f"format: 1\nid: {id_}\ntitle: Hers\nextends: libertalia\n"})
    assert (Page("libertalia", variants=[id_]).view["variant_labels"], listing(file)["fault"]) == (["Hers"], "")
    assert Page("bruges", variants=["my-rule"]).state["guilders"] == 9


def test_a_file_that_is_here_under_another_id_replaces_nothing():
    put({FILE: RICH.replace("9", "3")})
    keep(ask("import_copy", files={FILE: packed(RICH)}, lang="en"))
    assert outcomes(pick("rich.yaml", RICH)) == {"rich-2": "known"}


def test_no_editor_changes_an_id():
    put({FILE: RICH})
    text = RICH.replace("id: rich", "id: poor")
    assert fault_ids("forms", rule={"game": "bruges", "file": FILE, "text": text}, lang="en") == ["id_is_fixed"]
    review = ask("review", file=FILE, drafts={FILE: packed(text)}, lang="en")
    assert (review["sound"], review["faults"][0]["mend"]["text"]) == ([], "rich")
    put({FILE: text})  # as the first releases could store it
    assert ask("review", file=FILE, drafts={FILE: packed(text + "# more\n")}, lang="en")["sound"] == [FILE]


def test_a_copy_takes_along_what_builds_on_it():
    put({FILE: RICH.replace("9", "3")})
    files = {FILE: RICH, "bruges/variants/child.yaml": "format: 1\nid: child\nextends: rich\n"}
    keep(ask("import_copy", files={name: packed(text) for name, text in files.items()}, lang="en"))
    assert [Page("bruges", variants=[name]).state["guilders"] for name in ("rich", "rich-2", "child")] == [3, 9, 9]


@pytest.mark.parametrize(
    ("file", "text", "game", "is_faulty"),
    [
        ("loose.yaml", "format: 1\nid: loose\nextends: quick\n", "libertalia", False),
        ("unknown/variants/x.yaml", "format: 1\nid: x\nextends: rich\n", "bruges", False),
        ("bruges/variants/x.yaml", "format: 1\nid: x\nextends: gone\n", "bruges", True),
        ("bruges/variants/x.yaml", "extends: [", "bruges", True),
        ("bruges/variants/x.yaml", "format: 1\nid: x\nextends: x\n", "bruges", True),
        ("bruges/variants/prose.yaml", "format: 1\nid: prose\nextends: bruges\n", "bruges", True),
    ],
)
def test_a_house_rule_is_listed_under_its_game_even_if_it_is_faulty(file, text, game, is_faulty):
    put({FILE: RICH, file: text})
    found = listing(file)
    assert (found["kind"], found["game"], bool(found["fault"])) == ("variant", game, is_faulty)


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16", "utf-8-sig"])
def test_a_file_keeps_its_own_bytes_and_reads_as_the_clean_one(encoding):
    text = RICH + "about: Größere Städte, più città.\n"
    content = text.replace("\n", "\r\n").encode(encoding)
    kept = pick("x.yaml", content)["files"][FILE]
    assert (b64decode(kept), ask("file_text", file=FILE, content=kept)) == (content, text)


def test_a_backups_file_needs_a_name_that_an_import_could_have_given_it():
    names = ["bruges", "../x.yaml", "a/.b/c.yaml", "a\\b.yaml", "a.exe", "bruges.yml", "bruges/variants/prose.yaml"]
    files = dict.fromkeys([*names, "a/own-tables/b.xlsx"], "") | {FILE: packed(RICH.replace("bruges", "gone"))}
    admitted = ask("admit", files=files, mains=[FILE, "bruges"])
    assert (admitted["refused"], admitted["listings"][FILE]["builds_on"]) == (names, "gone")

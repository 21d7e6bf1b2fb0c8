"""Rules, tables and saves that come in as files, zips and links, and rules that go out."""

import io
import json
import re
from base64 import b64decode

import openpyxl
import pytest
from packing import as_zip, everything_in, keep, offer, outcomes, packed, pick, refusal, zipped
from page import STORED, Page, ask, fault_ids, on_another_phone, put
from support import ROOT, json_lines, run

RICH = "format: 1\nid: rich  # mine\nextends: bruges\nabout: Richer.\nchange:\n  state.guilders.start: 9\n"
TOY = """format: 1
id: toy
title: Toy
data:
  prizes:
    columns: {prize: number, weight: number}
    file: prizes.csv
state:
  pot: {type: number, start: 0}
questions:
  wait: {text: Go on.}
flow:
  play:
    do:
      - do: pot += sum(prizes.prize)
      - ask: wait
"""
PRIZES = "prize,weight\n3,1\n4,1\n"
GERMAN = "format: 1\ntexts:\n  Toy: Spielzeug\n"
BONUS = "format: 1\nid: bonus\nextends: ../../My Toy.yaml\nchange:\n  state.pot.start: 100\n"
FOLDER = {
    "Spiele/My Toy.yaml": TOY,
    "Spiele/Prizes.csv": PRIZES,
    "Spiele/My Toy/translations/de.yaml": GERMAN,
    "Spiele/My Toy/variants/bonus (1).yaml": BONUS,
}
DECK = (ROOT / "rulesets" / "libertalia" / "variants" / "solo_deck.csv").read_text("utf-8")
OWN_DECK = DECK.replace("1,,7,11,", "1,,7,12,", 1)


def unusable():
    mains = [name for name in STORED if re.fullmatch(r"([^/]+/variants/)?[^/]+\.ya?ml", name)]
    return [name for name in mains if ask("listing", file=name, lang="en")["fault"]]


def guilders(*variants, game="bruges"):
    return Page(game, variants=list(variants)).state["guilders"]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("Copy of house rule (2).YAML", RICH),
        ("rich.yaml.txt", RICH.replace("\n", "\r\n").encode("utf-16")),
        ("document", RICH.encode("utf-8-sig")),
        ("a.zip", zipped({"a/b/x.yml": RICH})),
    ],
    ids=["copy", "notepad", "no ending", "zip"],
)
def test_rules_are_known_by_their_id_whatever_the_files_name(name, content, home):
    imported = offer(name, content)["result"]
    assert dict(STORED) == {}
    assert outcomes(keep(imported)) == {"rich": "new"}
    assert guilders("rich") == 9
    assert unusable() == []
    assert outcomes(pick(name, content)) == {"rich": "known"}


@pytest.mark.parametrize("system", ["Windows", "macOS"])
def test_a_zipped_folder_comes_with_its_tables_variants_and_translations(system):
    if system == "Windows":
        files = {name.replace("/", "\\"): text.replace("\n", "\r\n") for name, text in FOLDER.items()}
        files |= {"Spiele\\Thumbs.db": b"\0", "Spiele\\~$Prizes.xlsx": b"\0", "Spiele\\Regeln.pdf": "%PDF"}
    else:
        files = {"Spiele/": "", **FOLDER, "Spiele/.DS_Store": b"\0", "__MACOSX/Spiele/._My Toy.yaml": b"\0\5\26\7"}
    imported = pick("Spiele.zip", zipped(files))
    assert (outcomes(imported), imported["left_out"]) == ({"toy": "new", "bonus": "new"}, [])
    page = Page("toy", variants=["bonus"], lang="de")
    assert (page.state["pot"], page.view["title"]) == (107, "Spielzeug")
    assert unusable() == []


def test_an_image_beside_the_rules_goes_with_them():
    svg = '<svg xmlns="http://www.w3.org/2000/svg"/>'
    pick(
        "toy.zip",
        zipped({"t.yaml": TOY + "looks: {game: {icon: art/a.svg}}\n", "prizes.csv": PRIZES, "art/a.svg": svg}),
    )
    (image,) = ask("images_of", rules={"game": "toy"}).values()
    assert b64decode(image.partition(",")[2]).decode() == svg


@pytest.mark.parametrize("folder", ["", "My Toy/", "parts/"])
def test_a_ruleset_in_parts_arrives_and_leaves_whole(folder):
    head, data, rest = (
        TOY[: TOY.index("data:")],
        TOY[TOY.index("data:") : TOY.index("state:")],
        TOY[TOY.index("state:") :],
    )
    files = {
        "My Toy.yaml": f"{head}include: [{folder}pieces.yaml]\n{rest}",
        f"{folder}pieces.yaml": f"format: 1\n{data}",
    }
    assert outcomes(pick("t.zip", zipped({**files, f"{folder}prizes.csv": PRIZES}))) == {"toy": "new"}
    link = ask("share", id="toy")["link"]
    on_another_phone()
    keep(ask("open_link", link=link, lang="en"))
    assert Page("toy").state["pot"] == 7
    assert unusable() == []


def test_two_games_keep_their_own_tables_of_one_name():
    pick("toy.yaml", TOY, beside={"prizes.csv": packed(PRIZES)})
    pick("toy.yaml", TOY.replace("id: toy", "id: other"), beside={"prizes.csv": packed("prize,weight\n50,1\n")})
    assert (Page("toy").state["pot"], Page("other").state["pot"]) == (7, 50)


def test_a_picked_file_replaces_only_the_users_own_rules_of_its_kind():
    put({"rich.yml": RICH})
    imported = pick("x.yaml", RICH.replace("9", "8"))
    assert (outcomes(imported), list(imported["files"]), guilders("rich")) == ({"rich": "replaces"}, ["rich.yml"], 8)
    for taken in ("prose", "quick", "libertalia"):
        assert outcomes(pick("x.yaml", RICH.replace("rich ", f"{taken} "))) == {f"{taken}-2": "renamed"}
        assert guilders(f"{taken}-2") == 9
    assert outcomes(pick("x.yaml", "format: 1\nid: rich\nextends: libertalia\n")) == {"rich-2": "renamed"}
    assert (guilders("rich"), guilders("prose")) == (8, 5)
    assert unusable() == []


def test_a_copy_of_a_shipped_game_adds_only_what_differs():
    shipped = {name: text for name, text in everything_in(ROOT / "rulesets").items() if name.startswith("bruges")}
    imported = pick("b.zip", zipped({**shipped, "bruges/variants/rich.yaml": RICH}))
    assert list(imported["files"]) == ["bruges/variants/rich.yaml"]
    shipped["bruges.yaml"] += b"# mine\n"
    assert outcomes(pick("b.zip", zipped(shipped)))["bruges-2"] == "renamed"
    assert Page("bruges-2", variants=["prose"], lang="de").view["title"] == "Brügge"
    assert unusable() == []


@pytest.mark.parametrize(
    ("slip", "line"), [(("guilders.start", "guilder.start"), 6), (("  state", "\tstate"), 6), (("bruges", "chess"), 3)]
)
def test_faulty_rules_change_nothing_and_come_back_as_a_draft(slip, line, home):
    pick("rich.yaml", RICH)
    before, faulty = dict(STORED), RICH.replace(*slip)
    imported = offer("mine.yaml", faulty)["result"]
    span = imported["faults"][0]["span"]
    assert (span["line"], imported["files"]) == (line, {})
    assert b64decode(imported["drafts"][span["file"]]).decode().splitlines()[2:] == faulty.splitlines()[2:]
    assert dict(STORED) == before
    assert guilders("rich") == 9


def test_a_file_of_the_wrong_kind_or_size_is_refused():
    assert refusal("photo.png", b"\x89PNG\r\n\x1a\n\0") == refusal("a.zip", zipped({})) == ["nothing_to_import"]
    assert refusal("photo.yaml", b"\x89PNG\r\n\x1a\n\0") == ["not_text"]
    assert refusal("big.yaml", RICH + "#" * 1_000_000) == ["limit"]
    assert refusal("letter.docx", zipped({"[Content_Types].xml": "<a/>"})) == ["not_a_workbook"]
    assert offer("empty.yaml", "")["result"]["faults"][0]["id"] == "empty_file"


def workbook(text):
    book, stream = openpyxl.Workbook(), io.BytesIO()
    for line in text.splitlines():
        book.active.append(line.split(","))
    book.save(stream)
    return stream.getvalue()


@pytest.mark.parametrize("name", ["Mappe1.csv", "Mappe1.xlsx"])
def test_a_table_finds_the_rules_that_can_take_it(name):
    content = workbook(OWN_DECK) if name.endswith("x") else OWN_DECK.replace(",", ";").encode("cp1252")
    (table,) = pick(name, content)["tables"]
    assert (table["rules"]["variants"], len(table["cards"])) == (["program-deck"], len(DECK.splitlines()) - 1)
    with_it = {**table["rules"], "data": {"solo_deck": next(iter(table["files"]))}}
    assert ask("set_up", rules=with_it, lang="en")["tables"][0]["stand_in"] == ""
    assert unusable() == []


def test_saves_move_both_ways(tmp_path):
    save = tmp_path / "game.automa"
    assert run("play", "bruges", "--seed", "3", "--save", str(save), lines=[""]).stderr == ""
    (text,) = pick("download.txt", save.read_text().encode("utf-16"))["saves"]
    page = Page(save=text)
    assert page.view["lines"] == 1
    page.act(roll=True)
    save.write_text(page.save)
    assert json.loads(run("resume", str(save), "--json").stdout)["question"]["id"] == page.question["id"] == "drawn"
    assert "faults" in offer("all.zip", zipped({"rich.yaml": RICH, "game.automa": "{}"}))


def test_a_link_says_what_it_changes_and_never_overwrites(home):
    pick("rich.yaml", RICH + "set: {reputation_limit: 6}\n")
    link = ask("share", id="rich")["link"]
    assert outcomes(ask("open_link", link=link, lang="en")) == {"rich": "known"}
    pick("rich.yaml", RICH.replace("9", "7"))
    imported = keep(ask("open_link", link=link, lang="en"))
    (entry,) = imported["rules"]
    assert (entry["id"], entry["wanted_id"], entry["listing"]["about"]) == ("rich-2", "rich", "Richer.")
    assert [(each["before"][0][0], each["after"][0][0]) for each in entry["changes"]] == [("4", "6"), ("5", "9")]
    assert (guilders("rich"), guilders("rich-2")) == (7, 9)
    assert outcomes(ask("open_link", link=link, lang="en")) == {"rich-2": "known"}
    assert {
        id_ for end in range(len(link)) for id_ in fault_ids("open_link", link=link[:end], lang="en") or ["none"]
    } == {"damaged_link"}


def test_a_whole_automa_leaves_and_arrives_whole():
    pick("Spiele.zip", zipped({**FOLDER, "Spiele/My Toy/logo.png": b"\x89PNG"}))
    pick("rich.yaml", RICH)
    own = {name: content for name, content in dict(STORED).items() if "rich" not in name}
    shared = ask("share", id="toy")
    on_another_phone()
    keep(ask("open_link", link=shared["link"], lang="en"))
    assert dict(STORED) == own
    on_another_phone()
    pick("toy.zip", as_zip(shared))
    assert dict(STORED) == own


def test_a_lone_house_rule_leaves_as_its_own_text():
    pick("x.yaml", RICH)
    shared = ask("share", id="rich", game="bruges")
    assert shared["files"] == {"rich.yaml": packed(RICH)}


def test_the_terminal_plays_a_shared_zip(tmp_path):
    pick("Spiele.zip", zipped(FOLDER))
    pick("x.yaml", "format: 1\nid: double\nextends: bonus\nchange:\n  state.pot.start: 200\n")
    for id_ in ("toy", "bonus"):
        (tmp_path / f"{id_}.zip").write_bytes(as_zip(ask("share", id=id_)))
    on_another_phone()
    for rules, pot in [(("toy.zip", "--variant", "double"), 207), (("bonus.zip", "--variant", "bonus.zip"), 107)]:
        played = run("play", *rules, "--json", cwd=tmp_path)
        assert json_lines(played)[-1]["state"]["pot"] == pot
    assert unusable() == []


def test_a_house_rule_that_only_rewords_shows_its_words():
    text = "format: 1\nid: polite\nextends: libertalia\nreword:\n  Give her the {token}: Kindly hand her the {token}.\n"
    (entry,) = pick("polite.yaml", text)["rules"]
    assert "Kindly hand her" in str(entry["changes"])


def test_a_changed_rule_is_put_into_words():
    rows = "add:\n  grids.turn.scenarios.canal.flush:\n    before: can_build\n"
    rows += "    value: {when: guilders > 20, do: [canal, house], then: house}\n"
    (entry,) = pick("x.yaml", RICH + rows)["rules"]
    start, row = entry["changes"]
    assert (start["title"], start["before"], start["after"]) == ("Guilders", ["5 (at least 0)."], ["9 (at least 0)."])
    assert row["before"] == []
    assert row["after"] == ["3 canal › when: it has more than 20 guilders; actions: canal, house; then: 1 house"]


def changes(text):
    (entry,) = pick("x.yaml", f"format: 1\nid: x\nextends: bruges\n{text}")["rules"]
    return [(each["rule"], each["before"], each["after"]) for each in entry["changes"]]


def test_a_moved_preference_shows_its_places():
    moved = "remove: [priorities.discard.prefer.cheap]\nadd:\n  priorities.discard.prefer.cheap:\n"
    found = changes(moved + "    before: low_die\n    value: {lowest: price}\n")
    assert found == [("priorities.discard", ["2. The lowest price"], ["1. The lowest price"])]


def test_a_free_tile_says_which_canal_has_it():
    ((rule, _, (after,)),) = changes("change:\n  state.canals.start: {left: {built: 1, completed: false}}\n")
    assert rule == "state.canals"
    assert re.match(r"left \(\w+: 1, completed: no\), right \(\w+: 0, completed: no\)", after)

"""An Automa that is made by the form, with no YAML."""

from base64 import b64decode, b64encode

import pytest
from page import STORED, Page, ask, fault_ids, on_another_phone, packed_texts, store


@pytest.fixture(autouse=True)
def _nothing_stored():
    on_another_phone()
    yield
    on_another_phone()


class Made:
    def __init__(self, start="deck", lang="en", sheet=None):
        self.lang = lang
        if sheet is None:
            made = ask("new_made", name="Rival", start=start, lang=lang)
        else:
            made = ask("new_from_sheet", name="Rival", file="cards.csv", content=b64encode(sheet).decode(), lang=lang)
        self.game, self.imported = made["game"], made["table"]
        store(made["files"])

    @property
    def text(self):
        return b64decode(STORED[f"{self.game}.yaml"]).decode()

    @property
    def table(self):
        return ask("card_tables", game=self.game, lang=self.lang)[0]

    def retype(self, old, new):
        assert old in self.text
        store(packed_texts({f"{self.game}.yaml": self.text.replace(old, new, 1)}))

    def _request(self, do, path, value="", field=""):
        return {"game": self.game, "lang": self.lang, "edit": {"do": do, "path": path, "field": field, "value": value}}

    def edit(self, *edit, **more):
        made = ask("made_edit", **self._request(*edit), **more)
        assert made["listing"]["is_made"], b64decode(*made["files"].values()).decode()
        store(made["files"])

    def refusal(self, *edit):
        return fault_ids("made_edit", **self._request(*edit))

    def keep(self, cards):
        store(ask("made_cards", game=self.game, table=self.table["name"], cards=cards, lang=self.lang)["files"])

    def give(self, *rows):
        """Each row has the first columns' values."""
        blank = {each["name"]: self.table["usual"].get(each["name"], False) for each in self.table["columns"]}
        values = [blank | dict(zip(blank, row, strict=False)) for row in rows]
        self.keep([{"id": at, "values": each, "unread": {}, "borrowed": False} for at, each in enumerate(values)])

    def form(self):
        form = ask("made_form", game=self.game, lang=self.lang)
        fields = (field for part in form["parts"] for row in part["rows"] for field in row) if form else ()
        return {f"{each['edit']['path']} {each['edit']['field']}".strip(): each["value"] for each in fields}

    def played(self, **rules):
        page, turns = Page(self.game, **rules), 0
        while page.question:
            page.type("")
            turns += 1
        return turns, page.state


def rival(lang="en"):
    made = Made(lang=lang)
    made.edit("add", "counters", "Points")
    made.edit("add", "counters", "Coins")
    made.edit("put", "counters.1", "3", "start")
    made.edit("put", "set_up", "Give it a pawn.\n\nShuffle: {all} tiles.")
    made.edit("add", "levels")
    made.give(("Take 2 coins", 3, 1, 2), ("Block the market", 2, 4, 0))
    return made


@pytest.mark.parametrize("lang", ["en", "de", "it"])
def test_a_deck_plays_as_the_form_says_and_is_short(lang):
    made = rival(lang)
    turns, state = made.played()
    assert (turns, state["Points"], state["Coins"]) == (10, 2 * (3 + 2 * 4), 3 + 2 * 3 * 2)
    hard = made.form()["levels.1 name"]
    made.edit("put", "levels.1", "5", "turns")
    turns, state = made.played(level=hard)
    assert (turns, state["Points"]) == (5, 5 + 3 + 2 * 4)
    assert made.form()["set_up"] == "Give it a pawn.\nShuffle: {all} tiles."
    assert len(made.text.splitlines()) < 55
    assert ask("made_form", game="rival", lang=lang)["cards"].endswith(f"({3 + 2})")
    assert ask("review", file="rival.yaml", drafts={}, lang=lang)["faults"] == []


def test_each_way_to_end_and_its_taking_back():
    made = rival()
    made.edit("remove", "levels.1")  # its head start would be above the limit
    before = made.text
    made.edit("put", "when_empty", True)
    assert made.played()[0] == 5
    made.edit("put", "counters.0", "1", "limit")
    assert made.played()[0] == 1
    made.edit("put", "on_request", True)
    made.edit("put", "counters.0", "", "limit")
    page = Page("rival")
    page.type("end_the_game")
    assert page.question is None
    made.edit("put", "on_request", False)
    made.edit("put", "when_empty", False)
    assert made.text == before


def test_marks_on_cards():
    made = Made()
    made.edit("add", "counters", "Points")
    made.give(("Windfall", 1, 100, False, True), ("Work", 1, 1))
    assert made.played()[1]["Points"] == 109


def test_a_counter_stops_at_zero():
    made = rival()
    made.give(("Pay 2 coins", 1, 1, -2))
    made.edit("put", "counters.1", "Gold", "name")
    assert made.played()[1].items() >= {"Points": 10, "Gold": 0}.items()
    assert made.refusal("put", "counters.1", "-1", "start") == ["form_needs_number"]
    made.give(("Take 2 coins", 1, 1, 2))
    assert "max" not in made.text


def test_a_table_for_a_die():
    made = Made("die")
    made.edit("add", "counters", "Points")
    made.edit("put", "turns", "200")
    made.give((6, "Build", 1), (5, "Rest", 0))
    assert 15 < made.played()[1]["Points"] < 55
    assert [card["values"]["highest_roll"] for card in made.table["cards"]] == [5, 6]


NAMES = ["Victory points", "Münzen", 'Bot\'s "gold"', "{x}", "move", "total", "2nd track", "deck", "turn", "Очки"]
NAMES += [
    "text",
    "copies",
    "true",
    "a: b # c",
    "count",
    "you",
    "drawn card",
    "side",
    "start",
    "is",
    "type",
    "a|b",
    "rows",
]


@pytest.mark.parametrize("name", NAMES)
def test_any_name_for_a_counter_stays_as_typed(name):
    made = rival()
    made.edit("put", "counters.0", "40", "limit")
    made.edit("put", "counters.0", name, "name")
    made.edit("put", "title", name)
    made.give((name, 1, 2, 0))
    assert made.form().items() >= {"counters.0 name": name, "title": name, "levels.1 0": "5"}.items()
    page = Page("rival")
    page.type("")
    assert (name, 2) in [(each["caption"], each["value"]) for each in page.view["state"]]
    page.type(*[""] * 9)
    assert [line["label"] for line in page.view["ending"]["scores"][0]["lines"]] == [name]
    assert made.table["cards"][0]["values"]["text"] == name
    made.edit("remove", "counters.0")
    assert "looks" not in made.text


def test_a_counter_that_house_rules_may_name_only_gets_another_label():
    made = rival()
    made.edit("put", "counters.0", "Fame", "name", is_built_on=True)
    assert made.form()["counters.0 name"] == "Fame" and made.played()[1]["Points"] == 22


def test_what_cannot_be_is_refused():
    made = rival()
    assert made.refusal("add", "counters", " coins ") == ["form_name_taken"]
    assert made.refusal("put", "turns", "0") == made.refusal("put", "counters.1", "3", "limit") == ["form_needs_number"]
    assert made.refusal("put", "levels.1", "{x}", "name") == ["form_needs_plain_name"]
    assert made.refusal("remove", "counters.7") == ["bad_request"]
    for name in ("2 bots", "Très dur", "true", "3"):
        made.edit("put", "levels.0", name, "name")
        assert made.form()["levels.0 name"] == name
    made.edit("remove", "levels.1")
    assert "level" not in made.text


def test_harmless_edits_stay_and_others_end_the_form():
    made = rival()
    made.retype("state:\n", "about: Mine.\n# What it keeps\nstate:\n")
    made.retype("start: 3, show: true}", "start: 3, max: 99, show: true}  # generous")
    made.retype("      - draw:", "      - note: It thinks.\n      - draw:")
    made.edit("put", "counters.1", "4", "start")
    made.edit("add", "counters", "Ships")
    for kept in ("about: Mine.", "# What it keeps", "start: 4, max: 99, show: true}  # generous", "It thinks."):
        assert kept in made.text
    sound = made.text
    made.edit("put", "counters.1", "Gold", "name")
    assert "Gold: {start: 4, max: 99, show: true}" in made.text
    made.retype(made.text, sound)
    for old, new in [
        ("Coins += ", "Coins -= "),
        ("Points: Points", "Points: Points * 2"),
        ("times: turns", "times: 3"),
    ]:
        made.retype(old, new)
        assert made.form() == {} and not made.table["is_made"]
        made.retype(made.text, sound)
    assert ask("made_form", game="bruges", lang="en") is None


SHEETS = {
    "commas": b'No.,Action,Copies,VP (total),Shuffle?\n1,"Take 2, then rest",3,+1,\n2,Build,,4,x\n',
    "a German Excel": b"Mein Bot;;;\r\n;;;\r\nAktion;Anzahl;M\xfcnzen;Mischen\r\n"
    b"Take 2, then rest;3;1;nein\r\nBuild;1;4;ja\r\n",
}


@pytest.mark.parametrize("sheet", SHEETS.values(), ids=SHEETS)
def test_a_spreadsheet_is_the_start(sheet):
    made = Made(sheet=sheet)
    assert all(note["severity"] == "warning" for note in made.imported["notes"])
    made.keep(made.imported["cards"])
    assert made.form()["counters.0 name"] in ("VP (total)", "Münzen") and "counters.1 name" not in made.form()
    rows = [list(card["values"].values())[-5:] for card in made.table["cards"]]
    assert rows == [["Take 2, then rest", 3, 1, False, False], ["Build", 1, 4, True, False]]


def test_a_spreadsheet_of_rolls_or_of_one_column():
    made = Made(sheet=b"d6,Does,Points\n1-3,Rest,0\n4,Trade,1\n5-6,Build,2\n")
    assert [card["values"]["d6"] for card in made.imported["cards"]] == [3, 4, 6]
    made = Made(sheet=b"Card\nRest\nBuild\nTrade\n")
    assert [card["values"]["Card"] for card in made.imported["cards"]] == ["Rest", "Build", "Trade"]


def test_a_choice_that_no_level_makes_is_on_the_first_page_of_the_set_up():
    made = rival()
    choices = "  clan: {type: clan, default: cats}\n  foe: {type: clan, default: cats}\n"
    made.retype("settings:\n", "types: {clan: {values: [cats, birds]}}\nsettings:\n" + choices)
    made.retype("Normal: {}", "Normal: {foe: birds}")
    settings = ask("set_up", rules={"game": "rival"}, lang="en")["settings"]
    assert [each["name"] for each in settings if each["prominent"]] == ["clan"]


def test_its_aid_says_where_the_cards_and_their_copies_are():
    aid = str(ask("aid", rules={"game": rival().game}, lang="en"))
    assert "Its cards are listed under Card." in aid
    assert "The column Copies says how many there are of each." in aid


def test_why_names_the_counters_that_the_card_changes():
    made = rival()
    made.give(("Take 2 coins", 1, 0, -2))
    page = Page(made.game)
    (said,) = [event for event in page.type("")["events"] if event["kind"] == "say"]
    reasons = ask("why", game=page.game, move=said["why"][0], event=said["why"][1])["reasons"]
    assert reasons[-1]["text"] == "For the record: It loses 2 Coins."


def test_no_counter_begins_at_its_limit_at_any_level():
    made = rival()
    made.edit("put", "counters.0", "7", "limit")
    made.edit("add", "levels")
    assert made.form()["levels.2 0"] == "6"
    for edit in (("counters.0", "7", "start"), ("levels.1", "7", "0"), ("counters.0", "6", "limit")):
        assert made.refusal("put", *edit) == ["form_needs_number"]


@pytest.mark.parametrize("name", ["Total", "If", "3rd"])
def test_a_counter_whose_name_no_rule_could_have_is_corrected_by_it(name):
    made = rival()
    made.edit("put", "counters.0", name, "name")
    page = Page("rival")
    page.type(f"_{name} = 3" if name[0].isdigit() else f"{name} = 3")
    assert (name, 3) in [(each["caption"], each["value"]) for each in page.view["state"]]

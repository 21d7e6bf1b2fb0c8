"""Several bots, deck commands and a ruleset in parts, as the app meets them."""

from page import Page, ask, put

MAIN = "format: 1\nid: crew\ninclude: crew/play.yaml\nbots: {names: [red, green], own: [coins, deck, pay]}\n"
PART = """
settings: {pay: {default: 1}}
levels: {easy: {pay: 1}, hard: {pay: 4}}
state: {coins: {start: 0, show: true}}
decks: {deck: {cards: [1, 2, 3]}}
questions: {wait: {text: Go on.}}
flow:
  theirs: {turns: bot in bots, do: [ask: wait, {draw: deck, into: coins}, coins = pay]}
  the_end: {do: {winner: bots}}
score: {coins: coins}
"""
FILES = {"crew.yaml": MAIN, "crew/play.yaml": PART}


def test_a_game_of_two_bots_with_a_deck_button():
    put(FILES)
    page = Page("crew", settings={"green_level": "hard"})
    page.act(command="peek", arguments={"deck": "green.deck"})
    page.act(corrections=[{"path": ["green.coins"], "sign": "+", "value": 2}])
    assert (page.state["red.coins"], page.state["green.coins"]) == (0, 2)
    page.type("", "")
    ending = Page(save=page.save).view["ending"]
    assert [(each["side"], each["total"]) for each in ending["scores"]] == [("red", 1), ("green", 4)]
    assert (ending["winner"], ending["winner_label"]) == (None, "red, green")


def test_a_bots_own_state_names_its_owner():
    put(FILES)
    shown = [each for each in Page("crew").view["state"] if each["in_picture"]]
    assert [(each["owner"]["text"], each["short_caption"]) for each in shown] == [("red", "coins"), ("green", "coins")]


def test_the_player_who_wins_is_told_so():
    put({"duel.yaml": "format: 1\nid: duel\ntypes: {side: {values: [you, automa]}}\nflow: {end: {do: {winner: you}}}"})
    assert Page("duel", lang="de").view["ending"]["text"] == "Du gewinnst!"


def test_a_lone_deck_is_one_tap():
    put(FILES)
    page = Page("crew", settings={"bot_count": 1})
    assert [(each["name"], each["parameters"]) for each in page.view["commands"]] == [("shuffle", []), ("peek", [])]
    page.act(command="shuffle", arguments={})


def test_a_link_takes_the_parts_along_under_a_new_name():
    put(FILES)
    link = ask("share", id="crew")["link"]
    put({"crew/play.yaml": PART.replace("pay: 4", "pay: 5")})
    opened = ask("open_link", link=link, lang="en")
    assert (sorted(opened["files"]), opened["faults"]) == (["crew-2.yaml", "crew-2/play.yaml"], [])

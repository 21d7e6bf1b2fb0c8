"""What the app offers in Libertalia, so that the player enters only what is open."""

from page import Page, ask

OPENING = ["3 8e 12 17e 25 31", "chr sab mmr hab"]


def after(*lines, **rules):
    page = Page("libertalia", **rules)
    for line in lines:
        page.type(line)
    return page


def touched(page, name, place):
    found = ask("touched", game=page.game, name=name, place=place)
    return {each["name"]: [filling["arguments"] for filling in each["fillings"]] for each in found}


def test_x():
    page = after(*OPENING, "12 22 r2", "gain map", "move 3 ship")
    for name in "island hand ship today her_loot".split():
        for place in (1, 2, 3):
            print(name, place, touched(page, name, place))

"""What the app gets of `why`."""

from page import Page, ask


def why_of(page, event):
    return ask("why", game=page.game, move=event["why"][0], event=event["why"][1])


def test_each_instruction_has_its_own_reasons():
    page = Page("bruges")
    events = page.type("", "56114")["events"][-3:]
    blue, yellow, advance = ("\n".join(each["text"] for each in why_of(page, event)["reasons"]) for event in events)
    assert "blue die shows 5" in blue and "yellow" not in blue
    assert "yellow die shows 6" in yellow and "blue" not in yellow
    assert "1 or 2" in advance and "die shows" not in advance


def test_a_reason_has_its_rule_and_its_values_to_draw():
    page = Page("bruges")
    (said,) = [event for event in page.type("", "52614", "r6w b0a r9l p3o y0w", "")["events"] if event["kind"] == "say"]
    (reason,) = [each for each in why_of(page, said)["reasons"] if "is the lowest" in each["text"]]
    assert reason["rule"] == "priorities.discard.prefer.low_die"
    assert [part["text"] for part in reason["parts"] if isinstance(part, dict)] == ["yellow 0 (worker)", "yellow"]


def test_an_event_with_nothing_behind_it_has_no_link():
    (round_one,) = [event for event in Page("bruges").type("")["events"] if event["kind"] == "note"]
    assert round_one["text"].startswith("Round 1")
    assert "why" not in round_one


def test_a_grid_row_gives_its_condition_in_words():
    rows = Page("bruges").view["grids"][0]["scenarios"][0]["rows"]
    assert [row["condition"] for row in rows] == [
        "the action house is possible",
        "it has at least 1 empty house",
        "otherwise",
    ]

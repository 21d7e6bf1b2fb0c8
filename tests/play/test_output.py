"""A value, a message and a reply are each cut at their size, and the wording stops there."""

import pytest
from support import not_on_windows, send
from tabletop import edited, orchard

import interpreter
from interpreter.authoring.translations import check_translations
from interpreter.core.faults import Report
from interpreter.core.messages import CUT, LONGEST_REPLY, LONGEST_SHOWN, LONGEST_VALUE, Message
from interpreter.core.tree.types import NUMBER, TEXT, List, Record, Typed
from interpreter.words.wording import ENGLISH, _Renderer

KEYS = ", ".join(f"k{number}" for number in range(30))
WIDE = f"""format: 1
id: wide
types:
  k: {{values: [{KEYS}]}}
  card: {{fields: {{n: number}}, shown: "{"word " * 390}{{n}}"}}
state:
  m: {{type: card by k by k, show: true}}
{"".join(f"  m{number}: {{type: card by k, show: true}}{chr(10)}" for number in range(30))}
flow:
  only:
    do:
      - ask: go_on
      - {{each: "n in numbers(1, 40)", do: [try: [act]]}}
      - go: only
actions:
  act: {{needs: "m[k1][k1].n == 0 and m1 == m2", say: "{{m}} and {{m1}}"}}
questions:
  go_on: {{text: "{{m}}{{m}}"}}
"""


def test_every_reply_is_cut_with_a_mark(tmp_path, monkeypatch):
    (tmp_path / "wide.yaml").write_text(WIDE, "utf-8")
    game = interpreter.start(interpreter.load(tmp_path / "wide.yaml"), seed=1)
    cards, value = [], _Renderer._value
    monkeypatch.setattr(_Renderer, "_value", lambda *given: cards.append(isinstance(given[1], Record)) or value(*given))
    for line in ("", "", "", "state", "log", "why more", "undo 2", "redo"):
        cards.clear()
        reply = send(game, line)
        texts = [event.text for event in reply.events]
        assert LONGEST_REPLY / 2 < sum(map(len, texts)) <= LONGEST_REPLY, line
        assert CUT in (texts[0], texts[-1]), line
        assert max(map(len, texts)) <= LONGEST_SHOWN + 100
        assert len(reply.question.text) <= LONGEST_SHOWN
        assert sum(map(len, reply.picture)) <= LONGEST_REPLY
        assert sum(cards) < 4 * LONGEST_REPLY / 2000  # of 900 in each message


def test_a_long_list_is_cut_between_its_items_and_the_message_goes_on():
    numbers = Typed(List(NUMBER), tuple(range(10_000, 20_000)))
    text = ENGLISH.say(Message("Take {numbers} and stop.", {"numbers": numbers}))
    shown = text.removeprefix("Take ").removesuffix(" and stop.")
    *items, mark = shown.split(", ")
    assert (items, mark) == (list(map(str, numbers.value[: len(items)])), CUT)
    assert LONGEST_VALUE - 20 < len(shown) <= LONGEST_VALUE


@pytest.mark.parametrize("innermost", ["", "x"])
def test_records_that_repeat_their_fields_end(innermost):
    kind, value = TEXT, innermost
    for _ in range(8):
        kind, value = Record("layer", {"a": kind}, shown="{a}" * 600), (value,)
    text = ENGLISH.show(kind, value)
    assert text.endswith(CUT)
    assert len(text) <= LONGEST_VALUE


def test_a_short_log_is_whole_and_in_order():
    game = orchard()
    said = [event.text for event in game.reply.events if event.kind != "info"]
    for line in ("a3 p5", "", "u4", "", "", ""):
        said += [event.text for event in send(game, line).events]
    below_headings = [event.text for event in send(game, "log").events if not event.text[0].isdigit()]
    assert [text.strip() for text in below_headings] == [text.strip() for text in said]


@not_on_windows("It needs links")
def test_a_stale_translation_is_not_compared_with_a_variant_that_leads_out(tmp_path):
    for folder in ("variants", "translations"):
        (tmp_path / "game" / "orchard" / folder).mkdir(parents=True)
    beside, private = tmp_path / "game" / "orchard", tmp_path / "private.yaml"
    private.write_text("about: The code of the safe is 1234.", "utf-8")
    (beside / "translations" / "xx.yaml").write_text("format: 1\ntexts: {The code of the safe is: x}", "utf-8")
    rules, variant = interpreter.load(edited(tmp_path / "game")), beside / "variants" / "v.yaml"

    def checked():
        report = Report()
        check_translations(rules, report)
        return "\n".join(map(str, report.faults))

    variant.symlink_to(private)
    assert "1234" not in checked()
    private.replace(variant)
    assert "1234" in checked()

"""Every call that the app makes, in CPython, on a usual input and on one ten times its size."""

import json
from collections.abc import Callable, Iterator, Mapping
from functools import partial
from random import Random
from typing import Any, NamedTuple

from web.backend import every_call, handle, own_files

from .growth import alone, seconds, timed
from .measuring import Row

EN = {"lang": "en"}
CHANGES = [
    "settings.limit_N: {default: N, about: A limit of ours.}",
    "terms.rich_N: guilders > limit_N",
    "state.coins_N: {start: N}",
    "priorities.discard.prefer.ours_N: {before: low_die, value: {avoid: price == N and rich_N}}",
    "actions.gift_N: {needs: rich_N, say: It gains a coin., do: coins_N += 1}",
]
DECK = """format: 1
id: deck
title: Deck
data:
  cards: {columns: {id: number, words: text, cost: number}, unique: id, rows: [{id: 1, words: One, cost: 1}]}
decks: {pile: {cards: cards}}
flow: {turn: {times: 9, do: [{draw: pile, into: card}, say: 'It draws {card}.', ask: Go on.]}}
"""
Requests = dict[str, dict[str, Any]]


class Case(NamedTuple):
    """The user's files in base64, and the arguments of each call."""

    files: dict[str, str]
    requests: Requests


def ask(call: str, **arguments: object) -> Any:
    reply = json.loads(handle(json.dumps({"call": call, **arguments})))
    if "faults" in reply:
        raise AssertionError(f"`{call}` was refused: {reply['faults'][0]}")
    return reply["result"]


def packed(texts: Mapping[str, str]) -> dict[str, str]:
    return {name: own_files.packed(text.encode()) for name, text in texts.items()}


def house_rules(count: int) -> dict[str, str]:
    """Each has a formula that no shipped rule has."""
    text = "format: 1\nid: rule-N\nextends: bruges\ntitle: Rule N\nchange:\n  actions.workers.needs: guilders + N > 6\n"
    return {f"bruges/variants/rule-{at}.yaml": text.replace("N", str(at)) for at in range(count)}


def many_changes(count: int) -> dict[str, str]:
    entries = (f"  {each.replace('N', str(at))}\n" for at in range(count // len(CHANGES)) for each in CHANGES)
    return {"bruges/variants/many.yaml": "format: 1\nid: many\nextends: bruges\nadd:\n" + "".join(entries)}


def _making(cards: int) -> tuple[dict[str, Any], dict[str, Any]]:
    """The requests that make an Automa from a spreadsheet, and that give it its cards."""
    sheet = own_files.packed("".join(["text,copies\n", *(f"Card {at},1\n" for at in range(cards))]).encode())
    from_sheet = {"name": "Rival", "file": "cards.csv", "content": sheet, **EN}
    own_files.kept.clear()
    new = ask("new_from_sheet", **from_sheet)
    ask("put_files", files=new["files"])
    return from_sheet, {"game": new["game"], "table": new["table"]["table"], "cards": new["table"]["cards"], **EN}


def made_automa(cards: int) -> dict[str, str]:
    return dict(ask("made_cards", **_making(cards)[1])["files"])


def _library(count: int) -> Case:
    files = packed(house_rules(count))
    first, game = next(iter(files)), {"game": "bruges"}
    rules, named = {"rules": game | {"variants": ["rule-0"]}}, {"name": "Mine"}
    requests: Requests = {
        "catalogue": EN,
        "put_files": {"files": files},
        "put_used_ids": {"ids": list(files)},
        "put_passed": {"digests": list(files)},
        "remove_files": {"names": list(files)},
        "admit": {"files": files, "mains": list(files)},
        "listing": {"file": first, **EN},
        "set_up": rules | EN,
        "start": rules | EN,
        "images_of": rules,
        "share": {"id": "rule-0"},
        "card_tables": game | EN,
        "shipped_files": game,
        "sides_to_compare": game | {"variant": "rule-0", **EN},
        "import_copy": {"files": {first: files[first]}, **EN},
        "new_house_rule": game | named | {"like": "rule-0"},
        "new_ruleset": named | {"starter": None, "files": {}},
        "new_made": named | {"start": "deck", **EN},
        "copy_shipped": named | {"file": "bruges.yaml"},
        "starters": {"files": {f"{at}.yaml": DECK for at in range(count)}, **EN},
    }
    return Case(files, requests)


def _changes(count: int) -> Case:
    [(file, text)] = many_changes(count).items()
    files = packed({file: text})
    ask("put_files", files=files)
    rule, drafts = {"rule": {"game": "bruges", "file": file, "text": text}, **EN}, {"file": file, "drafts": files}
    cursor = {"file": file, "text": text, "line": text.count("\n"), "column": 30}
    link = ask("share", id="many")["link"]
    requests: Requests = {
        "forms": rule,
        "form": rule | {"path": "actions.gift_1"},
        "form_choices": rule | {"path": "actions.gift_1", "field": "needs", "piece": 0},
        "form_edit": rule | {"edit": {"do": "remove", "path": "actions.gift_1"}},
        "review": drafts | EN,
        "review_examples": drafts,
        "completions": cursor,
        "meaning_at": cursor,
        "file_text": {"file": file},
        "trial": {"file": file, "seed": 1, "level": None, "played": [], **EN},
        "aid": {"rules": {"game": "bruges", "variants": ["many"]}, **EN},
        "open_link": {"link": link, **EN},
        "import_file": {"name": "many.yaml", "content": own_files.packed(text.encode() + b"# newer\n"), **EN},
    }
    return Case(files, requests)


def _lines(count: int) -> Case:
    random, reply = Random(1), ask("start", rules={"game": "bruges"}, seed=1, **EN)
    game, save = {"game": reply["game"]}, reply["save"]["text"]
    while (view := reply["view"])["lines"] < count or view["question"]["id"] != "effect":
        held = next(len(each["value"]) for each in view["state"] if each["name"] == "hand")
        cards = " ".join("".join(map(random.choice, ("byrnp", "0369", "owal"))) for _ in range(5 - held))
        line = {"dice": "".join(random.choices("123456", k=5)), "drawn": cards}.get(view["question"]["id"], "")
        reply = ask("act", **game, input={"line": line})
        save += reply["save"]["text"]
    requests: Requests = {
        **dict.fromkeys(("log", "score", "images", "game_aid", "trial_inputs", "close"), game),
        "open": {"save": save},
        "sum_up": {"save": save, **EN},
        "act": game | {"input": {"line": ""}},
        "why": game | {"move": view["lines"]},
        "touched": game | {"name": "hand", "place": 1},
        "command_allows": game | {"name": "ran_out"},
        "earlier_line": game | {"number": view["lines"]},
        "trial_as_example": game | {"text": "", "title": "Ours"},
    }
    return Case({}, requests)


def _cards(count: int) -> Case:
    def cards(words: str) -> list[dict[str, Any]]:
        rows = ({"id": at, "words": f"{words} {at}", "cost": at % 7} for at in range(count))
        return [{"id": at, "values": row, "unread": {}, "borrowed": False} for at, row in enumerate(rows)]

    from_sheet, made_cards = _making(count)
    made = {"game": made_cards["game"], **EN}
    table = {"rules": {"game": "deck"}, "table": "cards", "cards": cards("Card")}
    requests: Requests = {
        "check_cards": table | EN,
        "add_cards": table | {"added": cards("Other")},
        "write_cards": table | {"separator": ",", "ready": True},
        "new_from_sheet": from_sheet,
        "made_cards": made_cards,
        "made_form": made,
        "made_edit": made | {"edit": {"do": "add", "path": "counters", "field": "", "value": "Gold"}},
    }
    return Case(packed({"deck.yaml": DECK}) | made_automa(count), requests)


def _games(count: int) -> Case:
    sides = {"sides": [{"game": "bruges"}, {"game": "bruges", "level": "hard"}]}
    batch = sides | {"seed": 1, "first": 0, "games": count}
    return Case({}, {"simulate": batch, "comparison": sides | {"tally": ask("simulate", **batch), **EN}})


INPUTS: dict[str, tuple[int, Callable[[int], Case]]] = {
    "house rules": (5, _library),
    "changes": (50, _changes),
    "lines": (60, _lines),
    "cards": (40, _cards),
    "games": (100, _games),
}


def _seconds(case: Case, name: str) -> float:
    """The one more file makes sure that nothing is still loaded from making the case."""
    ask("put_files", files=case.files | {"unrelated.txt": ""})
    return seconds(partial(ask, name, **case.requests[name]))


def _rows(what: str, only: tuple[str, ...] = ()) -> Iterator[Row]:
    usual, make = INPUTS[what]
    every_call()
    cases = []
    for size in (10 * usual, usual):
        cases.append(make(size))
        own_files.kept.clear()
    ask("put_files", files=packed(house_rules(1)))
    ask("listing", file=next(iter(house_rules(1))), **EN)  # imports and the grammar would hide the growth
    own_files.kept.clear()
    for name in only or cases[0].requests:
        yield timed(f"ten times {usual} {what}: call {name}", [partial(alone, _seconds, case, name) for case in cases])


def forms() -> Iterator[Row]:
    return _rows("changes", ("forms", "form_edit"))


def calls() -> Iterator[Row]:
    missing = set(every_call())
    for what in INPUTS:
        for row in _rows(what):
            missing.discard(row.what.rpartition(" ")[2])
            yield row
    yield Row("calls that this table lacks", len(missing), 0, unit="", detail=", ".join(sorted(missing)) or "none")

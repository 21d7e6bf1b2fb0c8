"""Any request to the bridge gets a reply of the promised shape, or a refusal that changes nothing."""

import json
from functools import cache
from types import UnionType
from typing import Any, Literal, NotRequired, Union, get_args, get_origin, get_type_hints, is_typeddict

from fuzz.edits import STRANGERS, edited_document, edited_text
from fuzz.fuzzing import MILL, RANDOMS, assert_worded, effort, files_of
from hypothesis import given, note
from packing import everything_in, packed, zipped
from page import Page, ask, packed_texts, store

from web.backend import every_call, handle, own_files

CALLS = every_call()
FILES = files_of(MILL)
TEXT, WINDY = FILES["mill.yaml"], "mill/variants/windy.yaml"
RULES = {"game": "mill", "variants": [], "level": "harsh", "settings": {"prices": {"rye": 2}}}
RULES["data"] = {"buyers": "mill/buyers.csv"}
SIDES = [{"game": "mill"}, RULES]
RULE = {"game": "mill", "file": WINDY, "text": FILES[WINDY]}
CARDS = [{"id": 1, "values": {"name": "Ann", "wants": "rye", "pays": 2}, "unread": {"eager": "?"}, "borrowed": False}]
SACK = {"grain": "rye", "size": 2, "wet": False}
INPUTS = [
    *({"answer": [SACK]}, {"default": True}, {"roll": True}, {"line": "coins +1"}, {"undo": 1}, {"redo": 1}),
    {"corrections": [{"path": ["store", 1, "size"], "sign": "+", "value": 1}]},
    {"corrections": [{"path": ["road", "discards"], "sign": "=", "value": []}]},
    {"command": "spill", "arguments": {"sack": SACK}},
    {"command": "peek", "arguments": {"deck": "road"}},
    {"fix": 1, "input": {"answer": [SACK]}},
]
EDITS = [
    {"do": "put", "path": "tables.mood.rich", "field": "when", "piece": 2, "value": 7},
    {"do": "put", "path": "settings.prices", "field": "default", "value": {"rye": 2, "oat": 2}},
    {"do": "put", "path": "dice.wind", "field": "faces", "value": 1},
    {"do": "add", "path": "priorities.best.prefer", "value": {"lowest": "size"}, "name": "small"},
    {"do": "add", "path": "grids.work.scenarios.selling", "name": "idle"},
    *({"do": do, "path": "priorities.best.prefer.dear"} for do in ("earlier", "remove", "take_back")),
    {"do": "about", "path": "", "value": "Ours"},
]
ODD = ["\ud800", "mill", "bruges", "mill/variants", "mill.yaml/x.yaml", "mill/", "x" * 300, "é" * 100, "settings"]
ODD += ["flow.morning.do", "levels.mild", "grids.work", "messages.x", "reword", "state.load", "data.buyers", "xx"]


@cache
def made_earlier():
    return ask("simulate", sides=SIDES, seed=1, first=0, games=3), ask("share", id="mill")["link"]


def sound_requests(page, random):
    game, en, (tally, link) = {"game": page.game}, {"lang": "en"}, made_earlier()
    file = random.choice([name for name in FILES if name.endswith(".yaml")])
    line = random.randrange(FILES[file].count("\n"))
    cursor = {"file": file, "text": FILES[file], "line": line + 1, "column": random.randint(1, 40)}
    table, drafts = {"rules": RULES, "table": "buyers"}, {"file": file, "drafts": {file: packed(FILES[file])}}
    (rivals,) = ask("card_tables", game="rival", **en)
    values = {each["name"]: rivals["usual"].get(each["name"], False) for each in rivals["columns"]} | {"text": "Go"}
    rivals_card = {"id": 1, "values": values, "unread": {}, "borrowed": False}
    played = [
        {"question": "delivery", "input": entry}
        for entry in INPUTS
        if not entry.keys() & {"line", "undo", "redo", "fix"}
    ]
    return {
        **dict.fromkeys(("close", "images", "log", "score", "game_aid", "trial_inputs"), game),
        "images_of": {"rules": {"game": "mill", "variants": []}},
        "review": drafts | en,
        "review_examples": drafts,
        "listing": {"file": random.choice(["mill.yaml", "mill/variants/windy.yaml"]), **en},
        "put_passed": {"digests": ["0" * 32]},
        "put_used_ids": {"ids": ["mine", "gone"]},
        "import_copy": {"files": {"mill.yaml": packed(TEXT)}, **en},
        "admit": {"files": {"mill": "", "mill.yaml": packed(TEXT)}, "mains": ["mill.yaml"]},
        **dict.fromkeys(("completions", "meaning_at"), cursor),
        "put_files": {"files": {"more/a.yaml": packed(TEXT), "b.yaml": packed("")}},
        "remove_files": {"names": ["mill/examples.yaml"]},
        "catalogue": en,
        "sum_up": {"save": page.save, **en},
        "set_up": {"rules": RULES, **en},
        "start": {"rules": RULES, "seed": 1, **en},
        "open": {"save": page.save, "lang": "xx"},
        "act": game | {"input": random.choice(INPUTS)},
        "why": game | {"move": 1, "event": 0},
        "touched": game | {"name": "store", "place": 1},
        "command_allows": game | {"name": "spill"},
        "earlier_line": game | {"number": 1},
        "aid": {"rules": RULES, **en},
        "card_tables": {"game": "mill", **en},
        "add_cards": table | {"cards": CARDS, "added": CARDS[::-1]},
        "check_cards": table | {"cards": CARDS, **en},
        "write_cards": table | {"cards": CARDS, "separator": ";", "ready": False},
        "forms": {"rule": RULE, **en},
        "form": {"rule": RULE, "path": "actions.sell", **en},
        "form_choices": {"rule": RULE, "path": "tables.mood.rich", "field": "when", "piece": 0, **en},
        "form_edit": {"rule": RULE, "edit": random.choice(EDITS), **en},
        "new_house_rule": {"game": "mill", "name": "Mine", "like": "windy"},
        "import_file": {"name": "a.zip", "content": packed(zipped(FILES)), "beside": {"b.csv": packed("a,b")}, **en},
        "open_link": {"link": link, **en},
        "share": {"id": "windy", "game": "mill"},
        "simulate": {"sides": SIDES, "seed": 1, "first": 3, "games": 2, "tally": tally},
        "sides_to_compare": {"game": "mill", "variant": "windy", **en},
        "comparison": {"sides": SIDES, "tally": tally, **en},
        "shipped_files": {"game": "bruges"},
        "file_text": {"file": random.choice([file, "mill/translations/de.yaml"])},
        "starters": {"files": {"mill.yaml": TEXT, "mill/translations/en.yaml": "texts: {The Mill: A}"}, **en},
        "new_ruleset": {"name": "mine", "starter": "mill.yaml", "files": FILES},
        "copy_shipped": {"file": "bruges/variants/prose.yaml", "name": "Ours"},
        "trial": {"file": "mill.yaml", "seed": 1, "level": "harsh", "played": random.sample(played, 2), **en},
        "new_made": {"name": "Rival", "start": random.choice(["deck", "die"]), **en},
        "new_from_sheet": {"name": "Rival", "file": "a.csv", "content": packed("text,copies\nGo,2\n"), **en},
        "made_form": {"game": "rival", **en},
        "made_edit": {"game": "rival", "edit": {"do": "add", "path": "counters", "field": "", "value": "Gold"}, **en},
        "made_cards": {"game": "rival", "table": rivals["name"], "cards": [rivals_card], **en},
        "trial_as_example": game | {"text": FILES["mill/examples.yaml"], "title": "Ours"},
    }


def set_the_table(home):
    ask("remove_files", names=list(own_files.in_force()))
    store(packed_texts(FILES))
    store(ask("new_made", name="Rival", start="deck", lang="en")["files"])
    page = Page("mill")
    page.type("r2", "coins +1")
    while page.question["id"] != "delivery":
        page.type("")
    return page


def kept_in_kind(value, random):
    """Another value of the same type, which gets past the check of the request's shape."""
    if isinstance(value, dict | list) and value:
        key = random.choice(list(value) if isinstance(value, dict) else range(len(value)))
        changed = value.copy()
        changed[key] = kept_in_kind(value[key], random)
        if isinstance(value, dict) and "." in key and random.random() < 0.5:  # a file's name
            changed[kept_in_kind(key, random)] = changed.pop(key)
        return changed
    if isinstance(value, str) and any(map(str.isalnum, value)) and random.random() < 0.6:
        return edited_text(value, random)
    return random.choice([each for each in (*STRANGERS, *ODD) if type(each) is type(value)])


hints = cache(lambda thing: get_type_hints(thing, include_extras=True))


def has_shape(value, kind):
    """Whether JSON is of the type that the page is told to expect."""
    origin, parts = get_origin(kind), get_args(kind)
    if origin in (Union, UnionType, NotRequired):
        return any(has_shape(value, part) for part in parts)
    if origin is Literal:
        return value in parts
    if origin is tuple:
        return isinstance(value, list) and len(value) == len(parts) and all(map(has_shape, value, parts))
    if origin in (list, dict):
        items = value.values() if isinstance(value, dict) else value
        return isinstance(value, origin) and all(has_shape(item, parts[-1]) for item in items)
    if is_typeddict(kind) and isinstance(value, dict):
        fields = hints(kind)
        needed = {key for key in kind.__required_keys__ if get_origin(fields[key]) is not NotRequired}
        return needed <= value.keys() <= fields.keys() and all(has_shape(value[key], fields[key]) for key in value)
    return kind is Any or type(value) is kind or (kind, type(value)) == (float, int)


def answered(home, call, arguments):
    request, before = json.dumps({"call": call, **arguments}), dict(own_files.in_force())
    note(request)
    reply = json.loads(handle(request))
    if "faults" in reply:
        assert any(fault["severity"] == "error" for fault in reply["faults"])
        for fault in reply["faults"]:
            assert_worded(fault["message"])
    else:
        json.dumps(reply, allow_nan=False)
        assert has_shape(reply["result"], hints(CALLS[call])["return"]), call
    if "faults" in reply or call not in ("put_files", "remove_files"):
        assert own_files.in_force() == before
    assert everything_in(home.parent) == {}
    return reply


@effort(0.02)
@given(RANDOMS)
def test_each_call_has_a_sound_request(home, random):
    requests = sound_requests(set_the_table(home), random)
    assert requests.keys() == CALLS.keys()
    for call in sorted(requests, key=lambda call: call in ("close", "remove_files", "put_files")):
        assert "result" in (reply := answered(home, call, requests[call])), (call, reply)


@effort(0.15)
@given(RANDOMS)
def test_any_slip_in_a_request(home, random):
    page = set_the_table(home)
    for _ in range(25):
        requests = sound_requests(page, random)
        call = random.choice([*requests, *["act", "form_edit"] * 5])
        slip = random.choice([kept_in_kind, kept_in_kind, edited_document])
        language = {"page_lang": random.choice(["en", "de", "it"])}
        reply = answered(home, call, slip(requests[call], random) | language)
        if call == "act" and "result" in reply:
            before = page.view
            assert not page._take(reply["result"])["refusal"] or page.view == before

"""Talks to the bridge as the app's page does: JSON both ways, and the save kept on this side."""

import json
from base64 import b64encode

from interpreter.authoring import statistics
from interpreter.authoring.files import home
from interpreter.authoring.simulation import Tally
from web.backend import handle
from web.backend.choosing import rules_for


def reply_to(call, **arguments):
    return json.loads(handle(json.dumps({"call": call, **arguments})))


def ask(call, **arguments):
    reply = reply_to(call, **arguments)
    assert "faults" not in reply, reply
    return reply["result"]


def fault_ids(call, **arguments):
    return [fault["id"] for fault in reply_to(call, **arguments).get("faults", [])]


def figures(sides, tally):
    """What `simulate --json` would give for the page's games."""
    rules = [rules_for(side, unattended=True) for side in sides]
    return json.loads(json.dumps(statistics.figures(rules, Tally.from_json(tally))))


STORED = {}  # the user's files in base64, as the page keeps them


def packed_texts(files):
    return {name: b64encode(text.encode()).decode() for name, text in files.items()}


def store(files):
    ask("put_files", files=files)
    STORED.update(files)


def put(files):
    """The terminal gets them too, so that a test can hold the two against each other."""
    for name, text in files.items():
        path = home() / "rulesets" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text.encode())
    store(packed_texts(files))


def on_another_phone(files=None):
    ask("remove_files", names=list(STORED))
    ask("put_used_ids", ids=[])
    STORED.clear()
    store(packed_texts(files or {}))


class Page:
    def __init__(self, game=None, seed=3, lang="en", save="", **rules):
        self.save = save
        self._take(
            ask("open", save=save) if save else ask("start", rules={"game": game, **rules}, lang=lang, seed=seed)
        )

    def _take(self, reply):
        if reply["save"]:
            self.save = ("" if reply["save"]["whole"] else self.save) + reply["save"]["text"]
        self.reply, self.view, self.game = reply, reply["view"], reply["game"]
        self.question = self.view["question"]
        self.state = {each["name"]: each["value"] for each in self.view["state"]}
        return reply

    def try_(self, **given):
        return self._take(ask("act", game=self.game, input=given))

    def act(self, **given):
        assert self.try_(**given)["refusal"] is None, (given, self.reply["refusal"])
        return self.reply

    def type(self, *lines):
        return [self.act(line=line) for line in lines][-1]

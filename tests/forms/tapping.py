"""Makes a house rule as the page does: only by what the forms show and offer."""

import re
from pathlib import Path

from page import ask, put

ROOT = Path(__file__).parents[2]
SAMPLES = re.findall(r"```yaml\n# ([\w-]+)\.yaml\n(.*?)```", (ROOT / "docs/recipes.md").read_text("utf-8"), re.DOTALL)


def best(wanted, labels):
    """The shortest that has all these words."""
    fitting = [label for label in labels if set(wanted.split()) <= {each.strip("()") for each in label.split()}]
    assert fitting, labels
    return min(fitting, key=len)


class Workshop:
    def __init__(self, game, like="", text=None, lang="en"):
        new = ask("new_house_rule", game=game, name="mine", like=like)
        self.lang, self.rule = lang, {"game": game, "file": new["file"], "text": text or new["text"]}
        self.view, self.chosen = self.ask("forms"), None

    def ask(self, call, **arguments):
        reply = ask(call, rule=self.rule, lang=self.lang, **arguments)
        assert "workshop_" not in str(reply)  # a word that the catalogue lacks is shown as its id
        return reply

    @property
    def text(self):
        return self.rule["text"]

    @property
    def body(self):
        """The text below its heading."""
        return self.text.partition("\nextends:")[2].partition("\n")[2]

    @property
    def groups(self):
        return {group["path"]: group for section in self.view["sections"] for group in section["groups"]}

    @property
    def rules(self):
        return {rule["path"]: rule for group in self.groups.values() for rule in group["rules"]}

    def keep(self):
        put({self.rule["file"]: self.text})

    def edit(self, do, path, **more):
        self.view = self.ask("form_edit", edit={"do": do, "path": path, **more})
        self.rule["text"] = self.view["text"]
        return self

    def open(self, path):
        assert path in self.rules
        self.view |= {"path": path, "form": self.ask("form", path=path)}
        return self

    def field(self, key):
        return next(field for field in self.view["form"]["fields"] if field["key"] == key)

    def put(self, key, value):
        assert self.field(key).keys() & {"editor", "sentence", "options", "formula"}
        return self.edit("put", self.view["path"], field=key, value=value)

    def press(self, button, path):
        assert button in self.rules[path]["can"]
        return self.edit(button, path)

    def add(self, group, heading=None, label=None, name=""):
        assert self.groups[group]["adds"]
        offered = self._find(self.groups[group]["offers"], heading, label) if heading else {"value": None}
        return self.edit("add", group, value=offered["value"], name=name or offered.get("name", ""))

    def _find(self, groups, heading, label):
        offers = [offer for group in groups if heading in (None, group["title"]) for offer in group["offers"]]
        found = best(label, [offer["label"] for offer in offers])
        return next(offer for offer in offers if offer["label"] == found)

    def tap(self, key, label):
        """The last piece of a formula that reads so."""
        labels = [piece["label"] for piece in self.field(key)["formula"]["pieces"]]
        label = best(label, labels)
        self.chosen = key, max(at for at, each in enumerate(labels) if each == label)
        return self

    def choices(self):
        key, piece = self.chosen
        return self.ask("form_choices", path=self.view["path"], field=key, piece=piece)

    def pick(self, *labels):
        """Each in turn. A number or a list is given to the piece's own control."""
        for label in labels:
            (key, piece), choices = self.chosen, self.choices()
            if not isinstance(label, str):
                assert choices["editor"]
                self.edit("put", self.view["path"], field=key, piece=piece, value=label)
                continue
            offer = self._find(choices["groups"], None, label)
            ends = [each.get("end") for each in self.put(key, offer["value"]).field(key)["formula"]["pieces"]]
            self.chosen = (key, ends.index(offer["next"])) if "next" in offer else None
        return self

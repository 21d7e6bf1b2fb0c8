"""House rules by forms. The page holds the variant's text, and sends it with each call."""

from contextlib import suppress
from functools import lru_cache
from typing import TypedDict

from interpreter.authoring import search_paths
from interpreter.authoring.check import load_and_try
from interpreter.authoring.files import File
from interpreter.authoring.gathering import gather
from interpreter.core.faults import AutomaError, Fault, Report, error
from interpreter.core.reading.images import is_path
from interpreter.core.reading.merge import Selection
from interpreter.core.tree.parts import Path
from interpreter.core.tree.ruleset import Ruleset
from interpreter.words.translations import nearest_wording
from interpreter.words.wording import ENGLISH

from . import own_files
from .calls import call
from .choosing import selection
from .fault_views import FaultView, fault_view
from .forms.edits import edited, field_at, piece_at
from .forms.fields import rule_form
from .forms.house_rule import OpenHouseRule
from .forms.overview import Overview, changes_of, nearest_form, parent_of, why_text
from .forms.records import FormChange, FormChoices, FormEdit, FormParent, FormSection, RuleForm
from .forms.replacements import choices
from .library import Listing, check_id, free_id, listing_of
from .yaml_text import YamlText, block


class HouseRule(TypedDict):
    """`file` is its name among the user's files, where it need not be kept yet."""

    game: str
    file: str
    text: str


class FormFault(FaultView):
    """A trial game sticks. `rule` is the path of the form that shows the change to blame, if one does."""

    rule: str


class HouseRuleView(TypedDict):
    """`path` is that of the rule that an edit changed or added, and `form` is that rule's.

    `needs_text` says what no form can do, and why.
    """

    text: str
    listing: Listing
    sections: list[FormSection]
    needs_text: list[str]
    changes: list[FormChange]
    builds_on: FormParent | None
    faults: list[FormFault]
    warnings: list[FaultView]
    path: str
    form: RuleForm | None


class NewHouseRule(TypedDict):
    """`files` are to be kept with it: the translations of the one that it is a copy of."""

    id: str
    file: str
    text: str
    files: dict[str, str]


@lru_cache(maxsize=1)
def _base(game: str, parents: tuple[str, ...], other_files: object) -> Ruleset:
    return own_files.load_rules(Selection(game, parents))


@lru_cache(maxsize=3)
def _opened(game: str, file: str, text: str, lang: str, other_files: object) -> tuple[OpenHouseRule, list[Fault]]:
    """With the fault at which a trial game sticks."""
    rules, stuck = load_and_try(Selection(game, [str(own_files.own_path(file))]), own_files.disk())
    base = _base(game, tuple(map(str, rules.merged.files[1:-1])), other_files)
    return OpenHouseRule(base, rules, text, nearest_wording(rules, lang)), stuck


def _open(rule: HouseRule, lang: str) -> tuple[OpenHouseRule, list[Fault]]:
    """Keeping the house rule itself changes the user's files, but is no reason to load the rules again."""
    if is_path(rule["game"]):
        raise error("bad_request", where="`game`")
    with own_files.trying({rule["file"]: b""}):
        other_files = own_files.version()
    with own_files.trying({rule["file"]: rule["text"].encode(errors="replace")}):
        return _opened(rule["game"], rule["file"], rule["text"], lang, other_files)


def _view(rule: HouseRule, lang: str, path: Path) -> HouseRuleView:
    (house, stuck), content = _open(rule, lang), rule["text"].encode(errors="replace")
    with own_files.trying({rule["file"]: content}):
        check_id(rule["file"], content)
        listing = listing_of(own_files.own_path(rule["file"]), house.rules, [], lang)
    known = {ENGLISH.say(fault) for fault in house.base.warnings}
    blamed = [nearest_form(house, Path.parse(each.values.get("path", ""))) for each in stuck]
    overview, edited_rule = Overview(house), house.shown.get(path)
    return {
        "text": house.text,
        "listing": listing,
        "sections": overview.sections,
        "needs_text": why_text(house),
        "changes": changes_of(house, overview.views),
        "builds_on": parent_of(house),
        "faults": [
            {**fault_view(each), "rule": str(to.path) if to else ""} for each, to in zip(stuck, blamed, strict=True)
        ],
        "warnings": [fault_view(each) for each in house.rules.warnings if not stuck and ENGLISH.say(each) not in known],
        "path": str(path),
        "form": rule_form(house, edited_rule) if edited_rule else None,
    }


@call
def forms(rule: HouseRule, lang: str) -> HouseRuleView:
    return _view(rule, lang, Path())


@call
def form(rule: HouseRule, lang: str, path: str) -> RuleForm | None:
    """Of the rule at that path, or else the nearest."""
    house, _ = _open(rule, lang)
    found = nearest_form(house, Path.parse(path))
    return rule_form(house, found) if found else None


@call
def form_choices(rule: HouseRule, lang: str, path: str, field: str, piece: int) -> FormChoices:
    (house, _), at = _open(rule, lang), Path.parse(path)
    return choices(house, at, piece_at(house, field_at(house, at, field), piece))


@call
def form_edit(rule: HouseRule, lang: str, edit: FormEdit) -> HouseRuleView:
    """An edit with which the rules would not load gives their faults, and no text."""
    text, path = edited(_open(rule, lang)[0], edit)
    return _view(rule | {"text": text}, lang, path)


@call
def new_house_rule(game: str, name: str, like: str = "", mark: str = "") -> NewHouseRule:
    """An empty one, or a copy of the variant `like`. If that needs files of its own, the new one extends it."""
    id_ = free_id(name, "house-rule", mark)
    folder = f"{game}/variants/{id_}"

    def named(lines: list[str]) -> NewHouseRule:
        document = YamlText("\n".join(lines))
        document.put("id", id_)
        document.put("title", name, before=["extends"])
        return {"id": id_, "file": f"{folder}.yaml", "text": str(document), "files": {}}

    def extending(parent: str) -> NewHouseRule:
        return named(["format: 1", "id: new", *block("extends", parent, "")])

    if not like:
        return extending(game)
    source = gather(selection({"game": game, "variants": [like]}), own_files.disk(), Report()).files[-1]
    lines = File(source, own_files.disk()).read_text().splitlines()
    copy = named([line for line in lines if not line.startswith("# yaml-language-server")])
    for file in search_paths.translations(own_files.disk(), source, None):
        copy["files"][f"{folder}/translations/{file.path.name}"] = own_files.packed(file.read_bytes())
    with suppress(AutomaError):
        _open({"game": game, "file": copy["file"], "text": copy["text"]}, "en")
        return copy
    return extending(like)

"""House rules by forms. The page holds the variant's text, and sends it with each call."""

from contextlib import suppress
from functools import lru_cache
from typing import TypedDict

from interpreter.authoring import search_paths
from interpreter.authoring.files import File
from interpreter.authoring.gathering import gather
from interpreter.authoring.trial import load_and_try
from interpreter.core.faults import AutomaError, Fault, Report, error
from interpreter.core.reading.images import is_path
from interpreter.core.reading.merge import Selection
from interpreter.core.tree.ruleset import Ruleset
from interpreter.words.translations import nearest_wording
from interpreter.words.wording import ENGLISH

from . import own_files
from .calls import call
from .choosing import rules_for, selection
from .fault_views import FaultView, fault_view
from .forms.edits import edited, field_at
from .forms.fields import rule_form
from .forms.house_rule import OpenHouseRule
from .forms.offers import choices
from .forms.overview import Overview
from .forms.pieces import pieces
from .forms.records import FormChange, FormChoices, FormEdit, FormParent, FormSection, RuleForm
from .forms.yaml_text import YamlText, block
from .library import Listing, check_id, free_id, listing_of


class HouseRule(TypedDict):
    """`file` is its name among the user's files, where it need not be kept yet."""

    game: str
    file: str
    text: str


class FormFault(FaultView):
    """A trial game sticks. `rule` is the path of the form that shows the change to blame, if one does."""

    rule: str


class HouseRuleView(TypedDict):
    """`path` is that of the rule that an edit changed or added, and `form` is that rule's."""

    text: str
    listing: Listing
    sections: list[FormSection]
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


@lru_cache(maxsize=3)
def _loaded(game: str, file: str, text: str, other_files: object) -> tuple[Ruleset, Ruleset, list[Fault]]:
    """The rules without the house rule and with it, and where a trial game of those sticks."""
    with own_files.trying({file: text.encode(errors="replace")}):
        rules, stuck = load_and_try(Selection(game, [str(own_files.own_path(file))]), own_files.disk())
        parents = [str(path) for path in rules.merged.files[1:-1]]
        base = own_files.load_rules(Selection(game, parents)) if parents else _game(game, other_files)
    return base, rules, stuck


@lru_cache(maxsize=3)
def _opened(game: str, file: str, text: str, lang: str, other_files: object) -> OpenHouseRule:
    base, rules, stuck = _loaded(game, file, text, other_files)
    return OpenHouseRule(base, rules, text, nearest_wording(rules, lang), stuck)


@lru_cache(maxsize=1)
def _game(game: str, other_files: object) -> Ruleset:
    return rules_for({"game": game})


def _open(rule: HouseRule, lang: str) -> OpenHouseRule:
    """Keeping the house rule itself changes the user's files, but is no reason to load the rules again."""
    if is_path(rule["game"]):
        raise error("bad_request", where="`game`")
    with own_files.trying({rule["file"]: b""}):
        other_files = own_files.version()
    return _opened(rule["game"], rule["file"], rule["text"], lang, other_files)


def _view(rule: HouseRule, lang: str, path: str) -> HouseRuleView:
    house = _open(rule, lang)
    overview = Overview(house)
    with own_files.trying({rule["file"]: rule["text"].encode(errors="replace")}):
        check_id(rule["file"], rule["text"].encode(errors="replace"))
        listing = listing_of(own_files.own_path(rule["file"]), house.rules, [], lang)
    known = {(fault.id, ENGLISH.say(fault)) for fault in house.base.warnings}
    warnings = [fault for fault in house.rules.warnings if (fault.id, ENGLISH.say(fault)) not in known]
    return {
        "text": house.text,
        "listing": listing,
        "sections": overview.sections,
        "changes": overview.changes(),
        "builds_on": overview.parent(),
        "faults": [
            {**fault_view(each), "rule": overview.shown_in(each.values.get("path", ""))} for each in house.stuck
        ],
        "warnings": [] if house.stuck else [fault_view(fault) for fault in warnings],
        "path": path,
        "form": rule_form(house, path),
    }


@call
def forms(rule: HouseRule, lang: str) -> HouseRuleView:
    return _view(rule, lang, "")


@call
def form(rule: HouseRule, lang: str, path: str) -> RuleForm | None:
    return rule_form(_open(rule, lang), path)


@call
def form_choices(rule: HouseRule, lang: str, path: str, field: str, piece: int) -> FormChoices:
    house = _open(rule, lang)
    made = field_at(house, path, field)
    found = pieces(house, made.formula) if made.formula else []
    if not 0 <= piece < len(found):
        raise error("bad_request", where="`piece`")
    return choices(house, path, found[piece], made.locals)


@call
def form_edit(rule: HouseRule, lang: str, edit: FormEdit) -> HouseRuleView:
    """An edit with which the rules would not load gives their faults, and no text."""
    text, path = edited(_open(rule, lang), edit)
    return _view(rule | {"text": text}, lang, path)


@call
def new_house_rule(game: str, name: str, like: str = "", mark: str = "") -> NewHouseRule:
    """An empty one, or a copy of the variant `like`. If that needs files of its own, the new one extends it."""
    id_ = free_id(name, "house-rule", mark)
    folder = f"{game}/variants/{id_}"

    def named(lines: list[str]) -> NewHouseRule:
        document = YamlText("\n".join(lines))
        document.put(["id"], id_)
        document.put(["title"], name, before=["extends"])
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

"""What the commands share: RULES, and the language."""

from collections.abc import Callable
from dataclasses import replace
from functools import wraps
from typing import Any

import click

from ..authoring.files import File, typed_path
from ..core.messages import harmless
from ..core.reading.merge import Selection
from ..core.tree.rules import Level
from ..core.tree.ruleset import Ruleset
from ..words.faults import worded
from ..words.translations import languages
from ..words.wording import Wording
from . import system


def remember(context: click.Context, option: click.Parameter, given: Any) -> Any:
    """For `language`, which is also needed once the command has ended."""
    context.ensure_object(dict)[option.name] = given
    return given


as_json = click.option("--json", "as_json", is_flag=True, callback=remember, help="Write JSON, for programs.")
lang = click.option(
    "--lang", metavar="CODE", callback=remember, help="The language, such as en, it or de. Default: your system's."
)


def _pairs(context: click.Context, option: click.Parameter, given: tuple[str, ...]) -> dict[str, str]:
    for each in given:
        if "=" not in each:
            raise click.BadParameter(wording().phrase("needs_the_form", given=each, form=option.metavar))
    return {name.strip(): value for name, _, value in (each.partition("=") for each in given)}


def settings(about: str) -> Callable[[Callable[..., None]], Callable[..., None]]:
    return click.option("--set", "settings", metavar="NAME=VALUE", multiple=True, callback=_pairs, help=about)


def _unzipped(name: str, as_variant: bool = False) -> str:
    if not name.lower().endswith(".zip"):
        return name
    from ..authoring.bundles import rules_in_zip  # few runs need it

    return rules_in_zip(name, as_variant)


def rules(command: Callable[..., None]) -> Callable[..., None]:
    """Gives the command one `choice` for GAME and its four options."""

    @click.argument("game")
    @click.option(
        "--variant", "variants", metavar="V", multiple=True, help="A variant, by name or path. May be repeated."
    )
    @click.option("--level", metavar="L", help="The difficulty level.")
    @settings("Change a setting.")
    @click.option(
        "--data", metavar="NAME=FILE", multiple=True, callback=_pairs, help="Load a data table from CSV or .xlsx."
    )
    @wraps(command)
    def with_choice(game: str, variants: list[str], level: str | None, settings: Any, data: Any, **rest: Any) -> None:
        unzipped = [_unzipped(each, as_variant=True) for each in variants]
        command(Selection(_unzipped(game), unzipped, level, settings, data), **rest)

    return with_choice


def as_typed(choice: Selection) -> list[str]:
    flags = {
        "--variant": choice.variants,
        "--level": [choice.level] if choice.level else [],
        "--set": [f"{name}={value}" for name, value in choice.settings.items()],
        "--data": [f"{name}={file}" for name, file in choice.data.items()],
    }
    return [choice.game, *(word for flag, values in flags.items() for value in values for word in (flag, value))]


def on_top(choice: Selection, base: Ruleset, against: str) -> Selection:
    """`--against` is a setting, a level or a variant, and wins over whatever was chosen before."""
    if "=" in against and not File(typed_path(against)).exists():
        name, _, value = against.partition("=")
        return replace(choice, settings={**choice.settings, name.strip(): value})
    if isinstance(level := base.sections["levels"].get(against), Level):
        return replace(choice, level=against, settings={**choice.settings, **level.written})
    return replace(choice, on_top=against)


def system_language(ruleset: Ruleset | None = None) -> str:
    known = languages(ruleset)
    return next((code for code in system.preferred_languages() if code in known), "en")


def language(given: dict[str, Any] | None = None) -> str:
    """Programs read English, unless they ask for another language."""
    if given is None:
        context = click.get_current_context(silent=True)
        given = context.ensure_object(dict) if context else {}
    return given.get("lang") or ("en" if given.get("as_json") else system_language())


def wording() -> Wording:
    return Wording(code=language())


def warn(ruleset: Ruleset) -> None:
    """On the error stream, so that a table or JSON on the output stays whole."""
    for fault in ruleset.warnings:
        click.echo(harmless(worded(fault, wording()).text), err=True)

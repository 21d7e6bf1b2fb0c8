"""What the commands share: RULES, the language and JSON."""

from collections.abc import Callable
from dataclasses import replace
from functools import wraps
from typing import Any

import click

from ..authoring.files import File, typed_path
from ..core.faults import error
from ..core.messages import harmless
from ..core.reading.merge import Selection
from ..core.tree.rules import Level
from ..core.tree.ruleset import Ruleset
from ..words.faults import worded
from .usage import placeholder, wording


def _pairs(context: click.Context, option: click.Parameter, given: tuple[str, ...]) -> dict[str, str]:
    for each in given:
        if "=" not in each:
            raise error("needs_the_form", given=each, form=placeholder(option))
    return {name.strip(): value for name, _, value in (each.partition("=") for each in given)}


as_json = click.option("--json", "as_json", is_flag=True)
lang = click.option("--lang", metavar="code", expose_value=False)  # `usage.language` gives it
level = click.option("--level", metavar="name")
settings = click.option("--set", "settings", metavar="setting", multiple=True, callback=_pairs)
against = click.option("--against", metavar="change")


def _unzipped(name: str, as_variant: bool = False) -> str:
    if not name.lower().endswith(".zip"):
        return name
    from ..authoring.bundles import rules_in_zip  # few runs need it

    return rules_in_zip(name, as_variant)


def rules(command: Callable[..., None]) -> Callable[..., None]:
    """Gives the command one `choice` for GAME and its four options."""

    @click.argument("game", metavar="game")
    @click.option("--variant", "variants", metavar="name", multiple=True)
    @level
    @settings
    @click.option("--data", metavar="table", multiple=True, callback=_pairs)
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


def warn(ruleset: Ruleset) -> None:
    """On the error stream, so that a table or JSON on the output stays whole."""
    for fault in ruleset.warnings:
        click.echo(harmless(worded(fault, wording()).text), err=True)

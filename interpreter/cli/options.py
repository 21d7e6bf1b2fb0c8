"""The command line: the options that commands share, and its help and errors in the language of the call."""

import sys
from collections.abc import Callable
from dataclasses import replace
from functools import wraps
from itertools import pairwise
from typing import Any

import click

from ..authoring.files import File, typed_path
from ..core.faults import error, unknown
from ..core.messages import Phrase, harmless, phrase, spaced
from ..core.reading.merge import Selection
from ..core.tree.rules import Level
from ..core.tree.ruleset import Ruleset
from ..words.faults import worded
from ..words.translations import languages
from ..words.wording import Wording
from . import system


def asked_language() -> str | None:
    """Programs read English, unless they ask for another. click tells nothing of a call that is wrong elsewhere."""
    context = click.get_current_context(silent=True)
    words = [part for word in (context.find_root().obj if context else sys.argv) for part in word.split("=", 1)]
    codes = [code for flag, code in pairwise(words) if flag == "--lang" and code]
    return codes[-1] if codes else "en" if "--json" in words else None


def language(rules: Ruleset | None = None) -> str:
    return asked_language() or next((code for code in system.preferred_languages() if code in languages(rules)), "en")


def wording() -> Wording:
    return Wording(code=language())


def _placeholder(parameter: click.Parameter) -> Phrase | None:
    return phrase(f"placeholder_{parameter.metavar}") if parameter.metavar else None


class Command(click.Command):
    """Its help has the id `command_NAME`. An option's is `flag_NAME`, and a `metavar` is `placeholder_NAME`."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        ctx.obj, flags = [*args], {flag: each for each in self._options(ctx) for flag in each.opts}
        try:
            return super().parse_args(ctx, args)
        except click.NoSuchOption as problem:
            raise unknown(phrase("noun_option"), problem.option_name, flags, None) from None
        except click.UsageError as problem:
            option = flags.get(getattr(problem, "option_name", "")) or getattr(problem, "param", None)
            if isinstance(option, click.Option):
                form, about = _described(option)
                raise error("wrong_option", flag=option.opts[-1], form=form, about=about) from None
            raise error("wrong_call", too_few=bool(option), form=self._form(ctx)) from None

    def format_help(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        words = wording()
        formatter.write_text(words.phrase("usage_line", form=self._form(ctx)))
        formatter.write_paragraph()
        formatter.write_text(words.phrase(f"command_{self.name}"))
        options = [(words.say(form), words.say(about)) for form, about in map(_described, self._options(ctx))]
        abouts = {name: words.phrase(f"command_{name}") for name in getattr(self, "commands", ())}
        commands = [(name, about.partition(". ")[0].rstrip(".")) for name, about in abouts.items()]
        for title, rows in (("usage_options", options), ("usage_commands", commands)):
            if rows:
                with formatter.section(words.phrase(title)):
                    formatter.write_dl(rows)

    def _options(self, ctx: click.Context) -> list[click.Option]:
        return [each for each in self.get_params(ctx) if isinstance(each, click.Option)]

    def _form(self, ctx: click.Context) -> Phrase:
        given = [each for each in self.params if isinstance(each, click.Argument)]
        words = [phrase("usage_word", word=_placeholder(each), needed=each.required) for each in given]
        return phrase("usage_form", command=ctx.command_path, words=spaced(*words), alone=not isinstance(self, Group))


def _described(option: click.Option) -> tuple[Any, Phrase]:
    return spaced(", ".join(option.opts), _placeholder(option)), phrase("flag_" + option.opts[-1].removeprefix("--"))


class Group(Command, click.Group):
    command_class = Command

    def resolve_command(self, ctx: click.Context, args: list[str]) -> Any:
        if args[0] not in self.commands:
            raise unknown(phrase("noun_commands"), args[0], self.commands, None)
        return super().resolve_command(ctx, args)


def _pairs(context: click.Context, option: click.Parameter, given: tuple[str, ...]) -> dict[str, str]:
    for each in given:
        if "=" not in each:
            raise error("needs_the_form", given=each, form=_placeholder(option))
    return {name.strip(): value for name, _, value in (each.partition("=") for each in given)}


as_json = click.option("--json", "as_json", is_flag=True)
lang = click.option("--lang", metavar="code", expose_value=False)  # `language` gives it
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

"""Reads lines and prints replies. Colour and editing are only for a terminal; marks carry the meaning."""

import json
import os
import re
import shutil
import sys
import textwrap
from collections.abc import Iterable, Sequence
from typing import Any

import click

from .. import limits
from ..reading.files import decode
from ..templates import harmless
from . import interrupts, layout, system
from .reply import Prompt, Reply

LOOKS: dict[str, tuple[str, dict[str, Any]]] = {
    "say": (">> ", {"bold": True, "fg": "yellow"}),
    "note": ("   ", {}),
    "read": ("   ", {"dim": True}),
    "info": ("", {}),
    "warning": ("!! ", {"bold": True, "fg": "red"}),
    "picture": (" | ", {"fg": "cyan"}),
    "changed": ("", {"bold": True, "fg": "yellow"}),
    "question": ("?  ", {"bold": True}),
    "hint": ("   ", {"dim": True}),
}


def width() -> int | None:
    """A pipe gets whole lines."""
    return (
        max(20, min(shutil.get_terminal_size().columns, 120))
        if sys.stdout.isatty() or "COLUMNS" in os.environ
        else None
    )


def wrapped(text: str, prefix: str = "", repeat: bool = False) -> Iterable[str]:
    columns = width()
    for line in harmless(text).split("\n"):
        hanging = len(line) - len(line.lstrip()) + (2 if repeat or not prefix else 0)
        following = (prefix if repeat else " " * len(prefix)) + " " * hanging
        if columns and line.strip():
            parts = textwrap.wrap(
                line, columns, initial_indent=prefix, subsequent_indent=following, break_on_hyphens=False
            )
        else:
            parts = [prefix + line]
        yield from (part.replace("\xa0", " ") for part in parts)


def echo(lines: Iterable[str]) -> None:
    for line in lines:
        print(*wrapped(line), sep="\n")


def echo_json(content: Any) -> None:
    print(json.dumps(content), flush=True)


class Terminal:
    def __init__(self, as_json: bool = False) -> None:
        self.as_json = as_json
        self.is_live = not as_json and sys.stdin.isatty() and sys.stdout.isatty()
        self._prompt: Any = None
        self._asked: Prompt | None = None  # its hint is not repeated while it stands on the screen
        is_plain = as_json or bool(os.environ.get("NO_COLOR")) or os.environ.get("TERM") in ("dumb", "unknown")
        self._in_colour = sys.stdout.isatty() and not is_plain
        if self._in_colour:
            system.allow_colour()

    def write(self, kind: str, text: str) -> None:
        prefix, style = LOOKS[kind]
        for line in wrapped(text, prefix, repeat=kind == "picture"):
            print(click.style(line, **style) if style and self._in_colour else line)

    def show(self, reply: Reply, asking: bool = True) -> None:
        if self.as_json:
            echo_json(reply.as_json())
            return
        for event in reply.events:
            self.write(event.kind, event.text)
        for line in reply.picture:
            self.write("picture", line)
        if reply.error:
            self.write("warning", reply.error.text)
        if reply.question and asking:
            print()
            self.write("question", reply.question.text)
            is_known = self.is_live and reply.question == self._asked and len(reply.events) + len(reply.picture) < 3
            if reply.hints and not is_known:
                hints = [hint.replace(" = ", "\xa0=\xa0") for hint in reply.hints]
                together = layout.BETWEEN_HINTS.join(hints)
                for hint in hints if len(together) + 3 > (width() or 120) else [together]:
                    self.write("hint", hint)
            self._asked = reply.question
        sys.stdout.flush()

    def read(self, completions: Sequence[str] = ()) -> str | None:
        """None at the end of input."""
        if self.is_live:
            return self._edited_line(completions)
        longest = 4 * limits.LINE_LENGTH + 8
        line = rest = sys.stdin.buffer.readline(longest)
        while len(rest) == longest and not rest.endswith(b"\n"):
            rest = sys.stdin.buffer.readline(longest)
        return decode(line).removesuffix("\n") if line else None

    def _edited_line(self, completions: Sequence[str]) -> str | None:
        with interrupts.undisturbed():  # an import that is cut short can end in another error than Ctrl-C's
            from prompt_toolkit import PromptSession
            from prompt_toolkit.completion import WordCompleter
            from prompt_toolkit.shortcuts import CompleteStyle

        os.environ.setdefault("PROMPT_TOOLKIT_NO_CPR", "1")  # not every terminal answers when asked for the cursor
        self._prompt = self._prompt or PromptSession(complete_style=CompleteStyle.READLINE_LIKE)
        words = WordCompleter(list(map(harmless, completions)), ignore_case=True, pattern=re.compile(r"(\w+)"))
        try:
            return str(self._prompt.prompt("> ", completer=words))
        except EOFError:
            return None

"""Reads lines and prints replies. Colour and editing are only for a terminal; marks carry the meaning."""

import json
import os
import re
import shutil
import sys
import textwrap
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import Any

import click

from ..authoring.files import decode
from ..core import limits
from ..core.messages import harmless
from . import interrupts, system
from .api import BETWEEN_HINTS, Prompt, Reply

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


def height() -> int | None:
    return shutil.get_terminal_size().lines if sys.stdout.isatty() or "LINES" in os.environ else None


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


def _first_that_fits(layouts: Iterable[tuple[list[str], list[str]]]) -> list[str]:
    """Or else the last. Only the second part of a layout has to stay on the screen, above the prompt."""
    rows, lines = height(), []
    for above, kept in layouts:
        lines = above + kept
        if rows is None or len(kept) < rows:
            break
    return lines


def _run_together(events: Iterable[tuple[str, str]], between: str) -> Iterator[tuple[str, str]]:
    """Instructions that follow each other as one paragraph, and notes likewise."""
    for kind, group in groupby(events, key=lambda event: event[0]):
        yield kind, {"say": between, "note": " "}.get(kind, "\n").join(text for _, text in group)


class Terminal:
    def __init__(self, as_json: bool = False) -> None:
        self.as_json = as_json
        self.is_live = not as_json and sys.stdin.isatty() and sys.stdout.isatty()
        self._prompt: Any = None
        self._asked: Prompt | None = None  # its hint is not repeated while it stands on the screen
        self._hinted: set[str] = set()
        is_plain = as_json or bool(os.environ.get("NO_COLOR")) or os.environ.get("TERM") in ("dumb", "unknown")
        self._in_colour = sys.stdout.isatty() and not is_plain
        if self._in_colour:
            system.allow_colour()

    def write(self, kind: str, text: str) -> None:
        self._print(self._lines(kind, text))

    def write_entry(self, number: int, text: str) -> None:
        self._print(wrapped(text, f"{LOOKS['note'][0]}{number}. "))

    def _lines(self, kind: str, *texts: str) -> list[str]:
        prefix, style = LOOKS[kind]
        lines = [line for text in texts for line in wrapped(text, prefix, repeat=kind == "picture")]
        return [click.style(line, **style) for line in lines] if style and self._in_colour else lines

    @staticmethod
    def _print(lines: Iterable[str]) -> None:
        sys.stdout.write("".join(f"{line}\n" for line in lines))

    def show(self, reply: Reply, asking: bool = True) -> None:
        if self.as_json:
            echo_json(reply.as_json())
            return
        self._print(_first_that_fits(self._layouts(reply, reply.question if asking else None)))
        if reply.question and asking:
            self._asked = reply.question
            self._hinted.update(reply.hints)
        sys.stdout.flush()

    def _layouts(self, reply: Reply, question: Prompt | None) -> Iterator[tuple[list[str], list[str]]]:
        """Ever tighter ways to print a reply, each cut in two at its first instruction."""
        events = [(event.kind, event.text) for event in reply.events]
        first = next((at for at, (kind, _) in enumerate(events) if kind == "say"), len(events))
        above, told = self._events(events[:first]), self._events(events[first:])
        drawn = self._lines("picture", *reply.picture)
        refusal = self._lines("warning", reply.error.text) if reply.error else []
        turn = f"[{reply.turn}] " if reply.turn else ""
        asked = self._lines("question", turn + question.text) if question else []
        is_known = self.is_live and question == self._asked and len(events) + len(reply.picture) < 3
        hints = reply.hints if question and not is_known else []
        end = [*refusal, "", *asked, *self._hints(hints)] if question else refusal
        if not told:
            yield [*above, *drawn, *end], []
            return
        yield above, told + drawn + end
        yield above + drawn, told + end
        end = refusal + asked + self._hints([hint for hint in hints if hint not in self._hinted])
        yield above + drawn, told + end
        yield above + drawn, self._events(_run_together(events[first:], " >>\xa0")) + end
        notes = self._events(event for event in events[first:] if event[0] == "note")
        others = _run_together((event for event in events[first:] if event[0] != "note"), " ")
        yield above + notes + drawn, self._events(others) + refusal + asked

    def _events(self, events: Iterable[tuple[str, str]]) -> list[str]:
        return [line for kind, text in events for line in self._lines(kind, text)]

    def _hints(self, hints: Sequence[str]) -> list[str]:
        hints = [hint.replace(" = ", "\xa0=\xa0") for hint in hints]
        together = BETWEEN_HINTS.join(hints)
        return self._lines("hint", *(hints if len(together) + 3 > (width() or 120) or not hints else [together]))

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

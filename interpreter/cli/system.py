"""Where systems differ: the standard streams, the locale, and the shell's quotes."""

import errno
import io
import locale
import os
import re
import shlex
import sys
from collections.abc import Iterable
from contextlib import suppress


def prepare_streams() -> None:
    """A closed stream reads and writes nothing. A file or a pipe gets UTF-8, whatever the system's code page."""
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:
            # This also takes the stream's number, which the next file to be opened would get: perhaps a save.
            setattr(sys, name, open(os.open(os.devnull, os.O_RDWR), mode, encoding="utf-8", closefd=False))
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=stream.encoding if stream.isatty() else "utf-8", errors="replace")


def drop_unwritten() -> None:
    """Python would try once more as it ends, and complain."""
    for stream in (sys.stdout, sys.stderr):
        try:
            stream.flush()
        except OSError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def is_broken_pipe(problem: OSError) -> bool:
    """Windows reports a reader that has gone as an invalid argument."""
    as_on_windows = sys.platform == "win32" and problem.errno == errno.EINVAL and not problem.filename
    return as_on_windows or isinstance(problem, BrokenPipeError)


def allow_colour() -> None:
    """An older console of Windows has to be told to heed colour codes."""
    if sys.platform == "win32":
        import colorama

        colorama.just_fix_windows_console()


def preferred_languages() -> list[str]:
    """As codes, from names such as `de_DE.UTF-8`, `de-DE`, `en_150` and `German_Germany.1252`."""
    names = [os.environ.get(name) for name in ("LC_ALL", "LC_MESSAGES", "LANG")]
    # With one argument this gives the name as it is. `getlocale` raises at a name that it does not know.
    usual = next(filter(None, names), None) or locale.setlocale(locale.LC_CTYPE)
    wishes = os.environ.get("LANGUAGE", "").split(":") if usual.split(".")[0] not in ("C", "POSIX") else []
    return [_first_word(locale.normalize(_first_word(name))) for name in [*wishes, usual]]


def _first_word(name: str) -> str:
    return re.split(r"[\W_]", name)[0].lower()


def list_separator() -> str:
    """What a spreadsheet expects between the cells of a CSV file here."""
    with suppress(locale.Error, ValueError):
        locale.setlocale(locale.LC_NUMERIC, "")
        if locale.localeconv()["decimal_point"] == ",":
            return ";"
    return ","


def command_line(words: Iterable[str]) -> str:
    """A command to be pasted into this system's shell."""
    return " ".join(map(_for_windows if sys.platform == "win32" else shlex.quote, words))


def _for_windows(word: str) -> str:
    """Double quotes, which cmd and PowerShell both know. Backslashes count double only before a quote."""
    if re.fullmatch(r"[\w.:=/\\+-]+", word):
        return word
    return '"' + re.sub(r'(\\+)(?="|$)', r"\1\1", word).replace('"', '""') + '"'

"""Runs the real command in a pseudo-terminal."""

import os
import re
from contextlib import contextmanager

import pexpect
from support import AUTOMA, ROOT

ESCAPE = re.compile(r"\x1b\[[0-9;?]*[A-Za-z]")
PROMPT = "\x1b[?2004h"  # the line editor turns on bracketed paste as it begins to read
END_OF_PROMPT = "\x1b[?2004l"


class Table:
    def __init__(self, child):
        self.child, self.raw = child, ""
        self.wait()

    def wait(self):
        self.child.expect_exact(PROMPT)
        self.raw += self.child.before

    def type(self, *lines):
        for line in lines:
            self.child.send(line + "\r")
            self.wait()

    @property
    def answer(self):
        """The rows that were printed since the editor gave up the last line."""
        return ESCAPE.sub("", self.child.before.rpartition(END_OF_PROMPT)[2]).replace("\r", "").splitlines()

    @property
    def screen(self):
        return ESCAPE.sub("", self.raw).replace("\r", "")


@contextmanager
def sitting(*arguments, columns=100, rows=40, **environment):
    environment = {**os.environ, "PYTHONPATH": str(ROOT), "TERM": "xterm", **environment}
    options = {"env": environment, "encoding": "utf-8", "dimensions": (rows, columns), "timeout": 60}
    with pexpect.spawn(AUTOMA[0], [*AUTOMA[1:], *arguments], **options) as child:
        child.delaybeforesend = None
        yield Table(child)

"""Ctrl-C, for the commands that have something to finish. Anywhere else it ends the process at once."""

import atexit
import signal
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Self

PATIENCE = 1.0  # seconds that a command has for finishing, before another press ends the process


class CtrlC:
    """The first press raises KeyboardInterrupt inside `stopping()`, and is only noted outside it.

    Further presses do not disturb the finishing. So after a press, this stays in charge until the process ends.
    """

    def __init__(self) -> None:
        self._pressed_at: float | None = None
        self._is_stopping = False
        self._before = signal.getsignal(signal.SIGINT)
        # A job in the background is started with Ctrl-C ignored, and stays so.
        self._applies = self._before is not signal.SIG_IGN and threading.current_thread() is threading.main_thread()

    @property
    def pressed(self) -> bool:
        return self._pressed_at is not None

    def __enter__(self) -> Self:
        if self._applies:
            signal.signal(signal.SIGINT, self._press)
        return self

    def __exit__(self, *exception: object) -> None:
        if self.pressed:
            atexit.register(signal.signal, signal.SIGINT, signal.SIG_IGN)
        elif self._applies:
            signal.signal(signal.SIGINT, self._before)

    @contextmanager
    def stopping(self) -> Iterator[None]:
        """Use it inside `suppress(KeyboardInterrupt)`."""
        try:
            self._is_stopping = True
            if self.pressed:
                raise KeyboardInterrupt
            yield
        finally:
            self._is_stopping = False

    def _press(self, *arguments: object) -> None:
        if self._pressed_at is None:
            self._pressed_at = time.monotonic()
            if self._is_stopping:
                raise KeyboardInterrupt
        elif time.monotonic() - self._pressed_at > PATIENCE:
            signal.signal(signal.SIGINT, signal.SIG_DFL)
            signal.raise_signal(signal.SIGINT)


@contextmanager
def undisturbed() -> Iterator[None]:
    """For a short piece of work that must not be cut in two. A press takes effect after it."""
    with CtrlC() as ctrl_c:
        yield
    if ctrl_c.pressed:
        raise KeyboardInterrupt


@contextmanager
def not_for_new_processes() -> Iterator[None]:
    """A terminal sends Ctrl-C to every process. One that is started in here is deaf to it from the outset."""
    if sys.platform == "win32":
        from ctypes import windll

        windll.kernel32.SetConsoleCtrlHandler(None, True)
        try:
            yield
        finally:
            windll.kernel32.SetConsoleCtrlHandler(None, False)
    else:
        before = signal.pthread_sigmask(signal.SIG_BLOCK, [])
        try:
            signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
            yield
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, before)

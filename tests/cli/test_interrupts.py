"""Ctrl-C, as a terminal sends it: to the command and all its workers. benchmarks/games.py times it."""

import json
import os
import signal
import subprocess
import sys
import time
from contextlib import contextmanager, suppress

import pytest
from support import ROOT, not_on_windows

import interpreter

pytestmark = not_on_windows("Windows has no signals to send.")

# A program that Python reads in each process, workers too. `{hook}` can press Ctrl-C at a chosen moment.
LAUNCHER = """\
import multiprocessing, os, signal, sys
def press():
    os.killpg(0, signal.SIGINT)
{hook}
if __name__ == "__main__":
    multiprocessing.set_start_method("{method}")
    from interpreter.cli.main import main
    main()
"""
AS_A_WORKER_STARTS = """\
os.register_at_fork(after_in_child=press)
if __name__ != "__main__":
    press()
"""
# The first three games are played. The fourth says so and never ends, so only stopping in mid-game will do.
ENDLESS_FOURTH_GAME = """\
import time
from interpreter.core.engine.unattended import Unattended
play = Unattended.play
def slowly(machine, seed):
    time.sleep(0.2)
    if seed == 1_000_003:
        time.sleep(1)
        print("stuck", file=sys.stderr, flush=True)
    while seed >= 1_000_003:
        time.sleep(1)
    return play(machine, seed)
Unattended.play = slowly
"""
METHODS = ["fork", "forkserver", "spawn"]
COIN = """\
format: 1
id: coin
dice: {die: {faces: 1..6}}
state: {die: {start: 0}}
flow: {toss: {do: [roll: die]}}
score: {shown: die}
"""


@contextmanager
def launched(folder, arguments, hook="", method="fork"):
    (folder / "launcher.py").write_text(LAUNCHER.format(hook=hook, method=method))
    (folder / "coin.yaml").write_text(COIN)
    options = {"cwd": folder, "env": {**os.environ, "PYTHONPATH": str(ROOT)}, "start_new_session": True, "text": True}
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    before = signal.signal(signal.SIGINT, signal.default_int_handler)  # a child would inherit "ignore"
    with subprocess.Popen([sys.executable, "launcher.py", *arguments.split()], **options, **pipes) as child:
        signal.signal(signal.SIGINT, before)
        try:
            yield child
        finally:
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(child.pid, signal.SIGKILL)


def press(child, times):
    for _ in range(times):
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(child.pid, signal.SIGINT)
        time.sleep(0.002)


@pytest.mark.parametrize("module", ["click", "yaml", "interpreter.core.faults"])
def test_a_press_during_an_import_is_quiet(tmp_path, module):
    hook = f"sys.addaudithook(lambda event, values: event == 'import' and values[0] == {module!r} and press())"
    with launched(tmp_path, "check coin.yaml", hook) as child:
        assert child.communicate(timeout=60) == ("", "")
    assert child.returncode == -signal.SIGINT


@pytest.mark.parametrize("method", METHODS)
def test_a_press_as_the_workers_start(tmp_path, method):
    with launched(tmp_path, "simulate coin.yaml --games 900000000 --jobs 3", AS_A_WORKER_STARTS, method) as child:
        errors = child.communicate(timeout=60)[1]  # the workers share the streams, so they too have ended
    assert child.returncode == 0
    assert errors.startswith("Stopped after") and errors.count("\n") == 1


@pytest.mark.parametrize(("method", "jobs"), [("fork", 1), *((method, 2) for method in METHODS)])
def test_many_presses_in_a_long_game_give_the_figures_of_the_games_before_it(tmp_path, method, jobs):
    with launched(tmp_path, f"simulate coin.yaml --jobs {jobs} --json", ENDLESS_FOURTH_GAME, method) as child:
        assert child.stderr.readline() == "stuck\n"
        press(child, 30)
        printed, errors = child.communicate(timeout=60)
    assert (child.returncode, errors) == (0, "Stopped after 3 of 2,000 games.\n")
    rules = interpreter.load(tmp_path / "coin.yaml")
    totals = [interpreter.start(rules, seed=1_000_000 + at).reply.total for at in range(3)]
    assert json.loads(printed)["mean"] == sum(totals) / 3


def test_many_presses_in_play_still_say_how_to_go_on(tmp_path):
    with launched(tmp_path, "play bruges") as child:
        child.stdout.readline()
        press(child, 30)
        child.wait(60)
        assert "automa resume" in child.stdout.read()
        assert (child.returncode, child.stderr.read()) == (0, "")


def test_a_press_does_not_leave_half_a_copy(tmp_path):
    hook = "sys.addaudithook(lambda event, values: event == 'open' and str(values[0]) == 'mine.yaml' and press())"
    with launched(tmp_path, "new mine --copy bruges", hook) as child:
        assert "Traceback" not in child.communicate(timeout=60)[1]
    assert child.returncode == 1 and (tmp_path / "mine/examples.yaml").exists()


def test_a_worker_that_is_killed_is_reported(tmp_path):
    hook = "os.register_at_fork(after_in_child=lambda: os._exit(9))"
    with launched(tmp_path, "simulate coin.yaml --jobs 2", hook) as child:
        assert "try --jobs 1" in child.communicate(timeout=60)[1]
    assert child.returncode == 1

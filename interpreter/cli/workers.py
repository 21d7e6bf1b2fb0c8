"""Shares a simulation's games among processes. Each has its own pipe and no lock, so it is safe to kill."""

import multiprocessing
import os
import signal
import sys
import time
from collections.abc import Generator, Sequence
from contextlib import suppress
from multiprocessing import connection, resource_tracker
from threading import Thread
from typing import Any

from ..authoring.simulation import GameFailedError, Simulation, Tally
from ..core.loading import load_rules
from ..core.reading.merge import from_record, to_record
from ..core.tree.ruleset import Ruleset
from . import interrupts

BATCH_SECONDS = 0.1  # long beside the cost of handing a batch over, and little to lose at Ctrl-C
GAMES_FOR_A_JOB = 100  # fewer do not pay for starting a process
MOST_JOBS_ON_WINDOWS = 60  # it can wait for only 64 things at once
Pipe = Any  # its class differs between systems


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def tallies(sides: Sequence[Ruleset], seeds: range, jobs: int) -> Generator[Tally, None, None]:
    """Batch by batch in the order of the seeds, so those so far are a shorter simulation. Closing it ends the work."""
    jobs = min(jobs, -(-(seeds.stop - seeds.start) // GAMES_FOR_A_JOB))
    if sys.platform == "win32":
        jobs = min(jobs, MOST_JOBS_ON_WINDOWS)
    if jobs > 1:
        yield from _in_processes(sides, seeds, jobs)
        return
    simulation, pace = Simulation(sides), _Pace()
    while batch := pace.next_batch(seeds):
        seeds = range(batch.stop, seeds.stop)
        yield simulation.play(batch)


class _Pace:
    """Sizes a worker's batch by how long its last one took, since a game may take a microsecond or a minute."""

    def __init__(self) -> None:
        self.batch = range(0)
        self._given_at = 0.0

    def next_batch(self, seeds: range) -> range:
        now = time.perf_counter()
        growth = BATCH_SECONDS / max(now - self._given_at, BATCH_SECONDS / 4)
        self.batch, self._given_at = seeds[: max(1, int(len(self.batch) * growth))], now
        return self.batch


def _in_processes(sides: Sequence[Ruleset], seeds: range, jobs: int) -> Generator[Tally, None, None]:
    method = multiprocessing.get_start_method()
    if method != "fork" and sys.platform != "win32":
        resource_tracker.ensure_running()  # its start lets Ctrl-C through, so it must not fall within a worker's
    inherited = Simulation(sides) if method == "fork" else None
    records = None if inherited else [(to_record(rules.merged), rules.merged.choice) for rules in sides]
    processes: list[multiprocessing.Process] = []
    paces: dict[Pipe, _Pace] = {}
    finished: dict[int, Tally | GameFailedError] = {}  # by the first seed, until those before it have come
    due = seeds.start
    try:
        while due < seeds.stop:
            # A few at a time: starting them all can take longer than the games.
            while seeds and len(paces) < jobs and sum(not pace.batch for pace in paces.values()) < cores():
                paces[_start(inherited, processes)] = _Pace()
            try:
                for pipe in connection.wait(list(paces)):
                    seeds = _serve(pipe, paces[pipe], seeds, finished, records)
            except (EOFError, OSError):
                raise OSError(0, "a process that was playing games has been stopped; try --jobs 1") from None
            while result := finished.pop(due, None):
                if isinstance(result, GameFailedError):
                    raise result
                due += result.games
                yield result
    finally:
        _end(processes)


def _serve(pipe: Pipe, pace: _Pace, seeds: range, finished: dict[int, Any], records: object) -> range:
    """Take what a worker has to say and give it more to do. Gives the seeds that are left."""
    message = pipe.recv()
    if message == "needs the rules":
        pipe.send(records)
        return seeds
    if message != "ready":
        finished[pace.batch.start] = message
    if not seeds:
        return seeds
    pipe.send(pace.next_batch(seeds))
    return range(pace.batch.stop, seeds.stop)


def _start(inherited: Simulation | None, processes: list[multiprocessing.Process]) -> Pipe:
    ours, theirs = multiprocessing.Pipe()
    with theirs, interrupts.not_for_new_processes():
        process = multiprocessing.Process(target=_work, args=(theirs, inherited), daemon=True)
        process.start()
        processes.append(process)  # before a press can take effect, so that none is left running
    return ours


def _end(processes: list[multiprocessing.Process]) -> None:
    for process in processes:
        process.kill()
    for process in processes:
        process.join()


def _work(pipe: Pipe, simulation: Simulation | None) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=_end_with_parent, daemon=True).start()
    with suppress(EOFError, OSError):  # the command has gone
        if simulation is None:
            pipe.send("needs the rules")
            simulation = Simulation([load_rules(from_record(*each)) for each in pipe.recv()])
        pipe.send("ready")
        while True:
            try:
                pipe.send(simulation.play(pipe.recv()))
            except GameFailedError as failure:
                pipe.send(failure)


def _end_with_parent() -> None:
    """If the command is killed, nothing else would tell a worker to stop."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)

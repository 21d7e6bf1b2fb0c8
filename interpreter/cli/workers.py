"""Shares a simulation's games among processes. Each has its own pipe and no lock, so it is safe to kill."""

import multiprocessing
import os
import signal
import sys
from collections.abc import Generator, Iterator, Sequence
from contextlib import suppress
from itertools import cycle, islice
from multiprocessing import resource_tracker
from threading import Thread
from typing import Any

from ..authoring.simulation import GameFailedError, Simulation, Tally
from ..core.loading import load_rules
from ..core.reading.merge import from_record, to_record
from ..core.tree.ruleset import Ruleset
from . import interrupts
from .options import wording

GAMES_FOR_A_JOB = 100  # fewer do not pay for starting a process
LARGEST_BATCH = 250
UNDER_WAY = 16  # the games done are so many times those under way, which Ctrl-C loses
Pipe = Any  # its class differs between systems


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def tallies(sides: Sequence[Ruleset], seeds: range, jobs: int) -> Generator[Tally, None, None]:
    """Batch by batch in the order of the seeds, so those so far are a shorter simulation. Closing it ends the work."""
    jobs = min(jobs, -(-(seeds.stop - seeds.start) // GAMES_FOR_A_JOB))
    if jobs > 1:
        yield from _in_processes(sides, seeds, jobs)
    else:
        yield from map(Simulation(sides).play, _batches(seeds, 1))


def _batches(seeds: range, jobs: int) -> Iterator[range]:
    """They grow, since a game may take a microsecond or a minute. The workers take them in turn."""
    done = 0
    while batch := seeds[done : done + min(1 + done // (UNDER_WAY * jobs), LARGEST_BATCH)]:
        yield batch
        done += len(batch)


def _in_processes(sides: Sequence[Ruleset], seeds: range, jobs: int) -> Generator[Tally, None, None]:
    method = multiprocessing.get_start_method()
    if method != "fork" and sys.platform != "win32":
        resource_tracker.ensure_running()  # its start lets Ctrl-C through, so it must not fall within a worker's
    inherited = Simulation(sides) if method == "fork" else None
    processes, pipes = [], []
    try:
        for job in range(jobs):
            ours, theirs = multiprocessing.Pipe()
            with theirs, interrupts.not_for_new_processes():
                process = multiprocessing.Process(target=_work, args=(theirs, inherited, seeds, job, jobs), daemon=True)
                process.start()
                processes.append(process)  # before a press can take effect, so that none is left running
            pipes.append(ours)
        for pipe in pipes if inherited is None else ():
            pipe.send([(to_record(rules.merged), rules.merged.choice) for rules in sides])
        for batch, pipe in zip(_batches(seeds, jobs), cycle(pipes)):
            # A batch that faults is played again here, since the types in a fault would arrive as mere copies.
            yield pipe.recv() or Simulation(sides).play(batch)
    except (EOFError, OSError):
        raise OSError(0, wording().phrase("worker_stopped")) from None
    finally:
        for process in processes:
            process.kill()
        for process in processes:
            process.join()


def _work(pipe: Pipe, simulation: Simulation | None, seeds: range, job: int, jobs: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=_end_with_parent, daemon=True).start()
    with suppress(EOFError, OSError):  # the command has gone
        simulation = simulation or Simulation([load_rules(from_record(*each)) for each in pipe.recv()])
        try:
            for batch in islice(_batches(seeds, jobs), job, None, jobs):
                pipe.send(simulation.play(batch))
        except GameFailedError:
            pipe.send(None)


def _end_with_parent() -> None:
    """If the command is killed, nothing else would tell a worker to stop."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)

"""The built app in Chromium. web/scripts/measure.js drives it, and earlier commits are the baselines."""

import io
import json
import os
import shutil
import subprocess
import sys
import zipfile
from collections.abc import Callable, Iterator, Mapping
from functools import wraps
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from typing import Any

from . import bridge, growth
from .measuring import AUTOMA, Row, both, duration, piped

ROOT = Path(__file__).parent.parent
SCRIPTS, SCREENS, CACHE = ROOT / "web/scripts", ROOT / "web/src/screens", ROOT / ".bench_cache"
FIRST_RELEASE, FIRST_APP = "00e8ca0", "835fc76"
GAMES = 200
# It runs in the first app's checkout, so that both apps can restore what it writes.
PLAY_GAMES = f"""
import interpreter, json, pathlib, players, tempfile
levels, saves = [interpreter.load("bruges", level=level) for level in (None, "easy", "hard")], []
for seed in range({GAMES}):
    with tempfile.TemporaryDirectory() as folder:
        path = pathlib.Path(folder, "game.automa")
        with interpreter.start(levels[seed % 3], seed=seed, save=path) as game:
            list(players.moves(game, players.BrugesPlayer(seed)))
        saves.append(path.read_text())
pathlib.Path("saves.json").write_text(json.dumps(saves))
"""
Benchmark = Callable[[], Iterator[Row]]


def lacking() -> str | None:
    if not shutil.which("node") or not (ROOT / "web" / "dist").is_dir():
        return "Node and `make site`"
    if subprocess.run(["node", SCRIPTS / "has-chromium.js"]).returncode:
        return "Chromium or Chrome"
    for commit in (FIRST_RELEASE, FIRST_APP):
        if not shutil.which("git") or subprocess.run(["git", "cat-file", "-e", commit], cwd=ROOT).returncode:
            return f"a clone that has commit {commit}"
    return None


def _in_browser(benchmark: Benchmark) -> Benchmark:
    @wraps(benchmark)
    def rows() -> Iterator[Row]:
        if need := lacking():
            print(f"SKIPPED: a benchmark of the app. It needs {need}.", file=sys.stderr)
        else:
            yield from benchmark()

    return rows


def _checkout(commit: str) -> Path:
    if not (folder := CACHE / commit).is_dir():
        archive = subprocess.check_output(["git", "archive", "--format=zip", commit], cwd=ROOT)
        zipfile.ZipFile(io.BytesIO(archive)).extractall(folder.with_suffix(".part"))
        folder.with_suffix(".part").rename(folder)
    return folder


def _first_app() -> Path:
    """Built with today's packages."""
    folder = _checkout(FIRST_APP)
    for name in (".venv", "web/node_modules"):
        (folder / name).unlink(missing_ok=True)
        (folder / name).symlink_to(ROOT / name)
    if not (folder / "web/dist/service-worker.js").exists():
        subprocess.run(["npm", "run", "--silent", "build"], cwd=folder / "web", stdout=sys.stderr, check=True)
    return folder / "web/dist"


def _saves() -> list[str]:
    """Finished games of Bruges, at three levels."""
    folder = _checkout(FIRST_APP)
    if not (folder / "saves.json").exists():
        environment = os.environ | {"PYTHONPATH": str(folder / "tests")}
        subprocess.run([sys.executable, "-c", PLAY_GAMES], cwd=folder, env=environment, check=True)
    return list(json.loads((folder / "saves.json").read_text()))


def _backup(files: Mapping[str, str], games: int = 0) -> str:
    """In the first app's format. `files` are in base64."""
    saves = _saves()[:games] if games else []
    kept = [{"save": save, "rules": {"game": "bruges"}, "began": at, "played": at} for at, save in enumerate(saves)]
    return json.dumps({"automa_backup": 1, "files": files, "records": {}, "choices": {}, "games": kept})


def _measured(figure: str, *backups: str, **given: object) -> Any:
    with TemporaryDirectory() as folder:
        paths = [Path(folder, f"backup-{at}.json") for at in range(len(backups))]
        for path, backup in zip(paths, backups, strict=True):
            path.write_text(backup)
        arguments = json.dumps({"backups": paths, **given}, default=str)
        return json.loads(piped("node", str(SCRIPTS / "measure.js"), figure, arguments))


def _ratio(what: str, times: list[list[float]], bar: float, goal: float | None = None, more: str = "") -> Row:
    first, second = map(min, times)
    return Row(f"app: {what}", first / second, bar, goal, detail=f"{both(first, second)}, by the clock{more}")


@_in_browser
def app() -> Iterator[Row]:
    seen = _measured("play")
    screens = ", ".join(f"{name} {size / 1e3:.0f} kB" for name, size in seen["screens"].items())
    yield Row("app: largest first screen, gzipped", max(seen["screens"].values()) / 1e3, 100, unit="kB", detail=screens)
    yield Row("app: all of web/dist, gzipped", seen["dist"] / 1e6, 5.5, unit="MB", detail="each file by itself")

    taps = [seconds * 1e3 for seconds in seen["taps"]]
    yield Row("app: an input stored and drawn, median", median(taps), 50, unit="ms", detail=f"{len(taps)} of one game")
    slow, detail = quantiles(taps, n=20)[-1], f"the slowest took {max(taps):.0f} ms"
    yield Row("app: an input stored and drawn, 95th percentile", slow, 100, 50, unit="ms", detail=detail)

    empty = seen["memory"]["emptyTab"] / 1e6
    sizes = {name: size / 1e6 - empty for name, size in seen["memory"].items()}
    detail = (
        f"beyond an empty tab's {empty:.0f} MB; {sizes['uncollected']:.0f} MB before garbage is "
        f"collected, and {sizes['firstVisit']:.0f} MB at the first visit"
    )
    yield Row("app: the page's memory after a game", sizes["held"], 150, unit="MB", detail=detail)


@_in_browser
def start() -> Iterator[Row]:
    backup = _backup(bridge.packed(bridge.house_rules(1)))
    seen = _measured("start", backup, folder=_checkout(FIRST_RELEASE), command=[*AUTOMA, "play", "bruges"])
    ready = f"; the engine is ready after {duration(min(seen['ready']))}"
    yield _ratio(
        f"first question / {FIRST_RELEASE}'s `play bruges`", [seen["plain"], seen["terminal"]], 2.5, 1.5, ready
    )
    yield _ratio("the same with a house rule", [seen["varied"], seen["terminal"]], 4)


@_in_browser
def house_rules() -> Iterator[Row]:
    seen = _measured("houseRules", *(_backup(bridge.packed(bridge.house_rules(count))) for count in (50, 1)))
    alone = f"; the home screen alone {both(*map(min, seen['home']))}"
    yield _ratio("an edit, then home: 50 house rules / 1", seen["edit"], 1.2, more=alone)
    yield _ratio("reload and Go on: 50 house rules / 1", seen["goOn"], 1.2)


@_in_browser
def restore() -> Iterator[Row]:
    seen = _measured("restore", _backup({}, GAMES), games=GAMES, baseline=_first_app())
    yield _ratio(f"restoring {GAMES} games / {FIRST_APP}'s", seen["times"], 0.2)
    yield Row("app: steps that its progress bar shows", seen["steps"], 10, at_least=True, unit="", detail="of 100")


@_in_browser
def comparison() -> Iterator[Row]:
    yield _ratio(f"a comparison of 2,000 games / {FIRST_APP}'s", _measured("comparison", baseline=_first_app()), 0.6)


@_in_browser
def screens() -> Iterator[Row]:
    """The small library has 5 house rules, one more with 50 changes, a made Automa of 40 cards, and 20 games."""
    backups, links = [], []
    for size in (10, 1):
        files = bridge.packed(bridge.house_rules(5 * size) | bridge.many_changes(50 * size))
        files |= bridge.made_automa(40 * size)
        bridge.ask("put_files", files=files)
        backups.append(_backup(files, GAMES * size // 10))
        links.append(bridge.ask("share", id="many")["link"])
    seen = _measured("screens", *backups, links=links)
    for name, times in seen.items():
        yield _ratio(f"ten times the library: {name}", times, growth.BAR)
    folders = {path.parent.relative_to(SCREENS).as_posix() for path in SCREENS.rglob("Screen.tsx")}
    missing = sorted(folders - seen.keys())
    yield Row("screens that this table lacks", len(missing), 0, unit="", detail=", ".join(missing) or "none")

"""The built app in Chromium: its size, its start beside the first release's terminal, a tap, and its memory."""

import io
import json
import shutil
import subprocess
import sys
import zipfile
from collections.abc import Iterator
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory

from .measuring import AUTOMA, Row, both, duration, piped

ROOT = Path(__file__).parent.parent
SCRIPTS = ROOT / "web" / "scripts"
RELEASE = "00e8ca0"


def lacking() -> str | None:
    if not shutil.which("node") or not (ROOT / "web" / "dist").is_dir():
        return "Node and `make site`"
    if subprocess.run(["node", SCRIPTS / "has-chromium.js"]).returncode:
        return "Chromium or Chrome"
    if not shutil.which("git") or subprocess.run(["git", "cat-file", "-e", RELEASE], cwd=ROOT).returncode:
        return f"a clone that has commit {RELEASE}"
    return None


def app() -> Iterator[Row]:
    if need := lacking():
        print(f"SKIPPED: the app's benchmarks. They need {need}.", file=sys.stderr)
        return
    with TemporaryDirectory() as release:
        archive = subprocess.check_output(["git", "archive", "--format=zip", RELEASE], cwd=ROOT)
        zipfile.ZipFile(io.BytesIO(archive)).extractall(release)
        seen = json.loads(piped("node", str(SCRIPTS / "measure.js"), release, *AUTOMA, "play", "bruges"))

    screens = ", ".join(f"{name} {size / 1e3:.0f} kB" for name, size in seen["screens"].items())
    yield Row("app: largest first screen, gzipped", max(seen["screens"].values()) / 1e3, 100, unit="kB", detail=screens)
    yield Row("app: all of web/dist, gzipped", seen["dist"] / 1e6, 5.5, unit="MB", detail="each file by itself")

    ready, terminal = min(seen["app"]), min(seen["terminal"])
    detail = (
        f"{both(ready, terminal)}, by the clock; a new game's first question after {duration(min(seen['question']))}"
    )
    yield Row(f"app: engine ready, cached / {RELEASE}'s `play bruges`", ready / terminal, 2.5, detail=detail)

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

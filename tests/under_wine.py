"""`make test-windows`: runs the tests with Python for Windows, under Wine. Arguments go to pytest.

It needs `wine` and `micromamba`. What it downloads stays in the user's cache folder, away from the project,
since Wine's own folder holds a link to the whole disk.
"""

import os
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

from platformdirs import user_cache_path

ROOT = Path(__file__).resolve().parent.parent
CACHE = user_cache_path("automa-under-wine")
PYTHON = CACHE / "python"
VERSION = "3.11"
FOR_TESTS = [
    "pytest",
    "hypothesis",
    "interegular",
    "hatchling",
    "pexpect",
    "colorama",  # pip judges "on Windows only" by the system that it runs on, and would leave this out
    "rpds-py==0.18.0",  # later ones call a function of Windows that Wine 8 lacks
]


def install_python():
    if not (PYTHON / "python.exe").exists():
        source = ["--platform", "win-64", "--override-channels", "--channel", "conda-forge"]
        command = [needed("micromamba"), "create", "--yes", "--quiet", "--prefix", PYTHON, *source, f"python={VERSION}"]
        subprocess.run(command, env={**os.environ, "CONDA_OVERRIDE_WIN": "10"}, check=True)


def install_packages():
    wanted = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["dependencies"] + FOR_TESTS
    installed = PYTHON / "installed.txt"
    if not installed.exists() or installed.read_text().splitlines() != wanted:
        wheels = ["--platform", "win_amd64", "--python-version", VERSION, "--only-binary", ":all:"]
        target = ["--target", PYTHON / "Lib" / "site-packages", "--upgrade", "--no-compile"]
        subprocess.run([sys.executable, "-m", "pip", "install", "--quiet", *wheels, *target, *wanted], check=True)
        installed.write_text("\n".join(wanted))


def needed(program):
    return shutil.which(program) or sys.exit(f"The tests for Windows need `{program}`. Install it and try again.")


def main():
    wine = needed("wine")
    install_python()
    install_packages()
    environment = {
        **os.environ,
        "WINEPREFIX": str(CACHE / "wine"),
        "WINEDEBUG": "-all",
        "WINEDLLOVERRIDES": "mscoree,mshtml=",  # or Wine offers to download .NET and a browser
        "WINEPATH": "Z:" + str(PYTHON / "Library" / "bin"),
        "PYTHONPYCACHEPREFIX": "C:\\pycache",
        "PYTHONDONTWRITEBYTECODE": "",  # compiling anew for each command would take most of the time
    }
    command = [wine, PYTHON / "python.exe", "-m", "pytest", "-q", "-rfEs", "-p", "no:cacheprovider", *sys.argv[1:]]
    # Under Wine, Python cannot start with a stream that is a file, so all three are pipes.
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    with subprocess.Popen(command, cwd=ROOT, env=environment, **pipes) as tests:
        while printed := tests.stdout.read1():
            sys.stdout.buffer.write(printed)
            sys.stdout.flush()
    return tests.returncode


if __name__ == "__main__":
    sys.exit(main())

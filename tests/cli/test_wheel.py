"""The wheel holds all that play needs, away from the checkout."""

import subprocess
import sys
import zipfile
from pathlib import Path
from urllib.request import url2pathname

import pytest
from support import ROOT, run


@pytest.fixture(scope="module")
def unpacked(tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    build = [sys.executable, "-m", "hatchling", "build", "--target", "wheel", "--directory", folder]
    subprocess.run(build, cwd=ROOT, check=True, capture_output=True)
    zipfile.ZipFile(next(folder.glob("*.whl"))).extractall(folder / "site")
    return folder / "site"


@pytest.mark.parametrize("game", ["bruges", "libertalia"])
def test_it_plays_both_games_in_another_language(unpacked, tmp_path, game):
    result = run("play", game, "--auto", "--lang", "it", cwd=tmp_path, env={"PYTHONPATH": str(unpacked)})
    assert (result.returncode, result.stderr) == (0, "")
    assert "La partita è finita" in result.stdout


def test_a_copy_can_be_edited_and_tested_and_its_schema_is_found_offline(unpacked, tmp_path):
    options = {"cwd": tmp_path, "env": {"PYTHONPATH": str(unpacked)}}
    assert run("new", "mine", "--copy", "bruges", **options).returncode == 0
    schema = Path(url2pathname((tmp_path / "mine.yaml").read_text("utf-8").split("\n")[0].split("file://")[1]))
    assert schema.is_relative_to(unpacked) and schema.exists()
    assert run("test", "mine.yaml", **options).returncode == 0
    assert "<style>" in run("show", "mine.yaml", "--format", "html", **options).stdout


def test_it_installs_the_command(unpacked):
    assert "automa = interpreter.cli.main:main" in next(unpacked.glob("*.dist-info/entry_points.txt")).read_text()

"""The command keeps what its parser made, and plays the same whatever becomes of that file."""

import os
import sys

import pytest
from support import run

from interpreter.core.checker import parse_cache
from interpreter.core.checker.parse_cache import ParseCache

RULES = "format: 1\nid: sums\nflow:\n  turn:\n    say: It has {%s} coins.\n"
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="other systems do not read XDG_CACHE_HOME")


def played(folder, formula):
    (folder / "sums.yaml").write_text(RULES % formula)
    environment = {"XDG_CACHE_HOME": str(folder / "cache"), "PYTHONPROFILEIMPORTTIME": "1"}
    result = run("play", "sums.yaml", cwd=folder, env=environment)
    assert result.returncode == 0
    return result.stdout, {name for name in ("lark", "jsonschema") if f" {name}\n" in result.stderr}


@on_linux
def test_a_second_start_needs_no_parser_and_a_changed_formula_is_parsed(tmp_path):
    (first, imported), (second, imported_again) = played(tmp_path, "2 + 3 * 4"), played(tmp_path, "2 + 3 * 4")
    assert "It has 14 coins." in first and "It has 14 coins." in second
    assert (imported, imported_again) == ({"lark"}, set())
    assert "It has 10 coins." in played(tmp_path, "2 * 3 + 4")[0]


@on_linux
def test_a_cache_that_cannot_be_written_does_not_matter(tmp_path):
    (tmp_path / "cache").write_text("a file, where the folder should be")
    assert "It has 5 coins." in played(tmp_path, "2 + 3")[0]


def opened(folder, grammar="grammar"):
    cache = ParseCache(grammar)
    cache.keep_in(folder)
    return cache


@pytest.fixture
def file(tmp_path):
    cache = opened(tmp_path / "kept")
    cache.put("a", "tree")
    cache.write()
    [path] = (tmp_path / "kept").iterdir()
    assert opened(path.parent).get("a") == "tree"
    return path


@pytest.mark.parametrize(
    "damage",
    [
        lambda whole: b"",
        lambda whole: whole[:-3],
        lambda whole: whole.replace(b"tree", b"free"),
        lambda whole: b"\xff\0",
    ],
)
def test_a_damaged_file_is_passed_over_and_replaced(file, damage):
    file.write_bytes(damage(file.read_bytes()))
    cache = opened(file.parent)
    assert cache.get("a") is None
    cache.put("b", "other")
    cache.write()
    assert opened(file.parent).get("b") == "other"


def test_another_grammar_has_another_file(file):
    assert opened(file.parent, "changed").get("a") is None


@pytest.mark.skipif(os.name != "posix", reason="it has no owners and modes")
def test_a_file_that_others_could_have_written_is_passed_over(file, monkeypatch):
    assert file.stat().st_mode & 0o077 == 0
    file.chmod(0o666)
    assert opened(file.parent).get("a") is None
    file.chmod(0o600)
    monkeypatch.setattr(os, "getuid", lambda: file.stat().st_uid + 1)
    assert opened(file.parent).get("a") is None


def test_a_full_cache_keeps_what_was_used_last(file, monkeypatch):
    monkeypatch.setattr(parse_cache, "MOST_BYTES", 200)
    cache = opened(file.parent)
    for number in range(100):
        cache.put(str(number), "tree")
    cache.get("a")
    cache.write()
    assert [opened(file.parent).get(key) for key in ("0", "99", "a")] == [None, "tree", "tree"]

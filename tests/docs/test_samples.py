"""Every sample in the documentation runs, and the runner notices one that is wrong."""

import shutil

import pytest
from doc_pages import PAGES
from doc_runner import failures
from support import ROOT

RULESET = """```yaml
# bot.yaml
format: 1
id: bot
state:
  coins: {start: 2}
flow:
  only:
    say: It has {coins} coins.
```
"""


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    shutil.copytree(ROOT / "docs/examples", tmp_path / "desk/docs/examples")
    monkeypatch.chdir(tmp_path / "desk")


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_sample_of_the_page_runs(page):
    found = failures(page.read_text("utf-8"))
    assert not found, "\n\n".join(f"{page.name}, {failure}" for failure in found)


@pytest.mark.parametrize(
    ("template", "right", "wrong"),
    [
        ("```console\n$ automa play bot.yaml\n>> It has %s\n```", "... coins.", "3 coins."),
        ("```console\n$ automa play bot.yaml\n%s\n```", "It has\nis over", "is over\nIt has"),
        ("```sh\nautoma check %s\n```", "bot.yaml", "other.yaml"),
        ("```yaml\n# bot.yaml, continued\nstate:\n  gems: {start: 1%s}\n```", ", show: true", ""),
        ("```yaml\n# bot/examples.yaml\nformat: 1\nexamples:\n  one: {expect: {coins: %s}}\n```", "2", "3"),
        ("```yaml\n# from docs/examples/shepherd.yaml\nid: %s\n```", "shepherd", "cowherd"),
        ("| Expression | Gives |\n|---|---|\n| `coins + 1` | %s |\n", "`3`", "`4`"),
        ("| Expression | Gives |\n|---|---|\n| `coins // %s` | fault: divides by zero |\n", "0", "1"),
        ("```python\nassert 1 + 1 == %s\n```", "2", "3"),
        ("```json\n%s\n```", "{}", "{"),
        ("```%s\nformat: 1\n```", "text", "yaml"),
        ("```%s\nformat: 1\n```", "text", ""),
    ],
)
def test_a_wrong_sample_is_noticed(template, right, wrong):
    assert failures(RULESET + template % right) == []
    assert len(failures(RULESET + template % wrong)) == 1

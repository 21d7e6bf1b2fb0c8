"""Records games with release 1.0 (commit 00e8ca0), for test_recorded_games.py. Never run it with later code.

    PYTHONPATH=A_CHECKOUT_OF_THE_RELEASE:tests python tests/frozen/record.py

Each recording holds a command's arguments, its COLUMNS, the typed lines and all that it printed.
"""

import gzip
import json
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from busy_players import PLAYERS

import interpreter

RELEASE = Path(__file__).resolve().with_name("release-1.0")
SEEDS = {"en": 1, "it": 2, "de": 3}
REFUSED = {
    "bruges": {"drawn": "red 6 worker, " * 5 + "red 3 once", "turn": "note 9 hello", "dice": "gilders +3"},
    "libertalia": {"dealt": "1 2 3 4 5 37", "loot": "chest hook map", "played": "move 37 ship"},
}
LOOKS = {"why": ["why", "why 2"], "log": ["log 3", "log"], "help": ["help"], "state": ["state", "score"]}
RULES = {"bruges": "discard", "libertalia": "her_pick"}


def whole_game(name, lang):
    """The lines of a game to its end, with some refused, undone and redone."""
    rules = interpreter.load(RELEASE / "rulesets" / f"{name}.yaml")
    game, player = interpreter.start(rules, seed=SEEDS[lang], lang=lang), PLAYERS[name](SEEDS[lang])
    lines, refused = [], dict(REFUSED[name])
    while game.reply.question:
        if line := refused.pop(game.reply.question.id, None):
            assert game.send(line).error, line
            lines.append(line)
        batch = [player(game.reply)]
        if len(lines) % 17 == 16:
            batch = ["undo", "redo", "undo 3", "redo 3", *batch]
        for line in batch:
            game.send(line)
        lines += batch
        assert len(lines) < 300, (lines[-1], game.reply.error)
    return [*lines, "undo", "redo"]


def with_looks(lines, looks, every):
    """The first look comes often, and all of them twice: in mid-game and at the end."""
    mixed = []
    for at, line in enumerate(lines, 1):
        mixed.append(line)
        if at in (20, len(lines)):
            mixed += looks
        elif at % every == 0:
            mixed.append(looks[0])
    return mixed


def record(name, lang, lines, form):
    arguments = ["play", f"{name}.yaml", "--seed", str(SEEDS[lang]), "--lang", lang, "--save", "game.automa"]
    arguments += ["--json"] if form == "json" else []
    columns = {"COLUMNS": "40"} if form == "narrow" else {}
    with tempfile.TemporaryDirectory() as folder:
        shutil.copytree(RELEASE / "rulesets", folder, dirs_exist_ok=True)
        env = {"PYTHONPATH": str(Path(interpreter.__file__).parent.parent), "LANG": "C.UTF-8", **columns}
        result = subprocess.run(
            [sys.executable, "-m", "interpreter", *arguments],
            input="".join(f"{line}\n" for line in lines),
            capture_output=True,
            encoding="utf-8",
            cwd=folder,
            env={**env, "AUTOMA_HOME": os.path.join(folder, "home")},
            check=True,
        )
    return {"arguments": arguments, "env": columns, "lines": lines, "output": result.stdout}


def main():
    (RELEASE / "games").mkdir(exist_ok=True)
    for name in PLAYERS:
        for lang in SEEDS:
            lines = whole_game(name, lang)
            scripts = {"play": lines, "rules": [f"rules {RULES[name]}", "rules"]}
            for subject, looks in LOOKS.items():
                scripts[subject] = with_looks(
                    lines if subject == "state" else lines[:45], looks, 2 if subject == "why" else 11
                )
            forms = {subject: ["pipe", "json"] for subject in scripts} if lang == "en" else {"play": ["pipe", "json"]}
            recordings = {}
            for subject, script in scripts.items():
                narrow = ["narrow"] if lang == "de" else []
                for form in [*forms.get(subject, ["pipe"] if lang == "it" else []), *narrow]:
                    recordings[f"{subject}-{form}"] = record(name, lang, script, form)
            packed = gzip.compress(json.dumps(recordings, ensure_ascii=False).encode(), mtime=0)
            (RELEASE / "games" / f"{name}-{lang}.json.gz").write_bytes(packed)


if __name__ == "__main__":
    main()

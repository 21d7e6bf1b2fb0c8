"""Chooses what recorder.py records. The recordings keep these inputs, so a comparison never makes them anew."""

import re
from difflib import SequenceMatcher
from pathlib import Path
from random import Random

import yaml
from busy_players import PLAYERS
from fuzz.edits import edited_document, edited_text
from support import ROOT, ruleset_files

RELEASE = Path(__file__).with_name("release-2")
CASE_FILES = [f"cases_{name}" for name in ("checks", "flow", "looks", "parts", "reading", "released", "sides")]
MILL, ORCHARD = "tests/fuzz/mill.yaml", "tests/play/orchard.yaml"
COMBINED = [
    "bruges humans=2",
    "bruges humans=3 own_die=true @hard",
    "bruges +prose +ambitious +canal-race reserve_workers=false",
    "libertalia +cartographer +short-trip",
    "libertalia +quick +short-trip her_start=5",
    "docs/examples/fishers.yaml bot_count=1",
    "docs/examples/fishers.yaml bot_count=3 @hard",
    f"{MILL} +windy",
]
COMMANDS = {ORCHARD: ["gift 3", "gift 9"], MILL: ["spill r2", "spill o1"]}
SEEDS, MOST_LINES, MOST_TRIES = range(1, 7), 220, 150


def setups():
    """Each ruleset and bot: plain, at each level and with each variant."""
    bots = [path.relative_to(ROOT).as_posix() for path in sorted(ROOT.glob("docs/examples/*.yaml"))]
    for game in [*PLAYERS, *bots, ORCHARD, MILL]:
        yield game
        for file in ruleset_files(game) if game in PLAYERS else [ROOT / game]:
            rules = yaml.load(file.read_text("utf-8"), yaml.BaseLoader)
            yield from (f"{game} @{name}" for name in rules.get("levels", ()) if name != rules.get("default_level"))
        if game in PLAYERS:
            yield from (f"{game} +{path.stem}" for path in sorted(ROOT.glob(f"rulesets/{game}/variants/*.yaml")))
    yield from COMBINED


def games():
    return [(setup, 100 * at + seed) for at, setup in enumerate(setups()) for seed in SEEDS]


def simulations():
    yield from ((setup, 300 if setup in PLAYERS else 40) for setup in setups() if "+stand-ins" not in setup)
    yield "bruges /hard", 40


def any_answer(kind, random):
    match kind and kind["kind"]:
        case "number":
            low = max(kind["min"], 0) if kind["min"] is not None else 0
            return str(random.randint(low, min(low + 12, low + 12 if kind["max"] is None else kind["max"])))
        case "yes_or_no":
            return random.choice(["yes", "no"])
        case "choice":
            return random.choice(kind["choices"] or [str(random.randint(1, 6))])
        case "maybe":
            return any_answer(kind["item"], random) if random.random() < 0.7 else "none"
        case "record":
            return " ".join(any_answer(each, random) for each in kind["fields"].values() if each["kind"] != "maybe")
        case "list":
            return ", ".join(any_answer(kind["item"], random) for _ in range(kind["size"] or random.randint(1, 6)))
        case "map":
            return " ".join(any_answer(kind["item"], random) for _ in kind["keys"])
    return ""


def typed_lines(game, setup, seed):
    """Plays to the end, with corrections, commands, undo, redo, mends and some lines that are refused."""
    random, name, lines = Random(seed), setup.split()[0], []
    player, answers = PLAYERS[name](seed) if name in PLAYERS else None, {}

    def send(line, keep_refused=True):
        is_accepted = game.send(line).error is None
        if is_accepted or keep_refused:
            lines.append(line)
        return is_accepted

    def answer(attempt):
        if player and attempt < 3 and game.reply.question.id != "fix.keep":
            try:
                if (line := player(game.reply)) or random.random() < 0.7:
                    return line
            except (LookupError, ValueError):  # it knows the plain game, and does not follow an undo
                pass
        return "" if random.random() < 0.15 else any_answer(game.reply.question.type, random)

    while game.reply.question and len(lines) < MOST_LINES:
        luck, numbers = random.random(), [key for key, value in game.reply.state.items() if type(value) is int]
        if luck < 0.03:
            count = random.randint(1, 3)
            send(f"undo {count}")
            if player or random.random() < 0.5:
                send(f"redo {count}")
        elif luck < 0.06 and numbers:
            send(f"{random.choice(numbers)} {random.choice(['+1', '-1', '= 2'])}")
        elif luck < 0.08:
            send(random.choice(["nonsense", "why", "state", "log 2", "999999"]))
        elif luck < 0.10 and answers:
            number, kind = random.choice(list(answers.items())[-4:])
            if send(f"fix {number} {any_answer(kind, random)}") and random.random() < 0.3:
                send("undo")
        elif luck < 0.17 and name in COMMANDS:
            send(random.choice(COMMANDS[name]))
        else:
            kind = game.reply.question.type
            if not any(send(answer(attempt), keep_refused=attempt == 0) for attempt in range(MOST_TRIES)):
                break
            # `log` begins each line with its number, which `fix` takes.
            logged = re.findall(r"^\W*(\d+)", "\n".join(each.text for each in game.send("log 1").events), re.M)
            if kind and logged:
                answers[int(logged[0])] = kind
    return lines


def mutants():
    """Edits of the frozen rule files: of the text, and for every third of a bot's, of the structure."""
    counts = dict.fromkeys(sorted(RELEASE.glob("bots/*.yaml")), 60)
    counts |= dict.fromkeys(sorted(RELEASE.glob("rulesets/*/variants/*.yaml")), 8)
    counts |= dict.fromkeys(sorted(RELEASE.glob("rulesets/*/*.yaml")), 16)
    counts |= dict.fromkeys(sorted(RELEASE.glob("rulesets/*.yaml")), 60)
    for path, count in counts.items():
        file, text = path.relative_to(RELEASE).as_posix(), path.read_text("utf-8")
        for number in range(count):
            random, edited = Random(f"{file} {number}"), text
            if file.startswith("bots") and number % 3 == 2:
                edited = yaml.safe_dump(edited_document(yaml.safe_load(text), random), sort_keys=False)
            while re.sub("#.*", "", edited) == re.sub("#.*", "", text):
                edited = edited_text(text, random)
            new = edited.split("\n")
            changes = SequenceMatcher(None, text.split("\n"), new, autojunk=False).get_opcodes()
            yield file, number, [[a, b, new[c:d]] for tag, a, b, c, d in changes if tag != "equal"]

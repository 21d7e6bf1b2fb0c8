"""Follows a page from top to bottom in the current folder, as a reader would.

yaml        begins with `# name.yaml`, and is written there. `# name.yaml, continued` adds its sections to that file.
            Unless a console block comes next, the finished file must pass `check` with no warning, or `test`.
            `# from path` marks an excerpt of one of the project's files.
csv name    is written to that file.
console     `$ ` is a command and `> ` a typed line. The other lines must be printed, in order; `...` is anything.
sh          its `automa` lines must succeed.
python      is executed, and json is parsed. text is for diagrams and synopses.
A table headed `| Expression | Gives |` is worked out in the page's latest ruleset, and shown as a message shows it.
"""

import json
import re
import shlex
from pathlib import Path

import yaml
from doc_pages import Sample, samples
from support import ROOT, run_here, said

import interpreter

FAULT = re.compile(r"^\S+:(\d+|\.\.\.):(\d+|\.\.\.): (?!warning)", re.MULTILINE)


def automa(*arguments, lines=()):
    """Gives the exit status and all that was printed."""
    result = run_here(*arguments, lines=lines)
    return result.returncode, result.stdout, result.stderr


def failures(page: str) -> list[str]:
    reader, found, every = Reader(), [], samples(page)

    def attempt(line, step, *arguments):
        try:
            step(*arguments)
        except Exception as problem:
            found.append(f"line {line}: {problem if isinstance(problem, AssertionError) else repr(problem)}")

    for sample, following in zip(every, [*every[1:], None], strict=False):
        attempt(sample.line, reader.follow, sample)
        if following and following.language == "console":
            reader.unchecked = {path: line for path, line in reader.unchecked.items() if line != sample.line}
    for path, line in list(reader.unchecked.items()):
        attempt(line, reader.check, path)
    return found


class Reader:
    def __init__(self):
        self.unchecked: dict[Path, int] = {}
        self.ruleset: Path | None = None
        self.namespace = {}

    def follow(self, sample: Sample):
        assert hasattr(self, f"_{sample.language}"), f"a block of `{sample.language}` cannot be run"
        getattr(self, f"_{sample.language}")(sample)

    def check(self, path: Path):
        del self.unchecked[path]
        if path.name == "examples.yaml":
            status, out, errors = automa("test", f"{path.parent}.yaml")
            assert status == 0, out + errors
        else:
            owner = f"{path.parent.parent}.yaml" if path.parent.name == "translations" else path
            _, out, errors = automa("check", owner)
            assert out + errors == "No faults.\n", out + errors

    def _yaml(self, sample):
        header, _, text = sample.text.partition("\n")
        if excerpt := re.fullmatch(r"# from (\S+)", header):
            whole, part = (yaml.load(each, yaml.BaseLoader) for each in ((ROOT / excerpt[1]).read_text("utf-8"), text))
            assert is_part(part, whole), f"this is not in {excerpt[1]}"
            return
        named = re.fullmatch(r"# (\S+\.yaml)(, continued)?", header)
        assert named, "a yaml block begins with `# name.yaml` or `# from path`"
        path = Path(named[1])
        if path in self.unchecked and not named[2]:
            self.check(path)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(continued(path.read_text("utf-8"), text) if named[2] else sample.text, "utf-8")
        self.unchecked[path] = sample.line
        if re.search("^flow:", text, re.MULTILINE):
            self.ruleset = path

    def _csv(self, sample):
        Path(sample.argument).write_text(sample.text, "utf-8")

    def _console(self, sample):
        before, *sessions = re.split(r"^\$ ", sample.text, flags=re.MULTILINE)
        assert sessions and not before, "a console block begins with `$ `"
        for session in sessions:
            command, *rest = session.splitlines()
            typed = [line[2:] for line in rest if line == ">" or line.startswith("> ")]
            shown = [line for line in rest if line != ">" and not line.startswith("> ")]
            status, printed = run_command(shlex.split(command, comments=True), typed)
            assert status == bool(FAULT.search("\n".join(shown))), f"{command} exits with {status}:\n{printed}"
            missing = first_missing(shown, printed)
            assert missing is None, f"{command} does not print\n{missing}\nin its place in:\n{printed}"

    def _sh(self, sample):
        for command in re.findall(r"^automa\b.*", sample.text, re.MULTILINE):
            words = shlex.split(command, comments=True)
            status, printed = run_command(words, [], ["--games", "20"] * ("simulate" in words))
            assert status == 0, f"{command} exits with {status}:\n{printed}"

    def _python(self, sample):
        exec(compile(sample.text, f"sample at line {sample.line}", "exec"), self.namespace)

    def _json(self, sample):
        try:
            json.loads(sample.text)
        except ValueError:
            list(map(json.loads, sample.text.splitlines()))

    def _text(self, sample):
        assert not sample.text.startswith("$ "), "a command belongs in a console block"

    def _expression(self, sample):
        flow = {"sample": {"note": f"{{{sample.argument}}}"}}
        variant = {"format": 1, "id": "sample", "extends": str(self.ruleset), "change": {"flow": flow}}
        Path("sample.yaml").write_text(json.dumps(variant), "utf-8")
        try:
            given = said(interpreter.start(interpreter.load("sample.yaml"), seed=1).reply).splitlines()[-2]
        except interpreter.AutomaError as caught:
            reason = sample.text.removeprefix("fault: ")
            assert reason != sample.text and reason in str(caught), f"{sample.argument} meets a fault: {caught}"
        else:
            assert given == sample.text, f"{sample.argument} gives {given}, not {sample.text}"


def run_command(words, typed, extra=()):
    assert words[0] == "automa", f"{words[0]} cannot be run"
    redirected = words[-2:-1] == [">"]
    status, out, errors = automa(*words[1 : -2 if redirected else None], *extra, lines=typed)
    if redirected:
        Path(words[-1]).write_text(out, "utf-8")
    return status, errors + out * (not redirected)


def first_missing(shown, printed):
    at, flat = 0, " ".join(printed.split())
    for line in shown:
        for piece in " ".join(line.split()).split("..."):
            if (at := flat.find(piece.strip(), at)) < 0:
                return line
            at += len(piece.strip())
    return None


def continued(old, new):
    sections = {}
    for section in re.split(r"^(?=\w)", old + new, flags=re.MULTILINE):
        head, _, body = section.partition("\n")
        sections[head] = sections.get(head, f"{head}\n" * bool(head)) + body
    return "".join(sections.values())


def is_part(part, whole):
    if isinstance(part, dict) and isinstance(whole, dict):
        return all(key in whole and is_part(value, whole[key]) for key, value in part.items())
    return part == whole

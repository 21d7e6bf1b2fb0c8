"""What bundle.test.ts asks of the packed Python. It runs in Pyodide."""

import dis
import json
import marshal
import sys
import zipfile
from importlib import import_module
from importlib.util import find_spec
from itertools import pairwise
from types import CodeType

zipfile.ZipFile("/engine.zip").extractall("/app")


def compiled_by_playing():
    from web.backend import handle

    def call(name, **arguments):
        return json.loads(handle(json.dumps({"call": name, **arguments})))["result"]

    for entry in call("catalogue", lang="de"):
        begun = call("start", rules={"game": entry["id"]}, lang="de")
        call("act", game=begun["game"], input={"default": True})
        call("open", save=begun["save"]["text"], is_kept=True)
    specs = [getattr(module, "__spec__", None) for module in sys.modules.values()]
    return [spec.name for spec in specs if spec and str(spec.origin).endswith(".py")]


def unimportable(path):
    """The standard library's modules that lack another. It is cut down by name, and they import each other."""
    files = [name for name in zipfile.ZipFile(path).namelist() if name.endswith((".py", ".pyc"))]
    names = {name.split(".")[0].replace("/", ".").removesuffix(".__init__") for name in files}
    broken = []
    for name in sorted(name for name in names if not name.endswith("__main__")):
        try:
            import_module(name)
        except ImportError:
            broken.append(name)
    return broken


def imports(code):
    """Every absolute import, also those inside functions."""
    steps = [step for step in dis.get_instructions(code) if step.opname != "EXTENDED_ARG"]
    for (level, _), (_, step) in pairwise(pairwise(steps)):
        if step.opname == "IMPORT_NAME" and level.argval == 0:
            yield step.argval.split(".")[0]
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from imports(constant)


def missing_imports(path):
    names = set()
    with zipfile.ZipFile(path) as archive:
        for name in archive.namelist():
            if name.endswith(".pyc"):
                names.update(imports(marshal.loads(archive.read(name)[16:])))
            elif name.endswith(".py"):
                names.update(imports(compile(archive.read(name), name, "exec")))
    return sorted(name for name in names if name not in sys.modules and not find_spec(name))

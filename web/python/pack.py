"""Packs the app's Python. Pyodide's own Python runs this, since bytecode belongs to one version."""

import ast
import marshal
import zipfile
from importlib.util import MAGIC_NUMBER
from pathlib import Path

# Whole packages are named, and whatever is not named stays: tracing imports would miss the rare ones.
UNUSED = set(
    """
    __hello__ __phello__ _pydatetime _pyio _pyrepl _ssl antigravity argparse asyncio bdb cProfile cmd code compileall
    concurrent configparser ctypes doctest email filecmp fileinput ftplib getopt http imaplib mailbox modulefinder
    multiprocessing netrc optparse pdb pickletools plistlib poplib profile pstats pty py_compile pyclbr pydoc
    rlcompleter runpy sched shelve smtplib socketserver sqlite3 ssl symtable tabnanny tarfile this timeit tomllib trace
    tty unittest wave webbrowser wsgiref xmlrpc zipapp zoneinfo
    importlib/metadata json/tool logging/config logging/handlers urllib/request urllib/robotparser
    xml/dom/pulldom xml/sax pyodide/_nodesock_transport pyodide/console pyodide/http pyodide/webloop
    """.split()
)
# These stay source, which is the smaller download and is compiled when it is imported. Starting needs none.
RARE = set(
    """
    _ast_unparse _markupbase _py_abc _pylong _strptime _sysconfigdata__emscripten_wasm32-emscripten _threading_local
    calendar charset_normalizer colorsys encodings et_xmlfile gettext graphlib gzip hmac html/entities html/parser
    jsonschema/cli lark/reconstruct mimetypes nturl2path openpyxl queue quopri secrets selectors socket stringprep
    subprocess sysconfig tracemalloc xml
    """.split()
)
NOT_RARE = {"encodings/__init__", "encodings/aliases", "encodings/cp437", "encodings/utf_8", "encodings/utf_8_sig"}
KEPT_WHOLE = ("pyodide/", "_pyodide/", "interpreter/", "web/")  # with their docstrings and assertions
# The engine needs no event loop. Pyodide's package would set one up at each start, and its core looks this name up.
WITHOUT_EVENT_LOOP = {"pyodide/__init__.py": b"", "asyncio.py": b"get_event_loop = None"}
UNCHECKED = (1).to_bytes(4, "little") + bytes(8)


def is_among(name: str, modules: set[str]) -> bool:
    module = Path(name.removesuffix(".py"))
    return any(str(each) in modules for each in [module, *module.parents])


def bare_source(source: bytes) -> str:
    return ast.unparse(ast.parse(source, optimize=2))  # type: ignore[call-overload]  # Pyodide's Python has it


def bytecode(name: str, source: bytes) -> bytes:
    code = compile(source, name, "exec", dont_inherit=True, optimize=0 if name.startswith(KEPT_WHOLE) else 2)
    return MAGIC_NUMBER + UNCHECKED + marshal.dumps(code)


def write(target: str, files: dict[str, bytes]) -> None:
    """Stored, not deflated: compress.py packs it for the way, and nothing is inflated at each start."""
    with zipfile.ZipFile(target, "w") as archive:
        folders = {f"{folder}/" for name in files for folder in Path(name).parents[:-1]}
        for folder in sorted(folders):
            archive.writestr(zipfile.ZipInfo(folder), b"")
        for name, content in sorted(files.items()):
            if not name.endswith(".py"):
                archive.writestr(zipfile.ZipInfo(name), content)
            elif is_among(name, RARE) and not is_among(name, NOT_RARE):
                archive.writestr(zipfile.ZipInfo(name), bare_source(content))
            else:
                archive.writestr(zipfile.ZipInfo(name + "c"), bytecode(name, content))


def pack_standard_library(source: str, target: str) -> None:
    with zipfile.ZipFile(source) as archive:
        names = [name for name in archive.namelist() if not name.endswith("/")]
        kept = [name for name in names if not is_among(name, UNUSED)]
        write(target, {name: archive.read(name) for name in kept} | WITHOUT_EVENT_LOOP)


def pack_folder(source: str, target: str) -> None:
    files = [path for path in Path(source).rglob("*") if path.is_file()]
    write(target, {str(path.relative_to(source)): path.read_bytes() for path in files})

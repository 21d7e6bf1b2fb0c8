"""Picks files and opens links as the app's page does, and makes zips."""

import io
import zipfile
from base64 import b64decode, b64encode

from page import reply_to, store


def as_bytes(content):
    return content if isinstance(content, bytes) else content.encode()


def packed(content):
    return b64encode(as_bytes(content)).decode()


def zipped(files, method=zipfile.ZIP_DEFLATED):
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w") as archive:
        for name, content in files.items():
            archive.writestr(zipfile.ZipInfo(name) if isinstance(name, str) else name, as_bytes(content), method)
    return stream.getvalue()


def as_zip(shared):
    return zipped({name: b64decode(content) for name, content in shared["files"].items()})


def offer(name, content, **more):
    return reply_to("import_file", name=name, content=packed(content), lang="en", **more)


def refusal(name, content):
    return [fault["id"] for fault in offer(name, content)["faults"]]


def keep(imported):
    assert not [fault for fault in imported["faults"] if fault["severity"] == "error"], imported["faults"]
    for each in (imported, *imported["tables"]):
        store(each["files"])
    return imported


def pick(name, content, **more):
    reply = offer(name, content, **more)
    assert "result" in reply, reply
    return keep(reply["result"])


def outcomes(imported):
    return {each["id"]: each["outcome"] for each in imported["rules"]}


def everything_in(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}

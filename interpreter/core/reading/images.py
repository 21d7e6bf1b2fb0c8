"""The images that the looks name. They are kept with the merged rules, so that a save holds them."""

import re
from base64 import b64decode, b64encode
from collections.abc import Iterator, Mapping
from pathlib import Path

from .. import limits
from ..faults import AutomaError, Report, error
from . import bounds, search_paths
from .document import Node, Source
from .files import File

ENDINGS = (".png", ".jpg", ".jpeg", ".gif", ".webp", ".svg")
BEGINNINGS = {
    "image/png": re.compile(rb"\x89PNG\r\n\x1a\n"),
    "image/jpeg": re.compile(rb"\xff\xd8\xff"),
    "image/gif": re.compile(rb"GIF8[79]a"),
    "image/webp": re.compile(rb"RIFF....WEBP", re.DOTALL),
    "image/svg+xml": re.compile(
        rb"(?:\xef\xbb\xbf)?(?>\s+|<\?.*?\?>|<!--.*?-->|<!DOCTYPE svg[^>\[]*(?:\[.*?\]\s*)?>)*+<svg[\s>]", re.DOTALL
    ),
}


def names_file(node: Node) -> bool:
    """An icon's name and an emoji have no dot or slash."""
    return isinstance(node.value, str) and search_paths.is_path(node.text)


def image_nodes(looks: Node) -> Iterator[Node]:
    for node in looks.walk():
        yield from (node[key] for key in ("icon", "image") if names_file(node[key]))


def named_in(document: Node) -> list[str]:
    """The images of one file of rules or one variant, which may name them at the end of a path."""
    entries = [entry for part in (document, document["add"], document["change"]) for entry in part.items()]
    looks = [Node({path.rsplit(".", 1)[-1]: node}) for path, node in entries if path.split(".")[0] == "looks"]
    return list(dict.fromkeys(node.text for node in image_nodes(Node(looks))))


def key_of(node: Node) -> str:
    """A game and its variants may each have an image of one name."""
    return f"{node.source.variant}:{node.text}" if node.source.variant else node.text


def read_images(looks: Node, paths: Mapping[Source, Path], report: Report) -> dict[str, str]:
    """In base64, by key. One that is missing costs no game: rules are often passed on without their folder."""
    images: dict[str, str] = {}
    room = limits.ALL_IMAGE_BYTES
    for node in image_nodes(looks):
        if key_of(node) in images:
            continue
        with report.catching():
            content = _content(search_paths.named_by(paths[node.source], node.text, node.place), node, report)
            room -= len(content)
            if content:
                images[key_of(node)] = b64encode(content).decode()
        bounds.IMAGES.check(len(images), node)
        if room < 0:
            raise bounds.ALL_IMAGE_BYTES.fault(node.place)
    return images


def _content(file: File, node: Node, report: Report) -> bytes:
    try:
        content = file.read_bytes(limits.IMAGE_BYTES)
    except AutomaError as caught:
        if caught.faults[0].id == "limit":
            raise error("image_too_large", node.place, file=node.text, most=limits.IMAGE_BYTES) from None
        if caught.faults[0].id == "no_file":
            report.warn("no_image", node.place, file=node.text)
            return b""
        if caught.faults[0].id != "not_text":
            raise
        content = b""
    if not _media_type(content):
        raise error("not_an_image", node.place, file=node.text)
    return content


def _media_type(content: bytes) -> str:
    return next((name for name, beginning in BEGINNINGS.items() if beginning.match(content)), "")


def data_url(packed: str) -> str:
    """Nothing, unless it is an image of a fit size: a save may come from anyone."""
    try:
        content = b64decode(packed, validate=True)
    except ValueError:
        return ""
    media_type = _media_type(content)
    return f"data:{media_type};base64,{packed}" if media_type and len(content) <= limits.IMAGE_BYTES else ""

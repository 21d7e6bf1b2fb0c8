"""The images that the looks name. They are kept with the merged rules, so that a save holds them."""

import re
from base64 import b64decode
from collections.abc import Iterator

from .. import limits
from .document import Node

ENDINGS = (".png", ".jpg", ".jpeg", ".gif", ".webp", ".svg")
BEGINNINGS = {
    "image/png": rb"\x89PNG\r\n\x1a\n",
    "image/jpeg": rb"\xff\xd8\xff",
    "image/gif": rb"GIF8[79]a",
    "image/webp": rb"RIFF....WEBP",
    "image/svg+xml": rb"(?:\xef\xbb\xbf)?(?>\s+|<\?.*?\?>|<!--.*?-->|<!DOCTYPE svg[^>\[]*(?:\[.*?\]\s*)?>)*+<svg[\s>]",
}


def is_path(name: str) -> bool:
    return any(mark in name for mark in "./\\")


def names_file(node: Node) -> bool:
    """An icon's name and an emoji have no dot or slash."""
    return isinstance(node.value, str) and is_path(node.text)


def image_nodes(looks: Node) -> Iterator[Node]:
    for node in looks.walk():
        yield from (node[key] for key in ("icon", "image") if key in node and names_file(node[key]))


def key_of(node: Node) -> str:
    """A game and its variants may each have an image of one name."""
    return f"{node.source.variant}:{node.text}" if node.source.variant else node.text


def media_type(content: bytes) -> str:
    return next((name for name, beginning in BEGINNINGS.items() if re.match(beginning, content, re.DOTALL)), "")


def data_url(packed: str) -> str:
    """Nothing, unless it is an image of a fit size: a save may come from anyone."""
    try:
        content = b64decode(packed, validate=True)
    except ValueError:
        return ""
    kind = media_type(content)
    return f"data:{kind};base64,{packed}" if kind and len(content) <= limits.IMAGE_BYTES else ""

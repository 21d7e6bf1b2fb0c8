"""Rules that leave: the files that they need, and those as a link."""

import io
import posixpath
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from collections.abc import Mapping
from typing import TypedDict

from interpreter.authoring.bundles import Bundle, stem, usable_names
from interpreter.core import limits
from interpreter.core.faults import Place, error, unknown
from interpreter.core.messages import phrase
from interpreter.core.reading import bounds

from . import own_files
from .calls import call

LINK_FORMAT = "1"


class Shared(TypedDict):
    """The `files` in base64, and a link that holds them unless it is too large."""

    files: dict[str, str]
    link: str | None


def to_link(files: Mapping[str, bytes]) -> str | None:
    """None if they are too large. One stream of names, sizes and contents is far shorter than a zip."""
    stream = b"".join(f"{len(content)} {name}\n".encode() + content for name, content in sorted(files.items()))
    link = LINK_FORMAT + urlsafe_b64encode(zlib.compress(stream, 9)).decode().rstrip("=")
    is_small = len(stream) <= limits.PACKED_RULES_BYTES and len(files) <= limits.PACKED_FILES
    return link if is_small and len(link) <= limits.LINK_LENGTH else None


def from_link(link: str) -> dict[str, bytes]:
    place = Place("link")
    bounds.LINK_LENGTH.check(len(link), place)
    inflater, entries = zlib.decompressobj(), list[tuple[str, bytes]]()
    try:
        stream = inflater.decompress(urlsafe_b64decode(link[1:] + "=="), limits.PACKED_RULES_BYTES + 1)
        bounds.UNPACKED_LINK.check(len(stream), place)
        if not inflater.eof or not link.startswith(LINK_FORMAT):
            raise error("damaged_link")
        reader = io.BytesIO(stream)
        while head := reader.readline():
            size, _, name = head.decode().rstrip("\n").partition(" ")
            entries.append((name, reader.read(int(size))))
            if len(entries[-1][1]) != int(size):
                raise error("damaged_link")
            bounds.PACKED_FILES.check(len(entries), place)
    except (ValueError, OverflowError, zlib.error):
        raise error("damaged_link") from None
    return {name: entries[at][1] for name, at in usable_names((name for name, _ in entries), place).items()}


@call
def share(id: str, game: str | None = None) -> Shared:
    """A ruleset goes with its variants, and a variant with the user's own rules that it builds on.

    `game` tells apart variants of one id.
    """
    bundle = Bundle(own_files.kept)
    named = [name for name in bundle.rules if stem(name) == id]
    if not named:
        raise unknown(phrase("noun_game_or_variant"), id, [], None)
    main = max(named, key=lambda name: name.startswith(f"{game or id}/") or name == f"{game}.yaml")
    line = bundle.line_of(main)
    others = list(filter(None, map(bundle.stand_ins, line))) if bundle.is_variant(main) else bundle.variants_of(main)
    names = sorted({name for rules in line + others for name in bundle.files_of(rules)})
    folder = posixpath.commonpath([posixpath.dirname(name) for name in names]) or "."
    files = {posixpath.relpath(name, folder): bundle.files[name] for name in names}
    return {"files": own_files.all_packed(files), "link": to_link(files)}

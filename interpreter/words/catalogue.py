"""Our own sentences by id: one folder of messages/ for each language.

An entry is `id: text`. A fault's is `id: [message, hint]`, and its hint has the id `ID.hint`.
"""

import json
from functools import cache
from pathlib import Path

import yaml

from ..core.reading.schema import descriptions
from ..core.reading.yaml_loader import FAST_LOADER

MESSAGES = Path(__file__).with_name("messages")


@cache
def own_languages() -> list[str]:
    return ["en", *sorted(path.name for path in MESSAGES.iterdir() if path.is_dir() and path.name != "en")]


def _read(code: str, pattern: str) -> dict[str, str]:
    entries: dict[str, str] = {}
    for path in sorted((MESSAGES / code).glob(pattern)) if code in own_languages() else ():
        # Composing takes half as long as loading, and every start waits for it.
        root = yaml.compose(path.read_text("utf-8"), FAST_LOADER)
        for key, entry in root.value if root else ():
            texts = [entry.value] if isinstance(entry.value, str) else [each.value for each in entry.value]
            entries.update(zip((key.value, f"{key.value}.hint"), texts, strict=False))
    return entries


@cache
def catalogue(code: str = "en") -> dict[str, str]:
    """What is said in play, and may be translated by an author."""
    return _read(code, "[a-z]*.yaml")


@cache
def fault_catalogue(code: str = "en") -> dict[str, str]:
    """What is said about files. It is most of the text, so it is read only when it is needed."""
    entries = _read(code, "faults/[a-z]*.yaml")
    return entries | descriptions() if code == "en" else entries


@cache
def ids_by_english() -> dict[str, list[str]]:
    """Authors' files name our sentences by their English: today's, or that of any release."""
    ids: dict[str, list[str]] = json.loads((MESSAGES / "released.json").read_text("utf-8"))
    for phrase_id, text in catalogue().items():
        ids.setdefault(text, []).append(phrase_id)
    return ids

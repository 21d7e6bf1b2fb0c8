"""A variant's `reword`: another sentence in the place of one, wherever in the rules it stands."""

from ..faults import error, nearest
from .document import Node
from .sentences import sentences_in
from .spans import mended, quoted

MOST_QUOTED = 3


def _evened(text: str) -> str:
    return " ".join(text.split())


def reword(rules: Node, entry: Node) -> None:
    """The entry's key is the old sentence, or a part that no other sentence has."""
    old = _evened((entry.key or entry).text)
    sentences: dict[str, list[Node]] = {}
    for node in sentences_in(rules):
        sentences.setdefault(_evened(node.text), []).append(node)
    found = [old] if old in sentences else [text for text in sentences if old in text]
    for former, today in rules["former_sentences"].items() if not found else ():
        if former in old or old in former:
            if not today.text:
                return  # it is no longer said
            found = [text for text in sentences if today.text in text]
    in_looks = {_evened(node.text) for node in sentences_in(rules["looks"], "looks")}
    found = [text for text in found if text not in in_looks] or found  # the looks may say the same in other words
    current = {text: nodes for text, nodes in sentences.items() if not all(node.is_former for node in nodes)}
    found = [text for text in found if text in current] or found
    if not found:
        near = nearest(old, current)
        mend = mended(entry.key, quoted(near)) if near and entry.key else None
        raise error("no_sentence", entry.key_place, text=old, near=near, mend=mend)
    if len(found) > 1:
        some = "; ".join(f'"{text}"' for text in found[:MOST_QUOTED])
        raise error("many_sentences", entry.key_place, text=old, count=len(found), quoted=some)
    for node in sentences[found[0]]:
        node.value, node.source, node.style = entry.text, entry.source, entry.style
        node.line, node.column, node.end, node.key = entry.line, entry.column, entry.end, entry.key

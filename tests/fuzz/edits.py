"""Small edits, as a careless or a curious person makes them: to a text's characters, or to a document's structure."""

import copy
import re

PIECES = [
    *" \t\n\r:,-#&*!|>'\"%@`?{}[]()=.0e\\\0\x1b\xa0\u2028\ufeffé",
    ": ",
    "- ",
    "---\n",
    "<<: ",
    "&a ",
    "*a",
    "99999999999",
]
STRANGERS = [
    *(
        None,
        True,
        False,
        0,
        1,
        -1,
        1.0,
        2.5,
        10**12,
        10**30,
        "",
        " ",
        "none",
        "x",
        "a.b",
        "{",
        "{x}",
        "[]",
        "1..0",
        "\0",
    ),
    *([], [None], [[]], [1, "a"], [{}], {}, {"": None}, {"x": {}}, {"value": 1}, {"do": []}, {"type": 1}),
]


def edited_text(text, random):
    at, lines = random.randrange(len(text) + 1), text.split("\n")
    row, words = random.randrange(len(lines)), list(re.finditer(r"\w+", text))
    word, other = random.choice(words), random.choice(words)
    return random.choice(
        [
            text[:at] + text[at + random.choice((1, 1, 5, 40)) :],
            text[:at] + random.choice(PIECES) + text[at + random.randrange(2) :],
            text[:at] + text[at : at + 2][::-1] + text[at + 2 :],
            text[:at],
            text[: word.start()] + other[0] + text[word.end() :],
            re.sub(rf"\b{word[0]}\b", other[0], text),
            "\n".join(lines[:row] + lines[row + 1 :]),
            "\n".join(lines[: row + 1] + lines[row:]),
            "\n".join([*lines[:row], random.choice(("  " + lines[row], lines[row][2:])), *lines[row + 1 :]]),
        ]
    )


def _spots(whole):
    """Each list or mapping, with each of its keys."""
    for key in whole if isinstance(whole, dict) else range(len(whole)) if isinstance(whole, list) else ():
        yield whole, key
        yield from _spots(whole[key])


def _somewhere(document, random):
    """Half the time by a walk from the top, since there are few spots near the top and they matter most."""
    if random.random() < 0.5:
        return random.choice(list(_spots(document)))
    while True:
        key = random.choice(list(document) if isinstance(document, dict) else range(len(document)))
        if not isinstance(document[key], dict | list) or not document[key] or random.random() < 0.3:
            return document, key
        document = document[key]


def edited_document(document, random):
    """Drop, duplicate, swap, rename, wrap or retype one key or value."""
    document = copy.deepcopy(document)
    (parent, key), (elsewhere, other_key) = _somewhere(document, random), _somewhere(document, random)
    value, other = copy.deepcopy((parent[key], elsewhere[other_key]))
    match random.choice(("drop", "duplicate", "swap", "rename", "wrap", "retype", "retype", "reword")):
        case "drop":
            del parent[key]
        case "duplicate" if isinstance(parent, dict):
            parent[str(other_key)] = value
        case "duplicate":
            parent.insert(key, value)
        case "swap":
            parent[key], elsewhere[other_key] = other, value
        case "rename" if isinstance(parent, dict):
            parent[random.choice((str(other_key), f"{key}.{other_key}", key[:-1], ""))] = parent.pop(key)
        case "wrap":
            parent[key] = random.choice(([value], {str(other_key): value}))
        case "reword" if isinstance(value, str) and re.search(r"\w", value):
            parent[key] = edited_text(value, random)
        case _:
            parent[key] = copy.deepcopy(random.choice(STRANGERS))
    return document

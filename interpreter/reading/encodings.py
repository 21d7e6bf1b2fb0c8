"""Bytes to text. A file does not say which old code page it is in, so the reading that looks most like words wins."""

import codecs
import re
import unicodedata

from ..faults import Fault, Place

MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
WESTERN = "àáâãäåæçèéêëìíîïñòóôõöøùúûüßœ"
# Each code page with its name and the letters that its users write, the likeliest first.
CODE_PAGES = {
    "cp1252": ("Windows-1252", WESTERN),
    "mac_roman": ("Mac Roman", WESTERN),
    "cp850": ("DOS (code page 850)", WESTERN),
    "cp1250": ("Windows-1250", "áâäăąćčçďđéëęěíîĺľłńňóôöőŕřśşšţťúůűüýźżž"),
    "cp1251": ("Windows-1251", "".join(map(chr, range(0x430, 0x460)))),
}
SELDOM = re.compile("[âêîôûëïåæõœ]", re.IGNORECASE)  # they only break a tie
SIGNS = "\xa0€£¥§©®™°±²³·•×÷¼½¾«»‹›‘’‚“”„–—…¡¿ªº´µ"
WITHIN_WORDS = "\xa0’´·–—…×"
BEFORE_WORDS = WITHIN_WORDS + "«»‹›‘‚“„¡¿•°"
AFTER_WORDS = WITHIN_WORDS + "«»‹›‘“”®™²³ªº°"
FOREIGN = re.compile(r"[^\x00-\x7f]")
# UTF-8 that some program took for Windows-1252 and saved again, or a letter that it gave up on.
GARBLED = re.compile("Ã[\xa0-\xbfŸ–œ„]|â€|\ufffd")


def _as_windows_1252(bad: UnicodeError) -> tuple[str, int]:
    """Byte by byte, since a file that two editors have worked on is UTF-8 with stray letters."""
    assert isinstance(bad, UnicodeDecodeError)
    return bad.object[bad.start : bad.end].decode("cp1252", "replace"), bad.end


codecs.register_error("windows-1252", _as_windows_1252)


def _wide_encoding(content: bytes) -> str | None:
    marked = next((name for mark, name in MARKS.items() if content.startswith(mark)), None)
    start = content[:200]
    if not marked and start.count(0) > len(start) // 3:
        return "utf-16-le" if start[1::2].count(0) > start[::2].count(0) else "utf-16-be"
    return marked


def _tidy(text: str) -> str:
    text = re.sub("(?<!\r)\r+\n", "\n", text.replace("\ufeff", "")).replace("\r", "\n")
    return unicodedata.normalize("NFC", text.rstrip("\x1a"))


def decode(content: bytes) -> str:
    encoding = _wide_encoding(content)
    return _tidy(content.decode(encoding, "replace") if encoding else content.decode("utf-8", "windows-1252"))


def _is_odd(text: str, at: int, letters: str) -> bool:
    before, char, after = text[at - 1 : at], text[at], text[at + 1 : at + 2]
    if char == "“" and before.isalpha():  # it closes only a German quotation
        return "„" not in text[max(0, at - 500) : at]
    if char in SIGNS:
        if before.isalpha() and after.isalpha():
            return char not in WITHIN_WORDS
        return (before.isalpha() and char not in AFTER_WORDS) or (after.isalpha() and char not in BEFORE_WORDS)
    if char.lower() not in letters or (char.isupper() and (before.islower() or (before.isalpha() and after.islower()))):
        return True
    if "а" <= char.lower() <= "џ":  # Cyrillic and Latin letters do not share a word
        return any(each.isascii() and each.isalpha() for each in (before, after))
    run = text[at : at + 4]
    return len(run) == 4 and all(each.isalpha() and not each.isascii() for each in run)


def _oddities(text: str, page: str) -> list[int]:
    return [
        found.start()
        for found in FOREIGN.finditer(text, 0, 200_000)
        if _is_odd(text, found.start(), CODE_PAGES[page][1])
    ]


def _seldom(text: str, page: str) -> int:
    return 0 if page == "cp1252" else len(SELDOM.findall(text))


def _warning(fault_id: str, name: str, text: str, at: int, **values: str) -> Fault:
    start = text.rfind("\n", 0, at) + 1
    place = Place(name, text.count("\n", 0, at) + 1, at - start + 1, text[start:].partition("\n")[0])
    return Fault(fault_id, place, values, warning=True)


def decode_with_warnings(content: bytes, name: str) -> tuple[str, list[Fault]]:
    text = decode(content)
    valid = content.decode("utf-8", "ignore")
    # A few bytes of a code page can be UTF-8 by chance.
    is_unicode = _wide_encoding(content) or len(valid.encode()) - len(valid) >= len(content) - len(valid.encode())
    if is_unicode:
        garbled = GARBLED.search(text)
        return text, [_warning("garbled_text", name, text, garbled.start())] if garbled else []
    if not _oddities(text, "cp1252"):
        return text, []
    readings = {page: _tidy(content.decode(page, "replace")) for page in CODE_PAGES} | {"cp1252": text}
    page = min(readings, key=lambda each: (len(_oddities(readings[each], each)), _seldom(readings[each], each)))
    text = readings[page]
    first = next(FOREIGN.finditer(text)).start()
    return text, [_warning("guessed_encoding", name, text, first, encoding=CODE_PAGES[page][0])]

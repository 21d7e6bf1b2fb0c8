"""`words`, which a part adds to rules that stand elsewhere, and `former_words`, which the rules no longer say.

Stored house rules and translations name former words. So these are put in with the others, where variants find them
as they always did, and afterwards those that nobody has named are taken out.
"""

from collections.abc import Iterable
from dataclasses import replace

from ..faults import Report, nearest
from .document import Node
from .schema import validate
from .yaml_reader import read_yaml

SECTIONS = ("words", "former_words", "former_sentences")


def add_words(rules: Node, report: Report) -> None:
    given = rules.holding({})
    given.value = {name: rules.value.pop(name) for name in SECTIONS if name in rules}
    if not given.value:
        return
    validate(given, "words", report)
    for path, words in given["words"].items():
        rule = rules.lookup(path)
        if not rule.is_mapping:  # it may have been taken out of a copy, which should still play
            known = {".".join(names) for names, node in rules.paths() if node.is_mapping}
            report.warn("words_of_nothing", words.key_place, path=path, near=nearest(path, known - {path}))
            continue
        for key, sentence in words.items():
            if key in rule:
                report.error("parts_overlap", sentence.key_place, path=f"{path}.{key}", first=rule[key].key_place)
            elif not sentence.broken:
                rule.value[key] = sentence
    former = replace(given["former_words"].source, is_former=True)
    if given["former_sentences"]:  # for `reword`
        rules.value["former_sentences"] = replace(given["former_sentences"], source=former)
    for path, words in given["former_words"].items():
        rule = rules.lookup(path)
        for key, sentence in words.items():
            if rule.is_mapping and key not in rule and not sentence.broken:
                rule.value[key] = replace(sentence, source=former)


def drop_former_words(rules: Node, translations: Iterable[str]) -> None:
    """All but those that one of these files translates. What a variant has reworded is no longer former."""
    former = [
        (rule, key) for rule in rules.walk() if rule.is_mapping for key in rule.value if rule.value[key].is_former
    ]
    translated: set[str] = set()
    for text in translations if former else ():
        with Report().catching():  # a translation's faults are reported when its language is wanted
            translated |= {source for source, own in read_yaml("", text, Report())["texts"].items() if own}
    for rule, key in former:
        if rule[key].text.strip() not in translated:
            del rule.value[key]

"""Faults of the images that the looks name."""

from invented import ruleset, write

import interpreter
from interpreter.core import limits


def _with_image(folder, content=None):
    if content is not None:
        write(folder / "logo.png", content)
    return interpreter.load(ruleset(folder, "looks:\n  game: {icon: logo.png}")).warnings


def no_image(folder):
    return _with_image(folder)


def not_an_image(folder):
    return _with_image(folder, b"<html></html>")


def image_too_large(folder):
    return _with_image(folder, b"GIF89a" + bytes(limits.IMAGE_BYTES))

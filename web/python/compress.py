"""Packs a large file for its way to the device. src/engine/unpacking.ts undoes it."""

import lzma
from pathlib import Path

# A larger dictionary gains next to nothing, and the decoder keeps that much memory.
FILTERS = [{"id": lzma.FILTER_LZMA2, "preset": 6, "dict_size": 2**21, "pb": 0}]


def compress(source: str, target: str) -> None:
    Path(target).write_bytes(lzma.compress(Path(source).read_bytes(), check=lzma.CHECK_CRC32, filters=FILTERS))

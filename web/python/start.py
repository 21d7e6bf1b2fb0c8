"""What the worker runs first."""

import gc
import sys
from importlib import import_module
from pathlib import Path

PARSED = Path("/app/parsed")

sys.path[:0] = ["/app", "/libraries.zip"]
gc.disable()
handle = import_module("web.backend").handle
gc.freeze()
gc.set_threshold(50_000)  # fewer passes, which each hold up a tap
gc.enable()

for file in PARSED.iterdir():
    file.chmod(0o600)  # a cache that others could write is passed over
import_module("interpreter.core.checker.parser").CACHE.keep_in(PARSED)

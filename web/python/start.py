"""What the worker runs first."""

import gc
import pickle
import sys
from importlib import import_module
from pathlib import Path

sys.path[:0] = ["/app", "/libraries.zip"]
gc.disable()
handle = import_module("web.backend").handle
import_module("interpreter.core.checker.parser").PARSED.update(pickle.loads(Path("/app/parsed.pickle").read_bytes()))
gc.freeze()
gc.set_threshold(50_000)  # fewer passes, which each hold up a tap
gc.enable()

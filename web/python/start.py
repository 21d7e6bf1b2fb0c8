"""What the worker runs first."""

import gc
import pickle
import sys
from functools import partial
from importlib import import_module
from pathlib import Path

sys.path[:0] = ["/app", "/libraries.zip"]
gc.disable()
handle = import_module("web.backend").handle
parsed, passed, recordings = pickle.loads(Path("/app/parsed.pickle").read_bytes())
import_module("interpreter.core.checker.parser").PARSED.update(parsed)
import_module("interpreter.core.reading.schema").passed().update(passed)
replayed = import_module("web.backend.shipped_yaml").replayed
for digest, recording in recordings.items():
    import_module("interpreter.core.reading.yaml_loader").RECORDED[digest] = partial(replayed, recording)
gc.freeze()
gc.set_threshold(50_000)  # fewer passes, which each hold up a tap
gc.enable()

"""What the worker runs first."""

import gc
import sys
from importlib import import_module

sys.path[:0] = ["/app", "/libraries.zip"]
gc.disable()
handle = import_module("interpreter.bridge").handle
gc.freeze()
gc.enable()

"""What the worker runs first. All that it leaves in memory goes into the snapshot."""

import gc
import json
import sys
from importlib import import_module
from pathlib import Path

sys.path[:0] = ["/app", "/libraries.zip"]
gc.disable()
handle = import_module("interpreter.bridge").handle
gc.freeze()
gc.enable()


def warm_up() -> None:
    """Starting any game builds the parser and reads the messages, which every other game needs too."""
    game = min(Path("/app/rulesets").glob("*.yaml")).stem
    started = json.loads(handle(json.dumps({"call": "start", "rules": {"game": game}, "lang": "en"})))
    handle(json.dumps({"call": "close", "game": started["result"]["game"]}))

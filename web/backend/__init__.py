"""What the app calls: `handle` takes a JSON request and gives a JSON reply. It is no promise to other programs.

A request is `{"call": NAME, ...arguments}`, and a reply is `{"result": ...}` or `{"faults": [...]}`. To add a call,
write a function with annotations under `@call`; they are the check of its requests and the page's types.
Any request may also have `page_lang`, the language in which its faults are worded.
"""

import json
from collections.abc import Callable
from importlib import import_module

from interpreter.core.faults import AutomaError, error

from . import calls, choosing, own_files, playing  # noqa: F401 - they register their calls
from .fault_views import fault_view, page_language

# These are imported once a call is asked for that play does not need: the app starts sooner and holds less memory.
LATER = "aiding comparing editing form_calls importing library making_calls sharing summing_up tables".split()


def every_call() -> dict[str, Callable[..., object]]:
    for name in LATER:
        import_module(f"{__name__}.{name}")
    return calls.CALLS


def handle(request: str) -> str:
    try:
        parsed = _parsed(request)
        if isinstance(parsed, dict):
            page_language.set(str(parsed.pop("page_lang", "en")))
            if str(parsed.get("call")) not in calls.CALLS:
                every_call()
        return json.dumps({"result": calls.perform(parsed)}, separators=(",", ":"), check_circular=False)
    except AutomaError as caught:
        return json.dumps({"faults": [fault_view(fault, caught.merged) for fault in caught.faults]})
    finally:
        page_language.set("en")


def _parsed(request: str) -> object:
    try:
        return json.loads(request)
    except (ValueError, RecursionError):
        raise error("bad_request", where="`request`") from None

"""Prints the bridge's replies that the first screens need, so that they do not wait for the engine."""

import json
import sys
from typing import Any

from web.backend import handle

replies: list[list[Any]] = []


def ask(call: str, **arguments: object) -> Any:
    reply = json.loads(handle(json.dumps({"call": call, **arguments})))
    if "faults" in reply:
        sys.exit(f"{call} {arguments}: {reply['faults']}")
    replies.append([call, arguments, reply["result"]])
    return reply["result"]


for lang in sys.argv[1:]:
    for game in ask("catalogue", lang=lang):
        ask("set_up", rules={"game": game["id"]}, lang=lang)
print(json.dumps(replies))

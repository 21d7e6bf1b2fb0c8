"""The YAML parser: libyaml where PyYAML has it, and else PyYAML's own, made to read the same. The app has only that."""

from typing import Any

import yaml


class PureLoader(yaml.BaseLoader):
    """libyaml lets a text between braces hold a `?`, and takes a tab within a line for a space."""

    def scan_to_next_token(self) -> None:
        super().scan_to_next_token()
        while self._seen(0) == " ":
            self.forward()
            super().scan_to_next_token()

    def scan_plain(self) -> Any:
        # The scanner finds a text's end by peeking, and then copies the text as it is.
        vars(self)["peek"] = self._seen
        try:
            return super().scan_plain()
        finally:
            del vars(self)["peek"]

    def _seen(self, ahead: int = 0) -> str:
        at = self.pointer + ahead
        character: str = self.buffer[at]
        if character == "\t" and self.buffer[self.buffer.rfind("\n", 0, at) + 1 : at].strip():
            return " "
        return "x" if character == "?" else character


FAST_LOADER = getattr(yaml, "CBaseLoader", PureLoader)

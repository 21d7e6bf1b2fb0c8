"""The limits that a file can pass, each with its number from limits.py and the id of its wording."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple

from .. import effort, limits
from ..faults import AutomaError, Place, error
from ..messages import phrase
from .document import Node


class Bound(NamedTuple):
    id: str  # the catalogue has `limit_ID`
    most: int

    @property
    def values(self) -> dict[str, Any]:
        return {"limit": self.id, "what": phrase(f"limit_{self.id}"), "most": self.most}

    def fault(self, place: Place | None) -> AutomaError:
        return error("limit", place, **self.values)

    def check(self, amount: int, where: Node | Place | None) -> None:
        """Give a node where this runs often: its place is worked out only for a fault."""
        if amount > self.most:
            raise self.fault(where.place if isinstance(where, Node) else where)

    def at(self, most: int) -> "Bound":
        """The same measure with another number."""
        return self._replace(most=most)


@contextmanager
def one_load(most: int = limits.LOAD_WORK) -> Iterator[None]:
    """Gives what runs within it the budget of effort.py. Within another, it shares that one's."""
    if effort.current.get():
        yield
        return
    token = effort.current.set(allowance := effort.Allowance(most))
    try:
        yield
    except effort.ExhaustedError:
        raise error("too_much_to_load", None if allowance.at is None else allowance.at.place, most=most) from None
    finally:
        effort.current.reset(token)


LIST_LENGTH = Bound("list_length", limits.LIST_LENGTH)
EXPANDED_FILE = Bound("expanded_file", limits.FILE_BYTES)
NESTING = Bound("nesting", limits.YAML_DEPTH)
FILE_VALUES = Bound("file_values", limits.YAML_VALUES)
SCALAR_LENGTH = Bound("scalar_length", limits.TEXT_LENGTH)
EXTENDS_DEPTH = Bound("extends_depth", limits.EXTENDS_DEPTH)
PARTS = Bound("parts", limits.PARTS)
BOTS = Bound("bots", limits.BOTS)
MERGED_VALUES = Bound("merged_values", limits.MERGED_VALUES)
TEXT_LENGTH = Bound("text_length", limits.TEXT_LENGTH)
RULE_DEPTH = Bound("rule_depth", limits.CALL_DEPTH)
EXPRESSION_LENGTH = Bound("expression_length", limits.TEXT_LENGTH)
EXPRESSION_DEPTH = Bound("expression_depth", limits.EXPRESSION_DEPTH)
TYPE_DEPTH = Bound("type_depth", limits.TYPE_DEPTH)
VALUE_SIZE = Bound("value_size", limits.LIST_LENGTH)
FIELDS = Bound("fields", limits.FIELDS)
NUMBER = Bound("number", limits.NUMBER)
FILE_BYTES = Bound("file_bytes", limits.FILE_BYTES)
WORKBOOK_BYTES = Bound("workbook_bytes", 4 * limits.FILE_BYTES)
SAVE_BYTES = Bound("save_bytes", limits.SAVE_BYTES)
SAVE_LINES = Bound("save_lines", limits.SAVE_LINES)
IMAGES = Bound("images", limits.IMAGES)
ALL_IMAGE_BYTES = Bound("all_image_bytes", limits.ALL_IMAGE_BYTES)
ZIP_BYTES = Bound("zip_bytes", limits.ZIP_BYTES)
UNPACKED_ZIP = Bound("unpacked_zip", limits.ZIP_BYTES)
ZIP_ENTRIES = Bound("zip_entries", limits.ZIP_ENTRIES)
PACKED_FILES = Bound("packed_files", limits.PACKED_FILES)
PACKED_RULES = Bound("packed_rules", limits.PACKED_RULES)
PACKED_RULES_BYTES = Bound("packed_rules_bytes", limits.PACKED_RULES_BYTES)
LINK_LENGTH = Bound("link_length", limits.LINK_LENGTH)
UNPACKED_LINK = Bound("unpacked_link", limits.PACKED_RULES_BYTES)

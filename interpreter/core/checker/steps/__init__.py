"""Steps. To add one, write it under `@verb` in a module named below, and describe it in the schema and the manual."""

from . import talking, chance, control, winning, cases, all_actions  # noqa: F401, I001 - they register their verbs, in the order that hints list
from .blocks import VERBS, steps

__all__ = ["VERBS", "steps"]

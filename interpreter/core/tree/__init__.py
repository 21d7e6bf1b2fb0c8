"""The rule tree: what rules are once they are checked. Everything else is a walk over it."""

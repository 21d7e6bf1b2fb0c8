"""What rules are once they are checked: types, the ruleset, its program and its messages."""

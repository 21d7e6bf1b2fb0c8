"""From a merged document to a checked, compiled Ruleset."""

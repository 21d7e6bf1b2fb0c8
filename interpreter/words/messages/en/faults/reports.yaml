# What stands around a fault, and the summaries of `check` and `test`
warning: "warning: {message}"
needs_quotes: "Here that needs quotes: {text}"
no_faults: No faults
count_faults: "{count} {count|fault|faults}"
count_warnings: "{count} {count|warning|warnings}"
unreached: "No example reached:"
all_reached: The examples reach every row, rung and action.
examples_passed: "{count} {count|example|examples} passed{all||, {failed} failed}."
not_its_examples: These examples are not the variant's, so they fail where it differs. Its own go in {file}.
at_level: "{problem} (Level: {level}.)"
did_you_write: Did you mean `{near}`?
used_again: It is used in {count} more {count|place|places}.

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
# The other commands
wrote: "Wrote {file}{alone||, and {count} {count|file|files} in {folder}}. Open it in any editor, then:"
extends_or_copy: Give --extends or --copy, not both.
too_few_games: A comparison needs --games 2 or more, since one game has no spread.
needs_the_form: '"{given}" needs the form {form}'
worker_stopped: a process that was playing games has been stopped; try --jobs 1

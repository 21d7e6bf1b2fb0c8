# Unattended play and examples
no_auto: ["The question `{name}` has no answer for unattended play.", "Give it an `auto` or a `default`."]
auto_asks: ["The `auto` steps of `{name}` ask a question or leave the phase.", "They should only set `answer`."]
endless: ["An unattended game is past the limit of {most} questions, and has not ended.", "Check that the stand-in answers lead to an end."]
in_simulation: ["A simulated game met the fault above.", "To watch it: {command}"]
sticks: ["A trial game cannot go on here: {problem}", "Guard this rule with a condition, or change what leads to it."]
sticks_by_change: ["With this change a game cannot go on: {problem}", "A trial game stuck in `{rule}`. Change that rule too, or take this back."]
no_examples: ["There are no examples for `{name}`.", "Write them in {file}, or name a file: automa test RULES FILE"]
example_failed: ["The example \"{name}\" fails: {what}", "{details}"]
example_input: ["{reason}", "{advice}"]
# New files
not_on_windows: ["Windows does not allow a file or a folder to be called `{name}`.", "Choose another name."]
# How an example fails
line_refused: the line "{line}" is refused at {at_the_end|the end|`{question}`}. {why}
other_refusal: expected a refusal with that text, got {any|{got}|none}
not_said: expected "{text}" next, in:{said}
said_anyway: did not expect "{text}", in:{said}
did_not_fire: "{path} did not fire."
not_as_expected: "{name} is not as expected.\n  expected: {expected}\n  actual: {actual}"
the_question: the question
the_winner: the winner
last_decision: Its last decision:{why}

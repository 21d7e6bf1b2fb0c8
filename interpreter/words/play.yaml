# What the program says during play. translations/ holds the same in other languages, keyed by these texts.

# Words to type. The first is the one that is shown.
"yes": yes, y, true
"no": no, n, false
none: none, nothing, nobody
word_roll: roll
word_ok: ok, okay
word_and: and
word_undo: undo
word_redo: redo
word_why: why
word_state: state
word_score: score
word_log: log
word_rules: rules
word_help: help, ?
word_quit: quit, exit

# Start, resume and end
title: "{title}, seed {seed}. Type {word} at any time."
level: "Level: {level}."
variant: "Variant {name}: {about}"
setting: "{name} = {value} ({by})"
setting_beats_level: "{name} = {value} ({by}, which overrides the level {level})"
resumed: "Where things stand:"
reloaded: The rules were read afresh from their files. Undo now stops at the start of the current phase.
restarted: This game cannot be replayed exactly as it was saved. It goes on from the start of its current phase, and undo stops there.
lines_lost: "Your last {count} {count|line does|lines do} not give the same result now, and must be typed again."
reset: The saved {name} no longer fits the rules and has its starting value. Please correct it.
dropped: The rules no longer have {name}. If it has a new name, please correct that.
damaged: "The save was damaged: {count} {count|line|lines} could not be read, and all the rest is back. The original is kept as {path}."
not_saved: "The game is NOT being saved to {path}: {reason}. You can play on, and it is tried again after each line."
saved_again: The game is saved again, whole, in {path}.
left_unsaved: The last lines could not be saved.
goodbye: 'The game is saved, and "automa resume" goes on with it: {path}'
winner: "The game is over. Winner: {side}."
the_end: The game is over.
after_the_end: Press Enter to leave, or type {word}.
score_title: "The Automa's score:"
total: total
no_score: These rules keep no score.
menu: What would you like to play?
menu_resume: Go on with {name}
menu_new: "A new game: {title}"
menu_level: Which level?

# Lines that were accepted
read: "Read: {value}."
rolled: "Rolled: {value}."
stand_in: "Stand-in answer: {value}."
read_command: "Read: {name} {values}"
corrected: "{name} is now: {new}."
corrected_number: "{name} was {old} and is now {new}."
corrected_secret: "{name} is corrected."
undone: "{count} {count|line is|lines are} taken back."
undone_read: "This no longer holds: \"{text}\""
take_back: "Take back: {text}"

# Under a question
in_order: "in this order: {keys}"
for_example: "for example: {example}"
may_roll: "{word}: the program rolls"
enter_gives: "Enter: {value}"
go_on: go on
may_decline: "{word}: without that"
face_down: "{count} face down"
deck: "{pile}; discards: {discards}"

# Lines that were refused
did_you_mean: Did you mean "{near}"?
unreadable_answer: "{reason} For example: {example}"
not_one_of: 'I cannot read "{word}". Expected: {known}.'
not_a_number: I expected a number at "{word}".
no_such_row: There is no "{word}" in {name}.
out_of_range: "{value} is not between {low} and {high}."
left_over: I cannot place "{word}".
too_short: Something is missing at the end.
too_few: "{needed} are needed together, and I read {count}."
no_default: This question needs an answer.
only_enter: Press Enter to go on, or type ? to see what else you can type.
not_a_command: I do not know "{word}".
not_now: "{name} cannot be used at this question. {about}"
needs_operator: "A correction needs +, - or =. For example: {example}"
no_state: There is nothing called "{word}" to correct.
no_part: 'It has no part "{word}". Its parts are: {known}.'
derived: "{name} is worked out from other things. Correct those instead."
only_equals: "{name} can only be set with =."
only_parts: "{name} is corrected part by part: {known}."
not_there: "{value} is not in {name}."
refused: "{reason}"
too_low: "{name} cannot be {value}: the least is {low}."
too_high: "{name} cannot be {value}: the most is {high}."
wrong_length: "{name} must hold {needed}, not {count}."
game_over: The game is over. To change something, undo the last line first.
nothing_to_undo: There is nothing to undo.
nothing_to_redo: There is nothing to redo.
line_limit: That line is past the limit of {most} characters.

# Faults that rules meet in play
rule_fault: That is a fault in the rules, and nothing has changed. Correct the state, or mend the file and use "automa resume --reload".
is_none: "{text} is none here, and a value is needed."
empty_list: An empty list has no least or greatest number.
past_the_end: There is no place {place} in a list of {count}.
divided_by_zero: This divides by zero.
no_row: No row of {rule} matches.
no_scenario: There is no scenario {number}, for the grid has {count}.
grid_loops: The grid {name} goes round with nothing to do, and has no "stuck" row.
empty_deck: The deck {name} has no card left to draw.
too_few_faces: The die does not have {count} different faces.
number_limit: "{name} is past the limit on numbers, {most}."
list_limit: A list has grown past the limit of {most} items.
work_limit: "{rule} does not come to an end: one line's work is past the limit of {most} steps."
depth_limit: Actions call actions past the depth limit of {most}.

# why
nothing_decided: The Automa has not decided anything yet.
why_question: "Behind the question:"
why_marker: "The marker is at: {result}."
why_row: "Row {name}: {formula}? {result|Yes|No}."
why_last_row: "Row {name}: always."
why_action: "Action {name}: {result|possible|not possible, so skipped}."
why_action_needs: "Action {name} needs {formula}: {result|possible|not possible, so skipped}."
why_confirmed: "By your answer: {result|yes|no}."
why_among: "Priority list {name}, among: {result}."
why_kept: "{name} ({formula}) leaves: {result}."
why_chosen: "So it takes: {result}."
why_ordered: "Priority list {name} gives the order: {result}."
why_gives: "It gives: {result}."
why_stuck: The marker has come back with nothing played.
mark_printed: as printed
mark_ruling: our ruling
mark_unchecked: unchecked
mark_variant: variant {name}

# help
help_answer: "To answer:"
help_corrections: "To correct what the program holds ({word} lists it all):"
help_commands: "For what happens on the table:"
help_built_in: "At any time, also with a / in front:"
about_undo: Take back the last line. Add 3 for three lines.
about_redo: Put it back again.
about_why: Explain the last decision. Add 2 for the one before.
about_state: Show all that the program holds.
about_score: Show the Automa's score so far.
about_log: Show the game so far. Add 5 for the last five lines.
about_rules: Show the rules in force.
about_help: Show this.
about_quit: Stop. The game is saved already.

# The rule sheet
more_rules: Add a name to see any other rule, as in "{word} {name}".
no_such_rule: No rule has "{word}" in its name.
otherwise: otherwise
when_stuck: back with nothing played
among: among {formula}
leftmost: the leftmost
grid_columns: scenario, when, actions, then
table_columns: when, gives
section_settings: Settings
section_grids: Grids
section_tables: Tables
section_priorities: Priority lists
section_score: Score
section_actions: Actions
section_flow: Order of play
section_terms: Terms
section_questions: Questions
section_commands: Commands
section_checks: Checks
section_types: Types
section_state: State
section_dice: Dice
section_decks: Decks
section_data: Data tables
section_levels: Levels
section_removed: Removed by variants

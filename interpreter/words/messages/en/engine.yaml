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
no_card_fits: "No card of the deck {name} fits, and the draw has no `otherwise`."
none_to_pick: "There is nothing to pick one of."
too_few_faces: The die does not have {count} different faces.
number_limit: "{name} is past the limit on numbers, {most}."
list_limit: A list has grown past the limit of {most} items.
work_limit: "{rule} does not come to an end: one line's work is past the limit of {most} steps."
depth_limit: Actions call actions past the depth limit of {most}.
deck_stacked: The rules have put {name} in an order of their own, so it must not be shuffled.
# Actions with values, maps and dice whose faces change
call_as_key: An action with values cannot be a key.
call_too_large: An action can hold at most {most} values.
needs_values: "{name} needs its values, as in {example}."
no_faces: The die {name} has no faces now.
no_space: There is no {name} {number}.

# Expressions
no_name: ["There is no name `{name}` here.", "Names come from `state`, `settings`, `terms`, `tables` and the values of `types`."]
ambiguous: ["`{name}` is a value of both {types}.", "Say which, as in `{first}.{name}`."]
spelling: ["`{found}` is not how this language says it.", "Write `{ours}`."]
division: ["Numbers are whole, so there is no `{found}`.", "Write `//`, which rounds down."]
fraction: ["Numbers are whole.", "For one and a half times, write `* 3 // 2`."]
single_equals: ["A single `=` changes a value, which an expression cannot do.", "To compare, write `==`."]
curly_quotes: ["{found} is a curly quote.", "A value such as a colour needs no quotes. A text needs straight ones."]
quoted_value: ["{text} is a text, and {needed} is needed.", "Leave out the quotes: {word}"]
never_closed: ["The bracket `{bracket}` opened here is never closed.", "Close it. If a comma has cut it off from its partner, quote the whole entry."]
never_opened: ["The bracket `{bracket}` closes nothing.", "Remove it, or add the one that opens."]
cut_short: ["This stops too early.", "Add what should follow."]
no_else: ["This `if` has no `else`.", "Write `a if condition else b`."]
unexpected: ["`{word}` was not expected here.", "Check what stands before it: an `and`, an `or`, a comma or a sign may be missing."]
two_words: ["Something is missing between `{one}` and `{other}`.", "Put a comma or a sign between them, or write one name as `{one}_{other}`."]
several_actions: ["A comma or the brackets are missing here.", "Write several actions as [{joined}]."]
leave_out: ["`{found}` does not belong here.", "Leave it out. A condition is just a comparison, such as `coins > 6`."]
leave_when_out: ["A row that always matches needs no condition.", "Leave out its `when`."]
place_zero: ["Places count from 1.", "`{text}[1]` is the first, and `{text}[-1]` the last."]
field_stands_alone: ["There is no name `{base}` here.", "An item's fields stand alone: write `{name}`."]
field_or_local: ["`{name}` could be the item's field, or the `{name}` that is named above.", "For the field, write `it.{name}`. For the other, give it another name."]
field_hides: ["`{name}` here is the item's field, and not the {kind} of that name.", "Write `it.{name}` if you mean the field, or else rename the {kind}."]
chained: ["Comparisons cannot be chained.", "Write two, with `and`: {cure}"]
wrong_type: ["`{text}` is {found}, and {needed} is needed.", "Check the name, or pick a part of it that fits."]
wrong_type_try: ["`{text}` is {found}, and {needed} is needed.", "Try `{cure}`."]
arguments: ["`{name}` takes {wanted}, and is given {count}.", "Give the values in brackets after its name."]
usage: ["This function cannot be used so.", "Write `{usage}`."]
name_needed: ["A name is needed here, not `{text}`.", "Write just the name of the {kind}, with any values that it takes in brackets."]
random_in_condition: ["`{name}` has a random rung, and an expression never rolls.", "Use it under an action's `choose`. To take several, remove that rung and `shuffle` the candidates first."]
stray_brace: ["This brace has no partner.", "Put a value between two braces. For a brace itself, write two of them."]
wordings: ["`{key}` is {found}, which chooses between {needed} wordings.", "Write {{number|one|many}}, {{condition|yes|no}}, or one wording for each value of a type."]
questions_are_no_values: ["`{name}` is a question, and an expression never asks.", "Put `- ask: {name}` before this step, or `confirm: {name}` on a step, an action or a row. To read the answer in another rule, also declare `{name}` under `state`."]
priorities_are_no_values: ["`{name}` is a priority list, and a value is needed.", "Use it under an action's `choose`, or write `ranked({name})`."]
dice_are_no_values: ["`{name}` is a die, and an expression never rolls.", "Put the step `- roll: {name}` before this. To read the roll in another rule, also declare `{name}` under `state`."]
types_are_no_values: ["`{name}` is a type, and a value is needed.", "For all its values, write `{cure}`."]
actions_are_no_values: ["`{name}` is an action, and a value is needed.", "To test whether it is possible, write `can({name})`."]
out_of_reach: ["`{name}` is out of reach here: it ends with the `{block}` in line {line}.", "To read it later, keep it in `state`: declare `{name}` there, and leave out any `let`."]
loop_is_over: ["`{name}` is out of reach here: it ends with the `each` in line {line}.", "Move this under that loop's `do`, or let the loop put `{name}` into a piece of `state`."]
made_elsewhere: ["`{name}` is out of reach here: a name lasts only within the steps that made it.", "To read it in another rule, keep it in `state`: declare `{name}` there, and leave out any `let`."]
item_has_name: ["There is no name `{name}` here: the item is called `{item}`.", "Write `{ours}`."]
nothing_compared: ["Nothing stands before `{sign}`.", "Name what is compared, as in `coins {sign} 3`."]
sign_alone: ["For `{found}`, this language has the sign `{sign}`.", "It stands between the two things that are compared, as in `coins {sign} 3`."]
# How a function is called
usage_of_all: all(list where condition)
usage_of_every: every(a type that has values)
usage_of_is_stand_in: is_stand_in(a data table's name)
usage_of_any: "{name}({parameters})"
parameter_list: list
parameter_number: number
parameter_first: first
parameter_last: last
parameter_count: count
parameter_place: place
parameter_item: item
parameter_steps: steps
parameter_type: type
parameter_action: action
parameter_space: space
parameter_table: data table
parameter_text: "text"
parameter_headings: "list of headings"
parameter_others: "list of other headings"
parameter_priorities: priority list
parameter_goals: other space or list
parameter_numbers: list, or several numbers

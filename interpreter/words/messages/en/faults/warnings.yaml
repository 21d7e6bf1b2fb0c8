# Warnings
hidden_row: ["The row `{row}` is never reached: `{other}` at {place} comes first and has no condition.", "Move it above that row."]
same_condition: ["The row `{row}` is never reached: `{other}` at {place} comes first and has the same condition.", "Change one condition, or remove one row."]
falls_through: ["It can happen that no row of the {kind} `{name}` matches.", "End it with a row that has no `when`."]
unreached_scenario: ["The scenario `{name}` is never reached: no row leads to it, and nothing starts there.", "Name it in a `then`, or give the die a face for it."]
past_last_scenario: ["This can be {high}, and the grid has {count} scenarios.", "Add a scenario, or take a face off the die."]
unused: ["The {kind} `{name}` is never used.", "Use it or remove it."]
unused_local: ["`{name}` is given a value here that nothing reads.", "A name that is not under `state` is forgotten when its steps end."]
deck_shown: ["This shows the whole deck `{deck}`, and not the card that was drawn.", "Add `into: {name}` to the draw, and write `{{{name}}}` here."]
twice_in_order: ["`{name}` comes twice in this order.", "Remove one, or put in what is missing."]
opening_refused: ["This check fails as the game begins, so play stops at once: {reason}", "Choose other settings, or change the check or the first phase."]
idle_key: ["`{key}` has no effect {where}.", "Remove it."]
empty_key: ["`{key}` is empty, so it has no effect.", "Give it a value, or remove it."]
short_order: ["The priority list `{name}` ends in an order that leaves out: {values}. They come last, and among them the leftmost wins.", "Put them in the order, or add a rung below it."]
# Where a key has no effect
idle_beside_is: beside `is`, which works the value out
idle_no_keys: unless the type has `by`
idle_beside_values: beside `values`, which are typed and shown by their names
idle_in_values: in a type that has `values`
idle_range: when the faces are a range
idle_no_count: without `count`
idle_no_shown: without `shown`
idle_too_early: "here: it belongs on a later phase, with which play is to go on"

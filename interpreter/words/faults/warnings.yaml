# Warnings
hidden_row: ["The row `{row}` is never reached: `{other}` at {place} comes first and has no condition.", "Move it above that row."]
same_condition: ["The row `{row}` is never reached: `{other}` at {place} comes first and has the same condition.", "Change one condition, or remove one row."]
falls_through: ["It can happen that no row of the {kind} `{name}` matches.", "End it with a row that has no `when`."]
unreached_scenario: ["The scenario `{name}` is never reached: no row leads to it, and nothing starts there.", "Name it in a `then`, or give the die a face for it."]
past_last_scenario: ["This can be {high}, and the grid has {count} scenarios.", "Add a scenario, or take a face off the die."]
unused: ["The {kind} `{name}` is never used.", "Use it or remove it."]
unused_local: ["`{name}` is given a value here that nothing reads.", "A name that is not under `state` is forgotten when its steps end."]
twice_in_order: ["`{name}` comes twice in this order.", "Remove one, or put in what is missing."]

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

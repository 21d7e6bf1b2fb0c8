# Actions with values, maps and dice whose faces change
call_as_key: An action with values cannot be a key.
call_too_large: An action can hold at most {most} values.
needs_values: "{name} needs its values, as in {example}."
no_faces: The die {name} has no faces now.
no_space: There is no {name} {number}.
plain_call_neighbours: "the neighbours of {a}"
plain_call_distance: "the distance from {a} to {b}"
plain_call_toward: "the next step from {a} toward {b}"
plain_call_spread: "{a} spread evenly over {b}"
aid_move_to: "Move {items} to {target}."
aid_move_out: "Take {items} out of the game."
aid_do_all: "Do each possible action, in order: {actions}."
aid_neighbours: "Neighbours: {spaces}."
or_some_keys: "or only some, as in {pairs}"

# Variants
no_path: ["There is nothing at `{name}`.", "At this point there are: {known}. `automa show` prints every path, and a new one goes under `add`."]
path_too_deep: ["`{path}` has no named parts.", "End the path there, and give the whole of it."]
path_exists: ["`{path}` exists already, at {other}.", "Put it under `change`, or choose a new name."]
fixed_path: ["A variant cannot change `{name}`.", "Remove this line."]
needs_position: ["Order matters here, so say where this goes.", "Put its content under `value:`, and beside that `before:` or `after:` one of: {known}."]
overlap: ["The variants {one} and {other} both touch `{path}`: here and at {first}.", "Use only one, or let one of them extend the other."]
extends_circle: ["These files extend each other in a circle: {chain}.", "One of them must extend a game."]
other_game: ["This belongs to the ruleset `{other}`, and the game is `{game}`.", "A variant's `extends` must lead to the game that is played."]
never_unattended: ["`{name}` cannot be played unattended.", "Leave it out, or play it at the table."]
one_path_a_line: ["A path holds no spaces.", "Join its names with dots. Under `remove`, begin each path with `- `."]
under_value: ["`{key}` stands beside `before` or `after`.", "Put it under `value:`, indented by two more spaces."]
belongs_under_set: ["A setting gets another value under `set`, not under `change`.", "Write `{name}: {value}` there."]
not_a_setting: ["`{name}` is not a setting.", "In a variant, put `{path}` under `change`."]
caused_here: ["`{path}` is {done} here, and that does not fit {spot}: {problem}", "Change that rule too, or leave this one as it was."]
replaces_whole: ["This replaces all of `{path}`, and so drops: {dropped}.", "To change only a part, carry the path on with dots, down to that part. To drop a part, list it under `remove`."]
head_start: ["A path cannot lead into the value of `{state}`.", "For a head start, give all that differs in one line under `change`: `{line}`"]
done_add: added
done_change: changed
done_remove: removed
done_reword: reworded
and_more_places: "(and {count} more)"

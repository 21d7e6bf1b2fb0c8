# The app says by_taps_NAME where the terminal says NAME.
by_taps_title: "{title}, seed {seed}."
by_taps_setting: "{name}: {value} ({by})."
by_taps_setting_beats_level: "{name}: {value} ({by}, which overrides the level {level})."
by_taps_read: "Answer: {value}."
by_taps_read_command: "Action: {name} {values}"
by_taps_rule_fault: That is a fault in the rules, and nothing has changed. Correct the state, or mend the rules in the workshop and start a new game.
by_taps_fixed: Line {number} is mended.
by_taps_damaged: "The save was damaged: {count} {count|line|lines} could not be read, and all the rest is back. The original is set aside on the home screen."

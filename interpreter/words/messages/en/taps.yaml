# The app says by_taps_NAME where the terminal says NAME.
by_taps_title: "{title}, seed {seed}."
by_taps_setting: "{name}: {value} ({by})."
by_taps_setting_beats_level: "{name}: {value} ({by}, which overrides the level {level})."
by_taps_read: "Answer: {value}."
by_taps_read_command: "Action: {name} {values}"
by_taps_rule_fault: That is a fault in the rules, and nothing has changed. Correct the state, or mend the rules in the workshop and start a new game.
by_taps_fixed: Line {number} is mended.
by_taps_damaged: "The save was damaged: {count} {count|line|lines} could not be read, and all the rest is back. The original is set aside on the home screen."
by_taps_empty_file.hint: "It should begin with `format: 1`."
by_taps_not_rules.hint: "It should begin with `format: 1`."
by_taps_no_file.hint: Check its spelling, or import it.
by_taps_newer_format.hint: Update the app to open it.
by_taps_outside.hint: Put it beside this file.
by_taps_no_path.hint: "At this point there are: {known}. A new path goes under `add`."
by_taps_no_examples.hint: Write them in {file}.
by_taps_no_table.hint: "If it belongs to a house rule, choose that too. The tables here are: {known}."
by_taps_not_a_save.hint: Your saved games are on the home screen.
by_taps_shipped_part.hint: To have parts of your own, copy the game in the workshop.
by_taps_unknown_icon.hint: Write a name that the editor offers, an emoji, or the name of an image file such as coin.png.
by_taps_effect_made: "{effect}."
by_taps_the_end: The game is over
by_taps_you_win: You win!
by_taps_automa_wins: The Automa wins
by_taps_winner: "Winner: {side}"
by_taps_shared_win: "The win is shared: {side}"

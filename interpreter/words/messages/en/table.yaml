# Words to type. The first is the one that is shown.
"yes": yes, y, true
"no": no, n, false
none: none, nothing, nobody
word_roll: roll
word_ok: ok, okay
word_keep: every time, always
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

# Start and end
title: "{title}, seed {seed}. Type {word} at any time."
level: "Level: {level}."
variant: "Variant {name}: {about}"
setting: "{name} = {value} ({by})"
setting_beats_level: "{name} = {value} ({by}, which overrides the level {level})"
your_choice: your choice
letters_changed: "In this language, some letters mean something else: {changes}."
letter_changed: "{letter} = {now} (not {before})"
resumed: "Where things stand:"
winner: "The game is over. Winner: {side}."
automa_wins: The game is over. The Automa wins.
you_win: The game is over. You win!
turn_you: your turn
turn_automa: the Automa's turn
turn_side: "{side} is to play"
turn_of_several: "{whose} ({number}/{count})"
turn_then_you: "{whose}, then you"
turn_count: "{name} {number} of {count}"
turn_word: turn
turn_none: "{name}"
result_ahead: "{yours} to {theirs}: you are ahead by {margin}."
result_behind: "{yours} to {theirs}: you are behind by {margin}."
result_level: "{yours} to {theirs}, a tie."
way: "Way to play: {name}."
check_in_rulebook: Compare this with your rulebook.
own_data: 'To use your own, run "automa data {game} {name} > mine.csv", type over its rows, and play with --data {name}=mine.csv.'
the_end: The game is over.
after_the_end: Press Enter to leave, or type {word}.
score_title: "The Automa's score:"
total: total
no_score: These rules keep no score.

# Lines that were accepted
read: "Read: {value}."
rolled: "Rolled: {value}."
stand_in: "Stand-in answer: {value}."
read_command: "Read: {name} {values}"
corrected: "{name} is now: {new}."
corrected_number: "{name} was {old} and is now {new}."
effect_made: "{effect}: from {old} to {new}."
effect_kept: "Kept for every time."
effect_more: "{name}: {n} more"
effect_less: "{name}: {n} less"
effect_joins: "{name}: also {value}"
effect_leaves: "{name}: without {value}"
effect_sets: "{name}: now {value}"
only_words: "Your note is only words, so nothing is applied: \"{note}\""
may_keep: "{word}: keep that, to be offered again"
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
unreadable_answer: "{reason} For example: {example}"
not_one_of: 'I cannot read "{word}". Expected: {known}.'
not_a_number: I expected a number at "{word}".
no_such_row: There is no "{word}" in {name}.
out_of_range: "{value} is not between {low} and {high}."
left_over: I cannot place "{word}".
too_short: Something is missing at the end.
too_few: "{needed} are needed together, and I read {count}."
unfit_value: That does not fit here.
no_default: This question needs an answer.
only_enter: Press Enter to go on, or type ? to see what else you can type.
not_a_command: I do not know "{word}".
not_now: "{name} cannot be used at this question. {about}"
needs_operator: "A correction needs +, - or =. For example: {example}"
no_state: There is nothing called "{word}" to correct.
no_part: 'It has no part "{word}". Its parts are: {known}.'
derived: "{name} is worked out from other things. Correct those instead."
is_a_setting: "{name} is a setting. To change it, stop the game and go on with: {command}"
is_a_score_line: "{name} is a line of the score, which is worked out. Type {word} to see what can be corrected."
is_a_data_table: "{name} is a data table. To change it, edit its file and go on with: automa resume --reload"
is_a_question: "{name} is a question. Type the answer alone when it is asked, or undo an answer that was wrong."
is_a_level: "{name} is a level. It is chosen with --level when a game begins."
is_a_rule: "{name} is part of the rules, and holds no value. Type {word} to see what can be corrected."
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

# help
help_answer: "To answer:"
help_corrections: "To correct what the program holds ({word} lists it all):"
help_commands: "For what happens on the table:"
help_built_in: "At any time, also with a / in front:"
about_undo: Take back the last line. Add 3 for three lines.
about_redo: Put it back again.
about_why: Explain the last decision. Add 2 for the one before.
about_why_more: Give every step of it, with formulas and lines.
about_state: Show all that the program holds.
about_score: Show the Automa's score so far.
about_log: Show the game so far. Add 5 for the last five lines.
about_rules: Show the rules in force.
about_help: Show this.
about_quit: Stop. The game is saved already.
or_some_keys: "or only some, as in {pairs}"

# Several bots, and decks
about_bot_count: How many bots play
no_bot: "{side} is no bot, and has no {name}."
which_bot: "Each bot has its own {name}. Say whose, as in: {example}"
score_of: "The score of {side}:"
your_score: "Your score:"
shared_win: "The game is over. The win is shared: {side}."
about_shuffle: Shuffle a deck, with its discards.
about_peek: Look at a deck's top card.
deck_shuffled: "Shuffled: {name}."
top_card: "On top of {name}: {card}."
no_top_card: "No card is left to draw in {name}."
# Answers that are not `among` those of the question
not_among: "Not possible now: {wrong}. Choose from: {values}."
none_among: "Not possible now: {wrong}. There is nothing to choose from."
did_you_mean: Did you mean "{near}"?

# How to call the program
usage_line: "Usage: {form}"
usage_form: "{command} [OPTIONS] {alone|{words}|[COMMAND]}"
usage_word: "{needed|{word}|[{word}]}"
usage_options: Options
usage_commands: Commands
noun_option: option
wrong_call: ["{too_few|Something is missing from this call|This call has a word too many}.", "Write it as: `{form}`. A name with spaces needs quotes."]
wrong_option: ["`{flag}` cannot be used in this way.", "Write it as: `{form}`. {about}"]
placeholder_game: GAME
placeholder_name: NAME
placeholder_file: FILE
placeholder_save: SAVE
placeholder_code: CODE
placeholder_number: NUMBER
placeholder_format: FORMAT
placeholder_change: CHANGE
placeholder_setting: NAME=VALUE
placeholder_table: NAME=FILE
# Commands. The list of them shows the first sentence of each.
command_automa: Run a board game's paper opponent from a YAML file. With no command, it offers to resume or to start a game.
command_play: Start a game. GAME is a name from `automa list`, or the path of a ruleset or a variant.
command_resume: Go on with the latest game, or with SAVE. That is a name from `automa list`, or a path. The game keeps its language unless you give another. --level and --set imply --reload.
command_list: Show the games, their variants, levels and languages, and your saved games.
command_check: Find every fault in the rules, their data and their translations.
command_test: Run examples, and name the rules that none reached. They are in FILE, or beside the rules.
command_show: Print every rule in words, with its formula and its path, or the player aid.
command_new: "Write NAME.yaml: a small whole ruleset, a variant, or a copy."
command_data: Write the data table NAME as CSV, for a spreadsheet. --data loads it back.
command_simulate: Play many games unattended, and show what the Automa scores and which rules fire.
# Options
flag_help: Show this help.
flag_version: Show the version.
flag_variant: A variant, by name or path. May be repeated.
flag_level: The difficulty level.
flag_set: Change a setting.
flag_data: Load a data table from CSV or .xlsx.
flag_lang: The language, such as `en`, `it` or `de`, in place of your system's.
flag_json: Write JSON, for programs.
flag_seed: A whole number. The same one gives the same rolls and shuffles.
flag_save: Save here, and not in your saves folder.
flag_auto: Play unattended, from the ruleset's stand-in answers.
flag_against: A variant, a level or NAME=VALUE to put on top of the rules. `simulate` plays with it and without it, and compares.
flag_reload: Read the rules afresh from their files.
flag_aid: "The player aid: the rules in words, to play from."
flag_format: "`text`, or `html` for a page to print."
flag_extends: Write a variant of this game.
flag_copy: Copy this game whole, with its variants, examples and translations.
flag_games: "How many games: 1 or more, and 2,000 unless you say."
flag_jobs: "How many processes: 1 to 256, and one for each core unless you say."
# The comments in the files of `automa new`
new_file_ruleset: A small whole Automa to start from. Change anything.
new_file_settings: a level, a variant or --set can change these
new_file_state: what the program keeps; `coins +1` corrects it at any question
new_file_cards: each key is a column; `copies`, `stage`, `shuffle` and `once` do what they say
new_file_flow: the phases run in order, and the game ends after the last
new_file_try: if it is possible
new_file_variant: "To use a line below, delete the # in front of it and keep the spaces."
new_file_check: says what is wrong, if anything
new_file_show: prints the rules, with the path of each
new_file_about: My house rules.
new_file_set: settings
new_file_change: replace what is at a path
new_file_add: where order matters, say `before` or `after`
new_file_remove: take a path out

# The rule sheet
more_rules: Add a name to see any other rule, as in "{word} {name}".
no_such_rule: No rule has "{word}" in its name.
otherwise: otherwise
when_stuck: back with nothing played
among: among {formula}
leftmost: the leftmost
grid_columns: scenario, when, actions, then
table_columns: when, gives
section_settings: Settings
section_grids: Grids
section_tables: Tables
section_priorities: Priority lists
section_score: Score
section_actions: Actions
section_flow: Order of play
section_terms: Terms
section_questions: Questions
section_commands: Commands
section_checks: Checks
section_types: Types
section_state: State
section_dice: Dice
section_decks: Decks
section_data: Data tables
section_levels: Levels
section_removed: Removed by variants

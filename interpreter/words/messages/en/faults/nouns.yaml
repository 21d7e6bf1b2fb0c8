# Parts of messages
none_known: none
no_values: nothing
parameter: "{name} ({type})"
whole_number: a whole number{any|| from {low}{open|| to {high}}}
mark_or_empty: x, or leave it empty
this_value: This
in_cell: "(row {row}, column {column})"
# Kinds of things. German and Italian have the indefinite article. A section's noun is `noun_SECTION`.
noun_actions: action
noun_checks: check
noun_column: column
noun_commands: command
noun_data: data table
noun_decks: deck
noun_deck_or_list: deck or list
noun_dice: die
noun_examples: examples
noun_field: field
noun_field_to_sort_by: field to sort by
noun_function: function
noun_game: game
noun_game_or_variant: game or variant
noun_grids: grid
noun_key: key
noun_language: language
noun_levels: level
noun_list_or_deck: list or deck
noun_path: path
noun_flow: phase
noun_state: piece of state
noun_place: place
noun_placeholder: placeholder
noun_priorities: priority list
noun_questions: question
noun_rule: rule
noun_ruleset: ruleset
noun_part: part of a ruleset
noun_ruleset_or_variant: ruleset or variant
noun_save: save
noun_saved_game: saved game
noun_scenario: scenario
noun_score: score line
noun_settings: setting
noun_side: side
noun_tables: table
noun_terms: term
noun_words: words of a ruleset
noun_translation: translation
noun_types: type
noun_value: value
noun_variant: variant
noun_field_of: field of `{name}`
noun_rung_of: rung of `{name}`
noun_rung_from: rung from `{name}` on
noun_value_of: "{name}"
noun_place_on: place on the grid {name}
noun_own_thing: piece of state, deck, grid, die or setting
noun_measures: measure
# What a rule needs, or has
a_list: a list
a_sentence: a sentence
a_value: a value
numbers: numbers
no_answer_type: no answer
a_yes_or_no_question: a yes-or-no question
an_answer_with_parts: an answer that has keys or fields
things_that_are_there: things that cannot be none
a_growing_list: a list that can grow and shrink
worked_out_from_others: worked out from others
one_or_more_of: "{type}, or a fixed number of them"
a_list_of_numbers: a list of numbers
a_list_of_lists: a list of lists
a_list_to_sort: a list of numbers or named values
a_list_of_named_values: a list of named values
a_deck_or_a_list: a deck or a list
a_value_for_cases: a named value, a number, or yes or no
a_rule_of_kind: a {kind}
none_of_them: none

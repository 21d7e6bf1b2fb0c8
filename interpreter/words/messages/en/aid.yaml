# The player aid, and the rules in full.
section_settings: Settings
section_state: At the start
section_decks: Decks
section_dice: Dice
section_data: Data tables
section_types: Kinds of things
section_places: Places
section_flow: Order of play
section_grids: The grid
section_tables: Tables
section_actions: Actions
section_priorities: Priority lists
section_terms: Terms
section_score: Score
section_levels: Levels
section_questions: Questions
section_commands: Out of turn
section_checks: Checks
section_measures: Measures
section_removed: Removed by variants
section_numbers: The numbers
aid_lead_grids: "In the marker's scenario, take the first row that fits. It does that row's next possible action, one a turn. After the last, the marker moves on."
aid_lead_tables: The first row that fits counts.
aid_lead_flow: "After the last phase, the game is over."
aid_lead_actions: "An action is possible if its conditions hold and there is something to choose. A change that is told twice is made once."
aid_lead_priorities: "Each step keeps the best of those that are still level, and never drops them all. Last of all, the leftmost or first listed wins."
aid_lead_commands: These happen when you say so.
aid_lead_numbers: What the program counts with, where the sentences above sum it up.
aid_remarks: Our rulings
aid_column_scenario: scenario
aid_column_when: when
aid_column_actions: actions
aid_column_then: then
aid_column_gives: gives
aid_column_copies: copies
aid_column_card: card
aid_column_neighbours: neighbours
otherwise: otherwise
aid_always: always
aid_anywhere: anywhere
aid_stuck: it comes round with nothing played
aid_sentence: "{value}."
aid_text: "{value}"
aid_only_if: "Only if {condition}{listed|:|.}"
aid_holds_if: "This applies if {condition}{listed|:|.}"
aid_refused: "It is refused if {condition}{listed|:|.}"
aid_choose: "Choose {name} by the list {priority}."
aid_instead: "If that is not possible:"
aid_afterwards: "Afterwards, whatever happened:"
aid_round: "Then play again from {first} to here."
aid_turns: "Play this once for {items}, in turn."
aid_times: "{turns|Go round|Play {round|these phases|this}} {times}{round| in all|}."
aid_counter: "{name} counts from 1."
aid_until: "{round|That goes on|Then repeat all this,} until {condition}{listed|:|.}"
aid_until_all_passed: Go round until all have passed. Whoever has passed gets no more turns.
aid_counts_for: "It counts for {sides}."
aid_among: "Among {value}."
aid_rung_extreme: "the {many|{lowest|fewest|most}|{lowest|lowest|highest}} {key}"
aid_rung_favour: "those where {condition}{listed|:|}"
aid_rung_with: "those {which}"
aid_rung_by: "{itself||by {key}, }in this order: {order}"
aid_rung_random: one at random
aid_rung_when: "only if {condition}: {rung}"
aid_rising: from low to high
aid_answer: answer
aid_not_asked: "It is not asked, and the answer is {value}, if {condition}{listed|:|.}"
aid_default: "The usual answer is {value}."
aid_real_die: "The answer is a roll of the die {die}."
aid_answer_range: "The answer is from {low} to {high}."
aid_value_among: "{name} must be in {value}."
aid_answer_among: "The answer is among {value}."
aid_offers: "It offers {value}."
aid_unattended: "With no player, the answer is {value}."
aid_only_at: "Only at the question {questions}."
aid_for_each: "for each {kind}, {value}"
aid_sorted_by: "kept in order of {field}"
aid_never_below_zero: "Never below 0: {names}."
aid_die: "Its faces are {faces}."
aid_deck: "{bag|A bag, from which every draw is at random.|It is shuffled at the start.}"
aid_deck_holds: "It holds {cards}."
aid_deck_rows: "Its cards are listed under {name}."
aid_deck_copies_column: "The column {name} says how many there are of each."
aid_deck_copies: "The number of copies of each is {count}."
aid_deck_stacked: "Then it is stacked by {stage}, with the lowest on top. A later shuffle mixes them all."
aid_deck_once: "A card that is played leaves the game if {condition}."
aid_deck_shuffle: "After a card is played, shuffle the deck together with its discards if {condition}."
aid_deck_marked: "it is marked in the column {name}"
aid_as_soon_as: "Break off and go straight on here as soon as {condition}{listed|:|.}"
aid_reshuffle: "When a draw finds it empty, {bag|put its discards back|shuffle its discards into a new pile}."
aid_when_empty: "When a draw finds it empty:"
aid_stand_ins: "{count} stand-in {count|row|rows}. Play with your own."
aid_more_rows: "{count} more {count|row is|rows are} not printed."
each_has_its_own: "Each of the bots ({bots}) has its own: {names}."
more_rules: Add a name to see a rule with its formulas, as in "{word} {name}".
no_such_rule: No rule has "{word}" in its name.
aid_check: "{condition}{listed|:|.}"
aid_lead_checks: "Whatever would break one of these is refused."
section_details: "In detail"
aid_empty: "empty"
aid_goes_by: "{test|It tests |{fixed|It goes by the number |}}{value}."
aid_order: "Phases"
aid_points_for_each: "{points} for each {singular}."
aid_points_for_every: "{points} for {items}."
aid_blank: "At 0 or empty: {names}."

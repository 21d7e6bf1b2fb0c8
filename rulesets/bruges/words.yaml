# yaml-language-server: $schema=../../schema/words.schema.json
# A part of bruges.yaml: words for the player aid (`about`) and for `why` (`because`). The program words the rest.

words:
  flow.set_up:
    about: >-
      Set up as usual, with the Automa as a player. Its hand lies face up in a row. Its workers and cards need never
      match in colour.
  flow.new_round:
    about: "{humans|Draw your cards.|All of you draw your cards.} Remember its persons who act all the time."
  flow.roll_dice:
    about: >-
      Roll the five dice and lay them in rising order. Each 5 or 6 gives it that threat. Then it advances, if it can.
  flow.draw_cards: {about: "It draws until it holds 5 cards, and lays each at the right end of its hand."}
  flow.take_turn:
    about: >-
      Four turns each, in seating order. Before its first, it activates its worker persons from the left, while it has
      spare workers. Then {own_die|you roll the Automa die|the Automa die is rolled}: put the marker on that scenario.
      Each turn it plays one action of the grid.
  flow.majorities:
    about: >-
      When {humans|both|all} have played, flip its marker wherever it leads alone: in reputation, persons or canal
      tiles.
  flow.next_round: {about: "Unless a draw pile has run out, play a new round. The {humans|other|next} player starts."}
  flow.final_score: {about: "Add up its score. The most points win, and on a tie the most guilders."}

  actions.set_up_table: {about: false}
  actions.tell_your_dice: {about: false}
  actions.advance:
    about: It pays their sum for one step in reputation. With no 1 or 2 there is no step.
    because: the dice that show 1 or 2 ask at most {reputation_limit} guilders ({step_cost}), and it can pay that
    because_not: >-
      {any(low_dice)|a step costs {step_cost} and {track_ends|its track ends here|{step_cost > reputation_limit|it pays
      at most {reputation_limit}|it has only {guilders}}}|no die shows 1 or 2}
  actions.house:
    about: It pays a worker and lays its discard face down as a house.
    because: it has no empty house and can spare a worker
    because_not: "{empty_houses > 0|it has an empty house|it can spare no worker for a house}"
  actions.person:
    about: It pays for one and houses it. Use the text at once; a worker person acts only if a worker is spare.
    because: it has an empty house and can afford a person
  actions.canal:
    about: It discards, and pays for a section's next tile ({canal_costs}). The last tile wins the top statue.
    because: it can pay for a canal tile
  actions.threat:
    about: It discards, and returns all threats of one colour for 1 point each.
    because: it has a threat
    because_not: it has no threat
  actions.workers: {about: It discards and hires 2 workers.}
  actions.guilders: {because: "it has at most {guilder_limit} guilders ({guilders})"}
  actions.take_guilders: {about: "It discards by the guilders list, and takes as many as that colour's die shows."}
  actions.gain_threat:
    about: >-
      The third of a colour strikes, and all three go back. It loses: blue, all workers; yellow, all guilders; purple, 3
      points; brown, a person; red, a completed canal's tile, or else an empty house, any tile, or the house of a
      person, who {fire_returns_person|returns to its hand|is discarded}.
  actions.lose_person: {because_not: it has no person}
  actions.burn_completed_tile:
    because: a completed canal has a tile to lose
    because_not: no completed canal has a tile to lose
  actions.lose_tile: {because_not: it has no canal tile}
  actions.lose_empty_house: {because: it has an empty house}
  actions.lose_home: {because_not: it has no person}

  priorities.draw: {about: Of the two piles.}
  priorities.draw.prefer.high_die: {about: the back whose colour has the higher die}
  priorities.discard: {about: "From its hand, also for a house."}
  priorities.discard.prefer.low_die: {because_not: "it keeps {it}, whose die is higher ({dice[colour]})"}
  priorities.discard.prefer.cheap: {because_not: "it keeps {it}, which is dearer"}
  priorities.discard.prefer.weak_symbol: {because_not: "it keeps {it}, whose symbol comes later"}
  priorities.discard.prefer.left_die:
    because: its die lies furthest left, as equal dice lie in the order blue, yellow, red, brown, purple
    because_not: it keeps {it}, whose die lies further right
  priorities.guilders: {about: The card to discard for them.}
  priorities.guilders.prefer.high_die: {because_not: "it keeps {it}, whose die is lower ({dice[colour]})"}
  priorities.person:
    about: Of those in its hand that it can pay for.
    because: "it can afford that person (guilders: {guilders})"
    because_not: "{it} is too dear for its {guilders} {guilders|guilder|guilders}"
  priorities.person.prefer.dear:
    because: that is the dearest person it can afford
    because_not: it passes over {it}, which is cheaper
  priorities.person.prefer.strong_symbol: {because_not: "it keeps {it}, whose symbol comes later"}
  priorities.person.prefer.low_die: {because_not: "it keeps {it}, whose die is higher ({dice[colour]})"}
  priorities.section:
    about: An unfinished canal whose next tile it can pay for ({canal_costs}).
    because: that canal is unfinished and it can pay for the tile
    because_not: the {it} canal {is_open(canals[it])|is too dear to extend|is finished}
  priorities.section.prefer.longer:
    about: the longer canal
    because: that canal is the longer one
    because_not: the {it} canal is shorter
    because_tie: both canals are equally long and a tie goes to the {it} one
  priorities.tile_to_lose: {about: The outermost of a canal.}
  priorities.tile_to_lose.prefer.completed:
    because: that canal is completed
    because_not: the {it} canal is not completed
  priorities.tile_to_lose.prefer.shorter:
    about: the shorter canal
    because: that canal is the shorter one
    because_not: the {it} canal is longer
    because_tie: both canals are equally long and a tie goes to the {it} one
  priorities.threat: {about: The colour to return., because: it has a threat of that colour}
  priorities.threat.prefer.most:
    because: it has most threats of that colour ({threats[it]})
    because_not: it has fewer {it} threats ({threats[it]})
  priorities.threat.prefer.red_last:
    because: with a completed canal it returns threats in the order blue, yellow, brown, purple, red

  terms.low_dice: {because_not: no die shows 1 or 2}
  terms.is_full: {about: false}
  terms.spare_workers: {about: Those that have not worked for a person in this round.}
  terms.surplus_workers:
    about: Those beyond one for each worker person. {reserve_workers|It can spare no other for a house.|}

  score.points: {about: What it has scored so far.}
  score.persons: {about: "Each one's price divided by {price_per_point}, plus {person_bonus}."}
  score.workers: {about: "{worker_points} for each surplus worker."}
  score.laurels: {about: What its laurel persons give.}
  score.majorities: {about: "{majority_points} for each flipped marker."}
  score.canals: {about: "{section_points} for each with three tiles or more."}
  score.reputation: {about: The number under its pawn.}

  grids.turn.scenarios.house.has_a_house: {because: it has an empty house}
  grids.turn.scenarios.person.no_money: {because: "it has an empty house but can afford nobody (guilders: {guilders})"}

former_words:  # no longer said, unless a house rule rewords one or a translation has it
  actions.person: {because_not: it has no empty house}
  actions.workers:
    because: it has at most {worker_limit} spare workers ({spare_workers})
    because_not: it has more than {worker_limit} spare workers ({spare_workers})
  actions.guilders: {because_not: "it has more than {guilder_limit} guilders ({guilders})"}
  actions.lose_empty_house: {because_not: it has no empty house}
  priorities.draw.prefer.high_die: {because: "its die is higher ({dice[it]})"}
  priorities.discard.prefer.low_die: {because: "its colour has the lowest die ({dice[colour]})"}
  priorities.discard.prefer.cheap: {because: that card is the cheapest}
  priorities.discard.prefer.weak_symbol: {because: "it gives symbols up in the order {symbol_order}"}
  priorities.guilders.prefer.high_die: {because: "its colour has the highest die ({dice[colour]})"}
  priorities.person.prefer.strong_symbol: {because: "it likes symbols in the order laurel, always, worker, once"}
  priorities.person.prefer.low_die: {because: "its colour has the lowest die ({dice[colour]})"}
  priorities.person_to_lose: {about: "Of those housed, laid out from the last to the first."}
  score.houses: {about: "{house_points} each."}
  score.guilders: {about: "{guilder_points} each."}
  score.statues: {about: Their numbers.}
  grids.turn.scenarios.house.has_a_house: {because_not: it has no empty house}
  grids.turn.scenarios.person.no_house: {because: it has no empty house, because_not: it has an empty house}

former_sentences:  # a house rule that rewords the one on the left gets the one on the right
  In the round in which a draw pile runs out, choose or type "last".: When a draw pile runs out
  Turn {play} of 4. {humans_ahead > 0|Play your card, then it plays.|It plays before you.}: Turn {play} of 4.
  It scores {total}. What is the best human score?: It scores {total}.
  A tie! How many guilders has that human?: A tie! How many
  A note on its person with that number.: A note on one of its persons
  If it changes something of the Automa's, tap that to correct it.: now. What changes
  Flip its marker wherever it leads alone. It has: Flip that marker
  Correct whatever it gains or loses: Choose what it gains or loses
  Put a note on a person who always gives the same: If a worker person always gives the same
  If a draw pile ran out in the round before: If the round before was the last
  Give it a player colour, with a reputation pawn: Put a pawn on the town hall
  Leave room for two rows of cards: Leave room for its two rows
  Count it as a player when you make the draw piles.:
  Go on when all is entered, or if nothing changes.:

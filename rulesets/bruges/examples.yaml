# yaml-language-server: $schema=../../schema/examples.schema.json
# Run these with `automa test bruges`. Unless `given` says otherwise, it has 5 guilders, 5 workers, 5 points and nothing
# else. Dice are in the order blue, yellow, red, brown, purple. "" is a bare Enter, and `turn` is the marker on the grid.
format: 1
examples:
  # Set-up and the start player
  It starts like any player:
    lines: [""]
    says: ['type "ran out"', Set up as usual, shuffle 2 of them, Halve those, Stack the statues, Put a pawn,
      Leave room, Who starts, Round 1.]
    never_says: [The Automa starts., before the Automa starts, all the time]
    expect: {guilders: 5, workers: 5, points: 5, reputation: 0, houses: 0, busy_workers: 0, automa_die: 0, humans_ahead: 1}
    score: {total: 15}
    asks: dice
  It may be the start player:
    set: {humans: 2}
    lines: [automa]
    says: The Automa starts.
    never_says: before the Automa starts
    expect: {humans_ahead: 0}
  With several people it asks for its seat:
    set: {humans: 2}
    lines: [you, 2]
    says: The person 2 seats before the Automa starts. It plays last.
    expect: {humans_ahead: 2}
  It may play second:
    set: {humans: 2}
    lines: [you, 1]
    says: The person 1 seat before the Automa starts. It plays between you.
    expect: {humans_ahead: 1}
  It cannot play before the start player:
    set: {humans: 2}
    lines: [you, 0]
    refuses: Type 1 to 2.
  It cannot sit behind more people than there are:
    set: {humans: 2}
    lines: [you, 3]
    refuses: Type 1 to 2.
  After its own start it plays last:
    set: {humans: 3}
    phase: next_round
    says: The person 3 seats before the Automa starts.
    expect: {humans_ahead: 3}
  When it started the round, you play your fourth card before the majorities:
    phase: take_turn
    given: {hand: b3l, play: 4, turn: canal, humans_ahead: 0}
    lines: [""]
    says: [build the left, Play your fourth card now., Where does it lead alone?]
  You are told so also when no majority is open:
    phase: majorities
    given: {flipped: canals reputation persons, round: 3, humans_ahead: 0}
    says: [Play your fourth card now., Round 4.]
    asks: dice
  When it plays between two people, one of them still has a card to play:
    set: {humans: 2}
    phase: majorities
    given: {humans_ahead: 1}
    says: Those of you who play after it, play your fourth card now.
  When it plays last, nobody has a card to play:
    phase: majorities
    given: {humans_ahead: 1}
    never_says: fourth card

  A whole round, and the first turn of the next:
    rolls: {automa_die: [5, 3]}
    lines: [you, 3 1 4 5 3, r9l y6o b3l n0l p12a, "", "", "", "", "", 4 3 3 3 6, y0o y0w y0a p6o, ""]
    says:
      - "It gets a threat: brown."
      - Move its reputation pawn one step on. It pays 1.
      - brown 5, red 4, blue 3, purple 3, yellow 1
      - Turn 1 of 4. Play your card, then it plays.
      - The Automa die shows 5
      - Discard the second card, yellow 6 (once). It returns 1 brown threat for 1 point.
      - Discard the third card, brown 0 (laurel). It takes 5 guilders.
      - Discard the second card, blue 3 (laurel), and build the left canal's first tile.
      - Lay the second card, purple 12 (always), face down as a house.
      - Round 2. The Automa starts.
      - Draw 4 for it
      - Turn 1 of 4. It plays before you.
      - The Automa die shows 3  # and it replaces the marker, which stood in mid-row
      - Discard the second card, yellow 0 (once), and build the left canal's second tile.
    expect: {guilders: 6, workers: 4, points: 6, reputation: 1, houses: 1, hand: r9l y0w y0a p6o, round: 2, play: 2}

  # Reputation
  It pays 4 for a step, with its last guilder:
    phase: roll_dice
    given: {guilders: 4}
    lines: [2 3 4 2 3]
    expect: {reputation: 1, guilders: 0, threats: 0 0 0 0 0}
  A step for 5 is too dear:
    phase: roll_dice
    lines: [2 2 1 3 4]
    says: It does not advance
    expect: {reputation: 0, guilders: 5}
  It cannot pay for the step:
    phase: roll_dice
    given: {guilders: 2}
    lines: [1 2 3 3 4]
    expect: {reputation: 0, guilders: 2}
  Without a 1 or a 2 nobody advances:
    phase: roll_dice
    lines: [3 3 4 5 6]
    expect: {reputation: 0, threats: 0 0 0 1 1}
  The limit applies to the discounted cost:
    phase: roll_dice
    lines: [reputation_discount +2, 2 2 2 3 4]
    expect: {reputation: 1, guilders: 1}
  A discount makes a step free at best:
    phase: roll_dice
    lines: [reputation_discount +3, 1 3 3 3 4]
    expect: {reputation: 1, guilders: 5}
  It stops at the end of a known track:
    set: {reputation_track: [1, 3]}
    phase: roll_dice
    given: {reputation: 2}
    lines: [1 3 3 3 4]
    expect: {reputation: 2, guilders: 5}

  # Drawing
  The rulebook's example, a yellow 6 against a red 3, and then a tie:
    phase: draw_cards
    given: {dice: 3 6 3 1 1}
    lines: [which red yellow, which red blue]
    says: [It draws the yellow back., "It draws the red back, from the left pile."]
  It draws up to five cards:
    phase: draw_cards
    given: {hand: b0o y0o r0o n0o}
    lines: [p3w p6w]
    refuses: It needs 1 card, and you typed 2.
  Too few cards are a slip:
    phase: draw_cards
    lines: [p3w p6w]
    refuses: It needs 5 cards
  In the last round the piles may not fill its hand:
    phase: draw_cards
    lines: [last, p3w p6w]
    says: This round is the last.
    expect: {hand: p3w p6w}
  A pile that runs out in the draw makes this round the last:
    phase: draw_cards
    lines: [ran_out]
    says: [extra pile, This round is the last.]
    expect: {last_round: true}
  A pile that runs out during the turns makes the next round the last:
    phase: take_turn
    given: {hand: b3l, play: 4, round: 5, turn: canal, humans_ahead: 1}
    lines: [ran_out, "", ""]
    says: [The next round is the last., Round 6.]
    expect: {last_round: true}
  Before the first card of a round it asks when the pile ran out:
    phase: take_turn
    lines: [ran_out, "yes"]
    expect: {last_round: true}
  A card makes it discard a certain card:
    given: {hand: b3l r6w}
    lines: [discard r6w]
    says: Discard the second card
    expect: {hand: b3l}
  The player hears of their own threats and the price of reputation:
    phase: roll_dice
    lines: [5 2 6 1 4]
    says: "Take your threats: blue, red. A reputation step costs you 3."
  The player hears of threats also when no step is on offer:
    {phase: roll_dice, lines: [5 3 3 3 3], says: "Take your threat: blue.", never_says: A reputation step costs}
  A pile runs out only once: {given: {pile_ran_out: true}, lines: [ran out], refuses: settled already}
  When you start, your card has the turn's number: {phase: take_turn, given: {humans_ahead: 1}, expect: {card_due: 1}}
  When it starts, its turn comes before your first card: {phase: take_turn, given: {humans_ahead: 0}, expect: {card_due: 0}}
  With nothing it can lead in nothing: {phase: majorities, says: It can lead in none., expect: {rival: 0}}
  With five cards it is not asked what it draws:
    phase: draw_cards
    given: {hand: b0o y0o r0o n0o p0o}
    asks: turn
  An effect may give it a sixth card:
    phase: draw_cards
    given: {hand: b0o y0o r0o n0o p0o}
    lines: [draw y6w]
    expect: {hand: b0o y0o r0o n0o p0o y6w}
    asks: turn

  # The grid, row by row
  Scenario 1, it can build a house:
    phase: take_turn
    given: {dice: 1 2 3 4 6, hand: b3l y3l r3l n3l p3l, workers: 1}
    rolls: {automa_die: [1]}
    lines: ["", "", "", ""]
    says: [as a house, on its empty house, It takes 6, build the left]
    expect: {turn: threat, guilders: 7, workers: 0, houses: 1, persons: y3l, hand: n3l}
    asks: majorities
  Scenario 1, it has an empty house already:
    phase: take_turn
    given: {hand: b3l y3l, houses: 1, threats.blue: 1}
    rolls: {automa_die: [1]}
    lines: [""]
    expect: {turn: person.can_house.guilders, persons: b3l, houses: 1}
  Scenario 1, it has no worker:
    phase: take_turn
    given: {hand: b3l y3l, workers: 0}
    rolls: {automa_die: [1]}
    lines: [""]
    expect: {turn: house, workers: 2, houses: 0}
  Scenario 2, it can house a person:
    phase: take_turn
    given: {dice: 1 2 3 4 6, hand: b3l y3l r3l p3l, houses: 1}
    rolls: {automa_die: [2]}
    lines: ["", "", ""]
    says: [on its empty house, It takes 6, build the left]
    expect: {turn: house, guilders: 7, persons: b3l, hand: r3l}
  Scenario 2, it has no empty house:
    phase: take_turn
    given: {hand: b3l y3l}
    rolls: {automa_die: [2]}
    lines: [""]
    expect: {turn: house, canals.left.built: 1, guilders: 4}
  Scenario 2, it lacks the money:
    phase: take_turn
    given: {dice: 1 2 3 4 6, hand: b3l y3l r3l p3l, houses: 1, guilders: 2, threats.red: 1}
    rolls: {automa_die: [2]}
    lines: ["", "", "", ""]
    says: [It takes 6, on its empty house, build the left, It returns 1 red]
    expect: {turn: house, guilders: 4, persons: b3l, points: 6, hand: []}
  Scenario 3, it can build a tile:
    phase: take_turn
    given: {hand: b3l y3l, guilders: 1, threats.purple: 2}
    rolls: {automa_die: [3]}
    lines: ["", ""]
    says: [build the left, It returns 2 purple threats for 2 points.]
    expect: {turn: house, guilders: 0, points: 7, threats.purple: 0}
  Scenario 3, it cannot build:
    phase: take_turn
    given: {dice: 4 1 1 1 1, hand: b3l y3l, guilders: 0}
    rolls: {automa_die: [3]}
    lines: [""]
    expect: {turn: threat, guilders: 4, hand: y3l}
  Scenario 4, it has a threat:
    phase: take_turn
    given: {hand: b3l y3l, threats.brown: 1}
    rolls: {automa_die: [4]}
    lines: ["", ""]
    says: [It returns 1 brown, build the left]
    expect: {turn: house, points: 6, guilders: 4}
  Scenario 4, it has no threat:
    phase: take_turn
    given: {hand: b3l y3l}
    rolls: {automa_die: [4]}
    lines: [""]
    reaches: grids.turn.scenarios.person.no_house
    expect: {turn: house, canals.left.built: 1}
  Scenario 5, it has 2 workers:
    phase: take_turn
    given: {hand: b3l y3l, workers: 2}
    rolls: {automa_die: [5]}
    lines: [""]
    says: Discard the first card, blue 3 (laurel). It hires 2 workers.
    expect: {turn: house, workers: 4, hand: y3l}
  Scenario 5, it has 3 workers:
    phase: take_turn
    given: {dice: 1 4 1 1 1, hand: b3l y3l, workers: 3, threats.yellow: 1}
    rolls: {automa_die: [5]}
    lines: ["", ""]
    says: [It returns 1 yellow, It takes 4]
    expect: {turn: person, workers: 3, guilders: 9}
  Scenario 6, it has 6 guilders, and you roll its die:
    set: {own_die: true}
    phase: take_turn
    given: {dice: 1 4 1 1 1, hand: b3l y3l, guilders: 6}
    lines: ["", 6]
    reaches: grids.turn.scenarios.guilders.poor
    expect: {turn: person, guilders: 10}
  Scenario 6, it has 7 guilders:
    phase: take_turn
    given: {hand: b3l y3l, guilders: 7}
    rolls: {automa_die: [6]}
    lines: [""]
    expect: {turn: canal.can_build.threat, guilders: 6}
  With 7 guilders it skips the guilders in mid-row too:
    phase: take_turn
    given: {hand: b3l y3l, guilders: 7, play: 2, turn: house.can_build.guilders}
    lines: [""]
    expect: {turn: threat, guilders: 6, canals.left.built: 1}
  With 3 spare workers it skips the hiring in mid-row too:
    phase: take_turn
    given: {hand: b3l, workers: 3, play: 2, turn: workers.few.workers}
    lines: [""]
    expect: {workers: 2, houses: 1}
  A scenario is tested only when it is about to play:
    phase: take_turn
    given: {hand: b3l y3l, guilders: 0}
    rolls: {automa_die: [3]}
    lines: ["", threat purple, ""]
    says: [It takes 1 guilder., It returns 1 purple]
  When the grid loops it takes guilders despite the limit:
    phase: take_turn
    given: {dice: 2 5 1 1 1, hand: b9o y12o, guilders: 8, houses: 1, canals: [{built: 5, completed: yes}, {built: 4, completed: yes}]}
    rolls: {automa_die: [2]}
    lines: [""]
    expect: {turn: person, guilders: 13, hand: b9o}
  With no card it passes:
    phase: take_turn
    lines: [""]
    says: It has no card and passes.
    expect: {guilders: 5, play: 2}
  An extra play uses a card but no turn:
    phase: take_turn
    given: {hand: b3l y3l, play: 3, turn: canal}
    lines: [extra]
    expect: {canals.left.built: 1, hand: y3l, play: 3}

  # Which card
  It discards by low die, price, symbol, left die and place in the hand:
    phase: take_turn
    given: {dice: 2 2 2 2 1, hand: b3o b0l y0a r0w n0o y0o n0o p12l}
    lines: [lose card, lose card, lose card, lose card, lose card, lose card, lose card]
    says: [purple 12, yellow 0 (once), "fifth card, brown 0", red 0, yellow 0 (always), blue 0 (laurel)]
    expect: {hand: b3o}
  Between equal dice it discards the colour that lies left, wherever the card is:
    given: {hand: n0o y0o}
    lines: [lose card]
    expect: {hand: n0o}
  It takes guilders by high die, and then as for a discard:
    set: {guilder_limit: 99}
    phase: take_turn
    given: {dice: 2 2 2 2 3, hand: b3o b0l y0a r0w n0o y0o p12l, turn: guilders}
    lines: [extra, turn = 6, extra, turn = 6, extra, turn = 6, extra, turn = 6, extra, turn = 6, extra]
    says: [purple 12, yellow 0 (once), brown 0, red 0, yellow 0 (always), blue 0 (laurel)]
    expect: {hand: b3o, guilders: 18}
  It houses the dearest person it can afford, with its last guilder:
    phase: take_turn
    given: {hand: b3l y9l r6o, houses: 1, guilders: 6, play: 2, turn: person}
    lines: [""]
    says: Put the third card, red 6 (once), on its empty house. It pays 6.
    expect: {persons: r6o, guilders: 0, hand: b3l y9l, busy_workers: 0}
    asks: effect
  Among persons of one price it goes by symbol, low die and place in the hand:
    phase: take_turn
    given: {dice: 1 2 3 4 4, hand: b0o y0w p0l n0l r0l y0a, houses: 6, turn: person}
    lines: [extra, turn = 2, extra, turn = 2, extra, turn = 2, extra, "", turn = 2, extra, ""]
    expect: {persons: r0l p0l n0l y0a y0w, hand: b0o}
  A discount brings a person within reach:
    phase: take_turn
    given: {hand: b3l y6l, houses: 1, play: 2, turn: person}
    lines: [person_discount +1, ""]
    expect: {persons: y6l, guilders: 0}
  A discount makes a person or a tile free at best:
    phase: take_turn
    given: {hand: b0l y0l, houses: 1, guilders: 9, play: 2, turn: person, person_discount: 2, canal_discount: 2}
    lines: ["", ""]
    expect: {persons: b0l, canals.left.built: 1, guilders: 9}

  # Workers and effects
  It activates persons in the order housed, while it has workers:
    phase: take_turn
    given: {hand: b3l, persons: y0w r3a n6w p9w, houses: 4, workers: 2}
    rolls: {automa_die: [1]}
    lines: ["", points +2, ""]
    says: ["Activate its first person, yellow 0", "Activate its third person, brown 6", "the text of yellow 0 (worker), brown 6", It hires 2]
    never_says: purple 9
    expect: {busy_workers: 2, workers: 4, points: 7, houses: 4}  # the busy ones could not build a house
  More busy workers than workers leave none spare, and not fewer than none:
    set: {worker_limit: -1}
    phase: take_turn
    given: {hand: b3l, workers: 0, busy_workers: 1, play: 2, turn: workers}
    lines: [""]
    reaches: grids.turn.scenarios.workers.enough
  It builds no house with a worker that a person needs, although that worker is not busy:
    phase: take_turn
    given: {hand: b3l, persons: y0w n6w, houses: 2, workers: 2, play: 2, turn: house}
    lines: [""]
    reaches: grids.turn.scenarios.house.no_worker
    expect: {houses: 2, workers: 4}
  It builds with one worker more than its persons need:
    phase: take_turn
    given: {hand: b3l, persons: y0w n6w r3a, houses: 3, workers: 3, play: 2, turn: house}
    lines: [""]
    expect: {houses: 4, workers: 2}
  A busy worker builds no house, although its person has gone:
    phase: take_turn
    given: {hand: b3l, workers: 1, busy_workers: 1, play: 2, turn: house}
    lines: [""]
    expect: {houses: 0, workers: 3}
  Without the reserve, any spare worker builds:
    set: {reserve_workers: false}
    phase: take_turn
    given: {hand: b3l, persons: y0w n6w, houses: 2, workers: 2, play: 2, turn: house}
    lines: [""]
    expect: {houses: 3, workers: 1}
  Persons who act all the time are recalled as a round begins:
    phase: new_round
    given: {persons: y0w r3a b6l p9a, houses: 4}
    says: ["Remember its persons who act all the time: red 3 (always), purple 9 (always).", roll the five dice]
  Busy workers are free again in the next round:
    phase: new_round
    given: {busy_workers: 2}
    expect: {busy_workers: 0, workers: 5}
  A new worker person takes the last spare worker:
    phase: take_turn
    given: {hand: b3w, houses: 1, workers: 2, busy_workers: 1, play: 2, turn: person}
    lines: [""]
    says: Use the text of blue 3 (worker)
    expect: {busy_workers: 2, workers: 2}
  Without a spare worker a new worker person gives nothing:
    phase: take_turn
    given: {hand: b3w, houses: 1, workers: 1, busy_workers: 2, play: 2, turn: person}
    lines: [""]
    expect: {busy_workers: 2, persons: b3w}
    asks: turn
  A note that is a correction is applied with Enter:
    phase: take_turn
    given: {persons: y0w, houses: 1}
    lines: [note 1 guilders +2, "", ""]
    says: Activate its first person, yellow 0 (worker) "guilders +2"
    expect: {guilders: 7}
  A laurel person's note gives its points:
    given: {persons: r9l b0l, houses: 2}
    lines: [note 1 laurels +4, note 2 laurels +3, "", end, ""]
    score: {laurels: 7}
  A note needs a person:
    given: {persons: y0w, houses: 1}
    lines: [note 2 guilders +2]
    refuses: It has 1 person.
  A person needs a house:
    lines: [persons + y0w]
    refuses: Every person needs a house.

  # Canals
  It builds on the longer section, and then on the one that it can pay for:
    phase: take_turn
    given: {hand: b3l y3l, canals.left.built: 1, canals.right.built: 2, turn: canal}
    lines: [extra, turn = 3, extra]
    says: [right canal's third tile, It pays 3 for the tile., left canal's second tile, It pays 2 for the tile.]
    expect: {guilders: 0, canals.left.built: 2, canals.right.built: 3}
  The fifth tile takes the top statue:
    phase: take_turn
    given: {hand: b3l y3l, canals.left.built: 3, guilders: 9, turn: canal}
    lines: [extra, turn = 3, extra, ""]
    says: Its left canal is completed.
    expect: {guilders: 0, canals.left: {built: 5, completed: yes}, statues: [7]}
  Enter gives the next statue down:
    phase: take_turn
    given: {hand: b3l, canals: [{built: 3, completed: yes}, {built: 4, completed: no}], statues: [3], turn: canal}
    lines: [canal_discount +1, extra, ""]
    says: It pays 4 for the tile.
    expect: {guilders: 1, canals.left.built: 3, statues: [3, 2]}  # the completed section stays closed
  No statue is left:
    phase: take_turn
    given: {hand: b3l, canals.left.built: 4, statues: [2], turn: canal}
    lines: [extra, ""]
    expect: {canals.left.completed: yes, statues: [2]}
  No statue shows a 1:
    phase: take_turn
    given: {hand: b3l, canals.left.built: 4, turn: canal}
    lines: [extra, 1]
    refuses: not in the stack
  A section that an effect has filled takes no sixth tile:
    phase: take_turn
    given: {hand: b3l, canals.left.built: 5, turn: canal}
    lines: [extra, 6]
    expect: {canals.right.built: 1, canals.left.completed: yes, statues: [6]}
  It loses a tile of the shorter section, and the left one on a tie:
    given: {canals.left.built: 2, canals.right.built: 2}
    lines: [lose canal, canals.left.built = 3, lose canal, lose canal, lose canal]
    says: [left canal's second tile, right canal's second tile, right canal's first tile, left canal's third tile]
    expect: {canals.left.built: 2, canals.right.built: 0}

  # Which threat
  It returns the colour with most threats, and then blue, yellow, red, brown, purple:
    phase: take_turn
    given: {hand: b0o b0o b0o b0o b0o, threats: 2 2 2 2 2, turn: threat}
    lines: [extra, turn = 4, extra, turn = 4, extra, turn = 4, extra, threat blue, turn = 4, extra]
    says: [2 blue, 2 yellow, 2 red, 2 brown, 2 purple]
    expect: {points: 15, threats: 1 0 0 0 0}
  With a completed section red comes last, unless it has the most:
    phase: take_turn
    given: {hand: b0o b0o b0o b0o b0o, threats: 1 1 2 1 1, canals.right: {built: 5, completed: yes}, turn: threat}
    lines: [extra, threat red, turn = 4, extra, turn = 4, extra, turn = 4, extra, turn = 4, extra]
    says: [2 red, 1 blue, 1 yellow, 1 brown, 1 purple]
    expect: {points: 11, threats: 0 0 1 0 0}

  # Strikes
  A second threat does nothing, and a third blue one takes all workers:
    given: {threats.blue: 1, busy_workers: 2}
    lines: [threat blue, threat blue]
    says: ["It gets a threat: blue.", Flood! Its third blue threat strikes., It loses all its workers.]
    expect: {workers: 0, busy_workers: 0, threats.blue: 0}
  Yellow takes all guilders, before it can pay for reputation:
    phase: roll_dice
    given: {threats.yellow: 2}
    lines: [1 5 3 3 3]
    says: It loses all its guilders.
    expect: {guilders: 0, reputation: 0}
  Purple takes 3 points, but never goes below 0:
    given: {threats.purple: 2}
    lines: [threat purple, threats.purple = 2, threat purple]
    says: [back to 2 points, back to 0 points]
  Brown takes the cheapest person, then the weakest symbol, then the one housed last:
    given: {persons: r0o b0o b0w b0a b0l y3o, houses: 6, threats.brown: 2}
    lines: [threat brown, lose person, lose person, lose person, lose person]
    says: ["second person, blue 0 (once)", red 0, blue 0 (worker), blue 0 (always), blue 0 (laurel)]
    expect: {persons: y3o, houses: 6}
  A fire takes a completed section's tile first:
    given: {houses: 1, canals.left.built: 1, canals.right: {built: 5, completed: yes}, threats.red: 2}
    lines: [threat red]
    expect: {houses: 1, canals.left.built: 1, canals.right: {built: 4, completed: yes}}
  Even its last tile:
    given: {houses: 1, canals.right: {built: 1, completed: yes}, threats.red: 2}
    lines: [threat red]
    expect: {houses: 1, canals.right.built: 0}
  Then a fire takes an empty house, any tile, and last a lived-in house:
    given: {houses: 3, persons: b6o y3l, hand: p0o, canals.left.built: 1, canals.right.completed: yes, threats.red: 2}
    lines: [threat red, threats.red = 2, threat red, threats.red = 2, threat red]
    says: [Discard its empty house., left canal's first tile, "the house of its second person, yellow 3", right end of its hand]
    expect: {houses: 1, persons: b6o, hand: p0o y3l, canals.left.built: 0}
  Brown strikes before red, so the fire takes the emptied house:
    phase: roll_dice
    given: {houses: 2, persons: b6o y3l, canals.left.built: 1, threats: 2 2 2 2 2}
    lines: [5 5 6 5 5]
    says: [third blue, third yellow, third brown, third red, third purple]
    expect: {houses: 1, persons: b6o, hand: [], canals.left.built: 1}
  An effect takes its houses, here with the person:
    set: {fire_returns_person: false}
    given: {houses: 2, persons: b6o}
    lines: [lose house, lose house, lose house]
    says: [Discard its empty house., Discard that person too., It has none to lose.]
    expect: {houses: 0, persons: [], hand: []}

  # Majorities and the end
  Flipped markers stay flipped:
    phase: majorities
    given: {flipped: canals reputation, reputation: 2, houses: 1, persons: r0o}
    lines: [persons]
    says: "Still open: persons. It could lead with persons 1."
    expect: {flipped: canals reputation persons}
  A marker flips only once:
    phase: majorities
    given: {flipped: canals}
    lines: [canals]
    refuses: flipped only once
  With all three flipped it does not ask, and the last round leads to the score:
    phase: majorities
    given: {flipped: canals reputation persons, last_round: yes}
    asks: track
  The game can end in place of a new round:
    phase: new_round
    given: {round: 6}
    lines: [end, 0, 16]
    expect: {round: 6}
    winner: you
  The score, line by line:
    phase: final_score
    given:
      {points: 11, guilders: 4, workers: 4, houses: 5, persons: b12w y9l r0o n5a, flipped: persons canals, statues: [6],
       canals: [{built: 3, completed: yes}, {built: 2, completed: no}]}
    lines: [note 2 two a house, 10, 7, 73]
    says: [yellow 9 (laurel) "two a house", It scores 74.]
    score:
      {points: 11, persons: 12, houses: 10, guilders: 4, workers: 3, laurels: 10, majorities: 8, canals: 3, statues: 6,
       reputation: 7, total: 74}
    winner: automa
  Workers never score less than nothing:
    given: {workers: 1, houses: 2, persons: b0w y0w}
    score: {workers: 0}
  The easy level:
    level: easy
    given: {houses: 2, persons: b6o}
    score: {persons: 2, houses: 2, guilders: 5, workers: 0}
  The hard level:
    level: hard
    given: {houses: 2, persons: b6o}
    score: {persons: 4, houses: 6, guilders: 5, workers: 10}
  The turns are counted in seating order:  # with two of you and one before it: you, it, you, you, it, you, ...
    set: {humans: 2, own_die: true}
    phase: take_turn
    given: {humans_ahead: 1}
    lines: [""]
    asks: automa_die
    expect: {turn_at: 2, last_turn_at: 12}
  Its second turn of three players is the fifth:
    set: {humans: 2}
    phase: final_score
    given: {humans_ahead: 1, play: 2, turn_at: 12}
    expect: {its_turn_at: 5, your_turn_at: 4, turn_at: 0}
  When it starts, the first turn is its own:
    phase: take_turn
    given: {humans_ahead: 0}
    expect: {turn_at: 1, your_turn_at: 1}
  The majorities follow your last turn: {phase: majorities, given: {humans_ahead: 0}, expect: {turn_at: 9}}
  The majorities share its last turn: {phase: majorities, given: {humans_ahead: 1}, expect: {turn_at: 8}}
  A new round begins before any turn: {phase: new_round, given: {turn_at: 8}, expect: {turn_at: 0}}
  A known track is scored without a question:
    set: {reputation_track: [1, 3, 6]}
    phase: final_score
    given: {reputation: 2}
    score: {reputation: 3}
    asks: rival
  Its pawn never left the start of a known track:
    set: {reputation_track: [1, 3, 6]}
    phase: final_score
    score: {reputation: 0}
  A tie goes to the Automa's guilders:
    phase: final_score
    lines: [0, 15, 4]
    winner: automa
  A tie goes to your guilders:
    phase: final_score
    lines: [0, 15, 6]
    winner: you
  A tie in guilders too is a tie:
    phase: final_score
    lines: [0, 15, 5]
    winner: tie

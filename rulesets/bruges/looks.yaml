# A part of bruges.yaml: how the app draws the game, and longer help. Nothing here changes a rule.

looks:
  game: {colour: blue, icon: bridge}
  set_up: [humans, own_die]
  progress: [round]
  turns: {order: turn_order, at: turn_at}
  types:
    colour:
      values:  # each icon is the colour's threat
        blue: {colour: blue, icon: water}
        yellow: {colour: yellow, icon: swords}
        red: {colour: red, icon: flame}
        brown: {colour: brown, icon: rat}
        purple: {colour: purple, icon: mask}
    symbol:
      values:
        once: {icon: lightning}
        worker: {icon: worker}
        always: {icon: repeat}
        laurel: {icon: laurels}
    card: {shape: card, fields: {price: {icon: coin, usual: [0, 3, 6, 9, 12]}}}
    back: {shape: card, fields: {die: {shape: die}}}
    canal: {icon: river, fields: {built: {label: tiles}, completed: {icon: check}}}
    loss:
      values:
        person: {icon: person}
        house: {icon: house}
        canal: {icon: river}
        card: {icon: card}
    section: {values: {left: {icon: arrow_left}, right: {icon: arrow_right}}}
    majority:
      shape: token
      values: {reputation: {icon: tower}, persons: {icon: people}, canals: {icon: river}}
    starter: {values: {you: {icon: person}, automa: {icon: robot}}}
    side: {values: {you: {icon: person}, automa: {icon: robot}, tie: {icon: scales}}}
  state:
    round: {icon: hourglass}
    play: {icon: clock, label: turn}
    last_round: {icon: flag}
    pile_ran_out: {icon: stack, label: A pile ran out}
    humans_ahead: {icon: people, label: players before it}
    guilders: {icon: coins, on_gain: "It gains {n} {n|guilder|guilders}", on_loss: "It pays {n} {n|guilder|guilders}"}
    workers: {icon: worker, on_gain: "It gains {n} {n|worker|workers}", on_loss: "It loses {n} {n|worker|workers}"}
    busy_workers: {icon: hammer}
    points: {icon: star, on_gain: "It scores {n} {n|point|points}", on_loss: "It loses {n} {n|point|points}"}
    reputation: {icon: tower, on_gain: "Its pawn moves on by {n}", on_loss: "Its pawn moves back by {n}"}
    houses: {icon: house}
    hand: {icon: cards}
    persons: {icon: people}
    canals: {icon: river}
    threats: {icon: warning}
    statues: {icon: trophy, shape: token}
    flipped: {icon: medal, label: flipped markers}
    dice: {icon: dice, shape: die}
    automa_die: {icon: dice, shape: die}
    person_discount: {icon: person, on_gain: "Persons cost it {n} less"}
    canal_discount: {icon: river, on_gain: "Canal tiles cost it {n} less"}
    reputation_discount: {icon: tower, on_gain: "Reputation costs it {n} less"}
    laurels: {icon: laurels, on_gain: "Its laurels give {n} {n|point|points}"}
    track: {icon: stairs, label: reputation points}
    rival: {icon: person, label: your score}
    turn: {icon: route}
  settings:
    humans: {icon: people}
    own_die: {icon: dice}
  commands:
    ran_out: {icon: stack, label: A pile ran out}
    last: {icon: flag, label: Last round}
    end: {icon: podium, label: End the game}
    which: {icon: question, label: "Which pile?", takes: {left: {label: Left pile}, right: {label: Right pile}}}
    threat: {icon: warning}
    lose: {icon: minus, label: Loss}
    draw: {icon: draw, label: Draw cards}
    discard: {icon: discard, label: Discard}
    extra: {icon: plus, label: Extra play}
    note: {icon: quill, takes: {seat: {label: Person from the left}, words: {label: Your note}}}
  actions:
    guilders: {icon: coins}
    roll_scenario: {icon: dice}
    flood: {colour: blue, icon: water}
    raid: {colour: yellow, icon: swords}
    intrigue: {colour: purple, icon: mask}
    lose_person: {icon: person}
    lose_tile: {icon: river}
    lose_empty_house: {icon: house}
    lose_home: {icon: house}
    lose_card: {icon: discard}
    house:
      icon: house
      help: It builds a house only when it has no empty one, and pays with a worker.
      points:
        - Count the cards in its hand from the left.
        - Lay the card face down at the right end of its row of houses.
        - Its workers have no colour and are counted here, so move none.
        - As printed, it gives up a card of the colour with the lowest die, and of those the cheapest.
    person:
      icon: person
      help: "It houses a person that it can pay for: as printed, the dearest."
      points:
        - Lay the card face up on the empty house. Its persons are numbered from the left.
        - If the person acts at once, you are asked next what that changes.
        - A person with a laurel counts at the end of the game.
    canal:
      icon: river
      help: "It extends a canal section whose next tile it can pay for: as printed, the longer one."
      points:
        - Discard the card. Its colour need not match the space.
        - Put a canal tile on the next free space of that section.
    threat:
      icon: shield
      help: It returns all its threats of one colour, and scores a point for each.
      points:
        - Discard the card. Its colour need not match the threat.
        - Its threats and points are counted here.
    workers:
      icon: worker
      help: It hires when it has no more spare workers than {worker_limit}.
      points:
        - Discard the card. Its workers are counted here.
    take_guilders:
      icon: coins
      help: It takes as many guilders as the die of the card's colour shows.
      points:
        - Discard the card. Its guilders are counted here.
        - As printed, it uses a card of the colour with the highest die for this.
    advance:
      icon: tower
      help: A step in reputation costs the sum of all dice that show 1 or 2. It pays at most {reputation_limit}.
    activate:
      icon: worker
      help: Before its first card of a round, it activates its persons who need a worker.
      points:
        - They go from left to right, for as long as it has spare workers.
        - It keeps those workers, but they are busy until the round ends.
    gain_threat:
      icon: warning
      help: >-
        Each die that shows 5 or 6 gives it a threat of that colour. The third of a colour strikes, and all three go
        back.
  flow:
    set_up: {help: You move its pieces on the board and carry out its persons' texts. All else is kept here.}
    majorities: {pause: I have played, heading: The round's last cards}
  questions:
    first: {show: []}
    dice:
      show: [guilders, workers, points, reputation, houses]
      buttons: ran_out
      text: Draw your cards, then roll the five dice. What do they show?
      help: >-
        The dice hold for the whole round, for you and for it. Its threats and its step in reputation follow from them.
      points:
        - If the round before was the last, end the game in place of rolling.
    drawn:
      show: []
      buttons: ran_out
      text: "Draw {cards_needed} for it. It prefers the higher die, or else the left pile: {backs}."
      help: It draws after the dice are rolled, until it holds five cards.
      points:
        - Compare the backs of the two top cards, and take the one whose colour comes first in the list.
        - If their dice are equal, take from the left pile.
        - Lay the card face up at the right end of its hand, and enter its colour, price and symbol.
        - "The symbol says when the person acts: once, for a worker, all the time, or at the end (the laurel)."
    turn:
      text: >-
        {humans_ahead > 0|Your turn: {humans|play card {play} of 4|play your cards}.|{card_due > 0|Your turn:
        {humans|play your {ordinal(card_due)} card|play your cards}.|It plays first.}}
      label: It plays
      buttons: ran_out
    effect:
      text: The person's text acts now. What changes?
      show: [guilders, workers, points, reputation, houses, hand]
      changes: [guilders, workers, points, reputation, person_discount, canal_discount, reputation_discount]
      buttons: ran_out
      help: The persons' texts are not known here, so you carry them out.
      points:
        - Choose what it gains or loses, and then how many. Several taps add up.
        - There are commands for drawing cards, for an extra play and for a loss of its choice.
        - If a worker person always gives the same, choose "Every time". To change that later, tap the person.
    statue:
      text: Its {side} canal is completed. Give it the top statue. Which is that? Take 0 if none is left.
      shape: token
    majorities:
      text: >-
        {any(open_claims)|Where does it lead alone? Flip that marker. It has {open_claims}.|It has nothing that could
        win an open majority.}
      label: It leads nowhere
      buttons: ran_out
      help: It flips a marker when it has more than every other player. A tie is not enough.
      points:
        - Compare steps in reputation, housed persons and canal tiles.
        - A flipped marker stays flipped, and scores {majority_points} at the end.
    rival: {show: []}
    rival_guilders: {show: [guilders]}
    track: {show: [reputation]}
    laurels: {help: Add up only what the texts of these persons give. The points for their prices are counted here.}

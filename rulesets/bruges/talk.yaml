# A part of bruges.yaml: the talk at the table. What you choose at the start, what it asks, and what you can type.

settings:
  humans:
    default: 1
    type: number 1..3
    about: People at the table
  own_die: {default: false, about: You roll the Automa die yourself}

default_level: normal
levels:  # They turn the dials that the sheet offers under its final score. Normal is as printed; the others are ours.
  easy: {person_bonus: 0, house_points: 1, worker_points: 0}
  normal: {}
  hard: {person_bonus: 2, house_points: 3, worker_points: 2}

questions:
  first:
    text: Who starts?
    type: starter
    default: you
  humans_ahead:
    takes: {first: starter}
    when: first == you and humans > 1
    text: How many of you play before the Automa?
    type: number 0..3
    default: 1 if first == you else 0
    checks:
      seated:
        needs: answer >= 1 and answer <= humans
        else: Type 1 to {humans}.
  dice:
    text: Draw your cards, then roll the five dice and type them.
    type: number 1..6 by colour
    roll: colour_die
    example: 52614
  drawn:
    when: cards_needed > 0
    text: "Draw {cards_needed} for it and type them. It prefers the higher die, or else the left pile: {backs}."
    type: list of card
    example: r6w b0a
    checks:
      five:
        needs: count(answer) == cards_needed or last_round and not pile_ran_out and count(answer) < cards_needed
        else: It needs {cards_needed} {cards_needed|card|cards}, and you typed {count(answer)}.
  turn:
    text: >-
      Turn {play} of 4. {humans_ahead > 0|Play your {humans|card|cards}, then it plays.|{card_due > 0|Play
      {humans|your {ordinal(card_due)} card|your cards}, then it plays.|It plays before you.}}
  while_drawing:
    text: Did it run out in the draw, before anybody played a card?
    type: yes or no
    auto: true
  automa_die:
    text: Roll the Automa die.
    roll: automa_die
  effect:
    takes: {seats: list of number}
    text: Use the text of {housed_at(seats)}, and type what changes for the Automa, such as "guilders +2".
    offers: housed_at(seats).note
    keeps: {in: persons, field: note, at: seat in seats where seat in worker_seats}
  statue:
    takes: {side: section}
    text: Its {side} canal is completed. Give it the top statue and type the number, or 0 if none is left.
    type: number 0..7
    default: max(statues_left) if any(statues_left) else 0
    checks:
      in_the_box:
        needs: answer == 0 or answer in statues_left
        else: That statue is not in the stack.
  majorities:
    when: any(every(majority) - flipped)
    text: >-
      Where does it lead alone? It has reputation {reputation}, persons {count(persons)} and canal tiles
      {sum(canals.built)}. Flip those markers and type them. Still open: {every(majority) - flipped}.
      {any(open_claims)|It could lead with {open_claims}.|It can lead in none.}
    type: list of majority
    suggests: open_claims.marker
    default: []
  laurels:
    when: any(laurel_persons)
    text: How many points do its laurel persons give? {laurel_persons}
    type: number 0..999
    default: laurels
    suggests: numbers(1, 15) if laurels == 0 else []
    offers: laurel_persons.note
  track:
    when: not any(reputation_track)
    text: Which number lies under its reputation pawn?
    type: number 0..99
  rival:
    text: It scores {total}. What is {humans|your score|the best of your scores}?
    type: number 0..999
  rival_guilders:
    text: A tie! How many guilders {humans|do you have|has that player}?
    type: number 0..999

commands:
  ran_out:
    about: A draw pile ran out. In the draw that makes this round the last; during the turns, the next.
    checks:
      first_time:
        needs: not last_round and not pile_ran_out
        else: The last round is settled already.
    do: settle_last_round
  last:
    about: This round is the last.
    note: This round is the last.
    do: last_round = true
  end:
    about: Score now, in place of new dice. Within a round, use "last".
    at: [dice]
    do:
      - round -= 1
      - go: final_score
  which:
    about: Which of two backs it draws, the left pile's first.
    takes: {left: colour, right: colour}
    example: red yellow
    say: It draws the {ranked(draw([left, right]))[1]} back{dice[left] == dice[right]|, from the left pile|}.
  threat:
    about: It gets a threat.
    takes: {colour: colour}
    do: gain_threat(colour)
  lose:
    about: It loses a person, house, canal or card of its choice.
    takes: {what: loss}
    do:
      - try: what.ways
        otherwise:
          note: It has none to lose.
  draw:
    about: It draws these cards.
    takes: {cards: list of card}
    example: y6w
    do: hand += cards
  discard:
    about: It discards that card of its hand.
    takes: {card: card}
    among: {card: hand}
    example: y6w
    say: Discard the {in_hand(card)} card, {card}.
    do: hand -= card
  extra:
    about: It plays one more card.
    do: play_card
  note:
    about: A note on one of its persons, shown when that person acts. An empty one removes it.
    takes: {seat: number 1..99, words: maybe text}
    example: 1 guilders +2
    checks:
      housed:
        needs: seat <= count(persons)
        else: It has {count(persons)} {count(persons)|person|persons}.
    do: persons[seat].note = words

actions:
  settle_last_round:
    about: Put the extra pile in its place. In the draw, this round is the last; during the turns, the next.
    say: Put the extra pile in its place.
    do:
      - pile_ran_out = true
      - let in_the_draw = turn_at == 0
      - {if: "turn_at == max(1, humans_ahead)", ask: while_drawing, into: in_the_draw}
      - if: in_the_draw
        do: [last_round = true, note: This round is the last.]
        else: {note: The next round is the last.}
  roll_scenario:
    do:
      - if: own_die
        ask: automa_die
        else:
          roll: automa_die
      - start: turn
        at: automa_die
      - note: The Automa die shows {automa_die}, for the scenario "{turn}".

terms:  # what the questions and instructions name
  cards_needed: 5 - count(hand)
  backs: back(colour, dice[colour]) for colour in ranked(draw(every(colour)))
  in_hand:
    takes: {card: card}
    is: ordinal(place(card, hand))
  card_due: play if humans_ahead > 0 else play - 1
  all_claims: >-
    [claim(majority.reputation, reputation), claim(majority.persons, count(persons)),
    claim(majority.canals, sum(canals.built))]
  open_claims: all_claims where amount > 0 and marker not in flipped
  laurel_persons: persons where symbol == laurel
  lasting_persons: persons where symbol == always
  housed_at:
    takes: {seats: list of number}
    is: persons[seat] for seat in seats where seat <= count(persons)

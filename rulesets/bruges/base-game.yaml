# A part of bruges.yaml: the rules that the Automa's sheet leaves to the base game.

settings:
  canal_costs:
    default: [1, 2, 3, 4, 5]
    about: What each space of a section costs
  reputation_track:
    default: []
    type: list of number
    about: The points for one reputation step and each further one
  price_per_point:
    default: 3
    type: number 1..20
    unchecked: A person scores the price divided by this.
  majority_points: {default: 4, unchecked: A flipped majority marker scores this.}
  section_points: {default: 3, unchecked: A section with three tiles or more scores this.}
  fire_returns_person: {default: true, unchecked: The person in a burnt house returns to the hand.}

flow:  # after the sheet's five phases
  next_round:
    when: not last_round
    do:
      - humans_ahead = (humans_ahead - 1) % (humans + 1)  # the start player passes on
      - last_round = pile_ran_out
    repeat:
      from: new_round
  final_score:
    ruling: Equal points and equal guilders are a shared win.
    do:
      - turn_at = 0
      - ask: laurels
      - ask: track
      - ask: rival
      - case:
          total > rival: {winner: automa}
          total < rival: {winner: you}
      - ask: rival_guilders
      - case:
          guilders > rival_guilders: {winner: automa}
          guilders < rival_guilders: {winner: you}
          otherwise: {winner: tie}

score:
  laurels: {is: laurels}
  majorities: {is: count(flipped) * majority_points}
  canals: {is: count(canals where built >= 3) * section_points}
  statues: {is: sum(statues)}
  reputation: {is: track_points}
  your_points: {is: rival, side: you, about: false}

actions:
  set_up_table:
    do:
      - say: Split the 165 cards into five piles of 33, and shuffle {humans + 1} of them together.
      - say: Halve those into the two draw piles. The rest is the extra pile.
      - say: Stack the statues with the 7 on top.
      - say: Put a pawn on the town hall for each player, the Automa too. Each has three majority markers, face down.
      - say: "Leave room for its two rows of cards: its hand, face up, and its houses."
  tell_your_dice:
    do:
      - if: any(threat_dice) or any(low_dice)
        because: each 5 or 6 is a threat, and a step costs the sum of the 1s and 2s
        say: >-
          {any(threat_dice)|Take {count(threat_dice)|your threat|your threats}: {threat_dice}.|}
          {any(low_dice)|A reputation step costs you {sum(low_dice)}.|}
  play_card:  # one turn, and the statue for a canal that it completes
    ruling: With no card in hand it passes. An extra play goes on from the marker.
    do:
      - if: any(hand)
        play: turn
        else:
          note: It has no card and passes.
      - each: side in every(section) where is_full(canals[side]) and not canals[side].completed
        do:
          - canals[side].completed = true
          - ask: statue(side)
          - if: statue > 0
            do: statues += statue

  # Threats. What each colour's strike does is listed under `types` in pieces.yaml.
  gain_threat:
    takes: {colour: colour}
    do:
      - if: threats[colour] < 2
        because: this is not yet its third threat of that colour
        because_not: it had two {colour} threats already
        do:
          - threats[colour] += 1
          - note: "It gets a threat: {colour}."
        else:
          - threats[colour] = 0
          - note: "{colour|Flood|Raid|Fire|Plague|Intrigue}! Its third {colour} threat strikes."
          - try: colour.strike
  flood:
    note: It loses all its workers.
    do:
      - workers = 0
      - busy_workers = 0
  raid:
    note: It loses all its guilders.
    do: guilders = 0
  intrigue:
    do:
      - points = max(0, points - 3)
      - note: It falls back to {points} {points|point|points}.
  lose_person:
    choose: {card: person_to_lose}
    say: Discard its {ordinal(seat_of(card))} person, {card}. The house stays.
    do: persons = without(persons, seat_of(card))
  burn_completed_tile:
    needs: any(canals where completed and built > 0)
    ruling: A fire takes a completed section's tile, or else an empty house, any tile, a lived-in house.
    do: lose_tile
  lose_tile:
    choose: {side: tile_to_lose}
    say: Remove the {side} canal's {ordinal(canals[side].built)} tile.
    do: canals[side].built -= 1
  lose_empty_house:
    needs: empty_houses > 0
    say: Discard its empty house.
    do: houses -= 1
  lose_home:
    choose: {card: person_to_lose}
    say: Discard the house of its {ordinal(seat_of(card))} person, {card}.
    do:
      - persons = without(persons, seat_of(card))
      - houses -= 1
      - if: fire_returns_person
        do:
          - hand += card
          - say: Put that person at the right end of its hand.
        else:
          say: Discard that person too.
  lose_card:
    choose: {card: discard}
    say: Discard the {in_hand(card)} card, {card}.
    do: hand -= card

priorities:
  person_to_lose:
    among: reverse(persons)
    ruling: The sheet does not say whom it loses. On a tie, the one housed last.
    then: discard from cheap to weak_symbol

terms:
  threat_dice: colour in every(colour) where dice[colour] >= 5
  # Reputation
  low_dice: {is: dice where it <= 2}
  step_cost: max(0, sum(low_dice) - reputation_discount)
  track_ends:
    is: any(reputation_track) and reputation >= count(reputation_track)
    ruling: It stops at the track's end.
  spaces_reached: first(reputation_track, reputation)
  track_points: spaces_reached[-1] if any(spaces_reached) else track
  # Prices, canals and statues
  price_of:
    takes: {card: card}
    is: max(0, card.price - person_discount)
  next_tile:
    takes: {side: section}
    is: canals[side].built + 1
  tile_cost:
    takes: {side: section}
    is: max(0, canal_costs[next_tile(side)] - canal_discount)
  is_full:
    takes: {canal: canal}
    is: canal.built == count(canal_costs)
  is_open:
    takes: {canal: canal}
    is: not canal.completed and not is_full(canal)
  statues_left: n in numbers(2, 7) where all(statues where it > n)

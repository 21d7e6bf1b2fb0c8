# yaml-language-server: $schema=../schema/ruleset.schema.json
# The first half follows the Automa's sheet: the round, the special rules, the final score and the grid.
# The second half is the base game's threats, the talk at the table, and the pieces.
# `ruling` marks our decision where the sheet is silent; `unchecked`, a base-game rule given from memory.
format: 1
id: bruges
title: Bruges
about: The fan-made Automa for Stefan Feld's Bruges.
printed: true
unattended: stand-ins

settings:
  reputation_limit: {default: 4, about: The most that it pays for a reputation step}
  guilder_limit: {default: 6, about: It takes guilders with this many or fewer}
  worker_limit: {default: 2, about: It hires with this many spare workers or fewer}
  reserve_workers: {default: true, about: It builds no house with a worker that its persons need}
  symbol_order:
    type: list of symbol
    default: [once, worker, always, laurel]
    about: The symbols in the order in which it gives them up
  person_bonus: {default: 1, about: Extra final points for each person}
  house_points: {default: 2, about: Final points for each house, ruling: This is all that a house scores.}
  guilder_points: {default: 1, about: Final points for each guilder}
  worker_points: {default: 1, about: Final points for each worker that no person needs}
  humans: {default: 1, type: number 1..3, about: People at the table}
  own_die: {default: false, about: You roll the Automa die yourself}
  canal_costs: {default: [1, 2, 3, 4, 5], about: What each space of a section costs}
  reputation_track: {default: [], type: list of number, about: The points for one reputation step and each further one}
  price_per_point: {default: 3, type: number 1..20, unchecked: A person scores the price divided by this.}
  majority_points: {default: 4, unchecked: A flipped majority marker scores this.}
  section_points: {default: 3, unchecked: A section with three tiles or more scores this.}
  fire_returns_person: {default: true, unchecked: The person in a burnt house returns to the hand.}

default_level: normal
levels:  # normal is as printed; the other two are ours
  easy: {person_bonus: 0, house_points: 1, worker_points: 0}
  normal: {}
  hard: {person_bonus: 2, house_points: 3, worker_points: 2}

flow:
  set_up:
    about: >-
      Set up as usual, with the Automa as a player. Its hand lies face up in a row. Its workers and cards need never
      match in colour.
    note: In the round in which a draw pile runs out, type "last".
    say: Set up as usual, with the Automa as a player. It needs no guilders, workers or threats; they are kept here.
    do:
      - ask: first
      - ask: humans_ahead(first)
  new_round:
    about: "{humans|Draw your cards.|All of you draw your cards.} Remember its persons who act all the time."
    do:
      - round += 1
      - play = 1
      - busy_workers = 0
      - note: Round {round}. {humans_ahead == 0|The Automa starts.|}
      - if: humans > 1 and humans_ahead > 0
        note: >-
          The person {humans_ahead} {humans_ahead|seat|seats} before the Automa starts.
          {humans_ahead < humans|It plays between you.|It plays last.}
      - if: any(lasting_persons)
        note: "Remember {count(lasting_persons)|its person who acts|its persons who act} all the time: {lasting_persons}."
  roll_dice:
    about: >-
      Roll the five dice and lay them in rising order. Each 5 or 6 gives it that threat. Then it advances, if it can.
    ruling: Brown strikes before red, so that the fire can take the emptied house.
    do:
      - ask: dice
      - each: colour in [blue, yellow, brown, red, purple] where dice[colour] >= 5
        because: the {colour} die shows {dice[colour]}
        do: gain_threat(colour)
      - try: advance
        otherwise:
          note: It does not advance in reputation.
  draw_cards:
    about: It draws until it holds 5 cards, and lays each at the right end of its hand.
    ruling: Kept cards stay on the left and new ones join on the right.
    do:
      - ask: drawn
      - hand += drawn
  take_turn:
    about: >-
      Four turns each, in seating order. Before its first, it activates its worker persons from the left, while it has
      spare workers. Then {own_die|you roll the Automa die|the Automa die is rolled}: put the marker on that scenario.
      Each turn it plays one action of the grid.
    ruling: The marker keeps its place between turns, also in mid-row. The next round's die replaces it.
    do:
      - ask: turn
      - if: play == 1
        because: it is the first turn of the round
        do: [activate, roll_scenario]
      - play_card
      - if: play < 4
        do:
          - play += 1
          - go: take_turn
  majorities:
    about: >-
      When {humans|both|all} have played, flip its marker wherever it leads alone: in reputation, persons or canal
      tiles.
    do:
      - if: humans_ahead < humans
        because: majorities are counted only when everybody has played
        say: "{humans|Play your fourth card now.|Those of you who play after it, play your fourth card now.}"
      - ask: majorities
      - flipped += majorities
  next_round:
    about: Unless a draw pile has run out, play a new round. The {humans|other|next} player starts.
    when: not last_round
    do:
      - humans_ahead = (humans_ahead - 1) % (humans + 1)  # the start player passes on
      - go: new_round
  final_score:
    about: Add up its score. The most points win, and on a tie the most guilders.
    ruling: Equal points and equal guilders are a shared win.
    do:
      - ask: laurels
      - ask: track
      - ask: rival
      - if: total != rival
        winner: automa if total > rival else you
      - ask: rival_guilders
      - if: guilders != rival_guilders
        winner: automa if guilders > rival_guilders else you
      - winner: tie

priorities:  # each rung keeps the best, and the leftmost wins a tie that is left
  draw:
    about: Of the two piles.
    takes: {offered: list of colour}
    among: offered
    prefer:
      high_die:
        about: the back whose colour has the higher die
        highest: dice[it]
        because: its die is higher ({dice[it]})
  discard:
    about: From its hand, also for a house.
    among: hand
    prefer:
      low_die:
        lowest: dice[colour]
        because: its colour has the lowest die ({dice[colour]})
        because_not: it keeps {it}, whose die is higher ({dice[colour]})
      cheap:
        lowest: price
        because: that card is the cheapest
        because_not: it keeps {it}, which is dearer
      weak_symbol:
        by: symbol
        order: symbol_order
        because: it gives symbols up in the order {symbol_order}
        because_not: it keeps {it}, whose symbol comes later
      left_die:
        by: colour
        because: its die lies furthest left
        because_not: it keeps {it}, whose die lies further right
        ruling: Equal dice lie in colour order.
  person:
    about: Of those in its hand that it can pay for.
    among: hand where price_of(it) <= guilders
    because: "it can afford that person (guilders: {guilders})"
    because_not: "{it} is too dear for its {guilders} {guilders|guilder|guilders}"
    prefer:
      dear:
        highest: price
        because: that is the dearest person it can afford
        because_not: it passes over {it}, which is cheaper
        ruling: Only those that it can afford count.
      strong_symbol:
        by: symbol
        order: [laurel, always, worker, once]
        because: it likes symbols in the order laurel, always, worker, once
        because_not: it keeps {it}, whose symbol comes later
      low_die:
        lowest: dice[colour]
        because: its colour has the lowest die ({dice[colour]})
        because_not: it keeps {it}, whose die is higher ({dice[colour]})
  section:
    about: An unfinished canal whose next tile it can pay for ({canal_costs}).
    among: every(section) where is_open(canals[it]) and tile_cost(it) <= guilders
    because: that canal is unfinished and it can pay for the tile
    because_not: the {it} canal {is_open(canals[it])|is too dear to extend|is finished}
    ruling: Left on a tie. A completed section is closed for good, even after losing a tile.
    prefer:
      longer:
        highest: canals[it].built
        because: that canal is the longer one
        because_not: the {it} canal is shorter
  tile_to_lose:
    about: The outermost of a canal.
    among: every(section) where canals[it].built > 0
    ruling: Left on a tie.
    prefer:
      completed:
        favour: canals[it].completed
        because: that canal is completed
        because_not: the {it} canal is not completed
      shorter:
        lowest: canals[it].built
        because: that canal is the shorter one
        because_not: the {it} canal is longer
  threat:
    about: The colour to return.
    among: every(colour) where threats[it] > 0
    because: it has a threat of that colour
    prefer:
      most:
        highest: threats[it]
        because: it has most threats of that colour ({threats[it]})
        because_not: it has fewer {it} threats ({threats[it]})
      red_last:
        when: any(canals where completed)
        order: [blue, yellow, brown, purple, red]
        because: with a completed canal it returns threats in the order blue, yellow, brown, purple, red
      usual:
        order: [blue, yellow, red, brown, purple]
  guilders:
    about: The card to discard for them.
    among: hand
    prefer:
      high_die:
        highest: dice[colour]
        because: its colour has the highest die ({dice[colour]})
        because_not: it keeps {it}, whose die is lower ({dice[colour]})
        ruling: The sheet only calls this the exception to the discard rule.
      cheap:
        lowest: price
        because: that card is the cheapest
        because_not: it keeps {it}, which is dearer
      weak_symbol:
        by: symbol
        order: symbol_order
        because: it gives symbols up in the order {symbol_order}
        because_not: it keeps {it}, whose symbol comes later
      left_die:
        by: colour
        because: its die lies furthest left
        because_not: it keeps {it}, whose die lies further right
        ruling: Equal dice lie in colour order.
  person_to_lose:
    about: Of those housed, laid out from the last to the first.
    among: reverse(persons)
    ruling: The sheet does not say whom it loses. On a tie, the one housed last.
    prefer:
      cheap:
        lowest: price
        because: that card is the cheapest
        because_not: it keeps {it}, which is dearer
      weak_symbol:
        by: symbol
        order: symbol_order
        because: it gives symbols up in the order {symbol_order}
        because_not: it keeps {it}, whose symbol comes later

grids:
  turn:
    ruling: An action that is not possible is skipped. Where the sheet's text and grid differ, the grid holds.
    scenarios:
      house:  # 1
        can_build:
          when: can(house)
          do: [house, person, guilders, canal]
          then: threat
        has_a_house:
          when: empty_houses > 0
          because: it has an empty house
          because_not: it has no empty house
          then: person
        no_worker:
          then: workers
      person:  # 2
        can_house:
          when: can(person)
          do: [person, guilders, canal]
          then: house
        no_house:
          when: empty_houses == 0
          because: it has no empty house
          because_not: it has an empty house
          do: [canal]
          then: house
        no_money:
          do: [guilders, person, canal, threat]
          then: house
          ruling: No next scenario is printed.
      canal:  # 3
        can_build:
          when: can(canal)
          do: [canal, threat]
          then: house
        cannot_build:
          do: [guilders]
          then: threat
      threat:  # 4
        some:
          when: can(threat)
          do: [threat, canal]
          then: house
        no_threat:
          then: person
      workers:  # 5
        few:
          when: can(workers)
          do: [workers]
          then: house
        enough:
          do: [threat, guilders]
          then: person
      guilders:  # 6
        poor:
          when: can(guilders)
          do: [guilders]
          then: person
        rich:
          then: canal
    stuck:
      do: [take_guilders]
      then: person
      ruling: The printed grid can loop with nothing to play.

score:
  points:
    is: points
    about: What it has scored so far.
  persons:
    is: sum(person.price // price_per_point + person_bonus for person in persons)
    about: Each one's price divided by {price_per_point}, plus {person_bonus}.
  houses:
    is: houses * house_points
    about: "{house_points} each."
  guilders:
    is: guilders * guilder_points
    about: "{guilder_points} each."
  workers:
    is: surplus_workers * worker_points
    about: "{worker_points} for each surplus worker."
  laurels:
    is: laurels
    about: What its laurel persons give.
  majorities:
    is: count(flipped) * majority_points
    about: "{majority_points} for each flipped marker."
  canals:
    is: count(canals where built >= 3) * section_points
    about: "{section_points} for each with three tiles or more."
  statues:
    is: sum(statues)
    about: Their numbers.
  reputation:
    is: track_points
    about: The number under its pawn.

actions:
  # The six actions of the grid
  house:
    about: It pays a worker and lays its discard face down as a house.
    needs: empty_houses == 0 and spare_workers > 0 and (surplus_workers > 0 or not reserve_workers)
    choose: {card: discard}
    because: it has no empty house and can spare a worker
    because_not: "{empty_houses > 0|it has an empty house|it can spare no worker for a house}"
    say: Lay the {in_hand(card)} card, {card}, face down as a house.
    do:
      - hand -= card
      - workers -= 1
      - houses += 1
  person:
    about: It pays for one and houses it. Use the text at once; a worker person acts only if a worker is spare.
    needs: empty_houses > 0
    choose: {card: person}
    because: it has an empty house and can afford a person
    because_not: it has no empty house
    say: Put the {in_hand(card)} card, {card}, on its empty house. It pays {price_of(card)}.
    do:
      - guilders -= price_of(card)
      - move card from hand to persons
      - let works = card.symbol == worker and spare_workers > 0
      - if: works
        do: busy_workers += 1
      - if: works or card.symbol in [once, always]
        ask: effect([count(persons)])
  canal:
    about: It discards, and pays for a section's next tile ({canal_costs}). The last tile wins the top statue.
    choose: {side: section, card: discard}
    because: it can pay for a canal tile
    say: Discard the {in_hand(card)} card, {card}, and build the {side} canal's {ordinal(next_tile(side))} tile.
    do:
      - note: It pays {tile_cost(side)} for the tile.
      - hand -= card
      - guilders -= tile_cost(side)
      - canals[side].built += 1
  threat:
    about: It discards, and returns all threats of one colour for 1 point each.
    choose: {colour: threat, card: discard}
    because: it has a threat
    because_not: it has no threat
    do:
      - let n = threats[colour]
      - say: Discard the {in_hand(card)} card, {card}. It returns {n} {colour} {n|threat|threats} for {n} {n|point|points}.
      - hand -= card
      - points += n
      - threats[colour] = 0
  workers:
    about: It discards and hires 2 workers.
    needs: spare_workers <= worker_limit
    choose: {card: discard}
    because: it has at most {worker_limit} spare workers ({spare_workers})
    because_not: it has more than {worker_limit} spare workers ({spare_workers})
    say: Discard the {in_hand(card)} card, {card}. It hires 2 workers.
    do:
      - hand -= card
      - workers += 2
  guilders:
    needs: guilders <= guilder_limit and can(take_guilders)
    because: it has at most {guilder_limit} guilders ({guilders})
    because_not: it has more than {guilder_limit} guilders ({guilders})
    do: take_guilders
  take_guilders:
    about: It discards by the guilders list, and takes as many as that colour's die shows.
    choose: {card: guilders}
    do:
      - let n = dice[card.colour]
      - say: Discard the {in_hand(card)} card, {card}. It takes {n} {n|guilder|guilders}.
      - hand -= card
      - guilders += n

  # The rest of its round
  advance:
    about: It pays their sum for one step in reputation. With no 1 or 2 there is no step.
    needs: any(low_dice) and step_cost <= reputation_limit and step_cost <= guilders and not track_ends
    because: the dice that show 1 or 2 ask at most {reputation_limit} guilders ({step_cost}), and it can pay that
    say: Move its reputation pawn one step on. It pays {step_cost}.
    do:
      - guilders -= step_cost
      - reputation += 1
  activate:
    ruling: Persons are activated in the order housed.
    do:
      - let seats = first(worker_seats, spare_workers)
      - busy_workers += count(seats)
      - each: n in seats
        because: that person needs a worker, and it has one to spare
        say: Activate its {ordinal(n)} person, {persons[n]}.
      - if: any(seats)
        ask: effect(seats)
  roll_scenario:
    do:
      - if: own_die
        ask: automa_die
        else:
          roll: automa_die
      - start: turn
        at: automa_die
      - note: The Automa die shows {automa_die}, for the scenario "{turn}".
  play_card:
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

  # Threats. What each colour's strike does is listed under `types`.
  gain_threat:
    about: >-
      The third of a colour strikes, and all three go back. It loses: blue, all workers; yellow, all guilders; purple,
      3 points; brown, a person; red, a completed canal's tile, or else an empty house, any tile, or the house of a
      person, who {fire_returns_person|returns to its hand|is discarded}.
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
          - note: Its third {colour} threat strikes.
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
    because_not: it has no person
    say: Discard its {ordinal(seat_of(card))} person, {card}. The house stays.
    do: persons = without(persons, seat_of(card))
  burn_completed_tile:
    needs: any(canals where completed and built > 0)
    because: a completed canal has a tile to lose
    because_not: no completed canal has a tile to lose
    ruling: A fire takes a completed section's tile, or else an empty house, any tile, a lived-in house.
    do: lose_tile
  lose_tile:
    choose: {side: tile_to_lose}
    because_not: it has no canal tile
    say: Remove the {side} canal's {ordinal(canals[side].built)} tile.
    do: canals[side].built -= 1
  lose_empty_house:
    needs: empty_houses > 0
    because: it has an empty house
    because_not: it has no empty house
    say: Discard its empty house.
    do: houses -= 1
  lose_home:
    choose: {card: person_to_lose}
    because_not: it has no person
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

terms:
  empty_houses: houses - count(persons)
  spare_workers:
    about: Those that have not worked for a person in this round.
    is: max(0, workers - busy_workers)
    ruling: Only workers used in this round are not spare.
  surplus_workers:
    is: max(0, workers - count(persons where symbol == worker))
    about: Those beyond one for each worker person. {reserve_workers|It can spare no other for a house.|}
  low_dice:
    is: dice where it <= 2
    because_not: no die shows 1 or 2
  step_cost: max(0, sum(low_dice) - reputation_discount)
  track_ends:
    is: any(reputation_track) and reputation >= count(reputation_track)
    ruling: It stops at the track's end.
  spaces_reached: first(reputation_track, reputation)
  track_points: spaces_reached[-1] if any(spaces_reached) else track
  cards_needed: 5 - count(hand)
  backs: back(colour, dice[colour]) for colour in ranked(draw(every(colour)))
  in_hand:
    takes: {card: card}
    is: ordinal(place(card, hand))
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
    about: false
    takes: {canal: canal}
    is: canal.built == count(canal_costs)
  is_open:
    takes: {canal: canal}
    is: not canal.completed and not is_full(canal)
  statues_left: n in numbers(2, 7) where all(statues where it > n)
  laurel_persons: persons where symbol == laurel
  lasting_persons: persons where symbol == always
  # A seat is a person's place in the row of houses, from the left.
  worker_seats: seat in numbers(1, count(persons)) where persons[seat].symbol == worker
  seat_of:
    takes: {card: card}
    is: last_place(card, persons)
  housed_at:
    takes: {seats: list of number}
    is: persons[seat] for seat in seats where seat <= count(persons)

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
        needs: count(answer) == cards_needed or last_round and count(answer) < cards_needed
        else: It needs {cards_needed} {cards_needed|card|cards}, and you typed {count(answer)}.
  turn:
    text: Turn {play} of 4. {humans_ahead > 0|Play your card, then it plays.|It plays before you.}
  automa_die:
    text: Roll the Automa die.
    roll: automa_die
  effect:
    takes: {seats: list of number}
    text: Use the text of {housed_at(seats)}, and type what changes for the Automa, such as "guilders +2".
    offers: housed_at(seats).note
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
    type: list of majority
    default: []
  laurels:
    when: any(laurel_persons)
    text: How many points do its laurel persons give? {laurel_persons}
    type: number 0..999
    default: laurels
    offers: laurel_persons.note
  track:
    when: not any(reputation_track)
    text: Which number lies under its reputation pawn?
    type: number 0..99
  rival:
    text: It scores {total}. What is the best human score?
    type: number 0..999
  rival_guilders:
    text: A tie! How many guilders has that human?
    type: number 0..999

commands:
  last:
    about: This round is the last.
    note: This round is the last.
    do: last_round = true
  end:
    about: Score now, in place of new dice. Within a round, type "last".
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
  extra:
    about: It plays one more card.
    do: play_card
  note:
    about: A note on its person with that number. One that is a correction is offered when the person acts.
    takes: {seat: number 1..99, words: maybe text}
    example: 1 guilders +2
    checks:
      housed:
        needs: seat <= count(persons)
        else: It has {count(persons)} {count(persons)|person|persons}.
    do: persons[seat].note = words

types:
  colour:
    fields: {strike: list of action}  # a third threat does the first of these that is possible
    values:
      blue: {typed: b, strike: [flood]}
      yellow: {typed: y, strike: [raid]}
      red: {typed: r, strike: [burn_completed_tile, lose_empty_house, lose_tile, lose_home]}
      brown: {typed: n, strike: [lose_person]}
      purple: {typed: p, strike: [intrigue]}
  symbol:
    values: {once: o, worker: w, always: [a, i], laurel: l}
  card:
    fields: {colour: colour, price: number 0..20, symbol: symbol, note: maybe text}
    typed: ["{colour}{price}{symbol}"]
    shown: "{colour} {price} ({symbol}) {note}"
  canal:
    fields: {built: number 0..20, completed: yes or no}
    shown: "{built} {completed|(completed)|}"
  loss:
    fields: {ways: list of action}
    values:
      person: {ways: [lose_person]}
      house: {ways: [lose_empty_house, lose_home]}
      canal: {ways: [lose_tile]}
      card: {ways: [lose_card]}
  back: {fields: {colour: colour, die: number}}
  section: {values: [left, right]}
  majority: {values: [reputation, persons, canals]}
  starter: {values: [you, automa]}
  side: {values: [you, automa, tie]}

dice:
  colour_die: {faces: 1..6}
  automa_die: {faces: 1..6}

state:
  round: {start: 0, min: 0}
  play: {start: 1, min: 1, max: 4}  # which of the round's four turns it is
  last_round: {start: false}
  humans_ahead: {start: 0, min: 0, max: 3}  # how many play before it in this round
  guilders: {start: 5, min: 0, show: true}
  workers: {start: 5, min: 0, show: true}
  busy_workers: {start: 0, min: 0}
  points: {start: 5, min: 0, show: true}
  reputation: {start: 0, min: 0, show: true}
  houses: {start: 0, min: 0, show: true}
  hand: {type: list of card, show: true}
  persons: {type: list of card, show: true}
  canals: {type: canal by section, as_list: true, show: true}
  threats: {type: number 0..2 by colour, show: true}
  statues: {type: list of number 2..7}
  flipped: {type: list of majority}
  dice: {type: number 1..6 by colour}
  automa_die: {start: 0, min: 0}
  person_discount: {start: 0, min: 0}
  canal_discount: {start: 0, min: 0}
  reputation_discount: {start: 0, min: 0}
  laurels: {start: 0, min: 0}  # the points from its laurel persons, asked for at the end
  track: {start: 0, min: 0}  # the number under its reputation pawn, unless `reputation_track` gives it

checks:
  housed:
    needs: count(persons) <= houses
    else: Every person needs a house.
  sections:
    needs: max(canals.built) <= count(canal_costs)
    else: A section has no room for so many tiles.
  markers:
    needs: flipped == distinct(flipped)
    else: A majority marker is flipped only once.

looks:  # how the app draws the game, and longer help; nothing here changes a rule
  game: {colour: blue, icon: bridge}
  set_up: [humans, own_die]
  progress: [round]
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
    card:
      shape: card
      fields:
        price: {icon: coin, usual: [0, 3, 6, 9, 12]}
    back:
      shape: card
      fields:
        die: {shape: die}
    canal:
      icon: river
      fields:
        completed: {icon: check}
    loss:
      values:
        person: {icon: person}
        house: {icon: house}
        canal: {icon: river}
        card: {icon: card}
    section:
      values:
        left: {icon: arrow_left}
        right: {icon: arrow_right}
    majority:
      shape: token
      values:
        reputation: {icon: tower}
        persons: {icon: people}
        canals: {icon: river}
    starter:
      values:
        you: {icon: person}
        automa: {icon: robot}
    side:
      values:
        you: {icon: person}
        automa: {icon: robot}
        tie: {icon: scales}
  state:
    round: {icon: hourglass}
    play: {icon: clock}
    last_round: {icon: flag}
    humans_ahead: {icon: people}
    guilders: {icon: coins}
    workers: {icon: worker}
    busy_workers: {icon: hammer}
    points: {icon: star}
    reputation: {icon: tower}
    houses: {icon: house}
    hand: {icon: cards}
    persons: {icon: people}
    canals: {icon: river}
    threats: {icon: warning}
    statues: {icon: trophy, shape: token}
    flipped: {icon: medal}
    dice: {icon: dice, shape: die}
    automa_die: {icon: dice, shape: die}
    person_discount: {icon: person}
    canal_discount: {icon: river}
    reputation_discount: {icon: tower}
    laurels: {icon: laurels}
    track: {icon: stairs}
    turn: {icon: route}
  settings:
    humans: {icon: people}
    own_die: {icon: dice}
  commands:
    last: {icon: flag}
    end: {icon: podium}
    which: {icon: question}
    threat: {icon: warning}
    lose: {icon: minus}
    draw: {icon: draw}
    extra: {icon: plus}
    note: {icon: quill}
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
        - As printed, it gives up a card of the colour with the lowest die, and of those the cheapest.
    threat:
      icon: shield
      help: It returns all its threats of one colour, and scores a point for each.
      points:
        - Discard the card. Its colour need not match the threat.
        - Its threats and points are counted here.
        - As printed, it gives up a card of the colour with the lowest die, and of those the cheapest.
    workers:
      icon: worker
      help: It hires when it has no more spare workers than {worker_limit}.
      points:
        - Discard the card. Its workers are counted here.
        - As printed, it gives up a card of the colour with the lowest die, and of those the cheapest.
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
      help: Each die that shows 5 or 6 gives it a threat of that colour. The third of a colour strikes, and all three go back.
  flow:
    set_up:
      help: You move its pieces on the board and carry out its persons' texts. All else is kept here.
      points:
        - Give it a player colour, with a reputation pawn and three majority markers.
        - Count it as a player when you make the draw piles.
        - "Leave room for two rows of cards: its hand, face up, and its houses."
  questions:
    dice:
      help: The dice hold for the whole round, for you and for it. Its threats and its step in reputation follow from them.
    drawn:
      help: It draws after the dice are rolled, until it holds five cards.
      points:
        - Compare the backs of the two top cards, and take the one whose colour comes first in the list.
        - If their dice are equal, take from the left pile.
        - Lay the card face up at the right end of its hand, and enter its colour, price and symbol.
        - "The symbol says when the person acts: once, for a worker, all the time, or at the end (the laurel)."
    effect:
      help: The persons' texts are not known here, so you carry them out.
      points:
        - Correct whatever it gains or loses, such as guilders, workers or points.
        - There are commands for drawing cards, for an extra play and for a loss of its choice.
        - Put a note on a person who always gives the same, and it is offered the next time.
        - Go on when all is entered, or if nothing changes.
    statue: {shape: token}
    majorities:
      help: It flips a marker when it has more than every other player. A tie is not enough.
      points:
        - Compare steps in reputation, housed persons and canal tiles.
        - A flipped marker stays flipped, and scores {majority_points} at the end.
    laurels:
      help: Add up only what the texts of these persons give. The points for their prices are counted here.

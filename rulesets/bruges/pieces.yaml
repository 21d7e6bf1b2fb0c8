# A part of bruges.yaml: the pieces, what the Automa has of them, and what the box cannot give.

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
  claim: {fields: {marker: majority, amount: number}}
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
  turn_order:
    is: (side.automa if (n - 1) % (humans + 1) == humans_ahead else side.you) for n in numbers(1, last_turn_at)
    hidden: true
  turn_at: {start: 0, min: 0, hidden: true}  # in `turn_order`; 0 until all have drawn
  last_round: {start: false}
  pile_ran_out: {start: false}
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
  rival: {start: 0, min: 0}  # the best human score, asked for at the end

terms:
  last_turn_at: {is: 4 * (humans + 1), about: false}
  its_turn_at: {is: (play - 1) * (humans + 1) + humans_ahead + 1, about: false}
  your_turn_at: {is: "max(1, its_turn_at - 1)", about: false}
  empty_houses: houses - count(persons)
  spare_workers:
    is: max(0, workers - busy_workers)
    ruling: Only workers used in this round are not spare.
  surplus_workers:
    is: max(0, workers - count(persons where symbol == worker))
  # A seat is a person's place in the row of houses, from the left.
  worker_seats: seat in numbers(1, count(persons)) where persons[seat].symbol == worker
  seat_of:
    takes: {card: card}
    is: last_place(card, persons)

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

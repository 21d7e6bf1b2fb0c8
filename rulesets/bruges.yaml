# yaml-language-server: $schema=../schema/ruleset.schema.json
# The Automa's sheet, in its order: the round, the special rules, the final score and the grid.
# Each special rule is an action (what it does), a priority list (which one it takes), or both.
# `ruling` marks our decision where the sheet is silent; `unchecked`, a base-game rule given from memory.
format: 1
id: bruges
title: Bruges
about: The fan-made Automa for Stefan Feld's Bruges.
printed: true
unattended: stand-ins
loops_were_steps: true  # for house rules written for the first release
include:
  - bruges/talk.yaml  # levels, questions and commands
  - bruges/base-game.yaml  # what the sheet leaves to the base game: threats, statues, the end
  - bruges/pieces.yaml  # also which workers are spare
  - bruges/looks.yaml

settings:  # the sheet's numbers
  reputation_limit:
    default: 4
    about: The most that it pays for a reputation step
  guilder_limit:
    default: 6
    about: It takes guilders with this many or fewer
  worker_limit:
    default: 2
    about: It hires with this many spare workers or fewer
  reserve_workers:
    default: true
    about: It builds no house with a worker that its persons need
  symbol_order:
    type: list of symbol
    default: [once, worker, always, laurel]
    about: The symbols in the order in which it gives them up
  person_bonus:
    default: 1
    about: Extra final points for each person
  house_points:
    default: 2
    about: Final points for each house
    ruling: This is all that a house scores.
  guilder_points:
    default: 1
    about: Final points for each guilder
  worker_points:
    default: 1
    about: Final points for each worker that no person needs

flow:  # The phases of a round. The base game says what follows the fifth.
  set_up:  # Set-up is unchanged
    about: >-
      Set up as usual, with the Automa as a player. Its hand lies face up in a row. Its workers and cards need never
      match in colour.
    note: In the round in which a draw pile runs out, choose or type "last".
    say: Set up as usual, with the Automa as a player. It needs no guilders, workers or threats; they are kept here.
    do:
      - ask: first
      - ask: humans_ahead(first)
  new_round:  # 1. You draw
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
  roll_dice:  # 2. Dice, threats and reputation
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
  draw_cards:  # 3. It draws
    about: It draws until it holds 5 cards, and lays each at the right end of its hand.
    ruling: Kept cards stay on the left and new ones join on the right.
    do:
      - ask: drawn
      - hand += drawn
  take_turn:  # 4. Four turns
    about: >-
      Four turns each, in seating order. Before its first, it activates its worker persons from the left, while it has
      spare workers. Then {own_die|you roll the Automa die|the Automa die is rolled}: put the marker on that scenario.
      Each turn it plays one action of the grid.
    ruling: The marker keeps its place between turns, also in mid-row. The next round's die replaces it.
    times: 4
    counter: play
    do:
      - ask: turn
      - if: play == 1
        because: it is the first turn of the round
        do: [activate, roll_scenario]
      - play_card
  majorities:  # 5. Majorities
    about: >-
      When {humans|both|all} have played, flip its marker wherever it leads alone: in reputation, persons or canal
      tiles.
    do:
      - if: humans_ahead < humans
        because: majorities are counted only when everybody has played
        say: "{humans|Play your fourth card now.|Those of you who play after it, play your fourth card now.}"
      - ask: majorities
      - flipped += majorities

actions:  # The special rules: what it does
  advance:  # Advancing in reputation
    about: It pays their sum for one step in reputation. With no 1 or 2 there is no step.
    needs: any(low_dice) and step_cost <= reputation_limit and step_cost <= guilders and not track_ends
    because: the dice that show 1 or 2 ask at most {reputation_limit} guilders ({step_cost}), and it can pay that
    because_not: "{any(low_dice)|a step costs {step_cost} and {track_ends|its track ends here|{step_cost > reputation_limit|it pays at most {reputation_limit}|it has only {guilders}}}|no die shows 1 or 2}"
    say: Move its reputation pawn one step on. It pays {step_cost}.
    do:
      - guilders -= step_cost
      - reputation += 1
  house:  # Building a house
    about: It pays a worker and lays its discard face down as a house.
    needs: empty_houses == 0 and spare_workers > 0 and (surplus_workers > 0 or not reserve_workers)
    choose:
      card: discard
    because: it has no empty house and can spare a worker
    because_not: "{empty_houses > 0|it has an empty house|it can spare no worker for a house}"
    say: Lay the {in_hand(card)} card, {card}, face down as a house.
    do:
      - hand -= card
      - workers -= 1
      - houses += 1
  person:  # Housing a person, and the bonus at once
    about: It pays for one and houses it. Use the text at once; a worker person acts only if a worker is spare.
    needs: empty_houses > 0
    choose:
      card: person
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
  canal:  # Building a canal tile
    about: It discards, and pays for a section's next tile ({canal_costs}). The last tile wins the top statue.
    choose:
      side: section
      card: discard
    because: it can pay for a canal tile
    say: Discard the {in_hand(card)} card, {card}, and build the {side} canal's {ordinal(next_tile(side))} tile.
    do:
      - note: It pays {tile_cost(side)} for the tile.
      - hand -= card
      - guilders -= tile_cost(side)
      - canals[side].built += 1
  threat:  # Returning threats
    about: It discards, and returns all threats of one colour for 1 point each.
    choose:
      colour: threat
      card: discard
    because: it has a threat
    because_not: it has no threat
    do:
      - let n = threats[colour]
      - say: Discard the {in_hand(card)} card, {card}. It returns {n} {colour} {n|threat|threats} for {n} {n|point|points}.
      - hand -= card
      - points += n
      - threats[colour] = 0
  activate:  # Workers: the persons' activation
    ruling: Persons are activated in the order housed.
    do:
      - let seats = first(worker_seats, spare_workers)
      - busy_workers += count(seats)
      - each: n in seats
        because: that person needs a worker, and it has one to spare
        say: Activate its {ordinal(n)} person, {persons[n]}.
      - if: any(seats)
        ask: effect(seats)
  workers:  # Workers: hiring
    about: It discards and hires 2 workers.
    needs: spare_workers <= worker_limit
    choose:
      card: discard
    because: it has at most {worker_limit} spare workers ({spare_workers})
    because_not: it has more than {worker_limit} spare workers ({spare_workers})
    say: Discard the {in_hand(card)} card, {card}. It hires 2 workers.
    do:
      - hand -= card
      - workers += 2
  guilders:  # Taking guilders: when
    needs: guilders <= guilder_limit and can(take_guilders)
    because: it has at most {guilder_limit} guilders ({guilders})
    because_not: it has more than {guilder_limit} guilders ({guilders})
    do: take_guilders
  take_guilders:  # Taking guilders: how many
    about: It discards by the guilders list, and takes as many as that colour's die shows.
    choose:
      card: guilders
    do:
      - let n = dice[card.colour]
      - say: Discard the {in_hand(card)} card, {card}. It takes {n} {n|guilder|guilders}.
      - hand -= card
      - guilders += n

priorities:  # The special rules: which one. Each rung keeps the best, and the leftmost wins a tie that is left.
  draw:  # Drawing cards
    about: Of the two piles.
    takes:
      offered: list of colour
    among: offered
    prefer:
      high_die:
        about: the back whose colour has the higher die
        highest: dice[it]
        because: its die is higher ({dice[it]})
  discard:  # Discarding a card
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
  guilders:  # The note under it: the one exception
    about: The card to discard for them.
    among: hand
    prefer:
      high_die:
        highest: dice[colour]
        because: its colour has the highest die ({dice[colour]})
        because_not: it keeps {it}, whose die is lower ({dice[colour]})
        ruling: The sheet only calls this the exception to the discard rule.
    then: discard from cheap
  person:  # Which person to house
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
  section:  # Canals: where it builds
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
        because_tie: both canals are equally long and a tie goes to the {it} one
  tile_to_lose:  # Canals: which tile it gives up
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
        because_tie: both canals are equally long and a tie goes to the {it} one
  threat:  # Which threats to return
    about: The colour to return.
    among: every(colour) where threats[it] > 0
    because: it has a threat of that colour
    prefer:
      most:
        highest: threats[it]
        because: it has most threats of that colour ({threats[it]})
        because_not: it has fewer {it} threats ({threats[it]})
      red_last:  # the note under the list
        when: any(canals where completed)
        order: [blue, yellow, brown, purple, red]
        because: with a completed canal it returns threats in the order blue, yellow, brown, purple, red
      usual:
        order: [blue, yellow, red, brown, purple]

score:  # The final score, as far as it differs from the base game's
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

grids:  # The grid of six scenarios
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

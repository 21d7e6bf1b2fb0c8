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
  - bruges/words.yaml  # how the player aid and `why` put these rules
  - bruges/looks.yaml

settings:  # the sheet's numbers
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

flow:  # The phases of a round. The base game says what follows the fifth.
  set_up:  # Set-up is unchanged
    note: When a draw pile runs out, choose or type "ran out". To end after any round, choose or type "last".
    say: Set up as usual, with the Automa as a player. It needs no guilders, workers or threats; they are kept here.
    do: [set_up_table, ask: first, ask: humans_ahead(first)]
  new_round:  # 1. You draw
    do:
      - round += 1
      - play = 1
      - turn_at = 0
      - busy_workers = 0
      - note: Round {round}. {humans_ahead == 0|The Automa starts.|}
      - if: humans > 1 and humans_ahead > 0
        note: >-
          The person {humans_ahead} {humans_ahead|seat|seats} before the Automa starts.
          {humans_ahead < humans|It plays between you.|It plays last.}
      - if: any(lasting_persons)
        note: >-
          Remember {count(lasting_persons)|its person who acts|its persons who act} all the time: {lasting_persons}.
  roll_dice:  # 2. Dice, threats and reputation
    ruling: Brown strikes before red, so that the fire can take the emptied house.
    do:
      - ask: dice
      - tell_your_dice
      - each: colour in [blue, yellow, brown, red, purple] where dice[colour] >= 5
        because: the {colour} die shows {dice[colour]}
        do: gain_threat(colour)
      - try: advance
        otherwise: {note: It does not advance in reputation.}
  draw_cards:  # 3. It draws
    ruling: Kept cards stay on the left and new ones join on the right.
    do: [ask: drawn, hand += drawn]
  take_turn:  # 4. Four turns
    ruling: The marker keeps its place between turns, also in mid-row. The next round's die replaces it.
    times: 4
    counter: play
    do:
      - turn_at = your_turn_at
      - ask: turn
      - turn_at = its_turn_at
      - if: play == 1
        because: it is the first turn of the round
        do: [activate, roll_scenario]
      - play_card
  majorities:  # 5. Majorities
    do:
      - turn_at = last_turn_at
      - if: humans_ahead < humans
        because: majorities are counted only when everybody has played
        say: "{humans|Play your fourth card now.|Those of you who play after it, play your fourth card now.}"
        do: turn_at += 1  # past the last turn
      - ask: majorities
      - flipped += majorities

actions:  # The special rules: what it does
  advance:  # Advancing in reputation
    needs: any(low_dice) and step_cost <= reputation_limit and step_cost <= guilders and not track_ends
    say: Move its reputation pawn one step on. It pays {step_cost}.
    do: [guilders -= step_cost, reputation += 1]
  house:  # Building a house
    needs: empty_houses == 0 and spare_workers > 0 and (surplus_workers > 0 or not reserve_workers)
    choose: {card: discard}
    say: Lay the {in_hand(card)} card, {card}, face down as a house.
    do: [hand -= card, workers -= 1, houses += 1]
  person:  # Housing a person, and the bonus at once
    needs: empty_houses > 0
    choose: {card: person}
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
    choose: {side: section, card: discard}
    say: Discard the {in_hand(card)} card, {card}, and build the {side} canal's {ordinal(next_tile(side))} tile.
    do:
      - note: It pays {tile_cost(side)} for the tile.
      - hand -= card
      - guilders -= tile_cost(side)
      - canals[side].built += 1
  threat:  # Returning threats
    choose: {colour: threat, card: discard}
    do:
      - let n = threats[colour]
      - say: >-
          Discard the {in_hand(card)} card, {card}.
          It returns {n} {colour} {n|threat|threats} for {n} {n|point|points}.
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
    needs: spare_workers <= worker_limit
    choose: {card: discard}
    say: Discard the {in_hand(card)} card, {card}. It hires 2 workers.
    do: [hand -= card, workers += 2]
  guilders:  # Taking guilders: when
    needs: guilders <= guilder_limit and can(take_guilders)
    do: take_guilders
  take_guilders:  # Taking guilders: how many
    choose: {card: guilders}
    do:
      - let n = dice[card.colour]
      - say: Discard the {in_hand(card)} card, {card}. It takes {n} {n|guilder|guilders}.
      - hand -= card
      - guilders += n

priorities:  # The special rules: which one. Each rung keeps the best, and the leftmost wins a tie that is left.
  draw:  # Drawing cards
    takes: {offered: list of colour}
    among: offered
    prefer:
      high_die: {highest: "dice[it]"}
  discard:  # Discarding a card
    among: hand
    prefer:
      low_die: {lowest: "dice[colour]"}
      cheap: {lowest: price}
      weak_symbol: {by: symbol, order: symbol_order}
      left_die: {by: colour, ruling: Equal dice lie in colour order.}
  guilders:  # The note under it: the one exception
    among: hand
    prefer:
      high_die:
        highest: dice[colour]
        ruling: For guilders the highest die counts. The sheet only calls this the exception to the discard rule.
    then: discard from cheap
  person:  # Which person to house
    among: hand where price_of(it) <= guilders
    prefer:
      dear: {highest: price, ruling: Only those that it can afford count.}
      strong_symbol: {by: symbol, order: [laurel, always, worker, once]}
      low_die: {lowest: "dice[colour]"}
  section:  # Canals: where it builds
    among: every(section) where is_open(canals[it]) and tile_cost(it) <= guilders
    ruling: Left on a tie. A completed section is closed for good, even after losing a tile.
    prefer:
      longer: {highest: "canals[it].built"}
  tile_to_lose:  # Canals: which tile it gives up
    among: every(section) where canals[it].built > 0
    ruling: Left on a tie.
    prefer:
      completed: {favour: "canals[it].completed"}
      shorter: {lowest: "canals[it].built"}
  threat:  # Which threats to return
    among: every(colour) where threats[it] > 0
    prefer:
      most: {highest: "threats[it]"}
      red_last: {when: any(canals where completed), order: [blue, yellow, brown, purple, red]}  # the note under it
      usual: {order: [blue, yellow, red, brown, purple]}

score:  # The final score, as far as it differs from the base game's
  points: {is: points}
  persons: {is: sum(person.price // price_per_point + person_bonus for person in persons)}
  houses: {is: houses * house_points}
  guilders: {is: guilders * guilder_points}
  workers: {is: surplus_workers * worker_points}

grids:  # The grid of six scenarios
  turn:
    ruling: An action that is not possible is skipped. Where the sheet's text and grid differ, the grid holds.
    scenarios:
      house:  # 1
        can_build: {when: can(house), do: [house, person, guilders, canal], then: threat}
        has_a_house: {when: empty_houses > 0, then: person}
        no_worker: {then: workers}
      person:  # 2
        can_house: {when: can(person), do: [person, guilders, canal], then: house}
        no_house: {when: empty_houses == 0, do: [canal], then: house}
        no_money: {do: [guilders, person, canal, threat], then: house,
                   ruling: After this row comes the scenario house. No next scenario is printed.}
      canal:  # 3
        can_build: {when: can(canal), do: [canal, threat], then: house}
        cannot_build: {do: [guilders], then: threat}
      threat:  # 4
        some: {when: can(threat), do: [threat, canal], then: house}
        no_threat: {then: person}
      workers:  # 5
        few: {when: can(workers), do: [workers], then: house}
        enough: {do: [threat, guilders], then: person}
      guilders:  # 6
        poor: {when: can(guilders), do: [guilders], then: person}
        rich: {then: canal}
    stuck: {do: [take_guilders], then: person, ruling: The printed grid can loop with nothing to play.}

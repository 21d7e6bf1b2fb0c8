format: 1
id: NAME
title: My Automa
about: It draws a card each turn, and builds a tower when it can afford one.

settings:  # new_file_settings
  tower_cost: {default: 6, about: What a tower costs}

state:  # new_file_state
  coins: {start: 3, min: 0, show: true}
  towers: {start: 0, min: 0, show: true}

decks:
  deck:
    cards:  # new_file_cards
      - {text: Block the market., coins: 1, copies: 2}
      - {text: Take the top tile., coins: 2, copies: 2}
      - {text: Move the thief., coins: 3, shuffle: true}
      - {text: Discard the dearest tile., coins: 5, once: true}

flow:  # new_file_flow
  each_round:
    times: 8
    counter: round
    do:
      - ask: Round {round}. Take your turn.
      - try: build  # new_file_try
      - draw: deck
        into: card
      - say: "{card}"
      - coins += card.coins
  the_end:
    as_soon_as: towers >= 3
    say: Count your points.

actions:
  build:
    needs: coins >= tower_cost
    say: Place a tower for it.
    do:
      - coins -= tower_cost
      - towers += 1

score:
  towers: towers * 5
  coins: coins // 2

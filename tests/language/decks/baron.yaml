# A staged deck, with a card that reshuffles and cards that are used once.
format: 1
id: baron
title: The Baron
about: A rival for an invented railway game.

settings:
  start_coins: {default: 4, about: Its coins at the start}
  station_cost: {default: 7, about: What a station costs it}
default_level: normal
levels:
  normal: {}
  hard: {start_coins: 8, station_cost: 6}

state:
  coins: {start: start_coins, min: 0, show: true}
  tracks: {start: 0, show: true}
  stations: {start: 0, show: true}

decks:
  deck:
    cards:
      - {text: Take the lowest share., stage: 1, coins: 2, once: true}
      - {text: Block the first player space., stage: 1, coins: 1, once: true}
      - {text: Lay a track for it., stage: 1, track: 1, copies: 2}
      - {text: Take the top contract., stage: 2, coins: 3, copies: 2}
      - {text: Lay two tracks for it., stage: 2, track: 2, copies: 2}
      - {text: Take the highest share., stage: 2, coins: 5, once: true}
      - {text: Clear the market., stage: 3, coins: 4}
      - {text: Pay out dividends., stage: 3, coins: 2, shuffle: true}

flow:
  set_up:
    say: Give it the black trains and stations.
  turn:
    times: 18
    counter: round
    do:
      - ask: Round {round}. Take your turn.
      - draw: deck
        into: card
      - say: "{card}"
      - coins += card.coins
      - tracks += card.track
      - try: build
  the_end:
    as_soon_as: stations >= 5
    do:
      - ask: It scores {total}. What do you score?
        type: number 0..200
        into: yours
        auto: 40
      - say: "{yours > total|You win.|The Baron wins.}"

actions:
  build:
    needs: coins >= station_cost
    confirm: Is a city on its tracks without a station?
    say: Place a station for it there.
    do: [coins -= station_cost, stations += 1]

score:
  tracks: tracks * 2
  stations: stations * 6
  coins: coins // 3

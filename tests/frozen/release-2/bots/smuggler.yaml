# yaml-language-server: $schema=../../schema/ruleset.schema.json
format: 1
id: smuggler
title: The Smuggler
about: An action deck with fall-backs, for an invented game of ports and cargo.

settings:
  rounds: {default: 12, about: How many rounds a game lasts}
  windfalls: {default: 0, about: How many windfall cards are in its deck}
default_level: normal
levels:
  normal: {}
  hard: {windfalls: 2}

types:
  order:
    fields: {plan: list of action}  # it does the first that is possible
    values:
      buy_first: {plan: [buy, sell]}
      sell_first: {plan: [sell, buy]}
      bribe_first: {plan: [bribe, sell, buy]}
      storm: {plan: [shelter]}
      windfall: {plan: [salvage]}

decks:
  deck:
    of: order
    cards: {buy_first: 3, sell_first: 2, bribe_first: 1, storm: 1, windfall: windfalls}

state:
  round: {start: 0, min: 0}
  coins: {start: 4, min: 0, show: true}
  cargo: {start: 0, min: 0, max: 3, show: true}
  officials: {start: 0, min: 0, show: true}

flow:
  each_round:
    times: rounds
    counter: round
    do:
      - ask: your_turn
      - draw: deck
        into: card
      - note: It draws {card}.
      - try: card.plan
        otherwise: fish

actions:
  buy:
    needs: coins >= 2 and cargo < 3
    say: Put a crate on its ship.
    do:
      - coins -= 2
      - cargo += 1
  sell:
    needs: cargo > 0
    confirm: port_free
    say: Unload its {cargo} {cargo|crate|crates} at the nearest free port.
    do:
      - coins += cargo * (4 + officials)
      - cargo = 0
  bribe:
    needs: coins >= 5
    say: Give it an official.
    do:
      - coins -= 5
      - officials += 1
  shelter:
    note: It waits out the storm, and its deck is shuffled.
    do:
      - shuffle: deck
  salvage:
    note: It finds 3 coins.
    do: coins += 3
  fish:
    note: It goes fishing for 1 coin.
    do: coins += 1

questions:
  your_turn:
    text: Round {round}. Take your turn.
  port_free:
    text: Is a port free?
    type: yes or no
    default: true

score:
  coins: coins
  officials: officials * 4

looks:  # how the app draws the game, and longer help
  game: {colour: purple, icon: ship}
  set_up: [rounds]
  progress: [round]
  types:
    order:
      shape: card
      values:
        buy_first: {colour: green, icon: crate}
        sell_first: {colour: blue, icon: anchor}
        bribe_first: {colour: red, icon: seal}
        storm: {colour: grey, icon: lightning}
        windfall: {colour: yellow, icon: gift}
  state:
    round: {icon: hourglass}
    coins: {icon: coins}
    cargo: {icon: crate}
    officials: {icon: seal}
    deck: {icon: stack}
  settings:
    rounds: {icon: hourglass, usual: [8, 12, 16]}
  actions:
    shelter: {icon: lightning}
    salvage: {icon: gift}
    buy:
      icon: crate
      help: A crate costs it 2 coins. Its ship holds three.
    sell:
      icon: anchor
      help: It sells its whole cargo at once.
      points:
        - Move all its crates to the port.
        - Each brings 4 coins, and 1 more for each of its officials. They are counted here.
    bribe:
      icon: seal
      help: An official costs it 5 coins, raises its prices and scores 4 points.
    fish:
      icon: fish
      help: It fishes when nothing on its card is possible.
  questions:
    port_free:
      help: It wants to sell. If no port is free, it tries the next thing on its card.

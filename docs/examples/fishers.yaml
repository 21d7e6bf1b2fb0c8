# yaml-language-server: $schema=../../schema/ruleset.schema.json
format: 1
id: fishers
title: The Fishers
about: Up to three rivals with their own decks and levels, for an invented game of boats and fish.

bots:
  names: [red, green, blue]
  own: [deck, bait, fish, coins, daily_bait]

settings:
  daily_bait: {default: 3, about: How much bait a rival gets each day}
default_level: normal
levels:
  normal: {}
  hard: {daily_bait: 5}

decks:
  deck:
    of: action
    cards: [cast(1), cast(1), cast(2), cast(3), sell(2), sell(3)]

state:
  bait: {start: 0, min: 0, show: true}
  fish: {start: 0, min: 0, show: true}
  coins: {start: 0, min: 0, show: true}
  order: {type: list of side, start: "[you] + bots", show: true}
  your_coins: {start: 0, min: 0}
  your_fish: {start: 0, min: 0}

flow:
  morning:
    note: Day {day} begins.
    do:
      - each: bot in bots
        do: bait += daily_bait
  at_sea:
    turns: bot in order
    until: all passed
    do:
      - if: bot == you
        do:
          - confirm: went_home
            do: passed += you
        else:
          - draw: deck
            into: card
          - try: [card, go_home]
  evening:
    note: "They set out in the order in which they came home: {passed}."
    do: order = passed
    repeat: {from: morning, times: 3, counter: day}
  the_end:
    do: [ask: your_coins, ask: your_fish, winner: best]

actions:
  cast:
    takes: {size: number}
    needs: bait >= size
    because: that cast takes {size} bait, and it has {bait}
    because_not: that cast takes {size} bait, and it has only {bait}
    say: Move {size} fish from the sea to the boat of {bot}.
    do: [bait -= size, fish += size]
  sell:
    takes: {price: number}
    needs: fish > 0
    say: Move all fish from the boat of {bot} to the market.
    do: [coins += fish * price, fish = 0]
  go_home:
    say: Move the boat of {bot} to the harbour.
    do: passed += bot

priorities:
  best:
    among: order
    prefer:
      most_coins: {highest: total}
      most_fish: {highest: your_fish if it == you else fish}

questions:
  went_home: {text: "Take your turn. Did you go home?", type: yes or no, default: false, auto: any(passed)}
  your_coins: {text: "How many coins do you have?", type: number 0..99, auto: 18}
  your_fish: {text: "How many fish are left on your boat?", type: number 0..99, auto: 1}

score:
  coins: coins
  your_coins: {is: your_coins, side: you}

looks:  # how the app draws the game, and longer help
  game: {colour: teal, icon: fish}
  set_up: [bot_count]
  progress: [day]
  types:
    side:
      values:
        you: {icon: person}
        red: {colour: red, icon: ship}
        green: {colour: green, icon: ship}
        blue: {colour: blue, icon: ship}
  state:
    bait: {icon: bug}
    fish: {icon: fish}
    coins: {icon: coins}
    deck: {icon: stack}
    order: {icon: podium}
  actions:
    cast: {icon: hook}
    sell: {icon: market}
    go_home:
      icon: anchor
      help: A rival who cannot do what its card shows goes home for the day. Who is home first sets out first.
  questions:
    your_fish:
      help: The most coins win. Fish that are left break a tie.

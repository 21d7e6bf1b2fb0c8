# An invented game with one of everything that a player meets at the table.
format: 1
id: orchard
title: Orchard
about: It sells crates and plants trees.

settings:
  rounds: {default: 3, about: How many rounds a game lasts}
  tree_cost: {default: 6, about: What a tree costs}
levels:
  hard: {tree_cost: 2}

types:
  fruit: {values: {apple: a, pear: p, plum: u}}
  crate:
    fields: {fruit: fruit, weight: number 1..9}
    typed: ["{fruit}{weight}"]
    shown: "{fruit} {weight}"
  side: {values: [you, automa]}

dice:
  weather: {faces: 1..1000}
decks:
  chores: {cards: "numbers(101, 120)"}

state:
  round: {start: 0, min: 0}
  coins: {start: 3, min: 0, max: 99, show: true}
  trees: {start: 0, min: 0, show: true}
  stall: {type: list of crate, show: true}
  weather: {start: 0}
  chore: {start: 0}
  secret: {start: 4321, hidden: true}
  wealth: {is: coins + trees * 10}

flow:
  morning:
    do: [round += 1, ask: delivery, stall += delivery]
  noon:
    do:
      - ask: turn
      - roll: weather
      - {draw: chores, into: drawn}
      - chore = drawn
      - play: work
  evening:
    when: round < rounds
    do: [go: morning]
  harvest:
    do: [winner: automa if trees > 0 else you]

priorities:
  to_sell:
    among: stall
    prefer:
      heavy: {highest: weight}
      sweet: {by: fruit, order: [plum, pear, apple], ruling: The sheet is silent on equal crates.}

grids:
  work:
    scenarios:
      field:
        rich: {when: coins >= tree_cost, do: [plant], then: market}
        poor: {then: market}
      market:
        open: {do: [plant, sell], then: field}
    stuck: {do: [rest], then: field}

actions:
  plant:
    needs: coins >= tree_cost
    say: Plant a tree for it.
    do: [coins -= tree_cost, trees += 1]
  sell:
    choose: {crate: to_sell}
    do:
      - say: Take {crate} from its stall.
      - stall -= crate
      - say: Give it {crate.weight} coins.
      - coins += crate.weight
  rest: {note: It rests.}

questions:
  delivery: {text: "Round {round}. What is delivered?", type: list of crate, default: [], example: a3 p5}
  turn: {text: "Take your turn. It has {coins} coins."}

commands:
  gift: {about: It is given coins., takes: {amount: number 1..9}, do: coins += amount}

score:
  trees: trees * 5
  coins: coins
printed: true

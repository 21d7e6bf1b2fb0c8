# The one sample without a fault. The variants here extend it.
format: 1
id: sound
settings:
  limit: {default: 4}
  worth: {type: number by colour, default: {red: 1, green: 2}}
types:
  colour: {values: [red, green]}
  card: {fields: {colour: colour, price: number 0..9}}
dice:
  die: {faces: 1..2}
state:
  coins: {start: 5, min: 0}
  done: {start: false}
  hand: {type: list of card}
flow:
  main:
    when: not done
    do: [roll: die, {start: turn, at: die}, play: turn]
priorities:
  discard:
    among: hand
    prefer:
      cheap: {lowest: price}
      plain: {by: colour}
grids:
  turn:
    scenarios:
      workers:
        few: {when: coins < limit, do: [earn], then: person}
        enough: {do: [sell, earn], then: person}
      person:
        always: {do: [earn], then: workers}
actions:
  earn: {do: coins += 1}
  sell:
    choose: {card: discard}
    do: [hand -= card, "coins += worth[card.colour]"]
score:
  coins: coins

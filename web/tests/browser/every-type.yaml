format: 1
id: every-type
title: Every type
about: It has no looks, and asks for a value of each type, nested ones too.

types:
  fruit: { values: [apple, pear, plum] }
  corner: { values: [north, south] }
  crate:
    fields: { fruit: fruit, weight: number 1..4, sealed: yes or no, label: maybe text }
    typed: ["{fruit}{weight}{sealed|s|}"]
  cart:
    fields: { load: list of crate, driver: maybe fruit, tolls: number 0..500 by corner }

data:
  ware:
    columns: { id: text, gain: number }
    unique: [id]
    rows: [{ id: 7a, gain: 2 }, { id: 7b, gain: 5 }]

state:
  coins: { start: 3, show: true }
  crates: { type: list of crate, show: true }
  stock: { type: number 0..9 by fruit, show: true }
  favourite: { type: maybe fruit, show: true }
  doubled: { is: coins * 2 }

flow:
  only:
    do:
      - ask: wait
      - ask: sure
      - say: "It was {sure}."
      - ask: small
      - say: "It was {small}."
      - ask: large
      - say: "It was {large}."
      - ask: pick
      - say: "It was {pick}."
      - ask: perhaps
      - say: "It was {perhaps}."
      - ask: name
      - say: "It was {name}."
      - ask: row
      - say: "It was {row}."
      - ask: one_crate
      - say: "It was {one_crate}."
      - crates += one_crate
      - ask: counts
      - say: "It was {counts}."
      - ask: pair
      - say: "It was {pair}."
      - ask: heaps
      - say: "It was {heaps}."
      - ask: baskets
      - say: "It was {baskets}."
      - ask: whole_cart
      - say: "It was {whole_cart}."
      - ask: maybe_crate
      - say: "It was {maybe_crate}."
      - ask: odd
      - say: "It was {odd}."

questions:
  wait: { text: Take your turn., offers: '["coins +2"]' }
  sure: { text: "Are you sure?", type: yes or no }
  small: { text: "How many steps?", type: number 1..5 }
  large: { text: "How large a debt?", type: number -999..999 }
  pick: { text: "Which fruit?", type: fruit }
  perhaps: { text: "Which fruit, if any?", type: maybe fruit }
  name: { text: "What is it called?", type: text }
  row: { text: "Which ware?", type: ware }
  one_crate: { text: "Which crate?", type: crate }
  counts: { text: "How many of each?", type: number 0..3 by fruit }
  pair: { text: "Which two?", type: list of 2 fruit }
  heaps: { text: "Which heaps?", type: list of list of fruit }
  baskets: { text: "What lies in each corner?", type: list of fruit by corner }
  whole_cart: { text: "What is on the cart?", type: cart }
  maybe_crate: { text: "Is there another crate?", type: maybe crate }
  odd:
    text: Name an odd number.
    type: number 1..6
    checks:
      odd: { needs: answer % 2 == 1, else: That is even. }

score:
  coins: coins

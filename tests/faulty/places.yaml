format: 1
id: places
types:
  spot: {values: [hand, attic]}
state:
  hand: {type: list of number}
  shelf: {type: list of number}
  loose: {type: list of number}
  n: {start: 0}
  spot: {type: spot}
decks:
  stock: {cards: [1, 2]}
places:
  cards: [hand, shelf, stock]
  again: [hand]  #> 11 `hand` is named twice
  sums: [n]  #> 10 must be a list that can grow and shrink
priorities:
  low: {among: hand, prefer: {small: {lowest: it}}}
  a: {among: hand, then: low after small}  #> 26 names the priority list whose rungs come next
  b: {among: hand, prefer: {small: {highest: it}}, then: low}  #> 29 is also among the rungs
  c: {among: hand, then: low from smal}  #> 35 Did you mean `small`?
  d: {among: hand, then: d}  #> 26 d > d
flow:
  only:
    do:
      - move 1 to loose  #> 19 Write `move 1 from LIST to LIST`
      - move 1 to stock  #> 19 Write `stock.discards`
      - move 1 to spot  #> 19 This can be `attic`

format: 1
id: first-tries
types:
  space: {values: [1..3]}
  season: {values: [summer, winter]}
decks:
  deck: {cards: [{summer: 1, winter: 2}]}
dice:
  die: {faces: 1..3}
state:
  pawn: {type: space}
  icon: {type: action}  #> 16 Declare one under `actions`.
  rot: {type: number by space}
  season: {type: season}
questions:
  your_turn: {text: Go on.}
  points: {text: How many?, type: number}
flow:
  turn:
    do:
      - ask: your_trun  #> 14 Did you mean `your_turn`?
      - ask: your turn  #> 14 `your_turn`
      - {ask: your_turn, default: 1}  #> 26 Put it under `questions.your_turn`.
      - {ask: "How many?", type: number}  #> 28 `type` needs `into`
      - {ask: "How many?", into: many}  #> 28 `into` needs `type`
      - {draw: deck, into: card}
      - say: "{card[season]}"  #> 16 Write `card.summer if season == summer else card.winter`.
      - say: "{card[winter]}"  #> 16 Write `card.winter`.
      - draw: deck
      - say: "{deck}"  #> 15 warning: the whole deck ... Add `into: drawn` to the draw
      - ask: points
      - roll: die
      - {if: pawn == die, do: 'rot[die] += 1'}  #> 22 Try `space(die)`.
      - pawn += 2  #> 9 Try `pawn = ahead(pawn, every(space), 2)`
      - pawn -= die + 1  #> 9 Try `pawn = ahead(pawn, every(space), -(die + 1))`
      - {case: die, of: {1: [], 2+: []}}  #> 33 Give both ends
    as_soon_as: pawn == 3  #> 5 warning: it belongs on a later phase
score:
  yours: points  #> 10 also declare `points` under `state`

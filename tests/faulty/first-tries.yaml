format: 1
id: first-tries
types:
  space: {values: [1..3]}
dice:
  die: {faces: 1..3}
state:
  pawn: {type: space}
  icon: {type: action}  #> 16 Declare one under `actions`.
  rot: {type: number by space}
questions:
  points: {text: How many?, type: number}
flow:
  turn:
    do:
      - ask: Take your turn.  #> 14 takes the name of a question
      - ask: "{rot} are there. Go on."  #> 14 takes the name of a question
      - ask: Ready?  #> 14 may also stand in `confirm`
      - ask: points
      - roll: die
      - {if: pawn == die, do: 'rot[die] += 1'}  #> 22 Try `space(die)`.
      - pawn += 2  #> 9 Try `pawn = ahead(pawn, every(space), 2)`
      - pawn -= die + 1  #> 9 Try `pawn = ahead(pawn, every(space), -(die + 1))`
      - {case: die, of: {1: [], 2+: []}}  #> 33 Give both ends
score:
  yours: points  #> 10 also declare `points` under `state`

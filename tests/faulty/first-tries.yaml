format: 1
id: first-tries
types:
  space: {values: [1..3]}
dice:
  die: {faces: 1..3}
state:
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
      - rot[die] += 1  #> 13 Try `space(die)`.
score:
  yours: points  #> 10 also declare `points` under `state`

format: 1
id: die-too-large
dice:
  die: {faces: 1..2}
flow:
  main:
    do:
      - roll: die
      - {start: turn, at: die}  #> 27 warning: This can be 2, and the grid has 1
grids:
  turn:
    scenarios:
      only:
        always: {then: only}

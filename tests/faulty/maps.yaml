format: 1
id: maps
types:
  space: {values: [1, 2, 3], paths: [1-2, 3]}  #> 43 joins two or more different spaces
  town: {values: [york, hull], paths: [york-hul]}  #> 45 Did you mean `hull`?
  hue: {values: [red, blue]}
state:
  at: {type: space}
  a: {type: action, start: eggs}  #> 28 as in `eggs(2)`
  b: {type: action, start: egs(2)}  #> 28 Did you mean `eggs`?
  c: {type: action, start: eggs(many)}  #> 28 a whole number
  d: {type: list of action, start: [eggs(1, 2)]}  #> 37 n (a number)
actions:
  eggs: {takes: {n: number}, say: "{n}"}
flow:
  only:
    do:
      - at = 4  #> 14 1, 2, 3
      - say: "{neighbours(red)}"  #> 27 a space of a map is needed
      - try: eggs  #> 14 as in `eggs(2)`

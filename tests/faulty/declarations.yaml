format: 1
id: declarations
types:
  colour: {values: {blue: b, brown: b}}  #> 30 `b` would stand for both blue and brown.
  size: {values: {small: s, large: l}}
  crate:
    fields: {size: size, weight: number}
    typed: "{size}"  #> 12 `weight` is missing or repeated
  box:
    fields: {width: number, depth: number}
    typed: ["{width} {depth}", "{depth} {width}"]  #> 32 could be read both as
  bale:
    fields: {weight: number}
    typed: "{weight|w|}"  #> 12 only a yes-or-no field can be a mark
dice:
  die: {faces: 1-6}  #> 16 a range such as 1..6
state:
  name: {start: Anna}  #> 3 type ... cannot be told
  level: {type: number 6..1}  #> 17 Put the lower end first
  prices: {type: number by number}  #> 28 needs a type that has `values`
  pair: {type: list of 2 number, start: [1, 2, 3]}  #> 41 needs 2 values, and has 3
  coins: {start: -1, min: 0}  #> 18 a whole number from 0
  done: {start: false, min: 0}  #> 24 goes with numbers
  crates: {type: list of sizes}  #> 26 no type called `sizes`. Did you mean `size`?
flow:
  main: {say: Hello.}

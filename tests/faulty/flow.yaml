format: 1
id: flow
types:
  hue: {values: [red, green, blue]}
state:
  hue: {type: hue}
  n: {start: 0}
flow:
  a: {times: 2, counter: k}
  b: {times: 2, counter: k}  #> 26 `k` already serves the loop at
  c: {repeat: {from: d}}  #> 22 `d` comes after `c`
  d: {repeat: {from: b, times: 2}}
  e: {repeat: {from: c, times: 2}}  #> 22 runs from `b` to `d`
  f: {turns: every(hue)}  #> 14 Write `turns: who in every(hue)`.
  g: {counter: j}  #> 7 `counter` needs `times` beside it.
  h: {until: all passed}  #> 14 needs `turns` beside it.
  i: {times: 2, counter: hue}  #> 26 goes with a number, not with a hue
  cases:
    do:
      - {case: hue, of: {red: n += 1}}  #> 16 no case for: green, blue.
      - {case: hue, of: {red: [], "red, green, blue": []}}  #> 35 `red` already has a case
      - {case: n, of: {4..2: []}, otherwise: []}  #> 24 must run upwards
      - {case: n, of: {1: []}}  #> 10 `case` needs `otherwise` beside it.
      - {case: n}  #> 10 `case` needs `of` beside it.
      - {case: {n > 1: []}, of: {1: []}}  #> 29 this `case` has conditions
      - {case: {n > 1: [], else: []}}  #> 28 Write `otherwise`.
  gates:
    do:
      - {confirm: n > 1, question: "Is it?", do: n += 1}  #> 26 belongs to no name in `confirm`
      - {confirm: n > 1 or is_free, do: n += 1}  #> 28 no question or condition called `is_free`
      - {confirm: Is the harbour free, do: n += 1}  #> 19 no question mark
      - {confirm: n, do: n += 1}  #> 19 yes or no
      - {if: "Is it free?", do: n += 1}  #> 14 only `confirm` can ask one
      - ask: points
      - ask: shade
questions:
  points: {text: Points., type: number, auto: random}  #> 47 Give each number a range
  shade: {text: Shade., type: number by hue, auto: {rde: 1}}  #> 53 no hue called `rde`

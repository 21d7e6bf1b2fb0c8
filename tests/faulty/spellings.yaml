# Signs and habits from other languages and from word processors.
format: 1
id: spellings
extends: sound
add:
  score.a: 1 if coins = 6 else 0  #> 23 To compare, write `==`.
  score.b: 1 if coins > 6 && limit > 0 else 0  #> 27 Write `and`.
  score.c: 1 if coins > 6 || limit > 0 else 0  #> 27 Write `or`.
  score.d: 1 if coins => 6 else 0  #> 23 Write `>=`.
  score.e: 1 if coins ≥ 6 else 0  #> 23 Write `>=`.
  score.f: 1 if coins <> 6 else 0  #> 23 Write `!=`.
  score.g: 1 if 2 < coins < 6 else 0  #> 27 cannot be chained ... 2 < coins and coins < 6
  score.h: coins / 2  #> 18 Numbers are whole ... Write `//`
  score.i: coins * 1.5  #> 20 Numbers are whole.
  score.j: coins – 1  #> 18 Write `-`.
  score.k: count(hand where colour == “red”)  #> 39 curly quote ... needs no quotes
  score.l: count(hand where colour == "red")  #> 39 Leave out the quotes: red
  score.m: 1 if done == yes else 0  #> 25 Write `true`.
  score.n: 1 if done AND coins > 1 else 0  #> 22 Write `and`.
change:
  flow.main.when: ! done  #> 19 `!` ... Write `not`

format: 1
id: expressions
extends: sound
add:
  score.a: count(hand  #> 17 `(` opened here is never closed
  score.b: count(hand))  #> 23 `)` closes nothing
  score.c: coins +  #> 19 stops too early
  score.d: 1 if done  #> 21 This `if` has no `else`.
  score.e: coins + 1 2  #> 22 `2` was not expected here.
  score.f: coins + for  #> 20 `for` is a word of the language
  score.g: count(hand, 2)  #> 12 Write `count(list)`.
  score.h: cuont(hand)  #> 12 no function called `cuont`. Did you mean `count`?
  score.i: 1 if can(1 + 1) else 0  #> 21 A name is needed here
  score.j: doubled(1, 2)  #> 12 `doubled` takes n ... is given 2
  score.k: 1000000001  #> 12 past the limit
  score.l: count(ranked(any_card))  #> 25 `any_card` has a random rung
  terms.doubled: {takes: {n: number}, is: n * 2}
  priorities.any_card: {among: hand, prefer: {luck: {random: true}}}

# Advice must lead to what the author meant.
format: 1
id: advice
extends: sound
add:
  state.workers: {type: number by colour}
  state.piles: {type: list of card by colour}
  questions.ready: {text: "Ready?", type: yes or no, default: true}
  questions.many: {text: "How many?", type: number, default: 1}
  score.a: 1 if coins less than 3 else 0  #> 23 Write `<`.
  score.b: 1 if coins is 3 or more else 0  #> 23 Write `>= 3`.
  score.c: 1 if at least 3 else 0  #> 17 has the sign `>=`
  score.d: 1 if 3 or more else 0  #> 17 has the sign `>=`
  score.e: count(card in hand where price > 2)  #> 37 the item is called `card`. Write `card.price`.
  score.f: count(hand where card == hand[1])  #> 29 Did you mean `it`?
  score.g: count(hand where colour == "gren")  #> 39 no colour called `gren`. Did you mean `green`?
  actions.first:
    do:
      - workers -= 1  #> 9 for which colour. Try `workers[red]`. There are: red, green.
      - workers = 2  #> 9 Try `workers[red]`.
      - {ask: many, into: workers}  #> 27 Try `workers[red]`.
      - piles += hand[1]  #> 9 Try `piles[red]`.
      - done += 1  #> 9 `done` is yes or no, and this step would make it a number.
      - each: shade in every(colour)
        do: workers += 1  #> 13 Try `workers[shade]`.
      - each: who in hand where it.price > 1  #> 33 the item is called `who`. Write `who`.
        do: coins += who.price
      - each: who in hand
        do: hand -= it  #> 21 Write `who`.
      - coins += who.price  #> 18 ends with the `each` in line 28
      - if: coins > 1
        ask: ready
      - done = ready  #> 16 ends with the `if` in line 31 ... keep it in `state`
      - repeat: 2
        roll: die
      - coins += die  #> 18 ends with the `repeat` in line 34
      - let bonus = 2
      - coins += bonus
  actions.second:
    do: coins += bonus  #> 18 To read it in another rule, keep it in `state`
    needs: ">= 6"  #> 13 Nothing stands before `>=`.
  score.h: count(every(colour) where workers > 1)  #> 38 Try `workers[it]`.
  score.i: count(hand where workers > 1)  #> 29 Try `sum(workers)`.
  score.j: count(colour where it == red)  #> 18 write `every(colour)`.

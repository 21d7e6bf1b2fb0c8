format: 1
id: habits
extends: sound
set:
  coins: 9  #> 3 `coins` is not a setting. ... `state.coins.start` under `change`
change:
  grids.turn.scenarios.workers.few.when: otherwise  #> 42 Leave out its `when`.
  settings.limit: 3  #> 3 Write `limit: 3` there.
  priorities.discard.prefer.plain.order: red, green  #> 45 Write `[red, green]`.
  actions.earn.needs: if coins > 6  #> 23 `if` does not belong here.
  actions.sell.needs: earn  #> 23 write `can(earn)`
add:
  questions.ready: {text: "Ready?", type: yes or no}
  score.a: 1 if done  #> 21 This `if` has no `else`.
  score.b: 1 if ready else 0  #> 17 an expression never asks ... `confirm: ready`
  score.c: die  #> 12 an expression never rolls
  score.d: discard.price  #> 12 `ranked(discard)`
  score.e: hand[0].price  #> 17 Places count from 1.
  score.f: count(hand where card.price > 2)  #> 29 write `price`
  score.g: busy coins  #> 17 between `busy` and `coins`
  actions.steps:
    do:
      - if: done
        do: let gain = 2
      - coins += gain  #> 18 `gain` is out of reach here
      - let next = earn
      - next  #> 9 Write `try: next`.
      - if: done  #> 9 `if` needs something to do.
      - each: card in hand
        do: card.price = 1  #> 13 `card` is a copy

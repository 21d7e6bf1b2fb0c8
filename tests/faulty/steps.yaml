format: 1
id: steps
extends: sound
change:
  actions.earn.do:
    - limit += 1  #> 7 `limit` is a setting, so no step can change it.
    - hand.price = [1]  #> 7 `hand.price` is worked out from others
    - let pile = []  #> 7 cannot be told what `pile` will hold
    - coins += count(pile)
    - add 2 to coins  #> 11 This is not a step
    - {say: Hello., go: main}  #> 7 exactly one verb ... say and go
    - {each: hand, do: coins += 1}  #> 14 Write `each: item in hand`.
    - {ask: ready, into: coins}  #> 26 `ready` has no answer
    - winner: you  #> 7 `winner` needs a type called `side`.
    - go: mian  #> 11 no phase called `mian`. Did you mean `main`?
    - {say: Hello., else: sell}  #> 21 `else` needs `if` beside it.
    - {say: Hello., count: 2}  #> 21 `count` does not go with `say`.
    - roll: dice  #> 13 no die called `dice`. Did you mean `die`?
add:
  questions.ready: {text: "Ready?"}

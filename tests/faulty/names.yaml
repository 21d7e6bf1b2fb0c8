format: 1
id: names
extends: sound
add:
  score.a: coin + 1  #> 12 no name `coin` here. Did you mean `coins`?
  score.b: count(hand where colour == gren)  #> 39 no colour called `gren`. Did you mean `green`? ... red, green
  score.c: hand[1].prize  #> 20 `prize`. Did you mean `price`?
  score.d: count([red])  #> 19 `red` is a value of both colour and wine ... `colour.red`
  types.wine: {values: [red, white]}
  terms.coins: 3  #> 3 `coins` is also the name of a
  state.move: {start: 1}  #> 3 `move` is a word of the language
  state.my coins: {start: 1}  #> 3 `my coins` cannot be a name.
  terms.dearer: {takes: {price: number}, is: count(hand where price > price)}  #> 63 could be the item's field ... `it.price`
  terms.hen: egg + 1
  terms.egg: hen + 1  #> 14 in a circle: hen > egg > hen
change:
  actions.sell.say: Sell the {crad}.  #> 31 no name `crad` here. Did you mean `card`?
  grids.turn.scenarios.workers.few.then: persons  #> 42 no scenario called `persons`. Did you mean `person`?
  grids.turn.scenarios.workers.few.do: [eran]  #> 41 no action called `eran`. Did you mean `earn`?

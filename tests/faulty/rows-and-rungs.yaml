format: 1
id: rows-and-rungs
extends: sound
change:
  grids.turn.scenarios.workers.few:
    wehn: coins > 6  #> 5 no key `wehn` here. Did you mean `when`?
    do: [earn sell]  #> 15 A comma ... [earn, sell]
    then: person
  grids.turn.scenarios.workers.enough: {do: [earn]}  #> 3 `then` is missing here.  #> 3 warning: replaces all of ... drops: then.
  grids.turn.scenarios.person.always.do: [pay]  #> 43 `pay` takes values. ... `pay(2)`
  priorities.discard.prefer.cheap: {lowest: price, highest: price}  #> 3 exactly one test ... lowest and highest
  priorities.discard.prefer.plain: {random: false}  #> 45 true
  actions.earn.say:  #> 3 This is empty, and needs text.
  actions.sell.choose: [discard]  #> 24 needs `key: value` lines ... a list
add:
  actions.pay: {takes: {sum: number}, do: coins -= sum}

format: 1
id: warnings
extends: sound
add:
  grids.turn.scenarios.person.late:  #> 3 warning: `late` is never reached: `always` at ... sound.yaml: ... no condition
    after: always
    value: {when: done, then: workers}
  grids.turn.scenarios.workers.again:  #> 3 warning: `again` is never reached: `few` at ... same condition
    after: few
    value: {when: coins<limit, then: person}
  grids.turn.scenarios.island:  #> 3 warning: The scenario `island` is never reached
    after: person
    value: {always: {then: workers}}
  tables.bonus:  #> 3 warning: no row of the table `bonus` matches ... no `when`
    rich: {when: coins > 9, gives: 3}
  score.bonus: bonus
  types.tint: {values: [pale, mid, dark]}
  priorities.paint:
    among: every(tint)
    prefer:
      usual: {order: [dark]}  #> 22 warning: `paint` ends in an order that leaves out: pale, mid.
  score.tints: count(ranked(paint))
  actions.rest: {say: It rests.}  #> 3 warning: The action `rest` is never used.
  settings.spare: {default: 1}  #> 3 warning: The setting `spare` is never used.
change:
  actions.earn.do:
    - let coin = 3  #> 7 warning: `coin` is given a value here that nothing reads. Did you mean `coins`?
  actions.earn.say: take card #3  #> 31 warning: The text ends at this `#` ... Quote

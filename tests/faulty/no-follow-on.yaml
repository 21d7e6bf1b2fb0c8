# A faulty line that is read past gives no second message.
format: 1
id: no-follow-on
extends: sound
change:
  grids.turn.scenarios.workers.few.when: !done  #> 42 Write `not`
  actions.sell.needs: > 6  #> 23 Quote

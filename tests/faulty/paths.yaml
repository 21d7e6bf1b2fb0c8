format: 1
id: paths
extends: sound
change:
  grids.turn.scenarios.worker.few.then: person  #> 24 nothing at `worker`. Did you mean ... workers
  grids.turn.scenarios.workers.few.do.1: sell  #> 39 has no named parts
  id: other  #> 3 A variant cannot change `id`.
add:
  score.coins: 5  #> 3 `score.coins` exists already, at ... sound.yaml: ... `change`
  priorities.discard.prefer.keep_red: {avoid: colour == red}  #> 3 Order matters here ... cheap, plain
  priorities.discard.prefer.keep_green:
    before: chaep  #> 13 `chaep`. Did you mean `cheap`?
    value: {avoid: colour == green}
  priorities.discard.prefer.dear:
    before: cheap
    highest: price  #> 5 Put it under `value:`
remove:
  - actions.sel  #> 13 nothing at `sel`. Did you mean ... sell
  - score.coins actions.earn  #> 17 A path holds no spaces.

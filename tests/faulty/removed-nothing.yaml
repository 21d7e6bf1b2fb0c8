format: 1
id: removed-nothing
extends: sound
remove:
  - grids.turn.scenarios.workers.enough.when  #> 41 nothing at `when`

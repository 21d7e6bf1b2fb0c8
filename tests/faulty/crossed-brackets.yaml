format: 1
id: crossed-brackets
extends: sound
change:
  grids.turn.scenarios.workers.few.do: [earn, sell}  #> 40 `[` opened here is never closed

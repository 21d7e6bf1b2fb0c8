format: 1
id: copied-path
extends: sound
change:
  [score.coins]: 3  #> 3 cannot stand in square brackets

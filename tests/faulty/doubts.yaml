format: 1
id: doubts
extends: sound
change:
  priorities.discard.prefer.plain: {by: colour, order: [red, green, red]}  #> 69 warning: `red` comes twice

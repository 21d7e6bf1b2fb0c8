format: 1
id: doubts
extends: sound
change:
  priorities.discard.prefer.plain: {by: colour, order: [red, green, red]}  #> 69 warning: `red` comes twice
  actions.sell: {choose: {card: discard}}  #> 3 warning: replaces all of `actions.sell`, and so drops: do.
add:
  settings.size: {default: 2}
  types.box: {fields: {size: number}}
  score.size: size
  score.dear: count([box(1)] where size > 5)  #> 36 warning: `size` here is the item's field, and not the setting

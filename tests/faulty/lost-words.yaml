# YAML would drop a part of each text.
format: 1
id: lost-words
extends: sound
change:
  actions.earn.say: &2 more coins go to it.  #> 21 takes `&2` for a label ... "&2 more coins go to it."
  actions.earn.note: &co get paid  #> 22 warning: takes `&co` for a label
  actions.sell.say: Take the # of coins  #> 30 warning: only "Take the"
  actions.sell.note: "Take either\both"  #> 22 warning: Write 'Take either\both'

format: 1
id: key-after-key
extends: sound
change:
  actions.earn: say: Hello  #> 17 Put `say: Hello` on the next line

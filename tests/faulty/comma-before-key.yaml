format: 1
id: comma-before-key
extends: sound
change:
  actions.earn: {do: coins += 1 needs: done}  #> 33 A comma is missing before `needs`.

format: 1
id: comment-in-braces
extends: sound
change:
  actions.earn: {say: Take card #3, do: coins += 1}  #> 33 hides the rest of the line

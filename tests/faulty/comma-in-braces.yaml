format: 1
id: comma-in-braces
extends: sound
change:
  actions.earn: {needs: max(coins, 1) > 2, do: coins += 1}  #> 36 comma before this ends the value ... "max(coins, 1) > 2"

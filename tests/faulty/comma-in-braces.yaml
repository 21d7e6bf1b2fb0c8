format: 1
id: comma-in-braces
extends: sound
change:
  actions.earn: {needs: max(coins, 1) > 2, do: coins += 1}  #> 36 comma ends the value ... Quote

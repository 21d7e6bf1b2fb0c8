format: 1
id: mark-in-braces
extends: sound
change:
  actions.earn: {say: Pay {coins}, do: coins += 1}  #> 23 Quote it: "Pay {coins}"

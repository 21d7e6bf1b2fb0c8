# Each text only lacks its quotes, so the fault after them is found in the same run.
format: 1
id: quotes
extends: sound
change:
  actions.earn.say: Phase 2: draw  #> 21 "Phase 2: draw"
  actions.sell.say: {card} moves  #> 21 "{card} moves"
  actions.sell.note: {card}  #> 22 Quote
  actions.earn.note: "Aye" it says  #> 22 '"Aye" it says'
  score.coins: coin  #> 16 no name `coin` here

format: 1
id: wrong-types
extends: sound
change:
  flow.main.when: coins  #> 19 `coins` is a number, and yes or no is needed. Try `coins > 0`.
  actions.sell.needs: hand > 2  #> 23 `hand` is a list ... Try `count(hand)`.
  actions.earn.needs: hand where price > 2  #> 23 Try `any(hand where price > 2)`.
  grids.turn.scenarios.workers.few.when: sell  #> 42 `can(sell)`
  priorities.discard.prefer.cheap.lowest: colour  #> 43 `colour` is a colour, and a number is needed.
  score.coins: coins + done  #> 24 Try `(1 if done else 0)`.
  actions.sell.say: Take {coins|one|two|many}.  #> 27 chooses between 2 wordings
  actions.sell.note: It sells {card.  #> 31 This brace has no partner.

format: 1
id: windy
extends: mill
about: A stand-in carter, and heavy sacks first.
set:
  days: 2
add:
  priorities.best.prefer.heavy:
    before: dear
    value: {highest: grain.weight}
  questions.delivery.auto:
    - roll: wind
    - answer += sack(rye, wind, false, none)
  state.gusts: {start: 0, show: true}
change:
  tables.mood.rich.when: coins > 3
  actions.reap.after: [gusts += 1]
remove:
  - commands.spill
  - priorities.best.prefer.luck

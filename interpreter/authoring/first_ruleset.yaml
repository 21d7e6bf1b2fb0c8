# A small whole Automa to start from. Change anything, and let `automa check` tell you what it thinks.
format: 1
id: NAME
title: My Automa
about: It takes coins until it can afford a tower.

settings:  # a level, a variant or --set can change these
  rounds: {default: 5, about: How many rounds a game lasts}
  tower_cost: {default: 6, about: What a tower costs}

state:  # what the program keeps; `coins +1` corrects it at any question
  coins: {start: 3, min: 0, show: true}
  towers: {start: 0, min: 0, show: true}

dice:
  die: {faces: 1..6}

flow:  # the phases run in order, and the game ends after the last
  each_round:
    times: rounds
    counter: round
    do:
      - ask: your_turn
      - try: [build, collect]  # the first that is possible

actions:
  build:
    needs: coins >= tower_cost
    say: Place a tower for it.
    do:
      - coins -= tower_cost
      - towers += 1
  collect:
    do:
      - roll: die
      - coins += die
      - note: It collects {die} {die|coin|coins}.

questions:
  your_turn:
    text: Round {round}. Take your turn.

score:
  towers: towers * 5
  coins: coins // 2

# Cards with two halves, and a track with bonuses.
format: 1
id: abbess
title: The Abbess
about: A rival for an invented game of abbeys.

settings:
  head_start: {default: 0, about: Where its marker starts on the track}
default_level: normal
levels:
  normal: {}
  hard: {head_start: 3}

types:
  season: {values: [summer, winter]}

state:
  grain: {start: 1, min: 0, show: true}
  barrels: {start: 0, show: true}
  piety: {start: head_start, max: 12, show: true}

data:
  order:
    columns: {name: text, half: list of action by season}
    unique: [name]
    shown: "{name}"
    rows:
      - {name: Field, half: {summer: [reap(2)], winter: [brew, pray(1)]}}
      - {name: Barn, half: {summer: [reap(3)], winter: [brew, reap(1)]}}
      - {name: Chapel, half: {summer: [pray(1)], winter: [pray(2)]}}
      - {name: Cellar, half: {summer: [brew, reap(1)], winter: [brew, pray(1)]}}
      - {name: Road, half: {summer: [wander], winter: [pray(3)]}}

decks:
  deck: {cards: order}

flow:
  seasons:
    turns: now in every(season)
    times: 4
    counter: year
    do:
      - repeat: 2
        do:
          - ask: Year {year}, {now}. Take your turn.
          - draw: deck
            into: card
            note: It draws {card}.
          - try: card.half[now]

actions:
  reap:
    takes: {amount: number}
    say: Give it {amount} grain.
    do: grain += amount
  brew:
    needs: grain >= 3
    say: Turn 3 of its grain into a barrel.
    do: [grain -= 3, barrels += 1]
  wander:
    do:
      - one_of: [mill, market, ford]
        into: place
      - say: Move its monk to the {place}.
  pray:
    takes: {steps: number}
    needs: piety < 12
    say: Move its marker up {min(steps, 12 - piety)}.
    do:
      repeat: min(steps, 12 - piety)
      do:
        - piety += 1
        - case: piety
          of:
            2, 6: reap(2)
            4, 9: {say: Give it a barrel., do: barrels += 1}
            12: {say: Give it the relic.}
          otherwise: []

score:
  barrels: barrels * 4
  piety: piety
  relic: 10 if piety == 12 else 0

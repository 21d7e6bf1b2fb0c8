# yaml-language-server: $schema=../../../schema/variant.schema.json
format: 1
id: quick
extends: libertalia
about: For players who know the game. Each day it gives the row to read and the pick order, and it keeps the banked scores.

change:
  unattended: false
  flow:
    set_up:
      do:
        - banked.you = your_start
        - banked.automa = her_start
        - if: your_start + her_start > 0
          note: "Banked at the start: you {banked.you}, she {banked.automa}."
    new_voyage:
      do:
        - voyage += 1
        - day = 0
        - note: Voyage {voyage} of {count(voyage_days)}, with {days} {days|day|days}.
        - ask: loot
    look_up:
      do:
        - day += 1
        - her_priority = []
        - ask: day
        - if: day < days
          go: look_up
    voyage_end:
      do:
        - ask: doubloons
        - banked.you += doubloons.you
        - banked.automa += doubloons.automa
        - note: "Banked: you {banked.you}, she {banked.automa}."
        - if: voyage < count(voyage_days)
          go: new_voyage
    game_end:
      do:
        - if: banked.you != banked.automa
          winner: you if banked.you > banked.automa else automa
        - ask: reputation
          into: spaces
        - winner: you if spaces.you > spaces.automa else automa
  state.today:
    is: loot[day] if day >= 1 and day <= count(loot) else []
  terms:
    days: voyage_days[min(max(voyage, 1), count(voyage_days))]
    too_many: t in every(token) where sum(count(d where it == t) for d in loot) > t.supply
  questions.doubloons.text: Type your doubloons and hers, loot included.
  commands.tokens.do: loot[number] = tokens

add:
  questions.day:
    text: >-
      Day {day}: read row {row}. Pick order: {ranked(her_pick)}.
      {ranked(her_pick) != ranked(his_pick)|The Pilferer keeps the usual order.|}

remove:
  - actions
  - dice
  - tables.her_card
  - priorities.island_order
  - checks.one_of_each
  - checks.no_37
  - questions.dealt
  - questions.played
  - questions.no_effect
  - questions.take
  - questions.dusk
  - commands.move
  - commands.remove
  - commands.replace
  - commands.gain
  - commands.lose
  - commands.keep
  - state.hand
  - state.island
  - state.ship
  - state.her_loot
  - state.graveyard
  - state.picked
  - state.kept_cards
  - state.kept_loot

# yaml-language-server: $schema=../../../schema/variant.schema.json
format: 1
id: quick
extends: libertalia
about: >-
  For players who know the game. Each day it gives the row to read and the pick order, and it keeps the banked scores.

add:
  questions.day:
    text: >-
      Day {day}: read row {row}. Pick order: {ranked(her_pick)}.
      {ranked(her_pick) != ranked(his_pick)|The Pilferer keeps the usual order.|}
  looks.questions.day:
    help: Play the whole day on the table, and then go on.
    points:
      - The row that is named, on the back of the top solo card, picks her card.
      - At dusk she takes the first token of the pick order that is still there.

change:
  flow.set_up.about: Set up the solo game as usual. You bank {your_start} doubloons and she {her_start}.
  flow.new_voyage.about: >-
    Deal and pay as usual, and lay out three tokens for each day. The voyages have {voyage_days} days.
  flow.choose_cards.about: >-
    Play each day on the table. Its loot picks the row to read on the back of the top solo card, and at dusk she and
    the Pilferer take their picks.
  flow.voyage_end.about: >-
    Bank all doubloons, loot included. Then the next voyage begins, if one is left (days: {voyage_days}).
  unattended: false
  flow.set_up.do:
    - give_head_start
    - head_start = [your_start, her_start]
  flow.new_voyage.do:
    - next_voyage
    - ask: loot
  flow.choose_cards.do:
    - next_day
    - ask: day
    - today = []
    - if: day < days
      go: choose_cards
  flow.voyage_end.do:
    - bank_doubloons
    - if: voyage < count(voyage_days)
      go: new_voyage
  questions.doubloons.text: Type your doubloons and hers, loot included.
  looks.questions.doubloons.text: How many doubloons has each, loot included?
  state.today.show: false
  terms.out_of_the_bag: flatten(loot)

remove:  # all that tracks her cards and loot
  - flow.daytime
  - flow.dusk
  - flow.night
  - tables.her_card
  - priorities.island_order
  - actions.prepare_deck
  - actions.deal
  - actions.play_cards
  - actions.lay_out
  - actions.order_island
  - actions.you_take
  - actions.you_take_last
  - actions.she_takes
  - actions.he_takes
  - actions.discard_pilferer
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
  - terms.counting
  - terms.players_tie
  - terms.her_ranks
  - terms.yet_to_pick
  - terms.rivals_yet_to_pick
  - terms.you_played_the_cook
  - terms.hers_ashore
  - terms.her_cards
  - terms.ranks_dealt
  - terms.her_tokens
  - terms.loot_worth
  - checks.one_of_each
  - checks.no_37
  - state.hand
  - state.island
  - state.ship
  - state.her_loot
  - state.graveyard
  - state.picked
  - state.kept_cards
  - state.kept_loot

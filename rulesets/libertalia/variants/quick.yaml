# yaml-language-server: $schema=../../../schema/variant.schema.json
format: 1
id: quick
extends: libertalia
about: The guide. It keeps only the loot and the banked scores, and gives each day's row, picks and solo rules.

add:
  actions.guide_cards:
    say: Play your card, then the top solo card for the Pilferer. In a tie he lies left.
  actions.guide_count:
    say: >-
      The next back picks hers: →3 is the third from the left, 1← the first from the right, at most to the end. An eye
      counts only eye cards; with none, play her rightmost.
  actions.guide_day:
    say: >-
      Day: his card has no ability and no owner. If hers changes nothing, it then rises to its "no effect" rank.
  actions.guide_dusk:
    say: >-
      Dusk, from the right: she uses her token. His goes in the bag, and his card is discarded.
      Your Cook always gets two.
  actions.guide_night:
    say: "Night: her abilities go by rising rank."
  questions.day:
    text: >-
      Day {day}: read row {row}. Pick order: {ranked(her_pick)}.
      {ranked(her_pick) != ranked(his_pick)|The Pilferer keeps the usual order.|}
      {ranked(her_pick) != ranked(his_pick)|That is: {ranked(his_pick)}.|}

  types.stretch: {values: [the_whole_day]}  # The guide's turns are its days.
  state.voyage_turns: {is: "copies(stretch.the_whole_day, days)", hidden: true}
  state.day_at_hand: {is: day if any(today) else 0, hidden: true}

  looks.state.row.points: [Three of one category, Two bad, A bad and a good, A good, Anything else]
  looks.actions.guide_cards: {colour: orange, icon: thief}
  looks.actions.guide_count: {colour: purple, icon: card}
  looks.actions.guide_day: {icon: sun}
  looks.actions.guide_dusk: {icon: bag}
  looks.actions.guide_night: {icon: moon}
  looks.questions.day:
    show: [row]
    text: >-
      {ranked(her_pick) != ranked(his_pick)|She takes|She and he take} the first that is left: {ranked(her_pick)}.
      {ranked(her_pick) != ranked(his_pick)|The Pilferer: {ranked(his_pick)}.|}
    label: The day is over
    help: Play the whole day on the table, and then go on.
    points:
      - The row that is named, on the back of the top solo card, picks her card.
      - Chests, hooks and maps are good. Sabers, amulets and barrels are average. Relics are bad.
      - In a tie between you and her, the higher reputation lies to the right.
      - An ability may choose the Pilferer's card, but nothing happens to its owner, for it has none.
      - At dusk she takes the first token of the pick order that is still there.
      - She picks in the same way when she gains loot at another time.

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
    - say: >-
        Set up for two players. She is purple and gets no character deck.
        Leave out the Midshipman tile and character 37.
    - say: >-
        Use her amulet, saber, hook and barrel tiles.
        Lay all seven in this order, and compare it with your aid: {loot_priority}.
    - if: any(loot_order - loot_priority)
      say: "After those come: {loot_order - loot_priority}."
    - say: Shuffle the solo deck and lay it backs up, with the numbers readable.
    - say: Put the two reputation markers on spaces 3 and 4, in random order.
    - give_head_start
    - head_start = [your_start, her_start]
  flow.new_voyage.do:
    - next_voyage
    - say: Add the top 6 solo cards to her hand, purple flag top left, in rising rank. Take the same characters.
    - say: Each of you takes doubloons by reputation.
    - ask: loot
  flow.choose_cards.do:
    - next_day
    - do_all: [guide_cards, guide_count, guide_day, guide_dusk, guide_night]
    - ask: day
    - today = []
    - if: day < days
      go: choose_cards
  flow.voyage_end.do:
    - say: The voyage ends. Use the abilities of both ships and of all loot. The Pilferer scores nothing.
    - {if: chest in stormy and map in stormy, say: Use her chests before her maps.}
    - bank_doubloons
    - if: voyage < count(voyage_days)
      do:
        - say: Return the doubloons and the loot, and empty both ships. Her hand stays.
        - go: new_voyage
  questions.doubloons.text: Type your doubloons and hers, loot included.
  looks.questions.doubloons.text: How many doubloons has each, loot included?
  looks.questions.doubloons.show: [banked]
  looks.turns: {order: voyage_turns, at: day_at_hand}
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
  - commands.you_gain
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

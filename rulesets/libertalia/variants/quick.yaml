# yaml-language-server: $schema=../../../schema/variant.schema.json
format: 1
id: quick
extends: libertalia
about: The guide. It keeps only the loot and the banked scores, and gives each day's row, picks and solo rules.

add:
  settings.daily_rules: {default: true, about: Show all solo rules each day}
  actions.guide_the_day:
    about: false
    do:
      - {if: daily_rules, do: [guide_cards, guide_count, guide_day, guide_dusk]}
      - {if: saber in today, because: "today's loot has a saber", do: guide_saber}
      - {if: hook in today and hook in stormy, because: "today's loot has a stormy hook", do: guide_hook}
      - {if: daily_rules, do: guide_night}
  actions.guide_cards:
    note: "Pilferer: after your card, play the top solo card, orange flag top left. In a tie he lies left."
  actions.guide_count:
    note: >-
      Automa: read today's row on the next solo card's back. →3 is her third card from the left, and 1← the first from
      the right. Stop at the last. With an eye, count only eye cards; if she has none, play her highest.
  actions.guide_day:
    note: >-
      Day: if her ability changes nothing, her card then rises to its "no effect" rank.
  actions.guide_dusk:
    note: "Dusk: she uses her token. The Pilferer's goes back in the bag, and his card is discarded."
  actions.guide_saber:
    note: "Saber: use the solo tile. Whoever leaves the island takes no loot."
  actions.guide_hook:
    note: "Hook: the solo tile discards nothing, so your Cook always gets two tokens."
  actions.guide_night:
    note: "Night: use her abilities from the lowest rank up."
  questions.day:  # What a command may still change stands here, since a question is worded anew after it.
    text: >-
      Day {day}: read row {row}. Pick order: {ranked(her_pick)}.
      {ranked(her_pick) != ranked(his_pick)|The Pilferer keeps the usual order.|}
      {both_pick_alike|So she and the Pilferer take|That is: {ranked(his_pick)}. She takes}
      {first_choice}{any(second_choice)|, or else {second_choice}|}{any(last_choice)|, or else {last_choice}|}.
  terms.first_choice: {is: "first(ranked(her_pick), 1)", about: false}
  terms.second_choice: {is: "first(distinct(ranked(her_pick)) - first_choice, 1)", about: false}
  terms.last_choice: {is: distinct(ranked(her_pick)) - first_choice - second_choice, about: false}
  terms.both_pick_alike: {is: ranked(her_pick) == ranked(his_pick), about: false}

  types.stretch: {values: [the_whole_day]}  # The guide's turns are its days.
  state.voyage_turns: {is: "copies(stretch.the_whole_day, days)", hidden: true}
  state.day_at_hand: {is: day if any(today) else 0, hidden: true}

  looks.state.row.points: [Three of one category, Two bad, A bad and a good, A good, Anything else]
  looks.actions.guide_cards: {colour: orange, icon: thief}
  looks.actions.guide_count: {colour: purple, icon: card}
  looks.actions.guide_day: {icon: sun}
  looks.actions.guide_dusk: {icon: bag}
  looks.actions.guide_saber: {colour: blue, icon: saber}
  looks.actions.guide_hook: {colour: grey, icon: hook}
  looks.actions.guide_night: {icon: moon}
  looks.questions.day:
    show: [row]
    text: >-
      {both_pick_alike|She and the Pilferer take|She takes}
      {first_choice}{any(second_choice)|, or else {second_choice}|}{any(last_choice)|, or else {last_choice}|}.
      {both_pick_alike||The Pilferer: {ranked(his_pick)}.}
    label: The day is over
    help: Play the whole day on the table, and then go on.
    points:
      - The row that is named, on the back of the top solo card, picks her card.
      - →3 counts from the left, and 1← from the right. Counting stops at the last card that it reaches.
      - A selector with an eye counts only cards with an eye. If she has none, she plays her highest card.
      - Chests, hooks and maps are good. Sabers, amulets and barrels are average. Relics are bad.
      - In a tie between you and her, the higher reputation lies to the right.
      - Use the day abilities from left to right. If hers has no effect, her card then rises to its "no effect" rank.
      - An ability may choose the Pilferer's card, but nothing happens to its owner, for it has none.
      - At dusk she takes the first token of the pick order that is still there.
      - She picks in the same way when she gains loot at another time.
      - Your Cook always gets a second token.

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
    - guide_the_day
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
  looks.set_up: [daily_rules, stormy]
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
  - commands.priority.note  # the day's question shows it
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

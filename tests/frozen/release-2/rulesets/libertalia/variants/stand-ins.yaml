# yaml-language-server: $schema=../../../schema/variant.schema.json
format: 1
id: stand-ins
extends: program-deck
about: >-
  No abilities, and a stand-in human who plays a random card and takes the best token. Her real score comes from
  abilities, so go by her loot and not by her score.

add:
  decks.bag:
    cards: full_bag
  dice.stand_in_choice: {faces: 1..720}
  state.played_by_you: {type: list of rank, hidden: true}
  state.loot_won: {type: list of token}
  state.worth_won: {start: 0}
  state.your_loot: {type: list of token}
  state.first_picks: {start: 0}
  terms.your_hand: ranks_dealt - played_by_you

  flow.count_first_pick:
    after: daytime
    value:
      when: any(island) and island[-1].owner == automa
      do: first_picks += 1
  flow.take_what_is_left:  # whoever picks last is not asked
    after: dusk
    value:
      do: your_loot += first(today, 1)
  flow.count_loot:
    before: voyage_end
    value:
      do:
        - loot_won += her_loot
        - worth_won += loot_worth

  questions.loot.auto:
    - shuffle: bag
    - move her_loot from bag.pile to bag.discards
    - repeat: days
      do:
        - draw: bag
          count: 3
          into: three
        - answer += [three]
  questions.played.auto:
    - roll: stand_in_choice
    - let ranks = your_hand
    - answer = ranks[stand_in_choice % count(ranks) + 1] if any(ranks) else 1
    - played_by_you += answer
  questions.take.auto:
    - answer = first(loot_order where it in today, 1)
    - your_loot += answer
  questions.doubloons.auto:
    - answer.you = income[spaces.you] + sum(worth_of(t, counts(your_loot)[t]) for t in every(token))
    - answer.automa = income[spaces.automa] + loot_worth
    - your_loot = []

  measures.loot_worth: worth_won
  measures.days_she_picks_first: first_picks
  measures.chests: count(loot_won where it == chest)
  measures.hooks: count(loot_won where it == hook)
  measures.maps: count(loot_won where it == map)
  measures.sabers: count(loot_won where it == saber)
  measures.amulets: count(loot_won where it == amulet)
  measures.barrels: count(loot_won where it == barrel)
  measures.relics: count(loot_won where it == relic)

  looks.state.bag: {icon: bag}
  looks.state.your_loot: {colour: teal, icon: bag}

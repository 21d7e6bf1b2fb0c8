# yaml-language-server: $schema=../../../schema/variant.schema.json
format: 1
id: stand-ins
extends: bruges
about: >-
  Stand-in cards without effects, a stand-in reputation track, and a stand-in human who draws at random
  and plays no cards.

add:
  types.pile: {values: [left, right]}
  decks.stand_in_cards:  # 33 of each colour, as in the box; their prices and symbols are our own
    cards: >-
      card(every(colour)[n % 5 + 1], n // 5 % 11 // 2 % 5 * 3, every(symbol)[n // 5 % 4 + 1], none) for n in numbers(0,
      164)
  dice.stand_in_pile: {faces: [left, right], type: pile}
  dice.stand_in_luck: {faces: 1..6}
  state.piles: {type: list of card by pile, hidden: true}
  state.human: {type: number by majority}  # how far the stand-in human has come
  terms.standing:
    takes: {marker: majority}
    is: >-
      reputation if marker == majority.reputation else count(persons) if marker == majority.persons else
      sum(canals.built)

  actions.refill_pile:  # the cards set aside take the place of an empty pile, and the round is the last
    takes: {pile: pile}
    needs: not any(piles[pile])
    do:
      - last_round = true
      - draw: stand_in_cards
        count: 20
        keep: true
        into: piles[pile]

  flow.stand_in_piles:
    after: set_up
    value:
      do:
        - each: pile in every(pile)
          draw: stand_in_cards
          count: 33 * (humans + 1) // 2
          keep: true
          into: piles[pile]
  flow.stand_in_human:
    after: new_round
    value:
      do:
        - roll: stand_in_pile
          count: humans * (5 if round == 1 else 4)
          into: picks
        - each: pile in every(pile)
          do:
            - piles[pile] = last(piles[pile], count(piles[pile]) - count(picks where it == pile))
            - refill_pile(pile)
        - roll: stand_in_luck
          count: 3
          into: luck
        - human.reputation += 1 if luck[1] <= 3 else 0
        - human.persons += 1 if luck[2] <= 5 else 0
        - human.canals += luck[3] // 3

  questions.drawn.auto:
    - repeat: cards_needed
      do:
        - let best = ranked(draw([piles.left[1].colour, piles.right[1].colour]))[1]
        - let pile = pile.left if piles.left[1].colour == best else right
        - answer += piles[pile][1]
        - piles[pile] = without(piles[pile], 1)
        - refill_pile(pile)
  questions.majorities.auto: m in every(majority) where m not in flipped and standing(m) > human[m]
  questions.laurels.auto: 4 * count(persons where symbol == laurel)
  questions.track.auto: reputation * 3 // 2
  questions.rival.auto: 25 + 3 * human.persons + 2 * human.canals + human.reputation * 3 // 2
  questions.rival_guilders.auto: 3

  looks.state.stand_in_cards: {icon: stack}
  looks.state.human: {icon: person}

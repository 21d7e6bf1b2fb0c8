# yaml-language-server: $schema=../../../../schema/examples.schema.json
# Run these with `automa test libertalia --variant program-deck`.
format: 1
examples:
  # These put made-up cards on top of the deck, so they hold for the stand-in deck and for yours.
  The program deals six cards:
    says: Take these characters
    asks: loot
  The top card is the Pilferer's, and the back of the next one gives her card:
    phase: choose_cards
    given:
      hand: 4 9e 13
      loot: cmr
      solo.pile:
        - {rank: 1, eye: no, pilferer_rank: 21, row1: l1, row2: l1, row3: l1, row4: l1, row5: l1}
        - {rank: 2, eye: no, pilferer_rank: 22, row1: l1, row2: l1, row3: r1, row4: l1, row5: l1}
    lines: [10]
    says: [The Pilferer plays 21., Play her 13]
    expect: {island: 10 you 13 automa 21 pilferer}
  The card whose back was read is the Pilferer's on the next day:
    phase: choose_cards
    given:
      hand: 4 9e 13
      loot: "cmr, hab"
      solo.pile:
        - {rank: 1, eye: no, pilferer_rank: 21, row1: l1, row2: l1, row3: l1, row4: l1, row5: l1}
        - {rank: 2, eye: no, pilferer_rank: 22, row1: l1, row2: l1, row3: r1, row4: l1, row5: l1}
        - {rank: 3, eye: no, pilferer_rank: 23, row1: l1, row2: l1, row3: l1, row4: e1, row5: l1}
    lines: [1, "", 2]
    says: [The Pilferer's card leaves the island., The Pilferer plays 22., Play her 9e]
    expect: {island: 2 you 9 automa 22 pilferer}
  A deck that a correction has emptied does not end the game:
    phase: choose_cards
    given: {hand: 4, loot: cmr, solo.pile: []}
    lines: [10]
    says: Play her 4

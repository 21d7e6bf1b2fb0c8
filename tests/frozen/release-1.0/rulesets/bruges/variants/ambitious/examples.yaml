# yaml-language-server: $schema=../../../../schema/examples.schema.json
# Run these with `automa test bruges --variant ambitious`.
format: 1
examples:
  It pays 6 for a step:
    phase: roll_dice
    given: {guilders: 9}
    lines: [2 2 2 3 3]
    expect: {reputation: 1, guilders: 3}
  A step for 7 is too dear:
    phase: roll_dice
    given: {guilders: 9}
    lines: [2 2 2 1 3]
    expect: {reputation: 0, guilders: 9}
  It discards a laurel card only when it has no other:
    given: {dice: 1 6 2 1 1, hand: r0l b3l y12o}
    lines: [lose card, lose card]
    says: [yellow 12, blue 3]
    expect: {hand: r0l}
  It takes fewer guilders to keep a laurel card:
    phase: take_turn
    given: {dice: 6 2 1 1 1, hand: b3l y12o}
    rolls: {automa_die: [6]}
    lines: [""]
    expect: {guilders: 7, hand: b3l}

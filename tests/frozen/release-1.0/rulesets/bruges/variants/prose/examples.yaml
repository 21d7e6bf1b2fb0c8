# yaml-language-server: $schema=../../../../schema/examples.schema.json
# Run these with `automa test bruges --variant prose`.
format: 1
examples:
  After a threat it takes guilders and goes to scenario 2:
    phase: take_turn
    given: {dice: 1 4 1 1 1, hand: b3l y3l, threats.brown: 1}
    rolls: {automa_die: [4]}
    lines: ["", ""]
    says: [It returns 1 brown, It takes 4]
    expect: {turn: person, canals.left.built: 0}
  After hiring it goes to scenario 2:
    phase: take_turn
    given: {hand: b3l, workers: 2}
    rolls: {automa_die: [5]}
    lines: [""]
    expect: {turn: person, workers: 4}

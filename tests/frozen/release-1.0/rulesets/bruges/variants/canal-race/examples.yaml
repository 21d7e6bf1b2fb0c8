# yaml-language-server: $schema=../../../../schema/examples.schema.json
# Run these with `automa test bruges --variant canal-race`.
format: 1
examples:
  It builds a tile before the house, and houses nobody:
    phase: take_turn
    given: {dice: 1 2 3 4 6, hand: b3l y3l r3l n3l p3l}
    rolls: {automa_die: [1]}
    lines: ["", "", "", ""]
    says: [canal's first tile, as a house, It takes 6, canal's second tile]
    expect: {turn: threat, guilders: 8, persons: []}
  After housing a person it goes to the canal:
    phase: take_turn
    given: {dice: 1 2 3 4 6, hand: b3l y3l p3l, houses: 1}
    rolls: {automa_die: [2]}
    lines: ["", "", ""]
    expect: {turn: canal, persons: b3l}
  With three tiles it saves up and runs for the statue:
    phase: take_turn
    given: {dice: 1 2 3 4 6, hand: b3l y3l p3l, canals.right.built: 3}
    rolls: {automa_die: [3]}
    lines: ["", "", "", ""]
    says: [It takes 6, right canal's fourth tile, right canal's fifth tile]
    expect: {turn: house, guilders: 2, statues: [7]}
  With two tiles, or a completed section, it is in no hurry:
    phase: take_turn
    given: {hand: b3l y3l, canals: [{built: 5, completed: yes}, {built: 2, completed: no}], threats: 0 0 1 1 0}
    rolls: {automa_die: [3]}
    lines: ["", ""]
    says: [right canal's third tile, It returns 1 red]  # and red does not come last

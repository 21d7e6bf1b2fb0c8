# yaml-language-server: $schema=../../../../schema/examples.schema.json
# Run these with `automa test libertalia --variant short-trip`.
format: 1
examples:
  Three good tokens are row 4: {phase: choose_cards, given: {loot: chm}, expect: {row: 4}}
  Three average tokens are row 5: {phase: choose_cards, given: {loot: sab}, expect: {row: 5}}
  Three relics are row 2: {phase: choose_cards, given: {loot: rrr}, expect: {row: 2}}
  Two relics are still row 2: {phase: choose_cards, given: {loot: rrc}, expect: {row: 2}}
  One relic is not: {phase: choose_cards, given: {loot: rsc}, expect: {row: 3}}
  The first voyage has four days: {says: "Voyage 1 of 2, with 4 days."}
  The second voyage is the last:
    phase: new_voyage
    given: {voyage: 1}
    says: Voyage 2 of 2, with 5 days.
  The game ends after it:
    phase: voyage_end
    given: {voyage: 2}
    lines: [20 21]
    winner: automa

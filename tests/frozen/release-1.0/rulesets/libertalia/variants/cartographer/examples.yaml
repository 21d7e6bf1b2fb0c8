# yaml-language-server: $schema=../../../../schema/examples.schema.json
# Run these with `automa test libertalia --variant cartographer`.
format: 1
examples:
  Her first map is no better than usual:
    given: {today: mc}
    lines: [gain]
    expect: {her_loot: chest}
  She takes the second and third map before a chest, but not the fourth:
    given: {today: c m m m, her_loot: map}
    lines: [gain, gain, gain]
    expect: {her_loot: map map map chest}
  Two maps are row 2, even among three good tokens: {phase: choose_cards, given: {loot: mcm}, expect: {row: 2}}
  One map changes nothing: {phase: choose_cards, given: {loot: mch}, expect: {row: 1}}

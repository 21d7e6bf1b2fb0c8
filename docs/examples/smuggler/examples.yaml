# yaml-language-server: $schema=../../../schema/examples.schema.json
format: 1
examples:
  It buys, and sells at a free port:
    given: {deck.pile: [buy_first, sell_first]}
    lines: ["", "", "yes"]
    says: [Put a crate on its ship., Unload its 1 crate]
    expect: {coins: 6, cargo: 0}
  With no port free it falls back to buying:
    given: {deck.pile: [sell_first], cargo: 1}
    lines: ["", "no"]
    expect: {coins: 2, cargo: 2}
  It bribes with its last coin, and then can only fish:
    given: {deck.pile: [bribe_first, bribe_first], coins: 5}
    lines: ["", ""]
    expect: {officials: 1, coins: 1}
  A storm shuffles the discards back:
    given: {deck.pile: [storm], deck.discards: [buy_first]}
    lines: [""]
    expect: {deck.discards: []}
  A windfall brings 3 coins:
    given: {deck.pile: [windfall]}
    lines: [""]
    expect: {coins: 7}

# yaml-language-server: $schema=../../../schema/examples.schema.json
format: 1
examples:
  Each rival plays from its own deck:
    given: {red.deck.pile: [cast(2)], green.deck.pile: [sell(3)], green.fish: 2, blue.deck.pile: [sell(2)]}
    lines: ["no"]
    says: [2 fish from the sea to the boat of red, all fish from the boat of green, Move the boat of blue to the harbour.]
    expect: {red.bait: 1, red.fish: 2, green.coins: 6, passed: [blue]}
  Each rival has its own level:
    set: {green_level: hard}
    expect: {red.bait: 3, green.bait: 5}
  Who is home first sets out first:
    set: {bot_count: 1}
    given: {red.deck.pile: [sell(2), cast(1)]}
    lines: ["no", "yes"]
    expect: {order: [red, you], day: 2, red.fish: 1}
  Fish break a tie:
    phase: the_end
    given: {red.coins: 9, red.fish: 2}
    lines: ["9", "1"]
    winner: red
  Those who are level on coins and fish share the win:
    phase: the_end
    given: {blue.coins: 9}
    lines: ["9", "0"]
    winner: [you, blue]

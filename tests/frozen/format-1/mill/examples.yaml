format: 1
examples:
  it grinds its one dry sack:
    level: harsh
    seed: 3
    set: {days: 2}
    phase: morning
    given: {coins: 4, store: [r2, o3w], flour.oat: 0}
    rolls: {wind: [1]}
    lines: [none]
    expect: {flour.rye: 2, store: [o3w], "store[1].size": 3}
    says: [Grind 2 rye]
    never_says: It reaps
    reaches: [actions.grind]
    asks: delivery
    score: {coins: 4, total: 4}
  it takes no more than three sacks:
    lines: [r1 r1 r1 r1]
    refuses: Too many
  the higher score wins:
    phase: evening
    lines: [1]
    winner: automa

# yaml-language-server: $schema=../../../../schema/examples.schema.json
# Run these with `automa test libertalia --variant quick`.
format: 1
examples:
  Each day gives the row and the pick order:
    level: captain
    lines: [rmc bsa rrh bma, "", "", "", "", 20 15]
    says:
      - "Banked at the start: you 0, she 8."
      - "Day 1: read row 3."
      - So she and the Pilferer take chest, or else map, or else relic.
      - "Day 2: read row 1."
      - So she and the Pilferer take saber, or else amulet, or else barrel.
      - "Day 3: read row 2."
      - So she and the Pilferer take hook, or else relic.
      - "Day 4: read row 4."
      - So she and the Pilferer take map, or else amulet, or else barrel.
      - "Banked: you 20, she 23."
      - Voyage 2 of 3, with 5 days.
    asks: loot
  The solo rules come in the rulebook's order:
    set: {voyage_days: [1, 1], stormy: [chest, map, hook]}
    lines: [chs, "", 20 15]
    says:
      - Leave out the Midshipman tile
      - on spaces 3 and 4
      - Add the top 6 solo cards
      - In a tie he lies left.
      - play her highest
      - '"no effect" rank'
      - Whoever leaves the island takes no loot.
      - your Cook always gets two
      - from the lowest rank up
      - Use her chests before her maps.
      - Her hand stays.
  The saber's rule and the Cook's come only on their days:
    set: {voyage_days: [1]}
    lines: [hhh]
    says: [So she and the Pilferer take hook.]
    never_says: [Saber, Cook]
  Whoever knows the solo rules gets only the day's exceptions:
    set: {voyage_days: [1], daily_rules: false, stormy: [hook]}
    lines: [sab]
    says: [Whoever leaves the island]
    never_says: [Cook, "Dusk:", "Night:"]
  Her other priority lasts for a day:
    lines: [rmc rmc sab sab, priority relic, ""]
    says:
      - "The Pilferer keeps the usual order. That is: chest, map, relic. She takes relic, or else chest, or else map."
      - "Day 2: read row 3."
      - So she and the Pilferer take chest, or else map, or else relic.
  New tokens change the row:
    lines: [rmc rmc sab sab, tokens 1 rsa]
    expect: {row: 5}
  The bag has only four chests: {lines: [ccc cca sab sab], refuses: "that many: chest"}
  The higher total wins: {phase: voyage_end, given: {voyage: 3, banked: 50 40}, lines: [10 21], winner: automa}
  A tie goes to the higher reputation: {phase: game_end, given: {banked: 60 60}, lines: [5 4], winner: you}

# yaml-language-server: $schema=../../../schema/examples.schema.json
format: 1
examples:
  On a space with the dog it works twice:
    rolls: {stride: [1]}
    lines: [""]
    says: ["Move the shepherd 1 on to the shed, and the dog 1 back to the shed.", It shears its flock., It sells 2 wool.]
    expect: {coins: 2, wool: 0}
  Passing the meadow is a lap:
    given: {at.shepherd: hill, at.dog: meadow}
    rolls: {stride: [2]}
    lines: [""]
    expect: {at.shepherd: shed, at.dog: hill, laps: 1}
  It builds a fence on the hill:
    given: {at.shepherd: market, coins: 3}
    rolls: {stride: [1]}
    lines: [""]
    expect: {fences: 2, coins: 0}
  Without coins for a fence it goes on round to the meadow's work:
    given: {at.shepherd: market}
    rolls: {stride: [1]}
    lines: [""]
    expect: {fences: 1, sheep: 3}

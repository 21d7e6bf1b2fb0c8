# yaml-language-server: $schema=../../../schema/examples.schema.json
format: 1
examples:
  From its lair it flies toward the knight:
    lines: ["3"]
    expect: {dragon: 1}
  Far from the knight it takes the gold on its space:
    given: {dragon: 1}
    lines: ["4", "yes"]
    expect: {dragon: 1, gold: 1}
  It burns the spaces nearest a knight without a shield:
    given: {dragon: 2, knight: 6}
    lines: ["5", "yes"]
    says: [Put 1 fire on space 5., Put 1 fire on space 1.]
    expect: sum(fires) == 2
  With 3 gold it does not ask about the shield:
    given: {dragon: 3, gold: 3}
    lines: ["4"]
    never_says: shield
    expect: fires[4] == 1
  From a shield it flees away from the knight, and toward its lair:
    given: {dragon: 5}
    lines: ["6", "no"]
    expect: {dragon: 1}
  The knight puts out the fires where he stands:
    given: {fires: {3: 2}}
    lines: ["3"]
    expect: sum(fires) == 0
  The knight moves one space at most:
    lines: ["1"]
    refuses: Not possible now
  It wins with 12 points:
    phase: the_end
    given: {gold: 4}
    winner: automa

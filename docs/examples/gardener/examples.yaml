# yaml-language-server: $schema=../../../schema/examples.schema.json
format: 1
examples:
  It plants the flower that it has least of:
    given: {vase: [rose]}
    rolls: {seeds: [rose, lily]}
    lines: [sun]
    expect: {bed: [lily]}
  Between two as rare, luck decides:
    lines: [rain]
    reaches: priorities.wanted.prefer.luck
  With a full bed it cuts the oldest flower:
    given: {bed: [lily, rose, rose, rose]}
    lines: [sun]
    expect: {bed: [rose, rose, rose], vase: [lily]}
  In the summer sun it cuts first:
    given: {bed: [tulip]}
    lines: [now = summer, sun]
    expect: {bed: [], vase: [tulip]}
  The wind takes a flower only from a full bed of yours:
    lines: [wind, "no", wind, "yes"]
    says: [It rests., Discard the oldest flower in your bed.]

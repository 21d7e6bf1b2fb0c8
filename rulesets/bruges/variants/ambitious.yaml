# yaml-language-server: $schema=../../../schema/variant.schema.json
format: 1
id: ambitious
extends: bruges
title: Ambitious
about: Our house rule. It pays up to 6 for reputation and holds on to laurel cards.

set:
  reputation_limit: 6
add:
  priorities.discard.prefer.keep_laurels:
    before: low_die
    value:
      avoid: symbol == laurel
      because: that card has no laurel
      because_not: it holds on to {it} for its laurel
  priorities.guilders.prefer.keep_laurels:
    before: high_die
    value:
      avoid: symbol == laurel
      because: that card has no laurel
      because_not: it holds on to {it} for its laurel

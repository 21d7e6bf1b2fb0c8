# yaml-language-server: $schema=../../../schema/variant.schema.json
format: 1
id: cartographer
extends: libertalia
title: Cartographer
about: Our house rule. She takes a map first whenever it completes a set, and reads row 2 when two maps are on offer.

add:
  priorities.her_pick.prefer.complete_a_set:
    before: usual
    value:
      favour: it == map and her_tokens.map % 3 > 0
      because: a map adds to a set that she has begun
      because_not: she leaves {it} for the map
  tables.back_row.two_maps:
    before: one_category
    value:
      when: count(today where it == map) >= 2
      because: the day's loot has at least two maps ({today})
      gives: 2

# yaml-language-server: $schema=../../../schema/variant.schema.json
format: 1
id: short-trip
extends: libertalia
title: Short trip
about: >-
  Our house rule for a short, sharp evening. There are two voyages, and she fights even for three tokens of one
  category.

set:
  voyage_days: [4, 5]
change:
  tables.back_row.two_bad.when: count(today where category == bad) >= 2
remove:
  - tables.back_row.one_category

# yaml-language-server: $schema=../../../schema/variant.schema.json
format: 1
id: prose
extends: bruges
title: By the sheet's text
about: Follows the sheet's text in the two places where it disagrees with the printed grid.

change:
  grids.turn.ruling: An action that is not possible is skipped. Where the sheet's text and grid differ, the text holds.
  grids.turn.scenarios.threat.some.do: [threat, guilders]
  grids.turn.scenarios.threat.some.then: person
  grids.turn.scenarios.workers.few.then: person

# yaml-language-server: $schema=../../../schema/variant.schema.json
format: 1
id: canal-race
extends: bruges
title: Canal race
about: Our house rule. It races you for the statues, and has less time for houses.

change:
  grids.turn.scenarios.house.can_build.do: [canal, house, guilders, canal]
  grids.turn.scenarios.person.can_house.then: canal
add:
  grids.turn.scenarios.canal.nearly_there:
    before: can_build
    value:
      when: any(canals where built >= 3 and not completed)
      because: an unfinished canal has three tiles or more
      because_not: no unfinished canal has three tiles
      do: [guilders, canal, canal]
      then: house
remove:
  - priorities.threat.prefer.red_last  # with a second section to complete, it still minds a fire

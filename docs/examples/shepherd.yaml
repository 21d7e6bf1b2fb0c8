# yaml-language-server: $schema=../../schema/ruleset.schema.json
format: 1
id: shepherd
title: The Shepherd
about: Two markers on a looping track, for an invented game of sheep and wool.

settings:
  years: {default: 3, about: The game ends when the shepherd has gone round this often}

types:
  space:  # clockwise
    fields: {work: action}
    values:
      meadow: {work: breed}
      shed: {work: shear}
      market: {work: sell}
      hill: {work: fence}
  marker:
    values: [shepherd, dog]

dice:
  stride: {faces: [1, 1, 2]}

state:
  at: {type: space by marker, start: {shepherd: meadow, dog: market}, show: true}
  laps: {start: 0, min: 0, show: true}
  sheep: {start: 2, min: 0, show: true}
  wool: {start: 0, min: 0, show: true}
  coins: {start: 0, min: 0, show: true}
  fences: {start: 1, min: 0, show: true}

flow:
  each_turn:
    until: laps >= years
    do:
      - ask: your_turn
      - roll: stride
      - repeat: stride
        do:
          - at.shepherd = ahead(at.shepherd, every(space), 1)
          - if: at.shepherd == meadow
            do: laps += 1
      - at.dog = ahead(at.dog, every(space), -1)
      - say: Move the shepherd {stride} on to the {at.shepherd}, and the dog 1 back to the {at.dog}.
      - repeat: count(at where it == at.shepherd)  # once for each marker on his space
        because: >-
          he does the first possible job from the {at.shepherd} on{at.dog == at.shepherd|, and a second
          since the dog is with him|}
        try: starting_at(at.shepherd, every(space)).work  # the first that is possible, from here on

actions:
  breed:
    needs: sheep < fences * 3
    because: its fences have room for {fences * 3} sheep, and it has only {sheep}
    because_not: its {sheep} sheep fill its fences, which hold 3 each
    say: Give it a sheep.
    do: sheep += 1
  shear:
    needs: wool < sheep
    because: each of its {sheep} sheep gives 1 wool, and it has only {wool}
    because_not: it has 1 wool for each of its sheep already
    note: It shears its flock.
    do: wool = sheep
  sell:
    needs: wool > 0
    note: It sells {wool} wool.
    do:
      - coins += wool
      - wool = 0
  fence:
    needs: coins >= 3
    say: Place a fence for it.
    do:
      - coins -= 3
      - fences += 1

questions:
  your_turn:
    text: Take your turn.

score:
  sheep: sheep * 2
  fences: fences * 3
  coins: coins

looks:  # how the app draws the game, and longer help
  game: {colour: brown, icon: sheep}
  set_up: [years]
  progress: [laps]
  types:
    space:
      values:
        meadow: {colour: green, icon: flower}
        shed: {colour: red, icon: barn}
        market: {colour: yellow, icon: market}
        hill: {colour: blue, icon: mountain}
    marker:
      values:
        shepherd: {icon: person}
        dog: {icon: dog}
  state:
    at: {icon: pin}
    laps: {icon: repeat}
    sheep: {icon: sheep}
    wool: {icon: cloth}
    coins: {icon: coins}
    fences: {icon: wall}
  settings:
    years: {icon: repeat, usual: [2, 3, 4, 5]}
  actions:
    shear: {icon: cloth}
    sell: {icon: coins}
    breed:
      icon: sheep
      help: Each fence holds three sheep. A sheep scores 2 points.
    fence:
      icon: wall
      help: A fence costs it 3 coins, and scores 3 points.
  flow:
    each_turn:
      icon: footprints
      help: The shepherd goes clockwise, and the dog the other way round.
      points:
        - He does the work of his space or, if he cannot, of the next space where he can.
        - If the dog is on his space, he works twice.

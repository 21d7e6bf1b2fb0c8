# yaml-language-server: $schema=../../schema/ruleset.schema.json
format: 1
id: dragon
title: The Dragon
about: A flowchart on a map, for an invented game of villages and a knight.

settings:
  flames: {default: 2, about: How many fires one breath lights}
default_level: normal
levels:
  normal: {}
  hard: {flames: 3}

types:
  side:
    values: [you, automa]
  space:
    values: [1..6, lair]
    paths: [lair-1-2-3-4, 1-5-6-4, 2-5]

state:
  dragon: {type: space, start: lair, show: true}
  knight: {type: space, start: 4, show: true}
  fires: {type: number by space, min: 0, show: true}
  gold: {start: 0, min: 0, show: true}

flow:
  each_round:
    times: 8
    counter: round
    do:
      - ask: knight
      - if: fires[knight] > 0
        because: your knight puts out the fires where he stands
        say: Remove all fires from space {knight}.
        do: fires[knight] = 0
      - meet
  the_end:
    do:
      - winner: automa if total >= 12 else you

actions:  # the boxes of the flowchart: `say` and `do` for yes, `otherwise` for no
  meet:
    needs: distance(dragon, knight) <= 1
    do: breathe
    otherwise: plunder
  breathe:
    confirm: gold >= 3 or unshielded
    question: Is your knight without a shield?
    do:
      - let new_fires = spread(flames, ranked(targets))
      - fires += new_fires
      - each: spot in ranked(targets) where new_fires[spot] > 0
        because: its {flames} fires are dealt out to its neighbours, nearest to the knight first, then lowest number first
        say: Put {new_fires[spot]} {new_fires[spot]|fire|fires} on space {spot}.
    otherwise: flee
  flee:
    choose: {spot: refuge}
    say: The dragon flees to space {spot}.
    do: dragon = spot
  plunder:
    needs: dragon != lair
    confirm: Is there gold on space {dragon}?
    say: Move 1 gold from space {dragon} to its hoard.
    do: gold += 1
    otherwise: hunt
  hunt:
    do:
      - dragon = toward(dragon, knight)
      - say: Move the dragon to space {dragon}.

priorities:
  targets:
    among: neighbours(dragon)
    prefer:
      near_the_knight:
        lowest: distance(it, knight)
  refuge:
    among: neighbours(dragon)
    prefer:
      far_from_the_knight:
        highest: distance(it, knight)
      near_the_lair:
        lowest: distance(it, lair)

questions:
  knight:
    text: Round {round}. Take your turn. Where is your knight?
    type: space
    among: neighbours(knight) + knight
    default: knight
    auto: random

score:
  gold: gold * 3
  fires: sum(fires) * 2

looks:  # how the app draws the game, and longer help
  game: {colour: red, icon: dragon}
  types:
    space:
      shape: token
      values:
        lair: {colour: red, icon: volcano}
  state:
    dragon: {icon: dragon}
    knight: {icon: helmet}
    fires: {colour: orange, icon: flame}
    gold: {colour: yellow, icon: coins}
  settings:
    flames: {icon: flame, usual: [2, 3, 4]}
  actions:
    flee: {icon: footprints}
    plunder: {icon: coins}
    hunt: {icon: route}
    breathe:
      icon: flame
      help: With 3 gold or more, it no longer fears your shield.
  questions:
    knight:
      help: Your knight stays or moves one space, and puts out the fires there. The dragon wins with 12 points.

# It draws until a card fits, and may end the game early.
format: 1
id: corsair
title: The Corsair
about: A rival for an invented game of islands.

settings:
  goal: {default: 20, about: The fame with which it wins at once}
default_level: normal
levels:
  normal: {}
  hard: {goal: 15}

types:
  side: {values: [you, automa]}

state:
  crew: {start: 2, min: 0, show: true}
  fame: {start: 0, show: true}

decks:
  raids:
    cards:
      - {text: Raid a fishing boat., men: 1, glory: 1, copies: 2}
      - {text: Raid a trader., men: 2, glory: 3, copies: 2}
      - {text: Raid a galleon., men: 4, glory: 6}
      - {text: Sack the fort., men: 5, glory: 9, once: true}
  islands:
    cards: [Skull Rock, Palm Bay, The Reef, Port Royal]

flow:
  turn:
    times: 12
    do:
      - ask: Take your turn.
      - draw: raids
        into: raid
        until: raid.men <= crew
        do: strike(raid)
        otherwise:
          one_of: [hire, press]
  the_end:
    as_soon_as: fame >= goal
    do:
      - {if: fame >= goal, winner: automa, note: It is feared on every sea.}
      - ask: How much fame have you?
        type: number 0..30
        into: yours
      - winner: you if yours > fame else automa

actions:
  strike:
    takes: {raid: raids_card}
    do:
      draw: islands
      into: island
      until: Is {island} unguarded?
      say: "{raid} Put its ship on {island}."
      do: [crew -= raid.men, fame += raid.glory]
      otherwise: hire
  hire:
    say: Give it 3 crew.
    do: crew += 3
  press:
    confirm: Have you a sailor in port?
    say: Give it that sailor, and 4 crew more.
    do: crew += 5

score:
  fame: fame

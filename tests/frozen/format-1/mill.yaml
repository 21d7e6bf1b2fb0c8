# An invented game with something in every section.
format: 1
id: mill
title: The Mill
about: It grinds and it sells.
unattended: windy

settings:
  days: {default: 3, type: number 1..9, about: Days to play}
  prices: {default: {rye: 1, oat: 2}, type: number by grain, unchecked: From memory.}
default_level: mild
levels:
  mild: {}
  harsh: {days: 4}

types:
  grain:
    fields: {weight: number}
    values:
      rye: {typed: r, weight: 2}
      oat: {typed: [o, a], weight: 1}
  sack:
    fields: {grain: grain, size: number 1..9, wet: yes or no, label: {type: maybe text, hidden: true}}
    typed: ["{grain}{size}{wet|w|}"]
    shown: "{size} {grain} {wet|(wet)|}"
  side: {values: [you, automa]}

dice:
  wind: {faces: 1..2}
data:
  buyers:
    columns: {name: text, wants: grain, pays: number 0..9, eager: yes or no, brings: maybe sack}
    unique: [name]
    checks: {fair: {needs: pays > 0, else: "{name} pays nothing."}}
    file: mill/buyers.csv
    stand_in: The buyers are a stand-in.
decks:
  road: {cards: buyers, when_empty: reshuffle}
  field: {of: grain, cards: {rye: 2, oat: 3}, bag: true}

state:
  day: {start: 0, min: 0}
  coins: {start: 2, min: 0, max: 999, show: true}
  store: {type: list of sack, start: [r2, o3w], sorted_by: size, show: true}
  flour: {type: number by grain, show: true}
  load: {is: sum(s.size * s.grain.weight for s in store)}
checks:
  room: {needs: count(store) <= 20, else: "The store holds {count(store)} sacks."}
terms:
  worth: {takes: {sack: sack}, is: "sack.size * prices[sack.grain]"}

flow:
  morning:
    say: Turn the sails.
    do:
      - day += 1
      - ask: delivery
      - store += first(delivery, 2)
      - roll: wind
      - {start: work, at: wind}
      - play: work
      - if: day < days
        go: morning
        else: [note: "Night falls on day {day}."]
  evening:
    when: coins >= 0
    do: [ask: rival, winner: automa if total > rival else you]

tables:
  mood:
    rich: {when: coins > 5, gives: 2}
    poor: {gives: 1}
priorities:
  best:
    among: store where not wet
    prefer:
      dear: {highest: worth(it)}
      usual: {by: grain, order: [oat, rye], ruling: Oats first.}
      luck: {random: true}
grids:
  work:
    scenarios:
      grinding:
        can: {when: can(grind), do: [grind, sell], then: selling}
        cannot: {then: selling}
      selling:
        always: {do: [sell], then: grinding}
    stuck: {do: [reap], then: grinding}

actions:
  grind:
    choose: {sack: best}
    say: Grind {sack}.
    do: [store -= sack, "flour[sack.grain] += sack.size"]
  sell:
    needs: sum(flour) > 0
    confirm: open
    do:
      - {draw: road, into: buyer}
      - each: g in every(grain) where g == buyer.wants
        do: ["coins += min(flour[g], buyer.pays) * mood", "flour[g] = 0"]
  reap:
    do: [{draw: field, into: crop}, "store += sack(crop, 1, false, none)"]
    after: [note: It reaps.]

questions:
  delivery:
    text: Day {day}. Which sacks come?
    type: list of sack
    default: []
    example: r2 o3w
    checks: {few: {needs: count(answer) < 4, else: Too many.}}
  open: {text: "Is the market open?", type: yes or no, default: true}
  rival: {text: "Your score?", type: number 0..99, auto: 5}
commands:
  spill: {about: It loses a sack., takes: {sack: sack}, example: r2, at: [delivery], do: store -= sack}
score:
  coins: coins
measures:
  left: load

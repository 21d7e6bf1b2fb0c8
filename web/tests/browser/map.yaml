format: 1
id: marches
title: Marches
types:
  space: { values: [1..4, keep], paths: [1-2-3-keep, 2-4] }
  metal: { values: [tin, gold] }
state:
  troops: { type: number 0..99 by space, start: { 2: 1 }, show: true }
  wares: { type: list of metal by space, start: { keep: [gold] }, show: true }
  plan: { type: list of action, start: [muster(2)], show: true }
actions:
  muster: { takes: { n: number }, say: "Muster {n}.", do: "troops += spread(n, neighbours(keep))" }
flow:
  turn: { times: 3, do: [ask: seen, troops += seen, do_all: plan] }
questions:
  seen: { text: "Which troops arrive?", type: number 0..9 by space }

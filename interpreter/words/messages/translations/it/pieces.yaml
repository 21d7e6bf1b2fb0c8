# yaml-language-server: $schema=../../../../schema/translation.schema.json
format: 1
about: Italian, model-translated.

texts:
  An action with values cannot be a key.: Un'azione con valori non può essere una chiave.
  An action can hold at most {most} values.: Un'azione può contenere al massimo {most} valori.
  "{name} needs its values, as in {example}.": "{name} richiede dei valori, come in {example}."
  The die {name} has no faces now.: Ora il dado {name} non ha facce.
  There is no {name} {number}.: "{name} {number} non esiste."
  "the neighbours of {a}": "i vicini di {a}"
  "the distance from {a} to {b}": "la distanza da {a} a {b}"
  "the next step from {a} toward {b}": "il prossimo passo da {a} verso {b}"
  "{a} spread evenly over {b}": "{a} in parti uguali su {b}"
  "Move {items} to {target}.": "Sposta {items} in {target}."
  "Take {items} out of the game.": "Togli {items} dal gioco."
  "Do each possible action, in order: {actions}.": "Esegui in ordine ogni azione possibile: {actions}."
  "Neighbours: {spaces}.": "Vicini: {spaces}."
  "or only some, as in {pairs}": "o solo alcuni, come in {pairs}"

# yaml-language-server: $schema=../../../../schema/translation.schema.json
format: 1
about: German, model-translated.

texts:
  An action with values cannot be a key.: Eine Aktion mit Werten kann kein Schlüssel sein.
  An action can hold at most {most} values.: Eine Aktion kann höchstens {most} Werte enthalten.
  "{name} needs its values, as in {example}.": "{name} braucht Werte, etwa {example}."
  The die {name} has no faces now.: Der Würfel {name} hat gerade keine Seiten.
  There is no {name} {number}.: "{name} {number} gibt es nicht."
  "the neighbours of {a}": "Nachbarn von {a}"
  "the distance from {a} to {b}": "Entfernung von {a} nach {b}"
  "the next step from {a} toward {b}": "nächster Schritt von {a} Richtung {b}"
  "{a} spread evenly over {b}": "{a} gleichmäßig verteilt auf {b}"
  "Move {items} to {target}.": "Lege {items} nach {target}."
  "Take {items} out of the game.": "Nimm {items} aus dem Spiel."
  "Do each possible action, in order: {actions}.": "Führe der Reihe nach jede mögliche Aktion aus: {actions}."
  "Neighbours: {spaces}.": "Nachbarn: {spaces}."
  "or only some, as in {pairs}": "oder nur einige, etwa {pairs}"

# yaml-language-server: $schema=../../../../schema/translation.schema.json
format: 1
about: German, model-translated.

texts:
  The Automa has not decided anything yet.: Automa hat noch nichts entschieden.
  "Behind the question:": "Hinter der Frage steckt:"
  "The marker is at: {result}.": "Der Marker steht auf: {result}."
  "Row {name}: {formula}? {result|Yes|No}.":
    "Zeile {name}: {formula}? {result|Ja|Nein}."
  "Row {name}: always.": "Zeile {name}: immer."
  "Action {name}: {result|possible|not possible, so skipped}.":
    "Aktion {name}: {result|möglich|nicht möglich, also übersprungen}."
  "Action {name} needs {formula}: {result|possible|not possible, so skipped}.":
    "Aktion {name} braucht {formula}: {result|möglich|nicht möglich, also übersprungen}."
  "By your answer: {result|yes|no}.": "Laut deiner Antwort: {result|ja|nein}."
  "Priority list {name}, among: {result}.":
    "Prioritätsliste {name}, zur Wahl: {result}."
  "{name} ({formula}) leaves: {result}.":
    "{name} ({formula}) lässt übrig: {result}."
  "So it takes: {result}.": "Also fällt die Wahl auf: {result}."
  "Priority list {name} gives the order: {result}.":
    "Prioritätsliste {name} ergibt die Reihenfolge: {result}."
  "It gives: {result}.": "Das ergibt: {result}."
  The marker has come back with nothing played.:
    Der Marker ist zurück, ohne dass etwas gespielt wurde.
  as printed: wie gedruckt
  our ruling: unsere Auslegung
  unchecked: ungeprüft
  variant {name}: Variante {name}

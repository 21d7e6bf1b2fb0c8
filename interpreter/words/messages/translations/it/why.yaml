# yaml-language-server: $schema=../../../../schema/translation.schema.json
format: 1
about: Italian, model-translated.

texts:
  The Automa has not decided anything yet.: Automa non ha ancora deciso nulla.
  "Behind the question:": "Dietro la domanda:"
  "The marker is at: {result}.": "Il segnalino è su: {result}."
  "Row {name}: {formula}? {result|Yes|No}.":
    "Riga {name}: {formula}? {result|Sì|No}."
  "Row {name}: always.": "Riga {name}: sempre."
  "Action {name}: {result|possible|not possible, so skipped}.":
    "Azione {name}: {result|possibile|impossibile, quindi saltata}."
  "Action {name} needs {formula}: {result|possible|not possible, so skipped}.":
    "L'azione {name} richiede {formula}: {result|possibile|impossibile, quindi saltata}."
  "By your answer: {result|yes|no}.": "Secondo la tua risposta: {result|sì|no}."
  "Priority list {name}, among: {result}.":
    "Lista di priorità {name}, tra: {result}."
  "{name} ({formula}) leaves: {result}.":
    "{name} ({formula}) lascia: {result}."
  "So it takes: {result}.": "Quindi sceglie: {result}."
  "Priority list {name} gives the order: {result}.":
    "La lista di priorità {name} dà l'ordine: {result}."
  "It gives: {result}.": "Risultato: {result}."
  The marker has come back with nothing played.:
    Il segnalino ha fatto il giro senza giocare nulla.
  as printed: da regolamento
  our ruling: nostra interpretazione
  unchecked: non verificato
  variant {name}: variante {name}

# yaml-language-server: $schema=../../../../schema/translation.schema.json
format: 1
about: Italian, model-translated.

texts:
  "Answer: {value}.": "Risposta: {value}."
  "Action: {name} {values}": "Azione: {name} {values}"
  That is a fault in the rules, and nothing has changed. Correct the state, or mend the rules in the workshop and start a new game.:
    È un errore nelle regole, e non è cambiato nulla. Correggi lo stato, oppure sistema le regole in officina e inizia una nuova partita.
  Line {number} is mended.: La riga {number} è stata corretta.
  "The save was damaged: {count} {count|line|lines} could not be read, and all the rest is back. The original is set aside on the home screen.":
    "Il salvataggio era danneggiato: {count} {count|riga era illeggibile|righe erano illeggibili}, tutto il resto è recuperato. L'originale è messo da parte nella schermata iniziale."

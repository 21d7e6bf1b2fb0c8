# yaml-language-server: $schema=../../../../schema/translation.schema.json
format: 1
about: Italian, model-translated.

texts:
  "Answer: {value}.": "Risposta: {value}."
  "Action: {name} {values}": "Azione: {name} {values}"
  What came of the old value still stands. If line {number} was wrong, mend that line in the log instead.:
    Ciò che è seguito dal vecchio valore resta valido. Se la riga {number} era sbagliata, correggi piuttosto quella nel registro.
  That is a fault in the rules, and nothing has changed. Correct the state, or mend the rules in the workshop and start a new game.:
    È un errore nelle regole, e non è cambiato nulla. Correggi lo stato, oppure sistema le regole in officina e inizia una nuova partita.
  Line {number} is mended.: La riga {number} è stata corretta.

# yaml-language-server: $schema=../../../../schema/translation.schema.json
format: 1
about: German, model-translated.

texts:
  "Answer: {value}.": "Antwort: {value}."
  "Action: {name} {values}": "Aktion: {name} {values}"
  That is a fault in the rules, and nothing has changed. Correct the state, or mend the rules in the workshop and start a new game.:
    Das ist ein Fehler in den Regeln, und nichts hat sich geändert. Korrigiere den Stand, oder bessere die Regeln in der Werkstatt aus und beginne eine neue Partie.
  Line {number} is mended.: Zeile {number} ist berichtigt.
  "The save was damaged: {count} {count|line|lines} could not be read, and all the rest is back. The original is set aside on the home screen.":
    "Der Spielstand war beschädigt: {count} {count|Zeile war|Zeilen waren} nicht lesbar, alles andere ist wieder da. Das Original ist auf der Startseite beiseitegelegt."

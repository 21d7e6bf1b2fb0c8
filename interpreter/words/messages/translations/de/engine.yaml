# yaml-language-server: $schema=../../../../schema/translation.schema.json
format: 1
about: German, model-translated.

texts:
  That is a fault in the rules, and nothing has changed. Correct the state, or mend the file and use "automa resume --reload".:
    Das ist ein Fehler in den Regeln, und nichts hat sich geändert. Korrigiere den Stand, oder berichtige die Datei und nutze "automa resume --reload".
  "{text} is none here, and a value is needed.":
    "{text} ist hier leer, es wird aber ein Wert gebraucht."
  An empty list has no least or greatest number.:
    Eine leere Liste hat keine kleinste oder größte Zahl.
  There is no place {place} in a list of {count}.:
    In einer Liste mit {count} {count|Eintrag|Einträgen} gibt es keinen Platz {place}.
  This divides by zero.: Hier wird durch null geteilt.
  No row of {rule} matches.: Keine Zeile von {rule} passt.
  There is no scenario {number}, for the grid has {count}.:
    Es gibt kein Szenario {number}, denn das Raster hat nur {count}.
  The grid {name} goes round with nothing to do, and has no "stuck" row.:
    Das Raster {name} läuft ohne Aktion im Kreis und hat keine Zeile "stuck".
  The deck {name} has no card left to draw.:
    Der Stapel {name} hat keine Karte mehr.
  The die does not have {count} different faces.:
    Der Würfel hat keine {count} verschiedenen Seiten.
  "{name} is past the limit on numbers, {most}.":
    "{name} überschreitet die Grenze für Zahlen, {most}."
  A list has grown past the limit of {most} items.:
    Eine Liste hat die Grenze von {most} Einträgen überschritten.
  "{rule} does not come to an end: one line's work is past the limit of {most} steps.":
    "{rule} kommt zu keinem Ende: eine Eingabe braucht mehr als die erlaubten {most} Schritte."
  Actions call actions past the depth limit of {most}.:
    Aktionen rufen einander tiefer als die erlaubten {most} Ebenen auf.
  The rules have put {name} in an order of their own, so it must not be shuffled.:
    Die Regeln haben {name} eigens geordnet. Dieser Stapel darf nicht gemischt werden.

# yaml-language-server: $schema=../../../../schema/translation.schema.json
format: 1
about: German, model-translated.

texts:
  fix:
    korrigiere, korrigieren
  Replace an earlier line. Add its number from the log, and the right line.:
    Ersetzt eine frühere Eingabe. Dahinter ihre Nummer aus dem Verlauf und die richtige Eingabe.
  'Line {number} is now: {line}':
    'Eingabe {number} lautet jetzt: {line}'
  'No longer so: {text}':
    'Gilt nicht mehr: {text}'
  Nothing changes on the table.:
    Auf dem Tisch ändert sich nichts.
  '{count|This line no longer fits and is|These lines no longer fit and are} dropped: {lines}':
    '{count|Diese Eingabe passt nicht mehr und entfällt|Diese Eingaben passen nicht mehr und entfallen}: {lines}'
  'What came of the old value still stands. If line {number} was mistyped, mend that instead: "{example}", with the right values.':
    'Was aus dem alten Wert folgte, bleibt bestehen. War Eingabe {number} vertippt, ändere besser diese: "{example}", mit den richtigen Werten.'
  After "{word}" come the number of a line and what it should have been. "{log}" shows the numbers.:
    Nach "{word}" kommen die Nummer einer Eingabe und wie sie lauten sollte. "{log}" zeigt die Nummern.
  '"{word}" needs an answer, a correction or one of the game''s commands.':
    '"{word}" braucht eine Antwort, eine Korrektur oder einen Befehl des Spiels.'

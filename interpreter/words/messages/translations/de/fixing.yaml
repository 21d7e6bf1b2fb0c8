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
  After "{word}" come the number of a line and what it should have been. "{log}" shows the numbers.:
    Nach "{word}" kommen die Nummer einer Eingabe und wie sie lauten sollte. "{log}" zeigt die Nummern.
  '"{word}" needs an answer, a correction or one of the game''s commands.':
    '"{word}" braucht eine Antwort, eine Korrektur oder einen Befehl des Spiels.'
  'to':
    'bis'
  'Take back line 7 of the log, and all after it.':
    'Nimmt Eingabe 7 aus dem Verlauf zurück, und alle danach.'
  'The mend of line {number}':
    'Die Berichtigung von Zeile {number}'
  'An answer in the mend of line {number}':
    'Eine Antwort beim Berichtigen von Zeile {number}'
  'The mend of line {number} is taken back.':
    'Die Berichtigung von Zeile {number} ist zurückgenommen.'
  'The game is back where line {number} was given.':
    'Die Partie steht wieder vor Zeile {number}.'
  'Now so: {text}':
    'Gilt jetzt: {text}'
  '(was {value})':
    '(vorher {value})'
  'This no longer fits, and is left out: {line}':
    'Das passt nicht mehr und entfällt: {line}'
  '{count|Line|Lines} {lines} {count|is|are} kept, but the question has changed. Check that: "{question}"':
    '{count|Zeile|Die Zeilen} {lines} {count|bleibt|bleiben}, aber die Frage hat sich geändert. Prüfe das: "{question}"'
  'The game now takes another course. Answer this first, and the later lines follow. How the table should lie is shown after that.':
    'Die Partie verläuft jetzt anders. Beantworte erst dies, dann folgen die späteren Eingaben. Wie der Tisch aussehen soll, erfährst du danach.'
  'Does "{line}" still apply? You entered it after this, which now goes differently: "{cause}"':
    'Gilt "{line}" noch? Es folgte auf etwas, das jetzt anders läuft: "{cause}"'
  'Answer "{yes}" or "{no}" first.':
    'Antworte zuerst mit "{yes}" oder "{no}".'
  'A mend is waiting for an answer. Finish it first, or undo it.':
    'Eine Berichtigung wartet auf eine Antwort. Beende sie zuerst, oder mache sie rückgängig.'
  'A mend was not finished. Its last {count} {count|line|lines} must be typed again.':
    'Eine Berichtigung war nicht beendet. {count} {count|Eingabe muss|Eingaben müssen} wiederholt werden.'
  'This is how things stand now:':
    'So steht es jetzt:'
  'The same step, with other figures: {text} (was {was})':
    'Derselbe Schritt, mit anderen Zahlen: {text} (vorher {was})'
  'Line {number} is being mended.':
    'Zeile {number} wird gerade berichtigt.'
  'The answer "{line}" no longer fits, and is left out. The question was: "{question}"':
    'Die Antwort "{line}" passt nicht mehr und entfällt. Die Frage war: "{question}"'
  'Does "{line}" still apply? What came before it now goes differently.':
    'Gilt "{line}" noch? Was davor geschah, läuft jetzt anders.'
  'Does "{line}" still apply? It would now have another effect: {effect}':
    'Gilt "{line}" noch? Es hätte jetzt eine andere Wirkung: {effect}'
  'If the entry below came of the old text, answer no. What happens now is asked for separately, and would count twice.':
    'Kam die Eingabe unten vom alten Text, antworte mit Nein. Was jetzt geschieht, wird eigens abgefragt und würde doppelt zählen.'

# yaml-language-server: $schema=../../../../schema/translation.schema.json
format: 1
about: German, model-translated.

texts:
  yes, y, true: ja, j, wahr
  no, n, false: nein, n, falsch
  none, nothing, nobody: nichts, keine, keiner, keins, niemand
  roll: würfeln, wuerfeln
  ok, okay: ok, weiter
  and: und
  undo: zurück, zurueck, rückgängig
  redo: wiederherstellen, wiederholen
  why: warum, wieso
  state: stand
  score: wertung
  log: verlauf
  rules: regeln
  help, ?: hilfe, ?
  quit, exit:
    beenden
  "{title}, seed {seed}. Type {word} at any time.":
    "{title}, Startwert {seed}. Du kannst jederzeit {word} eingeben."
  "Level: {level}.": "Stufe: {level}."
  "Variant {name}: {about}": "Variante {name}: {about}"
  "{name} = {value} ({by})": "{name} = {value} ({by})"
  "{name} = {value} ({by}, which overrides the level {level})":
    "{name} = {value} ({by}, gilt statt der Stufe {level})"
  "In this language, some letters mean something else: {changes}.":
    "In dieser Sprache bedeuten manche Buchstaben etwas anderes: {changes}."
  "{letter} = {now} (not {before})":
    "{letter} = {now} (nicht {before})"
  "Where things stand:": "So steht es:"
  your choice: deine Wahl
  The game is over. The Automa wins.: Die Partie ist zu Ende. Automa gewinnt.
  The game is over. You win!: Die Partie ist zu Ende. Du gewinnst!
  "The game is over. Winner: {side}.": "Die Partie ist zu Ende. Sieg: {side}."
  The game is over.: Die Partie ist zu Ende.
  Press Enter to leave, or type {word}.:
    Drücke Enter zum Beenden, oder gib {word} ein.
  "The Automa's score:": "Automas Wertung:"
  total: gesamt
  These rules keep no score.: Diese Regeln zählen keine Punkte.
  "Read: {value}.": "Gelesen: {value}."
  "Rolled: {value}.": "Gewürfelt: {value}."
  "Stand-in answer: {value}.": "Platzhalter-Antwort: {value}."
  "Read: {name} {values}": "Gelesen: {name} {values}"
  "{name} is now: {new}.": "{name}, jetzt: {new}."
  "{name} was {old} and is now {new}.": "{name}: vorher {old}, jetzt {new}."
  "{name} is corrected.": "{name} ist korrigiert."
  "{count} {count|line is|lines are} taken back.":
    "{count} {count|Eingabe ist|Eingaben sind} zurückgenommen."
  "This no longer holds: \"{text}\"": "Das gilt nicht mehr: \"{text}\""
  "Take back: {text}": "Mach rückgängig: {text}"
  "in this order: {keys}": "in dieser Reihenfolge: {keys}"
  "for example: {example}": "zum Beispiel: {example}"
  "{word}: the program rolls": "{word}: das Programm würfelt"
  "Enter: {value}": "Enter: {value}"
  go on: weiter
  "{word}: without that": "{word}: ohne das"
  "{count} face down": "{count} verdeckt"
  "{pile}; discards: {discards}": "{pile}; Ablage: {discards}"
  Did you mean "{near}"?: Meinst du "{near}"?
  "{reason} For example: {example}": "{reason} Zum Beispiel: {example}"
  'I cannot read "{word}". Expected: {known}.':
    '"{word}" verstehe ich nicht. Möglich ist: {known}.'
  I expected a number at "{word}".: Bei "{word}" habe ich eine Zahl erwartet.
  There is no "{word}" in {name}.: In {name} gibt es kein "{word}".
  "{value} is not between {low} and {high}.":
    "{value} liegt nicht zwischen {low} und {high}."
  I cannot place "{word}".: '"{word}" kann ich nicht zuordnen.'
  Something is missing at the end.: Am Ende fehlt etwas.
  "{needed} are needed together, and I read {count}.":
    Es gehören {needed} zusammen, und ich lese {count}.
  That does not fit here.: Das passt hier nicht.
  This question needs an answer.: Diese Frage braucht eine Antwort.
  Press Enter to go on, or type ? to see what else you can type.:
    Mit Enter geht es weiter, und ? zeigt, was du sonst eingeben kannst.
  I do not know "{word}".: '"{word}" kenne ich nicht.'
  "{name} cannot be used at this question. {about}":
    "{name} geht bei dieser Frage nicht. {about}"
  "A correction needs +, - or =. For example: {example}":
    "Eine Korrektur braucht +, - oder =. Zum Beispiel: {example}"
  There is nothing called "{word}" to correct.:
    Es gibt nichts namens "{word}" zu korrigieren.
  'It has no part "{word}". Its parts are: {known}.':
    'Einen Teil "{word}" gibt es dort nicht. Die Teile sind: {known}.'
  "{name} is worked out from other things. Correct those instead.":
    "{name} wird aus anderen Werten berechnet. Korrigiere diese."
  "{name} is a setting. To change it, stop the game and go on with: {command}":
    "{name} ist eine Einstellung. Um sie zu ändern, hör auf und mach so weiter: {command}"
  "{name} is a line of the score, which is worked out. Type {word} to see what can be corrected.":
    "{name} ist eine Zeile der Wertung und wird berechnet. {word} zeigt, was sich korrigieren lässt."
  "{name} is a data table. To change it, edit its file and go on with: automa resume --reload":
    "{name} ist eine Datentabelle. Um sie zu ändern, bearbeite ihre Datei und mach so weiter: automa resume --reload"
  "{name} is a question. Type the answer alone when it is asked, or undo an answer that was wrong.":
    "{name} ist eine Frage. Gib nur die Antwort ein, wenn sie gestellt wird, oder nimm eine falsche Antwort zurück."
  "{name} is a level. It is chosen with --level when a game begins.":
    "{name} ist eine Stufe. Sie wird zu Beginn einer Partie mit --level gewählt."
  "{name} is part of the rules, and holds no value. Type {word} to see what can be corrected.":
    "{name} gehört zu den Regeln und enthält keinen Wert. {word} zeigt, was sich korrigieren lässt."
  "{name} can only be set with =.": "{name} lässt sich nur mit = setzen."
  "{name} is corrected part by part: {known}.": "{name} wird in Teilen korrigiert: {known}."
  "{value} is not in {name}.": "{value} gibt es in {name} nicht."
  "{reason}": "{reason}"
  "{name} cannot be {value}: the least is {low}.":
    "{name} kann nicht {value} sein: das Minimum ist {low}."
  "{name} cannot be {value}: the most is {high}.":
    "{name} kann nicht {value} sein: das Maximum ist {high}."
  "{name} must hold {needed}, not {count}.":
    "{name} braucht {needed} {needed|Eintrag|Einträge}, nicht {count}."
  The game is over. To change something, undo the last line first.:
    Die Partie ist zu Ende. Um etwas zu ändern, nimm erst die letzte Eingabe zurück.
  There is nothing to undo.: Es gibt nichts zurückzunehmen.
  There is nothing to redo.: Es gibt nichts zu wiederholen.
  That line is past the limit of {most} characters.:
    Diese Eingabe ist länger als die erlaubten {most} Zeichen.
  "To answer:": "Zum Antworten:"
  "To correct what the program holds ({word} lists it all):":
    "Zum Korrigieren der Werte im Programm ({word} zeigt alle):"
  "For what happens on the table:": "Für das, was am Tisch passiert:"
  "At any time, also with a / in front:": "Jederzeit, auch mit / davor:"
  Take back the last line. Add 3 for three lines.: Nimmt die letzte Eingabe zurück. Mit 3 dahinter drei Eingaben.
  Put it back again.: Stellt sie wieder her.
  Give every step of it, with formulas and lines.: Zeigt jeden Schritt davon, mit Formeln und Zeilen.
  Explain the last decision. Add 2 for the one before.:
    Erklärt die letzte Entscheidung. Mit 2 dahinter die vorletzte.
  Show all that the program holds.: Zeigt alle Werte im Programm.
  Show the Automa's score so far.: Zeigt Automas bisherige Punkte.
  Show the game so far. Add 5 for the last five lines.:
    Zeigt die bisherige Partie. Mit 5 dahinter die letzten fünf Eingaben.
  Show the rules in force.: Zeigt die geltenden Regeln.
  Show this.: Zeigt diese Hilfe.
  Stop. The game is saved already.: Hört auf. Die Partie ist schon gespeichert.

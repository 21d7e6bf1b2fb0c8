# yaml-language-server: $schema=../../../schema/translation.schema.json
format: 1
about: German, model-translated. The program's own words.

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
  "Where things stand:": "So steht es:"
  The rules were read afresh from their files. Undo now stops at the start of the current phase.:
    Die Regeln wurden neu aus ihren Dateien gelesen. Zurück geht es jetzt nur bis zum Anfang der laufenden Phase.
  This game cannot be replayed exactly as it was saved. It goes on from the start of its current phase, and undo stops there.:
    Diese Partie lässt sich nicht genau so nachspielen, wie sie gespeichert wurde. Sie geht am Anfang der laufenden Phase weiter, und weiter zurück geht es nicht.
  Your last {count} {count|line does|lines do} not give the same result now, and must be typed again.:
    "{count} {count|Eingabe|Eingaben} am Ende der Partie {count|ergibt|ergeben} jetzt etwas anderes. Gib sie bitte neu ein."
  The saved {name} no longer fits the rules and has its starting value. Please correct it.:
    Der gespeicherte Wert für {name} passt nicht mehr zu den Regeln und steht wieder auf dem Anfangswert. Bitte korrigiere ihn.
  The rules no longer have {name}. If it has a new name, please correct that.:
    In den Regeln gibt es {name} nicht mehr. Wenn es jetzt anders heißt, korrigiere bitte den neuen Wert.
  "The save was damaged: {count} {count|line|lines} could not be read, and all the rest is back. The original is kept as {path}.":
    "Der Spielstand war beschädigt: {count} {count|Zeile war|Zeilen waren} nicht lesbar, alles andere ist wieder da. Das Original bleibt als {path} erhalten."
  "The game is NOT being saved to {path}: {reason}. You can play on, and it is tried again after each line.":
    "Die Partie wird NICHT in {path} gespeichert: {reason}. Du kannst weiterspielen, ich versuche es nach jeder Eingabe erneut."
  The game is saved again, whole, in {path}.:
    Die Partie ist wieder vollständig in {path} gespeichert.
  The last lines could not be saved.:
    Die letzten Eingaben konnten nicht gespeichert werden.
  'The game is saved, and "automa resume" goes on with it: {path}':
    'Die Partie ist gespeichert, mit "automa resume" geht sie weiter: {path}'
  "The game is over. Winner: {side}.": "Die Partie ist zu Ende. Sieg: {side}."
  The game is over.: Die Partie ist zu Ende.
  Press Enter to leave, or type {word}.:
    Drücke Enter zum Beenden, oder gib {word} ein.
  "The Automa's score:": "Automas Wertung:"
  total: gesamt
  These rules keep no score.: Diese Regeln zählen keine Punkte.
  What would you like to play?: Was möchtest du spielen?
  Go on with {name}: Weiter mit {name}
  "A new game: {title}": "Neue Partie: {title}"
  Which level?: Welche Stufe?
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
  "To answer:": "Zum Antworten:"
  "To correct what the program holds ({word} lists it all):":
    "Zum Korrigieren der Werte im Programm ({word} zeigt alle):"
  "For what happens on the table:": "Für das, was am Tisch passiert:"
  "At any time, also with a / in front:": "Jederzeit, auch mit / davor:"
  Take back the last line. Add 3 for three lines.: Nimmt die letzte Eingabe zurück. Mit 3 dahinter drei Eingaben.
  Put it back again.: Stellt sie wieder her.
  Explain the last decision. Add 2 for the one before.:
    Erklärt die letzte Entscheidung. Mit 2 dahinter die vorletzte.
  Show all that the program holds.: Zeigt alle Werte im Programm.
  Show the Automa's score so far.: Zeigt Automas bisherige Punkte.
  Show the game so far. Add 5 for the last five lines.:
    Zeigt die bisherige Partie. Mit 5 dahinter die letzten fünf Eingaben.
  Show the rules in force.: Zeigt die geltenden Regeln.
  Show this.: Zeigt diese Hilfe.
  Stop. The game is saved already.: Hört auf. Die Partie ist schon gespeichert.
  Add a name to see any other rule, as in "{word} {name}".:
    Mit einem Namen dahinter siehst du jede andere Regel, etwa "{word} {name}".
  No rule has "{word}" in its name.: Keine Regel hat "{word}" im Namen.
  otherwise: sonst
  back with nothing played: im Kreis, nichts gespielt
  among {formula}: aus {formula}
  the leftmost: am weitesten links
  scenario, when, actions, then: Szenario, wenn, Aktionen, danach
  when, gives: wenn, ergibt
  Settings: Einstellungen
  Grids: Raster
  Tables: Tabellen
  Priority lists: Prioritätslisten
  Score: Wertung
  Actions: Aktionen
  Order of play: Spielablauf
  Terms: Begriffe
  Questions: Fragen
  Commands: Befehle
  Checks: Prüfungen
  Types: Typen
  State: Spielstand
  Dice: Würfel
  Decks: Stapel
  Data tables: Datentabellen
  Levels: Stufen
  Removed by variants: Von Varianten entfernt

names:
  # Words of expressions and steps
  and: und
  or: oder
  not: nicht
  in: in
  where: wo
  for: für
  if: wenn
  else: sonst
  it: es
  "true": wahr
  "false": falsch
  none: nichts
  let: sei
  move: verschiebe
  from: von
  to: nach
  answer: Antwort
  total: gesamt
  # Words of types
  number: Zahl
  text: Text
  "yes": ja
  "no": nein
  list: Liste
  of: von
  by: nach
  maybe: vielleicht
  action: Aktion
  pile: Stapel
  discards: Ablage
  reshuffle: neu_mischen
  # Built-in functions
  count: Anzahl
  any: gibt_es
  all: alle
  sum: Summe
  min: min
  max: max
  abs: Betrag
  ordinal: Ordnungszahl
  numbers: Zahlen
  first: erste
  last: letzte
  without: ohne
  reverse: umgekehrt
  sorted: sortiert
  distinct: verschiedene
  counts: Häufigkeiten
  place: Platz
  last_place: letzter_Platz
  starting_at: beginnend_bei
  every: jede
  can: kann
  ranked: nach_Priorität
  # Keys of a ruleset
  about: Beschreibung
  after: danach
  among: aus
  as_list: als_Liste
  ask: frage
  at: bei
  auto: automatisch
  avoid: meide
  bag: Beutel
  before: davor
  cards: Karten
  checks: Prüfungen
  choose: wähle
  columns: Spalten
  confirm: bestätige
  default: Vorgabe
  do: tue
  draw: ziehe
  each: für_jedes
  example: Beispiel
  faces: Seiten
  favour: bevorzuge
  fields: Felder
  file: Datei
  gives: ergibt
  go: gehe_zu
  hidden: verborgen
  highest: am_höchsten
  into: in
  is: ist
  keep: behalte
  lowest: am_niedrigsten
  needs: braucht
  note: Notiz
  offers: bietet_an
  order: Reihenfolge
  otherwise: sonst
  peek: sieh_an
  play: spiele
  prefer: Vorrang
  random: zufällig
  repeat: wiederhole
  roll: würfle
  rows: Zeilen
  say: Anweisung
  scenarios: Szenarien
  show: zeigen
  shown: angezeigt
  shuffle: mische
  sorted_by: sortiert_nach
  stand_in: Platzhalter
  start: Start
  stuck: festgefahren
  takes: nimmt
  then: danach
  try: versuche
  type: Typ
  typed: Eingabe
  unique: eindeutig
  until: bis
  values: Werte
  when: wenn
  when_empty: wenn_leer
  winner: Sieg

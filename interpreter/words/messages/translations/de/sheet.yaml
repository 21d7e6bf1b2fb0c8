# yaml-language-server: $schema=../../../../schema/translation.schema.json
format: 1
about: German, model-translated.

texts:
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
  rows_needed: nötige Zeilen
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

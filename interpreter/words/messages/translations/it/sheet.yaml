# yaml-language-server: $schema=../../../../schema/translation.schema.json
format: 1
about: Italian, model-translated.

texts:
  Add a name to see any other rule, as in "{word} {name}".:
    Aggiungi un nome per vedere un'altra regola, per esempio "{word} {name}".
  No rule has "{word}" in its name.: Nessuna regola ha "{word}" nel nome.
  otherwise: altrimenti
  back with nothing played: giro completo senza giocare
  among {formula}: tra {formula}
  the leftmost: più a sinistra
  scenario, when, actions, then: scenario, quando, azioni, poi
  when, gives: quando, risultato
  Settings: Impostazioni
  Grids: Griglie
  Tables: Tabelle
  Priority lists: Liste di priorità
  Score: Punteggio
  Actions: Azioni
  Order of play: Ordine di gioco
  Terms: Termini
  Questions: Domande
  Commands: Comandi
  Checks: Controlli
  Types: Tipi
  State: Stato
  Dice: Dadi
  Decks: Mazzi
  Data tables: Tabelle di dati
  Levels: Livelli
  Removed by variants: Tolto dalle varianti

names:
  # Words of expressions and steps
  and: e
  or: o
  not: non
  in: in
  where: dove
  for: per
  if: se
  else: altrimenti
  it: esso
  "true": vero
  "false": falso
  none: niente
  let: sia
  move: sposta
  from: da
  to: a
  answer: risposta
  total: totale
  # Words of types
  number: numero
  text: testo
  "yes": sì
  "no": "no"
  list: lista
  of: di
  by: per
  maybe: forse
  action: azione
  pile: mazzo
  discards: scarti
  reshuffle: rimescola
  # Built-in functions
  count: quanti
  any: esiste
  all: tutti
  sum: somma
  min: min
  max: max
  abs: assoluto
  ordinal: ordinale
  numbers: numeri
  first: primi
  last: ultimi
  without: senza
  reverse: al_contrario
  sorted: in_ordine
  distinct: diversi
  counts: conteggi
  place: posizione
  last_place: ultima_posizione
  starting_at: a_partire_da
  every: ogni
  can: può
  ranked: per_priorità
  # Keys of a ruleset
  about: descrizione
  after: dopo
  among: tra
  as_list: come_lista
  ask: chiedi
  at: a
  auto: automatico
  avoid: evita
  bag: sacchetto
  before: prima
  cards: carte
  checks: controlli
  choose: scegli
  columns: colonne
  confirm: conferma
  default: predefinito
  do: fai
  draw: pesca
  each: per_ogni
  example: esempio
  faces: facce
  favour: preferisci
  fields: campi
  file: file
  gives: risultato
  go: vai_a
  hidden: nascosto
  highest: massimo
  into: in
  is: è
  keep: tieni
  lowest: minimo
  needs: richiede
  note: nota
  offers: propone
  order: ordine
  otherwise: altrimenti
  peek: guarda
  play: gioca
  prefer: preferenze
  random: a_caso
  repeat: ripeti
  roll: tira
  rows: righe
  say: istruzione
  scenarios: scenari
  show: mostra
  shown: mostrato
  shuffle: mescola
  sorted_by: ordinato_per
  rows_needed: righe necessarie
  stand_in: fittizio
  start: inizio
  stuck: bloccato
  takes: riceve
  then: poi
  try: prova
  type: tipo
  typed: si_scrive
  unique: unico
  until: finché
  values: valori
  when: quando
  when_empty: se_vuoto
  winner: vincitore

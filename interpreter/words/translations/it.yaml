# yaml-language-server: $schema=../../../schema/translation.schema.json
format: 1
about: Italian, model-translated. The program's own words.

texts:
  yes, y, true: sì, s, vero
  no, n, false: no, n, falso
  none, nothing, nobody: niente, nessuno, nessuna, nulla
  roll: tira, lancia
  ok, okay: ok, avanti
  and: e
  undo: annulla
  redo: ripristina, rifai
  why: perché, perche'
  state: stato
  score: punteggio
  log: diario
  rules: regole
  help, ?: aiuto, ?
  quit, exit:
    esci
  "{title}, seed {seed}. Type {word} at any time.":
    "{title}, seme {seed}. Scrivi {word} quando vuoi."
  "Level: {level}.": "Livello: {level}."
  "Variant {name}: {about}": "Variante {name}: {about}"
  "{name} = {value} ({by})": "{name} = {value} ({by})"
  "{name} = {value} ({by}, which overrides the level {level})":
    "{name} = {value} ({by}, che prevale sul livello {level})"
  "Where things stand:": "Eravamo rimasti qui:"
  The rules were read afresh from their files. Undo now stops at the start of the current phase.:
    Le regole sono state rilette dai loro file. Ora si può annullare solo fino all'inizio della fase in corso.
  This game cannot be replayed exactly as it was saved. It goes on from the start of its current phase, and undo stops there.:
    Questa partita non si può ricostruire esattamente com'era salvata. Riparte dall'inizio della fase in corso, e non si può annullare più indietro.
  Your last {count} {count|line does|lines do} not give the same result now, and must be typed again.:
    "{count} {count|riga|righe} in fondo alla partita ora {count|dà|danno} un altro risultato: {count|va riscritta|vanno riscritte}."
  The saved {name} no longer fits the rules and has its starting value. Please correct it.:
    Il valore salvato di {name} non va più bene per le regole ed è tornato quello iniziale. Correggilo.
  The rules no longer have {name}. If it has a new name, please correct that.:
    Nelle regole non c'è più {name}. Se ora ha un altro nome, correggi quel valore.
  "The save was damaged: {count} {count|line|lines} could not be read, and all the rest is back. The original is kept as {path}.":
    "Il salvataggio era danneggiato: {count} {count|riga era illeggibile|righe erano illeggibili}, tutto il resto è recuperato. L'originale è conservato in {path}."
  "The game is NOT being saved to {path}: {reason}. You can play on, and it is tried again after each line.":
    "La partita NON viene salvata in {path}: {reason}. Puoi continuare a giocare: riprovo dopo ogni riga."
  The game is saved again, whole, in {path}.:
    La partita è di nuovo salvata, per intero, in {path}.
  The last lines could not be saved.:
    Non è stato possibile salvare le ultime righe.
  'The game is saved, and "automa resume" goes on with it: {path}':
    'La partita è salvata, e "automa resume" la riprende: {path}'
  "The game is over. Winner: {side}.":
    "La partita è finita. Vincitore: {side}."
  The game is over.: La partita è finita.
  Press Enter to leave, or type {word}.:
    Premi Invio per uscire, oppure scrivi {word}.
  "The Automa's score:": "Punteggio di Automa:"
  total: totale
  These rules keep no score.: Queste regole non tengono il punteggio.
  What would you like to play?: A cosa vuoi giocare?
  Go on with {name}: Riprendi {name}
  "A new game: {title}": "Nuova partita: {title}"
  Which level?: Quale livello?
  "Read: {value}.": "Ho letto: {value}."
  "Rolled: {value}.": "Tiro: {value}."
  "Stand-in answer: {value}.": "Risposta fittizia: {value}."
  "Read: {name} {values}": "Ho letto: {name} {values}"
  "{name} is now: {new}.": "{name}, ora: {new}."
  "{name} was {old} and is now {new}.": "{name}: prima {old}, ora {new}."
  "{name} is corrected.": "{name} è stato corretto."
  "{count} {count|line is|lines are} taken back.":
    "{count} {count|riga annullata|righe annullate}."
  "This no longer holds: \"{text}\"": "Questo non vale più: \"{text}\""
  "Take back: {text}": "Da annullare: {text}"
  "in this order: {keys}": "in quest'ordine: {keys}"
  "for example: {example}": "per esempio: {example}"
  "{word}: the program rolls": "{word}: tira il programma"
  "Enter: {value}": "Invio: {value}"
  go on: avanti
  "{word}: without that": "{word}: senza questo"
  "{count} face down": "{count} {count|coperta|coperte}"
  "{pile}; discards: {discards}": "{pile}; scarti: {discards}"
  Did you mean "{near}"?: Intendevi "{near}"?
  "{reason} For example: {example}": "{reason} Per esempio: {example}"
  'I cannot read "{word}". Expected: {known}.':
    'Non capisco "{word}". Puoi scrivere: {known}.'
  I expected a number at "{word}".: Mi aspettavo un numero in "{word}".
  There is no "{word}" in {name}.: In {name} non c'è "{word}".
  "{value} is not between {low} and {high}.":
    "{value} non è tra {low} e {high}."
  I cannot place "{word}".: Non so dove mettere "{word}".
  Something is missing at the end.: Manca qualcosa alla fine.
  "{needed} are needed together, and I read {count}.": Ne servono {needed} insieme, e ne leggo {count}.
  This question needs an answer.: A questa domanda serve una risposta.
  Press Enter to go on, or type ? to see what else you can type.:
    Premi Invio per continuare, o scrivi ? per vedere cos'altro puoi scrivere.
  I do not know "{word}".: Non conosco "{word}".
  "{name} cannot be used at this question. {about}":
    "{name} non si può usare a questa domanda. {about}"
  "A correction needs +, - or =. For example: {example}":
    "Per correggere serve +, - o =. Per esempio: {example}"
  There is nothing called "{word}" to correct.:
    Non c'è nulla da correggere che si chiami "{word}".
  'It has no part "{word}". Its parts are: {known}.':
    'Non ha una parte "{word}". Le sue parti sono: {known}.'
  "{name} is worked out from other things. Correct those instead.":
    "{name} si calcola da altri valori. Correggi quelli."
  "{name} can only be set with =.": "{name} si può cambiare solo con =."
  "{name} is corrected part by part: {known}.": "{name} si corregge una parte alla volta: {known}."
  "{value} is not in {name}.": In {name} non c'è {value}.
  "{reason}": "{reason}"
  "{name} cannot be {value}: the least is {low}.":
    "{name} non può valere {value}: il minimo è {low}."
  "{name} cannot be {value}: the most is {high}.":
    "{name} non può valere {value}: il massimo è {high}."
  "{name} must hold {needed}, not {count}.":
    "{name} deve avere {needed} {needed|elemento|elementi}, non {count}."
  The game is over. To change something, undo the last line first.:
    La partita è finita. Per cambiare qualcosa, prima annulla l'ultima riga.
  There is nothing to undo.: Non c'è niente da annullare.
  There is nothing to redo.: Non c'è niente da ripristinare.
  That line is past the limit of {most} characters.:
    Questa riga supera il limite di {most} caratteri.
  That is a fault in the rules, and nothing has changed. Correct the state, or mend the file and use "automa resume --reload".:
    È un errore nelle regole, e nulla è cambiato. Correggi lo stato, oppure sistema il file e usa "automa resume --reload".
  "{text} is none here, and a value is needed.":
    Qui {text} è vuoto, ma serve un valore.
  An empty list has no least or greatest number.:
    Una lista vuota non ha né minimo né massimo.
  There is no place {place} in a list of {count}.:
    Non c'è la posizione {place} in una lista di {count} {count|elemento|elementi}.
  This divides by zero.: Qui si divide per zero.
  No row of {rule} matches.: Nessuna riga di {rule} si applica.
  There is no scenario {number}, for the grid has {count}.:
    "Non c'è lo scenario {number}: la griglia ne ha {count}."
  The grid {name} goes round with nothing to do, and has no "stuck" row.:
    La griglia {name} gira a vuoto e non ha una riga "stuck".
  The deck {name} has no card left to draw.:
    Il mazzo {name} non ha più carte da pescare.
  The die does not have {count} different faces.:
    Il dado non ha {count} facce diverse.
  "{name} is past the limit on numbers, {most}.":
    "{name} supera il limite per i numeri, {most}."
  A list has grown past the limit of {most} items.:
    Una lista ha superato il limite di {most} elementi.
  "{rule} does not come to an end: one line's work is past the limit of {most} steps.":
    "{rule} non finisce mai: una sola riga supera il limite di {most} passi."
  Actions call actions past the depth limit of {most}.:
    Le azioni si richiamano oltre il limite di {most} livelli.
  The Automa has not decided anything yet.: Automa non ha ancora deciso nulla.
  "Behind the question:": "Dietro la domanda:"
  "The marker is at: {result}.": "Il segnalino è su: {result}."
  "Row {name}: {formula}? {result|Yes|No}.":
    "Riga {name}: {formula}? {result|Sì|No}."
  "Row {name}: always.": "Riga {name}: sempre."
  "Action {name}: {result|possible|not possible, so skipped}.":
    "Azione {name}: {result|possibile|impossibile, quindi saltata}."
  "Action {name} needs {formula}: {result|possible|not possible, so skipped}.":
    "L'azione {name} richiede {formula}: {result|possibile|impossibile, quindi saltata}."
  "By your answer: {result|yes|no}.": "Secondo la tua risposta: {result|sì|no}."
  "Priority list {name}, among: {result}.":
    "Lista di priorità {name}, tra: {result}."
  "{name} ({formula}) leaves: {result}.":
    "{name} ({formula}) lascia: {result}."
  "So it takes: {result}.": "Quindi sceglie: {result}."
  "Priority list {name} gives the order: {result}.":
    "La lista di priorità {name} dà l'ordine: {result}."
  "It gives: {result}.": "Risultato: {result}."
  The marker has come back with nothing played.:
    Il segnalino ha fatto il giro senza giocare nulla.
  as printed: da regolamento
  our ruling: nostra interpretazione
  unchecked: non verificato
  variant {name}: variante {name}
  "To answer:": "Per rispondere:"
  "To correct what the program holds ({word} lists it all):":
    "Per correggere i dati del programma ({word} li elenca tutti):"
  "For what happens on the table:": "Per ciò che succede al tavolo:"
  "At any time, also with a / in front:":
    "In ogni momento, anche con / davanti:"
  Take back the last line. Add 3 for three lines.: Annulla l'ultima riga. Aggiungi 3 per tre righe.
  Put it back again.: Rimette la riga annullata.
  Explain the last decision. Add 2 for the one before.:
    Spiega l'ultima decisione. Aggiungi 2 per quella prima.
  Show all that the program holds.: Mostra tutti i dati del programma.
  Show the Automa's score so far.: Mostra il punteggio attuale di Automa.
  Show the game so far. Add 5 for the last five lines.:
    Mostra la partita fin qui. Aggiungi 5 per le ultime cinque righe.
  Show the rules in force.: Mostra le regole in vigore.
  Show this.: Mostra questo aiuto.
  Stop. The game is saved already.: Esce. La partita è già salvata.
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

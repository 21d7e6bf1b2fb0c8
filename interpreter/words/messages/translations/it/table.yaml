# yaml-language-server: $schema=../../../../schema/translation.schema.json
format: 1
about: Italian, model-translated.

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
  "In this language, some letters mean something else: {changes}.":
    "In questa lingua alcune lettere hanno un altro significato: {changes}."
  "{letter} = {now} (not {before})":
    "{letter} = {now} (non {before})"
  "Where things stand:": "Eravamo rimasti qui:"
  your choice: scelta tua
  The game is over. The Automa wins.: La partita è finita. Vince l'Automa.
  The game is over. You win!: La partita è finita. Hai vinto!
  "The game is over. Winner: {side}.":
    "La partita è finita. Vincitore: {side}."
  The game is over.: La partita è finita.
  Press Enter to leave, or type {word}.:
    Premi Invio per uscire, oppure scrivi {word}.
  "The Automa's score:": "Punteggio di Automa:"
  total: totale
  These rules keep no score.: Queste regole non tengono il punteggio.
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
  That does not fit here.: Questo qui non va bene.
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
  "{name} is a setting. To change it, stop the game and go on with: {command}":
    "{name} è un'impostazione. Per cambiarla, esci e riprendi con: {command}"
  "{name} is a line of the score, which is worked out. Type {word} to see what can be corrected.":
    "{name} è una voce del punteggio, che viene calcolata. Scrivi {word} per vedere cosa si può correggere."
  "{name} is a data table. To change it, edit its file and go on with: automa resume --reload":
    "{name} è una tabella di dati. Per cambiarla, modifica il suo file e riprendi con: automa resume --reload"
  "{name} is a question. Type the answer alone when it is asked, or undo an answer that was wrong.":
    "{name} è una domanda. Scrivi solo la risposta quando viene posta, o annulla una risposta sbagliata."
  "{name} is a level. It is chosen with --level when a game begins.":
    "{name} è un livello. Si sceglie con --level quando inizia una partita."
  "{name} is part of the rules, and holds no value. Type {word} to see what can be corrected.":
    "{name} fa parte delle regole e non contiene un valore. Scrivi {word} per vedere cosa si può correggere."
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
  "To answer:": "Per rispondere:"
  "To correct what the program holds ({word} lists it all):":
    "Per correggere i dati del programma ({word} li elenca tutti):"
  "For what happens on the table:": "Per ciò che succede al tavolo:"
  "At any time, also with a / in front:":
    "In ogni momento, anche con / davanti:"
  Take back the last line. Add 3 for three lines.: Annulla l'ultima riga. Aggiungi 3 per tre righe.
  Put it back again.: Rimette la riga annullata.
  Give every step of it, with formulas and lines.: Ne mostra ogni passo, con formule e righe.
  Explain the last decision. Add 2 for the one before.:
    Spiega l'ultima decisione. Aggiungi 2 per quella prima.
  Show all that the program holds.: Mostra tutti i dati del programma.
  Show the Automa's score so far.: Mostra il punteggio attuale di Automa.
  Show the game so far. Add 5 for the last five lines.:
    Mostra la partita fin qui. Aggiungi 5 per le ultime cinque righe.
  Show the rules in force.: Mostra le regole in vigore.
  Show this.: Mostra questo aiuto.
  Stop. The game is saved already.: Esce. La partita è già salvata.

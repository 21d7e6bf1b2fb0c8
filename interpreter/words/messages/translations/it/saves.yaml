# yaml-language-server: $schema=../../../../schema/translation.schema.json
format: 1
about: Italian, model-translated.

texts:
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
  The save is nearly as large as a save may be. When it is full, its oldest lines are forgotten, as far as the start of the current phase.:
    Il salvataggio ha quasi raggiunto la dimensione massima. Quando sarà pieno, le righe più vecchie verranno dimenticate, al massimo fino all'inizio della fase in corso.
  The save was full and has forgotten its oldest lines. The game is safe, but after a resume undo reaches back only {count} {count|line|lines} from here.:
    Il salvataggio era pieno e ha dimenticato le righe più vecchie. La partita è al sicuro, ma dopo la ripresa si potrà tornare indietro da qui solo di {count} {count|riga|righe}.
  This game is closed. Resume it to play on.:
    Questa partita è chiusa. Riprendila per continuare a giocare.
  There is no line {number}. The game has {count} {count|line|lines} so far.:
    La riga {number} non c'è. Finora la partita ha {count} {count|riga|righe}.

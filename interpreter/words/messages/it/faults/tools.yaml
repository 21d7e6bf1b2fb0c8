# Italian, model-translated.
no_auto: ["La domanda `{name}` non ha una risposta per il gioco automatico.", "Dalle un `auto` o un `default`."]
auto_asks: ["I passi `auto` di `{name}` fanno una domanda o escono dalla fase.", "Devono solo impostare `answer`."]
endless: ["Una partita automatica ha superato il limite di {most} domande senza finire.", "Controlla che le risposte sostitutive portino a una fine."]
in_simulation: ["Una partita simulata ha incontrato l'errore qui sopra.", "Per vederla: {command}"]
sticks: ["Una partita di prova qui non può proseguire: {problem}", "Proteggi questa regola con una condizione, o cambia ciò che porta fin qui."]
sticks_by_change: ["Con questa modifica una partita non può proseguire: {problem}", "Una partita di prova si è bloccata in `{rule}`. Cambia anche quella regola, o annulla questa modifica."]
no_examples: ["Non ci sono esempi per `{name}`.", "Scrivili in {file}, o indica un file: automa test REGOLE FILE"]
example_failed: ["L'esempio \"{name}\" non riesce: {what}", "{details}"]
example_input: ["{reason}", "{advice}"]
not_on_windows: ["Windows non permette di chiamare `{name}` un file o una cartella.", "Scegli un altro nome."]
# How an example fails
line_refused: la riga "{line}" viene rifiutata {at_the_end|a partita finita|a `{question}`}. {why}
other_refusal: "era atteso un rifiuto con quel testo, {any|e invece è arrivato: {got}|ma non ce n'è stato nessuno}"
not_said: a questo punto era atteso "{text}", in:{said}
said_anyway: non era atteso "{text}", in:{said}
did_not_fire: la regola {path} non è scattata.
not_as_expected: "{name} non è come previsto.\n  atteso: {expected}\n  ottenuto: {actual}"
the_question: la domanda
the_winner: il vincitore
last_decision: La sua ultima decisione:{why}

# Italian, model-translated. The English is each key's description in schema/.
ruleset: Le regole di un Automa.
ruleset.format: "La versione del formato del file. Scrivi `format: 1`."
ruleset.id: "Il nome breve del regolamento: lettere, cifre, - e _."
ruleset.title: Il nome del gioco.
ruleset.about: Una frase che dice che cos'è e di chi sono queste regole.
ruleset.printed: Queste regole seguono un foglio stampato, quindi `why more` le dice come stampate, se non sono contrassegnate.
ruleset.unattended: La variante che entra nel gioco automatico, o `false` se queste regole richiedono un giocatore.
ruleset.auto: Con `random`, il gioco automatico risponde a caso alle domande senza `auto` o `roll`.
ruleset.include: I file che contengono altre sezioni di queste regole.
ruleset.include.items: Il percorso di un file, a partire da questo.
ruleset.settings: I valori che un livello, una variante o `--set` possono cambiare.
ruleset.settings.additionalProperties: Un'impostazione.
ruleset.settings.additionalProperties.default: Il suo valore, se niente lo cambia.
ruleset.settings.additionalProperties.about: Che cosa significa.
ruleset.bots: Più bot che giocano con queste regole.
ruleset.bots.names: I bot, nell'ordine in cui entrano in partita.
ruleset.bots.names.items: Il nome di un bot, in una parola.
ruleset.bots.own: Lo stato, i mazzi, le griglie, i dadi e le impostazioni che ogni bot ha per sé.
ruleset.bots.own.items: Un nome.
ruleset.default_level: Il livello usato se non se ne sceglie uno.
ruleset.levels: I livelli di difficoltà.
ruleset.levels.additionalProperties: Le impostazioni che questo livello cambia, e il suo `about`, `ruling` o `unchecked`.
ruleset.types: I tipi di cose che ci sono nel gioco.
ruleset.types.additionalProperties: Un altro nome per un tipo, alcuni valori con un nome, o un record con dei campi.
ruleset.types.additionalProperties.values: "I valori in ordine: una lista di nomi o numeri, un intervallo come 1..12, o ogni nome con le sue lettere."
ruleset.types.additionalProperties.values.additionalProperties: Le lettere del valore, oppure `typed` e i suoi campi.
ruleset.types.additionalProperties.values.additionalProperties.typed: Le lettere o i segni che un giocatore può digitare per indicarlo.
ruleset.types.additionalProperties.values.items: "Un nome: lettere, cifre e _, con una lettera all'inizio. Oppure un numero, o un intervallo di numeri."
ruleset.types.additionalProperties.paths: "Fa dei valori una mappa. Ogni percorso si scrive una volta, come in `[1-2-3, 3-keep]` o `1: [2, 3]`."
ruleset.types.additionalProperties.typed: I modi di digitare un valore con campi, come "{colour}{price}".
ruleset.types.additionalProperties.typed.items: I modi di digitare un valore con campi, come "{colour}{price}".
ruleset.types.additionalProperties.shown: Come si mostra un valore con campi, per esempio "{colour} {price}".
ruleset.dice: I dadi che il programma può tirare.
ruleset.dice.additionalProperties: Un dado.
ruleset.dice.additionalProperties.faces: Un intervallo come 1..6, una lista di facce, o un'espressione che le dà a ogni tiro.
ruleset.data: Tabelle di dati, per i mazzi e da consultare.
ruleset.data.additionalProperties: Una tabella di dati.
ruleset.data.additionalProperties.unique: Le colonne in cui nessun valore può comparire due volte.
ruleset.data.additionalProperties.unique.items: Le colonne in cui nessun valore può comparire due volte.
ruleset.data.additionalProperties.rows: Le righe.
ruleset.data.additionalProperties.file: Un file CSV o .xlsx che contiene le righe.
ruleset.data.additionalProperties.rows_needed: Quante righe servono per una partita.
ruleset.data.additionalProperties.shown: Come si mostra una riga.
ruleset.data.additionalProperties.stand_in: Segna le righe come inventate. Viene detto a ogni avvio, finché non se ne caricano altre.
ruleset.decks: I mazzi e i sacchetti tenuti dal programma. Ognuno ha `pile` e `discards`.
ruleset.decks.additionalProperties: Un mazzo.
ruleset.decks.additionalProperties.cards: "Il nome di una tabella di dati, o le carte stesse: testi, o ognuna con le sue colonne. Oppure un'espressione; o, con `of`, dei valori."
ruleset.decks.additionalProperties.quantity: "Quante copie ci sono di ogni carta: il nome di una colonna, o un'espressione qualsiasi."
ruleset.decks.additionalProperties.stacked_by: "La colonna con lo stadio di ogni carta. All'inizio lo stadio più basso è in cima, e ognuno è mescolato a sé."
ruleset.decks.additionalProperties.shuffle_after: "La colonna che segna le carte dopo le quali il mazzo si mescola con i suoi scarti."
ruleset.decks.additionalProperties.used_once: "La colonna che segna le carte che escono dal gioco una volta pescate."
ruleset.decks.additionalProperties.bag: Ogni pescata è casuale.
ruleset.decks.additionalProperties.show: Fa parte del quadro.
ruleset.decks.additionalProperties.when_empty: "`reshuffle`, che è il valore predefinito, o i passi da fare quando serve una carta e il mazzo è vuoto."
ruleset.state: Ciò di cui il programma tiene traccia. Il giocatore può correggere tutto.
ruleset.state.additionalProperties: Un elemento dello stato.
ruleset.state.additionalProperties.start: Il suo primo valore, che può leggere impostazioni, dati e altro stato.
ruleset.state.additionalProperties.min: Il valore minimo.
ruleset.state.additionalProperties.max: Il valore massimo.
ruleset.state.additionalProperties.is: Si calcola da questa espressione, e non viene mai memorizzato.
ruleset.state.additionalProperties.sorted_by: Il campo secondo cui questa lista resta sempre in ordine crescente.
ruleset.state.additionalProperties.show: Fa parte del quadro.
ruleset.state.additionalProperties.hidden: Giocatori e programmi non lo vedono.
ruleset.state.additionalProperties.as_list: I programmi ricevono questo `T by K` come lista.
ruleset.terms: Nomi per delle espressioni.
ruleset.terms.additionalProperties: Un'espressione, oppure `is` con i dettagli.
ruleset.terms.additionalProperties.is: L'espressione.
ruleset.flow: Le fasi, che si svolgono in ordine. Dopo l'ultima la partita finisce.
ruleset.flow.additionalProperties: Una fase.
ruleset.flow.additionalProperties.when: La fase si salta se questo non vale.
ruleset.flow.additionalProperties.as_soon_as: "Appena questo vale, si passa subito a questa fase, come per una partita che finisce in anticipo."
ruleset.flow.additionalProperties.repeat: Fa un round delle fasi da una precedente fino a questa.
ruleset.flow.additionalProperties.repeat.from: La prima fase del round.
ruleset.tables: Tabelle in cui conta la prima riga che vale.
ruleset.tables.additionalProperties: Righe con un nome. La prima il cui `when` vale dà il risultato.
ruleset.tables.additionalProperties.additionalProperties: Una riga.
ruleset.tables.additionalProperties.additionalProperties.when: La condizione. Una riga che non ne ha vale sempre.
ruleset.tables.additionalProperties.additionalProperties.gives: Il risultato.
ruleset.places: Per ogni tipo di pezzo, le liste e i mazzi in cui può trovarsi. Così a `move` non serve `from`.
ruleset.places.additionalProperties: I nomi delle liste e dei mazzi.
ruleset.places.additionalProperties.items: Una lista o un mazzo.
ruleset.priorities: Le liste di priorità.
ruleset.priorities.additionalProperties: Una lista di priorità.
ruleset.priorities.additionalProperties.then: "La lista di priorità i cui criteri vengono dopo: `discard`, `discard from cheap` o `discard from cheap to weak`."
ruleset.priorities.additionalProperties.among: La lista da cui scegliere.
ruleset.priorities.additionalProperties.prefer: Criteri con un nome, in ordine. Ognuno tiene i migliori, e tra quelli che restano vince il più a sinistra.
ruleset.priorities.additionalProperties.prefer.additionalProperties: Un criterio.
ruleset.priorities.additionalProperties.prefer.additionalProperties.when: Il criterio conta solo se questo vale.
ruleset.priorities.additionalProperties.prefer.additionalProperties.lowest: Tiene quelli per cui questo numero è più basso.
ruleset.priorities.additionalProperties.prefer.additionalProperties.highest: Tiene quelli per cui questo numero è più alto.
ruleset.priorities.additionalProperties.prefer.additionalProperties.favour: Tiene quelli per cui questo vale, se ce ne sono.
ruleset.priorities.additionalProperties.prefer.additionalProperties.avoid: Scarta quelli per cui questo vale, a meno che siano tutti.
ruleset.priorities.additionalProperties.prefer.additionalProperties.by: Tiene quelli il cui valore viene prima in `order`, o nel suo tipo.
ruleset.priorities.additionalProperties.prefer.additionalProperties.order: L'ordine per `by` o, se manca, per i candidati stessi. Ciò che tralascia viene per ultimo.
ruleset.priorities.additionalProperties.prefer.additionalProperties.random: "Ne tiene uno a caso. Scrivi `random: true`."
ruleset.priorities.additionalProperties.prefer.additionalProperties.because_tie: "Per `why`, sull'ultimo criterio: una proposizione che dice perché il candidato `it` vince se resta un pareggio."
ruleset.grids: Griglie di scenari, ognuna con un segnalino dello stesso nome.
ruleset.grids.additionalProperties: Una griglia.
ruleset.grids.additionalProperties.scenarios: Gli scenari, numerati da 1 in quest'ordine.
ruleset.grids.additionalProperties.scenarios.additionalProperties: Righe con un nome. Si prende la prima il cui `when` vale.
ruleset.grids.additionalProperties.scenarios.additionalProperties.additionalProperties: Una riga.
ruleset.grids.additionalProperties.scenarios.additionalProperties.additionalProperties.when: La condizione. Una riga che non ne ha vale sempre.
ruleset.grids.additionalProperties.scenarios.additionalProperties.additionalProperties.do: Le azioni, una per turno. Quella che non è possibile si salta.
ruleset.grids.additionalProperties.scenarios.additionalProperties.additionalProperties.do.items: Le azioni, una per turno. Quella che non è possibile si salta.
ruleset.grids.additionalProperties.scenarios.additionalProperties.additionalProperties.then: Il nome dello scenario che viene dopo.
ruleset.grids.additionalProperties.stuck: Che cosa succede quando il segnalino torna a uno scenario senza che sia stato fatto nulla.
ruleset.grids.additionalProperties.stuck.do: "Azioni: si esegue la prima possibile."
ruleset.grids.additionalProperties.stuck.do.items: "Azioni: si esegue la prima possibile."
ruleset.grids.additionalProperties.stuck.then: Il nome dello scenario che viene dopo.
ruleset.actions: Ciò che l'Automa può fare.
ruleset.actions.additionalProperties: Un'azione.
ruleset.actions.additionalProperties.needs: È possibile solo se questo vale.
ruleset.actions.additionalProperties.choose: Nomi, ognuno per la scelta di una lista di priorità. L'azione non è possibile se una non trova niente.
ruleset.actions.additionalProperties.choose.additionalProperties: La lista di priorità.
ruleset.actions.additionalProperties.otherwise: I passi che si fanno al suo posto se non è possibile.
ruleset.questions: Ciò che si chiede al giocatore.
ruleset.questions.additionalProperties: Una domanda.
ruleset.questions.additionalProperties.when: Se questo non vale, la domanda non viene fatta e si prende la risposta predefinita.
ruleset.questions.additionalProperties.text: La domanda.
ruleset.$defs.default: La risposta che si dà con il solo Invio.
ruleset.questions.additionalProperties.example: Una risposta di esempio, così come si scrive.
ruleset.questions.additionalProperties.roll: Il dado che il programma tira se il giocatore digita `roll`, e nel gioco automatico.
ruleset.$defs.among: I valori ammessi come risposta; per una lista, da dove vengono i suoi elementi.
ruleset.questions.additionalProperties.suggests: Risposte probabili, che hanno un tasto; un'espressione che le dà, o una lista di file. Ogni altra risposta resta possibile.
ruleset.questions.additionalProperties.suggests.items: Una fila.
ruleset.questions.additionalProperties.suggests.items.field: Il campo della risposta che riempie. Se manca, tutta la risposta.
ruleset.questions.additionalProperties.suggests.items.label: Come si chiama la fila.
ruleset.questions.additionalProperties.suggests.items.among: Che cosa c'è da toccare.
ruleset.questions.additionalProperties.suggests.items.gives: La risposta per `it`. Se manca, la risposta è `it`.
ruleset.questions.additionalProperties.suggests.items.text: Le parole sul tasto per `it`.
ruleset.questions.additionalProperties.keeps: Dove si può conservare un effetto per ogni volta, così che `offers` lo trovi.
ruleset.questions.additionalProperties.keeps.in: Una lista di record nello stato.
ruleset.questions.additionalProperties.keeps.at: I posti in quella lista, da 1, dei pezzi che agiscono ora.
ruleset.questions.additionalProperties.keeps.field: Il loro campo di tipo `maybe text`.
ruleset.looks.questions.additionalProperties.changes: I numeri dello stato che un effetto può cambiare qui, prima il più probabile.
ruleset.looks.questions.additionalProperties.changes.items: Il nome di una parte dello stato.
ruleset.looks.questions.additionalProperties.buttons: I comandi che hanno un pulsante a questa domanda.
ruleset.looks.questions.additionalProperties.buttons.items: Il nome di un comando.
ruleset.looks.state.additionalProperties: Come viene disegnato, e come si dice un suo cambiamento.
ruleset.looks.state.additionalProperties.on_gain: Che cosa si dice quando questo numero sale di `{n}`, senza punto finale.
ruleset.looks.state.additionalProperties.on_loss: Che cosa si dice quando questo numero scende di `{n}`, senza punto finale.
ruleset.questions.additionalProperties.offers: Testi. Quelli che sono correzioni si applicano con il solo Invio.
ruleset.$defs.auto: "La risposta nel gioco automatico: `random`, un'espressione, una per ogni chiave, una lista di valori, o una lista di passi che impostano `answer`."
ruleset.commands: Ciò che il giocatore può digitare a qualsiasi domanda.
ruleset.commands.additionalProperties: Un comando.
ruleset.commands.additionalProperties.about: A che cosa serve. Lo mostra `help`.
ruleset.commands.additionalProperties.at: Le domande a cui si può digitare, se non sono tutte.
ruleset.commands.additionalProperties.at.items: Le domande a cui si può digitare, se non sono tutte.
ruleset.commands.additionalProperties.among: Per ogni valore che prende, la lista da cui deve venire. L'app propone il comando quando si tocca un pezzo del genere.
ruleset.commands.additionalProperties.among.additionalProperties: La lista da cui deve venire questo valore.
ruleset.commands.additionalProperties.example: Valori di esempio, come si digitano dopo il comando.
ruleset.score: Le voci del punteggio dell'Automa. `total` è la loro somma.
ruleset.score.additionalProperties: Un'espressione, oppure `is` con i dettagli.
ruleset.score.additionalProperties.is: L'espressione.
ruleset.score.additionalProperties.side: "Di chi è la voce: un contendente, più d'uno, o `all`. Se manca, è dell'Automa o di ogni bot."
ruleset.score.additionalProperties.side.items: Un contendente.
ruleset.measures: Numeri di cui una simulazione fa la media a fine partita.
ruleset.measures.additionalProperties: Un'espressione, oppure `is` con i dettagli.
ruleset.measures.additionalProperties.is: L'espressione.
ruleset.looks: Come l'app disegna il gioco, e un aiuto più lungo. Nulla di questo cambia una regola.
ruleset.looks.game: Il gioco stesso.
ruleset.looks.set_up: Le impostazioni che la preparazione mostra per prime.
ruleset.looks.set_up.items: Il nome di un'impostazione.
ruleset.looks.progress: I numeri sotto `state` che dicono a che punto è la partita.
ruleset.looks.progress.items: Il nome di una voce di stato.
ruleset.looks.turns: Dove lo stato dice a chi tocca.
ruleset.looks.turns.order: La voce di stato che elenca le parti, una per ogni turno del round.
ruleset.looks.turns.at: La voce di stato con il numero del turno in corso, o 0 fuori dai turni.
ruleset.looks.ways: I modi di giocare, per id di variante o `usual` per nessuna. Il primo è quello consigliato.
ruleset.looks.ways.additionalProperties: Un modo di giocare.
ruleset.looks.ways.additionalProperties.label: Il suo titolo.
ruleset.looks.ways.additionalProperties.help: Che cosa chiede al giocatore.
ruleset.looks.types: Tipi e tabelle di dati, per nome.
ruleset.looks.types.additionalProperties: Come si disegna questo tipo.
ruleset.looks.types.additionalProperties.text: Come l'app mostra un valore con campi, al posto del suo `shown`.
ruleset.looks.types.additionalProperties.values: I valori del tipo, per nome.
ruleset.looks.types.additionalProperties.fields: I campi del tipo, per nome.
ruleset.looks.state: Voci di stato, mazzi e griglie, per nome.
ruleset.looks.settings: Impostazioni, per nome.
ruleset.looks.terms: Termini, per nome.
ruleset.looks.terms.additionalProperties: Un'etichetta.
ruleset.looks.commands: Comandi, per nome.
ruleset.looks.commands.additionalProperties: Un colore, un'icona e un'etichetta.
ruleset.looks.commands.additionalProperties.takes: I valori che prende, per nome.
ruleset.looks.commands.additionalProperties.takes.additionalProperties: Come lo chiama il modulo dell'app.
ruleset.looks.actions: Azioni, per nome.
ruleset.looks.flow: Fasi, per nome.
ruleset.looks.questions: Domande, per nome.
ruleset.looks.questions.additionalProperties: Come si disegna la risposta, e l'aiuto.
ruleset.looks.questions.additionalProperties.text: La domanda come la pone l'app, dove non si scrive nulla. Può usare i segnaposto del testo della domanda.
ruleset.looks.questions.additionalProperties.label: Le parole sul pulsante per proseguire o, accanto a una risposta predefinita, su quello che apre le altre.
ruleset.$defs.type: "Un tipo: `number`, `number 1..6`, `yes or no`, `text`, `action`, un nome di `types`, `list of T`, `list of 3 T`, `maybe T` o `T by K`."
ruleset.$defs.takes: I valori da fornire, in ordine, ognuno con il suo tipo.
ruleset.$defs.about: "Per la scheda di aiuto: questa regola con parole tue. I segnaposto possono indicare impostazioni. `false` tralascia la regola."
ruleset.$defs.because: "Per `why`: una proposizione che dice perché questa regola vale, come `ha {coins} monete`."
ruleset.$defs.because_not: "Per `why`: una proposizione che dice perché questa regola non vale, o perché il candidato `it` viene scartato."
ruleset.$defs.ruling: Segna questo come una tua decisione dove il regolamento stampato tace, e dice perché.
ruleset.$defs.unchecked: Segna questo come un dato non confrontato con il gioco stampato.
ruleset.$defs.times: Quante volte si gioca.
ruleset.$defs.counter: Il nome della voce di stato che conta le volte, a partire da 1.
ruleset.$defs.turns: Si gioca una volta per ciascuno, come in `who in order`. La lista si rilegge dopo ogni turno.
ruleset.$defs.until: Si rigioca finché questo non diventa vero o, con `turns`, fino a `all passed`.
ruleset.$defs.before: I passi che vengono per primi. Pensato per le varianti.
ruleset.$defs.note: Dice al giocatore che cosa è successo, prima dei passi di `do`.
ruleset.$defs.say: Dice al giocatore che cosa fare sul tavolo, prima dei passi di `do`.
ruleset.$defs.do: I passi.
ruleset.$defs.after: I passi che vengono per ultimi, anche quando `go` interrompe gli altri. Pensato per le varianti.
ruleset.$defs.checks: Condizioni con un nome che devono valere, ognuna con ciò che va detto al giocatore se non vale.
ruleset.$defs.checks.additionalProperties: Un controllo.
ruleset.$defs.checks.additionalProperties.needs: La condizione.
ruleset.$defs.checks.additionalProperties.else: Perché la riga viene rifiutata.
ruleset.$defs.fields: I campi, in ordine, ognuno con il suo tipo.
ruleset.$defs.fields.additionalProperties: Il tipo di un campo.
ruleset.$defs.fields.additionalProperties.hidden: Giocatori e programmi non lo vedono.
ruleset.$defs.colour: '`red`, `orange`, `yellow`, `green`, `teal`, `blue`, `purple`, `pink`, `brown`, `grey`, `black`, `white`, o "#rrggbb" tra virgolette.'
ruleset.$defs.icon: Un nome di docs/icons.md, un'emoji, o un'immagine come coin.png.
ruleset.$defs.shape: Si disegna come carta, dado o segnalino.
ruleset.$defs.usual: I valori che questo numero ha di solito. Ricevono dei pulsanti.
ruleset.$defs.usual.items: Un numero intero.
ruleset.$defs.label: Come lo chiama l'app, al posto del suo nome.
ruleset.$defs.help: Un aiuto più lungo, chiuso finché non serve. I segnaposto possono indicare impostazioni.
ruleset.$defs.points: I punti numerati dell'aiuto.
ruleset.$defs.points.items: Un punto. Mettilo tra virgolette se contiene i due punti.
ruleset.$defs.image: "Un'immagine per l'aiuto: PNG, JPEG, GIF, WebP o SVG."
ruleset.$defs.look: Un colore e un'icona.
ruleset.$defs.look_of_value: Un colore, un'icona e un'etichetta e, per i numeri, una forma e i valori consueti.
ruleset.$defs.look_with_help: Un colore, un'icona e l'aiuto.
ruleset.$defs.look_with_help.heading: Come l'app chiama il passo che finisce alla `pause`.
ruleset.$defs.look_with_help.pause: L'app si ferma dopo ciò che questo dice, con queste parole sul tasto che prosegue.
ruleset.$defs.in_sight: Le voci di stato in vista in questo passo.
ruleset.$defs.in_sight.items: Il nome di una voce di stato.
ruleset.$defs.confirm: Una domanda che finisce con ?, o domande da sì o no e condizioni unite da `and`, `or` e `not`. Si verifica se tutto il resto vale.
ruleset.$defs.question: Il testo della domanda indicata da `confirm`, se non è sotto `questions`.
ruleset.$defs.step: "Un passo: una riga come `coins += 2` o il nome di un'azione, oppure un verbo come `say` o `ask` con i suoi dettagli."
ruleset.$defs.steps: Una lista di passi, o uno solo.
ruleset.$defs.steps.each: Esegue il passo per ogni elemento, come in `card in hand`.
ruleset.$defs.steps.repeat: Quante volte eseguire il passo.
ruleset.$defs.steps.until: "Ripete il passo finché questo non diventa vero. Si verifica dopo ogni volta. Accanto a `draw` può essere una domanda."
ruleset.$defs.steps.if: Esegue il passo solo se questo vale.
ruleset.$defs.steps.else: Che cosa succede se l'`if` o il `confirm` non vale.
ruleset.$defs.steps.do: I passi da fare in ordine.
ruleset.$defs.steps.say: Dice al giocatore che cosa fare sul tavolo.
ruleset.$defs.steps.note: Dice al giocatore che cosa è successo.
ruleset.$defs.steps.ask: "Che cosa chiedere al giocatore o che cosa aspettare, a parole; o il nome di una domanda, con gli eventuali valori tra parentesi."
ruleset.$defs.steps.one_of: "Azioni, di cui se ne esegue a caso una possibile. Con `into`, una lista qualsiasi, da cui si sceglie un elemento a caso."
ruleset.$defs.steps.roll: Il dado da tirare.
ruleset.$defs.steps.draw: Il mazzo da cui pescare. Le carte vanno negli scarti, a meno che `keep` sia `true`.
ruleset.$defs.steps.peek: Il mazzo di cui si guardano le prime carte, lasciandole lì.
ruleset.$defs.steps.shuffle: Il mazzo da mescolare, con i suoi scarti; o una lista, come `deck.pile`.
ruleset.$defs.steps.do_all: "Azioni: si eseguono in ordine tutte quelle possibili."
ruleset.$defs.steps.try: "Azioni: si esegue la prima possibile."
ruleset.$defs.steps.case: Un valore, i cui casi sono sotto `of`; oppure condizioni, ognuna con i suoi passi. Si prende la prima che vale.
ruleset.$defs.steps.case.additionalProperties: I passi per questa condizione.
ruleset.$defs.steps.of: I valori del `case`, ognuno con i suoi passi.
ruleset.$defs.steps.of.additionalProperties: I passi per questo valore, o [] per nessuno.
ruleset.$defs.steps.otherwise: "Che cosa succede se nessuna azione è possibile, o nessuna carta e nessun `case` corrisponde."
ruleset.$defs.steps.play: La griglia su cui eseguire la prossima azione possibile.
ruleset.$defs.steps.start: La griglia il cui segnalino va messo su uno scenario.
ruleset.$defs.steps.at: Il numero dello scenario, a partire da 1.
ruleset.$defs.steps.go: La fase a cui passare subito.
ruleset.$defs.steps.winner: Chiude la partita. Vince un valore del tipo `side`, una loro lista, o chi resta alla pari dopo una lista di priorità.
ruleset.$defs.steps.into: La voce di stato o il nome nuovo che riceve il risultato. Se manca, si usa il nome della domanda o del dado.
ruleset.$defs.steps.count: Quanti. Il risultato è allora una lista.
ruleset.$defs.steps.distinct: Non ci sono due tiri uguali.
ruleset.$defs.steps.keep: Le carte pescate non vanno negli scarti.
variant: Modifiche a un regolamento.
variant.format: "La versione del formato del file. Scrivi `format: 1`."
variant.id: "Il nome breve della variante: lettere, cifre, - e _."
variant.title: Il suo nome, come lo vedono i giocatori. Senza, si mostra l’id.
variant.extends: Il gioco o la variante che viene modificata, per nome o per percorso.
variant.about: Una frase che dice che cosa fa.
variant.set: Le impostazioni e i loro nuovi valori.
variant.data: Le tabelle di dati e i file che ne contengono le righe.
variant.data.additionalProperties: Un file CSV o .xlsx.
variant.change: Percorsi che esistono, ognuno con ciò che lo sostituisce.
variant.add: Percorsi che non esistono ancora, ognuno con il suo contenuto.
variant.add.additionalProperties: Il contenuto; oppure `value`, con `before` o `after` dove conta l'ordine.
variant.add.additionalProperties.before: Il vicino che viene subito dopo.
variant.add.additionalProperties.after: Il vicino che viene subito prima.
variant.add.additionalProperties.value: Il contenuto.
variant.reword: Frasi delle regole, o un loro pezzo, con la frase che ne prende il posto.
variant.reword.additionalProperties: La nuova frase.
variant.remove: I percorsi da togliere.
variant.remove.items: Un percorso.
examples: Esempi per `automa test`.
examples.format: "La versione del formato del file. Scrivi `format: 1`."
examples.examples: Ogni esempio sotto un nome che dice che cosa mostra.
examples.examples.additionalProperties: Un esempio.
examples.examples.additionalProperties.set: Le impostazioni per questo esempio.
examples.examples.additionalProperties.level: Il livello per questo esempio.
examples.examples.additionalProperties.seed: Il seme. Se manca, è 1.
examples.examples.additionalProperties.phase: La fase in cui comincia. Se manca, è la prima.
examples.examples.additionalProperties.given: Lo stato all'inizio, per percorso, come `coins` o `threats.red`.
examples.examples.additionalProperties.rolls: I prossimi risultati di ogni dado.
examples.examples.additionalProperties.rolls.additionalProperties: Una lista di risultati.
examples.examples.additionalProperties.shuffles: Le carte che una mescolata mette in cima a ogni mazzo o lista, o che escono per prime da un sacchetto.
examples.examples.additionalProperties.shuffles.additionalProperties: Le carte, dall'alto.
examples.examples.additionalProperties.lines: Ciò che si digita. Il solo Invio è "".
examples.examples.additionalProperties.lines.items: Una riga.
examples.examples.additionalProperties.expect: Percorsi dello stato ed espressioni, ognuno con il suo valore finale; o condizioni che alla fine devono valere.
examples.examples.additionalProperties.expect.items: Una condizione.
examples.examples.additionalProperties.says: I testi che devono essere detti, in quest'ordine.
examples.examples.additionalProperties.says.items: I testi che devono essere detti, in quest'ordine.
examples.examples.additionalProperties.never_says: I testi che non devono essere detti.
examples.examples.additionalProperties.never_says.items: I testi che non devono essere detti.
examples.examples.additionalProperties.asks: La domanda in sospeso alla fine.
examples.examples.additionalProperties.refuses: L'ultima riga deve essere rifiutata, con questo testo nel motivo.
examples.examples.additionalProperties.reaches: I percorsi delle regole che devono scattare.
examples.examples.additionalProperties.reaches.items: I percorsi delle regole che devono scattare.
examples.examples.additionalProperties.score: Le voci di punteggio, o `total`, alla fine.
examples.examples.additionalProperties.winner: Il contendente che ha vinto, o quelli che vincono insieme.
translation: Le parole di un regolamento o del programma in un'altra lingua. Il nome del file è il codice della lingua.
translation.format: "La versione del formato del file. Scrivi `format: 1`."
translation.about: La lingua, e chi ha tradotto.
translation.texts: Ogni testo inglese, tale e quale, con la sua traduzione.
translation.texts.additionalProperties: La traduzione, con gli stessi segnaposto.
translation.names: I nomi di stato, regole e comandi, ognuno con la sua traduzione.
translation.names.additionalProperties: Il nome tradotto.
translation.values: Per ogni tipo, i suoi valori.
translation.values.additionalProperties: Ogni valore con la sua parola.
translation.values.additionalProperties.additionalProperties: La parola, o una lista con la parola e le lettere che la indicano.
translation.values.additionalProperties.additionalProperties.items: La parola, o una lista con la parola e le lettere che la indicano.
ruleset.loops_were_steps: Una variante che sostituisce il `do` di una fase sostituisce anche il suo ciclo, perché un tempo il ciclo era tra quei passi.
words: Una parte di un regolamento che dà le parole alle sue regole.
words.format: "La versione del formato del file. Scrivi `format: 1`."
words.words: I percorsi delle regole, ognuno con le sue parole.
words.former_sentences: Frasi che sono cambiate, ognuna con una parte di quella al suo posto, per le regole della casa che le riformulano.
words.former_sentences.additionalProperties: Una parte della frase di oggi, o niente se non c'è più.
words.former_words: Parole che le regole non dicono più, per le regole della casa e le traduzioni che le nominano.
words.$defs.by_path.additionalProperties.about: "Per la scheda di aiuto: questa regola con parole tue."
words.$defs.by_path.additionalProperties.because: "Per `why`: una proposizione che dice perché questa regola vale."
words.$defs.by_path.additionalProperties.because_not: "Per `why`: una proposizione che dice perché non vale."
words.$defs.by_path.additionalProperties.because_tie: "Per `why`, sull'ultimo criterio: una proposizione che dice perché si vince un pareggio."
ruleset.looks.terms: I termini, per nome.
ruleset.looks.terms.additionalProperties: Un'etichetta.

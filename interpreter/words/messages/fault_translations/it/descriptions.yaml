# Italian, model-translated. The schemas' descriptions, which serve as hints. For one that is not here, the hint names the reference.
"The version of the file format. Write `format: 1`.":
  "La versione del formato del file. Scrivi `format: 1`."
"The ruleset's short name: letters, digits, - and _.":
  "Il nome breve del regolamento: lettere, cifre, - e _."
"The game's name.":
  "Il nome del gioco."
"A sentence on what this is and whose rules these are.":
  "Una frase che dice che cos'è e di chi sono queste regole."
"The variant that unattended play brings in, or false if these rules need a player.":
  "La variante che entra nel gioco automatico, o `false` se queste regole richiedono un giocatore."
"With `random`, unattended play answers at random where a question has no `auto` or `roll`.":
  "Con `random`, il gioco automatico risponde a caso alle domande senza `auto` o `roll`."
"Files that hold more sections of these rules.":
  "I file che contengono altre sezioni di queste regole."
"A file's path from this one.":
  "Il percorso di un file, a partire da questo."
"Values that a level, a variant or --set can change.":
  "I valori che un livello, una variante o `--set` possono cambiare."
"Its value unless something changes it.":
  "Il suo valore, se niente lo cambia."
"A type: `number`, `number 1..6`, `yes or no`, `text`, `action`, a name from `types`, `list of T`, `list of 3 T`, `maybe T` or `T by K`.":
  "Un tipo: `number`, `number 1..6`, `yes or no`, `text`, `action`, un nome di `types`, `list of T`, `list of 3 T`, `maybe T` o `T by K`."
"What it means.":
  "Che cosa significa."
"Marks this as your own decision where the printed rules are silent, and says why.":
  "Segna questo come una tua decisione dove il regolamento stampato tace, e dice perché."
"Marks this as a fact that has not been compared with the printed game.":
  "Segna questo come un dato non confrontato con il gioco stampato."
"The bots, in the order in which they join a game.":
  "I bot, nell'ordine in cui entrano in partita."
"A bot's name, in one word.":
  "Il nome di un bot, in una parola."
"The state, decks, grids, dice and settings that each bot has for itself.":
  "Lo stato, i mazzi, le griglie, i dadi e le impostazioni che ogni bot ha per sé."
"A name.":
  "Un nome."
"The level used when none is chosen.":
  "Il livello usato se non se ne sceglie uno."
"Difficulty levels.":
  "I livelli di difficoltà."
"The settings that this level changes, and its `about`, `ruling` or `unchecked`.":
  "Le impostazioni che questo livello cambia, e il suo `about`, `ruling` o `unchecked`."
"The kinds of things in the game.":
  "I tipi di cose che ci sono nel gioco."
"The values in order: a list of names or numbers, a range such as 1..12, or each name with its letters.":
  "I valori in ordine: una lista di nomi o numeri, un intervallo come 1..12, o ogni nome con le sue lettere."
"The letters or signs that a player may type for it.":
  "Le lettere o i segni che un giocatore può digitare per indicarlo."
"A name: letters, digits and _, starting with a letter. Or a number, or a range of them.":
  "Un nome: lettere, cifre e _, con una lettera all'inizio. Oppure un numero, o un intervallo di numeri."
"Makes the values a map. Each path is written once, as in [1-2-3, 3-keep], or as `1: [2, 3]`.":
  "Fa dei valori una mappa. Ogni percorso si scrive una volta, come in `[1-2-3, 3-keep]` o `1: [2, 3]`."
"The fields, in order, each with its type.":
  "I campi, in ordine, ognuno con il suo tipo."
"The ways to type a record, such as \"{colour}{price}\".":
  "I modi di digitare un valore con campi, come \"{colour}{price}\"."
"How a record is shown, such as \"{colour} {price}\".":
  "Come si mostra un valore con campi, per esempio \"{colour} {price}\"."
"Dice that the program can roll.":
  "I dadi che il programma può tirare."
"A range such as 1..6, a list of faces, or an expression that gives them at each roll.":
  "Un intervallo come 1..6, una lista di facce, o un'espressione che le dà a ogni tiro."
"Data tables, for decks and look-ups.":
  "Tabelle di dati, per i mazzi e da consultare."
"The columns in which no value may come twice.":
  "Le colonne in cui nessun valore può comparire due volte."
"Named conditions that must hold, each with what to tell the player if it does not.":
  "Condizioni con un nome che devono valere, ognuna con ciò che va detto al giocatore se non vale."
"The condition.":
  "La condizione."
"Why the line is refused.":
  "Perché la riga viene rifiutata."
"How many rows a game needs.":
  "Quante righe servono per una partita."
"The rows.":
  "Le righe."
"A CSV or .xlsx file that holds the rows.":
  "Un file CSV o .xlsx che contiene le righe."
"How a row is shown.":
  "Come si mostra una riga."
"Marks the rows as invented. It is said at each start until others are loaded.":
  "Segna le righe come inventate. Viene detto a ogni avvio, finché non se ne caricano altre."
"Decks and bags that the program keeps. Each has a `pile` and `discards`.":
  "I mazzi e i sacchetti tenuti dal programma. Ognuno ha `pile` e `discards`."
"An expression; or, with `of`, a list of cards or each card with its number of copies.":
  "Un'espressione; oppure, con `of`, una lista di carte o ogni carta con il suo numero di copie."
"How many copies there are of each card: a column's name, or any expression.":
  "Quante copie ci sono di ogni carta: il nome di una colonna, o un'espressione qualsiasi."
"Do the step for every item, as in `card in hand`.":
  "Esegue il passo per ogni elemento, come in `card in hand`."
"Do the step this many times.":
  "Quante volte eseguire il passo."
"Repeat the step until this holds. It is tested after each time.":
  "Ripete il passo finché questo non diventa vero. Si verifica dopo ogni volta."
"Do the step only if this holds.":
  "Esegue il passo solo se questo vale."
"A question that ends in ?, or yes-or-no questions and conditions joined by `and`, `or` and `not`. It is tested if all else holds.":
  "Una domanda che finisce con ?, o domande da sì o no e condizioni unite da `and`, `or` e `not`. Si verifica se tutto il resto vale."
"The text of the question that `confirm` names, if it is not under `questions`.":
  "Il testo della domanda indicata da `confirm`, se non è sotto `questions`."
"For `why`: a clause that says why this rule holds, such as `it has {coins} coins`.":
  "Per `why`: una proposizione che dice perché questa regola vale, come `ha {coins} monete`."
"For `why`: a clause that says why this rule does not hold, or why the candidate `it` is passed over.":
  "Per `why`: una proposizione che dice perché questa regola non vale, o perché il candidato `it` viene scartato."
"Tell the player what to do on the table.":
  "Dice al giocatore che cosa fare sul tavolo."
"Tell the player what happened.":
  "Dice al giocatore che cosa è successo."
"The question to ask, with its values in brackets if it takes any.":
  "La domanda da fare, con gli eventuali valori tra parentesi."
"The die to roll.":
  "Il dado da tirare."
"The deck to draw from. The cards go to its discards unless `keep` is true.":
  "Il mazzo da cui pescare. Le carte vanno negli scarti, a meno che `keep` sia `true`."
"The deck whose top cards are looked at and left there.":
  "Il mazzo di cui si guardano le prime carte, lasciandole lì."
"The deck to shuffle, with its discards; or a list, such as `deck.pile`.":
  "Il mazzo da mescolare, con i suoi scarti; o una lista, come `deck.pile`."
"Actions, of which each possible one is done, in order.":
  "Azioni: si eseguono in ordine tutte quelle possibili."
"Actions, of which the first possible one is done.":
  "Azioni: si esegue la prima possibile."
"A value, whose cases are under `of`; or conditions, each with its steps. The first that holds is taken.":
  "Un valore, i cui casi sono sotto `of`; oppure condizioni, ognuna con i suoi passi. Si prende la prima che vale."
"The values of the `case`, each with its steps.":
  "I valori del `case`, ognuno con i suoi passi."
"The grid on which to do the next possible action.":
  "La griglia su cui eseguire la prossima azione possibile."
"The grid whose marker is put on a scenario.":
  "La griglia il cui segnalino va messo su uno scenario."
"The number of the scenario, from 1.":
  "Il numero dello scenario, a partire da 1."
"The phase to go to at once.":
  "La fase a cui passare subito."
"End the game. The winner is a value of the type `side`, a list of them, or what a priority list leaves tied.":
  "Chiude la partita. Vince un valore del tipo `side`, una loro lista, o chi resta alla pari dopo una lista di priorità."
"The state or new name that gets the result. Without it, the question's or die's name is used.":
  "La voce di stato o il nome nuovo che riceve il risultato. Se manca, si usa il nome della domanda o del dado."
"How many. The result is then a list.":
  "Quanti. Il risultato è allora una lista."
"What the program keeps track of. The player can correct all of it.":
  "Ciò di cui il programma tiene traccia. Il giocatore può correggere tutto."
"The least that it may be.":
  "Il valore minimo."
"The most that it may be.":
  "Il valore massimo."
"It is worked out from this expression and never stored.":
  "Si calcola da questa espressione, e non viene mai memorizzato."
"The field by which this list is always kept in rising order.":
  "Il campo secondo cui questa lista resta sempre in ordine crescente."
"Names for expressions.":
  "Nomi per delle espressioni."
"The expression.":
  "L'espressione."
"The values that must be given, in order, each with its type.":
  "I valori da fornire, in ordine, ognuno con il suo tipo."
"For the player aid: this rule in your own words. Its placeholders may name settings. `false` leaves the rule out.":
  "Per la scheda di aiuto: questa regola con parole tue. I segnaposto possono indicare impostazioni. `false` tralascia la regola."
"The phases, which run in order. The game ends after the last.":
  "Le fasi, che si svolgono in ordine. Dopo l'ultima la partita finisce."
"The phase is skipped unless this holds.":
  "La fase si salta se questo non vale."
"It is played this many times.":
  "Quante volte si gioca."
"The name of the state that counts the times, from 1.":
  "Il nome della voce di stato che conta le volte, a partire da 1."
"It is played once for each, as in `who in order`. The list is read again after each turn.":
  "Si gioca una volta per ciascuno, come in `who in order`. La lista si rilegge dopo ogni turno."
"It is played again until this holds or, with `turns`, until `all passed`.":
  "Si rigioca finché questo non diventa vero o, con `turns`, fino a `all passed`."
"The round's first phase.":
  "La prima fase del round."
"Tell the player what happened, before the steps of `do`.":
  "Dice al giocatore che cosa è successo, prima dei passi di `do`."
"Tell the player what to do on the table, before the steps of `do`.":
  "Dice al giocatore che cosa fare sul tavolo, prima dei passi di `do`."
"First-match tables.":
  "Tabelle in cui conta la prima riga che vale."
"Named rows. The first whose `when` holds gives the result.":
  "Righe con un nome. La prima il cui `when` vale dà il risultato."
"The condition. A row without one always matches.":
  "La condizione. Una riga che non ne ha vale sempre."
"The result.":
  "Il risultato."
"For each kind of piece, the lists and decks in one of which it lies. `move` then needs no `from`.":
  "Per ogni tipo di pezzo, le liste e i mazzi in cui può trovarsi. Così a `move` non serve `from`."
"The names of the lists and decks.":
  "I nomi delle liste e dei mazzi."
"A list or a deck.":
  "Una lista o un mazzo."
"Priority lists.":
  "Le liste di priorità."
"The priority list whose rungs come next: `discard`, `discard from cheap`, or `discard from cheap to weak`.":
  "La lista di priorità i cui criteri vengono dopo: `discard`, `discard from cheap` o `discard from cheap to weak`."
"The list to choose from.":
  "La lista da cui scegliere."
"Named rungs, in order. Each keeps the best, and the leftmost wins what is left.":
  "Criteri con un nome, in ordine. Ognuno tiene i migliori, e tra quelli che restano vince il più a sinistra."
"The rung counts only if this holds.":
  "Il criterio conta solo se questo vale."
"Keep those for which this number is lowest.":
  "Tiene quelli per cui questo numero è più basso."
"Keep those for which this number is highest.":
  "Tiene quelli per cui questo numero è più alto."
"Keep those for which this holds, if there are any.":
  "Tiene quelli per cui questo vale, se ce ne sono."
"Drop those for which this holds, unless that is all of them.":
  "Scarta quelli per cui questo vale, a meno che siano tutti."
"Keep those whose value comes first in `order`, or in its type.":
  "Tiene quelli il cui valore viene prima in `order`, o nel suo tipo."
"The order for `by` or, without it, for the candidates themselves. What it leaves out comes last.":
  "L'ordine per `by` o, se manca, per i candidati stessi. Ciò che tralascia viene per ultimo."
"Keep one at random. Write `random: true`.":
  "Ne tiene uno a caso. Scrivi `random: true`."
"For `why`, on the last rung: a clause that says why the candidate `it` wins when a tie is left.":
  "Per `why`, sull'ultimo criterio: una proposizione che dice perché il candidato `it` vince se resta un pareggio."
"Grids of scenarios, each with a marker of the same name.":
  "Griglie di scenari, ognuna con un segnalino dello stesso nome."
"The scenarios, numbered from 1 in this order.":
  "Gli scenari, numerati da 1 in quest'ordine."
"Named rows. The first whose `when` holds is taken.":
  "Righe con un nome. Si prende la prima il cui `when` vale."
"The actions, one for each turn. One that is not possible is skipped.":
  "Le azioni, una per turno. Quella che non è possibile si salta."
"The name of the scenario that comes next.":
  "Il nome dello scenario che viene dopo."
"What the Automa can do.":
  "Ciò che l'Automa può fare."
"It is possible only if this holds.":
  "È possibile solo se questo vale."
"Names, each for the choice of a priority list. It is not possible if one finds nothing.":
  "Nomi, ognuno per la scelta di una lista di priorità. L'azione non è possibile se una non trova niente."
"The priority list.":
  "La lista di priorità."
"What the player is asked.":
  "Ciò che si chiede al giocatore."
"Unless this holds, it is not asked and its default is taken.":
  "Se questo non vale, la domanda non viene fatta e si prende la risposta predefinita."
"The question.":
  "La domanda."
"The answer that a bare Enter gives.":
  "La risposta che si dà con il solo Invio."
"The die that the program rolls if the player types `roll`, and in unattended play.":
  "Il dado che il programma tira se il giocatore digita `roll`, e nel gioco automatico."
"The values that may be answered; for a list, what its items come from.":
  "I valori ammessi come risposta; per una lista, da dove vengono i suoi elementi."
"Texts. Those that are corrections are applied by a bare Enter.":
  "Testi. Quelli che sono correzioni si applicano con il solo Invio."
"The answer in unattended play: `random`, an expression, one for each key, a list of values, or a list of steps that set `answer`.":
  "La risposta nel gioco automatico: `random`, un'espressione, una per ogni chiave, una lista di valori, o una lista di passi che impostano `answer`."
"What the player may type at any question.":
  "Ciò che il giocatore può digitare a qualsiasi domanda."
"What it is for. `help` shows this.":
  "A che cosa serve. Lo mostra `help`."
"The questions at which it may be typed, if not at all of them.":
  "Le domande a cui si può digitare, se non sono tutte."
"Sample values, as they are typed after the command.":
  "Valori di esempio, come si digitano dopo il comando."
"The lines of the Automa's score. `total` is their sum.":
  "Le voci del punteggio dell'Automa. `total` è la loro somma."
"Whose line it is: a side, several, or `all`. Without it, the Automa's or each bot's.":
  "Di chi è la voce: un contendente, più d'uno, o `all`. Se manca, è dell'Automa o di ogni bot."
"A side.":
  "Un contendente."
"Numbers that a simulation averages at each game's end.":
  "Numeri di cui una simulazione fa la media a fine partita."
"red, orange, yellow, green, teal, blue, purple, pink, brown, grey, black, white, or \"#rrggbb\" in quotes.":
  "`red`, `orange`, `yellow`, `green`, `teal`, `blue`, `purple`, `pink`, `brown`, `grey`, `black`, `white`, o \"#rrggbb\" tra virgolette."
"A name from schema/icons.json, an emoji, or an image file such as coin.png.":
  "Un nome di schema/icons.json, un'emoji, o un'immagine come coin.png."
"The settings that the set-up shows first.":
  "Le impostazioni che la preparazione mostra per prime."
"A setting's name.":
  "Il nome di un'impostazione."
"The numbers under `state` that say how far the game has come.":
  "I numeri sotto `state` che dicono a che punto è la partita."
"The name of a piece of state.":
  "Il nome di una voce di stato."
"Types and data tables, by name.":
  "Tipi e tabelle di dati, per nome."
"The values that this number mostly has. They get buttons.":
  "I valori che questo numero ha di solito. Ricevono dei pulsanti."
"A whole number.":
  "Un numero intero."
"A choice's values, by name.":
  "I valori del tipo, per nome."
"A record's fields, by name.":
  "I campi del tipo, per nome."
"Pieces of state, decks and grids, by name.":
  "Voci di stato, mazzi e griglie, per nome."
"Settings, by name.":
  "Impostazioni, per nome."
"Commands, by name.":
  "Comandi, per nome."
"Actions, by name.":
  "Azioni, per nome."
"Longer help, folded away until it is wanted. Its placeholders may name settings.":
  "Un aiuto più lungo, chiuso finché non serve. I segnaposto possono indicare impostazioni."
"The numbered points of the help.":
  "I punti numerati dell'aiuto."
"One point. Quote it if it holds a colon.":
  "Un punto. Mettilo tra virgolette se contiene i due punti."
"An image file for the help: PNG, JPEG, GIF, WebP or SVG.":
  "Un'immagine per l'aiuto: PNG, JPEG, GIF, WebP o SVG."
"Phases, by name.":
  "Fasi, per nome."
"Questions, by name.":
  "Domande, per nome."
"The variant's short name: letters, digits, - and _.":
  "Il nome breve della variante: lettere, cifre, - e _."
"Its name, as players see it. Without one, the id is shown.":
  "Il suo nome, come lo vedono i giocatori. Senza, si mostra l’id."
"The game or variant that this changes, by name or by path.":
  "Il gioco o la variante che viene modificata, per nome o per percorso."
"A sentence on what it does.":
  "Una frase che dice che cosa fa."
"Settings and their new values.":
  "Le impostazioni e i loro nuovi valori."
"Data tables and the files that hold their rows.":
  "Le tabelle di dati e i file che ne contengono le righe."
"A CSV or .xlsx file.":
  "Un file CSV o .xlsx."
"Paths that exist, each with what replaces it.":
  "Percorsi che esistono, ognuno con ciò che lo sostituisce."
"Paths that do not exist yet, each with its content.":
  "Percorsi che non esistono ancora, ognuno con il suo contenuto."
"Sentences of the rules, or a part of each, with the sentence that takes its place.":
  "Frasi delle regole, o un loro pezzo, con la frase che ne prende il posto."
"The new sentence.":
  "La nuova frase."
"Paths to take out.":
  "I percorsi da togliere."
"A path.":
  "Un percorso."
"Each example under a name that says what it shows.":
  "Ogni esempio sotto un nome che dice che cosa mostra."
"Settings for this example.":
  "Le impostazioni per questo esempio."
"The level for this example.":
  "Il livello per questo esempio."
"The seed. It is 1 unless given.":
  "Il seme. Se manca, è 1."
"The phase in which it starts. It is the first unless given.":
  "La fase in cui comincia. Se manca, è la prima."
"State at the start, by path, such as `coins` or `threats.red`.":
  "Lo stato all'inizio, per percorso, come `coins` o `threats.red`."
"The next results of each die.":
  "I prossimi risultati di ogni dado."
"The cards that a shuffle puts on top of each deck or list, or that come first out of a bag.":
  "Le carte che una mescolata mette in cima a ogni mazzo o lista, o che escono per prime da un sacchetto."
"The cards, from the top.":
  "Le carte, dall'alto."
"What is typed. A bare Enter is \"\".":
  "Ciò che si digita. Il solo Invio è \"\"."
"One line.":
  "Una riga."
"Paths of state and expressions, each with its value at the end; or conditions that must then hold.":
  "Percorsi dello stato ed espressioni, ognuno con il suo valore finale; o condizioni che alla fine devono valere."
"A condition.":
  "Una condizione."
"Texts that must be said, in this order.":
  "I testi che devono essere detti, in quest'ordine."
"Texts that must not be said.":
  "I testi che non devono essere detti."
"The question that is pending at the end.":
  "La domanda in sospeso alla fine."
"The last line must be refused, with this text in the reason.":
  "L'ultima riga deve essere rifiutata, con questo testo nel motivo."
"The paths of rules that must fire.":
  "I percorsi delle regole che devono scattare."
"Score lines, or `total`, at the end.":
  "Le voci di punteggio, o `total`, alla fine."
"The side that has won, or those that share the win.":
  "Il contendente che ha vinto, o quelli che vincono insieme."
"The language, and who translated it.":
  "La lingua, e chi ha tradotto."
"Each English text, exactly, with its translation.":
  "Ogni testo inglese, tale e quale, con la sua traduzione."
"The translation, with the same placeholders.":
  "La traduzione, con gli stessi segnaposto."
"Names of state, rules and commands, each with its translation.":
  "I nomi di stato, regole e comandi, ognuno con la sua traduzione."
"The translated name.":
  "Il nome tradotto."
"For each type, its values.":
  "Per ogni tipo, i suoi valori."
"Each value with its word.":
  "Ogni valore con la sua parola."
"The word, or a list of the word and the letters that stand for it.":
  "La parola, o una lista con la parola e le lettere che la indicano."

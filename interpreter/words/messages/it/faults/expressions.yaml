# Italian, model-translated.
no_name: ["Qui non esiste il nome `{name}`.", "I nomi vengono da `state`, `settings`, `terms`, `tables` e dai valori di `types`."]
ambiguous: ["`{name}` è un valore di più tipi: {types}.", "Indica quale, come in `{first}.{name}`."]
spelling: ["In questo linguaggio non si dice `{found}`.", "Scrivi `{ours}`."]
division: ["I numeri sono interi, quindi `{found}` non esiste.", "Scrivi `//`, che arrotonda per difetto."]
fraction: ["I numeri sono interi.", "Per una volta e mezza, scrivi `* 3 // 2`."]
single_equals: ["Un solo `=` cambia un valore, e un'espressione non può farlo.", "Per confrontare, scrivi `==`."]
curly_quotes: ["{found} è una virgoletta curva.", "Un valore, come un colore, non vuole virgolette. Un testo le vuole dritte."]
quoted_value: ["{text} è un testo, e serve {needed}.", "Togli le virgolette: {word}"]
never_closed: ["La parentesi `{bracket}` aperta qui non viene mai chiusa.", "Chiudila. Se una virgola l'ha separata dalla sua compagna, metti tutta la voce tra virgolette."]
never_opened: ["La parentesi `{bracket}` non chiude niente.", "Toglila, o aggiungi quella che apre."]
cut_short: ["Questo finisce troppo presto.", "Aggiungi quello che deve seguire."]
no_else: ["Questo `if` non ha un `else`.", "Scrivi `a if condizione else b`."]
unexpected: ["`{word}` qui non era previsto.", "Controlla che cosa c'è prima: forse manca un `and`, un `or`, una virgola o un segno."]
two_words: ["Manca qualcosa tra `{one}` e `{other}`.", "Metti in mezzo una virgola o un segno, o scrivi un nome solo: `{one}_{other}`."]
several_actions: ["Qui manca una virgola, o mancano le parentesi.", "Scrivi più azioni così: [{joined}]."]
leave_out: ["`{found}` qui non ci va.", "Toglilo. Una condizione è solo un confronto, come `coins > 6`."]
leave_when_out: ["Una riga che vale sempre non ha bisogno di una condizione.", "Togli il suo `when`."]
place_zero: ["Le posizioni si contano da 1.", "`{text}[1]` è la prima, e `{text}[-1]` l'ultima."]
field_stands_alone: ["Qui non esiste il nome `{base}`.", "I campi di un elemento si scrivono da soli: scrivi `{name}`."]
field_or_local: ["`{name}` può essere il campo dell'elemento, o il `{name}` nominato sopra.", "Per il campo, scrivi `it.{name}`. All'altro dai un nome diverso."]
field_hides: ["Qui `{name}` è il campo dell'elemento, ma ha questo nome anche {kind}.", "Scrivi `it.{name}` se intendi il campo, altrimenti rinomina l'altro."]
chained: ["I confronti non si possono concatenare.", "Scrivine due, con `and`: `{cure}`"]
wrong_type: ["`{text}` è {found}, e serve {needed}.", "Controlla il nome, o scegline una parte che vada bene."]
wrong_type_try: ["`{text}` è {found}, e serve {needed}.", "Prova `{cure}`."]
arguments: ["`{name}` riceve {count} {count|valore|valori}, ma richiede: {wanted}.", "Metti i valori tra parentesi dopo il nome."]
usage: ["Questa funzione non si può usare così.", "Scrivi `{usage}`."]
name_needed: ["Qui serve un nome, non `{text}`.", "Ci va {kind}: scrivi solo il suo nome, con gli eventuali valori tra parentesi."]
random_in_condition: ["`{name}` ha un criterio casuale, e un'espressione non tira mai a sorte.", "Usala sotto il `choose` di un'azione. Per sceglierne più di uno, togli quel criterio e prima mescola i candidati con `shuffle`."]
stray_brace: ["Questa graffa non ha una compagna.", "Metti un valore tra due graffe. Per una graffa vera e propria, scrivine due."]
wordings: ["`{key}` è {found}, quindi il numero di formulazioni tra cui sceglie è {needed}.", "Scrivi {{numero|uno|molti}}, {{condizione|sì|no}}, o una formulazione per ogni valore di un tipo."]
questions_are_no_values: ["`{name}` è una domanda, e un'espressione non fa mai domande.", "Metti `- ask: {name}` prima di questo passo, o `confirm: {name}` su un passo, un'azione o una riga."]
priorities_are_no_values: ["`{name}` è una lista di priorità, e serve un valore.", "Usala sotto il `choose` di un'azione, o scrivi `ranked({name})`."]
dice_are_no_values: ["`{name}` è un dado, e un'espressione non tira mai i dadi.", "Metti prima il passo `- roll: {name}`. Per leggere il tiro in un'altra regola, dichiara `{name}` anche sotto `state`."]
types_are_no_values: ["`{name}` è un tipo, e serve un valore.", "Per tutti i suoi valori, scrivi `{cure}`."]
actions_are_no_values: ["`{name}` è un'azione, e serve un valore.", "Per sapere se è possibile, scrivi `can({name})`."]
out_of_reach: ["`{name}` qui non è raggiungibile: finisce con il `{block}` della riga {line}.", "Per leggerlo dopo, tienilo in `state`: dichiara lì `{name}`, e togli l'eventuale `let`."]
loop_is_over: ["`{name}` qui non è raggiungibile: finisce con l'`each` della riga {line}.", "Sposta questo sotto il `do` di quel ciclo, o fai salvare `{name}` in `state` dal ciclo."]
made_elsewhere: ["`{name}` qui non è raggiungibile: un nome vale solo nei passi che l'hanno creato.", "Per leggerlo in un'altra regola, tienilo in `state`: dichiara lì `{name}`, e togli l'eventuale `let`."]
item_has_name: ["Qui non esiste il nome `{name}`: l'elemento si chiama `{item}`.", "Scrivi `{ours}`."]
nothing_compared: ["Prima di `{sign}` non c'è niente.", "Indica che cosa confronti, come in `coins {sign} 3`."]
sign_alone: ["Per `{found}`, questo linguaggio ha il segno `{sign}`.", "Va tra le due cose da confrontare, come in `coins {sign} 3`."]
# How a function is called
usage_of_all: all(lista where condizione)
usage_of_every: every(un tipo con values)
usage_of_is_stand_in: is_stand_in(nome di una tabella di dati)
usage_of_any: "{name}({parameters})"
parameter_list: lista
parameter_number: numero
parameter_first: primo
parameter_last: ultimo
parameter_count: quanti
parameter_place: posizione
parameter_item: elemento
parameter_steps: passi
parameter_type: tipo
parameter_action: azione
parameter_space: casella
parameter_table: tabella di dati
parameter_text: "testo"
parameter_headings: "lista di titoli"
parameter_others: "lista di altri titoli"
parameter_priorities: lista di priorità
parameter_goals: altra casella o lista
parameter_numbers: lista, o più numeri

# Italian, model-translated.
unknown_key: ["Qui non esiste la chiave `{key}`.", "Le chiavi sono: {known}."]
missing_key: ["Qui manca `{key}`.", "{about}"]
needs_key: ["Accanto a `{key}` serve `{other}`.", "Aggiungilo, con lo stesso rientro."]
does_not_go_with: ["`{key}` non va insieme a `{other}`.", "Togline uno, o fanne due voci."]
no_value: ["Qui non c'è niente, e serve {needed}.", "{about}"]
wrong_shape: ["Qui serve {needed}, e invece c'è {found}.", "{about}"]
not_a_choice: ["Questo non può stare qui.", "Scrivi `{known}`."]
not_allowed: ["`{found}` non può stare qui.", "{about}"]
bad_name: ["`{name}` non può essere un nome.", "Usa lettere, cifre e `_`, e comincia con una lettera."]
cannot_keep: ["`keeps` richiede una lista di record nello stato, con un campo di tipo `maybe text`.", "Indica una lista del genere dopo `in`, e quel campo dopo `field`."]
key_needs: ["Per questo serve {needed}, e invece c'è {found}.", "Cambia il tipo, o togli questa chiave."]
unknown: ["Non esiste {kind} di nome `{name}`.", "Ci sono: {known}."]
name_taken: ["Si chiama `{name}` anche {kind}, in {place}.", "Un'espressione non saprebbe distinguerli, quindi rinominane uno."]
reserved: ["`{name}` è una parola del linguaggio, e qui serve un nome o un valore.", "Scegli un altro nome, o aggiungi quello che manca prima. Una colonna si può leggere come `it.{name}`."]
circle: ["Queste regole dipendono l'una dall'altra in cerchio: {chain}.", "Scrivine una senza le altre."]
not_indented: ["`{key}` non è rientrato, quindi non appartiene a `{above}`.", "Mettici davanti altri due spazi."]
bad_value: ["{subject} {where} richiede {needed}, e invece c'è {found}.", "{reason} Per esempio: {example}"]
wrong_count: ["I valori devono essere {needed}, e sono {found}.", "Aggiungine o togline qualcuno."]
needs_type: ["Da `{key}` non si capisce il tipo.", "Aggiungine uno, come `type: colour`. Parole come `red` devono essere i `values` di un tipo sotto `types`."]
bad_range: ["Questo intervallo non contiene numeri, o supera il limite di {most}.", "Metti prima l'estremo più basso, come in 1..6."]
bad_key: ["`by {name}` richiede un tipo che abbia `values`.", "Per una fila di cose, scrivi `list of`."]
bad_faces: ["Queste non sono le facce di un dado.", "Scrivi un intervallo come 1..6, o una lista come [1, 1, 2]."]
same_letters: ["`{word}` indicherebbe sia {one} sia {other}.", "Dai a ogni valore un nome e delle lettere solo suoi."]
forms_confused: ['La riga di un giocatore si potrebbe leggere sia come "{one}" sia come "{other}".', "Togli una delle due forme, o dalle una lettera tutta sua."]
form_fields: ["Una forma da digitare richiede ogni campo una volta, e `{name}` manca o è ripetuto.", "Si può omettere solo un campo `maybe`, una lista o un campo sì o no."]
bad_mark: ["In una forma da digitare, solo un campo sì o no può fare da segno.", "Scrivilo come `{{field|e|}}`, dove e significa sì."]
settings_refused: ["Le impostazioni scelte non superano questo controllo: {reason}", "Scegli altre impostazioni o un altro livello, o cambia il controllo."]
# What the schema asks for, and what may mend it
shape_string: un testo
shape_integer: un numero intero
shape_boolean: "`true` o `false`"
shape_array: una lista
shape_object: "un blocco di righe `chiave: valore`"
shape_not_empty: almeno una voce
cure_keys: "Le sue chiavi sono: {keys}."
cure_dashes: Togli il `- ` davanti a ogni chiave.
cure_colon: Scrivi `{entry}`, con i due punti e uno spazio.
cure_truth: Scrivi `true` o `false`.
cure_number: Metti tra virgolette un nome che è un numero.
cure_under: Forse va sotto `{key}`.
write_or_remove: Scrivi qualcosa, o togli la voce.
values_or_fields: Un tipo ha `values`, `fields` o entrambi.

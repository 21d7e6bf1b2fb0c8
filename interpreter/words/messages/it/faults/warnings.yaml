# Italian, model-translated.
hidden_row: ["La riga `{row}` non viene mai raggiunta: `{other}` in {place} viene prima e non ha condizioni.", "Spostala sopra quella riga."]
same_condition: ["La riga `{row}` non viene mai raggiunta: `{other}` in {place} viene prima e ha la stessa condizione.", "Cambia una condizione, o togli una riga."]
falls_through: ["`{name}` è {kind} in cui può succedere che nessuna riga valga.", "Chiudi con una riga senza `when`."]
unreached_scenario: ["Lo scenario `{name}` non viene mai raggiunto: nessuna riga ci porta, e niente comincia da lì.", "Indicalo in un `then`, o dagli una faccia del dado."]
past_last_scenario: ["Questo può valere {high}, e gli scenari della griglia sono {count}.", "Aggiungi uno scenario, o togli una faccia al dado."]
unused: ["`{name}` è {kind} che nessuna regola usa.", "Usa questa voce, o toglila."]
unused_local: ["Qui `{name}` riceve un valore che nessuno legge.", "Un nome che non è sotto `state` viene dimenticato quando i suoi passi finiscono."]
deck_shown: ["Questo mostra l'intero mazzo `{deck}`, e non la carta pescata.", "Aggiungi `into: {name}` alla pesca, e qui scrivi `{{{name}}}`."]
twice_in_order: ["`{name}` compare due volte in questo ordine.", "Togline uno, o metti quello che manca."]
opening_refused: ["Questo controllo fallisce all'inizio della partita, che quindi si ferma subito: {reason}", "Scegli altre impostazioni, o cambia il controllo o la prima fase."]
idle_key: ["`{key}` non ha effetto {where}.", "Toglilo."]
empty_key: ["`{key}` è vuoto, quindi non ha effetto.", "Dagli un valore, o toglilo."]
short_order: ["La lista di priorità `{name}` finisce con un ordine che tralascia: {values}. Questi vengono per ultimi, e tra loro vince quello più a sinistra.", "Mettili nell'ordine, o aggiungi sotto un criterio."]
# Where a key has no effect
idle_beside_is: accanto a `is`, che calcola il valore
idle_no_keys: se il tipo non ha `by`
idle_beside_values: accanto a `values`, che si digitano e si mostrano con i loro nomi
idle_in_values: in un tipo che ha `values`
idle_range: quando le facce sono un intervallo
idle_no_count: senza `count`
idle_no_shown: senza `shown`
idle_too_early: "qui: va messo in una fase successiva, con cui il gioco deve proseguire"

# Italian, model-translated.
by_taps_title: "{title}, seme {seed}."
by_taps_setting: "{name}: {value} ({by})."
by_taps_setting_beats_level: "{name}: {value} ({by}, che prevale sul livello {level})."
by_taps_read: "Risposta: {value}."
by_taps_read_command: "Azione: {name} {values}"
by_taps_rule_fault: È un errore nelle regole, e non è cambiato nulla. Correggi lo stato, oppure sistema le regole in officina e inizia una nuova partita.
by_taps_fixed: La riga {number} è stata corretta.
by_taps_damaged: "Il salvataggio era danneggiato: {count} {count|riga era illeggibile|righe erano illeggibili}, tutto il resto è recuperato. L'originale è messo da parte nella schermata iniziale."

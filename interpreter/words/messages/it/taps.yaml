# Italian, model-translated.
by_taps_title: "{title}, seme {seed}."
by_taps_setting: "{name}: {value} ({by})."
by_taps_setting_beats_level: "{name}: {value} ({by}, che prevale sul livello {level})."
by_taps_read: "Risposta: {value}."
by_taps_read_command: "Azione: {name} {values}"
by_taps_rule_fault: È un errore nelle regole, e non è cambiato nulla. Correggi lo stato, oppure sistema le regole in officina e inizia una nuova partita.
by_taps_fixed: La riga {number} è stata corretta.
by_taps_damaged: "Il salvataggio era danneggiato: {count} {count|riga era illeggibile|righe erano illeggibili}, tutto il resto è recuperato. L'originale è messo da parte nella schermata iniziale."
by_taps_empty_file.hint: "Dovrebbe cominciare con `format: 1`."
by_taps_not_rules.hint: "Dovrebbe cominciare con `format: 1`."
by_taps_no_file.hint: Controlla come è scritto, o importalo.
by_taps_newer_format.hint: Aggiorna l'app per aprirlo.
by_taps_outside.hint: Mettilo accanto a questo file.
by_taps_no_path.hint: "In questo punto ci sono: {known}. Un percorso nuovo va sotto `add`."
by_taps_no_examples.hint: Scrivili in {file}.
by_taps_no_table.hint: "Se appartiene a una regola della casa, scegli anche quella. Le tabelle qui sono: {known}."
by_taps_not_a_save.hint: Le tue partite salvate sono nella schermata iniziale.
by_taps_shipped_part.hint: Per avere parti tue, copia il gioco nell'officina.
by_taps_unknown_icon.hint: Scrivi un nome proposto dall'editor, un'emoji, o il nome di un'immagine come coin.png.
by_taps_effect_made: "{effect}."
by_taps_the_end: La partita è finita
by_taps_you_win: Hai vinto!
by_taps_automa_wins: Vince l'Automa
by_taps_winner: "Vincitore: {side}"
by_taps_shared_win: "La vittoria è condivisa: {side}"

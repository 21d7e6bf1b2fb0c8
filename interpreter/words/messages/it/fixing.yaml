# Italian, model-translated.
word_fix: correggi
about_fix: Sostituisce una riga precedente. Aggiungi il suo numero dal diario e la riga giusta.
fixed: "La riga {number} ora è: {line}"
no_longer: "Non vale più: {text}"
table_stays: Sul tavolo non cambia nulla.
fix_needs_number: Dopo "{word}" vanno il numero di una riga e ciò che doveva essere. "{log}" mostra i numeri.
no_line_for_fix: '"{word}" vuole una risposta, una correzione o un comando del gioco.'
word_to: fino
about_undo_to: Annulla la riga 7 del diario e tutte le successive.
the_fix: La correzione della riga {number}
step_of_fix: Una risposta nella correzione della riga {number}
fix_undone: La correzione della riga {number} è annullata.
gone_back: La partita è tornata a prima della riga {number}.
now_so: "Ora vale: {text}"
was_before: "(prima {value})"
line_dropped: "Questo non va più bene e viene tolto: {line}"
answers_kept: '{count|La riga|Le righe} {lines} {count|resta|restano}, ma la domanda è cambiata. Controlla: "{question}"'
mend_waits: Ora la partita va diversamente. Rispondi prima a questo, poi seguono le righe successive. Come deve essere il tavolo lo vedrai dopo.
still_holds: '"{line}" vale ancora? Seguiva qualcosa che ora va diversamente: "{cause}"'
yes_or_no_first: Rispondi prima "{yes}" o "{no}".
mend_unfinished: Una correzione attende una risposta. Prima completala, oppure annullala.
waiting_lost: Una correzione non era completata. {count} {count|riga va digitata|righe vanno digitate} di nuovo.
table_now: "Ora la situazione è questa:"
other_figures: "Lo stesso passo, con altri numeri: {text} (prima {was})"
being_fixed: La correzione della riga {number} è in corso.
answer_dropped: 'La risposta "{line}" non va più bene e viene tolta. La domanda era: "{question}"'
still_holds_at_all: '"{line}" vale ancora? Ciò che veniva prima ora va diversamente.'
acts_otherwise: '"{line}" vale ancora? Ora avrebbe un altro effetto: {effect}'
asked_anew: Se la riga qui sotto derivava dal vecchio testo, rispondi no. Ciò che accade ora viene chiesto a parte e conterebbe due volte.

# Italian, model-translated.
nothing_decided: Automa non ha ancora deciso nulla.
why_question: "Dietro la domanda:"
why_marker: "Il segnalino è su: {result}."
why_row: "Riga {name}: {formula}? {result|Sì|No}."
why_last_row: "Riga {name}: sempre."
why_action: "Azione {name}: {result|possibile|impossibile, quindi saltata}."
why_action_needs: "L'azione {name} richiede {formula}: {result|possibile|impossibile, quindi saltata}."
why_confirmed: "Secondo la tua risposta: {result|sì|no}."
why_among: "Lista di priorità {name}, tra: {result}."
why_kept: "{name} ({formula}) lascia: {result}."
why_chosen: "Quindi sceglie: {result}."
why_ordered: "La lista di priorità {name} dà l'ordine: {result}."
why_gives: "Risultato: {result}."
why_stuck: Il segnalino ha fatto il giro senza giocare nulla.
mark_printed: da regolamento
mark_ruling: nostra interpretazione
mark_unchecked: non verificato
mark_variant: variante {name}

# Italian, model-translated.
more_rules: Aggiungi un nome per vedere un'altra regola, per esempio "{word} {name}".
no_such_rule: Nessuna regola ha "{word}" nel nome.
otherwise: altrimenti
when_stuck: giro completo senza giocare
among: tra {formula}
leftmost: più a sinistra
grid_columns: scenario, quando, azioni, poi
table_columns: quando, risultato
section_settings: Impostazioni
section_grids: Griglie
section_tables: Tabelle
section_priorities: Liste di priorità
section_score: Punteggio
section_actions: Azioni
section_flow: Ordine di gioco
section_terms: Termini
section_questions: Domande
section_commands: Comandi
section_checks: Controlli
section_types: Tipi
section_state: Stato
section_dice: Dadi
section_decks: Mazzi
section_data: Tabelle di dati
section_levels: Livelli
section_removed: Tolto dalle varianti

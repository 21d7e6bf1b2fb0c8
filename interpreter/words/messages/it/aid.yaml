# Italian, model-translated.
aid_section_pieces: Materiale
aid_section_grids: La griglia
aid_remarks: Le nostre decisioni
aid_at_the_start: All'inizio
aid_lead_grids: Nello scenario del segnalino vale la prima riga adatta. Fa la prossima azione possibile della riga, una per turno. Dopo l'ultima il segnalino si sposta.
aid_lead_tables: Vale la prima riga adatta.
aid_lead_priorities: Ogni passo risolve i pareggi del precedente. Alla fine vince chi è più a sinistra.
aid_setting: "Tua impostazione: {name} è {value}."
aid_chosen: "{name} (scelto)"
aid_any: ovunque
aid_stuck: torna qui senza aver giocato
aid_takes: Riceve {names}.
aid_among: Tra {items}.
aid_needs: Solo se {condition}.
aid_choose: Scegli {name} con la lista {priority}, che deve trovare qualcosa.
aid_answer: la risposta a «{question}» è {holds|sì|no}
aid_if: "Se {condition}: {steps}"
aid_else_if: "Altrimenti, se {condition}: {steps}"
aid_otherwise: "Altrimenti: {steps}"
aid_each: "Per ogni {name} in {items}: {steps}"
aid_repeat: "Tante volte ({times}): {steps}"
aid_until: "Ripeti finché non vale che {condition}: {steps}"
aid_turns: Un turno per ogni {name} in {items}.
aid_times: "Volte in tutto: {times}."
aid_counter: "{name} le conta da 1."
aid_ends: Si ripete finché non vale che {condition}.
aid_all_passed: tutti hanno passato
aid_round: Poi si ricomincia da {phase}.
aid_nothing: Non succede nulla.
aid_let: "{name} sta per {value}."
aid_set: Imposta {target} a {value}.
aid_add: Aggiungi {value} a {target}.
aid_take: Togli {value} da {target}.
aid_move: Sposta {items} da {source} a {target}.
aid_do: Esegui {action}.
aid_try_one: Esegui {actions}, se è possibile.
aid_try: "Esegui la prima azione possibile tra: {actions}."
aid_if_impossible: "Se non si può: {steps}"
aid_into: Il risultato è {name}.
aid_roll: Tira il dado {die}.
aid_roll_times: Tira il dado {die} {count} volte.
aid_roll_distinct: Ritira se una faccia si ripete.
aid_draw: Pesca {count} da {deck}, da scartare poi.
aid_draw_keep: Pesca {count} da {deck}, da tenere.
aid_peek: Guarda {count} in cima a {deck}.
aid_shuffle: Mescola {items}.
aid_shuffle_deck: Mescola {deck} con i suoi scarti.
aid_play: Gioca un turno della griglia {grid}.
aid_start: "Metti il segnalino di {grid} sullo scenario con questo numero: {number}."
aid_go: Vai a {phase}.
aid_winner: "La partita finisce e vince: {side}."
aid_winner_by: La partita finisce e la lista {priority} decide chi vince. Chi resta alla pari condivide la vittoria.
aid_sides: "Vale per: {sides}."
aid_every_side: Vale per ogni parte.
aid_die: Un dado con {faces}.
aid_deck: Un mazzo mescolato di {cards}.
aid_bag: Un sacchetto con {cards}.
aid_copies: "{count} × {card}"
aid_when_empty: "Quando finisce: {steps}"
aid_reshuffle: Quando finisce, mescola i suoi scarti.
aid_rows: Una tabella di {count} righe, troppe da stampare qui.
aid_move_to: Sposta {items} in {target}.
aid_move_out: Togli {items} dal gioco.
aid_do_all: "Esegui in ordine ogni azione possibile: {actions}."
aid_neighbours: "Vicini: {spaces}."
each_has_its_own: "Ognuno dei bot ({bots}) ha per conto suo: {names}."
share_the_win: chi resta condivide la vittoria

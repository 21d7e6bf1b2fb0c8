# Italian, model-translated.
rule_fault: È un errore nelle regole, e nulla è cambiato. Correggi lo stato, oppure sistema il file e usa "automa resume --reload".
is_none: Qui {text} è vuoto, ma serve un valore.
empty_list: Una lista vuota non ha né minimo né massimo.
past_the_end: Non c'è la posizione {place} in una lista di {count} {count|elemento|elementi}.
divided_by_zero: Qui si divide per zero.
no_row: Nessuna riga di {rule} si applica.
no_scenario: "Non c'è lo scenario {number}: la griglia ne ha {count}."
grid_loops: La griglia {name} gira a vuoto e non ha una riga "stuck".
empty_deck: Il mazzo {name} non ha più carte da pescare.
no_card_fits: "Nessuna carta del mazzo {name} va bene, e la pesca non ha un `otherwise`."
none_to_pick: "Non c'è nulla tra cui scegliere."
too_few_faces: Il dado non ha {count} facce diverse.
number_limit: "{name} supera il limite per i numeri, {most}."
list_limit: Una lista ha superato il limite di {most} elementi.
work_limit: "{rule} non finisce mai: una sola riga supera il limite di {most} passi."
depth_limit: Le azioni si richiamano oltre il limite di {most} livelli.
deck_stacked: Le regole hanno messo {name} in un ordine preciso, quindi non si può mescolare.
call_as_key: Un'azione con valori non può essere una chiave.
call_too_large: Un'azione può contenere al massimo {most} valori.
needs_values: "{name} richiede dei valori, come in {example}."
no_faces: Ora il dado {name} non ha facce.
no_space: "{name} {number} non esiste."

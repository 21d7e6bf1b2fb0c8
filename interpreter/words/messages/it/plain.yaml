# Italian, model-translated.
plain_name: "«{plain_name}»"
plain_quoted: "«{plain_name}»"
plain_it: l'elemento
plain_with_value: "{name} ({value})"
plain_for: "{name} per {given}"
plain_field: "{field} di {whole}"
plain_and: "{one} e {other}"
plain_or: "{one} o {other}"
plain_either: o {one}, oppure {other}
plain_always: "{holds|è sempre|non è mai} così"
plain_applies: "{holds|vale|non vale} {name}"
plain_equal: "{one} è {other}"
plain_unequal: "{one} non è {other}"
plain_below: "{one} è minore di {other}"
plain_above: "{one} è maggiore di {other}"
plain_at_least: "{one} è almeno {other}"
plain_at_most: "{one} è al massimo {other}"
plain_among: "{one} compare in {other}"
plain_not_among: "{one} non compare in {other}"
plain_missing: "{missing|manca|c'è} {name}"
plain_any: "{holds|c'è qualcosa|non c'è nulla} in {items}"
plain_any_where: "{holds|c'è qualcosa|non c'è nulla} in {items} per cui {condition}"
plain_all_where: "{holds|per|non per} ogni elemento di {items} {condition}"
plain_any_true: "{holds|vale almeno una|non vale nessuna} di queste cose: {items}"
plain_all_true: "{holds|valgono|non valgono} tutte queste cose: {items}"
plain_can: le condizioni di {name} {holds|sono|non sono} soddisfatte
plain_is_stand_in: "{name} {holds|è|non è} una tabella fittizia"
plain_empty_list: una lista vuota
plain_where: "{items} per cui {condition}"
plain_each: "{result} per ogni {name} in {items}"
plain_if: "{one} se {condition}, altrimenti {other}"
plain_negative: "{minus|meno|più} {one}"
plain_plus: "{one} più {other}"
plain_minus: "{one} meno {other}"
plain_times: "{one} per {other}"
plain_divided: "{one} diviso {other} (per difetto)"
plain_remainder: il resto di {one} diviso {other}
plain_list_plus: "{one} insieme a {other}"
plain_list_minus: "{one} senza {other}"
plain_item: l'elemento {place} di {items}
plain_first_item: il primo elemento di {items}
plain_last_item: l'ultimo elemento di {items}
plain_min_of: il minimo tra {numbers}
plain_max_of: il massimo tra {numbers}
plain_call_count: il numero di elementi in {a}
plain_call_sum: la somma di {a}
plain_call_min: il minimo di {a}
plain_call_max: il massimo di {a}
plain_call_abs: il valore assoluto di {a}
plain_call_ordinal: la posizione {a}
plain_call_numbers: i numeri da {a} a {b}
plain_call_first: i primi {b} di {a}
plain_call_last: gli ultimi {b} di {a}
plain_call_without: "{a} senza l'elemento {b}"
plain_call_reverse: "{a} da destra a sinistra"
plain_call_sorted: "{a} in ordine crescente"
plain_call_distinct: "{a} senza ripetizioni"
plain_call_flatten: l'insieme di {a}
plain_call_counts: il conteggio di {a}
plain_call_place: la posizione di {a} in {b}
plain_call_last_place: l'ultima posizione di {a} in {b}
plain_call_starting_at: "{b} a partire da {a}"
plain_call_ahead: ciò che sta {c} più avanti di {a} in {b}
plain_call_copies: "{b} copie di {a}"
plain_call_every: ogni {a}
plain_call_ranked: l'ordine di {a}
plain_its_number: numero
plain_rung_lowest: il valore più basso di {key}
plain_rung_highest: il valore più alto di {key}
plain_rung_favour: di preferenza ciò per cui {key}
plain_rung_avoid: se possibile non ciò per cui {key}
plain_rung_by: secondo {key}, nell'ordine consueto
plain_rung_order: nell'ordine {order}
plain_rung_order_by: secondo {key}, nell'ordine {order}
plain_rung_random: a sorte
plain_rung_when: "{rung}, ma solo se {condition}"
plain_call_neighbours: i vicini di {a}
plain_call_distance: la distanza da {a} a {b}
plain_call_toward: il prossimo passo da {a} verso {b}
plain_call_spread: "{a} in parti uguali su {b}"

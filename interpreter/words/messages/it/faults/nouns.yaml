# Italian, model-translated.
# Parts of messages
none_known: "(niente)"
no_values: nessun valore
parameter: "`{name}` ({type})"
whole_number: un numero intero{any|| da {low}{open| in su| a {high}}}
mark_or_empty: x, oppure lascia vuoto
this_value: questo valore
in_cell: "(riga {row}, colonna {column})"
# Kinds of things. German and Italian have the indefinite article. A section's noun is `noun_SECTION`.
noun_actions: un'azione
noun_checks: un controllo
noun_column: una colonna
noun_commands: un comando
noun_data: una tabella di dati
noun_decks: un mazzo
noun_deck_or_list: un mazzo o una lista
noun_dice: un dado
noun_examples: un file di esempi
noun_field: un campo
noun_field_to_sort_by: un campo di ordinamento
noun_function: una funzione
noun_game: un gioco
noun_game_or_variant: un gioco o una variante
noun_grids: una griglia
noun_key: una chiave
noun_language: una lingua
noun_levels: un livello
noun_list_or_deck: una lista o un mazzo
noun_path: un percorso
noun_flow: una fase
noun_state: una voce di stato
noun_place: un luogo
noun_placeholder: un segnaposto
noun_priorities: una lista di priorità
noun_questions: una domanda
noun_rule: una regola
noun_ruleset: un regolamento
noun_part: una parte di un regolamento
noun_ruleset_or_variant: un regolamento o una variante
noun_save: un salvataggio
noun_saved_game: una partita salvata
noun_scenario: uno scenario
noun_score: una voce di punteggio
noun_settings: un'impostazione
noun_side: un contendente
noun_tables: una tabella
noun_terms: un termine
noun_words: le parole di un regolamento
noun_translation: una traduzione
noun_types: un tipo
noun_value: un valore
noun_variant: una variante
noun_field_of: un campo di `{name}`
noun_rung_of: un criterio di `{name}`
noun_rung_from: da `{name}` in poi un criterio
noun_value_of: un valore di tipo `{name}`
noun_place_on: una posizione sulla griglia `{name}`
noun_own_thing: una voce di stato, un mazzo, una griglia, un dado o un'impostazione
noun_measures: una misura
# What a rule needs, or has
a_list: una lista
a_sentence: una frase
a_value: un valore
numbers: un tipo numerico
no_answer_type: una domanda senza risposta
a_yes_or_no_question: una domanda da sì o no
an_answer_with_parts: una risposta con chiavi o campi
things_that_are_there: qualcosa che non possa essere `none`
a_growing_list: una lista che può allungarsi e accorciarsi
worked_out_from_others: un valore calcolato da altri
one_or_more_of: "{type}, o una loro quantità fissa"
a_list_of_numbers: una lista di numeri
a_list_of_lists: una lista di liste
a_list_to_sort: una lista di numeri o di valori con un nome
a_list_of_named_values: una lista di valori con un nome
a_deck_or_a_list: un mazzo o una lista
a_value_for_cases: un valore con un nome, un numero, o un sì o un no
a_rule_of_kind: "{kind}"
none_of_them: nessuno

# German, model-translated.
# Parts of messages
none_known: "(nichts)"
no_values: kein Wert
parameter: "`{name}` ({type})"
whole_number: eine ganze Zahl{any|| {open|ab {low}|von {low} bis {high}}}
mark_or_empty: x, oder lass es leer
this_value: diesen Wert
in_cell: "(Zeile {row}, Spalte {column})"
# Kinds of things. German and Italian have the indefinite article. A section's noun is `noun_SECTION`.
noun_actions: eine Aktion
noun_checks: eine Prüfung
noun_column: eine Spalte
noun_commands: ein Befehl
noun_data: eine Datentabelle
noun_decks: ein Stapel
noun_deck_or_list: ein Stapel oder eine Liste
noun_dice: ein Würfel
noun_examples: eine Datei mit Beispielen
noun_field: ein Feld
noun_field_to_sort_by: ein Sortierfeld
noun_function: eine Funktion
noun_game: ein Spiel
noun_game_or_variant: ein Spiel oder eine Variante
noun_grids: ein Raster
noun_key: ein Schlüssel
noun_language: eine Sprache
noun_levels: eine Stufe
noun_list_or_deck: eine Liste oder ein Stapel
noun_path: ein Pfad
noun_flow: eine Phase
noun_state: ein Teil des Spielstands
noun_place: ein Ort
noun_placeholder: ein Platzhalter
noun_priorities: eine Prioritätsliste
noun_questions: eine Frage
noun_rule: eine Regel
noun_ruleset: ein Regelwerk
noun_part: ein Teil eines Regelwerks
noun_ruleset_or_variant: ein Regelwerk oder eine Variante
noun_save: ein Spielstand
noun_saved_game: eine gespeicherte Partie
noun_scenario: ein Szenario
noun_score: eine Wertungszeile
noun_settings: eine Einstellung
noun_side: eine Partei
noun_tables: eine Tabelle
noun_terms: ein Begriff
noun_words: die Worte eines Regelwerks
noun_translation: eine Übersetzung
noun_types: ein Typ
noun_value: ein Wert
noun_variant: eine Variante
noun_field_of: ein Feld von `{name}`
noun_rung_of: ein Kriterium von `{name}`
noun_rung_from: ein Kriterium ab `{name}`
noun_value_of: ein `{name}`-Wert
noun_place_on: ein Platz im Raster `{name}`
noun_own_thing: ein Teil des Spielstands, ein Stapel, ein Raster, ein Würfel oder eine Einstellung
noun_measures: eine Messgröße
# What a rule needs, or has
a_list: eine Liste
a_sentence: ein Satz
a_value: ein Wert
numbers: ein Zahlentyp
no_answer_type: eine Frage ohne Antwort
a_yes_or_no_question: eine Ja-Nein-Frage
an_answer_with_parts: eine Antwort mit Schlüsseln oder Feldern
things_that_are_there: etwas, das nicht `none` sein kann
a_growing_list: eine Liste, die wachsen und schrumpfen kann
worked_out_from_others: ein aus anderen berechneter Wert
one_or_more_of: "{type} oder eine feste Anzahl davon"
a_list_of_numbers: eine Liste von Zahlen
a_list_of_lists: eine Liste von Listen
a_list_to_sort: eine Liste von Zahlen oder benannten Werten
a_list_of_named_values: eine Liste von benannten Werten
a_deck_or_a_list: ein Stapel oder eine Liste
a_value_for_cases: ein benannter Wert, eine Zahl oder Ja oder Nein
a_rule_of_kind: "{kind}"
none_of_them: nichts davon

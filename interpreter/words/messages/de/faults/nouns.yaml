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
noun_measure: eine Messgröße
noun_path: ein Pfad
noun_flow: eine Phase
noun_state: ein Teil des Spielstands
noun_anything_held: ein Teil des Spielstands, ein Stapel, ein Raster, ein Würfel oder eine Einstellung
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
noun_translation: eine Übersetzung
noun_types: ein Typ
noun_value: ein Wert
noun_variant: eine Variante
noun_field_of: ein Feld von `{name}`
noun_rung_of: ein Kriterium von `{name}`
noun_rung_from: ein Kriterium ab `{name}`
noun_value_of: ein `{name}`-Wert

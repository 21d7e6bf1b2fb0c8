# German, model-translated.
more_rules: Mit einem Namen dahinter siehst du jede andere Regel, etwa "{word} {name}".
no_such_rule: Keine Regel hat "{word}" im Namen.
otherwise: sonst
when_stuck: im Kreis, nichts gespielt
among: aus {formula}
leftmost: am weitesten links
grid_columns: Szenario, wenn, Aktionen, danach
table_columns: wenn, ergibt
section_settings: Einstellungen
section_grids: Raster
section_tables: Tabellen
section_priorities: Prioritätslisten
section_score: Wertung
section_actions: Aktionen
section_flow: Spielablauf
section_terms: Begriffe
section_questions: Fragen
section_commands: Befehle
section_checks: Prüfungen
section_types: Typen
section_state: Spielstand
section_dice: Würfel
section_decks: Stapel
section_data: Datentabellen
section_levels: Stufen
section_removed: Von Varianten entfernt

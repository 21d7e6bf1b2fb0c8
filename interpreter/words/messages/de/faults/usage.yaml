# How to call the program
usage_line: "Aufruf: {form}"
usage_form: "{command} [OPTIONEN] {alone|{words}|[BEFEHL]}"
usage_word: "{needed|{word}|[{word}]}"
usage_options: Optionen
usage_commands: Befehle
noun_option: eine Option
wrong_call: ["In diesem Aufruf {too_few|fehlt etwas|ist etwas zu viel}.", "Schreibe ihn so: `{form}`. Ein Name mit Leerzeichen braucht Anführungszeichen."]
wrong_option: ["`{flag}` lässt sich so nicht verwenden.", "Schreibe es so: `{form}`. {about}"]
placeholder_game: SPIEL
placeholder_name: NAME
placeholder_file: DATEI
placeholder_save: SPIELSTAND
placeholder_code: KÜRZEL
placeholder_number: ZAHL
placeholder_format: FORMAT
placeholder_change: ÄNDERUNG
placeholder_setting: NAME=WERT
placeholder_table: NAME=DATEI
# Commands. The list of them shows the first sentence of each.
command_automa: Spielt den Papiergegner eines Brettspiels aus einer YAML-Datei. Ohne Befehl bietet es an, ein Spiel fortzusetzen oder zu beginnen.
command_play: Beginnt ein Spiel. SPIEL ist ein Name aus `automa list` oder der Pfad eines Regelwerks oder einer Variante.
command_resume: Setzt das letzte Spiel fort, oder SPIELSTAND. Das ist ein Name aus `automa list` oder ein Pfad. Das Spiel behält seine Sprache, wenn du keine andere angibst. --level und --set schließen --reload ein.
command_list: Zeigt die Spiele, ihre Varianten, Stufen und Sprachen sowie deine Spielstände.
command_check: Findet jeden Fehler in den Regeln, ihren Daten und ihren Übersetzungen.
command_test: Spielt Beispiele durch und nennt die Regeln, die keines erreicht hat. Sie stehen in DATEI oder neben den Regeln.
command_show: Gibt jede Regel in Worten aus, mit Formel und Pfad, oder die Spielhilfe.
command_new: "Schreibt NAME.yaml: ein kleines vollständiges Regelwerk, eine Variante oder eine Kopie."
command_data: Schreibt die Datentabelle NAME als CSV, für eine Tabellenkalkulation. --data lädt sie wieder.
command_simulate: Spielt viele Partien von allein und zeigt, wie viele Punkte Automa macht und welche Regeln greifen.
# Options
flag_help: Zeigt diese Hilfe.
flag_version: Zeigt die Version.
flag_variant: Eine Variante, mit Name oder Pfad. Auch mehrmals.
flag_level: Die Schwierigkeitsstufe.
flag_set: Ändert eine Einstellung.
flag_data: Lädt eine Datentabelle aus CSV oder .xlsx.
flag_lang: Die Sprache, etwa `en`, `it` oder `de`, statt der deines Systems.
flag_json: Schreibt JSON, für Programme.
flag_seed: Eine ganze Zahl. Dieselbe ergibt dieselben Würfe und Stapel.
flag_save: Speichert hier statt in deinem Ordner für Spielstände.
flag_auto: Spielt von allein, mit den Ersatzantworten des Regelwerks.
flag_against: Eine Variante, eine Stufe oder NAME=WERT, zusätzlich zu den Regeln. `simulate` spielt damit und ohne und vergleicht.
flag_reload: Liest die Regeln neu aus ihren Dateien.
flag_aid: "Die Spielhilfe: die Regeln in Worten, um danach zu spielen."
flag_format: "`text`, oder `html` für eine Seite zum Drucken."
flag_extends: Schreibt eine Variante dieses Spiels.
flag_copy: Kopiert dieses Spiel ganz, mit Varianten, Beispielen und Übersetzungen.
flag_games: "Wie viele Partien: 1 oder mehr, ohne Angabe 2.000."
flag_jobs: "Wie viele Prozesse: 1 bis 256, ohne Angabe einer je Kern."
# The comments in the files of `automa new`
new_file_ruleset: "Ein kleiner vollständiger Gegner für den Anfang. Ändere, was du willst."
new_file_settings: eine Stufe, eine Variante oder --set kann sie ändern
new_file_state: was sich das Programm merkt; `coins +1` korrigiert es bei jeder Frage
new_file_cards: jeder Schlüssel ist eine Spalte; `copies`, `stage`, `shuffle` und `once` heißen Exemplare, Abschnitt, mischen und nur einmal
new_file_flow: die Phasen laufen der Reihe nach, und nach der letzten endet das Spiel
new_file_try: wenn es möglich ist
new_file_variant: "Um eine Zeile unten zu nutzen, lösche das # davor und behalte die Leerzeichen."
new_file_check: sagt, ob etwas falsch ist
new_file_show: gibt die Regeln aus, jede mit ihrem Pfad
new_file_about: Meine Hausregeln.
new_file_set: Einstellungen
new_file_change: ersetzt, was an einem Pfad steht
new_file_add: wo die Reihenfolge zählt, gib `before` oder `after` an
new_file_remove: nimmt einen Pfad heraus

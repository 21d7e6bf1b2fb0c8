# German, model-translated.
by_taps_title: "{title}, Startwert {seed}."
by_taps_setting: "{name}: {value} ({by})."
by_taps_setting_beats_level: "{name}: {value} ({by}, gilt statt der Stufe {level})."
by_taps_read: "Antwort: {value}."
by_taps_read_command: "Aktion: {name} {values}"
by_taps_rule_fault: Das ist ein Fehler in den Regeln, und nichts hat sich geändert. Korrigiere den Stand, oder bessere die Regeln in der Werkstatt aus und beginne eine neue Partie.
by_taps_fixed: Zeile {number} ist berichtigt.
by_taps_damaged: "Der Spielstand war beschädigt: {count} {count|Zeile war|Zeilen waren} nicht lesbar, alles andere ist wieder da. Das Original ist auf der Startseite beiseitegelegt."
by_taps_empty_file.hint: "Sie sollte mit `format: 1` beginnen."
by_taps_not_rules.hint: "Sie sollte mit `format: 1` beginnen."
by_taps_no_file.hint: Prüfe die Schreibweise, oder importiere die Datei.
by_taps_newer_format.hint: Aktualisiere die App, um sie zu öffnen.
by_taps_outside.hint: Leg sie neben diese Datei.
by_taps_no_path.hint: "An dieser Stelle gibt es: {known}. Ein neuer Pfad gehört unter `add`."
by_taps_no_examples.hint: Schreib sie in {file}.
by_taps_no_table.hint: "Wenn sie zu einer Hausregel gehört, wähle auch diese. Die Tabellen hier sind: {known}."
by_taps_not_a_save.hint: Deine gespeicherten Partien stehen auf der Startseite.
by_taps_shipped_part.hint: Für eigene Teile kopiere das Spiel in der Werkstatt.
by_taps_unknown_icon.hint: Schreib einen Namen, den der Editor anbietet, ein Emoji oder den Namen einer Bilddatei wie coin.png.
by_taps_effect_made: "{effect}."
by_taps_the_end: Die Partie ist zu Ende
by_taps_you_win: Du gewinnst!
by_taps_automa_wins: Automa gewinnt
by_taps_winner: "Sieg: {side}"
by_taps_shared_win: "Der Sieg wird geteilt: {side}"

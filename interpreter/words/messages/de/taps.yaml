# German, model-translated.
by_taps_title: "{title}, Startwert {seed}."
by_taps_setting: "{name}: {value} ({by})."
by_taps_setting_beats_level: "{name}: {value} ({by}, gilt statt der Stufe {level})."
by_taps_read: "Antwort: {value}."
by_taps_read_command: "Aktion: {name} {values}"
by_taps_rule_fault: Das ist ein Fehler in den Regeln, und nichts hat sich geändert. Korrigiere den Stand, oder bessere die Regeln in der Werkstatt aus und beginne eine neue Partie.
by_taps_fixed: Zeile {number} ist berichtigt.
by_taps_damaged: "Der Spielstand war beschädigt: {count} {count|Zeile war|Zeilen waren} nicht lesbar, alles andere ist wieder da. Das Original ist auf der Startseite beiseitegelegt."

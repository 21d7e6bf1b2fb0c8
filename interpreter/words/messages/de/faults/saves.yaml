# German, model-translated.
no_saves: ["In {folder} gibt es keine gespeicherte Partie.", "Beginne eine mit `automa play SPIEL`."]
not_a_save: ["Das ist keine gespeicherte Partie, oder nichts davon ist heil. Die Datei blieb unverändert.", "`automa list` zeigt deine gespeicherten Partien."]
save_ruined: ["Die erste Zeile dieses Spielstands ist beschädigt, und ohne ihren Startwert kann die Partie nicht weitergehen. Die Datei blieb unverändert.", "Nimm eine Sicherung, oder beginne eine Partie und korrigiere ihren Stand."]
save_exists: ["Diese Datei gibt es schon, und sie blieb unverändert.", "Wähle einen anderen Namen für `--save`. Ist es eine Partie, setzt `automa resume DATEI` sie fort."]
save_in_use: ["Ein anderes Programm hat diese Partie geöffnet.", "Beende es zuerst."]
not_storable: ["Die Partie enthält einen Wert, der sich nicht speichern lässt.", "Gib Einstellungen als einfache Zahlen, Texte und Listen an."]

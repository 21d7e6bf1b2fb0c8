# German, model-translated.
damaged_zip: ["Diese Zip-Datei ist beschädigt oder unvollständig.", "Lade oder erstelle sie noch einmal."]
locked_zip: ["Diese Zip-Datei hat ein Passwort oder ist ungewöhnlich gepackt.", "Entpacke sie, und packe den Ordner mit dem Befehl deines Systems neu."]
bad_entry: ["Darin ist `{name}`, das aus dem Ordner hinausführt, doppelt vorkommt oder kein Dateiname sein kann.", "Es wurde nichts entpackt. Bitte um eine einfache Zip-Datei des Ordners."]
damaged_link: ["Dieser Link ist unvollständig oder beschädigt.", "Manche Messenger kürzen lange Links. Bitte noch einmal darum, oder um die Datei."]
nothing_to_import: ["Darin sind keine Regeln, Tabellen oder Spielstände.", "Wähle eine .yaml-, .csv-, .xlsx- oder .automa-Datei, oder eine Zip-Datei damit."]
companion_alone: ["Darin sind Beispiele oder eine Übersetzung, aber nicht ihre Regeln.", "Packe die Regeln mit ihrem Ordner in eine Zip-Datei, und wähle diese."]
table_fits_nothing: ["Kein Spiel hat eine Tabelle mit diesen Spalten.", "Importiere zuerst seine Regeln, oder prüfe die Kopfzeile. Die Tabellen sind: {known}."]
zip_needs_unpacking: ["In dieser Zip-Datei wurde genau {kind} erwartet, es sind aber {count}.", "Entpacke sie, und nenne die .yaml-Datei, die du meinst."]

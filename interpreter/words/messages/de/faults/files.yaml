# German, model-translated.
no_file: ["Die Datei `{name}` gibt es nicht.", "Prüfe Schreibweise und Ordner. Vielleicht hat der Windows-Editor `.txt` an den Namen gehängt."]
unreadable: ["Diese Datei lässt sich nicht lesen: {reason}.", "Prüfe den Namen, und schließ jedes Programm, das sie offen hält."]
unwritable: ["Das lässt sich nicht schreiben: {reason}.", "Wähle einen Ordner, in den du schreiben darfst."]
impossible_name: ["Keine Datei kann {name} heißen.", "Lass das Zeichen weg, das mit einem Backslash gezeigt wird."]
no_such_home: ["`{name}` beginnt mit dem Benutzerordner von jemandem, den es hier nicht gibt.", "Beginne mit `~/` für deinen eigenen Benutzerordner, oder schreib den ganzen Pfad."]
not_text: ["Das ist {what}, erwartet wurde aber eine reine Textdatei.", "Nenne eine .yaml-Datei für Regeln oder eine .csv- oder .xlsx-Datei für eine Tabelle."]
empty_file: ["Diese Datei ist leer.", "Sie sollte mit `format: 1` beginnen. `automa new NAME` schreibt eine Vorlage."]
not_rules: ["Hier ist {kind} nötig, aber diese Datei besteht nicht aus Zeilen wie `Schlüssel: Wert`.", "Sie sollte mit `format: 1` beginnen. `automa new NAME` schreibt eine Vorlage."]
newer_format: ["Diese Datei hat das Format {found}, das Programm kennt aber nur Formate bis {known}.", "Aktualisiere automa, um sie zu öffnen."]
outside: ["Eine geteilte Datei darf `{name}` nicht nennen, denn das liegt außerhalb ihres Ordners.", "Leg es neben diese Datei oder nach {folder}."]
limit: ["{what} überschreitet die Grenze von {most}.", "Teile es auf oder verkleinere es. Alle Grenzen stehen in docs/reference.md."]
long_seed: ["Ein Startwert darf höchstens {most} Ziffern haben.", "Wähle einen kürzeren. Jede Zahl ist so gut wie eine andere."]
too_much_to_load: ["Das Laden dieser Regeln überschreitet die Grenze von {most} Arbeitsschritten und endet hier.", "Alle ihre Dateien, Formeln, Zeilen und Prüfungen zählen zusammen. Lass einige weg, oder kürze sie."]
name_in_use: ["Es gibt schon Regeln namens `{name}`, und zwei gleichnamige würden verwechselt.", "Wähle einen anderen Namen."]
file_exists: ["Das gibt es schon, und es wurde nichts geschrieben.", "Wähle einen anderen Namen."]
not_unicode: ["Diese Datei ist nicht in UTF-8 und wird als Windows-1252 gelesen: {sample}", 'Sehen diese Buchstaben falsch aus, speichere die Datei noch einmal als UTF-8. In Excel heißt das "CSV UTF-8".']
unknown_encoding: ["Diese Datei ist nicht in UTF-8, UTF-16 oder Windows-1252, darum sind ihre Buchstaben nicht lesbar.", 'Öffne sie in dem Programm, aus dem sie stammt, und speichere sie als UTF-8. In Excel heißt das "CSV UTF-8".']
wrong_ending: ["Diese Datei wird nicht gefunden, weil ihr Name nicht auf `.yaml` endet.", "Speichere sie als reinen Text unter dem Namen `{right}`."]
wrong_folder: ["Diese Datei wird unter ihrem Namen nicht gefunden, weil sie im falschen Ordner liegt.", "Verschiebe sie nach {folder}."]
name_hidden: ["Der Name `{stem}` führt zu {other}, nicht zu dieser Datei.", "Benenne diese Datei um."]
# What a file is, if it is not text
file_picture: ein Bild
file_pdf: ein PDF-Dokument
file_rich_text: ein RTF-Dokument
file_zip: ein Office-Dokument oder eine Zip-Datei
file_old_office: ein altes Office-Dokument
file_folder: ein Ordner
file_device: ein Gerät oder eine Pipe
file_binary: eine Binärdatei

# German, model-translated.
bad_request: ["Die Engine kann {where} nicht verwenden.", "Lade die Seite neu. Deine Partien sind gespeichert."]
not_open: ["Diese Partie ist nicht geöffnet.", "Öffne sie noch einmal von der Startseite."]
id_is_fixed: ["Die id bleibt `{name}`, denn andere Regeln und deine Auswahl richten sich nach ihr.", "Für einen anderen Namen ändere `title`."]
bad_file_name: ["`{name}` kann kein Dateiname sein.", "Nimm Buchstaben, Ziffern, `-` und `_`, mit `/` zwischen Ordnern."]
same_message: ["Eine andere Meldung hat genau diese Worte.", "Formuliere diese ein wenig anders."]
no_name_in_it: ["Aus `{text}` lässt sich kein Name machen.", "Nimm einige lateinische Buchstaben oder Ziffern."]

# Italian, model-translated.
no_file: ["Il file `{name}` non esiste.", "Controlla il nome e la cartella. Il Blocco note potrebbe aver aggiunto `.txt` al nome."]
unreadable: ["Questo file non si può leggere: {reason}.", "Controlla il nome, e chiudi i programmi che lo tengono aperto."]
unwritable: ["Qui non si può scrivere: {reason}.", "Scegli una cartella in cui puoi scrivere."]
impossible_name: ["Nessun file può chiamarsi {name}.", "Togli il carattere che è mostrato con una barra rovesciata."]
no_such_home: ["`{name}` comincia con la cartella personale di un utente che qui non esiste.", "Comincia con `~/` per la tua cartella personale, o scrivi il percorso intero."]
not_text: ["Si tratta di {what}, e serviva un file di testo semplice.", "Indica un file .yaml per le regole, o un file .csv o .xlsx per una tabella."]
empty_file: ["Questo file è vuoto.", "Deve cominciare con `format: 1`. `automa new NOME` ne scrive uno da cui partire."]
not_rules: ["Qui serve {kind}, ma questo non è un file di righe `chiave: valore`.", "Deve cominciare con `format: 1`. `automa new NOME` ne scrive uno da cui partire."]
newer_format: ["Questo file è nel formato {found}, e il programma conosce i formati fino a {known}.", "Aggiorna automa per aprirlo."]
outside: ["Un file condiviso non può indicare `{name}`, che sta fuori dalla sua cartella.", "Mettilo accanto a questo file, o in {folder}."]
limit: ["{what} supera il limite di {most}.", "Dividi o riduci il contenuto. Tutti i limiti sono in docs/reference.md."]
long_seed: ["Un seme può avere al massimo {most} cifre.", "Scegline uno più corto. Un numero vale l'altro."]
too_much_to_load: ["Il caricamento di queste regole supera il limite di {most} unità di lavoro, e si ferma qui.", "Tutti i loro file, formule, righe e controlli contano insieme. Togline alcuni, o accorciali."]
name_in_use: ["Esistono già delle regole di nome `{name}`, e due con lo stesso nome si confonderebbero.", "Scegli un altro nome."]
file_exists: ["Esiste già, e non è stato scritto niente.", "Scegli un altro nome."]
not_unicode: ["Questo file non è in UTF-8, e viene letto come Windows-1252: {sample}", 'Se queste lettere sembrano sbagliate, salva di nuovo il file in UTF-8. In Excel si chiama "CSV UTF-8".']
unknown_encoding: ["Questo file non è in UTF-8, UTF-16 o Windows-1252, quindi le sue lettere non si possono leggere.", "Aprilo con il programma che l'ha creato e salvalo in UTF-8. In Excel si chiama \"CSV UTF-8\"."]
wrong_ending: ["Questo file non viene trovato, perché il suo nome non finisce in `.yaml`.", "Salvalo come testo semplice, con il nome `{right}`."]
wrong_folder: ["Questo file non viene trovato per nome, a causa della cartella in cui sta.", "Spostalo in {folder}."]
name_hidden: ["Il nome `{stem}` porta a {other}, non a questo file.", "Rinomina questo file."]
# What a file is, if it is not text
file_picture: un'immagine
file_pdf: un documento PDF
file_rich_text: un documento RTF
file_zip: un documento di Office o un archivio zip
file_old_office: un vecchio documento di Office
file_folder: una cartella
file_device: un dispositivo o una pipe
file_binary: un file binario

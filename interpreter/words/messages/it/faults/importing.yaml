# Italian, model-translated.
damaged_zip: ["Questo zip è danneggiato o incompleto.", "Scaricalo o crealo di nuovo."]
locked_zip: ["Questo zip ha una password, o è compresso in modo insolito.", "Estrailo, e comprimi di nuovo la cartella con il comando del tuo sistema."]
bad_entry: ["Contiene `{name}`, che porta fuori dalla cartella, compare due volte o non può essere il nome di un file.", "Non è stato estratto niente. Chiedi un semplice zip della cartella."]
damaged_link: ["Questo link è incompleto o danneggiato.", "Alcune app di messaggi tagliano i link lunghi. Chiedilo di nuovo, o chiedi il file."]
nothing_to_import: ["Non contiene regole, tabelle o partite.", "Scegli un file .yaml, .csv, .xlsx o .automa, oppure lo zip di una cartella che li contiene."]
companion_alone: ["Contiene esempi o una traduzione, ma non le loro regole.", "Metti in uno zip le regole con la loro cartella, e scegli lo zip."]
table_fits_nothing: ["Nessun gioco ha una tabella con queste colonne.", "Importa prima le sue regole, o controlla l'intestazione. Le tabelle sono: {known}."]
zip_needs_unpacking: ["In questo zip doveva esserci esattamente {kind}, e ce ne sono {count}.", "Estrailo, e indica il file .yaml che intendi."]

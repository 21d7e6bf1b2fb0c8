# Italian, model-translated.
bad_request: ["Il motore non può usare {where}.", "Ricarica la pagina. Le tue partite sono salvate."]
not_open: ["Questa partita non è aperta.", "Riaprila dalla schermata iniziale."]
id_is_fixed: ["L’id resta `{name}`, perché altre regole e le tue scelte vi fanno riferimento.", "Per dare un altro nome, cambia `title`."]
bad_file_name: ["`{name}` non può essere il nome di un file.", "Usa lettere, cifre, `-` e `_`, con `/` tra le cartelle."]
same_message: ["Un altro messaggio ha proprio queste parole.", "Formula questo in modo un po' diverso."]
no_name_in_it: ["Da `{text}` non si può ricavare un nome.", "Usa qualche lettera latina o qualche cifra."]

# How to call the program
usage_line: "Uso: {form}"
usage_form: "{command} [OPZIONI] {alone|{words}|[COMANDO]}"
usage_word: "{needed|{word}|[{word}]}"
usage_options: Opzioni
usage_commands: Comandi
noun_option: un'opzione
wrong_call: ["In questo comando {too_few|manca qualcosa|c'è qualcosa di troppo}.", "Scrivilo così: `{form}`. Un nome con spazi va tra virgolette."]
wrong_option: ["`{flag}` non si può usare così.", "Scrivilo così: `{form}`. {about}"]
placeholder_game: GIOCO
placeholder_name: NOME
placeholder_file: FILE
placeholder_save: PARTITA
placeholder_code: SIGLA
placeholder_number: NUMERO
placeholder_format: FORMATO
placeholder_change: MODIFICA
placeholder_setting: NOME=VALORE
placeholder_table: NOME=FILE
# Commands. The list of them shows the first sentence of each.
command_automa: Fa giocare l'avversario di carta di un gioco da tavolo da un file YAML. Senza comando, propone di riprendere o di iniziare una partita.
command_play: Inizia una partita. GIOCO è un nome da `automa list`, o il percorso di un regolamento o di una variante.
command_resume: Riprende l'ultima partita, oppure PARTITA. È un nome da `automa list`, o un percorso. La partita mantiene la sua lingua, se non ne indichi un'altra. --level e --set implicano --reload.
command_list: Mostra i giochi, le loro varianti, i livelli e le lingue, e le tue partite salvate.
command_check: Trova ogni errore nelle regole, nei loro dati e nelle loro traduzioni.
command_test: Esegue gli esempi e nomina le regole che nessuno ha raggiunto. Stanno in FILE o accanto alle regole.
command_show: Stampa ogni regola a parole, con formula e percorso, oppure la scheda riassuntiva.
command_new: "Scrive NOME.yaml: un piccolo regolamento completo, una variante o una copia."
command_data: Scrive la tabella di dati NOME come CSV, per un foglio di calcolo. --data la ricarica.
command_simulate: Gioca molte partite in automatico e mostra quanti punti fa l'Automa e quali regole scattano.
# Options
flag_help: Mostra questo aiuto.
flag_version: Mostra la versione.
flag_variant: Una variante, per nome o percorso. Si può ripetere.
flag_level: Il livello di difficoltà.
flag_set: Cambia un'impostazione.
flag_data: Carica una tabella di dati da CSV o .xlsx.
flag_lang: La lingua, come `en`, `it` o `de`, al posto di quella del sistema.
flag_json: Scrive JSON, per i programmi.
flag_seed: Un numero intero. Lo stesso dà gli stessi tiri e gli stessi mazzi.
flag_save: Salva qui, e non nella cartella delle partite.
flag_auto: Gioca in automatico, con le risposte sostitutive del regolamento.
flag_against: Una variante, un livello o NOME=VALORE da aggiungere alle regole. `simulate` gioca con e senza, e confronta.
flag_reload: Rilegge le regole dai loro file.
flag_aid: "La scheda riassuntiva: le regole a parole, per giocare."
flag_format: "`text`, oppure `html` per una pagina da stampare."
flag_extends: Scrive una variante di questo gioco.
flag_copy: Copia per intero questo gioco, con varianti, esempi e traduzioni.
flag_games: "Quante partite: 1 o più, e 2.000 se non lo indichi."
flag_jobs: "Quanti processi: da 1 a 256, e uno per core se non lo indichi."
# The comments in the files of `automa new`
new_file_ruleset: "Un piccolo Automa completo da cui partire. Cambia ciò che vuoi."
new_file_settings: un livello, una variante o --set possono cambiarle
new_file_state: ciò che il programma ricorda; `coins +1` lo corregge a ogni domanda
new_file_cards: ogni chiave è una colonna; `copies`, `stage`, `shuffle` e `once` significano copie, stadio, mescola e una sola volta
new_file_flow: le fasi si svolgono in ordine, e dopo l'ultima la partita finisce
new_file_try: se è possibile
new_file_variant: "Per usare una riga qui sotto, cancella il # che la precede e lascia gli spazi."
new_file_check: dice se qualcosa è sbagliato
new_file_show: stampa le regole, ognuna con il suo percorso
new_file_about: Le mie regole della casa.
new_file_set: impostazioni
new_file_change: sostituisce ciò che sta a un percorso
new_file_add: dove conta l'ordine, indica `before` o `after`
new_file_remove: toglie un percorso

# Italian, model-translated.
menu: A cosa vuoi giocare?
menu_resume: Riprendi {name}
menu_new: "Nuova partita: {title}"
menu_level: Quale livello?
menu_set_up: "{title}: iniziare, o cambiare qualcosa?"
menu_start: inizia la partita
menu_back: lascia com'è
menu_way_is: "Modo di giocare: {name}"
menu_way: Come vuoi giocare?
menu_level_is: "Livello: {level}"
menu_variants_are: "Varianti: {names}"
menu_language_is: "Lingua: {name}"
menu_more: Altre impostazioni
menu_variant: Quale variante vuoi aggiungere o togliere?
menu_language: Quale lingua?
menu_setting: Quale impostazione?
menu_refused: "Così le regole non funzionano, quindi nulla è cambiato: {reason}"
list_levels: "livelli: {names}"
list_default: "{level} (predefinito)"
list_languages: "lingue: {names}"
list_variant: "variante {name}, per {game}: {about}"
list_unusable: "Questi file non si possono usare:"
list_own_rules: Le tue regole vanno in {path}
list_saves: "Partite salvate, in {path}:"
list_older: e {count} più {count|vecchia|vecchie}
list_damaged: danneggiata
list_waiting: "{count} {count|riga|righe}, a `{question}`"
list_finished: "{count} {count|riga|righe}, finita"
list_winner: "vincitore: {side}"
list_score: "punti dell'Automa: {total}"

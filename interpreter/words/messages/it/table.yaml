# Italian, model-translated.
"yes": sì, s, vero
"no": no, n, falso
none: niente, nessuno, nessuna, nulla
word_roll: tira, lancia
word_ok: ok, avanti
word_keep: ogni volta, sempre
word_and: e
word_undo: annulla
word_redo: ripristina, rifai
word_why: perché, perche'
word_state: stato
word_score: punteggio
word_log: diario
word_rules: regole
word_help: aiuto, ?
word_quit: esci
title: "{title}, seme {seed}. Scrivi {word} quando vuoi."
level: "Livello: {level}."
variant: "Variante {name}: {about}"
setting: "{name} = {value} ({by})"
setting_beats_level: "{name} = {value} ({by}, che prevale sul livello {level})"
letters_changed: "In questa lingua alcune lettere hanno un altro significato: {changes}."
letter_changed: "{letter} = {now} (non {before})"
resumed: "Eravamo rimasti qui:"
winner: "La partita è finita. Vincitore: {side}."
you_win: La partita è finita. Hai vinto!
turn_you: tocca a te
turn_automa: tocca all'Automa
turn_side: "tocca a {side}"
turn_of_several: "{whose} ({number}/{count})"
turn_then_you: "{whose}, poi tu"
turn_count: "{name} {number} di {count}"
turn_word: turno
turn_none: "{name}"
result_ahead: "{yours} a {theirs}: sei avanti di {margin}."
result_behind: "{yours} a {theirs}: sei sotto di {margin}."
result_level: "{yours} a {theirs}, parità."
way: "Modo di giocare: {name}."
check_in_rulebook: Confrontalo con il tuo regolamento.
own_data: 'Per usare i tuoi dati esegui "automa data {game} {name} > miei.csv", sovrascrivi le righe e gioca con --data {name}=miei.csv.'
the_end: La partita è finita.
after_the_end: Premi Invio per uscire, oppure scrivi {word}.
score_title: "Punteggio di Automa:"
total: totale
no_score: Queste regole non tengono il punteggio.
read: "Ho letto: {value}."
rolled: "Tiro: {value}."
stand_in: "Risposta fittizia: {value}."
read_command: "Ho letto: {name} {values}"
corrected: "{name}, ora: {new}."
corrected_number: "{name}: prima {old}, ora {new}."
effect_made: "{effect}: da {old} a {new}."
effect_kept: "Annotato per ogni volta."
effect_more: "{name}: {n} in più"
effect_less: "{name}: {n} in meno"
effect_joins: "{name}: anche {value}"
effect_leaves: "{name}: senza {value}"
effect_sets: "{name}: ora {value}"
only_words: "La tua nota è solo testo e non cambia nulla: «{note}»"
may_keep: "{word}: ricordalo, per riproporlo"
corrected_secret: "{name} è stato corretto."
undone: "{count} {count|riga annullata|righe annullate}."
undone_read: 'Questo non vale più: "{text}"'
take_back: "Da annullare: {text}"
in_order: "in quest'ordine: {keys}"
for_example: "per esempio: {example}"
may_roll: "{word}: tira il programma"
enter_gives: "Invio: {value}"
go_on: avanti
may_decline: "{word}: senza questo"
face_down: "{count} {count|coperta|coperte}"
deck: "{pile}; scarti: {discards}"
unreadable_answer: "{reason} Per esempio: {example}"
not_one_of: 'Non capisco "{word}". Puoi scrivere: {known}.'
not_a_number: Mi aspettavo un numero in "{word}".
no_such_row: In {name} non c'è "{word}".
out_of_range: "{value} non è tra {low} e {high}."
left_over: Non so dove mettere "{word}".
too_short: Manca qualcosa alla fine.
too_few: Ne servono {needed} insieme, e ne leggo {count}.
unfit_value: Questo qui non va bene.
no_default: A questa domanda serve una risposta.
only_enter: Premi Invio per continuare, o scrivi ? per vedere cos'altro puoi scrivere.
not_a_command: Non conosco "{word}".
not_now: "{name} non si può usare a questa domanda. {about}"
needs_operator: "Per correggere serve +, - o =. Per esempio: {example}"
no_state: Non c'è nulla da correggere che si chiami "{word}".
no_part: 'Non ha una parte "{word}". Le sue parti sono: {known}.'
derived: "{name} si calcola da altri valori. Correggi quelli."
is_a_setting: "{name} è un'impostazione. Per cambiarla, esci e riprendi con: {command}"
is_a_score_line: "{name} è una voce del punteggio, che viene calcolata. Scrivi {word} per vedere cosa si può correggere."
is_a_data_table: "{name} è una tabella di dati. Per cambiarla, modifica il suo file e riprendi con: automa resume --reload"
is_a_question: "{name} è una domanda. Scrivi solo la risposta quando viene posta, o annulla una risposta sbagliata."
is_a_level: "{name} è un livello. Si sceglie con --level quando inizia una partita."
is_a_rule: "{name} fa parte delle regole e non contiene un valore. Scrivi {word} per vedere cosa si può correggere."
only_equals: "{name} si può cambiare solo con =."
only_parts: "{name} si corregge una parte alla volta: {known}."
not_there: In {name} non c'è {value}.
refused: "{reason}"
too_low: "{name} non può valere {value}: il minimo è {low}."
too_high: "{name} non può valere {value}: il massimo è {high}."
wrong_length: "{name} deve avere {needed} {needed|elemento|elementi}, non {count}."
game_over: La partita è finita. Per cambiare qualcosa, prima annulla l'ultima riga.
nothing_to_undo: Non c'è niente da annullare.
nothing_to_redo: Non c'è niente da ripristinare.
line_limit: Questa riga supera il limite di {most} caratteri.
help_answer: "Per rispondere:"
help_corrections: "Per correggere i dati del programma ({word} li elenca tutti):"
help_commands: "Per ciò che succede al tavolo:"
help_built_in: "In ogni momento, anche con / davanti:"
about_undo: Annulla l'ultima riga. Aggiungi 3 per tre righe.
about_redo: Rimette la riga annullata.
about_why: Spiega l'ultima decisione. Aggiungi 2 per quella prima.
about_why_more: Ne mostra ogni passo, con formule e righe.
about_state: Mostra tutti i dati del programma.
about_score: Mostra il punteggio attuale di Automa.
about_log: Mostra la partita fin qui. Aggiungi 5 per le ultime cinque righe.
about_rules: Mostra le regole in vigore.
about_help: Mostra questo aiuto.
about_quit: Esce. La partita è già salvata.
or_some_keys: o solo alcuni, come in {pairs}
about_bot_count: Quanti bot giocano
no_bot: "{side} non è un bot e non ha {name}."
which_bot: "Ogni bot ha {name} per conto suo. Indica quale, ad esempio: {example}"
score_of: "Il punteggio di {side}:"
your_score: "Il tuo punteggio:"
shared_win: "La partita è finita. La vittoria è condivisa: {side}."
about_shuffle: Mescola un mazzo con i suoi scarti.
about_peek: Guarda la prima carta di un mazzo.
deck_shuffled: "Mescolato: {name}."
top_card: "In cima a {name}: {card}."
no_top_card: In {name} non restano carte da pescare.
not_among: "Ora non è possibile: {wrong}. Puoi scegliere: {values}."
none_among: "Ora non è possibile: {wrong}. Non c'è nulla da scegliere."
did_you_mean: Intendevi "{near}"?
your_choice: scelta tua
automa_wins: La partita è finita. Vince l'Automa.

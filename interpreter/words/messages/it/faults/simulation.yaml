# Italian, model-translated.
# The report of `simulate`. The first entry has the signs that stand for the English point and comma in a number.
point_and_comma: ",."
games_played: "{count} {one|partita automatica|partite automatiche} con risposte fittizie. Non è una percentuale di vittorie{winners| al tuo tavolo|}."
stopped_after: Interrotto dopo {count} partite su {games}.
rates_measures: Misure, per partita
rates_score: Voci del punteggio, per partita
rates_grids: Righe delle griglie prese, per partita
rates_tables: Righe delle tabelle prese, per partita
rates_actions: Azioni eseguite, per partita
rates_priorities: Criteri che hanno deciso, per partita
never_fired: "Mai scattate:"
all_fired: "(ogni regola è scattata)"
score_spread: "Punteggio {several|del bot in testa|dell'Automa}: media {mean}, deviazione standard {deviation}"
from_to: "da {low} a {high}"
wins_with_intervals: Vittorie, con intervalli al 95%
with_interval: "{figure}, intervallo al 95% {interval}"
mean_length: "Durata di una partita: in media {figure}"
length_in_questions: "{figure} domande"
length_in_rounds: "{figure} round"
length_in_steps: "{figure} passi di `{counter}`"
with_change: Con {against}, {finding}.
unclear_wins: non c'è una differenza chiara nelle vittorie
unclear_length: non c'è una differenza chiara nella durata
unclear_score: non c'è una differenza chiara nel punteggio
finding_automa: l'Automa vince {after} delle partite invece di {before}
finding_you: il tuo sostituto vince {after} delle partite invece di {before}
finding_side: "`{side}` vince {after} delle partite invece di {before}"
finding_length: una partita dura circa {figure} in {more|più|meno}
finding_points: l'Automa finisce con circa {figure} punti in {more|più|meno}
finding_strength: l'Automa è più {more|forte|debole} di circa {figure} punti
means_compared: "{length|Durata media|Punteggio medio} {figure} con gli stessi semi."
difference: Differenza {figure}.
changed_most_measures: Misure cambiate di più, per partita
changed_most_score: Voci del punteggio cambiate di più, per partita
changed_most_fired: Regole scattate cambiate di più, per partita
not_clear: "{figure}, non chiaro"

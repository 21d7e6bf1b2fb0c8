# German, model-translated.
# The report of `simulate`. The first entry has the signs that stand for the English point and comma in a number.
point_and_comma: ",."
games_played: "{count} automatische {one|Partie|Partien} mit Platzhalter-Antworten. Das ist keine Gewinnquote{winners| an deinem Tisch|}."
stopped_after: Nach {count} von {games} Partien angehalten.
rates_measures: Messgrößen, je Partie
rates_score: Wertungszeilen, je Partie
rates_grids: Genommene Rasterzeilen, je Partie
rates_tables: Genommene Tabellenzeilen, je Partie
rates_actions: Ausgeführte Aktionen, je Partie
rates_priorities: Kriterien, die entschieden haben, je Partie
never_fired: "Nie ausgelöst:"
all_fired: "(jede Regel wurde ausgelöst)"
score_spread: "Punkte {several|des führenden Bots|des Automa}: Mittel {mean}, Standardabweichung {deviation}"
from_to: "{low} bis {high}"
wins_with_intervals: Siege, mit 95-%-Intervallen
with_interval: "{figure}, 95-%-Intervall {interval}"
mean_length: "Länge einer Partie: im Mittel {figure}"
length_in_questions: "{figure} Fragen"
length_in_rounds: "{figure} Runden"
length_in_steps: "{figure} Schritte von `{counter}`"
with_change: Mit {against} {finding}.
unclear_wins: gibt es keinen klaren Unterschied bei den Siegen
unclear_length: gibt es keinen klaren Unterschied in der Länge
unclear_score: gibt es keinen klaren Unterschied bei den Punkten
finding_automa: gewinnt der Automa {after} der Partien statt {before}
finding_you: gewinnt dein Platzhalter {after} der Partien statt {before}
finding_side: gewinnt `{side}` {after} der Partien statt {before}
finding_length: ist eine Partie etwa {figure} {more|länger|kürzer}
finding_points: hat der Automa am Ende etwa {figure} Punkte {more|mehr|weniger}
finding_strength: ist der Automa etwa {figure} Punkte {more|stärker|schwächer}
means_compared: Mittlere {length|Länge|Punktzahl} {figure} bei denselben Startwerten.
difference: Unterschied {figure}.
changed_most_measures: Messgrößen mit der größten Änderung, je Partie
changed_most_score: Wertungszeilen mit der größten Änderung, je Partie
changed_most_fired: Ausgelöste Regeln mit der größten Änderung, je Partie
not_clear: "{figure}, nicht klar"

# German, model-translated.
"yes": ja, j, wahr
"no": nein, n, falsch
none: nichts, keine, keiner, keins, niemand
word_roll: würfeln, wuerfeln
word_ok: ok, weiter
word_keep: jedes mal, immer
word_and: und
word_undo: zurück, zurueck, rückgängig
word_redo: wiederherstellen, wiederholen
word_why: warum, wieso
word_state: stand
word_score: wertung
word_log: verlauf
word_rules: regeln
word_help: hilfe, ?
word_quit: beenden
title: "{title}, Startwert {seed}. Du kannst jederzeit {word} eingeben."
level: "Stufe: {level}."
variant: "Variante {name}: {about}"
setting: "{name} = {value} ({by})"
setting_beats_level: "{name} = {value} ({by}, gilt statt der Stufe {level})"
letters_changed: "In dieser Sprache bedeuten manche Buchstaben etwas anderes: {changes}."
letter_changed: "{letter} = {now} (nicht {before})"
resumed: "So steht es:"
winner: "Die Partie ist zu Ende. Sieg: {side}."
you_win: Die Partie ist zu Ende. Du gewinnst!
turn_you: du bist dran
turn_automa: Automa ist dran
turn_side: "{side} ist dran"
turn_of_several: "{whose} ({number}/{count})"
turn_then_you: "{whose}, dann du"
turn_count: "{name} {number} von {count}"
turn_word: Zug
turn_none: "{name}"
result_ahead: "{yours} zu {theirs}: Du liegst {margin} vorn."
result_behind: "{yours} zu {theirs}: Du liegst {margin} zurück."
result_level: "{yours} zu {theirs}, Gleichstand."
way: "Spielweise: {name}."
check_in_rulebook: Vergleiche das mit deiner Spielregel.
own_data: 'Für eigene Daten führe "automa data {game} {name} > meine.csv" aus, überschreibe die Zeilen und spiele mit --data {name}=meine.csv.'
the_end: Die Partie ist zu Ende.
after_the_end: Drücke Enter zum Beenden, oder gib {word} ein.
score_title: "Automas Wertung:"
total: gesamt
no_score: Diese Regeln zählen keine Punkte.
read: "Gelesen: {value}."
rolled: "Gewürfelt: {value}."
stand_in: "Platzhalter-Antwort: {value}."
read_command: "Gelesen: {name} {values}"
corrected: "{name}, jetzt: {new}."
corrected_number: "{name}: vorher {old}, jetzt {new}."
effect_made: "{effect}: von {old} auf {new}."
effect_kept: "Für jedes Mal gemerkt."
effect_more: "{name}: {n} mehr"
effect_less: "{name}: {n} weniger"
effect_joins: "{name}: dazu {value}"
effect_leaves: "{name}: ohne {value}"
effect_sets: "{name}: jetzt {value}"
only_words: "Deine Notiz ist nur Text und ändert nichts: „{note}“"
may_keep: "{word}: das merken, damit es wieder angeboten wird"
corrected_secret: "{name} ist korrigiert."
undone: "{count} {count|Eingabe ist|Eingaben sind} zurückgenommen."
undone_read: 'Das gilt nicht mehr: "{text}"'
take_back: "Mach rückgängig: {text}"
in_order: "in dieser Reihenfolge: {keys}"
for_example: "zum Beispiel: {example}"
may_roll: "{word}: das Programm würfelt"
enter_gives: "Enter: {value}"
go_on: weiter
may_decline: "{word}: ohne das"
face_down: "{count} verdeckt"
deck: "{pile}; Ablage: {discards}"
unreadable_answer: "{reason} Zum Beispiel: {example}"
not_one_of: '"{word}" verstehe ich nicht. Möglich ist: {known}.'
not_a_number: Bei "{word}" habe ich eine Zahl erwartet.
no_such_row: In {name} gibt es kein "{word}".
out_of_range: "{value} liegt nicht zwischen {low} und {high}."
left_over: '"{word}" kann ich nicht zuordnen.'
too_short: Am Ende fehlt etwas.
too_few: Es gehören {needed} zusammen, und ich lese {count}.
unfit_value: Das passt hier nicht.
no_default: Diese Frage braucht eine Antwort.
only_enter: Mit Enter geht es weiter, und ? zeigt, was du sonst eingeben kannst.
not_a_command: '"{word}" kenne ich nicht.'
not_now: "{name} geht bei dieser Frage nicht. {about}"
needs_operator: "Eine Korrektur braucht +, - oder =. Zum Beispiel: {example}"
no_state: Es gibt nichts namens "{word}" zu korrigieren.
no_part: 'Einen Teil "{word}" gibt es dort nicht. Die Teile sind: {known}.'
derived: "{name} wird aus anderen Werten berechnet. Korrigiere diese."
is_a_setting: "{name} ist eine Einstellung. Um sie zu ändern, hör auf und mach so weiter: {command}"
is_a_score_line: "{name} ist eine Zeile der Wertung und wird berechnet. {word} zeigt, was sich korrigieren lässt."
is_a_data_table: "{name} ist eine Datentabelle. Um sie zu ändern, bearbeite ihre Datei und mach so weiter: automa resume --reload"
is_a_question: "{name} ist eine Frage. Gib nur die Antwort ein, wenn sie gestellt wird, oder nimm eine falsche Antwort zurück."
is_a_level: "{name} ist eine Stufe. Sie wird zu Beginn einer Partie mit --level gewählt."
is_a_rule: "{name} gehört zu den Regeln und enthält keinen Wert. {word} zeigt, was sich korrigieren lässt."
only_equals: "{name} lässt sich nur mit = setzen."
only_parts: "{name} wird in Teilen korrigiert: {known}."
not_there: "{value} gibt es in {name} nicht."
refused: "{reason}"
too_low: "{name} kann nicht {value} sein: das Minimum ist {low}."
too_high: "{name} kann nicht {value} sein: das Maximum ist {high}."
wrong_length: "{name} braucht {needed} {needed|Eintrag|Einträge}, nicht {count}."
game_over: Die Partie ist zu Ende. Um etwas zu ändern, nimm erst die letzte Eingabe zurück.
nothing_to_undo: Es gibt nichts zurückzunehmen.
nothing_to_redo: Es gibt nichts zu wiederholen.
line_limit: Diese Eingabe ist länger als die erlaubten {most} Zeichen.
help_answer: "Zum Antworten:"
help_corrections: "Zum Korrigieren der Werte im Programm ({word} zeigt alle):"
help_commands: "Für das, was am Tisch passiert:"
help_built_in: "Jederzeit, auch mit / davor:"
about_undo: Nimmt die letzte Eingabe zurück. Mit 3 dahinter drei Eingaben.
about_redo: Stellt sie wieder her.
about_why: Erklärt die letzte Entscheidung. Mit 2 dahinter die vorletzte.
about_why_more: Zeigt jeden Schritt davon, mit Formeln und Zeilen.
about_state: Zeigt alle Werte im Programm.
about_score: Zeigt Automas bisherige Punkte.
about_log: Zeigt die bisherige Partie. Mit 5 dahinter die letzten fünf Eingaben.
about_rules: Zeigt die geltenden Regeln.
about_help: Zeigt diese Hilfe.
about_quit: Hört auf. Die Partie ist schon gespeichert.
or_some_keys: oder nur einige, etwa {pairs}
about_bot_count: Wie viele Bots mitspielen
no_bot: "{side} ist kein Bot, daher gibt es dafür {name} nicht."
which_bot: "{name} hat jeder Bot für sich. Sag, welchen du meinst, etwa: {example}"
score_of: "Die Punkte von {side}:"
your_score: "Deine Punkte:"
shared_win: "Die Partie ist zu Ende. Der Sieg wird geteilt: {side}."
about_shuffle: Einen Stapel samt Ablage mischen.
about_peek: Die oberste Karte eines Stapels ansehen.
deck_shuffled: "Gemischt: {name}."
top_card: "Oben auf {name}: {card}."
no_top_card: In {name} ist keine Karte mehr zu ziehen.
not_among: "Jetzt nicht möglich: {wrong}. Zur Wahl: {values}."
none_among: "Jetzt nicht möglich: {wrong}. Es steht nichts zur Wahl."
did_you_mean: Meinst du "{near}"?
your_choice: deine Wahl
automa_wins: Die Partie ist zu Ende. Automa gewinnt.

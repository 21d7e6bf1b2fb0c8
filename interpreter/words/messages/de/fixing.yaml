# German, model-translated.
word_fix: korrigiere, korrigieren
about_fix: Ersetzt eine frühere Eingabe. Dahinter ihre Nummer aus dem Verlauf und die richtige Eingabe.
fixed: "Eingabe {number} lautet jetzt: {line}"
no_longer: "Gilt nicht mehr: {text}"
table_stays: Auf dem Tisch ändert sich nichts.
fix_needs_number: Nach "{word}" kommen die Nummer einer Eingabe und wie sie lauten sollte. "{log}" zeigt die Nummern.
no_line_for_fix: '"{word}" braucht eine Antwort, eine Korrektur oder einen Befehl des Spiels.'
word_to: bis
about_undo_to: Nimmt Eingabe 7 aus dem Verlauf zurück, und alle danach.
the_fix: Die Berichtigung von Zeile {number}
step_of_fix: Eine Antwort beim Berichtigen von Zeile {number}
fix_undone: Die Berichtigung von Zeile {number} ist zurückgenommen.
gone_back: Die Partie steht wieder vor Zeile {number}.
now_so: "Gilt jetzt: {text}"
was_before: "(vorher {value})"
line_dropped: "Das passt nicht mehr und entfällt: {line}"
answers_kept: '{count|Zeile|Die Zeilen} {lines} {count|bleibt|bleiben}, aber die Frage hat sich geändert. Prüfe das: "{question}"'
mend_waits: Die Partie verläuft jetzt anders. Beantworte erst dies, dann folgen die späteren Eingaben. Wie der Tisch aussehen soll, erfährst du danach.
still_holds: 'Gilt "{line}" noch? Es folgte auf etwas, das jetzt anders läuft: "{cause}"'
yes_or_no_first: Antworte zuerst mit "{yes}" oder "{no}".
mend_unfinished: Eine Berichtigung wartet auf eine Antwort. Beende sie zuerst, oder mache sie rückgängig.
waiting_lost: Eine Berichtigung war nicht beendet. {count} {count|Eingabe muss|Eingaben müssen} wiederholt werden.
table_now: "So steht es jetzt:"
other_figures: "Derselbe Schritt, mit anderen Zahlen: {text} (vorher {was})"
being_fixed: Zeile {number} wird gerade berichtigt.
answer_dropped: 'Die Antwort "{line}" passt nicht mehr und entfällt. Die Frage war: "{question}"'
still_holds_at_all: Gilt "{line}" noch? Was davor geschah, läuft jetzt anders.
acts_otherwise: 'Gilt "{line}" noch? Es hätte jetzt eine andere Wirkung: {effect}'
asked_anew: Kam die Eingabe unten vom alten Text, antworte mit Nein. Was jetzt geschieht, wird eigens abgefragt und würde doppelt zählen.

# German, model-translated.
reloaded: Die Regeln wurden neu aus ihren Dateien gelesen. Zurück geht es jetzt nur bis zum Anfang der laufenden Phase.
restarted: Diese Partie lässt sich nicht genau so nachspielen, wie sie gespeichert wurde. Sie geht am Anfang der laufenden Phase weiter, und weiter zurück geht es nicht.
lines_lost: "{count} {count|Eingabe|Eingaben} am Ende der Partie {count|ergibt|ergeben} jetzt etwas anderes. Gib sie bitte neu ein."
reset: Der gespeicherte Wert für {name} passt nicht mehr zu den Regeln und steht wieder auf dem Anfangswert. Bitte korrigiere ihn.
dropped: In den Regeln gibt es {name} nicht mehr. Wenn es jetzt anders heißt, korrigiere bitte den neuen Wert.
damaged: "Der Spielstand war beschädigt: {count} {count|Zeile war|Zeilen waren} nicht lesbar, alles andere ist wieder da. Das Original bleibt als {path} erhalten."
not_saved: "Die Partie wird NICHT in {path} gespeichert: {reason}. Du kannst weiterspielen, ich versuche es nach jeder Eingabe erneut."
saved_again: Die Partie ist wieder vollständig in {path} gespeichert.
left_unsaved: Die letzten Eingaben konnten nicht gespeichert werden.
goodbye: 'Die Partie ist gespeichert, mit "automa resume" geht sie weiter: {path}'
nearly_full: Der Spielstand ist fast so groß, wie er sein darf. Wenn er voll ist, werden seine ältesten Eingaben vergessen, höchstens bis zum Anfang der laufenden Phase.
shortened: Der Spielstand war voll und hat seine ältesten Eingaben vergessen. Die Partie ist sicher, aber nach dem Fortsetzen geht es von hier nur {count} {count|Eingabe|Eingaben} zurück.
closed: Diese Partie ist geschlossen. Setze sie fort, um weiterzuspielen.
no_such_line: Es gibt keine Eingabe {number}. Die Partie hat bisher {count} {count|Eingabe|Eingaben}.

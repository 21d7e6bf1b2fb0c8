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
# What the system says
system_EACCES: keine Berechtigung
system_EPERM: Vorgang nicht erlaubt
system_ENOENT: die Datei oder den Ordner gibt es nicht
system_EISDIR: es ist ein Ordner
system_ENOTDIR: ein Teil des Pfads ist kein Ordner
system_EEXIST: die Datei gibt es schon
system_ENAMETOOLONG: der Name ist zu lang
system_ENOSPC: der Speicher ist voll
system_EROFS: das Laufwerk ist schreibgeschützt
system_ELOOP: zu viele Verknüpfungen hintereinander
system_EIO: Lese- oder Schreibfehler
system_EINVAL: ungültiger Name
changed_by_another: ein anderes Programm hat die Datei geändert

# yaml-language-server: $schema=../../../../schema/translation.schema.json
format: 1
about: German, model-translated.

texts:
  The rules were read afresh from their files. Undo now stops at the start of the current phase.:
    Die Regeln wurden neu aus ihren Dateien gelesen. Zurück geht es jetzt nur bis zum Anfang der laufenden Phase.
  This game cannot be replayed exactly as it was saved. It goes on from the start of its current phase, and undo stops there.:
    Diese Partie lässt sich nicht genau so nachspielen, wie sie gespeichert wurde. Sie geht am Anfang der laufenden Phase weiter, und weiter zurück geht es nicht.
  Your last {count} {count|line does|lines do} not give the same result now, and must be typed again.:
    "{count} {count|Eingabe|Eingaben} am Ende der Partie {count|ergibt|ergeben} jetzt etwas anderes. Gib sie bitte neu ein."
  The saved {name} no longer fits the rules and has its starting value. Please correct it.:
    Der gespeicherte Wert für {name} passt nicht mehr zu den Regeln und steht wieder auf dem Anfangswert. Bitte korrigiere ihn.
  The rules no longer have {name}. If it has a new name, please correct that.:
    In den Regeln gibt es {name} nicht mehr. Wenn es jetzt anders heißt, korrigiere bitte den neuen Wert.
  "The save was damaged: {count} {count|line|lines} could not be read, and all the rest is back. The original is kept as {path}.":
    "Der Spielstand war beschädigt: {count} {count|Zeile war|Zeilen waren} nicht lesbar, alles andere ist wieder da. Das Original bleibt als {path} erhalten."
  "The game is NOT being saved to {path}: {reason}. You can play on, and it is tried again after each line.":
    "Die Partie wird NICHT in {path} gespeichert: {reason}. Du kannst weiterspielen, ich versuche es nach jeder Eingabe erneut."
  The game is saved again, whole, in {path}.:
    Die Partie ist wieder vollständig in {path} gespeichert.
  The last lines could not be saved.:
    Die letzten Eingaben konnten nicht gespeichert werden.
  'The game is saved, and "automa resume" goes on with it: {path}':
    'Die Partie ist gespeichert, mit "automa resume" geht sie weiter: {path}'
  The save is nearly as large as a save may be. When it is full, its oldest lines are forgotten, as far as the start of the current phase.:
    Der Spielstand ist fast so groß, wie er sein darf. Wenn er voll ist, werden seine ältesten Eingaben vergessen, höchstens bis zum Anfang der laufenden Phase.
  The save was full and has forgotten its oldest lines. The game is safe, but after a resume undo reaches back only {count} {count|line|lines} from here.:
    Der Spielstand war voll und hat seine ältesten Eingaben vergessen. Die Partie ist sicher, aber nach dem Fortsetzen geht es von hier nur {count} {count|Eingabe|Eingaben} zurück.
  This game is closed. Resume it to play on.:
    Diese Partie ist geschlossen. Setze sie fort, um weiterzuspielen.
  There is no line {number}. The game has {count} {count|line|lines} so far.:
    Es gibt keine Eingabe {number}. Die Partie hat bisher {count} {count|Eingabe|Eingaben}.

# German, model-translated.
no_auto: ["Die Frage `{name}` hat keine Antwort für das automatische Spiel.", "Gib ihr ein `auto` oder ein `default`."]
auto_asks: ["Die `auto`-Schritte von `{name}` stellen eine Frage oder verlassen die Phase.", "Sie sollen nur `answer` setzen."]
endless: ["Eine automatische Partie hat die Grenze von {most} Fragen überschritten und ist nicht zu Ende.", "Prüfe, ob die Ersatzantworten zu einem Ende führen."]
in_simulation: ["Eine simulierte Partie ist auf den Fehler oben gestoßen.", "Zum Zuschauen: {command}"]
sticks: ["Eine Probepartie kommt hier nicht weiter: {problem}", "Sichere diese Regel mit einer Bedingung ab, oder ändere, was zu ihr führt."]
sticks_by_change: ["Mit dieser Änderung kommt eine Partie nicht weiter: {problem}", "Eine Probepartie blieb in `{rule}` stecken. Ändere auch jene Regel, oder nimm dies zurück."]
no_examples: ["Für `{name}` gibt es keine Beispiele.", "Schreib sie in {file}, oder nenne eine Datei: automa test REGELN DATEI"]
example_failed: ['Das Beispiel "{name}" schlägt fehl: {what}', "{details}"]
example_input: ["{reason}", "{advice}"]
not_on_windows: ["Unter Windows darf keine Datei und kein Ordner `{name}` heißen.", "Wähle einen anderen Namen."]
# How an example fails
line_refused: Die Zeile "{line}" wird {at_the_end|nach dem Ende|bei `{question}`} abgelehnt. {why}
other_refusal: "Erwartet war eine Ablehnung mit diesem Text, es kam aber{any|: {got}| keine}"
not_said: Als Nächstes war "{text}" erwartet, in:{said}
said_anyway: '"{text}" war nicht erwartet, in:{said}'
did_not_fire: "{path} wurde nicht ausgelöst."
not_as_expected: "{name} ist nicht wie erwartet.\n  erwartet: {expected}\n  erhalten: {actual}"
the_question: Die Frage
the_winner: Der Sieger
last_decision: Die letzte Entscheidung:{why}

# German, model-translated.
bad_include: ["`include` braucht Dateinamen.", "Schreib `include: [{folder}/talk.yaml, {folder}/looks.yaml]`."]
included_twice: ["`{name}` ist schon in diesen Regeln.", "Nenne jeden Teil nur einmal."]
not_in_a_part: ["Ein Teil enthält nur Abschnitte, darum kann `{key}` nicht darin stehen.", "Nimm es heraus. Die Hauptdatei hat die `id` und nennt alle Teile, und eine Variante wird beim Aufbau gewählt."]
parts_overlap: ["`{path}` steht hier und auch in {first}.", "Behalte es ganz in einer der Dateien, oder benenne eines um. Um eine Regel von einer anderen Datei aus zu ändern, schreib eine Variante."]
part_elsewhere: ["Neben dieser Datei liegt keine Datei `{name}`.", "Schreib `{meant}`."]
is_a_part: ["Diese Datei ist ein Teil von {main} und lässt sich nicht allein verwenden.", "Nenne stattdessen {main}, dann kommen die Teile mit."]
shipped_part: ["`{name}` liegt nicht neben dieser Datei, darum wird die mit automa gelieferte verwendet.", "Für eigene Teile kopiere den Ordner {folder} in den Ordner dieser Datei, oder beginne mit `automa new NAME --copy {game}`."]
words_of_nothing: ["Unter `{path}` steht keine Regel mit eigenen Schlüsseln, darum bleiben diese Worte ohne Wirkung.", "`automa show` zeigt jeden Pfad. Schreib einen Begriff, der nur eine Formel hat, als `is:` mit dieser Formel."]

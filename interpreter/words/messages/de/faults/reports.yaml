# German, model-translated.
# What stands around a fault, and the summaries of `check` and `test`
warning: "Warnung: {message}"
needs_quotes: "Hier braucht das Anführungszeichen: {text}"
no_faults: Keine Fehler
count_faults: "{count} Fehler"
count_warnings: "{count} {count|Warnung|Warnungen}"
unreached: "Von keinem Beispiel erreicht:"
all_reached: Die Beispiele erreichen jede Zeile, jedes Kriterium und jede Aktion.
examples_passed: "{count} {count|Beispiel|Beispiele} bestanden{all||, {failed} fehlgeschlagen}."
not_its_examples: Diese Beispiele gehören nicht zur Variante und schlagen darum fehl, wo sie abweicht. Ihre eigenen gehören in {file}.
at_level: "{problem} (Stufe: {level}.)"
did_you_write: Meintest du `{near}`?
used_again: Es wird an {count} weiteren {count|Stelle|Stellen} verwendet.
# The other commands
wrote: "{file} ist geschrieben{alone||, dazu {count} {count|Datei|Dateien} in {folder}}. Öffne die Datei in einem Editor, und dann:"
extends_or_copy: Gib --extends oder --copy an, nicht beides.
too_few_games: Ein Vergleich braucht --games 2 oder mehr, denn eine Partie hat keine Streuung.
needs_the_form: '"{given}" braucht die Form {form}'
worker_stopped: ein Prozess, der Partien spielte, wurde beendet; versuch es mit --jobs 1

# German, model-translated.
untranslated: ["Dieser Text fehlt in der Übersetzung `{language}`.", "Ergänze ihn unter `texts` in {file}."]
untranslated_values: ["In der Übersetzung `{language}` fehlen: {values}.", "Ergänze sie unter `values`, `{name}`."]
stale_translation: ["Das gibt es in den Regeln nicht mehr.", "Entferne den Eintrag, oder kopiere den neuen Wortlaut in seinen Schlüssel."]
lost_placeholder: ["Die Übersetzung lässt {{{key}}} aus.", "Lass jeden Platzhalter, wie er ist."]

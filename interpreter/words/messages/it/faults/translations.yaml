# Italian, model-translated.
untranslated: ["Questo testo manca nella traduzione `{language}`.", "Aggiungilo sotto `texts` in {file}."]
untranslated_values: ["Nella traduzione `{language}` mancano: {values}.", "Aggiungili sotto `values`, `{name}`."]
stale_translation: ["Nelle regole questo non c'è più.", "Togli la voce, o copia nella sua chiave il nuovo testo."]
lost_placeholder: ["La traduzione tralascia {{{key}}}.", "Lascia ogni segnaposto così com'è."]

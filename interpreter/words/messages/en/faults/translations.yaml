# Translations
untranslated: ["This text is missing from the translation `{language}`.", "Add it under `texts` in {file}."]
untranslated_values: ["The translation `{language}` lacks: {values}.", "Add them under `values`, `{name}`."]
stale_translation: ["The rules no longer have this.", "Remove the entry, or copy the new wording into its key."]
lost_placeholder: ["The translation leaves out {{{key}}}.", "Keep each placeholder as it is."]

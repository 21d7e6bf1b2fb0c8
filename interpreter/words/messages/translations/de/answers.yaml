# yaml-language-server: $schema=../../../../schema/translation.schema.json
format: 1
about: German, model-translated.

texts:
  "Not possible now: {wrong}. Choose from: {values}.": "Jetzt nicht möglich: {wrong}. Zur Wahl: {values}."
  "Not possible now: {wrong}. There is nothing to choose from.": "Jetzt nicht möglich: {wrong}. Es steht nichts zur Wahl."

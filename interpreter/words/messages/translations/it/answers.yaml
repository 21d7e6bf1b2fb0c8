# yaml-language-server: $schema=../../../../schema/translation.schema.json
format: 1
about: Italian, model-translated.

texts:
  "Not possible now: {wrong}. Choose from: {values}.": "Ora non è possibile: {wrong}. Puoi scegliere: {values}."
  "Not possible now: {wrong}. There is nothing to choose from.": "Ora non è possibile: {wrong}. Non c'è nulla da scegliere."

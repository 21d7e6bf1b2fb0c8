# yaml-language-server: $schema=../../../../schema/translation.schema.json
format: 1
about: German, model-translated.

texts:
  What would you like to play?: Was möchtest du spielen?
  Go on with {name}: Weiter mit {name}
  "A new game: {title}": "Neue Partie: {title}"
  Which level?: Welche Stufe?

# yaml-language-server: $schema=../../../../schema/translation.schema.json
format: 1
about: Italian, model-translated.

texts:
  What would you like to play?: A cosa vuoi giocare?
  Go on with {name}: Riprendi {name}
  "A new game: {title}": "Nuova partita: {title}"
  Which level?: Quale livello?

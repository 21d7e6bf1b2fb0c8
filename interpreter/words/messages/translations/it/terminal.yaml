# yaml-language-server: $schema=../../../../schema/translation.schema.json
format: 1
about: Italian, model-translated.

texts:
  What would you like to play?: A cosa vuoi giocare?
  Go on with {name}: Riprendi {name}
  "A new game: {title}": "Nuova partita: {title}"
  Which level?: Quale livello?
  "{title}: start, or change something?": "{title}: iniziare, o cambiare qualcosa?"
  start the game: inizia la partita
  leave it as it is: lascia com'è
  "Level: {level}": "Livello: {level}"
  "Variants: {names}": "Varianti: {names}"
  "Language: {name}": "Lingua: {name}"
  Other settings: Altre impostazioni
  Which variant is to be put in or taken out?: Quale variante vuoi aggiungere o togliere?
  Which language?: Quale lingua?
  Which setting?: Quale impostazione?
  "The rules do not work with that, so nothing was changed: {reason}": "Così le regole non funzionano, quindi nulla è cambiato: {reason}"
  "levels: {names}": "livelli: {names}"
  "{level} (default)": "{level} (predefinito)"
  "languages: {names}": "lingue: {names}"
  "variant {name}, for {game}: {about}": "variante {name}, per {game}: {about}"
  "These files cannot be used:": "Questi file non si possono usare:"
  Your own rules go in {path}: Le tue regole vanno in {path}
  "Saved games, in {path}:": "Partite salvate, in {path}:"
  and {count} older {count|one|ones}: e {count} più {count|vecchia|vecchie}
  damaged: danneggiata
  "{count} {count|line|lines}, at `{question}`": "{count} {count|riga|righe}, a `{question}`"
  "{count} {count|line|lines}, finished": "{count} {count|riga|righe}, finita"
  "winner: {side}": "vincitore: {side}"
  "the Automa's score: {total}": "punti dell'Automa: {total}"

# yaml-language-server: $schema=../../../../schema/translation.schema.json
format: 1
about: German, model-translated.

texts:
  What would you like to play?: Was möchtest du spielen?
  Go on with {name}: Weiter mit {name}
  "A new game: {title}": "Neue Partie: {title}"
  Which level?: Welche Stufe?
  "{title}: start, or change something?": "{title}: anfangen oder etwas ändern?"
  start the game: Partie beginnen
  leave it as it is: so lassen
  "Level: {level}": "Stufe: {level}"
  "Variants: {names}": "Varianten: {names}"
  "Language: {name}": "Sprache: {name}"
  Other settings: Weitere Einstellungen
  Which variant is to be put in or taken out?: Welche Variante soll dazukommen oder wegfallen?
  Which language?: Welche Sprache?
  Which setting?: Welche Einstellung?
  "The rules do not work with that, so nothing was changed: {reason}": "So funktionieren die Regeln nicht, daher wurde nichts geändert: {reason}"
  "levels: {names}": "Stufen: {names}"
  "{level} (default)": "{level} (Standard)"
  "languages: {names}": "Sprachen: {names}"
  "variant {name}, for {game}: {about}": "Variante {name}, für {game}: {about}"
  "These files cannot be used:": "Diese Dateien sind nicht verwendbar:"
  Your own rules go in {path}: Deine eigenen Regeln gehören nach {path}
  "Saved games, in {path}:": "Gespeicherte Partien, in {path}:"
  and {count} older {count|one|ones}: und {count} ältere
  damaged: beschädigt
  "{count} {count|line|lines}, at `{question}`": "{count} {count|Zeile|Zeilen}, bei `{question}`"
  "{count} {count|line|lines}, finished": "{count} {count|Zeile|Zeilen}, beendet"
  "winner: {side}": "Sieger: {side}"
  "the Automa's score: {total}": "Automas Punkte: {total}"

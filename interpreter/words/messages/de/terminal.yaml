# German, model-translated.
menu: Was möchtest du spielen?
menu_resume: Weiter mit {name}
menu_new: "Neue Partie: {title}"
menu_level: Welche Stufe?
menu_set_up: "{title}: anfangen oder etwas ändern?"
menu_start: Partie beginnen
menu_back: so lassen
menu_way_is: "Spielweise: {name}"
menu_way: Wie möchtest du spielen?
menu_level_is: "Stufe: {level}"
menu_variants_are: "Varianten: {names}"
menu_language_is: "Sprache: {name}"
menu_more: Weitere Einstellungen
menu_variant: Welche Variante soll dazukommen oder wegfallen?
menu_language: Welche Sprache?
menu_setting: Welche Einstellung?
menu_refused: "So funktionieren die Regeln nicht, daher wurde nichts geändert: {reason}"
list_levels: "Stufen: {names}"
list_default: "{level} (Standard)"
list_languages: "Sprachen: {names}"
list_variant: "Variante {name}, für {game}: {about}"
list_unusable: "Diese Dateien sind nicht verwendbar:"
list_own_rules: Deine eigenen Regeln gehören nach {path}
list_saves: "Gespeicherte Partien, in {path}:"
list_older: und {count} ältere
list_damaged: beschädigt
list_waiting: "{count} {count|Zeile|Zeilen}, bei `{question}`"
list_finished: "{count} {count|Zeile|Zeilen}, beendet"
list_winner: "Sieger: {side}"
list_score: "Automas Punkte: {total}"

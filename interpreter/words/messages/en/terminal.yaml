# The start menu
menu: What would you like to play?
menu_resume: Go on with {name}
menu_new: "A new game: {title}"
menu_level: Which level?
menu_set_up: "{title}: start, or change something?"
menu_start: start the game
menu_back: leave it as it is
menu_way_is: "Way to play: {name}"
menu_way: Which way do you want to play?
menu_level_is: "Level: {level}"
menu_variants_are: "Variants: {names}"
menu_language_is: "Language: {name}"
menu_more: Other settings
menu_variant: Which variant is to be put in or taken out?
menu_language: Which language?
menu_setting: Which setting?
menu_refused: "The rules do not work with that, so nothing was changed: {reason}"
# automa list
list_levels: "levels: {names}"
list_default: "{level} (default)"
list_languages: "languages: {names}"
list_variant: "variant {name}, for {game}: {about}"
list_unusable: "These files cannot be used:"
list_own_rules: Your own rules go in {path}
list_saves: "Saved games, in {path}:"
list_older: and {count} older {count|one|ones}
list_damaged: damaged
list_waiting: "{count} {count|line|lines}, at `{question}`"
list_finished: "{count} {count|line|lines}, finished"
list_winner: "winner: {side}"
list_score: "the Automa's score: {total}"

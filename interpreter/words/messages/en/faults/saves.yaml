# Saves
no_saves: ["There is no saved game in {folder}.", "Start one with `automa play GAME`."]
not_a_save: ["This is not a saved game, or none of it is whole. It was left as it is.", "`automa list` shows your saved games."]
save_ruined: ["The first line of this save is damaged, and without its seed the game cannot go on. It was left as it is.", "Use a backup, or start a game and correct its state."]
save_exists: ["This file exists already, and was left as it is.", "Choose another name for --save. If it is a game, `automa resume FILE` goes on with it."]
save_in_use: ["Another program has this game open.", "Quit that one first."]
not_storable: ["The game holds a value that a save cannot keep.", "Give settings as plain numbers, texts and lists."]

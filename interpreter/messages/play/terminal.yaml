# The start menu
menu: What would you like to play?
menu_resume: Go on with {name}
menu_new: "A new game: {title}"
menu_level: Which level?

# The app's requests
bad_request: ["The engine cannot use {where}.", "Load the page again. Your games are saved."]
not_open: ["This game is not open.", "Open it again from the home screen."]
id_is_fixed: ["The id stays `{name}`, since other rules and your choices go by it.", "To give it another name, change its `title`."]
bad_file_name: ["`{name}` cannot be a file's name.", "Use letters, digits, `-` and `_`, with `/` between folders."]
# Edits by forms
same_message: ["Another message has just these words.", "Word this one a little differently."]
no_name_in_it: ["`{text}` cannot be made into a name.", "Use some Latin letters or digits."]

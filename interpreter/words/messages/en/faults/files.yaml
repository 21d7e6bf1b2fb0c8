# Files
no_file: ["There is no file `{name}`.", "Check its spelling and its folder. Notepad may have added `.txt` to the name."]
unreadable: ["This file cannot be read: {reason}.", "Check its name, and close any program that holds it open."]
unwritable: ["This cannot be written: {reason}.", "Choose a folder that you may write to."]
impossible_name: ["No file can be called {name}.", "Leave out the character that is shown with a backslash."]
no_such_home: ["`{name}` begins with the home folder of a user who is not known here.", "Begin it with `~/` for your own home folder, or write the whole path."]
not_text: ["This is {what}, and a plain text file was expected.", "Name a .yaml file for rules, or a .csv or .xlsx file for a table."]
empty_file: ["This file is empty.", "It should begin with `format: 1`. `automa new NAME` writes one to start from."]
not_rules: ["This is not a file of `key: value` lines, so it is no {kind}.", "It should begin with `format: 1`. `automa new NAME` writes one to start from."]
newer_format: ["This file is in format {found}, and this program knows formats up to {known}.", "Upgrade automa to open it."]
outside: ["A shared file may not name `{name}`, which lies outside its own folder.", "Put it beside this file, or in {folder}."]
limit: ["{what} is past the limit of {most}.", "Split it up or make it smaller. The reference lists every limit."]
long_seed: ["A seed can have {most} digits at most.", "Choose a shorter one. Any number is as good as another."]
too_much_to_load: ["Loading these rules is past the limit of {most} units of work, and ends here.", "All their files, formulas, rows and checks count together. Leave some out, or make them shorter."]
name_in_use: ["There are rules called `{name}` already, and two of one name would be mixed up.", "Choose another name."]
file_exists: ["This exists already, and nothing was written.", "Choose another name."]
not_unicode: ["This file is not in UTF-8, and is read as Windows-1252: {sample}", "If those letters look wrong, save the file again as UTF-8. In Excel, that is \"CSV UTF-8\"."]
unknown_encoding: ["This file is not in UTF-8, UTF-16 or Windows-1252, so its letters cannot be read.", "Open it in the program that made it, and save it as UTF-8. In Excel, that is \"CSV UTF-8\"."]
wrong_ending: ["This file is not found, because its name does not end in `.yaml`.", "Save it as plain text, under the name `{right}`."]
wrong_folder: ["This file is not found by its name, because of the folder that it is in.", "Move it to {folder}."]
name_hidden: ["The name `{stem}` leads to {other}, not to this file.", "Rename this file."]
# What a file is, if it is not text
file_picture: a picture
file_pdf: a PDF document
file_rich_text: a rich-text document
file_zip: an Office document or a zip archive
file_old_office: an old Office document
file_folder: a folder
file_device: a device or a pipe
file_binary: a binary file

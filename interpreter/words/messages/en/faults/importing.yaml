# Files, zips and links that come in
damaged_zip: ["This zip is damaged or incomplete.", "Download or make it again."]
locked_zip: ["This zip has a password, or is packed in an unusual way.", "Unpack it, and zip the folder again with your system's own command."]
bad_entry: ["This holds `{name}`, which leads out of its folder, comes twice or cannot be a file's name.", "Nothing was unpacked. Ask for a plain zip of the folder."]
damaged_link: ["This link is incomplete or damaged.", "Some messengers cut long links. Ask for it again, or for the file."]
nothing_to_import: ["This holds no rules, table or saved game.", "Choose a .yaml, .csv, .xlsx or .automa file, or a zip of a folder with them."]
companion_alone: ["This holds examples or a translation, but not the rules that they belong to.", "Zip the rules together with their folder, and choose the zip."]
table_fits_nothing: ["No game here has a table with these columns.", "Import its rules first, or check its header. The tables are: {known}."]
zip_needs_unpacking: ["One {kind} was expected in this zip, and it holds {count}.", "Unpack it, and name the .yaml file that you mean."]

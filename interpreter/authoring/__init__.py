"""Finding files, spreadsheets, examples, simulation and new files. Nothing here prints."""

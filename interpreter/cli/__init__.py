"""The `automa` command. All input and output of the terminal is here."""

"""Values and messages as words in a language, and back."""

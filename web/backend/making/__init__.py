"""An Automa that is made by a form: a deck of cards or a table for a die, with counters and levels."""

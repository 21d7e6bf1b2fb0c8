"""For authors: examples, simulation, the printable sheet and new files."""

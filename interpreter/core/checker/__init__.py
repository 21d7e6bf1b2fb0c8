"""Checks the names and types of a merged document, and writes its Python."""

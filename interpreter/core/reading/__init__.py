"""From files to one merged document, with every value's place kept."""

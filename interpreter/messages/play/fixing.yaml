# Mending an earlier line
word_fix: fix
about_fix: Replace an earlier line. Add its number from the log, and the right line.
fixed: 'Line {number} is now: {line}'
no_longer: 'No longer so: {text}'
table_stays: Nothing changes on the table.
lines_dropped: '{count|This line no longer fits and is|These lines no longer fit and are} dropped: {lines}'
try_fix: 'What came of the old value still stands. If line {number} was mistyped, mend that instead: "{example}", with the right values.'
fix_needs_number: After "{word}" come the number of a line and what it should have been. "{log}" shows the numbers.
no_line_for_fix: '"{word}" needs an answer, a correction or one of the game''s commands.'

# Mending an earlier line
word_fix: fix
about_fix: Replace an earlier line. Add its number from the log, and the right line.
fixed: 'Line {number} is now: {line}'
no_longer: 'No longer so: {text}'
table_stays: Nothing changes on the table.
try_fix: 'What came of the old value still stands. If line {number} was mistyped, mend that instead: "{example}", with the right values.'
fix_needs_number: After "{word}" come the number of a line and what it should have been. "{log}" shows the numbers.
no_line_for_fix: '"{word}" needs an answer, a correction or one of the game''s commands.'
word_to: 'to'
about_undo_to: 'Take back line 7 of the log, and all after it.'
the_fix: 'The mend of line {number}'
step_of_fix: 'An answer in the mend of line {number}'
fix_undone: 'The mend of line {number} is taken back.'
gone_back: 'The game is back where line {number} was given.'
now_so: 'Now so: {text}'
table_now: 'Make the table match:'
was_before: '(was {value})'
line_dropped: 'This no longer fits, and is left out: {line}'
answers_kept: '{count|Line|Lines} {lines} {count|is|are} kept, but the question has changed. Check that: "{question}"'
mend_waits: 'The game now takes another course. Answer this first, and the later lines follow. How the table should lie is shown after that.'
still_holds: 'Does "{line}" still apply? You entered it after this, which now goes differently: "{cause}"'
yes_or_no_first: 'Answer "{yes}" or "{no}" first.'
mend_unfinished: 'A mend is waiting for an answer. Finish it first, or undo it.'
waiting_lost: 'A mend was not finished. Its last {count} {count|line|lines} must be typed again.'

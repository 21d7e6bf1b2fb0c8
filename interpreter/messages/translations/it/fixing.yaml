# yaml-language-server: $schema=../../../../schema/translation.schema.json
format: 1
about: Italian, model-translated.

texts:
  fix:
    correggi
  Replace an earlier line. Add its number from the log, and the right line.:
    Sostituisce una riga precedente. Aggiungi il suo numero dal diario e la riga giusta.
  'Line {number} is now: {line}':
    'La riga {number} ora è: {line}'
  'No longer so: {text}':
    'Non vale più: {text}'
  Nothing changes on the table.:
    Sul tavolo non cambia nulla.
  '{count|This line no longer fits and is|These lines no longer fit and are} dropped: {lines}':
    '{count|Questa riga non va più bene e viene tolta|Queste righe non vanno più bene e vengono tolte}: {lines}'
  'What came of the old value still stands. If line {number} was mistyped, mend that instead: "{example}", with the right values.':
    'Ciò che è seguito dal vecchio valore resta valido. Se la riga {number} era sbagliata, sistema quella: "{example}", con i valori giusti.'
  After "{word}" come the number of a line and what it should have been. "{log}" shows the numbers.:
    Dopo "{word}" vanno il numero di una riga e ciò che doveva essere. "{log}" mostra i numeri.
  '"{word}" needs an answer, a correction or one of the game''s commands.':
    '"{word}" vuole una risposta, una correzione o un comando del gioco.'

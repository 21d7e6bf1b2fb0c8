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
  After "{word}" come the number of a line and what it should have been. "{log}" shows the numbers.:
    Dopo "{word}" vanno il numero di una riga e ciò che doveva essere. "{log}" mostra i numeri.
  '"{word}" needs an answer, a correction or one of the game''s commands.':
    '"{word}" vuole una risposta, una correzione o un comando del gioco.'
  'to':
    'fino'
  'Take back line 7 of the log, and all after it.':
    'Annulla la riga 7 del diario e tutte le successive.'
  'The mend of line {number}':
    'La correzione della riga {number}'
  'An answer in the mend of line {number}':
    'Una risposta nella correzione della riga {number}'
  'The mend of line {number} is taken back.':
    'La correzione della riga {number} è annullata.'
  'The game is back where line {number} was given.':
    'La partita è tornata a prima della riga {number}.'
  'Now so: {text}':
    'Ora vale: {text}'
  '(was {value})':
    '(prima {value})'
  'This no longer fits, and is left out: {line}':
    'Questo non va più bene e viene tolto: {line}'
  '{count|Line|Lines} {lines} {count|is|are} kept, but the question has changed. Check that: "{question}"':
    '{count|La riga|Le righe} {lines} {count|resta|restano}, ma la domanda è cambiata. Controlla: "{question}"'
  'The game now takes another course. Answer this first, and the later lines follow. How the table should lie is shown after that.':
    'Ora la partita va diversamente. Rispondi prima a questo, poi seguono le righe successive. Come deve essere il tavolo lo vedrai dopo.'
  'Does "{line}" still apply? You entered it after this, which now goes differently: "{cause}"':
    '"{line}" vale ancora? Seguiva qualcosa che ora va diversamente: "{cause}"'
  'Answer "{yes}" or "{no}" first.':
    'Rispondi prima "{yes}" o "{no}".'
  'A mend is waiting for an answer. Finish it first, or undo it.':
    'Una correzione attende una risposta. Prima completala, oppure annullala.'
  'A mend was not finished. Its last {count} {count|line|lines} must be typed again.':
    'Una correzione non era completata. {count} {count|riga va digitata|righe vanno digitate} di nuovo.'
  'This is how things stand now:':
    'Ora la situazione è questa:'
  'The same step, with other figures: {text} (was {was})':
    'Lo stesso passo, con altri numeri: {text} (prima {was})'
  'Line {number} is being mended.':
    'La correzione della riga {number} è in corso.'
  'The answer "{line}" no longer fits, and is left out. The question was: "{question}"':
    'La risposta "{line}" non va più bene e viene tolta. La domanda era: "{question}"'
  'Does "{line}" still apply? What came before it now goes differently.':
    '"{line}" vale ancora? Ciò che veniva prima ora va diversamente.'
  'Does "{line}" still apply? It would now have another effect: {effect}':
    '"{line}" vale ancora? Ora avrebbe un altro effetto: {effect}'
  'If the entry below came of the old text, answer no. What happens now is asked for separately, and would count twice.':
    'Se la riga qui sotto derivava dal vecchio testo, rispondi no. Ciò che accade ora viene chiesto a parte e conterebbe due volte.'

# Italian, model-translated. The English that a fault's values hold, by the value's name or by FAULT.NAME.
# The first entry that fits wins. A placeholder that is named for a section is translated by that section.

# What stands around a fault, and the summaries of `check` and `test`
report:
  "warning": "avviso"
  "Did you mean `{name}`?": "Intendevi `{name}`?"
  "It is used in {count} more places.": "È usato in {count} {count|altro punto|altri punti}."
  "Here that needs quotes: {text}": "Qui servono le virgolette: {text}"
  "No faults": "Nessun errore"
  "1 fault": "1 errore"
  "{count} faults": "{count} errori"
  "1 warning": "1 avviso"
  "{count} warnings": "{count} avvisi"
  "No example reached:": "Nessun esempio ha raggiunto:"
  "The examples reach every row, rung and action.": "Gli esempi raggiungono ogni riga, criterio e azione."
  "1 example passed": "1 esempio riuscito"
  "{count} examples passed": "{count} esempi riusciti"
  "{count} failed": "{count} {count|fallito|falliti}"
  "These examples are not the variant's, so they fail where it differs. Its own go in {file}.": "Questi esempi non sono della variante, quindi falliscono dove è diversa. I suoi vanno in {file}."

# Kinds of things, in the nominative and with the indefinite article. Any other is an author's type.
kind:
  "action": "un'azione"
  "check": "un controllo"
  "column": "una colonna"
  "command": "un comando"
  "data table": "una tabella di dati"
  "deck": "un mazzo"
  "deck or list": "un mazzo o una lista"
  "die": "un dado"
  "examples": "un file di esempi"
  "field": "un campo"
  "field to sort by": "un campo di ordinamento"
  "function": "una funzione"
  "game": "un gioco"
  "game or variant": "un gioco o una variante"
  "grid": "una griglia"
  "key": "una chiave"
  "language": "una lingua"
  "level": "un livello"
  "list or deck": "una lista o un mazzo"
  "measure": "una misura"
  "path": "un percorso"
  "phase": "una fase"
  "piece of state": "una voce di stato"
  "piece of state, deck, grid, die or setting": "una voce di stato, un mazzo, una griglia, un dado o un'impostazione"
  "place": "un luogo"
  "placeholder": "un segnaposto"
  "priority list": "una lista di priorità"
  "question": "una domanda"
  "rule": "una regola"
  "ruleset": "un regolamento"
  "part of a ruleset": "una parte di un regolamento"
  "ruleset or variant": "un regolamento o una variante"
  "save": "un salvataggio"
  "saved game": "una partita salvata"
  "scenario": "uno scenario"
  "score": "una voce di punteggio"
  "score line": "una voce di punteggio"
  "setting": "un'impostazione"
  "side": "un contendente"
  "table": "una tabella"
  "term": "un termine"
  "translation": "una traduzione"
  "type": "un tipo"
  "value": "un valore"
  "variant": "una variante"
  "field of `{name}`": "un campo di `{name}`"
  "field of {name}": "un campo di `{name}`"
  "value of {name}": "un valore di `{name}`"
  "rung of `{name}`": "un criterio di `{name}`"
  "rung from `{name}` on": "da `{name}` in poi un criterio"
  "{name}": "un valore di tipo `{name}`"

# Types and shapes, in the nominative
found: &found
  "nothing": "un valore vuoto"
  "none": "`none`"
  "no": "zero"
  "text": "un testo"
  "a text": "un testo"
  "a number": "un numero"
  "numbers": "un tipo numerico"
  "a whole number": "un numero intero"
  "yes or no": "un sì o un no"
  "true or false": "`true` o `false`"
  "a list": "una lista"
  "an empty list": "una lista vuota"
  "an action": "un'azione"
  "a sentence": "una frase"
  "a value": "un valore"
  "at least one entry": "almeno una voce"
  "no answer": "una domanda senza risposta"
  "a word such as 'second'": "una parola come \"secondo\""
  "`key: value` lines": "un blocco di righe `chiave: valore`"
  "worked out from others": "un valore calcolato da altri"
  "a list that can grow and shrink": "una lista che può allungarsi e accorciarsi"
  "things that cannot be none": "qualcosa che non possa essere `none`"
  "an answer that has keys or fields": "una risposta con chiavi o campi"
  "a yes-or-no question": "una domanda da sì o no"
  "`key: value` lines or {found}": "un blocco di righe `chiave: valore` o {found}"
  "`{text}`": "`{text}`"
  "a whole number from {low} to {high}": "un numero intero da {low} a {high}"
  "a whole number from {low}": "un numero intero da {low} in su"
  "{found}, or a fixed number of them": "{found}, o una loro quantità fissa"
  "{found} or none": "{found} o `none`"
  "{found} by {name}": "{found} per ogni `{name}`"
  "a list of {items}": "una lista di {items}"
  "true or false or {found}": "`true`, `false` o {found}"
  "{found} or {needed}": "{found} o {needed}"
  "a {name}": "un valore di tipo `{name}`"
  "an {name}": "un valore di tipo `{name}`"
needed: *found

# What a list holds
items:
  "number": "numeri"
  "text": "testi"
  "action": "azioni"
  "yes or no": "sì o no"
  "empty list": "liste vuote"
  "word such as 'second'": "parole come \"secondo\""
  "list of {items}": "liste di {items}"
  "{items} or none": "{items} o `none`"
  "{items} by {name}": "{items} per ogni `{name}`"
  "{name}": "`{name}`"

wanted:
  "nothing": "nessun valore"
  "{name} ({found}), {wanted}": "`{name}` ({found}), {wanted}"
  "{name} ({found})": "`{name}` ({found})"

known:
  "none": "(niente)"

types: &types
  "none": "nessuno"
  "{name} and {types}": "`{name}` e {types}"
  "{name}": "`{name}`"
one_verb.found: *types
one_rung.found: *types

missing_key.key:
  "{name}` and `{missing_key.key}": "{name}` e `{missing_key.key}"

names: &names
  "{text} and {count} more": "{text} e altri {count}"
rows: *names
others: *names

more:
  " (and {count} more)": " (e con {count} {count|altro punto|altri punti})"

done:
  "added": "aggiunto"
  "changed": "modificato"
  "removed": "tolto"
  "reworded": "riformulato"

subject:
  "This": "Questo"

example:
  "x, or leave it empty": "x, oppure lascia vuoto"

usage.usage:
  "all(list where condition)": "all(lista where condizione)"
  "every(a type that has `values`)": "every(un tipo con values)"
  "is_stand_in(a data table's name)": "is_stand_in(nome di una tabella di dati)"
  "{name}(list, or several numbers ...)": "{name}(lista, o più numeri ...)"
  "{name}({parameters})": "{name}({parameters})"

parameters: &parameters
  "list": "lista"
  "number": "numero"
  "first": "primo"
  "last": "ultimo"
  "count": "quanti"
  "place": "posizione"
  "item": "elemento"
  "steps": "passi"
  "type": "tipo"
  "action": "azione"
  "space": "casella"
  "data table": "tabella di dati"
  "priority list": "lista di priorità"
  "other space or list": "altra casella o lista"
  "{parameter}, {parameters}": "{parameter}, {parameters}"
parameter: *parameters

where:
  " (row {row}, column {column})": " (riga {row}, colonna {column})"
  "beside `is`, which works the value out": "accanto a `is`, che calcola il valore"
  "unless the type has `by`": "se il tipo non ha `by`"
  "beside `values`, which are typed and shown by their names": "accanto a `values`, che si digitano e si mostrano con i loro nomi"
  "in a type that has `values`": "in un tipo che ha `values`"
  "when the faces are a range": "quando le facce sono un intervallo"
  "without `count`": "senza `count`"
  "the request": "la richiesta"
  "a file's content": "il contenuto di un file"
  "a tally": "un conteggio"
  "`{key}` of `{name}`": "`{key}` di `{name}`"
  "`{key}` of this edit": "`{key}` di questa modifica"

# What the system says
unreadable.reason: &unreadable
  "Permission denied": "permesso negato"
  "Operation not permitted": "operazione non permessa"
  "No such file or directory": "il file o la cartella non esiste"
  "Is a directory": "è una cartella"
  "Not a directory": "una parte del percorso non è una cartella"
  "File exists": "il file esiste già"
  "File name too long": "il nome è troppo lungo"
  "No space left on device": "il disco è pieno"
  "Read-only file system": "il disco è di sola lettura"
  "Too many levels of symbolic links": "troppi collegamenti uno dopo l'altro"
  "Input/output error": "errore di lettura o scrittura"
  "Invalid argument": "nome non valido"
unwritable.reason: *unreadable

not_text.what:
  "a picture": "un'immagine"
  "a PDF document": "un documento PDF"
  "a rich-text document": "un documento RTF"
  "an Office document or a zip archive": "un documento di Office o un archivio zip"
  "an old Office document": "un vecchio documento di Office"
  "a folder": "una cartella"
  "a device or a pipe": "un dispositivo o una pipe"
  "a binary file": "un file binario"

not_changeable.what:
  "worked out from others": "un valore calcolato da altri"
  "a {kind}": "{kind}"

# Examples are played in English, so what the game says in them stays so.
example_failed.what:
  "the line \"{text}\" is refused at `the end`. {refusal}": "la riga \"{text}\" viene rifiutata a partita finita. {refusal}"
  "the line \"{text}\" is refused at `{name}`. {refusal}": "la riga \"{text}\" viene rifiutata a `{name}`. {refusal}"
  "expected a refusal with that text, got none": "era atteso un rifiuto con quel testo, ma non ce n'è stato nessuno"
  "expected a refusal with that text, got {refusal}": "era atteso un rifiuto con quel testo, e invece è arrivato: {refusal}"
  "expected \"{text}\" next, in:{said}": "a questo punto era atteso \"{text}\", in:{said}"
  "did not expect \"{text}\", in:{said}": "non era atteso \"{text}\", in:{said}"
  "{compared} is not as expected.\n  expected: {one}\n  actual:   {other}": "{compared} non è come previsto.\n  atteso:   {one}\n  ottenuto: {other}"
  "{path} did not fire.": "la regola {path} non è scattata."

compared:
  "the question": "la domanda"
  "the winner": "il vincitore"

details:
  "Its last decision:{text}": "La sua ultima decisione:{text}"

limit.what:
  "The length of a list": "La lunghezza di una lista"
  "A file's size with its aliases written out": "La dimensione di un file con gli alias scritti per esteso"
  "The depth of nesting": "La profondità di annidamento"
  "The number of values in a file": "Il numero di valori in un file"
  "The length of a text or an expression": "La lunghezza di un testo o di un'espressione"
  "The depth of `extends`": "La profondità di `extends`"
  "The number of a ruleset's parts": "Il numero di parti di un regolamento"
  "The number of bots": "Il numero di bot"
  "The number of values in the rules": "Il numero di valori nelle regole"
  "The length of a text": "La lunghezza di un testo"
  "The depth of rules that use rules": "La profondità delle regole che usano altre regole"
  "The length of an expression": "La lunghezza di un'espressione"
  "The depth of an expression": "La profondità di un'espressione"
  "The depth of lists within lists": "La profondità delle liste dentro altre liste"
  "The size of one value": "La dimensione di un singolo valore"
  "The number of fields": "Il numero di campi"
  "A number": "Un numero"
  "A file's size in bytes": "La dimensione in byte di un file"
  "A workbook's unpacked size in bytes": "La dimensione in byte di un file .xlsx estratto"
  "A save's size in bytes": "La dimensione in byte di un salvataggio"
  "The number of lines in a save": "Il numero di righe di un salvataggio"
  "The number of images": "Il numero di immagini"
  "The size of all images in bytes": "La dimensione in byte di tutte le immagini"
  "A zip's size in bytes": "La dimensione in byte di uno zip"
  "A zip's unpacked size in bytes": "La dimensione in byte di uno zip estratto"
  "The number of entries in a zip": "Il numero di voci in uno zip"
  "The number of files in a zip or a link": "Il numero di file in uno zip o in un link"
  "The number of rulesets and variants that come at once": "Il numero di regolamenti e varianti che arrivano insieme"
  "The size in bytes of the rules that come at once": "La dimensione in byte delle regole che arrivano insieme"
  "A link's length": "La lunghezza di un link"
  "A link's unpacked size in bytes": "La dimensione in byte di un link estratto"

# Hints about a key. Any other is a description from the schema.
about:
  "Write one, or remove the entry.": "Scrivi qualcosa, o togli la voce."
  "A type has `values`, `fields` or both.": "Un tipo ha `values`, `fields` o entrambi."
  "Leave out the `- ` before each key.": "Togli il `- ` davanti a ogni chiave."
  "Write `true` or `false`.": "Scrivi `true` o `false`."
  "Its keys are: {keys}.": "Le sue chiavi sono: {keys}."
  "Write `{entry}`, with a colon and a space.": "Scrivi `{entry}`, con i due punti e uno spazio."
  " Quote a name that is a number.": "Metti tra virgolette un nome che è un numero."
  "{about} Quote a name that is a number.": "{about} Metti tra virgolette un nome che è un numero."
  "{description}": "Che cosa va qui è spiegato in docs/reference.md."

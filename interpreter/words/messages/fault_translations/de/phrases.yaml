# German, model-translated. The English that a fault's values hold, by the value's name or by FAULT.NAME.
# The first entry that fits wins. A placeholder that is named for a section is translated by that section.

# What stands around a fault, and the summaries of `check` and `test`
report:
  "warning": "Warnung"
  "Did you mean `{name}`?": "Meintest du `{name}`?"
  "It is used in {count} more places.": "Es wird an {count} weiteren {count|Stelle|Stellen} verwendet."
  "Here that needs quotes: {text}": "Hier braucht das Anführungszeichen: {text}"
  "No faults": "Keine Fehler"
  "1 fault": "1 Fehler"
  "{count} faults": "{count} Fehler"
  "1 warning": "1 Warnung"
  "{count} warnings": "{count} Warnungen"
  "No example reached:": "Von keinem Beispiel erreicht:"
  "The examples reach every row, rung and action.": "Die Beispiele erreichen jede Zeile, jedes Kriterium und jede Aktion."
  "1 example passed": "1 Beispiel bestanden"
  "{count} examples passed": "{count} Beispiele bestanden"
  "{count} failed": "{count} fehlgeschlagen"
  "These examples are not the variant's, so they fail where it differs. Its own go in {file}.": "Diese Beispiele gehören nicht zur Variante und schlagen darum fehl, wo sie abweicht. Ihre eigenen gehören in {file}."

# Kinds of things, in the nominative and with the indefinite article. Any other is an author's type.
kind:
  "action": "eine Aktion"
  "check": "eine Prüfung"
  "column": "eine Spalte"
  "command": "ein Befehl"
  "data table": "eine Datentabelle"
  "deck": "ein Stapel"
  "deck or list": "ein Stapel oder eine Liste"
  "die": "ein Würfel"
  "examples": "eine Datei mit Beispielen"
  "field": "ein Feld"
  "field to sort by": "ein Sortierfeld"
  "function": "eine Funktion"
  "game": "ein Spiel"
  "game or variant": "ein Spiel oder eine Variante"
  "grid": "ein Raster"
  "key": "ein Schlüssel"
  "language": "eine Sprache"
  "level": "eine Stufe"
  "list or deck": "eine Liste oder ein Stapel"
  "measure": "eine Messgröße"
  "path": "ein Pfad"
  "phase": "eine Phase"
  "piece of state": "ein Teil des Spielstands"
  "piece of state, deck, grid, die or setting": "ein Teil des Spielstands, ein Stapel, ein Raster, ein Würfel oder eine Einstellung"
  "place": "ein Ort"
  "placeholder": "ein Platzhalter"
  "priority list": "eine Prioritätsliste"
  "question": "eine Frage"
  "rule": "eine Regel"
  "ruleset": "ein Regelwerk"
  "part of a ruleset": "ein Teil eines Regelwerks"
  "ruleset or variant": "ein Regelwerk oder eine Variante"
  "save": "ein Spielstand"
  "saved game": "eine gespeicherte Partie"
  "scenario": "ein Szenario"
  "score": "eine Wertungszeile"
  "score line": "eine Wertungszeile"
  "setting": "eine Einstellung"
  "side": "eine Partei"
  "table": "eine Tabelle"
  "term": "ein Begriff"
  "translation": "eine Übersetzung"
  "type": "ein Typ"
  "value": "ein Wert"
  "variant": "eine Variante"
  "field of `{name}`": "ein Feld von `{name}`"
  "field of {name}": "ein Feld von `{name}`"
  "value of {name}": "ein `{name}`-Wert"
  "rung of `{name}`": "ein Kriterium von `{name}`"
  "rung from `{name}` on": "ein Kriterium ab `{name}`"
  "{name}": "ein `{name}`-Wert"

# Types and shapes, in the nominative
found: &found
  "nothing": "ein leerer Wert"
  "none": "`none`"
  "no": "null"
  "text": "ein Text"
  "a text": "ein Text"
  "a number": "eine Zahl"
  "numbers": "ein Zahlentyp"
  "a whole number": "eine ganze Zahl"
  "yes or no": "Ja oder Nein"
  "true or false": "`true` oder `false`"
  "a list": "eine Liste"
  "an empty list": "eine leere Liste"
  "an action": "eine Aktion"
  "a sentence": "ein Satz"
  "a value": "ein Wert"
  "at least one entry": "mindestens ein Eintrag"
  "no answer": "eine Frage ohne Antwort"
  "a word such as 'second'": "ein Wort wie \"zweite\""
  "`key: value` lines": "ein Block von Zeilen wie `Schlüssel: Wert`"
  "worked out from others": "ein aus anderen berechneter Wert"
  "a list that can grow and shrink": "eine Liste, die wachsen und schrumpfen kann"
  "things that cannot be none": "etwas, das nicht `none` sein kann"
  "an answer that has keys or fields": "eine Antwort mit Schlüsseln oder Feldern"
  "a yes-or-no question": "eine Ja-Nein-Frage"
  "`key: value` lines or {found}": "ein Block von Zeilen wie `Schlüssel: Wert` oder {found}"
  "`{text}`": "`{text}`"
  "a whole number from {low} to {high}": "eine ganze Zahl von {low} bis {high}"
  "a whole number from {low}": "eine ganze Zahl ab {low}"
  "{found}, or a fixed number of them": "{found} oder eine feste Anzahl davon"
  "{found} or none": "{found} oder `none`"
  "{found} by {name}": "{found} je `{name}`"
  "a list of {items}": "eine Liste von {items}"
  "true or false or {found}": "`true`, `false` oder {found}"
  "{found} or {needed}": "{found} oder {needed}"
  "a {name}": "ein `{name}`-Wert"
  "an {name}": "ein `{name}`-Wert"
needed: *found

# What a list holds
items:
  "number": "Zahlen"
  "text": "Texten"
  "action": "Aktionen"
  "yes or no": "Ja-Nein-Werten"
  "empty list": "leeren Listen"
  "word such as 'second'": "Wörtern wie \"zweite\""
  "list of {items}": "Listen von {items}"
  "{items} or none": "{items} oder `none`"
  "{items} by {name}": "{items} je `{name}`"
  "{name}": "`{name}`-Werten"

wanted:
  "nothing": "kein Wert"
  "{name} ({found}), {wanted}": "`{name}` ({found}), {wanted}"
  "{name} ({found})": "`{name}` ({found})"

known:
  "none": "(nichts)"

types: &types
  "none": "nichts davon"
  "{name} and {types}": "`{name}` und {types}"
  "{name}": "`{name}`"
one_verb.found: *types
one_rung.found: *types

missing_key.key:
  "{name}` and `{missing_key.key}": "{name}` und `{missing_key.key}"

names: &names
  "{text} and {count} more": "{text} und {count} weitere"
rows: *names
others: *names

more:
  " (and {count} more)": " (und {count} weiteren {count|Stelle|Stellen})"

done:
  "added": "hinzugefügt"
  "changed": "geändert"
  "removed": "entfernt"
  "reworded": "umformuliert"

subject:
  "This": "diesen Wert"

example:
  "x, or leave it empty": "x, oder lass es leer"

usage.usage:
  "all(list where condition)": "all(Liste where Bedingung)"
  "every(a type that has `values`)": "every(ein Typ mit values)"
  "is_stand_in(a data table's name)": "is_stand_in(Name einer Datentabelle)"
  "{name}(list, or several numbers ...)": "{name}(Liste, oder mehrere Zahlen ...)"
  "{name}({parameters})": "{name}({parameters})"

parameters: &parameters
  "list": "Liste"
  "number": "Zahl"
  "first": "erste"
  "last": "letzte"
  "count": "Anzahl"
  "place": "Platz"
  "item": "Element"
  "steps": "Schritte"
  "type": "Typ"
  "action": "Aktion"
  "space": "Feld"
  "data table": "Datentabelle"
  "priority list": "Prioritätsliste"
  "other space or list": "anderes Feld oder Liste"
  "{parameter}, {parameters}": "{parameter}, {parameters}"
parameter: *parameters

where:
  " (row {row}, column {column})": " (Zeile {row}, Spalte {column})"
  "beside `is`, which works the value out": "neben `is`, das den Wert berechnet"
  "unless the type has `by`": "bei einem Typ ohne `by`"
  "beside `values`, which are typed and shown by their names": "neben `values`, die mit ihren Namen eingegeben und angezeigt werden"
  "in a type that has `values`": "in einem Typ mit `values`"
  "when the faces are a range": "bei Seiten, die ein Bereich sind"
  "without `count`": "ohne `count`"
  "the request": "die Anfrage"
  "a file's content": "den Inhalt einer Datei"
  "a tally": "eine Zählung"
  "`{key}` of `{name}`": "`{key}` von `{name}`"
  "`{key}` of this edit": "`{key}` dieser Änderung"

# What the system says
unreadable.reason: &unreadable
  "Permission denied": "keine Berechtigung"
  "Operation not permitted": "Vorgang nicht erlaubt"
  "No such file or directory": "die Datei oder den Ordner gibt es nicht"
  "Is a directory": "es ist ein Ordner"
  "Not a directory": "ein Teil des Pfads ist kein Ordner"
  "File exists": "die Datei gibt es schon"
  "File name too long": "der Name ist zu lang"
  "No space left on device": "der Speicher ist voll"
  "Read-only file system": "das Laufwerk ist schreibgeschützt"
  "Too many levels of symbolic links": "zu viele Verknüpfungen hintereinander"
  "Input/output error": "Lese- oder Schreibfehler"
  "Invalid argument": "ungültiger Name"
unwritable.reason: *unreadable

not_text.what:
  "a picture": "ein Bild"
  "a PDF document": "ein PDF-Dokument"
  "a rich-text document": "ein RTF-Dokument"
  "an Office document or a zip archive": "ein Office-Dokument oder eine Zip-Datei"
  "an old Office document": "ein altes Office-Dokument"
  "a folder": "ein Ordner"
  "a device or a pipe": "ein Gerät oder eine Pipe"
  "a binary file": "eine Binärdatei"

not_changeable.what:
  "worked out from others": "ein aus anderen berechneter Wert"
  "a {kind}": "{kind}"

# Examples are played in English, so what the game says in them stays so.
example_failed.what:
  "the line \"{text}\" is refused at `the end`. {refusal}": "Die Zeile \"{text}\" wird nach dem Ende abgelehnt. {refusal}"
  "the line \"{text}\" is refused at `{name}`. {refusal}": "Die Zeile \"{text}\" wird bei `{name}` abgelehnt. {refusal}"
  "expected a refusal with that text, got none": "Erwartet war eine Ablehnung mit diesem Text, es kam aber keine"
  "expected a refusal with that text, got {refusal}": "Erwartet war eine Ablehnung mit diesem Text, es kam aber: {refusal}"
  "expected \"{text}\" next, in:{said}": "Als Nächstes war \"{text}\" erwartet, in:{said}"
  "did not expect \"{text}\", in:{said}": "\"{text}\" war nicht erwartet, in:{said}"
  "{compared} is not as expected.\n  expected: {one}\n  actual:   {other}": "{compared} ist nicht wie erwartet.\n  erwartet: {one}\n  erhalten: {other}"
  "{path} did not fire.": "{path} wurde nicht ausgelöst."

compared:
  "the question": "Die Frage"
  "the winner": "Der Sieger"

details:
  "Its last decision:{text}": "Die letzte Entscheidung:{text}"

limit.what:
  "The length of a list": "Die Länge einer Liste"
  "A file's size with its aliases written out": "Die Größe einer Datei mit ausgeschriebenen Aliasen"
  "The depth of nesting": "Die Tiefe der Verschachtelung"
  "The number of values in a file": "Die Zahl der Werte in einer Datei"
  "The length of a text or an expression": "Die Länge eines Texts oder Ausdrucks"
  "The depth of `extends`": "Die Tiefe von `extends`"
  "The number of a ruleset's parts": "Die Zahl der Teile eines Regelwerks"
  "The number of bots": "Die Zahl der Bots"
  "The number of values in the rules": "Die Zahl der Werte in den Regeln"
  "The length of a text": "Die Länge eines Texts"
  "The depth of rules that use rules": "Die Tiefe von Regeln, die Regeln verwenden,"
  "The length of an expression": "Die Länge eines Ausdrucks"
  "The depth of an expression": "Die Tiefe eines Ausdrucks"
  "The depth of lists within lists": "Die Tiefe von Listen in Listen"
  "The size of one value": "Die Größe eines einzelnen Werts"
  "The number of fields": "Die Zahl der Felder"
  "A number": "Eine Zahl"
  "A file's size in bytes": "Die Größe einer Datei in Bytes"
  "A workbook's unpacked size in bytes": "Die entpackte Größe einer Arbeitsmappe in Bytes"
  "A save's size in bytes": "Die Größe eines Spielstands in Bytes"
  "The number of lines in a save": "Die Zahl der Zeilen in einem Spielstand"
  "The number of images": "Die Zahl der Bilder"
  "The size of all images in bytes": "Die Größe aller Bilder in Bytes"
  "A zip's size in bytes": "Die Größe einer Zip-Datei in Bytes"
  "A zip's unpacked size in bytes": "Die entpackte Größe einer Zip-Datei in Bytes"
  "The number of entries in a zip": "Die Zahl der Einträge in einer Zip-Datei"
  "The number of files in a zip or a link": "Die Zahl der Dateien in einer Zip-Datei oder einem Link"
  "The number of rulesets and variants that come at once": "Die Zahl der gleichzeitig ankommenden Regelwerke und Varianten"
  "The size in bytes of the rules that come at once": "Die Größe der gleichzeitig ankommenden Regeln in Bytes"
  "A link's length": "Die Länge eines Links"
  "A link's unpacked size in bytes": "Die entpackte Größe eines Links in Bytes"

# Hints about a key. Any other is a description from the schema.
about:
  "Write one, or remove the entry.": "Schreib etwas hin, oder entferne den Eintrag."
  "A type has `values`, `fields` or both.": "Ein Typ hat `values`, `fields` oder beides."
  "Leave out the `- ` before each key.": "Lass das `- ` vor jedem Schlüssel weg."
  "Write `true` or `false`.": "Schreib `true` oder `false`."
  "Its keys are: {keys}.": "Seine Schlüssel sind: {keys}."
  "Write `{entry}`, with a colon and a space.": "Schreib `{entry}`, mit Doppelpunkt und Leerzeichen."
  " Quote a name that is a number.": "Setz einen Namen, der eine Zahl ist, in Anführungszeichen."
  "{about} Quote a name that is a number.": "{about} Setz einen Namen, der eine Zahl ist, in Anführungszeichen."
  "{description}": "Was hierher gehört, steht in docs/reference.md."

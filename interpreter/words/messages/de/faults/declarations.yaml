# German, model-translated.
unknown_key: ["Einen Schlüssel `{key}` gibt es hier nicht.", "Die Schlüssel sind: {known}."]
missing_key: ["Hier fehlt `{key}`.", "{about}"]
needs_key: ["Zu `{key}` gehört `{other}`.", "Ergänze es, gleich weit eingerückt."]
does_not_go_with: ["`{key}` passt nicht zu `{other}`.", "Entferne eines davon, oder mach zwei Einträge daraus."]
no_value: ["Hier steht nichts, aber nötig ist {needed}.", "{about}"]
wrong_shape: ["Hier steht {found}, aber nötig ist {needed}.", "{about}"]
not_a_choice: ["Das kann hier nicht stehen.", "Schreib `{known}`."]
not_allowed: ["`{found}` kann hier nicht stehen.", "{about}"]
bad_name: ["`{name}` kann kein Name sein.", "Nimm Buchstaben, Ziffern und `_`, und beginne mit einem Buchstaben."]
cannot_keep: ["`keeps` braucht eine Liste von Datensätzen im Spielstand, mit einem Feld vom Typ `maybe text`.", "Nenne nach `in` eine solche Liste und nach `field` dieses Feld."]
key_needs: ["Dafür ist {needed} nötig, aber hier steht {found}.", "Ändere den Typ, oder entferne diesen Schlüssel."]
unknown: ["{kind} namens `{name}` existiert nicht.", "Es gibt: {known}."]
name_taken: ["`{name}` heißt auch {kind}, in {place}.", "Ein Ausdruck könnte beide nicht unterscheiden, also benenne eines um."]
reserved: ["`{name}` ist ein Wort der Sprache, aber hier ist ein Name oder ein Wert nötig.", "Wähle einen anderen Namen, oder ergänze, was davor fehlt. Eine Spalte lässt sich als `it.{name}` lesen."]
circle: ["Diese Regeln hängen im Kreis voneinander ab: {chain}.", "Schreib eine davon ohne die anderen."]
not_indented: ["`{key}` ist nicht eingerückt und gehört darum nicht zu `{above}`.", "Setz zwei Leerzeichen mehr davor."]
bad_value: ["Für {subject} {where} ist {needed} nötig, aber hier steht {found}.", "{reason} Zum Beispiel: {example}"]
wrong_count: ["Hier sind {needed} Werte nötig, nicht {found}.", "Ergänze oder entferne welche."]
needs_type: ["Aus `{key}` lässt sich der Typ nicht erkennen.", "Gib einen an, etwa `type: colour`. Wörter wie `red` müssen die `values` eines Typs unter `types` sein."]
bad_range: ["Dieser Bereich enthält keine Zahl oder überschreitet die Grenze von {most}.", "Setz das untere Ende nach vorn, wie in 1..6."]
bad_key: ["`by {name}` braucht einen Typ mit `values`.", "Für eine Reihe von Dingen schreib `list of`."]
bad_faces: ["Das sind keine Seiten eines Würfels.", "Schreib einen Bereich wie 1..6 oder eine Liste wie [1, 1, 2]."]
same_letters: ["`{word}` stünde sowohl für {one} als auch für {other}.", "Gib jedem Wert einen eigenen Namen und eigene Buchstaben."]
forms_confused: ['Eine Eingabe ließe sich sowohl als "{one}" als auch als "{other}" lesen.', "Entferne eine Form, oder gib einer einen eigenen Buchstaben."]
form_fields: ["Eine Eingabeform braucht jedes Feld einmal, aber `{name}` fehlt oder kommt doppelt vor.", "Fehlen darf nur ein `maybe`, eine Liste oder ein Ja-Nein-Feld."]
bad_mark: ["In einer Eingabeform kann nur ein Ja-Nein-Feld eine Markierung sein.", "Schreib es als `{{field|e|}}`, wobei e für Ja steht."]
settings_refused: ["Die gewählten Einstellungen bestehen diese Prüfung nicht: {reason}", "Wähle andere Einstellungen oder eine andere Stufe, oder ändere die Prüfung."]
# What the schema asks for, and what may mend it
shape_string: ein Text
shape_integer: eine ganze Zahl
shape_boolean: "`true` oder `false`"
shape_array: eine Liste
shape_object: "ein Block von Zeilen wie `Schlüssel: Wert`"
shape_not_empty: mindestens ein Eintrag
cure_keys: "Seine Schlüssel sind: {keys}."
cure_dashes: Lass das `- ` vor jedem Schlüssel weg.
cure_colon: Schreib `{entry}`, mit Doppelpunkt und Leerzeichen.
cure_truth: Schreib `true` oder `false`.
cure_number: Setz einen Namen, der eine Zahl ist, in Anführungszeichen.
cure_under: Vielleicht gehört es unter `{key}`.
write_or_remove: Schreib etwas hin, oder entferne den Eintrag.
values_or_fields: Ein Typ hat `values`, `fields` oder beides.

# German, model-translated.
no_path: ["Unter `{name}` gibt es nichts.", "An dieser Stelle gibt es: {known}. `automa show` zeigt jeden Pfad, und ein neuer gehört unter `add`."]
path_too_deep: ["`{path}` hat keine benannten Teile.", "Beende den Pfad dort, und gib das Ganze an."]
path_exists: ["`{path}` gibt es schon, in {other}.", "Setz es unter `change`, oder wähle einen neuen Namen."]
fixed_path: ["Eine Variante kann `{name}` nicht ändern.", "Entferne diese Zeile."]
needs_position: ["Hier zählt die Reihenfolge, also sag, wohin das gehört.", "Setz den Inhalt unter `value:` und daneben `before:` oder `after:` mit einem von: {known}."]
overlap: ["Die Varianten {one} und {other} ändern beide `{path}`: hier und in {first}.", "Nimm nur eine, oder lass die eine die andere erweitern."]
extends_circle: ["Diese Dateien erweitern einander im Kreis: {chain}.", "Eine davon muss ein Spiel erweitern."]
other_game: ["Das gehört zum Regelwerk `{other}`, das Spiel ist aber `{game}`.", "Das `extends` einer Variante muss zu dem Spiel führen, das gespielt wird."]
never_unattended: ["`{name}` lässt sich nicht automatisch spielen.", "Lass es weg, oder spiel es am Tisch."]
one_path_a_line: ["Ein Pfad enthält keine Leerzeichen.", "Verbinde seine Namen mit Punkten. Beginne unter `remove` jeden Pfad mit `- `."]
under_value: ["`{key}` steht neben `before` oder `after`.", "Setz es unter `value:`, zwei Leerzeichen weiter eingerückt."]
belongs_under_set: ["Eine Einstellung bekommt einen anderen Wert unter `set`, nicht unter `change`.", "Schreib dort `{name}: {value}`."]
not_a_setting: ["`{name}` ist keine Einstellung.", "Setz in einer Variante `{path}` unter `change`."]
caused_here: ["`{path}` wird hier {done}, und das passt nicht zu {spot}: {problem}", "Ändere auch jene Regel, oder lass diese, wie sie war."]
replaces_whole: ["Das ersetzt `{path}` ganz, und so entfällt: {dropped}.", "Um nur einen Teil zu ändern, führe den Pfad mit Punkten bis zu ihm fort. Um einen Teil zu streichen, nenne ihn unter `remove`."]
head_start: ["Ein Pfad kann nicht in den Wert von `{state}` hineinführen.", "Für einen Vorsprung gib alles, was abweicht, in einer Zeile unter `change` an: `{line}`"]
done_add: hinzugefügt
done_change: geändert
done_remove: entfernt
done_reword: umformuliert
and_more_places: "(und {count} weiteren {count|Stelle|Stellen})"

# German, model-translated.
rule_fault: Das ist ein Fehler in den Regeln, und nichts hat sich geändert. Korrigiere den Stand, oder berichtige die Datei und nutze "automa resume --reload".
is_none: "{text} ist hier leer, es wird aber ein Wert gebraucht."
empty_list: Eine leere Liste hat keine kleinste oder größte Zahl.
past_the_end: In einer Liste mit {count} {count|Eintrag|Einträgen} gibt es keinen Platz {place}.
divided_by_zero: Hier wird durch null geteilt.
no_row: Keine Zeile von {rule} passt.
no_scenario: Es gibt kein Szenario {number}, denn das Raster hat nur {count}.
grid_loops: Das Raster {name} läuft ohne Aktion im Kreis und hat keine Zeile "stuck".
empty_deck: Der Stapel {name} hat keine Karte mehr.
no_card_fits: "Keine Karte des Stapels {name} passt, und beim Ziehen steht kein `otherwise`."
none_to_pick: "Es gibt nichts, woraus sich wählen ließe."
too_few_faces: Der Würfel hat keine {count} verschiedenen Seiten.
number_limit: "{name} überschreitet die Grenze für Zahlen, {most}."
list_limit: Eine Liste hat die Grenze von {most} Einträgen überschritten.
work_limit: "{rule} kommt zu keinem Ende: eine Eingabe braucht mehr als die erlaubten {most} Schritte."
depth_limit: Aktionen rufen einander tiefer als die erlaubten {most} Ebenen auf.
deck_stacked: Die Regeln haben {name} eigens geordnet. Dieser Stapel darf nicht gemischt werden.
call_as_key: Eine Aktion mit Werten kann kein Schlüssel sein.
call_too_large: Eine Aktion kann höchstens {most} Werte enthalten.
needs_values: "{name} braucht Werte, etwa {example}."
no_faces: Der Würfel {name} hat gerade keine Seiten.
no_space: "{name} {number} gibt es nicht."

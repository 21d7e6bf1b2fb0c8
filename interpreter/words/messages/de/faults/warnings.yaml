# German, model-translated.
hidden_row: ["Die Zeile `{row}` wird nie erreicht: `{other}` in {place} kommt vorher und hat keine Bedingung.", "Verschiebe sie über jene Zeile."]
same_condition: ["Die Zeile `{row}` wird nie erreicht: `{other}` in {place} kommt vorher und hat dieselbe Bedingung.", "Ändere eine Bedingung, oder entferne eine Zeile."]
falls_through: ["`{name}` ist {kind}, und es kann sein, dass keine Zeile darin zutrifft.", "Schließ mit einer Zeile ohne `when` ab."]
unreached_scenario: ["Das Szenario `{name}` wird nie erreicht: Keine Zeile führt dorthin, und nichts beginnt dort.", "Nenne es in einem `then`, oder gib dem Würfel eine Seite dafür."]
past_last_scenario: ["Das kann {high} sein, das Raster hat aber {count} {count|Szenario|Szenarien}.", "Ergänze ein Szenario, oder nimm dem Würfel eine Seite."]
unused: ["`{name}` ist {kind} und wird nie verwendet.", "Verwende oder entferne den Eintrag."]
unused_local: ["`{name}` bekommt hier einen Wert, den nichts liest.", "Ein Name, der nicht unter `state` steht, wird am Ende seiner Schritte vergessen."]
deck_shown: ["Das zeigt den ganzen Stapel `{deck}` und nicht die gezogene Karte.", "Ergänze beim Ziehen `into: {name}`, und schreib hier `{{{name}}}`."]
twice_in_order: ["`{name}` kommt in dieser Reihenfolge zweimal vor.", "Entferne eines, oder setz ein, was fehlt."]
opening_refused: ["Diese Prüfung schlägt zu Beginn der Partie fehl, darum hält das Spiel sofort an: {reason}", "Wähle andere Einstellungen, oder ändere die Prüfung oder die erste Phase."]
idle_key: ["`{key}` hat keine Wirkung {where}.", "Entferne es."]
empty_key: ["`{key}` ist leer und hat darum keine Wirkung.", "Gib ihm einen Wert, oder entferne es."]
short_order: ["Die Prioritätsliste `{name}` endet mit einer Reihenfolge, in der fehlt: {values}. Diese kommen zuletzt, und unter ihnen gewinnt, was am weitesten links liegt.", "Nimm sie in die Reihenfolge auf, oder ergänze darunter ein Kriterium."]
# Where a key has no effect
idle_beside_is: neben `is`, das den Wert berechnet
idle_no_keys: bei einem Typ ohne `by`
idle_beside_values: neben `values`, die mit ihren Namen eingegeben und angezeigt werden
idle_in_values: in einem Typ mit `values`
idle_range: bei Seiten, die ein Bereich sind
idle_no_count: ohne `count`
idle_no_shown: ohne `shown`
idle_too_early: "an dieser Stelle: Es gehört zu einer späteren Phase, mit der es weitergehen soll"

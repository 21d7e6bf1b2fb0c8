# German, model-translated.
nothing_decided: Automa hat noch nichts entschieden.
why_question: "Hinter der Frage steckt:"
why_marker: "Der Marker steht auf: {result}."
why_row: "Zeile {name}: {formula}? {result|Ja|Nein}."
why_last_row: "Zeile {name}: immer."
why_action: "Aktion {name}: {result|möglich|nicht möglich, also übersprungen}."
why_action_needs: "Aktion {name} braucht {formula}: {result|möglich|nicht möglich, also übersprungen}."
why_confirmed: "Laut deiner Antwort: {result|ja|nein}."
why_among: "Prioritätsliste {name}, zur Wahl: {result}."
why_kept: "{name} ({formula}) lässt übrig: {result}."
why_chosen: "Also fällt die Wahl auf: {result}."
why_ordered: "Prioritätsliste {name} ergibt die Reihenfolge: {result}."
why_gives: "Das ergibt: {result}."
why_stuck: Der Marker ist zurück, ohne dass etwas gespielt wurde.
mark_printed: wie gedruckt
mark_ruling: unsere Auslegung
mark_unchecked: ungeprüft
mark_variant: Variante {name}

# German, model-translated.
no_name: ["Den Namen `{name}` gibt es hier nicht.", "Namen stammen aus `state`, `settings`, `terms`, `tables` und den Werten von `types`."]
ambiguous: ["`{name}` ist ein Wert mehrerer Typen: {types}.", "Sag, welchen du meinst, wie in `{first}.{name}`."]
spelling: ["In dieser Sprache sagt man nicht `{found}`.", "Schreib `{ours}`."]
division: ["Es gibt nur ganze Zahlen und darum kein `{found}`.", "Schreib `//`, das rundet ab."]
fraction: ["Es gibt nur ganze Zahlen.", "Für das Anderthalbfache schreib `* 3 // 2`."]
single_equals: ["Ein einzelnes `=` ändert einen Wert, und das kann ein Ausdruck nicht.", "Zum Vergleichen schreib `==`."]
curly_quotes: ["{found} ist ein typografisches Anführungszeichen.", "Ein Wert wie eine Farbe braucht keine Anführungszeichen. Ein Text braucht gerade."]
quoted_value: ["{text} ist ein Text, aber nötig ist {needed}.", "Lass die Anführungszeichen weg: {word}"]
never_closed: ["Die Klammer `{bracket}`, die hier aufgeht, wird nie geschlossen.", "Schließ sie. Hat ein Komma sie von ihrem Gegenstück getrennt, setz den ganzen Eintrag in Anführungszeichen."]
never_opened: ["Die Klammer `{bracket}` schließt nichts.", "Entferne sie, oder ergänze die öffnende."]
cut_short: ["Das hört zu früh auf.", "Ergänze, was folgen soll."]
no_else: ["Dieses `if` hat kein `else`.", "Schreib `a if Bedingung else b`."]
unexpected: ["`{word}` wurde hier nicht erwartet.", "Prüfe, was davor steht: Vielleicht fehlt ein `and`, ein `or`, ein Komma oder ein Zeichen."]
two_words: ["Zwischen `{one}` und `{other}` fehlt etwas.", "Setz ein Komma oder ein Zeichen dazwischen, oder schreib einen Namen: `{one}_{other}`."]
several_actions: ["Hier fehlt ein Komma, oder die Klammern fehlen.", "Schreib mehrere Aktionen als [{joined}]."]
leave_out: ["`{found}` gehört nicht hierher.", "Lass es weg. Eine Bedingung ist nur ein Vergleich, etwa `coins > 6`."]
leave_when_out: ["Eine Zeile, die immer zutrifft, braucht keine Bedingung.", "Lass ihr `when` weg."]
place_zero: ["Plätze werden ab 1 gezählt.", "`{text}[1]` ist der erste und `{text}[-1]` der letzte."]
field_stands_alone: ["Den Namen `{base}` gibt es hier nicht.", "Die Felder eines Elements stehen allein: Schreib `{name}`."]
field_or_local: ["`{name}` kann das Feld des Elements sein oder das oben genannte `{name}`.", "Für das Feld schreib `it.{name}`. Dem anderen gib einen neuen Namen."]
field_hides: ["`{name}` ist hier das Feld des Elements, aber so heißt auch {kind}.", "Schreib `it.{name}`, wenn du das Feld meinst, sonst benenne das andere um."]
chained: ["Vergleiche lassen sich nicht verketten.", "Schreib zwei, mit `and`: `{cure}`"]
wrong_type: ["`{text}` ist {found}, aber nötig ist {needed}.", "Prüfe den Namen, oder nimm einen Teil davon, der passt."]
wrong_type_try: ["`{text}` ist {found}, aber nötig ist {needed}.", "Versuch es mit `{cure}`."]
arguments: ["`{name}` bekommt {count} {count|Wert|Werte}, erwartet wird aber: {wanted}.", "Gib die Werte in Klammern hinter dem Namen an."]
usage: ["So lässt sich diese Funktion nicht verwenden.", "Schreib `{usage}`."]
name_needed: ["Hier ist ein Name nötig, nicht `{text}`.", "Hierher gehört {kind}: Schreib nur den Namen, mit etwaigen Werten in Klammern."]
random_in_condition: ["`{name}` hat ein zufälliges Kriterium, aber ein Ausdruck würfelt nie.", "Verwende die Liste unter dem `choose` einer Aktion. Um mehrere zu wählen, entferne dieses Kriterium und misch die Kandidaten vorher mit `shuffle`."]
stray_brace: ["Diese geschweifte Klammer hat kein Gegenstück.", "Setz einen Wert zwischen zwei Klammern. Für die Klammer selbst schreib sie doppelt."]
wordings: ["`{key}` ist {found} und wählt darum aus {needed} Formulierungen.", "Schreib {{Zahl|eins|viele}}, {{Bedingung|ja|nein}} oder eine Formulierung für jeden Wert eines Typs."]
questions_are_no_values: ["`{name}` ist eine Frage, aber ein Ausdruck fragt nie.", "Setz `- ask: {name}` vor diesen Schritt oder `confirm: {name}` an einen Schritt, eine Aktion oder eine Zeile."]
priorities_are_no_values: ["`{name}` ist eine Prioritätsliste, aber nötig ist ein Wert.", "Verwende sie unter dem `choose` einer Aktion, oder schreib `ranked({name})`."]
dice_are_no_values: ["`{name}` ist ein Würfel, aber ein Ausdruck würfelt nie.", "Setz den Schritt `- roll: {name}` davor. Um den Wurf in einer anderen Regel zu lesen, lege `{name}` auch unter `state` an."]
types_are_no_values: ["`{name}` ist ein Typ, aber nötig ist ein Wert.", "Für alle seine Werte schreib `{cure}`."]
actions_are_no_values: ["`{name}` ist eine Aktion, aber nötig ist ein Wert.", "Um zu prüfen, ob sie möglich ist, schreib `can({name})`."]
out_of_reach: ["`{name}` ist hier nicht erreichbar: Es endet mit dem `{block}` in Zeile {line}.", "Um es später zu lesen, bewahre es in `state` auf: Lege `{name}` dort an, und lass ein `let` weg."]
loop_is_over: ["`{name}` ist hier nicht erreichbar: Es endet mit dem `each` in Zeile {line}.", "Verschiebe das unter das `do` dieser Schleife, oder lass die Schleife `{name}` in `state` ablegen."]
made_elsewhere: ["`{name}` ist hier nicht erreichbar: Ein Name gilt nur in den Schritten, die ihn angelegt haben.", "Um ihn in einer anderen Regel zu lesen, bewahre ihn in `state` auf: Lege `{name}` dort an, und lass ein `let` weg."]
item_has_name: ["Den Namen `{name}` gibt es hier nicht: Das Element heißt `{item}`.", "Schreib `{ours}`."]
nothing_compared: ["Vor `{sign}` steht nichts.", "Nenne, was verglichen wird, wie in `coins {sign} 3`."]
sign_alone: ["Für `{found}` hat diese Sprache das Zeichen `{sign}`.", "Es steht zwischen den beiden verglichenen Dingen, wie in `coins {sign} 3`."]
# How a function is called
usage_of_all: all(Liste where Bedingung)
usage_of_every: every(ein Typ mit values)
usage_of_is_stand_in: is_stand_in(Name einer Datentabelle)
usage_of_any: "{name}({parameters})"
parameter_list: Liste
parameter_number: Zahl
parameter_first: erste
parameter_last: letzte
parameter_count: Anzahl
parameter_place: Platz
parameter_item: Element
parameter_steps: Schritte
parameter_type: Typ
parameter_action: Aktion
parameter_space: Feld
parameter_table: Datentabelle
parameter_text: "Text"
parameter_headings: "Liste von Überschriften"
parameter_others: "Liste anderer Überschriften"
parameter_priorities: Prioritätsliste
parameter_goals: anderes Feld oder Liste
parameter_numbers: Liste, oder mehrere Zahlen

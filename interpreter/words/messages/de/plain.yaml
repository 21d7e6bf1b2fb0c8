# German, model-translated.
plain_name: "„{plain_name}“"
plain_quoted: "„{plain_name}“"
plain_it: Eintrag
plain_with_value: "{name} ({value})"
plain_for: "{name} für {given}"
plain_field: "{field} von {whole}"
plain_and: "{one} und {other}"
plain_or: "{one} oder {other}"
plain_either: entweder {one}, oder {other}
plain_always: das ist {holds|immer|nie} so
plain_applies: "{name} {holds|trifft zu|trifft nicht zu}"
plain_equal: "{one} ist {other}"
plain_unequal: "{one} ist nicht {other}"
plain_below: "{one} ist kleiner als {other}"
plain_above: "{one} ist größer als {other}"
plain_at_least: "{one} ist mindestens {other}"
plain_at_most: "{one} ist höchstens {other}"
plain_among: "{one} steht in {other}"
plain_not_among: "{one} steht nicht in {other}"
plain_missing: "{name} {missing|fehlt|ist vorhanden}"
plain_any: es gibt {holds|etwas|nichts} in {items}
plain_any_where: "für {holds|etwas|nichts} in {items} gilt: {condition}"
plain_all_where: "{holds|für|nicht für} alles in {items} gilt: {condition}"
plain_any_true: "{holds|mindestens eines|nichts} hiervon trifft zu: {items}"
plain_all_true: "{holds|alles|nicht alles} hiervon trifft zu: {items}"
plain_can: die Bedingungen für {name} sind {holds|erfüllt|nicht erfüllt}
plain_is_stand_in: "{name} ist {holds|ein|kein} Platzhalter"
plain_empty_list: nichts
plain_where: "{items} (soweit gilt: {condition})"
plain_each: "{result} je {name} in {items}"
plain_if: "{one} (wenn gilt: {condition}), sonst {other}"
plain_negative: "{minus|minus|plus} {one}"
plain_plus: "{one} plus {other}"
plain_minus: "{one} minus {other}"
plain_times: "{one} mal {other}"
plain_divided: "{one} geteilt durch {other} (abgerundet)"
plain_remainder: Rest von {one} geteilt durch {other}
plain_list_plus: "{one} samt {other}"
plain_list_minus: "{one} ohne {other}"
plain_item: Eintrag {place} von {items}
plain_first_item: Anfang von {items}
plain_last_item: Ende von {items}
plain_min_of: Minimum von {numbers}
plain_max_of: Maximum von {numbers}
plain_call_count: Anzahl in {a}
plain_call_sum: Summe von {a}
plain_call_min: Minimum von {a}
plain_call_max: Maximum von {a}
plain_call_abs: Betrag von {a}
plain_call_ordinal: Position {a}
plain_call_numbers: "{a} bis {b}"
plain_call_first: "{a} (nur die ersten {b})"
plain_call_last: "{a} (nur die letzten {b})"
plain_call_without: "{a} ohne Eintrag {b}"
plain_call_reverse: "{a} von rechts nach links"
plain_call_sorted: "{a} in aufsteigender Folge"
plain_call_distinct: "{a} ohne Doppelte"
plain_call_flatten: "{a} insgesamt"
plain_call_counts: Häufigkeit in {a}
plain_call_place: Platz von {a} in {b}
plain_call_last_place: Platz von {a} in {b} (der letzte)
plain_call_starting_at: "{b} ab {a}"
plain_call_ahead: Feld {c} nach {a} in {b}
plain_call_copies: "{b} mal {a}"
plain_call_every: "{a} (alle Werte)"
plain_call_ranked: Rangfolge von {a}
plain_its_number: der Zahl
plain_rung_lowest: der niedrigste Wert bei {key}
plain_rung_highest: der höchste Wert bei {key}
plain_rung_favour: "bevorzugt, wofür gilt: {key}"
plain_rung_avoid: "möglichst nichts, wofür gilt: {key}"
plain_rung_by: nach {key}, in der üblichen Reihenfolge
plain_rung_order: in der Reihenfolge {order}
plain_rung_order_by: nach {key}, in der Reihenfolge {order}
plain_rung_random: durch das Los
plain_rung_when: "{rung}, aber nur, wenn gilt: {condition}"
plain_call_neighbours: Nachbarn von {a}
plain_call_distance: Entfernung von {a} nach {b}
plain_call_toward: nächster Schritt von {a} Richtung {b}
plain_call_spread: "{a} gleichmäßig verteilt auf {b}"

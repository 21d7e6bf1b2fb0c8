# German, model-translated.
and_list: "{several|{first} und |}{last}"
or_list: "{several|{first} oder |}{last}"
type_named: "{many|`{name}`-Werten|ein `{name}`-Wert}"
type_empty_list: "{many|leeren Listen|eine leere Liste}"
type_list: "{many|Listen|eine Liste} von {items}"
type_map: "{item} je `{key}`"
type_none: "`none`"
type_maybe: "{item} oder `none`"
type_number: "{many|Zahlen|eine Zahl}"
type_yes_no: "{many|Ja-Nein-Werten|Ja oder Nein}"
type_text: "{many|Texten|ein Text}"
type_ordinal: '{many|Wörtern|ein Wort} wie "zweite"'
type_nothing: "{many|leeren Werten|ein leerer Wert}"
contractions: von dem=vom
ordinal: "{number}"
type_place: "{many|Plätzen|ein Platz} im Raster `{name}`"
type_deck: "{many|Stapeln|ein Stapel}"

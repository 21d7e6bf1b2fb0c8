# Italian, model-translated.
and_list: "{several|{first} e |}{last}"
or_list: "{several|{first} o |}{last}"
type_named: "{many|valori|un valore} di tipo `{name}`"
type_empty_list: "{many|liste vuote|una lista vuota}"
type_list: "{many|liste|una lista} di {items}"
type_map: "{item} per ogni `{key}`"
type_none: "`none`"
type_maybe: "{item} o `none`"
type_number: "{many|numeri|un numero}"
type_yes_no: "{many|sì o no|un sì o un no}"
type_text: "{many|testi|un testo}"
type_ordinal: '{many|parole|una parola} come "secondo"'
type_nothing: "{many|valori vuoti|un valore vuoto}"
contractions: di il=del, di la=della, di i=dei, di gli=degli, di l=dell, a il=al, a la=alla, a l=all, in il=nel, in la=nella, in i=nei, in gli=negli, in l=nell, da il=dal, da la=dalla, da l=dall
ordinal: "{number}"
type_place: "{many|posizioni|una posizione} sulla griglia `{name}`"
type_deck: "{many|mazzi|un mazzo}"

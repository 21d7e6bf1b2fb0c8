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
ordinal: "{number}"
type_place: "{many|posizioni|una posizione} sulla griglia `{name}`"
type_deck: "{many|mazzi|un mazzo}"
# Each article with its nouns, all singular. A name that is not known follows the words for its `#sort`.
articles: >-
  =il lo la i gli le,
  il=mazzo sacchetto dado segnalino tiro turno round passo posto rango prezzo costo valore numero resto risultato punteggio
  conteggio massimo minimo colore livello giorno piano lavoro lato simbolo tipo personaggio giocatore proprietario bot
  canale cielo vaso bottino gettone fiore cimitero viaggio carico porto mercato tesoro drago cavaliere,
  la=carta mano casella tessera lista tabella colonna riga fila griglia somma distanza frequenza fase stagione risposta scelta
  categoria direzione posizione persona pedina riserva sezione selezione prima nave statua lana casa torre fama reputazione nota,
  l'=azione ordine elemento offerta anno evento obiettivo ultimo isola aiuola oro,
  il valore=#number, il numero di=#numbers, la lista=#list #lists, il mazzo=#deck #decks, la pedina=#piece #pieces,
  la voce=#thing #things
contractions: >-
  di il=del, di la=della, di i=dei, di gli=degli, di le=delle, di l=dell, di tu=di te,
  un il=un, un la=una, un l=un, nessun il=nessun, nessun la=nessuna, nessun l=nessun, da tu=da te,
  a il=al, a la=alla, a i=ai, a le=alle, a l=all, a tu=a te, per tu=per te,
  in il=nel, in la=nella, in i=nei, in gli=negli, in le=nelle, in l=nell,
  da il=dal, da la=dalla, da i=dai, da le=dalle, da l=dall, su il=sul, su la=sulla, su i=sui, su le=sulle, su l=sull

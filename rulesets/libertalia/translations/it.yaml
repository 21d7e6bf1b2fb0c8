# yaml-language-server: $schema=../../../schema/translation.schema.json
format: 1
about: Italian, model-translated. The terms were not compared with an Italian edition.

texts:
  Read her card:
    Leggi la sua carta
  What that card of hers says.:
    Che cosa dice quella sua carta.
  Short trip: Viaggio breve
  Cartographer: Cartografa
  "Libertalia: Winds of Galecrest": "Libertalia: I venti di Galecrest"
  The official solo mode, with the Automa and the Pilferer, by Lines J. Hutter and Morten Monrad Pedersen.:
    La modalità in solitario ufficiale, con Automa e il Ladruncolo, di Lines J. Hutter e Morten Monrad Pedersen.
  Doubloons that you start with: I dobloni con cui cominci
  They are given once, as banked score.:
    Si ricevono una volta sola, come punti già al sicuro.
  Doubloons that she starts with: I dobloni con cui comincia lei
  The days of each voyage: I giorni di ogni viaggio
  This order has one source. Compare it with your player aid.:
    Quest'ordine ha una sola fonte. Confrontalo con la tua scheda di aiuto.
  What each reputation space pays, from the left: I dobloni di ogni casella di reputazione, da sinistra
  What each reputation space pays has one source.:
    I dobloni di ogni casella di reputazione hanno una sola fonte.
  This is what a token gives on the ordinary calm tiles. Her tiles may differ.:
    È il valore di un segnalino sulle normali tessere del lato calmo. Le sue tessere possono essere diverse.
  What a set of two maps gives: Quanto vale una serie di due mappe
  What a set of three maps gives: Quanto vale una serie di tre mappe
  The tiles that lie stormy side up: Le tessere girate sul lato tempestoso
  "{rank}{eye|e|}": "{rank}{eye|e|}"
  "{nth} from {way|the left|the right|the left, eyes only|the right, eyes only}":
    "{nth}ª da {way|sinistra|destra|sinistra con l'occhio|destra con l'occhio}"
  you {yours}, Pilferer {his}, {selector}:
    tu {yours}, Ladruncolo {his}, {selector}
  The solo deck has only one card of each rank.:
    Il mazzo solitario ha una sola carta per ogni rango.
  The solo deck has no 37.: Nel mazzo solitario non c'è il 37.
  "The bag does not hold that many: {too_many}.":
    "Il sacchetto non ne contiene così tanti: {too_many}."
  Two markers cannot share a reputation space.:
    Due segnalini non possono stare sulla stessa casella di reputazione.
  Set up for two players. She is purple and gets no character deck. Leave out the Midshipman tile and character 37.:
    Prepara il gioco per due. Automa gioca con il viola e non riceve un mazzo di personaggi. Lascia fuori la tessera Guardiamarina e il personaggio 37.
  "Use her amulet, saber, hook and barrel tiles. Lay all seven in this order, and compare it with your aid: {loot_priority}.":
    "Usa le sue tessere amuleto, sciabola, uncino e barile. Disponile tutte e sette in quest'ordine, e confrontalo con la scheda di aiuto: {loot_priority}."
  Put your reputation marker on space {spaces.you} from the left, and hers on space {spaces.automa}.:
    Metti il tuo segnalino reputazione sulla casella {spaces.you} da sinistra, e il suo sulla casella {spaces.automa}.
  "Banked at the start: you {banked.you}, she {banked.automa}.":
    "Già al sicuro: tu {banked.you}, lei {banked.automa}."
  Voyage {voyage} of {count(voyage_days)}, with {days} {days|day|days}.:
    "Viaggio {voyage} di {count(voyage_days)}: dura {days} {days|giorno|giorni}."
  Take {income[spaces.you]} doubloons and give her {income[spaces.automa]}.:
    Prendi {income[spaces.you]} {income[spaces.you]|doblone|dobloni} e danne {income[spaces.automa]} a lei.
  A Pilferer who has left the island takes no loot, like any other character.:
    Il Ladruncolo che ha lasciato l'isola non prende bottino, come ogni altro personaggio.
  No token is left for {next.owner|you|her|the Pilferer}.:
    Non resta nessun segnalino per {next.owner|te|lei|il Ladruncolo}.
  Put her {hers_ashore} on her ship.:
    Metti la sua carta {hers_ashore} sulla sua nave.
  "Night: use her night abilities in rising rank ({ship}), and your own.":
    "Notte: usa le sue abilità notturne in ordine di rango crescente ({ship}), e le tue."
  "The voyage ends. Use the abilities of her ship and her loot. Her ship: {ship}.":
    "Il viaggio finisce. Usa le abilità della sua nave e del suo bottino. La sua nave: {ship}."
  Use her chests before her maps.: Usa i suoi forzieri prima delle sue mappe.
  "The head start is now: you {your_start}, she {her_start}.":
    "Il vantaggio iniziale ora è: tu {your_start}, lei {her_start}."
  "Banked: you {banked.you}, she {banked.automa}.":
    "Al sicuro: tu {banked.you}, lei {banked.automa}."
  Return the doubloons and the loot, and empty both ships. {any(ship) or any(her_loot)|She keeps what you named.|}:
    Rimetti via dobloni e bottino, e svuota le due navi. {any(ship) or any(her_loot)|Lei tiene ciò che hai indicato.|}
  Shuffle the solo deck and lay it backs up, with the numbers readable.:
    Mescola il mazzo solitario e mettilo a dorso in su, con i numeri dritti per te.
  She has no card to play.: Automa non ha carte da giocare.
  "Lay the island from left to right: {island}.":
    "Ordina l'isola da sinistra a destra: {island}."
  Your Cook always gets a second token.:
    Il tuo Cuoco prende sempre un secondo segnalino.
  Give her the {token} and use its ability.:
    Dalle {token|il |l'|la |la |l'|il |la }{token} e usane l'abilità.
  "The Pilferer takes the {token}: put it back in the bag.":
    "Il Ladruncolo prende {token|il |l'|la |la |l'|il |la }{token}: rimetti{token|lo|lo|la|la|lo|lo|la} nel sacchetto."
  Put the Pilferer's card on the solo discard pile.:
    Metti la carta del Ladruncolo negli scarti del mazzo solitario.
  Add the top 6 solo cards to her hand, and take the same characters. Type their ranks, with e for an eye.:
    Aggiungi alla sua mano le prime 6 carte del mazzo solitario, e prendi gli stessi personaggi. Scrivine i ranghi, con una e se c'è l'occhio.
  Lay out the loot and type it, three tokens a day for {days} {days|day|days}.:
    "Disponi il bottino e scrivilo: tre segnalini al giorno per {days} {days|giorno|giorni}."
  This voyage has {days} {days|day|days}, and you gave {count(answer)}.:
    Questo viaggio dura {days} {days|giorno|giorni}, e ne hai {count(answer)|indicato|indicati} {count(answer)}.
  Day {day}. Play your card, and the top solo card for the Pilferer. Read row {row} on the back of the next one. Type your rank, his and that selector.:
    Giorno {day}. Gioca la tua carta, e la prima del mazzo solitario per il Ladruncolo. Leggi la riga {row} sul dorso della successiva. Scrivi il tuo rango, il suo e quella freccia.
  Use the day abilities from left to right. If hers has no effect, type her card's "no effect" rank.:
    Usa le abilità diurne da sinistra a destra. Se la sua non ha effetto, scrivi il rango "nessun effetto" della sua carta.
  That raises no card of hers on the island.:
    Così non aumenta nessuna sua carta sull'isola.
  "Dusk. What do you take? There is: {today}.":
    "Tramonto. Che cosa prendi? Puoi scegliere: {today}."
  "There is only: {today}.": "Puoi scegliere solo: {today}."
  Nobody takes more than two at dusk.:
    Al tramonto nessuno ne prende più di due.
  Use the saber. If it changes the island, type that first.:
    Usa la sciabola. Se cambia l'isola, scrivilo prima di continuare.
  Type your doubloons and hers, loot included. Her calm loot is worth {loot_worth}.:
    Scrivi i tuoi dobloni e i suoi, bottino compreso. Il suo bottino del lato calmo vale {loot_worth}.
  Her card goes to her hand, the island, her ship or the graveyard.:
    Una sua carta va nella sua mano, sull'isola, sulla sua nave o nel cimitero.
  She has no card {number}.: Lei non ha la carta {number}.
  Another card takes the place of yours or his.:
    Un'altra carta prende il posto della tua o di quella del Ladruncolo.
  She gains that token, or one of today's by priority.:
    Lei ottiene quel segnalino, o uno di quelli di oggi secondo la priorità.
  No token is left.: Non resta nessun segnalino.
  She loses that token.: Lei perde quel segnalino.
  She has no {token}.:
    Lei non ha {token|nessun |nessun |nessuna |nessuna |nessun |nessun |nessuna }{token}.
  That token of hers, or her card of that rank, stays when the voyage ends.:
    Quel suo segnalino, o la sua carta di quel rango, resta alla fine del viaggio.
  Name a card on her ship or a token of hers.:
    Indica una carta sulla sua nave o un suo segnalino.
  That day's loot is now this.: Il bottino di quel giorno ora è questo.
  No loot lies on that day.: Su quel giorno non c'è bottino.
  Today she prefers these, then the rest as usual.:
    Oggi lei preferisce questi, poi gli altri come al solito.
  Our house rule. She takes a map first whenever it completes a set, and reads row 2 when two maps are on offer.:
    Una nostra regola della casa. Prende prima una mappa se completa una serie, e legge la riga 2 quando ci sono due mappe.
  The program shuffles and deals the solo deck, plays the Pilferer and reads the backs.:
    Il programma mescola e distribuisce il mazzo solitario, gioca il Ladruncolo e legge i dorsi.
  Should the deck run out, the discards are shuffled.:
    Se il mazzo finisce, si rimescolano gli scarti.
  "Her {c.rank}: {c.ability}": "La sua carta {c.rank}: {c.ability}"
  Leave the solo deck in the box.: Lascia il mazzo solitario nella scatola.
  "Take these characters: {sorted(dealt.rank)}.":
    "Prendi questi personaggi: {sorted(dealt.rank)}."
  The Pilferer plays {his.pilferer_rank}. {is_stand_in(solo_deck)|His card and hers are stand-ins.|}:
    Il Ladruncolo gioca la carta {his.pilferer_rank}. {is_stand_in(solo_deck)|La sua carta e quella di lei sono fittizie.|}
  The Pilferer's card leaves the island.:
    La carta del Ladruncolo lascia l'isola.
  Her card boards her ship. Use her night abilities in rising rank, and your own. If a day is left, choose cards again.:
    La sua carta sale sulla sua nave. Usa le sue abilità notturne in ordine di rango crescente, e le tue. Se resta un giorno, si scelgono di nuovo le carte.
  "On day {day} she prefers: {tokens}.": "Il giorno {day} preferisce: {tokens}."
  Give her a token from elsewhere: Dalle un segnalino da altrove
  She gets that token from you or from the bag. Today's loot stays as it is.:
    Riceve quel segnalino da te o dal sacchetto. Il bottino del giorno resta com'è.
  Enter what the night moves.: Inserisci ciò che la notte sposta.
  If it removes your card, you take no loot.: Se rimuove la tua carta, non prendi bottino.
  How many tokens does she take? If she prefers others today, enter that first.:
    Quanti segnalini prende? Se oggi ne preferisce altri, inseriscilo prima.
  "The loot of day {number} is now: {tokens}.": "Il bottino del giorno {number} ora è: {tokens}."
  Play her {card}.: Automa gioca il suo {card}.
  What each says under such a heading as "Night:", or under none.:
    Ciò che ognuna dice sotto un titolo come «Notte:», o senza titolo.
  that ability may act at a voyage's end: quell'abilità può agire alla fine di un viaggio
  that ability may act at night: quell'abilità può agire di notte
  her card has an ability that acts at dusk: la sua carta ha un'abilità che agisce al crepuscolo
  that ability may act today: quell'abilità può agire oggi
  Day {day}. Play your card and type its rank.:
    Giorno {day}. Gioca la tua carta e scrivine il rango.
  Type your doubloons and hers, loot included.:
    Scrivi i tuoi dobloni e i suoi, bottino compreso.
  Our house rule for a short, sharp evening. There are two voyages, and she fights even for three tokens of one category.:
    Una nostra regola della casa per una serata breve e combattuta. I viaggi sono due, e lei lotta anche per tre segnalini della stessa categoria.
  No abilities, and a stand-in human who plays a random card and takes the best token. Her real score comes from abilities, so go by her loot and not by her score.:
    "Nessuna abilità, e un umano fittizio che gioca una carta a caso e prende il segnalino migliore. I suoi veri punti vengono dalle abilità: guarda il suo bottino, non il punteggio."
  A raised rank lasts while the card is on the island. Several cards of hers there rise together and pick once.:
    Un rango aumentato vale finché la carta è sull'isola. Più carte sue salgono insieme e scelgono una volta sola.
  "{her_tokens[kind]} × {kind}: see the stormy tile.":
    "{her_tokens[kind]} × {kind}: vedi la tessera tempestosa."
  With no card in her hand she sits the day out.:
    Senza carte in mano salta la giornata.
  Play her {card}, the {ordinal(place(card, hand))} card from the left (row {read}).:
    Gioca il suo {card}, la {ordinal(place(card, hand))}ª carta da sinistra (riga {read}).
  "Dealt before: {answer where rank in ranks_dealt}.":
    "Già distribuite: {answer where rank in ranks_dealt}."
  "Take your loot. There is: {today}.":
    "Prendi il tuo bottino. C'è: {today}."
  Your table has {count(solo_deck)} of the 39 solo cards.:
    La tua tabella contiene {count(solo_deck)} delle 39 carte del solitario.
  A tie in doubloons goes to the higher reputation.:
    A parità di dobloni vince la reputazione più alta.
  The order in which both pick. Tokens that it leaves out come after, as usual:
    L'ordine in cui scelgono entrambi. I segnalini non elencati vengono dopo, come al solito
  "After those come: {loot_order - loot_priority}.":
    "Dopo questi vengono: {loot_order - loot_priority}."
  "Night: use your night abilities.":
    "Notte: usa le tue abilità notturne."
  Between two days, the loot on the board is not hers to take. Name the token that she gains, as in "gain map".:
    Tra un giorno e l'altro lei non può prendere il bottino sul tabellone. Indica il segnalino che ottiene, per esempio "ottiene mappa".
  "Voyage {v.voyage}: you {v.doubloons.you}, she {v.doubloons.automa}.":
    "Viaggio {v.voyage}: tu {v.doubloons.you}, lei {v.doubloons.automa}."
  "Head start and corrections: you {yours}, she {hers}.":
    "Vantaggio iniziale e correzioni: tu {yours}, lei {hers}."
  "In all: you {banked.you}, she {banked.automa}.":
    "In tutto: tu {banked.you}, lei {banked.automa}."
  Your card or his leaves the island. His goes to the solo discard pile. For her card, use "move".:
    La tua carta o quella del Ladruncolo lascia l'isola. La sua va negli scarti del mazzo solitario. Per la carta di Automa usa "sposta".
  The voyage ends. Use the abilities of her loot.:
    Il viaggio finisce. Usa le abilità del suo bottino.
  "{her_cards_have_abilities|Use the day abilities from left to right.|Use your day ability. Her stand-in card has none.} {offered_ranks != none|If hers has no effect, type|} {offered_ranks}{offered_ranks != none|.|}":
    "{her_cards_have_abilities|Usa le abilità diurne da sinistra a destra.|Usa la tua abilità diurna. La sua carta fittizia non ne ha.} {offered_ranks != none|Se la sua non ha effetto, scrivi|} {offered_ranks}{offered_ranks != none|.|}"
  The solo deck is a stand-in of our own, not the publisher's cards, and her cards have no abilities. It is good for learning the flow of a day and for comparing house rules, not for a real contest.:
    "Il mazzo solitario è fittizio, inventato da noi: non sono le carte dell'editore, e le carte di Automa non hanno abilità. Serve per imparare come si svolge un giorno e per confrontare regole della casa, non per una vera sfida."
  Your table has no ability texts, so keep the solo cards at hand to read hers.:
    "La tua tabella non ha i testi delle abilità: tieni a portata di mano le carte del solitario per leggere le sue."

  # Help
  Today's loot picks a row on the back of the top solo card, and that row's selector picks her card.:
    Il bottino di oggi indica una riga sul dorso della prima carta del mazzo solitario, e la freccia di quella riga indica la sua carta.
  Her hand lies face up in rising rank, from left to right.:
    La sua mano è scoperta, in ordine di rango crescente da sinistra a destra.
  A count that runs past the end of her hand stops at the last card that it reaches.:
    Se il conteggio supera la fine della sua mano, si ferma all'ultima carta raggiunta.
  A selector with an eye counts only cards with an eye. If she has none, she plays her highest card.:
    Una freccia con l'occhio conta solo le carte con l'occhio. Se non ne ha, gioca la carta più alta.
  The lowest rank lies on the left. Day abilities go from the left, and loot is picked from the right.:
    Il rango più basso sta a sinistra. Le abilità diurne partono da sinistra, la scelta del bottino da destra.
  In a tie, the Pilferer lies to the left.:
    A parità, il Ladruncolo sta a sinistra.
  In a tie between you and her, the higher reputation lies to the right.:
    A parità tra te e lei, la reputazione più alta sta a destra.
  She takes the token that she likes best of those that are left today.:
    Prende il segnalino che preferisce tra quelli rimasti oggi.
  "Her usual order is: {loot_priority}.":
    "Il suo ordine solito è: {loot_priority}."
  For an amulet, a saber, a hook or a barrel, read her own tile.:
    Per amuleto, sciabola, uncino e barile leggi la sua tessera.
  If the ability moves a card or a token, enter that with a command.:
    Se l'abilità sposta una carta o un segnalino, inseriscilo con un comando.
  The Pilferer only takes loot away. He uses no abilities and scores nothing.:
    Il Ladruncolo porta solo via il bottino. Non usa abilità e non fa punti.
  Settle the voyage for both of you.:
    Chiudi i conti del viaggio per entrambi.
  Use the abilities that act at the end of a voyage.:
    Usa le abilità che agiscono alla fine di un viaggio.
  If one lets her keep a card or a token, say so with the command before you enter the doubloons.:
    Se una le fa tenere una carta o un segnalino, indicalo con il comando prima di inserire i dobloni.
  Her six new cards also decide which characters you get.:
    Le sue sei carte nuove decidono anche quali personaggi ricevi tu.
  Turn over the top six solo cards.:
    Scopri le prime sei carte del mazzo solitario.
  Enter each rank, and whether the card shows an eye. The order does not matter.:
    Inserisci ogni rango, e se la carta mostra un occhio. L'ordine non conta.
  Sort them into her hand in rising rank, from left to right.:
    Mettile nella sua mano in ordine di rango crescente, da sinistra a destra.
  Take the characters of the same ranks from your own deck.:
    Prendi dal tuo mazzo i personaggi con gli stessi ranghi.
  Draw three tokens from the bag for each day, and enter them day by day. The order within a day does not matter.:
    Pesca dal sacchetto tre segnalini per ogni giorno e inseriscili giorno per giorno. L'ordine all'interno di un giorno non conta.
  Count the spaces from the left, from 1 to 6. Abilities move the markers on the table, so you are asked whenever it matters.:
    Conta le caselle da sinistra, da 1 a 6. Le abilità spostano i segnalini sul tavolo, perciò te lo chiedo quando serve.
  "Three cards go to the island: yours, the Pilferer's and hers.":
    "Sull'isola vanno tre carte: la tua, quella del Ladruncolo e la sua."
  Choose your own card first.:
    Scegli prima la tua carta.
  Play the top solo card for the Pilferer, and enter the rank that it gives him.:
    Gioca per il Ladruncolo la prima carta del mazzo solitario, e inserisci il rango che gli dà.
  On the back of the card that is now on top, find the row that is named, counting from the top.:
    Sul dorso della carta che ora è in cima cerca la riga indicata, contando dall'alto.
  "Enter that row's selector: the side from which it counts, whether it has an eye, and its number.":
    "Inserisci la freccia di quella riga: il lato da cui conta, se ha un occhio, e il suo numero."
  You carry out all day abilities, hers too.:
    Applichi tu tutte le abilità diurne, anche le sue.
  If one moves a card or a token, enter that with a command first.:
    Se una sposta una carta o un segnalino, inseriscilo prima con un comando.
  If hers does nothing and her card shows a higher rank for that case, enter that rank.:
    Se la sua non fa nulla e la carta mostra un rango più alto per questo caso, inserisci quel rango.
  Otherwise just go on.:
    Altrimenti prosegui.
  You are asked because another character picks after you. Enter one token, or two or none if an ability says so.:
    Te lo chiedo perché dopo di te sceglie un altro personaggio. Inserisci un segnalino, oppure due o nessuno se lo dice un'abilità.
  Enter what each of you has from this voyage alone. Earlier voyages are banked already.:
    Inserisci ciò che ognuno di voi ha da questo solo viaggio. I viaggi precedenti sono già al sicuro.
  Count the doubloons on the table, and add what the loot gives.:
    Conta i dobloni sul tavolo e aggiungi ciò che dà il bottino.
  For a tile that lies stormy side up, work out her tokens' worth yourself.:
    Per una tessera sul lato tempestoso, calcola tu il valore dei suoi segnalini.
  Play the whole day on the table, and then go on.:
    Gioca tutta la giornata sul tavolo, poi prosegui.
  The row that is named, on the back of the top solo card, picks her card.:
    La riga indicata, sul dorso della prima carta del mazzo solitario, indica la sua carta.
  At dusk she takes the first token of the pick order that is still there.:
    Al tramonto prende il primo segnalino dell'ordine di scelta che è ancora lì.
  # The reasons that `why` gives
  a map adds to a set that she has begun: una mappa si aggiunge a una serie già cominciata
  she leaves {it} for the map: Automa lascia {it} per la mappa
  the day's loot has at least two maps ({today}): il bottino del giorno ha almeno due mappe ({today})
  loot is taken from right to left, and your character is next:
    il bottino si prende da destra a sinistra e tocca al tuo personaggio
  loot is taken from right to left, and {next} is next:
    il bottino si prende da destra a sinistra e tocca a {next}
  the Pilferer has no ship: il Ladruncolo non ha una nave
  characters leave the island at night: di notte i personaggi lasciano l'isola
  she has cards on her ship: Automa ha carte sulla sua nave
  you played the Cook (26), and a token is left: hai giocato il Cuoco (26) e resta un segnalino
  that was the voyage's last day: quello era l'ultimo giorno del viaggio
  no card on her ship has an ability that you must look up:
    nessuna carta sulla sua nave ha un'abilità che devi andare a leggere
  the day's three tokens are of one category ({today}):
    i tre segnalini del giorno sono della stessa categoria ({today})
  the day's loot has exactly two bad tokens ({today}):
    il bottino del giorno ha esattamente due segnalini cattivi ({today})
  the day's loot has a bad token and a good one ({today}):
    il bottino del giorno ha un segnalino cattivo e uno buono ({today})
  no earlier row fits, and the day's loot has a good token ({today}):
    nessuna riga precedente si applica e il bottino del giorno ha un segnalino buono ({today})
  no earlier row fits, and the day's loot has no good token ({today}):
    nessuna riga precedente si applica e il bottino del giorno non ha segnalini buoni ({today})
  the back names the {ordinal(nth)} card from the left{nth > count(hand)|, but she has only {count(hand)}, so counting stops at the last|}:
    il dorso indica la {ordinal(nth)}ª carta da sinistra{nth > count(hand)|, ma lei ne ha solo {count(hand)}, quindi il conteggio si ferma all'ultima|}
  the back names the {ordinal(nth)} card from the right{nth > count(hand)|, but she has only {count(hand)}, so counting stops at the last|}:
    il dorso indica la {ordinal(nth)}ª carta da destra{nth > count(hand)|, ma lei ne ha solo {count(hand)}, quindi il conteggio si ferma all'ultima|}
  the back counts eyes, and no card of hers has one, so she plays her rightmost:
    il dorso conta gli occhi, e nessuna sua carta ne ha, quindi gioca quella più a destra
  her ability has no effect, so her card rises to rank {no_effect}:
    la sua abilità non ha effetto, quindi la sua carta sale al rango {no_effect}
  the back names the {ordinal(nth)} eye card from the left{nth > count(hand where eye)|, but she has only {count(hand where eye)}, so counting stops at the last|}:
    il dorso indica la {ordinal(nth)}ª carta con l'occhio da sinistra{nth > count(hand where eye)|, ma lei ne ha solo {count(hand where eye)}, quindi il conteggio si ferma all'ultima|}
  the back names the {ordinal(nth)} eye card from the right{nth > count(hand where eye)|, but she has only {count(hand where eye)}, so counting stops at the last|}:
    il dorso indica la {ordinal(nth)}ª carta con l'occhio da destra{nth > count(hand where eye)|, ma lei ne ha solo {count(hand where eye)}, quindi il conteggio si ferma all'ultima|}
  at equal rank the Pilferer lies further left: a pari rango il Ladruncolo sta più a sinistra
  at equal rank the lower reputation lies further left: a pari rango la reputazione più bassa sta più a sinistra
  a card makes her prefer it today ({her_priority}): oggi una carta glielo fa preferire ({her_priority})
  others pick after you, so it matters what you take: altri scelgono dopo di te, quindi conta che cosa prendi
  nobody picks after you, so you are not asked what you take:
    nessuno sceglie dopo di te, quindi non ti viene chiesto che cosa prendi
  there is loot left: è rimasto del bottino
  # The player aid
  "Set up for two players, without the Midshipman tile and character 37. She is purple and gets no character deck. Use her amulet, saber, hook and barrel tiles, and lay the tiles in this order: {loot_priority}. The solo deck is shuffled and lies backs up. The reputation markers go on spaces 3 and 4 at random. You bank {your_start} doubloons and she {her_start}.":
    "Prepara per due giocatori, senza la tessera Guardiamarina e il personaggio 37. Lei è viola e non ha un mazzo di personaggi. Usa le sue tessere amuleto, sciabola, uncino e barile, e disponi le tessere in quest'ordine: {loot_priority}. Il mazzo solitario è mescolato, con i dorsi in su. I segnalini reputazione vanno a caso sulle caselle 3 e 4. Tu metti al sicuro {your_start} dobloni e lei {her_start}."
  "The top 6 solo cards join her hand, which lies face up in rising rank, and you take the same characters. Lay out three tokens for each day; the voyages have {voyage_days} days. Each of you takes doubloons by reputation, from the left: {income}.":
    "Le prime 6 carte del solitario vanno nella sua mano, scoperta e in ordine di rango crescente, e tu prendi gli stessi personaggi. Disponi tre segnalini per ogni giorno; i viaggi durano {voyage_days} giorni. Ognuno prende dobloni secondo la reputazione, da sinistra: {income}."
  "Play your card. The top solo card is the Pilferer's. Today's loot picks a row on the back of the next one, and that row's selector picks her card. Lay all three on the island in order.":
    "Gioca la tua carta. La prima carta del solitario è del Ladruncolo. Il bottino di oggi sceglie una riga sul dorso della successiva, e la freccia di quella riga sceglie la carta di lei. Disponi le tre carte in ordine sull'isola."
  "Use the day abilities from left to right. The Pilferer has none. If hers has no effect, her card then rises to its \"no effect\" rank, and the island is put in order again.":
    "Usa le abilità diurne da sinistra a destra. Il Ladruncolo non ne ha. Se quella di lei non ha effetto, la sua carta sale poi al rango «nessun effetto» e l'isola viene riordinata."
  "From right to left, each character takes a token. She takes her pick and uses its ability. The Pilferer's pick goes back in the bag. Your Cook always gets a second token.":
    "Da destra a sinistra, ogni personaggio prende un segnalino. Lei prende la sua scelta e ne usa l'abilità. Quella del Ladruncolo torna nel sacchetto. Il tuo Cuoco prende sempre un secondo segnalino."
  "The Pilferer's card is discarded, and hers boards her ship. Use her night abilities in rising rank, and your own. If a day is left, choose cards again.":
    "La carta del Ladruncolo è scartata e quella di lei sale sulla sua nave. Usa le sue abilità notturne in ordine di rango crescente, e le tue. Se resta un giorno, si scelgono di nuovo le carte."
  "Use the abilities of her ship and her loot, chests before maps. A calm token gives: {worth}. Two maps give {two_maps}, and three {three_maps}. Stormy side up: {stormy}. Bank all doubloons, return the loot and empty both ships, except what an ability keeps. Then the next voyage begins, if one is left (days: {voyage_days}).":
    "Usa le abilità della sua nave e del suo bottino, i forzieri prima delle mappe. Un segnalino calmo dà: {worth}. Due mappe danno {two_maps} e tre {three_maps}. Dal lato tempestoso: {stormy}. Metti al sicuro tutti i dobloni, restituisci il bottino e svuota le due navi, tranne ciò che un'abilità fa tenere. Poi comincia il prossimo viaggio, se ne resta uno (giorni: {voyage_days})."
  "The most banked doubloons win, and on a tie the higher reputation.":
    "Vince chi ha più dobloni al sicuro e, a parità, la reputazione più alta."
  that card from the left, or else the last: quella carta da sinistra, altrimenti l'ultima
  that card from the right, or else the last: quella carta da destra, altrimenti l'ultima
  that eye card from the left, or else the last: quella carta con l'occhio da sinistra, altrimenti l'ultima
  that eye card from the right, or else the last: quella carta con l'occhio da destra, altrimenti l'ultima
  another voyage follows: segue un altro viaggio
  that tile lies stormy side up: quella tessera è sul lato tempestoso
  that tile lies calm side up{kind == map|, where only sets of 2 or 3 maps give anything|}:
    quella tessera è sul lato calmo{kind == map|, dove contano solo le serie di 2 o 3 mappe|}
  the lower reputation: la reputazione più bassa
  Yours from all voyages.: I tuoi di tutti i viaggi.
  her rightmost card: la sua carta più a destra
  "From left to right.": "Da sinistra a destra."
  "what a card of hers makes her prefer today": "ciò che una sua carta le fa preferire oggi"
  "the first of: {loot_priority}": "il primo tra: {loot_priority}"
  "Her doubloons from all voyages.": "I suoi dobloni di tutti i viaggi."
  "Set up the solo game as usual. You bank {your_start} doubloons and she {her_start}.":
    "Prepara il solitario come al solito. Tu metti al sicuro {your_start} dobloni e lei {her_start}."
  "Deal and pay as usual, and lay out three tokens for each day. The voyages have {voyage_days} days.":
    "Distribuisci e paga come al solito, e disponi tre segnalini per ogni giorno. I viaggi durano {voyage_days} giorni."
  "Play each day on the table. Its loot picks the row to read on the back of the top solo card, and at dusk she and the Pilferer take their picks.":
    "Gioca ogni giorno sul tavolo. Il suo bottino sceglie la riga da leggere sul dorso della prima carta del solitario, e al tramonto lei e il Ladruncolo prendono le loro scelte."
  "Bank all doubloons, loot included. Then the next voyage begins, if one is left (days: {voyage_days}).":
    "Metti al sicuro tutti i dobloni, bottino compreso. Poi comincia il prossimo viaggio, se ne resta uno (giorni: {voyage_days})."
  "Use the day abilities from left to right. If hers has no effect, her card then rises to its \"no effect\" rank.":
    "Usa le abilità diurne da sinistra a destra. Se quella di lei non ha effetto, la sua carta sale poi al rango «nessun effetto»."
  "Only when your own deck is loaded.": "Solo quando è caricato il tuo mazzo."
  "The program holds the solo deck and shuffles it.": "Il programma tiene il mazzo solitario e lo mescola."
  "The program deals her cards, and names the characters that you take.":
    "Il programma le dà le carte e indica i personaggi che prendi tu."
  "The program plays the Pilferer's card and reads the back.":
    "Il programma gioca la carta del Ladruncolo e legge il dorso."
  # The app's own words
  Move her card: Sposta una sua carta
  Remove a character: Togli un personaggio
  Her card: La sua carta
  Where to: Dove va
  The new card: La nuova carta
  A token, or none to go by priority: Un segnalino, o «Niente» per seguire la priorità
  Or a token: Oppure un segnalino
  Which day: Quale giorno
  Replace a character: Sostituisci un personaggio
  She gains loot: Lei ottiene bottino
  She loses loot: Lei perde bottino
  She keeps something: Lei tiene qualcosa
  Change a day's loot: Cambia il bottino di un giorno
  Her priority today: La sua priorità di oggi
  her hand: la sua mano
  today's loot: bottino di oggi
  her ship: la sua nave
  reputation: reputazione
  pick order: ordine del bottino
  characters yet to pick: personaggi che devono scegliere
  printed card: carta stampata
  her island cards: le sue carte sull'isola
  drawn loot: bottino estratto
  excess loot: bottino in eccesso
  have picked: hanno scelto
  Her hand gets the top 6 solo cards, and you the same characters. Tap "eye" before a card that has one.:
    Automa riceve le prime 6 carte del mazzo, tu gli stessi personaggi. Tocca «occhio» prima di una carta che lo ha.
  Lay out the loot, and tap it in.: Disponi il bottino e toccalo qui.
  Play your card and the Pilferer's. Then read row {row} on the solo deck.:
    Gioca la tua carta e il Ladruncolo. Leggi la riga {row} sul mazzo solitario.
  Use the day abilities from left to right. Tap any piece that one moves.:
    Usa le abilità diurne da sinistra. Tocca ciò che spostano.
  Dusk. What do you take?: Tramonto. Che cosa prendi?
  Use the saber. If it changes the island, say how under "Actions" first.:
    Usa la sciabola. Se cambia l'isola, indicalo prima in "Azioni".
  How many doubloons has each, loot included? Her calm loot is worth {loot_worth}.:
    Quanti dobloni ha ciascuno, bottino compreso? Il suo bottino calmo vale {loot_worth}.
  Day {day}. Which card do you play?: Giorno {day}. Quale carta giochi?
  "{her_cards_have_abilities|Use the day abilities from left to right.|Use your day ability. Her stand-in card has none.} {offered_ranks != none|If hers has no effect, her rank rises to {offered_ranks}.|}":
    "{her_cards_have_abilities|Usa le abilità diurne da sinistra a destra.|Usa la tua abilità diurna. La sua carta fittizia non ne ha.} {offered_ranks != none|Se la sua non ha effetto, il suo rango sale a {offered_ranks}.|}"
  How many doubloons has each, loot included?: Quanti dobloni ha ciascuno, bottino compreso?
  Counting from: Contando da
  Which card: Quale carta
  Your card: La tua carta
  Pilferer: Ladruncolo
  "No effect: her rank rises to…": "Nessun effetto: il rango sale a…"
  # The ways to play, the guide and the suggestions
  The guide: La guida
  You enter only the loot and the doubloons. Each day, one screen gives her row, the picks and the solo rules.:
    Inserisci solo il bottino e i dobloni. Ogni giorno, una schermata dà la sua riga, le scelte e le regole del solitario.
  Tracking her cards: Tenere traccia delle sue carte
  You also enter the cards and what abilities move. It picks her card, orders the island and counts her loot.:
    Inserisci anche le carte e ciò che le abilità spostano. L'app sceglie la sua carta, ordina l'isola e conta il suo bottino.
  Your own deck in the app: Il tuo mazzo nell'app
  It plays her cards, and shows each ability when it acts, if its text begins with "Day:", "Dusk:", "Night:" or "End:". Enter your 39 cards once; until then it uses a stand-in with no abilities.:
    L'app gioca le sue carte e mostra ogni abilità quando agisce, se il testo inizia con «Giorno:», «Crepuscolo:», «Notte:» o «Fine:». Inserisci una volta le tue 39 carte; fino ad allora usa un mazzo fittizio senza abilità.
  "{rank}{eye| (eye)|}": "{rank}{eye| (occhio)|}"
  Three of one category: Tre di una categoria
  Two bad: Due cattivi
  A bad and a good: Uno cattivo e uno buono
  A good: Uno buono
  Anything else: Tutto il resto
  You gain loot: Ottieni bottino
  You take one of today's tokens out of turn.: Prendi fuori turno uno dei segnalini di oggi.
  The night is over: La notte è finita
  The saber acts now. If a card leaves the island, tap that card.: Ora agisce la sciabola. Se una carta lascia l'isola, toccala.
  "{day == 0|Which reputation spaces are you and she on, from the left?|A tie. Who is further right in reputation?}":
    "{day == 0|Su quali caselle di reputazione siete tu e lei, contando da sinistra?|Parità. Chi è più a destra nella reputazione?}"
  Or count along her hand yourself, and tap her card.: Oppure conta tu lungo la sua mano e tocca la sua carta.
  "{way|→{nth} from the left|{nth}← from the right|→{nth} from the left, eyes|{nth}← from the right, eyes}":
    "{way|→{nth} da sinistra|{nth}← da destra|→{nth} da sinistra, occhi|{nth}← da destra, occhi}"
  your reputation is higher: la tua reputazione è più alta
  her reputation is higher: la sua reputazione è più alta
  From the left: Da sinistra
  From the right: Da destra
  Eyes, from the left: Occhi, da sinistra
  Eyes, from the right: Occhi, da destra
  "Hers has no effect: {it}": "Nessun effetto: {it}"
  Her cards and the Pilferer's are stand-ins, not the printed ones.:
    Le sue carte e quelle del Ladruncolo sono fittizie, non quelle stampate.
  The guide. It keeps only the loot and the banked scores, and gives each day's row, picks and solo rules.:
    La guida. Tiene solo il bottino e i punti al sicuro, e ogni giorno dà la riga, le scelte e le regole del solitario.
  "Pilferer: after your card, play the top solo card, orange flag top left. In a tie he lies left.":
    "Ladruncolo: dopo di te, gioca la prima carta del mazzo, bandiera arancione in alto a sinistra. A parità sta a sinistra."
  "Automa: read today's row on the next solo card's back. →3 is her third card from the left, and 1← the first from the right. Stop at the last. With an eye, count only eye cards; if she has none, play her highest.":
    "Automa: leggi la riga di oggi sul dorso della carta successiva. →3 è la sua terza carta da sinistra, 1← la prima da destra. Fermati all'ultima. Con l'occhio conta solo le carte con l'occhio; se non ne ha, gioca la più alta."
  "Day: if her ability changes nothing, her card then rises to its \"no effect\" rank.":
    "Giorno: se l'abilità di Automa non cambia nulla, poi sale al rango «nessun effetto»."
  "Dusk: she uses her token. The Pilferer's goes back in the bag, and his card is discarded.":
    "Tramonto: Automa usa il suo bottino. Quello del Ladruncolo torna nel sacchetto, e la sua carta si scarta."
  "Night: use her abilities from the lowest rank up.": "Notte: usa le abilità di Automa, dal rango più basso."
  "Day {day}: read row {row}. Pick order: {ranked(her_pick)}. {ranked(her_pick) != ranked(his_pick)|The Pilferer keeps the usual order.|} {both_pick_alike|So she and the Pilferer take|That is: {ranked(his_pick)}. She takes} {first_choice}{any(second_choice)|, or else {second_choice}|}{any(last_choice)|, or else {last_choice}|}.":
    "Giorno {day}: leggi la riga {row}. Ordine di scelta: {ranked(her_pick)}. {ranked(her_pick) != ranked(his_pick)|Il Ladruncolo segue l'ordine solito.|} {both_pick_alike|Quindi Automa e il Ladruncolo prendono|Cioè: {ranked(his_pick)}. Automa prende} {first_choice}{any(second_choice)|, altrimenti {second_choice}|}{any(last_choice)|, altrimenti {last_choice}|}."
  "{both_pick_alike|She and the Pilferer take|She takes} {first_choice}{any(second_choice)|, or else {second_choice}|}{any(last_choice)|, or else {last_choice}|}. {both_pick_alike||The Pilferer: {ranked(his_pick)}.}":
    "{both_pick_alike|Automa e il Ladruncolo prendono|Automa prende} {first_choice}{any(second_choice)|, altrimenti {second_choice}|}{any(last_choice)|, altrimenti {last_choice}|}. {both_pick_alike||Il Ladruncolo: {ranked(his_pick)}.}"
  The day is over: Il giorno è finito
  Chests, hooks and maps are good. Sabers, amulets and barrels are average. Relics are bad.:
    Forzieri, uncini e mappe sono buoni. Sciabole, amuleti e barili sono medi. Le reliquie sono cattive.
  An ability may choose the Pilferer's card, but nothing happens to its owner, for it has none.:
    Un'abilità può scegliere la carta del Ladruncolo, ma al proprietario non succede nulla, perché non ne ha.
  She picks in the same way when she gains loot at another time.:
    Se ottiene bottino in un altro momento, sceglie allo stesso modo.
  Put the two reputation markers on spaces 3 and 4, in random order.:
    Metti i due segnalini reputazione sulle caselle 3 e 4, in ordine casuale.
  Add the top 6 solo cards to her hand, purple flag top left, in rising rank. Take the same characters.:
    Aggiungi le prime 6 carte del mazzo alla sua mano, bandiera viola in alto a sinistra, per rango crescente. Prendi gli stessi personaggi.
  Each of you takes doubloons by reputation.: Entrambi prendete dobloni secondo la reputazione.
  The voyage ends. Use the abilities of both ships and of all loot. The Pilferer scores nothing.:
    Il viaggio finisce. Usa le abilità delle due navi e di tutto il bottino. Il Ladruncolo non fa punti.
  Return the doubloons and the loot, and empty both ships. Her hand stays.:
    Rimetti a posto dobloni e bottino e svuota le due navi. La sua mano resta.
  "Saber: use the solo tile. Whoever leaves the island takes no loot.":
    "Sciabola: vale la tessera del solitario. Chi lascia l'isola non prende bottino."
  "Hook: the solo tile discards nothing, so your Cook always gets two tokens.":
    "Uncino: in solitario non scarta nulla, quindi il tuo Cuoco prende sempre due segnalini."
  →3 counts from the left, and 1← from the right. Counting stops at the last card that it reaches.:
    →3 conta da sinistra, 1← da destra. Il conto si ferma all'ultima carta raggiunta.
  Dusk and night: Tramonto e notte
  Day: Giorno
  Show all solo rules each day: Mostra ogni giorno tutte le regole del solitario
  today's loot has a saber: nel bottino di oggi c'è una sciabola
  today's loot has a stormy hook: nel bottino di oggi c'è un uncino dal lato tempestoso

names:
  cards: carte
  characters: personaggi
  ranks: ranghi
  moved: carta_spostata
  threes: tris
  # Settings and levels
  your_start: dobloni_iniziali_tuoi
  her_start: dobloni_iniziali_suoi
  voyage_days: giorni_di_viaggio
  loot_priority: priorità_bottino
  income: entrate
  worth: valore
  two_maps: due_mappe
  three_maps: tre_mappe
  stormy: tempestose
  landlubber: terraiolo
  scallywag: furfante
  pirate: pirata
  captain: capitano
  swashbuckler: spadaccino
  arrrgh: arrrgh
  # Types, fields and dice
  category: categoria
  token: segnalino
  supply: scorta
  rank: rango
  card: carta
  eye: occhio
  side: parte
  owner: proprietario
  character: personaggio
  way: verso
  selector: freccia
  nth: ennesima
  reading: lettura
  voyage_result: risultato_del_viaggio
  yours: tuo
  his: suo
  other: altro
  start_space: casella_iniziale
  # State and score
  voyage: viaggio
  day: giorno
  row: riga
  hand: mano
  island: isola
  today: oggi
  ship: nave
  her_loot: suo_bottino
  graveyard: cimitero
  banked: al_sicuro
  head_start: vantaggio_iniziale
  change_head_start: cambia_vantaggio
  voyage_results: risultati_dei_viaggi
  spaces: caselle
  loot: bottino
  her_priority: sua_priorità
  picked: hanno_scelto
  kept_cards: carte_tenute
  kept_loot: bottino_tenuto
  # Checks and terms
  one_of_each: una_per_rango
  no_37: senza_37
  one_to_a_space: uno_per_casella
  new: nuove
  higher: più_alto
  there: presente
  two: due
  hers: di_lei
  laid: disposto
  days: giorni
  hers_ashore: sue_a_terra
  printed: stampata
  one: uno
  her_cards: sue_carte
  kind: genere
  too_many: troppi
  full_bag: sacchetto_pieno
  you_played_the_cook: hai_giocato_il_cuoco
  players_tie: giocatori_alla_pari
  best_map_sets: migliori_serie_di_mappe
  her_ranks: i_suoi_ranghi
  ranks_dealt: ranghi_distribuiti
  her_tokens: i_suoi_segnalini
  out_of_the_bag: fuori_dal_sacchetto
  counting: contando
  yet_to_pick: devono_scegliere
  rivals_yet_to_pick: rivali_devono_scegliere
  maps: mappe
  worth_of: valore_di
  loot_worth: valore_bottino
  loot_order: ordine_del_bottino
  her_cards_have_abilities: le_sue_carte_hanno_abilità
  next: prossimo
  read: riga_letta
  second: secondo
  who: chi
  # Phases
  set_up: preparazione
  new_voyage: nuovo_viaggio
  choose_cards: scelta_carte
  daytime: fase_diurna
  dusk: tramonto
  night: notte
  voyage_end: fine_viaggio
  game_end: fine_partita
  # Tables and their rows
  back_row: riga_del_dorso
  one_category: stessa_categoria
  two_bad: due_cattivi
  bad_and_good: cattivo_e_buono
  a_good: uno_buono
  anything_else: tutto_il_resto
  her_card: sua_carta
  from_left: da_sinistra
  from_right: da_destra
  no_eye: nessun_occhio
  eye_from_left: occhio_da_sinistra
  eye_from_right: occhio_da_destra
  # Priority lists and their rungs
  island_order: ordine_isola
  low_rank: rango_basso
  pilferer_left: Ladruncolo_a_sinistra
  low_reputation: reputazione_bassa
  her_pick: scelta_di_Automa
  his_pick: scelta_del_Ladruncolo
  by_card: secondo_la_carta
  usual: ordine_solito
  # Actions
  prepare_deck: prepara_mazzo
  give_head_start: dare_il_vantaggio
  next_voyage: prossimo_viaggio
  next_day: prossimo_giorno
  bank_doubloons: depositare_i_dobloni
  tell_totals: dire_i_totali
  deal: distribuisci
  read_reputation: leggi_reputazione
  play_cards: gioca_carte
  lay_out: disponi
  order_island: ordina_isola
  you_take: prendi_tu
  you_take_last: prendi_per_ultimo
  she_takes: prende_Automa
  he_takes: prende_il_Ladruncolo
  discard_pilferer: scarta_Ladruncolo
  # Questions
  dealt: distribuite
  reputation: reputazione
  played: giocate
  no_effect: nessun_effetto
  take: presi
  doubloons: dobloni
  # Commands
  move: sposta
  remove: rimuovi
  replace: sostituisci
  gain: ottiene
  lose: perde
  keep: tiene
  tokens: segnalini
  priority: priorità
  your_played: tue_giocate
  turn_order: ordine_di_turno
  whose_turn: di_turno
  turn_number: numero_del_turno
  banked_by_you: tuoi_al_sicuro
  you_gain: ottieni_tu
  usual_counts: numeri_abituali
  eye_counts: numeri_con_occhio
  swapped_spaces: caselle_scambiate
  guide_cards: calare_le_carte
  guide_count: contare_la_sua_carta
  guide_day: giocare_il_giorno
  guide_dusk: giocare_il_tramonto
  daily_rules: regole_quotidiane
  guide_the_day: guidare_il_giorno
  guide_saber: usare_la_sciabola
  guide_hook: usare_l_uncino
  first_choice: primo_bottino
  second_choice: secondo_bottino
  last_choice: ultimo_bottino
  both_pick_alike: scelgono_allo_stesso_modo
  guide_night: giocare_la_notte
  voyage_turns: giorni_del_viaggio
  day_at_hand: giorno_in_corso
  you_are_further_right: sei_più_a_destra
  # Variants
  cartographer: Cartografa
  program-deck: Mazzo nel programma
  quick: Guida
  short-trip: Viaggio breve
  complete_a_set: completa_una_serie
  solo_deck: mazzo_solitario
  solo: solitario
  pilferer_rank: rango_Ladruncolo
  headings: titoli
  times: momenti
  ability_time: momento
  text_for: testo_per
  ability_text: testo_di_abilità
  last_night: ultima_notte
  give: dalle
  dusk_texts: testi_del_crepuscolo
  she_is_next: tocca_a_lei
  her_share: sua_parte
  texts_for: testi_per
  words: parole
  solo_cards_are_used: le_carte_sono_sul_tavolo
  must_be_read_at_night: da_leggere_di_notte
  row1: riga1
  row2: riga2
  row3: riga3
  row4: riga4
  row5: riga5
  ability: abilità
  texts_of: testi_di
  raised_ranks: ranghi_aumentati
  offered_ranks: ranghi_proposti
  back: dorso
  stand_in_choice: scelta_fittizia
  played_by_you: giocate_da_te
  loot_won: bottino_vinto
  worth_won: valore_vinto
  your_loot: tuo_bottino
  first_picks: prime_scelte
  your_hand: tua_mano
  count_first_pick: conta_prima_scelta
  count_loot: conta_bottino
  three: tre
  days_she_picks_first: giorni_in_cui_sceglie_per_prima
  chests: forzieri
  hooks: uncini
  sabers: sciabole
  amulets: amuleti
  barrels: barili
  relics: reliquie

values:
  ability_time:
    by_day: di giorno
    at_dusk: al crepuscolo
    at_night: di notte
    at_voyage_end: a fine viaggio
  category:
    good: buono
    average: medio
    bad: cattivo
  token:
    chest: [forziere, f]
    hook: [uncino, u]
    map: [mappa, m]
    saber: [sciabola, s]
    amulet: [amuleto, a]
    barrel: [barile, b]
    relic: [reliquia, r]
  side:
    you: [tu, io]
    automa: Automa
  owner:
    you: [tu, io]
    automa: Automa
    pilferer: Ladruncolo
  way:
    left: [sinistra, s]
    right: [destra, d]
    eye_left: [occhio da sinistra, os, o]
    eye_right: [occhio da destra, od]
  other:
    you: [tu, io]
    pilferer: Ladruncolo
  place:
    hand: mano
    island: isola
    ship: nave
    graveyard: cimitero
  stretch:
    the_whole_day: tutto il giorno

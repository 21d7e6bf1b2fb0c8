# yaml-language-server: $schema=../../../schema/translation.schema.json
format: 1
about: Italian, model-translated, with the terms of the Italian Automa rules.

texts:
  By the sheet's text: Secondo il testo
  Canal race: Corsa ai canali
  Ambitious: Ambizioso
  Bruges: Bruges
  The fan-made Automa for Stefan Feld's Bruges.:
    L'Automa amatoriale per Bruges di Stefan Feld.
  People at the table: Giocatori umani al tavolo
  You roll the Automa die yourself: Tiri tu il dado Automa
  The most that it pays for a reputation step:
    Il massimo che paga per un passo di prestigio sociale
  It takes guilders with this many or fewer:
    Ottiene fiorini se ne ha al massimo tanti
  It hires with this many spare workers or fewer:
    Ingaggia se ha al massimo tanti lavoratori disponibili
  Extra final points for each person: Punti finali in più per ogni personaggio
  Final points for each house: Punti finali per ogni casa
  This is all that a house scores.: Una casa non dà altri punti.
  Final points for each guilder: Punti finali per ogni fiorino
  Final points for each worker that no person needs:
    Punti finali per ogni lavoratore che non serve a un personaggio
  A person scores the price divided by this.:
    Un personaggio vale il suo prezzo diviso per questo numero.
  A flipped majority marker scores this.:
    I punti di un segnalino maggioranza girato.
  A section with three tiles or more scores this.:
    I punti di una sezione con almeno tre tratti.
  The person in a burnt house returns to the hand.:
    Il personaggio di una casa bruciata torna in mano.
  What each space of a section costs: Il costo di ogni tratto di una sezione
  The points for one reputation step and each further one:
    I punti per il primo passo di prestigio sociale e per ciascuno dei successivi
  "{built} {completed|(completed)|}": "{built} {completed|(completata)|}"
  Every person needs a house.: A ogni personaggio serve una casa.
  A section has no room for so many tiles.:
    In una sezione non c'è posto per così tanti tratti.
  A majority marker is flipped only once.:
    Un segnalino maggioranza si gira una volta sola.
  Only workers used in this round are not spare.:
    Non sono disponibili solo i lavoratori impiegati in questo round.
  Round {round}. {humans_ahead == 0|The Automa starts.|}:
    Round {round}. {humans_ahead == 0|Comincia Automa.|}
  Brown strikes before red, so that the fire can take the emptied house.:
    Il marrone colpisce prima del rosso, così l'incendio può prendere la casa rimasta libera.
  Kept cards stay on the left and new ones join on the right.:
    Le carte tenute restano a sinistra e le nuove si aggiungono a destra.
  The marker keeps its place between turns, also in mid-row. The next round's die replaces it.:
    Il segnalino resta dov'è tra un turno e l'altro, anche a metà riga. Lo sposta il dado del round successivo.
  Equal dice lie in colour order.:
    I dadi di pari valore sono disposti in ordine di colore.
  For guilders the highest die counts. The sheet only calls this the exception to the discard rule.:
    Per i fiorini conta il dado più alto. Il regolamento dice solo che questa è l'eccezione alla regola per scartare.
  Only those that it can afford count.: Contano solo quelli che può pagare.
  Left on a tie. A completed section is closed for good, even after losing a tile.:
    A parità, la sinistra. Una sezione completata è chiusa per sempre, anche se perde un tratto.
  Left on a tie.: A parità, la sinistra.
  The sheet does not say whom it loses. On a tie, the one housed last.:
    Il regolamento non dice chi perde. A parità, l'ultimo alloggiato.
  An action that is not possible is skipped. Where the sheet's text and grid differ, the grid holds.:
    Un'azione impossibile si salta. Dove testo e griglia del regolamento non concordano, vale la griglia.
  After this row comes the scenario house. No next scenario is printed.:
    Dopo questa riga viene lo scenario casa. Lo scenario successivo non è stampato.
  The printed grid can loop with nothing to play.:
    La griglia stampata può girare a vuoto senza nulla da giocare.
  Lay the {in_hand(card)} card, {card}, face down as a house.:
    Metti la {in_hand(card)}ª carta, {card}, a faccia in giù come casa.
  Put the {in_hand(card)} card, {card}, on its empty house. It pays {price_of(card)}.:
    Alloggia la {in_hand(card)}ª carta, {card}, nella sua casa libera. Automa paga {price_of(card)} {price_of(card)|fiorino|fiorini}.
  Discard the {in_hand(card)} card, {card}, and build the {side} canal's {ordinal(next_tile(side))} tile.:
    Scarta la {in_hand(card)}ª carta, {card}, e costruisci il {ordinal(next_tile(side))}º tratto del canale di {side}.
  Discard the {in_hand(card)} card, {card}. It returns {n} {colour} {n|threat|threats} for {n} {n|point|points}.:
    Scarta la {in_hand(card)}ª carta, {card}. Automa restituisce {n} {n|minaccia|minacce} di colore {colour} e ottiene {n} {n|punto|punti}.
  Discard the {in_hand(card)} card, {card}. It hires 2 workers.:
    Scarta la {in_hand(card)}ª carta, {card}. Automa ingaggia 2 lavoratori.
  Discard the {in_hand(card)} card, {card}. It takes {n} {n|guilder|guilders}.:
    Scarta la {in_hand(card)}ª carta, {card}. Automa ottiene {n} {n|fiorino|fiorini}.
  Move its reputation pawn one step on. It pays {step_cost}.:
    Avanza di una casella la sua pedina del prestigio sociale. Automa paga {step_cost} {step_cost|fiorino|fiorini}.
  Persons are activated in the order housed.:
    I personaggi si attivano nell'ordine in cui sono stati alloggiati.
  Activate its {ordinal(n)} person, {persons[n]}.:
    Attiva il suo {ordinal(n)}º personaggio, {persons[n]}.
  The Automa die shows {automa_die}, for the scenario "{turn}".:
    'Il dado Automa segna {automa_die}: scenario "{turn}".'
  It has no card and passes.: Automa non ha carte e passa.
  "It gets a threat: {colour}.": Automa riceve una minaccia di colore {colour}.
  It loses all its workers.: Automa perde tutti i lavoratori.
  It loses all its guilders.: Automa perde tutti i fiorini.
  It falls back to {points} {points|point|points}.:
    Automa scende a {points} {points|punto|punti}.
  Discard its {ordinal(seat_of(card))} person, {card}. The house stays.:
    Scarta il suo {ordinal(seat_of(card))}º personaggio, {card}. La casa resta.
  A fire takes a completed section's tile, or else an empty house, any tile, a lived-in house.:
    Un incendio prende un tratto di una sezione completata, altrimenti una casa libera, un tratto qualsiasi, una casa abitata.
  Remove the {side} canal's {ordinal(canals[side].built)} tile.:
    Togli il {ordinal(canals[side].built)}º tratto del canale di {side}.
  Discard its empty house.: Scarta la sua casa libera.
  Discard the house of its {ordinal(seat_of(card))} person, {card}.:
    Scarta la casa del suo {ordinal(seat_of(card))}º personaggio, {card}.
  Put that person at the right end of its hand.:
    Rimetti quel personaggio nella sua mano, tutto a destra.
  Discard that person too.: Scarta anche quel personaggio.
  Discard the {in_hand(card)} card, {card}.:
    Scarta la {in_hand(card)}ª carta, {card}.
  Who starts?: Chi comincia?
  How many of you play before the Automa?:
    Quanti di voi giocano prima di Automa?
  Draw your cards, then roll the five dice and type them.:
    Pesca le tue carte, poi tira i cinque dadi e scrivili.
  "Draw {cards_needed} for it and type them. It prefers the higher die, or else the left pile: {backs}.":
    "Pesca {cards_needed} {cards_needed|carta|carte} per Automa e {cards_needed|scrivila|scrivile}. Preferisce il dado più alto, a parità il mazzo di sinistra: {backs}."
  It needs {cards_needed} {cards_needed|card|cards}, and you typed {count(answer)}.:
    Gli {cards_needed|serve|servono} {cards_needed} {cards_needed|carta|carte}, e ne hai {count(answer)|indicata|indicate} {count(answer)}.
  Roll the Automa die.: Tira il dado Automa.
  Use the text of {housed_at(seats)}, and type what changes for the Automa, such as "guilders +2".:
    Applica il testo di {housed_at(seats)} e scrivi cosa cambia per Automa, per esempio "fiorini +2".
  Its {side} canal is completed. Give it the top statue and type the number, or 0 if none is left.:
    Il suo canale di {side} è completo. Dagli la statua in cima e scrivine il numero, o 0 se sono finite.
  That statue is not in the stack.: Quella statua non è nella pila.
  How many points do its laurel persons give? {laurel_persons}:
    Quanti punti danno i suoi personaggi con l'alloro? {laurel_persons}
  Which number lies under its reputation pawn?:
    Che numero c'è sotto la sua pedina del prestigio sociale?
  This round is the last.: Questo è l'ultimo round.
  Score now, in place of new dice. Within a round, use "last".:
    Passa al punteggio invece di tirare i dadi. Durante un round usa "ultimo".
  Which of two backs it draws, the left pile's first.:
    Quale pesca tra due dorsi; indica prima quello del mazzo di sinistra.
  It draws the {ranked(draw([left, right]))[1]} back{dice[left] == dice[right]|, from the left pile|}.:
    Automa pesca il dorso {ranked(draw([left, right]))[1]}{dice[left] == dice[right]|, dal mazzo di sinistra|}.
  It gets a threat.: Automa riceve una minaccia.
  It loses a person, house, canal or card of its choice.:
    Automa perde un personaggio, una casa, un canale o una carta a sua scelta.
  It has none to lose.: Automa non ne ha da perdere.
  It draws these cards.: Automa pesca queste carte.
  It plays one more card.: Automa gioca una carta in più.
  It has {count(persons)} {count(persons)|person|persons}.:
    Automa ha {count(persons)} {count(persons)|personaggio|personaggi}.
  Our house rule. It pays up to 6 for reputation and holds on to laurel cards.:
    Una nostra regola della casa. Paga fino a 6 per il prestigio sociale e si tiene le carte con l'alloro.
  Our house rule. It races you for the statues, and has less time for houses.:
    Una nostra regola della casa. Ti contende le statue e ha meno tempo per le case.
  Follows the sheet's text in the two places where it disagrees with the printed grid.:
    Segue il testo del regolamento nei due punti in cui non concorda con la griglia stampata.
  An action that is not possible is skipped. Where the sheet's text and grid differ, the text holds.:
    Un'azione impossibile si salta. Dove testo e griglia del regolamento non concordano, vale il testo.
  Stand-in cards without effects, a stand-in reputation track, and a stand-in human who draws at random and plays no cards.:
    Carte fittizie senza effetti, una scala del prestigio fittizia e un umano fittizio che pesca a caso e non gioca carte.
  Equal points and equal guilders are a shared win.:
    A parità di punti e di fiorini la vittoria è condivisa.
  With no card in hand it passes. An extra play goes on from the marker.:
    Senza carte in mano passa. Una giocata in più riparte dal segnalino.
  It stops at the track's end.:
    Si ferma alla fine della scala.
  Type 1 to {humans}.:
    Deve essere da 1 a {humans}.
  It builds no house with a worker that its persons need:
    Non costruisce case con un lavoratore che serve ai suoi personaggi
  The symbols in the order in which it gives them up:
    I simboli nell'ordine in cui vi rinuncia
  The person {humans_ahead} {humans_ahead|seat|seats} before the Automa starts. {humans_ahead < humans|It plays between you.|It plays last.}:
    Comincia chi siede {humans_ahead} {humans_ahead|posto|posti} prima di Automa. {humans_ahead < humans|Automa gioca in mezzo a voi.|Automa gioca per ultimo.}
  "Remember {count(lasting_persons)|its person who acts|its persons who act} all the time: {lasting_persons}.":
    "Ricorda {count(lasting_persons)|il suo personaggio|i suoi personaggi} ad attivazione continua: {lasting_persons}."
  It pays {tile_cost(side)} for the tile.:
    Automa paga {tile_cost(side)} {tile_cost(side)|fiorino|fiorini} per il tratto.

  # Help
  It builds a house only when it has no empty one, and pays with a worker.:
    Costruisce una casa solo se non ne ha una libera, e paga con un lavoratore.
  Count the cards in its hand from the left.:
    Conta le carte della sua mano da sinistra.
  Lay the card face down at the right end of its row of houses.:
    Metti la carta a faccia in giù in fondo a destra nella sua fila di case.
  Its workers have no colour and are counted here, so move none.:
    I suoi lavoratori non hanno colore e si contano qui, quindi non spostarne.
  "It houses a person that it can pay for: as printed, the dearest.":
    "Alloggia un personaggio che può pagare: secondo il regolamento, il più caro."
  Lay the card face up on the empty house. Its persons are numbered from the left.:
    Metti la carta a faccia in su sulla casa libera. I suoi personaggi si contano da sinistra.
  If the person acts at once, you are asked next what that changes.:
    Se il personaggio agisce subito, ti viene chiesto che cosa cambia.
  A person with a laurel counts at the end of the game.:
    Un personaggio con l'alloro conta a fine partita.
  "It extends a canal section whose next tile it can pay for: as printed, the longer one.":
    "Allunga una sezione di canale di cui può pagare il prossimo tratto: secondo il regolamento, la più lunga."
  Discard the card. Its colour need not match the space.:
    Scarta la carta. Il colore non deve corrispondere alla casella.
  Put a canal tile on the next free space of that section.:
    Metti un tratto di canale sulla prossima casella libera di quella sezione.
  It returns all its threats of one colour, and scores a point for each.:
    Restituisce tutte le minacce di un colore, e ottiene un punto per ciascuna.
  Discard the card. Its colour need not match the threat.:
    Scarta la carta. Il colore non deve corrispondere alla minaccia.
  Its threats and points are counted here.:
    Le sue minacce e i suoi punti si contano qui.
  It hires when it has no more spare workers than {worker_limit}.:
    Ingaggia quando i suoi lavoratori disponibili sono al massimo {worker_limit}.
  Discard the card. Its workers are counted here.:
    Scarta la carta. I suoi lavoratori si contano qui.
  It takes as many guilders as the die of the card's colour shows.:
    Prende tanti fiorini quanti ne segna il dado del colore della carta.
  Discard the card. Its guilders are counted here.:
    Scarta la carta. I suoi fiorini si contano qui.
  A step in reputation costs the sum of all dice that show 1 or 2. It pays at most {reputation_limit}.:
    Un passo nel prestigio costa la somma dei dadi che segnano 1 o 2. Paga al massimo {reputation_limit}.
  Before its first card of a round, it activates its persons who need a worker.:
    Prima della sua prima carta del round attiva i personaggi che richiedono un lavoratore.
  They go from left to right, for as long as it has spare workers.:
    Si va da sinistra a destra, finché ha lavoratori disponibili.
  It keeps those workers, but they are busy until the round ends.:
    Tiene quei lavoratori, ma restano occupati fino alla fine del round.
  Each die that shows 5 or 6 gives it a threat of that colour. The third of a colour strikes, and all three go back.:
    Ogni dado che segna 5 o 6 gli dà una minaccia di quel colore. La terza di un colore colpisce, e tutte e tre vengono restituite.
  You move its pieces on the board and carry out its persons' texts. All else is kept here.:
    Tu muovi i suoi pezzi sul tabellone e applichi i testi dei suoi personaggi. Tutto il resto si tiene qui.
  The dice hold for the whole round, for you and for it. Its threats and its step in reputation follow from them.:
    I dadi valgono per tutto il round, per te e per Automa. Ne seguono le sue minacce e il suo passo di reputazione.
  It draws after the dice are rolled, until it holds five cards.:
    Pesca dopo il tiro dei dadi, fino ad avere cinque carte.
  Compare the backs of the two top cards, and take the one whose colour comes first in the list.:
    Confronta i dorsi delle due carte in cima e prendi quella il cui colore viene prima nell'elenco.
  If their dice are equal, take from the left pile.:
    Se i loro dadi sono uguali, prendi dal mazzo di sinistra.
  Lay the card face up at the right end of its hand, and enter its colour, price and symbol.:
    Metti la carta scoperta in fondo a destra nella sua mano, e inserisci colore, prezzo e simbolo.
  "The symbol says when the person acts: once, for a worker, all the time, or at the end (the laurel).":
    "Il simbolo dice quando agisce il personaggio: una volta, con un lavoratore, sempre, o alla fine (l'alloro)."
  The persons' texts are not known here, so you carry them out.:
    Qui i testi dei personaggi non sono noti, quindi li applichi tu.
  There are commands for drawing cards, for an extra play and for a loss of its choice.:
    Ci sono comandi per pescare carte, per una giocata in più e per una perdita a sua scelta.
  It flips a marker when it has more than every other player. A tie is not enough.:
    Gira un segnalino quando ha più di ogni altro giocatore. Un pareggio non basta.
  Compare steps in reputation, housed persons and canal tiles.:
    Confronta i passi nel prestigio, i personaggi alloggiati e i tratti di canale.
  A flipped marker stays flipped, and scores {majority_points} at the end.:
    Un segnalino girato resta girato, e alla fine vale {majority_points}.
  Add up only what the texts of these persons give. The points for their prices are counted here.:
    Somma solo ciò che danno i testi di questi personaggi. I punti per i loro prezzi si contano qui.
  # The reasons that `why` gives
  that card has no laurel: quella carta non ha l'alloro
  it holds on to {it} for its laurel: Automa si tiene {it} per l'alloro
  an unfinished canal has three tiles or more: un canale non finito ha almeno tre tratti
  no unfinished canal has three tiles: nessun canale non finito ha tre tratti
  the {colour} die shows {dice[colour]}: il dado {colour} segna {dice[colour]}
  it is the first turn of the round: è il primo turno del round
  majorities are counted only when everybody has played:
    le maggioranze si contano solo quando tutti hanno giocato
  it keeps {it}, whose die is higher ({dice[colour]}):
    Automa tiene {it}, che ha un dado più alto ({dice[colour]})
  it keeps {it}, which is dearer: Automa tiene {it}, che costa di più
  it keeps {it}, whose symbol comes later: Automa tiene {it}, il cui simbolo viene dopo
  its die lies furthest left, as equal dice lie in the order blue, yellow, red, brown, purple:
    il suo dado è il più a sinistra, poiché i dadi uguali stanno nell'ordine blu, giallo, rosso, marrone, viola
  it keeps {it}, whose die lies further right: Automa tiene {it}, il cui dado è più a destra
  "it can afford that person (guilders: {guilders})": "Automa può pagare quel personaggio (fiorini: {guilders})"
  "{it} is too dear for its {guilders} {guilders|guilder|guilders}":
    "{it} costa troppo per chi ha {guilders} {guilders|fiorino|fiorini}"
  that is the dearest person it can afford: è il personaggio più caro che Automa può pagare
  it passes over {it}, which is cheaper: Automa non sceglie {it}, che costa meno
  that canal is unfinished and it can pay for the tile: quel canale non è finito e Automa può pagare il tratto
  the {it} canal {is_open(canals[it])|is too dear to extend|is finished}:
    il canale di {it} {is_open(canals[it])|costa troppo da allungare|è finito}
  the longer canal: il canale più lungo
  the shorter canal: il canale più corto
  that canal is the longer one: quel canale è il più lungo
  both canals are equally long and a tie goes to the {it} one: i due canali sono lunghi uguali e a parità tocca a quello di {it}
  the {it} canal is shorter: il canale di {it} è più corto
  that canal is completed: quel canale è completato
  the {it} canal is not completed: il canale di {it} non è completato
  that canal is the shorter one: quel canale è il più corto
  the {it} canal is longer: il canale di {it} è più lungo
  it has a threat of that colour: Automa ha una minaccia di quel colore
  it has most threats of that colour ({threats[it]}): Automa ha più minacce di quel colore ({threats[it]})
  it has fewer {it} threats ({threats[it]}): di colore {it} ne ha meno ({threats[it]})
  with a completed canal it returns threats in the order blue, yellow, brown, purple, red:
    con un canale completato Automa restituisce le minacce nell'ordine blu, giallo, marrone, viola, rosso
  it keeps {it}, whose die is lower ({dice[colour]}):
    Automa tiene {it}, che ha un dado più basso ({dice[colour]})
  it has an empty house: Automa ha una casa libera
  it has no empty house and can spare a worker: Automa non ha case libere e ha un lavoratore in più
  "{empty_houses > 0|it has an empty house|it can spare no worker for a house}":
    "{empty_houses > 0|Automa ha una casa libera|Automa non ha un lavoratore in più per una casa}"
  it has an empty house and can afford a person: Automa ha una casa libera e può pagare un personaggio
  "it has an empty house but can afford nobody (guilders: {guilders})":
    "Automa ha una casa libera ma non può pagare nessun personaggio (fiorini: {guilders})"
  it can pay for a canal tile: Automa può pagare un tratto di canale
  it has a threat: Automa ha una minaccia
  it has no threat: Automa non ha minacce
  it has at most {guilder_limit} guilders ({guilders}): Automa ha al massimo {guilder_limit} fiorini ({guilders})
  "{any(low_dice)|a step costs {step_cost} and {track_ends|its track ends here|{step_cost > reputation_limit|it pays at most {reputation_limit}|it has only {guilders}}}|no die shows 1 or 2}":
    "{any(low_dice)|un passo costa {step_cost} e {track_ends|il suo tracciato finisce qui|{step_cost > reputation_limit|paga al massimo {reputation_limit}|ne ha solo {guilders}}}|nessun dado mostra 1 o 2}"
  the dice that show 1 or 2 ask at most {reputation_limit} guilders ({step_cost}), and it can pay that:
    i dadi che segnano 1 o 2 chiedono al massimo {reputation_limit} fiorini ({step_cost}) e Automa li può pagare
  that person needs a worker, and it has one to spare:
    a quel personaggio serve un lavoratore e Automa ne ha uno disponibile
  this is not yet its third threat of that colour: non è ancora la terza minaccia di quel colore
  it had two {colour} threats already: Automa aveva già due minacce di colore {colour}
  a completed canal has a tile to lose: un canale completato ha un tratto da perdere
  no completed canal has a tile to lose: nessun canale completato ha un tratto da perdere
  it has no canal tile: Automa non ha tratti di canale
  it has no person: Automa non ha personaggi
  no die shows 1 or 2: nessun dado segna 1 o 2
  # The player aid
  "Set up as usual, with the Automa as a player. Its hand lies face up in a row. Its workers and cards need never match in colour.":
    "Prepara come al solito, con Automa tra i giocatori. La sua mano è una fila scoperta. Il colore di lavoratori e carte per lui non conta."
  "{humans|Draw your cards.|All of you draw your cards.} Remember its persons who act all the time.":
    "{humans|Pesca le tue carte.|Pescate le vostre carte.} Ricorda i suoi personaggi con effetto continuo."
  "Roll the five dice and lay them in rising order. Each 5 or 6 gives it that threat. Then it advances, if it can.":
    "Tira i cinque dadi e disponili in ordine crescente. Ogni 5 o 6 gli dà quella minaccia. Poi avanza, se può."
  "It draws until it holds 5 cards, and lays each at the right end of its hand.":
    "Pesca fino ad avere 5 carte e mette ognuna a destra nella sua mano."
  "Four turns each, in seating order. Before its first, it activates its worker persons from the left, while it has spare workers. Then {own_die|you roll the Automa die|the Automa die is rolled}: put the marker on that scenario. Each turn it plays one action of the grid.":
    "Quattro turni a testa, in ordine di gioco. Prima del primo attiva da sinistra i personaggi con lavoratore, finché ha lavoratori disponibili. Poi {own_die|tiri|si tira} il dado Automa: metti il segnalino su quello scenario. A ogni turno fa un'azione della griglia."
  "When {humans|both|all} have played, flip its marker wherever it leads alone: in reputation, persons or canal tiles.":
    "Quando {humans|entrambi|tutti} hanno giocato, gira il suo segnalino dove è primo da solo: prestigio, personaggi o tratti di canale."
  "Unless a draw pile has run out, play a new round. The {humans|other|next} player starts.":
    "Se nessun mazzo è finito, gioca un nuovo round. Comincia {humans|l'altro giocatore|il giocatore successivo}."
  "Add up its score. The most points win, and on a tie the most guilders.":
    "Somma il suo punteggio. Vince chi ha più punti e, a parità, più fiorini."
  "Of the two piles.": "Tra i due mazzi."
  "the back whose colour has the higher die": "il dorso il cui colore ha il dado più alto"
  "From its hand, also for a house.": "Dalla sua mano, anche per una casa."
  "Of those in its hand that it can pay for.": "Tra quelli in mano che può pagare."
  "An unfinished canal whose next tile it can pay for ({canal_costs}).":
    "Un canale incompleto di cui può pagare il prossimo tratto ({canal_costs})."
  "The outermost of a canal.": "Il più esterno di un canale."
  "The colour to return.": "Il colore da restituire."
  "The card to discard for them.": "La carta da scartare per ottenerli."
  "What it has scored so far.": "Quelli fatti finora."
  "Each one's price divided by {price_per_point}, plus {person_bonus}.":
    "Il prezzo di ognuno diviso {price_per_point}, più {person_bonus}."
  "{worker_points} for each surplus worker.": "{worker_points} per ogni lavoratore in eccedenza."
  "What its laurel persons give.": "Quanto danno i personaggi con alloro."
  "{majority_points} for each flipped marker.": "{majority_points} per ogni segnalino girato."
  "{section_points} for each with three tiles or more.": "{section_points} per ognuno con almeno tre tratti."
  "The number under its pawn.": "Il numero sotto la sua pedina."
  "It pays a worker and lays its discard face down as a house.":
    "Paga un lavoratore e posa il suo scarto a faccia in giù come casa."
  "It pays for one and houses it. Use the text at once; a worker person acts only if a worker is spare.":
    "Ne paga uno e lo alloggia. Usa subito il testo; un personaggio con lavoratore agisce solo se ce n'è uno disponibile."
  "It discards, and pays for a section's next tile ({canal_costs}). The last tile wins the top statue.":
    "Scarta e paga il prossimo tratto di una sezione ({canal_costs}). L'ultimo tratto dà la statua in cima."
  "It discards, and returns all threats of one colour for 1 point each.":
    "Scarta e restituisce tutte le minacce di un colore, per 1 punto ciascuna."
  "It discards and hires 2 workers.": "Scarta e assume 2 lavoratori."
  "It discards by the guilders list, and takes as many as that colour's die shows.":
    "Scarta secondo la lista dei fiorini e ne prende quanti ne mostra il dado di quel colore."
  "It pays their sum for one step in reputation. With no 1 or 2 there is no step.":
    "Paga la loro somma per un passo di prestigio. Senza 1 o 2 non avanza."
  "The third of a colour strikes, and all three go back. It loses: blue, all workers; yellow, all guilders; purple, 3 points; brown, a person; red, a completed canal's tile, or else an empty house, any tile, or the house of a person, who {fire_returns_person|returns to its hand|is discarded}.":
    "La terza di un colore colpisce e tutte e tre tornano indietro. Perde: blu, tutti i lavoratori; giallo, tutti i fiorini; viola, 3 punti; marrone, un personaggio; rosso, un tratto di un canale completato, altrimenti una casa libera, un tratto qualsiasi o la casa di un personaggio, che {fire_returns_person|torna in mano|viene scartato}."
  "Those that have not worked for a person in this round.":
    "Quelli che in questo round non hanno lavorato per un personaggio."
  "Those beyond one for each worker person. {reserve_workers|It can spare no other for a house.|}":
    "Quelli oltre uno per ogni personaggio con lavoratore. {reserve_workers|Non ne cede altri per una casa.|}"
  # The app's own words
  Last round: Ultimo round
  End the game: Termina la partita
  Which pile?: Quale mazzo?
  Loss: Perdita
  Draw cards: Pesca carte
  Left pile: Mazzo di sinistra
  Right pile: Mazzo di destra
  Person from the left: Personaggio da sinistra
  Your note: La tua nota
  Extra play: Giocata in più
  turn: turno
  players before it: giocatori prima di Automa
  tiles: tratti
  flipped markers: segnalini girati
  reputation points: punti prestigio
  Draw your cards, then roll the five dice. What do they show?:
    Pesca le tue carte, poi tira i cinque dadi. Che cosa segnano?
  "Draw {cards_needed} for it. It prefers the higher die, or else the left pile: {backs}.":
    "Pesca {cards_needed} {cards_needed|carta|carte} per Automa. Preferisce il dado più alto, a parità il mazzo di sinistra: {backs}."
  Its {side} canal is completed. Give it the top statue. Which is that? Take 0 if none is left.:
    Il suo canale di {side} è completo. Dagli la statua in cima. Qual è? Scegli 0 se sono finite.
  It plays: Gioca Automa

  # Set-up, turns and effects
  Put the extra pile in its place. In the draw, this round is the last; during the turns, the next.:
    Metti al suo posto il mazzo di riserva. Nella pesca l'ultimo round è questo; nei turni, il prossimo.
  Set up as usual, with the Automa as a player. It needs no guilders, workers or threats; they are kept here.:
    "Prepara il gioco come al solito, con Automa tra i giocatori. Non dargli fiorini, lavoratori o minacce: li conto io."
  It does not advance in reputation.:
    Automa non avanza nel prestigio sociale.
  As printed, it gives up a card of the colour with the lowest die, and of those the cheapest.:
    Secondo il regolamento cede una carta del colore con il dado più basso, e tra quelle la meno cara.
  As printed, it uses a card of the colour with the highest die for this.:
    Secondo il regolamento usa una carta del colore con il dado più alto.
  "Where does it lead alone? It has reputation {reputation}, persons {count(persons)} and canal tiles {sum(canals.built)}. Flip those markers and type them. Still open: {every(majority) - flipped}. {any(open_claims)|It could lead with {open_claims}.|It can lead in none.}":
    "In quali maggioranze Automa è primo da solo? Ha prestigio {reputation}, {count(persons)} {count(persons)|personaggio|personaggi} e {sum(canals.built)} {sum(canals.built)|tratto|tratti} di canale. Gira quei segnalini e scrivili. Ancora da girare: {every(majority) - flipped}. {any(open_claims)|Potrebbe essere primo con {open_claims}.|Non può essere primo in nessuna.}"
  When a draw pile runs out, choose or type "ran out". To end after any round, choose or type "last".:
    Quando un mazzo finisce, scegli o scrivi "mazzo finito". Con "ultimo" la partita termina dopo un round qualsiasi.
  Turn {play} of 4. {humans_ahead > 0|Play your {humans|card|cards}, then it plays.|{card_due > 0|Play {humans|your {ordinal(card_due)} card|your cards}, then it plays.|It plays before you.}}:
    Turno {play} di 4. {humans_ahead > 0|{humans|Gioca la tua carta|Giocate le vostre carte}, poi tocca ad Automa.|{card_due > 0|{humans|Gioca la tua {ordinal(card_due)}ª carta|Giocate le vostre carte}, poi tocca ad Automa.|Automa gioca prima di te.}}
  "{humans_ahead > 0|Your turn: {humans|play card {play} of 4|play your cards}.|{card_due > 0|Your turn: {humans|play your {ordinal(card_due)} card|play your cards}.|It plays first.}}":
    "{humans_ahead > 0|{humans|Tocca a te: gioca la tua {play}ª carta|Tocca a voi: giocate le vostre carte}.|{card_due > 0|{humans|Tocca a te: gioca la tua {ordinal(card_due)}ª carta|Tocca a voi: giocate le vostre carte}.|Automa gioca per primo.}}"
  "{any(threat_dice)|Take {count(threat_dice)|your threat|your threats}: {threat_dice}.|} {any(low_dice)|A reputation step costs you {sum(low_dice)}.|}":
    "{any(threat_dice)|Prendi {count(threat_dice)|la tua minaccia|le tue minacce}: {threat_dice}.|} {any(low_dice)|Un passo di prestigio ti costa {sum(low_dice)}.|}"
  each 5 or 6 is a threat, and a step costs the sum of the 1s and 2s:
    ogni 5 o 6 è una minaccia, e un passo costa la somma degli 1 e dei 2
  It leads nowhere: Non è primo in nulla
  It gains {n} {n|guilder|guilders}:
    Ottiene {n} {n|fiorino|fiorini}
  It pays {n} {n|guilder|guilders}:
    Paga {n} {n|fiorino|fiorini}
  It gains {n} {n|worker|workers}:
    Ottiene {n} {n|lavoratore|lavoratori}
  It loses {n} {n|worker|workers}:
    Perde {n} {n|lavoratore|lavoratori}
  It scores {n} {n|point|points}:
    Ottiene {n} {n|punto|punti}
  It loses {n} {n|point|points}:
    Perde {n} {n|punto|punti}
  Its pawn moves on by {n}:
    La sua pedina avanza di {n}
  Its pawn moves back by {n}:
    La sua pedina arretra di {n}
  Persons cost it {n} less:
    I personaggi gli costano {n} in meno
  Canal tiles cost it {n} less:
    I canali gli costano {n} in meno
  Reputation costs it {n} less:
    Il prestigio gli costa {n} in meno
  Its laurels give {n} {n|point|points}:
    I suoi allori danno {n} {n|punto|punti}
  Split the 165 cards into five piles of 33, and shuffle {humans + 1} of them together.:
    Dividi le 165 carte in cinque mazzi da 33 e mescolane insieme {humans + 1}.
  Halve those into the two draw piles. The rest is the extra pile.:
    Dividili a metà nei due mazzi di pesca. Il resto è il mazzo di riserva.
  Stack the statues with the 7 on top.:
    Impila le statue con il 7 in cima.
  Put a pawn on the town hall for each player, the Automa too. Each has three majority markers, face down.:
    Metti sul municipio una pedina per ciascuno, anche per Automa. Ognuno ha tre segnalini maggioranza, coperti.
  "Leave room for its two rows of cards: its hand, face up, and its houses.":
    "Lascia spazio per le sue due file di carte: la mano, scoperta, e le case."
  "{colour|Flood|Raid|Fire|Plague|Intrigue}! Its third {colour} threat strikes.":
    "{colour|Alluvione|Razzia|Incendio|Peste|Intrigo}! È la sua terza minaccia di colore {colour}."
  "{humans|Play your fourth card now.|Those of you who play after it, play your fourth card now.}":
    "{humans|Tocca a te: gioca la tua 4ª carta.|Chi gioca dopo Automa gioca ora la sua quarta carta.}"
  Did it run out in the draw, before anybody played a card?:
    È finito durante la pesca, prima che qualcuno giocasse una carta?
  "{any(open_claims)|Where does it lead alone? Flip that marker. It has {open_claims}.|It has nothing that could win an open majority.}":
    "{any(open_claims)|Dove è primo da solo? Gira quel segnalino. Automa ha {open_claims}.|Automa non ha nulla con cui vincere una maggioranza aperta.}"
  It scores {total}. What is {humans|your score|the best of your scores}?:
    Automa fa {total} {total|punto|punti}. Qual è {humans|il tuo punteggio|il migliore dei vostri punteggi}?
  A tie! How many guilders {humans|do you have|has that player}?:
    Parità! Quanti fiorini {humans|hai|ha quel giocatore}?
  A draw pile ran out. In the draw that makes this round the last; during the turns, the next.:
    Un mazzo è finito. Durante la pesca l'ultimo round è questo; durante i turni, il prossimo.
  The last round is settled already.:
    L'ultimo round è già stabilito.
  Put the extra pile in its place.:
    Metti al suo posto il mazzo di riserva.
  The next round is the last.:
    Il prossimo round è l'ultimo.
  It discards that card of its hand.:
    Automa scarta quella carta della sua mano.
  A note on one of its persons, shown when that person acts. An empty one removes it.:
    Una nota su un suo personaggio, mostrata quando agisce. Una nota vuota la cancella.
  your score:
    il tuo punteggio
  A pile ran out:
    Un mazzo è finito
  Discard:
    Scarta
  If the round before was the last, end the game in place of rolling.:
    Se il round precedente era l'ultimo, termina la partita invece di tirare.
  The person's text acts now. What changes?:
    Ora agisce il testo del personaggio. Che cosa cambia?
  Choose what it gains or loses, and then how many. Several taps add up.:
    Scegli che cosa ottiene o perde, e poi quanto. Più tocchi si sommano.
  If a worker person always gives the same, choose "Every time". To change that later, tap the person.:
    Se un personaggio con lavoratore dà sempre lo stesso, scegli "Ogni volta". Per cambiarlo poi, tocca il personaggio.
  I have played: Ho giocato
  The round's last cards: Le ultime carte del round

names:
  guilder: fiorino
  worker: lavoratore
  point: punto
  left: sinistra
  right: destra
  # Settings and levels
  humans: umani
  own_die: dado_tuo
  reputation_limit: limite_prestigio
  guilder_limit: limite_fiorini
  worker_limit: limite_lavoratori
  reserve_workers: riserva_lavoratori
  symbol_order: ordine_simboli
  person_bonus: bonus_personaggio
  house_points: punti_per_casa
  guilder_points: punti_per_fiorino
  worker_points: punti_per_lavoratore
  price_per_point: prezzo_per_punto
  majority_points: punti_per_maggioranza
  section_points: punti_per_sezione
  fire_returns_person: incendio_rende_personaggio
  canal_costs: costi_canale
  reputation_track: scala_prestigio
  easy: facile
  normal: normale
  hard: difficile
  # Types, fields and dice
  colour: colore
  strike: colpo
  symbol: simbolo
  card: carta
  cards: carte
  price: prezzo
  back: dorso
  die: dado
  section: sezione
  built: tratti
  completed: completata
  majority: maggioranza
  starter: chi_comincia
  loss: perdita
  ways: modi
  side: lato
  colour_die: dado_colorato
  # State and score
  round: round
  play: giocata
  last_round: ultimo_round
  humans_ahead: umani_prima
  guilders: fiorini
  workers: lavoratori
  busy_workers: lavoratori_impiegati
  points: punti
  reputation: prestigio
  houses: case
  hand: mano
  persons: personaggi
  canals: canali
  threats: minacce
  statues: statue
  flipped: girati
  dice: dadi
  automa_die: dado_Automa
  person_discount: sconto_personaggi
  canal_discount: sconto_canali
  reputation_discount: sconto_prestigio
  laurels: allori
  track: punti_prestigio
  majorities: maggioranze
  # Checks and terms
  housed: alloggiato
  sections: sezioni
  markers: segnalini
  seated: al_tavolo
  five: cinque
  in_the_box: nella_scatola
  spare_workers: lavoratori_disponibili
  surplus_workers: lavoratori_in_eccedenza
  track_ends: scala_finita
  empty_houses: case_libere
  cards_needed: carte_mancanti
  backs: dorsi
  low_dice: dadi_bassi
  step_cost: costo_passo
  price_of: prezzo_di
  tile_cost: costo_tratto
  is_open: è_aperta
  is_full: è_piena
  next_tile: prossimo_tratto
  worker_seats: posti_con_lavoratore
  seat_of: posto_di
  track_points: punti_della_scala
  spaces_reached: caselle_raggiunte
  statues_left: statue_rimaste
  laurel_persons: personaggi_con_alloro
  lasting_persons: personaggi_continui
  in_hand: posto_in_mano
  housed_at: alloggiati_in
  seats: posti
  seat: posto
  offered: offerti
  works: si_attiva
  what: cosa
  words: parole
  # Phases
  set_up: preparazione
  new_round: nuovo_round
  roll_dice: tiro_dei_dadi
  draw_cards: pesca_carte
  take_turn: turno_di_gioco
  next_round: round_successivo
  final_score: punteggio_finale
  # Priority lists and their rungs
  discard: scarto
  tile_to_lose: tratto_da_perdere
  person_to_lose: personaggio_da_perdere
  high_die: dado_alto
  low_die: dado_basso
  cheap: meno_caro
  dear: più_caro
  weak_symbol: simbolo_debole
  strong_symbol: simbolo_forte
  left_die: dado_a_sinistra
  longer: più_avanzata
  shorter: meno_avanzata
  most: più_tessere
  red_last: rosso_per_ultimo
  usual: ordine_solito
  # The grid, its scenarios and rows
  turn: griglia
  house: casa
  person: personaggio
  canal: canale
  threat: minaccia
  can_build: può_costruire
  has_a_house: ha_già_una_casa
  no_worker: senza_lavoratori
  can_house: può_alloggiare
  no_house: senza_casa_libera
  no_money: senza_fiorini
  cannot_build: non_può_costruire
  some: ha_minacce
  no_threat: senza_minacce
  few: pochi
  enough: abbastanza
  poor: povero
  rich: ricco
  # Actions
  take_guilders: ottieni_fiorini
  advance: avanza
  activate: attiva
  roll_scenario: tira_scenario
  play_card: gioca_carta
  gain_threat: ricevi_minaccia
  flood: alluvione
  raid: razzia
  intrigue: intrigo
  lose_person: perdi_personaggio
  burn_completed_tile: brucia_tratto_completato
  lose_tile: perdi_tratto
  lose_empty_house: perdi_casa_libera
  lose_home: perdi_casa_abitata
  lose_card: perdi_carta
  # Questions
  first: primo
  drawn: pescate
  effect: effetto
  statue: statua
  rival: avversario
  rival_guilders: fiorini_avversario
  # Commands
  last: ultimo
  end: fine
  which: quale
  lose: perde
  draw: pesca
  extra: extra
  note: nota
  ran_out: mazzo_finito
  settle_last_round: fissa_la_fine
  first_time: prima_volta
  while_drawing: durante_la_pesca
  in_the_draw: nella_pesca
  pile_ran_out: mazzo_già_finito
  turn_order: ordine_dei_turni
  turn_at: posto_nei_turni
  last_turn_at: ultimo_posto
  your_turn_at: tuo_posto
  its_turn_at: posto_di_Automa
  card_due: carta_da_giocare
  claim: pretesa
  amount: quantità
  all_claims: tutte_le_pretese
  open_claims: pretese_aperte
  threat_dice: dadi_minacciosi
  set_up_table: prepara_il_tavolo
  tell_your_dice: i_tuoi_dadi
  your_points: i_tuoi_punti
  # Variants
  ambitious: Ambizioso
  canal-race: Corsa ai canali
  prose: Secondo il testo
  keep_laurels: tieni_gli_allori
  nearly_there: quasi_finito
  stand_in_cards: carte_fittizie
  stand_in_pile: mazzo_fittizio
  stand_in_luck: sorte_fittizia
  stand_in_piles: mazzi_fittizi
  stand_in_human: umano_fittizio
  piles: mazzi
  human: umano
  standing: livello_raggiunto
  marker: segnalino
  refill_pile: ricarica_mazzo
  picks: scelte
  luck: sorte
  best: migliore

values:
  colour:
    blue: [blu, b]
    yellow: [giallo, g, gialla]
    red: [rosso, r, rossa]
    brown: [marrone, m]
    purple: [viola, v]
  symbol:
    once: [freccia, f]
    worker: [lavoratore, l]
    always: [infinito, i]
    laurel: [alloro, a]
  section:
    left: sinistra
    right: destra
  pile:
    left: sinistra
    right: destra
  majority:
    reputation: prestigio
    persons: personaggi
    canals: canali
  starter:
    you: [tu, io]
    automa: Automa
  loss:
    person: personaggio
    house: casa
    canal: canale
    card: carta
  side:
    you: tu
    automa: Automa
    tie: pareggio

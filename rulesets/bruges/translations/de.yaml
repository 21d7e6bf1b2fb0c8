# yaml-language-server: $schema=../../../schema/translation.schema.json
format: 1
about: German, model-translated. The terms were not compared with a German edition.

texts:
  By the sheet's text: Nach dem Regeltext
  Canal race: Wettlauf der Kanäle
  Ambitious: Ehrgeizig
  Bruges: Brügge
  The fan-made Automa for Stefan Feld's Bruges.:
    Die Fan-Automa für Stefan Felds Brügge.
  People at the table: Menschen am Tisch
  You roll the Automa die yourself: Du wirfst den Automa-Würfel selbst
  The most that it pays for a reputation step:
    So viel zahlt sie höchstens für einen Schritt im Ansehen
  It takes guilders with this many or fewer:
    Sie nimmt Gulden, wenn sie höchstens so viele hat
  It hires with this many spare workers or fewer:
    Sie wirbt an, wenn sie höchstens so viele freie Handlanger hat
  Extra final points for each person:
    Zusätzliche Siegpunkte am Ende für jede Person
  Final points for each house: Siegpunkte am Ende für jedes Haus
  This is all that a house scores.: Mehr bringt ein Haus nicht.
  Final points for each guilder: Siegpunkte am Ende für jeden Gulden
  Final points for each worker that no person needs:
    Siegpunkte am Ende für jeden Handlanger, den keine Person braucht
  A person scores the price divided by this.:
    Eine Person zählt ihren Preis geteilt durch diese Zahl.
  A flipped majority marker scores this.:
    So viel zählt ein umgedrehter Mehrheitenmarker.
  A section with three tiles or more scores this.:
    So viel zählt ein Abschnitt mit mindestens drei Plättchen.
  The person in a burnt house returns to the hand.:
    Die Person aus einem abgebrannten Haus kommt zurück auf die Hand.
  What each space of a section costs: Was jedes Feld eines Abschnitts kostet
  The points for one reputation step and each further one:
    Die Punkte für den ersten Schritt im Ansehen und für jeden weiteren
  "{built} {completed|(completed)|}": "{built} {completed|(fertig)|}"
  Every person needs a house.: Jede Person braucht ein Haus.
  A section has no room for so many tiles.:
    So viele Plättchen passen nicht in einen Abschnitt.
  A majority marker is flipped only once.:
    Ein Mehrheitenmarker wird nur einmal umgedreht.
  Only workers used in this round are not spare.:
    Nur die in dieser Runde eingesetzten Handlanger sind nicht frei.
  Round {round}. {humans_ahead == 0|The Automa starts.|}:
    Runde {round}. {humans_ahead == 0|Automa beginnt.|}
  Brown strikes before red, so that the fire can take the emptied house.:
    Braun schlägt vor Rot zu, damit der Brand das frei gewordene Haus treffen kann.
  Kept cards stay on the left and new ones join on the right.:
    Behaltene Karten bleiben links, neue kommen rechts dazu.
  The marker keeps its place between turns, also in mid-row. The next round's die replaces it.:
    Der Marker bleibt zwischen den Zügen stehen, auch mitten in der Zeile. Der Würfel der nächsten Runde setzt ihn neu.
  Equal dice lie in colour order.:
    Gleiche Würfel liegen in der Reihenfolge der Farben.
  For guilders the highest die counts. The sheet only calls this the exception to the discard rule.:
    Für Gulden zählt der höchste Würfel. Das Regelblatt nennt dies nur die Ausnahme von der Abwurfregel.
  Only those that it can afford count.:
    Es zählen nur die, die sie bezahlen kann.
  Left on a tie. A completed section is closed for good, even after losing a tile.:
    Bei Gleichstand links. Ein fertiger Abschnitt bleibt geschlossen, auch wenn er ein Plättchen verliert.
  Left on a tie.: Bei Gleichstand links.
  The sheet does not say whom it loses. On a tie, the one housed last.:
    Das Regelblatt sagt nicht, wen sie verliert. Bei Gleichstand die zuletzt eingezogene Person.
  An action that is not possible is skipped. Where the sheet's text and grid differ, the grid holds.:
    Eine unmögliche Aktion wird übersprungen. Wo Text und Raster des Regelblatts abweichen, gilt das Raster.
  After this row comes the scenario house. No next scenario is printed.:
    Auf diese Zeile folgt das Szenario Haus. Ein nächstes Szenario ist nicht abgedruckt.
  The printed grid can loop with nothing to play.:
    Das gedruckte Raster kann im Kreis laufen, ohne dass etwas gespielt wird.
  Lay the {in_hand(card)} card, {card}, face down as a house.:
    Leg die {in_hand(card)}. Karte, {card}, verdeckt als Haus aus.
  Put the {in_hand(card)} card, {card}, on its empty house. It pays {price_of(card)}.:
    Leg die {in_hand(card)}. Karte, {card}, auf ihr leeres Haus. Sie zahlt {price_of(card)} Gulden.
  Discard the {in_hand(card)} card, {card}, and build the {side} canal's {ordinal(next_tile(side))} tile.:
    Wirf die {in_hand(card)}. Karte ab, {card}, und bau das {ordinal(next_tile(side))}. Plättchen des {side|linken|rechten} Kanals.
  Discard the {in_hand(card)} card, {card}. It returns {n} {colour} {n|threat|threats} for {n} {n|point|points}.:
    Wirf die {in_hand(card)}. Karte ab, {card}. Automa gibt {n} {colour}e {n|Bedrohung|Bedrohungen} zurück und erhält {n} {n|Punkt|Punkte}.
  Discard the {in_hand(card)} card, {card}. It hires 2 workers.:
    Wirf die {in_hand(card)}. Karte ab, {card}. Automa wirbt 2 Handlanger an.
  Discard the {in_hand(card)} card, {card}. It takes {n} {n|guilder|guilders}.:
    Wirf die {in_hand(card)}. Karte ab, {card}. Automa nimmt {n} Gulden.
  Move its reputation pawn one step on. It pays {step_cost}.:
    Rück Automas Figur im Ansehen ein Feld vor. Sie zahlt {step_cost} Gulden.
  Persons are activated in the order housed.:
    Personen werden in der Reihenfolge ihres Einzugs aktiviert.
  Activate its {ordinal(n)} person, {persons[n]}.:
    Aktiviere ihre {ordinal(n)}. Person, {persons[n]}.
  The Automa die shows {automa_die}, for the scenario "{turn}".:
    'Der Automa-Würfel zeigt {automa_die}: Szenario "{turn}".'
  It has no card and passes.: Automa hat keine Karte und passt.
  "It gets a threat: {colour}.": "Automas Bedrohung: {colour}."
  It loses all its workers.: Automa verliert alle Handlanger.
  It loses all its guilders.: Automa verliert alle Gulden.
  It falls back to {points} {points|point|points}.:
    Automa fällt auf {points} {points|Punkt|Punkte} zurück.
  Discard its {ordinal(seat_of(card))} person, {card}. The house stays.:
    Wirf ihre {ordinal(seat_of(card))}. Person ab, {card}. Das Haus bleibt.
  A fire takes a completed section's tile, or else an empty house, any tile, a lived-in house.:
    Ein Brand trifft ein Plättchen eines fertigen Abschnitts, sonst ein leeres Haus, irgendein Plättchen, ein bewohntes Haus.
  Remove the {side} canal's {ordinal(canals[side].built)} tile.:
    Entferne das {ordinal(canals[side].built)}. Plättchen des {side|linken|rechten} Kanals.
  Discard its empty house.: Wirf ihr leeres Haus ab.
  Discard the house of its {ordinal(seat_of(card))} person, {card}.:
    Wirf das Haus ihrer {ordinal(seat_of(card))}. Person ab, {card}.
  Put that person at the right end of its hand.:
    Leg diese Person ganz rechts an ihre Hand.
  Discard that person too.: Wirf auch diese Person ab.
  Discard the {in_hand(card)} card, {card}.:
    Wirf die {in_hand(card)}. Karte ab, {card}.
  Who starts?: Wer beginnt?
  How many of you play before the Automa?:
    Wie viele von euch sind vor Automa dran?
  Draw your cards, then roll the five dice and type them.:
    Zieh deine Karten, wirf dann die fünf Würfel und gib sie ein.
  "Draw {cards_needed} for it and type them. It prefers the higher die, or else the left pile: {backs}.":
    "Zieh {cards_needed} {cards_needed|Karte|Karten} für Automa und gib sie ein. Sie bevorzugt den höheren Würfel, sonst den linken Stapel: {backs}."
  It needs {cards_needed} {cards_needed|card|cards}, and you typed {count(answer)}.:
    Sie braucht {cards_needed} {cards_needed|Karte|Karten}, du hast {count(answer)} eingegeben.
  Roll the Automa die.: Wirf den Automa-Würfel.
  Use the text of {housed_at(seats)}, and type what changes for the Automa, such as "guilders +2".:
    Führe den Text von {housed_at(seats)} aus und gib ein, was sich für Automa ändert, etwa "Gulden +2".
  Its {side} canal is completed. Give it the top statue and type the number, or 0 if none is left.:
    Ihr {side|linker|rechter} Kanal ist fertig. Gib ihr die oberste Statue und tippe die Zahl, oder 0, wenn keine mehr da ist.
  That statue is not in the stack.: Diese Statue liegt nicht im Stapel.
  How many points do its laurel persons give? {laurel_persons}:
    Wie viele Punkte bringen ihre Personen mit Lorbeer? {laurel_persons}
  Which number lies under its reputation pawn?:
    Welche Zahl liegt im Ansehen unter ihrer Figur?
  This round is the last.: Dies ist die letzte Runde.
  Score now, in place of new dice. Within a round, use "last".:
    Jetzt werten, statt neu zu würfeln. Mitten in einer Runde nimm "letzte".
  Which of two backs it draws, the left pile's first.:
    Welche von zwei Rückseiten sie zieht; nenne den linken Stapel zuerst.
  It draws the {ranked(draw([left, right]))[1]} back{dice[left] == dice[right]|, from the left pile|}.:
    Automa zieht die {ranked(draw([left, right]))[1]}e Rückseite{dice[left] == dice[right]|, vom linken Stapel|}.
  It gets a threat.: Automa erhält eine Bedrohung.
  It loses a person, house, canal or card of its choice.:
    "Automa verliert nach eigener Wahl: Person, Haus, Kanal oder Karte."
  It has none to lose.: Davon hat Automa nichts zu verlieren.
  It draws these cards.: Automa zieht diese Karten.
  It plays one more card.: Automa spielt eine Karte mehr.
  It has {count(persons)} {count(persons)|person|persons}.:
    Automa hat {count(persons)} {count(persons)|Person|Personen}.
  Our house rule. It pays up to 6 for reputation and holds on to laurel cards.:
    Unsere Hausregel. Sie zahlt bis zu 6 für Ansehen und behält Karten mit Lorbeer.
  Our house rule. It races you for the statues, and has less time for houses.:
    Unsere Hausregel. Sie wetteifert mit dir um die Statuen und hat weniger Zeit für Häuser.
  Follows the sheet's text in the two places where it disagrees with the printed grid.:
    Folgt dem Text des Regelblatts an den zwei Stellen, an denen er vom gedruckten Raster abweicht.
  An action that is not possible is skipped. Where the sheet's text and grid differ, the text holds.:
    Eine unmögliche Aktion wird übersprungen. Wo Text und Raster des Regelblatts abweichen, gilt der Text.
  Stand-in cards without effects, a stand-in reputation track, and a stand-in human who draws at random and plays no cards.:
    Platzhalter-Karten ohne Effekte, eine Platzhalter-Leiste für das Ansehen und ein Platzhalter-Mensch, der zufällig zieht und keine Karten spielt.
  Equal points and equal guilders are a shared win.:
    Bei gleichen Punkten und gleichen Gulden wird der Sieg geteilt.
  With no card in hand it passes. An extra play goes on from the marker.:
    Ohne Handkarte passt sie. Ein zusätzlicher Zug geht vom Marker aus weiter.
  It stops at the track's end.:
    Am Ende der Leiste bleibt sie stehen.
  Type 1 to {humans}.:
    Gib 1 bis {humans} ein.
  It builds no house with a worker that its persons need:
    Sie baut kein Haus mit einem Handlanger, den ihre Personen brauchen
  The symbols in the order in which it gives them up:
    Die Symbole in der Reihenfolge, in der sie sie hergibt
  The person {humans_ahead} {humans_ahead|seat|seats} before the Automa starts. {humans_ahead < humans|It plays between you.|It plays last.}:
    Es beginnt, wer {humans_ahead} {humans_ahead|Platz|Plätze} vor Automa sitzt. {humans_ahead < humans|Automa ist zwischen euch dran.|Automa ist zuletzt dran.}
  "Remember {count(lasting_persons)|its person who acts|its persons who act} all the time: {lasting_persons}.":
    "Denk an ihre {count(lasting_persons)|Person|Personen} mit dauerhafter Wirkung: {lasting_persons}."
  It pays {tile_cost(side)} for the tile.:
    Automa zahlt {tile_cost(side)} Gulden für das Plättchen.

  # Help
  It builds a house only when it has no empty one, and pays with a worker.:
    Sie baut nur dann ein Haus, wenn sie kein leeres hat, und zahlt mit einem Handlanger.
  Count the cards in its hand from the left.:
    Zähl die Karten ihrer Hand von links.
  Lay the card face down at the right end of its row of houses.:
    Leg die Karte verdeckt ganz rechts in ihre Häuserreihe.
  Its workers have no colour and are counted here, so move none.:
    Ihre Handlanger haben keine Farbe und werden hier gezählt, also beweg keinen.
  "It houses a person that it can pay for: as printed, the dearest.":
    "Sie lässt eine Person einziehen, die sie bezahlen kann: nach dem Regelblatt die teuerste."
  Lay the card face up on the empty house. Its persons are numbered from the left.:
    Leg die Karte offen auf das leere Haus. Ihre Personen werden von links gezählt.
  If the person acts at once, you are asked next what that changes.:
    Wirkt die Person sofort, wirst du gleich gefragt, was sich dadurch ändert.
  A person with a laurel counts at the end of the game.:
    Eine Person mit Lorbeer zählt am Ende des Spiels.
  "It extends a canal section whose next tile it can pay for: as printed, the longer one.":
    "Sie verlängert einen Kanalabschnitt, dessen nächstes Plättchen sie bezahlen kann: nach dem Regelblatt den längeren."
  Discard the card. Its colour need not match the space.:
    Wirf die Karte ab. Ihre Farbe muss nicht zum Feld passen.
  Put a canal tile on the next free space of that section.:
    Leg ein Kanalplättchen auf das nächste freie Feld dieses Abschnitts.
  It returns all its threats of one colour, and scores a point for each.:
    Sie gibt alle Bedrohungen einer Farbe zurück und erhält für jede einen Punkt.
  Discard the card. Its colour need not match the threat.:
    Wirf die Karte ab. Ihre Farbe muss nicht zur Bedrohung passen.
  Its threats and points are counted here.:
    Ihre Bedrohungen und Punkte werden hier gezählt.
  It hires when it has no more spare workers than {worker_limit}.:
    Sie wirbt an, wenn die Zahl ihrer freien Handlanger höchstens {worker_limit} ist.
  Discard the card. Its workers are counted here.:
    Wirf die Karte ab. Ihre Handlanger werden hier gezählt.
  It takes as many guilders as the die of the card's colour shows.:
    Sie nimmt so viele Gulden, wie der Würfel in der Farbe der Karte zeigt.
  Discard the card. Its guilders are counted here.:
    Wirf die Karte ab. Ihre Gulden werden hier gezählt.
  A step in reputation costs the sum of all dice that show 1 or 2. It pays at most {reputation_limit}.:
    Ein Schritt im Ansehen kostet die Summe aller Würfel, die 1 oder 2 zeigen. Sie zahlt höchstens {reputation_limit}.
  Before its first card of a round, it activates its persons who need a worker.:
    Vor ihrer ersten Karte einer Runde aktiviert sie ihre Personen, die einen Handlanger brauchen.
  They go from left to right, for as long as it has spare workers.:
    Es geht von links nach rechts, solange sie freie Handlanger hat.
  It keeps those workers, but they are busy until the round ends.:
    Sie behält diese Handlanger, aber sie sind bis zum Ende der Runde beschäftigt.
  Each die that shows 5 or 6 gives it a threat of that colour. The third of a colour strikes, and all three go back.:
    Jeder Würfel mit 5 oder 6 bringt ihr eine Bedrohung dieser Farbe. Die dritte einer Farbe schlägt zu, und alle drei gehen zurück.
  You move its pieces on the board and carry out its persons' texts. All else is kept here.:
    Du bewegst ihre Figuren auf dem Spielplan und führst die Texte ihrer Personen aus. Alles andere wird hier geführt.
  The dice hold for the whole round, for you and for it. Its threats and its step in reputation follow from them.:
    Die Würfel gelten die ganze Runde, für dich und für Automa. Aus ihnen folgen ihre Bedrohungen und ihr Schritt im Ansehen.
  It draws after the dice are rolled, until it holds five cards.:
    Sie zieht nach dem Würfeln, bis sie fünf Karten hat.
  Compare the backs of the two top cards, and take the one whose colour comes first in the list.:
    Vergleich die Rückseiten der beiden obersten Karten und nimm die, deren Farbe in der Liste zuerst kommt.
  If their dice are equal, take from the left pile.:
    Sind ihre Würfel gleich, nimm vom linken Stapel.
  Lay the card face up at the right end of its hand, and enter its colour, price and symbol.:
    Leg die Karte offen ganz rechts an ihre Hand und gib Farbe, Preis und Symbol ein.
  "The symbol says when the person acts: once, for a worker, all the time, or at the end (the laurel).":
    "Das Symbol sagt, wann die Person wirkt: einmalig, für einen Handlanger, dauerhaft oder am Ende (der Lorbeer)."
  The persons' texts are not known here, so you carry them out.:
    Die Texte der Personen sind hier nicht bekannt, also führst du sie aus.
  There are commands for drawing cards, for an extra play and for a loss of its choice.:
    Es gibt Befehle zum Kartenziehen, für eine zusätzliche Karte und für einen Verlust ihrer Wahl.
  It flips a marker when it has more than every other player. A tie is not enough.:
    Sie dreht einen Marker um, wenn sie mehr hat als alle anderen. Ein Gleichstand reicht nicht.
  Compare steps in reputation, housed persons and canal tiles.:
    Vergleich Schritte im Ansehen, eingezogene Personen und Kanalplättchen.
  A flipped marker stays flipped, and scores {majority_points} at the end.:
    Ein umgedrehter Marker bleibt umgedreht und bringt am Ende {majority_points}.
  Add up only what the texts of these persons give. The points for their prices are counted here.:
    Zähl nur zusammen, was die Texte dieser Personen bringen. Die Punkte für ihre Preise werden hier gezählt.
  # The reasons that `why` gives
  that card has no laurel: diese Karte hat keinen Lorbeer
  it holds on to {it} for its laurel: Automa behält {it} wegen des Lorbeers
  an unfinished canal has three tiles or more: ein unfertiger Kanal hat mindestens drei Plättchen
  no unfinished canal has three tiles: kein unfertiger Kanal hat drei Plättchen
  the {colour} die shows {dice[colour]}: der {colour|blaue|gelbe|rote|braune|violette} Würfel zeigt {dice[colour]}
  it is the first turn of the round: es ist der erste Zug der Runde
  majorities are counted only when everybody has played: Mehrheiten zählen erst, wenn alle gespielt haben
  it keeps {it}, whose die is higher ({dice[colour]}):
    Automa behält {it}, da ist der Würfel höher ({dice[colour]})
  it keeps {it}, which is dearer: Automa behält {it}, die Karte ist teurer
  it keeps {it}, whose symbol comes later: Automa behält {it}, dieses Symbol kommt später
  its die lies furthest left, as equal dice lie in the order blue, yellow, red, brown, purple:
    dieser Würfel liegt am weitesten links, weil gleiche Würfel in der Reihenfolge blau, gelb, rot, braun, violett liegen
  it keeps {it}, whose die lies further right: Automa behält {it}, dieser Würfel liegt weiter rechts
  "it can afford that person (guilders: {guilders})":
    Automa kann diese Person bezahlen ({guilders} Gulden im Vorrat)
  "{it} is too dear for its {guilders} {guilders|guilder|guilders}":
    "{it} ist mit {guilders} Gulden nicht zu bezahlen"
  that is the dearest person it can afford: das ist die teuerste Person, die Automa bezahlen kann
  it passes over {it}, which is cheaper: Automa übergeht {it}, die Karte ist billiger
  that canal is unfinished and it can pay for the tile:
    dieser Kanal ist nicht fertig und Automa kann das Plättchen bezahlen
  the {it} canal {is_open(canals[it])|is too dear to extend|is finished}:
    der Kanal {it} ist {is_open(canals[it])|zu teuer|fertig}
  the longer canal: der längere Kanal
  the shorter canal: der kürzere Kanal
  that canal is the longer one: dieser Kanal ist der längere
  both canals are equally long and a tie goes to the {it} one: beide Kanäle sind gleich lang, und dann ist der Kanal {it} dran
  the {it} canal is shorter: der Kanal {it} ist kürzer
  that canal is completed: dieser Kanal ist vollendet
  the {it} canal is not completed: der Kanal {it} ist nicht vollendet
  that canal is the shorter one: dieser Kanal ist der kürzere
  the {it} canal is longer: der Kanal {it} ist länger
  it has a threat of that colour: Automa hat eine Bedrohung dieser Farbe
  it has most threats of that colour ({threats[it]}):
    Automa hat in dieser Farbe die meisten Bedrohungen ({threats[it]})
  it has fewer {it} threats ({threats[it]}): in {it} sind es weniger ({threats[it]})
  with a completed canal it returns threats in the order blue, yellow, brown, purple, red:
    mit einem vollendeten Kanal gibt Automa Bedrohungen in der Reihenfolge blau, gelb, braun, violett, rot ab
  it keeps {it}, whose die is lower ({dice[colour]}):
    Automa behält {it}, da ist der Würfel niedriger ({dice[colour]})
  it has an empty house: Automa hat ein leeres Haus
  it has no empty house and can spare a worker: Automa hat kein leeres Haus und kann einen Handlanger entbehren
  "{empty_houses > 0|it has an empty house|it can spare no worker for a house}":
    "{empty_houses > 0|Automa hat ein leeres Haus|Automa kann keinen Handlanger für ein Haus entbehren}"
  it has an empty house and can afford a person: Automa hat ein leeres Haus und kann eine Person bezahlen
  "it has an empty house but can afford nobody (guilders: {guilders})":
    Automa hat ein leeres Haus, kann aber keine Person bezahlen ({guilders} Gulden im Vorrat)
  it can pay for a canal tile: Automa kann ein Kanalplättchen bezahlen
  it has a threat: Automa hat eine Bedrohung
  it has no threat: Automa hat keine Bedrohung
  it has at most {guilder_limit} guilders ({guilders}): Automa hat höchstens {guilder_limit} Gulden ({guilders})
  "{any(low_dice)|a step costs {step_cost} and {track_ends|its track ends here|{step_cost > reputation_limit|it pays at most {reputation_limit}|it has only {guilders}}}|no die shows 1 or 2}":
    "{any(low_dice)|ein Schritt kostet {step_cost}, und {track_ends|ihre Leiste endet hier|{step_cost > reputation_limit|sie zahlt höchstens {reputation_limit}|sie hat nur {guilders}}}|kein Würfel zeigt 1 oder 2}"
  the dice that show 1 or 2 ask at most {reputation_limit} guilders ({step_cost}), and it can pay that:
    die Würfel mit 1 oder 2 verlangen höchstens {reputation_limit} Gulden ({step_cost}), und Automa kann das bezahlen
  that person needs a worker, and it has one to spare:
    diese Person braucht einen Handlanger, und Automa hat einen frei
  this is not yet its third threat of that colour: es ist noch nicht die dritte Bedrohung dieser Farbe
  it had two {colour} threats already: Automa hatte schon zwei Bedrohungen in {colour}
  a completed canal has a tile to lose: ein vollendeter Kanal hat ein Plättchen zu verlieren
  no completed canal has a tile to lose: kein vollendeter Kanal hat ein Plättchen zu verlieren
  it has no canal tile: Automa hat kein Kanalplättchen
  it has no person: Automa hat keine Person
  no die shows 1 or 2: kein Würfel zeigt 1 oder 2
  # The player aid
  "Set up as usual, with the Automa as a player. Its hand lies face up in a row. Its workers and cards need never match in colour.":
    "Bau wie üblich auf, Automa spielt mit. Ihre Hand liegt offen in einer Reihe. Die Farben ihrer Handlanger und Karten müssen nie passen."
  "{humans|Draw your cards.|All of you draw your cards.} Remember its persons who act all the time.":
    "{humans|Ziehe deine Karten.|Zieht eure Karten.} Denke an ihre dauerhaft wirkenden Personen."
  "Roll the five dice and lay them in rising order. Each 5 or 6 gives it that threat. Then it advances, if it can.":
    "Wirf die fünf Würfel und lege sie aufsteigend aus. Jede 5 oder 6 gibt ihr diese Bedrohung. Dann steigt sie auf, wenn sie kann."
  "It draws until it holds 5 cards, and lays each at the right end of its hand.":
    "Sie zieht auf 5 Karten auf und legt jede rechts an ihre Hand."
  "Four turns each, in seating order. Before its first, it activates its worker persons from the left, while it has spare workers. Then {own_die|you roll the Automa die|the Automa die is rolled}: put the marker on that scenario. Each turn it plays one action of the grid.":
    "Reihum je vier Züge. Vor ihrem ersten aktiviert sie von links ihre Handlanger-Personen, solange sie freie Handlanger hat. Dann {own_die|wirfst du den Automa-Würfel|fällt der Automa-Würfel}: Setze den Marker auf dieses Szenario. Je Zug spielt sie eine Aktion des Rasters."
  "When {humans|both|all} have played, flip its marker wherever it leads alone: in reputation, persons or canal tiles.":
    "Haben {humans|beide|alle} gespielt, drehe ihren Marker um, wo sie allein führt: Ansehen, Personen oder Kanalplättchen."
  "Unless a draw pile has run out, play a new round. The {humans|other|next} player starts.":
    "Ist kein Nachziehstapel leer geworden, folgt eine neue Runde. Der {humans|andere|nächste} Spieler beginnt."
  "Add up its score. The most points win, and on a tie the most guilders.":
    "Zähle ihre Punkte. Die meisten gewinnen, bei Gleichstand die meisten Gulden."
  "Of the two piles.": "Von den zwei Stapeln."
  "the back whose colour has the higher die": "die Rückseite, deren Farbe den höheren Würfel hat"
  "From its hand, also for a house.": "Aus ihrer Hand, auch für ein Haus."
  "Of those in its hand that it can pay for.": "Von den Handkarten, die sie bezahlen kann."
  "An unfinished canal whose next tile it can pay for ({canal_costs}).":
    "Ein unfertiger Kanal, dessen nächstes Plättchen sie bezahlen kann ({canal_costs})."
  "The outermost of a canal.": "Das äußerste eines Kanals."
  "The colour to return.": "Die Farbe, die sie abgibt."
  "The card to discard for them.": "Die Karte, die sie dafür abwirft."
  "What it has scored so far.": "Was sie bisher erzielt hat."
  "Each one's price divided by {price_per_point}, plus {person_bonus}.":
    "Je Person ihr Preis geteilt durch {price_per_point}, plus {person_bonus}."
  "{worker_points} for each surplus worker.": "{worker_points} je überzähligem Handlanger."
  "What its laurel persons give.": "Was ihre Lorbeer-Personen bringen."
  "{majority_points} for each flipped marker.": "{majority_points} je umgedrehtem Marker."
  "{section_points} for each with three tiles or more.": "{section_points} je Kanal mit mindestens drei Plättchen."
  "The number under its pawn.": "Die Zahl unter ihrer Figur."
  "It pays a worker and lays its discard face down as a house.":
    "Sie zahlt einen Handlanger und legt ihren Abwurf verdeckt als Haus aus."
  "It pays for one and houses it. Use the text at once; a worker person acts only if a worker is spare.":
    "Sie bezahlt eine Person, die dann einzieht. Der Text wirkt sofort, bei einer Handlanger-Person nur mit freiem Handlanger."
  "It discards, and pays for a section's next tile ({canal_costs}). The last tile wins the top statue.":
    "Sie wirft ab und bezahlt das nächste Plättchen eines Abschnitts ({canal_costs}). Das letzte bringt die oberste Statue."
  "It discards, and returns all threats of one colour for 1 point each.":
    "Sie wirft ab und gibt alle Bedrohungen einer Farbe für je 1 Punkt zurück."
  "It discards and hires 2 workers.": "Sie wirft ab und nimmt 2 Handlanger."
  "It discards by the guilders list, and takes as many as that colour's die shows.":
    "Sie wirft nach der Gulden-Liste ab und nimmt so viele, wie der Würfel dieser Farbe zeigt."
  "It pays their sum for one step in reputation. With no 1 or 2 there is no step.":
    "Sie zahlt deren Summe für eine Stufe Ansehen. Ohne 1 oder 2 gibt es keine."
  "The third of a colour strikes, and all three go back. It loses: blue, all workers; yellow, all guilders; purple, 3 points; brown, a person; red, a completed canal's tile, or else an empty house, any tile, or the house of a person, who {fire_returns_person|returns to its hand|is discarded}.":
    "Die dritte einer Farbe schlägt zu, alle drei gehen zurück. Sie verliert: blau alle Handlanger; gelb alle Gulden; violett 3 Punkte; braun eine Person; rot ein Plättchen eines fertigen Kanals, sonst ein leeres Haus, irgendein Plättchen oder das Haus einer Person, die {fire_returns_person|auf die Hand zurückkehrt|abgeworfen wird}."
  "Those that have not worked for a person in this round.":
    "Die in dieser Runde für keine Person gearbeitet haben."
  "Those beyond one for each worker person. {reserve_workers|It can spare no other for a house.|}":
    "Alle über einen je Handlanger-Person hinaus. {reserve_workers|Nur diese gibt sie für ein Haus her.|}"
  # The app's own words
  Last round: Letzte Runde
  End the game: Partie beenden
  Which pile?: Welcher Stapel?
  Loss: Verlust
  Draw cards: Karten ziehen
  Left pile: Linker Stapel
  Right pile: Rechter Stapel
  Person from the left: Person von links
  Your note: Deine Notiz
  Extra play: Zusätzlicher Zug
  turn: Zug
  players before it: Spieler vor Automa
  tiles: Plättchen
  flipped markers: umgedrehte Marker
  reputation points: Punkte für Ansehen
  Draw your cards, then roll the five dice. What do they show?:
    Zieh deine Karten und wirf die fünf Würfel. Was zeigen sie?
  "Draw {cards_needed} for it. It prefers the higher die, or else the left pile: {backs}.":
    "Zieh {cards_needed} für Automa. Der höhere Würfel geht vor, sonst links: {backs}"
  Its {side} canal is completed. Give it the top statue. Which is that? Take 0 if none is left.:
    Ihr {side|linker|rechter} Kanal ist fertig. Gib ihr die oberste Statue. Welche ist das? Nimm 0, wenn keine mehr da ist.
  It plays: Automa spielt

  # Set-up, turns and effects
  Put the extra pile in its place. In the draw, this round is the last; during the turns, the next.:
    Leg den Zusatzstapel hin. Beim Nachziehen ist diese Runde die letzte, während der Züge die nächste.
  Set up as usual, with the Automa as a player. It needs no guilders, workers or threats; they are kept here.:
    "Bau wie gewohnt auf, Automa spielt mit. Sie braucht keine Gulden, Handlanger oder Bedrohungen: die zähle ich."
  It does not advance in reputation.:
    Automa steigt im Ansehen nicht auf.
  As printed, it gives up a card of the colour with the lowest die, and of those the cheapest.:
    Nach dem Regelblatt gibt sie eine Karte der Farbe mit dem niedrigsten Würfel her, und davon die billigste.
  As printed, it uses a card of the colour with the highest die for this.:
    Nach dem Regelblatt nimmt sie dafür eine Karte der Farbe mit dem höchsten Würfel.
  "Where does it lead alone? It has reputation {reputation}, persons {count(persons)} and canal tiles {sum(canals.built)}. Flip those markers and type them. Still open: {every(majority) - flipped}. {any(open_claims)|It could lead with {open_claims}.|It can lead in none.}":
    "Wo führt Automa allein? Sie hat Ansehen {reputation}, {count(persons)} {count(persons)|Person|Personen} und {sum(canals.built)} Kanalplättchen. Dreh diese Marker um und gib sie ein. Noch offen: {every(majority) - flipped}. {any(open_claims)|Führen könnte sie mit {open_claims}.|Sie kann nirgends führen.}"
  When a draw pile runs out, choose or type "ran out". To end after any round, choose or type "last".:
    Wird ein Nachziehstapel leer, wähle oder tippe "Stapel leer". Mit "letzte" endet das Spiel nach einer beliebigen Runde.
  Turn {play} of 4. {humans_ahead > 0|Play your {humans|card|cards}, then it plays.|{card_due > 0|Play {humans|your {ordinal(card_due)} card|your cards}, then it plays.|It plays before you.}}:
    Zug {play} von 4. {humans_ahead > 0|{humans|Spiel deine Karte|Spielt eure Karten}, dann ist Automa dran.|{card_due > 0|{humans|Spiel deine {ordinal(card_due)}. Karte|Spielt eure Karten}, dann ist Automa dran.|Automa ist vor dir dran.}}
  "{humans_ahead > 0|Your turn: {humans|play card {play} of 4|play your cards}.|{card_due > 0|Your turn: {humans|play your {ordinal(card_due)} card|play your cards}.|It plays first.}}":
    "{humans_ahead > 0|{humans|Du bist dran: Spiel deine {play}. Karte|Ihr seid dran: Spielt eure Karten}.|{card_due > 0|{humans|Du bist dran: Spiel deine {ordinal(card_due)}. Karte|Ihr seid dran: Spielt eure Karten}.|Automa spielt zuerst.}}"
  "{any(threat_dice)|Take {count(threat_dice)|your threat|your threats}: {threat_dice}.|} {any(low_dice)|A reputation step costs you {sum(low_dice)}.|}":
    "{any(threat_dice)|Nimm {count(threat_dice)|deine Bedrohung|deine Bedrohungen}: {threat_dice}.|} {any(low_dice)|Ansehen kostet dich {sum(low_dice)}.|}"
  each 5 or 6 is a threat, and a step costs the sum of the 1s and 2s:
    jede 5 oder 6 ist eine Bedrohung, und Ansehen kostet die Summe der Einsen und Zweien
  It leads nowhere: Sie führt nirgends
  It gains {n} {n|guilder|guilders}:
    Sie erhält {n} Gulden
  It pays {n} {n|guilder|guilders}:
    Sie zahlt {n} Gulden
  It gains {n} {n|worker|workers}:
    Sie erhält {n} Handlanger
  It loses {n} {n|worker|workers}:
    Sie verliert {n} Handlanger
  It scores {n} {n|point|points}:
    Sie erhält {n} {n|Punkt|Punkte}
  It loses {n} {n|point|points}:
    Sie verliert {n} {n|Punkt|Punkte}
  Its pawn moves on by {n}:
    Ihre Figur rückt {n} {n|Feld|Felder} vor
  Its pawn moves back by {n}:
    Ihre Figur geht {n} {n|Feld|Felder} zurück
  Persons cost it {n} less:
    Personen kosten sie {n} weniger
  Canal tiles cost it {n} less:
    Kanäle kosten sie {n} weniger
  Reputation costs it {n} less:
    Ansehen kostet sie {n} weniger
  Its laurels give {n} {n|point|points}:
    Ihr Lorbeer bringt {n} {n|Punkt|Punkte}
  Split the 165 cards into five piles of 33, and shuffle {humans + 1} of them together.:
    Teil die 165 Karten in fünf Stapel zu 33 und misch {humans + 1} davon zusammen.
  Halve those into the two draw piles. The rest is the extra pile.:
    Bilde daraus zwei gleich große Nachziehstapel. Der Rest ist der Zusatzstapel.
  Stack the statues with the 7 on top.:
    Staple die Statuen, die 7 oben.
  Put a pawn on the town hall for each player, the Automa too. Each has three majority markers, face down.:
    Stell für alle eine Figur aufs Rathaus, auch für Automa. Alle haben drei Mehrheitsmarker, verdeckt.
  "Leave room for its two rows of cards: its hand, face up, and its houses.":
    "Lass Platz für Automas zwei Kartenreihen: ihre offene Hand und ihre Häuser."
  "{colour|Flood|Raid|Fire|Plague|Intrigue}! Its third {colour} threat strikes.":
    "{colour|Hochwasser|Überfall|Brand|Pest|Intrige}! Das ist Automas dritte {colour}e Bedrohung."
  "{humans|Play your fourth card now.|Those of you who play after it, play your fourth card now.}":
    "{humans|Du bist dran: Spiel deine 4. Karte.|Wer nach Automa dran ist, spielt jetzt die vierte Karte.}"
  Did it run out in the draw, before anybody played a card?:
    Wurde er beim Nachziehen leer, bevor jemand eine Karte gespielt hat?
  "{any(open_claims)|Where does it lead alone? Flip that marker. It has {open_claims}.|It has nothing that could win an open majority.}":
    "{any(open_claims)|Wo führt Automa allein? Dreh den Marker um. Sie hat {open_claims}.|Automa hat nichts, womit sie eine offene Mehrheit gewinnen könnte.}"
  It scores {total}. What is {humans|your score|the best of your scores}?:
    Automa hat {total} {total|Punkt|Punkte}. Wie viele {humans|hast du|hat der oder die Beste von euch}?
  A tie! How many guilders {humans|do you have|has that player}?:
    Gleichstand! Wie viele Gulden {humans|hast du|hat diese Person}?
  A draw pile ran out. In the draw that makes this round the last; during the turns, the next.:
    Ein Nachziehstapel ist leer. Beim Nachziehen ist dann diese Runde die letzte, während der Züge die nächste.
  The last round is settled already.:
    Die letzte Runde steht schon fest.
  Put the extra pile in its place.:
    Leg den Zusatzstapel an seine Stelle.
  The next round is the last.:
    Die nächste Runde ist die letzte.
  It discards that card of its hand.:
    Automa wirft diese Handkarte ab.
  A note on one of its persons, shown when that person acts. An empty one removes it.:
    Eine Notiz zu einer ihrer Personen. Sie erscheint, wenn die Person wirkt. Eine leere löscht sie.
  your score:
    deine Punkte
  A pile ran out:
    Stapel leer
  Discard:
    Abwerfen
  If the round before was the last, end the game in place of rolling.:
    War die vorige Runde die letzte, beende das Spiel, statt zu würfeln.
  The person's text acts now. What changes?:
    Der Personentext wirkt jetzt. Was ändert sich?
  Choose what it gains or loses, and then how many. Several taps add up.:
    Wähle, was sie erhält oder verliert, und dann wie viel. Mehrmals tippen zählt zusammen.
  If a worker person always gives the same, choose "Every time". To change that later, tap the person.:
    Bringt eine Person mit Handlanger immer dasselbe, wähle "Jedes Mal". Um das zu ändern, tipp die Person an.
  I have played: Ich habe gespielt
  The round's last cards: Letzte Karten der Runde

names:
  guilder: Gulden
  worker: Handlanger
  point: Punkt
  left: links
  right: rechts
  # Settings and levels
  humans: Menschen
  own_die: eigener_Würfel
  reputation_limit: Ansehen_Grenze
  guilder_limit: Gulden_Grenze
  worker_limit: Handlanger_Grenze
  reserve_workers: Handlanger_zurückhalten
  symbol_order: Symbolreihenfolge
  person_bonus: Bonus_je_Person
  house_points: Punkte_je_Haus
  guilder_points: Punkte_je_Gulden
  worker_points: Punkte_je_Handlanger
  price_per_point: Preis_je_Punkt
  majority_points: Punkte_je_Mehrheit
  section_points: Punkte_je_Abschnitt
  fire_returns_person: Brand_gibt_Person_zurück
  canal_costs: Kanalkosten
  reputation_track: Ansehensleiste
  easy: leicht
  normal: normal
  hard: schwer
  # Types, fields and dice
  colour: Farbe
  strike: Schaden
  symbol: Symbol
  card: Karte
  cards: Karten
  price: Preis
  back: Rückseite
  die: Würfel
  section: Abschnitt
  built: gebaut
  completed: fertig
  majority: Mehrheit
  starter: wer_beginnt
  loss: Verlust
  ways: Wege
  side: Seite
  colour_die: Farbwürfel
  # State and score
  round: Runde
  play: Zug
  last_round: letzte_Runde
  humans_ahead: Menschen_davor
  guilders: Gulden
  workers: Handlanger
  busy_workers: eingesetzte_Handlanger
  points: Punkte
  reputation: Ansehen
  houses: Häuser
  hand: Hand
  persons: Personen
  canals: Kanäle
  threats: Bedrohungen
  statues: Statuen
  flipped: umgedreht
  dice: Würfel
  automa_die: Automa_Würfel
  person_discount: Rabatt_Personen
  canal_discount: Rabatt_Kanäle
  reputation_discount: Rabatt_Ansehen
  laurels: Lorbeeren
  track: Ansehenspunkte
  majorities: Mehrheiten
  # Checks and terms
  housed: untergebracht
  sections: Abschnitte
  markers: Marker
  seated: am_Tisch
  five: fünf
  in_the_box: in_der_Schachtel
  spare_workers: freie_Handlanger
  surplus_workers: überzählige_Handlanger
  track_ends: Leiste_zu_Ende
  empty_houses: leere_Häuser
  cards_needed: fehlende_Karten
  backs: Rückseiten
  low_dice: niedrige_Würfel
  step_cost: Schrittkosten
  price_of: Preis_von
  tile_cost: Plättchenkosten
  is_open: ist_offen
  is_full: ist_voll
  next_tile: nächstes_Plättchen
  worker_seats: Plätze_mit_Handlanger
  seat_of: Platz_von
  track_points: Punkte_der_Leiste
  spaces_reached: erreichte_Felder
  statues_left: übrige_Statuen
  laurel_persons: Personen_mit_Lorbeer
  lasting_persons: dauerhafte_Personen
  in_hand: Platz_in_der_Hand
  housed_at: wohnt_in
  seats: Plätze
  seat: Platz
  offered: angeboten
  works: arbeitet
  what: was
  words: Worte
  # Phases
  set_up: Aufbau
  new_round: neue_Runde
  roll_dice: Würfelphase
  draw_cards: Karten_ziehen
  take_turn: Spielzug
  next_round: nächste_Runde
  final_score: Endwertung
  # Priority lists and their rungs
  discard: Abwurf
  tile_to_lose: verlorenes_Plättchen
  person_to_lose: verlorene_Person
  high_die: hoher_Würfel
  low_die: niedriger_Würfel
  cheap: billig
  dear: teuer
  weak_symbol: schwaches_Symbol
  strong_symbol: starkes_Symbol
  left_die: linker_Würfel
  longer: länger
  shorter: kürzer
  most: die_meisten
  red_last: Rot_zuletzt
  usual: wie_üblich
  # The grid, its scenarios and rows
  turn: Raster
  house: Haus
  person: Person
  canal: Kanal
  threat: Bedrohung
  can_build: kann_bauen
  has_a_house: hat_ein_Haus
  no_worker: kein_Handlanger
  can_house: kann_einziehen
  no_house: kein_Haus
  no_money: kein_Geld
  cannot_build: kann_nicht_bauen
  some: bedroht
  no_threat: keine_Bedrohung
  few: wenige
  enough: genug
  poor: arm
  rich: reich
  # Actions
  take_guilders: Gulden_nehmen
  advance: aufsteigen
  activate: aktivieren
  roll_scenario: Szenario_würfeln
  play_card: Karte_spielen
  gain_threat: Bedrohung_erhalten
  flood: Hochwasser
  raid: Überfall
  intrigue: Intrige
  lose_person: Person_verlieren
  burn_completed_tile: Brand_am_fertigen_Kanal
  lose_tile: Plättchen_verlieren
  lose_empty_house: leeres_Haus_verlieren
  lose_home: bewohntes_Haus_verlieren
  lose_card: Karte_verlieren
  # Questions
  first: erste
  drawn: gezogen
  effect: Effekt
  statue: Statue
  rival: Gegner
  rival_guilders: Gulden_des_Gegners
  # Commands
  last: letzte
  end: Spielende
  which: welche
  lose: verliert
  draw: zieht
  extra: extra
  note: Notiz
  ran_out: Stapel_leer
  settle_last_round: Spielende_festlegen
  first_time: erstes_Mal
  while_drawing: beim_Nachziehen
  in_the_draw: in_der_Ziehphase
  pile_ran_out: Stapel_wurde_leer
  turn_order: Zugfolge
  turn_at: Stelle_der_Zugfolge
  last_turn_at: letzte_Stelle
  your_turn_at: deine_Stelle
  its_turn_at: Automas_Stelle
  card_due: fällige_Karte
  claim: Anspruch
  amount: Anzahl
  all_claims: alle_Ansprüche
  open_claims: offene_Ansprüche
  threat_dice: drohende_Würfel
  set_up_table: Tisch_aufbauen
  tell_your_dice: deine_Würfel
  your_points: deine_Punkte
  # Variants
  ambitious: Ehrgeizig
  canal-race: Wettlauf der Kanäle
  prose: Nach dem Regeltext
  keep_laurels: Lorbeer_behalten
  nearly_there: fast_fertig
  stand_in_cards: Platzhalter_Karten
  stand_in_pile: Platzhalter_Stapelwahl
  stand_in_luck: Platzhalter_Glück
  stand_in_piles: Platzhalter_Stapel
  stand_in_human: Platzhalter_Mensch
  piles: Nachziehstapel
  human: Mensch
  standing: Fortschritt
  marker: Marker
  refill_pile: Stapel_auffüllen
  picks: Griffe
  luck: Glück
  best: beste

values:
  colour:
    blue: [blau, b]
    yellow: [gelb, g]
    red: [rot, r]
    brown: [braun, "n"]
    purple: [violett, v, lila]
  symbol:
    once: [einmalig, e]
    worker: [Handlanger, h]
    always: [dauerhaft, d]
    laurel: [Lorbeer, l]
  section:
    left: links
    right: rechts
  pile:
    left: links
    right: rechts
  majority:
    reputation: Ansehen
    persons: Personen
    canals: Kanäle
  starter:
    you: [du, ich]
    automa: Automa
  loss:
    person: Person
    house: Haus
    canal: Kanal
    card: Karte
  side:
    you: du
    automa: Automa
    tie: unentschieden

# yaml-language-server: $schema=../../../schema/translation.schema.json
format: 1
about: German, model-translated, with the terms of the German solo rules.

texts:
  Read her card:
    Ihre Karte lesen
  What that card of hers says.:
    Was auf dieser Karte von ihr steht.
  Short trip: Kurze Fahrt
  Cartographer: Kartografin
  "Libertalia: Winds of Galecrest": "Libertalia: Auf den Winden von Galecrest"
  The official solo mode, with the Automa and the Pilferer, by Lines J. Hutter and Morten Monrad Pedersen.:
    Das offizielle Solospiel mit Automa und dem Plünderer, von Lines J. Hutter und Morten Monrad Pedersen.
  Doubloons that you start with: Dein Startguthaben an Dublonen
  They are given once, as banked score.:
    Es wird einmal vergeben und zählt als gesicherte Punkte.
  Doubloons that she starts with: Automas Startguthaben an Dublonen
  The days of each voyage: Die Tage jeder Reise
  This order has one source. Compare it with your player aid.:
    Für diese Reihenfolge gibt es nur eine Quelle. Vergleiche sie mit deiner Spielhilfe.
  What each reputation space pays, from the left: So viele Dublonen gibt jedes Ruhmesfeld, von links
  What each reputation space pays has one source.:
    Für die Dublonen jedes Ruhmesfelds gibt es nur eine Quelle.
  This is what a token gives on the ordinary calm tiles. Her tiles may differ.:
    So viel bringt ein Marker auf den normalen ruhigen Plättchen. Ihre Plättchen können abweichen.
  What a set of two maps gives: Was ein Satz aus zwei Landkarten bringt
  What a set of three maps gives: Was ein Satz aus drei Landkarten bringt
  The tiles that lie stormy side up:
    Die Plättchen, deren stürmische Seite oben liegt
  "{rank}{eye|e|}": "{rank}{eye|e|}"
  "{nth} from {way|the left|the right|the left, eyes only|the right, eyes only}":
    "{nth}. von {way|links|rechts|links mit Auge|rechts mit Auge}"
  you {yours}, Pilferer {his}, {selector}:
    du {yours}, Plünderer {his}, {selector}
  The solo deck has only one card of each rank.:
    Der Solostapel hat von jedem Rang nur eine Karte.
  The solo deck has no 37.: Im Solostapel gibt es keine 37.
  "The bag does not hold that many: {too_many}.":
    "So viele sind nicht im Beutel: {too_many}."
  Two markers cannot share a reputation space.:
    Zwei Marker können nicht auf demselben Ruhmesfeld liegen.
  Set up for two players. She is purple and gets no character deck. Leave out the Midshipman tile and character 37.:
    Bau für zwei auf. Automa ist lila, ohne Charakterstapel. Lass Fähnrichplättchen und Charakter 37 weg.
  "Use her amulet, saber, hook and barrel tiles. Lay all seven in this order, and compare it with your aid: {loot_priority}.":
    "Nimm ihre Plättchen für Amulett, Säbel, Haken und Fass. Leg alle sieben so aus (prüf es an der Spielhilfe): {loot_priority}."
  Put your reputation marker on space {spaces.you} from the left, and hers on space {spaces.automa}.:
    Leg deinen Ruhmesmarker auf Feld {spaces.you} von links und ihren auf Feld {spaces.automa}.
  "Banked at the start: you {banked.you}, she {banked.automa}.":
    "Startguthaben: du {banked.you}, sie {banked.automa}."
  Voyage {voyage} of {count(voyage_days)}, with {days} {days|day|days}.:
    Reise {voyage} von {count(voyage_days)}, mit {days} {days|Tag|Tagen}.
  Take {income[spaces.you]} doubloons and give her {income[spaces.automa]}.:
    Nimm {income[spaces.you]} {income[spaces.you]|Dublone|Dublonen} und gib ihr {income[spaces.automa]}.
  A Pilferer who has left the island takes no loot, like any other character.:
    Ein Plünderer, der die Insel verlassen hat, nimmt keine Beute, wie jeder andere Charakter.
  No token is left for {next.owner|you|her|the Pilferer}.:
    Für {next.owner|dich|sie|den Plünderer} ist kein Beutemarker übrig.
  Put her {hers_ashore} on her ship.: Leg ihre {hers_ashore} auf ihr Schiff.
  "Night: use her night abilities in rising rank ({ship}), and your own.":
    "Nacht: Aktiviere deine Fähigkeiten. Ihre folgen dem Rang: {ship}."
  "The voyage ends. Use the abilities of her ship and her loot. Her ship: {ship}.":
    "Die Reise endet. Aktiviere ihre Beute und ihr Schiff: {ship}."
  Use her chests before her maps.: Führe ihre Schätze vor ihren Landkarten aus.
  "The head start is now: you {your_start}, she {her_start}.":
    "Der Vorsprung ist jetzt: du {your_start}, sie {her_start}."
  "Banked: you {banked.you}, she {banked.automa}.":
    "Gesichert: du {banked.you}, sie {banked.automa}."
  Return the doubloons and the loot, and empty both ships. {any(ship) or any(her_loot)|She keeps what you named.|}:
    Leg Dublonen und Beute zurück und räume beide Schiffe. {any(ship) or any(her_loot)|Sie behält, was du genannt hast.|}
  Shuffle the solo deck and lay it backs up, with the numbers readable.:
    Misch den Solostapel. Die Rückseiten liegen oben, die Zahlen lesbar.
  She has no card to play.: Automa hat keine Karte zum Ausspielen.
  "Lay the island from left to right: {island}.":
    "Insel, von links: {island}."
  Your Cook always gets a second token.:
    Dein Koch erhält immer einen zweiten Beutemarker.
  Give her the {token} and use its ability.:
    Gib ihr {token|den|den|die|den|das|das|das} {token} und aktiviere die Fähigkeit.
  "The Pilferer takes the {token}: put it back in the bag.":
    "Der Plünderer nimmt {token|den|den|die|den|das|das|das} {token}: Leg {token|ihn|ihn|sie|ihn|es|es|es} zurück in den Beutel."
  Put the Pilferer's card on the solo discard pile.:
    Leg die Plündererkarte auf die Solo-Ablage.
  Add the top 6 solo cards to her hand, and take the same characters. Type their ranks, with e for an eye.:
    Leg die obersten 6 Solo-Karten zu ihrer Hand und nimm dir dieselben Charaktere. Gib die Ränge ein, mit e für ein Auge.
  Lay out the loot and type it, three tokens a day for {days} {days|day|days}.:
    "Leg die Beute aus und gib sie ein: drei Marker pro Tag für {days} {days|Tag|Tage}."
  This voyage has {days} {days|day|days}, and you gave {count(answer)}.:
    Diese Reise hat {days} {days|Tag|Tage}, du hast {count(answer)} eingegeben.
  Day {day}. Play your card, and the top solo card for the Pilferer. Read row {row} on the back of the next one. Type your rank, his and that selector.:
    Tag {day}. Spiel deine Karte und die oberste Solo-Karte für den Plünderer. Lies Zeile {row} auf der Rückseite der nächsten. Gib deinen Rang, seinen und diesen Pfeil ein.
  Use the day abilities from left to right. If hers has no effect, type her card's "no effect" rank.:
    Aktiviere die Tagfähigkeiten von links nach rechts. Bewirkt ihre nichts, gib den Rang hinter "Kein Effekt" auf ihrer Karte ein.
  That raises no card of hers on the island.:
    Das erhöht keine ihrer Karten auf der Insel.
  "Dusk. What do you take? There is: {today}.":
    "Dämmerung. Was nimmst du? Zur Wahl: {today}."
  "There is only: {today}.": "Es gibt nur: {today}."
  Nobody takes more than two at dusk.:
    In der Dämmerung nimmt niemand mehr als zwei.
  Use the saber. If it changes the island, type that first.:
    Aktiviere den Säbel. Ändert er die Insel, gib das zuerst ein.
  Type your doubloons and hers, loot included. Her calm loot is worth {loot_worth}.:
    Gib deine und ihre Dublonen ein, samt Beute. Ihre Beute bringt {loot_worth}, ohne stürmische.
  Her card goes to her hand, the island, her ship or the graveyard.:
    Automas Karte kommt auf ihre Hand, die Insel, ihr Schiff oder den Friedhof.
  She has no card {number}.: Sie hat keine Karte {number}.
  Another card takes the place of yours or his.:
    Eine andere Karte ersetzt deine oder die des Plünderers.
  She gains that token, or one of today's by priority.:
    Sie erhält diesen Beutemarker, oder nach Priorität einen von heute.
  No token is left.: Es ist kein Beutemarker übrig.
  She loses that token.: Sie verliert diesen Beutemarker.
  She has no {token}.:
    Sie hat {token|keinen|keinen|keine|keinen|kein|kein|kein} {token}.
  That token of hers, or her card of that rank, stays when the voyage ends.:
    Dieser Beutemarker oder ihre Karte mit diesem Rang bleibt ihr am Ende der Reise.
  Name a card on her ship or a token of hers.:
    Nenne eine Karte auf ihrem Schiff oder einen ihrer Beutemarker.
  That day's loot is now this.: Das ist jetzt die Beute dieses Tages.
  No loot lies on that day.: An diesem Tag liegt keine Beute.
  Today she prefers these, then the rest as usual.:
    Heute bevorzugt sie diese, danach den Rest wie üblich.
  Our house rule. She takes a map first whenever it completes a set, and reads row 2 when two maps are on offer.:
    Unsere Hausregel. Sie nimmt zuerst eine Landkarte, wenn diese einen Satz vervollständigt, und liest Zeile 2, wenn zwei Landkarten ausliegen.
  The program shuffles and deals the solo deck, plays the Pilferer and reads the backs.:
    Das Programm mischt den Solostapel, teilt aus, spielt den Plünderer und liest die Rückseiten.
  Should the deck run out, the discards are shuffled.:
    Geht der Stapel aus, wird der Ablagestapel gemischt.
  "Her {c.rank}: {c.ability}": "Ihre {c.rank}: {c.ability}"
  Leave the solo deck in the box.: Lass den Solostapel in der Schachtel.
  "Take these characters: {sorted(dealt.rank)}.":
    "Nimm dir diese Charaktere: {sorted(dealt.rank)}."
  The Pilferer plays {his.pilferer_rank}. {is_stand_in(solo_deck)|His card and hers are stand-ins.|}:
    Der Plünderer spielt die {his.pilferer_rank} aus. {is_stand_in(solo_deck)|Seine und ihre Karte sind Platzhalter.|}
  The Pilferer's card leaves the island.:
    Die Karte des Plünderers verlässt die Insel.
  Her card boards her ship. Use her night abilities in rising rank, and your own. If a day is left, choose cards again.:
    Ihre Karte kommt auf ihr Schiff. Aktiviere ihre Nachtfähigkeiten nach aufsteigendem Rang und deine eigenen. Bleibt noch ein Tag, folgt die nächste Kartenauswahl.
  "On day {day} she prefers: {tokens}.": "An Tag {day} bevorzugt sie: {tokens}."
  Give her a token from elsewhere: Ihr Beute von anderswo geben
  She gets that token from you or from the bag. Today's loot stays as it is.:
    Sie erhält diesen Marker von dir oder aus dem Beutel. Die Tagesbeute bleibt, wie sie ist.
  Enter what the night moves.: Gib ein, was die Nacht bewegt.
  If it removes your card, you take no loot.: Entfernt er deine Karte, erhältst du keine Beute.
  How many tokens does she take? If she prefers others today, enter that first.:
    Wie viele Marker nimmt sie? Bevorzugt sie heute andere, gib das zuerst ein.
  "The loot of day {number} is now: {tokens}.": "Die Beute von Tag {number} ist jetzt: {tokens}."
  Play her {card}.: Automa spielt ihre {card} aus.
  What each says under such a heading as "Night:", or under none.:
    Was auf jeder unter so einer Überschrift wie „Nacht:“ steht, oder unter keiner.
  that ability may act at a voyage's end: diese Fähigkeit kann am Ende einer Reise wirken
  that ability may act at night: diese Fähigkeit kann nachts wirken
  her card has an ability that acts at dusk: ihre Karte hat eine Fähigkeit, die in der Dämmerung wirkt
  that ability may act today: diese Fähigkeit kann heute wirken
  Day {day}. Play your card and type its rank.:
    Tag {day}. Spiel deine Karte und gib ihren Rang ein.
  Type your doubloons and hers, loot included.:
    Gib deine und ihre Dublonen ein, samt Beute.
  Our house rule for a short, sharp evening. There are two voyages, and she fights even for three tokens of one category.:
    Unsere Hausregel für einen kurzen, harten Abend. Es gibt zwei Reisen, und sie kämpft sogar um drei Marker derselben Kategorie.
  No abilities, and a stand-in human who plays a random card and takes the best token. Her real score comes from abilities, so go by her loot and not by her score.:
    "Keine Fähigkeiten, und ein Platzhalter-Mensch, der eine zufällige Karte spielt und den besten Marker nimmt. Ihre echten Punkte kommen aus Fähigkeiten: Achte also auf ihre Beute, nicht auf ihre Punkte."
  A raised rank lasts while the card is on the island. Several cards of hers there rise together and pick once.:
    Ein erhöhter Rang gilt, solange die Karte auf der Insel liegt. Mehrere ihrer Karten dort steigen gemeinsam und wählen nur einmal.
  "{her_tokens[kind]} × {kind}: see the stormy tile.":
    "{her_tokens[kind]} × {kind}: siehe das stürmische Plättchen."
  With no card in her hand she sits the day out.:
    Ohne Handkarte setzt sie an diesem Tag aus.
  Play her {card}, the {ordinal(place(card, hand))} card from the left (row {read}).:
    Spiel ihre {card}, die {ordinal(place(card, hand))}. von links (Zeile {read}).
  "Dealt before: {answer where rank in ranks_dealt}.":
    "Schon ausgeteilt: {answer where rank in ranks_dealt}."
  "Take your loot. There is: {today}.":
    "Nimm deine Beute. Es gibt: {today}."
  Your table has {count(solo_deck)} of the 39 solo cards.:
    Deine Tabelle enthält {count(solo_deck)} der 39 Solo-Karten.
  A tie in doubloons goes to the higher reputation.:
    Bei gleich vielen Dublonen entscheidet der höhere Ruhm.
  The order in which both pick. Tokens that it leaves out come after, as usual:
    Die Reihenfolge, in der beide wählen. Nicht genannte Marker folgen wie üblich
  "After those come: {loot_order - loot_priority}.":
    "Danach folgen: {loot_order - loot_priority}."
  "Night: use your night abilities.":
    "Nacht: Aktiviere deine Nachtfähigkeiten."
  Between two days, the loot on the board is not hers to take. Name the token that she gains, as in "gain map".:
    Zwischen zwei Tagen darf sie die Beute auf dem Spielbrett nicht nehmen. Nenne den Marker, den sie erhält, etwa "erhält Landkarte".
  "Voyage {v.voyage}: you {v.doubloons.you}, she {v.doubloons.automa}.":
    "Reise {v.voyage}: du {v.doubloons.you}, sie {v.doubloons.automa}."
  "Head start and corrections: you {yours}, she {hers}.":
    "Startguthaben und Korrekturen: du {yours}, sie {hers}."
  "In all: you {banked.you}, she {banked.automa}.":
    "Insgesamt: du {banked.you}, sie {banked.automa}."
  Your card or his leaves the island. His goes to the solo discard pile. For her card, use "move".:
    Deine oder seine Karte verlässt die Insel. Seine kommt auf den Ablagestapel des Solostapels. Für Automas Karte nimm "verschiebe".
  The voyage ends. Use the abilities of her loot.:
    Die Reise endet. Aktiviere die Fähigkeiten ihrer Beute.
  "{her_cards_have_abilities|Use the day abilities from left to right.|Use your day ability. Her stand-in card has none.} {offered_ranks != none|If hers has no effect, type|} {offered_ranks}{offered_ranks != none|.|}":
    "{her_cards_have_abilities|Aktiviere die Tagfähigkeiten von links nach rechts.|Aktiviere deine Tagfähigkeit. Ihre Platzhalter-Karte hat keine.} {offered_ranks != none|Bewirkt ihre nichts, gib ein:|} {offered_ranks}{offered_ranks != none|.|}"
  The solo deck is a stand-in of our own, not the publisher's cards, and her cards have no abilities. It is good for learning the flow of a day and for comparing house rules, not for a real contest.:
    Der Solostapel ist ein Platzhalter von uns, nicht die Karten des Verlags, und Automas Karten haben keine Fähigkeiten. Er taugt, um den Ablauf eines Tages zu lernen und Hausregeln zu vergleichen, nicht für einen echten Wettstreit.
  Your table has no ability texts, so keep the solo cards at hand to read hers.:
    "Deine Tabelle enthält keine Fähigkeiten: Halte die Solo-Karten bereit, um ihre nachzulesen."

  # Help
  Today's loot picks a row on the back of the top solo card, and that row's selector picks her card.:
    Die heutige Beute bestimmt eine Zeile auf der Rückseite der obersten Solo-Karte, und deren Pfeil bestimmt ihre Karte.
  Her hand lies face up in rising rank, from left to right.:
    Ihre Hand liegt offen aus, nach aufsteigendem Rang von links nach rechts.
  A count that runs past the end of her hand stops at the last card that it reaches.:
    Reicht die Zahl über das Ende ihrer Hand hinaus, gilt die letzte erreichte Karte.
  A selector with an eye counts only cards with an eye. If she has none, she plays her highest card.:
    Ein Pfeil mit Auge zählt nur Karten mit Auge. Hat sie keine, spielt sie ihre höchste Karte.
  The lowest rank lies on the left. Day abilities go from the left, and loot is picked from the right.:
    Der niedrigste Rang liegt links. Die Tagfähigkeiten beginnen links, die Wahl der Beute beginnt rechts.
  In a tie, the Pilferer lies to the left.:
    Bei Gleichstand liegt der Plünderer links.
  In a tie between you and her, the higher reputation lies to the right.:
    Bei Gleichstand zwischen dir und ihr liegt der höhere Ruhm rechts.
  She takes the token that she likes best of those that are left today.:
    Sie nimmt von den heute übrigen Markern den, der ihr am liebsten ist.
  "Her usual order is: {loot_priority}.":
    "Ihre übliche Reihenfolge ist: {loot_priority}."
  For an amulet, a saber, a hook or a barrel, read her own tile.:
    Lies bei Amulett, Säbel, Haken und Fass ihr eigenes Plättchen.
  If the ability moves a card or a token, enter that with a command.:
    Bewegt die Fähigkeit eine Karte oder einen Marker, gib das mit einem Befehl ein.
  The Pilferer only takes loot away. He uses no abilities and scores nothing.:
    Der Plünderer nimmt nur Beute weg. Er nutzt keine Fähigkeiten und punktet nicht.
  Settle the voyage for both of you.:
    Rechne die Reise für euch beide ab.
  Use the abilities that act at the end of a voyage.:
    Aktiviere die Fähigkeiten, die am Ende einer Reise wirken.
  If one lets her keep a card or a token, say so with the command before you enter the doubloons.:
    Darf sie dadurch eine Karte oder einen Marker behalten, gib das mit dem Befehl vor den Dublonen ein.
  Her six new cards also decide which characters you get.:
    Ihre sechs neuen Karten bestimmen auch, welche Charaktere du bekommst.
  Turn over the top six solo cards.:
    Deck die obersten sechs Solo-Karten auf.
  Enter each rank, and whether the card shows an eye. The order does not matter.:
    Gib jeden Rang ein, und ob die Karte ein Auge zeigt. Die Reihenfolge ist egal.
  Sort them into her hand in rising rank, from left to right.:
    Sortier sie nach aufsteigendem Rang von links nach rechts in ihre Hand.
  Take the characters of the same ranks from your own deck.:
    Nimm die Charaktere mit denselben Rängen aus deinem Stapel.
  Draw three tokens from the bag for each day, and enter them day by day. The order within a day does not matter.:
    Zieh für jeden Tag drei Marker aus dem Beutel und gib sie Tag für Tag ein. Die Reihenfolge innerhalb eines Tages ist egal.
  Count the spaces from the left, from 1 to 6. Abilities move the markers on the table, so you are asked whenever it matters.:
    Zähl die Felder von links, von 1 bis 6. Fähigkeiten bewegen die Marker auf dem Tisch, darum wirst du gefragt, wenn es darauf ankommt.
  "Three cards go to the island: yours, the Pilferer's and hers.":
    "Drei Karten kommen auf die Insel: deine, die des Plünderers und ihre."
  Choose your own card first.:
    Wähl zuerst deine eigene Karte.
  Play the top solo card for the Pilferer, and enter the rank that it gives him.:
    Spiel die oberste Solo-Karte für den Plünderer und gib den Rang ein, den sie ihm gibt.
  On the back of the card that is now on top, find the row that is named, counting from the top.:
    Such auf der Rückseite der nun obersten Karte die genannte Zeile, von oben gezählt.
  "Enter that row's selector: the side from which it counts, whether it has an eye, and its number.":
    "Gib den Pfeil dieser Zeile ein: von welcher Seite er zählt, ob er ein Auge hat, und seine Zahl."
  You carry out all day abilities, hers too.:
    Du führst alle Tagfähigkeiten aus, auch ihre.
  If one moves a card or a token, enter that with a command first.:
    Bewegt eine davon eine Karte oder einen Marker, gib das zuerst mit einem Befehl ein.
  If hers does nothing and her card shows a higher rank for that case, enter that rank.:
    Bewirkt ihre nichts und zeigt ihre Karte für diesen Fall einen höheren Rang, gib diesen Rang ein.
  Otherwise just go on.:
    Sonst mach einfach weiter.
  You are asked because another character picks after you. Enter one token, or two or none if an ability says so.:
    Du wirst gefragt, weil nach dir noch ein Charakter wählt. Gib einen Marker ein, oder zwei oder keinen, wenn eine Fähigkeit es verlangt.
  Enter what each of you has from this voyage alone. Earlier voyages are banked already.:
    Gib ein, was jeder von euch allein aus dieser Reise hat. Frühere Reisen sind schon gesichert.
  Count the doubloons on the table, and add what the loot gives.:
    Zähl die Dublonen auf dem Tisch und rechne hinzu, was die Beute bringt.
  For a tile that lies stormy side up, work out her tokens' worth yourself.:
    Liegt ein Plättchen auf der stürmischen Seite, rechne den Wert ihrer Marker selbst aus.
  Play the whole day on the table, and then go on.:
    Spiel den ganzen Tag auf dem Tisch und mach dann weiter.
  The row that is named, on the back of the top solo card, picks her card.:
    Die genannte Zeile auf der Rückseite der obersten Solo-Karte bestimmt ihre Karte.
  At dusk she takes the first token of the pick order that is still there.:
    In der Dämmerung nimmt sie den ersten Marker der Reihenfolge, der noch da ist.
  # The reasons that `why` gives
  a map adds to a set that she has begun: eine Landkarte ergänzt ein begonnenes Set
  she leaves {it} for the map: sie lässt {it} für die Landkarte liegen
  the day's loot has at least two maps ({today}): die Beute des Tages hat mindestens zwei Landkarten ({today})
  loot is taken from right to left, and your character is next:
    Beute wird von rechts nach links genommen, und dein Charakter ist dran
  loot is taken from right to left, and {next} is next:
    Beute wird von rechts nach links genommen, und {next} ist dran
  the Pilferer has no ship: der Plünderer hat kein Schiff
  characters leave the island at night: nachts verlassen die Charaktere die Insel
  she has cards on her ship: Automa hat Karten auf ihrem Schiff
  you played the Cook (26), and a token is left: du hast den Koch (26) gespielt, und ein Marker ist übrig
  that was the voyage's last day: das war der letzte Tag der Reise
  no card on her ship has an ability that you must look up:
    keine Karte auf ihrem Schiff hat eine Fähigkeit, die du nachlesen musst
  the day's three tokens are of one category ({today}):
    die drei Marker des Tages gehören zur selben Kategorie ({today})
  the day's loot has exactly two bad tokens ({today}):
    die Beute des Tages hat genau zwei schlechte Marker ({today})
  the day's loot has a bad token and a good one ({today}):
    die Beute des Tages hat einen schlechten und einen guten Marker ({today})
  no earlier row fits, and the day's loot has a good token ({today}):
    keine frühere Zeile passt, und die Beute des Tages hat einen guten Marker ({today})
  no earlier row fits, and the day's loot has no good token ({today}):
    keine frühere Zeile passt, und die Beute des Tages hat keinen guten Marker ({today})
  the back names the {ordinal(nth)} card from the left{nth > count(hand)|, but she has only {count(hand)}, so counting stops at the last|}:
    die Rückseite nennt die {ordinal(nth)}. Karte von links{nth > count(hand)|, aber sie hat nur {count(hand)}, also endet das Zählen bei der letzten|}
  the back names the {ordinal(nth)} card from the right{nth > count(hand)|, but she has only {count(hand)}, so counting stops at the last|}:
    die Rückseite nennt die {ordinal(nth)}. Karte von rechts{nth > count(hand)|, aber sie hat nur {count(hand)}, also endet das Zählen bei der letzten|}
  the back counts eyes, and no card of hers has one, so she plays her rightmost:
    die Rückseite zählt Augen, und keine ihrer Karten hat eines, also spielt sie die Karte ganz rechts
  her ability has no effect, so her card rises to rank {no_effect}:
    Automas Fähigkeit bewirkt nichts, also steigt ihre Karte auf Rang {no_effect}
  the back names the {ordinal(nth)} eye card from the left{nth > count(hand where eye)|, but she has only {count(hand where eye)}, so counting stops at the last|}:
    die Rückseite nennt die {ordinal(nth)}. Karte mit Auge von links{nth > count(hand where eye)|, aber sie hat nur {count(hand where eye)}, also endet das Zählen bei der letzten|}
  the back names the {ordinal(nth)} eye card from the right{nth > count(hand where eye)|, but she has only {count(hand where eye)}, so counting stops at the last|}:
    die Rückseite nennt die {ordinal(nth)}. Karte mit Auge von rechts{nth > count(hand where eye)|, aber sie hat nur {count(hand where eye)}, also endet das Zählen bei der letzten|}
  at equal rank the Pilferer lies further left: bei gleichem Rang liegt der Plünderer weiter links
  at equal rank the lower reputation lies further left: bei gleichem Rang liegt der niedrigere Ruhm weiter links
  a card makes her prefer it today ({her_priority}): eine Karte lässt sie das heute bevorzugen ({her_priority})
  others pick after you, so it matters what you take:
    nach dir wählen noch andere, also kommt es darauf an, was du nimmst
  nobody picks after you, so you are not asked what you take:
    nach dir wählt niemand mehr, also musst du nichts eingeben
  there is loot left: es ist noch Beute da
  # The player aid
  "Set up for two players, without the Midshipman tile and character 37. She is purple and gets no character deck. Use her amulet, saber, hook and barrel tiles, and lay the tiles in this order: {loot_priority}. The solo deck is shuffled and lies backs up. The reputation markers go on spaces 3 and 4 at random. You bank {your_start} doubloons and she {her_start}.":
    "Bau für zwei auf, ohne das Fähnrichplättchen und Charakter 37. Sie ist lila und hat keinen Charakterstapel. Nimm ihre Plättchen für Amulett, Säbel, Haken und Fass, und lege die Plättchen in dieser Reihenfolge aus: {loot_priority}. Der Solostapel liegt gemischt mit den Rückseiten nach oben. Die Ruhmesmarker kommen zufällig auf die Felder 3 und 4. Du sicherst {your_start} Dublonen und sie {her_start}."
  "The top 6 solo cards join her hand, which lies face up in rising rank, and you take the same characters. Lay out three tokens for each day; the voyages have {voyage_days} days. Each of you takes doubloons by reputation, from the left: {income}.":
    "Die obersten 6 Solokarten kommen zu ihrer Hand, die offen nach steigendem Rang ausliegt, und du nimmst dieselben Charaktere. Lege je Tag drei Beutemarker aus; die Reisen haben {voyage_days} Tage. Beide nehmen Dublonen nach ihrem Ruhm, von links: {income}."
  "Play your card. The top solo card is the Pilferer's. Today's loot picks a row on the back of the next one, and that row's selector picks her card. Lay all three on the island in order.":
    "Spiele deine Karte. Die oberste Solokarte gehört dem Plünderer. Die heutige Beute bestimmt eine Zeile auf der Rückseite der nächsten, und deren Pfeil bestimmt ihre Karte. Lege alle drei geordnet auf die Insel."
  "Use the day abilities from left to right. The Pilferer has none. If hers has no effect, her card then rises to its \"no effect\" rank, and the island is put in order again.":
    "Nutze die Tagfähigkeiten von links nach rechts. Der Plünderer hat keine. Bleibt ihre ohne Effekt, steigt ihre Karte danach auf den Rang für „kein Effekt“, und die Insel wird neu geordnet."
  "From right to left, each character takes a token. She takes her pick and uses its ability. The Pilferer's pick goes back in the bag. Your Cook always gets a second token.":
    "Von rechts nach links nimmt jeder Charakter einen Beutemarker. Sie nimmt ihre Wahl und nutzt deren Fähigkeit. Die Wahl des Plünderers kommt zurück in den Beutel. Dein Koch erhält immer einen zweiten Marker."
  "The Pilferer's card is discarded, and hers boards her ship. Use her night abilities in rising rank, and your own. If a day is left, choose cards again.":
    "Die Karte des Plünderers wird abgeworfen, ihre geht auf ihr Schiff. Nutze ihre Nachtfähigkeiten nach steigendem Rang, und deine eigenen. Bleibt ein Tag, folgt wieder die Kartenauswahl."
  "Use the abilities of her ship and her loot, chests before maps. A calm token gives: {worth}. Two maps give {two_maps}, and three {three_maps}. Stormy side up: {stormy}. Bank all doubloons, return the loot and empty both ships, except what an ability keeps. Then the next voyage begins, if one is left (days: {voyage_days}).":
    "Nutze die Fähigkeiten ihres Schiffs und ihrer Beute, Schätze vor Landkarten. Ein ruhiger Marker bringt: {worth}. Zwei Landkarten bringen {two_maps}, drei {three_maps}. Auf der stürmischen Seite: {stormy}. Sichere alle Dublonen, gib die Beute zurück und leere beide Schiffe, bis auf das, was eine Fähigkeit behält. Dann beginnt die nächste Reise, wenn noch eine bleibt (Tage: {voyage_days})."
  "The most banked doubloons win, and on a tie the higher reputation.":
    "Die meisten gesicherten Dublonen gewinnen, bei Gleichstand der höhere Ruhm."
  that card from the left, or else the last: diese Karte von links, sonst die letzte
  that card from the right, or else the last: diese Karte von rechts, sonst die letzte
  that eye card from the left, or else the last: diese Karte mit Auge von links, sonst die letzte
  that eye card from the right, or else the last: diese Karte mit Auge von rechts, sonst die letzte
  another voyage follows: es folgt eine weitere Reise
  that tile lies stormy side up: dieses Plättchen liegt mit der stürmischen Seite oben
  that tile lies calm side up{kind == map|, where only sets of 2 or 3 maps give anything|}:
    dieses Plättchen liegt mit der ruhigen Seite oben{kind == map|, und da zählen nur Sätze aus 2 oder 3 Landkarten|}
  the lower reputation: der niedrigere Ruhm
  Yours from all voyages.: Deine aus allen Reisen.
  her rightmost card: ihre Karte ganz rechts
  "From left to right.": "Von links nach rechts."
  "what a card of hers makes her prefer today": "was eine ihrer Karten sie heute vorziehen lässt"
  "the first of: {loot_priority}": "das Erste von: {loot_priority}"
  "Her doubloons from all voyages.": "Ihre Dublonen aus allen Reisen."
  "Set up the solo game as usual. You bank {your_start} doubloons and she {her_start}.":
    "Bau das Solospiel wie üblich auf. Du sicherst {your_start} Dublonen und sie {her_start}."
  "Deal and pay as usual, and lay out three tokens for each day. The voyages have {voyage_days} days.":
    "Teile wie üblich Karten und Dublonen aus, und lege je Tag drei Beutemarker aus. Die Reisen haben {voyage_days} Tage."
  "Play each day on the table. Its loot picks the row to read on the back of the top solo card, and at dusk she and the Pilferer take their picks.":
    "Spiele jeden Tag auf dem Tisch. Seine Beute bestimmt die Zeile auf der Rückseite der obersten Solokarte, und in der Dämmerung nehmen sie und der Plünderer ihre Wahl."
  "Bank all doubloons, loot included. Then the next voyage begins, if one is left (days: {voyage_days}).":
    "Sichere alle Dublonen, samt Beute. Dann beginnt die nächste Reise, wenn noch eine bleibt (Tage: {voyage_days})."
  "Use the day abilities from left to right. If hers has no effect, her card then rises to its \"no effect\" rank.":
    "Nutze die Tagfähigkeiten von links nach rechts. Bleibt ihre ohne Effekt, steigt ihre Karte danach auf den Rang für „kein Effekt“."
  "Only when your own deck is loaded.": "Nur wenn dein eigener Stapel geladen ist."
  "The program holds the solo deck and shuffles it.": "Das Programm führt den Solostapel und mischt ihn."
  "The program deals her cards, and names the characters that you take.":
    "Das Programm teilt ihre Karten aus und nennt die Charaktere, die du nimmst."
  "The program plays the Pilferer's card and reads the back.":
    "Das Programm spielt die Karte des Plünderers und liest die Rückseite."
  # The app's own words
  Move her card: Karte verschieben
  Remove a character: Charakter entfernen
  Her card: Automas Karte
  Where to: Wohin
  The new card: Die neue Karte
  A token, or none to go by priority: Ein Marker, oder „Nichts“ für die Wahl nach Priorität
  Or a token: Oder ein Beutemarker
  Which day: Welcher Tag
  Replace a character: Charakter ersetzen
  She gains loot: Sie erhält Beute
  She loses loot: Sie verliert Beute
  She keeps something: Sie behält etwas
  Change a day's loot: Beute eines Tages ändern
  Her priority today: Automas Priorität heute
  her hand: ihre Hand
  today's loot: Tagesbeute
  her ship: ihr Schiff
  reputation: Ruhm
  pick order: Beutereihenfolge
  characters yet to pick: Charaktere, die noch wählen
  printed card: gedruckte Karte
  her island cards: ihre Inselkarten
  drawn loot: gezogene Beute
  excess loot: überzählige Beute
  have picked: haben gewählt
  Her hand gets the top 6 solo cards, and you the same characters. Tap "eye" before a card that has one.:
    Automa erhält 6 Solo-Karten, du dieselben Charaktere. Erst „Auge“, dann Rang.
  Lay out the loot, and tap it in.: Leg die Beute aus und tipp sie an.
  Play your card and the Pilferer's. Then read row {row} on the solo deck.:
    Spiel deine Karte und den Plünderer. Lies Zeile {row} auf dem Solostapel.
  Use the day abilities from left to right. Tap any piece that one moves.:
    Nutze die Tagfähigkeiten von links. Tipp an, was sie bewegen.
  Dusk. What do you take?: Dämmerung. Was nimmst du?
  Use the saber. If it changes the island, say how under "Actions" first.:
    Aktiviere den Säbel. Ändert er die Insel, trag das zuerst unter „Aktionen“ ein.
  How many doubloons has each, loot included? Her calm loot is worth {loot_worth}.:
    Eure Dublonen, samt Beute? Ihre Beute bringt {loot_worth}, ohne stürmische.
  Day {day}. Which card do you play?: Tag {day}. Welche Karte spielst du?
  "{her_cards_have_abilities|Use the day abilities from left to right.|Use your day ability. Her stand-in card has none.} {offered_ranks != none|If hers has no effect, her rank rises to {offered_ranks}.|}":
    "{her_cards_have_abilities|Aktiviere die Tagfähigkeiten von links.|Aktiviere deine Tagfähigkeit. Ihre Platzhalter-Karte hat keine.} {offered_ranks != none|Ohne Effekt steigt sie auf {offered_ranks}.|}"
  How many doubloons has each, loot included?: Wie viele Dublonen habt ihr, samt Beute?
  Counting from: Gezählt von
  Which card: Welche Karte
  Your card: Deine Karte
  Pilferer: Plünderer
  "No effect: her rank rises to…": "Kein Effekt: Ihr Rang steigt auf …"
  # The ways to play, the guide and the suggestions
  The guide: Der Leitfaden
  You enter only the loot and the doubloons. Each day, one screen gives her row, the picks and the solo rules.:
    Du gibst nur Beute und Dublonen ein. Jeder Tag ist ein Bildschirm mit ihrer Zeile, der Beutewahl und den Soloregeln.
  Tracking her cards: Ihre Karten mitführen
  You also enter the cards and what abilities move. It picks her card, orders the island and counts her loot.:
    Du gibst auch die Karten ein und was Fähigkeiten bewegen. Die App wählt ihre Karte, ordnet die Insel und zählt ihre Beute.
  Your own deck in the app: Dein Solostapel in der App
  It plays her cards, and shows each ability when it acts, if its text begins with "Day:", "Dusk:", "Night:" or "End:". Enter your 39 cards once; until then it uses a stand-in with no abilities.:
    Die App spielt ihre Karten und zeigt jede Fähigkeit, wenn sie wirkt, sofern ihr Text mit „Tag:“, „Dämmerung:“, „Nacht:“ oder „Ende:“ beginnt. Gib deine 39 Karten einmal ein; bis dahin gilt ein Platzhalter ohne Fähigkeiten.
  "{rank}{eye| (eye)|}": "{rank}{eye| (Auge)|}"
  Three of one category: Drei einer Kategorie
  Two bad: Zwei schlechte
  A bad and a good: Ein schlechter, ein guter
  A good: Ein guter
  Anything else: Alles andere
  You gain loot: Du erhältst Beute
  You take one of today's tokens out of turn.: Du nimmst außer der Reihe einen der heutigen Marker.
  The night is over: Die Nacht ist vorbei
  The saber acts now. If a card leaves the island, tap that card.:
    Der Säbel wirkt jetzt. Verlässt eine Karte die Insel, tipp sie an.
  "{day == 0|Which reputation spaces are you and she on, from the left?|A tie. Who is further right in reputation?}":
    "{day == 0|Auf welchen Feldern der Ruhmesleiste liegen dein und ihr Marker, von links gezählt?|Gleichstand. Wer liegt beim Ruhm weiter rechts?}"
  Or count along her hand yourself, and tap her card.: Oder zähl selbst an ihrer Hand ab und tipp ihre Karte an.
  "{way|→{nth} from the left|{nth}← from the right|→{nth} from the left, eyes|{nth}← from the right, eyes}":
    "{way|→{nth} von links|{nth}← von rechts|→{nth} von links, Augen|{nth}← von rechts, Augen}"
  your reputation is higher: dein Ruhm ist höher
  her reputation is higher: ihr Ruhm ist höher
  From the left: Von links
  From the right: Von rechts
  Eyes, from the left: Augen von links
  Eyes, from the right: Augen von rechts
  "Hers has no effect: {it}": "Kein Effekt: {it}"
  Her cards and the Pilferer's are stand-ins, not the printed ones.:
    Ihre Karten und die des Plünderers sind Platzhalter, nicht die gedruckten.
  The guide. It keeps only the loot and the banked scores, and gives each day's row, picks and solo rules.:
    Der Leitfaden. Er führt nur die Beute und die gesicherten Punkte und nennt jeden Tag Zeile, Beutewahl und Soloregeln.
  "Pilferer: after your card, play the top solo card, orange flag top left. In a tie he lies left.":
    "Plünderer: Spiel nach dir die oberste Solo-Karte, orange Flagge oben links. Bei Gleichstand liegt er links."
  "Automa: read today's row on the next solo card's back. →3 is her third card from the left, and 1← the first from the right. Stop at the last. With an eye, count only eye cards; if she has none, play her highest.":
    "Automa: Lies die Zeile auf der Rückseite der nächsten. →3 ist ihre 3. Karte von links, 1← die 1. von rechts, notfalls die letzte. Bei Auge zähl nur Augenkarten; hat sie keine, spiel ihre höchste."
  "Day: if her ability changes nothing, her card then rises to its \"no effect\" rank.":
    "Tag: Bewirkt Automas Fähigkeit nichts, gilt danach ihr Rang bei „Kein Effekt“."
  "Dusk: she uses her token. The Pilferer's goes back in the bag, and his card is discarded.":
    "Dämmerung: Automa nutzt ihre Beute. Die des Plünderers kommt in den Beutel, seine Karte auf die Ablage."
  "Night: use her abilities from the lowest rank up.": "Nacht: Nutze Automas Fähigkeiten, vom kleinsten Rang an."
  "Day {day}: read row {row}. Pick order: {ranked(her_pick)}. {ranked(her_pick) != ranked(his_pick)|The Pilferer keeps the usual order.|} {both_pick_alike|So she and the Pilferer take|That is: {ranked(his_pick)}. She takes} {first_choice}{any(second_choice)|, or else {second_choice}|}{any(last_choice)|, or else {last_choice}|}.":
    "Tag {day}: Lies Zeile {row}. Reihenfolge der Beute: {ranked(her_pick)}. {ranked(her_pick) != ranked(his_pick)|Der Plünderer bleibt bei der üblichen Reihenfolge.|} {both_pick_alike|Automa und Plünderer nehmen also|Das heißt: {ranked(his_pick)}. Automa nimmt} {first_choice}{any(second_choice)|, sonst {second_choice}|}{any(last_choice)|, sonst {last_choice}|}."
  "{both_pick_alike|She and the Pilferer take|She takes} {first_choice}{any(second_choice)|, or else {second_choice}|}{any(last_choice)|, or else {last_choice}|}. {both_pick_alike||The Pilferer: {ranked(his_pick)}.}":
    "{both_pick_alike|Automa und Plünderer nehmen|Automa nimmt} {first_choice}{any(second_choice)|, sonst {second_choice}|}{any(last_choice)|, sonst {last_choice}|}. {both_pick_alike||Der Plünderer: {ranked(his_pick)}.}"
  The day is over: Der Tag ist vorbei
  Chests, hooks and maps are good. Sabers, amulets and barrels are average. Relics are bad.:
    Schatz, Haken und Landkarte sind gut. Säbel, Amulett und Fass sind durchschnittlich. Relikte sind schlecht.
  An ability may choose the Pilferer's card, but nothing happens to its owner, for it has none.:
    Eine Fähigkeit kann die Karte des Plünderers treffen. Ihrem Besitzer geschieht aber nichts, denn sie hat keinen.
  She picks in the same way when she gains loot at another time.:
    Macht sie zu einer anderen Zeit Beute, wählt sie genauso.
  Put the two reputation markers on spaces 3 and 4, in random order.:
    Leg die Ruhmesmarker zufällig auf die Felder 3 und 4.
  Add the top 6 solo cards to her hand, purple flag top left, in rising rank. Take the same characters.:
    Sortiere die obersten 6 Solo-Karten aufsteigend in ihre Hand, lila Flagge oben links. Nimm dir dieselben Charaktere.
  Each of you takes doubloons by reputation.: Ihr nehmt beide Dublonen nach eurem Ruhm.
  The voyage ends. Use the abilities of both ships and of all loot. The Pilferer scores nothing.:
    Die Reise endet. Aktiviere die Fähigkeiten beider Schiffe und aller Beute. Der Plünderer wertet nicht.
  Return the doubloons and the loot, and empty both ships. Her hand stays.:
    Leg Dublonen und Beute zurück und räume beide Schiffe. Ihre Hand bleibt.
  "Saber: use the solo tile. Whoever leaves the island takes no loot.":
    "Säbel: Es gilt das Solo-Plättchen. Wer die Insel verlässt, erhält keine Beute."
  "Hook: the solo tile discards nothing, so your Cook always gets two tokens.":
    "Haken: Er wirft solo nichts ab. Dein Koch erhält also immer zwei Marker."
  →3 counts from the left, and 1← from the right. Counting stops at the last card that it reaches.:
    →3 zählt von links, 1← von rechts. Das Zählen endet bei der letzten erreichten Karte.
  Dusk and night: Dämmerung und Nacht
  Day: Tag
  Show all solo rules each day: Jeden Tag alle Soloregeln zeigen
  today's loot has a saber: in der heutigen Beute liegt ein Säbel
  today's loot has a stormy hook: in der heutigen Beute liegt ein stürmischer Haken

names:
  cards: Karten
  characters: Charaktere
  ranks: Ränge
  moved: bewegte_Karte
  threes: Dreier
  # Settings and levels
  your_start: dein_Startguthaben
  her_start: ihr_Startguthaben
  voyage_days: Reisetage
  loot_priority: Beutepriorität
  income: Einkommen
  worth: Wert
  two_maps: zwei_Landkarten
  three_maps: drei_Landkarten
  stormy: stürmisch
  landlubber: Landratte
  scallywag: Taugenichts
  pirate: Pirat
  captain: Kapitän
  swashbuckler: Haudegen
  arrrgh: Arrrr-gh
  # Types, fields and dice
  category: Kategorie
  token: Beutemarker
  supply: Vorrat
  rank: Rang
  card: Karte
  eye: Auge
  side: Seite
  owner: Besitzer
  character: Charakter
  way: Richtung
  selector: Pfeil
  nth: wievielte
  reading: Ablesung
  voyage_result: Reiseergebnis
  yours: deiner
  his: seiner
  other: andere
  start_space: Startfeld
  # State and score
  voyage: Reise
  day: Tag
  row: Zeile
  hand: Hand
  island: Insel
  today: heute
  ship: Schiff
  her_loot: ihre_Beute
  graveyard: Friedhof
  banked: gesichert
  head_start: Vorsprung
  change_head_start: Vorsprung_ändern
  voyage_results: Reiseergebnisse
  spaces: Ruhmesfelder
  loot: Beute
  her_priority: ihre_Priorität
  picked: schon_dran
  kept_cards: behaltene_Karten
  kept_loot: behaltene_Beute
  # Checks and terms
  one_of_each: jede_einmal
  no_37: keine_37
  one_to_a_space: einer_je_Feld
  new: neu
  higher: höher
  there: vorhanden
  two: zwei
  hers: ihres
  laid: ausgelegt
  days: Tage
  hers_ashore: ihre_an_Land
  printed: gedruckt
  one: einer
  her_cards: ihre_Karten
  kind: Art
  too_many: zu_viele
  full_bag: voller_Beutel
  you_played_the_cook: du_hast_den_Koch_gespielt
  players_tie: Spieler_gleichauf
  best_map_sets: beste_Kartensätze
  her_ranks: ihre_Ränge
  ranks_dealt: ausgeteilte_Ränge
  her_tokens: ihre_Marker
  out_of_the_bag: nicht_im_Beutel
  counting: abzählen
  yet_to_pick: noch_dran
  rivals_yet_to_pick: Gegner_noch_dran
  maps: Landkarten
  worth_of: Wert_von
  loot_worth: Beutewert
  loot_order: Beutereihenfolge
  her_cards_have_abilities: ihre_Karten_haben_Fähigkeiten
  next: nächster
  read: gelesen
  second: zweiter
  who: wer
  # Phases
  set_up: Aufbau
  new_voyage: neue_Reise
  choose_cards: Kartenauswahl
  daytime: Tagphase
  dusk: Dämmerung
  night: Nacht
  voyage_end: Ende_der_Reise
  game_end: Spielende
  # Tables and their rows
  back_row: Zeile_der_Rückseite
  one_category: gleiche_Kategorie
  two_bad: zwei_schlechte
  bad_and_good: schlecht_und_gut
  a_good: ein_guter
  anything_else: alles_andere
  her_card: ihre_Karte
  from_left: von_links
  from_right: von_rechts
  no_eye: kein_Auge
  eye_from_left: Auge_von_links
  eye_from_right: Auge_von_rechts
  # Priority lists and their rungs
  island_order: Inselreihenfolge
  low_rank: niedriger_Rang
  pilferer_left: Plünderer_links
  low_reputation: wenig_Ruhm
  her_pick: Automas_Wahl
  his_pick: Wahl_des_Plünderers
  by_card: laut_Karte
  usual: wie_üblich
  # Actions
  prepare_deck: Stapel_vorbereiten
  give_head_start: Startguthaben_geben
  next_voyage: nächste_Reise
  next_day: nächster_Tag
  bank_doubloons: Dublonen_sichern
  tell_totals: Summen_nennen
  deal: austeilen
  read_reputation: Ruhm_ablesen
  play_cards: Karten_spielen
  lay_out: auslegen
  order_island: Insel_ordnen
  you_take: du_nimmst
  you_take_last: du_nimmst_zuletzt
  she_takes: Automa_nimmt
  he_takes: Plünderer_nimmt
  discard_pilferer: Plünderer_ablegen
  # Questions
  dealt: neue_Karten
  reputation: Ruhm
  played: gespielt
  no_effect: kein_Effekt
  take: genommen
  doubloons: Dublonen
  # Commands
  move: verschiebe
  remove: entferne
  replace: ersetze
  gain: erhält
  lose: verliert
  keep: behält
  tokens: Marker
  priority: Priorität
  your_played: deine_gespielten
  turn_order: Zugfolge
  whose_turn: am_Zug
  turn_number: Zugnummer
  banked_by_you: von_dir_gesichert
  you_gain: du_erhältst
  usual_counts: übliche_Zahlen
  eye_counts: Augenzahlen
  swapped_spaces: getauschte_Felder
  guide_cards: Karten_legen
  guide_count: ihre_Karte_abzählen
  guide_day: Tag_spielen
  guide_dusk: Dämmerung_spielen
  daily_rules: tägliche_Regeln
  guide_the_day: durch_den_Tag_führen
  guide_saber: Säbel_nutzen
  guide_hook: Haken_nutzen
  first_choice: erste_Beute
  second_choice: zweite_Beute
  last_choice: letzte_Beute
  both_pick_alike: beide_wählen_gleich
  guide_night: Nacht_spielen
  voyage_turns: Tage_der_Reise
  day_at_hand: laufender_Tag
  you_are_further_right: du_liegst_weiter_rechts
  # Variants
  cartographer: Kartografin
  program-deck: Solostapel im Programm
  quick: Leitfaden
  short-trip: Kurze Fahrt
  complete_a_set: Satz_vervollständigen
  solo_deck: Solokarten
  solo: Solostapel
  pilferer_rank: Plündererrang
  headings: Überschriften
  times: Zeiten
  ability_time: Zeitpunkt
  text_for: Text_für
  ability_text: Fähigkeitstext
  last_night: letzte_Nacht
  give: gib
  dusk_texts: Dämmerungstexte
  she_is_next: sie_ist_dran
  her_share: ihr_Anteil
  texts_for: Texte_für
  words: Worte
  solo_cards_are_used: Solokarten_liegen_aus
  must_be_read_at_night: nachts_nachzulesen
  row1: Zeile1
  row2: Zeile2
  row3: Zeile3
  row4: Zeile4
  row5: Zeile5
  ability: Fähigkeit
  texts_of: Texte_von
  raised_ranks: erhöhte_Ränge
  offered_ranks: angebotene_Ränge
  back: oberste_Rückseite
  stand_in_choice: Platzhalter_Wahl
  played_by_you: von_dir_gespielt
  loot_won: gewonnene_Beute
  worth_won: gewonnener_Wert
  your_loot: deine_Beute
  first_picks: erste_Wahl
  your_hand: deine_Hand
  count_first_pick: erste_Wahl_zählen
  count_loot: Beute_zählen
  three: drei
  days_she_picks_first: Tage_mit_erster_Wahl
  chests: Schätze
  hooks: Haken
  sabers: Säbel
  amulets: Amulette
  barrels: Fässer
  relics: Relikte

values:
  ability_time:
    by_day: am Tag
    at_dusk: in der Dämmerung
    at_night: nachts
    at_voyage_end: am Reiseende
  category:
    good: gut
    average: durchschnittlich
    bad: schlecht
  token:
    chest: [Schatz, z]
    hook: [Haken, h]
    map: [Landkarte, l]
    saber: [Säbel, s, Saebel]
    amulet: [Amulett, a]
    barrel: [Fass, f]
    relic: [Relikt, r]
  side:
    you: [du, ich]
    automa: Automa
  owner:
    you: [du, ich]
    automa: Automa
    pilferer: Plünderer
  way:
    left: [links, l]
    right: [rechts, r]
    eye_left: [Auge links, al, a]
    eye_right: [Auge rechts, ar]
  other:
    you: [du, ich]
    pilferer: Plünderer
  place:
    hand: Hand
    island: Insel
    ship: Schiff
    graveyard: Friedhof
  stretch:
    the_whole_day: der ganze Tag

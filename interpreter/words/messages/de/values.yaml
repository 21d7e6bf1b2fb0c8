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
ordinal: "{number}"
type_place: "{many|Plätzen|ein Platz} im Raster `{name}`"
type_deck: "{many|Stapeln|ein Stapel}"
# Each article with its nouns, all singular; `-feld` is an ending. A name that is not known follows the words for its `#sort`.
articles: >-
  =der die das ihr ihre sein seine dein deine,
  der=-stapel -beutel -würfel -marker -stein -wurf -zug -schritt -platz -rang -preis -wert -trag -rest -vorrat -weg
  -tag -monat -abschnitt -bereich -raum -plan -besitzer -spieler -gegner -charakter -sprung -schwung -bonus -stand ort bot typ
  -berg -fluss -kanal -wald -hafen -himmel -hof -markt -turm -schatz -ruhm -einfluss -schaden -angriff -befehl -effekt,
  die=-ung -heit -keit -schaft -tion -tät -karte -hand -farbe -zahl -summe -liste -tabelle -spalte -zeile -reihe -folge -runde
  -phase -stufe -zeit -seite -größe -stärke -leiste -figur -person -ablage -auslage -aufgabe -arbeit -antwort -wahl -kategorie -sorte art
  -insel -stadt -burg -straße -brücke -mauer -reise -beute -ware -fracht -wolle -ernte -blume -pflanze -vase -statue -münze -kraft
  -energie -armee -flotte -kiste -bank -fähigkeit -notiz,
  das=-feld -plättchen -ergebnis -ereignis -raster -symbol -ziel -gebiet -gebäude -angebot -jahr -wetter -lager -schwert -einkommen
  -haus -dorf -land -meer -schiff -boot -beet -tier -gold -geld -holz -ansehen -leben -deck -blatt -teil -paar,
  der Wert=#number, die Anzahl=#numbers, die Liste=#list #lists, der Stapel=#deck #decks, die Figur=#piece #pieces,
  der Eintrag=#thing #things
# A phrase comes in the nominative, and takes its case here.
contractions: >-
  von der=vom, von das=vom, von dem=vom, von die=der, von alle=von allen, von alles=von allem, von du=von dir,
  in der=im, in das=im, in die=in der, in alle=in allen, in alles=in allem,
  an der=am, an das=am, an die=an der, an du=an dich,
  zu der=zum, zu das=zum, zu die=zur, zu alle=zu allen, zu alles=zu allem, zu du=zu dir,
  bei der=beim, bei das=beim, bei die=bei der, bei du=bei dir,
  aus der=aus dem, aus das=aus dem, aus die=aus der, aus alle=aus allen, aus alles=aus allem,
  nach der=nach dem, nach das=nach dem, nach die=nach der, nach du=nach dir,
  vor der=vor dem, vor das=vor dem, vor die=vor der, vor du=vor dir,
  ab der=ab dem, ab das=ab dem, ab die=ab der, ab du=ab dir,
  gleich der=gleich dem, gleich das=gleich dem, gleich die=gleich der, gleich du=gleich dir,
  laut der=laut dem, laut das=laut dem, laut die=laut der, Laut der=Laut dem, Laut das=Laut dem, Laut die=Laut der,
  in ihr=in ihrem, in ihre=in ihrer, von ihr=von ihrem, von ihre=von ihrer, aus ihr=aus ihrem, aus ihre=aus ihrer,
  zu ihr=zu ihrem, zu ihre=zu ihrer, in sein=in seinem, in seine=in seiner, von sein=von seinem, von seine=von seiner,
  aus sein=aus seinem, aus seine=aus seiner, in dein=in deinem, in deine=in deiner, von dein=von deinem,
  von deine=von deiner, aus dein=aus deinem, aus deine=aus deiner,
  ein der=einen, ein die=eine, ein das=ein, kein der=keinen, kein die=keine, kein das=kein,
  jed der=jeden, jed die=jede, jed das=jedes,
  ungleich der=ungleich dem, ungleich das=ungleich dem, ungleich die=ungleich der, ungleich du=ungleich dir,
  auf der=auf den, auf du=auf dich, für der=für den, für du=für dich, Für du=Für dich, um der=um den, ohne der=ohne den,
  Setz der=Setz den, Leg der=Leg den, Nimm der=Nimm den, Leere der=Leere den, Misch der=Misch den, Wirf der=Wirf den,
  Wähle der=Wähle den

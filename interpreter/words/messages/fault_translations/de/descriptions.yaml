# German, model-translated. The schemas' descriptions, which serve as hints. For one that is not here, the hint names the reference.
"The version of the file format. Write `format: 1`.":
  "Die Version des Dateiformats. Schreib `format: 1`."
"The ruleset's short name: letters, digits, - and _.":
  "Der Kurzname des Regelwerks: Buchstaben, Ziffern, - und _."
"The game's name.":
  "Der Name des Spiels."
"A sentence on what this is and whose rules these are.":
  "Ein Satz dazu, was das ist und von wem die Regeln sind."
"The variant that unattended play brings in, or false if these rules need a player.":
  "Die Variante, die im automatischen Spiel dazukommt, oder `false`, wenn diese Regeln einen Spieler brauchen."
"With `random`, unattended play answers at random where a question has no `auto` or `roll`.":
  "Mit `random` antwortet das automatische Spiel zufällig, wo eine Frage kein `auto` oder `roll` hat."
"Files that hold more sections of these rules.":
  "Dateien mit weiteren Abschnitten dieser Regeln."
"A file's path from this one.":
  "Der Pfad einer Datei, von dieser aus."
"Values that a level, a variant or --set can change.":
  "Werte, die eine Stufe, eine Variante oder `--set` ändern kann."
"Its value unless something changes it.":
  "Der Wert, solange nichts ihn ändert."
"A type: `number`, `number 1..6`, `yes or no`, `text`, `action`, a name from `types`, `list of T`, `list of 3 T`, `maybe T` or `T by K`.":
  "Ein Typ: `number`, `number 1..6`, `yes or no`, `text`, `action`, ein Name aus `types`, `list of T`, `list of 3 T`, `maybe T` oder `T by K`."
"What it means.":
  "Was es bedeutet."
"Marks this as your own decision where the printed rules are silent, and says why.":
  "Kennzeichnet das als deine eigene Entscheidung, wo die gedruckten Regeln schweigen, und sagt, warum."
"Marks this as a fact that has not been compared with the printed game.":
  "Kennzeichnet das als Angabe, die nicht mit dem gedruckten Spiel verglichen wurde."
"The bots, in the order in which they join a game.":
  "Die Bots, in der Reihenfolge, in der sie ins Spiel kommen."
"A bot's name, in one word.":
  "Der Name eines Bots, in einem Wort."
"The state, decks, grids, dice and settings that each bot has for itself.":
  "Spielstand, Stapel, Raster, Würfel und Einstellungen, die jeder Bot für sich hat."
"A name.":
  "Ein Name."
"The level used when none is chosen.":
  "Die Stufe, die gilt, wenn keine gewählt wird."
"Difficulty levels.":
  "Schwierigkeitsstufen."
"The settings that this level changes, and its `about`, `ruling` or `unchecked`.":
  "Die Einstellungen, die diese Stufe ändert, und ihr `about`, `ruling` oder `unchecked`."
"The kinds of things in the game.":
  "Die Arten von Dingen im Spiel."
"The values in order: a list of names or numbers, a range such as 1..12, or each name with its letters.":
  "Die Werte der Reihe nach: eine Liste von Namen oder Zahlen, ein Bereich wie 1..12 oder jeder Name mit seinen Buchstaben."
"The letters or signs that a player may type for it.":
  "Die Buchstaben oder Zeichen, die man dafür tippen darf."
"A name: letters, digits and _, starting with a letter. Or a number, or a range of them.":
  "Ein Name: Buchstaben, Ziffern und _, mit einem Buchstaben am Anfang. Oder eine Zahl oder ein Zahlenbereich."
"Makes the values a map. Each path is written once, as in [1-2-3, 3-keep], or as `1: [2, 3]`.":
  "Macht aus den Werten einen Spielplan. Jeder Weg steht einmal da, wie in `[1-2-3, 3-keep]` oder `1: [2, 3]`."
"The fields, in order, each with its type.":
  "Die Felder der Reihe nach, jedes mit seinem Typ."
"The ways to type a record, such as \"{colour}{price}\".":
  "Wie man einen Wert mit Feldern tippen kann, etwa \"{colour}{price}\"."
"How a record is shown, such as \"{colour} {price}\".":
  "Wie ein Wert mit Feldern angezeigt wird, etwa \"{colour} {price}\"."
"Dice that the program can roll.":
  "Würfel, die das Programm werfen kann."
"A range such as 1..6, a list of faces, or an expression that gives them at each roll.":
  "Ein Bereich wie 1..6, eine Liste von Seiten oder ein Ausdruck, der sie bei jedem Wurf liefert."
"Data tables, for decks and look-ups.":
  "Datentabellen, für Stapel und zum Nachschlagen."
"The columns in which no value may come twice.":
  "Die Spalten, in denen kein Wert zweimal vorkommen darf."
"Named conditions that must hold, each with what to tell the player if it does not.":
  "Benannte Bedingungen, die gelten müssen, jede mit dem, was der Spieler sonst zu hören bekommt."
"The condition.":
  "Die Bedingung."
"Why the line is refused.":
  "Warum die Eingabe abgelehnt wird."
"How many rows a game needs.":
  "Wie viele Zeilen eine Partie braucht."
"The rows.":
  "Die Zeilen."
"A CSV or .xlsx file that holds the rows.":
  "Eine CSV- oder .xlsx-Datei mit den Zeilen."
"How a row is shown.":
  "Wie eine Zeile angezeigt wird."
"Marks the rows as invented. It is said at each start until others are loaded.":
  "Kennzeichnet die Zeilen als erfunden. Das wird bei jedem Start gesagt, bis andere geladen werden."
"Decks and bags that the program keeps. Each has a `pile` and `discards`.":
  "Stapel und Beutel, die das Programm führt. Jeder hat `pile` und `discards`."
"An expression; or, with `of`, a list of cards or each card with its number of copies.":
  "Ein Ausdruck; oder, mit `of`, eine Liste von Karten oder jede Karte mit ihrer Anzahl."
"How many copies there are of each card: a column's name, or any expression.":
  "Wie oft es jede Karte gibt: der Name einer Spalte oder ein beliebiger Ausdruck."
"Do the step for every item, as in `card in hand`.":
  "Führt den Schritt für jedes Element aus, wie in `card in hand`."
"Do the step this many times.":
  "Wie oft der Schritt ausgeführt wird."
"Repeat the step until this holds. It is tested after each time.":
  "Wiederholt den Schritt, bis das gilt. Geprüft wird nach jedem Mal."
"Do the step only if this holds.":
  "Führt den Schritt nur aus, wenn das gilt."
"A question that ends in ?, or yes-or-no questions and conditions joined by `and`, `or` and `not`. It is tested if all else holds.":
  "Eine Frage, die mit ? endet, oder Ja-Nein-Fragen und Bedingungen, verbunden mit `and`, `or` und `not`. Geprüft wird sie, wenn alles andere gilt."
"The text of the question that `confirm` names, if it is not under `questions`.":
  "Der Text der Frage, die `confirm` nennt, wenn sie nicht unter `questions` steht."
"For `why`: a clause that says why this rule holds, such as `it has {coins} coins`.":
  "Für `why`: ein Teilsatz, der sagt, warum diese Regel gilt, etwa `es hat {coins} Münzen`."
"For `why`: a clause that says why this rule does not hold, or why the candidate `it` is passed over.":
  "Für `why`: ein Teilsatz, der sagt, warum diese Regel nicht gilt oder warum der Kandidat `it` übergangen wird."
"Tell the player what to do on the table.":
  "Sagt dem Spieler, was am Tisch zu tun ist."
"Tell the player what happened.":
  "Sagt dem Spieler, was geschehen ist."
"The question to ask, with its values in brackets if it takes any.":
  "Die Frage, die gestellt wird, mit etwaigen Werten in Klammern."
"The die to roll.":
  "Der Würfel, der geworfen wird."
"The deck to draw from. The cards go to its discards unless `keep` is true.":
  "Der Stapel, von dem gezogen wird. Die Karten kommen auf seine Ablage, außer `keep` ist `true`."
"The deck whose top cards are looked at and left there.":
  "Der Stapel, dessen oberste Karten angesehen und liegen gelassen werden."
"The deck to shuffle, with its discards; or a list, such as `deck.pile`.":
  "Der Stapel, der samt Ablage gemischt wird; oder eine Liste, etwa `deck.pile`."
"Actions, of which each possible one is done, in order.":
  "Aktionen, von denen jede mögliche der Reihe nach ausgeführt wird."
"Actions, of which the first possible one is done.":
  "Aktionen, von denen die erste mögliche ausgeführt wird."
"A value, whose cases are under `of`; or conditions, each with its steps. The first that holds is taken.":
  "Ein Wert, dessen Fälle unter `of` stehen; oder Bedingungen, jede mit ihren Schritten. Die erste, die gilt, wird genommen."
"The values of the `case`, each with its steps.":
  "Die Werte des `case`, jeder mit seinen Schritten."
"The grid on which to do the next possible action.":
  "Das Raster, auf dem die nächste mögliche Aktion ausgeführt wird."
"The grid whose marker is put on a scenario.":
  "Das Raster, dessen Marker auf ein Szenario gesetzt wird."
"The number of the scenario, from 1.":
  "Die Nummer des Szenarios, ab 1."
"The phase to go to at once.":
  "Die Phase, zu der es sofort geht."
"End the game. The winner is a value of the type `side`, a list of them, or what a priority list leaves tied.":
  "Beendet die Partie. Es gewinnt ein Wert des Typs `side`, eine Liste davon oder wer nach einer Prioritätsliste gleichauf liegt."
"The state or new name that gets the result. Without it, the question's or die's name is used.":
  "Der Teil des Spielstands oder neue Name, der das Ergebnis bekommt. Sonst gilt der Name der Frage oder des Würfels."
"How many. The result is then a list.":
  "Wie viele. Das Ergebnis ist dann eine Liste."
"What the program keeps track of. The player can correct all of it.":
  "Was das Programm sich merkt. Der Spieler kann alles davon korrigieren."
"The least that it may be.":
  "Der kleinste erlaubte Wert."
"The most that it may be.":
  "Der größte erlaubte Wert."
"It is worked out from this expression and never stored.":
  "Es wird aus diesem Ausdruck berechnet und nie gespeichert."
"The field by which this list is always kept in rising order.":
  "Das Feld, nach dem diese Liste immer aufsteigend sortiert bleibt."
"Names for expressions.":
  "Namen für Ausdrücke."
"The expression.":
  "Der Ausdruck."
"The values that must be given, in order, each with its type.":
  "Die Werte, die anzugeben sind, der Reihe nach und jeder mit seinem Typ."
"For the player aid: this rule in your own words. Its placeholders may name settings. `false` leaves the rule out.":
  "Für die Spielhilfe: diese Regel in deinen Worten. Platzhalter dürfen Einstellungen nennen. `false` lässt die Regel weg."
"The phases, which run in order. The game ends after the last.":
  "Die Phasen, die der Reihe nach ablaufen. Nach der letzten endet die Partie."
"The phase is skipped unless this holds.":
  "Die Phase wird übersprungen, wenn das nicht gilt."
"It is played this many times.":
  "Wie oft sie gespielt wird."
"The name of the state that counts the times, from 1.":
  "Der Name im Spielstand, der die Durchgänge zählt, ab 1."
"It is played once for each, as in `who in order`. The list is read again after each turn.":
  "Sie wird für jeden einmal gespielt, wie in `who in order`. Die Liste wird nach jedem Zug neu gelesen."
"It is played again until this holds or, with `turns`, until `all passed`.":
  "Sie wird wiederholt, bis das gilt, oder mit `turns` bis `all passed`."
"The round's first phase.":
  "Die erste Phase der Runde."
"Tell the player what happened, before the steps of `do`.":
  "Sagt dem Spieler vor den Schritten von `do`, was geschehen ist."
"Tell the player what to do on the table, before the steps of `do`.":
  "Sagt dem Spieler vor den Schritten von `do`, was am Tisch zu tun ist."
"First-match tables.":
  "Tabellen, in denen der erste Treffer zählt."
"Named rows. The first whose `when` holds gives the result.":
  "Benannte Zeilen. Die erste, deren `when` gilt, liefert das Ergebnis."
"The condition. A row without one always matches.":
  "Die Bedingung. Eine Zeile ohne trifft immer zu."
"The result.":
  "Das Ergebnis."
"For each kind of piece, the lists and decks in one of which it lies. `move` then needs no `from`.":
  "Für jede Art von Spielmaterial die Listen und Stapel, in denen es liegen kann. `move` braucht dann kein `from`."
"The names of the lists and decks.":
  "Die Namen der Listen und Stapel."
"A list or a deck.":
  "Eine Liste oder ein Stapel."
"Priority lists.":
  "Prioritätslisten."
"The priority list whose rungs come next: `discard`, `discard from cheap`, or `discard from cheap to weak`.":
  "Die Prioritätsliste, deren Kriterien als Nächstes kommen: `discard`, `discard from cheap` oder `discard from cheap to weak`."
"The list to choose from.":
  "Die Liste, aus der gewählt wird."
"Named rungs, in order. Each keeps the best, and the leftmost wins what is left.":
  "Benannte Kriterien, der Reihe nach. Jedes behält die besten, und vom Rest gewinnt, was am weitesten links liegt."
"The rung counts only if this holds.":
  "Das Kriterium zählt nur, wenn das gilt."
"Keep those for which this number is lowest.":
  "Behält die, bei denen diese Zahl am kleinsten ist."
"Keep those for which this number is highest.":
  "Behält die, bei denen diese Zahl am größten ist."
"Keep those for which this holds, if there are any.":
  "Behält die, für die das gilt, falls es welche gibt."
"Drop those for which this holds, unless that is all of them.":
  "Streicht die, für die das gilt, außer es sind alle."
"Keep those whose value comes first in `order`, or in its type.":
  "Behält die, deren Wert in `order` oder in seinem Typ zuerst kommt."
"The order for `by` or, without it, for the candidates themselves. What it leaves out comes last.":
  "Die Reihenfolge für `by` oder sonst für die Kandidaten selbst. Was darin fehlt, kommt zuletzt."
"Keep one at random. Write `random: true`.":
  "Behält zufällig einen. Schreib `random: true`."
"For `why`, on the last rung: a clause that says why the candidate `it` wins when a tie is left.":
  "Für `why`, am letzten Kriterium: ein Teilsatz, der sagt, warum der Kandidat `it` bei Gleichstand gewinnt."
"Grids of scenarios, each with a marker of the same name.":
  "Raster aus Szenarien, jedes mit einem gleichnamigen Marker."
"The scenarios, numbered from 1 in this order.":
  "Die Szenarien, in dieser Reihenfolge ab 1 nummeriert."
"Named rows. The first whose `when` holds is taken.":
  "Benannte Zeilen. Die erste, deren `when` gilt, wird genommen."
"The actions, one for each turn. One that is not possible is skipped.":
  "Die Aktionen, eine je Zug. Eine unmögliche wird übersprungen."
"The name of the scenario that comes next.":
  "Der Name des Szenarios, das als Nächstes kommt."
"What the Automa can do.":
  "Was der Automa tun kann."
"It is possible only if this holds.":
  "Sie ist nur möglich, wenn das gilt."
"Names, each for the choice of a priority list. It is not possible if one finds nothing.":
  "Namen, jeder für die Wahl einer Prioritätsliste. Findet eine nichts, ist die Aktion nicht möglich."
"The priority list.":
  "Die Prioritätsliste."
"What the player is asked.":
  "Was der Spieler gefragt wird."
"Unless this holds, it is not asked and its default is taken.":
  "Gilt das nicht, wird nicht gefragt, und die Vorgabe wird genommen."
"The question.":
  "Die Frage."
"The answer that a bare Enter gives.":
  "Die Antwort, die ein bloßes Enter gibt."
"The die that the program rolls if the player types `roll`, and in unattended play.":
  "Der Würfel, den das Programm wirft, wenn der Spieler `roll` tippt, und im automatischen Spiel."
"The values that may be answered; for a list, what its items come from.":
  "Die Werte, die als Antwort erlaubt sind; bei einer Liste, woher ihre Elemente stammen."
"Texts. Those that are corrections are applied by a bare Enter.":
  "Texte. Die, die Korrekturen sind, werden mit bloßem Enter übernommen."
"The answer in unattended play: `random`, an expression, one for each key, a list of values, or a list of steps that set `answer`.":
  "Die Antwort im automatischen Spiel: `random`, ein Ausdruck, einer je Schlüssel, eine Liste von Werten oder eine Liste von Schritten, die `answer` setzen."
"What the player may type at any question.":
  "Was der Spieler bei jeder Frage tippen darf."
"What it is for. `help` shows this.":
  "Wozu es dient. `help` zeigt das an."
"The questions at which it may be typed, if not at all of them.":
  "Die Fragen, bei denen man ihn tippen darf, wenn nicht bei allen."
"Sample values, as they are typed after the command.":
  "Beispielwerte, wie man sie nach dem Befehl tippt."
"The lines of the Automa's score. `total` is their sum.":
  "Die Zeilen der Wertung des Automa. `total` ist ihre Summe."
"Whose line it is: a side, several, or `all`. Without it, the Automa's or each bot's.":
  "Wem die Zeile gehört: einer Partei, mehreren oder `all`. Sonst dem Automa oder jedem Bot."
"A side.":
  "Eine Partei."
"Numbers that a simulation averages at each game's end.":
  "Zahlen, die eine Simulation am Ende jeder Partie mittelt."
"red, orange, yellow, green, teal, blue, purple, pink, brown, grey, black, white, or \"#rrggbb\" in quotes.":
  "`red`, `orange`, `yellow`, `green`, `teal`, `blue`, `purple`, `pink`, `brown`, `grey`, `black`, `white` oder \"#rrggbb\" in Anführungszeichen."
"A name from schema/icons.json, an emoji, or an image file such as coin.png.":
  "Ein Name aus schema/icons.json, ein Emoji oder eine Bilddatei wie coin.png."
"The settings that the set-up shows first.":
  "Die Einstellungen, die der Aufbau zuerst zeigt."
"A setting's name.":
  "Der Name einer Einstellung."
"The numbers under `state` that say how far the game has come.":
  "Die Zahlen unter `state`, die sagen, wie weit die Partie ist."
"The name of a piece of state.":
  "Der Name eines Teils des Spielstands."
"Types and data tables, by name.":
  "Typen und Datentabellen, nach Namen."
"The values that this number mostly has. They get buttons.":
  "Die Werte, die diese Zahl meistens hat. Sie bekommen Schaltflächen."
"A whole number.":
  "Eine ganze Zahl."
"A choice's values, by name.":
  "Die Werte des Typs, nach Namen."
"A record's fields, by name.":
  "Die Felder des Typs, nach Namen."
"Pieces of state, decks and grids, by name.":
  "Teile des Spielstands, Stapel und Raster, nach Namen."
"Settings, by name.":
  "Einstellungen, nach Namen."
"Commands, by name.":
  "Befehle, nach Namen."
"Actions, by name.":
  "Aktionen, nach Namen."
"Longer help, folded away until it is wanted. Its placeholders may name settings.":
  "Längere Hilfe, eingeklappt, bis man sie braucht. Platzhalter dürfen Einstellungen nennen."
"The numbered points of the help.":
  "Die nummerierten Punkte der Hilfe."
"One point. Quote it if it holds a colon.":
  "Ein Punkt. Setz ihn in Anführungszeichen, wenn er einen Doppelpunkt enthält."
"An image file for the help: PNG, JPEG, GIF, WebP or SVG.":
  "Eine Bilddatei für die Hilfe: PNG, JPEG, GIF, WebP oder SVG."
"Phases, by name.":
  "Phasen, nach Namen."
"Questions, by name.":
  "Fragen, nach Namen."
"The variant's short name: letters, digits, - and _.":
  "Der Kurzname der Variante: Buchstaben, Ziffern, - und _."
"Its name, as players see it. Without one, the id is shown.":
  "Ihr Name, wie ihn Spieler sehen. Ohne ihn wird die id gezeigt."
"The game or variant that this changes, by name or by path.":
  "Das Spiel oder die Variante, die geändert wird, als Name oder Pfad."
"A sentence on what it does.":
  "Ein Satz dazu, was sie bewirkt."
"Settings and their new values.":
  "Einstellungen und ihre neuen Werte."
"Data tables and the files that hold their rows.":
  "Datentabellen und die Dateien mit ihren Zeilen."
"A CSV or .xlsx file.":
  "Eine CSV- oder .xlsx-Datei."
"Paths that exist, each with what replaces it.":
  "Vorhandene Pfade, jeder mit dem, was ihn ersetzt."
"Paths that do not exist yet, each with its content.":
  "Pfade, die es noch nicht gibt, jeder mit seinem Inhalt."
"Sentences of the rules, or a part of each, with the sentence that takes its place.":
  "Sätze der Regeln oder je ein Stück davon, mit dem Satz, der an ihre Stelle tritt."
"The new sentence.":
  "Der neue Satz."
"Paths to take out.":
  "Pfade, die entfernt werden."
"A path.":
  "Ein Pfad."
"Each example under a name that says what it shows.":
  "Jedes Beispiel unter einem Namen, der sagt, was es zeigt."
"Settings for this example.":
  "Einstellungen für dieses Beispiel."
"The level for this example.":
  "Die Stufe für dieses Beispiel."
"The seed. It is 1 unless given.":
  "Der Startwert des Zufalls. Ohne Angabe ist er 1."
"The phase in which it starts. It is the first unless given.":
  "Die Phase, in der es beginnt. Ohne Angabe ist es die erste."
"State at the start, by path, such as `coins` or `threats.red`.":
  "Der Spielstand am Anfang, nach Pfaden, etwa `coins` oder `threats.red`."
"The next results of each die.":
  "Die nächsten Ergebnisse jedes Würfels."
"The cards that a shuffle puts on top of each deck or list, or that come first out of a bag.":
  "Die Karten, die nach dem Mischen auf jedem Stapel oder jeder Liste oben liegen oder zuerst aus einem Beutel kommen."
"The cards, from the top.":
  "Die Karten, von oben."
"What is typed. A bare Enter is \"\".":
  "Was getippt wird. Ein bloßes Enter ist \"\"."
"One line.":
  "Eine Zeile."
"Paths of state and expressions, each with its value at the end; or conditions that must then hold.":
  "Pfade des Spielstands und Ausdrücke, jeder mit seinem Wert am Ende; oder Bedingungen, die dann gelten müssen."
"A condition.":
  "Eine Bedingung."
"Texts that must be said, in this order.":
  "Texte, die in dieser Reihenfolge gesagt werden müssen."
"Texts that must not be said.":
  "Texte, die nicht gesagt werden dürfen."
"The question that is pending at the end.":
  "Die Frage, die am Ende offen ist."
"The last line must be refused, with this text in the reason.":
  "Die letzte Zeile muss abgelehnt werden, mit diesem Text in der Begründung."
"The paths of rules that must fire.":
  "Die Pfade der Regeln, die auslösen müssen."
"Score lines, or `total`, at the end.":
  "Wertungszeilen oder `total`, am Ende."
"The side that has won, or those that share the win.":
  "Die Partei, die gewonnen hat, oder die, die sich den Sieg teilen."
"The language, and who translated it.":
  "Die Sprache, und wer übersetzt hat."
"Each English text, exactly, with its translation.":
  "Jeder englische Text, wortgenau, mit seiner Übersetzung."
"The translation, with the same placeholders.":
  "Die Übersetzung, mit denselben Platzhaltern."
"Names of state, rules and commands, each with its translation.":
  "Namen von Spielstand, Regeln und Befehlen, jeder mit seiner Übersetzung."
"The translated name.":
  "Der übersetzte Name."
"For each type, its values.":
  "Für jeden Typ seine Werte."
"Each value with its word.":
  "Jeder Wert mit seinem Wort."
"The word, or a list of the word and the letters that stand for it.":
  "Das Wort, oder eine Liste aus dem Wort und den Buchstaben, die dafür stehen."

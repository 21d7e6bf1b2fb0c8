# German, model-translated. The English is each key's description in schema/.
ruleset: Die Regeln eines Automa.
ruleset.format: "Die Version des Dateiformats. Schreib `format: 1`."
ruleset.id: "Der Kurzname des Regelwerks: Buchstaben, Ziffern, - und _."
ruleset.title: Der Name des Spiels.
ruleset.about: Ein Satz dazu, was das ist und von wem die Regeln sind.
ruleset.printed: Diese Regeln folgen einem gedruckten Blatt, darum nennt `why more` jede „wie gedruckt“, wenn sie nicht markiert ist.
ruleset.unattended: Die Variante, die im automatischen Spiel dazukommt, oder `false`, wenn diese Regeln einen Spieler brauchen.
ruleset.auto: Mit `random` antwortet das automatische Spiel zufällig, wo eine Frage kein `auto` oder `roll` hat.
ruleset.include: Dateien mit weiteren Abschnitten dieser Regeln.
ruleset.include.items: Der Pfad einer Datei, von dieser aus.
ruleset.settings: Werte, die eine Stufe, eine Variante oder `--set` ändern kann.
ruleset.settings.additionalProperties: Eine Einstellung.
ruleset.settings.additionalProperties.default: Der Wert, solange nichts ihn ändert.
ruleset.settings.additionalProperties.about: Was es bedeutet.
ruleset.bots: Mehrere Bots, die nach diesen Regeln spielen.
ruleset.bots.names: Die Bots, in der Reihenfolge, in der sie ins Spiel kommen.
ruleset.bots.names.items: Der Name eines Bots, in einem Wort.
ruleset.bots.own: Spielstand, Stapel, Raster, Würfel und Einstellungen, die jeder Bot für sich hat.
ruleset.bots.own.items: Ein Name.
ruleset.default_level: Die Stufe, die gilt, wenn keine gewählt wird.
ruleset.levels: Schwierigkeitsstufen.
ruleset.levels.additionalProperties: Die Einstellungen, die diese Stufe ändert, und ihr `about`, `ruling` oder `unchecked`.
ruleset.types: Die Arten von Dingen im Spiel.
ruleset.types.additionalProperties: Ein anderer Name für einen Typ, einige benannte Werte oder ein Datensatz mit Feldern.
ruleset.types.additionalProperties.values: "Die Werte der Reihe nach: eine Liste von Namen oder Zahlen, ein Bereich wie 1..12 oder jeder Name mit seinen Buchstaben."
ruleset.types.additionalProperties.values.additionalProperties: Die Buchstaben des Werts, oder `typed` und seine Felder.
ruleset.types.additionalProperties.values.additionalProperties.typed: Die Buchstaben oder Zeichen, die man dafür tippen darf.
ruleset.types.additionalProperties.values.items: "Ein Name: Buchstaben, Ziffern und _, mit einem Buchstaben am Anfang. Oder eine Zahl oder ein Zahlenbereich."
ruleset.types.additionalProperties.paths: "Macht aus den Werten einen Spielplan. Jeder Weg steht einmal da, wie in `[1-2-3, 3-keep]` oder `1: [2, 3]`."
ruleset.types.additionalProperties.typed: Wie man einen Wert mit Feldern tippen kann, etwa "{colour}{price}".
ruleset.types.additionalProperties.typed.items: Wie man einen Wert mit Feldern tippen kann, etwa "{colour}{price}".
ruleset.types.additionalProperties.shown: Wie ein Wert mit Feldern angezeigt wird, etwa "{colour} {price}".
ruleset.dice: Würfel, die das Programm werfen kann.
ruleset.dice.additionalProperties: Ein Würfel.
ruleset.dice.additionalProperties.faces: Ein Bereich wie 1..6, eine Liste von Seiten oder ein Ausdruck, der sie bei jedem Wurf liefert.
ruleset.data: Datentabellen, für Stapel und zum Nachschlagen.
ruleset.data.additionalProperties: Eine Datentabelle.
ruleset.data.additionalProperties.unique: Die Spalten, in denen kein Wert zweimal vorkommen darf.
ruleset.data.additionalProperties.unique.items: Die Spalten, in denen kein Wert zweimal vorkommen darf.
ruleset.data.additionalProperties.rows: Die Zeilen.
ruleset.data.additionalProperties.file: Eine CSV- oder .xlsx-Datei mit den Zeilen.
ruleset.data.additionalProperties.rows_needed: Wie viele Zeilen eine Partie braucht.
ruleset.data.additionalProperties.shown: Wie eine Zeile angezeigt wird.
ruleset.data.additionalProperties.stand_in: Kennzeichnet die Zeilen als erfunden. Das wird bei jedem Start gesagt, bis andere geladen werden.
ruleset.decks: Stapel und Beutel, die das Programm führt. Jeder hat `pile` und `discards`.
ruleset.decks.additionalProperties: Ein Stapel.
ruleset.decks.additionalProperties.cards: "Der Name einer Datentabelle oder die Karten selbst: Texte oder jede mit ihren Spalten. Oder ein Ausdruck; oder, mit `of`, Werte."
ruleset.decks.additionalProperties.quantity: "Wie oft es jede Karte gibt: der Name einer Spalte oder ein beliebiger Ausdruck."
ruleset.decks.additionalProperties.stacked_by: "Die Spalte mit der Stufe jeder Karte. Zu Beginn liegt die niedrigste Stufe oben, und jede ist für sich gemischt."
ruleset.decks.additionalProperties.shuffle_after: "Die Spalte, die die Karten markiert, nach denen der Stapel mit seiner Ablage gemischt wird."
ruleset.decks.additionalProperties.used_once: "Die Spalte, die die Karten markiert, die nach dem Ziehen aus dem Spiel kommen."
ruleset.decks.additionalProperties.bag: Jedes Ziehen ist zufällig.
ruleset.decks.additionalProperties.show: Es gehört zum Überblick.
ruleset.decks.additionalProperties.when_empty: "`reshuffle`, die Vorgabe, oder die Schritte für den Fall, dass eine Karte gebraucht wird und der Stapel leer ist."
ruleset.state: Was das Programm sich merkt. Der Spieler kann alles davon korrigieren.
ruleset.state.additionalProperties: Ein Teil des Spielstands.
ruleset.state.additionalProperties.start: Sein erster Wert. Er darf Einstellungen, Daten und anderen Spielstand lesen.
ruleset.state.additionalProperties.min: Der kleinste erlaubte Wert.
ruleset.state.additionalProperties.max: Der größte erlaubte Wert.
ruleset.state.additionalProperties.is: Es wird aus diesem Ausdruck berechnet und nie gespeichert.
ruleset.state.additionalProperties.sorted_by: Das Feld, nach dem diese Liste immer aufsteigend sortiert bleibt.
ruleset.state.additionalProperties.show: Es gehört zum Überblick.
ruleset.state.additionalProperties.hidden: Spieler und Programme sehen es nicht.
ruleset.state.additionalProperties.as_list: Programme erhalten dieses `T by K` als Liste.
ruleset.terms: Namen für Ausdrücke.
ruleset.terms.additionalProperties: Ein Ausdruck, oder `is` mit Einzelheiten.
ruleset.terms.additionalProperties.is: Der Ausdruck.
ruleset.flow: Die Phasen, die der Reihe nach ablaufen. Nach der letzten endet die Partie.
ruleset.flow.additionalProperties: Eine Phase.
ruleset.flow.additionalProperties.when: Die Phase wird übersprungen, wenn das nicht gilt.
ruleset.flow.additionalProperties.as_soon_as: "Sobald das gilt, geht es sofort mit dieser Phase weiter, etwa wenn das Spiel vorzeitig endet."
ruleset.flow.additionalProperties.repeat: Macht aus den Phasen von einer früheren bis zu dieser eine Runde.
ruleset.flow.additionalProperties.repeat.from: Die erste Phase der Runde.
ruleset.tables: Tabellen, in denen der erste Treffer zählt.
ruleset.tables.additionalProperties: Benannte Zeilen. Die erste, deren `when` gilt, liefert das Ergebnis.
ruleset.tables.additionalProperties.additionalProperties: Eine Zeile.
ruleset.tables.additionalProperties.additionalProperties.when: Die Bedingung. Eine Zeile ohne trifft immer zu.
ruleset.tables.additionalProperties.additionalProperties.gives: Das Ergebnis.
ruleset.places: Für jede Art von Spielmaterial die Listen und Stapel, in denen es liegen kann. `move` braucht dann kein `from`.
ruleset.places.additionalProperties: Die Namen der Listen und Stapel.
ruleset.places.additionalProperties.items: Eine Liste oder ein Stapel.
ruleset.priorities: Prioritätslisten.
ruleset.priorities.additionalProperties: Eine Prioritätsliste.
ruleset.priorities.additionalProperties.then: "Die Prioritätsliste, deren Kriterien als Nächstes kommen: `discard`, `discard from cheap` oder `discard from cheap to weak`."
ruleset.priorities.additionalProperties.among: Die Liste, aus der gewählt wird.
ruleset.priorities.additionalProperties.prefer: Benannte Kriterien, der Reihe nach. Jedes behält die besten, und vom Rest gewinnt, was am weitesten links liegt.
ruleset.priorities.additionalProperties.prefer.additionalProperties: Ein Kriterium.
ruleset.priorities.additionalProperties.prefer.additionalProperties.when: Das Kriterium zählt nur, wenn das gilt.
ruleset.priorities.additionalProperties.prefer.additionalProperties.lowest: Behält die, bei denen diese Zahl am kleinsten ist.
ruleset.priorities.additionalProperties.prefer.additionalProperties.highest: Behält die, bei denen diese Zahl am größten ist.
ruleset.priorities.additionalProperties.prefer.additionalProperties.favour: Behält die, für die das gilt, falls es welche gibt.
ruleset.priorities.additionalProperties.prefer.additionalProperties.avoid: Streicht die, für die das gilt, außer es sind alle.
ruleset.priorities.additionalProperties.prefer.additionalProperties.by: Behält die, deren Wert in `order` oder in seinem Typ zuerst kommt.
ruleset.priorities.additionalProperties.prefer.additionalProperties.order: Die Reihenfolge für `by` oder sonst für die Kandidaten selbst. Was darin fehlt, kommt zuletzt.
ruleset.priorities.additionalProperties.prefer.additionalProperties.random: "Behält zufällig einen. Schreib `random: true`."
ruleset.priorities.additionalProperties.prefer.additionalProperties.because_tie: "Für `why`, am letzten Kriterium: ein Teilsatz, der sagt, warum der Kandidat `it` bei Gleichstand gewinnt."
ruleset.grids: Raster aus Szenarien, jedes mit einem gleichnamigen Marker.
ruleset.grids.additionalProperties: Ein Raster.
ruleset.grids.additionalProperties.scenarios: Die Szenarien, in dieser Reihenfolge ab 1 nummeriert.
ruleset.grids.additionalProperties.scenarios.additionalProperties: Benannte Zeilen. Die erste, deren `when` gilt, wird genommen.
ruleset.grids.additionalProperties.scenarios.additionalProperties.additionalProperties: Eine Zeile.
ruleset.grids.additionalProperties.scenarios.additionalProperties.additionalProperties.when: Die Bedingung. Eine Zeile ohne trifft immer zu.
ruleset.grids.additionalProperties.scenarios.additionalProperties.additionalProperties.do: Die Aktionen, eine je Zug. Eine unmögliche wird übersprungen.
ruleset.grids.additionalProperties.scenarios.additionalProperties.additionalProperties.do.items: Die Aktionen, eine je Zug. Eine unmögliche wird übersprungen.
ruleset.grids.additionalProperties.scenarios.additionalProperties.additionalProperties.then: Der Name des Szenarios, das als Nächstes kommt.
ruleset.grids.additionalProperties.stuck: Was geschieht, wenn der Marker zu einem Szenario zurückkehrt, ohne dass etwas getan wurde.
ruleset.grids.additionalProperties.stuck.do: Aktionen, von denen die erste mögliche ausgeführt wird.
ruleset.grids.additionalProperties.stuck.do.items: Aktionen, von denen die erste mögliche ausgeführt wird.
ruleset.grids.additionalProperties.stuck.then: Der Name des Szenarios, das als Nächstes kommt.
ruleset.actions: Was der Automa tun kann.
ruleset.actions.additionalProperties: Eine Aktion.
ruleset.actions.additionalProperties.needs: Sie ist nur möglich, wenn das gilt.
ruleset.actions.additionalProperties.choose: Namen, jeder für die Wahl einer Prioritätsliste. Findet eine nichts, ist die Aktion nicht möglich.
ruleset.actions.additionalProperties.choose.additionalProperties: Die Prioritätsliste.
ruleset.actions.additionalProperties.otherwise: Schritte, die stattdessen getan werden, wenn sie nicht möglich ist.
ruleset.questions: Was der Spieler gefragt wird.
ruleset.questions.additionalProperties: Eine Frage.
ruleset.questions.additionalProperties.when: Gilt das nicht, wird nicht gefragt, und die Vorgabe wird genommen.
ruleset.questions.additionalProperties.text: Die Frage.
ruleset.$defs.default: Die Antwort, die ein bloßes Enter gibt.
ruleset.questions.additionalProperties.example: Eine Beispielantwort, wie sie getippt wird.
ruleset.questions.additionalProperties.roll: Der Würfel, den das Programm wirft, wenn der Spieler `roll` tippt, und im automatischen Spiel.
ruleset.$defs.among: Die Werte, die als Antwort erlaubt sind; bei einer Liste, woher ihre Elemente stammen.
ruleset.questions.additionalProperties.suggests: Wahrscheinliche Antworten, die eine Taste bekommen; ein Ausdruck, der sie liefert, oder eine Liste von Reihen. Jede andere Antwort bleibt möglich.
ruleset.questions.additionalProperties.suggests.items: Eine Reihe.
ruleset.questions.additionalProperties.suggests.items.field: Das Feld der Antwort, das sie füllt. Ohne es die ganze Antwort.
ruleset.questions.additionalProperties.suggests.items.label: Wie die Reihe heißt.
ruleset.questions.additionalProperties.suggests.items.among: Was es zu tippen gibt.
ruleset.questions.additionalProperties.suggests.items.gives: Die Antwort für `it`. Ohne sie ist `it` die Antwort.
ruleset.questions.additionalProperties.suggests.items.text: Die Worte auf der Taste für `it`.
ruleset.questions.additionalProperties.keeps: Wo sich eine Wirkung für jedes Mal merken lässt, sodass `offers` sie findet.
ruleset.questions.additionalProperties.keeps.in: Eine Liste von Datensätzen im Spielstand.
ruleset.questions.additionalProperties.keeps.at: Die Plätze in dieser Liste, ab 1, der Teile, die jetzt wirken.
ruleset.questions.additionalProperties.keeps.field: Ihr Feld vom Typ `maybe text`.
ruleset.looks.questions.additionalProperties.changes: Die Zahlen im Spielstand, die eine Wirkung hier ändern kann, die wahrscheinlichste zuerst.
ruleset.looks.questions.additionalProperties.changes.items: Der Name eines Teils des Spielstands.
ruleset.looks.questions.additionalProperties.buttons: Die Befehle, die bei dieser Frage eine Schaltfläche haben.
ruleset.looks.questions.additionalProperties.buttons.items: Der Name eines Befehls.
ruleset.looks.state.additionalProperties: Wie es gezeichnet wird, und wie man eine Änderung sagt.
ruleset.looks.state.additionalProperties.on_gain: Was man sagt, wenn diese Zahl um `{n}` steigt, ohne Punkt am Ende.
ruleset.looks.state.additionalProperties.on_loss: Was man sagt, wenn diese Zahl um `{n}` sinkt, ohne Punkt am Ende.
ruleset.questions.additionalProperties.offers: Texte. Die, die Korrekturen sind, werden mit bloßem Enter übernommen.
ruleset.$defs.auto: "Die Antwort im automatischen Spiel: `random`, ein Ausdruck, einer je Schlüssel, eine Liste von Werten oder eine Liste von Schritten, die `answer` setzen."
ruleset.commands: Was der Spieler bei jeder Frage tippen darf.
ruleset.commands.additionalProperties: Ein Befehl.
ruleset.commands.additionalProperties.about: Wozu es dient. `help` zeigt das an.
ruleset.commands.additionalProperties.at: Die Fragen, bei denen man ihn tippen darf, wenn nicht bei allen.
ruleset.commands.additionalProperties.at.items: Die Fragen, bei denen man ihn tippen darf, wenn nicht bei allen.
ruleset.commands.additionalProperties.among: Für jeden Wert, den er nimmt, die Liste, aus der er stammen muss. Die App bietet den Befehl an, wenn man ein solches Teil antippt.
ruleset.commands.additionalProperties.among.additionalProperties: Die Liste, aus der dieser Wert stammen muss.
ruleset.commands.additionalProperties.example: Beispielwerte, wie man sie nach dem Befehl tippt.
ruleset.score: Die Zeilen der Wertung des Automa. `total` ist ihre Summe.
ruleset.score.additionalProperties: Ein Ausdruck, oder `is` mit Einzelheiten.
ruleset.score.additionalProperties.is: Der Ausdruck.
ruleset.score.additionalProperties.side: "Wem die Zeile gehört: einer Partei, mehreren oder `all`. Sonst dem Automa oder jedem Bot."
ruleset.score.additionalProperties.side.items: Eine Partei.
ruleset.measures: Zahlen, die eine Simulation am Ende jeder Partie mittelt.
ruleset.measures.additionalProperties: Ein Ausdruck, oder `is` mit Einzelheiten.
ruleset.measures.additionalProperties.is: Der Ausdruck.
ruleset.looks: Wie die App das Spiel zeichnet, und längere Hilfe. Nichts davon ändert eine Regel.
ruleset.looks.game: Das Spiel selbst.
ruleset.looks.set_up: Die Einstellungen, die der Aufbau zuerst zeigt.
ruleset.looks.set_up.items: Der Name einer Einstellung.
ruleset.looks.progress: Die Zahlen unter `state`, die sagen, wie weit die Partie ist.
ruleset.looks.progress.items: Der Name eines Teils des Spielstands.
ruleset.looks.turns: Wo der Spielstand sagt, wer am Zug ist.
ruleset.looks.turns.order: Der Teil des Spielstands, der die Seiten aufzählt, eine für jeden Zug der Runde.
ruleset.looks.turns.at: Der Teil des Spielstands mit der Nummer des laufenden Zugs, oder 0 außerhalb der Züge.
ruleset.looks.ways: Die Spielweisen, nach der Kennung einer Variante oder `usual` für keine. Die erste wird vorgeschlagen.
ruleset.looks.ways.additionalProperties: Eine Spielweise.
ruleset.looks.ways.additionalProperties.label: Ihr Titel.
ruleset.looks.ways.additionalProperties.help: Was sie vom Spieler verlangt.
ruleset.looks.types: Typen und Datentabellen, nach Namen.
ruleset.looks.types.additionalProperties: Wie dieser Typ gezeichnet wird.
ruleset.looks.types.additionalProperties.text: Wie die App einen Wert mit Feldern zeigt, anstelle seines `shown`.
ruleset.looks.types.additionalProperties.values: Die Werte des Typs, nach Namen.
ruleset.looks.types.additionalProperties.fields: Die Felder des Typs, nach Namen.
ruleset.looks.state: Teile des Spielstands, Stapel und Raster, nach Namen.
ruleset.looks.settings: Einstellungen, nach Namen.
ruleset.looks.terms: Begriffe, nach Namen.
ruleset.looks.terms.additionalProperties: Eine Beschriftung.
ruleset.looks.commands: Befehle, nach Namen.
ruleset.looks.commands.additionalProperties: Eine Farbe, ein Symbol und eine Beschriftung.
ruleset.looks.commands.additionalProperties.takes: Die Werte, die er nimmt, mit Namen.
ruleset.looks.commands.additionalProperties.takes.additionalProperties: Wie es im Formular der App heißt.
ruleset.looks.actions: Aktionen, nach Namen.
ruleset.looks.flow: Phasen, nach Namen.
ruleset.looks.questions: Fragen, nach Namen.
ruleset.looks.questions.additionalProperties: Wie die Antwort gezeichnet wird, und Hilfe.
ruleset.looks.questions.additionalProperties.text: Die Frage, wie die App sie stellt, wo nichts getippt wird. Sie darf die Platzhalter des eigenen Fragetexts nutzen.
ruleset.looks.questions.additionalProperties.label: Die Worte auf der Schaltfläche zum Weitergehen oder, neben einer Vorgabe, auf der für die anderen Antworten.
ruleset.$defs.type: "Ein Typ: `number`, `number 1..6`, `yes or no`, `text`, `action`, ein Name aus `types`, `list of T`, `list of 3 T`, `maybe T` oder `T by K`."
ruleset.$defs.takes: Die Werte, die anzugeben sind, der Reihe nach und jeder mit seinem Typ.
ruleset.$defs.about: "Für die Spielhilfe: diese Regel in deinen Worten. Platzhalter dürfen Einstellungen nennen. `false` lässt die Regel weg."
ruleset.$defs.because: "Für `why`: ein Teilsatz, der sagt, warum diese Regel gilt, etwa `es hat {coins} Münzen`."
ruleset.$defs.because_not: "Für `why`: ein Teilsatz, der sagt, warum diese Regel nicht gilt oder warum der Kandidat `it` übergangen wird."
ruleset.$defs.ruling: Kennzeichnet das als deine eigene Entscheidung, wo die gedruckten Regeln schweigen, und sagt, warum.
ruleset.$defs.unchecked: Kennzeichnet das als Angabe, die nicht mit dem gedruckten Spiel verglichen wurde.
ruleset.$defs.times: Wie oft sie gespielt wird.
ruleset.$defs.counter: Der Name im Spielstand, der die Durchgänge zählt, ab 1.
ruleset.$defs.turns: Sie wird für jeden einmal gespielt, wie in `who in order`. Die Liste wird nach jedem Zug neu gelesen.
ruleset.$defs.until: Sie wird wiederholt, bis das gilt, oder mit `turns` bis `all passed`.
ruleset.$defs.before: Schritte, die zuerst kommen. Für Varianten gedacht.
ruleset.$defs.note: Sagt dem Spieler vor den Schritten von `do`, was geschehen ist.
ruleset.$defs.say: Sagt dem Spieler vor den Schritten von `do`, was am Tisch zu tun ist.
ruleset.$defs.do: Die Schritte.
ruleset.$defs.after: Schritte, die zuletzt kommen, auch wenn `go` die anderen abbricht. Für Varianten gedacht.
ruleset.$defs.checks: Benannte Bedingungen, die gelten müssen, jede mit dem, was der Spieler sonst zu hören bekommt.
ruleset.$defs.checks.additionalProperties: Eine Prüfung.
ruleset.$defs.checks.additionalProperties.needs: Die Bedingung.
ruleset.$defs.checks.additionalProperties.else: Warum die Eingabe abgelehnt wird.
ruleset.$defs.fields: Die Felder der Reihe nach, jedes mit seinem Typ.
ruleset.$defs.fields.additionalProperties: Der Typ eines Felds.
ruleset.$defs.fields.additionalProperties.hidden: Spieler und Programme sehen es nicht.
ruleset.$defs.colour: '`red`, `orange`, `yellow`, `green`, `teal`, `blue`, `purple`, `pink`, `brown`, `grey`, `black`, `white` oder "#rrggbb" in Anführungszeichen.'
ruleset.$defs.icon: Ein Name aus docs/icons.md, ein Emoji oder eine Bilddatei wie coin.png.
ruleset.$defs.shape: Es wird als Karte, Würfel oder Marker gezeichnet.
ruleset.$defs.usual: Die Werte, die diese Zahl meistens hat. Sie bekommen Schaltflächen.
ruleset.$defs.usual.items: Eine ganze Zahl.
ruleset.$defs.label: Wie die App es nennt, anstelle seines Namens.
ruleset.$defs.help: Längere Hilfe, eingeklappt, bis man sie braucht. Platzhalter dürfen Einstellungen nennen.
ruleset.$defs.points: Die nummerierten Punkte der Hilfe.
ruleset.$defs.points.items: Ein Punkt. Setz ihn in Anführungszeichen, wenn er einen Doppelpunkt enthält.
ruleset.$defs.image: "Eine Bilddatei für die Hilfe: PNG, JPEG, GIF, WebP oder SVG."
ruleset.$defs.look: Eine Farbe und ein Symbol.
ruleset.$defs.look_of_value: Eine Farbe, ein Symbol und eine Beschriftung, bei Zahlen auch eine Form und übliche Werte.
ruleset.$defs.look_with_help: Eine Farbe, ein Symbol und Hilfe.
ruleset.$defs.look_with_help.heading: Wie die App den Schritt nennt, der an der `pause` endet.
ruleset.$defs.look_with_help.pause: Die App hält nach dem an, was dies sagt, mit diesen Worten auf der Taste, die weitergeht.
ruleset.$defs.in_sight: Die Teile des Spielstands, die bei diesem Schritt zu sehen sind.
ruleset.$defs.in_sight.items: Der Name eines Teils des Spielstands.
ruleset.$defs.confirm: Eine Frage, die mit ? endet, oder Ja-Nein-Fragen und Bedingungen, verbunden mit `and`, `or` und `not`. Geprüft wird sie, wenn alles andere gilt.
ruleset.$defs.question: Der Text der Frage, die `confirm` nennt, wenn sie nicht unter `questions` steht.
ruleset.$defs.step: "Ein Schritt: eine Zeile wie `coins += 2` oder der Name einer Aktion, oder ein Verb wie `say` oder `ask` mit seinen Einzelheiten."
ruleset.$defs.steps: Eine Liste von Schritten, oder ein einzelner.
ruleset.$defs.steps.each: Führt den Schritt für jedes Element aus, wie in `card in hand`.
ruleset.$defs.steps.repeat: Wie oft der Schritt ausgeführt wird.
ruleset.$defs.steps.until: "Wiederholt den Schritt, bis das gilt. Geprüft wird nach jedem Mal. Neben `draw` darf es eine Frage sein."
ruleset.$defs.steps.if: Führt den Schritt nur aus, wenn das gilt.
ruleset.$defs.steps.else: Was geschieht, wenn das `if` oder das `confirm` nicht zutrifft.
ruleset.$defs.steps.do: Schritte, die der Reihe nach getan werden.
ruleset.$defs.steps.say: Sagt dem Spieler, was am Tisch zu tun ist.
ruleset.$defs.steps.note: Sagt dem Spieler, was geschehen ist.
ruleset.$defs.steps.ask: "Was der Spieler gefragt oder worauf gewartet wird, in Worten; oder der Name einer Frage, mit etwaigen Werten in Klammern."
ruleset.$defs.steps.one_of: "Aktionen, von denen eine mögliche zufällig ausgeführt wird. Mit `into` eine beliebige Liste, aus der ein Eintrag zufällig gewählt wird."
ruleset.$defs.steps.roll: Der Würfel, der geworfen wird.
ruleset.$defs.steps.draw: Der Stapel, von dem gezogen wird. Die Karten kommen auf seine Ablage, außer `keep` ist `true`.
ruleset.$defs.steps.peek: Der Stapel, dessen oberste Karten angesehen und liegen gelassen werden.
ruleset.$defs.steps.shuffle: Der Stapel, der samt Ablage gemischt wird; oder eine Liste, etwa `deck.pile`.
ruleset.$defs.steps.do_all: Aktionen, von denen jede mögliche der Reihe nach ausgeführt wird.
ruleset.$defs.steps.try: Aktionen, von denen die erste mögliche ausgeführt wird.
ruleset.$defs.steps.case: Ein Wert, dessen Fälle unter `of` stehen; oder Bedingungen, jede mit ihren Schritten. Die erste, die gilt, wird genommen.
ruleset.$defs.steps.case.additionalProperties: Die Schritte für diese Bedingung.
ruleset.$defs.steps.of: Die Werte des `case`, jeder mit seinen Schritten.
ruleset.$defs.steps.of.additionalProperties: Die Schritte für diesen Wert, oder [] für keine.
ruleset.$defs.steps.otherwise: "Was geschieht, wenn keine Aktion möglich ist oder keine Karte und kein `case` passt."
ruleset.$defs.steps.play: Das Raster, auf dem die nächste mögliche Aktion ausgeführt wird.
ruleset.$defs.steps.start: Das Raster, dessen Marker auf ein Szenario gesetzt wird.
ruleset.$defs.steps.at: Die Nummer des Szenarios, ab 1.
ruleset.$defs.steps.go: Die Phase, zu der es sofort geht.
ruleset.$defs.steps.winner: Beendet die Partie. Es gewinnt ein Wert des Typs `side`, eine Liste davon oder wer nach einer Prioritätsliste gleichauf liegt.
ruleset.$defs.steps.into: Der Teil des Spielstands oder neue Name, der das Ergebnis bekommt. Sonst gilt der Name der Frage oder des Würfels.
ruleset.$defs.steps.count: Wie viele. Das Ergebnis ist dann eine Liste.
ruleset.$defs.steps.distinct: Keine zwei Würfe sind gleich.
ruleset.$defs.steps.keep: Die gezogenen Karten kommen nicht auf die Ablage.
variant: Änderungen an einem Regelwerk.
variant.format: "Die Version des Dateiformats. Schreib `format: 1`."
variant.id: "Der Kurzname der Variante: Buchstaben, Ziffern, - und _."
variant.title: Ihr Name, wie ihn Spieler sehen. Ohne ihn wird die id gezeigt.
variant.extends: Das Spiel oder die Variante, die geändert wird, als Name oder Pfad.
variant.about: Ein Satz dazu, was sie bewirkt.
variant.set: Einstellungen und ihre neuen Werte.
variant.data: Datentabellen und die Dateien mit ihren Zeilen.
variant.data.additionalProperties: Eine CSV- oder .xlsx-Datei.
variant.change: Vorhandene Pfade, jeder mit dem, was ihn ersetzt.
variant.add: Pfade, die es noch nicht gibt, jeder mit seinem Inhalt.
variant.add.additionalProperties: Der Inhalt; oder `value`, mit `before` oder `after`, wo die Reihenfolge zählt.
variant.add.additionalProperties.before: Der Nachbar, vor dem es steht.
variant.add.additionalProperties.after: Der Nachbar, nach dem es steht.
variant.add.additionalProperties.value: Der Inhalt.
variant.reword: Sätze der Regeln oder je ein Stück davon, mit dem Satz, der an ihre Stelle tritt.
variant.reword.additionalProperties: Der neue Satz.
variant.remove: Pfade, die entfernt werden.
variant.remove.items: Ein Pfad.
examples: Beispiele für `automa test`.
examples.format: "Die Version des Dateiformats. Schreib `format: 1`."
examples.examples: Jedes Beispiel unter einem Namen, der sagt, was es zeigt.
examples.examples.additionalProperties: Ein Beispiel.
examples.examples.additionalProperties.set: Einstellungen für dieses Beispiel.
examples.examples.additionalProperties.level: Die Stufe für dieses Beispiel.
examples.examples.additionalProperties.seed: Der Startwert des Zufalls. Ohne Angabe ist er 1.
examples.examples.additionalProperties.phase: Die Phase, in der es beginnt. Ohne Angabe ist es die erste.
examples.examples.additionalProperties.given: Der Spielstand am Anfang, nach Pfaden, etwa `coins` oder `threats.red`.
examples.examples.additionalProperties.rolls: Die nächsten Ergebnisse jedes Würfels.
examples.examples.additionalProperties.rolls.additionalProperties: Eine Liste von Ergebnissen.
examples.examples.additionalProperties.shuffles: Die Karten, die nach dem Mischen auf jedem Stapel oder jeder Liste oben liegen oder zuerst aus einem Beutel kommen.
examples.examples.additionalProperties.shuffles.additionalProperties: Die Karten, von oben.
examples.examples.additionalProperties.lines: Was getippt wird. Ein bloßes Enter ist "".
examples.examples.additionalProperties.lines.items: Eine Zeile.
examples.examples.additionalProperties.expect: Pfade des Spielstands und Ausdrücke, jeder mit seinem Wert am Ende; oder Bedingungen, die dann gelten müssen.
examples.examples.additionalProperties.expect.items: Eine Bedingung.
examples.examples.additionalProperties.says: Texte, die in dieser Reihenfolge gesagt werden müssen.
examples.examples.additionalProperties.says.items: Texte, die in dieser Reihenfolge gesagt werden müssen.
examples.examples.additionalProperties.never_says: Texte, die nicht gesagt werden dürfen.
examples.examples.additionalProperties.never_says.items: Texte, die nicht gesagt werden dürfen.
examples.examples.additionalProperties.asks: Die Frage, die am Ende offen ist.
examples.examples.additionalProperties.refuses: Die letzte Zeile muss abgelehnt werden, mit diesem Text in der Begründung.
examples.examples.additionalProperties.reaches: Die Pfade der Regeln, die auslösen müssen.
examples.examples.additionalProperties.reaches.items: Die Pfade der Regeln, die auslösen müssen.
examples.examples.additionalProperties.score: Wertungszeilen oder `total`, am Ende.
examples.examples.additionalProperties.winner: Die Partei, die gewonnen hat, oder die, die sich den Sieg teilen.
translation: Die Worte eines Regelwerks oder des Programms in einer anderen Sprache. Der Dateiname ist das Kürzel der Sprache.
translation.format: "Die Version des Dateiformats. Schreib `format: 1`."
translation.about: Die Sprache, und wer übersetzt hat.
translation.texts: Jeder englische Text, wortgenau, mit seiner Übersetzung.
translation.texts.additionalProperties: Die Übersetzung, mit denselben Platzhaltern.
translation.names: Namen von Spielstand, Regeln und Befehlen, jeder mit seiner Übersetzung.
translation.names.additionalProperties: Der übersetzte Name.
translation.values: Für jeden Typ seine Werte.
translation.values.additionalProperties: Jeder Wert mit seinem Wort.
translation.values.additionalProperties.additionalProperties: Das Wort, oder eine Liste aus dem Wort und den Buchstaben, die dafür stehen.
translation.values.additionalProperties.additionalProperties.items: Das Wort, oder eine Liste aus dem Wort und den Buchstaben, die dafür stehen.
ruleset.loops_were_steps: Eine Variante, die das `do` einer Phase ersetzt, ersetzt auch ihre Schleife, denn die Schleife stand einst unter diesen Schritten.
words: Ein Teil eines Regelwerks, der seinen Regeln ihre Worte gibt.
words.format: "Die Version des Dateiformats. Schreib `format: 1`."
words.words: Die Pfade von Regeln, jeder mit seinen Worten.
words.former_sentences: Sätze, die sich geändert haben, jeder mit einem Teil des Satzes an seiner Stelle, für die Hausregeln, die sie umformulieren.
words.former_sentences.additionalProperties: Ein Teil des heutigen Satzes, oder nichts, wenn er entfallen ist.
words.former_words: Worte, die die Regeln nicht mehr sagen, für die Hausregeln und Übersetzungen, die sie nennen.
words.$defs.by_path.additionalProperties.about: "Für die Spielhilfe: diese Regel in deinen eigenen Worten."
words.$defs.by_path.additionalProperties.because: "Für `why`: ein Teilsatz, der sagt, warum diese Regel gilt."
words.$defs.by_path.additionalProperties.because_not: "Für `why`: ein Teilsatz, der sagt, warum sie nicht gilt."
words.$defs.by_path.additionalProperties.because_tie: "Für `why`, am letzten Kriterium: ein Teilsatz, der sagt, warum ein Gleichstand gewonnen wird."
ruleset.looks.terms: Begriffe, mit Namen.
ruleset.looks.terms.additionalProperties: Eine Beschriftung.

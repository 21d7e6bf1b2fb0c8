# yaml-language-server: $schema=../../../../schema/translation.schema.json
format: 1
about: German, model-translated.

texts:
  A crate costs it 2 coins. Its ship holds three.:
    Eine Kiste kostet ihn 2 Münzen. Auf sein Schiff passen drei.
  It sells its whole cargo at once.:
    Er verkauft seine ganze Ladung auf einmal.
  Move all its crates to the port.:
    Leg alle seine Kisten in den Hafen.
  Each brings 4 coins, and 1 more for each of its officials. They are counted here.:
    Jede bringt 4 Münzen und 1 mehr für jeden seiner Beamten. Sie werden hier gezählt.
  An official costs it 5 coins, raises its prices and scores 4 points.:
    Ein Beamter kostet ihn 5 Münzen, erhöht seine Preise und bringt 4 Punkte.
  It fishes when nothing on its card is possible.:
    Er fischt, wenn nichts auf seiner Karte möglich ist.
  It wants to sell. If no port is free, it tries the next thing on its card.:
    Er will verkaufen. Ist kein Hafen frei, versucht er das Nächste auf seiner Karte.
  The Smuggler:
    Der Schmuggler
  An action deck with fall-backs, for an invented game of ports and cargo.:
    Ein Aktionsstapel mit Ausweichaktionen, für ein erfundenes Spiel um Häfen und Fracht.
  How many rounds a game lasts:
    So viele Runden dauert ein Spiel
  How many windfall cards are in its deck:
    So viele Glücksfälle sind in seinem Stapel
  It draws {card}.:
    "Er zieht: {card}."
  Put a crate on its ship.:
    Leg eine Kiste auf sein Schiff.
  Unload its {cargo} {cargo|crate|crates} at the nearest free port.:
    Lade {cargo} {cargo|Kiste|Kisten} von ihm im nächsten freien Hafen ab.
  Give it an official.:
    Gib ihm einen Beamten.
  It waits out the storm, and its deck is shuffled.:
    Er wartet den Sturm ab, und sein Stapel wird gemischt.
  It finds 3 coins.:
    Er findet 3 Münzen.
  It goes fishing for 1 coin.:
    Er geht fischen und erhält 1 Münze.
  Round {round}. Take your turn.:
    Runde {round}. Mach deinen Zug.
  Is a port free?:
    Ist ein Hafen frei?

names:
  coin: Münze
  card: Karte
  order: Auftrag
  plan: Plan
  rounds: Runden
  windfalls: Glücksfälle
  normal: normal
  hard: schwer
  deck: Stapel
  round: Runde
  coins: Münzen
  cargo: Fracht
  officials: Beamte
  each_round: jede_Runde
  buy: kaufen
  sell: verkaufen
  bribe: bestechen
  shelter: abwarten
  salvage: bergen
  fish: fischen

values:
  order:
    buy_first: erst kaufen
    sell_first: erst verkaufen
    bribe_first: erst bestechen
    storm: Sturm
    windfall: Glücksfall

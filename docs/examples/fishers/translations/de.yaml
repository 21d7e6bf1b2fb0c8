# yaml-language-server: $schema=../../../../schema/translation.schema.json
format: 1
about: German, model-translated.

texts:
  The Fishers:
    Die Fischer
  Up to three rivals with their own decks and levels, for an invented game of boats and fish.:
    Bis zu drei Rivalen mit eigenen Stapeln und Stufen, für ein erfundenes Spiel um Boote und Fische.
  How much bait a rival gets each day:
    Wie viele Köder ein Rivale jeden Tag bekommt
  Day {day} begins.:
    Tag {day} beginnt.
  "They set out in the order in which they came home: {passed}.":
    "Ausgelaufen wird in der Reihenfolge der Heimkehr: {passed}."
  Take your turn. Did you go home?:
    Mach deinen Zug. Bist du heimgefahren?
  Move {size} fish from the sea to the boat of {bot}.:
    Leg {size} {size|Fisch|Fische} aus dem Meer ins Boot von {bot}.
  that cast takes {size} bait, and it has {bait}: das kostet {size} Köder, und der Bot hat {bait}
  that cast takes {size} bait, and it has only {bait}: das kostet {size} Köder, und der Bot hat nur {bait}
  Move all fish from the boat of {bot} to the market.:
    Leg alle Fische aus dem Boot von {bot} auf den Markt.
  Move the boat of {bot} to the harbour.:
    Zieh das Boot von {bot} in den Hafen.
  How many coins do you have?:
    Wie viele Münzen hast du?
  How many fish are left on your boat?:
    Wie viele Fische liegen noch in deinem Boot?
  A rival who cannot do what its card shows goes home for the day. Who is home first sets out first.:
    Ein Rivale, der nicht tun kann, was seine Karte zeigt, fährt für diesen Tag heim. Wer zuerst daheim ist, läuft zuerst aus.
  The most coins win. Fish that are left break a tie.:
    Die meisten Münzen gewinnen. Bei Gleichstand entscheiden die übrigen Fische.

names:
  coin: Münze
  side: Seite
  daily_bait: Köder_pro_Tag
  normal: normal
  hard: schwer
  deck: Stapel
  bait: Köder
  fish: Fische
  coins: Münzen
  order: Reihenfolge
  your_coins: deine_Münzen
  your_fish: deine_Fische
  day: Tag
  passed: daheim
  bot: Rivale
  bots: Rivalen
  bot_count: Zahl_der_Rivalen
  red_level: Stufe_von_Rot
  green_level: Stufe_von_Grün
  blue_level: Stufe_von_Blau
  morning: Morgen
  at_sea: auf_See
  evening: Abend
  the_end: Ende
  cast: angeln
  sell: verkaufen
  go_home: heimfahren
  best: Bester
  most_coins: meiste_Münzen
  most_fish: meiste_Fische
  size: Größe
  price: Preis
  card: Karte

values:
  side:
    you: du
    red: Rot
    green: Grün
    blue: Blau

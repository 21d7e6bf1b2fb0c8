# yaml-language-server: $schema=../../../../schema/translation.schema.json
format: 1
about: German, model-translated.

texts:
  it wants the kind that it has fewer of, and its bed and vase hold {counts(bed + vase)[it]} of these:
    er will die Sorte, von der er weniger hat, und davon hat er in Beet und Vase {counts(bed + vase)[it]}
  without wind it tries to cut first, except in spring and in summer rain:
    ohne Wind versucht er zuerst zu schneiden, außer im Frühling und bei Sommerregen
  It is offered two kinds of flower, and plants the one of which it has fewer. Its bed holds four.:
    Ihm werden zwei Blumensorten angeboten, und er pflanzt die, von der er weniger hat. In sein Beet passen vier.
  "Only flowers in its vase score: 2 points each, and 5 more for each set of all three kinds.":
    "Nur Blumen in seiner Vase zählen: je 2 Punkte, und 5 mehr für jeden Satz aus allen drei Sorten."
  The wind harms only a full bed of yours.:
    Der Wind schadet deinem Beet nur, wenn es voll ist.
  The weather and the season decide what it does.:
    Wetter und Jahreszeit bestimmen, was er tut.
  In wind, it weeds your bed.:
    Bei Wind jätet er dein Beet.
  Otherwise it would rather plant in spring, and in summer rain.:
    Sonst pflanzt er lieber im Frühling und bei Sommerregen.
  At all other times it would rather cut.:
    Zu jeder anderen Zeit schneidet er lieber.
  The Gardener:
    Der Gärtner
  A dice table with custom faces, for an invented game of flower beds.:
    Eine Würfeltabelle mit eigenen Seiten, für ein erfundenes Spiel um Blumenbeete.
  It rests.:
    Er ruht sich aus.
  Plant a {flower} at the right end of its bed.:
    Pflanz eine {flower} ganz rechts in sein Beet.
  Move the {bed[1]} at the left end of its bed to its vase.:
    Stell die {bed[1]} ganz links aus seinem Beet in seine Vase.
  Discard the oldest flower in your bed.:
    Wirf die älteste Blume aus deinem Beet ab.
  It is {now}. Take your turn, then roll the weather die.:
    Es ist {now}. Mach deinen Zug und wirf dann den Wetterwürfel.
  Is your own bed full?:
    Ist dein eigenes Beet voll?

names:
  flower: Blume
  offer: Angebot
  season: Jahreszeit
  seeds: Saat
  sky: Himmel
  now: Jahreszeit
  bed: Beet
  vase: Vase
  year: Jahr
  job: Arbeit
  gale: Sturm
  sowing: Aussaat
  harvest: Ernte
  wanted: Wunsch
  rare: selten
  luck: Zufall
  plant: pflanzen
  plant_one_of: eine_pflanzen
  cut: schneiden
  weed: jäten
  flowers: Blumen
  bouquets: Sträuße

values:
  weather:
    sun: Sonne
    rain: Regen
    wind: Wind
  season:
    spring: Frühling
    summer: Sommer
    autumn: Herbst
  flower:
    rose: [Rose, r]
    tulip: [Tulpe, t]
    lily: [Lilie, l]

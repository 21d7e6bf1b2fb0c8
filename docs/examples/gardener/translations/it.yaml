# yaml-language-server: $schema=../../../../schema/translation.schema.json
format: 1
about: Italian, model-translated.

texts:
  it wants the kind that it has fewer of, and its bed and vase hold {counts(bed + vase)[it]} of these:
    vuole il tipo di cui ha meno, e tra aiuola e vaso ne ha {counts(bed + vase)[it]}
  without wind it tries to cut first, except in spring and in summer rain:
    senza vento prova prima a tagliare, tranne in primavera e con la pioggia d'estate
  It is offered two kinds of flower, and plants the one of which it has fewer. Its bed holds four.:
    Gli vengono offerti due tipi di fiore, e pianta quello di cui ne ha meno. La sua aiuola ne contiene quattro.
  "Only flowers in its vase score: 2 points each, and 5 more for each set of all three kinds.":
    "Contano solo i fiori nel suo vaso: 2 punti ciascuno, e altri 5 per ogni serie dei tre tipi."
  The wind harms only a full bed of yours.:
    Il vento danneggia la tua aiuola solo se è piena.
  The weather and the season decide what it does.:
    Il tempo e la stagione decidono che cosa fa.
  In wind, it weeds your bed.:
    Con il vento, sfoltisce la tua aiuola.
  Otherwise it would rather plant in spring, and in summer rain.:
    Altrimenti preferisce piantare in primavera e con la pioggia d'estate.
  At all other times it would rather cut.:
    In ogni altro momento preferisce recidere.
  The Gardener:
    Il Giardiniere
  A dice table with custom faces, for an invented game of flower beds.:
    Una tabella per un dado con facce speciali, per un gioco inventato di aiuole.
  It rests.:
    Si riposa.
  Plant a {flower} at the right end of its bed.:
    Pianta {flower|una|un|un} {flower} in fondo a destra nella sua aiuola.
  Move the {bed[1]} at the left end of its bed to its vase.:
    Sposta nel suo vaso {bed[1]|la|il|il} {bed[1]} più a sinistra della sua aiuola.
  Discard the oldest flower in your bed.:
    Scarta il fiore più vecchio della tua aiuola.
  It is {now}. Take your turn, then roll the weather die.:
    È {now}. Gioca il tuo turno, poi tira il dado del tempo.
  Is your own bed full?:
    La tua aiuola è piena?

names:
  flower: fiore
  offer: offerta
  season: stagione
  seeds: semi
  sky: cielo
  now: stagione
  bed: aiuola
  vase: vaso
  year: anno
  job: lavoro
  gale: burrasca
  sowing: semina
  harvest: raccolto
  wanted: preferito
  rare: raro
  luck: sorte
  plant: piantare
  plant_one_of: piantarne_uno
  cut: recidere
  weed: sfoltire
  flowers: fiori
  bouquets: mazzi

values:
  weather:
    sun: sole
    rain: pioggia
    wind: vento
  season:
    spring: primavera
    summer: estate
    autumn: autunno
  flower:
    rose: [rosa, r]
    tulip: [tulipano, t]
    lily: [giglio, g]

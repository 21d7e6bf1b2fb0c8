# yaml-language-server: $schema=../../../../schema/translation.schema.json
format: 1
about: Italian, model-translated.

texts:
  The Fishers:
    I Pescatori
  Up to three rivals with their own decks and levels, for an invented game of boats and fish.:
    Fino a tre rivali con mazzi e livelli propri, per un gioco inventato di barche e pesci.
  How much bait a rival gets each day:
    Quante esche riceve un rivale ogni giorno
  Day {day} begins.:
    Inizia il giorno {day}.
  "They set out in the order in which they came home: {passed}.":
    "Si salpa nell'ordine in cui si è rientrati: {passed}."
  Take your turn. Did you go home?:
    Gioca il tuo turno. Sei rientrato in porto?
  Move {size} fish from the sea to the boat of {bot}.:
    Sposta {size} {size|pesce|pesci} dal mare alla barca del {bot}.
  that cast takes {size} bait, and it has {bait}: il lancio costa {size} di esca, e ne ha {bait}
  that cast takes {size} bait, and it has only {bait}: il lancio costa {size} di esca, e ne ha solo {bait}
  Move all fish from the boat of {bot} to the market.:
    Sposta tutti i pesci dalla barca del {bot} al mercato.
  Move the boat of {bot} to the harbour.:
    Sposta la barca del {bot} nel porto.
  How many coins do you have?:
    Quante monete hai?
  How many fish are left on your boat?:
    Quanti pesci restano sulla tua barca?
  A rival who cannot do what its card shows goes home for the day. Who is home first sets out first.:
    Un rivale che non può fare ciò che mostra la sua carta rientra per quel giorno. Chi rientra per primo salpa per primo.
  The most coins win. Fish that are left break a tie.:
    Vince chi ha più monete. In caso di parità contano i pesci rimasti.

names:
  coin: moneta
  side: parte
  daily_bait: esche_al_giorno
  normal: normale
  hard: difficile
  deck: mazzo
  bait: esche
  fish: pesci
  coins: monete
  order: ordine
  your_coins: tue_monete
  your_fish: tuoi_pesci
  day: giorno
  passed: rientrati
  bot: rivale
  bots: rivali
  bot_count: numero_di_rivali
  red_level: livello_del_rosso
  green_level: livello_del_verde
  blue_level: livello_del_blu
  morning: mattina
  at_sea: in_mare
  evening: sera
  the_end: fine
  cast: pescare
  sell: vendere
  go_home: rientrare
  best: migliore
  most_coins: più_monete
  most_fish: più_pesci
  size: taglia
  price: prezzo
  card: carta

values:
  side:
    you: tu
    red: rosso
    green: verde
    blue: blu

# yaml-language-server: $schema=../../../../schema/translation.schema.json
format: 1
about: Italian, model-translated.

texts:
  he does the first possible job from the {at.shepherd} on{at.dog == at.shepherd|, and a second since the dog is with him|}:
    fa il primo lavoro possibile a partire dalla casella {at.shepherd}{at.dog == at.shepherd|, e un secondo dato che il cane è con lui|}
  Each fence holds three sheep. A sheep scores 2 points.:
    Ogni recinto contiene tre pecore. Una pecora vale 2 punti.
  A fence costs it 3 coins, and scores 3 points.:
    Un recinto gli costa 3 monete e vale 3 punti.
  The shepherd goes clockwise, and the dog the other way round.:
    Il pastore va in senso orario, il cane nell'altro senso.
  He does the work of his space or, if he cannot, of the next space where he can.:
    Fa il lavoro della sua casella o, se non può, quello della prossima in cui può.
  If the dog is on his space, he works twice.:
    Se il cane è sulla sua casella, lavora due volte.
  The Shepherd:
    Il Pastore
  Two markers on a looping track, for an invented game of sheep and wool.:
    Due segnalini su un percorso ad anello, per un gioco inventato di pecore e lana.
  The game ends when the shepherd has gone round this often:
    La partita finisce quando il pastore ha fatto tanti giri
  Move the shepherd {stride} on to the {at.shepherd}, and the dog 1 back to the {at.dog}.:
    Sposta il pastore avanti di {stride} sulla casella {at.shepherd}, e il cane indietro di 1 sulla casella {at.dog}.
  Give it a sheep.:
    Dagli una pecora.
  It shears its flock.:
    Tosa il suo gregge.
  It sells {wool} wool.:
    Vende {wool} di lana.
  Place a fence for it.:
    Piazza un recinto per lui.
  Take your turn.:
    Gioca il tuo turno.

names:
  coin: moneta
  marker: segnalino
  space: casella
  stride: passo
  work: lavoro
  years: anni
  at: posizione
  laps: giri
  sheep: pecore
  wool: lana
  coins: monete
  fences: recinti
  each_turn: ogni_turno
  breed: allevare
  shear: tosare
  sell: vendere
  fence: recintare

values:
  space:
    meadow: prato
    shed: ovile
    market: mercato
    hill: collina
  marker:
    shepherd: pastore
    dog: cane

# yaml-language-server: $schema=../../../../schema/translation.schema.json
format: 1
about: Italian, model-translated.

texts:
  he does the first possible job from the {at.shepherd} on{at.dog == at.shepherd|, and a second since the dog is with him|}:
    fa il primo lavoro possibile a partire dalla casella {at.shepherd}{at.dog == at.shepherd|, e un secondo dato che il cane è con lui|}
  its fences have room for {fences * 3} sheep, and it has only {sheep}:
    i suoi recinti hanno posto per {fences * 3} pecore, e ne ha solo {sheep}
  its {sheep} sheep fill its fences, which hold 3 each:
    le sue {sheep} pecore riempiono i recinti, che ne tengono 3 ciascuno
  each of its {sheep} sheep gives 1 wool, and it has only {wool}:
    ognuna delle sue {sheep} pecore dà 1 lana, e ne ha solo {wool}
  it has 1 wool for each of its sheep already: ha già 1 lana per ogni pecora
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

# yaml-language-server: $schema=../../../../schema/translation.schema.json
format: 1
about: Italian, model-translated.

texts:
  A crate costs it 2 coins. Its ship holds three.:
    Una cassa gli costa 2 monete. La sua nave ne porta tre.
  It sells its whole cargo at once.:
    Vende tutto il carico in una volta.
  Move all its crates to the port.:
    Sposta tutte le sue casse nel porto.
  Each brings 4 coins, and 1 more for each of its officials. They are counted here.:
    Ognuna rende 4 monete, più 1 per ogni suo funzionario. Si contano qui.
  An official costs it 5 coins, raises its prices and scores 4 points.:
    Un funzionario gli costa 5 monete, alza i suoi prezzi e vale 4 punti.
  It fishes when nothing on its card is possible.:
    Va a pesca quando nulla della sua carta è possibile.
  It wants to sell. If no port is free, it tries the next thing on its card.:
    Vuole vendere. Se nessun porto è libero, prova la cosa successiva sulla sua carta.
  The Smuggler:
    Il Contrabbandiere
  An action deck with fall-backs, for an invented game of ports and cargo.:
    Un mazzo di azioni con ripieghi, per un gioco inventato di porti e carichi.
  How many rounds a game lasts:
    Quanti round dura una partita
  How many windfall cards are in its deck:
    Quante carte fortuna ci sono nel suo mazzo
  It draws {card}.:
    "Pesca: {card}."
  Put a crate on its ship.:
    Metti una cassa sulla sua nave.
  Unload its {cargo} {cargo|crate|crates} at the nearest free port.:
    Scarica {cargo} {cargo|sua cassa|sue casse} nel porto libero più vicino.
  Give it an official.:
    Dagli un funzionario.
  It waits out the storm, and its deck is shuffled.:
    Aspetta che passi la tempesta, e il suo mazzo viene mescolato.
  It finds 3 coins.:
    Trova 3 monete.
  It goes fishing for 1 coin.:
    Va a pesca e ottiene 1 moneta.
  Round {round}. Take your turn.:
    Round {round}. Gioca il tuo turno.
  Is a port free?:
    C'è un porto libero?

names:
  coin: moneta
  card: carta
  order: incarico
  plan: piano
  rounds: round_totali
  windfalls: fortune
  normal: normale
  hard: difficile
  deck: mazzo
  round: round
  coins: monete
  cargo: carico
  officials: funzionari
  each_round: ogni_round
  buy: comprare
  sell: vendere
  bribe: corrompere
  shelter: ripararsi
  salvage: recuperare
  fish: pescare

values:
  order:
    buy_first: prima comprare
    sell_first: prima vendere
    bribe_first: prima corrompere
    storm: tempesta
    windfall: fortuna

# yaml-language-server: $schema=../../../../schema/translation.schema.json
format: 1
about: Italian, model-translated.

texts:
  How many bots play: Quanti bot giocano
  "{side} is no bot, and has no {name}.": "{side} non è un bot e non ha {name}."
  "Each bot has its own {name}. Say whose, as in: {example}": "Ogni bot ha {name} per conto suo. Indica quale, ad esempio: {example}"
  "For {bot}: {reason}": "Per {bot}: {reason}"
  "The win goes to {item}, because {reason}.": "La vittoria va a {item}, perché {reason}."
  no rule parts them: nessuna regola rompe la parità
  "Each of the bots ({bots}) has its own: {names}.": "Ognuno dei bot ({bots}) ha per conto suo: {names}."
  "The score of {side}:": "Il punteggio di {side}:"
  "Your score:": "Il tuo punteggio:"
  "The game is over. The win is shared: {side}.": "La partita è finita. La vittoria è condivisa: {side}."
  Shuffle a deck, with its discards.: Mescola un mazzo con i suoi scarti.
  Look at a deck's top card.: Guarda la prima carta di un mazzo.
  "Shuffled: {name}.": "Mescolato: {name}."
  "On top of {name}: {card}.": "In cima a {name}: {card}."
  No card is left to draw in {name}.: In {name} non restano carte da pescare.
  all who are left share the win: chi resta condivide la vittoria

names:
  shuffle: mescola
  peek: sbircia
  bot_count: numero_di_bot

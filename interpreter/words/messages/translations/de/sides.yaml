# yaml-language-server: $schema=../../../../schema/translation.schema.json
format: 1
about: German, model-translated.

texts:
  How many bots play: Wie viele Bots mitspielen
  "{side} is no bot, and has no {name}.": "{side} ist kein Bot, daher gibt es dafür {name} nicht."
  "Each bot has its own {name}. Say whose, as in: {example}": "{name} hat jeder Bot für sich. Sag, welchen du meinst, etwa: {example}"
  "For {bot}: {reason}": "Für {bot}: {reason}"
  "The win goes to {item}, because {reason}.": "Der Sieg geht an {item}, denn {reason}."
  no rule parts them: keine Regel entscheidet zwischen ihnen
  "Each of the bots ({bots}) has its own: {names}.": "Jeder der Bots ({bots}) hat für sich: {names}."
  "The score of {side}:": "Die Punkte von {side}:"
  "Your score:": "Deine Punkte:"
  "The game is over. The win is shared: {side}.": "Das Spiel ist zu Ende. Der Sieg wird geteilt: {side}."
  Shuffle a deck, with its discards.: Einen Stapel samt Ablage mischen.
  Look at a deck's top card.: Die oberste Karte eines Stapels ansehen.
  "Shuffled: {name}.": "Gemischt: {name}."
  "On top of {name}: {card}.": "Oben auf {name}: {card}."
  No card is left to draw in {name}.: In {name} ist keine Karte mehr zu ziehen.
  all who are left share the win: wer übrig ist, teilt sich den Sieg

names:
  shuffle: mischen
  peek: ansehen
  bot_count: Anzahl_Bots

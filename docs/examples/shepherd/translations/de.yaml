# yaml-language-server: $schema=../../../../schema/translation.schema.json
format: 1
about: German, model-translated.

texts:
  he does the first possible job from the {at.shepherd} on{at.dog == at.shepherd|, and a second since the dog is with him|}:
    er erledigt die erste mögliche Arbeit ab dem Feld {at.shepherd}{at.dog == at.shepherd|, und eine zweite, weil der Hund bei ihm ist|}
  its fences have room for {fences * 3} sheep, and it has only {sheep}:
    seine Zäune bieten Platz für {fences * 3} Schafe, und er hat erst {sheep}
  its {sheep} sheep fill its fences, which hold 3 each:
    seine {sheep} Schafe füllen seine Zäune, die je 3 fassen
  each of its {sheep} sheep gives 1 wool, and it has only {wool}:
    jedes seiner {sheep} Schafe gibt 1 Wolle, und er hat erst {wool}
  it has 1 wool for each of its sheep already: er hat schon 1 Wolle für jedes seiner Schafe
  Each fence holds three sheep. A sheep scores 2 points.:
    Jeder Zaun fasst drei Schafe. Ein Schaf bringt 2 Punkte.
  A fence costs it 3 coins, and scores 3 points.:
    Ein Zaun kostet ihn 3 Münzen und bringt 3 Punkte.
  The shepherd goes clockwise, and the dog the other way round.:
    Der Schäfer geht im Uhrzeigersinn, der Hund andersherum.
  He does the work of his space or, if he cannot, of the next space where he can.:
    Er erledigt die Arbeit seines Feldes oder, wenn das nicht geht, die des nächsten Feldes, auf dem es geht.
  If the dog is on his space, he works twice.:
    Steht der Hund auf seinem Feld, arbeitet er zweimal.
  The Shepherd:
    Der Schäfer
  Two markers on a looping track, for an invented game of sheep and wool.:
    Zwei Marker auf einem Rundweg, für ein erfundenes Spiel um Schafe und Wolle.
  The game ends when the shepherd has gone round this often:
    Das Spiel endet, wenn der Schäfer so viele Runden gegangen ist
  Move the shepherd {stride} on to the {at.shepherd}, and the dog 1 back to the {at.dog}.:
    Zieh den Schäfer {stride} vor auf das Feld {at.shepherd} und den Hund 1 zurück auf das Feld {at.dog}.
  Give it a sheep.:
    Gib ihm ein Schaf.
  It shears its flock.:
    Er schert seine Herde.
  It sells {wool} wool.:
    Er verkauft {wool} Wolle.
  Place a fence for it.:
    Stell einen Zaun für ihn auf.
  Take your turn.:
    Mach deinen Zug.

names:
  coin: Münze
  marker: Marker
  space: Feld
  stride: Schritt
  work: Arbeit
  years: Jahre
  at: Standort
  laps: Runden
  sheep: Schafe
  wool: Wolle
  coins: Münzen
  fences: Zäune
  each_turn: jeder_Zug
  breed: züchten
  shear: scheren
  sell: verkaufen
  fence: einzäunen

values:
  space:
    meadow: Weide
    shed: Stall
    market: Markt
    hill: Hügel
  marker:
    shepherd: Schäfer
    dog: Hund

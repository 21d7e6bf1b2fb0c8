# yaml-language-server: $schema=../../../../schema/translation.schema.json
format: 1
about: German, model-translated.

texts:
  your knight puts out the fires where he stands:
    dein Ritter löscht die Feuer auf seinem Feld
  The Dragon:
    Der Drache
  A flowchart on a map, for an invented game of villages and a knight.:
    Ein Flussdiagramm auf einer Karte, für ein erfundenes Spiel um Dörfer und einen Ritter.
  How many fires one breath lights:
    Wie viele Feuer ein Atemstoß entfacht
  Remove all fires from space {knight}.:
    Entferne alle Feuer von Feld {knight}.
  Is your knight without a shield?:
    Ist dein Ritter ohne Schild?
  Put {new_fires[spot]} {new_fires[spot]|fire|fires} on space {spot}.:
    Leg {new_fires[spot]} Feuer auf Feld {spot}.
  its {flames} fires are dealt out to its neighbours, nearest to the knight first, then lowest number first:
    seine {flames} Feuer werden reihum auf seine Nachbarfelder verteilt, zuerst auf das nächste am Ritter, dann nach kleinster Nummer
  The dragon flees to space {spot}.:
    Der Drache flieht auf Feld {spot}.
  Is there gold on space {dragon}?:
    Liegt Gold auf Feld {dragon}?
  Move 1 gold from space {dragon} to its hoard.:
    Leg 1 Gold von Feld {dragon} in seinen Hort.
  Move the dragon to space {dragon}.:
    Zieh den Drachen auf Feld {dragon}.
  Round {round}. Take your turn. Where is your knight?:
    Runde {round}. Mach deinen Zug. Wo steht dein Ritter?
  With 3 gold or more, it no longer fears your shield.:
    Ab 3 Gold fürchtet er deinen Schild nicht mehr.
  Your knight stays or moves one space, and puts out the fires there. The dragon wins with 12 points.:
    Dein Ritter bleibt stehen oder zieht ein Feld weit und löscht dort die Feuer. Der Drache gewinnt mit 12 Punkten.

names:
  flames: Flammen
  normal: normal
  hard: schwer
  dragon: Drache
  knight: Ritter
  fires: Feuer
  gold: Gold
  round: Runde
  each_round: jede_Runde
  the_end: Ende
  meet: begegnen
  breathe: Feuer_speien
  flee: fliehen
  plunder: plündern
  hunt: jagen
  targets: Ziele
  refuge: Zuflucht
  near_the_knight: nah_am_Ritter
  far_from_the_knight: fern_vom_Ritter
  near_the_lair: nah_an_der_Höhle
  space: Feld
  spot: Ziel
  new_fires: neue_Feuer

values:
  side:
    you: du
    automa: Automa
  space:
    lair: Höhle

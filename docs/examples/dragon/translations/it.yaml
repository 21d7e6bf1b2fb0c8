# yaml-language-server: $schema=../../../../schema/translation.schema.json
format: 1
about: Italian, model-translated.

texts:
  your knight puts out the fires where he stands:
    il tuo cavaliere spegne i fuochi dove si trova
  The Dragon:
    Il Drago
  A flowchart on a map, for an invented game of villages and a knight.:
    Un diagramma di flusso su una mappa, per un gioco inventato di villaggi e un cavaliere.
  How many fires one breath lights:
    Quanti fuochi accende un soffio
  Remove all fires from space {knight}.:
    Togli tutti i fuochi dalla casella {knight}.
  Is your knight without a shield?:
    Il tuo cavaliere è senza scudo?
  Put {new_fires[spot]} {new_fires[spot]|fire|fires} on space {spot}.:
    Metti {new_fires[spot]} {new_fires[spot]|fuoco|fuochi} sulla casella {spot}.
  its {flames} fires are dealt out to its neighbours, nearest to the knight first, then lowest number first:
    i suoi {flames} fuochi vanno a turno sulle caselle vicine, prima su quella più vicina al cavaliere, poi per numero più basso
  The dragon flees to space {spot}.:
    Il drago fugge sulla casella {spot}.
  Is there gold on space {dragon}?:
    C'è oro sulla casella {dragon}?
  Move 1 gold from space {dragon} to its hoard.:
    Sposta 1 oro dalla casella {dragon} al suo tesoro.
  Move the dragon to space {dragon}.:
    Sposta il drago sulla casella {dragon}.
  Round {round}. Take your turn. Where is your knight?:
    Round {round}. Gioca il tuo turno. Dov'è il tuo cavaliere?
  With 3 gold or more, it no longer fears your shield.:
    Con 3 ori o più non teme più il tuo scudo.
  Your knight stays or moves one space, and puts out the fires there. The dragon wins with 12 points.:
    Il tuo cavaliere resta fermo o si sposta di una casella, e lì spegne i fuochi. Il drago vince con 12 punti.

names:
  flames: fiamme
  normal: normale
  hard: difficile
  dragon: drago
  knight: cavaliere
  fires: fuochi
  gold: oro
  round: round
  each_round: ogni_round
  the_end: fine
  meet: incontrare
  breathe: sputare_fuoco
  flee: fuggire
  plunder: saccheggiare
  hunt: cacciare
  targets: bersagli
  refuge: rifugio
  near_the_knight: vicino_al_cavaliere
  far_from_the_knight: lontano_dal_cavaliere
  near_the_lair: vicino_alla_tana
  space: casella
  spot: meta
  new_fires: nuovi_fuochi

values:
  side:
    you: tu
    automa: Automa
  space:
    lair: tana

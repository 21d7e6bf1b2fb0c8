# A part of libertalia.yaml: the pieces, where they lie, and what the box cannot give.

types:
  category: {values: [good, average, bad]}
  token:
    fields: {category: category, supply: number}
    values:
      chest: {typed: c, category: good, supply: 4}
      hook: {typed: h, category: good, supply: 6}
      map: {typed: m, category: good, supply: 10}
      saber: {typed: s, category: average, supply: 6}
      amulet: {typed: a, category: average, supply: 6}
      barrel: {typed: b, category: average, supply: 8}
      relic: {typed: r, category: bad, supply: 8}
  rank: number 1..40
  card:
    fields: {rank: rank, eye: yes or no}
    typed: ["{rank}{eye|e|}"]
    shown: "{rank}{eye|e|}"
  character:  # a card on the island; `card` is hers as printed, since its rank may rise
    fields: {rank: number 1..99, owner: owner, card: {type: maybe card, hidden: true}}
    typed: ["{rank}{owner}"]
    shown: "{rank} ({owner})"
  way:
    values:
      left: [l, ">", "→", "↳"]
      right: [r, "<", "←"]
      eye_left: [el, e, "e>", "e→"]
      eye_right: [er, "e<", "e←"]
  selector:
    fields: {way: way, nth: number 1..20}
    typed: ["{way}{nth}", "{nth}{way}"]
    shown: "{nth} from {way|the left|the right|the left, eyes only|the right, eyes only}"
  reading:
    fields: {yours: rank, his: rank, selector: selector}
    shown: you {yours}, Pilferer {his}, {selector}
  side: {values: [you, automa]}
  voyage_result: {fields: {voyage: number, doubloons: number by side}}
  owner: {values: [you, automa, pilferer]}
  other:  # an owner other than her
    fields: {owner: owner}
    values: {you: {owner: you}, pilferer: {owner: pilferer}}
  place: {values: [hand, island, ship, graveyard]}

dice:
  start_space: {faces: [3, 4]}

state:
  voyage: {start: 0, min: 0}
  day: {start: 0, min: 0}
  row: {is: back_row}
  hand: {type: list of card, sorted_by: rank, show: true}
  island: {type: list of character, show: true}
  today: {type: list of token, show: true}
  ship: {type: list of card, sorted_by: rank, show: true}
  her_loot: {type: list of token, show: true}
  graveyard: {type: list of card, sorted_by: rank}
  banked: {type: number by side, show: true}
  head_start: {type: list of number, hidden: true}  # yours and hers, as they lie in `banked`
  voyage_results: {type: list of voyage_result}  # what each voyage added to `banked`
  spaces: {type: number 1..6 by side, start: {you: 3, automa: 4}}  # on the reputation track
  loot: {type: list of list of token}  # the voyage's tokens as laid out, day by day
  her_priority: {type: list of token}  # what a card makes her prefer today
  picked: {type: list of owner}  # who has had their turn in this dusk
  kept_cards: {type: list of card}
  kept_loot: {type: list of token}
  # No rule reads these. They tell which of your cards to offer, and whose turn it is.
  your_played: {type: list of rank, hidden: true}
  turn_order: {type: list of owner, hidden: true}
  whose_turn: {type: maybe owner, hidden: true}
  turn_number: {is: "0 if whose_turn == none else place(whose_turn, turn_order)", hidden: true}

places:  # On the island a card is a character, so `move` only takes it out of these.
  her_piles: [hand, ship, graveyard]  # internal: this name may change

terms:
  her_cards_have_abilities: {is: true}  # those of a stand-in deck have none
  solo_cards_are_used: {is: true, about: false}  # they stay in the box when the program holds the deck
  must_be_read_at_night: {takes: {cards: list of card}, is: any(cards) and her_cards_have_abilities, about: false}
  printed:  # her card as it was before its rank rose
    takes: {hers: character}
    type: card
    is: hers.card if hers.card != none else card(min(hers.rank, 40), false)
  hers_ashore: printed(hers) for hers in island where hers.owner == automa
  her_cards: hand + hers_ashore + ship
  ranks_dealt: (her_cards + graveyard).rank
  out_of_the_bag: her_loot + today + flatten(last(loot, count(loot) - day))
  full_bag: flatten(copies(kind, kind.supply) for kind in every(token))
  too_many: distinct(out_of_the_bag - full_bag)

checks:  # what the box cannot give is refused
  one_of_each:
    needs: her_cards.rank == distinct(her_cards.rank)
    else: The solo deck has only one card of each rank.
  no_37:
    needs: 37 not in her_cards.rank
    else: The solo deck has no 37.
  bag:
    needs: not any(too_many)
    else: "The bag does not hold that many: {too_many}."
  one_to_a_space:
    needs: spaces.you != spaces.automa
    else: Two markers cannot share a reputation space.

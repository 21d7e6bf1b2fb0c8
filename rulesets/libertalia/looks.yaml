# A part of libertalia.yaml: how the app draws the game, and longer help. Nothing here changes a rule.

looks:
  game: {colour: teal, icon: galleon}
  set_up: [stormy]
  progress: [voyage, day]
  turns: {order: turn_order, at: turn_number}
  ways:
    quick:
      label: The guide
      help: You enter only the loot and the doubloons. Each day, one screen gives her row, the picks and the solo rules.
    usual:
      label: Tracking her cards
      help: You also enter the cards and what abilities move. It picks her card, orders the island and counts her loot.
    program-deck:
      label: Your own deck in the app
      help: >-
        It plays her cards, and shows each ability when it acts, if its text begins with "Day:", "Dusk:", "Night:" or
        "End:". Enter your 39 cards once; until then it uses a stand-in with no abilities.
  types:
    token:
      shape: token
      values:
        chest: {colour: yellow, icon: chest}
        hook: {colour: grey, icon: hook}
        map: {colour: green, icon: map}
        saber: {colour: blue, icon: saber}
        amulet: {colour: pink, icon: amulet}
        barrel: {colour: brown, icon: barrel}
        relic: {colour: red, icon: relic}
    category: {values: {good: {icon: arrow_up}, average: {icon: minus}, bad: {icon: arrow_down}}}
    rank: {shape: card}
    card:
      shape: card
      colour: purple
      text: "{rank}{eye| (eye)|}"
      fields: {eye: {icon: eye}}
    character: {shape: card}
    way:
      values:
        left: {icon: arrow_right}  # it counts from the left, so it points to the right
        right: {icon: arrow_left}
        eye_left: {icon: eye}
        eye_right: {icon: eye}
    selector:
      text: "{way|→{nth} from the left|{nth}← from the right|→{nth} from the left, eyes|{nth}← from the right, eyes}"
      fields: {way: {label: Counting from}, nth: {usual: [1, 2, 3, 4, 5, 6], label: Which card}}
    reading: {fields: {yours: {label: Your card}, his: {label: Pilferer}}}
    side: {values: {you: {colour: teal, icon: person}, automa: {colour: purple, icon: robot}}}
    owner:
      values:
        you: {colour: teal, icon: person}
        automa: {colour: purple, icon: robot}
        pilferer: {colour: orange, icon: thief}
    other: {values: {you: {colour: teal, icon: person}, pilferer: {colour: orange, icon: thief}}}
    place:
      values:
        hand: {icon: cards}
        island: {icon: island}
        ship: {icon: galleon}
        graveyard: {icon: grave}
  state:
    voyage: {icon: compass}
    day: {icon: sun}
    row: {icon: card}
    hand: {icon: cards, label: her hand}
    island: {icon: island}
    today: {icon: sun, label: today's loot}
    ship: {icon: galleon, label: her ship}
    her_loot: {icon: bag}
    graveyard: {icon: grave}
    banked: {icon: coins}
    voyage_results: {icon: scroll}
    spaces: {icon: pirate_flag, label: reputation}
    loot: {icon: chest}
    her_priority: {icon: target}
    picked: {icon: check, label: have picked}
    kept_cards: {icon: anchor}
    kept_loot: {icon: anchor}
  terms:
    loot_order: {label: pick order}
    yet_to_pick: {label: characters yet to pick}
    printed: {label: printed card}
    hers_ashore: {label: her island cards}
    out_of_the_bag: {label: drawn loot}
    too_many: {label: excess loot}
  settings:
    stormy: {icon: lightning}
  commands:
    move: {icon: arrow_right, label: Move her card, takes: {number: {label: Her card}, place: {label: Where to}}}
    remove: {icon: discard, label: Remove a character}
    replace: {icon: swap, label: Replace a character, takes: {number: {label: The new card}}}
    gain: {icon: plus, label: She gains loot, takes: {token: {label: "A token, or none to go by priority"}}}
    you_gain: {colour: teal, icon: person, label: You gain loot}
    lose: {icon: minus, label: She loses loot}
    keep: {icon: anchor, label: She keeps something, takes: {number: {label: Her card}, token: {label: Or a token}}}
    tokens: {icon: chest, label: Change a day's loot, takes: {number: {label: Which day}}}
    priority: {icon: target, label: Her priority today}
  actions:
    prepare_deck: {icon: shuffle}
    next_voyage: {icon: compass}
    bank_doubloons: {icon: coins}
    you_take_last: {colour: teal, icon: person}
    discard_pilferer: {colour: orange, icon: discard}
    lay_out:
      colour: purple
      icon: card
      help: Today's loot picks a row on the back of the top solo card, and that row's selector picks her card.
      points:
        - Her hand lies face up in rising rank, from left to right.
        - A count that runs past the end of her hand stops at the last card that it reaches.
        - A selector with an eye counts only cards with an eye. If she has none, she plays her highest card.
    order_island:
      icon: island
      help: The lowest rank lies on the left. Day abilities go from the left, and loot is picked from the right.
      points:
        - In a tie, the Pilferer lies to the left.
        - In a tie between you and her, the higher reputation lies to the right.
    she_takes:
      colour: purple
      icon: robot
      help: She takes the token that she likes best of those that are left today.
      points:
        - "Her usual order is: {loot_priority}."
        - For an amulet, a saber, a hook or a barrel, read her own tile.
        - If the ability moves a card or a token, enter that with a command.
    he_takes:
      colour: orange
      icon: thief
      help: The Pilferer only takes loot away. He uses no abilities and scores nothing.
  flow:
    night: {icon: moon, pause: The night is over, heading: Dusk and night, show: [ship, her_loot]}
    voyage_end:
      icon: anchor
      help: Settle the voyage for both of you.
      points:
        - Use the abilities that act at the end of a voyage.
        - If one lets her keep a card or a token, say so with the command before you enter the doubloons.
  questions:
    dealt:
      show: []
      text: Her hand gets the top 6 solo cards, and you the same characters. Tap "eye" before a card that has one.
      help: Her six new cards also decide which characters you get.
      points:
        - Turn over the top six solo cards.
        - Enter each rank, and whether the card shows an eye. The order does not matter.
        - Sort them into her hand in rising rank, from left to right.
        - Take the characters of the same ranks from your own deck.
    loot:
      show: [hand]
      text: Lay out the loot, and tap it in.
      label: Day
      help: >-
        Draw three tokens from the bag for each day, and enter them day by day. The order within a day does not matter.
    reputation:
      show: [hand]
      help: >-
        Count the spaces from the left, from 1 to 6. Abilities move the markers on the table, so you are asked whenever
        it matters.
    played:
      show: [hand, today]
      text: Play your card and the Pilferer's. Then read row {row} on the solo deck.
      help: "Three cards go to the island: yours, the Pilferer's and hers."
      points:
        - Choose your own card first.
        - Play the top solo card for the Pilferer, and enter the rank that it gives him.
        - On the back of the card that is now on top, find the row that is named, counting from the top.
        - "Enter that row's selector: the side from which it counts, whether it has an eye, and its number."
        - Or count along her hand yourself, and tap her card.
    no_effect:
      show: [hand, island, today]
      text: Use the day abilities from left to right. Tap any piece that one moves.
      label: "No effect: her rank rises to…"
      help: You carry out all day abilities, hers too.
      points:
        - If one moves a card or a token, enter that with a command first.
        - If hers does nothing and her card shows a higher rank for that case, enter that rank.
        - Otherwise just go on.
    take:
      show: [hand, island]
      text: Dusk. What do you take?
      help: >-
        You are asked because another character picks after you. Enter one token, or two or none if an ability says so.
    doubloons:
      show: [ship]
      text: How many doubloons has each, loot included? Her calm loot is worth {loot_worth}.
      help: Enter what each of you has from this voyage alone. Earlier voyages are banked already.
      points:
        - Count the doubloons on the table, and add what the loot gives.
        - For a tile that lies stormy side up, work out her tokens' worth yourself.
    dusk:
      show: [hand, island, today]
      text: The saber acts now. If a card leaves the island, tap that card.
      help: Use the saber. If it changes the island, say how under "Actions" first.

# yaml-language-server: $schema=../schema/ruleset.schema.json
# The first half follows the solo rulebook: set-up, a voyage, a day and her choices.
# The second half is the talk at the table, and the pieces.
# `ruling` marks our decision where the rulebook is silent; `unchecked`, a fact that you should compare with your box.
format: 1
id: libertalia
title: "Libertalia: Winds of Galecrest"
about: The official solo mode, with the Automa and the Pilferer, by Lines J. Hutter and Morten Monrad Pedersen.
printed: true
unattended: stand-ins

settings:
  your_start:
    default: 0
    about: Doubloons that you start with
    ruling: They are given once, as banked score.
  her_start:
    default: 0
    about: Doubloons that she starts with
    ruling: They are given once, as banked score.
  loot_priority:
    type: list of token
    default: [chest, hook, map, saber, amulet, barrel, relic]
    about: The order in which both pick. Tokens that it leaves out come after, as usual
    unchecked: This order has one source. Compare it with your player aid.
  income:
    type: list of 6 number
    default: [12, 11, 10, 9, 8, 7]
    unchecked: What each reputation space pays has one source.
  worth:
    type: number by token
    default: {chest: 5, hook: 2, map: 0, saber: 0, amulet: 3, barrel: 1, relic: -3}
    unchecked: This is what a token gives on the ordinary calm tiles. Her tiles may differ.
  two_maps: {default: 7, about: What a set of two maps gives}
  three_maps: {default: 12, about: What a set of three maps gives}
  stormy: {default: [], type: list of token, about: The tiles that lie stormy side up}
  voyage_days: {default: [4, 5, 6], type: list of number 1..9, about: The days of each voyage}

default_level: pirate
levels:
  landlubber: {your_start: 20}
  scallywag: {your_start: 10}
  pirate: {}
  captain: {her_start: 8}
  swashbuckler: {her_start: 20}
  arrrgh: {her_start: 34}

flow:
  set_up:
    about: >-
      Set up for two players, without the Midshipman tile and character 37. She is purple and gets no character deck.
      Use her amulet, saber, hook and barrel tiles, and lay the tiles in this order: {loot_priority}. The solo deck is
      shuffled and lies backs up. The reputation markers go on spaces 3 and 4 at random. You bank {your_start}
      doubloons and she {her_start}.
    do:
      - say: Set up for two players. She is purple and gets no character deck. Leave out the Midshipman tile and character 37.
      - say: "Use her amulet, saber, hook and barrel tiles. Lay all seven in this order, and compare it with your aid: {loot_priority}."
      - if: any(loot_order - loot_priority)
        say: "After those come: {loot_order - loot_priority}."
      - prepare_deck
      - roll: start_space
      - spaces.you = start_space
      - spaces.automa = 7 - start_space
      - say: Put your reputation marker on space {spaces.you} from the left, and hers on space {spaces.automa}.
      - give_head_start
      - head_start = [your_start, her_start]
  new_voyage:
    about: >-
      The top 6 solo cards join her hand, which lies face up in rising rank, and you take the same characters. Lay out
      three tokens for each day; the voyages have {voyage_days} days. Each of you takes doubloons by reputation, from
      the left: {income}.
    do:
      - next_voyage
      - deal
      - ask: loot
      - if: voyage > 1
        do: read_reputation
      - say: Take {income[spaces.you]} doubloons and give her {income[spaces.automa]}.
  choose_cards:
    about: >-
      Play your card. The top solo card is the Pilferer's. Today's loot picks a row on the back of the next one, and
      that row's selector picks her card. Lay all three on the island in order.
    do:
      - next_day
      - play_cards
  daytime:
    about: >-
      Use the day abilities from left to right. The Pilferer has none. If hers has no effect, her card then rises to
      its "no effect" rank, and the island is put in order again.
    ruling: A raised rank lasts while the card is on the island. Several cards of hers there rise together and pick once.
    do:
      - ask: no_effect
      - if: no_effect != none
        do:
          - each: hers in island where hers.owner == automa
            do:
              - island -= hers
              - island += character(no_effect, automa, printed(hers))
          - order_island
  dusk:  # once for each character, from right to left
    about: >-
      From right to left, each character takes a token. She takes her pick and uses its ability. The Pilferer's pick
      goes back in the bag. Your Cook always gets a second token.
    when: any(yet_to_pick)
    ruling: A Pilferer who has left the island takes no loot, like any other character.
    do:
      - let next = yet_to_pick[-1]
      - picked += next.owner
      - if: next.owner == you
        because: loot is taken from right to left, and your character is next
        because_not: loot is taken from right to left, and {next} is next
        try: [you_take, you_take_last]
        else:
          try: she_takes if next.owner == automa else he_takes
          otherwise:
            note: No token is left for {next.owner|you|her|the Pilferer}.
      - go: dusk
  night:
    about: >-
      The Pilferer's card is discarded, and hers boards her ship. Use her night abilities in rising rank, and your
      own. If a day is left, choose cards again.
    do:
      - if: pilferer in island.owner
        because: the Pilferer has no ship
        do: discard_pilferer
      - if: any(hers_ashore)
        because: characters leave the island at night
        say: Put her {hers_ashore} on her ship.
      - ship += hers_ashore
      - island = []
      - picked = []
      - today = []
      - if: any(ship) and her_cards_have_abilities
        because: she has cards on her ship
        because_not: no card on her ship has an ability
        say: "Night: use her night abilities in rising rank ({ship}), and your own."
        else:
          say: "Night: use your night abilities."
      - if: day < days
        go: choose_cards
  voyage_end:
    about: >-
      Use the abilities of her ship and her loot, chests before maps. A calm token gives: {worth}. Two maps give
      {two_maps}, and three {three_maps}. Stormy side up: {stormy}. Bank all doubloons, return the loot and empty both
      ships, except what an ability keeps. Then the next voyage begins, if one is left (days: {voyage_days}).
    do:
      - if: her_cards_have_abilities
        say: "The voyage ends. Use the abilities of her ship and her loot. Her ship: {ship}."
        else:
          say: The voyage ends. Use the abilities of her loot.
      - if: chest in stormy and map in stormy
        say: Use her chests before her maps.
      - each: kind in every(token) where kind in her_loot
        if: kind in stormy
        note: "{her_tokens[kind]} × {kind}: see the stormy tile."
        else:
          note: "{her_tokens[kind]} × {kind}: {worth_of(kind, her_tokens[kind])}."
      - bank_doubloons
      - move ship - kept_cards from ship to graveyard
      - her_loot -= her_loot - kept_loot
      - kept_cards = []
      - kept_loot = []
      - if: voyage < count(voyage_days)
        do:
          - say: Return the doubloons and the loot, and empty both ships. {any(ship) or any(her_loot)|She keeps what you named.|}
          - go: new_voyage
  game_end:
    about: The most banked doubloons win, and on a tie the higher reputation.
    do:
      - tell_totals
      - if: banked.you != banked.automa
        winner: you if banked.you > banked.automa else automa
      - note: A tie in doubloons goes to the higher reputation.
      - read_reputation
      - winner: you if spaces.you > spaces.automa else automa

tables:
  back_row:  # the five symbol rows on every card's back
    one_category:
      when: count(today) == 3 and count(distinct(today.category)) == 1
      because: the day's three tokens are of one category ({today})
      gives: 1
    two_bad:
      when: count(today where category == bad) == 2
      because: the day's loot has exactly two bad tokens ({today})
      gives: 2
    bad_and_good:
      when: bad in today.category and good in today.category
      because: the day's loot has a bad token and a good one ({today})
      gives: 3
    a_good:
      when: good in today.category
      because: no earlier row fits, and the day's loot has a good token ({today})
      gives: 4
    anything_else:
      gives: 5
      because: no earlier row fits, and the day's loot has no good token ({today})
  her_card:  # what that row's selector picks from her hand
    takes: {way: way, nth: number}
    from_left:
      about: the card that the number reaches
      when: way == left
      because: the back says to count from the left, at most to her last card ({nth} in {hand})
      gives: counting(nth, hand)
    from_right:
      about: the card that the number reaches
      when: way == right
      because: the back says to count from the right, at most to her last card ({nth} in {reverse(hand)})
      gives: counting(nth, reverse(hand))
    no_eye:
      about: her highest card
      when: not any(hand where eye)
      because: the back asks for an eye and no card of hers has one, so she plays the rightmost
      gives: hand[-1]
    eye_from_left:
      about: the card with an eye that the number reaches
      when: way == eye_left
      because: the back says to count her cards with an eye from the left, at most to the last ({nth} in {hand where eye})
      gives: counting(nth, hand where eye)
    eye_from_right:
      about: the card with an eye that the number reaches
      gives: counting(nth, reverse(hand) where eye)
      because: the back says to count her cards with an eye from the right, at most to the last ({nth} in {reverse(hand) where eye})

priorities:
  island_order:  # from left to right
    about: From left to right.
    among: island
    prefer:
      low_rank:
        lowest: rank
        because: the lower rank lies further left
      pilferer_left:
        favour: owner == pilferer
        because: at equal rank the Pilferer lies further left
      low_reputation:
        lowest: spaces.you if owner == you else spaces.automa
        because: at equal rank the lower reputation lies further left
  her_pick:
    about: Of today's tokens.
    among: today
    prefer:
      by_card:
        about: what a card of hers makes her prefer today
        order: her_priority
        because: a card makes her prefer it today ({her_priority})
      usual:
        about: "the first of: {loot_priority}"
        order: loot_order
        because: no token on offer comes before it in the pick order ({loot_order})
  his_pick:
    about: Of today's tokens.
    among: today
    prefer:
      usual:
        about: "the first of: {loot_priority}"
        order: loot_order
        because: no token on offer comes before it in the pick order ({loot_order})

score:
  banked:
    is: banked.automa
    about: Her doubloons from all voyages.

actions:
  # Set-up and voyages
  prepare_deck:
    say: Shuffle the solo deck and lay it backs up, with the numbers readable.
  give_head_start:
    needs: your_start != 0 or her_start != 0
    do:
      - banked.you = your_start
      - banked.automa = her_start
      - note: "Banked at the start: you {banked.you}, she {banked.automa}."
  change_head_start:  # the game was resumed at another level
    about: false
    needs: any(head_start) and head_start != [your_start, her_start]
    note: "The head start is now: you {your_start}, she {her_start}."
    do:
      - banked.you += your_start - head_start[1]
      - banked.automa += her_start - head_start[2]
      - head_start = [your_start, her_start]
  next_voyage:
    do:
      - voyage += 1
      - day = 0
      - loot = []
      - note: Voyage {voyage} of {count(voyage_days)}, with {days} {days|day|days}.
  deal:
    do:
      - ask: dealt
      - hand += dealt
  read_reputation:
    do:
      - ask: reputation
        into: spaces
  bank_doubloons:
    do:
      - ask: doubloons
      - change_head_start
      - banked.you += doubloons.you
      - banked.automa += doubloons.automa
      - voyage_results += voyage_result(voyage, doubloons)
      - note: "Banked: you {banked.you}, she {banked.automa}."
  tell_totals:
    do:
      - each: v in voyage_results
        note: "Voyage {v.voyage}: you {v.doubloons.you}, she {v.doubloons.automa}."
      - let yours = banked.you - sum(v.doubloons.you for v in voyage_results)
      - let hers = banked.automa - sum(v.doubloons.automa for v in voyage_results)
      - if: any(voyage_results) and (yours != 0 or hers != 0)
        note: "Head start and corrections: you {yours}, she {hers}."
      - note: "In all: you {banked.you}, she {banked.automa}."

  # Choosing cards
  next_day:
    do:
      - day += 1
      - today = loot[day] if day <= count(loot) else []
      - her_priority = []
  play_cards:
    do:
      - ask: played
      - lay_out(played.yours, played.his, back_row, played.selector)
  lay_out:
    ruling: With no card in her hand she sits the day out.
    takes: {yours: rank, his: rank, read: number, selector: selector}
    do:
      - island += character(yours, you, none)
      - island += character(his, pilferer, none)
      - if: any(hand)
        do:
          - let card = her_card(selector.way, selector.nth)
          - say: Play her {card}, the {ordinal(place(card, hand))} card from the left (row {read}).
          - hand -= card
          - island += character(card.rank, automa, card)
        else:
          note: She has no card to play.
      - order_island
  order_island:
    do:
      - island = ranked(island_order)
      - if: players_tie
        do:
          - read_reputation
          - island = ranked(island_order)
      - say: "Lay the island from left to right: {island}."

  # Dusk
  you_take:
    needs: rivals_yet_to_pick
    because: others pick after you
    because_not: nobody picks after you, so you need not type what you take
    do:
      - ask: take
      - today -= take
      - if: you_played_the_cook and count(take) == 1 and any(today)
        do:
          - note: Your Cook always gets a second token.
          - ask: take
            into: second
          - today -= second
          - take += second
      - if: saber in take
        ask: dusk
  you_take_last:  # nobody picks after you, so the program need not know what you take
    needs: any(today)
    because: there is loot left
    say: "Take your loot. There is: {today}."
  she_takes:
    choose: {token: her_pick}
    because_not: there is no loot left
    say: Give her the {token} and use its ability.
    do:
      - move token from today to her_loot
      - if: token == saber
        ask: dusk
  he_takes:
    choose: {token: his_pick}
    because_not: there is no loot left
    say: "The Pilferer takes the {token}: put it back in the bag."
    do: today -= token
  discard_pilferer:
    say: Put the Pilferer's card on the solo discard pile.

terms:
  her_cards_have_abilities:  # those of a stand-in deck have none
    is: true
    about: false
  loot_order: distinct(loot_priority + every(token))
  days:
    is: voyage_days[min(max(voyage, 1), count(voyage_days))]
    about: false
  counting:  # it stops at the end of the row
    takes: {nth: number, cards: list of card}
    is: cards[min(nth, count(cards))]
  players_tie: any(yours in island where yours.owner == you and yours.rank in her_ranks)
  her_ranks: (island where owner == automa).rank
  yet_to_pick: island where owner not in picked
  rivals_yet_to_pick: any(yet_to_pick where owner != you)
  you_played_the_cook: any(island where owner == you and rank == 26)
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
  her_tokens: counts(her_loot)
  loot_worth: sum(worth_of(kind, her_tokens[kind]) for kind in every(token) - stormy)
  worth_of:
    takes: {kind: token, n: number}
    is: n * worth[kind] + (best_map_sets(n) if kind == map else 0)
  best_map_sets:
    takes: {maps: number}
    is: max(threes * three_maps + (maps - 3 * threes) // 2 * two_maps for threes in numbers(0, maps // 3))

questions:
  dealt:
    text: Add the top 6 solo cards to her hand, and take the same characters. Type their ranks, with e for an eye.
    type: list of 6 card
    example: 3 8e 12 17e 25 31
    checks:
      new:
        needs: not any(answer where rank in ranks_dealt)
        else: "Dealt before: {answer where rank in ranks_dealt}."
  loot:
    text: Lay out the loot and type it, three tokens a day for {days} {days|day|days}.
    type: list of list of 3 token
    example: chr sab mmr hab
    checks:
      days:
        needs: count(answer) == days
        else: This voyage has {days} {days|day|days}, and you typed {count(answer)}.
  reputation:
    text: Which reputation spaces are you and she on, from the left?
    type: number 1..6 by side
    default: spaces
    example: 3 4
  played:
    text: >-
      Day {day}. Play your card, and the top solo card for the Pilferer. Read row {row} on the back of the next one.
      Type your rank, his and that selector.
    type: reading
    example: 14 22 r2
  no_effect:
    text: Use the day abilities from left to right. If hers has no effect, type her card's "no effect" rank.
    type: maybe number 1..99
    default: none
    checks:
      higher:
        needs: answer == none or any(hers_ashore where rank < answer)
        else: That raises no card of hers on the island.
  take:
    when: any(today)
    text: "Dusk. What do you take? There is: {today}."
    type: list of token
    checks:
      there:
        needs: not any(answer - today)
        else: "There is only: {today}."
      two:
        needs: count(answer) <= 2
        else: Nobody takes more than two at dusk.
  dusk:
    when: rivals_yet_to_pick
    text: Use the saber. If it changes the island, type that first.
  doubloons:
    text: Type your doubloons and hers, loot included. Her calm loot is worth {loot_worth}.
    type: number -999..999 by side
    example: 31 27

commands:  # for what abilities do
  move:
    about: Her card goes to her hand, the island, her ship or the graveyard.
    takes: {number: rank, place: place}
    example: 12 ship
    checks:
      hers:
        needs: number in ranks_dealt
        else: She has no card {number}.
    do:
      - let moved = (her_cards + graveyard where rank == number)[1]
      - island -= island where owner == automa and printed(it) == moved
      - hand -= moved
      - ship -= moved
      - graveyard -= moved
      - kept_cards -= moved
      - if: place == hand
        do: hand += moved
      - if: place == ship
        do: ship += moved
      - if: place == graveyard
        do: graveyard += moved
      - if: place == island
        do:
          - island += character(number, automa, moved)
          - order_island
  remove:
    about: Your card or his leaves the island. His goes to the solo discard pile. For her card, type "move".
    takes: {who: other}
    do: island -= island where owner == who.owner
  replace:
    about: Another card takes the place of yours or his.
    takes: {who: other, number: rank}
    example: pilferer 22
    do:
      - island -= island where owner == who.owner
      - island += character(number, who.owner, none)
      - order_island
  gain:  # until the cards are on the island, `today` holds the tokens of the day to come
    about: She gains that token, or one of today's by priority.
    takes: {token: maybe token}
    do:
      - if: token != none
        do:
          - her_loot += token
          - if: any(island)
            do: today -= token
        else:
          if: day > 0 and not any(island)
          note: Between two days, the loot on the board is not hers to take. Name the token that she gains, as in "gain map".
          else:
            try: she_takes
            otherwise:
              note: No token is left.
  lose:
    about: She loses that token.
    takes: {token: token}
    checks:
      hers:
        needs: token in her_loot
        else: She has no {token}.
    do: her_loot -= token
  keep:
    about: That token of hers, or her card of that rank, stays when the voyage ends.
    takes: {number: maybe rank, token: maybe token}
    example: map
    checks:
      hers:
        needs: number in (ship + hers_ashore).rank or token in her_loot - kept_loot
        else: Name a card on her ship or a token of hers.
    do:
      - kept_cards += ship + hers_ashore where rank == number
      - if: token in her_loot - kept_loot
        do: kept_loot += token
  tokens:
    about: That day's loot is now this.
    takes: {number: number 1..9, tokens: list of token}
    example: 3 mmr
    checks:
      laid:
        needs: number <= count(loot)
        else: No loot lies on that day.
    do:
      - loot[number] = tokens
      - if: number == day
        do: today = tokens
  priority:
    about: Today she prefers these, then the rest as usual.
    takes: {tokens: list of token}
    example: saber chest
    do: her_priority = tokens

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

looks:  # how the app draws the game, and longer help; nothing here changes a rule
  game: {colour: teal, icon: galleon}
  set_up: [stormy]
  progress: [voyage, day]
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
    category:
      values:
        good: {icon: arrow_up}
        average: {icon: minus}
        bad: {icon: arrow_down}
    rank: {shape: card}
    card:
      shape: card
      colour: purple
      fields:
        eye: {icon: eye}
    character: {shape: card}
    way:
      values:
        left: {icon: arrow_right}  # it counts from the left, so it points to the right
        right: {icon: arrow_left}
        eye_left: {icon: eye}
        eye_right: {icon: eye}
    selector:
      fields:
        nth: {usual: [1, 2, 3, 4, 5, 6]}
    side:
      values:
        you: {colour: teal, icon: person}
        automa: {colour: purple, icon: robot}
    owner:
      values:
        you: {colour: teal, icon: person}
        automa: {colour: purple, icon: robot}
        pilferer: {colour: orange, icon: thief}
    other:
      values:
        you: {colour: teal, icon: person}
        pilferer: {colour: orange, icon: thief}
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
    hand: {icon: cards}
    island: {icon: island}
    today: {icon: sun}
    ship: {icon: galleon}
    her_loot: {icon: bag}
    graveyard: {icon: grave}
    banked: {icon: coins}
    voyage_results: {icon: scroll}
    spaces: {icon: pirate_flag}
    loot: {icon: chest}
    her_priority: {icon: target}
    picked: {icon: check}
    kept_cards: {icon: anchor}
    kept_loot: {icon: anchor}
  settings:
    stormy: {icon: lightning}
  commands:
    move: {icon: arrow_right}
    remove: {icon: discard}
    replace: {icon: swap}
    gain: {icon: plus}
    lose: {icon: minus}
    keep: {icon: anchor}
    tokens: {icon: chest}
    priority: {icon: target}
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
    night: {icon: moon}
    voyage_end:
      icon: anchor
      help: Settle the voyage for both of you.
      points:
        - Use the abilities that act at the end of a voyage.
        - If one lets her keep a card or a token, say so with the command before you enter the doubloons.
  questions:
    dealt:
      help: Her six new cards also decide which characters you get.
      points:
        - Turn over the top six solo cards.
        - Enter each rank, and whether the card shows an eye. The order does not matter.
        - Sort them into her hand in rising rank, from left to right.
        - Take the characters of the same ranks from your own deck.
    loot:
      help: Draw three tokens from the bag for each day, and enter them day by day. The order within a day does not matter.
    reputation:
      help: Count the spaces from the left, from 1 to 6. Abilities move the markers on the table, so you are asked whenever it matters.
    played:
      help: "Three cards go to the island: yours, the Pilferer's and hers."
      points:
        - Choose your own card first.
        - Play the top solo card for the Pilferer, and enter the rank that it gives him.
        - On the back of the card that is now on top, find the row that is named, counting from the top.
        - "Enter that row's selector: the side from which it counts, whether it has an eye, and its number."
    no_effect:
      help: You carry out all day abilities, hers too.
      points:
        - If one moves a card or a token, enter that with a command first.
        - If hers does nothing and her card shows a higher rank for that case, enter that rank.
        - Otherwise just go on.
    take:
      help: You are asked because another character picks after you. Enter one token, or two or none if an ability says so.
    doubloons:
      help: Enter what each of you has from this voyage alone. Earlier voyages are banked already.
      points:
        - Count the doubloons on the table, and add what the loot gives.
        - For a tile that lies stormy side up, work out her tokens' worth yourself.

# A part of libertalia.yaml: the rules that the solo rulebook leaves to the base game.

settings:
  income:
    type: list of 6 number
    default: [12, 11, 10, 9, 8, 7]
    about: What each reputation space pays, from the left
    unchecked: What each reputation space pays has one source.
  worth:
    type: number by token
    default: {chest: 5, hook: 2, map: 0, saber: 0, amulet: 3, barrel: 1, relic: -3}
    unchecked: This is what a token gives on the ordinary calm tiles. Her tiles may differ.
  two_maps: {default: 7, about: What a set of two maps gives}
  three_maps: {default: 12, about: What a set of three maps gives}
  stormy:
    default: []
    type: list of token
    about: The tiles that lie stormy side up
  voyage_days:
    default: [4, 5, 6]
    type: list of number 1..9
    about: The days of each voyage

actions:
  next_voyage:
    do:
      - voyage += 1
      - day = 0
      - loot = []
      - note: Voyage {voyage} of {count(voyage_days)}, with {days} {days|day|days}.
  next_day:
    do:
      - day += 1
      - today = loot[day] if day <= count(loot) else []
      - her_priority = []
      - turn_order = [you, pilferer, automa]
      - whose_turn = you
  bank_doubloons:
    do:
      - turn_order = []
      - ask: doubloons
      - change_head_start
      - banked.you += doubloons.you
      - banked.automa += doubloons.automa
      - voyage_results += voyage_result(voyage, doubloons)
      - note: "Banked: you {banked.you}, she {banked.automa}."
  change_head_start:  # the game was resumed at another level
    needs: count(head_start) == 2 and head_start != [your_start, her_start]
    note: "The head start is now: you {your_start}, she {her_start}."
    do:
      - banked.you += your_start - head_start[1]
      - banked.automa += her_start - head_start[2]
      - head_start = [your_start, her_start]

terms:
  days:
    is: voyage_days[min(max(voyage, 1), count(voyage_days))]
  loot_order: distinct(loot_priority + every(token))
  you_are_further_right: {is: spaces.you > spaces.automa}
  # The island
  players_tie: any(yours in island where yours.owner == you and yours.rank in her_ranks)
  her_ranks: (island where owner == automa).rank
  yet_to_pick: island where owner not in picked
  rivals_yet_to_pick: any(yet_to_pick where owner != you)
  you_played_the_cook: any(island where owner == you and rank == 26)
  # What loot is worth
  her_tokens: counts(her_loot)
  loot_worth: sum(worth_of(kind, her_tokens[kind]) for kind in every(token) - stormy)
  worth_of:
    takes: {kind: token, n: number}
    is: n * worth[kind] + (best_map_sets(n) if kind == map else 0)
  best_map_sets:
    takes: {maps: number}
    is: max(threes * three_maps + (maps - 3 * threes) // 2 * two_maps for threes in numbers(0, maps // 3))

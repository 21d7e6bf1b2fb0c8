# A part of libertalia.yaml: the talk at the table. What it asks, and what you can type at any question.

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
        else: This voyage has {days} {days|day|days}, and you gave {count(answer)}.
  reputation:
    text: >-
      {day == 0|Which reputation spaces are you and she on, from the left?|A tie. Who is further right in reputation?}
    type: number 1..6 by side
    default: spaces
    suggests:  # a tie needs only the order, so the markers are taken to have changed places or to lie as they did
      - among: every(side) if day > 0 else []
        gives: spaces if spaces[it] == max(spaces) else swapped_spaces
    example: 3 4
  played:
    text: >-
      Day {day}. Play your card, and the top solo card for the Pilferer. Read row {row} on the back of the next one.
      Type your rank, his and that selector.
    type: reading
    suggests:
      - {field: yours, among: sorted(ranks_dealt - your_played)}
      - {field: selector, among: hand, gives: "selector(left, place(it, hand))"}
      - {field: selector, label: From the left, among: usual_counts, gives: "selector(left, it)", text: "→{it}"}
      - {field: selector, label: From the right, among: usual_counts, gives: "selector(right, it)", text: "{it}←"}
      - {field: selector, label: "Eyes, from the left", among: eye_counts,
         gives: "selector(eye_left, it)", text: "◉→{it}"}
      - {field: selector, label: "Eyes, from the right", among: eye_counts,
         gives: "selector(eye_right, it)", text: "{it}←◉"}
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
      - {if: any(island), do: turn_order = reverse(island.owner)}
      - kept_cards -= moved
      - move moved to place
      - if: place == island
        do:
          - island += character(number, automa, moved)
          - order_island
  remove:
    about: Your card or his leaves the island. His goes to the solo discard pile. For her card, use "move".
    takes: {who: other}
    do:
      - {if: who == pilferer and pilferer in island.owner, do: discard_pilferer}
      - island -= island where owner == who.owner
      - {if: any(island), do: turn_order = reverse(island.owner)}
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
      - case:
          token != none:
            - her_loot += token
            - {if: any(island), do: today -= token}
          day > 0 and not any(island):
            note: >-
              Between two days, the loot on the board is not hers to take. Name the token that she gains, as in "gain
              map".
          otherwise:
            try: she_takes
            otherwise: {note: No token is left.}
  you_gain:
    about: You take one of today's tokens out of turn.
    takes: {token: token}
    among: {token: today}
    do: today -= token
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
      - {if: token in her_loot - kept_loot, do: kept_loot += token}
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
      - note: "The loot of day {number} is now: {tokens}."
      - {if: number == day, do: today = tokens}
  priority:
    about: Today she prefers these, then the rest as usual.
    takes: {tokens: list of token}
    example: saber chest
    note: "On day {day} she prefers: {tokens}."
    do: her_priority = tokens

terms:
  usual_counts: {is: "numbers(1, 5)", about: false}
  eye_counts: {is: "numbers(1, 4)", about: false}
  swapped_spaces: {is: "spread(spaces.automa, [side.you]) + spread(spaces.you, [side.automa])", about: false}

actions:
  read_reputation:
    do: {ask: reputation, into: spaces}
  tell_totals:
    do:
      - each: v in voyage_results
        note: "Voyage {v.voyage}: you {v.doubloons.you}, she {v.doubloons.automa}."
      - let yours = banked.you - sum(v.doubloons.you for v in voyage_results)
      - let hers = banked.automa - sum(v.doubloons.automa for v in voyage_results)
      - if: any(voyage_results) and (yours != 0 or hers != 0)
        note: "Head start and corrections: you {yours}, she {hers}."
      - note: "In all: you {banked.you}, she {banked.automa}."

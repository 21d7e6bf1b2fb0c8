# yaml-language-server: $schema=../../../schema/variant.schema.json
format: 1
id: program-deck
extends: libertalia
about: The program shuffles and deals the solo deck, plays the Pilferer and reads the backs.

add:
  types.ability_time:
    fields: {headings: list of text}
    values:
      by_day: {headings: [day, tag, giorno]}
      at_dusk: {headings: [dusk, dämmerung, crepuscolo]}
      at_night: {headings: [night, nacht, notte]}
      at_voyage_end: {headings: [end, ende, reiseende, fine]}
  types.ability_text: {fields: {rank: rank, ability: maybe text}}
  terms.text_for:
    about: false
    takes: {words: maybe text, times: list of ability_time}
    is: passage(words, flatten(times.headings), flatten(every(ability_time).headings))
  terms.texts_for:
    about: What each says under such a heading as "Night:", or under none.
    takes: {cards: list of card, times: list of ability_time}
    is: (ability_text(c.rank, text_for(c.ability, times)) for c in texts_of(cards)) where ability != none
  data.solo_deck:
    columns:
      rank: rank
      eye: yes or no
      no_effect: maybe number 1..99
      pilferer_rank: rank
      row1: selector
      row2: selector
      row3: selector
      row4: selector
      row5: selector
      ability: maybe text
    unique: [rank]
    checks:
      no_37:
        needs: rank != 37
        else: The solo deck has no 37.
    rows_needed: min(39, 6 * count(voyage_days) + sum(voyage_days))  # her cards, and the Pilferer's one a day
    file: solo_deck.csv
    stand_in: >-
      The solo deck is a stand-in of our own, not the publisher's cards, and her cards have no abilities.
      It is good for learning the flow of a day and for comparing house rules, not for a real contest.
  decks.solo:
    cards: solo_deck
    when_empty:
      - if: not any(solo.discards)  # only a correction or a short table leads here
        do: solo.discards = solo_deck
      - shuffle: solo
    ruling: Should the deck run out, the discards are shuffled.
  terms.texts_of:
    takes: {cards: list of card}
    is: flatten((solo_deck where ability != none and rank == r) for r in sorted(cards.rank))
  terms.raised_ranks: (solo_deck where rank in hers_ashore.rank and no_effect != none).no_effect
  terms.offered_ranks: raised_ranks if her_cards_have_abilities and any(raised_ranks) else none

  questions.no_effect.suggests:
    - among: raised_ranks if her_cards_have_abilities else []
      text: "Hers has no effect: {it}"

  actions.lay_out.after:
    - each: c in texts_for(hers_ashore, [by_day])
      because: that ability may act today
      say: "Her {c.rank}: {c.ability}"
  commands.move.after:
    - each: c in texts_for(hers_ashore, [by_day]) where c.rank == number
      because: that ability may act today
      say: "Her {c.rank}: {c.ability}"
  terms.dusk_texts: {is: "texts_for(hers_ashore, [at_dusk]) - texts_for(hers_ashore, [])", about: false}
  terms.she_is_next: {is: "last(yet_to_pick, 1).owner == [automa]", about: false}
  questions.her_share:
    text: How many tokens does she take? If she prefers others today, enter that first.
    type: number 0..2
    auto: 1
  flow.dusk.before:
    - if: she_is_next and any(dusk_texts)
      because: her card has an ability that acts at dusk
      do:
        - whose_turn = automa
        - {each: c in dusk_texts, say: "Her {c.rank}: {c.ability}"}
        - ask: her_share
        - {if: her_share == 0, do: picked += automa}
        - {if: her_share == 2 and she_is_next, try: she_takes}
        - {if: not she_is_next, go: dusk}
  flow.night.before:
    - each: c in texts_for(ship + hers_ashore, [at_night])
      because: that ability may act at night
      say: "Her {c.rank}: {c.ability}"
  flow.night.after:
    - whose_turn = none
    - ask: last_night
  questions.last_night:  # What the voyage's end reads out must know what this night has moved.
    when: day >= days and any(solo_deck where text_for(ability, []) != ability)
    text: Enter what the night moves.
  flow.voyage_end.before:
    - each: c in texts_for(ship, [at_voyage_end])
      because: that ability may act at a voyage's end
      say: "Her {c.rank}: {c.ability}"
  commands.ability:
    about: What that card of hers says.
    takes: {number: rank}
    among: {number: texts_of(her_cards).rank}
    do:
      - each: c in texts_of(her_cards) where c.rank == number
        note: "Her {c.rank}: {c.ability}"
  commands.give:
    about: She gets that token from you or from the bag. Today's loot stays as it is.
    takes: {token: token}
    do: her_loot += token

  looks.commands.give: {icon: bag, label: Give her a token from elsewhere}
  looks.questions.her_share: {show: [island, today], buttons: priority}
  looks.questions.last_night: {label: The night is over, show: [ship, her_loot]}
  looks.commands.ability: {icon: card, label: Read her card, takes: {number: {label: Her card}}}
  looks.types.solo_deck: {shape: card, colour: purple}
  looks.state.solo: {icon: stack}
  looks.actions.deal: {icon: draw}
  looks.actions.play_cards: {colour: orange, icon: thief}

change:
  flow.night.about: >-
    Her card boards her ship. Use her night abilities in rising rank, and your own. If a day is left, choose cards
    again.
  flow.dusk.about: >-
    From right to left, each character takes a token. She takes her pick and uses its ability. The Pilferer's pick
    goes back in the bag. Your Cook always gets a second token.
  flow.daytime.about: >-
    Use the day abilities from left to right. If hers has no effect, her card then rises to its "no effect" rank.
  terms.her_cards_have_abilities.about: Only when your own deck is loaded.
  terms.her_cards_have_abilities.is: not is_stand_in(solo_deck)
  terms.solo_cards_are_used.is: false
  terms.must_be_read_at_night.is: >-
    her_cards_have_abilities and
    any(solo_deck where rank in cards.rank and (ability == none or text_for(ability, []) != none))
  actions.prepare_deck:
    about: The program holds the solo deck and shuffles it.
    do:
      - if: her_cards_have_abilities and all(solo_deck where ability == none)
        note: Your table has no ability texts, so keep the solo cards at hand to read hers.
        else:
          note: Leave the solo deck in the box.
      - if: count(solo_deck) != 39
        note: Your table has {count(solo_deck)} of the 39 solo cards.
  actions.deal:
    about: The program deals her cards, and names the characters that you take.
    do:
      - draw: solo
        count: 6
        keep: true
        into: dealt
      - hand += card(c.rank, c.eye) for c in distinct(dealt) where c.rank not in ranks_dealt
      - say: "Take these characters: {sorted(dealt.rank)}."
      - {if: is_stand_in(solo_deck), note: "Her cards and the Pilferer's are stand-ins, not the printed ones."}
  actions.play_cards:
    about: The program plays the Pilferer's card and reads the back.
    do:
      - ask: played
      - draw: solo
        keep: true
        into: his
      - peek: solo
        into: back
      - solo.discards += his
      - note: The Pilferer plays {his.pilferer_rank}. {is_stand_in(solo_deck)|His card and hers are stand-ins.|}
      - let read = back_row
      - lay_out(played, his.pilferer_rank, read, [back.row1, back.row2, back.row3, back.row4, back.row5][read])
  actions.discard_pilferer:
    about: false
    note: The Pilferer's card leaves the island.
  questions.played:
    text: Day {day}. Play your card and type its rank.
    type: rank
    suggests: sorted(ranks_dealt - your_played)
    example: 14
  questions.no_effect.text: >-
    {her_cards_have_abilities|Use the day abilities from left to right.|Use your day ability. Her stand-in card has
    none.}
    {offered_ranks != none|If hers has no effect, type|} {offered_ranks}{offered_ranks != none|.|}
  looks.questions.played.text: Day {day}. Which card do you play?
  looks.questions.no_effect.text: >-
    {her_cards_have_abilities|Use the day abilities from left to right.|Use your day ability. Her stand-in card has
    none.}
    {offered_ranks != none|If hers has no effect, her rank rises to {offered_ranks}.|}
  looks.questions.no_effect.label: "No effect: her rank rises to…"

remove:
  - questions.dealt
  - types.reading

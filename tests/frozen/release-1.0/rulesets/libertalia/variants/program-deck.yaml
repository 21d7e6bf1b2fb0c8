# yaml-language-server: $schema=../../../schema/variant.schema.json
format: 1
id: program-deck
extends: libertalia
about: The program shuffles and deals the solo deck, plays the Pilferer and reads the backs.

add:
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
    file: solo_deck.csv
    stand_in: >-
      The solo deck is a stand-in of our own, not the publisher's cards.
      Load yours with --data solo_deck=FILE.
  decks.solo:
    cards: solo_deck
    when_empty:
      - if: not any(solo.discards)  # only a correction or a short table leads here
        do: solo.discards = solo_deck
      - shuffle: solo
    ruling: Should the deck run out, the discards are shuffled.
  terms.texts_of:
    takes: {cards: list of card}
    is: solo_deck where ability != none and rank in cards.rank
  terms.raised_ranks: (solo_deck where rank in hers_ashore.rank and no_effect != none).no_effect

  actions.lay_out.after:
    - each: c in texts_of(hers_ashore)
      note: "Her {c.rank}: {c.ability}"
  flow.night.before:
    - each: c in texts_of(ship + hers_ashore)
      note: "Her {c.rank}: {c.ability}"

change:
  actions.prepare_deck:
    note: Leave the solo deck in the box.
    do:
      - if: count(solo_deck) != 39
        note: Your table has {count(solo_deck)} of the 39 solo cards.
  actions.deal:
    do:
      - draw: solo
        count: 6
        keep: true
        into: dealt
      - hand += card(c.rank, c.eye) for c in distinct(dealt) where c.rank not in ranks_dealt
      - say: "Take these characters: {sorted(dealt.rank)}."
  actions.play_cards:
    do:
      - ask: played
      - draw: solo
        keep: true
        into: his
      - peek: solo
        into: back
      - solo.discards += his
      - note: The Pilferer plays {his.pilferer_rank}.
      - let read = back_row
      - lay_out(played, his.pilferer_rank, read, [back.row1, back.row2, back.row3, back.row4, back.row5][read])
  actions.discard_pilferer:
    note: The Pilferer's card leaves the island.
  questions.played:
    text: Day {day}. Play your card and type its rank.
    type: rank
    example: 14
  questions.no_effect.text: Use the day abilities from left to right. {any(raised_ranks)|If hers has no effect, type|Her "no effect" rank:} {raised_ranks}.

remove:
  - questions.dealt
  - types.reading

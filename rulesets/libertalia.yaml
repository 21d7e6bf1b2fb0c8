# yaml-language-server: $schema=../schema/ruleset.schema.json
# The solo rulebook, in its order. `flow` goes from the set-up to the end, and the sections after it give the details.
# `ruling` marks our decision where the rulebook is silent; `unchecked`, a fact that you should compare with your box.
format: 1
id: libertalia
title: "Libertalia: Winds of Galecrest"
about: The official solo mode, with the Automa and the Pilferer, by Lines J. Hutter and Morten Monrad Pedersen.
printed: true
unattended: stand-ins
loops_were_steps: true  # for house rules written for the first release
include:
  - libertalia/base-game.yaml  # what the rulebook leaves to the base game: voyages, days, the loot's worth, banking
  - libertalia/talk.yaml  # questions, and commands for what abilities do
  - libertalia/pieces.yaml  # also 3a: each token's category
  - libertalia/words.yaml  # how the player aid and `why` put these rules
  - libertalia/looks.yaml

settings:
  your_start: {default: 0, about: Doubloons that you start with, ruling: "They are given once, as banked score."}
  her_start: {default: 0, about: Doubloons that she starts with, ruling: "They are given once, as banked score."}
  loot_priority:
    type: list of token
    default: [chest, hook, map, saber, amulet, barrel, relic]
    about: The order in which both pick. Tokens that it leaves out come after, as usual
    unchecked: This order has one source. Compare it with your player aid.

flow:
  set_up:  # Set-up
    do:
      - say: >-  # 1 and 5: what is left out
          Set up for two players. She is purple and gets no character deck.
          Leave out the Midshipman tile and character 37.
      - say: >-  # 2 and 3: the loot tiles
          Use her amulet, saber, hook and barrel tiles.
          Lay all seven in this order, and compare it with your aid: {loot_priority}.
      - if: any(loot_order - loot_priority)
        say: "After those come: {loot_order - loot_priority}."
      - prepare_deck  # 4: the solo deck
      - roll: start_space  # 6: the reputation markers
      - spaces.you = start_space
      - spaces.automa = 7 - start_space
      - say: Put your reputation marker on space {spaces.you} from the left, and hers on space {spaces.automa}.
      - give_head_start  # The difficulty level
      - head_start = [your_start, her_start]
  new_voyage:  # Before each voyage
    do:
      - next_voyage
      - deal  # 1 and 2: six cards
      - ask: loot
      - {if: voyage > 1, do: read_reputation}
      - say: Take {income[spaces.you]} doubloons and give her {income[spaces.automa]}.  # 3: doubloons
  choose_cards:  # Choosing cards
    do: [next_day, play_cards]
  daytime:  # Day
    ruling: >-
      A raised rank lasts while the card is on the island. Several cards of hers there rise together and pick once.
    do:
      - whose_turn = none
      - ask: no_effect
      - if: no_effect != none
        because: her ability has no effect, so her card rises to rank {no_effect}
        do:
          - each: hers in island where hers.owner == automa
            do:
              - island -= hers
              - island += character(no_effect, automa, printed(hers))
          - order_island
  dusk:  # Dusk, once for each character
    when: any(yet_to_pick)
    until: yet_to_pick == []
    ruling: A Pilferer who has left the island takes no loot, like any other character.
    do:
      - let next = yet_to_pick[-1]
      - picked += next.owner
      - whose_turn = next.owner
      - case: next.owner
        of:
          you:
            try: [you_take, you_take_last]
            because: loot is taken from right to left, and your character is next
          automa, pilferer:
            try: she_takes if next.owner == automa else he_takes
            because: loot is taken from right to left, and {next} is next
            otherwise: {note: "No token is left for {next.owner|you|her|the Pilferer}."}
  night:  # Night
    do:
      - {if: pilferer in island.owner, because: the Pilferer has no ship, do: discard_pilferer}
      - if: any(hers_ashore) and solo_cards_are_used
        because: characters leave the island at night
        say: Put her {hers_ashore} on her ship.
      - ship += hers_ashore
      - island = []
      - picked = []
      - today = []
      - if: must_be_read_at_night(ship)
        because: she has cards on her ship
        because_not: no card on her ship has an ability that you must look up
        say: "Night: use her night abilities in rising rank ({ship}), and your own."
        else: {say: "Night: use your night abilities."}
    repeat: {from: choose_cards, until: day >= days}
  voyage_end:  # The end of a voyage
    do:
      - if: her_cards_have_abilities
        say: "The voyage ends. Use the abilities of her ship and her loot. Her ship: {ship}."
        else: {say: The voyage ends. Use the abilities of her loot.}
      - {if: chest in stormy and map in stormy, say: Use her chests before her maps.}
      - each: kind in every(token) where kind in her_loot
        if: kind in stormy
        because: that tile lies stormy side up
        because_not: that tile lies calm side up{kind == map|, where only sets of 2 or 3 maps give anything|}
        note: "{her_tokens[kind]} × {kind}: see the stormy tile."
        else: {note: "{her_tokens[kind]} × {kind}: {worth_of(kind, her_tokens[kind])}."}
      - bank_doubloons
      - move ship - kept_cards to graveyard
      - her_loot -= her_loot - kept_loot
      - kept_cards = []
      - kept_loot = []
      - if: voyage < count(voyage_days)
        because: another voyage follows
        say: >-
          Return the doubloons and the loot, and empty both ships.
          {any(ship) or any(her_loot)|She keeps what you named.|}
    repeat: {from: new_voyage, until: voyage >= count(voyage_days)}
  game_end:  # As in the base game
    do:
      - tell_totals
      - case:
          banked.you > banked.automa: {winner: you}
          banked.you < banked.automa: {winner: automa}
      - note: A tie in doubloons goes to the higher reputation.
      - read_reputation
      - winner: you if you_are_further_right else automa

actions:
  # Set-up, and before each voyage
  prepare_deck: {say: "Shuffle the solo deck and lay it backs up, with the numbers readable."}
  give_head_start:
    needs: your_start != 0 or her_start != 0
    do:
      - banked.you = your_start
      - banked.automa = her_start
      - note: "Banked at the start: you {banked.you}, she {banked.automa}."
  deal: {do: [ask: dealt, hand += dealt]}

  # Choosing cards
  play_cards:
    do:
      - ask: played
      - lay_out(played.yours, played.his, back_row, played.selector)
  lay_out:
    ruling: With no card in her hand she sits the day out.
    takes: {yours: rank, his: rank, read: number, selector: selector}
    do:
      - island += character(yours, you, none)  # 1: you
      - your_played += yours
      - island += character(his, pilferer, none)  # 2: the Pilferer
      - if: any(hand)  # 3d: the Automa
        do:
          - let card = her_card(selector.way, selector.nth)
          - if: solo_cards_are_used
            say: Play her {card}, the {ordinal(place(card, hand))} card from the left (row {read}).
            else: {say: "Play her {card}."}
          - hand -= card
          - island += character(card.rank, automa, card)
        else: {note: She has no card to play.}
      - order_island
  order_island:
    do:
      - island = ranked(island_order)
      - {if: players_tie, do: [read_reputation, island = ranked(island_order)]}
      - turn_order = reverse(island.owner)
      - {if: solo_cards_are_used, say: "Lay the island from left to right: {island}."}

  # Dusk
  you_take:
    needs: rivals_yet_to_pick
    do:
      - ask: take
      - today -= take
      - if: you_played_the_cook and count(take) == 1 and any(today)  # Card notes: the Cook
        because: you played the Cook (26), and a token is left
        do:
          - note: Your Cook always gets a second token.
          - {ask: take, into: second}
          - today -= second
          - take += second
      - {if: saber in take, ask: dusk}
  you_take_last:  # nobody picks after you, so the program need not know what you take
    needs: any(today)
    say: "Take your loot. There is: {today}."
  she_takes:
    choose: {token: her_pick}
    say: Give her the {token} and use its ability.
    do:
      - move token from today to her_loot
      - {if: token == saber, ask: dusk}
      - {if: "token == saber and yet_to_pick.owner == [you]", note: "If it removes your card, you take no loot."}
  he_takes:
    choose: {token: his_pick}
    say: "The Pilferer takes the {token}: put it back in the bag."
    do: today -= token
  discard_pilferer: {say: Put the Pilferer's card on the solo discard pile.}

tables:
  back_row:  # Choosing cards, 3b: the five symbol rows on every card's back
    one_category: {when: count(today) == 3 and count(distinct(today.category)) == 1, gives: 1}
    two_bad: {when: count(today where category == bad) == 2, gives: 2}
    bad_and_good: {when: bad in today.category and good in today.category, gives: 3}
    a_good: {when: good in today.category, gives: 4}
    anything_else: {gives: 5}
  her_card:  # Choosing cards, 3c: what that row's selector picks from her hand
    takes: {way: way, nth: number}
    from_left: {when: way == left, gives: "counting(nth, hand)"}
    from_right: {when: way == right, gives: "counting(nth, reverse(hand))"}
    no_eye: {when: not any(hand where eye), gives: "hand[-1]"}
    eye_from_left: {when: way == eye_left, gives: "counting(nth, hand where eye)"}
    eye_from_right: {gives: "counting(nth, reverse(hand) where eye)"}

terms:  # Choosing cards, 3c: counting stops at the end of the row
  counting: {takes: {nth: number, cards: list of card}, is: "cards[min(nth, count(cards))]"}

priorities:
  island_order:  # General rules: on a tie the Pilferer lies left
    among: island
    prefer:
      low_rank: {lowest: rank}
      pilferer_left: {favour: owner == pilferer}
      low_reputation: {lowest: spaces.you if owner == you else spaces.automa}
  her_pick:  # Dusk: the Automa
    among: today
    prefer:
      by_card: {order: her_priority}
      usual: {order: loot_order}
  his_pick:  # Dusk: the Pilferer
    among: today
    prefer: {usual: {order: loot_order}}

score:  # The Pilferer does not score
  banked: {is: banked.automa}
  banked_by_you: {is: banked.you, side: you}

default_level: pirate
levels:  # Difficulty levels
  landlubber: {your_start: 20}
  scallywag: {your_start: 10}
  pirate: {}
  captain: {her_start: 8}
  swashbuckler: {her_start: 20}
  arrrgh: {her_start: 34}

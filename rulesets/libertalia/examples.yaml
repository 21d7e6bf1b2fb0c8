# yaml-language-server: $schema=../../schema/examples.schema.json
# Run these with `automa test libertalia`. "" is a bare Enter. Unless `given` says otherwise, your reputation marker is on
# space 3 and hers on space 4. The hands and selectors are made up; they are not the publisher's cards.
format: 1
examples:
  # Set-up and levels
  Set-up, with your marker on space 4:
    rolls: {start_space: [4]}
    lines: [31 3 17e 8e 25 12, chr sab mmr hab]
    says:
      - Set up for two players.
      - chest, hook, map, saber, amulet, barrel, relic
      - Shuffle the solo deck
      - on space 4 from the left, and hers on space 3
      - Voyage 1 of 3, with 4 days.
      - Take 9 doubloons and give her 10.
      - Day 1.
    never_says: [Banked at the start, After those come]
    expect: {hand: 3 8e 12 17e 25 31, today: chr, banked: 0 0, voyage: 1, day: 1}
  Until set-up you are on space 3, and she on 4: {phase: new_voyage, expect: {spaces: 3 4}}
  Landlubber: {level: landlubber, says: "Banked at the start: you 20, she 0.", expect: {banked: 20 0, head_start: [20, 0], day: 0}}
  Scallywag: {level: scallywag, expect: {banked: 10 0}}
  Captain: {level: captain, expect: {banked: 0 8}, says: "you 0, she 8"}
  Swashbuckler: {level: swashbuckler, expect: {banked: 0 20}}
  Arrrr-gh: {level: arrrgh, expect: {banked: 0 34}}
  A head start of your own: {set: {her_start: 1}, says: "you 0, she 1"}

  # Before a voyage
  What she did not play carries over, and reputation pays:
    phase: new_voyage
    given: {voyage: 1, day: 4, hand: 9 30e}
    lines: [40 1 10 11 12e 13, ccc hhh mmm sss aaa, 1 6]
    says: ["Voyage 2 of 3, with 5 days.", Take 12 doubloons and give her 7.]
    expect: {hand: 1 9 10 11 12e 13 30e 40, day: 1, today: ccc}
  The third voyage has six days:
    phase: new_voyage
    given: {voyage: 2}
    lines: [1 2 3 4 5 6, ccc hhh mmm sss aaa bbb, 5 2]
    says: Take 8 doubloons and give her 11.
  The old loot is back in the bag when the new cards are dealt:
    phase: new_voyage
    given: {voyage: 1, day: 4, loot: "ccc, chm, sab, sab", her_loot: c}
    expect: {loot: []}
  Every day needs its loot: {lines: [1 2 3 4 5 6, chr sab mmr], refuses: This voyage has 4 days}
  There is no solo card 37: {lines: [1 2 3 4 5 37], refuses: no 37}
  A rank cannot be in her hand twice: {lines: [1 2 3 4 5 5e], refuses: only one card of each rank}
  A rank cannot be dealt again:
    set: {voyage_days: [1, 1]}
    lines: [1 2 3 4 5 6, ccc, 9 8 l1, "", c, 0 0, 1 12 13 14 15 16]
    refuses: Dealt before
  Two markers cannot share a space: {lines: [spaces = 2 2], refuses: cannot share}
  The bag holds just so many of each token:
    lines: [her_loot = cccc hhhhhh mmmmmmmmmm ssssss aaaaaa bbbbbbbb rrrrrrrr, her_loot + c h m s a b r]
    refuses: "that many: chest, hook, map, saber, amulet, barrel, relic."
  A token that she kept is not in the bag:
    given: {her_loot: c}
    lines: [1 2 3 4 5 6, mmm ccc sab cab]
    refuses: "that many: chest."
  All four chests may lie on the board: {lines: [1 2 3 4 5 6, ccm cab sab cab], asks: played}
  The first day's tokens count too: {lines: [1 2 3 4 5 6, ccc cab sab cab], refuses: "that many: chest."}

  # The row to read
  Three good tokens are row 1: {phase: choose_cards, given: {loot: chm}, says: Read row 1, expect: {row: 1}}
  Three average tokens are row 1: {phase: choose_cards, given: {loot: sab}, expect: {row: 1}}
  Three relics are row 1 as well: {phase: choose_cards, given: {loot: rrr}, expect: {row: 1}}
  Two relics are row 2, even with a good token: {phase: choose_cards, given: {loot: rcr}, expect: {row: 2}}
  A relic and a good token are row 3: {phase: choose_cards, given: {loot: brh}, expect: {row: 3}}
  Good tokens without a relic are row 4: {phase: choose_cards, given: {loot: mma}, expect: {row: 4}}
  A relic and two average tokens are row 5: {phase: choose_cards, given: {loot: sra}, expect: {row: 5}}

  # The card that she plays
  The rulebook's example with good, good, bad and the second from the right:
    phase: choose_cards
    given: {hand: 4 9e 13 17e 28 35e, loot: cmr}
    lines: [20 6 2←]
    says: [Read row 3, "Play her 28, the fifth card from the left", "6 (pilferer), 20 (you), 28 (automa)"]
    expect: {hand: 4 9e 13 17e 35e, island: 6 pilferer 20 you 28 automa}
    asks: no_effect
  The rulebook's example with good, average, average and the second eye:
    phase: choose_cards
    given: {hand: 4 9e 13 17e 28 35e, loot: hsb}
    lines: [20 6 e2]
    says: [Read row 4, Play her 17e]
  The third from the left:
    {phase: choose_cards, given: {hand: 4 9e 13 17e 28}, lines: [20 6 l3], says: Play her 13}
  Counting from the left stops at the end:
    {phase: choose_cards, given: {hand: 4 9e 13}, lines: ["20 6 >5"], says: Play her 13}
  Counting from the right stops at the end:
    {phase: choose_cards, given: {hand: 4 9 13}, lines: [20 6 r4], says: Play her 4}
  Counting from the left needs no eye:
    {phase: choose_cards, given: {hand: 4 9 13}, lines: [20 6 l1], says: Play her 4}
  The second eye from the right:
    {phase: choose_cards, given: {hand: 4e 9e 13e 17 28e 30}, lines: [20 6 er2], says: Play her 13e}
  With too few eyes she stops at the last one:
    {phase: choose_cards, given: {hand: 4e 9e 13}, lines: [20 6 el3], says: Play her 9e}
  With too few eyes from the right she stops at the leftmost:
    {phase: choose_cards, given: {hand: 4 9e 13e}, lines: [20 6 er3], says: Play her 9e}
  With no eye she plays her rightmost card:
    {phase: choose_cards, given: {hand: 4 9 13}, lines: [20 6 el1], says: Play her 13}
  With no card she stays away:
    phase: choose_cards
    lines: [20 6 l1]
    says: She has no card to play.
    expect: {island: 6 pilferer 20 you}

  # The island
  On a tie the Pilferer lies left, and nobody is asked for reputation:
    phase: choose_cards
    given: {hand: 12}
    lines: [30 12 l1]
    expect: {island: 12 pilferer 12 automa 30 you}
    asks: no_effect
  In a tie of all three her higher reputation lies right:
    phase: choose_cards
    given: {hand: 12}
    lines: [12 12 l1, ""]
    expect: {island: 12 pilferer 12 you 12 automa}
    asks: no_effect
  Your higher reputation lies right:
    phase: choose_cards
    given: {hand: 12}
    lines: [12 30 l1, 5 2]
    expect: {island: 12 automa 12 you 30 pilferer}
  A tie needs only who is further right:
    phase: choose_cards
    given: {hand: 12}
    lines: [12 30 l1, you]
    says: Who is further right
    expect: {island: 12 automa 12 you 30 pilferer, spaces: 4 3}
  If that is as it was, the markers stay:
    phase: choose_cards
    given: {hand: 12, spaces: 2 6}
    lines: [12 30 l1, automa]
    expect: {island: 12 you 12 automa 30 pilferer, spaces: 2 6}
  Before a voyage the order is not enough:
    phase: new_voyage
    given: {voyage: 1}
    lines: [1 2 3 4 5 6, ccc hhh mmm sss aaa, you]
    refuses: For example
  No effect raises her rank on the island, but not on her ship:
    phase: choose_cards
    given: {hand: 5e, loot: "cmr, sab"}
    lines: [10 20 l1, 25]
    says: ["5 (automa), 10 (you)", "10 (you), 20 (pilferer), 25 (automa)", Give her the chest, The Pilferer takes the map]
    expect: {ship: 5e, her_loot: chest}
  No effect must raise her rank:
    phase: choose_cards
    given: {hand: 5e}
    lines: [10 20 l1, 5]
    refuses: raises no card

  # Dusk and night
  A whole day:
    phase: choose_cards
    given: {hand: 7 22, ship: 15, loot: "rbh, sab"}
    lines: [30 11 l1, "", h]
    says:
      - What do you take?
      - "The Pilferer takes the barrel: put it back in the bag."
      - Give her the relic and use its ability.
      - Put the Pilferer's card on the solo discard pile.
      - Put her 7 on her ship.
      - night abilities in rising rank (7, 15)
      - Day 2.
    expect: {hand: 22, ship: 7 15, her_loot: relic, island: [], today: sab, picked: []}
  She goes down the priority list:
    given: {today: r b a s m h c}
    lines: [gain, gain, gain, gain, gain, gain, gain, gain]
    says: No token is left.
    expect: {her_loot: c h m s a b r}
  A short priority list means those first, and the rest as usual:
    set: {loot_priority: [barrel, hook]}
    given: {island: 15 automa, today: r a s m c h b}
    lines: [gain, gain, gain, gain, gain, gain, gain]
    says: ["barrel, hook.", "After those come: chest, map, saber, amulet, relic."]
    expect: {her_loot: b h c m s a r}
  The Pilferer reads a short list in the same way:
    set: {loot_priority: [barrel, hook]}
    phase: dusk
    given: {island: 3 pilferer, today: rac}
    says: The Pilferer takes the chest
  With none of her cards aboard, the night is yours alone:
    {phase: night, says: "Night: use your night abilities.", never_says: [her night abilities, on her ship]}
  A card gives her another priority, and he keeps the usual one:
    phase: daytime
    given: {island: 1 you 2 pilferer 3 automa, today: amc, loot: "amc, sab", day: 1}
    lines: [priority saber amulet, ""]
    says: [Give her the amulet, The Pilferer takes the chest, "Take your loot. There is: map."]
    never_says: What do you take?  # you pick last
    expect: {her_priority: [], day: 2}
  He ignores her priority when he picks first:
    phase: daytime
    given: {island: 1 you 2 automa 3 pilferer, today: amc}
    lines: [priority amulet, ""]
    says: ["she prefers: amulet.", The Pilferer takes the chest, Give her the amulet]
  With no token left you are neither asked nor told to take one:
    phase: dusk
    given: {island: 1 you 2 automa 3 pilferer, today: c}
    never_says: Take your loot
  Nor when another has yet to pick:
    {phase: dusk, given: {island: 1 automa 2 you 3 pilferer, today: c}, asks: played}
  Nobody picks from an island that abilities have emptied:
    {phase: dusk, given: {island: [], today: c}, says: "Night: use", never_says: No token is left, expect: {her_loot: []}}
  A card of hers that is typed onto the island boards her ship:
    {phase: night, given: {island: 40 automa}, expect: {ship: 40}}
  Its rank is at most that of the highest card:
    {phase: night, given: {island: 50 automa}, expect: {ship: 40}}
  You may take nothing:
    phase: dusk
    given: {island: 2 automa 3 you, today: rc}
    lines: [none]
    expect: {her_loot: chest}
  You can only take what is there:
    {phase: dusk, given: {island: 2 automa 3 you, today: mcr}, lines: [h], refuses: There is only}
  You never take three:
    {phase: dusk, given: {island: 2 automa 3 you, today: mcr}, lines: [m c r], refuses: more than two}
  Your Cook takes a second token, and none is left for her:
    phase: dusk
    given: {island: 2 automa 3 pilferer 26 you, today: mcr}
    lines: [m, c]
    says: [Your Cook always gets a second token., The Pilferer takes the relic, No token is left for her.]
    expect: {her_loot: []}
  Your Cook's two tokens can be typed at once:
    phase: dusk
    given: {island: 2 automa 26 you, today: mcr}
    lines: [m c]
    expect: {her_loot: relic}
  Your Cook's second token is a saber:
    {phase: dusk, given: {island: 2 automa 26 you, today: msr}, lines: [m, s], asks: dusk}
  Your saber takes the Pilferer off the island, so he takes nothing:
    phase: dusk
    given: {island: 2 automa 3 pilferer 9 you, today: scr}
    lines: [s, remove pilferer, ""]
    says: [Use the saber, on the solo discard pile, Give her the chest]
    never_says: The Pilferer takes
  Her saber pauses the dusk while the Pilferer has yet to pick:
    {phase: dusk, given: {island: 2 pilferer 3 you 9 automa, today: sbr}, says: Give her the saber, asks: dusk}
  There is no pause when only you have yet to pick:
    phase: dusk
    given: {island: 3 you 9 automa, today: sbr}
    says: [Give her the saber, "If it removes your card, you take no loot."]
    asks: played
  Her other tokens leave your card alone:
    {phase: dusk, given: {island: 3 you 9 automa, today: cbr}, never_says: If it removes your card}
  Her card that has left the island takes no loot:
    phase: daytime
    given: {island: 1 you 2 pilferer 3 automa, today: cmr}
    lines: [move 3 graveyard, ""]
    says: The Pilferer takes the chest
    expect: {her_loot: [], ship: [], graveyard: 3}

  # What abilities do
  Her cards move between hand, ship, graveyard and island:
    phase: daytime
    given: {island: 10 you 20 pilferer, hand: 2e 15, ship: 4 6, graveyard: 8e}
    lines: [move 2 ship, move 4 hand, move 6 graveyard, move 8 hand, move 15 island]
    expect: {hand: 4 8e, ship: 2e, graveyard: 6, island: 10 you 15 automa 20 pilferer}
  Moving another card leaves hers on the island:
    phase: choose_cards
    given: {hand: 2 15e}
    lines: [10 20 r1, move 2 ship]
    expect: {island: 10 you 15 automa 20 pilferer, ship: 2}
  A card that leaves her ship is no longer kept:
    given: {ship: 7}
    lines: [keep 7, move 7 hand]
    expect: {kept_cards: []}
  She has no such card: {given: {hand: 2}, lines: [move 3 ship], refuses: She has no card 3.}
  The turns are the island's, from right to left:
    phase: choose_cards
    given: {hand: 28, loot: cmr}
    lines: [20 6 r1]
    expect: {turn_order: [automa, you, pilferer], turn_number: 0, your_played: [20]}
  A day begins with your card:
    {phase: choose_cards, given: {loot: cmr}, expect: {turn_order: [you, pilferer, automa], turn_number: 1}}
  At dusk it is the turn of whoever picks:
    {phase: dusk, given: {island: 1 automa 2 you, today: cmr}, expect: {whose_turn: you}}
  Her card that is moved off the island loses its turn:
    phase: daytime
    given: {island: 10 you 15 automa 20 pilferer}
    lines: [move 15 ship]
    expect: {turn_order: [pilferer, you]}
  A card that leaves the island loses its turn, and the Pilferer's stays:
    phase: daytime
    given: {island: 10 you 15 automa 20 pilferer}
    lines: [remove you]
    never_says: discard pile
    expect: {turn_order: [pilferer, automa]}
  Banking is nobody's turn:
    {phase: voyage_end, given: {turn_order: [you]}, expect: {turn_order: []}}
  The buttons count up to the fifth card and the fourth eye:
    {expect: {usual_counts: [1, 2, 3, 4, 5], eye_counts: [1, 2, 3, 4]}}
  Your card leaves, and another takes the Pilferer's place:
    phase: daytime
    given: {island: 10 you 15 automa 20 pilferer}
    lines: [remove you, replace pilferer 4]
    expect: {island: 4 pilferer 15 automa}
  She gains and loses tokens:
    phase: daytime
    given: {island: 15 automa, today: rmb, her_loot: hook}
    lines: [gain, gain chest, lose hook]
    expect: {her_loot: map chest, today: rb}
  A token that you gain out of turn leaves the day's loot:
    phase: daytime
    given: {island: 15 automa, today: rmb}
    lines: [you_gain map]
    expect: {her_loot: [], today: rb}
  A token that she gains by day is taken from the day's loot:
    phase: daytime
    given: {island: 15 automa, today: rmb}
    lines: [gain map]
    expect: {her_loot: map, today: rb}
  A token that she gains at night is not taken from the next day's loot:
    phase: choose_cards
    given: {loot: sab}
    lines: [gain saber]
    expect: {her_loot: saber, today: sab, row: 1}
  Between two days she takes none of the next day's tokens by priority:
    phase: night
    given: {voyage: 1, day: 1, loot: "chm, sab", island: 15 automa}
    lines: [gain]
    says: Name the token that she gains
    expect: {her_loot: [], today: sab, loot: "chm, sab", day: 2}
  Nor before the first day's cards are played:
    phase: choose_cards
    given: {loot: sab}
    lines: [gain]
    expect: {her_loot: [], today: sab}
  A token that you take out of turn is gone at dusk:
    phase: daytime
    given: {island: 1 you 15 automa, today: rmb}
    lines: [you gain map, ""]
    expect: {her_loot: barrel}
  She cannot lose what she lacks: {lines: [lose map], refuses: She has no map.}
  A day's tokens change, and with today's the row:
    phase: choose_cards
    given: {loot: "chm, sab"}
    lines: [tokens 1 rrc, tokens 2 mmr]
    says: "The loot of day 2 is now: map, map, relic."
    expect: {today: rrc, row: 2, loot: "rrc, mmr"}
  No loot lies beyond the voyage:
    {phase: choose_cards, given: {loot: "chm, sab"}, lines: [tokens 3 mmr], refuses: No loot lies on that day.}

  # A voyage's end
  After the last night her loot is listed with its worth:
    phase: night
    given: {voyage: 1, day: 4, today: r, ship: 7 15, her_loot: r c c h m m s a b}
    says: ["Her ship: 7, 15", "2 × chest: 10", "1 × hook: 2", "2 × map: 7", "1 × saber: 0", "1 × amulet: 3", "1 × barrel: 1", "1 × relic: -3", worth 20.]
    never_says: before her maps
    expect: {today: []}
    asks: doubloons
  Maps score in the best sets:
    phase: voyage_end
    given: {her_loot: m}
    lines: [gain map, gain map, gain map, gain map, gain map, gain map]
    says: [worth 0., worth 7., worth 12., worth 14., worth 19., worth 24., worth 26.]
  Stormy tiles are left to you, chests before maps:
    set: {stormy: [chest, map]}
    phase: voyage_end
    given: {her_loot: m m c a}
    says: [Use her chests before her maps., "1 × chest: see the stormy tile", "2 × map: see the stormy tile", worth 3.]
  One stormy tile alone needs no order:
    set: {stormy: [chest]}
    phase: voyage_end
    never_says: before her maps
  Doubloons are banked, and all goes back but what she keeps:
    phase: voyage_end
    given: {voyage: 2, banked: 10 20, ship: 7 15, her_loot: m m c h}
    lines: [keep 15, keep map, 31 27]
    says: ["Banked: you 41, she 47.", She keeps what you named., Voyage 3 of 3]
    expect: {banked: 41 47, ship: 15, her_loot: map, graveyard: 7, kept_cards: [], kept_loot: []}
  She can only keep what she has: {given: {hand: 5}, lines: [keep 5], refuses: Name a card}

  # The end
  Her higher total wins:
    phase: voyage_end
    given: {voyage: 3, banked: 50 40, spaces: 6 1}
    lines: [10 21]
    score: {total: 61, you.total: 60}
    winner: automa
  The end shows both sides, voyage by voyage:
    phase: voyage_end
    given: {voyage: 3, banked: 50 40, voyage_results: [{voyage: 1, doubloons: 30 15}, {voyage: 2, doubloons: 20 25}]}
    lines: [10 21]
    says: ["Voyage 1: you 30, she 15.", "Voyage 2: you 20, she 25.", "Voyage 3: you 10, she 21.", "In all: you 60, she 61."]
    never_says: [Head start, Return the doubloons]
  Her head start is shown, so that the lines add up:
    phase: voyage_end
    given: {voyage: 3, banked: 0 8}
    lines: [10 21]
    says: ["Voyage 3: you 10, she 21.", "Head start and corrections: you 0, she 8.", "In all: you 10, she 29."]
  So is yours:
    {phase: voyage_end, given: {voyage: 3, banked: 20 0}, lines: [10 21], says: "Head start and corrections: you 20, she 0."}
  Without a voyage's result there are only the totals:
    {phase: game_end, given: {banked: 20 5}, says: "In all: you 20, she 5.", never_says: Head start}
  Your higher total wins: {phase: game_end, given: {banked: 61 60}, winner: you}
  A tie goes to her higher reputation: {phase: game_end, given: {banked: 60 60}, lines: [""], says: higher reputation, winner: automa}
  A tie goes to your higher reputation: {phase: game_end, given: {banked: 60 60}, lines: [5 4], winner: you}

  A level that is changed in mid-game moves the head start at the voyage's end:
    level: arrrgh
    phase: voyage_end
    given: {voyage: 1, banked: 10 0, head_start: [10, 0]}
    lines: [20 15]
    says: "The head start is now: you 0, she 34."
    expect: {banked: 20 49, head_start: [0, 34]}

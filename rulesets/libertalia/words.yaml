# yaml-language-server: $schema=../../schema/words.schema.json
# A part of libertalia.yaml: words for the player aid (`about`) and for `why` (`because`). Nothing here changes a rule.
# A rule that is not here is put into words by the program.

words:
  flow.set_up:
    about: >-
      Set up for two players, without the Midshipman tile and character 37. She is purple and gets no character deck.
      Use her amulet, saber, hook and barrel tiles, and lay the tiles in this order: {loot_priority}. The solo deck is
      shuffled and lies backs up. The reputation markers go on spaces 3 and 4 at random. You bank {your_start} doubloons
      and she {her_start}.
  flow.new_voyage:
    about: >-
      The top 6 solo cards join her hand, which lies face up in rising rank, and you take the same characters. Lay out
      three tokens for each day; the voyages have {voyage_days} days. Each of you takes doubloons by reputation, from
      the left: {income}.
  flow.choose_cards:
    about: >-
      Play your card. The top solo card is the Pilferer's. Today's loot picks a row on the back of the next one, and
      that row's selector picks her card. Lay all three on the island in order.
  flow.daytime:
    about: >-
      Use the day abilities from left to right. The Pilferer has none. If hers has no effect, her card then rises to its
      "no effect" rank, and the island is put in order again.
  flow.dusk:
    about: >-
      From right to left, each character takes a token. She takes her pick and uses its ability. The Pilferer's pick
      goes back in the bag. Your Cook always gets a second token.
  flow.night:
    about: >-
      The Pilferer's card is discarded, and hers boards her ship. Use her night abilities in rising rank, and your own.
      If a day is left, choose cards again.
  flow.voyage_end:
    because: that was the voyage's last day
    about: >-
      Use the abilities of her ship and her loot, chests before maps. A calm token gives: {worth}. Two maps give
      {two_maps}, and three {three_maps}. Stormy side up: {stormy}. Bank all doubloons, return the loot and empty both
      ships, except what an ability keeps. Then the next voyage begins, if one is left (days: {voyage_days}).
  flow.game_end: {about: "The most banked doubloons win, and on a tie the higher reputation."}

  actions.you_take:
    about: false
    because: others pick after you, so it matters what you take
    because_not: nobody picks after you, so you are not asked what you take
  actions.you_take_last: {about: false, because: there is loot left}
  actions.change_head_start: {about: false}

  tables.back_row.one_category: {because: "the day's three tokens are of one category ({today})"}
  tables.back_row.two_bad: {because: "the day's loot has exactly two bad tokens ({today})"}
  tables.back_row.bad_and_good: {because: "the day's loot has a bad token and a good one ({today})"}
  tables.back_row.a_good: {because: "no earlier row fits, and the day's loot has a good token ({today})"}
  tables.back_row.anything_else: {because: "no earlier row fits, and the day's loot has no good token ({today})"}
  tables.her_card.from_left:
    about: that card from the left, or else the last
    because: the back names the {ordinal(nth)} card from the left{nth > count(hand)|, but she
      has only {count(hand)}, so counting stops at the last|}
  tables.her_card.from_right:
    about: that card from the right, or else the last
    because: the back names the {ordinal(nth)} card from the right{nth > count(hand)|, but she
      has only {count(hand)}, so counting stops at the last|}
  tables.her_card.no_eye:
    about: her rightmost card
    because: the back counts eyes, and no card of hers has one, so she plays her rightmost
  tables.her_card.eye_from_left:
    about: that eye card from the left, or else the last
    because: the back names the {ordinal(nth)} eye card from the left{nth > count(hand where eye)|, but she
      has only {count(hand where eye)}, so counting stops at the last|}
  tables.her_card.eye_from_right:
    about: that eye card from the right, or else the last
    because: the back names the {ordinal(nth)} eye card from the right{nth > count(hand where eye)|, but she
      has only {count(hand where eye)}, so counting stops at the last|}

  priorities.island_order: {about: From left to right.}
  priorities.island_order.prefer.pilferer_left: {because: at equal rank the Pilferer lies further left}
  priorities.island_order.prefer.low_reputation:
    about: the lower reputation
    because: at equal rank the lower reputation lies further left
  priorities.her_pick.prefer.by_card:
    about: what a card of hers makes her prefer today
    because: a card makes her prefer it today ({her_priority})
  priorities.her_pick.prefer.usual: {about: "the first of: {loot_priority}"}
  priorities.his_pick.prefer.usual: {about: "the first of: {loot_priority}"}

  terms.you_are_further_right: {because: your reputation is higher, because_not: her reputation is higher}
  terms.days: {about: false}
  terms.her_cards_have_abilities: {about: false}

  score.banked: {about: Her doubloons from all voyages.}
  score.banked_by_you: {about: Yours from all voyages.}

former_words:  # no longer said, unless a house rule rewords one or a translation has it
  actions.she_takes: {because_not: there is no loot left}
  actions.he_takes: {because_not: there is no loot left}
  priorities.island_order.prefer.low_rank: {because: the lower rank lies further left}
  priorities.her_pick: {about: Of today's tokens.}
  priorities.her_pick.prefer.usual: {because: "no token on offer comes before it in the pick order ({loot_order})"}
  priorities.his_pick: {about: Of today's tokens.}
  priorities.his_pick.prefer.usual: {because: "no token on offer comes before it in the pick order ({loot_order})"}

former_sentences:  # so that house rules which reword them still load
  Add the top 6 solo cards to her hand, and take the same characters. For a card with an eye, tap "eye" first.: '"eye"'
  Lay out three tokens for each of the {days} days. Which are they, day by day?: Lay out the loot, and tap it in.
  Day {day}. Play your card and the Pilferer's. Read row {row} on the next back.: Then read row {row} on the solo deck.
  Use the day abilities from left to right. If hers has no effect, her card's rank rises.: Tap any piece that one moves.
  Hers has no effect…: her rank rises to…
  You can enter your own cards: The solo deck is a stand-in of our own
  counts from the left: "{ordinal(nth)} card from the left"
  counts from the right: "{ordinal(nth)} card from the right"
  counts eyes from the left: "{ordinal(nth)} eye card from the left"
  counts eyes from the right: "{ordinal(nth)} eye card from the right"

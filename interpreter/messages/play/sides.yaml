about_bot_count: How many bots play
no_bot: "{side} is no bot, and has no {name}."
which_bot: "Each bot has its own {name}. Say whose, as in: {example}"
reason_for_bot: this was decided for {bot}
score_of: "The score of {side}:"
your_score: "Your score:"
shared_win: "The game is over. The win is shared: {side}."
about_shuffle: Shuffle a deck, with its discards.
about_peek: Look at a deck's top card.
deck_shuffled: "Shuffled: {name}."
top_card: "On top of {name}: {card}."
no_top_card: "No card is left to draw in {name}."

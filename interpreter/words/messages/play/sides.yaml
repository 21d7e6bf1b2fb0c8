about_bot_count: How many bots play
no_bot: "{side} is no bot, and has no {name}."
which_bot: "Each bot has its own {name}. Say whose, as in: {example}"
reason_for_bot: "For {bot}: {reason}"
reason_wins: "The win goes to {item}, because {reason}."
reason_level_with: no rule parts them
each_has_its_own: "Each of the bots ({bots}) has its own: {names}."
score_of: "The score of {side}:"
your_score: "Your score:"
share_the_win: all who are left share the win
shared_win: "The game is over. The win is shared: {side}."
about_shuffle: Shuffle a deck, with its discards.
about_peek: Look at a deck's top card.
deck_shuffled: "Shuffled: {name}."
top_card: "On top of {name}: {card}."
no_top_card: "No card is left to draw in {name}."

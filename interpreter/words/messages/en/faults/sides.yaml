# Several bots, and what is fixed at the start
bad_bot: ["A bot cannot be called `{name}`, since that name is taken.", "Give each bot a name of its own. `you` is the player."]
kept_for_bots: ["With `bots`, the name `{name}` is declared for you.", "Remove this entry, or give it another name."]
bad_bot_count: ["`bot_count` says how many of the bots play, so it needs a range.", "Write `type: number 1..{most}`, or a narrower range."]
start_reads_deck: ["A `start` is worked out before the decks are filled, so it cannot read one.", "Set this in the first phase instead."]

# The report of `simulate`. The first entry has the signs that stand for the English point and comma in a number.
point_and_comma: ".,"
games_played: "{count} unattended {one|game|games} with stand-in answers. This is not a win rate{winners| at your table|}."
stopped_after: Stopped after {count} of {games} games.
rates_measures: Measures, a game
rates_score: Score lines, a game
rates_grids: Grid rows taken, a game
rates_tables: Table rows taken, a game
rates_actions: Actions done, a game
rates_priorities: Rungs that decided, a game
never_fired: "Never fired:"
all_fired: "(every rule fired)"
score_spread: "{several|The leading bot's|The Automa's} score: mean {mean}, standard deviation {deviation}"
from_to: "{low} to {high}"
wins_with_intervals: Wins, with 95% intervals
with_interval: "{figure}, 95% interval {interval}"
mean_length: "A game's length: mean {figure}"
length_in_questions: "{figure} questions"
length_in_rounds: "{figure} rounds"
length_in_steps: "{figure} steps of `{counter}`"
with_change: With {against}, {finding}.
unclear_wins: there is no clear difference in wins
unclear_length: there is no clear difference in length
unclear_score: there is no clear difference in score
finding_automa: the Automa wins {after} of the games instead of {before}
finding_you: your stand-in wins {after} of the games instead of {before}
finding_side: "`{side}` is the winner of {after} of the games instead of {before}"
finding_length: a game is about {figure} {more|longer|shorter}
finding_points: the Automa ends with about {figure} points {more|more|fewer}
finding_strength: the Automa is about {figure} points {more|stronger|weaker}
means_compared: Mean {length|length|score} {figure} on the same seeds.
difference: Difference {figure}.
changed_most_measures: Measures that changed most, a game
changed_most_score: Score lines that changed most, a game
changed_most_fired: Rules fired that changed most, a game
not_clear: "{figure}, not clear"

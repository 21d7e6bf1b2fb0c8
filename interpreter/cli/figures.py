"""A simulation's figures as text."""

from collections.abc import Callable, Iterator, Mapping
from itertools import takewhile
from math import ceil

from ..authoring.statistics import Estimate, Figures, Part, Verdict, changes, has_winners, is_clear, mean, share, size

BARS, BAR_WIDTH, MOST_CHANGES = 12, 30, 6


def as_text(result: Figures, against: str) -> Iterator[str]:
    games = result["games"]
    caution = "This is not a win rate at your table." if has_winners(result) else "This is not a win rate."
    yield f"{games:,} unattended {'game' if games == 1 else 'games'} with stand-in answers. {caution}"
    yield from (f"  {note}" for note in result["stand_ins"])
    if against:
        yield from _comparison(result, against)
        return
    yield from _wins(result)
    yield from _length(result)
    yield from _table("Measures, a game", result["measures"])
    if result["score"]:
        quantiles = "  ".join(f"{percent}%: {value}" for percent, value in result["quantiles"].items())
        whose = "The leading bot's" if len(result["wins"]) > 2 and "automa" not in result["wins"] else "The Automa's"
        yield from (
            "",
            f"{whose} score: mean {result['mean']:.1f}, standard deviation {result['sd']:.1f}",
            f"  {quantiles}",
            "",
        )
        yield from _histogram({int(total): count for total, count in result["histogram"].items()}, games)
        yield from _table("Score lines, a game", result["score"])
    titles = {
        "grids": "Grid rows taken",
        "tables": "Table rows taken",
        "actions": "Actions done",
        "priorities": "Rungs that decided",
    }
    for section, title in titles.items():
        rates = {_short(path): rate for path, rate in result["fired"].items() if path.startswith(section)}
        yield from _table(f"{title}, a game", rates)
    yield from ("", "Never fired:", *(f"  {path}" for path in result["never_fired"] or ["(every rule fired)"]))


def _short(path: str) -> str:
    return path.split(".", 1)[1].replace(".scenarios.", ".").replace(".prefer.", ".")


def _table(title: str, rows: Mapping[str, float]) -> Iterator[str]:
    if rows:
        width = max(map(len, rows))
        yield from ("", title)
        yield from (
            f"  {name:<{width}} {'<0.01' if 0 < value < 0.005 else f'{value:.2f}':>7}" for name, value in rows.items()
        )


def _histogram(counts: dict[int, int], games: int) -> Iterator[str]:
    step = ceil((max(counts) - min(counts) + 1) / BARS)
    bars = {
        low: sum(n for total, n in counts.items() if low <= total < low + step)
        for low in range(min(counts), max(counts) + 1, step)
    }
    for low, count in bars.items():
        label = f"{low} to {low + step - 1}" if step > 1 else str(low)
        yield f"  {label:>10} {share(count / games):>6} {'#' * ceil(BAR_WIDTH * count / max(bars.values()))}".rstrip()


def _wins(result: Figures) -> Iterator[str]:
    if has_winners(result):
        width = max(map(len, result["wins"]))
        yield from ("", "Wins, with 95% intervals")
        for name, won in result["wins_intervals"].items():
            yield f"  {name:<{width}} {share(won['mean']):>7}  ({share(won['low'])} to {share(won['high'])})"


def _length(result: Figures) -> Iterator[str]:
    length = result["length"]
    if length["mean"]:
        interval = f", 95% interval {length['low']:.2f} to {length['high']:.2f}" if result["games"] > 1 else ""
        yield from ("", f"A game's length: mean {length['mean']:.2f} {_unit(result)}{interval}")


def _unit(result: Figures) -> str:
    counter = result["length"]["counter"]
    return {None: "questions", "round": "rounds"}.get(counter, f"steps of `{counter}`")


def _sentence(verdict: Verdict, result: Figures) -> str:
    figure, is_more = verdict["figure"], verdict["mean"] > 0
    if not verdict["clear"]:
        return f"there is no clear difference in {figure}"
    if figure == "wins":
        side = verdict["side"] or ""
        wins = {"automa": "the Automa wins", "you": "your stand-in wins"}.get(side, f"`{side}` is the winner of")
        return f"{wins} {share(verdict['after'])} of the games instead of {share(verdict['before'])}"
    if figure == "length":
        return f"a game is about {size(verdict['mean'])} {_unit(result)} {'longer' if is_more else 'shorter'}"
    if is_clear(result["length_difference"]):
        # Points from games of different lengths are no measure of strength.
        return f"the Automa ends with about {size(verdict['mean'])} points {'more' if is_more else 'fewer'}"
    return f"the Automa is about {size(verdict['mean'])} points {'stronger' if is_more else 'weaker'}"


def _difference(change: Estimate, form: Callable[[float, str], str]) -> str:
    return f"{form(change['mean'], '+')}, 95% interval {form(change['low'], '+')} to {form(change['high'], '+')}"


def _comparison(result: Figures, against: str) -> Iterator[str]:
    verdicts = result["verdicts"]
    # A ruleset has measures where its score says too little, so they stand before the score.
    before_score = len(list(takewhile(lambda each: each["clear"] and each["figure"] != "score", verdicts)))
    for verdict in verdicts[:before_score]:
        yield from _verdict(verdict, result, against)
    yield from _changes(result, "measures", "Measures")
    for verdict in verdicts[before_score:]:
        yield from _verdict(verdict, result, against)
    yield from _changes(result, "score", "Score lines")
    yield from _changes(result, "fired", "Rules fired")


def _verdict(verdict: Verdict, result: Figures, against: str) -> Iterator[str]:
    yield from ("", f"With {against}, {_sentence(verdict, result)}.")
    if verdict["figure"] == "wins":
        width = max(map(len, result["wins_differences"]))
        for name, change in result["wins_differences"].items():
            before, after = result["wins"].get(name, 0), result["against"]["wins"].get(name, 0)
            yield f"  {name:<{width}} {share(before):>6} -> {share(after):>6}  {_difference(change, share)}"
        return
    unit = f" {_unit(result)}" if verdict["figure"] == "length" else ""
    yield f"  Mean {verdict['figure']} {mean(verdict['before'])} -> {mean(verdict['after'])}{unit} on the same seeds."
    yield f"  Difference {_difference(verdict, mean)}."


def _changes(result: Figures, part: Part, title: str) -> Iterator[str]:
    changed = changes(result, part)
    if changed:
        yield from ("", f"{title} that changed most, a game")
    for name, before, after, clear in changed[:MOST_CHANGES]:
        doubt = ", not clear" if clear is False else ""
        yield f"  {mean(before):>7} -> {mean(after):>7}  {name} ({mean(after - before, '+')}{doubt})"

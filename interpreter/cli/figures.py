"""A simulation's figures as text."""

from collections.abc import Iterator, Mapping
from math import ceil

from ..tools.statistics import Figures

BARS, BAR_WIDTH, MOST_CHANGES = 12, 30, 6


def as_text(result: Figures, against: str) -> Iterator[str]:
    games = result["games"]
    yield f"{games:,} unattended {'game' if games == 1 else 'games'} with stand-in answers. This is not a win rate."
    yield from (f"  {note}" for note in result["stand_ins"])
    if against:
        yield from _comparison(result, against)
        return
    yield from _table("Measures, a game", result["measures"])
    if result["score"]:
        quantiles = "  ".join(f"{share}%: {value}" for share, value in result["quantiles"].items())
        yield from (
            "",
            f"The Automa's score: mean {result['mean']:.1f}, standard deviation {result['sd']:.1f}",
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
        yield f"  {label:>10} {count / games:>6.1%} {'#' * ceil(BAR_WIDTH * count / max(bars.values()))}".rstrip()


def _is_clear(difference: Mapping[str, float]) -> bool:
    return difference["low"] > 0 or difference["high"] < 0


def _comparison(result: Figures, against: str) -> Iterator[str]:
    difference, other = result["difference"], result["against"]
    size = f"{abs(difference['mean']):.{1 if abs(difference['mean']) >= 0.1 else 2}f}"
    verdict = f"the Automa is about {size} points {'stronger' if difference['mean'] > 0 else 'weaker'}"
    verdict = verdict if _is_clear(difference) else "there is no clear difference in score"
    yield from _changes(result, "measures", "Measures")
    yield from ("", f"With {against}, {verdict}.")
    yield f"  Mean score {result['mean']:.2f} -> {other['mean']:.2f} on the same seeds."
    yield f"  Difference {difference['mean']:+.2f}, 95% interval {difference['low']:+.2f} to {difference['high']:+.2f}."
    yield from _changes(result, "score", "Score lines")
    yield from _changes(result, "fired", "Rules fired")


def _changes(result: Figures, part: str, title: str) -> Iterator[str]:
    before, after = result[part], result["against"][part]
    change = {name: after.get(name, 0) - before.get(name, 0) for name in before | after}
    changed = sorted((name for name in change if abs(change[name]) >= 0.005), key=lambda name: -abs(change[name]))
    if changed:
        yield from ("", f"{title} that changed most, a game")
    for name in changed[:MOST_CHANGES]:
        doubt = "" if part == "fired" or _is_clear(result["differences"][f"{part}.{name}"]) else ", not clear"
        yield f"  {before.get(name, 0):>7.2f} -> {after.get(name, 0):>7.2f}  {name} ({change[name]:+.2f}{doubt})"

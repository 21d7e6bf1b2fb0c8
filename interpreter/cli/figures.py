"""A simulation's figures as text."""

from collections.abc import Callable, Iterator, Mapping
from itertools import takewhile
from math import ceil
from typing import Any

from ..authoring.statistics import Estimate, Figures, Part, Verdict, changes, has_winners, is_clear, mean, share, size
from ..core.messages import Phrase, phrase
from ..core.tree.parts import Path
from ..words.wording import Wording

BARS, BAR_WIDTH, MOST_CHANGES = 12, 30, 6


def _short(path: str) -> str:
    return ".".join(name for name in Path.parse(path)[1:] if name not in ("scenarios", "prefer"))


class FiguresText:
    def __init__(self, result: Figures, against: str, wording: Wording) -> None:
        self.result, self.against, self.wording = result, against, wording
        self._local = wording.digits

    def _heading(self, phrase_id: str, /, **values: Any) -> tuple[str, str]:
        return "", self.wording.phrase(phrase_id, **values)

    def lines(self) -> Iterator[str]:
        result, games = self.result, self.result["games"]
        count = self._local(f"{games:,}")
        yield self.wording.phrase("games_played", count=count, one=games, winners=has_winners(result))
        yield from (f"  {self.wording.text(note)}" for note in result["stand_ins"])
        if self.against:
            yield from self._comparison()
            return
        yield from self._wins()
        yield from self._length()
        yield from self._table("rates_measures", result["measures"])
        if result["score"]:
            yield from self._score()
        for section in ("grids", "tables", "actions", "priorities"):
            rates = {_short(path): rate for path, rate in result["fired"].items() if path.startswith(section)}
            yield from self._table(f"rates_{section}", rates)
        yield from self._heading("never_fired")
        yield from (f"  {path}" for path in result["never_fired"] or [self.wording.phrase("all_fired")])

    def _table(self, title: str, rows: Mapping[str, float]) -> Iterator[str]:
        if rows:
            width = max(len(self.wording.name(name)) for name in rows)
            yield from self._heading(title)
            for name, value in rows.items():
                figure = self._local("<0.01" if 0 < value < 0.005 else mean(value))
                yield f"  {self.wording.name(name):<{width}} {figure:>7}"

    def _score(self) -> Iterator[str]:
        result = self.result
        several = len(result["wins"]) > 2 and "automa" not in result["wins"]
        middle, spread = (self._local(f"{figure:.1f}") for figure in (result["mean"], result["sd"]))
        yield from self._heading("score_spread", several=several, mean=middle, deviation=spread)
        yield from ("  " + "  ".join(f"{percent}%: {value}" for percent, value in result["quantiles"].items()), "")
        yield from self._histogram({int(total): count for total, count in result["histogram"].items()})
        yield from self._table("rates_score", result["score"])

    def _histogram(self, counts: dict[int, int]) -> Iterator[str]:
        step = ceil((max(counts) - min(counts) + 1) / BARS)
        bars = {
            low: sum(n for total, n in counts.items() if low <= total < low + step)
            for low in range(min(counts), max(counts) + 1, step)
        }
        for low, count in bars.items():
            label = self.wording.phrase("from_to", low=low, high=low + step - 1) if step > 1 else str(low)
            bar = "#" * ceil(BAR_WIDTH * count / max(bars.values()))
            yield f"  {label:>10} {self._local(share(count / self.result['games'])):>6} {bar}".rstrip()

    def _range(self, estimate: Estimate, form: Callable[[float, str], str], sign: str = "") -> Phrase:
        low, high = (self._local(form(end, sign)) for end in (estimate["low"], estimate["high"]))
        return phrase("from_to", low=low, high=high)

    def _side(self, name: str) -> str:
        """As wide as the widest."""
        sides = self.result.get("wins_differences") or self.result["wins"]
        return self.wording.side(name).ljust(max(len(self.wording.side(side)) for side in sides))

    def _wins(self) -> Iterator[str]:
        if has_winners(self.result):
            yield from self._heading("wins_with_intervals")
            for name, won in self.result["wins_intervals"].items():
                interval = self.wording.say(self._range(won, share))
                yield f"  {self._side(name)} {self._local(share(won['mean'])):>7}  ({interval})"

    def _length(self) -> Iterator[str]:
        length = self.result["length"]
        if length["mean"]:
            figure = self._in_units(mean(length["mean"]))
            if self.result["games"] > 1:
                figure = phrase("with_interval", figure=figure, interval=self._range(length, mean))
            yield from self._heading("mean_length", figure=figure)

    def _in_units(self, digits: str) -> Phrase:
        counter = self.result["length"]["counter"]
        unit = {None: "length_in_questions", "round": "length_in_rounds"}.get(counter, "length_in_steps")
        return phrase(unit, figure=self._local(digits), counter=counter)

    def _comparison(self) -> Iterator[str]:
        verdicts = self.result["verdicts"]
        # A ruleset has measures where its score says too little, so they stand before the score.
        before_score = len(list(takewhile(lambda each: each["clear"] and each["figure"] != "score", verdicts)))
        for verdict in verdicts[:before_score]:
            yield from self._verdict(verdict)
        yield from self._changes("measures")
        for verdict in verdicts[before_score:]:
            yield from self._verdict(verdict)
        yield from self._changes("score")
        yield from self._changes("fired")

    def _finding(self, verdict: Verdict) -> Phrase:
        figure, is_more = verdict["figure"], verdict["mean"] > 0
        if not verdict["clear"]:
            return phrase(f"unclear_{figure}")
        if figure == "wins":
            side = verdict["side"] or ""
            finding = {"automa": "finding_automa", "you": "finding_you"}.get(side, "finding_side")
            before, after = self._local(share(verdict["before"])), self._local(share(verdict["after"]))
            return phrase(finding, side=side, before=before, after=after)
        if figure == "length":
            return phrase("finding_length", figure=self._in_units(size(verdict["mean"])), more=is_more)
        # Points from games of different lengths are no measure of strength.
        finding = "finding_points" if is_clear(self.result["length_difference"]) else "finding_strength"
        return phrase(finding, figure=self._local(size(verdict["mean"])), more=is_more)

    def _difference(self, change: Estimate, form: Callable[[float, str], str]) -> Phrase:
        figure = self._local(form(change["mean"], "+"))
        return phrase("with_interval", figure=figure, interval=self._range(change, form, "+"))

    def _verdict(self, verdict: Verdict) -> Iterator[str]:
        result, words = self.result, self.wording
        yield from self._heading("with_change", against=self.against, finding=self._finding(verdict))
        if verdict["figure"] == "wins":
            for name, change in result["wins_differences"].items():
                before, after = (self._local(share(side["wins"].get(name, 0))) for side in (result, result["against"]))
                yield f"  {self._side(name)} {before:>6} -> {after:>6}  {words.say(self._difference(change, share))}"
            return
        is_length, means = verdict["figure"] == "length", f"{mean(verdict['before'])} -> {mean(verdict['after'])}"
        figure = self._in_units(means) if is_length else self._local(means)
        yield "  " + words.phrase("means_compared", length=is_length, figure=figure)
        yield "  " + words.phrase("difference", figure=self._difference(verdict, mean))

    def _changes(self, part: Part) -> Iterator[str]:
        changed = changes(self.result, part)
        if changed:
            yield from self._heading(f"changed_most_{part}")
        for name, before, after, clear in changed[:MOST_CHANGES]:
            change = self._local(mean(after - before, "+"))
            change = self.wording.phrase("not_clear", figure=change) if clear is False else change
            yield f"  {self._local(mean(before)):>7} -> {self._local(mean(after)):>7}  {name} ({change})"

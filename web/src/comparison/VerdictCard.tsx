import type { ComponentChildren } from "preact";
import type { ComparisonView, VerdictView } from "../engine/bridge";
import { classes } from "../ui/classes";
import { messages } from "./messages";
import { useNumbers } from "./numbers";

const neverDiffers = ({ low, high }: VerdictView) => low === 0 && high === 0;

/** A counter of the rules' own has no plural to go with a number, so it has no unit. */
export function useUnit(view: ComparisonView, figure: VerdictView["figure"]): string {
  const t = messages.use();
  if (figure !== "length") return t.units[figure];
  if (view.counter_label === null) return t.units.questions;
  return view.counter === "round" ? t.units.rounds : "";
}

export function useSentence(view: ComparisonView): (verdict: VerdictView) => string {
  const t = messages.use();
  const { written } = useNumbers();
  const unit = useUnit(view, "length");
  return (verdict) => {
    const { figure, side, mean, shown } = verdict;
    const [before, after, size] = [written(shown.before), written(shown.after), written(shown.size)];
    if (neverDiffers(verdict)) return t.same[figure];
    if (!verdict.clear) return t.unclear[figure];
    if (figure === "score") return (mean > 0 ? t.morePoints : t.fewerPoints)(size);
    if (figure === "length" && !unit) return t.countedBy(mean > 0, view.counter_label ?? "", after, before);
    if (figure === "length") return (mean > 0 ? t.longer : t.shorter)(size, unit);
    if (side === "automa" || side === "you") return t.wins(t.winners[side], after, before);
    return t.outcome(view.wins.find(({ name }) => name === side)?.label ?? "", after, before);
  };
}

interface VerdictCardProps {
  view: ComparisonView;
  verdict: VerdictView;
  leads: boolean;
  running: boolean;
  children: ComponentChildren;
}

export function VerdictCard({ view, verdict, leads, running, children }: VerdictCardProps) {
  const t = messages.use();
  const { written } = useNumbers();
  const sentence = useSentence(view)(verdict);
  const unit = useUnit(view, verdict.figure);
  const [low, high] = [written(verdict.shown.low), written(verdict.shown.high)];
  const interval = verdict.low === verdict.high ? t.always(low, unit) : t.interval(low, high, unit);
  const isWorthDrawing = leads || !neverDiffers(verdict);
  return (
    <section class={classes("card stack comparison-verdict", leads && "leads")} data-figure={verdict.figure}>
      <header>
        {leads && <p class="comparison-eyebrow">{running ? t.soFar : t.withTheChange}</p>}
        <h3>{sentence}</h3>
        {!neverDiffers(verdict) && <p class="quiet small">{interval}</p>}
      </header>
      {isWorthDrawing && children}
      {verdict.figure === "wins" && <p class="quiet small">{t.noWinRate}</p>}
    </section>
  );
}

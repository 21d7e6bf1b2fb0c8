import type { ComponentChildren } from "preact";
import type { ComparisonView, Verdict } from "../engine/bridge";
import { useMessages } from "../i18n/i18n";
import { classes } from "../ui/classes";
import { messages } from "./messages";
import { useNumbers } from "./numbers";

const neverDiffers = ({ low, high }: Verdict) => low === 0 && high === 0;

/** A counter of the rules' own has no plural to go with a number, so it has no unit. */
export function useUnit(view: ComparisonView, figure: Verdict["figure"]): string {
  const t = useMessages(messages);
  if (figure !== "length") return t.units[figure];
  if (view.counter_label === null) return t.units.questions;
  return view.counter === "round" ? t.units.rounds : "";
}

export function useSentence(view: ComparisonView): (verdict: Verdict) => string {
  const t = useMessages(messages);
  const { share, size, mean: average } = useNumbers();
  const unit = useUnit(view, "length");
  return (verdict) => {
    const { figure, side, before, after, mean } = verdict;
    if (neverDiffers(verdict)) return t.same[figure];
    if (!verdict.clear) return t.unclear[figure];
    if (figure === "score") return (mean > 0 ? t.morePoints : t.fewerPoints)(size(mean));
    if (figure === "length" && !unit)
      return t.countedBy(mean > 0, view.counter_label ?? "", average(after), average(before));
    if (figure === "length") return (mean > 0 ? t.longer : t.shorter)(size(mean), unit);
    if (side === "automa" || side === "you") return t.wins(t.winners[side], share(after), share(before));
    return t.outcome(view.wins.find(({ name }) => name === side)?.label ?? "", share(after), share(before));
  };
}

interface VerdictCardProps {
  view: ComparisonView;
  verdict: Verdict;
  leads: boolean;
  running: boolean;
  children: ComponentChildren;
}

export function VerdictCard({ view, verdict, leads, running, children }: VerdictCardProps) {
  const t = useMessages(messages);
  const numbers = useNumbers();
  const sentence = useSentence(view)(verdict);
  const unit = useUnit(view, verdict.figure);
  const signed = verdict.figure === "wins" ? numbers.signedShare : numbers.signed;
  const { low, high } = verdict;
  const interval = low === high ? t.always(signed(low), unit) : t.interval(signed(low), signed(high), unit);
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

import down from "icon:arrow-down";
import up from "icon:arrow-up";
import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import type { BinView, ChangeView, ComparisonView, RuleChangeView, VerdictView } from "../engine/bridge";
import { useLanguage } from "../i18n/i18n";
import { classes, Icon } from "../ui";
import { messages } from "./messages";

function formats(lang: string) {
  const whole = (value: number) => value.toLocaleString(lang).replace("-", "−");
  const point = (0.5).toLocaleString(lang).charAt(1);
  const percent = (0).toLocaleString(lang, { style: "percent" }).slice(1);
  return { whole, written: (digits: string) => digits.replace(".", point).replace("-", "−").replace("%", percent) };
}

/** Numbers as the language writes them. The engine does all rounding: `written` only changes the signs in its digits. */
export function useNumbers() {
  const lang = useLanguage();
  return useMemo(() => formats(lang), [lang]);
}

const neverDiffers = ({ low, high }: VerdictView) => low === 0 && high === 0;

/** A counter of the rules' own has no plural to go with a number, so it has no unit. */
function useUnit(view: ComparisonView, figure: VerdictView["figure"]): string {
  const t = messages.use();
  if (figure !== "length") return t.units[figure];
  if (view.counter_label === null) return t.units.questions;
  return view.counter === "round" ? t.units.rounds : "";
}

function useSentence(view: ComparisonView): (verdict: VerdictView) => string {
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

function VerdictCard({ view, verdict, leads, running, children }: VerdictCardProps) {
  const t = messages.use();
  const { written } = useNumbers();
  const sentence = useSentence(view)(verdict);
  const unit = useUnit(view, verdict.figure);
  const [low, high] = [written(verdict.shown.low), written(verdict.shown.high)];
  const interval = verdict.low === verdict.high ? t.always(low, unit) : t.interval(low, high, unit);
  const isWorthDrawing = leads || !neverDiffers(verdict);
  return (
    <section class={classes("card stack comparison-verdict", leads && "leads")} data-figure={verdict.figure}>
      <header class="stack close">
        {leads && <p class="comparison-eyebrow">{running ? t.soFar : t.withTheChange}</p>}
        <h3>{sentence}</h3>
        {!neverDiffers(verdict) && <p class="quiet small">{interval}</p>}
      </header>
      {isWorthDrawing && children}
      {verdict.figure === "wins" && <p class="quiet small">{t.noWinRate}</p>}
    </section>
  );
}

const SIDES = ["before", "after"] as const;
const MOST_TICKS = 6;
const percent = (share: number) => `${100 * share}%`;

interface DistributionProps {
  view: ComparisonView;
  verdict: VerdictView;
}

/** The games without the change are hatched and those with it solid, and each row is named where it stands. */
function Distribution({ view, verdict }: DistributionProps) {
  const unit = useUnit(view, verdict.figure) || (view.counter_label ?? "");
  if (verdict.figure === "wins") return <Wins view={view} />;
  return <Histograms bins={verdict.figure === "score" ? view.scores : view.lengths} verdict={verdict} unit={unit} />;
}

function Wins({ view }: { view: ComparisonView }) {
  const t = messages.use();
  const { written } = useNumbers();
  return (
    <dl class="comparison-wins small">
      {view.wins.map((winner) => (
        <div key={winner.name}>
          <dt class="capital">{winner.name === "you" ? t.winners.you : winner.label}</dt>
          {SIDES.map((side) => (
            <dd key={side}>
              <span class="quiet">{t[side]}</span>
              <span class="comparison-track">
                <span
                  class={`comparison-bar ${side}`}
                  hidden={Number.parseFloat(winner[side]) === 0}
                  style={{ width: winner[side] }}
                />
              </span>
              <span class="comparison-number">{written(winner[side])}</span>
            </dd>
          ))}
        </div>
      ))}
    </dl>
  );
}

function Histograms({ bins, verdict, unit }: { bins: BinView[]; verdict: VerdictView; unit: string }) {
  const t = messages.use();
  const { written, whole } = useNumbers();
  const tallest = Math.max(...bins.flatMap((bin) => [bin.before, bin.after]));
  // A whole number lies in the middle of its stretch of the axis.
  const [left, right] = [(bins[0]?.low ?? 0) - 0.5, (bins.at(-1)?.high ?? 0) + 0.5];
  const place = (value: number) => ({ left: percent((value - left) / (right - left)) });
  const tickEvery = Math.ceil(bins.length / MOST_TICKS);
  const ticks = bins.filter(({ low, high }) => (low / (high - low + 1)) % tickEvery === 0);
  return (
    <div class="comparison-histograms small stack tight">
      {SIDES.map((side) => (
        <div key={side}>
          <p class="row spread">
            <b>{t[side]}</b> <span class="quiet">{t.average(written(verdict.shown[side]))}</span>
          </p>
          <div class="comparison-plot" aria-hidden="true">
            {bins.map((bin) => (
              <span key={bin.low}>
                {bin[side] > 0 && (
                  <span class={`comparison-bar ${side}`} style={{ height: percent(bin[side] / tallest) }} />
                )}
              </span>
            ))}
            <i style={place(verdict[side])} />
          </div>
        </div>
      ))}
      <div class="comparison-axis quiet" aria-hidden="true">
        {ticks.map(({ low }) => (
          <span key={low} style={place(low)}>
            {whole(low)}
          </span>
        ))}
      </div>
      <BinTable bins={bins} unit={unit} />
    </div>
  );
}

function BinTable({ bins, unit }: { bins: BinView[]; unit: string }) {
  const t = messages.use();
  const { written, whole } = useNumbers();
  return (
    <details>
      <summary>{t.asTable}</summary>
      <table class="comparison-table">
        <thead>
          <tr>
            <th scope="col" class="capital">
              {unit}
            </th>
            <th scope="col">{t.before}</th>
            <th scope="col">{t.after}</th>
          </tr>
        </thead>
        <tbody>
          {bins.map(({ low, high, shown: [before, after] }) => (
            <tr key={low}>
              <th scope="row">{low === high ? whole(low) : t.range(whole(low), whole(high))}</th>
              <td>{written(before)}</td>
              <td>{written(after)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </details>
  );
}

const SHOWN_AT_ONCE = 4;
const TRENDS = ["never", "more", "less"] as const;
type Row = ChangeView & { about?: string };

export function Lines({ title, lines }: { title: string; lines: ChangeView[] }) {
  const t = messages.use();
  if (lines.length === 0) return null;
  const clearFirst = [...lines.filter((line) => line.clear), ...lines.filter((line) => !line.clear)];
  return (
    <section class="card comparison-changes">
      <h3>{title}</h3>
      <p class="quiet small">{t.perGame}</p>
      <Rows rows={clearFirst} />
    </section>
  );
}

export function Rules({ rules }: { rules: RuleChangeView[] }) {
  const t = messages.use();
  const kinds: Record<string, string> = t.kinds;
  const rows = rules.map((rule) => ({
    ...rule,
    about: [kinds[rule.kind], rule.within.join(" › ")].filter(Boolean).join(" · "),
  }));
  return (
    <section class="card comparison-changes">
      <h3>{t.rules}</h3>
      <p class="quiet small">{rules.length > 0 ? t.timesPerGame : t.noRules}</p>
      {TRENDS.map((trend) => {
        const alike = rows.filter((row) => row.trend === trend);
        return (
          alike.length > 0 && (
            <div key={trend} data-trend={trend}>
              <h4 class="comparison-eyebrow">{t.trends[trend]}</h4>
              <Rows rows={alike} />
            </div>
          )
        );
      })}
    </section>
  );
}

function Rows({ rows }: { rows: Row[] }) {
  const t = messages.use();
  const shown = rows.length > SHOWN_AT_ONCE + 1 ? SHOWN_AT_ONCE : rows.length;
  return (
    <>
      <List rows={rows.slice(0, shown)} />
      {rows.length > shown && (
        <details>
          <summary class="small">{t.others(rows.length - shown)}</summary>
          <List rows={rows.slice(shown)} />
        </details>
      )}
    </>
  );
}

function List({ rows }: { rows: Row[] }) {
  const t = messages.use();
  const { written } = useNumbers();
  return (
    <ul class="plain-list">
      {rows.map(({ name, label, about, before, after, change, clear }) => (
        <li key={name}>
          <div>
            <p class="capital">{label}</p>
            <p class="quiet small">{clear ? about : t.mayBeChance}</p>
          </div>
          <div class="comparison-number">
            <p class={clear ? "comparison-change beside" : "quiet"}>
              {clear && <Icon path={change.startsWith("+") ? up : down} />}
              {written(change)}
            </p>
            <p class="quiet small">
              {written(before)} → {written(after)}
            </p>
          </div>
        </li>
      ))}
    </ul>
  );
}

/** Said once the games rest, since a screen reader could not keep up with the batches. */
export function Announcement({ view }: { view: ComparisonView }) {
  const [lead] = view.verdicts;
  const sentence = useSentence(view);
  return <>{lead && sentence(lead)}</>;
}

export function Findings({ view, running }: { view: ComparisonView; running: boolean }) {
  const t = messages.use();
  return (
    <>
      {view.verdicts.map((verdict, at) => (
        <VerdictCard key={verdict.figure} view={view} verdict={verdict} leads={at === 0} running={running}>
          <Distribution view={view} verdict={verdict} />
        </VerdictCard>
      ))}
      <section class="comparison-stand-ins stack small tight">
        <h3>{t.standIns}</h3>
        <p>{t.standInsPlay}</p>
        {view.stand_ins.map((note) => (
          <p key={note}>{note}</p>
        ))}
      </section>
      <Lines title={t.scoreLines} lines={view.score_lines} />
      <Lines title={t.measures} lines={view.measures} />
      <Rules rules={view.rules} />
    </>
  );
}

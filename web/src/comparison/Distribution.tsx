import type { BinView, ComparisonView, VerdictView } from "../engine/bridge";
import { messages } from "./messages";
import { useNumbers } from "./numbers";
import { useUnit } from "./VerdictCard";

const SIDES = ["before", "after"] as const;
const MOST_TICKS = 6;
const percent = (share: number) => `${100 * share}%`;

interface DistributionProps {
  view: ComparisonView;
  verdict: VerdictView;
}

/** The games without the change are hatched and those with it solid, and each row is named where it stands. */
export function Distribution({ view, verdict }: DistributionProps) {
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
          <dt class="comparison-name">{winner.name === "you" ? t.winners.you : winner.label}</dt>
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
    <div class="comparison-histograms small">
      {SIDES.map((side) => (
        <div key={side}>
          <p class="comparison-legend">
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
            <th scope="col" class="comparison-name">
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

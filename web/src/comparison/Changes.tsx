import down from "icon:arrow-down";
import up from "icon:arrow-up";
import type { ChangeView, RuleChangeView } from "../engine/bridge";
import { Icon } from "../ui";
import { messages } from "./messages";
import { useNumbers } from "./numbers";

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
            <p class="comparison-name">{label}</p>
            <p class="quiet small">{clear ? about : t.mayBeChance}</p>
          </div>
          <div class="comparison-number">
            <p class={clear ? "comparison-change" : "quiet"}>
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

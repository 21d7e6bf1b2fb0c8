import flagIcon from "icon:flag";
import againIcon from "icon:refresh";
import trophyIcon from "icon:trophy";
import { useState } from "preact/hooks";
import { Sentence } from "../../controls";
import type { FigureView, GameView, RulesChoice, ScoreView } from "../../engine/bridge";
import { startGame } from "../../games/games";
import { address } from "../../shell/address";
import { reportError } from "../../shell/error-text";
import { go } from "../../shell/router";
import { Button, classes, Icon } from "../../ui";
import "./ending.css";
import { messages } from "../game/messages";
import { NextLevel } from "./NextLevel";

export function ScoreTable({ title, lines, total }: { title: string; lines: FigureView[]; total?: number }) {
  const t = messages.use();
  return (
    <div class="card ending-score">
      <table>
        <caption>{title}</caption>
        <tbody>
          {lines.map(({ name, label, value }) => (
            <tr key={name} class={classes(value === 0 && "quiet")}>
              <th scope="row" class="capital">
                {label}
              </th>
              <td>{value}</td>
            </tr>
          ))}
        </tbody>
        {total !== undefined && lines.length !== 1 && (
          <tfoot>
            <tr>
              <th scope="row">{t.total}</th>
              <td>{total}</td>
            </tr>
          </tfoot>
        )}
      </table>
    </div>
  );
}

function PlayAgain({ view, rules }: EndingProps) {
  const t = messages.use();
  const [starting, setStarting] = useState(false);
  const query = new URLSearchParams(view.variants.map((id) => ["variant", id]));
  if (view.level) query.set("level", view.level.value);
  // An imported save does not say which settings and tables it was started with, so its set-up is shown first.
  const setUp = rules ? address(["new", rules.game]) : address(["new", view.game], query);

  const start = async () => {
    if (!rules) return go(setUp);
    if (starting) return;
    setStarting(true);
    try {
      go(address(["game", await startGame({ rules, lang: view.lang })]), { replace: true });
    } catch (error) {
      reportError(error);
      setStarting(false);
    }
  };

  return (
    <div class="ending-next row fill">
      <Button kind="primary" large icon={againIcon} aria-busy={starting} onClick={start}>
        {t.again}
      </Button>
      {rules && <Button href={setUp}>{t.otherChoices}</Button>}
      <Button href="#/">{t.home}</Button>
    </div>
  );
}

interface EndingProps {
  view: GameView;
  /** What the game was started with; null for an imported save. */
  rules: RulesChoice | null;
}

/** The winner, the last move and every side's score. It draws nothing while the game goes on. */
export function Ending({ view, rules }: EndingProps) {
  const t = messages.use();
  const { ending } = view;
  if (!ending) return null;
  const said = view.recent.at(-1)?.events.filter(({ kind }) => kind === "say" || kind === "note") ?? [];
  const hasWon = ({ side }: ScoreView) => Number(side === ending.winner);
  const winnerFirst = [...ending.scores].sort((one, other) => hasWon(other) - hasWon(one));
  return (
    <section class="ending stack loose" aria-label={t.over}>
      <div class="ending-banner stack tight">
        <span class="ending-medal">
          <Icon path={ending.winner === "you" ? trophyIcon : flagIcon} />
        </span>
        <h2>{ending.text}</h2>
        {ending.result && <p class="ending-result">{ending.result.text}</p>}
        {ending.tie_break.length > 0 && <p>{ending.tie_break.join(" ")}</p>}
        <p>{[view.title, view.level?.label, ...view.variant_labels].filter(Boolean).join(" · ")}</p>
      </div>
      {said.length > 0 && (
        <ul class="plain-list stack close" aria-label={t.lastMove}>
          {said.map(({ kind, text, parts }, at) => (
            <li key={at} class={classes(kind === "note" && "quiet")}>
              <Sentence text={text} parts={parts} />
            </li>
          ))}
        </ul>
      )}
      <NextLevel game={rules?.game ?? view.game} />
      <div class="ending-scores tiles">
        {winnerFirst.map(({ side, title, lines, total }) => (
          <ScoreTable key={side} title={title} lines={lines} total={total} />
        ))}
        {ending.measures.length > 0 && <ScoreTable title={t.figures} lines={ending.measures} />}
      </div>
      <PlayAgain view={view} rules={rules} />
    </section>
  );
}

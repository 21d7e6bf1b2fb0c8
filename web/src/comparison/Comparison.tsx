import playIcon from "icon:player-play";
import stopIcon from "icon:player-stop";
import { useEffect } from "preact/hooks";
import type { ComparisonView, RulesChoice } from "../engine/bridge";
import { Faults } from "../engine/errors";
import { useMessages } from "../i18n/i18n";
import { Button, Progress } from "../ui";
import { Lines, Rules } from "./Changes";
import { Distribution } from "./Distribution";
import { messages } from "./messages";
import { useNumbers } from "./numbers";
import { Trouble } from "./Trouble";
import { useComparison } from "./use-comparison";
import { useSentence, VerdictCard } from "./VerdictCard";
import "./comparison.css";

interface ComparisonProps {
  without: RulesChoice;
  with: RulesChoice;
  /** The terminal has the same defaults. */
  seed?: number;
  games?: number;
  /** The tap that opened it has asked for the games already. */
  atOnce?: boolean;
}

/** What a change to the rules does. Its headings are `h3`, so put it below an `h2`. */
export function Comparison({ without, with: changed, seed = 1, games = 2000, atOnce }: ComparisonProps) {
  const t = useMessages(messages);
  const { whole } = useNumbers();
  const { running, goal, view, error, start, stop } = useComparison([without, changed], seed, games);
  useEffect(() => void (atOnce && start()), []);
  const played = view?.games ?? 0;
  const state = running ? "running" : "resting";

  const action = () => {
    if (running) return t.stop;
    if (error) return t.again;
    if (!view) return t.start;
    return played < goal ? t.goOn : t.more(whole(games));
  };
  const status = () => {
    if (!view) return running ? t.preparing : t.invitation(whole(games));
    return played < goal ? t.partly(whole(played), whole(goal), seed) : t.played(whole(played), seed);
  };

  return (
    <div class="comparison stack" data-comparison={state} data-games={played}>
      {/* The same rules and seeds would meet the same fault again. */}
      <div class="comparison-controls" hidden={error instanceof Faults}>
        <p class={view ? "quiet small" : "quiet"}>{status()}</p>
        <Button
          {...(!view && !running && !error && { kind: "primary" })}
          icon={running ? stopIcon : playIcon}
          onClick={running ? stop : start}
        >
          {action()}
        </Button>
      </div>
      {running && <Progress label={t.progress} {...(view && { value: played / goal })} />}
      <p class="visually-hidden" role="status">
        {view && !running && !error && <Announcement view={view} />}
      </p>
      {error ? <Trouble error={error} /> : view && <Findings view={view} running={running} />}
    </div>
  );
}

/** Said once the games rest, since a screen reader could not keep up with the batches. */
function Announcement({ view }: { view: ComparisonView }) {
  const [lead] = view.verdicts;
  const sentence = useSentence(view);
  return <>{lead && sentence(lead)}</>;
}

function Findings({ view, running }: { view: ComparisonView; running: boolean }) {
  const t = useMessages(messages);
  return (
    <>
      {view.verdicts.map((verdict, at) => (
        <VerdictCard key={verdict.figure} view={view} verdict={verdict} leads={at === 0} running={running}>
          <Distribution view={view} verdict={verdict} />
        </VerdictCard>
      ))}
      <section class="comparison-stand-ins stack small">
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

import playIcon from "icon:player-play";
import stopIcon from "icon:player-stop";
import { useEffect } from "preact/hooks";
import type { RulesChoice, SideToCompare } from "../engine/bridge";
import { Faults } from "../engine/errors";
import { Button, Notice, Progress } from "../ui";
import { Announcement, Findings, useNumbers } from "./Findings";
import { messages } from "./messages";
import { useComparison, useSides } from "./use-comparison";
import "./comparison.css";
import { ErrorNotice, FaultList } from "../shell/ErrorNotice";

interface GamesProps {
  sides: RulesChoice[];
  /** The terminal has the same defaults. */
  seed?: number;
  games?: number;
  /** The tap that opened it has asked for the games already. */
  atOnce?: boolean;
}

interface ComparisonProps extends Omit<GamesProps, "sides"> {
  game: string;
  /** Without a house rule, it compares two levels. */
  variant: string | null;
  /** To begin with this level against the usual rules, and not at the level that the house rule concerns. */
  level?: string | null;
}

/** What a house rule or a level does. Its headings are `h3`, so put it below an `h2`. */
export function Comparison({ game, variant, level, ...rest }: ComparisonProps) {
  const t = messages.use();
  const { offered, error, without, changed, chooseWithout, chooseChanged } = useSides(game, variant, level);
  if (error) return <Trouble error={error} />;
  if (!offered || !without || !changed) return <Progress label={t.preparing} />;
  return (
    <div class="stack">
      {offered.changed.length + offered.without.length > 2 && (
        <div class="comparison-choices row">
          <Level label={t.levelWith} sides={offered.changed} chosen={changed} onChoose={chooseChanged} />
          <Level label={t.levelWithout} sides={offered.without} chosen={without} onChoose={chooseWithout} />
        </div>
      )}
      {variant || without.level !== changed.level ? (
        <Games sides={[without.rules, changed.rules]} {...rest} />
      ) : (
        <p class="quiet">{t.choose}</p>
      )}
    </div>
  );
}

interface LevelProps {
  label: string;
  sides: SideToCompare[];
  chosen: SideToCompare;
  onChoose(level: string | null): void;
}

function Level({ label, sides, chosen, onChoose }: LevelProps) {
  const t = messages.use();
  return (
    <label class="stack close">
      <span class="small">{label}</span>
      <select value={chosen.level ?? ""} onChange={({ currentTarget }) => onChoose(currentTarget.value || null)}>
        {sides.map(({ level, label }) => (
          <option key={level} value={level ?? ""}>
            {label ?? t.noLevel}
          </option>
        ))}
      </select>
    </label>
  );
}

function Games({ sides, seed = 1, games = 2000, atOnce }: GamesProps) {
  const t = messages.use();
  const { whole } = useNumbers();
  const { running, goal, view, error, start, stop } = useComparison(sides, seed, games);
  useEffect(() => void (atOnce && start()), [JSON.stringify(sides)]);
  const played = view?.games ?? 0;
  const state = running ? "running" : "resting";

  const action = () => {
    if (running) return t.stop;
    if (error) return t.tryAgain;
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
      <div class="comparison-controls row" hidden={error instanceof Faults}>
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

const NEEDS_A_PLAYER = ["never_unattended", "no_auto", "auto_asks"];

function Trouble({ error }: { error: unknown }) {
  const t = messages.use();
  const faults = error instanceof Faults ? error.faults : [];
  const first = faults.find((fault) => fault.severity === "error");
  if (!first) return <ErrorNotice error={error} />;

  const needsPlayer = NEEDS_A_PLAYER.includes(first.id);
  const { failed_side: side, failed_seed: seed } = first.values;
  const summary = () => {
    if (needsPlayer) return t.needsPlayer;
    if (seed === undefined) return t.unloadable;
    return side === "0" ? t.faultWithout(seed) : t.faultWith(seed);
  };
  return (
    <Notice tone={needsPlayer ? "info" : "warning"}>
      <div class="stack">
        <p>{summary()}</p>
        {first.id !== "never_unattended" && <FaultList faults={faults} />}
      </div>
    </Notice>
  );
}

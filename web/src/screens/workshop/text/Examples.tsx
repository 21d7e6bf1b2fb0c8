import errorIcon from "icon:alert-octagon";
import warningIcon from "icon:alert-triangle";
import wandIcon from "icon:wand";
import { useEffect, useState } from "preact/hooks";
import type { FaultView, MendView, SpanView } from "../../../engine/bridge";
import { call } from "../../../engine/engine";
import { Faults } from "../../../engine/errors";
import { keyOf } from "../../../library/things";
import { Waiting, Worded } from "../../../shell/ErrorNotice";
import { useAsked } from "../../../shell/use-asked";
import { Button, Icon } from "../../../ui";
import { messages } from "./messages";
import type { Workspace } from "./workspace";

interface FaultListProps {
  faults: FaultView[];
  /** The open file, which need not be named. */
  file: string;
  onJump(span: SpanView): void;
  /** Undefined while the faults are of an earlier text. */
  onMend?: ((mend: MendView) => void) | undefined;
}

/** Errors first. A tap on one goes to its place. */
export function FaultList({ faults, file, onJump, onMend }: FaultListProps) {
  const t = messages.use();
  const sorted = faults.toSorted((one, other) => one.severity.localeCompare(other.severity));
  return (
    <ul class="plain-list text-faults" aria-label={t.faults}>
      {sorted.map(({ severity, span, message, hint, mend }, at) => (
        <li key={at} class={`beside close small ${severity}`}>
          <button type="button" onClick={() => span && onJump(span)}>
            <Icon path={severity === "error" ? errorIcon : warningIcon} />
            <span>
              {span && <b>{span.file === file ? t.line(span.line) : `${span.file}:${span.line}`} </b>}
              <Worded text={message} />{" "}
              <span class="quiet">
                <Worded text={hint} />
              </span>
            </span>
          </button>
          {mend && (
            <Button icon={wandIcon} disabled={!onMend} onClick={() => onMend?.(mend)}>
              {t.mend}
            </Button>
          )}
        </li>
      ))}
    </ul>
  );
}

/** They take longer than a check, so they wait for a longer pause. */
const PAUSE_MS = 700;

export const examplesOf = (main: string) => `${keyOf(main)}/examples.yaml`;

interface ExamplesProps {
  workspace: Workspace;
  main: string;
  file: string;
  onJump(span: SpanView): void;
}

export function Examples({ workspace, main, file, onJump }: ExamplesProps) {
  const t = messages.use();
  const { reviews, current, review } = workspace.state.value;
  const drafts = Object.fromEntries(Object.entries(workspace.draft).filter(([name]) => name === examplesOf(main)));
  const [settled, setSettled] = useState(current ? reviews : 0);
  useEffect(() => {
    const timer = setTimeout(() => current && setSettled(reviews), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [reviews, current]);
  const ask = () => call("review_examples", { file: main, drafts });
  const { result: run, error } = useAsked(settled ? String(settled) : null, ask);

  function outcome() {
    if (error instanceof Faults) return <FaultList faults={error.faults} file={file} onJump={onJump} />;
    if (run === undefined || error !== undefined) return <Waiting error={error} />;
    if (run === null) return <p class="quiet">{t.noExamples}</p>;
    return (
      <>
        <h2>{t.passing(run.passed, run.passed + run.failed)}</h2>
        {run.borrowed && <p class="quiet small">{t.borrowed}</p>}
        {!review?.playable && <p class="quiet small">{t.behind}</p>}
        {run.faults.length > 0 && <FaultList faults={run.faults} file={file} onJump={onJump} />}
        {run.unreached.length === 0 ? <p class="quiet">{t.allReached}</p> : <h3>{t.unreached}</h3>}
        <ul class="plain-list listed">
          {run.unreached.map(({ word, span }) => (
            <li key={word}>
              <button type="button" class="menu-item beside" onClick={() => span && onJump(span)}>
                <code>{word}</code>
              </button>
            </li>
          ))}
        </ul>
      </>
    );
  }
  return <div class="text-padded stack text-examples">{outcome()}</div>;
}

import errorIcon from "icon:alert-octagon";
import warningIcon from "icon:alert-triangle";
import wandIcon from "icon:wand";
import type { FaultView, MendView, SpanView } from "../../../engine/bridge";
import { Worded } from "../../../shell/ErrorNotice";
import { Button, Icon } from "../../../ui";
import { messages } from "./messages";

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
        <li key={at} class={severity}>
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

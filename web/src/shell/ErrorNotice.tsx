import type { ComponentChildren } from "preact";
import type { FaultView } from "../engine/bridge";
import { Faults } from "../engine/errors";
import { Notice, Progress } from "../ui";
import { errorText } from "./error-text";
import { messages } from "./messages";

const MOST_SHOWN = 5;

// These are about a file as a whole, so their line says nothing.
const WHOLE_FILE =
  /zip|^(limit|not_text|not_a_workbook|bad_entry|nothing_to_import|companion_alone|table_fits_nothing)$/;

export function FaultList({ faults, origins = {} }: { faults: FaultView[]; origins?: Record<string, string> }) {
  const t = messages.use();
  const errors = faults.filter(({ severity }) => severity === "error");
  const shown = errors.length > 0 ? errors : faults;
  if (shown.length === 0) return null;
  return (
    <ul class="plain-list faults stack tight">
      {shown.slice(0, MOST_SHOWN).map(({ id, span, message, hint }, at) => (
        <li key={at}>
          {span && !WHOLE_FILE.test(id) && (
            <b class="small">{t.place((origins[span.file] ?? span.file).split("/").at(-1) ?? "", span.line)} </b>
          )}
          <span>
            <Worded text={message} />{" "}
          </span>
          <span class="quiet small">
            <Worded text={hint} />
          </span>
        </li>
      ))}
      {shown.length > MOST_SHOWN && <li class="small">{t.andMore(shown.length - MOST_SHOWN)}</li>}
    </ul>
  );
}

export function Failure({ error }: { error: unknown }) {
  if (error instanceof Faults) return <FaultList faults={error.faults} />;
  return <p>{errorText(error)}</p>;
}

/** A fault's sentence has names between backquotes. */
export function Worded({ text }: { text: string }) {
  return <>{text.split(/`([^`]+)`/).map((piece, at) => (at % 2 ? <code key={at}>{piece}</code> : piece))}</>;
}

/** Whatever a call or the storage threw. Without an error it draws nothing. */
export function ErrorNotice({ error, action }: { error: unknown; action?: ComponentChildren }) {
  if (error === undefined) return null;
  return (
    <Notice tone="danger" action={action}>
      <Failure error={error} />
    </Notice>
  );
}

/** Stands where an answer will: that it is awaited, or why there is none. */
export function Waiting({ error, label }: { error: unknown; label?: string }) {
  const t = messages.use();
  return error === undefined ? <Progress label={label ?? t.loading} /> : <ErrorNotice error={error} />;
}

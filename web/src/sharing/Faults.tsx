import type { FaultView } from "../engine/bridge";
import { Faults } from "../engine/errors";
import { useMessages } from "../i18n/i18n";
import { Worded } from "../shell/ErrorNotice";
import { errorText } from "../shell/error-text";
import { messages } from "./messages";
import { Refusal } from "./refusal";
import "./sharing.css";

const MOST_SHOWN = 5;

// These are about a file as a whole, so their line says nothing.
const WHOLE_FILE =
  /zip|^(limit|not_text|not_a_workbook|bad_entry|nothing_to_import|companion_alone|table_fits_nothing)$/;

export function FaultList({ faults, origins = {} }: { faults: FaultView[]; origins?: Record<string, string> }) {
  const t = useMessages(messages);
  const errors = faults.filter(({ severity }) => severity === "error");
  const shown = errors.length > 0 ? errors : faults;
  if (shown.length === 0) return null;
  return (
    <ul class="plain-list import-faults">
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
  return <p>{error instanceof Refusal ? error.message : errorText(error)}</p>;
}

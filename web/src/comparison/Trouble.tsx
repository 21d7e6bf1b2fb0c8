import type { FaultView } from "../engine/bridge";
import { Faults } from "../engine/errors";
import { useMessages } from "../i18n/i18n";
import { ErrorNotice, Worded } from "../shell/ErrorNotice";
import { Notice } from "../ui";
import { messages } from "./messages";

const NEEDS_A_PLAYER = ["never_unattended", "no_auto", "auto_asks"];

export function Trouble({ error }: { error: unknown }) {
  const t = useMessages(messages);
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
        {first.id !== "never_unattended" && faults.map((fault, at) => <FaultText key={at} fault={fault} />)}
      </div>
    </Notice>
  );
}

function FaultText({ fault: { span, message, hint } }: { fault: FaultView }) {
  const t = useMessages(messages);
  return (
    <p class="small">
      {span && <b>{t.place(span.file, span.line)} </b>}
      <Worded text={`${message} ${hint}`} />
    </p>
  );
}

import { Faults } from "../engine/errors";
import { ErrorNotice, FaultList } from "../shell/ErrorNotice";
import { Notice } from "../ui";
import { messages } from "./messages";

const NEEDS_A_PLAYER = ["never_unattended", "no_auto", "auto_asks"];

export function Trouble({ error }: { error: unknown }) {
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

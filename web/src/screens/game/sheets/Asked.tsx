import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useMessages } from "../../../i18n/i18n";
import { ErrorNotice } from "../../../shell/ErrorNotice";
import { messages } from "../../../shell/messages";
import { Progress } from "../../../ui";
import type { Table } from "../table";

export interface SheetProps {
  table: Table;
  close(): void;
}

/** Asks the engine once, and draws its answer, or that it is awaited, or why there is none. */
export function Asked<Result>(props: { ask(): Promise<Result>; children(result: Result): ComponentChildren }) {
  const t = useMessages(messages);
  const [outcome, setOutcome] = useState<{ result: Result } | { error: unknown }>();
  useEffect(() => {
    props.ask().then(
      (result) => setOutcome({ result }),
      (error) => setOutcome({ error }),
    );
  }, []);
  if (!outcome) return <Progress label={t.loading} />;
  return "result" in outcome ? props.children(outcome.result) : <ErrorNotice error={outcome.error} />;
}

import { EngineFailure, Faults } from "../engine/errors";
import { say } from "../i18n/i18n";
import { unreadable } from "../storage/database";
import { notify } from "../ui/notices";
import { messages } from "./messages";

/** Words for the user, for whatever a call or the storage threw. */
export function errorText(error: unknown): string {
  const t = say(messages);
  if (error instanceof Faults) return error.message;
  if (error instanceof EngineFailure) return t[error.kind];
  if (error instanceof DOMException && error.name === "QuotaExceededError") return t.storageFull;
  if (error instanceof DOMException && error.name === "SecurityError") return t.storageRefused;
  if (error === unreadable.value) return t.storageUnreadable;
  return `${t.unexpected} (${error instanceof Error ? error.message : String(error)})`;
}

export function reportError(error: unknown): void {
  notify({ id: "error", tone: "danger", text: errorText(error), stays: true });
}

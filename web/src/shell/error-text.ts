import { EngineFailure, Faults } from "../engine/errors";
import { unreadable } from "../storage/database";
import { notify } from "../ui/notices";
import { messages } from "./messages";

/** The page itself turns a file away, and says why in words for the user. */
export class Refusal extends Error {}

/** A fault's sentence has names between backquotes. This is for where it is shown as plain text. */
export const withQuotes = (text: string) => text.replaceAll(/`([^`]*)`/g, messages.now().quoted("$1"));

/** Words for the user, for whatever a call or the storage threw. */
export function errorText(error: unknown): string {
  const t = messages.now();
  if (error instanceof Faults || error instanceof Refusal) return withQuotes(error.message);
  if (error instanceof EngineFailure) return t[error.kind];
  if (error instanceof DOMException && error.name === "QuotaExceededError") return t.storageFull;
  if (error instanceof DOMException && error.name === "SecurityError") return t.storageRefused;
  if (error === unreadable.value) return t.storageUnreadable;
  return `${t.unexpected} (${error instanceof Error ? error.message : String(error)})`;
}

export function reportError(error: unknown): void {
  notify({ id: "error", tone: "danger", text: errorText(error), stays: true });
}

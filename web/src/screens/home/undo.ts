import { useEffect } from "preact/hooks";
import { reportError } from "../../shell/error-text";
import { dismiss, notify } from "../../ui";
import { messages } from "./messages";

const ID = "deleted";

/** It is the only way back from a deletion, so it does not fade while someone looks for it. */
export function offerUndo(text: string, undo: () => Promise<void>): void {
  const run = () => {
    dismiss(ID);
    undo().catch(reportError);
  };
  notify({ id: ID, text, action: { label: messages.now().undo, run }, stays: true });
}

export const useUndoEndsWithScreen = () => useEffect(() => () => dismiss(ID), []);

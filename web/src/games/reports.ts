import { messages } from "../shell/messages";
import { download } from "../storage/bytes";
import { dismiss, notify } from "../ui/notices";
import type { Session } from "./session";

export function downloadSave(game: string, save: string): void {
  download(`${game}-${new Date().toISOString().slice(0, 10)}.automa`, save);
}

export function reportUnsaved(session: Session, problem: unknown): void {
  const t = messages.now();
  const full = problem instanceof DOMException && problem.name === "QuotaExceededError";
  notify({
    id: `unsaved-${session.id}`,
    tone: "danger",
    text: `${full ? t.storageFull : t.storageRefused} ${t.exportOrLose}`,
    action: { label: t.exportGame, run: () => downloadSave(session.state.value.view?.game ?? "automa", session.save) },
    stays: true,
  });
}

export const reportSaved = (session: Session) => dismiss(`unsaved-${session.id}`);

export const reportOvertaken = () => notify({ id: "overtaken", tone: "warning", text: messages.now().overtaken });

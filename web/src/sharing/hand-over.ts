import { messages } from "../shell/messages";
import { notify } from "../ui/notices";

function saveByLink(file: File): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(file);
  link.download = file.name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

async function share(file: File): Promise<void> {
  const t = messages.now();
  const offer = (label: string, run: () => void, stays = false) =>
    notify({ text: t.fileReady(file.name), action: { label, run }, stays });
  // The sheet opens only just after a tap, and a large file takes longer to make.
  if (navigator.userActivation?.isActive === false) return offer(t.share, () => share(file), true);
  try {
    await navigator.share({ files: [file] });
  } catch (problem) {
    // A computer's sheet may have no way to save. Chrome says only now that it shares no such kind of file.
    if ((problem as Error).name === "AbortError") offer(t.download, () => saveByLink(file));
    else saveByLink(file);
  }
}

/** By the share sheet where there is one, since a download may do nothing in an app that is installed on iOS. */
export function handOver(name: string, content: string | Uint8Array<ArrayBuffer>): void {
  const file = new File([content], name, { type: "application/octet-stream" });
  if (navigator.canShare?.({ files: [file] })) void share(file);
  else saveByLink(file);
}

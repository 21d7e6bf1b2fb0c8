import backupIcon from "icon:device-floppy";
import importIcon from "icon:file-import";
import linkIcon from "icon:link";
import { useEffect } from "preact/hooks";
import { reportError } from "../../shell/error-text";
import { Store, useStore } from "../../shell/store";
import { useLoaded } from "../../shell/use-asked";
import { Button, FileButton } from "../../ui";
import { messages } from "./messages";

const importPart = () => import("./import-part");
const hasPicked = new Store(false);

function take(files: File[]): void {
  if (files.length === 0) return;
  hasPicked.set(true);
  importPart()
    .then((part) => part.importPicked(files))
    .catch(reportError);
}

/** A file that is dropped anywhere on the page is taken too. */
function useDrop(): void {
  useEffect(() => {
    const catchFiles = (event: DragEvent) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      if (event.type === "drop") take([...event.dataTransfer.files]);
    };
    const listening = new AbortController();
    addEventListener("dragover", catchFiles, listening);
    addEventListener("drop", catchFiles, listening);
    return () => listening.abort();
  }, []);
}

export function Picker() {
  const t = messages.use();
  const loaded = useLoaded(importPart, useStore(hasPicked));
  useDrop();
  const backUp = () =>
    importPart()
      .then((part) => part.downloadBackup())
      .catch(reportError);
  return (
    <>
      {loaded && <loaded.ImportReport />}
      <div class="tiles loose">
        <div class="stack tight">
          <FileButton icon={importIcon} label={t.import} multiple aria-describedby="import-about" onFiles={take} />
          <p id="import-about" class="quiet small">
            {t.importAbout}
          </p>
        </div>
        <div class="stack tight">
          <Button icon={backupIcon} aria-describedby="backup-about" onClick={backUp}>
            {t.backUp}
          </Button>
          <p id="backup-about" class="quiet small">
            {t.backUpAbout}
          </p>
        </div>
      </div>
      <Button icon={linkIcon} href="#/open">
        {t.paste}
      </Button>
    </>
  );
}

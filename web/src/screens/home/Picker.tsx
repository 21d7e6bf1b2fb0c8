import backupIcon from "icon:device-floppy";
import importIcon from "icon:file-import";
import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { useMessages } from "../../i18n/i18n";
import { reportError } from "../../shell/error-text";
import { Button, Icon } from "../../ui";
import { messages } from "./messages";

function take(list: FileList | null | undefined): void {
  const files = [...(list ?? [])];
  if (files.length > 0) import("./own-part").then((own) => own.importPicked(files)).catch(reportError);
}

/** A file that is dropped anywhere on the page is taken too. */
function useDrop(): void {
  useEffect(() => {
    const catchFiles = (event: DragEvent) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      if (event.type === "drop") take(event.dataTransfer.files);
    };
    addEventListener("dragover", catchFiles);
    addEventListener("drop", catchFiles);
    return () => {
      removeEventListener("dragover", catchFiles);
      removeEventListener("drop", catchFiles);
    };
  }, []);
}

/** The input names no kinds of file, since phones then grey out those that they do not know. */
export function Picker({ report }: { report: ComponentChildren }) {
  const t = useMessages(messages);
  useDrop();
  const backUp = () => import("./own-part").then((own) => own.downloadBackup()).catch(reportError);
  return (
    <>
      {report}
      <div class="home-files">
        <div>
          <label class="button home-import">
            <Icon path={importIcon} />
            {t.import}
            <input
              type="file"
              multiple
              aria-describedby="import-about"
              onChange={({ currentTarget: input }) => {
                take(input.files);
                input.value = "";
              }}
            />
          </label>
          <p id="import-about" class="quiet small">
            {t.importAbout}
          </p>
        </div>
        <div>
          <Button icon={backupIcon} aria-describedby="backup-about" onClick={backUp}>
            {t.backUp}
          </Button>
          <p id="backup-about" class="quiet small">
            {t.backUpAbout}
          </p>
        </div>
      </div>
    </>
  );
}

import exportIcon from "icon:download";
import importIcon from "icon:upload";
import { useState } from "preact/hooks";
import type { FaultView, ImportedTable } from "../../../engine/bridge";
import { Faults } from "../../../engine/errors";
import { useLanguage } from "../../../i18n/i18n";
import { handOver } from "../../../sharing/hand-over";
import { contentOf } from "../../../sharing/picked";
import { reportError, withQuotes } from "../../../shell/error-text";
import { fromBase64 } from "../../../storage/bytes";
import { Button, FileButton, Notice, Progress, Sheet } from "../../../ui";
import { messages } from "./messages";
import type { useWork } from "./use-work";

export function Notes({ title, notes, onClose }: { title: string; notes: FaultView[]; onClose(): void }) {
  const t = messages.use();
  const tone = notes.some(({ severity }) => severity === "error") ? "danger" : "warning";
  return (
    <Notice tone={tone} action={<Button onClick={onClose}>{t.understood}</Button>}>
      <b>{title}</b>
      {notes.map(({ id, span, message, hint }) => (
        <p key={`${id} ${span?.line} ${span?.column}`} class="small">
          {span && span.line + span.column > 2 && <b>{t.cell(span.line, span.column)} </b>}
          {withQuotes(`${message} ${hint}`)}
        </p>
      ))}
    </Notice>
  );
}

interface FilesProps {
  fileName: string;
  own: ReturnType<typeof useWork>;
  /** All cards have given way to others. */
  onReplaced(): void;
}

/** To and from a spreadsheet. */
export function Files({ fileName, own, onReplaced }: FilesProps) {
  const t = messages.use();
  const lang = useLanguage();
  const [picked, setPicked] = useState<ImportedTable>();
  const [refusal, setRefusal] = useState<FaultView[]>();
  const [isReading, setIsReading] = useState(false);

  async function pick(file: File) {
    setRefusal(undefined);
    setIsReading(true);
    try {
      const table = await own.read(file.name, await contentOf(file));
      if (own.cards.length === 0) await own.take(table, "replace");
      else setPicked(table);
      scrollTo(0, 0);
    } catch (problem) {
      if (!(problem instanceof Faults)) throw problem;
      setRefusal(problem.faults);
    } finally {
      setIsReading(false);
    }
  }
  const choose = (table: ImportedTable, how: "add" | "replace") => () => {
    setPicked(undefined);
    own.take(table, how).then(how === "replace" ? onReplaced : undefined, reportError);
  };
  // Where a comma is the decimal mark, a spreadsheet expects semicolons.
  const save = async () => handOver(fileName, fromBase64(await own.write(own.cards, lang === "en" ? "," : ";", false)));

  return (
    <section class="stack">
      {own.cards.length === 0 && (
        <>
          <h2>{t.spreadsheet}</h2>
          <p class="quiet small">{t.aboutSpreadsheet}</p>
        </>
      )}
      <div class="row fill">
        <FileButton icon={importIcon} label={t.import} onFiles={([file]) => file && pick(file).catch(reportError)} />
        <Button icon={exportIcon} onClick={() => save().catch(reportError)}>
          {own.cards.length > 0 ? t.export : t.emptySheet}
        </Button>
      </div>
      {isReading && <Progress label={t.loading} />}
      {refusal && <Notes title={t.notRead} notes={refusal} onClose={() => setRefusal(undefined)} />}
      {picked && (
        <Sheet title={t.inFile(picked.cards.length)} onClose={() => setPicked(undefined)}>
          <div class="stack">
            <Button large onClick={choose(picked, "add")}>
              {t.addToMine}
            </Button>
            <p class="quiet small">{t.aboutAdding}</p>
            <Button large onClick={choose(picked, "replace")}>
              {t.replaceMine}
            </Button>
            <p class="quiet small">{t.aboutReplacing}</p>
          </div>
        </Sheet>
      )}
    </section>
  );
}

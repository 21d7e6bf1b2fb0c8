import exportIcon from "icon:download";
import importIcon from "icon:upload";
import { useState } from "preact/hooks";
import type { FaultView } from "../../../engine/bridge";
import { useLanguage, useMessages } from "../../../i18n/i18n";
import { reportError } from "../../../shell/error-text";
import { download, fromBase64, toBase64 } from "../../../storage/bytes";
import { Button, Icon, Notice, notify, Sheet } from "../../../ui";
import { nextId } from "./cards";
import { messages } from "./messages";
import type { useWork, Work } from "./use-work";

// Only so that a film picked by mistake is not read into memory. The engine has the real limits.
const MOST_BYTES = 20_000_000;

export function Notes({ notes, onClose }: { notes: FaultView[]; onClose(): void }) {
  const t = useMessages(messages);
  const tone = notes.some(({ severity }) => severity === "error") ? "danger" : "warning";
  return (
    <Notice tone={tone} action={<Button onClick={onClose}>{t.understood}</Button>}>
      <b>{tone === "danger" ? t.notAllRead : t.aboutFile}</b>
      {notes.map(({ id, span, message, hint }) => (
        <p key={`${id} ${span?.line} ${span?.column}`} class="small">
          {span && span.line + span.column > 2 && <b>{t.cell(span.line, span.column)} </b>}
          {`${message} ${hint}`.replaceAll(/`([^`]*)`/g, t.quoted("$1"))}
        </p>
      ))}
    </Notice>
  );
}

interface FilesProps {
  fileName: string;
  own: ReturnType<typeof useWork>;
  /** Puts other cards in the place of all, in a way that can be taken back. */
  onReplace(work: Partial<Work>): void;
}

/** To and from a spreadsheet. */
export function Files({ fileName, own, onReplace }: FilesProps) {
  const t = useMessages(messages);
  const lang = useLanguage();
  const [picked, setPicked] = useState<Omit<Work, "open">>();

  async function take(file: File) {
    if (file.size > MOST_BYTES) return void notify({ text: t.tooLarge, tone: "danger" });
    const read = await own.read(toBase64(new Uint8Array(await file.arrayBuffer())));
    if (read.cards.length === 0) own.change({ notes: read.notes });
    else if (own.cards.length === 0) own.change(read);
    else setPicked(read);
    scrollTo(0, 0);
  }
  function add({ cards, notes }: Omit<Work, "open">) {
    const first = nextId(own.cards);
    own.change({ cards: [...own.cards, ...cards.map((card, at) => ({ ...card, id: first + at }))], notes });
  }
  const chosen = (use: typeof add) => () => {
    setPicked(undefined);
    if (picked) use(picked);
  };
  // Where a comma is the decimal mark, a spreadsheet expects semicolons.
  const save = async () => download(fileName, fromBase64(await own.write(own.cards, lang === "en" ? "," : ";", false)));

  return (
    <section class="stack">
      {own.cards.length === 0 && (
        <>
          <h2>{t.spreadsheet}</h2>
          <p class="quiet small">{t.aboutSpreadsheet}</p>
        </>
      )}
      <div class="row own-actions">
        <label class="button own-import">
          <Icon path={importIcon} />
          {t.import}
          <input
            type="file"
            class="visually-hidden"
            onChange={({ currentTarget: input }) => {
              const file = input.files?.[0];
              if (file) take(file).catch(reportError);
              input.value = "";
            }}
          />
        </label>
        <Button icon={exportIcon} onClick={() => save().catch(reportError)}>
          {own.cards.length > 0 ? t.export : t.emptySheet}
        </Button>
      </div>
      {picked && (
        <Sheet title={t.inFile(picked.cards.length)} onClose={() => setPicked(undefined)}>
          <div class="stack">
            <Button large onClick={chosen(add)}>
              {t.addToMine}
            </Button>
            <Button large onClick={chosen(onReplace)}>
              {t.replaceMine}
            </Button>
          </div>
        </Sheet>
      )}
    </section>
  );
}

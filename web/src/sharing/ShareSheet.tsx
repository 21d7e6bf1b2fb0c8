import copyIcon from "icon:copy";
import downloadIcon from "icon:download";
import shareIcon from "icon:share";
import { useRef } from "preact/hooks";
import { useCall } from "../engine/use-call";
import { useMessages } from "../i18n/i18n";
import { download, fromBase64 } from "../storage/bytes";
import { Button, Notice, notify, Progress, Sheet } from "../ui";
import { linkTo } from "./addresses";
import { Failure } from "./Faults";
import { messages } from "./messages";
import { MOST_IN_A_CODE, QrCode } from "./QrCode";

const isOnlyHere = () => /^(localhost|127\.|\[::1\])/.test(location.hostname);

function Link({ link, id }: { link: string; id: string }) {
  const t = useMessages(messages);
  const field = useRef<HTMLInputElement>(null);
  const copy = async () => {
    field.current?.select();
    try {
      await navigator.clipboard.writeText(link);
      notify({ text: t.copied });
    } catch {
      // Plain http has no clipboard.
      notify({ text: document.execCommand("copy") ? t.copied : t.copyByHand });
    }
  };
  const send = () => navigator.share({ title: id, url: link }).catch(() => {});
  return (
    <>
      {link.length <= MOST_IN_A_CODE ? <QrCode text={link} label={t.code} /> : <p class="quiet small">{t.noCode}</p>}
      <div class="share-link">
        <input ref={field} readOnly value={link} aria-label={t.link} onFocus={() => field.current?.select()} />
        <Button icon={copyIcon} onClick={copy}>
          {t.copy}
        </Button>
        {"share" in navigator && (
          <Button icon={shareIcon} onClick={send}>
            {t.send}
          </Button>
        )}
      </div>
      <p class="quiet small">
        {t.linkAbout} {isOnlyHere() && t.onlyHere}
      </p>
    </>
  );
}

interface ShareSheetProps {
  /** Of a ruleset or a variant, as it is kept among the user's files. */
  id: string;
  /** It tells apart variants of one id. */
  game?: string;
  onClose(): void;
}

export function ShareSheet({ id, game, onClose }: ShareSheetProps) {
  const t = useMessages(messages);
  const { result: shared, error } = useCall("share", { id, game: game ?? null });
  return (
    <Sheet title={t.shareTitle(id)} onClose={onClose}>
      {error !== undefined && (
        <Notice tone="danger">
          <Failure error={error} />
        </Notice>
      )}
      {!shared && error === undefined && <Progress label={t.packing} />}
      {shared && (
        <>
          {shared.link ? <Link link={linkTo(shared.link)} id={id} /> : <p>{t.noLink}</p>}
          <Button kind="primary" icon={downloadIcon} onClick={() => download(shared.name, fromBase64(shared.content))}>
            {t.saveAs(shared.name)}
          </Button>
          <p class="quiet small">{t.fileAbout}</p>
          {shared.files.length > 1 && (
            <details class="small">
              <summary>{t.holds(shared.files.length)}</summary>
              <ul>
                {shared.files.map((file) => (
                  <li key={file}>{file}</li>
                ))}
              </ul>
            </details>
          )}
        </>
      )}
    </Sheet>
  );
}

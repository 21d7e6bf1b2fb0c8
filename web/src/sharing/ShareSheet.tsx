import { encode } from "uqr";
import { address } from "../shell/address";
import { Waiting } from "../shell/ErrorNotice";
import "./sharing.css";
import copyIcon from "icon:copy";
import downloadIcon from "icon:download";
import shareIcon from "icon:share";
import { useRef } from "preact/hooks";
import { useCall } from "../engine/use-call";
import { downloadFiles, exportThings, fileName } from "../library/exporting";
import { useLibrary } from "../library/library";
import { gameOf, hasDraft, idOf, ownThings, type Thing, titleOf } from "../library/things";
import { reportError } from "../shell/error-text";
import { Button, Notice, notify, Sheet } from "../ui";
import { messages } from "./messages";

/** The rules lie in the fragment, which no server gets to see. */
const linkTo = (link: string) => `${location.origin}${location.pathname}${address(["open", link])}`;

/** A longer text gives a code too fine for one phone to read off another. */
const MOST_IN_A_CODE = 1200;
const MOST_IN_A_MESSAGE = 2000;

/** Black on white in either theme, since some cameras read nothing else. */
function QrCode({ text, label }: { text: string; label: string }) {
  const { data, size } = encode(text, { ecc: "L", border: 4 });
  const squares = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")));
  return (
    <svg class="share-code" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={label} shape-rendering="crispEdges">
      <rect width={size} height={size} fill="#fff" />
      <path d={squares.join("")} fill="#000" />
    </svg>
  );
}

const isOnlyHere = () => /^(localhost|127\.|\[::1\])/.test(location.hostname);

function Link({ link, title }: { link: string; title: string }) {
  const t = messages.use();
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
  const send = () => navigator.share({ title, url: link }).catch(() => {});
  return (
    <>
      {link.length <= MOST_IN_A_CODE ? <QrCode text={link} label={t.code} /> : <p class="quiet small">{t.noCode}</p>}
      {link.length > MOST_IN_A_MESSAGE && <Notice tone="warning">{t.longLink}</Notice>}
      <div class="share-link row fill">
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

/** What goes is what games use. A draft stays behind, and the sheet says so. */
export function ShareSheet({ thing, onClose }: { thing: Thing; onClose(): void }) {
  const t = messages.use();
  const [id, title] = [idOf(thing.key), titleOf(thing)];
  const { result: shared, error } = useCall("share", { id, game: gameOf(thing) });
  const names = Object.keys(shared?.files ?? {});
  const going = new Set(Object.values(shared?.files ?? {}));
  const behind = ownThings(useLibrary()).filter(
    (each) => hasDraft(each) && Object.values(each.files).some((content) => going.has(content)),
  );
  const exportDrafts = <Button onClick={() => exportThings(behind).catch(reportError)}>{t.exportDraft}</Button>;
  return (
    <Sheet title={t.shareTitle(title)} onClose={onClose}>
      {behind.length > 0 && (
        <Notice tone="warning" action={exportDrafts}>
          {t.olderGoes}
        </Notice>
      )}
      {(!shared || error !== undefined) && <Waiting error={error} label={t.packing} />}
      {shared && (
        <>
          {shared.link ? <Link link={linkTo(shared.link)} title={title} /> : <p>{t.noLink}</p>}
          <Button kind="primary" icon={downloadIcon} onClick={() => downloadFiles(id, shared.files).catch(reportError)}>
            {t.saveAs(fileName(id, names))}
          </Button>
          <p class="quiet small">{t.fileAbout}</p>
          {names.length > 1 && (
            <details class="small">
              <summary>{t.holds(names.length)}</summary>
              <ul>
                {names.map((file) => (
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

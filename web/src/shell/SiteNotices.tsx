import { useState } from "preact/hooks";
import { engine } from "../engine/engine";
import { unreadable } from "../storage/database";
import { preferences } from "../storage/preferences";
import { Button, Notice, Progress } from "../ui";
import { ErrorNotice } from "./ErrorNotice";
import { messages } from "./messages";
import { update, waitingVersion } from "./offline";
import { useStore } from "./store";

/** A thin line along the top while the engine loads, and a way to try again if it cannot. */
export function EngineBar() {
  const t = messages.use();
  const status = useStore(engine.status);
  if (status.state === "ready") return null;
  if (status.state === "loading") {
    return (
      <aside class="engine-loading" aria-label={t.loadingEngine}>
        <Progress label={t.loadingEngine} value={status.progress} />
      </aside>
    );
  }
  return (
    <aside class="engine-failed" aria-label={t.brokenTitle}>
      <Notice tone="danger" action={<Button onClick={() => engine.start()}>{t.tryAgain}</Button>}>
        {t.unloaded}
        <details>
          <summary>{t.details}</summary>
          <pre>{status.detail}</pre>
        </details>
      </Notice>
    </aside>
  );
}

/** For a wait that is mostly for the engine, and so can show how far that has loaded. */
export function EngineProgress({ label }: { label: string }) {
  const status = useStore(engine.status);
  return <Progress label={label} {...(status.state === "loading" && { value: status.progress })} />;
}

/** Every browser on an iPhone is Safari underneath, and has its vendor. */
export const inSafariTab = () =>
  navigator.vendor.startsWith("Apple") && !matchMedia("(display-mode: standalone)").matches;

function Once({ name }: { name: "plainHttp" | "safari" }) {
  const t = messages.use();
  const { dismissed } = useStore(preferences);
  if (dismissed.includes(name)) return null;
  const dismiss = () => preferences.update({ dismissed: [...dismissed, name] });
  return (
    <Notice tone="warning" action={<Button onClick={dismiss}>{t.understood}</Button>}>
      {t[name]}
    </Notice>
  );
}

/** What this browser cannot promise. It belongs wherever a first game can be started. */
export function BrowserNotices() {
  const problem = useStore(unreadable);
  return (
    <>
      <ErrorNotice error={problem ?? undefined} />
      {!isSecureContext && <Once name="plainHttp" />}
      {inSafariTab() && <Once name="safari" />}
    </>
  );
}

/** It belongs on the home screen alone, so that it never comes in mid-question. */
export function UpdateOffer() {
  const t = messages.use();
  const version = useStore(waitingVersion);
  const [blocked, setBlocked] = useState(false);
  if (!version) return null;
  const accept = async () => setBlocked(!(await update(version)));
  return <Notice action={<Button onClick={accept}>{t.update}</Button>}>{blocked ? t.otherTabs : t.newVersion}</Notice>;
}

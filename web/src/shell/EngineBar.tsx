import { engine } from "../engine/engine";
import { Button, Notice, Progress } from "../ui";
import { messages } from "./messages";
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

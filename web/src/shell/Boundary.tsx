import type { ComponentChildren } from "preact";
import { useErrorBoundary } from "preact/hooks";
import { Button, Page } from "../ui";
import { messages } from "./messages";

/** Shows a way out in place of a screen that throws. */
export function Boundary({ children }: { children: ComponentChildren }) {
  const t = messages.use();
  const [error] = useErrorBoundary((thrown) => console.error(thrown));
  if (!error) return children;
  return (
    <Page title={t.brokenTitle}>
      <p role="alert">{t.broken}</p>
      <div class="row">
        <Button kind="primary" onClick={() => location.reload()}>
          {t.reload}
        </Button>
        <Button href="#/">{t.home}</Button>
      </div>
      <details class="quiet">
        <summary>{t.details}</summary>
        <pre>{String(error)}</pre>
      </details>
    </Page>
  );
}

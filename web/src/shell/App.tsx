import type { ComponentChildren, ComponentType } from "preact";
import { useErrorBoundary, useLayoutEffect, useRef } from "preact/hooks";
import { Button, Page, Progress, Toasts } from "../ui";
import type { Route } from "./address";
import { messages } from "./messages";
import { route } from "./router";
import { EngineBar } from "./SiteNotices";
import { useStore } from "./store";
import { useAsked } from "./use-asked";

/** Shows a way out in place of a screen that throws. */
function Boundary({ children }: { children: ComponentChildren }) {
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

type Screen = { default: ComponentType<Route> };

// A screen is the folder that its address names, such as `workshop/cards` for `#/workshop/GAME/cards`.
// The first two come with the page, and the others when asked for.
const loaded = import.meta.glob<Screen>("../screens/{home,new}/Screen.tsx", { eager: true });
const loaders = import.meta.glob<Screen>(["../screens/**/Screen.tsx", "!../screens/{home,new}/*"]);

async function load(file: string): Promise<void> {
  if (loaders[file]) loaded[file] = await loaders[file]();
}

/** No game can be shown before the engine has loaded, so its screen comes meanwhile. */
export const loadGameScreen = () => load("../screens/game/Screen.tsx").catch(() => {});

function Unknown() {
  const t = messages.use();
  return (
    <Page title={t.unknownTitle}>
      <p>{t.unknown}</p>
      <Button kind="primary" href="#/">
        {t.home}
      </Button>
    </Page>
  );
}

function Current(current: Route) {
  const t = messages.use();
  const inner = `../screens/${current.screen}/${current.path[1]}/Screen.tsx`;
  const file = inner in loaders ? inner : `../screens/${current.screen}/Screen.tsx`;
  const Drawn = loaded[file]?.default;
  const { error } = useAsked(Drawn ? null : file, () => load(file));

  if (error) throw error;
  if (Drawn) return <Drawn {...current} />;
  if (!loaders[file]) return <Unknown />;
  return (
    <Page title={t.loading} back="#/">
      <Progress label={t.loading} />
    </Page>
  );
}

export function App() {
  const current = useStore(route);
  const place = [current.screen, ...current.path].join("/");
  const frame = useRef<HTMLDivElement>(null);
  const shown = useRef(place);

  // As after a page load: the top of the screen, with the keyboard and a screen reader at its beginning.
  useLayoutEffect(() => {
    if (shown.current === place) return;
    shown.current = place;
    scrollTo(0, 0);
    if (document.activeElement === document.body) frame.current?.focus({ preventScroll: true });
  }, [place]);

  return (
    <>
      <EngineBar />
      <div class="frame" ref={frame} tabIndex={-1}>
        <Boundary key={place}>
          <Current {...current} />
        </Boundary>
      </div>
      <Toasts />
    </>
  );
}

import type { ComponentType } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { useMessages } from "../i18n/i18n";
import { Button, Page, Progress, Toasts } from "../ui";
import type { Route } from "./address";
import { Boundary } from "./Boundary";
import { EngineBar } from "./EngineBar";
import { messages } from "./messages";
import { route } from "./router";
import { useStore } from "./store";

type Screen = { default: ComponentType<Route> };

// A screen is the folder that its address names. The first three come with the page, and the others when asked for.
const loaded = import.meta.glob<Screen>("../screens/{home,new,game}/Screen.tsx", { eager: true });
const loaders = import.meta.glob<Screen>(["../screens/*/Screen.tsx", "!../screens/{home,new,game}/*"]);

function Unknown() {
  const t = useMessages(messages);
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
  const t = useMessages(messages);
  const file = `../screens/${current.screen}/Screen.tsx`;
  const [{ failure }, setOutcome] = useState<{ failure?: unknown }>({});
  const Drawn = loaded[file]?.default;

  useEffect(() => {
    if (loaded[file]) return;
    const keep = (screen: Screen) => {
      loaded[file] = screen;
      setOutcome({});
    };
    loaders[file]?.().then(keep, (failure) => setOutcome({ failure }));
  }, [file]);

  if (failure) throw failure;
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

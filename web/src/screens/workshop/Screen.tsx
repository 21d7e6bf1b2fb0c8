import type { ComponentType } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useMessages } from "../../i18n/i18n";
import type { Route } from "../../shell/address";
import { messages } from "../../shell/messages";
import { Page, Progress } from "../../ui";

type Part = { default: ComponentType<Route> };

const loaders = import.meta.glob<Part>(["./text/TextScreen.tsx", "./cards/CardsScreen.tsx", "./Workshop.tsx"]);
const FILES: Record<string, string> = { text: "./text/TextScreen.tsx", cards: "./cards/CardsScreen.tsx" };

/** `#/workshop/GAME/text` and `#/workshop/GAME/cards` are chunks of their own. Each gets the whole route. */
export default function Screen(route: Route) {
  const t = useMessages(messages);
  const [{ part, failure }, setOutcome] = useState<{ part?: Part; failure?: unknown }>({});
  const file = FILES[route.path[1] ?? ""] ?? "./Workshop.tsx";
  useEffect(() => {
    loaders[file]?.().then(
      (part) => setOutcome({ part }),
      (failure) => setOutcome({ failure }),
    );
  }, [file]);
  if (failure) throw failure;
  if (part) return <part.default {...route} />;
  return (
    <Page title={t.loading} back="#/">
      <Progress label={t.loading} />
    </Page>
  );
}

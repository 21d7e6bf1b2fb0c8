import "./ui/tokens.css";
import "./ui/base.css";
import "./ui/components.css";
import { render } from "preact";
import { call, engine } from "./engine/engine";
import { unsavedGames } from "./games/games";
import { unsavedThings } from "./library/library";
import { App, loadGameScreen } from "./shell/App";
import { followAppearance } from "./shell/appearance";
import { reportError } from "./shell/error-text";
import { keepForOffline } from "./shell/offline";
import { startRouter } from "./shell/router";
import { watchTaps } from "./shell/taps";
import { bearWithTranslation } from "./shell/translation";
// The game screen shares these with the editor's trial game. They come last, to win over the controls' own.
import "./screens/game/answer.css";
import "./screens/game/game.css";
import "./screens/game/feed.css";
import "./screens/game/state.css";

// At a first visit this waits for the engine, whose files would otherwise be downloaded twice, side by side.
const storeTheApp = () => keepForOffline().catch((problem) => console.warn("The app will not work offline.", problem));
const firstVisit = !navigator.serviceWorker?.controller;

const stopWatching = engine.status.watch(() => {
  const status = engine.status.value;
  if (status.state !== "loading" || status.progress > 0) void loadGameScreen();
  if (status.state !== "ready") return;
  stopWatching();
  performance.mark("engine-ready");
  if (firstVisit) storeTheApp();
});
if (!firstVisit) storeTheApp();
engine.start();

followAppearance();
watchTaps();
bearWithTranslation();
startRouter();
addEventListener("unhandledrejection", (event) => reportError(event.reason));
addEventListener("beforeunload", (event) => unsavedGames().length + unsavedThings.size > 0 && event.preventDefault());

const root = document.getElementById("app") as HTMLElement;
root.replaceChildren();
render(<App />, root);

// For the browser's console and the tests. Like the bridge, it is no promise to other programs.
Object.assign(globalThis, { automa: { call } });

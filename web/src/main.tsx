import "./ui/tokens.css";
import "./ui/base.css";
import "./ui/components.css";
import { render } from "preact";
import { call, engine } from "./engine/engine";
import { hasUnsavedGame } from "./games/games";
import { App } from "./shell/App";
import { followAppearance } from "./shell/appearance";
import { reportError } from "./shell/error-text";
import { keepForOffline } from "./shell/offline";
import { startRouter } from "./shell/router";
import { watchTaps } from "./shell/taps";

const stopWatching = engine.status.watch(() => {
  if (engine.status.value.state !== "ready") return;
  stopWatching();
  performance.mark("engine-ready");
  // Any sooner, and the engine's files would be downloaded twice, side by side.
  keepForOffline().catch((problem) => console.warn("The app will not work offline.", problem));
});
engine.start();

followAppearance();
watchTaps();
startRouter();
addEventListener("unhandledrejection", (event) => reportError(event.reason));
addEventListener("beforeunload", (event) => hasUnsavedGame() && event.preventDefault());

const root = document.getElementById("app") as HTMLElement;
root.replaceChildren();
render(<App />, root);

// For the browser's console and the tests. Like the bridge, it is no promise to other programs.
Object.assign(globalThis, { automa: { call } });

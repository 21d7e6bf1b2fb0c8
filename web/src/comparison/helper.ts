import { useEffect } from "preact/hooks";
import { type Call, Engine, engine } from "../engine/engine";

const IDLE_MS = 60_000;
let helper: Engine | undefined;
let users = 0;
let ending: ReturnType<typeof setTimeout> | undefined;

/** The engine that plays comparisons, so that no tap ever waits behind their games. */
async function helperEngine(): Promise<Engine> {
  // Side by side, the two would download the same files twice. If the main one fails, this one finds out why.
  if (!helper && engine.status.value.state === "loading") await engine.run(async () => {}).catch(() => {});
  helper ??= new Engine();
  return helper;
}

export const callHelper: Call = async (name, args) => (await helperEngine()).call(name, args);

function release(): void {
  helper?.end();
  helper = undefined;
}

/** Starts that engine ahead of the first tap. It gives its memory back a while after the last user has gone. */
export function useWarmHelper(): void {
  useEffect(() => {
    users += 1;
    clearTimeout(ending);
    void helperEngine().then((started) => started.start());
    return () => {
      users -= 1;
      if (users === 0) ending = setTimeout(release, IDLE_MS);
    };
  }, []);
}

import { useEffect } from "preact/hooks";
import { Engine, engine } from "../engine/engine";
import { EngineFailure, Faults } from "../engine/errors";
import { language, useLanguage } from "../i18n/i18n";
import { errorText } from "../shell/error-text";
import { Store, useStore } from "../shell/store";
import { filesVersion, library, readLibrary } from "./library";
import { basisOf, isInUse, type Listed, mainIn, ownThings, type Thing, type Things, titleOf } from "./things";
import { keepListing } from "./writing";

const isChecking = new Store(false);

/** Those whose files, or those that they build on, have changed since the engine last saw them. Games come first. */
function unchecked(things: Things): Thing[] {
  const rules = [...ownThings(things, "ruleset"), ...ownThings(things, "variant")];
  return rules.filter((thing) => isInUse(thing) && thing.listing?.basis !== basisOf(thing, things));
}

async function listingOf(checker: Engine, thing: Thing): Promise<Listed> {
  try {
    return await checker.call("listing", { file: mainIn(thing.files, thing.key) ?? "", lang: language.value });
  } catch (problem) {
    const isItsFault = problem instanceof Faults || (problem instanceof EngineFailure && problem.kind !== "unloaded");
    if (!isItsFault) throw problem;
    return { ...thing.listing, title: titleOf(thing), entry: null, fault: errorText(problem) };
  }
}

/** In an engine of its own, so that no game ever waits for a check. */
async function checkLibrary(): Promise<void> {
  if (unchecked(await readLibrary()).length === 0 || isChecking.value) return;
  isChecking.set(true);
  const checker = new Engine();
  try {
    await engine.run(async () => {}); // side by side, the two would download the same files twice
    // A first check can show what a thing builds on, and so change the basis of what builds on that.
    for (const _pass of [1, 2]) {
      for (const { key } of unchecked(await readLibrary())) {
        const things = new Map(library.value);
        const thing = things.get(key);
        if (thing && isInUse(thing)) await keepListing(thing, await listingOf(checker, thing), things);
      }
    }
  } finally {
    checker.end();
    isChecking.set(false);
  }
}

/** For the screens that list the user's rules. Says whether checks are running. Others report a failed engine. */
export function useChecking(): boolean {
  const [version, lang] = [useStore(filesVersion), useLanguage()];
  useEffect(() => void checkLibrary().catch(() => {}), [version, lang]);
  return useStore(isChecking);
}

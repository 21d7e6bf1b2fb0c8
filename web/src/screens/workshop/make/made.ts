import type { Made } from "../../../engine/bridge";
import { OpenThing } from "../../../library/open-thing";
import { hasDraft, type Thing } from "../../../library/things";

let queue: Promise<unknown> = Promise.resolve();

/** One change at a time, each to the rules as they are stored by then. Gives them as they were. */
export function changeMade(game: string, make: () => Promise<Made>, isLoss = false): Promise<Thing> {
  const change = async () => {
    const open = await OpenThing.open(game);
    const before = open.thing;
    const { files, listing } = await make();
    // A draft in the editor is of the older text, so it is set aside with that.
    const isSetAside = isLoss || hasDraft(before);
    open.change(
      { files: { ...before.files, ...files }, draft: {} },
      { listing, ...(isSetAside && { reason: "replaced" }) },
    );
    await open.stored();
    return before;
  };
  const changed = queue.then(change);
  queue = changed.catch(() => {});
  return changed;
}

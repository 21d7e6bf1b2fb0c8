import type { Imported } from "../engine/bridge";
import { call } from "../engine/engine";
import { language } from "../i18n/i18n";
import { readLibrary } from "../library/library";
import { byKey, type Files, hasDraft, isEmpty, keyOf, newThing } from "../library/things";
import { type Aside, keep, versionInUse } from "../library/writing";
import { editorAddress } from "../shell/address";

export const hasErrors = ({ faults }: Imported) => faults.some(({ severity }) => severity === "error");

const listingIn = ({ rules }: Pick<Imported, "rules">, key: string) =>
  rules.find(({ file }) => keyOf(file) === key)?.listing;

/** Keeps what has passed the door. Says whether something was set aside for it. */
export function keepFiles(passed: Pick<Imported, "files" | "rules">, forget: string[] = []): Promise<boolean> {
  const writes = [...byKey(passed.files)].map(([key, files]) => ({
    thing: { ...newThing(key), files },
    listing: listingIn(passed, key),
  }));
  return keep(writes, [], forget);
}

/**
 * Keeps faulty rules as a draft, and gives the editor's address of their first fault. What came with them is a draft
 * only where it would displace something, so that it works as soon as they are mended.
 */
export async function keepDrafts(imported: Imported): Promise<string> {
  const { drafts, faults, rules } = imported;
  const own = await readLibrary();
  const writes = [...byKey(drafts)].map(([key, files]) => {
    const [listing, thing] = [listingIn(imported, key), own.get(key)];
    const isNew = !thing || isEmpty(thing);
    if (isNew && !listing) return { thing: { ...newThing(key), files } };
    // Its fault is the draft's, and says nothing of the files in use.
    return { thing: { ...newThing(key), draft: files }, listing: isNew ? listing : undefined };
  });
  await keep(writes, await Promise.all(writes.map(({ thing }) => versionInUse(thing.key))));
  const span = faults.find(({ severity, span }) => severity === "error" && span && span.file in drafts)?.span;
  return editorAddress(rules[0]?.listing.game ?? "", span?.file ?? rules[0]?.file ?? "", span?.line);
}

/** Brings rules back under new ids, beside those that have theirs now. The entry stays if it holds more than those. */
export async function keepBoth({ id, things }: Aside): Promise<Imported> {
  const files: Files = Object.assign({}, ...things.map(({ files }) => files));
  const imported = await call("import_copy", { files, lang: language.value });
  const holdsMore = imported.left_out.length > 0 || things.some((thing) => thing.cards || hasDraft(thing));
  if (!hasErrors(imported)) await keepFiles(imported, holdsMore ? [] : [id]);
  return imported;
}

import { useStore } from "../shell/store";
import { useAsked } from "../shell/use-asked";
import { randomId } from "../storage/bytes";
import { askToPersist, transact } from "../storage/database";
import { notify } from "../ui/notices";
import { announce, libraryVersion, readLibrary, useLibrary } from "./library";
import { messages } from "./messages";
import {
  ancestorsOf,
  basisOf,
  type Content,
  holds,
  isEmpty,
  kindOf,
  type Listed,
  NOTHING,
  newThing,
  ownThings,
  type Thing,
  type Things,
  titleOf,
  without,
} from "./things";

export const REASONS = ["deleted", "replaced", "draft", "tab", "backup", "damaged"] as const;
export type Reason = (typeof REASONS)[number];

/** What would have been lost. It stays until the user deletes it. */
export interface Aside {
  id: string;
  when: number;
  reason: Reason;
  /** The first names the entry, and the others went with it. */
  things: Thing[];
  /** In place of things: the text of a damaged save, and its game's title. */
  save?: { title: string; text: string };
}

/** `thing.revision` is the one that it follows. `listing` is what the engine has just said of its files. */
export interface Write {
  thing: Thing;
  listing?: Listed | undefined;
}

export const newAside = (reason: Reason, things: Thing[], when = Date.now()): Aside => ({
  id: randomId(),
  when,
  reason,
  things,
});

function repeats(entry: Aside, other: Aside): boolean {
  const has = (thing: Thing) => other.things.some((each) => each.key === thing.key && holds(each, thing));
  return entry.save?.text === other.save?.text && entry.things.every(has);
}

function successor({ thing, listing }: Write, stored: Thing | undefined): Thing {
  const revision = randomId();
  const isSame = stored && JSON.stringify(stored.files) === JSON.stringify(thing.files);
  const known = isSame ? (stored.listing ?? thing.listing) : thing.listing;
  const edition = isSame ? stored.edition : revision;
  return { ...thing, revision, edition, listing: listing ? { ...listing, basis: "" } : known };
}

/**
 * The only way to change the library: all of it or nothing. What another tab has written since the revision that a
 * write follows is set aside. `forget` names entries that leave that list. Gives the things as they are stored.
 */
export async function commit(writes: Write[], aside: Aside[] = [], forget: string[] = []): Promise<Thing[]> {
  const things = new Map(await readLibrary());
  const overtaken: Thing[] = [];
  const written = await transact(["things", "aside"], "readwrite", async (transaction) => {
    const [store, list] = [transaction.objectStore("things"), transaction.objectStore("aside")];
    const next: Thing[] = [];
    for (const write of writes) {
      const stored = await store.get(write.thing.key);
      if (stored && stored.revision !== write.thing.revision && !holds(write.thing, stored)) overtaken.push(stored);
      next.push(successor(write, stored));
    }
    for (const thing of next) things.set(thing.key, thing);
    for (const [at, thing] of next.entries()) {
      if (writes[at]?.listing && thing.listing) thing.listing.basis = basisOf(thing, things);
      await store.put(thing, thing.key);
    }
    for (const id of forget) await list.delete(id);
    const entries = [...aside, ...overtaken.map((thing) => newAside("tab", [thing]))];
    const listed = entries.length > 0 ? await list.getAll() : [];
    for (const entry of entries.filter(({ things, save }) => save || !things.every(isEmpty))) {
      for (const other of listed) if (repeats(other, entry)) await list.delete(other.id);
      listed.push(entry);
      await list.put(entry, entry.id);
      for (const { key, born } of entry.things) {
        if (await store.getKey(key)) continue;
        next.push(newThing(key, born));
        await store.put(newThing(key, born), key);
      }
    }
    return next;
  });
  announce(written);
  askToPersist();
  for (const thing of overtaken) notify({ tone: "warning", text: messages.now().overtaken(titleOf(thing)) });
  return written;
}

/** Rules keep those of their files that the new content does not name, such as their translations. */
function joined(own: Thing, arriving: Content): Content {
  const { cards, vouched } = arriving;
  const isWhole = kindOf(own) === "table" && Object.keys(arriving.files).length > 0;
  if (isWhole) return { files: arriving.files, draft: arriving.draft, cards, vouched };
  const draft = { ...without(own.draft, Object.keys(arriving.files)), ...arriving.draft };
  return { files: { ...own.files, ...arriving.files }, draft, cards: cards ?? own.cards, vouched: own.vouched };
}

/** The latest comes first. */
export async function readAside(): Promise<Aside[]> {
  await readLibrary();
  const all = await transact(["aside"], "readonly", (transaction) => transaction.objectStore("aside").getAll());
  return all.sort((first, second) => second.when - first.when);
}

/**
 * Unfinished work from outside takes the place of what is in use once it is finished, by what look like ordinary edits.
 * So that is set aside as the work arrives. The list shows it only when it has really gone.
 */
export async function versionInUse(key: string): Promise<Aside> {
  const own = (await readLibrary()).get(key);
  return newAside("replaced", own ? [{ ...own, draft: {}, cards: undefined }] : []);
}

/** Keeps what comes from outside or from the list, and sets aside what that displaces. Says whether it did. */
export async function keep(arriving: Write[], aside: Aside[] = [], forget: string[] = []): Promise<boolean> {
  const things = await readLibrary();
  const displaced: Thing[] = [];
  const writes = arriving.map(({ thing, listing }) => {
    const own = things.get(thing.key);
    if (!own || isEmpty(own)) return { thing: { ...thing, revision: own?.revision ?? "" }, listing };
    const content = joined(own, thing);
    if (!holds(content, own)) displaced.push(own);
    return { thing: { ...own, ...content, listing: thing.listing ?? own.listing }, listing };
  });
  const isBack = (thing: Thing) => writes.some((write) => holds(write.thing, thing));
  const undeleted = (await readAside())
    .filter(({ reason, things }) => reason === "deleted" && things.every(isBack))
    .map(({ id }) => id);
  await commit(
    writes,
    [...aside, ...displaced.map((thing) => newAside("replaced", [thing]))],
    [...forget, ...undeleted],
  );
  return displaced.length > 0;
}

/** Remembers what the engine has said of a thing. That is no change to it, so it has no revision. */
export async function keepListing(checked: Thing, listing: Listed, seen: Map<string, Thing>): Promise<void> {
  const labelled = { ...checked, listing: { ...listing, basis: "" } };
  labelled.listing.basis = basisOf(labelled, seen);
  const written = await transact(["things"], "readwrite", async (transaction) => {
    const stored = await transaction.objectStore("things").get(checked.key);
    if (stored?.edition !== checked.edition) return [];
    const thing = { ...stored, listing: labelled.listing };
    await transaction.objectStore("things").put(thing, thing.key);
    return [thing];
  });
  announce(written);
}

/** Without those of which the library has all anyway. */
export function useAside(): Aside[] {
  const [version, things] = [useStore(libraryVersion), useLibrary()];
  const all = useAsked(`${version} ${things === undefined}`, readAside).result ?? [];
  return all.filter((entry) => entry.save || !entry.things.every((each) => holds(things?.get(each.key), each)));
}

/** What cannot be played without it: a ruleset's house rules and tables, and what builds on a house rule. */
export function dependentsOf(thing: Thing, things: Things): Thing[] {
  if (Object.keys({ ...thing.files, ...thing.draft }).every((name) => name.startsWith(`${thing.key}/`))) return [];
  return ownThings(things).filter((each) => ancestorsOf(each, things).some(({ key }) => key === thing.key));
}

/** Gives the entry that brings them back. */
export async function deleteThings(things: Thing[]): Promise<Aside> {
  const entry = newAside("deleted", things);
  const emptied = things.map((thing) => ({ thing: { ...thing, ...NOTHING, listing: undefined } }));
  await commit(emptied, [entry]);
  return entry;
}

/** It changes places with what has its id now. */
export async function bringBack({ id, things }: Aside): Promise<void> {
  await keep(
    things.map((thing) => ({ thing })),
    [],
    [id],
  );
}

export async function keepDamagedSave(title: string, text: string): Promise<void> {
  await commit([], [{ ...newAside("damaged", []), save: { title, text } }]);
}

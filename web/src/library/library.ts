import { Store, useStore } from "../shell/store";
import { changeCounter, hasFirstLayout, transact, unreadable } from "../storage/database";
import type { Files, Thing, Things } from "./things";

/** All that the user has made or imported, as it is stored. Undefined until it has been read. */
export const library = new Store<Things | undefined>(undefined);
/** It grows when the files that games use change, and not for a draft. */
export const filesVersion = new Store(0);
/** What storage has refused, so that it lives only in this tab. */
export const unsavedThings = new Map<string, Thing>();

const changes = changeCounter("library", () => void read().catch(() => {}));
export const libraryVersion = changes.version;
let reading: Promise<unknown> | undefined;
let inUse = { editions: "", files: {} as Files };

function show(things: Things): void {
  const used = [...things.values()].filter(({ files }) => Object.keys(files).length > 0);
  const editions = used.map(({ key, edition }) => key + edition).sort();
  const isSame = editions.join() === inUse.editions;
  const wasKnown = library.value !== undefined;
  if (!isSame) inUse = { editions: editions.join(), files: Object.assign({}, ...used.map(({ files }) => files)) };
  library.set(things);
  if (!isSame && (wasKnown || unreadable.value === null)) filesVersion.set(filesVersion.value + 1);
}

function read(): Promise<unknown> {
  reading = (async () => {
    if (await hasFirstLayout()) await (await import("./first-layout")).migrate();
    const all = await transact(["things"], "readonly", (transaction) => transaction.objectStore("things").getAll());
    show(new Map(all.map((thing) => [thing.key, thing])));
  })();
  reading.catch(() => {
    reading = undefined;
  });
  return reading;
}

unreadable.watch(() => unreadable.value || read().catch(() => {}));

/** Rejects while storage cannot be read, so that nobody takes that for an empty library. */
export async function readLibrary(): Promise<Things> {
  await (reading ?? read());
  return library.value as Things;
}

/** For those who have just stored these. */
export function announce(written: Thing[]): void {
  show(new Map([...(library.value ?? []), ...written.map((thing) => [thing.key, thing] as const)]));
  changes.announce();
}

export function useLibrary(): Things | undefined {
  if (!library.value && !unreadable.value) readLibrary().catch(() => {});
  return useStore(library);
}

/** What an engine needs. `files` is the same object until they change. Shipped games play even without storage. */
export async function forEngine(): Promise<{ files: Files; keys: string[] }> {
  if (!unreadable.value) await readLibrary().catch(() => {});
  return { files: inUse.files, keys: [...(library.value?.keys() ?? [])] };
}

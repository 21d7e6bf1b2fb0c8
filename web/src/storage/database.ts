import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB, type StoreNames } from "idb";
import type { Thing } from "../library/things";
import type { Aside } from "../library/writing";
import { Store } from "../shell/store";
import type { GameSummary, LastSeen } from "./games";

interface Schema extends DBSchema {
  games: { key: string; value: GameSummary };
  views: { key: string; value: LastSeen };
  /** A save in pieces, by game and revision. They are bytes, since WebKit may refuse a Blob. */
  saves: { key: [string, number]; value: Uint8Array };
  things: { key: string; value: Thing };
  aside: { key: string; value: Aside };
  /** Only a database that began as version 1 has these two. The migration empties them. */
  files: { key: string; value: Uint8Array };
  records: { key: string; value: unknown };
}

type Names = StoreNames<Schema>[];
const STORES = ["games", "views", "saves", "things", "aside"] as const;
const PATIENCE_MS = 10_000;
const RETRY_MS = 2_000;
let opening: Promise<IDBPDatabase<Schema>> | undefined;

/** Why storage cannot be read, as on iOS after a sleep. It is tried again until it can, and then this is null. */
export const unreadable = new Store<unknown>(undefined);

async function open(): Promise<IDBPDatabase<Schema>> {
  const opened = openDB<Schema>("automa", 2, {
    upgrade(database) {
      for (const name of STORES) if (!database.objectStoreNames.contains(name)) database.createObjectStore(name);
    },
    blocking: () => void opened.then((database) => database.close()),
  });
  const silent = new DOMException("Storage does not answer.", "UnknownError");
  return Promise.race([opened, new Promise<never>((_, reject) => setTimeout(reject, PATIENCE_MS, silent))]);
}

async function withDatabase<Outcome>(use: (database: IDBPDatabase<Schema>) => Outcome): Promise<Outcome> {
  const attempt = async () => {
    opening ??= open();
    return use(await opening);
  };
  // Browsers close the connection of a page that has slept.
  return attempt()
    .catch(() => {
      opening = undefined;
      return attempt();
    })
    .catch(noteUnreadable);
}

function noteUnreadable(problem: unknown): never {
  const retry = () =>
    transact(["games"], "readonly", (transaction) => transaction.objectStore("games").count()).then(
      () => unreadable.set(null),
      () => setTimeout(retry, RETRY_MS),
    );
  opening = undefined;
  if (!unreadable.value) setTimeout(retry, RETRY_MS);
  unreadable.set(problem);
  throw problem;
}

export async function hasFirstLayout(): Promise<boolean> {
  if (!(await withDatabase(({ objectStoreNames }) => objectStoreNames.contains("files")))) return false;
  return transact(["files", "records"], "readonly", async (transaction) => {
    return (await transaction.objectStore("files").count()) + (await transaction.objectStore("records").count()) > 0;
  });
}

/** All of `work` or none of it. It resolves once the browser has committed it. */
export async function transact<Stores extends Names, Mode extends IDBTransactionMode, Outcome>(
  stores: Stores,
  mode: Mode,
  work: (transaction: IDBPTransaction<Schema, Stores, Mode>) => Promise<Outcome>,
): Promise<Outcome> {
  const transaction = await withDatabase((database) => database.transaction(stores, mode));
  const worked = work(transaction).catch((problem) => {
    try {
      transaction.abort();
    } catch {
      // The failure has ended it already.
    }
    throw problem;
  });
  const [outcome, committed] = await Promise.allSettled([worked, transaction.done]);
  if (outcome.status === "rejected" && mode === "readonly") noteUnreadable(transaction.error ?? outcome.reason);
  if (outcome.status === "rejected") throw transaction.error ?? outcome.reason;
  if (committed.status === "rejected") throw committed.reason;
  return outcome.value;
}

/** A count of changes to one kind of stored thing, made in this tab or another. */
export function changeCounter(topic: string, inOtherTab = () => {}) {
  const version = new Store(0);
  const channel = new BroadcastChannel(`automa-${topic}`);
  const count = () => version.set(version.value + 1);
  channel.onmessage = () => {
    inOtherTab();
    count();
  };
  const announce = () => {
    channel.postMessage(null);
    count();
  };
  return { version, announce };
}

let asked = false;

/** Asks the browser not to clear the site's storage when space runs short. */
export function askToPersist(): void {
  if (asked) return;
  asked = true;
  navigator.storage?.persist?.().catch(() => {});
}

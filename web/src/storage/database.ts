import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB, type StoreNames } from "idb";
import type { GameSummary, LastSeen } from "./games";

interface Schema extends DBSchema {
  games: { key: string; value: GameSummary };
  views: { key: string; value: LastSeen };
  /** A save in pieces, by game and revision. They are bytes, since WebKit may refuse a Blob. */
  saves: { key: [string, number]; value: Uint8Array };
  files: { key: string; value: Uint8Array };
  records: { key: string; value: unknown };
}

type Names = StoreNames<Schema>[];
const STORES = ["games", "views", "saves", "files", "records"] as const;
let opening: Promise<IDBPDatabase<Schema>> | undefined;

function database(): Promise<IDBPDatabase<Schema>> {
  opening ??= openDB<Schema>("automa", 1, {
    upgrade(fresh) {
      for (const name of STORES) fresh.createObjectStore(name);
    },
    blocking: () => void opening?.then((open) => open.close()),
  });
  return opening;
}

async function begin<Stores extends Names, Mode extends IDBTransactionMode>(stores: Stores, mode: Mode) {
  try {
    return (await database()).transaction(stores, mode);
  } catch {
    // Browsers close the connection of a page that has slept.
    opening = undefined;
    return (await database()).transaction(stores, mode);
  }
}

/** All of `work` or none of it. It resolves once the browser has committed it. */
export async function transact<Stores extends Names, Mode extends IDBTransactionMode, Outcome>(
  stores: Stores,
  mode: Mode,
  work: (transaction: IDBPTransaction<Schema, Stores, Mode>) => Promise<Outcome>,
): Promise<Outcome> {
  const transaction = await begin(stores, mode);
  const worked = work(transaction).catch((problem) => {
    try {
      transaction.abort();
    } catch {
      // The failure has ended it already.
    }
    throw problem;
  });
  const [outcome, committed] = await Promise.allSettled([worked, transaction.done]);
  if (outcome.status === "rejected") throw transaction.error ?? outcome.reason;
  if (committed.status === "rejected") throw committed.reason;
  return outcome.value;
}

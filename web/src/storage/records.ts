import { transact } from "./database";

// Whatever else a screen keeps, such as drafts. A key begins with the screen's name: `workshop/draft/…`.

export function readRecord<Value>(key: string): Promise<Value | undefined> {
  return transact(
    ["records"],
    "readonly",
    (each) => each.objectStore("records").get(key) as Promise<Value | undefined>,
  );
}

/** With undefined, the record is removed. */
export function writeRecord(key: string, value: unknown): Promise<void> {
  return transact(["records"], "readwrite", async (transaction) => {
    const store = transaction.objectStore("records");
    await (value === undefined ? store.delete(key) : store.put(value, key));
  });
}

export function recordKeys(prefix = ""): Promise<string[]> {
  const range = IDBKeyRange.bound(prefix, `${prefix}\uffff`);
  return transact(["records"], "readonly", (transaction) => transaction.objectStore("records").getAllKeys(range));
}
